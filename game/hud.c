#include "hud.h"

#include "ledge/behaviour.h"
#include "play/gems.h"

#include <stdlib.h>
#include <string.h>

#define MARGIN 8
#define TOP 6
#define GAP 12
#define NAME_GAP 6
#define ROW_PITCH 15

/* Counters that do not fit beside the score go on below it, until they would hide too much of the level. */
#define ROW_LIMIT 4

/* Starts the name of a counter that is a block's own business, and no prize. */
#define PRIVATE_MARK '_'

/* More health than this is shown as a number. */
#define HEART_LIMIT 10

/* Health bars stand side by side. */
#define BAR_LIMIT 3
#define BAR_WIDTH 140
#define BAR_HEIGHT 5

/* A bar is divided into its hits if each is then at least this wide. */
#define NOTCH_PITCH 4

#define BAR_COLOR LEDGE_RGB(0xe8503f)
#define BAR_LIGHT_COLOR LEDGE_RGB(0xffc4dc)
#define BAR_SPENT_COLOR LEDGE_RGB(0x5a5880)
#define HURRY_COLOR LEDGE_RGB(0xff7060)
#define PLATE_COLOR LEDGE_RGBA(LEDGE_SHADOW, 120)

static const LedgeTextStyle plain = {.shadow = LEDGE_RGB(LEDGE_SHADOW)};

/* An icon or a name, and a value. */
typedef struct Item {
    const LedgeSprite *icon; /* or NULL */
    const char *name;        /* or NULL */
    char value[24];
    LedgeColor color;
} Item;

/* The room that is left for items, from `at` to `end` on its row. */
typedef struct Flow {
    LedgePoint at;
    int32_t end;
} Flow;

static Item number_item(const LedgeDrawList *list, const char *icon, int digits, int32_t value) {
    Item item = {.icon = ledge_sprites_find(list->sprites, NULL, icon)};
    (void)snprintf(item.value, sizeof item.value, "%0*d", digits, value);
    return item;
}

/* A name is cut only if a whole row is too short for it. */
static LedgeTextStyle name_style(const LedgeDrawList *list, const Item *item) {
    LedgeTextStyle style = plain;
    style.wrap_width =
        list->width - 2 * MARGIN - NAME_GAP - ledge_draw_measure_text(list, plain, item->value).x;
    style.line_limit = 1;
    return style;
}

static int32_t indent_of(const LedgeDrawList *list, const Item *item) {
    if (item->name) {
        return ledge_draw_measure_text(list, name_style(list, item), item->name).x + NAME_GAP;
    }
    return item->icon ? item->icon->width + 3 : 0;
}

static LedgePoint size_of(const LedgeDrawList *list, const Item *item) {
    LedgePoint size = ledge_draw_measure_text(list, plain, item->value);
    size.x += indent_of(list, item);
    return size;
}

/* A dark plate keeps what is on it readable on any sky. */
static void draw_plate(LedgeDrawList *list, LedgePoint at, LedgePoint size) {
    ledge_draw_rectangle(list, (LedgeRectangle){at.x - 3, at.y - 3, size.x + 6, 1}, PLATE_COLOR);
    ledge_draw_rectangle(list, (LedgeRectangle){at.x - 4, at.y - 2, size.x + 8, size.y + 3}, PLATE_COLOR);
    ledge_draw_rectangle(list, (LedgeRectangle){at.x - 3, at.y + size.y + 1, size.x + 6, 1}, PLATE_COLOR);
}

static void draw_icon(LedgeDrawList *list, const LedgeSprite *icon, LedgePoint at, int32_t height) {
    ledge_draw_sprite(list, icon, at.x, at.y + (height - 1 - icon->height) / 2, (LedgeSpriteStyle){0});
}

static void draw_item(LedgeDrawList *list, const Item *item, LedgePoint at, LedgePoint size) {
    draw_plate(list, at, size);
    if (item->name) {
        ledge_draw_text(list, at.x, at.y, name_style(list, item), item->name);
    } else if (item->icon) {
        draw_icon(list, item->icon, at, size.y);
    }
    LedgeTextStyle style = plain;
    style.color = item->color;
    ledge_draw_text(list, at.x + indent_of(list, item), at.y, style, item->value);
}

