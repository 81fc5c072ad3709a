#include "analysis/solver/relay.h"

#include <stdlib.h>

/* Distances. */
enum {
    NEAR = 4 * LEDGE_TILE_COST,           /* to what is fetched */
    GATHER_RANGE = 200 * LEDGE_TILE_COST, /* less than the way through anything that is shut */
    BREAKTHROUGH = 4 * LEDGE_TILE_COST,   /* the frontier's gain that starts a relay */
};

enum {
    MISS_RANGE = 3, /* tiles */
    PAUSE = 1000,   /* the least ticks between relays */
    SHARE = 3, /* the first relay has one part in so many of the ticks, and each after it a smaller one */
    BRISK_SLACK = 8, /* a brisk route is longer than its estimate by at most one part in so many */
};

static uint64_t landmark_of(const LedgeSearch *search) {
    return ledge_novelty_key(&search->grid, search->simulator.world, 0, false).landmark;
}

static void head_for_goal(LedgeRelay *relay, LedgeSearch *search, uint32_t node) {
    relay->leg = LEDGE_LEG_GOAL;
    relay->miss_count = 0;
    ledge_sprint_begin(search, &search->heuristic, node);
    search->sprint.is_varied = relay->is_retry;
}

static bool is_missed(const LedgeRelay *relay, const LedgeNavGrid *grid, uint32_t site) {
    int32_t width = grid->sites[site].width;
    for (int32_t index = 0; index < relay->miss_count; index++) {
        for (int32_t rows = -MISS_RANGE; rows <= MISS_RANGE; rows++) {
            if (ledge_abs((int32_t)site + rows * width - (int32_t)relay->misses[index]) <= MISS_RANGE) {
                return true;
            }
        }
    }
    return false;
}

/* False if the relay has set out from this landmark before, and so is going round in a circle. */
static bool may_fetch_from(const LedgeRelay *relay, uint64_t landmark) {
    for (int32_t index = 0; index < relay->landmark_count; index++) {
        if (relay->landmarks[index] == landmark) {
            return false;
        }
    }
    return relay->landmark_count < LEDGE_RELAY_FETCH_LIMIT;
}

/* Measures the way to what the search's world has yet to fetch. False if there is nothing. */
static bool measure_fetch(const LedgeRelay *relay, LedgeSearch *search) {
    LedgeSites targets = {0};
    search->out_of_memory |= !ledge_search_list_openers(search, &targets);
    uint32_t count = 0;
    for (uint32_t index = 0; index < targets.count; index++) {
        targets.items[count] = targets.items[index];
        count += !is_missed(relay, &search->grid, targets.items[index]);
    }
    targets.count = count;
    search->out_of_memory |= count > 0 && !ledge_heuristic_measure_in(&search->fetch_heuristic, &search->grid,
                                                                      &targets, search->simulator.world);
    free(targets.items);
    return count > 0 && !search->out_of_memory;
}

/* Whether going to fetch something and back would use up the level's time. */
static bool is_short_of_time(const LedgeSearch *search) {
    const LedgeWorld *world = search->simulator.world;
    uint32_t estimate = ledge_outlook(&search->fetch_heuristic, &search->grid, world).estimate;
    int64_t limit = (int64_t)world->level->time * LEDGE_TICKS_PER_SECOND;
    return limit > 0 && world->state.tick + 2 * (int64_t)estimate / LEDGE_SUBTICKS > limit * 7 / 8;
}

/* Starts a leg that fetches or gathers. Returns the work done, or 0 if there is no such leg to run. */
static int64_t fetch(LedgeRelay *relay, LedgeSearch *search, uint32_t node, LedgeLeg leg) {
    const LedgeWorld *world = search->simulator.world;
    bool is_first_try = relay->miss_count == 0;
    if (!ledge_search_has_subgoals(search) || !ledge_search_return_to(search, node) ||
        (is_first_try && !may_fetch_from(relay, landmark_of(search))) || !measure_fetch(relay, search) ||
        (leg == LEDGE_LEG_GATHER &&
         ledge_outlook(&search->fetch_heuristic, &search->grid, world).distance > GATHER_RANGE)) {
        return 0;
    }
    if (is_first_try) {
        relay->landmarks[relay->landmark_count++] = landmark_of(search);
        relay->switches = ledge_switches_hash(world);
        node = leg == LEDGE_LEG_FETCH && is_short_of_time(search) ? search->sprint.first : node;
    }
    relay->leg = leg;
    ledge_sprint_begin(search, &search->fetch_heuristic, node);
    search->sprint.is_varied = relay->is_retry;
    return 1 + (int64_t)search->grid.site_count * search->grid.rise_count / LEDGE_POSITIONS_PER_TICK;
}

