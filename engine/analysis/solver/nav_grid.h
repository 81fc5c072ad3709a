/* A rough model of getting about a level, cell by cell, and distances over it.
 *
 * Besides a cell, a position has a *rise*: the tiles that the player can still gain. Footing refills it. What
 * the model forbids, such as a wall or going up with no rise left, is only dear, since the real game may know
 * a way.
 */
#ifndef LEDGE_SOLVER_NAV_GRID_H
#define LEDGE_SOLVER_NAV_GRID_H

#include "analysis/solver/containers.h"
#include "analysis/solver/survey.h"

/* The distance of one tile's walk, and of what no way leads from. */
#define LEDGE_TILE_COST 4
#define LEDGE_UNREACHABLE (1U << 28)

typedef enum LedgeNeighbour {
    LEDGE_NEIGHBOUR_LEFT = 1 << 0,
    LEDGE_NEIGHBOUR_RIGHT = 1 << 1,
    LEDGE_NEIGHBOUR_ABOVE = 1 << 2,
    LEDGE_NEIGHBOUR_BELOW = 1 << 3,
    LEDGE_NEIGHBOUR_LINKED = 1 << 4, /* some link ends here */
    LEDGE_NEIGHBOUR_WALL = 1 << 5,   /* it has its rise from a wall beside it */
} LedgeNeighbour;

/* A cell of the model. Each room has some rows of them above its top. */
typedef struct LedgeSite {
    uint16_t block;
    uint16_t width;     /* of its room */
    uint8_t rise;       /* what it refills to */
    uint8_t neighbours; /* the LedgeNeighbour bits of those that it has */
} LedgeSite;

typedef struct LedgeLink {
    uint32_t to, from; /* sites */
} LedgeLink;

typedef LEDGE_LIST(uint32_t) LedgeSites;

typedef struct LedgeNavGrid {
    const LedgeSurvey *survey;
    LedgeSite *sites;
    uint32_t site_count;
    uint32_t *first_sites; /* of each room, and then the count */
    int32_t jump;          /* the rise of plain ground */
    int32_t air_rise;      /* the part of that which is an ability's, and is gained with `air_move` */
    LedgeButtons air_move;
    int32_t wall_rise;           /* what an ability makes of a wall */
    int32_t rise_count;          /* one more than the greatest; 1 in a level too large to model gravity in */
    LEDGE_LIST(LedgeLink) links; /* warps and teleports, in order of `to` */
    LedgeSites goals;
    bool is_puzzle;        /* something in it may have to be fetched, pulled, pushed or beaten */
    bool may_need_waiting; /* it has platforms, or rules that go by time */
} LedgeNavGrid;

/* False if memory runs out. Free the grid either way. */
bool ledge_nav_grid_make(LedgeNavGrid *grid, const LedgeSurvey *survey);
void ledge_nav_grid_free(LedgeNavGrid *grid);

/* The site of a cell, or the nearest if it is outside its room. */
uint32_t ledge_nav_grid_site(const LedgeNavGrid *grid, LedgeRoomCell place);

/* The tiles that a launch at this upward speed rises, to the nearest. */
int32_t ledge_nav_grid_rise(const LedgeNavGrid *grid, LedgeFixed speed);

/* Adds the sites from which the player sets off these triggers of a cell. False if memory runs out. */
bool ledge_nav_grid_add_contacts(const LedgeNavGrid *grid, LedgeRoomCell place, uint32_t triggers,
                                 LedgeSites *sites);

/* The distance from each site and rise to the nearest of some targets. Zeroed, it is empty. */
typedef struct LedgeHeuristic {
    uint32_t *distances;
    struct LedgeDijkstra *dijkstra; /* while it is being measured */
    bool is_strict; /* it takes a detour of almost any length rather than go up with no rise left */
} LedgeHeuristic;

void ledge_heuristic_free(LedgeHeuristic *heuristic);

/* False if memory runs out, as for the next three. */
bool ledge_heuristic_measure(LedgeHeuristic *heuristic, const LedgeNavGrid *grid, const LedgeSites *targets);

/* The same in pieces: begin, and advance by some positions for as long as it has a `dijkstra`. */
bool ledge_heuristic_begin(LedgeHeuristic *heuristic, const LedgeNavGrid *grid, const LedgeSites *targets);
bool ledge_heuristic_advance(LedgeHeuristic *heuristic, uint32_t positions);

/* Measures it strictly, over the cells as a world has them. It goes a long way round whatever is shut there.
 */
bool ledge_heuristic_measure_in(LedgeHeuristic *heuristic, const LedgeNavGrid *grid,
                                const LedgeSites *targets, const LedgeWorld *world);

static inline uint32_t ledge_heuristic_distance(const LedgeHeuristic *heuristic, const LedgeNavGrid *grid,
                                                uint32_t site, int32_t rise) {
    int32_t layer = ledge_clamp(rise, grid->sites[site].rise, grid->rise_count - 1);
    return heuristic->distances[site * (uint32_t)grid->rise_count + (uint32_t)layer];
}

#endif
