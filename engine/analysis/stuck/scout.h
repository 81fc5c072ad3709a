/* Careless play misses the floors that take a well-aimed jump. So for each floor on which nobody has stood,
 * the scout steers a short search there from the nearest winnable state. */
#ifndef LEDGE_STUCK_SCOUT_H
#define LEDGE_STUCK_SCOUT_H

#include "analysis/solver/stages.h"
#include "analysis/stuck/explorer.h"
#include "ledge/proof.h"

/* Set the first three fields, and zero the rest. */
typedef struct LedgeScout {
    LedgeSolver *solver;
    LedgeExplorer *explorer;
    LedgeProver *prover;

    bool *reach;        /* for each cell, whether the player might ever get there */
    uint32_t next_cell; /* to look at */
    uint32_t floors;    /* that it has tried */
    bool is_searching;  /* and so has the use of the solver */
    uint32_t from;      /* a state */
    LedgeReplay route;  /* from there to somewhere new, or empty */
    int64_t ticks;      /* simulated */
    bool out_of_memory;
} LedgeScout;

/* Returns the work done, or 0 if no floor is left. What it finds goes to the explorer. */
int64_t ledge_scout_step(LedgeScout *scout);

void ledge_scout_free(LedgeScout *scout);

#endif