static bool has_fetched(const LedgeRelay *relay, const LedgeSearch *search) {
    return relay->leg != LEDGE_LEG_GOAL && search->sprint.latest != LEDGE_NO_NODE &&
           ledge_outlook(&search->fetch_heuristic, &search->grid, search->simulator.world).distance <= NEAR &&
           landmark_of(search) != relay->landmarks[relay->landmark_count - 1];
}

/* One more key can do no harm, and may save a second journey. One more lever might undo the first. */
static int64_t go_on_with(LedgeRelay *relay, LedgeSearch *search, uint32_t node) {
    bool has_switched = ledge_switches_hash(search->simulator.world) != relay->switches;
    search->course = LEDGE_COURSE_ROUNDABOUT;
    ledge_sprint_hand_over(search, node);
    relay->miss_count = 0;
    int64_t work = has_switched ? 0 : fetch(relay, search, node, LEDGE_LEG_GATHER);
    if (work == 0) {
        head_for_goal(relay, search, node);
    }
    return work;
}

/* Of a sprint from the root that has just won. */
static bool is_brisk(const LedgeSearch *search) {
    LedgeOutlook start = search->sprint.strides.items[0].outlook;
    int64_t expected = (start.estimate + start.run_up) / LEDGE_SUBTICKS;
    return search->simulator.world->state.tick - search->simulator.root_tick <=
           expected + expected / BRISK_SLACK;
}

/* A sprint has won or given up. */
static int64_t end_leg(LedgeRelay *relay, LedgeSearch *search) {
    const LedgeSolution *solution = search->simulator.solution;
    const LedgeSprint *sprint = &search->sprint;
    int64_t work = 0;
    if (solution->won) {
        if (sprint->first == LEDGE_ROOT) {
            search->course = is_brisk(search) ? LEDGE_COURSE_BRISK : LEDGE_COURSE_DIRECT;
        }
        if (solution->prizes_reached < solution->prizes.count) {
            ledge_sprint_hand_over(search, search->best);
        }
    } else if (relay->leg == LEDGE_LEG_GOAL) {
        ledge_sprint_hand_over(search, sprint->best.node);
        work = fetch(relay, search, sprint->best.node, LEDGE_LEG_FETCH);
    } else if (relay->leg == LEDGE_LEG_GATHER) {
        head_for_goal(relay, search, sprint->first);
        work = 1;
    } else {
        ledge_sprint_hand_over(search, sprint->best.node);
        if (relay->miss_count < LEDGE_RELAY_MISS_LIMIT && sprint->best.outlook.distance <= NEAR) {
            relay->misses[relay->miss_count++] = sprint->best.outlook.site;
            work = fetch(relay, search, sprint->first, LEDGE_LEG_FETCH);
        }
    }
    if (work == 0) {
        relay->leg = LEDGE_LEG_NONE;
        relay->end = solution->ticks;
        relay->due += (relay->end - relay->start) * (SHARE + (int64_t)relay->count);
        relay->best_rank = search->best_rank;
        ledge_sprint_free(&search->sprint);
    }
    return work + 1;
}

void ledge_relay_consider(LedgeRelay *relay, LedgeSearch *search, uint32_t node) {
    const LedgeSolution *solution = search->simulator.solution;
    if (solution->won || search->seeks_prizes || search->is_hopeless) {
        return;
    }
    if (relay->count > 0) {
        bool has_broken_through = search->best != LEDGE_NO_NODE &&
                                  (search->best_rank >> 32) + BREAKTHROUGH <= relay->best_rank >> 32;
        bool is_due = solution->ticks >= relay->due && search->frontier.last_queue == LEDGE_QUEUE_PROGRESS;
        if (solution->ticks < relay->end + PAUSE || !(has_broken_through || is_due)) {
            return;
        }
        node = has_broken_through ? search->best : node;
        relay->is_retry = !has_broken_through;
    }
    relay->count++;
    relay->start = solution->ticks;
    relay->landmark_count = 0;
    head_for_goal(relay, search, node);
}

int64_t ledge_relay_step(LedgeRelay *relay, LedgeSearch *search) {
    if (relay->leg == LEDGE_LEG_NONE) {
        return 0;
    }
    int64_t work = ledge_sprint_step(search);
    if (work == 0) {
        return end_leg(relay, search);
    }
    return work + (has_fetched(relay, search) ? go_on_with(relay, search, search->sprint.latest) : 0);
}
