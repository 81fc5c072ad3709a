#include "analysis/stuck/trial.h"

#include "analysis/replay_buttons.h"

#include <stdlib.h>
#include <string.h>

/* The ticks that a search gets. The long ones also get some times the `effort`. */
enum {
    SHORT_PATIENCE = 6000,
    MIDDLE_PATIENCE = 20000, /* for all but a state that is new and in which the player survives */
    BLAME_PATIENCE = 50000,
    REGION_PATIENCE = 120000, /* after a proof, only to learn how far the region goes */
    LONG_PATIENCE = 1200000,
    EFFORT_FACTOR = 4,
};

enum {
    GRACE = 60, /* ticks */
    NEARBY = 5, /* tiles */
    PROOF_WORK = 2 * LEDGE_SOLVE_SLICE,
};

static const LedgeExploredState *state_in_hand(const LedgeTrial *trial) {
    return &trial->explorer->states.items[trial->state];
}

static void restore(LedgeTrial *trial, LedgeWorld *world, uint32_t snapshot) {
    trial->out_of_memory |= !ledge_world_restore(world, ledge_explorer_snapshot(trial->explorer, snapshot));
}

static void list_differences(LedgeTrial *trial) {
    trial->out_of_memory |=
        !ledge_differences_list(&trial->differences, trial->explorer->survey, trial->before, trial->world);
}

static int64_t go_to(LedgeTrial *trial, LedgeTrialStage stage) {
    trial->stage = stage;
    return 1;
}

static int64_t accept(LedgeTrial *trial) {
    const LedgeReplay *route = &trial->judge.route;
    int64_t ticks = route->ticks > 0 ? trial->judge.solver->solution.ticks : 0;
    trial->effort = ticks > trial->effort ? ticks : trial->effort;
    ledge_explorer_accept(trial->explorer, trial->state++, route->ticks > 0 ? route : NULL,
                          trial->judge.rest);
    return go_to(trial, LEDGE_TRIAL_IDLE);
}

static int64_t reject(LedgeTrial *trial, LedgeNewsFate fate) {
    ledge_news_settle(&trial->explorer->log, &state_in_hand(trial)->news, fate);
    trial->state++;
    return go_to(trial, LEDGE_TRIAL_IDLE);
}

static int64_t reject_as_stuck(LedgeTrial *trial, LedgeBlame blame) {
    return reject(trial, blame == LEDGE_BLAME_PLACE ? LEDGE_NEWS_STUCK_SPOT : LEDGE_NEWS_STUCK);
}

/* Two runs to one spot differ in many bricks and enemies along the way, which say nothing of the cause. */
static void list_nearby_differences(LedgeTrial *trial) {
    LedgeDifferences *differences = &trial->differences;
    list_differences(trial);
    uint32_t count = 0;
    for (uint32_t index = 0; index < differences->count; index++) {
        LedgeDifference difference = differences->items[index];
        bool is_incidental = difference.kind == LEDGE_DIFFERENCE_CELL ||
                             difference.kind == LEDGE_DIFFERENCE_BEATEN ||
                             difference.kind == LEDGE_DIFFERENCE_PRIZE;
        if (!is_incidental || ledge_cells_are_near(difference.home, trial->suspect.place, NEARBY)) {
            differences->items[count++] = difference;
        }
    }
    differences->count = count;
}

/* Compares the state with the winnable one on the same spot that is most like it, if there is one. */
static void compare_on_spot(LedgeTrial *trial) {
    const LedgeExploredState *likest = NULL;
    uint32_t fewest = UINT32_MAX;
    for (uint32_t index = 1; index < trial->state; index++) {
        const LedgeExploredState *other = &trial->explorer->states.items[index];
        if (other->is_winnable && other->spot == state_in_hand(trial)->spot) {
            restore(trial, trial->before, other->snapshot);
            list_nearby_differences(trial);
            likest = trial->differences.count < fewest ? other : likest;
            fewest = likest == other ? trial->differences.count : fewest;
        }
    }
    trial->differences.count = 0;
    if (likest) {
        restore(trial, trial->before, likest->snapshot);
        list_nearby_differences(trial);
    }
}

/* Makes a script go on to where the player can stand still, if the clock allows. False if memory runs out. */
static bool lead_to_refuge(const LedgeTrial *trial, LedgeStuckPlace *place) {
    const LedgeSurvival *survival = &trial->survival;
    int64_t limit = (int64_t)trial->level->time * LEDGE_TICKS_PER_SECOND;
    if (state_in_hand(trial)->is_return || survival->verdict != LEDGE_SURVIVAL_RESTS ||
        (limit > 0 && place->replay.ticks + survival->route.ticks >= limit)) {
        return true;
    }
    place->place = survival->refuge;
    return ledge_replay_append_all(&place->replay, &survival->route);
}

