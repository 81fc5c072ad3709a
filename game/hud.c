#include "hud.h"

#include "play/gems.h"

#include <string.h>

#define MARGIN 8
#define TOP 6
#define GAP 12

/* Further counters would run into the score. */
#define COUNTERS_END 300

/* Starts the name of a counter that is a block's own business, and no prize. */
#define PRIVATE_MARK '_'

#define HURRY_COLOR LEDGE_RGB(0xff7060)
#define PLATE_COLOR LEDGE_RGBA(LEDGE_SHADOW, 120)

static const LedgeTextStyle plain = {.shadow = LEDGE_RGB(LEDGE_SHADOW)};

/* Draws an optional icon and a text on a dark plate, which keeps them readable on any sky. `x` is the left
 * edge, or if the style is aligned right, the right. Returns the width. */
static int32_t draw_item(LedgeDrawList *list, int32_t x, const LedgeSprite *icon, LedgeTextStyle style,
                         const char *text) {
    LedgePoint size = ledge_draw_measure_text(list, style, text);
    int32_t indent = icon ? icon->width + 3 : 0;
    int32_t width = indent + size.x;
    x -= style.alignment == LEDGE_ALIGN_RIGHT ? width : 0;
    style.alignment = LEDGE_ALIGN_LEFT;
    ledge_draw_rectangle(list, (LedgeRectangle){x - 3, TOP - 3, width + 6, 1}, PLATE_COLOR);
    ledge_draw_rectangle(list, (LedgeRectangle){x - 4, TOP - 2, width + 8, size.y + 3}, PLATE_COLOR);
    ledge_draw_rectangle(list, (LedgeRectangle){x - 3, TOP + size.y + 1, width + 6, 1}, PLATE_COLOR);
    if (icon) {
        ledge_draw_sprite(list, icon, x, TOP + (size.y - 1 - icon->height) / 2, (LedgeSpriteStyle){0});
    }
    ledge_draw_text(list, x + indent, TOP, style, text);
    return width;
}

static int32_t draw_number(LedgeDrawList *list, int32_t x, const char *icon, LedgeTextStyle style, int digits,
                           int32_t value) {
    char text[16];
    (void)snprintf(text, sizeof text, "%0*d", digits, value);
    return draw_item(list, x, ledge_sprites_find(list->sprites, NULL, icon), style, text) + GAP;
}

static int32_t draw_lives(LedgeDrawList *list, int32_t x, const char *hero, int32_t lives) {
    char icon[64];
    (void)snprintf(icon, sizeof icon, "%s.icon", hero ? hero : LEDGE_DEFAULT_HERO);
    if (lives == HUD_ENDLESS_LIVES) {
        return draw_item(list, x, ledge_sprites_find(list->sprites, NULL, icon), plain, "**") + GAP;
    }
    return lives == HUD_NO_LIVES ? 0 : draw_number(list, x, icon, plain, 1, lives);
}

/* The counter "keys" has the icon "hud.keys" or "hud.key". One with no icon is shown by its name. */
static int32_t draw_counter(LedgeDrawList *list, int32_t x, const char *name, int32_t value) {
    char text[64];
    (void)snprintf(text, sizeof text, "hud.%s", name);
    size_t last = strlen(text) - 1;
    if (!ledge_sprites_find(list->sprites, NULL, text) && text[last] == 's') {
        text[last] = '\0';
    }
    if (ledge_sprites_find(list->sprites, NULL, text)) {
        return draw_number(list, x, text, plain, 1, value);
    }
    (void)snprintf(text, sizeof text, "%.12s %d", name, value);
    return draw_item(list, x, NULL, plain, text) + GAP;
}

static int32_t draw_time(LedgeDrawList *list, int32_t x, const LedgeWorld *world, LedgeTextStyle style,
                         bool calm) {
    int32_t ticks = ledge_player_ticks_left(world);
    if (ticks == LEDGE_NONE) {
        return 0;
    }
    int32_t seconds = (ticks + LEDGE_TICKS_PER_SECOND - 1) / LEDGE_TICKS_PER_SECOND;
    if (seconds <= HUD_HURRY_SECONDS && (calm || ticks % LEDGE_TICKS_PER_SECOND < 40)) {
        style.color = HURRY_COLOR;
    }
    return draw_number(list, x, "hud.clock", style, 3, seconds);
}

void hud_draw(LedgeDrawList *list, const LedgeWorld *world, HudFacts facts) {
    const LedgeProgress *progress = &ledge_player(world)->progress;
    int32_t x = MARGIN + draw_lives(list, MARGIN, facts.options.hero, facts.lives);
    x += draw_number(list, x, "hud.coin", plain, 2, progress->coins);
    for (int32_t counter = 0; counter < (int32_t)world->level->counter_count && x < COUNTERS_END; counter++) {
        int32_t value = *ledge_world_counter(world, counter);
        const char *name = world->level->counter_names[counter];
        value = strcmp(name, GEM_COUNTER) == 0 ? ledge_max(value, facts.gems) : value;
        x += value == 0 || name[0] == PRIVATE_MARK ? 0 : draw_counter(list, x, name, value);
    }
    LedgeTextStyle right = plain;
    right.alignment = LEDGE_ALIGN_RIGHT;
    x = list->width - MARGIN;
    x -= draw_time(list, x, world, right, facts.options.calm);
    draw_number(list, x, NULL, right, 6, progress->score);
}
