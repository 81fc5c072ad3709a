/* Taking a carry out of a world at a checkpoint, and putting it into a new one. */
#include "platformer/checkpoint.h"

#include "platformer/fixtures/mechanisms.h"
#include "platformer/layout.h"
#include "platformer/vocabulary/words.h"
#include "sim/sorted.h"

#include <stdlib.h>

const char *const ledge_carried_kind_names[] = {"switch",  "counter", "variable", "extension", "mechanism",
                                                "ability", "cell",    "timer",    "beaten",    NULL};

static bool own_name(LedgeCarry *carry, const char **name) {
    if (!*name) {
        return true;
    }
    *name = ledge_arena_copy_text(&carry->names, *name);
    return *name != NULL;
}

bool ledge_carry_add(LedgeCarry *carry, LedgeCarried carried) {
    return own_name(carry, &carried.name) && own_name(carry, &carried.room) &&
           own_name(carry, &carried.covered) && LEDGE_LIST_APPEND(carry->list, carried);
}

void ledge_carry_free(LedgeCarry *carry) {
    free(carry->list.items);
    ledge_arena_free(&carry->names);
    *carry = (LedgeCarry){0};
}

/* The words of a world's variables that go by one name. */
typedef struct Named {
    const char *name;
    uint32_t first, count;
} Named;

/* The level's values of a kind, by number. After the last, the name is NULL. */
static Named named_value(const LedgeLevel *level, LedgeCarriedKind kind, uint32_t number) {
    uint32_t variables = ledge_layout_variables_start(level);
    if (kind == LEDGE_CARRIED_SWITCH && number < level->switch_count) {
        return (Named){level->switch_names[number], number, 1};
    }
    if (kind == LEDGE_CARRIED_COUNTER && number < level->counter_count) {
        return (Named){level->counter_names[number], variables - level->counter_count + number, 1};
    }
    if (kind == LEDGE_CARRIED_VARIABLE && number < LEDGE_VARIABLE_COUNT) {
        return (Named){ledge_variable_names[number], variables + number, 1};
    }
    if (kind == LEDGE_CARRIED_EXTENSION && number < level->extension_count) {
        const LedgeExtension *extension = level->extensions[number];
        return (Named){extension->name, ledge_layout_extension_start(level, number),
                       ledge_layout_words(extension->state_size)};
    }
    if (kind == LEDGE_CARRIED_MECHANISM && level->mechanisms && number < level->mechanisms->memory_count) {
        const LedgeMemory *memory = &level->mechanisms->memories[number];
        return (Named){memory->name, memory->first, memory->kept};
    }
    if (kind == LEDGE_CARRIED_ABILITY && number < level->ability_count) {
        return (Named){level->abilities[number].ability->name,
                       ledge_layout_ability_start(level, number) + LEDGE_ABILITY_GRANTED, 1};
    }
    return (Named){0};
}

const char *ledge_carried_value_name(const LedgeLevel *level, LedgeCarriedKind kind, uint32_t number) {
    return named_value(level, kind, number).name;
}

/* A spawn as a carry names it, but for its `index`. */
static LedgeCarried describe_spawn(const LedgeLevel *level, uint32_t spawn) {
    LedgePlace place = level->map.spawns[spawn].place;
    const LedgeArea *area = &level->map.areas[place.area];
    LedgeCell cell = ledge_cell_nearest(place);
    return (LedgeCarried){
        .kind = LEDGE_CARRIED_BEATEN,
        .name = level->kinds[level->map.spawns[spawn].kind].name,
        .room = area->name,
        .cell = {ledge_clamp(cell.column, 0, area->width - 1), ledge_clamp(cell.row, 0, area->height - 1)}};
}

static bool is_like(const LedgeLevel *level, uint32_t spawn, const LedgeCarried *carried) {
    LedgeCarried other = describe_spawn(level, spawn);
    return other.cell.column == carried->cell.column && other.cell.row == carried->cell.row &&
           strcmp(other.name, carried->name) == 0;
}

