/* What walkers, shellbacks and spikies have in common: they walk, or with wings they hop or patrol. */
#ifndef LEDGE_CAST_GAIT_H
#define LEDGE_CAST_GAIT_H

#include "cast/enemy.h"

typedef enum GaitWings {
    GAIT_NO_WINGS,
    GAIT_HOPPING_WINGS,
    GAIT_PATROLLING_WINGS,
} GaitWings;

/* The settings of such a type are these, or begin with them. */
typedef struct GaitSettings {
    LedgeFixed speed;
    bool turns_at_ledges, fireproof;
    LedgePath range;
    int32_t wings; /* a GaitWings */
    LedgeFixed hop_height, fly_speed;
} GaitSettings;

extern const char *const gait_wing_names[];

#define GAIT_PARAMETERS                                                                         \
    SPEED_PARAMETER(GaitSettings, speed, "Pixels a tick when it walks or hops."),               \
        {LEDGE_PARAMETER(GaitSettings, turns_at_ledges, LEDGE_BOOLEAN),                         \
         .description = "Whether it turns back at a drop."},                                    \
        LEDGE_RANGE_PARAMETER(GaitSettings),                                                    \
        {LEDGE_PARAMETER(GaitSettings, wings, LEDGE_CHOICE), .choices = gait_wing_names,        \
         .description = "With wings it hops along, or flies between the places of its range."}, \
        PIXELS_PARAMETER(GaitSettings, hop_height, "Pixels that each hop rises."),              \
        SPEED_PARAMETER(GaitSettings, fly_speed, "Pixels a tick on patrol."),                   \
        FIREPROOF_PARAMETER(GaitSettings)

/* Its table of states begins with these. */
enum {
    GAIT_WALK,
    GAIT_HOP,
    GAIT_FLY,
    GAIT_KNOCKED_OUT,
    GAIT_FIRST_FREE_STATE
};

#define GAIT_STATES                                                                                     \
    [GAIT_WALK] = {.name = "walk", .enter = gait_spread_wings, .update = gait_walk},                    \
    [GAIT_HOP] = {.name = "hop", .update = gait_hop}, [GAIT_FLY] = {.name = "fly", .update = gait_fly}, \
    [GAIT_KNOCKED_OUT] = LEDGE_ENEMY_KNOCKED_OUT_STATE

/* And so does its data. */
enum {
    GAIT_NEXT_TURN, /* the first tick at which another enemy may turn it */
    GAIT_CLIPPED,   /* it has lost its wings */
    GAIT_BOUND_FOR, /* the end of its patrol that it flies to: 0 or 1 */
    GAIT_HOME_X,
    GAIT_HOME_Y,
    GAIT_FIRST_FREE_WORD,
};

LedgeStateCallback gait_spread_wings, gait_walk, gait_hop, gait_fly;

/* For a stomp: takes its wings off, and returns whether it had any. */
bool gait_clip_wings(LedgeWorld *world, LedgeEntity *self);

/* A type's callbacks. */
void gait_meet(LedgeWorld *world, LedgeEntity *self, LedgeEntity *other);
bool gait_strike(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction);
void gait_look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look);
const char *gait_validate(const LedgeLevel *level, const LedgeKind *kind, LedgePlace place);

#endif
