/* Conditions on the entity whose rule it is. */
#include "platformer/behaviour/interpreter.h"
#include "platformer/player/player.h"
#include "platformer/rates.h"
#include "platformer/vocabulary/words.h"
#include "sim/sweep.h"

#include <string.h>

/* Further than the player can be from anything that is awake near them. */
#define FURTHEST LEDGE_FIXED(4096)

#define TAKES_PIXELS(word, text)                                                                             \
    LEDGE_TAKES_ONE(LedgeFixed, .name = (word), .type = LEDGE_NUMBER, .maximum = FURTHEST, .required = true, \
                    .description = (text))

static const Cause *cause_in(const LedgeFiring *firing) {
    return &((const OwnedFiring *)firing)->cause;
}

static bool holds_after(const LedgeFiring *firing, const void *arguments) {
    return firing->owner->machine.ticks >= ledge_word_amount(arguments);
}

const LedgeCondition ledge_condition_after = {
    .name = "after",
    .description = "The entity has been in its state for this long.",
    LEDGE_TAKES_AMOUNT("ticks", 0, "At least this many."),
    .holds = holds_after,
    .effects = LEDGE_NEEDS_OWNER,
};

static bool holds_state(const LedgeFiring *firing, const void *arguments) {
    return strcmp(state_of(firing->world, firing->owner)->name, *(const char *const *)arguments) == 0;
}

const LedgeCondition ledge_condition_state = {
    .name = "state",
    .description = "The entity is in this state.",
    LEDGE_TAKES(const char *, ledge_state_name_parameters),
    .holds = holds_state,
    .effects = LEDGE_NEEDS_OWNER,
};

static bool holds_health(const LedgeFiring *firing, const void *arguments) {
    return health_of(firing->world, firing->owner) <= ledge_word_amount(arguments);
}

const LedgeCondition ledge_condition_health = {
    .name = "health",
    .description = "The entity has this much health, or less.",
    LEDGE_TAKES_AMOUNT("at_most", 0, "How much."),
    .holds = holds_health,
    .effects = LEDGE_NEEDS_OWNER,
};

static bool holds_grounded(const LedgeFiring *firing, const void *arguments) {
    return ledge_body_is_standing(&firing->owner->body) == ledge_word_flag(arguments);
}

const LedgeCondition ledge_condition_grounded = {
    .name = "grounded",
    .description = "The entity stands on something.",
    LEDGE_TAKES_FLAG(LEDGE_CONDITION_FLAG_TEXT),
    .holds = holds_grounded,
    .effects = LEDGE_NEEDS_OWNER,
};

static bool holds_rising(const LedgeFiring *firing, const void *arguments) {
    return (firing->owner->body.vy < 0) == ledge_word_flag(arguments);
}

const LedgeCondition ledge_condition_rising = {
    .name = "rising",
    .description = "The entity is moving up.",
    LEDGE_TAKES_FLAG(LEDGE_CONDITION_FLAG_TEXT),
    .holds = holds_rising,
    .effects = LEDGE_NEEDS_OWNER,
};

static bool holds_submerged(const LedgeFiring *firing, const void *arguments) {
    return ledge_point_has(firing->world, ledge_entity_centre(firing->owner), LEDGE_SWIM) ==
           ledge_word_flag(arguments);
}

const LedgeCondition ledge_condition_submerged = {
    .name = "submerged",
    .description = "The entity's centre is in water.",
    LEDGE_TAKES_FLAG(LEDGE_CONDITION_FLAG_TEXT),
    .holds = holds_submerged,
    .effects = LEDGE_NEEDS_OWNER,
};

/* ---- What set the rule off ---- */

static const char *const blow_names[] = {"shell", "shot", "star", "bump", "hazard", NULL};

static bool holds_blow(const LedgeFiring *firing, const void *arguments) {
    return cause_in(firing)->blow == ledge_word_index(arguments);
}

