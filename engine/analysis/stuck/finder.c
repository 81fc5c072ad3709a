/* The course of looking for stuck places. The level is solved once. Then each state that the explorer finds
 * is tried: by a short search, which wins nearly all; by the prover; and last by a long search. */
#include "analysis/replay_buttons.h"
#include "analysis/stuck/explorer.h"
#include "analysis/stuck/findings.h"
#include "analysis/stuck/judge.h"

#include <stdlib.h>
#include <string.h>

/* The ticks that a search gets. The long ones also get some times what the level took from its start. */
enum {
    SHORT_PATIENCE = 6000,
    REPEAT_PATIENCE =
        20000, /* for a state that looks like an earlier finding, or in which the player must move */
    BLAME_PATIENCE = 50000,
    LONG_PATIENCE = 1200000,
    EFFORT_FACTOR = 4,
};

/* The ticks that exploring and the short searches get: some, and more for each spot. */
enum {
    LEAST_ALLOWANCE = 400000,
    SPOT_ALLOWANCE = 8000,
};

enum {
    PLACE_LIMIT = 64,
    PROOF_WORK = 2 * LEDGE_SOLVE_SLICE,
};

typedef enum Stage {
    SOLVE,
    EXPLORE,
    SEARCH_BRIEFLY,
    CHECK_SAFETY,
    PROVE,
    SEARCH_ON,
    FIND_REFUGE, /* the player must move to stay alive, so there may be a better place to stand */
    BLAME,
    DONE,
} Stage;

struct LedgeStuckFinder {
    const LedgeLevel *level;
    LedgeLevel untimed; /* a copy that shares all else */
    int64_t budget;
    int64_t effort;     /* the ticks that solving from the start took */
    int64_t long_ticks; /* those beyond short searches */
    LedgeProver *prover;
    LedgeWinnable winnable;
    LedgeExplorer explorer;
    LedgeJudge judge;
    LedgeFindings findings;
    Stage stage;

    /* The state that is being tried. */
    uint32_t state;
    LedgeWorld *world, *before; /* of the untimed level */
    LedgeFinding suspect;
    LedgeStuckPlace place;
    LedgeDifferences differences;
    const LedgeFinding *earlier; /* that it looks like, or NULL */
    bool is_safe;
    uint32_t refuge; /* the latest state that was added as one */
    bool out_of_memory;
};

static const LedgeExploredState *state_in_hand(const LedgeStuckFinder *finder) {
    return &finder->explorer.states.items[finder->state];
}

static void restore(LedgeStuckFinder *finder, LedgeWorld *world, uint32_t snapshot) {
    finder->out_of_memory |=
        !ledge_world_restore(world, ledge_explorer_snapshot(&finder->explorer, snapshot));
}

static void list_differences(LedgeStuckFinder *finder) {
    finder->out_of_memory |=
        !ledge_differences_list(&finder->differences, finder->explorer.survey, finder->before, finder->world);
}

static int64_t go_to(LedgeStuckFinder *finder, Stage stage) {
    finder->stage = stage;
    return 1;
}

static int64_t finish(LedgeStuckFinder *finder, LedgeSolveResult result) {
    finder->findings.report.result = result;
    return go_to(finder, DONE);
}

static int64_t accept(LedgeStuckFinder *finder) {
    const LedgeReplay *route = &finder->judge.route;
    ledge_explorer_accept(&finder->explorer, finder->state++, route->ticks > 0 ? route : NULL,
                          finder->judge.rest);
    return go_to(finder, EXPLORE);
}

static int64_t reject(LedgeStuckFinder *finder, bool is_stuck, LedgeBlame blame) {
    ledge_explorer_reject(&finder->explorer, finder->state++, is_stuck,
                          is_stuck && blame == LEDGE_BLAME_PLACE);
    return go_to(finder, EXPLORE);
}

