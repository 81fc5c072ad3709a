/* Solving one level, and writing its files. */
#include "commands/solve/solve.h"

#include "commands/guard.h"
#include "ledge/file.h"
#include "playback.h"

#include <stdlib.h>
#include <string.h>

/* Between two looks at whether to stop. */
#define STUCK_SLICE (20 * LEDGE_SOLVE_SLICE)

/* ---- Files ---- */

static bool write_replay(const SolveRequest *request, SolveTask *task, const LedgeReplay *replay,
                         const char *path) {
    LedgeReplay marked = *replay;
    marked.physics_chosen = request->invocation->physics != NULL;
    return ledge_replay_write(&marked, path, &task->diagnostics);
}

/* NAME-stuck-1.replay and so on, beside NAME.replay. Their names are known only now, so each is guarded here.
 */
static bool write_stuck_replays(const SolveRequest *request, SolveTask *task, const LedgeStuckReport *stuck) {
    const char *win = task->outputs[SOLVE_REPLAY];
    const char *dot = strrchr(ledge_path_name(win), '.');
    int length = (int)(dot ? (size_t)(dot - win) : strlen(win));
    LedgeText path = {0};
    bool written = true;
    for (uint32_t index = 0; written && index < stuck->places.count; index++) {
        ledge_text_clear(&path);
        ledge_text_format(&path, "%.*s-stuck-%u%s", length, win, index + 1, win + length);
        Guard guard = {.invocation = request->invocation};
        guard_output(&guard, OUTPUT_REPLAY, path.data);
        written = guard_allows(&guard) && !path.failed &&
                  write_replay(request, task, &stuck->places.items[index].replay, path.data);
    }
    ledge_text_free(&path);
    return written;
}

static bool write_files(const SolveRequest *request, SolveTask *task, const SolveFindings *findings) {
    const char *replay_path = task->outputs[SOLVE_REPLAY];
    const char *map_path = task->outputs[SOLVE_MAP];
    bool written = !replay_path || !findings->solution->won ||
                   (write_replay(request, task, &findings->solution->replay, replay_path) &&
                    (!findings->stuck || write_stuck_replays(request, task, findings->stuck)));
    return (!map_path || solve_draw_map(findings, map_path, &task->diagnostics)) && written;
}

/* ---- Searching ---- */

/* The searches of one task. */
typedef struct Attempt {
    const LedgeLevel *level;
    SolveTask *task;
    LedgeSolveOptions options;
    LedgeSolution solution; /* the one that is reported */
    LedgeProof proof;
    bool is_impossible; /* even for a player who comes back with every ability */
    LedgeStuckFinder *finder;
    LedgeDifficulty difficulty;
} Attempt;

/* Reports this search if it wins, or if it is the first. Returns its result. */
static LedgeSolveResult try_with(Attempt *attempt, AbilitySet needs) {
    SolveTask *task = attempt->task;
    LedgeSolver *solver = solve_with(attempt->level, task->game, task->has | needs,
                                     (LedgeSolveAim){.exit = task->exit}, attempt->options);
    if (!solver) {
        return LEDGE_SOLVE_OUT_OF_MEMORY;
    }
    LedgeSolveResult result = ledge_solver_result(solver);
    const LedgeProof *proof = ledge_solver_proof(solver);
    if (!attempt->solution.won) {
        attempt->is_impossible = proof != NULL;
        attempt->proof = proof ? *proof : (LedgeProof){0};
    }
    if (result == LEDGE_SOLVED || !attempt->solution.visited) {
        ledge_solution_free(&attempt->solution);
        attempt->solution = ledge_solver_finish(solver);
        task->needs = needs;
    } else {
        ledge_solver_destroy(solver);
    }
    return result;
}

/* With all that a player could come back with, and then without each of those in turn. */
static LedgeSolveResult come_back(Attempt *attempt) {
    const SolveTask *task = attempt->task;
    LedgeSolveResult result = try_with(attempt, task->could_have & ~task->has);
    for (int32_t index = 0; result == LEDGE_SOLVED && index < ABILITY_LIMIT; index++) {
        AbilitySet fewer = task->needs & ~ability_bit(index);
        if (fewer && fewer != task->needs) {
            LedgeSolveResult without = try_with(attempt, fewer);
            result = without == LEDGE_NOT_FOUND ? result : without;
        }
    }
    return result;
}

/* A prize also counts if it can be had on coming back. */
static LedgeSolveResult come_back_for_prizes(Attempt *attempt) {
    const SolveTask *task = attempt->task;
    LedgeSolution *solution = &attempt->solution;
    LedgeSolver *solver = solve_with(attempt->level, task->game, task->has | task->could_have,
                                     (LedgeSolveAim){0}, attempt->options);
    if (!solver) {
        return LEDGE_SOLVE_OUT_OF_MEMORY;
    }
    const LedgeSolution *other = ledge_solver_solution(solver);
    for (uint32_t index = 0; other->prizes.count == solution->prizes.count && index < other->prizes.count;
         index++) {
        bool is_new = other->prizes.items[index].reached && !solution->prizes.items[index].reached;
        solution->prizes.items[index].reached |= is_new;
        solution->prizes_reached += is_new;
    }
    LedgeSolveResult result = ledge_solver_result(solver);
    ledge_solver_destroy(solver);
    return result == LEDGE_NOT_FOUND ? LEDGE_SOLVED : result;
}