/* ---- Out of a world ---- */

static bool add_values(LedgeCarry *carry, const LedgeWorld *world, LedgeCarriedKind kind) {
    Named named;
    for (uint32_t number = 0; (named = named_value(world->level, kind, number)).name; number++) {
        /* The player returns in full health. */
        bool is_damage = kind == LEDGE_CARRIED_VARIABLE && number == LEDGE_VARIABLE_DAMAGE;
        for (uint32_t word = 0; word < named.count && !is_damage; word++) {
            LedgeCarried carried = {kind, named.name, (int32_t)word,
                                    .value = world->variables[named.first + word]};
            if (carried.value != 0 && !ledge_carry_add(carry, carried)) {
                return false;
            }
        }
    }
    return true;
}

static bool add_resumption(LedgeCarry *carry, const LedgeWorld *world) {
    uint32_t trait = ledge_rule_trait(LEDGE_ON_START, true) | ledge_rule_trait(LEDGE_ON_START, false);
    bool starts_have_fired = (world->map->traits & trait) && world->state.tick > 0;
    return !starts_have_fired || *ledge_world_variable(world, LEDGE_VARIABLE_RESUMED) ||
           ledge_carry_add(carry, (LedgeCarried){LEDGE_CARRIED_VARIABLE,
                                                 ledge_variable_names[LEDGE_VARIABLE_RESUMED], .value = 1});
}

static bool add_at(LedgeCarry *carry, const LedgeMap *map, uint32_t cell, LedgeCarried carried) {
    carried.room = map->areas[ledge_map_locate(map, cell, &carried.cell)].name;
    return ledge_carry_add(carry, carried);
}

static bool add_cells(LedgeCarry *carry, const LedgeWorld *world) {
    const LedgeBlock *blocks = world->level->blocks;
    bool added = true;
    for (uint32_t index = 0; added && index < world->edits.count; index++) {
        LedgeEdit edit = world->edits.items[index];
        added =
            add_at(carry, world->map, edit.cell,
                   (LedgeCarried){LEDGE_CARRIED_CELL, blocks[edit.tile].name, .value = edit.used,
                                  .covered = edit.covered == LEDGE_NONE ? NULL : blocks[edit.covered].name});
    }
    for (uint32_t index = 0; added && index < world->timers.count; index++) {
        LedgeTimer timer = world->timers.items[index];
        added =
            add_at(carry, world->map, timer.cell,
                   (LedgeCarried){LEDGE_CARRIED_TIMER, .value = ledge_max(timer.due - world->state.tick, 1)});
    }
    return added;
}

/* A fixture always comes back: it gives nothing, and the way on may need it. */
static bool stays_away(const LedgeLevel *level, uint32_t spawn) {
    LedgeRole role = level->kinds[level->map.spawns[spawn].kind].type->role;
    return role != LEDGE_ROLE_FIXTURE && role != LEDGE_ROLE_GOAL;
}

static bool add_spawn(LedgeCarry *carry, const LedgeLevel *level, uint32_t spawn) {
    LedgeCarried carried = describe_spawn(level, spawn);
    const LedgeArea *area = &level->map.areas[level->map.spawns[spawn].place.area];
    for (uint32_t earlier = area->first_spawn; earlier < spawn; earlier++) {
        carried.index += is_like(level, earlier, &carried);
    }
    return ledge_carry_add(carry, carried);
}

static bool add_beaten(LedgeCarry *carry, const LedgeWorld *world) {
    bool *is_alive = calloc(world->map->spawn_count + 1, sizeof *is_alive);
    bool added = is_alive != NULL;
    for (uint32_t index = 0; added && index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (entity->spawn != LEDGE_NONE && !(entity->flags & LEDGE_ENTITY_BEATEN)) {
            is_alive[entity->spawn] = true;
        }
    }
    for (uint32_t index = 0; added && index < world->taken.count; index++) {
        uint32_t spawn = world->taken.items[index];
        added = is_alive[spawn] || !stays_away(world->level, spawn) || add_spawn(carry, world->level, spawn);
    }
    free(is_alive);
    return added;
}

