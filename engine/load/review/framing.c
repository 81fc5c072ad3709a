/* The warnings about scrolling, locks and screens that cannot do what was meant. */
#include "platformer/framing/framing.h"

#include "load/loader.h"
#include "load/review/review.h"

static void warn_of_scroll(const Loader *loader, int32_t area, const bool *toggled) {
    const LedgeDocument *document = loader->main->document;
    const LedgeJson *object = ledge_json_get(loader->rooms[area], "scroll");
    const LedgeScroll *scroll = &ledge_room_framing(loader->level, area)->scroll;
    LedgeVector speed = ledge_scroll_speed(loader->level, area);
    if (scroll->x != speed.x) {
        ledge_json_warning(document, ledge_json_get(object, "x"),
                           "the room is no wider than the picture, which is 30 columns, so it cannot scroll");
    }
    if (scroll->y != speed.y) {
        ledge_json_warning(document, ledge_json_get(object, "y"),
                           "the room is no taller than the picture, which is 17 rows, so it cannot scroll");
    }
    if ((speed.x || speed.y) && scroll->followed_switch != LEDGE_NONE && !toggled[scroll->followed_switch]) {
        LedgeSuggestion suggestion = ledge_loader_suggest_toggled(loader, toggled, scroll->followed_switch);
        ledge_json_warning(document, ledge_json_get(object, "switch"),
                           "nothing in the level toggles the switch \"%s\", so the room never scrolls%s",
                           suggestion.given, suggestion.hint);
    }
}

/* The usual slip is a sign: y grows downward. */
static void warn_of_wrong_way(const Loader *loader) {
    const LedgeLevel *level = loader->level;
    LedgePlace start = level->start.place;
    LedgeBox room = ledge_area_box(&level->map.areas[start.area]);
    LedgeVector speed = ledge_scroll_speed(level, start.area);
    const LedgeJson *object = ledge_json_get(loader->rooms[start.area], "scroll");
    if (speed.x &&
        (speed.x > 0 ? room.width - start.at.x : start.at.x + LEDGE_TILE) <= LEDGE_FRAME_WIDTH / 2) {
        ledge_json_warning(loader->main->document, ledge_json_get(object, "x"),
                           "the player starts where this scroll ends; a positive \"x\" goes right");
    }
    if (speed.y &&
        (speed.y > 0 ? room.height - start.at.y : start.at.y + LEDGE_TILE) <= LEDGE_FRAME_HEIGHT / 2) {
        ledge_json_warning(loader->main->document, ledge_json_get(object, "y"),
                           "the player starts where this scroll ends; a positive \"y\" goes down");
    }
}

static void warn_of_lock(const Loader *loader, const LedgeLock *lock, const LedgeJson *object,
                         const bool *toggled) {
    const LedgeDocument *document = loader->main->document;
    if (lock->can_open) {
        return;
    }
    if (lock->until == LEDGE_NONE) {
        ledge_json_warning(
            document, object,
            "this lock has no enemy in it to beat and no \"until\" switch, so it never closes");
        return;
    }
    LedgeSuggestion suggestion = ledge_loader_suggest_toggled(loader, toggled, lock->until);
    bool elsewhere = toggled[lock->until];
    ledge_json_warning(document, ledge_json_get(object, "until"),
                       "nothing in %s turns on the switch \"%s\", so the lock never closes%s",
                       elsewhere ? "this lock" : "the level", suggestion.given,
                       elsewhere ? "" : suggestion.hint);
}

static void warn_of_screens(const Loader *loader, int32_t index) {
    const LedgeScreens *screens = &ledge_room_framing(loader->level, index)->screens;
    const LedgeArea *area = &loader->level->map.areas[index];
    if (screens->columns > 0 && !screens->list &&
        ((area->width > screens->columns && area->width % screens->columns != 0) ||
         (area->height > screens->rows && area->height % screens->rows != 0))) {
        ledge_json_warning(loader->main->document, ledge_json_get(loader->rooms[index], "screens"),
                           "a room of %d by %d cells does not divide into screens of %d by %d, so the last "
                           "ones overlap their neighbours",
                           area->width, area->height, screens->columns, screens->rows);
    }
}

void ledge_loader_note_lock_toggles(const LedgeLevel *level, bool *toggled) {
    for (int32_t area = 0; level->framing && area < (int32_t)level->map.area_count; area++) {
        const LedgeRoomFraming *room = ledge_room_framing(level, area);
        for (uint32_t index = 0; index < room->lock_count; index++) {
            toggled[room->locks[index].own_switch] = true;
        }
    }
}

void ledge_loader_warn_of_framing(const Loader *loader, const bool *toggled) {
    const LedgeLevel *level = loader->level;
    if (!level->framing) {
        return;
    }
    warn_of_wrong_way(loader);
    for (int32_t area = 0; area < (int32_t)level->map.area_count; area++) {
        const LedgeRoomFraming *room = ledge_room_framing(level, area);
        const LedgeJson *object = ledge_json_first(ledge_json_get(loader->rooms[area], "locks"));
        warn_of_scroll(loader, area, toggled);
        for (uint32_t index = 0; index < room->lock_count; index++, object = ledge_json_next(object)) {
            warn_of_lock(loader, &room->locks[index], object, toggled);
        }
        warn_of_screens(loader, area);
    }
}
