/* The situations from which a win is known, so that a search can stop as soon as it comes to one.
 *
 * Each is kept with the zones that its winning route passes through. Changes elsewhere make no difference, so
 * an enemy beaten near the start does not make the rest of the level new. A mistake here can only hide a
 * stuck place, and never make one up. */
#ifndef LEDGE_STUCK_WINNABLE_H
#define LEDGE_STUCK_WINNABLE_H

#include "analysis/solver/nav_grid.h"
#include "analysis/stuck/situation.h"

#define LEDGE_ZONE_WORDS 8

/* A set of squares of the level. In a large level, squares that are far apart share a bit. */
typedef struct LedgeZones {
    uint64_t bits[LEDGE_ZONE_WORDS];
} LedgeZones;

uint32_t ledge_zone_of(LedgeRoomCell place);

/* Where a player stood, and with what. More coins or health would do as well. */
typedef struct LedgeStanding {
    LedgeRoomCell place;
    uint64_t means;
    int32_t coins, health;
} LedgeStanding;

typedef struct LedgeKnownWin {
    LedgeZones route;
    uint64_t changes; /* a hash of those along the route */
    LedgeStanding standing;
    uint32_t next; /* one more than the index of an earlier one with the same key, or 0 */
} LedgeKnownWin;

/* A situation on the route that is being added. */
typedef struct LedgeRouteMark {
    uint64_t key;
    LedgeStanding standing;
    uint32_t first_change, end_change;
    LedgeZones onward; /* passed between here and the next mark */
} LedgeRouteMark;

/* Zeroed, it is empty. */
typedef struct LedgeWinnable {
    LedgeTable latest; /* by a situation's key: one more than an index */
    LEDGE_LIST(LedgeKnownWin) wins;

    LEDGE_LIST(LedgeRouteMark) marks;
    LEDGE_LIST(LedgeChange) changes; /* of the marks */
} LedgeWinnable;

/* The zones of a route that is known to win from a situation, or NULL. It lasts until a route is ended. */
const LedgeZones *ledge_winnable_find(LedgeWinnable *winnable, const LedgeSituation *situation);

/* Adds the sites at which a player in a situation would be in a winnable one. False if memory runs out. */
bool ledge_winnable_list_sites(const LedgeWinnable *winnable, const LedgeSituation *situation,
                               const LedgeNavGrid *grid, LedgeSites *sites);

/* A winning route is added by marking the situations on it and passing the places between. `rest` is where it
 * goes on from its end. False if memory runs out. */
bool ledge_winnable_mark(LedgeWinnable *winnable, const LedgeSituation *situation);
void ledge_winnable_pass(LedgeWinnable *winnable, LedgeRoomCell place);
bool ledge_winnable_end_route(LedgeWinnable *winnable, LedgeZones rest);

void ledge_winnable_free(LedgeWinnable *winnable);

#endif
