/* What each of the engine's types and the standard cast's may do. Any other type is unknown. */
#include "analysis/proof/gait.h"
#include "ledge/cast.h"
#include "platformer/fixtures/crate.h"
#include "platformer/fixtures/fixtures.h"

#include <string.h>

/* What the types' own files fix. */
#define PATROL_HEIGHT (3 * LEDGE_TILE)
#define BUMPED_ITEM_RISE LEDGE_FIXED(20)
#define CRATE_TOPPLE_SPEED LEDGE_FIXED(1.5)

/* Speeds are rounded up to this, so that kinds which differ a little share a flood. */
#define SPEED_STEP LEDGE_FIXED(0.25)

enum {
    NO_WINGS,
    HOPPING_WINGS,
    PATROLLING_WINGS
};

const char *ledge_proof_cast_name(const LedgeEntityType *type) {
    const LedgeEntityType *const *listed = ledge_cast_extension.entity_types;
    while (*listed && *listed != type) {
        listed++;
    }
    return *listed ? type->name : "";
}

void ledge_proof_walk(const Extremes *extremes, Gait *gait, LedgeFixed speed) {
    int64_t overlapped =
        (int64_t)(ledge_cell_of(gait->width) + 3) * (ledge_cell_of(gait->height) + 3 + extremes->cells_above);
    speed = ledge_max(gait_scale(speed, extremes->footing) - 1, extremes->launch_across[1]);
    speed = gait_speed((speed + extremes->push[1] * overlapped + SPEED_STEP - 1) / SPEED_STEP * SPEED_STEP);
    gait->speed = ledge_max(gait->speed, speed);
}

static void hop(const LedgeLevel *level, Gait *gait, LedgeFixed height) {
    if (height > 0) {
        LedgeFixed gravity = ledge_min(level->physics.gravity, level->physics.jump_gravity);
        /* A bumped item takes off under the stronger gravity, and may go on under the weaker. */
        LedgeFixed strongest = gait->actor == LEDGE_BY_ITEM
                                   ? ledge_max(level->physics.gravity, level->physics.jump_gravity)
                                   : level->physics.jump_gravity;
        gait->rise_gravity = gait->gravity = gravity;
        gait->jump = ledge_max(gait->jump,
                               gait_speed(ledge_square_root(2 * (uint64_t)strongest * (uint64_t)height) + 1));
    }
}

static void describe_walker(const LedgeLevel *level, const Extremes *extremes, const LedgeKind *kind,
                            KindFacts *facts) {
    const char *name = kind->type->name;
    Gait *gait = &facts->gaits[0];
    int32_t wings = ledge_proof_setting(kind, "wings");
    gait->bounce = strcmp(name, "spiky") == 0 ? 0 : level->physics.stomp_speed;
    ledge_proof_walk(extremes, gait, ledge_proof_setting(kind, "speed"));
    Gait last = *gait;
    facts->is_portable = strcmp(name, "shellback") == 0;
    if (facts->is_portable) {
        ledge_proof_walk(extremes, &last, ledge_proof_setting(kind, "shell_speed"));
        last.hitter = LEDGE_BY_PLAYER | LEDGE_BY_ENEMY;
        last.flags |= GAIT_STRIKES;
    }
    if (wings == HOPPING_WINGS) {
        hop(level, gait, ledge_proof_setting(kind, "hop_height"));
    } else if (wings == PATROLLING_WINGS) {
        gait->flags |= GAIT_HOVERS;
        ledge_proof_walk(extremes, gait, ledge_proof_setting(kind, "fly_speed"));
        facts->hover = HOVER_ON_PATH;
        facts->path = ledge_proof_path(kind, "range");
        facts->above = facts->path.count == 2 ? 0 : PATROL_HEIGHT;
    }
    facts->first_state = wings == NO_WINGS ? "walk" : wings == HOPPING_WINGS ? "hop" : "fly";
    facts->gait_count = wings == PATROLLING_WINGS || facts->is_portable ? 2 : 1;
    facts->gaits[1] = last;
}

static void describe_item(const LedgeLevel *level, const Extremes *extremes, const LedgeKind *kind,
                          KindFacts *facts) {
    const char *name = kind->type->name;
    facts->gives = strcmp(name, "mushroom") == 0      ? LEDGE_FORM_BIG
                   : strcmp(name, "fire_flower") == 0 ? LEDGE_FORM_FIRE
                                                      : LEDGE_FORM_SMALL;
    ledge_proof_walk(extremes, &facts->gaits[0], ledge_proof_setting(kind, "speed"));
    hop(level, &facts->gaits[0], ledge_max(ledge_proof_setting(kind, "hop_height"), BUMPED_ITEM_RISE));
    facts->gaits[0].jump = gait_speed((int64_t)facts->gaits[0].jump + level->physics.gravity);
}

