/* The prover's parts.
 *
 * A proof finds all that *may* happen from a state: the blocks that each cell may be, the ways that each
 * switch may be set, and for each gait a flood of the cells that a body's feet may be in. Each of these only
 * grows, and they feed each other until none does. A body's whole bottom edge counts as its feet, so two
 * bodies that overlap have a column in common. */
#ifndef LEDGE_PROOF_PROVER_H
#define LEDGE_PROOF_PROVER_H

#include "analysis/proof/flood.h"

typedef struct BlockFacts {
    uint32_t traits;  /* SpotTrait bits */
    uint32_t deadly;  /* and those that hold only of a cell that is this block for good */
    bool is_tall;     /* it, or one that it may become, has `cells_above` */
    bool may_be_wall; /* likewise */
    bool is_shown;    /* in place of another, while a switch is on */
    uint32_t visit;
} BlockFacts;

/* Coins count as a counter that comes after the level's own. */
typedef struct CounterFacts {
    bool is_read;
    int32_t price; /* the least that a rule which asks for some takes, or 0 if none does */
} CounterFacts;

typedef enum SpawnStage {
    SPAWN_ASLEEP,
    SPAWN_WAITING, /* to be touched */
    SPAWN_PARKED,  /* a platform, until its switch is on */
    SPAWN_DONE,
} SpawnStage;

typedef enum Verdict {
    VERDICT_OPEN,
    VERDICT_MAY_WIN,
    VERDICT_UNKNOWN, /* something unknown may happen, or memory or patience ran out */
} Verdict;

/* A flood that is sent to every cell of a block, or with LEDGE_NONE to a place. */
typedef struct Sending {
    Flood *flood;
    int32_t block;
    LedgePlace place;
} Sending;

struct LedgeProver {
    /* Of the level. */
    const LedgeLevel *level;
    LedgeArena arena;
    Extremes extremes;
    Room *rooms;
    uint32_t room_count, spot_count; /* no spots if the level is too large */
    BlockFacts *blocks;
    KindFacts *kinds;
    CounterFacts *counters;
    SpotList carriers, goals; /* spawns */
    bool has_deeds;

    /* Of the question. */
    const LedgeWorld *world;
    const char *exit;
    bool goes_on;                      /* after a win, to find all that may be reached */
    int32_t budgeted;                  /* the counter whose spending is followed, or LEDGE_NONE */
    int32_t lent_counter, lent_switch; /* that count as whatever is asked of them, or LEDGE_NONE */
    bool is_rough;                     /* everything counts as flying, which takes little work */
    bool *abilities;                   /* that the player may have */

    /* What may happen. */
    Verdict verdict;
    bool must_restart; /* the player's gait has changed */
    bool has_news;     /* for the cells that wait */
    bool is_paying, has_paid, carries;
    int64_t patience; /* the work that is left */
    Spot *spots;
    Flood floods[FLOOD_LIMIT]; /* the first is the player's */
    uint32_t flood_count;
    SpotList due, waiting;
    LEDGE_LIST(Sending) sendings, sent_blocks;
    uint8_t *stages;   /* a SpawnStage for each spawn */
    uint8_t *switches; /* for each, 1 if it may be off and 2 if it may be on */
    int64_t *totals;   /* that each counter may have had in all */
    int64_t spent;     /* at least, of the budgeted one */
    uint8_t *making;   /* for each kind, whether it is being made, so that one which makes itself ends */
    LedgeForm form;    /* the best */
    uint32_t visit;    /* marks the blocks that a walk has seen */
    int32_t *pending;  /* and those that it has yet to read */
    uint8_t *sweep;    /* a flag for each column */
};

#define ENDLESS_TOTAL (INT64_C(1) << 60)

enum {
    MAY_BE_OFF = 1,
    MAY_BE_ON = 2
};

static inline bool prover_is_busy(const LedgeProver *prover) {
    return !prover->must_restart &&
           (prover->verdict == VERDICT_OPEN || (prover->verdict == VERDICT_MAY_WIN && prover->goes_on));
}

/* Whether a flood starts from all of its parent's cells: as a jump in the air does, and what the player
 * carries. */
static inline bool flood_adopts(const LedgeProver *prover, const Flood *flood) {
    return flood->parent && (flood->ground != flood || flood->parent->ground == prover->floods);
}

static inline void prover_give_up(LedgeProver *prover) {
    prover->verdict = VERDICT_UNKNOWN;
}

static inline void prover_note_win(LedgeProver *prover) {
    prover->verdict = prover->verdict == VERDICT_OPEN ? VERDICT_MAY_WIN : prover->verdict;
}

static inline void prover_work(LedgeProver *prover, int64_t amount) {
    prover->patience -= amount;
    if (prover->patience < 0) {
        prover_give_up(prover);
    }
}

static inline void prover_append(LedgeProver *prover, SpotList *list, uint32_t spot) {
    if (!LEDGE_LIST_APPEND(*list, spot)) {
        prover_give_up(prover);
    }
}

