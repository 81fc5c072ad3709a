/* Block types: properties, and rules that fire when something touches the block.
 *
 * Every block is written in JSON, the shipped ones too. C code adds the words that rules are made of: an
 * action or a condition is a const descriptor, listed in an extension (ledge/extension.h). In a file it is
 * written {"NAME": {PARAMETER: VALUE, ...}}, or {"NAME": VALUE} to give just its first parameter. */
#ifndef LEDGE_BLOCK_H
#define LEDGE_BLOCK_H

#include "ledge/world.h"

LEDGE_BEGIN_API

typedef enum LedgeTrigger {
    LEDGE_ON_BUMP,    /* from below */
    LEDGE_ON_LAND,    /* arriving on top, from the air or from the next block */
    LEDGE_ON_STAND,   /* each tick on top */
    LEDGE_ON_SIDE,    /* each tick that it stops a body moving sideways */
    LEDGE_ON_OVERLAP, /* each tick, for every block overlapped */
    LEDGE_ON_HIT,     /* by a shell or a shot, from the side */
    LEDGE_ON_TIMER,   /* its timer ends; the player is the actor */
    LEDGE_ON_JOLT,    /* the player bumped the block under it */
    LEDGE_ON_START,   /* on the first tick, in every room; the player is the actor */
    LEDGE_TRIGGER_COUNT,
} LedgeTrigger;

/* Who may fire a rule, as bits. A hit counts as the player's doing, as well as the hitter's. */
typedef enum LedgeActor {
    LEDGE_BY_PLAYER = 1 << 0,
    LEDGE_BY_ENEMY = 1 << 1,
    LEDGE_BY_ITEM = 1 << 2,
    LEDGE_BY_OTHER = 1 << 3, /* a shot */
    LEDGE_BY_ANY = 15,
} LedgeActor;

typedef enum LedgeCollision {
    LEDGE_COLLISION_NONE,
    LEDGE_COLLISION_SOLID,
    LEDGE_COLLISION_ONE_WAY,
    LEDGE_COLLISION_SLOPE_UP, /* 45 degrees, rising to the right */
    LEDGE_COLLISION_SLOPE_DOWN,
    LEDGE_COLLISION_GENTLE_UP_LOW, /* half a tile in a tile: the lower cell, then the upper */
    LEDGE_COLLISION_GENTLE_UP_HIGH,
    LEDGE_COLLISION_GENTLE_DOWN_HIGH,
    LEDGE_COLLISION_GENTLE_DOWN_LOW,
} LedgeCollision;

/* The traits that blocks add to a map's. */
typedef enum LedgeBlockTrait {
    LEDGE_CLIMB = LEDGE_FIRST_FREE_TRAIT << 0,
    LEDGE_SWIM = LEDGE_FIRST_FREE_TRAIT << 1,
    LEDGE_UNUSUAL_FOOTING = LEDGE_FIRST_FREE_TRAIT << 2, /* friction, top speed or conveyor */
    LEDGE_FIRST_RULE_TRAIT = LEDGE_FIRST_FREE_TRAIT << 3,
} LedgeBlockTrait;

/* The trait of a block that has a rule on `trigger`: for the player, or for anything else. */
static inline uint32_t ledge_rule_trait(LedgeTrigger trigger, bool player) {
    return (uint32_t)LEDGE_FIRST_RULE_TRAIT << (trigger + (player ? 0 : (int)LEDGE_TRIGGER_COUNT));
}

/* A rule that is being tested or carried out. In an entity's rule the player is the actor, the trigger reads
 * as `timer`, and the cell is the one at the entity's centre. For a platform's block, `cell` is the room's
 * nearest, and `index` is the platform's own. */
typedef struct LedgeFiring {
    LedgeWorld *world;
    LedgeEntity *actor; /* whoever set it off; never NULL */
    LedgeTrigger trigger;
    int32_t area; /* the current room, but for `timer` and `start`, which fire in any */
    LedgeCell cell;
    uint32_t index;     /* of that cell, for the functions of ledge/world.h */
    LedgeEntity *owner; /* the entity whose rule it is, or NULL if it is the cell's */
} LedgeFiring;

/* What a word needs and may do, as bits. The loader, `check` and the solver go by them. A word that declares
 * none is taken to do anything. */
