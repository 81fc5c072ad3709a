/* Block definitions, but for their rules. */
#include "load/definitions/blocks.h"

#include "load/loader.h"

/* The engine names no block: the empty one is whatever the shipped legend gives this character. */
static const char empty_symbol[] = ".";

static Definition *find_empty_block(const Loader *loader) {
    for (uint32_t index = 0; index < loader->file_count && loader->files[index]->shipped; index++) {
        const LedgeJson *legend = ledge_json_get(loader->files[index]->document->root, "legend");
        const char *name = ledge_json_string(ledge_json_get(legend, empty_symbol));
        if (name) {
            return ledge_catalogue_find(&loader->blocks, name);
        }
    }
    return NULL;
}

void ledge_loader_number_blocks(Loader *loader) {
    Definition *empty = find_empty_block(loader);
    if (!empty) {
        ledge_report_file(loader->diagnostics, LEDGE_ERROR, loader->assets,
                          "the shipped legend has no block for \"%s\"", empty_symbol);
        return;
    }
    int32_t count = 0;
    empty->index = count++;
    for (const NameEntry *entry = ledge_loader_sorted(loader, &loader->blocks.latest); entry->name; entry++) {
        Definition *definition = &loader->blocks.definitions.items[entry->index];
        if (definition != empty) {
            definition->index = count++;
        }
    }
    loader->block_uses = ledge_arena_allocate(&loader->scratch, (size_t)count, sizeof *loader->block_uses);
    loader->level->blocks = ledge_loader_allocate(loader, (size_t)count, sizeof(LedgeBlock));
    if (ledge_loader_has_memory(loader, loader->block_uses && loader->level->blocks)) {
        loader->level->block_count = (uint32_t)count;
    }
}

/* The block's collision is `doubtful` if a mistake may have kept it from what was meant. */
static void read_sides(const LevelFile *file, const LedgeJson *list, LedgeBlock *block, bool doubtful) {
    if (!ledge_json_expect(file->document, list, LEDGE_JSON_ARRAY)) {
        return;
    }
    block->sides = 0;
    LEDGE_JSON_EACH(item, list) {
        int32_t side = 0;
        if (ledge_json_read_choice(file->document, item, ledge_side_names, &side)) {
            block->sides |= 1U << side;
        }
    }
    if (block->collision != LEDGE_COLLISION_SOLID && !doubtful) {
        ledge_json_warning(file->document, list, "\"sides\" does nothing unless \"collision\" is \"solid\"");
    }
}

static void read_whiles(LevelFile *file, const LedgeJson *object, LedgeBlock *block) {
    Loader *loader = file->loader;
    if (ledge_json_type(object) != LEDGE_JSON_OBJECT) {
        ledge_json_mismatch(file->document, object, "an object such as {\"SWITCH\": \"BLOCK\"}");
        return;
    }
    LedgeWhile *whiles = ledge_loader_allocate(loader, ledge_json_count(object), sizeof *whiles);
    block->whiles = whiles;
    block->while_count = 0;
    LEDGE_JSON_EACH(member, whiles ? object : NULL) {
        const Definition *target = ledge_catalogue_read_name(file, &loader->blocks, member);
        int32_t switch_index = ledge_loader_variable(loader, &loader->switches, ledge_json_key(member));
        if (target && switch_index != LEDGE_NONE) {
            whiles[block->while_count++] = (LedgeWhile){switch_index, target->index};
            LOADER_APPEND(loader, loader->references,
                          (Reference){.file = file, .value = member, .switch_index = switch_index});
        }
    }
}

static void check_hitbox(const LevelFile *file, const LedgeJson *value, LedgeBlock *block) {
    const LedgeFixed *box = block->hitbox.values;
    if (ledge_json_type(value) != LEDGE_JSON_ARRAY || block->hitbox.count == 0) {
        return;
    }
    if (block->hitbox.count != 4) {
        ledge_json_mismatch(file->document, value, "[x, y, width, height]");
        block->hitbox = (LedgeNumbers){0};
    } else if (box[2] == 0 || box[3] == 0 || box[0] + box[2] > LEDGE_TILE || box[1] + box[3] > LEDGE_TILE) {
        ledge_json_error(file->document, value,
                         "\"hitbox\" must have some area, and lie inside the cell's 16 by 16 pixels");
    }
}

