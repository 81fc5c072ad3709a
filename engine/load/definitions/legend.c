/* Legends: what the characters in a room's rows stand for. */
#include "load/definitions/legend.h"

#include "load/definitions/extensions.h"
#include "load/loader.h"

#include <string.h>

/* A level's own name hides a shipped one of the other sort, but not from the shipped legend. */
static bool means_block(const LevelFile *file, const Definition *block, const Definition *kind) {
    if (block && kind && block->file->yields && !kind->file) {
        return false; /* a plugin's type */
    }
    if (!block || !kind || is_shipped(block) == is_shipped(kind)) {
        return block != NULL;
    }
    return is_shipped(block) == file->shipped;
}

static void report_unknown_name(const LevelFile *file, const LedgeJson *value) {
    const Loader *loader = file->loader;
    LedgeSuggestion suggestion = {.given = ledge_json_string(value)};
    ledge_catalogue_suggest(loader, &loader->blocks, &suggestion);
    ledge_catalogue_suggest(loader, &loader->kinds, &suggestion);
    if (!(file->shipped && loader->lacks_types) && (suggestion.best || !loader->lacks_definitions)) {
        ledge_json_error(file->document, value, "unknown block or entity \"%s\"%s%s", suggestion.given,
                         suggestion.hint, plugin_hint(&suggestion));
    }
}

static bool read_name(LevelFile *file, const LedgeJson *value, Symbol *symbol) {
    const Loader *loader = file->loader;
    const Definition *block = ledge_catalogue_find(&loader->blocks, ledge_json_string(value));
    const Definition *kind = ledge_catalogue_find(&loader->kinds, ledge_json_string(value));
    if (means_block(file, block, kind)) {
        symbol->meaning.block = block->index;
        return true;
    }
    if (!kind) {
        report_unknown_name(file, value);
        return false;
    }
    kind = ledge_loader_read_kind_name(file, value);
    if (!kind || kind->faulty || !ledge_loader_check_complete(file, value, &kind->kind)) {
        return false;
    }
    symbol->meaning.kind = kind->index;
    symbol->meaning.facing = ledge_kind_facing(&kind->kind.kind);
    return true;
}

static bool read_meaning(LevelFile *file, const LedgeJson *value, Symbol *symbol) {
    if (ledge_json_string(value)) {
        return read_name(file, value, symbol);
    }
    LedgeSpawn spawn = {0};
    if (ledge_json_type(value) != LEDGE_JSON_OBJECT) {
        ledge_json_mismatch(file->document, value, "the name of a block or an entity");
        return false;
    }
    if (!ledge_json_get(value, "type") &&
        (ledge_json_get(value, "extends") || ledge_json_get(value, "rules") ||
         ledge_json_get(value, "collision"))) {
        ledge_json_error(file->document, value,
                         "a legend cannot define a block: define it in \"blocks\", and give its name here");
        return false;
    }
    if (!ledge_loader_read_entity(file, value, &ledge_legend_entity_keys, &spawn)) {
        return false;
    }
    symbol->meaning.kind = spawn.kind;
    symbol->meaning.facing = spawn.facing;
    return true;
}

static bool check_character(const LevelFile *file, const LedgeJson *member) {
    const char *key = ledge_json_key(member);
    size_t count = ledge_utf8_count(key, strlen(key));
    if (count == 1 && strlen(key) < LEDGE_CHARACTER_SIZE) {
        return true;
    }
    const char *name = ledge_json_string(member);
    if (name && ledge_utf8_count(name, strlen(name)) == 1) {
        ledge_json_key_error(file->document, member,
                             "the character comes first in a legend: write \"%s\": \"%s\"", name, key);
    } else {
        ledge_json_key_error(file->document, member,
                             "a legend's key must be one character, and \"%s\" has %zu", key, count);
    }
    return false;
}

void ledge_loader_read_legend(LevelFile *file, const LedgeJson *object, NameTable *legend) {
    Loader *loader = file->loader;
    loader->lacks_definitions |= object && ledge_json_type(object) != LEDGE_JSON_OBJECT;
    for (const LedgeJson *const *member = ledge_loader_members(file, object); *member; member++) {
        if (!check_character(file, *member)) {
            loader->lacks_definitions = true;
            continue;
        }
        const char *key = ledge_json_key(*member);
        Symbol symbol = {
            .meaning = {.block = LEDGE_NONE, .kind = LEDGE_NONE}, .file = file, .value = *member};
        memcpy(symbol.meaning.character, key, strlen(key));
        size_t mark = ledge_diagnostics_error_mark(loader->diagnostics);
        symbol.faulty = !read_meaning(file, *member, &symbol);
        /* The shipped symbol of an entity whose extension is not loaded is simply unknown. */
        bool absent = symbol.faulty && file->shipped && loader->lacks_types &&
                      ledge_diagnostics_error_mark(loader->diagnostics) == mark;
        int32_t index = (int32_t)loader->symbols.count;
        if (!absent && LOADER_APPEND(loader, loader->symbols, symbol)) {
            ledge_loader_has_memory(loader, ledge_names_set(legend, key, index));
        }
    }
}

void ledge_loader_build_legend(Loader *loader) {
    for (uint32_t index = 0; index < loader->file_count; index++) {
        LevelFile *file = loader->files[index];
        ledge_loader_read_legend(file, ledge_json_get(file->document->root, "legend"), &loader->legend);
    }
}