typedef enum LedgeEffect {
    LEDGE_EFFECTS_UNKNOWN = 0,
    LEDGE_NO_EFFECT = 1 << 0,   /* for a word that has none of the rest */
    LEDGE_NEEDS_CELL = 1 << 1,  /* only a block's rule may have it */
    LEDGE_NEEDS_OWNER = 1 << 2, /* only an entity's rule may have it */
    LEDGE_WINS = 1 << 3,
    LEDGE_HARMS = 1 << 4,       /* the actor, or whoever is near */
    LEDGE_MOVES_ACTOR = 1 << 5, /* by its velocity, or through the space between */
    LEDGE_TELEPORTS_ACTOR = 1 << 6,
    LEDGE_CHANGES_CELLS = 1 << 7, /* their blocks, charges or timers */
    LEDGE_CHANGES_OWNER = 1 << 8,
    LEDGE_SETS_SWITCHES = 1 << 9,  /* those that its arguments name */
    LEDGE_SETS_COUNTERS = 1 << 10, /* likewise */
    LEDGE_SPAWNS = 1 << 11,        /* the entities that its arguments name */
    LEDGE_REWARDS = 1 << 12,       /* changes coins, score or lives */
    LEDGE_EMPOWERS = 1 << 13,      /* changes the player's form, star, health or abilities */
    LEDGE_SETS_CHECKPOINT = 1 << 14,
} LedgeEffect;

/* In the callbacks of both descriptors, `arguments` is the struct that `parameters` describes. */
typedef struct LedgeAction {
    const char *name, *description;
    const LedgeParameter *parameters;
    size_t arguments_size;
    void (*run)(const LedgeFiring *firing, const void *arguments);
    uint32_t effects; /* LedgeEffect bits; read them with ledge_action_effects */
} LedgeAction;

typedef struct LedgeCondition {
    const char *name, *description;
    const LedgeParameter *parameters;
    size_t arguments_size;
    bool (*holds)(const LedgeFiring *firing, const void *arguments);
    uint32_t effects; /* LEDGE_NEEDS_CELL, LEDGE_NEEDS_OWNER or LEDGE_NO_EFFECT */
} LedgeCondition;

typedef struct LedgeRuleAction {
    const LedgeAction *action;
    const void *arguments;
} LedgeRuleAction;

typedef struct LedgeRuleCondition {
    const LedgeCondition *condition;
    const void *arguments;
} LedgeRuleCondition;

typedef struct LedgeRule {
    LedgeTrigger trigger;
    uint32_t by; /* LedgeActor bits */
    const LedgeRuleCondition *conditions;
    size_t condition_count;
    const LedgeRuleAction *actions;
    size_t action_count;
} LedgeRule;

/* While the switch is on, a block acts as `block`. */
typedef struct LedgeWhile {
    int32_t switch_index, block;
} LedgeWhile;

/* A block's index in its level is also its tile's index in the map. */
typedef struct LedgeBlock {
    const char *name;

    /* Described by ledge_block_parameters. */
    const char *description;
    int32_t collision; /* a LedgeCollision */
    int32_t group;     /* a LedgeGroup */
    LedgeFixed friction, top_speed, conveyor;
    int32_t charges, spent;
    bool climb, swim, surrounds;
    bool visible;
    const char *sprite;          /* a shipped sprite or a PNG's path; NULL draws the placeholder */
    int32_t frames, frame_ticks; /* of a PNG strip; 0 frames means square ones */
    LedgeNumbers hitbox;         /* x, y, width and height of the part that overlaps; empty for all of it */
    int32_t cells_above;         /* that also fire `overlap` */

    uint32_t sides; /* with solid collision, the LEDGE_SOLID_ bits that stop a body */
    const LedgeWhile *whiles;
    size_t while_count;
    const LedgeRule *rules;
    size_t rule_count;
} LedgeBlock;

extern const LedgeParameter ledge_block_parameters[];

/* The space in which a cell of this block fires `overlap`. */
static inline LedgeBox ledge_block_hitbox(const LedgeBlock *block, LedgeCell cell) {
    LedgeBox box = ledge_cell_box(cell);
    const LedgeFixed *part = block->hitbox.values;
    if (block->hitbox.count == 4) {
        box = LEDGE_LITERAL(LedgeBox, box.x + part[0], box.y + part[1], part[2], part[3]);
    }
    LedgeFixed above = ledge_cell_edge(block->cells_above);
    return LEDGE_LITERAL(LedgeBox, box.x, box.y - above, box.width, box.height + above);
}

/* The words that files use, in the order of their enumerations. Each list ends with NULL. */
extern const char *const ledge_trigger_names[];

/* The block that a cell of the current room acts as, or NULL outside it. */
const LedgeBlock *ledge_block_at(const LedgeWorld *world, LedgeCell cell);

/* Fires the first rule of a cell's block that matches, if one does. Returns whether one did. */
bool ledge_block_fire(LedgeWorld *world, LedgeEntity *actor, LedgeTrigger trigger, LedgeCell cell);

/* The block that most of a body stands on, or NULL in the air or on an entity that is not made of blocks. */
const LedgeBlock *ledge_block_underfoot(const LedgeWorld *world, const LedgeBody *body);

LEDGE_END_API

#endif
