/* A rough model of getting about a level, cell by cell, and distances over it.
 *
 * Besides a cell, a position has a *lift*: the tiles that the player can still rise. Footing refills it. What
 * the model forbids, such as a wall or a rise without lift, is only dear, since the real game may know a way.
 */
#ifndef LEDGE_SOLVER_TERRAIN_H
#define LEDGE_SOLVER_TERRAIN_H

#include "analysis/solver/containers.h"
#include "analysis/solver/survey.h"

/* The distance of one tile's walk, and of what no way leads from. */
#define LEDGE_STRIDE 4
#define LEDGE_FAR (1U << 28)

/* A cell of the model. Each room has some rows of them above its top. */
typedef struct LedgeSite {
    uint16_t block;
    uint8_t lift;   /* what it refills to */
    bool is_linked; /* some link ends here */
} LedgeSite;

typedef struct LedgeLink {
    uint32_t to, from; /* sites */
} LedgeLink;

typedef LEDGE_LIST(uint32_t) LedgeSites;

typedef struct LedgeTerrain {
    const LedgeSurvey *survey;
    LedgeSite *sites;
    uint32_t site_count;
    uint32_t *first_sites;       /* of each room, and then the count */
    int32_t jump;                /* the lift of plain ground */
    int32_t lifts;               /* one more than the greatest; 1 in a level too large to model gravity in */
    LEDGE_LIST(LedgeLink) links; /* warps and teleports, in order of `to` */
    LedgeSites goals;
} LedgeTerrain;

/* False if memory runs out. Free the terrain either way. */
bool ledge_terrain_make(LedgeTerrain *terrain, const LedgeSurvey *survey);
void ledge_terrain_free(LedgeTerrain *terrain);

/* The site of a cell, or the nearest if it is outside its room. */
uint32_t ledge_terrain_site(const LedgeTerrain *terrain, LedgeRoomCell place);

/* The tiles that a launch at this upward speed rises, to the nearest. */
int32_t ledge_terrain_lift(const LedgeTerrain *terrain, LedgeFixed speed);

/* Adds the sites from which the player sets off these triggers of a cell. False if memory runs out. */
bool ledge_terrain_add_contacts(const LedgeTerrain *terrain, LedgeRoomCell place, uint32_t triggers,
                                LedgeSites *sites);

/* The distance from each site and lift to the nearest of some targets. Zeroed, it is empty. */
typedef struct LedgeField {
    uint32_t *distances;
    bool is_strict; /* it takes a detour of almost any length rather than rise without lift */
} LedgeField;

/* False if memory runs out. */
bool ledge_field_measure(LedgeField *field, const LedgeTerrain *terrain, const LedgeSites *targets);

static inline uint32_t ledge_field_distance(const LedgeField *field, const LedgeTerrain *terrain,
                                            uint32_t site, int32_t lift) {
    int32_t layer = ledge_clamp(lift, terrain->sites[site].lift, terrain->lifts - 1);
    return field->distances[site * (uint32_t)terrain->lifts + (uint32_t)layer];
}

#endif
