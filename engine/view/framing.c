#include "view/framing.h"

#include "ledge/tick.h"
#include "ledge/view.h"
#include "platformer/framing/framing.h"

_Static_assert(LEDGE_FRAME_WIDTH / LEDGE_ONE == LEDGE_VIEW_WIDTH &&
                   LEDGE_FRAME_HEIGHT / LEDGE_ONE == LEDGE_VIEW_HEIGHT,
               "the edges that hold the player must be the picture's");

/* The player's middle must be this far out of a screen to leave it; in the air, this far above it, so that a
 * jump near the top does not flip the picture there and back. */
#define EDGE_SLACK LEDGE_FIXED(4)
#define JUMP_SLACK (2 * LEDGE_TILE)

#define LOCK_SLIDE_TICKS 40

#define OUTSIDE_ALPHA 150
#define BAR_WIDTH 4
#define BAR_PITCH 8
#define BAR_COLOR LEDGE_RGB(0xffd890)
#define LOCK_MARK_COLOR LEDGE_RGB(0xff9020)
#define SCREEN_MARK_COLOR LEDGE_RGB(0x70f0ff)

/* ---- Screens ---- */

static const LedgeScreens *screens_of(const LedgeLevel *level, const LedgeArea *area) {
    const LedgeRoomFraming *room = ledge_room_framing(level, (int32_t)(area - level->map.areas));
    return room && room->screens.columns > 0 ? &room->screens : NULL;
}

/* The last of a row or column overlaps its neighbour, to end where the room does. */
static LedgeBox grid_screen(const LedgeScreens *screens, const LedgeArea *area, LedgeCell cell) {
    int32_t columns = ledge_min(screens->columns, area->width);
    int32_t rows = ledge_min(screens->rows, area->height);
    return (LedgeBox){ledge_cell_edge(ledge_min(cell.column / columns * columns, area->width - columns)),
                      ledge_cell_edge(ledge_min(cell.row / rows * rows, area->height - rows)),
                      ledge_cell_edge(columns), ledge_cell_edge(rows)};
}

static LedgeBox screen_at(const LedgeScreens *screens, const LedgeArea *area, LedgeVector point) {
    if (!screens->list) {
        return grid_screen(screens, area, ledge_cell_at(point));
    }
    for (uint32_t index = 0; index < screens->count; index++) {
        if (ledge_box_has_point(screens->list[index], point)) {
            return screens->list[index];
        }
    }
    return (LedgeBox){0};
}

static bool encloses(LedgeBox outer, LedgeBox inner) {
    return inner.x >= outer.x && inner.y >= outer.y && ledge_box_right(inner) <= ledge_box_right(outer) &&
           ledge_box_bottom(inner) <= ledge_box_bottom(outer);
}

static void follow_screen(LedgeFramer *framer, const LedgeScreens *screens, const LedgeWorld *world,
                          const LedgeSubject *subject) {
    LedgeBox group = subject->group;
    LedgeVector middle =
        ledge_box_centre(ledge_box_has_area(group) ? group : ledge_player_entity(world)->body.box);
    middle = (LedgeVector){ledge_clamp(middle.x, 0, subject->room.x - 1),
                           ledge_clamp(middle.y, 0, subject->room.y - 1)};
    LedgeBox screen = framer->screen;
    LedgeFixed above = subject->supported || subject->swimming ? EDGE_SLACK : JUMP_SLACK;
    LedgeBox kept = {screen.x - EDGE_SLACK, screen.y - above, screen.width + 2 * EDGE_SLACK,
                     screen.height + above + EDGE_SLACK};
    if (!ledge_box_has_area(screen) || !ledge_box_has_point(kept, middle)) {
        framer->screen = screen_at(screens, framer->area, middle);
    }
    /* A party that is not all on one screen is followed as in a room that has none. */
    if (ledge_box_has_area(group) && !encloses(framer->screen, group)) {
        framer->screen = (LedgeBox){0};
    }
}

/* Without the memory for it, sleepers go unseen. */
static void count_sleepers(LedgeFramer *framer, const LedgeWorld *world) {
    LedgeWorld *scratch = ledge_world_create(world->level, LEDGE_NEW_PROGRESS);
    if (scratch) {
        (void)ledge_census_take(&framer->sleepers, scratch, world->state.area);
    }
    ledge_world_destroy(scratch);
}

