/* The hash of a world's state. It reads whole words, so it is the same in either byte order. */
#include "base/hash_words.h"
#include "ledge/hash.h"
#include "ledge/tick.h"
#include "platformer/fixtures/mechanisms.h"
#include "platformer/framing/framing.h"
#include "platformer/party/party.h"
#include "sim/contacts.h"

/* Both are hashed as raw words, so one more field would break every stored replay. New state goes in a named
 * variable: see platformer/layout.h. */
_Static_assert(sizeof(LedgePlayer) == 26 * sizeof(int32_t), "LedgePlayer is frozen");
_Static_assert(LEDGE_ENTITY_DATA_WORDS == 6, "an entity's data is frozen");

/* Values that are still zero add nothing, so names that a level never uses do not count. */
static uint64_t sum_named(const char *const *names, const int32_t *values, uint32_t count) {
    uint64_t sum = 0;
    for (uint32_t index = 0; index < count; index++) {
        sum += values[index] ? ledge_hash_add(ledge_hash_text(LEDGE_HASH_START, names[index]), values[index])
                             : 0;
    }
    return sum;
}

static uint64_t sum_words(const char *name, const int32_t *words, uint32_t count) {
    uint64_t hash = ledge_hash_text(LEDGE_HASH_START, name);
    uint64_t sum = 0;
    for (uint32_t word = 0; word < count; word++) {
        sum += words[word] ? ledge_hash_add(ledge_hash_add(hash, word), words[word]) : 0;
    }
    return sum;
}

static uint64_t sum_extensions(const LedgeWorld *world) {
    uint64_t sum = 0;
    for (uint32_t index = 0; index < world->level->extension_count; index++) {
        const LedgeExtension *extension = world->level->extensions[index];
        sum += sum_words(extension->name, ledge_extension_state(world, extension),
                         ledge_layout_words(extension->state_size));
    }
    return sum;
}

static uint64_t sum_mechanisms(const LedgeWorld *world) {
    const LedgeMechanisms *mechanisms = world->level->mechanisms;
    uint64_t sum = 0;
    for (uint32_t index = 0; mechanisms && index < mechanisms->memory_count; index++) {
        const LedgeMemory *memory = &mechanisms->memories[index];
        sum += sum_words(memory->name, world->variables + memory->first, memory->count);
    }
    return sum;
}

static uint64_t sum_abilities(const LedgeWorld *world, const LedgeEntity *player) {
    const int32_t *word = ledge_player_ability_words(world, player, 0);
    uint64_t sum = 0;
    for (uint32_t index = 0; index < world->level->ability_count; index++) {
        const LedgeAbility *ability = world->level->abilities[index].ability;
        for (uint32_t place = 0; place < ledge_layout_ability_words(ability); place++, word++) {
            if (*word != 0) {
                uint64_t name = ledge_hash_text(LEDGE_HASH_START, ability->name);
                name = place < LEDGE_ABILITY_FIRST_VARIABLE
                           ? ledge_hash_add(name, place)
                           : ledge_hash_text(name,
                                             ability->variables[place - LEDGE_ABILITY_FIRST_VARIABLE].name);
                sum += ledge_hash_add(name, *word);
            }
        }
    }
    return sum;
}

static uint64_t sum_momentum(const LedgeWorld *world, const LedgeEntity *player) {
    return sum_named(ledge_momentum_names, (const int32_t *)ledge_layout_momentum(world, player),
                     LEDGE_COUNT(ledge_momentum_names));
}