static int64_t report(LedgeTrial *trial, LedgeBlame blame) {
    const LedgeReplay *start = &trial->judge.solver->start;
    LedgeRoomCell from = ledge_player_cell(trial->before);
    restore(trial, trial->world, state_in_hand(trial)->snapshot);
    if (blame == LEDGE_BLAME_PLACE) {
        compare_on_spot(trial);
        if (ledge_findings_match(trial->findings, trial->level, &trial->suspect, &trial->differences)) {
            return reject_as_stuck(trial, blame);
        }
    } else if (blame == LEDGE_BLAME_DIFFERENCE) {
        trial->suspect.difference = trial->differences.items[0];
    }
    trial->suspect.blame = blame;
    LedgeStuckPlace place = trial->place;
    if (ledge_replay_start_like(&place.replay, trial->level, start) &&
        ledge_replay_append_all(&place.replay, start) &&
        ledge_explorer_trace(trial->explorer, trial->state, &place.replay) && lead_to_refuge(trial, &place)) {
        trial->out_of_memory |= !ledge_findings_add(trial->findings, trial->level, trial->suspect, place,
                                                    &trial->differences, from);
    } else {
        ledge_replay_free(&place.replay);
        trial->out_of_memory = true;
    }
    return reject_as_stuck(trial, blame);
}

/* Searches on, and counts that apart from the exploring. */
static int64_t search_long(LedgeTrial *trial, int64_t patience) {
    int64_t before = trial->judge.ticks;
    int64_t work = ledge_judge_search(&trial->judge, patience);
    trial->long_ticks += trial->judge.ticks - before;
    return work;
}

/* ---- The stages ---- */

static int64_t step_begin(LedgeTrial *trial) {
    restore(trial, trial->world, state_in_hand(trial)->snapshot);
    ledge_judge_begin(&trial->judge, trial->world);
    return go_to(trial, LEDGE_TRIAL_SEARCH_BRIEFLY);
}

static int64_t step_search_briefly(LedgeTrial *trial) {
    int64_t work = ledge_judge_search(&trial->judge, SHORT_PATIENCE);
    if (work > 0 || trial->judge.has_won) {
        return work > 0 ? work : accept(trial);
    }
    work = ledge_judge_begin_rejoining(&trial->judge, trial->world);
    return work + go_to(trial, work > 0 ? LEDGE_TRIAL_REJOIN : LEDGE_TRIAL_SEARCH_ON);
}

/* The way on may be hard where the way back is easy, and a search for the goal is slow to turn round. */
static int64_t step_rejoin(LedgeTrial *trial) {
    int64_t work = search_long(trial, SHORT_PATIENCE);
    if (work > 0 || trial->judge.has_won) {
        return work > 0 ? work : accept(trial);
    }
    ledge_judge_begin(&trial->judge, trial->world);
    return go_to(trial, LEDGE_TRIAL_SEARCH_ON);
}

/* Finds the earlier finding that the state is another case of, by what is known of its region. */
static bool look_for_earlier(LedgeTrial *trial) {
    memcpy(trial->suspect.region, trial->judge.solver->solution.visited,
           trial->level->map.cell_count * sizeof *trial->suspect.region);
    trial->earlier =
        ledge_findings_match(trial->findings, trial->level, &trial->suspect, &trial->differences);
    return trial->earlier != NULL;
}

static void describe_suspect(LedgeTrial *trial) {
    const LedgeExploredState *state = state_in_hand(trial);
    restore(trial, trial->world, state->snapshot);
    restore(trial, trial->before, state->before);
    list_differences(trial);
    trial->out_of_memory |=
        !ledge_situation_describe(&trial->judge.situation, trial->explorer->survey, trial->world);
    trial->suspect.place = state->place;
    trial->suspect.stock = trial->judge.situation.stock;
    trial->suspect.checkpoint =
        state->is_return ? ledge_player(trial->world)->progress.checkpoint : LEDGE_NONE;
}

static int64_t step_prove(LedgeTrial *trial) {
    trial->place = (LedgeStuckPlace){.place = state_in_hand(trial)->place};
    trial->place.proved = ledge_prove_impossible(trial->prover, trial->world, trial->judge.solver->aim.exit,
                                                 &trial->place.proof);
    go_to(trial, LEDGE_TRIAL_SEARCH_LONG);
    return PROOF_WORK;
}

