#include "scenes/map/chart.h"

#include "pictures.h"
#include "scenes/scenes.h"
#include "scenes/widgets.h"

/* Ground has a picture for each set of a square's corners but the empty one. */
#define GROUND_PICTURES 15

#define STRIDES_PER_DOT 4
#define SCENERY_REACH 4 /* cells that a sprite may stand out by */
#define FAINT LEDGE_RGBA(0xffffff, 150)

static const WorldMap *map_of(const Chart *chart) {
    return chart->save->pack->map;
}

static const LedgeSprite *sprite_in(const Chart *chart, const char *theme, const char *name) {
    return ledge_themes_get_sprite(chart->save->pack->identity.themes, theme, chart->list->sprites, name);
}

static const LedgeSprite *sprite_named(const Chart *chart, const char *name) {
    return sprite_in(chart, map_of(chart)->theme, name);
}

LedgeRectangle chart_bounds(const WorldMap *map, LedgeSprites *sprites) {
    LedgeRectangle bounds = map->bounds;
    if (!map->backdrop) {
        return bounds;
    }
    LedgeSprite backdrop = picture_whole(sprites, map->backdrop);
    LedgePoint size = ledge_sprite_size(sprites, &backdrop);
    LedgePoint corner = {ledge_min(bounds.x, 0), ledge_min(bounds.y, 0)};
    return (LedgeRectangle){corner.x, corner.y, ledge_max(bounds.x + bounds.width, size.x) - corner.x,
                            ledge_max(bounds.y + bounds.height, size.y) - corner.y};
}

void chart_draw_centred(const Chart *chart, const LedgeSprite *sprite, LedgePoint middle,
                        LedgeSpriteStyle style) {
    LedgePoint size = ledge_sprite_size(chart->list->sprites, sprite);
    style.frame += ledge_sprite_frame(sprite, chart->ticks);
    ledge_draw_sprite(chart->list, sprite, middle.x - size.x / 2, middle.y - size.y / 2, style);
}

static void draw_standing(const Chart *chart, const LedgeSprite *sprite, LedgePoint foot,
                          LedgeSpriteStyle style) {
    LedgePoint size = ledge_sprite_size(chart->list->sprites, sprite);
    ledge_draw_sprite(chart->list, sprite, foot.x - size.x / 2, foot.y - size.y, style);
}

/* ---- The ground ---- */

static int32_t round_down(int32_t value, int32_t step) {
    return value - (value % step + step) % step;
}

static void draw_water(const Chart *chart) {
    LedgeRectangle visible = ledge_draw_visible(chart->list);
    const LedgeSprite *water = sprite_named(chart, "map.water");
    LedgePoint size = ledge_sprite_size(chart->list->sprites, water);
    size = (LedgePoint){ledge_max(size.x, 4), ledge_max(size.y, 4)};
    LedgeSpriteStyle style = {.frame = ledge_sprite_frame(water, chart->ticks)};
    for (int32_t y = round_down(visible.y, size.y); y < visible.y + visible.height; y += size.y) {
        for (int32_t x = round_down(visible.x, size.x); x < visible.x + visible.width; x += size.x) {
            ledge_draw_sprite(chart->list, water, x, y, style);
        }
    }
}

/* The columns and rows that can be seen, and some more on each side. */
static LedgeRectangle visible_cells(const Chart *chart, int32_t margin) {
    LedgeRectangle visible = ledge_draw_visible(chart->list);
    return (LedgeRectangle){map_cell_of(visible.x) - margin, map_cell_of(visible.y) - margin,
                            visible.width / MAP_CELL + 1 + 2 * margin,
                            visible.height / MAP_CELL + 2 + 2 * margin};
}

static uint8_t land_at(const WorldMap *map, int32_t column, int32_t row) {
    const MapCell *cell = map_cell(map, column, row);
    return cell ? cell->land : 0;
}

/* A picture lies between the middles of four cells, from this one to the right and down. Each land lies on
 * those before it like a terrace, so it counts the later ones as its own. With `land` 0, it is the shore of
 * them all. */
