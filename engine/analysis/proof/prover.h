/* The prover's parts.
 *
 * A proof finds all that *may* happen from a state: the blocks that each cell may be, the ways that each
 * switch may be set, and for each gait a flood of the cells that a body's feet may be in. Each of these only
 * grows, and they feed each other until none does. A body's whole bottom edge counts as its feet, so two
 * bodies that overlap have a column in common. */
#ifndef LEDGE_PROOF_PROVER_H
#define LEDGE_PROOF_PROVER_H

#include "analysis/proof/gait.h"
#include "ledge/proof.h"
#include "sim/cells.h"

/* Distances in a flood are in eighths of a pixel, rounded up. */
enum {
    EIGHTH_SHIFT = LEDGE_FIXED_SHIFT - 3,
    CELL = LEDGE_TILE >> EIGHTH_SHIFT,
    FAR = UINT16_MAX - 1, /* stands for any greater distance */
};

static inline int32_t eighths(int64_t distance) {
    int64_t rounded = (distance + (1 << EIGHTH_SHIFT) - 1) >> EIGHTH_SHIFT;
    return rounded < FAR ? (int32_t)rounded : FAR;
}

/* ---- The grid: each room's cells, with sky above, a pit below and a border round them ---- */

typedef enum SpotTrait {
    /* What it may be at some time. */
    SPOT_OPEN = 1 << 0,
    SPOT_WALL = 1 << 1,
    SPOT_FLOOR = 1 << 2,
    SPOT_SLOPE = 1 << 3,
    SPOT_WATER = 1 << 4,
    SPOT_LADDER = 1 << 5,
    SPOT_BELT = 1 << 6,
    SPOT_CLOSED = 1 << 7, /* it may be a wall that has closed round a body, which lets that through */
    SPOT_SHOVES = 1 << 8, /* a slope or a carrier may move a body in it, whatever its velocity */
    SPOT_THROWS = 1 << 9, /* a rule may move a body in it */
    SPOT_CRATE = 1 << 10, /* a crate may be under a body in it */

    SPOT_LIVE = 1 << 11, /* its block has rules, or follows a switch */
    SPOT_TALL = 1 << 12, /* it may have `cells_above` */
    SPOT_BORDER = 1 << 13,
    SPOT_SPACE = 1 << 14, /* the top row of the sky, which stands for all above it */
    SPOT_PIT = 1 << 15,
    SPOT_SIDE = 1 << 16,        /* it may stop a body that moves sideways */
    SPOT_KILLS = 1 << 17,       /* for good, any mortal body that stands in it */
    SPOT_KILLS_ABOVE = 1 << 18, /* likewise, on it */

    SPOT_DUE = 1 << 19,      /* to be reviewed */
    SPOT_WAITING = 1 << 20,  /* to be reviewed whenever more is possible */
    SPOT_CREDITED = 1 << 21, /* all that it could add to counters has been */
    SPOT_PAID = 1 << 22,     /* for, out of the counter that is budgeted */
} SpotTrait;

/* Something other than a floor that a body may take off from. */
typedef struct Foothold {
    uint16_t speed; /* upward, shifted right by FOOTHOLD_SHIFT */
    uint8_t height; /* one more than the eighths above the cell's bottom; 0 if there is none */
    bool is_firm;   /* so it can be left late */
} Foothold;

enum {
    FOOTHOLD_SHIFT = 5,
    FOR_HERO = 0,
    FOR_OTHERS = 1,
    TRIGGER_SHIFT = 4, /* the bits of LedgeActor */
};

typedef struct Spot {
    uint64_t fired;    /* for each LedgeTrigger, the LedgeActor bits of those who may fire it */
    uint32_t presence; /* a bit for each flood whose bodies may overlap it; the first is the player's */
    uint32_t traits;
    Foothold footholds[2];
} Spot;

static inline uint64_t fired_by(LedgeTrigger trigger, uint32_t actors) {
    return (uint64_t)actors << (TRIGGER_SHIFT * trigger);
}

/* A room, or the cells of a platform. */
typedef struct Room {
    uint32_t first, end; /* of its spots */
    int32_t stride;
    uint32_t origin; /* the spot of its cell 0, 0 */
    LedgeSpan span;  /* of the cells that have spots, but for the border */

    LedgeSpan seen; /* the player's cells lie within this, which is empty at first */
} Room;

/* A box in a room. */
typedef struct Site {
    int32_t area;
    LedgeBox box;
} Site;

/* ---- Floods ---- */

