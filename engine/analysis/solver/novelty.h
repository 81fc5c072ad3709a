/* A world's state, blurred in several ways, so that the search can tell what is new.
 *
 * The *flags* are what has been achieved: form, switches, keys, and coins if anything asks for them. A
 * *region* is a few cells with one set of flags. A *bucket* is one cell of a region and a rough velocity.
 * Within a bucket, states differ at three *resolutions*. */
#ifndef LEDGE_SOLVER_NOVELTY_H
#define LEDGE_SOLVER_NOVELTY_H

#include "analysis/solver/nav_grid.h"

typedef enum LedgeResolution {
    LEDGE_RESOLUTION_COARSE, /* the player alone */
    LEDGE_RESOLUTION_PHASED, /* and all that moves nearby, timers and changed cells */
    LEDGE_RESOLUTION_FINE,   /* and the player more exactly */
    LEDGE_RESOLUTION_COUNT,
} LedgeResolution;

/* What all the states of a bucket have in common, as far as ranking it goes. */
typedef struct LedgeFeatures {
    uint32_t site, site_ahead;
    uint16_t flags;        /* a short hash */
    uint16_t progress;     /* how much the flags stand for */
    uint8_t item_distance; /* one more than the tiles to an item that is near, or 0 */
    uint8_t rise;
    uint8_t speed;    /* the speed toward `site_ahead`, in thirds of a run */
    bool has_footing; /* standing, climbing or swimming */
} LedgeFeatures;

/* What waiting may bring. */
typedef enum LedgeActivity {
    LEDGE_ACTIVITY_NONE,
    LEDGE_ACTIVITY_MOVING,
    LEDGE_ACTIVITY_PENDING, /* a platform is on its way, or a timer that matters is running */
} LedgeActivity;

typedef struct LedgeNoveltyKey {
    uint64_t switches, region, bucket;
    uint64_t landmark; /* the flags, and the boxes whose items have been let out */
    uint64_t resolutions[LEDGE_RESOLUTION_COUNT];
    LedgeFeatures features;
    LedgeActivity activity;
} LedgeNoveltyKey;

/* Each step of `refinement` above 0 tells more states apart. `has_reaction_time` is for a search with a
 * reaction time. */
LedgeNoveltyKey ledge_novelty_key(const LedgeNavGrid *grid, const LedgeWorld *world, int32_t refinement,
                                  bool has_reaction_time);

uint64_t ledge_switches_hash(const LedgeWorld *world);

/* The tiles that the player can still gain. */
int32_t ledge_player_rise(const LedgeNavGrid *grid, const LedgeWorld *world);

/* Whether a press of jump on the next tick would start one from the ground. */
static inline bool ledge_player_can_take_off(const LedgeWorld *world) {
    return ledge_body_is_standing(&ledge_player_entity(world)->body) || ledge_player(world)->coyote > 1;
}

static inline bool ledge_player_is_airborne(const LedgeWorld *world) {
    uint16_t state = ledge_player_entity(world)->machine.state;
    return state == LEDGE_PLAYER_JUMP || state == LEDGE_PLAYER_FALL ||
           (state == LEDGE_PLAYER_ABILITY && !ledge_body_is_standing(&ledge_player_entity(world)->body));
}

#endif