const LedgeCondition ledge_condition_blow = {
    .name = "blow",
    .description = "In a `hit`, what struck the entity.",
    LEDGE_TAKES_CHOICE(
        "name", blow_names,
        "`shell` includes thrown things, `bump` is the block under it, and `hazard` a block's `hurt`."),
    .holds = holds_blow,
    .effects = LEDGE_NEEDS_OWNER,
};

static bool holds_other(const LedgeFiring *firing, const void *arguments) {
    const LedgeEntity *other = cause_in(firing)->other;
    const char *wanted = firing->world->level->kinds[ledge_word_index(arguments)].name;
    return other && strcmp(ledge_entity_kind(firing->world, other)->name, wanted) == 0;
}

const LedgeCondition ledge_condition_other = {
    .name = "other",
    .description = "In a `meet`, what the entity has met.",
    LEDGE_TAKES_NAME("name", LEDGE_ENTITY, "Which entity."),
    .holds = holds_other,
    .effects = LEDGE_NEEDS_OWNER,
};

/* ---- Where the player is ---- */

/* The space between the entity's body and the player's along each axis, or 0 where they overlap. */
static LedgeVector gap_to_player(const LedgeFiring *firing) {
    LedgeBox self = firing->owner->body.box;
    LedgeBox player = firing->actor->body.box;
    return (LedgeVector){
        ledge_max(0, ledge_max(player.x - ledge_box_right(self), self.x - ledge_box_right(player))),
        ledge_max(0, ledge_max(player.y - ledge_box_bottom(self), self.y - ledge_box_bottom(player)))};
}

/* Whether no solid cell or slope lies on a line, which is tried every few pixels. */
static bool is_clear(const LedgeWorld *world, LedgeVector from, LedgeVector to) {
    LedgeVector way = {to.x - from.x, to.y - from.y};
    int32_t steps = ledge_max(ledge_abs(way.x), ledge_abs(way.y)) / (LEDGE_TILE / 4) + 1;
    for (int32_t step = 1; step < steps; step++) {
        LedgeVector point = {from.x + (LedgeFixed)((int64_t)way.x * step / steps),
                             from.y + (LedgeFixed)((int64_t)way.y * step / steps)};
        LedgeCell cell = ledge_cell_at(point);
        if ((ledge_world_traits(world, cell) & LEDGE_SOLID) == LEDGE_SOLID &&
            point.y >= ledge_tile_surface(&world->map->tiles[ledge_world_tile(world, cell)], cell, point.x,
                                          point.x + 1)) {
            return false;
        }
    }
    return true;
}

static bool is_in_sight(const LedgeFiring *firing) {
    return ledge_player_is_present(firing->world, firing->actor) &&
           is_clear(firing->world, ledge_entity_centre(firing->owner), ledge_entity_centre(firing->actor));
}

static bool is_ahead(const LedgeFiring *firing) {
    return ledge_sign(ledge_entity_to_player(firing->world, firing->owner).x) != -firing->owner->facing;
}

typedef struct Sight {
    LedgeFixed within, height;
} Sight;

static bool holds_sees_player(const LedgeFiring *firing, const void *arguments) {
    const Sight *sight = arguments;
    LedgeVector gap = gap_to_player(firing);
    return gap.x <= sight->within &&
           gap.y <= (sight->height == LEDGE_UNSET ? sight->within : sight->height) &&
           ledge_vector_length(gap) <= ledge_max(sight->within, sight->height) && is_ahead(firing) &&
           is_in_sight(firing);
}

static const LedgeParameter sight_parameters[] = {
    {LEDGE_PARAMETER(Sight, within, LEDGE_NUMBER), .maximum = FURTHEST, .required = true,
     .description = "The most pixels between their bodies."},
    {LEDGE_PARAMETER(Sight, height, LEDGE_NUMBER), .maximum = FURTHEST, .initial = LEDGE_UNSET,
     .description = "The most pixels that the player may be above or below it; by default as many."},
    {0},
};

