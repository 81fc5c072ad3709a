/* A world's state, blurred in several ways, so that the search can tell what is new.
 *
 * The *situation* is what has been achieved: form, switches, keys, and coins if anything asks for them. A
 * *patch* is a few cells in one situation. A *spot* is one cell of a patch and a rough velocity. Within a
 * spot, states differ at three *grains*. */
#ifndef LEDGE_SOLVER_SIGNATURE_H
#define LEDGE_SOLVER_SIGNATURE_H

#include "analysis/solver/terrain.h"

typedef enum LedgeGrain {
    LEDGE_GRAIN_COARSE, /* the player alone */
    LEDGE_GRAIN_PHASED, /* and all that moves nearby, timers and changed cells */
    LEDGE_GRAIN_FINE,   /* and the player more exactly */
    LEDGE_GRAIN_COUNT,
} LedgeGrain;

/* What all the states of a spot have in common, as far as ranking it goes. */
typedef struct LedgeBearing {
    uint32_t site, site_ahead;
    uint16_t situation; /* a short hash */
    uint16_t progress;  /* how much the situation has achieved */
    uint8_t lure;       /* one more than the tiles to an item that is near, or 0 */
    uint8_t lift;
    uint8_t pace;   /* the speed toward `site_ahead`, in thirds of a run */
    bool is_steady; /* standing, climbing or swimming */
} LedgeBearing;

/* What waiting may bring. */
typedef enum LedgeStir {
    LEDGE_STILL,
    LEDGE_STIRRING,
    LEDGE_PENDING, /* a platform is on its way, or a timer that matters is running */
} LedgeStir;

typedef struct LedgeSignature {
    uint64_t switches, patch, spot;
    uint64_t stage; /* the situation, and the boxes whose items have been let out */
    uint64_t grains[LEDGE_GRAIN_COUNT];
    LedgeBearing bearing;
    LedgeStir stir;
} LedgeSignature;

/* Each step of `sharpness` above 0 tells more states apart. `slow_hands` is for a search with a reaction
 * time. */
LedgeSignature ledge_signature(const LedgeTerrain *terrain, const LedgeWorld *world, int32_t sharpness,
                               bool slow_hands);

uint64_t ledge_switches_hash(const LedgeWorld *world);

/* Whether a press of jump on the next tick would start one from the ground. */
static inline bool ledge_player_can_take_off(const LedgeWorld *world) {
    return ledge_body_is_standing(&ledge_player_entity(world)->body) || ledge_player(world)->coyote > 1;
}

static inline bool ledge_player_is_airborne(const LedgeWorld *world) {
    uint16_t state = ledge_player_entity(world)->machine.state;
    return state == LEDGE_PLAYER_JUMP || state == LEDGE_PLAYER_FALL;
}

#endif