/* The others may be under it, or have filled a pit for it. */
static void describe_crate(const LedgeLevel *level, const Extremes *extremes, KindFacts *facts) {
    Gait *gait = &facts->gaits[0];
    int32_t others = ledge_clamp(extremes->crates - 1, 0, LEDGE_SPEED_LIMIT / LEDGE_ONE);
    gait->flags |= GAIT_CARRIES | GAIT_SOLID | GAIT_CRATE | GAIT_STRIKES |
                   (others < extremes->crates - 1 ? GAIT_FLIES : 0);
    gait->jump = ledge_proof_crate_hop(extremes);
    gait->step = others * extremes->crate_size;
    gait->lead += (2 * others + 1) * extremes->crate_size + level->kinds[level->start.kind].width;
    ledge_proof_walk(extremes, gait, ledge_max(extremes->crate_speed, CRATE_TOPPLE_SPEED));
    facts->is_portable = true;
}

static void describe_cast(const LedgeLevel *level, const Extremes *extremes, const LedgeKind *kind,
                          KindFacts *facts) {
    const char *name = ledge_proof_cast_name(kind->type);
    Gait *gait = &facts->gaits[0];
    if (strcmp(name, "walker") == 0 || strcmp(name, "spiky") == 0 || strcmp(name, "shellback") == 0) {
        describe_walker(level, extremes, kind, facts);
    } else if (*name && kind->type->role == LEDGE_ROLE_ITEM) {
        describe_item(level, extremes, kind, facts);
    } else if (strcmp(name, "boss") == 0) {
        ledge_proof_walk(extremes, gait, ledge_proof_setting(kind, "speed"));
        hop(level, gait, ledge_max(ledge_proof_setting(kind, "jump_height"), 1));
        facts->shot = ledge_proof_setting(kind, "shot");
        facts->victory_switch = ledge_proof_setting(kind, "switch");
    } else if (strcmp(name, "cannonball") == 0) {
        gait->flags |= GAIT_GHOST | GAIT_PURE_GHOST | GAIT_HOVERS;
        gait->bounce = level->physics.stomp_speed;
        facts->hover = HOVER_IN_LANE;
    } else if (strcmp(name, "plant") == 0) {
        gait->flags |= GAIT_GHOST | GAIT_PURE_GHOST | GAIT_HOVERS;
        facts->below = kind->height;
    } else if (strcmp(name, "ghost") == 0 || strcmp(name, "boss_fire") == 0) {
        gait->flags |= GAIT_GHOST | GAIT_FLIES;
    } else if (strcmp(name, "fireball") == 0) {
        gait->flags |= GAIT_FLIES | GAIT_STRIKES;
        gait->hitter = LEDGE_BY_PLAYER | LEDGE_BY_OTHER;
    } else if (strcmp(name, "cannon") == 0) {
        facts->part = KIND_CANNON;
        facts->shot = ledge_proof_setting(kind, "shot");
    } else {
        facts->part = strcmp(name, "goal") == 0       ? KIND_GOAL
                      : strcmp(name, "fire_bar") == 0 ? KIND_IDLE
                                                      : KIND_UNKNOWN;
    }
}

KindFacts ledge_proof_kind_facts(const LedgeLevel *level, const Extremes *extremes, const LedgeKind *kind) {
    static const uint32_t actors[LEDGE_ROLE_GOAL + 1] = {[LEDGE_ROLE_ENEMY] = LEDGE_BY_ENEMY,
                                                         [LEDGE_ROLE_ITEM] = LEDGE_BY_ITEM,
                                                         [LEDGE_ROLE_SHOT] = LEDGE_BY_OTHER};
    const LedgeEntityType *type = kind->type;
    KindFacts facts = {.part = KIND_BODY, .gait_count = 1, .shot = LEDGE_NONE, .victory_switch = LEDGE_NONE};
    facts.gaits[0] =
        (Gait){.flags = type->role == LEDGE_ROLE_ENEMY || type->role == LEDGE_ROLE_ITEM ? GAIT_MORTAL : 0,
               .actor = actors[type->role],
               .width = kind->width,
               .height = kind->height,
               .columns = 1,
               .rows = 1,
               .rise_gravity = level->physics.gravity,
               .gravity = level->physics.gravity,
               .lead = extremes->conveyor};
    /* A stomp lifts the player to the top of its hurt shape. */
    facts.gaits[0].height += kind->hurt ? ledge_max(0, -ledge_shape_bounds(kind->hurt).y) : 0;
    if (ledge_behaviour_of(type)) {
        ledge_proof_behaviour_facts(level, extremes, kind, &facts);
    } else if (type == &ledge_crate_type) {
        describe_crate(level, extremes, &facts);
    } else if (type == &ledge_pipe_type || type == &ledge_door_type) {
        facts.part = KIND_WARP;
    } else if (type == &ledge_platform_type || type == &ledge_circling_platform_type ||
               type == &ledge_falling_platform_type) {
        facts.part = KIND_PLATFORM;
    } else if (type == &ledge_player_type) {
        facts.part = KIND_IDLE; /* no rule can make another */
    } else {
        describe_cast(level, extremes, kind, &facts);
    }
    for (Gait *gait = facts.gaits; gait < facts.gaits + facts.gait_count; gait++) {
        gait->launch = ledge_max(ledge_max(gait->jump, gait->air_jump), extremes->launch_up[1]);
    }
    facts.has_deeds |=
        facts.part == KIND_BODY && (facts.shot != LEDGE_NONE || facts.victory_switch != LEDGE_NONE);
    return facts;
}