/* Compares the state with the winnable one on the same spot that is most like it, if there is one. */
static void compare_on_spot(LedgeStuckFinder *finder) {
    const LedgeExploredState *likest = NULL;
    uint32_t fewest = UINT32_MAX;
    for (uint32_t index = 1; index < finder->state; index++) {
        const LedgeExploredState *other = &finder->explorer.states.items[index];
        if (other->is_winnable && other->spot == state_in_hand(finder)->spot) {
            restore(finder, finder->before, other->snapshot);
            list_differences(finder);
            likest = finder->differences.count < fewest ? other : likest;
            fewest = likest == other ? finder->differences.count : fewest;
        }
    }
    finder->differences.count = 0;
    if (likest) {
        restore(finder, finder->before, likest->snapshot);
        list_differences(finder);
    }
}

static int64_t report(LedgeStuckFinder *finder, LedgeBlame blame) {
    const LedgeReplay *start = &finder->judge.solver->start;
    LedgeRoomCell from = ledge_player_cell(finder->before);
    restore(finder, finder->world, state_in_hand(finder)->snapshot);
    if (blame == LEDGE_BLAME_PLACE) {
        compare_on_spot(finder);
        if (ledge_findings_match(&finder->findings, finder->level, &finder->suspect, &finder->differences)) {
            return reject(finder, true, blame);
        }
    } else if (blame == LEDGE_BLAME_DIFFERENCE) {
        finder->suspect.difference = finder->differences.items[0];
    }
    finder->suspect.blame = blame;
    LedgeStuckPlace place = finder->place;
    if (ledge_replay_start_like(&place.replay, finder->level, start) &&
        ledge_replay_append_all(&place.replay, start) &&
        ledge_explorer_trace(&finder->explorer, finder->state, &place.replay)) {
        finder->out_of_memory |= !ledge_findings_add(&finder->findings, finder->level, finder->suspect, place,
                                                     &finder->differences, from);
    } else {
        ledge_replay_free(&place.replay);
        finder->out_of_memory = true;
    }
    return reject(finder, true, blame);
}

/* Searches on, and counts that apart from the exploring. */
static int64_t search_long(LedgeStuckFinder *finder, int64_t patience) {
    int64_t before = finder->judge.ticks;
    int64_t work = ledge_judge_search(&finder->judge, patience);
    finder->long_ticks += finder->judge.ticks - before;
    return work;
}

/* ---- The stages ---- */

static int64_t step_solve(LedgeStuckFinder *finder) {
    LedgeSolver *solver = finder->judge.solver;
    if (ledge_solver_advance(solver, LEDGE_SOLVE_SLICE)) {
        return LEDGE_SOLVE_SLICE;
    }
    finder->effort = solver->solution.ticks;
    if (solver->result != LEDGE_SOLVED || solver->route.ticks == 0) {
        return finish(finder, solver->result);
    }
    ledge_explorer_begin(&finder->explorer, finder->level, solver->root.items);
    if (!finder->explorer.out_of_memory) {
        ledge_explorer_accept(&finder->explorer, finder->state++, &solver->route, (LedgeZones){0});
    }
    return go_to(finder, EXPLORE);
}

static int64_t step_explore(LedgeStuckFinder *finder) {
    LedgeExplorer *explorer = &finder->explorer;
    int64_t before = explorer->ticks;
    int64_t allowance = LEAST_ALLOWANCE + (int64_t)explorer->spot_variants.count * SPOT_ALLOWANCE;
    if (explorer->is_following) {
        ledge_explorer_follow(explorer);
    } else if (finder->state < explorer->states.count) {
        restore(finder, finder->world, state_in_hand(finder)->snapshot);
        ledge_judge_begin(&finder->judge, finder->world);
        return go_to(finder, SEARCH_BRIEFLY);
    } else if (explorer->ticks + finder->judge.ticks - finder->long_ticks > allowance ||
               !ledge_explorer_probe(explorer)) {
        return finish(finder, LEDGE_SOLVED);
    }
    return ledge_work_of_ticks(explorer->world, 1 + explorer->ticks - before);
}

static int64_t step_search_briefly(LedgeStuckFinder *finder) {
    int64_t work = ledge_judge_search(&finder->judge, SHORT_PATIENCE);
    return work > 0 ? work : finder->judge.has_won ? accept(finder) : go_to(finder, CHECK_SAFETY);
}

