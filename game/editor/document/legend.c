/* Giving things symbols in the level's legend, and taking back those that are no longer used. */
#include "editor/document/state.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_WIDE_SYMBOL = 0xC0, /* the Latin letters with accents, and on from there */
    LAST_WIDE_SYMBOL = 0x2AF,
    FIRST_SPARE_SYMBOL = 0x4E00, /* some twenty thousand more */
};

/* Neither needs an escape, and none is easily taken for an empty cell. */
static const char plain_symbols[] =
    "abcdefghijlmnpqrstuvxyzACDEGIJKLNOQRSTUVWXYZ123456789@$%&*+~!|/()[]{}:;_-";

static bool is_free(const Reading *reading, const uint32_t *chosen, size_t count, uint32_t character) {
    char text[LEDGE_CHARACTER_SIZE];
    ledge_utf8_encode(character, text);
    for (uint32_t index = 0; index < reading->outline.legend.count; index++) {
        if (strcmp(reading->outline.legend.items[index].symbol.character, text) == 0) {
            return false;
        }
    }
    for (size_t index = 0; index < count; index++) {
        if (chosen[index] == character) {
            return false;
        }
    }
    return true;
}

/* A letter of its name if possible, so that the rows stay readable. */
static uint32_t choose_symbol(const Reading *reading, const uint32_t *chosen, size_t count,
                              const char *name) {
    for (const char *letter = name; *letter; letter++) {
        int byte = (unsigned char)*letter;
        const int cases[] = {tolower(byte), toupper(byte)};
        for (size_t index = 0; byte < ASCII_COUNT && isalpha(byte) && index < LEDGE_COUNT(cases); index++) {
            if (is_free(reading, chosen, count, (uint32_t)cases[index])) {
                return (uint32_t)cases[index];
            }
        }
    }
    for (const char *symbol = plain_symbols; *symbol; symbol++) {
        if (is_free(reading, chosen, count, (uint32_t)*symbol)) {
            return (uint32_t)*symbol;
        }
    }
    uint32_t character = FIRST_WIDE_SYMBOL;
    while (!is_free(reading, chosen, count, character)) {
        character = character == LAST_WIDE_SYMBOL ? FIRST_SPARE_SYMBOL : character + 1;
    }
    return character;
}

static void append_record(LedgeText *record, const char *symbol, const LedgeJson *value) {
    ledge_text_format(record, "\n%s", symbol);
    ledge_json_format_line(value, record);
    ledge_text_append(record, "\n");
}

static bool was_added(const Document *document, const char *symbol, const LedgeJson *value) {
    LedgeText record = {0};
    append_record(&record, symbol, value);
    bool found =
        strstr(ledge_text_string(&current_file(document)->added_symbols), ledge_text_string(&record));
    ledge_text_free(&record);
    return found;
}

/* A thing as a legend's value, in an array for the caller to free. */
static LedgeJson *value_of_thing(Document *document, const char *thing) {
    if (*thing == '{') {
        return parse_given(document, thing);
    }
    LedgeJson *array = ledge_json_new_array();
    ledge_json_add_string(array, NULL, thing);
    return array;
}

static uint32_t find_symbol(const SheetView *view, const LedgeJson *value) {
    LedgeText line = {0};
    ledge_json_format_line(value, &line);
    uint32_t symbol =
        sheet_symbol(view, ledge_json_string(value) ? ledge_json_string(value) : ledge_text_string(&line));
    ledge_text_free(&line);
    return symbol;
}

bool find_symbols(Document *document, const SheetView *view, const char *const *things, size_t count,
                  uint32_t *symbols, JsonPatch *edit) {
    const Reading *reading = loaded_reading(document);
    LedgeJson *additions = ledge_json_new_object();
    bool sound = true;
    for (size_t index = 0; sound && index < count; index++) {
        LedgeJson *array = value_of_thing(document, things[index]);
        const LedgeJson *value = ledge_json_first(array);
        sound = value != NULL;
        symbols[index] = sound ? find_symbol(view, value) : 0;
        if (sound && !symbols[index]) {
            const char *type = ledge_json_string(ledge_json_get(value, "type"));
            char key[LEDGE_CHARACTER_SIZE];
            symbols[index] = choose_symbol(reading, symbols, index, type ? type : things[index]);
            ledge_utf8_encode(symbols[index], key);
            ledge_json_add_copy(additions, key, value);
            if (!was_added(document, key, value)) {
                append_record(&current_file(document)->added_symbols, key, value);
            }
        }
        ledge_json_free(array);
    }
    const LedgeJson *legend = ledge_json_get(reading->json.root, "legend");
    if (legend) {
        json_append(edit, legend, additions);
    } else if (ledge_json_first(additions)) {
        LedgeJson *member = ledge_json_new_object();
        ledge_json_add_copy(member, "legend", additions);
        json_insert(edit, reading->json.root, ledge_json_get(reading->json.root, "tiles"), member);
        ledge_json_free(member);
    }
    ledge_json_free(additions);
    return sound;
}

bool symbols_are_sound(Document *document, const uint32_t *symbols, size_t count) {
    const Reading *reading = loaded_reading(document);
    bool sound = reading != NULL;
    for (size_t index = 0; sound && reading->messages.errors > 0 && index < count; index++) {
        char key[LEDGE_CHARACTER_SIZE];
        ledge_utf8_encode(symbols[index], key);
        sound = has_no_error_in(document, ledge_json_get(ledge_json_get(reading->json.root, "legend"), key));
    }
    return sound;
}

static bool is_spare(const Document *document, const Reading *reading, const LedgeJson *member) {
    for (uint32_t index = 0; index < reading->outline.legend.count; index++) {
        const LedgeLegendEntry *entry = &reading->outline.legend.items[index];
        if (entry->value == member) {
            return !entry->is_used && was_added(document, ledge_json_key(member), member);
        }
    }
    return false;
}

bool prune_legend(Document *document) {
    const Reading *reading = loaded_reading(document);
    if (!reading || current_file(document)->added_symbols.length == 0) {
        return true;
    }
    const LedgeJson *legend = ledge_json_get(reading->json.root, "legend");
    JsonPatch edit = patch_of(reading);
    JsonItems spare = {0};
    LEDGE_JSON_EACH(member, legend) {
        if (is_spare(document, reading, member)) {
            json_pick(&edit, &spare, member);
        }
    }
    if (spare.count > 0) {
        json_remove_and_tidy(&edit, reading->json.root, legend, spare.items, spare.count);
    }
    free(spare.items);
    return commit(document, &edit);
}