/* blocks.c */
bool ledge_blocks_prepare(LedgeProver *prover);
void ledge_blocks_start(LedgeProver *prover);
void ledge_blocks_make_due(LedgeProver *prover, uint32_t spot);

/* Returns whether any was due. */
bool ledge_blocks_review(LedgeProver *prover);

/* Returns whether the spot has rules. */
static inline bool ledge_blocks_fire(LedgeProver *prover, uint32_t spot, uint64_t fired) {
    Spot *at = &prover->spots[spot];
    if ((at->traits & SPOT_LIVE) && (fired & ~at->fired)) {
        at->fired |= fired;
        ledge_blocks_make_due(prover, spot);
    }
    return at->traits & SPOT_LIVE;
}

/* words.c */

/* A rule that may fire: a cell's, or that of a flood's kind. */
typedef struct Deed {
    const LedgeRule *rule;
    Site site;
    const Flood *owner; /* or NULL */
    uint32_t spot;      /* of a cell */
    int32_t block;
    bool is_carried; /* on a platform, anywhere in the site */
} Deed;

/* blocks.c: a cell's, but for its block and rule. Sets `index` to the map's. */
Deed ledge_blocks_deed(const LedgeProver *prover, uint32_t spot, uint32_t *index);

/* What a condition asks of a counter or a switch. */
typedef struct Demand {
    int32_t counter, amount; /* at least so much */
    int32_t switch_index;
    uint8_t position; /* MAY_BE_ON or MAY_BE_OFF */
} Demand;

Demand ledge_words_demand(const LedgeLevel *level, const LedgeRuleCondition *test);

/* What an action adds to a counter: negative if it takes, and INT32_MAX if there is no bound. */
int32_t ledge_words_gain(const LedgeLevel *level, const LedgeRuleAction *step, int32_t counter);

/* What a rule takes of a counter that it asks for, and in `asked` how much it asks for. */
int32_t ledge_words_price(const LedgeLevel *level, const LedgeRule *rule, int32_t counter, int32_t *asked);
bool ledge_words_wins(const LedgeLevel *level, const LedgeRuleAction *step, const char *exit);
bool ledge_words_is_exit(const char *name, const char *wanted);

/* Whether an action that comes before this one in its rule may have one of these effects. Timers aside. */
bool ledge_words_follows(const LedgeLevel *level, const LedgeRule *rule, const LedgeRuleAction *step,
                         uint32_t effects);
bool ledge_words_may_hold(LedgeProver *prover, const Deed *deed);

/* Carries out its actions, but for those on its cell. Returns whether to do so again whenever more is
 * possible. */
bool ledge_words_act(LedgeProver *prover, const Deed *deed);

/* Notes that a cell's rule may move others than the player. */
void ledge_words_note_throw(LedgeProver *prover, const Deed *deed);
void ledge_words_set_switch(LedgeProver *prover, int32_t switch_index, uint8_t positions);
void ledge_words_add(LedgeProver *prover, int32_t counter, int32_t amount);

/* Whether an action may add to a counter that something reads. */
bool ledge_words_may_gain(const LedgeProver *prover, const LedgeRuleAction *step);
void ledge_words_give_form(LedgeProver *prover, LedgeForm form);

/* teleports.c */
void ledge_teleports_arrive(LedgeProver *prover, Flood *flood, LedgePlace place, bool is_warp);
void ledge_teleports_send(LedgeProver *prover);
void ledge_teleports_act(LedgeProver *prover, const Deed *deed, const LedgeRuleAction *step);

/* spawns.c */
void ledge_spawns_start(LedgeProver *prover);
void ledge_spawns_review(LedgeProver *prover);
bool ledge_spawns_is_goal(const LedgeProver *prover, int32_t kind);

/* Whether the player has come to a goal, awake or not. */
bool ledge_spawns_find_win(LedgeProver *prover);
void ledge_spawns_warp_to(LedgeProver *prover, LedgePlace to);

/* One may come out of a cell or a cannon in a box; or if `is_thrown`, be anywhere in the room. */
void ledge_spawns_make(LedgeProver *prover, int32_t kind, Site site, bool is_thrown);

/* All that a goal's line, a warp or a platform may cover. */
Site ledge_spawns_range(const LedgeProver *prover, const LedgeSpawn *spawn);

/* bodies.c */
/* Each starts the floods of a kind that is a body. */
void ledge_bodies_make(LedgeProver *prover, int32_t kind, Site feet, bool is_thrown);
void ledge_bodies_wake(LedgeProver *prover, const LedgeSpawn *spawn);
void ledge_bodies_resume(LedgeProver *prover, const LedgeEntity *entity);
void ledge_bodies_follow_hero(LedgeProver *prover, int32_t kind);

/* deeds.c */
void ledge_deeds_review(LedgeProver *prover);

/* proof.c: finds what may happen, for the question that the prover holds. */
Verdict ledge_prover_run(LedgeProver *prover);

/* reason.c: for a prover whose last run found no win. */
void ledge_prover_explain(LedgeProver *prover, LedgeProof *proof);

#endif