static uint64_t add_entity(uint64_t hash, const LedgeWorld *world, const LedgeEntity *entity) {
    const LedgeBody *body = &entity->body;
    const int32_t fields[] = {
        body->box.x,
        body->box.y,
        body->box.width,
        body->box.height,
        body->vx,
        body->vy,
        (int32_t)body->carrier,
        body->flags & ~LEDGE_BODY_ALL_PASSING_FLAGS,
        body->contacts,
        entity->machine.state,
        entity->machine.ticks,
        entity->machine.interrupted,
        entity->machine.interrupted_ticks,
        (int32_t)entity->id,
        entity->spawn,
        entity->flags,
        entity->facing,
        entity->emerging,
    };
    hash = ledge_hash_words(ledge_hash_text(hash, ledge_entity_kind(world, entity)->name), fields,
                            LEDGE_COUNT(fields));
    return ledge_hash_words(hash, entity->data, LEDGE_COUNT(entity->data));
}

static uint64_t add_cells(uint64_t hash, const LedgeWorld *world) {
    hash = ledge_hash_add(hash, world->edits.count);
    for (uint32_t index = 0; index < world->edits.count; index++) {
        const LedgeEdit *edit = &world->edits.items[index];
        hash = ledge_hash_text(hash, world->level->blocks[edit->tile].name);
        hash = ledge_hash_add(ledge_hash_add(hash, edit->cell), edit->used);
        if (edit->covered != LEDGE_NONE) {
            hash = ledge_hash_text(hash, world->level->blocks[edit->covered].name);
        }
    }
    hash = ledge_hash_add(hash, world->timers.count);
    for (uint32_t index = 0; index < world->timers.count; index++) {
        hash = ledge_hash_add(ledge_hash_add(hash, world->timers.items[index].cell),
                              world->timers.items[index].due);
    }
    return hash;
}

static uint64_t add_party(uint64_t hash, const LedgeWorld *world) {
    hash =
        ledge_hash_words(hash, (const int32_t *)ledge_party(world), ledge_layout_words(sizeof(LedgeParty)));
    for (int32_t number = 1; number < LEDGE_PLAYER_LIMIT; number++) {
        const LedgeEntity *player = ledge_party_entity(world, number);
        hash = ledge_hash_words(hash, (const int32_t *)world->players[number],
                                ledge_layout_words(sizeof(LedgePlayer)));
        if (player) {
            hash = ledge_hash_add(hash, *ledge_player_damage(world, player));
            hash =
                ledge_hash_add(hash, (int64_t)(sum_momentum(world, player) + sum_abilities(world, player)));
        }
    }
    return hash;
}

uint64_t ledge_world_hash(const LedgeWorld *world) {
    const LedgeLevel *level = world->level;
    const LedgeWorldState *state = &world->state;
    const int32_t fields[] = {state->tick,          state->area,       (int32_t)state->last_id,
                              state->window.column, state->window.row, (int32_t)state->random};
    uint64_t hash = ledge_hash_words(LEDGE_HASH_START, fields, LEDGE_COUNT(fields));
    hash = ledge_hash_words(hash, world->variables + level->switch_count,
                            ledge_layout_words(sizeof(LedgePlayer)));
    hash =
        ledge_hash_add(hash, (int64_t)sum_named(level->switch_names, world->variables, level->switch_count));
    hash = ledge_hash_add(
        hash, (int64_t)sum_named(level->counter_names, ledge_world_counter(world, 0), level->counter_count));
    uint64_t variables =
        sum_named(ledge_variable_names, ledge_world_variable(world, 0), LEDGE_VARIABLE_COUNT);
    variables += sum_momentum(world, ledge_player_entity(world));
    variables += level->framing ? ledge_framing_state_hash(world) : 0;
    hash =
        add_cells(ledge_hash_add(hash, (int64_t)(variables + sum_extensions(world) + sum_mechanisms(world) +
                                                 sum_abilities(world, ledge_player_entity(world)))),
                  world);
    for (uint32_t index = 0; index < world->entities.count; index++) {
        hash = add_entity(hash, world, &world->entities.items[index]);
    }
    for (uint32_t index = 0; index < world->taken.count; index++) {
        hash = ledge_hash_add(hash, world->taken.items[index]);
    }
    return ledge_is_party(world) ? add_party(hash, world) : hash;
}
