/* One search of a level: its parts, and the step that makes it grow. */
#ifndef LEDGE_SOLVER_SEARCH_H
#define LEDGE_SOLVER_SEARCH_H

#include "analysis/solver/frontier.h"
#include "analysis/solver/sprint.h"

/* Is told of each node that joins the frontier, while the search's world is in that state. */
typedef struct LedgeObserver {
    void (*notice)(void *context, uint32_t node, const LedgeNoveltyKey *key);
    void *context;
} LedgeObserver;

/* How a win was found, which tells how much there is to gain by improving its route. */
typedef enum LedgeCourse {
    LEDGE_COURSE_SEARCHED,
    LEDGE_COURSE_ROUNDABOUT, /* a relay went back for something */
    LEDGE_COURSE_DIRECT,     /* by sprints that each went straight to their end */
    LEDGE_COURSE_BRISK,      /* by one sprint, which lost little time */
} LedgeCourse;

typedef struct LedgeSearch {
    LedgeSolveOptions options;
    LedgeSurvey survey;
    LedgeNavGrid grid;
    LedgeHeuristic heuristic, subgoal_heuristic, fetch_heuristic;
    bool heads_for_goal;   /* `heuristic` leads to the goals */
    int64_t subgoal_start; /* a count of ticks */
    uint32_t subgoal_count;
    LedgeSimulator simulator;
    LedgeTree tree;
    LedgeFrontier frontier;
    LedgeSprint sprint;
    LedgeRandom random;
    int32_t refinement;
    bool is_dynamic;   /* something has moved besides the player */
    bool seeks_prizes; /* `heuristic` leads to the missed prizes, and no longer to a goal */
    bool is_hopeless;  /* it has been proved that there is no win, so only the prizes are left */
    bool out_of_memory;

    uint32_t best; /* the node that won, or else the furthest; LEDGE_NO_NODE once it is in the replay */
    uint64_t best_rank;
    LedgeTable footholds;  /* the sites at which some run has stood */
    int32_t most_progress; /* of any node */
    int64_t ticks_to_win;
    LedgeCourse course;

    LedgeObserver observer; /* or zeroed */
} LedgeSearch;

/* Puts the world in a node's state. False if the search must stop. */
bool ledge_search_return_to(LedgeSearch *search, uint32_t node);

/* From time to time, sends one queue for whatever may help a node that has achieved much. */
void ledge_search_plan_subgoal(LedgeSearch *search, uint32_t node);

/* Whether the level may have keys, levers or the like, and is small enough to measure the way to them. */
bool ledge_search_has_subgoals(const LedgeSearch *search);

/* Adds the sites of those that the search's world has yet to take. False if memory runs out. */
bool ledge_search_list_openers(const LedgeSearch *search, LedgeSites *targets);

/* Tells the search of a node with footing, in case it is the furthest. The world is in its state. */
void ledge_search_note_place(LedgeSearch *search, uint32_t node, uint32_t site, int32_t rise);

/* Tries each choice of buttons from a node. `visits` is how many nodes of its bucket have been expanded. */
void ledge_search_expand(LedgeSearch *search, uint32_t node, uint32_t visits);

/* Takes the next node to expand, or LEDGE_NO_NODE, and plans a subgoal if one is due. */
uint32_t ledge_search_take(LedgeSearch *search, uint32_t *visits);

/* Makes `heuristic` lead to some sites. Returns the work done. */
int64_t ledge_search_head_for(LedgeSearch *search, const LedgeSites *targets);

/* Does a piece of making it lead to the goals, and returns the work done. The last sets `heads_for_goal`. */
int64_t ledge_search_turn_to_goal(LedgeSearch *search);

/* Work is counted in ticks of a level that is not crowded. */
enum {
    LEDGE_USUAL_CROWD = 16,
    LEDGE_POSITIONS_PER_TICK = 4, /* of a heuristic that is measured */
};

/* The work that the usual budget buys, in ticks of one entity. */
#define LEDGE_USUAL_WORK ((int64_t)LEDGE_SOLVE_BUDGET * LEDGE_USUAL_CROWD)

static inline int64_t ledge_work_of_ticks(const LedgeWorld *world, int64_t ticks) {
    return ticks * (1 + world->entities.count / LEDGE_USUAL_CROWD);
}

/* Expands a node, and returns the work done. */
int64_t ledge_search_grow(LedgeSearch *search, uint32_t node, uint32_t visits);

/* Forgets every run, and allows `budget` more ticks, or the usual number if that is 0. What is known of the
 * level stays. */
void ledge_search_reset(LedgeSearch *search, int64_t budget);

void ledge_search_free(LedgeSearch *search);

/* ---- After a win. Each of these is made, stepped until a step returns no work, and destroyed. A replay here
 * holds the buttons from the root on. If memory runs out, it is left as it was. ---- */

/* Searches a win's route again, one landmark at a time, now that it is known where each is. The replay is
 * replaced if that gives a quicker win. It leaves the search's tree and frontier of no further use. */
typedef struct LedgeReplanner LedgeReplanner;

LedgeReplanner *ledge_replanner_create(LedgeSearch *search, LedgeReplay *replay);
int64_t ledge_replanner_step(LedgeReplanner *replanner);
void ledge_replanner_destroy(LedgeReplanner *replanner);

/* Makes a winning replay shorter and calmer after its first `kept` ticks, keeping the buttons to the grid of
 * `options.reaction`. */
typedef struct LedgeSmoother LedgeSmoother;

LedgeSmoother *ledge_smoother_create(const LedgeSearch *search, LedgeReplay *replay, int32_t kept);
int64_t ledge_smoother_step(LedgeSmoother *smoother);
void ledge_smoother_destroy(LedgeSmoother *smoother);

#endif
