#include "load/level/framing.h"

#include "load/loader.h"
#include "load/outline.h"
#include "platformer/framing/framing.h"
#include "sim/contacts.h"

#define TOP_SPEED LEDGE_FIXED(16)

static const LedgeParameter scroll_parameters[] = {
    {LEDGE_PARAMETER(LedgeScroll, x, LEDGE_NUMBER), .minimum = -TOP_SPEED, .maximum = TOP_SPEED,
     .description = "Pixels a tick to the right; negative to the left."},
    {LEDGE_PARAMETER(LedgeScroll, y, LEDGE_NUMBER), .minimum = -TOP_SPEED, .maximum = TOP_SPEED,
     .description = "Pixels a tick downward; negative upward."},
    {LEDGE_PARAMETER(LedgeScroll, delay, LEDGE_INTEGER), .maximum = 36000,
     .description = "Ticks before it starts."},
    {.name = "switch",
     .type = LEDGE_SWITCH,
     .offset = offsetof(LedgeScroll, followed_switch),
     .description = "It moves only while this switch is on."},
    {0},
};

static const LedgeParameter lock_parameters[] = {
    {LEDGE_PARAMETER(LedgeLock, until, LEDGE_SWITCH),
     .description = "The switch that opens it, such as a boss's. Without one, beating its enemies does."},
    {.name = "switch",
     .type = LEDGE_SWITCH,
     .offset = offsetof(LedgeLock, own_switch),
     .description = "A switch to turn on when it opens."},
    {0},
};

static const LedgeParameter screens_parameters[] = {
    {LEDGE_PARAMETER(LedgeScreens, columns, LEDGE_INTEGER), .minimum = 4, .maximum = LEDGE_LEVEL_SIDE_LIMIT,
     .initial = 30, .description = "The width of each screen. The picture's is 30."},
    {LEDGE_PARAMETER(LedgeScreens, rows, LEDGE_INTEGER), .minimum = 4, .maximum = LEDGE_LEVEL_SIDE_LIMIT,
     .initial = 17, .description = "The height of each screen. The picture's is 17."},
    {LEDGE_PARAMETER(LedgeScreens, slide, LEDGE_INTEGER), .maximum = 120, .initial = 20,
     .description = "Ticks that the picture takes to reach the next screen; 0 cuts."},
    {0},
};

static const Keyword rectangle_keywords[] = {
    {"from", "cell", "[column, row] of its top left cell."},
    {"to", "cell", "[column, row] of its bottom right cell."},
    {0},
};

static const Keyword lock_keywords[] = {
    {"music", "music", "The tune while it is closed."},
    {0},
};

static const Keyword screens_keywords[] = {
    {"list", "screen_list", "The screens as rectangles, in place of a grid."},
    {0},
};

const KeySet ledge_scroll_keys = {scroll_parameters, {NULL}};
const KeySet ledge_lock_keys = {lock_parameters, {rectangle_keywords, lock_keywords}};
const KeySet ledge_screens_keys = {screens_parameters, {screens_keywords}};
const KeySet ledge_screen_keys = {NULL, {rectangle_keywords}};

/* Returns whether there is an object. `wanted` describes one. */
static bool read_object(LevelFile *file, const LedgeJson *object, const KeySet *keys, const char *wanted,
                        void *structure) {
    if (ledge_json_type(object) != LEDGE_JSON_OBJECT) {
        ledge_json_mismatch(file->document, object, wanted);
        return false;
    }
    ledge_keys_check(file->document, object, keys, NULL);
    if (keys->parameters) {
        ledge_parameters_initialise(keys->parameters, structure);
        ledge_fields_read(&file->fields, object, keys->parameters, structure);
    }
    return true;
}

static bool read_cell(const LevelFile *file, const LedgeJson *object, const char *key, const LedgeArea *area,
                      LedgeCell *cell) {
    const LedgeDocument *document = file->document;
    const LedgeJson *value = ledge_json_require(document, object, key);
    ledge_loader_mention(file, (LedgeMention){LEDGE_PLACE, value, .stays_inside = true});
    if (ledge_json_type(value) != LEDGE_JSON_ARRAY || ledge_json_count(value) != 2) {
        ledge_json_mismatch(document, value, "[column, row]");
        return false;
    }
    const int32_t limit = LEDGE_LEVEL_CELL_LIMIT;
    if (!ledge_json_read_integer(document, ledge_json_first(value), -limit, limit, &cell->column) ||
        !ledge_json_read_integer(document, ledge_json_next(ledge_json_first(value)), -limit, limit,
                                 &cell->row)) {
        return false;
    }
    if (!ledge_area_contains(area, *cell)) {
        ledge_json_error(document, value, "this cell is outside the room, which runs from [0, 0] to [%d, %d]",
                         area->width - 1, area->height - 1);
        return false;
    }
    return true;
}