void ledge_framer_free(LedgeFramer *framer) {
    ledge_census_free(&framer->sleepers);
    *framer = (LedgeFramer){0};
}

void ledge_framer_follow(LedgeFramer *framer, const LedgeWorld *world, LedgeSubject *subject) {
    const LedgeArea *area = &world->map->areas[world->state.area];
    const LedgeScreens *screens = screens_of(world->level, area);
    if (framer->area != area) {
        ledge_framer_free(framer);
        framer->area = area;
        if (screens && !world->map->awake) {
            count_sleepers(framer, world);
        }
    }
    if (screens) {
        follow_screen(framer, screens, world, subject);
    }
    const LedgeLock *lock = ledge_closed_lock(world);
    subject->frame = lock ? lock->box : framer->screen;
    subject->bounds = ledge_framing_bounds(world, ledge_box_has_area(framer->screen) ? framer->screen
                                                                                     : ledge_area_box(area));
    subject->slide = screens && !lock ? screens->slide : LOCK_SLIDE_TICKS;
}

void ledge_framer_draw_sleepers(const LedgeFramer *framer, const LedgeStage *stage, LedgeDrawList *list) {
    if (framer->area == stage->area) {
        ledge_census_draw_sleepers(&framer->sleepers, stage, list);
    }
}

/* ---- In play ---- */

/* What lies beyond the room's own edges is not dimmed for being there. */
static void dim_outside(const LedgeStage *stage, LedgeDrawList *list, LedgeRectangle frame,
                        LedgeColor color) {
    LedgeRectangle seen = ledge_draw_visible(list);
    int32_t right = frame.x + frame.width;
    int32_t bottom = frame.y + frame.height;
    if (frame.x > 0) {
        ledge_draw_rectangle(list, (LedgeRectangle){seen.x, seen.y, frame.x - seen.x, seen.height}, color);
    }
    if (right < stage->area->width * LEDGE_TILE_PIXELS) {
        ledge_draw_rectangle(list, (LedgeRectangle){right, seen.y, seen.x + seen.width - right, seen.height},
                             color);
    }
    if (frame.y > 0) {
        ledge_draw_rectangle(list, (LedgeRectangle){frame.x, seen.y, frame.width, frame.y - seen.y}, color);
    }
    ledge_draw_rectangle(list, (LedgeRectangle){frame.x, bottom, frame.width, seen.y + seen.height - bottom},
                         color);
}

static void draw_link(const LedgeStage *stage, LedgeDrawList *list, LedgeRectangle link) {
    LedgeCell cell = {link.x / LEDGE_TILE_PIXELS, link.y < 0 ? -1 : link.y / LEDGE_TILE_PIXELS};
    if ((ledge_world_traits(stage->world, cell) & LEDGE_SOLID) != LEDGE_SOLID) {
        ledge_draw_rectangle(list, link, LEDGE_RGB(LEDGE_SHADOW));
        ledge_draw_rectangle(list, (LedgeRectangle){link.x + 1, link.y + 1, link.width - 2, link.height - 2},
                             BAR_COLOR);
    }
}

/* Along each edge that holds the player, wherever no wall does. */
static void draw_bars(const LedgeStage *stage, LedgeDrawList *list, LedgeRectangle lock) {
    LedgeRectangle seen = ledge_draw_visible(list);
    int32_t top = lock.y > 0 ? ledge_max(lock.y, seen.y) : seen.y;
    int32_t bottom = ledge_min(lock.y + lock.height, seen.y + seen.height);
    for (int32_t y = top & -BAR_PITCH; y < bottom; y += BAR_PITCH) {
        draw_link(stage, list, (LedgeRectangle){lock.x, y, BAR_WIDTH, BAR_PITCH});
        draw_link(stage, list, (LedgeRectangle){lock.x + lock.width - BAR_WIDTH, y, BAR_WIDTH, BAR_PITCH});
    }
    int32_t right = ledge_min(lock.x + lock.width, seen.x + seen.width);
    for (int32_t x = ledge_max(lock.x, seen.x) & -BAR_PITCH; lock.y > 0 && x < right; x += BAR_PITCH) {
        draw_link(stage, list, (LedgeRectangle){x, lock.y, BAR_PITCH, BAR_WIDTH});
    }
}

