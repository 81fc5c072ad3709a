/* A flood finds the spots in which the feet of a body with some gait may be. */
#ifndef LEDGE_PROOF_FLOOD_H
#define LEDGE_PROOF_FLOOD_H

#include "analysis/proof/spots.h"

typedef enum LabelFlag {
    LABEL_REACHED = 1 << 0,
    LABEL_QUEUED = 1 << 1,
    LABEL_FIRM = 1 << 2,
    LABEL_LAUNCHED = 1 << 3, /* it may leave faster than by a jump */
    DONE_SHIFT = 2,          /* from those two to the bits that say that they have been followed */
    LABEL_RETOUCH = 1 << 6,
    LABEL_STALE = 1 << 7, /* of the corner of a patch in which a cell has opened */
} LabelFlag;

typedef struct Label {
    uint16_t left,
        right; /* how far from the cell's far side a falling body may get before it leaves the row */
    uint16_t seed, done; /* one more than the rise with which a body is put here, and has been followed */
    uint8_t flags;
} Label;

/* A leap from a cell. */
typedef struct Takeoff {
    int32_t rise;   /* of the feet above the cell's bottom, or LEDGE_NONE */
    uint32_t flags; /* LABEL_FIRM and LABEL_LAUNCHED */
} Takeoff;

typedef LEDGE_LIST(uint32_t) SpotList;

typedef struct Flood {
    Gait gait, first_gait; /* as it has become, and as it was asked for */
    struct Flood *ground;  /* itself, or for what follows a jump in the air, the flood that it lands in */
    struct Flood *parent;  /* whose cells it starts from, or NULL */
    uint32_t adopted;      /* how many of those it has */
    int32_t kind, area;    /* whose deeds it does, and where; or LEDGE_NONE */
    uint32_t bit, met;     /* of `presence`: its own, and those that it has found */
    bool is_exposed;       /* a block, a carrier or a pit may harm it */
    bool states[LEDGE_BEHAVIOUR_STATE_LIMIT + 1];

    /* From the gait, in eighths. */
    int32_t jump, launch; /* rises */
    int32_t per_row;      /* sideways, while it falls a row */
    int32_t dash;
    int32_t hang;       /* and more, as it gathers speed and dashes */
    int32_t most_slack; /* of a label */
    int32_t body_rows;  /* above its feet that it may overlap */

    uint32_t passable; /* a spot with one of these traits lets it in */
    bool is_large;     /* if there is room round it too */
    uint32_t lifting;  /* in a spot with one of these, a launch may start afresh */

    int32_t widest, highest; /* of its leaps so far, in cells */
    bool was_launched;
    int32_t top_row, bottom_row;
    Label *labels;
    SpotList queue, labelled, reached, stale;
} Flood;

enum {
    FLOOD_LIMIT = 32
};

/* flood.c */
Flood *ledge_flood_add(LedgeProver *prover, Gait gait, Flood *parent); /* NULL on giving up */
void ledge_flood_clear(Flood *flood);
void ledge_flood_seed(LedgeProver *prover, Flood *flood, uint32_t spot, Takeoff takeoff);

/* Puts a body whose feet are anywhere in a box, with an upward speed. */
void ledge_flood_seed_box(LedgeProver *prover, Flood *flood, Site feet, LedgeFixed speed, uint32_t flags);
void ledge_flood_let_fly(LedgeProver *prover, Flood *flood);

/* Has the floods look again at what is near a spot that has gained traits. */
void ledge_floods_wake(LedgeProver *prover, uint32_t spot, uint32_t traits);

/* The same for a foothold, in the floods that it is for. */
void ledge_floods_requeue(LedgeProver *prover, uint32_t spot, int32_t who);

/* Returns whether it had anything to do. */
bool ledge_flood_run(LedgeProver *prover, Flood *flood);

/* contact.c */
bool ledge_flood_fits(const LedgeProver *prover, const Flood *flood, const Room *room, uint32_t spot);
Takeoff ledge_flood_footing(const LedgeProver *prover, const Flood *flood, const Room *room, uint32_t spot);
void ledge_flood_touch(LedgeProver *prover, Flood *flood, Room *room, uint32_t spot);

#endif