static bool add_further_players(LedgeCarry *carry, const LedgeWorld *world) {
    bool added = true;
    for (int32_t number = 1; number < LEDGE_PLAYER_LIMIT; number++) {
        const LedgeEntity *self = ledge_party_entity(world, number);
        for (uint32_t index = 0; self && added && index < world->level->ability_count; index++) {
            LedgeCarried carried = {LEDGE_CARRIED_ABILITY, world->level->abilities[index].ability->name,
                                    .value =
                                        ledge_player_ability_words(world, self, index)[LEDGE_ABILITY_GRANTED],
                                    .player = number};
            added = carried.value == 0 || ledge_carry_add(carry, carried);
        }
    }
    return added;
}

bool ledge_carry_add_world(LedgeCarry *carry, const LedgeWorld *world) {
    for (LedgeCarriedKind kind = 0; kind < LEDGE_CARRIED_CELL; kind++) {
        if (!add_values(carry, world, kind)) {
            return false;
        }
    }
    return add_resumption(carry, world) && add_cells(carry, world) && add_beaten(carry, world) &&
           add_further_players(carry, world);
}

bool ledge_carry_add_arrival(LedgeCarry *carry, const LedgeLevel *level, int32_t player,
                             const char *const *abilities, int32_t damage) {
    LedgeCarried wounds = {LEDGE_CARRIED_VARIABLE, ledge_variable_names[LEDGE_VARIABLE_DAMAGE],
                           .value = damage, .player = player};
    bool added = damage <= 0 || ledge_carry_add(carry, wounds);
    for (; added && abilities && *abilities; abilities++) {
        added = ledge_level_find_ability(level, *abilities) == LEDGE_NONE ||
                ledge_carry_add(
                    carry, (LedgeCarried){LEDGE_CARRIED_ABILITY, *abilities, .value = 1, .player = player});
    }
    return added;
}

/* ---- Finding names and places in a level ---- */

typedef struct Search {
    const LedgeLevel *level;
    const LedgeCarried *carried;
    uint32_t target;        /* the variable, the cell or the spawn */
    int32_t block, covered; /* of a cell */
} Search;

static LedgeMisfit find_value(Search *search) {
    const LedgeCarried *carried = search->carried;
    Named named;
    for (uint32_t number = 0; (named = named_value(search->level, carried->kind, number)).name; number++) {
        if (strcmp(named.name, carried->name) == 0) {
            search->target = named.first + (uint32_t)carried->index;
            return (uint32_t)carried->index < named.count ? LEDGE_FITS : LEDGE_MISFIT_INDEX;
        }
    }
    return LEDGE_MISFIT_NAME;
}

static bool find_block(const LedgeLevel *level, const char *name, int32_t *block) {
    *block = name ? ledge_level_find_block(level, name) : LEDGE_NONE;
    return !name || *block != LEDGE_NONE;
}

static LedgeMisfit find_spawn(Search *search, const LedgeArea *area) {
    int32_t earlier = 0;
    for (search->target = area->first_spawn; search->target < area->end_spawn; search->target++) {
        if (is_like(search->level, search->target, search->carried) && earlier++ == search->carried->index) {
            return LEDGE_FITS;
        }
    }
    return earlier > 0 ? LEDGE_MISFIT_INDEX : LEDGE_MISFIT_ENTITY;
}

