/* The extremes of a level's blocks and kinds, which bound every gait. */
#include "analysis/proof/gait.h"
#include "platformer/fixtures/crate.h"
#include "platformer/fixtures/fixtures.h"
#include "platformer/profile.h"
#include "platformer/vocabulary/words.h"

#include <string.h>

enum {
    TWO_PI_OR_MORE = 7
};

const void *ledge_proof_field(const LedgeParameter *parameters, const void *structure, const char *name) {
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        if (strcmp(parameter->name, name) == 0) {
            return ledge_parameter_field(parameter, structure);
        }
    }
    return NULL;
}

bool ledge_proof_is_standard(const LedgeAction *action) {
    const LedgeAction *const *listed = ledge_platformer_extension.actions;
    while (*listed && *listed != action) {
        listed++;
    }
    return *listed != NULL;
}

bool ledge_proof_rule_matters(const LedgeLevel *level, const LedgeRule *rule) {
    bool matters = false;
    for (size_t index = 0; index < rule->action_count; index++) {
        const LedgeAction *action = rule->actions[index].action;
        /* Gaits allow for the standard ways of changing an owner. A plugin's might take it anywhere. */
        uint32_t ignored = LEDGE_NO_EFFECT | LEDGE_NEEDS_CELL | LEDGE_NEEDS_OWNER |
                           (ledge_proof_is_standard(action) ? LEDGE_HARMS | LEDGE_CHANGES_OWNER : 0U);
        matters |= action != &ledge_action_score && ledge_action_may(level, action, ~ignored);
    }
    for (size_t index = 0; index < rule->condition_count; index++) {
        matters |= ledge_condition_effects(level, rule->conditions[index].condition) == LEDGE_EFFECTS_UNKNOWN;
    }
    return matters;
}

LedgeFixed ledge_proof_platform_speed(const LedgeKind *kind) {
    if (kind->type == &ledge_circling_platform_type) {
        int64_t radius = (int64_t)ledge_proof_setting(kind, "radius") * LEDGE_TILE_PIXELS;
        return gait_speed(TWO_PI_OR_MORE * radius / ledge_proof_setting(kind, "period") + LEDGE_ONE / 4);
    }
    return kind->type == &ledge_platform_type ? ledge_proof_setting(kind, "speed") + 2 : 0;
}

static void raise_to(LedgeFixed *extreme, LedgeFixed value) {
    *extreme = ledge_max(*extreme, value);
}

/* `others` is 1 if the rule may act on more than the player. Returns whether it may teleport. */
static bool read_rule(Extremes *extremes, const LedgeRule *rule, int32_t others) {
    bool teleports = false;
    for (const LedgeRuleAction *step = rule->actions; step && step < rule->actions + rule->action_count;
         step++) {
        for (int32_t who = 0; step->action == &ledge_action_launch && who <= others; who++) {
            const LedgeVector *velocity = step->arguments;
            raise_to(&extremes->launch_up[who], velocity->y == LEDGE_UNSET ? 0 : -velocity->y);
            raise_to(&extremes->launch_down, velocity->y);
            extremes->interrupts |= velocity->y == LEDGE_UNSET;
            raise_to(&extremes->launch_down_in_air, rule->trigger == LEDGE_ON_BUMP ? 0 : velocity->y);
            raise_to(&extremes->launch_across[who], velocity->x == LEDGE_UNSET ? 0 : ledge_abs(velocity->x));
        }
        for (int32_t who = 0; step->action == &ledge_action_push && who <= others; who++) {
            /* Any number of cells or entities may push in one tick, unless each must be touched. */
            bool is_bounded = rule->trigger < LEDGE_ON_TIMER;
            int64_t push = is_bounded ? ledge_abs(ledge_proof_argument(step, "x")) : GAIT_ANY_SPEED;
            extremes->push[who] = gait_speed(extremes->push[who] + push);
        }
        extremes->may_grow |= step->action == &ledge_action_form;
        extremes->revokes |= step->action == &ledge_action_revoke;
        teleports |= step->action == &ledge_action_teleport || step->action == &ledge_action_teleport_to_next;
    }
    return teleports;
}

static bool read_block(const LedgeLevel *level, Extremes *extremes, const LedgeBlock *block) {
    bool teleports = false;
    raise_to(&extremes->conveyor, ledge_abs(block->conveyor));
    raise_to(&extremes->footing, block->top_speed);
    for (const LedgeRule *rule = block->rules; rule && rule < block->rules + block->rule_count; rule++) {
        teleports |= read_rule(extremes, rule, rule->by != LEDGE_BY_PLAYER || rule->trigger == LEDGE_ON_HIT);
        if (rule->trigger <= LEDGE_ON_HIT && ledge_proof_rule_matters(level, rule)) {
            *(rule->trigger == LEDGE_ON_HIT ? &extremes->responds_to_hit : &extremes->responds) |= rule->by;
        }
    }
    return teleports;
}

