#include "load/level/platform_tiles.h"

#include "load/loader.h"
#include "platformer/vocabulary/words.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIDE_LIMIT = LEDGE_SIZE_LIMIT / LEDGE_TILE
};

bool ledge_loader_measure_platform_tiles(LevelFile *file, const LedgeJson *rows, LedgeTiles *tiles) {
    if (ledge_json_type(rows) != LEDGE_JSON_ARRAY) {
        ledge_json_mismatch(file->document, rows, "a list of rows, such as [\"o.o\", \"###\"]");
        return false;
    }
    size_t width = 0;
    size_t height = ledge_json_count(rows);
    LEDGE_JSON_EACH(row, rows) {
        const char *text = ledge_json_string(row);
        if (!text && ledge_json_type(row) != LEDGE_JSON_ARRAY) {
            ledge_json_mismatch(file->document, row, "a string of symbols, or a list of blocks' names");
            return false;
        }
        size_t count = text ? ledge_utf8_count(text, strlen(text)) : ledge_json_count(row);
        width = count > width ? count : width;
    }
    if (width > SIDE_LIMIT || height > SIDE_LIMIT) {
        ledge_json_error(file->document, rows,
                         "this is %zu by %zu tiles, and a platform's limit is %d a side", width, height,
                         SIDE_LIMIT);
        return false;
    }
    if (width == 0 && height > 0) {
        ledge_json_error(file->document, rows, "\"tiles\" has no cells");
        return false;
    }
    uint16_t *blocks = ledge_loader_allocate(file->loader, width * height, sizeof *blocks);
    if (!blocks || !LOADER_APPEND(file->loader, file->loader->pending_tiles,
                                  (PendingTiles){file, rows, blocks, (int32_t)width})) {
        return false;
    }
    *tiles = (LedgeTiles){blocks, (int32_t)width, (int32_t)height};
    return true;
}

/* ---- Blocks that cannot work on a platform ---- */

static const char *fault_of(const LedgeBlock *block) {
    if (block->collision >= LEDGE_COLLISION_SLOPE_UP) {
        return "a slope";
    }
    for (size_t rule = 0; rule < block->rule_count; rule++) {
        for (size_t step = 0; step < block->rules[rule].action_count; step++) {
            if (block->rules[rule].actions[step].action == &ledge_action_checkpoint) {
                return "a checkpoint";
            }
        }
    }
    return NULL;
}

typedef LEDGE_LIST(int32_t) Blocks;

static void visit(Loader *loader, Blocks *visited, int32_t block) {
    if (block != LEDGE_NONE && !loader->block_uses[block].suits_platforms &&
        LOADER_APPEND(loader, *visited, block)) {
        loader->block_uses[block].suits_platforms = true;
    }
}

static void visit_successors(Loader *loader, Blocks *visited, const LedgeBlock *block) {
    visit(loader, visited, block->spent);
    for (size_t index = 0; index < block->while_count; index++) {
        visit(loader, visited, block->whiles[index].block);
    }
    for (size_t rule = 0; rule < block->rule_count; rule++) {
        for (size_t index = 0; index < block->rules[rule].action_count; index++) {
            const LedgeRuleAction *step = &block->rules[rule].actions[index];
            if (step->action == &ledge_action_become) {
                visit(loader, visited, ledge_word_index(step->arguments));
            }
        }
    }
}

/* The first block with a fault among one and all that it can turn into, or NULL. */
static const LedgeBlock *find_unsuited(Loader *loader, int32_t block) {
    Blocks visited = {0};
    const LedgeBlock *unsuited = NULL;
    visit(loader, &visited, block);
    for (uint32_t index = 0; index < visited.count && !unsuited; index++) {
        const LedgeBlock *next = &loader->level->blocks[visited.items[index]];
        unsuited = fault_of(next) ? next : NULL;
        visit_successors(loader, &visited, next);
    }
    for (uint32_t index = 0; unsuited && index < visited.count; index++) {
        loader->block_uses[visited.items[index]].suits_platforms = false;
    }
    free(visited.items);
    return unsuited;
}

