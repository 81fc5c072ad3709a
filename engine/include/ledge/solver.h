/* The solver looks for buttons that win a level, by playing it on the real simulation.
 *
 * It knows no block or entity by name, so it handles a level's own and a plugin's as it does the shipped
 * ones. A win is a proof: its replay has been run from a fresh world. Finding none proves nothing. The result
 * depends only on the level and the options, and any number of threads may solve at once.
 *
 *     LedgeSolution solution;
 *     if (ledge_solve(level, (LedgeSolveOptions){0}, &solution) == LEDGE_SOLVED) {
 *         ledge_replay_write(&solution.replay, path, diagnostics);
 *     }
 *     ledge_solution_free(&solution); */
#ifndef LEDGE_SOLVER_H
#define LEDGE_SOLVER_H

#include "ledge/proof.h"
#include "ledge/replay.h"

LEDGE_BEGIN_API

/* The ticks that a search may simulate unless it is given a budget. A crowded level gets fewer. */
#define LEDGE_SOLVE_BUDGET 40000000

/* The most that one search holds, in MiB, whatever its budget. The largest levels add 16 bytes a cell. */
#define LEDGE_SOLVE_MEMORY 448

#define LEDGE_SOLVE_REACTION_LIMIT 60

typedef enum LedgeSolveResult {
    LEDGE_SOLVED,
    LEDGE_NOT_FOUND,
    LEDGE_SOLVE_STOPPED, /* by `keep_going` */
    LEDGE_SOLVE_OUT_OF_MEMORY,
    LEDGE_SOLVE_UNREPEATABLE,    /* a win did not replay: some extension keeps state outside the world */
    LEDGE_SOLVE_SEVERAL_PLAYERS, /* it was given a replay of several players to go on from, or to rate */
} LedgeSolveResult;

typedef struct LedgeRoomCell {
    int32_t area;
    LedgeCell cell;
} LedgeRoomCell;

/* A cell that gives coins, lives, an item or a power, or adds to a counter. */
typedef struct LedgePrize {
    LedgeRoomCell place;
    int32_t block;
    bool reached; /* by some run, which need not be the winning one */
} LedgePrize;

typedef struct LedgeSolution {
    int64_t ticks;  /* simulated by the search */
    bool won;       /* and so `replay` wins; otherwise it leads to `furthest` */
    bool exhausted; /* nothing new was left to try, or a win was proved impossible */
    LedgeReplay replay;
    LedgeRoomCell furthest; /* of the places where the player stood, the one that seems nearest to a win */
    bool *visited;          /* for each cell of the map, whether the player was ever in it */

    LEDGE_LIST(LedgePrize) prizes; /* if asked for: in order of room, column and row */
    uint32_t prizes_reached;
} LedgeSolution;

/* Zeroed, it asks for a win within the usual budget. */
typedef struct LedgeSolveOptions {
    int64_t budget;   /* in simulated ticks */
    int32_t reaction; /* the buttons change only on multiples of this many ticks */
    bool prizes;      /* after the win, go on until every prize has been reached */

    /* Called many times a second with the solution so far, which has no replay yet. False stops the search.
     */
    bool (*keep_going)(void *context, const LedgeSolution *so_far);
    void *context;
} LedgeSolveOptions;

/* Fills in `solution`, which must be freed whatever the result. */
LedgeSolveResult ledge_solve(const LedgeLevel *level, LedgeSolveOptions options, LedgeSolution *solution);

/* Which runs count. Zeroed, any win does, from the level's usual start. */
typedef struct LedgeSolveAim {
    const char *exit; /* the only one to win by: see ledge_world_exit */

    /* Each run starts as this does, and with its buttons. The grid of `reaction` begins where they end. It
     * must be of one player. */
    const LedgeReplay *start;

    /* Asked after each tick. False gives that run up, even if it has just won. It must go by the world alone.
     */
    bool (*allows)(void *context, const LedgeWorld *world);
    void *context;

    /* A run that won before the level was edited, or NULL. It is tried first, and repaired if it fails. With
     * `last_level`, the level that it won, a repair can also rejoin it beyond the edit. A run of several
     * players is ignored. */
    const LedgeReplay *last_win;
    const LedgeLevel *last_level;
} LedgeSolveAim;

void ledge_solution_free(LedgeSolution *solution);

/* ---- Searching in slices ----
 *
 * The same search, for a program that must keep drawing. It uses no thread and no clock, and comes to the
 * same solution however it is sliced. To cancel it, destroy it.
 *
 *     LedgeSolver *solver = ledge_solver_create(level, aim, options);
 *     ... in each frame: while (there is time && ledge_solver_advance(solver, LEDGE_SOLVE_SLICE)) {}
 *     ... draw ledge_solver_solution(solver) ...
 *     ledge_solver_destroy(solver); */

typedef struct LedgeSolver LedgeSolver;

/* An amount of work that takes about a millisecond. */
#define LEDGE_SOLVE_SLICE 1000

/* It does no work yet. The levels, the exit's name and the contexts must outlive it; the replays are copied.
 * NULL if memory runs out. */
LedgeSolver *ledge_solver_create(const LedgeLevel *level, LedgeSolveAim aim, LedgeSolveOptions options);

/* Does about as much work as simulating `work` ticks, and always some. Returns whether there is more to do.
 */
bool ledge_solver_advance(LedgeSolver *solver, int64_t work);

/* How it ended, or LEDGE_SOLVE_STOPPED while there is more to do. */
LedgeSolveResult ledge_solver_result(const LedgeSolver *solver);

/* The best so far, which lasts until the solver is advanced or destroyed. `visited` is never NULL. A win may
 * show here before it has been smoothed and played from a fresh world. */
const LedgeSolution *ledge_solver_solution(LedgeSolver *solver);

/* Why there can be no win, as soon as that has been proved; or NULL. The prover is asked when the search
 * first gets no further. After a proof, it only finds `furthest` and any prizes. */
const LedgeProof *ledge_solver_proof(const LedgeSolver *solver);

/* Destroys a solver, and hands over its best so far, which must be freed. */
LedgeSolution ledge_solver_finish(LedgeSolver *solver);

/* `solver` may be NULL. */
void ledge_solver_destroy(LedgeSolver *solver);

LEDGE_END_API

#endif