static LedgeMisfit find(Search *search) {
    const LedgeCarried *carried = search->carried;
    if (carried->kind < LEDGE_CARRIED_CELL) {
        return find_value(search);
    }
    int32_t room = ledge_level_find_area(search->level, carried->room);
    room = room != LEDGE_NONE ? room : ledge_decks_find_area(search->level, carried->room);
    if (room == LEDGE_NONE) {
        return LEDGE_MISFIT_ROOM;
    }
    const LedgeArea *area = &search->level->map.areas[room];
    if (!ledge_area_contains(area, carried->cell)) {
        return LEDGE_MISFIT_CELL;
    }
    if (carried->kind == LEDGE_CARRIED_BEATEN) {
        return find_spawn(search, area);
    }
    search->target = ledge_area_index(area, carried->cell);
    if (!find_block(search->level, carried->name, &search->block)) {
        return LEDGE_MISFIT_BLOCK;
    }
    return find_block(search->level, carried->covered, &search->covered) ? LEDGE_FITS : LEDGE_MISFIT_COVERED;
}

LedgeMisfit ledge_carried_misfit(const LedgeCarried *carried, const LedgeLevel *level) {
    return find(&(Search){level, .carried = carried});
}

/* ---- Into a world ---- */

static void put(LedgeWorld *world, const Search *found) {
    int32_t value = found->carried->value;
    uint32_t position;
    switch (found->carried->kind) {
    case LEDGE_CARRIED_SWITCH:
        ledge_world_set_switch(world, (int32_t)found->target, value != 0);
        break;
    case LEDGE_CARRIED_CELL:
        ledge_world_set_tile(world, found->target,
                             found->covered == LEDGE_NONE ? found->block : found->covered);
        if (found->covered != LEDGE_NONE) {
            ledge_world_cover_tile(world, found->target, found->block);
        }
        ledge_world_use_tile(world, found->target, value);
        break;
    case LEDGE_CARRIED_TIMER:
        ledge_world_start_timer(world, found->target, value);
        break;
    case LEDGE_CARRIED_BEATEN:
        if (!LEDGE_SORTED_FIND(world->taken, found->target, &position) &&
            !LEDGE_SORTED_INSERT(world->taken, position, found->target)) {
            world->out_of_memory = true;
        }
        break;
    default:
        world->variables[found->target] = value;
    }
}

void ledge_carry_apply(const LedgeCarry *carry, LedgeWorld *world) {
    for (LedgeCarriedKind kind = 0; kind < LEDGE_CARRIED_KIND_COUNT; kind++) {
        for (uint32_t index = 0; index < carry->list.count; index++) {
            Search search = {world->level, .carried = &carry->list.items[index]};
            if (search.carried->kind == kind && search.carried->player == 0 && find(&search) == LEDGE_FITS) {
                put(world, &search);
            }
        }
    }
}

void ledge_carry_apply_to_player(const LedgeCarry *carry, LedgeWorld *world, const LedgeEntity *self) {
    for (uint32_t index = 0; index < carry->list.count; index++) {
        const LedgeCarried *carried = &carry->list.items[index];
        if (carried->player != (int32_t)ledge_entity_number(self) ||
            ledge_carried_misfit(carried, world->level) != LEDGE_FITS) {
            continue;
        }
        if (carried->kind == LEDGE_CARRIED_ABILITY) {
            uint32_t ability = (uint32_t)ledge_level_find_ability(world->level, carried->name);
            ledge_player_ability_words(world, self, ability)[LEDGE_ABILITY_GRANTED] = carried->value;
        } else if (strcmp(carried->name, ledge_variable_names[LEDGE_VARIABLE_DAMAGE]) == 0) {
            *ledge_player_damage(world, self) = carried->value;
        }
    }
}

/* What `start` rules did is in the carry, and must not be done twice. It lacks only the player's form and the
 * entities that they made; of those, an item would be a second prize. */
bool ledge_checkpoint_skips(const LedgeWorld *world, const LedgeRuleAction *step) {
    if (!*ledge_world_variable(world, LEDGE_VARIABLE_RESUMED)) {
        return false;
    }
    if (step->action == &ledge_action_spawn) {
        return world->level->kinds[ledge_word_index(step->arguments)].type->role == LEDGE_ROLE_ITEM;
    }
    return step->action != &ledge_action_form;
}
