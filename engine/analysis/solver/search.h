/* One search of a level: its parts, and the step that makes it grow. */
#ifndef LEDGE_SOLVER_SEARCH_H
#define LEDGE_SOLVER_SEARCH_H

#include "analysis/solver/frontier.h"

typedef struct LedgeSearch {
    LedgeSolveOptions options;
    LedgeSurvey survey;
    LedgeNavGrid grid;
    LedgeHeuristic heuristic, subgoal_heuristic;
    int64_t subgoal_start; /* a count of ticks */
    uint32_t subgoal_count;
    LedgeSimulator simulator;
    LedgeTree tree;
    LedgeFrontier frontier;
    LedgeRandom random;
    int32_t refinement;
    bool is_dynamic;   /* something has moved besides the player */
    bool seeks_prizes; /* `heuristic` leads to the missed prizes, and no longer to a goal */
    bool out_of_memory;

    uint32_t best; /* the node that won, or else the furthest; LEDGE_NO_NODE once it is in the replay */
    uint64_t best_rank;
    int64_t ticks_to_win;

    uint64_t target_landmark; /* a landmark to look out for, or 0 */
    uint32_t arrival;         /* the first node in it */
} LedgeSearch;

/* Puts the world in a node's state. False if the search must stop. */
bool ledge_search_return_to(LedgeSearch *search, uint32_t node);

/* From time to time, sends one queue for whatever may help a node that has achieved much. */
void ledge_search_plan_subgoal(LedgeSearch *search, uint32_t node);

/* Tries each choice of buttons from a node. `visits` is how many nodes of its bucket have been expanded. */
void ledge_search_expand(LedgeSearch *search, uint32_t node, uint32_t visits);

/* Searches a win's route again, one landmark at a time, now that it is known where each is. The replay is
 * replaced if that gives a quicker win. It leaves the search fit only to be smoothed and released. */
void ledge_search_replan(LedgeSearch *search, LedgeReplay *replay);

/* Makes a winning replay shorter and calmer, keeping the buttons to the grid of `options.reaction`. If memory
 * runs out it is left as it was. */
void ledge_search_smooth(const LedgeSearch *search, LedgeReplay *replay);

#endif
