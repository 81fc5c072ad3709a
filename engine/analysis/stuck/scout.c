#include "analysis/stuck/scout.h"

#include <stdlib.h>

enum {
    PATIENCE = 3000, /* ticks for each floor */
    FLOOR_LIMIT = 128,
    LONGEST_FLOOR = 16,               /* a longer one counts as several */
    FURTHEST = 600 * LEDGE_TILE_COST, /* beyond this, the way seems to lead through a wall */
};

static bool is_new_floor(const LedgeScout *scout, const LedgeArea *area, LedgeCell cell) {
    const LedgeWorld *world = scout->explorer->scratch;
    if (!ledge_area_contains(area, cell) || !ledge_is_floor(world, area, cell)) {
        return false;
    }
    uint32_t index = ledge_area_index(area, cell);
    const LedgeBlockFacts *here = &scout->explorer->survey->blocks[world->cells[index]];
    const LedgeBlockFacts *below =
        &scout->explorer->survey->blocks[world->cells[index + (uint32_t)area->width]];
    return scout->reach[index] && !(here->kills | here->hurts | below->kills);
}

/* Lists the sites of the next floor on which nobody has stood. False if there is none. */
static bool find_floor(LedgeScout *scout, LedgeSites *sites) {
    const LedgeMap *map = scout->explorer->scratch->map;
    const LedgeArea *last_room = &map->areas[map->area_count - 1];
    while (scout->next_cell < last_room->first_cell + (uint32_t)(last_room->width * last_room->height)) {
        LedgeRoomCell place;
        place.area = ledge_map_locate(map, scout->next_cell, &place.cell);
        bool is_known = false;
        for (sites->count = 0;
             sites->count < LONGEST_FLOOR && is_new_floor(scout, &map->areas[place.area], place.cell);
             place.cell.column++) {
            is_known |= scout->explorer->stood[scout->next_cell++];
            sites->items[sites->count++] = ledge_nav_grid_site(&scout->solver->search.grid, place);
        }
        if (sites->count > 0 && !is_known) {
            return true;
        }
        scout->next_cell += sites->count == 0;
    }
    return false;
}

/* Returns whether any is near enough. */
static bool choose_nearest_state(LedgeScout *scout) {
    const LedgeSearch *search = &scout->solver->search;
    uint32_t least = FURTHEST;
    for (uint32_t index = 0; index < scout->explorer->states.count; index++) {
        const LedgeExploredState *state = &scout->explorer->states.items[index];
        uint32_t site = ledge_nav_grid_site(&search->grid, state->place);
        uint32_t distance =
            ledge_heuristic_distance(&search->heuristic, &search->grid, site, search->grid.jump);
        if (state->is_winnable && !state->is_return && distance < least) {
            least = distance;
            scout->from = index;
        }
    }
    return least < FURTHEST;
}

static void notice(void *context, uint32_t node, const LedgeNoveltyKey *key) {
    (void)key;
    LedgeScout *scout = context;
    LedgeSearch *search = &scout->solver->search;
    const LedgeWorld *world = search->simulator.world;
    uint32_t site = ledge_nav_grid_site(&search->grid, ledge_player_cell(world));
    if (scout->route.ticks == 0 && ledge_player_is_standing(world) &&
        ledge_heuristic_distance(&search->heuristic, &search->grid, site, 0) == 0) {
        scout->out_of_memory |= !ledge_tree_trace(&search->tree, node, &scout->route);
    }
}

static const LedgeWorld *world_of(LedgeScout *scout, uint32_t state) {
    LedgeExplorer *explorer = scout->explorer;
    scout->out_of_memory |= !ledge_world_restore(
        explorer->scratch, ledge_explorer_snapshot(explorer, explorer->states.items[state].snapshot));
    return explorer->scratch;
}

static int64_t set_out(LedgeScout *scout) {
    const LedgeWorld *start = world_of(scout, 0);
    if (!scout->reach) {
        scout->reach = malloc(start->map->cell_count * sizeof *scout->reach);
        scout->out_of_memory |= !scout->reach;
        if (!scout->out_of_memory) {
            /* The prover's level has no clock, so it needs a world of its own. */
            LedgeWorld *untimed = scout->solver->search.survey.world;
            scout->out_of_memory = !ledge_world_restore(untimed, ledge_explorer_snapshot(scout->explorer, 0));
            ledge_prover_find_reach(scout->prover, untimed, scout->reach);
        }
        return LEDGE_SOLVE_SLICE;
    }
    uint32_t room[LONGEST_FLOOR];
    LedgeSites sites = {room, 0, LONGEST_FLOOR};
    if (scout->floors == FLOOR_LIMIT || !find_floor(scout, &sites)) {
        return 0;
    }
    scout->floors++;
    int64_t work = ledge_search_head_for(&scout->solver->search, &sites);
    scout->out_of_memory |= scout->solver->search.out_of_memory;
    scout->is_searching = !scout->out_of_memory && choose_nearest_state(scout);
    if (scout->is_searching) {
        ledge_solver_restart(scout->solver, world_of(scout, scout->from),
                             (LedgeRestart){.budget = PATIENCE, .is_steered = true});
        scout->solver->search.observer = (LedgeObserver){notice, scout};
        ledge_replay_truncate(&scout->route, 0);
    }
    return work;
}

int64_t ledge_scout_step(LedgeScout *scout) {
    if (!scout->is_searching) {
        return set_out(scout);
    }
    LedgeSolver *solver = scout->solver;
    int64_t before = solver->solution.ticks;
    scout->is_searching = ledge_solver_advance(solver, 1) && scout->route.ticks == 0;
    scout->out_of_memory |= solver->result == LEDGE_SOLVE_OUT_OF_MEMORY;
    scout->ticks += solver->solution.ticks - before;
    if (scout->route.ticks > 0) {
        ledge_explorer_extend(scout->explorer, scout->from, &scout->route);
    }
    return ledge_work_of_ticks(solver->search.simulator.world, 1 + solver->solution.ticks - before);
}

void ledge_scout_free(LedgeScout *scout) {
    free(scout->reach);
    ledge_replay_free(&scout->route);
}
