#include "hud.h"

#include "hud_bars.h"
#include "ledge/party.h"
#include "pictures.h"
#include "play/gems.h"
#include "scenes/widgets.h"

#include <string.h>

#define MARGIN 8
#define TOP 6
#define NAME_GAP 6
#define ICON_GAP 3
#define ROW_PITCH 15
#define ICON_ROOM ((LedgePoint){32, 14})
#define LEVEL_NAME_WIDTH 200

/* Items that do not fit on a row go on in the next, until they would hide too much of the level. */
#define ROW_LIMIT 4

/* Starts the name of a counter that is a block's own business, and no prize. */
#define PRIVATE_MARK '_'

/* More health than this is shown as a number. */
#define HEART_LIMIT 10

#define HURRY_COLOR LEDGE_RGB(0xff7060)

/* ---- Layouts ---- */

const char *const hud_subject_names[] = {"hearts", "lives", "coins", "counters", "score",
                                         "time",   "timer", "level", "deaths",   NULL};

const char *const hud_corner_names[] = {"top_left", "top",          "top_right", "bottom_left",
                                        "bottom",   "bottom_right", NULL};

static const HudItem usual_items[] = {
    {.show = HUD_HEARTS},
    {.show = HUD_LIVES},
    {.show = HUD_COINS},
    {.show = HUD_COUNTERS},
    {.show = HUD_SCORE, .at = HUD_TOP_RIGHT},
    {.show = HUD_TIME, .at = HUD_TOP_RIGHT},
};

const HudLayout hud_usual_layout = {usual_items, LEDGE_COUNT(usual_items)};

HudCorner hud_usual_corner(HudSubject subject) {
    if (subject == HUD_LEVEL) {
        return HUD_TOP;
    }
    return subject == HUD_SCORE || subject == HUD_TIME || subject == HUD_TIMER ? HUD_TOP_RIGHT : HUD_TOP_LEFT;
}

bool hud_shows(HudLayout layout, HudSubject subject) {
    for (uint32_t index = 0; index < layout.count; index++) {
        if (layout.items[index].show == (int32_t)subject) {
            return true;
        }
    }
    return false;
}

/* ---- Badges: what an item comes to ---- */

static const LedgeTextStyle plain = {.shadow = LEDGE_RGB(LEDGE_SHADOW)};

/* Icons or a name, and a value. */
typedef struct Badge {
    const LedgeSprite *icon, *spent_icon; /* or NULL */
    int32_t icons, spent_icons;           /* how many are in the row, and how many of those are spent */
    const char *name;                     /* or NULL */
    char value[24];
    LedgeColor color;
} Badge;

typedef struct Hud {
    LedgeDrawList *list;
    const LedgeWorld *world;
    HudLayout layout;
    HudFacts facts;

    /* The room that is left on a row, and how many rows are above it. */
    int32_t left, right, row;
    HudCorner corner;
    bool measuring; /* nothing is drawn, and `left` only adds up widths */
} Hud;

static const LedgeSprite *find_icon(const Hud *hud, const char *name) {
    return name ? ledge_sprites_find(hud->list->sprites, NULL, name) : NULL;
}

static Badge number_badge(const LedgeSprite *icon, int digits, int32_t value) {
    Badge badge = {.icon = icon, .icons = icon != NULL};
    (void)snprintf(badge.value, sizeof badge.value, "%0*d", digits, value);
    return badge;
}

/* The counter "keys" has the icon "hud.keys" or "hud.key". One with no icon is shown by its name. */
static Badge counter_badge(const Hud *hud, const LedgeSprite *icon, const char *name, int32_t value) {
    char usual[256];
    (void)snprintf(usual, sizeof usual, "hud.%s", name);
    size_t last = strlen(usual) - 1;
    if (!find_icon(hud, usual) && usual[last] == 's') {
        usual[last] = '\0';
    }
    Badge badge = number_badge(icon ? icon : find_icon(hud, usual), 1, value);
    badge.name = badge.icon ? NULL : name;
    return badge;
}

static Badge time_badge(const Hud *hud, const LedgeSprite *icon) {
    int32_t ticks = ledge_player_ticks_left(hud->world);
    int32_t seconds = (ticks + LEDGE_TICKS_PER_SECOND - 1) / LEDGE_TICKS_PER_SECOND;
    Badge badge = number_badge(icon ? icon : find_icon(hud, "hud.clock"), 3, seconds);
    if (seconds <= HUD_HURRY_SECONDS && (hud->facts.options.calm || ticks % LEDGE_TICKS_PER_SECOND < 40)) {
        badge.color = HURRY_COLOR;
    }
    return badge;
}