static void add_at_right(LedgeDrawList *list, Flow *flow, Item item) {
    LedgePoint size = size_of(list, &item);
    draw_item(list, &item, (LedgePoint){flow->end - size.x, flow->at.y}, size);
    flow->end -= size.x + GAP;
}

static void add_at_left(LedgeDrawList *list, Flow *flow, Item item) {
    LedgePoint size = size_of(list, &item);
    if (flow->at.x + size.x > flow->end) {
        *flow = (Flow){{MARGIN, flow->at.y + ROW_PITCH}, list->width - MARGIN};
    }
    if (flow->at.y < TOP + ROW_LIMIT * ROW_PITCH) {
        draw_item(list, &item, flow->at, size);
    }
    flow->at.x += size.x + GAP;
}

static Item lives_item(const LedgeDrawList *list, const char *hero, int32_t lives) {
    char icon[64];
    (void)snprintf(icon, sizeof icon, "%s.icon", hero ? hero : LEDGE_DEFAULT_HERO);
    Item item = number_item(list, icon, 1, lives);
    return lives == HUD_ENDLESS_LIVES ? (Item){.icon = item.icon, .value = "**"} : item;
}

/* The counter "keys" has the icon "hud.keys" or "hud.key". One with no icon is shown by its name. */
static Item counter_item(const LedgeDrawList *list, const char *name, int32_t value) {
    char icon[256];
    (void)snprintf(icon, sizeof icon, "hud.%s", name);
    size_t last = strlen(icon) - 1;
    if (!ledge_sprites_find(list->sprites, NULL, icon) && icon[last] == 's') {
        icon[last] = '\0';
    }
    Item item = number_item(list, icon, 1, value);
    item.name = item.icon ? NULL : name;
    return item;
}

static Item time_item(const LedgeDrawList *list, int32_t ticks, bool calm) {
    int32_t seconds = (ticks + LEDGE_TICKS_PER_SECOND - 1) / LEDGE_TICKS_PER_SECOND;
    Item item = number_item(list, "hud.clock", 3, seconds);
    if (seconds <= HUD_HURRY_SECONDS && (calm || ticks % LEDGE_TICKS_PER_SECOND < 40)) {
        item.color = HURRY_COLOR;
    }
    return item;
}

/* It starts a row, so there is room for it. */
static void add_health(LedgeDrawList *list, Flow *flow, int32_t left, int32_t full) {
    const LedgeSprite *heart = ledge_sprites_get(list->sprites, NULL, "hud.heart");
    const LedgeSprite *empty = ledge_sprites_get(list->sprites, NULL, "hud.heart.empty");
    if (full > HEART_LIMIT) {
        Item item = {.icon = left > 0 ? heart : empty};
        (void)snprintf(item.value, sizeof item.value, "%d/%d", left, full);
        add_at_left(list, flow, item);
        return;
    }
    int32_t pitch = heart->width + 1;
    LedgePoint size = {full * pitch - 1, ledge_draw_measure_text(list, plain, "0").y};
    draw_plate(list, flow->at, size);
    for (int32_t index = 0; index < full; index++) {
        draw_icon(list, index < left ? heart : empty, (LedgePoint){flow->at.x + index * pitch, flow->at.y}, size.y);
    }
    flow->at.x += size.x + GAP;
}

/* Rounded up, so that the last of a great health still shows. */
static int32_t bar_length(int32_t part, int32_t whole) {
    return (int32_t)(((int64_t)part * BAR_WIDTH + whole - 1) / whole);
}

