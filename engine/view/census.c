#include "view/census.h"

#include "ledge/tick.h"

#include <stdlib.h>

#define ROUTE_COLOR LEDGE_RGBA(0xffffff, 190)

static bool record_awake(LedgeCensus *census, const LedgeWorld *world, bool *seen) {
    for (uint32_t index = 1; index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (entity->spawn == LEDGE_NONE || seen[(uint32_t)entity->spawn - world->area.first_spawn]) {
            continue;
        }
        seen[(uint32_t)entity->spawn - world->area.first_spawn] = true;
        if (!LEDGE_LIST_RESERVE(census->figures, census->figures.count + LEDGE_PIECE_LIMIT)) {
            return false;
        }
        LedgeFigure *figures = census->figures.items + census->figures.count;
        size_t count = ledge_entity_figures(world, entity, (LedgeVector){0, 0}, figures);
        census->figures.count += (uint32_t)count;
        for (size_t piece = 0; piece < count; piece++) {
            if (!LEDGE_LIST_APPEND(census->spawns, (uint32_t)entity->spawn)) {
                census->figures.count = census->spawns.count;
                return false;
            }
        }
        /* One that starts out of sight, such as in a pipe, is shown where the level puts it. */
        if (count == 1 && figures->look.behind) {
            LedgeVector home = ledge_entity_home(world, entity);
            figures->body = ledge_rectangle_from_box(
                ledge_box_at_place(home, entity->body.box.width, entity->body.box.height));
            figures->look.hidden = false;
        }
    }
    return true;
}

bool ledge_census_take(LedgeCensus *census, LedgeWorld *world, int32_t area) {
    return ledge_census_take_within(census, world, area, NULL);
}

bool ledge_census_take_within(LedgeCensus *census, LedgeWorld *world, int32_t area,
                              const LedgeRectangle *part) {
    const LedgeArea *room = &world->map->areas[area];
    census->figures.count = census->spawns.count = 0;
    if (room->first_spawn == room->end_spawn) {
        return true;
    }
    bool *seen = calloc(room->end_spawn - room->first_spawn, sizeof *seen);
    bool taken = seen != NULL;
    for (uint32_t spawn = room->first_spawn; taken && spawn < room->end_spawn; spawn++) {
        if (!seen[spawn - room->first_spawn] &&
            (!part ||
             ledge_rectangle_overlaps(ledge_rectangle_from_box(world->map->spawns[spawn].reach), *part))) {
            ledge_world_move_player(world, world->map->spawns[spawn].place);
            taken = !world->out_of_memory && record_awake(census, world, seen);
        }
    }
    free(seen);
    return taken;
}

void ledge_census_free(LedgeCensus *census) {
    free(census->figures.items);
    free(census->spawns.items);
    *census = (LedgeCensus){0};
}

static int compare_spawns(const void *first, const void *second) {
    return (*(const uint32_t *)first > *(const uint32_t *)second) -
           (*(const uint32_t *)first < *(const uint32_t *)second);
}

/* One that sleeps inside the window has strayed, and stays away until the player has left and come back. */
static bool will_wake(const LedgeWorld *world, uint32_t spawn) {
    return !ledge_box_overlaps(world->map->spawns[spawn].alarm, ledge_world_window(world)) &&
           !bsearch(&spawn, world->taken.items, world->taken.count, sizeof spawn, compare_spawns);
}

void ledge_census_draw_sleepers(const LedgeCensus *census, const LedgeStage *stage, LedgeDrawList *list) {
    LedgeRectangle near = ledge_figure_range(list);
    for (uint32_t index = 0; index < census->figures.count; index++) {
        const LedgeFigure *figure = &census->figures.items[index];
        if (!figure->look.behind && ledge_rectangle_overlaps(figure->body, near) &&
            will_wake(stage->world, census->spawns.items[index])) {
            ledge_stage_draw_figure(stage, list, figure);
        }
    }
}

static LedgePoint middle_of(LedgeVector place) {
    return (LedgePoint){ledge_fixed_round(place.x + LEDGE_TILE / 2),
                        ledge_fixed_round(place.y + LEDGE_TILE / 2)};
}

static void draw_paths(LedgeDrawList *list, const LedgeKind *kind, LedgeVector start) {
    for (const LedgeParameter *parameter = kind->type->parameters; parameter && parameter->name;
         parameter++) {
        if (parameter->type != LEDGE_PATH) {
            continue;
        }
        const LedgePath *path = ledge_parameter_field(parameter, kind->settings);
        LedgePoint from = middle_of(start);
        for (size_t index = 0; index < path->count; index++) {
            LedgePoint to = middle_of(path->points[index]);
            ledge_draw_line(list, from, to, ROUTE_COLOR);
            ledge_draw_circle(list, to, 2, LEDGE_WHITE);
            from = to;
        }
    }
}

static void draw_destination(LedgeDrawList *list, const LedgeLevel *level, const LedgeSpawn *spawn) {
    const LedgeKind *kind = &level->kinds[spawn->kind];
    LedgePlace to = kind->type->destination(kind, spawn->place);
    LedgePoint place = middle_of(spawn->place.at);
    LedgeTextStyle style = {.shadow = LEDGE_BLACK, .alignment = LEDGE_ALIGN_CENTRE};
    ledge_draw_format(list, place.x, place.y - 3 * LEDGE_TILE_PIXELS, style, "to %s\n[%d, %d]",
                      level->map.areas[to.area].name, ledge_cell_of(to.at.x), ledge_cell_of(to.at.y));
}

void ledge_census_draw_figures(const LedgeCensus *census, const LedgeStage *stage, LedgeDrawList *list) {
    LedgeRectangle near = ledge_figure_range(list);
    for (uint32_t index = 0; index < census->figures.count; index++) {
        const LedgeFigure *figure = &census->figures.items[index];
        if (ledge_rectangle_overlaps(figure->body, near)) {
            ledge_stage_draw_figure(stage, list, figure);
        }
        if (figure->cells) {
            ledge_stage_draw_figure_cells(stage, list, figure, ledge_stage_draw_hidden);
        }
    }
}

void ledge_census_draw(const LedgeCensus *census, const LedgeStage *stage, LedgeDrawList *list) {
    ledge_census_draw_figures(census, stage, list);
    LedgeRectangle near = ledge_figure_range(list);
    const LedgeLevel *level = stage->world->level;
    for (uint32_t index = stage->area->first_spawn; index < stage->area->end_spawn; index++) {
        const LedgeSpawn *spawn = &level->map.spawns[index];
        const LedgeKind *kind = &level->kinds[spawn->kind];
        if (ledge_rectangle_overlaps(ledge_rectangle_from_box(spawn->reach), near)) {
            draw_paths(list, kind, spawn->place.at);
            if (kind->type->destination) {
                draw_destination(list, level, spawn);
            }
        }
    }
}