static void draw_ground_square(const Chart *chart, const LedgeSprite *sprite, uint8_t land, LedgeCell cell) {
    int32_t corners = 0;
    bool shows = land == 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        uint8_t there = land_at(map_of(chart), cell.column + corner % 2, cell.row + corner / 2);
        corners |= (there > 0 && there >= land) << corner;
        shows |= there == land;
    }
    LedgePoint at = {cell.column * MAP_CELL, cell.row * MAP_CELL};
    if (sprite->frames != GROUND_PICTURES) {
        if (land > 0 && land_at(map_of(chart), cell.column, cell.row) == land) {
            ledge_draw_sprite(chart->list, sprite, at.x, at.y,
                              (LedgeSpriteStyle){.frame = ledge_sprite_frame(sprite, chart->ticks)});
        }
    } else if (shows && corners > 0) {
        ledge_draw_sprite(chart->list, sprite, at.x + MAP_CELL / 2, at.y + MAP_CELL / 2,
                          (LedgeSpriteStyle){.frame = corners - 1});
    }
}

static void draw_ground(const Chart *chart) {
    Names themes = map_of(chart)->themes;
    LedgeRectangle cells = visible_cells(chart, 1);
    for (int32_t land = 0; land <= ledge_min(themes.count, UINT8_MAX); land++) {
        const LedgeSprite *sprite = land == 0 ? sprite_named(chart, "map.shore")
                                              : sprite_in(chart, themes.items[land - 1], "map.land");
        for (int32_t index = 0; index < cells.width * cells.height; index++) {
            draw_ground_square(chart, sprite, (uint8_t)land,
                               (LedgeCell){cells.x + index % cells.width, cells.y + index / cells.width});
        }
    }
}

/* The usual scenery has its frames as variants, and stands a little out of line. */
static void draw_scenery_in(const Chart *chart, const MapCell *cell, int32_t column, int32_t row) {
    const WorldMap *map = map_of(chart);
    const char *theme = cell->land ? map->themes.items[cell->land - 1] : map->theme;
    const LedgeSprite *sprite = sprite_in(chart, theme, map->scenery.items[cell->scenery - 1]);
    LedgePoint foot = {column * MAP_CELL + MAP_CELL / 2, (row + 1) * MAP_CELL - 1};
    int32_t frame = ledge_sprite_frame(sprite, chart->ticks);
    if (cell->scenery <= MAP_HOUSE) {
        int32_t chance = (int32_t)(((uint32_t)column * 7 + (uint32_t)row * 11) % 13);
        frame = chance % sprite->frames;
        foot = (LedgePoint){foot.x + chance % 5 - 2, foot.y - chance % 3};
    }
    draw_standing(chart, sprite, foot, (LedgeSpriteStyle){.frame = frame});
}

static void draw_scenery(const Chart *chart) {
    LedgeRectangle cells = visible_cells(chart, SCENERY_REACH);
    for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
        for (int32_t column = cells.x; column < cells.x + cells.width; column++) {
            const MapCell *cell = map_cell(map_of(chart), column, row);
            if (cell && cell->scenery) {
                draw_scenery_in(chart, cell, column, row);
            }
        }
    }
}

/* ---- Paths and levels ---- */

/* How much of its trail is laid. */
static int32_t strides_shown(const Chart *chart, const Route *route) {
    Discovery discovery = chart->discovery;
    bool is_new = discovery.under_way && route->from == discovery.level && route->exit == discovery.exit;
    return !save_has_taken(chart->save, route) ? 0
           : is_new                            ? ledge_min(discovery.strides, route->trail.count)
                                               : route->trail.count;
}

bool chart_shows_reached(const Chart *chart, int32_t level) {
    bool is_laid = level == 0 || chart->save->records.items[level].cleared;
    COURSE_EACH_ROUTE(route, &chart->save->pack->course) {
        is_laid |=
            route->to == level && route->trail.count > 0 && strides_shown(chart, route) == route->trail.count;
    }
    return is_laid;
}

/* One that only a secret exit leads to is not given away. */
static bool is_in_sight(const Chart *chart, int32_t level) {
    const Pack *pack = chart->save->pack;
    /* Back along main exits, which cannot go on for longer than there are levels without going round. */
    for (uint32_t step = 0; step < pack->levels.count && level != LEDGE_NONE; step++) {
        if (chart_shows_reached(chart, level)) {
            return true;
        }
        int32_t before = LEDGE_NONE;
        COURSE_EACH_ROUTE(route, &pack->course) {
            before = before == LEDGE_NONE && route->to == level && route->exit == 0 ? route->from : before;
        }
        level = before;
    }
    return false;
}

