/* Subgoals. When the way to the target is shut, what opens it is usually a key, a switch, a crate, a coin or
 * a power-up, so one queue heads for those that a promising run has yet to take. Or else the way is a long
 * one round, so the subgoals' heuristic is strict, and now and then leads to the target itself. */
#include "analysis/solver/search.h"

#include <stdlib.h>

enum {
    SHORTEST_SUBGOAL = 10000, /* ticks */
    POSITION_LIMIT = 1 << 21,
    REPEAT_FACTOR = 4, /* times as long, if the flags are still the same */
    DETOUR_EVERY = 4,  /* subgoals */
};

static bool is_opener(const LedgeBlockFacts *facts) {
    return facts->advances && !facts->has_price;
}

static bool is_wanted(const LedgeSurvey *survey, const LedgeWorld *world, int32_t block, bool only_openers) {
    const LedgeBlockFacts *facts = &survey->blocks[block];
    const LedgeProgress *progress = &ledge_player(world)->progress;
    return is_opener(facts) || (facts->gives_coins && progress->coins < survey->coins_wanted) ||
           (!only_openers && (facts->builds || (facts->gives_power && progress->form != LEDGE_FORM_FIRE)));
}

/* The entities with states that may help, and have yet to be beaten or taken. */
static bool list_useful_entities(const LedgeSearch *search, LedgeSites *targets) {
    const LedgeWorld *world = search->simulator.world;
    bool fits = true;
    for (uint32_t spawn = 0, taken = 0; fits && spawn < world->map->spawn_count; spawn++) {
        bool is_asleep = taken == world->taken.count || world->taken.items[taken] != spawn;
        taken += !is_asleep;
        if (is_asleep && search->survey.kinds[world->map->spawns[spawn].kind].advances) {
            LedgeRoomCell place = ledge_place_cell(world->map->spawns[spawn].place);
            fits = LEDGE_LIST_APPEND(*targets, ledge_nav_grid_site(&search->grid, place));
        }
    }
    for (uint32_t index = 1; fits && index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (search->survey.kinds[entity->kind].advances && !(entity->flags & LEDGE_ENTITY_BEATEN)) {
            LedgeRoomCell place = {world->state.area, ledge_foot_cell(entity->body.box)};
            fits = LEDGE_LIST_APPEND(*targets, ledge_nav_grid_site(&search->grid, place));
        }
    }
    return fits;
}

/* Either side of each crate that is not yet on a plate. */
static bool list_crates(const LedgeSearch *search, LedgeSites *targets) {
    const LedgeWorld *world = search->simulator.world;
    bool fits = true;
    for (uint32_t index = 1; fits && index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (ledge_is_pushable(world, entity) &&
            !ledge_survey_is_on_plate(&search->survey, world, &entity->body)) {
            LedgeRoomCell place = {world->state.area, ledge_foot_cell(entity->body.box)};
            fits = ledge_nav_grid_add_contacts(&search->grid, place, 1U << LEDGE_ON_SIDE, targets);
        }
    }
    return fits;
}

static bool list_subgoals(const LedgeSearch *search, LedgeSites *targets, bool only_openers) {
    const LedgeWorld *world = search->simulator.world;
    for (uint32_t index = 0; index < world->map->cell_count; index++) {
        int32_t block = ledge_world_tile_at(world, index);
        if (is_wanted(&search->survey, world, block, only_openers)) {
            LedgeRoomCell place = ledge_home_cell(world->level, index);
            if (!ledge_nav_grid_add_contacts(&search->grid, place, search->survey.blocks[block].by_player,
                                             targets)) {
                return false;
            }
        }
    }
    return list_useful_entities(search, targets) && (only_openers || list_crates(search, targets));
}

bool ledge_search_list_openers(const LedgeSearch *search, LedgeSites *targets) {
    return list_subgoals(search, targets, true);
}

bool ledge_search_has_subgoals(const LedgeSearch *search) {
    return search->grid.is_puzzle &&
           (int64_t)search->grid.site_count * search->grid.rise_count <= POSITION_LIMIT;
}

static bool list_goals(const LedgeSearch *search, LedgeSites *targets) {
    if (search->seeks_prizes) {
        return ledge_simulator_add_missed(&search->simulator, &search->grid, targets);
    }
    bool fits = true;
    for (uint32_t index = 0; fits && index < search->grid.goals.count; index++) {
        fits = LEDGE_LIST_APPEND(*targets, search->grid.goals.items[index]);
    }
    return fits;
}

void ledge_search_plan_subgoal(LedgeSearch *search, uint32_t node) {
    int64_t now = search->simulator.solution->ticks;
    int64_t positions = (int64_t)search->grid.site_count * search->grid.rise_count;
    /* Measuring a heuristic is not free, so each must last for about as much searching. */
    int64_t period = SHORTEST_SUBGOAL + positions / 2;
    if (positions > POSITION_LIMIT || now < search->subgoal_start + period ||
        !ledge_search_return_to(search, node)) {
        return;
    }
    uint16_t flags = ledge_novelty_key(&search->grid, search->simulator.world, 0, false).features.flags;
    bool is_same = search->frontier.subgoal_heuristic && flags == search->frontier.subgoal_flags;
    if (is_same && now < search->subgoal_start + REPEAT_FACTOR * period) {
        return;
    }
    search->subgoal_start = now;
    LedgeSites targets = {0};
    if (++search->subgoal_count % DETOUR_EVERY != 0) {
        search->out_of_memory |= !list_subgoals(search, &targets, false);
    }
    if (targets.count == 0) {
        search->out_of_memory |= !list_goals(search, &targets);
    } else if (is_same) {
        /* The nearest has had its chance, and may be out of reach or of no use. */
        targets.items[0] = targets.items[ledge_random_next(&search->random) % targets.count];
        targets.count = 1;
    }
    if (targets.count > 0 && ledge_heuristic_measure(&search->subgoal_heuristic, &search->grid, &targets)) {
        ledge_frontier_set_subgoal(&search->frontier, &search->subgoal_heuristic, flags);
    }
    free(targets.items);
}
