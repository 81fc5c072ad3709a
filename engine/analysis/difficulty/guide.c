#include "analysis/difficulty/guide.h"

#include "analysis/solver/novelty.h"

#include <stdlib.h>

enum {
    NEAR = LEDGE_TILE / 2,
    NEAR_ON_ONE_FLOOR = 3 * LEDGE_TILE,
    MOST_ABOVE_OR_BELOW = LEDGE_TILE / 2,
};

static LedgeWaypoint waypoint_of(const LedgeNavGrid *grid, const LedgeWorld *world) {
    LedgeBox box = ledge_player_entity(world)->body.box;
    LedgeNoveltyKey key = ledge_novelty_key(grid, world, 0, false);
    return (LedgeWaypoint){.area = world->state.area,
                           .x = ledge_box_centre(box).x,
                           .y = ledge_box_bottom(box),
                           .progress = key.features.progress,
                           .switches = key.switches,
                           .has_footing = !ledge_player_is_airborne(world),
                           .at_checkpoint = world->at_checkpoint};
}

bool ledge_guide_make(LedgeGuide *guide, const LedgeNavGrid *grid, const LedgeReplay *win,
                      LedgeWorld *world) {
    *guide = (LedgeGuide){grid, calloc((size_t)win->ticks + 1, sizeof *guide->waypoints), win->ticks};
    LedgeReplayCursor cursor = {0};
    for (int32_t tick = 0; guide->waypoints && tick <= win->ticks; tick++) {
        guide->waypoints[tick] = waypoint_of(grid, world);
        guide->waypoints[tick].buttons = ledge_replay_next(win, &cursor);
        ledge_world_step(world, guide->waypoints[tick].buttons);
    }
    return guide->waypoints != NULL;
}

int32_t ledge_guide_footing(const LedgeGuide *guide, int32_t tick, int32_t latest) {
    latest = ledge_min(latest, guide->ticks);
    while (tick < latest && !guide->waypoints[tick].has_footing) {
        tick++;
    }
    return ledge_min(tick, latest);
}

static bool is_harmful(const LedgeSurvey *survey, const LedgeWorld *world, LedgeCell cell) {
    int32_t block = ledge_world_tile(world, cell);
    return block != LEDGE_NONE && (survey->blocks[block].hurts || survey->blocks[block].kills);
}

/* Whether the player could walk to a place on their own level: no danger is skipped by calling them there. */
static bool is_on_one_floor(const LedgeSurvey *survey, const LedgeWorld *world, LedgeFixed x) {
    LedgeCell foot = ledge_player_cell(world).cell;
    for (int32_t column = ledge_min(foot.column, ledge_cell_of(x)) + 1;
         column < ledge_max(foot.column, ledge_cell_of(x)); column++) {
        LedgeCell way = {column, foot.row};
        LedgeCell floor = {column, foot.row + 1};
        if (!(ledge_world_traits(world, floor) & (LEDGE_SOLID_TOP | LEDGE_ONE_WAY)) ||
            (ledge_world_traits(world, way) & LEDGE_SOLID_LEFT) || is_harmful(survey, world, way) ||
            is_harmful(survey, world, floor)) {
            return false;
        }
    }
    return true;
}

int32_t ledge_guide_match(const LedgeGuide *guide, const LedgeWorld *world, int32_t first, int32_t last) {
    if (ledge_player_is_airborne(world)) {
        return LEDGE_NONE;
    }
    LedgeBox box = ledge_player_entity(world)->body.box;
    LedgeWaypoint here = {.area = LEDGE_NONE}; /* dear, so made only when a place fits */
    int32_t match = LEDGE_NONE;
    LedgeFixed nearest = NEAR_ON_ONE_FLOOR;
    for (int32_t tick = first; tick <= ledge_min(last, guide->ticks - 1); tick++) {
        const LedgeWaypoint *waypoint = &guide->waypoints[tick];
        LedgeFixed distance = ledge_abs(ledge_box_centre(box).x - waypoint->x);
        if (waypoint->has_footing && waypoint->area == world->state.area && distance < nearest &&
            ledge_abs(ledge_box_bottom(box) - waypoint->y) <= MOST_ABOVE_OR_BELOW &&
            (distance <= NEAR || is_on_one_floor(guide->grid->survey, world, waypoint->x))) {
            here = here.area == LEDGE_NONE ? waypoint_of(guide->grid, world) : here;
            if (here.switches == waypoint->switches && here.progress >= waypoint->progress) {
                match = tick;
                nearest = distance;
            }
        }
    }
    return match;
}