static void draw_paths(const Chart *chart) {
    const LedgeSprite *dot = sprite_named(chart, "map.path");
    COURSE_EACH_ROUTE(route, &chart->save->pack->course) {
        int32_t shown = strides_shown(chart, route);
        for (int32_t index = STRIDES_PER_DOT; index < shown; index += STRIDES_PER_DOT) {
            chart_draw_centred(chart, dot, route->trail.items[index], (LedgeSpriteStyle){0});
        }
    }
}

static bool is_on_screen(const Chart *chart, LedgePoint place) {
    int32_t reach = SCENERY_REACH * MAP_CELL;
    return ledge_rectangle_overlaps(ledge_draw_visible(chart->list),
                                    (LedgeRectangle){place.x - reach, place.y - reach, 2 * reach, 2 * reach});
}

/* What stands behind its mark, or NULL. */
static const char *landmark_of(const Pack *pack, int32_t level) {
    const char *name = pack->levels.items[level].sprite;
    COURSE_EACH_ROUTE(route, &pack->course) {
        name = !name && route->from == level && route->to == ROUTE_END ? "map.castle" : name;
    }
    return name;
}

static void draw_level(const Chart *chart, int32_t level) {
    const Save *save = chart->save;
    const PackLevel *entry = &save->pack->levels.items[level];
    const char *landmark = landmark_of(save->pack, level);
    if (landmark) {
        const LedgeSprite *sprite = sprite_named(chart, landmark);
        draw_standing(chart, sprite, (LedgePoint){entry->place.x, entry->place.y - 2},
                      (LedgeSpriteStyle){.frame = ledge_sprite_frame(sprite, chart->ticks)});
    }
    bool reached = chart_shows_reached(chart, level);
    bool cleared = save->records.items[level].cleared;
    const char *mark = cleared                                          ? "map.level.cleared"
                       : reached && save_gems_lacking(save, level) == 0 ? "map.level"
                                                                        : "map.level.shut";
    chart_draw_centred(chart, sprite_named(chart, mark), entry->place,
                       (LedgeSpriteStyle){.tint = reached ? 0 : FAINT});
    if (cleared && save_exits_found(save, level) == entry->exits.count) {
        chart_draw_centred(chart, sprite_named(chart, "map.exit"),
                           (LedgePoint){entry->place.x + 12, entry->place.y - 7}, (LedgeSpriteStyle){0});
    }
}

void chart_draw(const Chart *chart) {
    const Pack *pack = chart->save->pack;
    if (pack->map->backdrop) {
        LedgeSprite backdrop = picture_whole(chart->list->sprites, pack->map->backdrop);
        ledge_draw_cover(chart->list, LEDGE_RGB(INK));
        ledge_draw_sprite(chart->list, &backdrop, 0, 0,
                          (LedgeSpriteStyle){.frame = ledge_sprite_frame(&backdrop, chart->ticks)});
    } else {
        draw_water(chart);
    }
    draw_ground(chart);
    draw_paths(chart);
    draw_scenery(chart);
    for (int32_t level = 0; level < (int32_t)pack->levels.count; level++) {
        if (is_on_screen(chart, pack->levels.items[level].place) && is_in_sight(chart, level)) {
            draw_level(chart, level);
        }
    }
}

void chart_draw_locks(const Chart *chart) {
    const Pack *pack = chart->save->pack;
    for (int32_t level = 0; level < (int32_t)pack->levels.count; level++) {
        const PackLevel *entry = &pack->levels.items[level];
        if (is_on_screen(chart, entry->place) && save_gems_lacking(chart->save, level) > 0 &&
            is_in_sight(chart, level)) {
            int32_t width = LOCK_WIDTH + LETTER_WIDTH * snprintf(NULL, 0, "%d", entry->lock);
            LedgeRectangle plate = {entry->place.x - width / 2 - 2, entry->place.y + 8, width + 4, 13};
            ledge_draw_rectangle(chart->list, plate, LEDGE_RGBA(INK, 220));
            levels_draw_lock(chart->list, entry->lock, plate.x + 2 + width, plate.y + 3);
        }
    }
}