/* They are summed up once here, since thousands of blocks and cells may share one long list. */
static void read_rules(LevelFile *file, const LedgeJson *list, BlockDraft *draft) {
    const LedgeLevel *level = file->loader->level;
    LedgeRuleList rules = ledge_loader_read_rules(file, list, NULL);
    draft->block.rules = rules.items;
    draft->block.rule_count = rules.count;
    draft->rule_size = ledge_rules_size(rules);
    draft->wins = ledge_rules_may(level, rules, LEDGE_WINS);
    draft->carries = ledge_rules_may(level, rules, LEDGE_MOVES_ACTOR | LEDGE_TELEPORTS_ACTOR);
}

static void read_block(LevelFile *file, const LedgeJson *object, BlockDraft *draft) {
    const Loader *loader = file->loader;
    LedgeBlock *block = &draft->block;
    if (ledge_json_get(object, "sprite")) {
        block->visible = true;
        block->frames = 0;
    }
    ledge_fields_read(&file->fields, object, ledge_block_parameters, block);
    ledge_loader_check_strip(file, object, block->sprite, block->frames, LEDGE_TILE_PIXELS);
    check_hitbox(file, ledge_json_get(object, "hitbox"), block);
    read_sides(file, ledge_json_get(object, "sides"), block,
               ledge_diagnostics_error_mark(loader->diagnostics) > 0);

    const LedgeJson *whiles = ledge_json_get(object, "while");
    if (whiles) {
        draft->while_references.first = loader->references.count;
        read_whiles(file, whiles, block);
        draft->while_references.end = loader->references.count;
    }
    const LedgeJson *rules = ledge_json_get(object, "rules");
    if (rules) {
        draft->rule_references.first = loader->references.count;
        read_rules(file, rules, draft);
        draft->rule_references.end = loader->references.count;
    }
}

/* A legend could not tell which was meant. A level's name may hide a shipped one, so that shipping a new
 * block or entity never breaks a level. */
static void check_name_is_free(const Loader *loader, const Definition *block) {
    const Definition *kind = ledge_catalogue_find(&loader->kinds, block->name);
    if (kind && !is_shipped(kind) && !is_shipped(block)) {
        ledge_json_key_error(block->file->document, block->value,
                             "\"%s\" is the name of both a block and an entity", block->name);
    }
}

bool ledge_loader_build_blocks(Loader *loader) {
    size_t size = 0;
    const Catalogue *blocks = &loader->blocks;
    for (uint32_t index = 0; index < blocks->order.count; index++) {
        Definition *definition = &blocks->definitions.items[blocks->order.items[index]];
        const Definition *parent = ledge_catalogue_parent(blocks, definition);
        if (parent) {
            definition->block = parent->block;
        } else {
            definition->block = (BlockDraft){.block.sides = LEDGE_SOLID};
            ledge_parameters_initialise(ledge_block_parameters, &definition->block.block);
        }
        definition->block.block.name = ledge_loader_keep(loader, definition->name);
        if (ledge_keys_check(definition->file->document, definition->value, &ledge_block_keys, NULL)) {
            read_block(definition->file, definition->value, &definition->block);
        }
        if (definition->index != LEDGE_NONE) {
            check_name_is_free(loader, definition);
            loader->level->blocks[definition->index] = definition->block.block;
            loader->block_uses[definition->index].definition = definition;
            size += definition->block.rule_size + definition->block.block.while_count;
        }
        /* By "extends", a small file could make work that grows with the square of its size. */
        if (size > LEDGE_JSON_VALUE_LIMIT) {
            ledge_json_key_error(definition->file->document, definition->value,
                                 "with what they inherit, the blocks have more than the limit of 4 million "
                                 "rules, conditions and actions");
            return false;
        }
    }
    return true;
}
