#include "formats/meaning/internal.h"
#include "formats/table.h"

#include <stdlib.h>

bool ledge_meanings_have_memory(const Meanings *meanings, bool enough) {
    if (!enough) {
        ledge_report_file(meanings->document->diagnostics, LEDGE_ERROR, meanings->document->source.path,
                          "out of memory");
    }
    return enough;
}

const char *ledge_meanings_keep(Meanings *meanings, const char *text) {
    const char *copy = ledge_arena_copy_text(&meanings->arena, text);
    return ledge_meanings_have_memory(meanings, copy != NULL) ? copy : "";
}

const LedgeJson *ledge_meanings_table(const Meanings *meanings, const char *key) {
    return ledge_json_get(meanings->table.root, key);
}

static void add_words(Meanings *meanings, Glossary *glossary, const LedgeJson *entry, const char *key) {
    LEDGE_JSON_EACH(word, ledge_json_get(entry, key)) {
        ledge_glossary_add(meanings, glossary, ledge_json_string(word), entry);
    }
}

static void index_table(Meanings *meanings) {
    const LedgeDocument *table = &meanings->table;
    const LedgeJson *entries = ledge_json_require(table, table->root, "meanings");
    int32_t rank = 0;
    LEDGE_JSON_EACH(entry, ledge_json_expect(table, entries, LEDGE_JSON_OBJECT) ? entries : NULL) {
        ledge_meanings_have_memory(meanings,
                                   ledge_names_set(&meanings->ranks, ledge_json_key(entry), rank++));
        add_words(meanings, &meanings->whole_words, entry, "alone");
        add_words(meanings, &meanings->whole_words, entry, "within");
        add_words(meanings, &meanings->part_words, entry, "within");
        add_words(meanings, &meanings->value_words, entry, "values");
    }
}

bool ledge_meanings_start(Meanings *meanings, const LedgeDocument *document, const LedgeDocument *overlay,
                          const LedgeLoadOptions *options) {
    *meanings = (Meanings){.document = document,
                           .overlay = overlay,
                           .options = options,
                           .level = ledge_json_new_object(),
                           .guesses = ledge_json_new_object()};
    if (!ledge_meanings_have_memory(meanings, meanings->level && meanings->guesses) ||
        !ledge_import_read_table(&meanings->table, "meanings.json", options, document->diagnostics)) {
        return false;
    }
    ledge_json_add_number(meanings->level, "format", LEDGE_LEVEL_FORMAT);
    index_table(meanings);
    ledge_meanings_check_overlay(meanings);
    return ledge_document_is_sound(&meanings->table);
}

LedgeJson *ledge_meanings_finish(Meanings *meanings) {
    if (!ledge_document_is_sound(meanings->document)) {
        return NULL;
    }
    ledge_meanings_shorten_goals(meanings);
    ledge_meanings_report(meanings);
    ledge_meanings_warn_of_unused(meanings);
    LedgeJson *level = ledge_meanings_compose(meanings, meanings->level, !meanings->overlay);
    if (!ledge_meanings_have_memory(meanings, level && ledge_json_is_complete(level) &&
                                                  ledge_json_is_complete(meanings->level))) {
        ledge_json_free(level);
        return NULL;
    }
    return level;
}

void ledge_meanings_free(Meanings *meanings) {
    Glossary *glossaries[] = {&meanings->names,       &meanings->whole_words, &meanings->part_words,
                              &meanings->value_words, &meanings->said,        &meanings->exact_names,
                              &meanings->exact_said,  &meanings->variants};
    NameTable *tables[] = {&meanings->traits, &meanings->ranks, &meanings->heard, &meanings->warned,
                           &meanings->symbol_indices};
    for (size_t index = 0; index < LEDGE_COUNT(glossaries); index++) {
        ledge_glossary_free(glossaries[index]);
    }
    for (size_t index = 0; index < LEDGE_COUNT(tables); index++) {
        ledge_names_free(tables[index]);
    }
    ledge_json_free(meanings->level);
    ledge_json_free(meanings->guesses);
    ledge_document_free(&meanings->table);
    ledge_document_free(&meanings->pack);
    ledge_level_destroy(meanings->standard);
    ledge_load_record_free(&meanings->standard_record);
    free(meanings->symbols.items);
    free(meanings->ends.items);
    ledge_arena_free(&meanings->arena);
}