static Badge timer_badge(const Hud *hud, const LedgeSprite *icon) {
    Badge badge = {.icon = icon, .icons = icon != NULL};
    int64_t ticks = (int64_t)hud->facts.earlier_ticks + hud->world->state.tick;
    (void)snprintf(badge.value, sizeof badge.value, "%s", ticks > 0 ? widget_time(ticks).text : "0:00.00");
    return badge;
}

static Badge lives_badge(const Hud *hud, const LedgeSprite *icon) {
    const char *hero = hud->facts.options.hero ? hud->facts.options.hero : LEDGE_DEFAULT_HERO;
    Badge badge = number_badge(icon ? icon : figure_icon(hud->list->sprites, hero), 1, hud->facts.lives);
    if (hud->facts.lives == HUD_ENDLESS_LIVES) {
        (void)snprintf(badge.value, sizeof badge.value, "**");
    }
    return badge;
}

/* A lost heart is "ICON.empty", or else the icon in shadow. */
static Badge hearts_badge(const Hud *hud, const char *icon, int32_t left, int32_t full) {
    icon = icon ? icon : "hud.heart";
    Badge badge = {.icon = ledge_sprites_get(hud->list->sprites, NULL, icon),
                   .spent_icon = figure_part(hud->list->sprites, icon, "empty"),
                   .icons = full,
                   .spent_icons = full - left};
    if (full > HEART_LIMIT) {
        badge.icons = 1;
        badge.spent_icons = left == 0;
        (void)snprintf(badge.value, sizeof badge.value, "%d/%d", left, full);
    }
    return badge;
}

/* ---- Drawing ---- */

/* A name with a value is cut only if a whole row is too short for it. */
static LedgeTextStyle name_style(const LedgeDrawList *list, const Badge *badge) {
    LedgeTextStyle style = plain;
    style.wrap_width = badge->value[0] ? list->width - 2 * MARGIN - NAME_GAP -
                                             ledge_draw_measure_text(list, plain, badge->value).x
                                       : LEVEL_NAME_WIDTH;
    style.line_limit = 1;
    return style;
}

static int32_t indent_of(const LedgeDrawList *list, const Badge *badge) {
    if (badge->name) {
        return ledge_draw_measure_text(list, name_style(list, badge), badge->name).x +
               (badge->value[0] ? NAME_GAP : 0);
    }
    if (!badge->icon) {
        return 0;
    }
    return badge->icons * (picture_size_within(list->sprites, badge->icon, ICON_ROOM).x + 1) - 1 +
           (badge->value[0] ? ICON_GAP : 0);
}

static void draw_badge(LedgeDrawList *list, const Badge *badge, LedgePoint at, LedgePoint size) {
    hud_draw_plate(list, at, size);
    if (badge->name) {
        ledge_draw_text(list, at.x, at.y, name_style(list, badge), badge->name);
    }
    for (int32_t index = 0; badge->icon && index < badge->icons; index++) {
        LedgePoint icon = picture_size_within(list->sprites, badge->icon, ICON_ROOM);
        bool spent = index >= badge->icons - badge->spent_icons;
        LedgeRectangle area = {at.x + index * (icon.x + 1), at.y + (size.y - 1 - icon.y) / 2, icon.x, icon.y};
        picture_draw(list, spent && badge->spent_icon ? badge->spent_icon : badge->icon, area, 0,
                     spent && !badge->spent_icon ? LEDGE_RGBA(LEDGE_SHADOW, 170) : 0);
    }
    LedgeTextStyle style = plain;
    style.color = badge->color;
    ledge_draw_text(list, at.x + indent_of(list, badge), at.y, style, badge->value);
}

static void add_badge(Hud *hud, Badge badge) {
    LedgeDrawList *list = hud->list;
    LedgePoint size = {indent_of(list, &badge) + ledge_draw_measure_text(list, plain, badge.value).x,
                       ledge_draw_measure_text(list, plain, "0").y};
    if (!hud->measuring && hud->left + size.x > hud->right) {
        hud->left = MARGIN;
        hud->right = list->width - MARGIN;
        hud->row++;
    }
    if (!hud->measuring && hud->row < ROW_LIMIT) {
        int32_t depth = TOP + hud->row * ROW_PITCH;
        draw_badge(
            list, &badge,
            (LedgePoint){hud->left, hud->corner < HUD_BOTTOM_LEFT ? depth : list->height - depth - size.y},
            size);
    }
    hud->left += size.x + HUD_GAP;
}

static int32_t counter_value(const Hud *hud, const char *name) {
    int32_t counter = ledge_level_find_counter(hud->world->level, name);
    int32_t value = counter == LEDGE_NONE ? 0 : *ledge_world_counter(hud->world, counter);
    return strcmp(name, GEM_COUNTER) == 0 ? ledge_max(value, hud->facts.gems) : value;
}

