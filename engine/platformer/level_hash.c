/* The hash of all in a level that decides a run.
 *
 * It goes by names and not by indices, adds up what has no order, and skips a parameter that is left at its
 * initial value. So a later version may ship more blocks and parameters without changing a level's hash. */
#include "base/hash_words.h"
#include "ledge/hash.h"
#include "platformer/derived.h"
#include "platformer/framing/framing.h"
#include "platformer/profile.h"

#include <stdlib.h>

static uint64_t add_vector(uint64_t hash, LedgeVector vector) {
    return ledge_hash_add(ledge_hash_add(hash, vector.x), vector.y);
}

static uint64_t add_vectors(uint64_t hash, const LedgeVector *vectors, size_t count) {
    for (size_t index = 0; index < count; index++) {
        hash = add_vector(hash, vectors[index]);
    }
    return hash;
}

const char *ledge_level_name_of(const LedgeLevel *level, LedgeParameterType type, int32_t index) {
    switch (type) {
    case LEDGE_BLOCK:
        return level->blocks[index].name;
    case LEDGE_ENTITY:
        return level->kinds[index].name;
    case LEDGE_SWITCH:
        return level->switch_names[index];
    case LEDGE_COUNTER:
        return level->counter_names[index];
    case LEDGE_ABILITY:
        return level->abilities[index].ability->name;
    default:
        return level->map.areas[index].name;
    }
}

static uint64_t hash_parameter(const LedgeLevel *level, const LedgeParameter *parameter, const void *field);

/* An ability that the player lacks, and whose settings are untouched, adds nothing. */
static uint64_t sum_abilities(const LedgeLevel *level, const LedgeAbilitySetup *setups) {
    uint64_t sum = 0;
    for (uint32_t index = 0; setups && index < level->ability_count; index++) {
        const LedgeAbility *ability = setups[index].ability;
        uint64_t own = setups[index].from_start;
        for (const LedgeParameter *parameter = ability->parameters; parameter && parameter->name;
             parameter++) {
            own += hash_parameter(level, parameter, ledge_parameter_field(parameter, setups[index].settings));
        }
        sum += own ? ledge_hash_add(ledge_hash_text(LEDGE_HASH_START, ability->name), (int64_t)own) : 0;
    }
    return sum;
}

static uint64_t hash_tiles(const LedgeLevel *level, uint64_t hash, const LedgeTiles *tiles) {
    for (int32_t index = 0; index < tiles->width * tiles->height; index++) {
        hash = ledge_hash_text(hash, level->blocks[tiles->blocks[index]].name);
    }
    return tiles->width > 0 ? ledge_hash_add(hash, tiles->width) : 0;
}

/* 0 for a parameter that was left out, or that only chooses words, a picture or a sound. */
static uint64_t hash_parameter(const LedgeLevel *level, const LedgeParameter *parameter, const void *field) {
    uint64_t hash = ledge_hash_text(LEDGE_HASH_START, parameter->name);
    const LedgeNumbers *numbers = field;
    const LedgePath *path = field;
    const int32_t *word = field;
    switch (parameter->type) {
    case LEDGE_BOOLEAN:
        return *(const bool *)field == (parameter->initial != 0) ? 0 : hash;
    case LEDGE_INTEGER:
    case LEDGE_NUMBER:
    case LEDGE_CHOICE:
        return *word == parameter->initial ? 0 : ledge_hash_add(hash, *word);
    case LEDGE_TEXT:
        return *(const char *const *)field ? ledge_hash_text(hash, *(const char *const *)field) : 0;
    case LEDGE_NUMBERS:
        return numbers->count > 0 ? ledge_hash_words(hash, numbers->values, numbers->count) : 0;
    case LEDGE_PLACE:
        return *word == LEDGE_UNSET ? 0 : add_vectors(hash, field, 1);
    case LEDGE_PATH:
        return path->count > 0 ? add_vectors(hash, path->points, path->count) : 0;
    case LEDGE_TILES:
        return hash_tiles(level, hash, field);
    case LEDGE_ABILITIES:
        return sum_abilities(level, *(const LedgeAbilitySetup *const *)field);
    case LEDGE_CAPTION:
    case LEDGE_SOUND:
    case LEDGE_SPRITE:
        return 0;
    default:
        return *word == LEDGE_NONE
                   ? 0
                   : ledge_hash_text(hash, ledge_level_name_of(level, parameter->type, *word));
    }
}