/* Any two opposite corners will do. */
static bool read_rectangle(const LevelFile *file, const LedgeJson *object, const LedgeArea *area,
                           LedgeBox *box) {
    LedgeCell from;
    LedgeCell to;
    bool has_from = read_cell(file, object, "from", area, &from);
    if (!read_cell(file, object, "to", area, &to) || !has_from) {
        return false;
    }
    *box = ledge_box_union(ledge_cell_box(from), ledge_cell_box(to));
    return true;
}

/* Such as "main/lock@4,0", which a checkpoint keeps as it does any switch. */
static int32_t make_switch(Loader *loader, const LedgeArea *area, LedgeBox box) {
    LedgeText name = {0};
    ledge_text_format(&name, "%s/lock@%d,%d", area->name, ledge_cell_of(box.x), ledge_cell_of(box.y));
    const char *kept = name.failed ? NULL : ledge_loader_keep(loader, ledge_text_string(&name));
    ledge_text_free(&name);
    return ledge_loader_has_memory(loader, kept) ? ledge_loader_variable(loader, &loader->switches, kept)
                                                 : LEDGE_NONE;
}

static bool read_lock(Loader *loader, const LedgeJson *object, const LedgeArea *area, LedgeLock *lock) {
    LevelFile *file = loader->main;
    if (!read_object(file, object, &ledge_lock_keys, "a lock, such as {\"from\": [30, 0], \"to\": [59, 16]}",
                     lock)) {
        return false;
    }
    ledge_loader_read_music(file, ledge_json_get(object, "music"), &lock->music);
    if (!read_rectangle(file, object, area, &lock->box)) {
        return false;
    }
    if (lock->own_switch == LEDGE_NONE) {
        lock->own_switch = make_switch(loader, area, lock->box);
    }
    return lock->own_switch != LEDGE_NONE;
}

/* They are kept only if all are sound, so that each has the index that it has in the file. */
static void read_locks(Loader *loader, const LedgeJson *list, const LedgeArea *area, LedgeRoomFraming *room) {
    const LedgeDocument *document = loader->main->document;
    if (ledge_json_type(list) != LEDGE_JSON_ARRAY) {
        ledge_json_mismatch(document, list,
                            "a list of locks, such as [{\"from\": [30, 0], \"to\": [59, 16]}]");
        return;
    }
    loader->lock_count += ledge_json_count(list);
    if (loader->lock_count > LEDGE_LOCK_LIMIT) {
        ledge_json_key_error(document, list, "these take the level past the limit of %d locks",
                             LEDGE_LOCK_LIMIT);
        return;
    }
    room->locks = ledge_loader_allocate(loader, ledge_json_count(list), sizeof *room->locks);
    bool sound = room->locks != NULL;
    uint32_t count = 0;
    LEDGE_JSON_EACH(object, list) {
        sound &= room->locks && read_lock(loader, object, area, &room->locks[count++]);
    }
    room->lock_count = sound ? count : 0;
}

static void read_screens(Loader *loader, const LedgeJson *object, const LedgeArea *area,
                         LedgeScreens *screens) {
    LevelFile *file = loader->main;
    const LedgeJson *list = ledge_json_get(object, "list");
    if (!read_object(file, object, &ledge_screens_keys, "an object; {} gives screens of the picture's size",
                     screens) ||
        !ledge_json_expect(file->document, list, LEDGE_JSON_ARRAY)) {
        return;
    }
    if (ledge_json_get(object, "columns") || ledge_json_get(object, "rows")) {
        ledge_json_key_error(file->document, list,
                             "screens are either listed, or a grid of \"columns\" and \"rows\"; not both");
    }
    screens->list = ledge_loader_allocate(loader, ledge_json_count(list), sizeof *screens->list);
    LEDGE_JSON_EACH(item, list) {
        screens->count += screens->list &&
                          read_object(file, item, &ledge_screen_keys,
                                      "a screen, such as {\"from\": [0, 0], \"to\": [29, 16]}", NULL) &&
                          read_rectangle(file, item, area, &screens->list[screens->count]);
    }
}

void ledge_loader_read_framing(Loader *loader, int32_t area) {
    LedgeLevel *level = loader->level;
    const LedgeJson *scroll = ledge_json_get(loader->rooms[area], "scroll");
    const LedgeJson *locks = ledge_json_get(loader->rooms[area], "locks");
    const LedgeJson *screens = ledge_json_get(loader->rooms[area], "screens");
    if (!scroll && !locks && !screens) {
        return;
    }
    if (!level->framing) {
        LedgeRoomFraming *rooms = ledge_loader_allocate(loader, level->map.area_count, sizeof *rooms);
        level->framing = rooms ? ledge_loader_allocate(loader, 1, sizeof *level->framing) : NULL;
        if (!level->framing) {
            return;
        }
        level->framing->rooms = rooms;
    }
    LedgeRoomFraming *room = &level->framing->rooms[area];
    read_object(loader->main, scroll, &ledge_scroll_keys, "a speed, such as {\"x\": 0.5, \"y\": 0}",
                &room->scroll);
    read_locks(loader, locks, &level->map.areas[area], room);
    read_screens(loader, screens, &level->map.areas[area], &room->screens);
}
