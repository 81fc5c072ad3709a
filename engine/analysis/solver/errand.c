/* Errands. When the way to the target is shut, what opens it is usually a key, a switch, a coin or a
 * power-up, so one queue heads for those that a promising run has yet to take. Or else the way is a
 * long one round, so the errands' field is strict, and now and then leads to the target itself. */
#include "analysis/solver/search.h"

#include <stdlib.h>

enum {
    SHORTEST_ERRAND = 10000, /* ticks */
    POSITION_LIMIT = 1 << 21,
    LINGER = 4,       /* times as long, if the situation is still the same */
    DETOUR_EVERY = 4, /* errands */
};

static bool is_wanted(const LedgeSurvey *survey, const LedgeWorld *world, int32_t block) {
    const LedgeBlockFacts *facts = &survey->blocks[block];
    const LedgeProgress *progress = &ledge_player(world)->progress;
    return (facts->advances && !facts->demands) || facts->builds ||
           (facts->pays && progress->coins < survey->coins_wanted) ||
           (facts->empowers && progress->form != LEDGE_FORM_FIRE);
}

static bool list_helps(LedgeSearch *search, LedgeSites *targets) {
    const LedgeWorld *world = search->runner.world;
    for (uint32_t index = 0; index < world->map->cell_count; index++) {
        int32_t block = ledge_world_tile_at(world, index);
        if (is_wanted(&search->survey, world, block)) {
            LedgeRoomCell place;
            place.area = ledge_map_locate(world->map, index, &place.cell);
            if (!ledge_terrain_add_contacts(&search->terrain, place, search->survey.blocks[block].answers,
                                            targets)) {
                return false;
            }
        }
    }
    return true;
}

static bool list_aims(const LedgeSearch *search, LedgeSites *targets) {
    if (search->is_hunting) {
        return ledge_runner_add_missed(&search->runner, &search->terrain, targets);
    }
    bool fits = true;
    for (uint32_t index = 0; fits && index < search->terrain.goals.count; index++) {
        fits = LEDGE_LIST_APPEND(*targets, search->terrain.goals.items[index]);
    }
    return fits;
}

void ledge_search_plan_errand(LedgeSearch *search, uint32_t node) {
    int64_t now = search->runner.solution->ticks;
    int64_t positions = (int64_t)search->terrain.site_count * search->terrain.lifts;
    /* Measuring a field is not free, so each must last for about as much searching. */
    int64_t period = SHORTEST_ERRAND + positions / 2;
    if (positions > POSITION_LIMIT || now < search->errand_start + period ||
        !ledge_search_return_to(search, node)) {
        return;
    }
    uint16_t situation = ledge_signature(&search->terrain, search->runner.world, 0, false).bearing.situation;
    bool is_same = search->frontier.errand_field && situation == search->frontier.errand_situation;
    if (is_same && now < search->errand_start + LINGER * period) {
        return;
    }
    search->errand_start = now;
    LedgeSites targets = {0};
    if (++search->errand_count % DETOUR_EVERY != 0) {
        search->out_of_memory |= !list_helps(search, &targets);
    }
    if (targets.count == 0) {
        search->out_of_memory |= !list_aims(search, &targets);
    } else if (is_same) {
        /* The nearest has had its chance, and may be out of reach or of no use. */
        targets.items[0] = targets.items[ledge_random_next(&search->random) % targets.count];
        targets.count = 1;
    }
    if (targets.count > 0 && ledge_field_measure(&search->errand_field, &search->terrain, &targets)) {
        ledge_frontier_send_on_errand(&search->frontier, &search->errand_field, situation);
    }
    free(targets.items);
}
