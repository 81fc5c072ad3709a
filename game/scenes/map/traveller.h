/* The hero on a world map, who walks from place to place along the routes that have been taken. */
#ifndef GAME_SCENES_MAP_TRAVELLER_H
#define GAME_SCENES_MAP_TRAVELLER_H

#include "saves/save.h"

/* In the order of CONTROL_MENU_LEFT and the rest. */
typedef enum Heading {
    HEADING_LEFT,
    HEADING_RIGHT,
    HEADING_UP,
    HEADING_DOWN,
    HEADING_COUNT,
} Heading;

extern const LedgePoint heading_steps[HEADING_COUNT];

/* The routes of an exit that has just been found, as their trails are laid. */
typedef struct Discovery {
    bool under_way;
    int32_t level, exit;
    int32_t strides; /* laid so far */
} Discovery;

typedef struct Traveller {
    int32_t level;         /* where they stand, or last stood */
    int32_t goal;          /* the level that they are making for */
    const Route *route;    /* the one underfoot, or NULL */
    int32_t strides;       /* along it, from `level` */
    LedgePoint at, before; /* on this tick and the last */
    bool faces_left;
    bool enters; /* the goal, on coming to it */

    Discovery discovery;
    LedgePoint camera, camera_before; /* the picture's top left */
} Traveller;

/* Stands them at a level's place. */
void traveller_put(Traveller *traveller, const Pack *pack, int32_t level);

/* A tick's walk toward the goal. */
void traveller_step(Traveller *traveller, const Save *save);

static inline bool traveller_has_arrived(const Traveller *traveller) {
    return !traveller->route && traveller->level == traveller->goal;
}

/* For each heading, the level that a path leads to from this one; or LEDGE_NONE. */
void traveller_find_neighbours(const Save *save, int32_t level, int32_t neighbours[HEADING_COUNT]);

/* The neighbour that way, or else the nearest level there that has been reached, or LEDGE_NONE. */
int32_t traveller_find_goal(const Save *save, int32_t level, Heading heading);

#endif
