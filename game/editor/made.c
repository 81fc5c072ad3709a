#include "editor/made.h"

#include "ledge/behaviour.h"

#include <stdlib.h>

/* A thing is a block's index, or a kind's after those. */
typedef struct Search {
    const LedgeLevel *level;
    bool *is_named;
    uint32_t *found; /* each named thing, once */
    uint32_t found_count;
    uint32_t reading;
} Search;

static void note(Search *search, uint32_t first, int32_t index) {
    uint32_t thing = first + (uint32_t)index;
    if (index != LEDGE_NONE && thing != search->reading && !search->is_named[thing]) {
        search->is_named[thing] = true;
        search->found[search->found_count++] = thing;
    }
}

static void read_fields(Search *search, const LedgeParameter *parameter, const void *structure) {
    for (; parameter && parameter->name; parameter++) {
        if (parameter->type == LEDGE_BLOCK || parameter->type == LEDGE_ENTITY) {
            note(search, parameter->type == LEDGE_ENTITY ? search->level->block_count : 0,
                 *(const int32_t *)ledge_parameter_field(parameter, structure));
        }
    }
}

static void read_rules(Search *search, const LedgeRule *rules, size_t count) {
    for (size_t rule = 0; rule < count; rule++) {
        for (size_t index = 0; index < rules[rule].action_count; index++) {
            const LedgeRuleAction *step = &rules[rule].actions[index];
            read_fields(search, step->action->parameters, step->arguments);
        }
    }
}

static void read_thing(Search *search, uint32_t thing) {
    const LedgeLevel *level = search->level;
    search->reading = thing;
    if (thing >= level->block_count) {
        const LedgeKind *kind = &level->kinds[thing - level->block_count];
        size_t count = 0;
        const LedgeRule *rules = ledge_kind_rules(kind, &count);
        read_fields(search, kind->type->parameters, kind->settings);
        read_rules(search, rules, count);
        return;
    }
    const LedgeBlock *block = &level->blocks[thing];
    note(search, 0, block->spent);
    for (size_t index = 0; index < block->while_count; index++) {
        note(search, 0, block->whiles[index].block);
    }
    read_rules(search, block->rules, block->rule_count);
}

/* An entity with settings has a kind of its own, under its definition's name. */
static void offer_kind(const LedgeLevel *level, int32_t kind, bool *is_offered) {
    if ((uint32_t)kind >= level->named_kind_count && kind != LEDGE_NONE) {
        kind = ledge_level_find_kind(level, level->kinds[kind].name);
    }
    if (kind != LEDGE_NONE) {
        is_offered[level->block_count + (uint32_t)kind] = true;
    }
}

static void offer_placed(const LedgeLevel *level, const LedgeOutline *outline, bool *is_offered) {
    for (uint32_t index = 0; index < outline->legend.count; index++) {
        LedgeSymbol symbol = outline->legend.items[index].symbol;
        is_offered[ledge_max(symbol.block, 0)] = true;
        offer_kind(level, symbol.kind, is_offered);
    }
    for (uint32_t index = 0; index < level->map.spawn_count; index++) {
        offer_kind(level, level->map.spawns[index].kind, is_offered);
    }
    offer_kind(level, level->start.kind, is_offered);
}

/* Things that only turn into each other have no source to start from, and so stay on offer. */
static void find_made(Search *search, const bool *is_placed, bool *is_source) {
    const LedgeLevel *level = search->level;
    uint32_t count = level->block_count + level->named_kind_count;
    for (uint32_t thing = 0; thing < count; thing++) {
        read_thing(search, thing);
    }
    for (uint32_t thing = 0; thing < count; thing++) {
        is_source[thing] = is_placed[thing] || !search->is_named[thing];
        search->is_named[thing] = false;
    }
    search->found_count = 0;
    for (uint32_t thing = 0; thing < count; thing++) {
        if (is_source[thing]) {
            read_thing(search, thing);
        }
    }
    for (uint32_t index = 0; index < search->found_count; index++) {
        read_thing(search, search->found[index]);
    }
    for (uint32_t thing = 0; thing < count; thing++) {
        bool is_hero = thing >= level->block_count &&
                       level->kinds[thing - level->block_count].type->role == LEDGE_ROLE_PLAYER;
        search->is_named[thing] = (search->is_named[thing] || is_hero) && !is_placed[thing];
    }
}

bool *made_in_play(const LedgeLevel *level, const LedgeOutline *outline) {
    size_t count = (size_t)level->block_count + level->kind_count;
    Search search = {level, calloc(count, sizeof(bool)), .found = calloc(count, sizeof(uint32_t))};
    bool *flags = calloc(count, 2 * sizeof(bool));
    if (search.is_named && search.found && flags) {
        offer_placed(level, outline, flags);
        find_made(&search, flags, flags + count);
    }
    free(flags);
    free(search.found);
    return search.is_named;
}