static bool read_kind(const LedgeLevel *level, Extremes *extremes, const LedgeKind *kind) {
    bool teleports = false;
    const LedgeBehaviour *behaviour = ledge_behaviour_of(kind->type);
    for (size_t index = 0; behaviour && index < behaviour->all_rules.count; index++) {
        LedgeRule rule = behaviour->all_rules.items[index];
        rule.trigger = LEDGE_ON_TIMER; /* as its actions see it */
        teleports |= read_rule(extremes, &rule, 0);
    }
    for (size_t index = 0; behaviour && index < kind->type->state_count; index++) {
        extremes->has_carriers |= behaviour->states[index].collision != LEDGE_COLLISION_NONE;
    }
    if (kind->type->role != LEDGE_ROLE_GOAL && (behaviour || kind->type->role != LEDGE_ROLE_FIXTURE)) {
        raise_to(&extremes->tallest, kind->height * (kind == &level->kinds[level->start.kind] ? 2 : 1));
    }
    if (kind->type == &ledge_crate_type) {
        raise_to(&extremes->crate_size, ledge_max(kind->width, kind->height));
        raise_to(&extremes->crate_speed, ledge_proof_setting(kind, "speed"));
    }
    const char *name = ledge_proof_cast_name(kind->type);
    extremes->may_grow |= strcmp(name, "mushroom") == 0 || strcmp(name, "fire_flower") == 0;
    raise_to(&extremes->platform, ledge_proof_platform_speed(kind));
    return teleports;
}

/* A hop off a platform that moves sideways keeps its speed, and so may each later one if it turns meanwhile.
 */
static LedgeFixed momentum_of_platform(const LedgeLevel *level, const LedgeSpawn *spawn) {
    const LedgeKind *kind = &level->kinds[spawn->kind];
    if (kind->type != &ledge_platform_type) {
        return kind->type == &ledge_circling_platform_type || kind->type == &ledge_crate_type ? GAIT_ANY_SPEED
                                                                                              : 0;
    }
    LedgePath path = ledge_proof_path(kind, "path");
    LedgeFixed across = 0;
    for (size_t index = 0; index < path.count; index++) {
        raise_to(&across, ledge_abs(path.points[index].x - spawn->place.at.x));
    }
    int64_t speed = ledge_proof_platform_speed(kind);
    int64_t length = ledge_deck_box(kind, spawn->place.at).width + level->kinds[level->start.kind].width;
    int64_t run = level->physics.run_speed;
    bool turns_once = path.count == 1 && 2 * speed <= run && across * run >= 2 * length * speed;
    return across == 0 ? 0 : turns_once ? (LedgeFixed)(2 * speed) : GAIT_ANY_SPEED;
}

/* One who never brakes gains a belt's speed each time that they walk onto one. */
static int64_t momentum_of_belts(const LedgeLevel *level) {
    const LedgeMap *map = &level->map;
    int64_t sum = 0;
    LedgeFixed previous = 0;
    for (uint32_t index = 0; index < map->cell_count; index++) {
        LedgeFixed conveyor = level->blocks[map->cells[index]].conveyor;
        sum += ledge_abs(conveyor - previous) / 2 + (conveyor != previous);
        previous = conveyor;
    }
    return sum + ledge_abs(previous);
}

/* Whether a belt or a platform may be where the map has none. */
static bool makes_moving_ground(const LedgeLevel *level, const LedgeRule *rules, size_t count) {
    bool makes = false;
    for (size_t rule = 0; rule < count; rule++) {
        for (size_t index = 0; index < rules[rule].action_count; index++) {
            const LedgeRuleAction *step = &rules[rule].actions[index];
            if (step->action == &ledge_action_become) {
                makes |= level->blocks[ledge_proof_argument(step, "block")].conveyor != 0;
            } else if (step->action == &ledge_action_spawn || step->action == &ledge_action_shoot) {
                makes |= level->kinds[ledge_proof_argument(step, "entity")].type->carrier;
            }
        }
    }
    return makes;
}

static LedgeFixed find_momentum(const LedgeLevel *level, const Extremes *extremes, bool teleports) {
    int64_t sum = extremes->conveyor > 0 ? momentum_of_belts(level) + extremes->conveyor : 0;
    bool is_unbounded = extremes->has_carriers || 2 * extremes->conveyor > level->physics.run_speed;
    for (uint32_t index = 0; index < level->map.spawn_count; index++) {
        sum += momentum_of_platform(level, &level->map.spawns[index]);
    }
    for (uint32_t index = 0; index < level->block_count; index++) {
        const LedgeBlock *block = &level->blocks[index];
        if (level->block_is_used[index]) {
            is_unbounded |= makes_moving_ground(level, block->rules, block->rule_count) ||
                            (block->spent != LEDGE_NONE && level->blocks[block->spent].conveyor != 0);
            for (size_t entry = 0; entry < block->while_count; entry++) {
                is_unbounded |= level->blocks[block->whiles[entry].block].conveyor != 0;
            }
        }
    }
    for (uint32_t index = 0; index < level->kind_count; index++) {
        size_t count;
        const LedgeRule *rules = ledge_kind_rules(&level->kinds[index], &count);
        is_unbounded |= level->kind_is_used[index] && makes_moving_ground(level, rules, count);
    }
    /* A teleport keeps the speed, and leads to the same belt again. */
    return is_unbounded || (teleports && sum > 0) ? GAIT_ANY_SPEED : gait_speed(sum);
}

void ledge_proof_find_extremes(const LedgeLevel *level, Extremes *extremes) {
    *extremes = (Extremes){.footing = LEDGE_ONE,
                           .cells_above = level->most_cells_above,
                           .launch_down = level->physics.bump_speed};
    bool teleports = false;
    for (uint32_t index = 0; index < level->block_count; index++) {
        teleports |= level->block_is_used[index] && read_block(level, extremes, &level->blocks[index]);
    }
    for (uint32_t index = 0; index < level->kind_count; index++) {
        teleports |= level->kind_is_used[index] && read_kind(level, extremes, &level->kinds[index]);
    }
    for (uint32_t index = 0; index < level->map.spawn_count; index++) {
        extremes->crates += level->kinds[level->map.spawns[index].kind].type == &ledge_crate_type;
    }
    if (level->handling->platform_momentum) {
        extremes->momentum = find_momentum(level, extremes, teleports);
    }
}