static void add_other_counters(Hud *hud) {
    const LedgeLevel *level = hud->world->level;
    for (int32_t counter = 0; counter < (int32_t)level->counter_count && hud->row < ROW_LIMIT; counter++) {
        const char *name = level->counter_names[counter];
        bool shown = name[0] != PRIVATE_MARK &&
                     (*ledge_world_counter(hud->world, counter) != 0 || strcmp(name, GEM_COUNTER) == 0);
        for (uint32_t index = 0; shown && index < hud->layout.count; index++) {
            shown = !hud->layout.items[index].counter || strcmp(hud->layout.items[index].counter, name) != 0;
        }
        if (shown && counter_value(hud, name) != 0) {
            add_badge(hud, counter_badge(hud, NULL, name, counter_value(hud, name)));
        }
    }
}

/* In a party, each player's follow their number. */
static void add_hearts(Hud *hud, const char *icon) {
    const LedgeWorld *world = hud->world;
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        const LedgeEntity *self = ledge_party_entity(world, number);
        int32_t full = self ? ledge_player_full_health(world, self) : 0;
        if (full > 0 && ledge_world_has_party(world)) {
            Badge label = number_badge(NULL, 1, number + 1);
            label.color = ledge_view_player_color(number);
            add_badge(hud, label);
            hud->left -= HUD_GAP - NAME_GAP;
        }
        if (full > 0) {
            add_badge(hud, hearts_badge(hud, icon, ledge_player_health(world, self), full));
        }
    }
}

static void add_item(Hud *hud, const HudItem *item) {
    const LedgeWorld *world = hud->world;
    LedgeProgress progress = ledge_party_progress(world);
    const LedgeSprite *icon = find_icon(hud, item->icon);
    switch ((HudSubject)item->show) {
    case HUD_HEARTS:
        add_hearts(hud, item->icon);
        break;
    case HUD_LIVES:
        if (hud->facts.lives != HUD_NO_LIVES) {
            add_badge(hud, lives_badge(hud, icon));
        }
        break;
    case HUD_COINS:
        add_badge(hud, number_badge(icon ? icon : find_icon(hud, "hud.coin"), 2, progress.coins));
        break;
    case HUD_COUNTERS:
        add_other_counters(hud);
        break;
    case HUD_SCORE:
        add_badge(hud, number_badge(icon, 6, progress.score));
        break;
    case HUD_TIME:
        if (ledge_player_ticks_left(world) != LEDGE_NONE) {
            add_badge(hud, time_badge(hud, icon));
        }
        break;
    case HUD_TIMER:
        add_badge(hud, timer_badge(hud, icon));
        break;
    case HUD_LEVEL:
        add_badge(hud, (Badge){.name = world->level->name});
        break;
    case HUD_DEATHS:
        add_badge(hud, counter_badge(hud, icon, "deaths", hud->facts.deaths));
        break;
    case HUD_COUNTER:
        add_badge(hud, counter_badge(hud, icon, item->counter, counter_value(hud, item->counter)));
        break;
    }
}

static void add_corner(Hud *hud, HudCorner corner) {
    hud->corner = corner;
    for (uint32_t index = 0; index < hud->layout.count; index++) {
        if (hud->layout.items[index].at == (int32_t)corner) {
            add_item(hud, &hud->layout.items[index]);
        }
    }
}

/* With the gap that follows it. */
static int32_t corner_width(Hud hud, HudCorner corner) {
    hud.measuring = true;
    hud.left = hud.row = 0;
    add_corner(&hud, corner);
    return hud.left;
}

/* From the right to the left, each part in the room that the last has left. Returns how many rows it takes.
 */
static int32_t draw_edge(Hud hud, HudCorner left_corner) {
    int32_t end = hud.list->width - MARGIN;
    for (HudCorner corner = left_corner + 2; corner > left_corner; corner--) {
        int32_t width = corner_width(hud, corner) - HUD_GAP;
        if (width <= 0) {
            continue;
        }
        int32_t centred = (hud.list->width - width) / 2;
        int32_t start =
            ledge_max(corner == left_corner + 2 ? end - width : ledge_min(centred, end - width), MARGIN);
        int32_t row = hud.row;
        hud.left = start;
        hud.right = end;
        add_corner(&hud, corner);
        end = (hud.row == row ? start : MARGIN) - HUD_GAP;
    }
    hud.left = MARGIN;
    hud.right = end;
    add_corner(&hud, left_corner);
    return ledge_min(hud.row + 1, ROW_LIMIT);
}

void hud_draw(LedgeDrawList *list, const LedgeWorld *world, HudLayout layout, HudFacts facts) {
    Hud hud = {.list = list, .world = world, .layout = layout, .facts = facts};
    int32_t rows = draw_edge(hud, HUD_TOP_LEFT);
    draw_edge(hud, HUD_BOTTOM_LEFT);
    if (layout.count > 0 && ledge_player(world)->outcome != LEDGE_WON) {
        hud_draw_bars(list, world, TOP + rows * ROW_PITCH);
    }
}