const LedgeCondition ledge_condition_sees_player = {
    .name = "sees_player",
    .description = "The player is ahead of the entity, with no wall between.",
    LEDGE_TAKES(Sight, sight_parameters),
    .holds = holds_sees_player,
    .effects = LEDGE_NEEDS_OWNER,
};

typedef struct Nearness {
    LedgeFixed within, beyond;
} Nearness;

static bool holds_near_player(const LedgeFiring *firing, const void *arguments) {
    const Nearness *near = arguments;
    LedgeFixed distance = ledge_vector_length(gap_to_player(firing));
    return (near->within == LEDGE_UNSET || distance <= near->within) && distance > near->beyond;
}

static const LedgeParameter nearness_parameters[] = {
    {LEDGE_PARAMETER(Nearness, within, LEDGE_NUMBER), .maximum = FURTHEST, .initial = LEDGE_UNSET,
     .description = "The most pixels between their bodies."},
    {LEDGE_PARAMETER(Nearness, beyond, LEDGE_NUMBER), .maximum = FURTHEST, .initial = LEDGE_UNSET,
     .description = "There must be more than this many."},
    {0},
};

const LedgeCondition ledge_condition_near_player = {
    .name = "near_player",
    .description = "The player is this close to the entity, on any side and through walls.",
    LEDGE_TAKES(Nearness, nearness_parameters),
    .holds = holds_near_player,
    .effects = LEDGE_NEEDS_OWNER,
};

static bool holds_over_player(const LedgeFiring *firing, const void *arguments) {
    LedgeVector gap = gap_to_player(firing);
    return gap.x <= *(const LedgeFixed *)arguments && gap.y <= FURTHEST &&
           firing->actor->body.box.y >= ledge_entity_centre(firing->owner).y && is_in_sight(firing);
}

const LedgeCondition ledge_condition_over_player = {
    .name = "over_player",
    .description = "The player is below the entity, with no floor between.",
    TAKES_PIXELS("within", "The most pixels that the player may be to one side."),
    .holds = holds_over_player,
    .effects = LEDGE_NEEDS_OWNER,
};

typedef enum Bearing {
    BEARING_AHEAD,
    BEARING_BEHIND,
    BEARING_ABOVE,
    BEARING_BELOW,
    BEARING_LEVEL
} Bearing;

static const char *const bearing_names[] = {"ahead", "behind", "above", "below", "level", NULL};

static bool holds_player(const LedgeFiring *firing, const void *arguments) {
    LedgeBox self = firing->owner->body.box;
    LedgeBox player = firing->actor->body.box;
    bool above = ledge_box_bottom(player) <= self.y;
    bool below = player.y >= ledge_box_bottom(self);
    const bool bearings[] = {[BEARING_AHEAD] = is_ahead(firing),
                             [BEARING_BEHIND] = !is_ahead(firing),
                             [BEARING_ABOVE] = above,
                             [BEARING_BELOW] = below,
                             [BEARING_LEVEL] = !above && !below};
    return bearings[ledge_word_index(arguments)];
}

const LedgeCondition ledge_condition_player = {
    .name = "player",
    .description = "The player is on this side of the entity, however far.",
    LEDGE_TAKES_CHOICE("side", bearing_names, "`level` is neither wholly above nor wholly below."),
    .holds = holds_player,
    .effects = LEDGE_NEEDS_OWNER,
};

static bool holds_watched(const LedgeFiring *firing, const void *arguments) {
    bool watched =
        ledge_sign(ledge_entity_to_player(firing->world, firing->owner).x) != firing->actor->facing;
    return watched == ledge_word_flag(arguments);
}

const LedgeCondition ledge_condition_watched = {
    .name = "watched",
    .description = "The player faces the entity.",
    LEDGE_TAKES_FLAG(LEDGE_CONDITION_FLAG_TEXT),
    .holds = holds_watched,
    .effects = LEDGE_NEEDS_OWNER,
};