void ledge_framing_draw(const LedgeCamera *camera, const LedgeStage *stage, LedgeDrawList *list) {
    const LedgeLock *lock = ledge_closed_lock(stage->world);
    if (ledge_box_has_area(camera->frame)) {
        int32_t alpha = ledge_fixed_round(OUTSIDE_ALPHA * ledge_camera_slid(camera));
        dim_outside(stage, list, ledge_rectangle_from_box(camera->frame), LEDGE_RGBA(LEDGE_SHADOW, alpha));
    }
    if (lock) {
        draw_bars(stage, list, ledge_rectangle_from_box(lock->box));
    }
}

/* ---- For authors ---- */

static void mark_screens(const LedgeScreens *screens, const LedgeArea *area, LedgeDrawList *list) {
    for (uint32_t index = 0; index < screens->count; index++) {
        ledge_draw_rectangle_outline(list, ledge_rectangle_from_box(screens->list[index]), SCREEN_MARK_COLOR);
    }
    LedgeRectangle seen = ledge_draw_visible(list);
    LedgeCell first = {ledge_max(seen.x / LEDGE_TILE_PIXELS, 0), ledge_max(seen.y / LEDGE_TILE_PIXELS, 0)};
    LedgeCell end = {ledge_min((seen.x + seen.width) / LEDGE_TILE_PIXELS + screens->columns, area->width),
                     ledge_min((seen.y + seen.height) / LEDGE_TILE_PIXELS + screens->rows, area->height)};
    for (int32_t row = first.row - first.row % screens->rows; !screens->list && row < end.row;
         row += screens->rows) {
        for (int32_t column = first.column - first.column % screens->columns; column < end.column;
             column += screens->columns) {
            LedgeBox screen = grid_screen(screens, area, (LedgeCell){column, row});
            ledge_draw_rectangle_outline(list, ledge_rectangle_from_box(screen), SCREEN_MARK_COLOR);
        }
    }
}

static void mark_lock(const LedgeLevel *level, const LedgeLock *lock, LedgeDrawList *list) {
    LedgeRectangle box = ledge_rectangle_from_box(lock->box);
    LedgeTextStyle style = {.color = LOCK_MARK_COLOR, .shadow = LEDGE_BLACK, .alignment = LEDGE_ALIGN_CENTRE};
    LedgePoint label = {box.x + box.width / 2, box.y + ledge_min(box.height / 2, 2 * LEDGE_TILE_PIXELS)};
    ledge_draw_rectangle_outline(list, (LedgeRectangle){box.x + 1, box.y + 1, box.width - 2, box.height - 2},
                                 LOCK_MARK_COLOR);
    if (lock->until == LEDGE_NONE) {
        ledge_draw_format(list, label.x, label.y, style, "lock: %u to beat", (unsigned)lock->foe_count);
    } else {
        ledge_draw_format(list, label.x, label.y, style, "lock: until %s", level->switch_names[lock->until]);
    }
}

static void mark_scroll(LedgeVector speed, LedgeDrawList *list, LedgePoint label) {
    if (speed.x != 0 || speed.y != 0) {
        ledge_draw_format(list, label.x, label.y,
                          (LedgeTextStyle){.color = SCREEN_MARK_COLOR, .shadow = LEDGE_BLACK},
                          "scrolls %s, %s", ledge_fixed_print(speed.x).text, ledge_fixed_print(speed.y).text);
    }
}

void ledge_framing_draw_marks(const LedgeStage *stage, LedgeDrawList *list, LedgePoint label) {
    const LedgeLevel *level = stage->world->level;
    int32_t area = (int32_t)(stage->area - level->map.areas);
    const LedgeRoomFraming *room = ledge_room_framing(level, area);
    if (!room) {
        return;
    }
    if (room->screens.columns > 0) {
        mark_screens(&room->screens, stage->area, list);
    }
    for (uint32_t index = 0; index < room->lock_count; index++) {
        mark_lock(level, &room->locks[index], list);
    }
    mark_scroll(ledge_scroll_speed(level, area), list, label);
}
