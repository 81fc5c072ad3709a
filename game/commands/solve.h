/* The parts of `ledge solve`: a task for each level, the threads that work through them, and the reports. */
#ifndef COMMANDS_SOLVE_H
#define COMMANDS_SOLVE_H

#include "commands/command.h"

#include "ledge/solver.h"

/* The files that a task may write. */
typedef enum SolveOutput {
    SOLVE_REPLAY,
    SOLVE_MAP,
    SOLVE_OUTPUT_COUNT,
} SolveOutput;

typedef struct SolveTask {
    const char *path;
    char *outputs[SOLVE_OUTPUT_COUNT]; /* paths, or NULL */

    LedgeText report; /* for standard output */
    LedgeDiagnostics diagnostics;
    bool passed, stopped;
} SolveTask;

typedef struct SolveRequest {
    const Invocation *invocation;
    LedgeSolveOptions options;
    bool json;
    size_t jobs;
    SolveTask *tasks;
    size_t task_count;
} SolveRequest;

/* Solves every level, and prints the reports in order. After Ctrl-C it ends the program by that signal. */
CommandStatus solve_run_jobs(const SolveRequest *request);

/* Loads and solves one level, writes its files and fills in the rest of the task. It prints nothing. */
void solve_run_task(const SolveRequest *request, SolveTask *task, LedgeSolveOptions options);

/* Draws the level with the route, the region reached and the prizes missed. False after reporting why. */
bool solve_draw_map(const LedgeLevel *level, const LedgeSolution *solution, const char *path,
                    LedgeDiagnostics *diagnostics);

#endif
