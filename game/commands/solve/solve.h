/* The parts of `ledge solve`: a task for each level or exit, the threads that work through them, and the
 * reports. */
#ifndef COMMANDS_SOLVE_H
#define COMMANDS_SOLVE_H

#include "commands/command.h"

#include "ledge/difficulty.h"
#include "ledge/stuck.h"
#include "pack/pack.h"

/* The files that a task may write. */
typedef enum SolveOutput {
    SOLVE_REPLAY,
    SOLVE_MAP,
    SOLVE_OUTPUT_COUNT,
} SolveOutput;

#define ABILITY_LIMIT 64

/* A bit for each of a SolveGame's `abilities`. */
typedef uint64_t AbilitySet;

/* What one operand stands for. A level by itself has an empty pack. */
typedef struct SolveGame {
    Pack pack;
    Names abilities; /* those of --with, and then those that its levels give for keeps */
    AbilitySet given;
    AbilitySet *sure; /* for each level, what a player has on arriving by any way; or NULL for `given` */
} SolveGame;

typedef struct SolveTask {
    const char *path;
    const SolveGame *game;
    int32_t level;    /* in its pack */
    const char *exit; /* or NULL for any */
    bool prizes;
    bool is_first;              /* of its level's tasks: what concerns the whole level is reported here */
    AbilitySet has, could_have; /* on arriving, and on coming back */
    AbilitySet needs;           /* what a win turned out to take, of those that it does not have */
    char *outputs[SOLVE_OUTPUT_COUNT]; /* paths, or NULL */

    LedgeText report; /* for standard output */
    LedgeDiagnostics diagnostics;
    bool passed, stopped;
} SolveTask;

typedef struct SolveRequest {
    const Invocation *invocation;
    LedgeSolveOptions options;
    bool json, stuck, difficulty;
    const char *exit; /* the only one that is asked for, or NULL */
    size_t jobs;
    SolveTask *tasks;
    size_t task_count;
} SolveRequest;

/* Solves every level, and prints the reports in order. After Ctrl-C it ends the program by that signal. */
CommandStatus solve_run_jobs(const SolveRequest *request);

/* Loads and solves one level, writes its files and fills in the rest of the task. It prints nothing. */
void solve_run_task(const SolveRequest *request, SolveTask *task, LedgeSolveOptions options);

/* A search that has been run to its end, by a player who arrives with some of a game's abilities. NULL if
 * memory runs out. */
LedgeSolver *solve_with(const LedgeLevel *level, const SolveGame *game, AbilitySet abilities,
                        LedgeSolveAim aim, LedgeSolveOptions options);

/* Lists the abilities that a game's levels give, and works out `sure`. False if memory runs out. */
bool solve_follow_abilities(const SolveRequest *request, SolveGame *game);

/* Those that a level gives, or with LEDGE_NONE, that any does. */
AbilitySet solve_grants(const SolveGame *game, int32_t level);

/* Such as "dash and wall_jump". */
void solve_append_abilities(LedgeText *text, const SolveGame *game, AbilitySet abilities);

/* After the tasks: whether each ability that an exit needs can be gained without that exit. It reports those
 * that cannot. */
bool solve_check_order(const SolveRequest *request, const SolveGame *game, LedgeDiagnostics *diagnostics);

static inline AbilitySet ability_bit(int32_t index) {
    return (uint32_t)index < ABILITY_LIMIT ? (AbilitySet)1 << index : 0;
}

/* What came of a task. */
typedef struct SolveFindings {
    const LedgeLevel *level;
    const LedgeSolution *solution;
    const LedgeProof *proof;           /* that it cannot be won, or NULL */
    const LedgeStuckReport *stuck;     /* with --stuck, or NULL */
    const LedgeDifficulty *difficulty; /* with --difficulty and a win, or NULL */
} SolveFindings;

/* Deaths for each win, as a decimal number, from a count for LEDGE_DIFFICULTY_WINS wins. */
void solve_append_deaths(LedgeText *text, int32_t deaths);

void solve_append_json(LedgeText *text, const SolveTask *task, const SolveFindings *findings);
void solve_append_words(LedgeText *text, const SolveTask *task, const SolveFindings *findings);

/* Draws the level with the route, the region reached and all that is amiss. False after reporting why. */
bool solve_draw_map(const SolveFindings *findings, const char *path, LedgeDiagnostics *diagnostics);

#endif
