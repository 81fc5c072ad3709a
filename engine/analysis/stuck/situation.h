/* A situation is what matters to winning in the state of a player who is standing: where, with what, and what
 * has been done to the level. Speeds, timing and the enemies' whereabouts are left out. */
#ifndef LEDGE_STUCK_SITUATION_H
#define LEDGE_STUCK_SITUATION_H

#include "analysis/solver/survey.h"

typedef enum LedgeChangeKind {
    LEDGE_CHANGE_CELL,
    LEDGE_CHANGE_CRATE,  /* it has left its place */
    LEDGE_CHANGE_BEATEN, /* an entity that the level places is gone */
} LedgeChangeKind;

typedef struct LedgeChange {
    LedgeChangeKind kind;
    uint32_t index;          /* of the cell or the spawn */
    LedgeRoomCell home, now; /* only a crate's differ */
    uint64_t hash;
} LedgeChange;

/* Zeroed, it is ready to be described. Free `changes`. */
typedef struct LedgeSituation {
    LedgeRoomCell place;
    uint64_t spot;  /* a few cells of one floor, or one platform */
    uint64_t stock; /* switches, keys, abilities, opened doors and the like */
    uint64_t body;  /* form, and whether an item is on the loose */
    int32_t health;
    int32_t coins; /* as far as anything asks for them */
    LEDGE_LIST(LedgeChange) changes;
} LedgeSituation;

/* False if memory runs out. */
bool ledge_situation_describe(LedgeSituation *situation, const LedgeSurvey *survey, const LedgeWorld *world);

/* A hash of the stock and the body, and one of the spot too. */
uint64_t ledge_situation_means(const LedgeSituation *situation);
uint64_t ledge_situation_key(const LedgeSituation *situation);

/* Whether a cell of any room is one to stand in, on a level floor. */
bool ledge_is_floor(const LedgeWorld *world, const LedgeArea *area, LedgeCell cell);

/* The kind of an item that has come out of a block and is still about, or LEDGE_NONE. */
int32_t ledge_loose_item(const LedgeWorld *world);

/* Whether an entity that may be needed, such as a boss, was made by a rule. It is gone for good once it
 * sleeps. */
bool ledge_is_summoned(const LedgeSurvey *survey, const LedgeWorld *world, const LedgeEntity *entity);

static inline bool ledge_player_is_standing(const LedgeWorld *world) {
    const LedgeEntity *self = ledge_player_entity(world);
    return ledge_body_is_standing(&self->body) && self->machine.state != LEDGE_PLAYER_ENTER &&
           self->machine.state != LEDGE_PLAYER_LEAVE;
}

static inline bool ledge_cells_are_near(LedgeRoomCell first, LedgeRoomCell second, int32_t tiles) {
    return first.area == second.area && ledge_abs(first.cell.column - second.cell.column) <= tiles &&
           ledge_abs(first.cell.row - second.cell.row) <= tiles;
}

#endif