typedef enum LabelFlag {
    LABEL_REACHED = 1 << 0,
    LABEL_QUEUED = 1 << 1,
    LABEL_FIRM = 1 << 2,
    LABEL_LAUNCHED = 1 << 3, /* it may leave faster than by a jump */
    DONE_SHIFT = 2,          /* from those two to the bits that say that they have been followed */
    LABEL_RETOUCH = 1 << 6,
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
    struct Flood *parent;  /* all of whose cells it starts from, or NULL */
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

    int32_t widest, highest; /* of its leaps so far, in cells */
    int32_t top_row, bottom_row;
    Label *labels;
    SpotList queue, labelled, reached;
} Flood;

enum {
    FLOOD_LIMIT = 32
};

/* ---- The prover ---- */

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

static inline uint32_t room_spot(const Room *room, LedgeCell cell) {
    return room->origin + (uint32_t)(cell.row * room->stride + cell.column);
}

static inline LedgeCell room_cell(const Room *room, uint32_t spot) {
    int32_t offset = (int32_t)(spot - room->first);
    return (LedgeCell){offset % room->stride - 1, offset / room->stride + room->span.top - 1};
}

/* Goes through a span's cells. */
#define FOR_CELLS(cell, span)                                                       \
    for (LedgeCell cell = {(span).left, (span).top};                                \
         cell.row <= (span).bottom && (span).left <= (span).right;                  \
         cell = cell.column < (span).right ? (LedgeCell){cell.column + 1, cell.row} \
                                           : (LedgeCell){(span).left, cell.row + 1})

/* spots.c */
bool ledge_spots_prepare(LedgeProver *prover);
void ledge_spots_reset(LedgeProver *prover);
Room *ledge_spots_room(const LedgeProver *prover, uint32_t spot);
uint32_t ledge_spots_of_cell(const LedgeProver *prover, uint32_t index);

/* The cells that a box overlaps. What lies outside the room's spots counts as at the nearest. */
LedgeSpan ledge_spots_span(const LedgeProver *prover, Site site);
Site ledge_spots_whole_room(const LedgeProver *prover, int32_t area);
bool ledge_spots_have_presence(LedgeProver *prover, Site site, uint32_t bits);
void ledge_spots_add_traits(LedgeProver *prover, uint32_t spot, uint32_t traits);
void ledge_spots_add_traits_in(LedgeProver *prover, Site site, uint32_t traits);

/* Lets bodies whose feet are in a box, or on it, take off at a speed. */
void ledge_spots_offer(LedgeProver *prover, Site site, int32_t who, LedgeFixed speed, bool is_firm);

typedef struct Carrier {
    bool is_solid, moves, is_crate;
    LedgeFixed lift; /* its upward speed, at most */
} Carrier;

/* Notes that a carrier may be anywhere in a box. */
void ledge_spots_add_carrier(LedgeProver *prover, Site site, Carrier carrier);

/* flood.c */
Flood *ledge_flood_add(LedgeProver *prover, Gait gait, Flood *parent); /* NULL on giving up */
void ledge_flood_clear(Flood *flood);
void ledge_flood_seed(LedgeProver *prover, Flood *flood, uint32_t spot, Takeoff takeoff);

/* Puts a body whose feet are anywhere in a box, with an upward speed. */
void ledge_flood_seed_box(LedgeProver *prover, Flood *flood, Site feet, LedgeFixed speed, uint32_t flags);
void ledge_flood_revisit(LedgeProver *prover, Flood *flood);
void ledge_flood_let_fly(LedgeProver *prover, Flood *flood);

/* Has the floods look again at what is near a spot that has changed. */
void ledge_floods_wake(LedgeProver *prover, uint32_t spot, bool has_opened);

/* The same for a foothold, in the floods that it is for. */
void ledge_floods_requeue(LedgeProver *prover, uint32_t spot, int32_t who);

/* Returns whether it had anything to do. */
bool ledge_flood_run(LedgeProver *prover, Flood *flood);

/* contact.c */
bool ledge_flood_fits(const LedgeProver *prover, const Flood *flood, const Room *room, uint32_t spot);
Takeoff ledge_flood_footing(const LedgeProver *prover, const Flood *flood, const Room *room, uint32_t spot);
void ledge_flood_touch(LedgeProver *prover, Flood *flood, Room *room, uint32_t spot);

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
void ledge_bodies_review(LedgeProver *prover);

/* proof.c: finds what may happen, for the question that the prover holds. */
Verdict ledge_prover_run(LedgeProver *prover);

/* reason.c: for a prover whose last run found no win. */
void ledge_prover_explain(LedgeProver *prover, LedgeProof *proof);

#endif