/* ---- Symbols and names ---- */

/* Where a cell is written: a name, or a character `index` bytes into a row. */
typedef struct Spelling {
    const LevelFile *file;
    const LedgeJson *value;
    size_t index;
} Spelling;

static size_t offset_of(Spelling spelling) {
    return spelling.index == SIZE_MAX
               ? ledge_json_offset(spelling.value)
               : ledge_json_character_offset(spelling.file->document, spelling.value, spelling.index);
}

#define REPORT(spelling, ...)                                                                           \
    ledge_report((spelling).file->loader->diagnostics, LEDGE_ERROR, &(spelling).file->document->source, \
                 offset_of(spelling), __VA_ARGS__)

static uint16_t admit(Spelling spelling, int32_t index) {
    Loader *loader = spelling.file->loader;
    const LedgeBlock *block = &loader->level->blocks[index];
    const LedgeBlock *unsuited = find_unsuited(loader, index);
    if (unsuited == block) {
        REPORT(spelling, "\"%s\" is %s, which cannot be part of a platform", block->name, fault_of(block));
    } else if (unsuited) {
        REPORT(spelling, "\"%s\" can turn into \"%s\", %s, which cannot be part of a platform", block->name,
               unsuited->name, fault_of(unsuited));
    }
    return (uint16_t)index;
}

static uint16_t read_symbol(Spelling spelling, uint32_t character, const NameTable *room_legend) {
    Loader *loader = spelling.file->loader;
    char text[LEDGE_CHARACTER_SIZE];
    ledge_utf8_encode(character, text);
    int32_t found = ledge_names_find(room_legend, text);
    found = found != LEDGE_NONE ? found : ledge_names_find(&loader->legend, text);
    Symbol *symbol = found != LEDGE_NONE ? &loader->symbols.items[found] : NULL;
    if (!symbol || !symbol->value) {
        /* Definitions that are read without a level may count on its legend. */
        if (!loader->lacks_definitions && loader->level->map.area_count > 0) {
            REPORT(spelling, "unknown symbol \"%s\"; give it a meaning in \"legend\"", text);
        }
        loader->lacks_cells = true;
        return 0;
    }
    symbol->used = true;
    if (symbol->meaning.kind != LEDGE_NONE) {
        REPORT(spelling,
               "\"%s\" is an entity, and a platform is made of blocks; place it on the platform, and it "
               "rides along",
               text);
    }
    return symbol->meaning.block == LEDGE_NONE ? 0 : admit(spelling, symbol->meaning.block);
}

static void fill_row(LevelFile *file, const LedgeJson *row, uint16_t *blocks, const NameTable *room_legend) {
    const char *text = ledge_json_string(row);
    for (const char *cursor = text; cursor && *cursor;) {
        Spelling spelling = {file, row, (size_t)(cursor - text)};
        *blocks++ = read_symbol(spelling, ledge_utf8_next(&cursor), room_legend);
    }
    LEDGE_JSON_EACH(name, text ? NULL : row) {
        const Definition *definition = ledge_catalogue_read_name(file, &file->loader->blocks, name);
        *blocks++ = definition ? admit((Spelling){file, name, SIZE_MAX}, definition->index) : 0;
    }
}

void ledge_loader_fill_platform_tiles(Loader *loader, const NameTable *room_legend) {
    for (uint32_t index = 0; index < loader->pending_tiles.count; index++) {
        PendingTiles pending = loader->pending_tiles.items[index];
        LEDGE_JSON_EACH(row, ledge_loader_errors_are_full(loader) ? NULL : pending.rows) {
            fill_row(pending.file, row, pending.blocks, room_legend);
            pending.blocks += pending.width;
        }
    }
    loader->pending_tiles.count = 0;
}