static LedgeSolveResult search(Attempt *attempt) {
    const SolveTask *task = attempt->task;
    LedgeSolveResult result = try_with(attempt, 0);
    if (result == LEDGE_NOT_FOUND && task->could_have & ~task->has) {
        result = come_back(attempt);
    }
    if (result == LEDGE_SOLVED && attempt->solution.prizes_reached < attempt->solution.prizes.count &&
        task->could_have & ~(task->has | task->needs)) {
        result = come_back_for_prizes(attempt);
    }
    return result;
}

/* For a level that has been won. Any exit is a way out, unless only one is asked for. */
static LedgeSolveResult find_stuck(Attempt *attempt, const char *exit) {
    const LedgeSolveOptions *options = &attempt->options;
    LedgeReplay start;
    if (ledge_replay_start_like(&start, attempt->level, &attempt->solution.replay)) {
        attempt->finder = ledge_stuck_finder_create(attempt->level,
                                                    (LedgeSolveAim){.exit = exit, .start = &start}, *options);
    }
    ledge_replay_free(&start);
    if (!attempt->finder) {
        return LEDGE_SOLVE_OUT_OF_MEMORY;
    }
    const LedgeStuckReport *report = ledge_stuck_finder_report(attempt->finder);
    LedgeSolution so_far = attempt->solution;
    while (ledge_stuck_finder_advance(attempt->finder, STUCK_SLICE) &&
           options->keep_going(options->context, &so_far)) {
        so_far.ticks = attempt->solution.ticks + report->ticks;
    }
    return report->result == LEDGE_NOT_FOUND ? LEDGE_SOLVED : report->result;
}

/* ---- The task ---- */

static bool check_exit(const LedgeLevel *level, SolveTask *task) {
    LedgeSuggestion suggestion = {.given = task->exit};
    LedgeText all = {0};
    const char *name = NULL;
    while ((name = ledge_level_next_exit(level, name)) && strcmp(name, task->exit) != 0) {
        ledge_suggestion_offer(&suggestion, name);
        ledge_text_format(&all, "%s\"%s\"", all.length ? ", " : "; it has ", name);
    }
    if (!name) {
        ledge_report_file(&task->diagnostics, LEDGE_ERROR, task->path, "the level has no exit \"%s\"%s",
                          task->exit, suggestion.best ? suggestion.hint : ledge_text_string(&all));
    }
    ledge_text_free(&all);
    return name != NULL;
}

static bool check_given(const LedgeLevel *level, SolveTask *task) {
    bool known = true;
    for (int32_t index = 0; task->game->given & ability_bit(index); index++) {
        known &= playback_check_ability(level, task->game->abilities.items[index], &task->diagnostics);
    }
    return known;
}

/* Returns whether the task has passed. */
static bool report(const SolveRequest *request, const Attempt *attempt) {
    static const LedgeStuckReport not_looked_for = {.result = LEDGE_NOT_FOUND};
    const LedgeSolution *solution = &attempt->solution;
    const LedgeStuckReport *stuck =
        attempt->finder ? ledge_stuck_finder_report(attempt->finder) : &not_looked_for;
    SolveFindings findings = {.level = attempt->level,
                              .solution = solution,
                              .proof = attempt->is_impossible ? &attempt->proof : NULL,
                              .stuck = request->stuck ? stuck : NULL,
                              .difficulty =
                                  request->difficulty && solution->won ? &attempt->difficulty : NULL};
    (request->json ? solve_append_json : solve_append_words)(&attempt->task->report, attempt->task,
                                                             &findings);
    return write_files(request, attempt->task, &findings) && solution->won &&
           solution->prizes_reached == solution->prizes.count && stuck->places.count == 0;
}

void solve_run_task(const SolveRequest *request, SolveTask *task, LedgeSolveOptions options) {
    LedgeLevel *level = invocation_read_level(request->invocation, task->path, &task->diagnostics);
    if (!level || (task->exit && !check_exit(level, task)) || !check_given(level, task)) {
        ledge_level_destroy(level);
        return;
    }
    options.prizes = task->prizes;
    Attempt attempt = {.level = level, .task = task, .options = options};
    LedgeSolveResult result = search(&attempt);
    if (result == LEDGE_SOLVED && request->stuck && task->is_first) {
        result = find_stuck(&attempt, request->exit);
    }
    if (result == LEDGE_SOLVED && request->difficulty) {
        result = ledge_rate_difficulty(level, (LedgeSolveAim){.exit = task->exit}, options,
                                       &attempt.solution.replay, &attempt.difficulty);
    }
    if (result == LEDGE_SOLVED || result == LEDGE_NOT_FOUND) {
        task->passed = report(request, &attempt);
    }
    if (result == LEDGE_SOLVE_OUT_OF_MEMORY || task->report.failed) {
        task->passed = false;
        ledge_report_file(&task->diagnostics, LEDGE_ERROR, task->path,
                          "the search ran out of memory; try fewer --jobs or a smaller --budget");
    } else if (result == LEDGE_SOLVE_UNREPEATABLE) {
        ledge_report_file(&task->diagnostics, LEDGE_ERROR, task->path,
                          "a winning run did not win again from the start; a plugin must keep all its state "
                          "in the world");
    }
    task->stopped = result == LEDGE_SOLVE_STOPPED;
    ledge_difficulty_free(&attempt.difficulty);
    ledge_stuck_finder_destroy(attempt.finder);
    ledge_solution_free(&attempt.solution);
    ledge_level_destroy(level);
}