/* Dying after each return to a checkpoint is no way out. */
static int64_t step_check_safety(LedgeStuckFinder *finder) {
    int64_t before = finder->judge.ticks;
    finder->is_safe = state_in_hand(finder)->is_return || ledge_judge_is_safe(&finder->judge, finder->world);
    go_to(finder, PROVE);
    return ledge_work_of_ticks(finder->world, 1 + finder->judge.ticks - before);
}

/* Finds the earlier finding that the state is another case of, by what is known of its region. */
static void look_for_earlier(LedgeStuckFinder *finder) {
    if (!finder->place.proved) {
        memcpy(finder->suspect.region, finder->judge.solver->solution.visited,
               finder->level->map.cell_count * sizeof *finder->suspect.region);
    }
    finder->earlier =
        ledge_findings_match(&finder->findings, finder->level, &finder->suspect, &finder->differences);
}

static int64_t step_prove(LedgeStuckFinder *finder) {
    const LedgeExploredState *state = state_in_hand(finder);
    restore(finder, finder->world, state->snapshot);
    restore(finder, finder->before, state->before);
    list_differences(finder);
    finder->out_of_memory |=
        !ledge_situation_describe(&finder->judge.situation, finder->explorer.survey, finder->world);
    finder->suspect.place = state->place;
    finder->suspect.stock = finder->judge.situation.stock;
    finder->suspect.checkpoint =
        state->is_return ? ledge_player(finder->world)->progress.checkpoint : LEDGE_NONE;
    finder->place = (LedgeStuckPlace){.place = state->place};
    finder->place.proved = ledge_prove_impossible(finder->prover, finder->world,
                                                  finder->judge.solver->aim.exit, &finder->place.proof);
    if (finder->place.proved) {
        ledge_prover_find_reach(finder->prover, finder->world, finder->suspect.region);
    }
    look_for_earlier(finder);
    go_to(finder, SEARCH_ON);
    return PROOF_WORK;
}

/* The place is to blame if all would be well with the player put back where they came from. */
static int64_t begin_blame(LedgeStuckFinder *finder) {
    LedgeBox box = ledge_player_entity(finder->before)->body.box;
    LedgeVector at = {box.x - (LEDGE_TILE - box.width) / 2, ledge_box_bottom(box) - LEDGE_TILE};
    ledge_world_move_player(finder->world, (LedgePlace){finder->before->state.area, at});
    if (ledge_prove_impossible(finder->prover, finder->world, finder->judge.solver->aim.exit, NULL)) {
        report(finder, LEDGE_BLAME_DIFFERENCE);
    } else {
        ledge_judge_begin(&finder->judge, finder->world);
        go_to(finder, BLAME);
    }
    return PROOF_WORK;
}

static int64_t step_search_on(LedgeStuckFinder *finder) {
    int64_t patience = finder->earlier || !finder->is_safe ? REPEAT_PATIENCE
                                                           : LONG_PATIENCE + EFFORT_FACTOR * finder->effort;
    int64_t work = finder->place.proved ? 0 : search_long(finder, patience);
    if (work > 0 || finder->judge.has_won) {
        return work > 0 ? work : accept(finder);
    }
    if (!finder->earlier) {
        look_for_earlier(finder);
    }
    if (finder->earlier) {
        return reject(finder, true, finder->earlier->blame);
    }
    if (!finder->is_safe) {
        return go_to(finder, FIND_REFUGE);
    }
    return state_in_hand(finder)->is_return ? report(finder, LEDGE_BLAME_CHECKPOINT)
           : finder->differences.count == 0 ? report(finder, LEDGE_BLAME_PLACE)
                                            : begin_blame(finder);
}

static int64_t step_find_refuge(LedgeStuckFinder *finder) {
    LedgeJudge *judge = &finder->judge;
    if (finder->state == finder->refuge || !ledge_judge_take_foothold(judge)) {
        return reject(finder, false, LEDGE_BLAME_PLACE);
    }
    int64_t before = judge->ticks;
    restore(finder, finder->world, state_in_hand(finder)->snapshot);
    if (ledge_replay_run(&judge->route, finder->world) == LEDGE_PLAYING &&
        ledge_judge_is_safe(judge, finder->world) &&
        ledge_explorer_extend(&finder->explorer, finder->state, &judge->route)) {
        finder->refuge = finder->explorer.states.count - 1;
        reject(finder, false, LEDGE_BLAME_PLACE);
    }
    return ledge_work_of_ticks(finder->world, 1 + judge->route.ticks + judge->ticks - before);
}