/* The place is to blame if all would be well with the player put back where they came from. */
static int64_t begin_blame(LedgeTrial *trial) {
    LedgeBox box = ledge_player_entity(trial->before)->body.box;
    LedgeVector at = {box.x - (LEDGE_TILE - box.width) / 2, ledge_box_bottom(box) - LEDGE_TILE};
    ledge_world_move_player(trial->world, (LedgePlace){trial->before->state.area, at});
    ledge_player(trial->world)->invulnerable = GRACE; /* an enemy may have come there since */
    if (ledge_prove_impossible(trial->prover, trial->world, trial->judge.solver->aim.exit, NULL)) {
        report(trial, LEDGE_BLAME_DIFFERENCE);
    } else {
        ledge_judge_begin(&trial->judge, trial->world);
        go_to(trial, LEDGE_TRIAL_BLAME);
    }
    return PROOF_WORK;
}

static int64_t step_search_on(LedgeTrial *trial) {
    int64_t work = search_long(trial, MIDDLE_PATIENCE);
    if (work > 0 || trial->judge.has_won) {
        return work > 0 ? work : accept(trial);
    }
    describe_suspect(trial);
    if (look_for_earlier(trial)) {
        return reject_as_stuck(trial, trial->earlier->blame);
    }
    /* Dying after each return to a checkpoint is no way out. */
    if (state_in_hand(trial)->is_return) {
        return go_to(trial, LEDGE_TRIAL_PROVE);
    }
    ledge_survival_begin(&trial->survival);
    go_to(trial, LEDGE_TRIAL_SURVIVE);
    return LEDGE_SOLVE_SLICE;
}

static int64_t step_survive(LedgeTrial *trial) {
    LedgeSurvival *survival = &trial->survival;
    int64_t before = survival->ticks;
    if (survival->verdict == LEDGE_SURVIVAL_OPEN) {
        ledge_survival_step(survival);
        return ledge_work_of_ticks(trial->world, 1 + survival->ticks - before);
    }
    restore(trial, trial->world, state_in_hand(trial)->snapshot);
    return survival->verdict == LEDGE_SURVIVAL_DIES ? reject(trial, LEDGE_NEWS_DROPPED)
                                                    : go_to(trial, LEDGE_TRIAL_PROVE);
}

static int64_t step_search_long(LedgeTrial *trial) {
    int64_t work = search_long(trial, trial->place.proved ? REGION_PATIENCE
                                                          : LONG_PATIENCE + EFFORT_FACTOR * trial->effort);
    if (work > 0 || trial->judge.has_won) {
        return work > 0 ? work : accept(trial);
    }
    return look_for_earlier(trial)           ? reject_as_stuck(trial, trial->earlier->blame)
           : state_in_hand(trial)->is_return ? report(trial, LEDGE_BLAME_CHECKPOINT)
           : trial->differences.count == 0   ? report(trial, LEDGE_BLAME_PLACE)
                                             : begin_blame(trial);
}

static int64_t step_blame(LedgeTrial *trial) {
    int64_t work = search_long(trial, BLAME_PATIENCE + trial->effort);
    return work > 0 ? work : report(trial, trial->judge.has_won ? LEDGE_BLAME_PLACE : LEDGE_BLAME_DIFFERENCE);
}

static int64_t (*const steps[])(LedgeTrial *trial) = {
    [LEDGE_TRIAL_IDLE] = step_begin,
    [LEDGE_TRIAL_SEARCH_BRIEFLY] = step_search_briefly,
    [LEDGE_TRIAL_REJOIN] = step_rejoin,
    [LEDGE_TRIAL_PROVE] = step_prove,
    [LEDGE_TRIAL_SEARCH_ON] = step_search_on,
    [LEDGE_TRIAL_SURVIVE] = step_survive,
    [LEDGE_TRIAL_SEARCH_LONG] = step_search_long,
    [LEDGE_TRIAL_BLAME] = step_blame,
};

int64_t ledge_trial_step(LedgeTrial *trial) {
    int64_t work = steps[trial->stage](trial);
    trial->out_of_memory |= trial->judge.out_of_memory || trial->survival.out_of_memory;
    return work;
}

bool ledge_trial_prepare(LedgeTrial *trial) {
    trial->world = ledge_world_create(trial->judge.solver->level, LEDGE_NEW_PROGRESS);
    trial->before = ledge_world_create(trial->judge.solver->level, LEDGE_NEW_PROGRESS);
    trial->suspect.region = calloc(trial->level->map.cell_count, sizeof *trial->suspect.region);
    const LedgeSearch *search = &trial->judge.solver->search;
    trial->survival =
        (LedgeSurvival){.survey = &search->survey, .world = trial->world, .grid = search->options.reaction};
    return trial->world && trial->before && trial->suspect.region;
}

void ledge_trial_free(LedgeTrial *trial) {
    ledge_judge_free(&trial->judge);
    ledge_survival_free(&trial->survival);
    ledge_world_destroy(trial->world);
    ledge_world_destroy(trial->before);
    free(trial->suspect.region);
    free(trial->differences.items);
}
