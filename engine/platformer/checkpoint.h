/* What a run starts with besides its LedgeProgress: named values, changed cells, and who is beaten. It goes
 * by names and places, so it outlives its level and can be written in a replay's header. */
#ifndef LEDGE_PLATFORMER_CHECKPOINT_H
#define LEDGE_PLATFORMER_CHECKPOINT_H

#include "ledge/party.h"

/* In the order in which they are put into a world. */
typedef enum LedgeCarriedKind {
    /* Named values: `name`, `index` and `value`. */
    LEDGE_CARRIED_SWITCH,
    LEDGE_CARRIED_COUNTER,
    LEDGE_CARRIED_VARIABLE,
    LEDGE_CARRIED_EXTENSION,
    LEDGE_CARRIED_MECHANISM,
    LEDGE_CARRIED_ABILITY, /* 1 if it has been granted, and -1 if it has been taken away */
    /* These have a `room` and a `cell`. */
    LEDGE_CARRIED_CELL,   /* it is the block `name`, with `value` charges used */
    LEDGE_CARRIED_TIMER,  /* `value` ticks are left */
    LEDGE_CARRIED_BEATEN, /* the entity `name` that is placed there does not wake */
    LEDGE_CARRIED_KIND_COUNT,
} LedgeCarriedKind;

/* The words that replays use. It ends with NULL. */
extern const char *const ledge_carried_kind_names[];

typedef struct LedgeCarried {
    LedgeCarriedKind kind;
    const char *name;
    int32_t index; /* which word of an extension's state, or which of several like entities in one cell */
    int32_t value;
    const char *room;
    LedgeCell cell;
    const char *covered; /* the block that a cell stands in for, or NULL */
    int32_t player;      /* the number of the further player whose ability or damage it is, or 0 */
    size_t offset;       /* of its line, if it was read from a file */
} LedgeCarried;

/* Zeroed, it is empty. */
typedef struct LedgeCarry {
    LEDGE_LIST(LedgeCarried) list;
    LedgeArena names;
} LedgeCarry;

/* Each adds to a carry, which keeps its own copies of names. False if memory runs out. */
bool ledge_carry_add(LedgeCarry *carry, LedgeCarried carried);
bool ledge_carry_add_world(LedgeCarry *carry, const LedgeWorld *world);
bool ledge_carry_add_arrival(LedgeCarry *carry, const LedgeLevel *level, int32_t player,
                             const char *const *abilities, int32_t damage);

void ledge_carry_free(LedgeCarry *carry);

/* The names of a level's values of a kind, by number, and then NULL. */
const char *ledge_carried_value_name(const LedgeLevel *level, LedgeCarriedKind kind, uint32_t number);

/* The part of something carried that a level lacks. */
typedef enum LedgeMisfit {
    LEDGE_FITS,
    LEDGE_MISFIT_NAME, /* of a value */
    LEDGE_MISFIT_INDEX,
    LEDGE_MISFIT_ROOM,
    LEDGE_MISFIT_CELL,
    LEDGE_MISFIT_BLOCK,
    LEDGE_MISFIT_COVERED,
    LEDGE_MISFIT_ENTITY,
} LedgeMisfit;

LedgeMisfit ledge_carried_misfit(const LedgeCarried *carried, const LedgeLevel *level);

/* Puts what fits into a world in which nothing has woken yet. */
void ledge_carry_apply(const LedgeCarry *carry, LedgeWorld *world);

/* The same for what is a further player's own. */
void ledge_carry_apply_to_player(const LedgeCarry *carry, LedgeWorld *world, const LedgeEntity *self);

/* party/roster.c: ledge_party_add, with a carry or NULL. */
bool ledge_party_add_carrying(LedgeWorld *world, int32_t number, const char *kind, LedgeProgress progress,
                              const LedgeCarry *carry);

/* tick.c: ledge_world_create, with a carry or NULL. */
LedgeWorld *ledge_world_create_carrying(const LedgeLevel *level, LedgeProgress progress,
                                        const LedgeCarry *carry);

/* Whether a `start` rule leaves out an action because the world has resumed from a checkpoint. */
bool ledge_checkpoint_skips(const LedgeWorld *world, const LedgeRuleAction *step);

#endif
