/* The live verdict: whether the level that is being edited can be won, found out a slice at a time.
 *
 * After each change it looks for a win, starting from the last one, or for a proof that there is none.
 * With time to spare it goes on to the coins that cannot be had and the places where a player is stuck. The
 * next change cancels all that. It draws nothing: overlay.h does. */
#ifndef GAME_EDITOR_VERDICT_VERDICT_H
#define GAME_EDITOR_VERDICT_VERDICT_H

#include "editor/document/document.h"
#include "ledge/draw.h"
#include "ledge/proof.h"
#include "ledge/solver.h"

#define VERDICT_LARGE_CELLS 100000

typedef enum VerdictState {
    VERDICT_UNPLAYABLE, /* the level has errors */
    VERDICT_SEARCHING,
    VERDICT_WON,
    VERDICT_IMPOSSIBLE,
    VERDICT_NOT_FOUND, /* the search gave up, which proves nothing */
} VerdictState;

/* What there is to show besides the state, as bits. */
typedef enum Overlay {
    OVERLAY_ROUTE = 1 << 0,
    OVERLAY_REACH = 1 << 1,
    OVERLAY_COINS = 1 << 2,
    OVERLAY_STUCK = 1 << 3,
} Overlay;

/* The middle of the player's lowest cell on one tick, in the room's pixels. */
typedef struct RoutePoint {
    int32_t area;
    LedgePoint at;
    bool joined; /* to the one before, and not warped to */
} RoutePoint;

/* A coin that no run got, or a place from which none won. */
typedef struct Trouble {
    LedgeRoomCell place;
    bool proved;
} Trouble;

typedef LEDGE_LIST(RoutePoint) RoutePoints;
typedef LEDGE_LIST(Trouble) Troubles;

/* All of it is about the document as it was last followed, but for `last_route`. */
typedef struct Findings {
    VerdictState state;
    const LedgeLevel *level;         /* plays as the document's does, and has its cells; NULL if unplayable */
    int32_t ticks;                   /* of the win */
    char brought[LEDGE_REASON_SIZE]; /* the abilities from earlier levels, between commas */
    LedgeProof proof;                /* if impossible */
    bool has_furthest;               /* it was not found, or is long in coming */
    LedgeRoomCell furthest;
    RoutePoints route;      /* to the win, or to `furthest` */
    RoutePoints last_route; /* from before the change, while searching */

    /* For each of the map's cells, or NULL: some run has been there; no proof rules that out. */
    bool *visited, *possible;
    Troubles coins, stuck;
    char stuck_cause[LEDGE_REASON_SIZE]; /* of the first */
    uint32_t pending;                    /* the overlays that are not complete yet */
} Findings;

/* A pass over all its cells, which cannot be sliced, would take longer than a frame can spare. Such a level
 * has no `possible`. */
static inline bool verdict_is_large(const LedgeLevel *level) {
    return level->map.cell_count > VERDICT_LARGE_CELLS;
}

typedef struct Verdict Verdict;

/* NULL if memory runs out. Destroy it before the documents that it has followed are closed. */
Verdict *verdict_create(void);
void verdict_destroy(Verdict *verdict);

/* Starts again if the level has changed in a way that could change a run. It is cheap, so call it after any
 * edit and before the findings are shown. Returns whether they changed. */
bool verdict_follow(Verdict *verdict, Document *document);

/* Does about a millisecond of work, on the state and then on the `wanted` overlays. False if there is none.
 */
bool verdict_advance(Verdict *verdict, uint32_t wanted);

/* Advances until a time of ledge_time_now, and at least once. Returns whether the findings changed. */
bool verdict_work(Verdict *verdict, uint32_t wanted, int64_t deadline);

const Findings *verdict_findings(const Verdict *verdict);

#endif