static uint64_t add_parameters(uint64_t hash, const LedgeLevel *level, const LedgeParameter *parameters,
                               const void *structure) {
    uint64_t sum = 0;
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        sum += hash_parameter(level, parameter, ledge_parameter_field(parameter, structure));
    }
    return ledge_hash_add(hash, (int64_t)sum);
}

static uint64_t add_shape(uint64_t hash, const LedgeShape *shape) {
    LedgeBox bounds = ledge_shape_bounds(shape);
    const LedgeFixed outline[] = {(LedgeFixed)shape->kind, bounds.x, bounds.y, bounds.width, bounds.height};
    hash = ledge_hash_words(hash, outline, LEDGE_COUNT(outline));
    if (shape->kind == LEDGE_SHAPE_POLYGON) {
        hash = add_vectors(hash, shape->polygon.points, (size_t)shape->polygon.count);
    }
    const LedgeMask *mask = &shape->mask.pixels;
    size_t words = shape->kind == LEDGE_SHAPE_MASK ? ledge_mask_words(mask->width, mask->height) : 0;
    for (size_t index = 0; index < words; index++) {
        hash = ledge_hash_add(hash, (int64_t)mask->words[index]);
    }
    return hash;
}

static uint64_t add_rule(uint64_t hash, const LedgeLevel *level, const LedgeRule *rule) {
    uint64_t conditions = 0;
    for (size_t index = 0; index < rule->condition_count; index++) {
        const LedgeRuleCondition *test = &rule->conditions[index];
        conditions += add_parameters(ledge_hash_text(LEDGE_HASH_START, test->condition->name), level,
                                     test->condition->parameters, test->arguments);
    }
    hash = ledge_hash_add(ledge_hash_add(ledge_hash_add(hash, rule->trigger), rule->by), (int64_t)conditions);
    for (size_t index = 0; index < rule->action_count; index++) {
        const LedgeRuleAction *step = &rule->actions[index];
        hash = add_parameters(ledge_hash_text(hash, step->action->name), level, step->action->parameters,
                              step->arguments);
    }
    return hash;
}

static uint64_t add_rules(uint64_t hash, const LedgeLevel *level, LedgeRuleList rules) {
    for (size_t index = 0; index < rules.count; index++) {
        hash = add_rule(hash, level, &rules.items[index]);
    }
    return hash;
}

static uint64_t add_state(uint64_t hash, const LedgeLevel *level, const LedgeBehaviourState *state) {
    const LedgeTerm *motion = &state->motion->term;
    const int32_t traits[] = {state->gravity,       state->collision,  state->harms,
                              state->through_walls, state->intangible, state->portable};
    hash = ledge_hash_text(ledge_hash_text(hash, state->name), motion->name ? motion->name : "");
    hash = add_parameters(hash, level, motion->parameters, &state->arguments);
    return add_rules(ledge_hash_words(hash, traits, LEDGE_COUNT(traits)), level, state->rules);
}

static uint64_t hash_behaviour(const LedgeLevel *level, const LedgeBehaviour *behaviour) {
    uint64_t hash = ledge_hash_add(ledge_hash_add(LEDGE_HASH_START, behaviour->type.role), behaviour->start);
    for (size_t index = 0; index < behaviour->counter_count; index++) {
        hash = ledge_hash_text(hash, level->counter_names[behaviour->counters[index]]);
    }
    hash = add_rules(hash, level, behaviour->own_rules);
    for (size_t index = 0; index < behaviour->type.state_count; index++) {
        hash = add_state(hash, level, &behaviour->states[index]);
    }
    return hash;
}