static void draw_bar(LedgeDrawList *list, LedgePoint at, LedgeHealth health) {
    LedgeTextStyle style = plain;
    style.alignment = LEDGE_ALIGN_CENTRE;
    style.wrap_width = BAR_WIDTH;
    style.line_limit = 1;
    int32_t top = at.y + (health.bar[0] ? ledge_draw_measure_text(list, style, health.bar).y + 2 : 1);
    int32_t length = bar_length(health.left, health.full);
    draw_plate(list, at, (LedgePoint){BAR_WIDTH, top - at.y + BAR_HEIGHT + 2});
    ledge_draw_text(list, at.x + BAR_WIDTH / 2, at.y, style, health.bar);
    ledge_draw_rectangle(list, (LedgeRectangle){at.x - 1, top - 1, BAR_WIDTH + 2, BAR_HEIGHT + 2}, plain.shadow);
    ledge_draw_rectangle(list, (LedgeRectangle){at.x, top, BAR_WIDTH, BAR_HEIGHT}, BAR_SPENT_COLOR);
    ledge_draw_rectangle(list, (LedgeRectangle){at.x, top, length, BAR_HEIGHT}, BAR_COLOR);
    ledge_draw_rectangle(list, (LedgeRectangle){at.x, top, length, 1}, BAR_LIGHT_COLOR);
    for (int32_t hit = 1; hit < health.full && health.full <= BAR_WIDTH / NOTCH_PITCH; hit++) {
        ledge_draw_rectangle(list, (LedgeRectangle){at.x + bar_length(hit, health.full) - 1, top, 1, BAR_HEIGHT},
                             plain.shadow);
    }
}

/* Within a picture's width and height, so that a bar stays up across a whole arena. */
static bool is_near_player(const LedgeWorld *world, const LedgeEntity *entity) {
    LedgeVector player = ledge_box_centre(ledge_player_entity(world)->body.box);
    LedgeVector place = ledge_box_centre(entity->body.box);
    return llabs((int64_t)place.x - player.x) < LEDGE_FIXED(LEDGE_VIEW_WIDTH) &&
           llabs((int64_t)place.y - player.y) < LEDGE_FIXED(LEDGE_VIEW_HEIGHT);
}

static void draw_bars(LedgeDrawList *list, const LedgeWorld *world, int32_t top) {
    LedgeHealth bars[BAR_LIMIT];
    int32_t count = 0;
    for (uint32_t index = 1; index < world->entities.count && count < BAR_LIMIT; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (ledge_entity_health(world, entity, &bars[count]) && bars[count].bar && bars[count].left > 0 &&
            !(entity->flags & LEDGE_ENTITY_BEATEN) && is_near_player(world, entity)) {
            count++;
        }
    }
    int32_t left = (list->width - count * (BAR_WIDTH + GAP) + GAP) / 2;
    for (int32_t index = 0; index < count; index++) {
        draw_bar(list, (LedgePoint){left + index * (BAR_WIDTH + GAP), top}, bars[index]);
    }
}

void hud_draw(LedgeDrawList *list, const LedgeWorld *world, HudFacts facts) {
    const LedgeProgress *progress = &ledge_player(world)->progress;
    Flow flow = {{MARGIN, TOP}, list->width - MARGIN};
    if (ledge_player_ticks_left(world) != LEDGE_NONE) {
        add_at_right(list, &flow, time_item(list, ledge_player_ticks_left(world), facts.options.calm));
    }
    add_at_right(list, &flow, number_item(list, NULL, 6, progress->score));
    const LedgeEntity *self = ledge_player_entity(world);
    if (ledge_player_full_health(world, self) > 0) {
        add_health(list, &flow, ledge_player_health(world, self), ledge_player_full_health(world, self));
    }
    if (facts.lives != HUD_NO_LIVES) {
        add_at_left(list, &flow, lives_item(list, facts.options.hero, facts.lives));
    }
    add_at_left(list, &flow, number_item(list, "hud.coin", 2, progress->coins));
    for (int32_t counter = 0; counter < (int32_t)world->level->counter_count; counter++) {
        int32_t value = *ledge_world_counter(world, counter);
        const char *name = world->level->counter_names[counter];
        value = strcmp(name, GEM_COUNTER) == 0 ? ledge_max(value, facts.gems) : value;
        if (value != 0 && name[0] != PRIVATE_MARK) {
            add_at_left(list, &flow, counter_item(list, name, value));
        }
    }
    if (ledge_player(world)->outcome != LEDGE_WON) {
        draw_bars(list, world, ledge_min(flow.at.y + ROW_PITCH, TOP + ROW_LIMIT * ROW_PITCH));
    }
}