static int64_t step_blame(LedgeStuckFinder *finder) {
    int64_t work = search_long(finder, BLAME_PATIENCE + finder->effort);
    return work > 0 ? work
                    : report(finder, finder->judge.has_won ? LEDGE_BLAME_PLACE : LEDGE_BLAME_DIFFERENCE);
}

static int64_t (*const steps[DONE])(LedgeStuckFinder *finder) = {
    [SOLVE] = step_solve,
    [EXPLORE] = step_explore,
    [SEARCH_BRIEFLY] = step_search_briefly,
    [CHECK_SAFETY] = step_check_safety,
    [PROVE] = step_prove,
    [SEARCH_ON] = step_search_on,
    [FIND_REFUGE] = step_find_refuge,
    [BLAME] = step_blame,
};

/* ---- In slices ---- */

LedgeStuckFinder *ledge_stuck_finder_create(const LedgeLevel *level, LedgeSolveAim aim,
                                            LedgeSolveOptions options) {
    LedgeStuckFinder *finder = malloc(sizeof *finder);
    if (!finder) {
        return NULL;
    }
    *finder = (LedgeStuckFinder){.level = level,
                                 .untimed = *level,
                                 .budget = options.budget > 0 ? options.budget : LEDGE_SOLVE_BUDGET,
                                 .findings = {.report = {.result = LEDGE_SOLVE_STOPPED}}};
    finder->untimed.time = 0;
    aim.last_win = NULL;
    LedgeSolver *solver = ledge_solver_create(
        &finder->untimed, aim, (LedgeSolveOptions){.budget = options.budget, .reaction = options.reaction});
    finder->judge = (LedgeJudge){.solver = solver, .winnable = &finder->winnable};
    finder->prover = ledge_prover_create(&finder->untimed);
    finder->world = ledge_world_create(&finder->untimed, LEDGE_NEW_PROGRESS);
    finder->before = ledge_world_create(&finder->untimed, LEDGE_NEW_PROGRESS);
    finder->suspect.region = calloc(level->map.cell_count, sizeof *finder->suspect.region);
    if (!solver || !finder->prover || !finder->world || !finder->before || !finder->suspect.region) {
        ledge_stuck_finder_destroy(finder);
        return NULL;
    }
    finder->explorer = (LedgeExplorer){.survey = &solver->search.survey,
                                       .winnable = &finder->winnable,
                                       .grid = solver->search.options.reaction};
    return finder;
}

bool ledge_stuck_finder_advance(LedgeStuckFinder *finder, int64_t work) {
    LedgeStuckReport *report = &finder->findings.report;
    for (work = work > 0 ? work : 1; work > 0 && finder->stage != DONE;) {
        work -= steps[finder->stage](finder);
        report->ticks = finder->effort + finder->explorer.ticks + finder->judge.ticks;
        if (finder->out_of_memory || finder->explorer.out_of_memory || finder->judge.out_of_memory) {
            finish(finder, LEDGE_SOLVE_OUT_OF_MEMORY);
        } else if (finder->stage != DONE &&
                   (report->ticks >= finder->budget || report->places.count == PLACE_LIMIT)) {
            report->is_cut_short = true;
            finish(finder, LEDGE_SOLVED);
        }
    }
    return finder->stage != DONE;
}

const LedgeStuckReport *ledge_stuck_finder_report(const LedgeStuckFinder *finder) {
    return &finder->findings.report;
}

void ledge_stuck_finder_destroy(LedgeStuckFinder *finder) {
    if (!finder) {
        return;
    }
    ledge_findings_free(&finder->findings);
    ledge_explorer_free(&finder->explorer);
    ledge_winnable_free(&finder->winnable);
    ledge_judge_free(&finder->judge);
    ledge_solver_destroy(finder->judge.solver);
    ledge_prover_destroy(finder->prover);
    ledge_world_destroy(finder->world);
    ledge_world_destroy(finder->before);
    free(finder->suspect.region);
    free(finder->differences.items);
    free(finder);
}