uint64_t ledge_kind_hash(const LedgeLevel *level, const LedgeKind *kind) {
    LedgeBehaviour *behaviour = ledge_behaviour_of(kind->type);
    uint64_t hash = ledge_hash_text(ledge_hash_text(LEDGE_HASH_START, kind->name), kind->type->name);
    hash = add_vector(hash, (LedgeVector){kind->width, kind->height});
    if (behaviour) {
        behaviour->hash = behaviour->hash ? behaviour->hash : hash_behaviour(level, behaviour);
        hash = ledge_hash_add(hash, (int64_t)behaviour->hash);
    }
    hash = add_parameters(hash, level, kind->type->parameters, kind->settings);
    return kind->hurt ? add_shape(hash, kind->hurt) : hash;
}

static uint64_t hash_block(const LedgeLevel *level, const LedgeBlock *block) {
    LedgeBlock plain = *block;
    plain.description = NULL;
    plain.visible = true;
    plain.frames = plain.frame_ticks = 0;
    uint64_t hash = ledge_hash_add(ledge_hash_text(LEDGE_HASH_START, block->name), block->sides);
    hash = add_parameters(hash, level, ledge_block_parameters, &plain);
    for (size_t index = 0; index < block->while_count; index++) {
        hash = ledge_hash_text(hash, level->switch_names[block->whiles[index].switch_index]);
        hash = ledge_hash_text(hash, level->blocks[block->whiles[index].block].name);
    }
    return add_rules(hash, level, (LedgeRuleList){block->rules, block->rule_count});
}

static uint64_t add_spawn(uint64_t hash, const LedgeSpawn *spawn, const uint64_t *kind_hashes) {
    hash = add_vector(ledge_hash_add(hash, spawn->place.area), spawn->place.at);
    return ledge_hash_add(ledge_hash_add(hash, spawn->facing), (int64_t)kind_hashes[spawn->kind]);
}

bool ledge_level_set_hash(LedgeLevel *level, const uint64_t *kind_hashes, const bool *kind_is_made) {
    const LedgeMap *map = &level->map;
    uint64_t *block_hashes = calloc(level->block_count, sizeof *block_hashes);
    if (!block_hashes) {
        return false;
    }
    uint64_t definitions = level->framing ? ledge_framing_hash(level) : 0;
    for (uint32_t index = 0; index < level->block_count; index++) {
        block_hashes[index] = level->block_is_used[index] ? hash_block(level, &level->blocks[index]) : 0;
        definitions += block_hashes[index];
    }
    /* A placed entity is hashed with its spawn, whether or not it has a kind of its own. */
    for (uint32_t index = 0; index < level->named_kind_count; index++) {
        definitions += kind_is_made[index] ? kind_hashes[index] : 0;
    }
    uint64_t hash = ledge_hash_add(LEDGE_HASH_START, (int64_t)definitions);
    hash = ledge_hash_add(ledge_hash_add(hash, level->time), map->awake);
    for (uint32_t index = 0; index < map->area_count; index++) {
        hash = add_vector(hash, (LedgeVector){map->areas[index].width, map->areas[index].height});
    }
    for (uint32_t index = 0; index < map->cell_count; index++) {
        hash = ledge_hash_add(hash, (int64_t)block_hashes[map->cells[index]]);
    }
    hash = add_spawn(hash, &level->start, kind_hashes);
    for (uint32_t index = 0; index < map->spawn_count; index++) {
        hash = add_spawn(hash, &map->spawns[index], kind_hashes);
    }
    free(block_hashes);
    level->content_hash = hash;
    ledge_level_set_physics(level, level->physics);
    return true;
}

void ledge_level_set_profile(LedgeLevel *level, LedgeProfile profile) {
    level->physics = profile.physics;
    *level->handling = profile.handling;
    level->hash = add_parameters(level->content_hash, level, ledge_profile_parameters, &profile);
}

void ledge_level_set_physics(LedgeLevel *level, LedgePhysics physics) {
    ledge_level_set_profile(level, (LedgeProfile){physics, *level->handling});
}
