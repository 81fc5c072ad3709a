/* Mutations that keep JSON well formed. Changing bytes alone would seldom get past the parser, and almost
 * never make a level that loads and is played. */
#include "fuzz.h"

#include <string.h>

static const char *const odd_values[] = {
    "0",     "1",     "-1",    "2",          "0.5",         "0.0003",     "15.999", "128",
    "-128",  "255",   "1024",  "16383",      "16384",       "-4096",      "65536",  "1000000",
    "1e300", "-1e30", "1e999", "2147483647", "-2147483648", "4294967295", "null",   "true",
    "\"\"",  "[]",    "{}",    "[[0, 0]]",   "[0, 0]",
};

typedef struct Choice {
    LedgeJson *parent, *value;
    int32_t seen;
} Choice;

/* Each value under `parent` is as likely as any other. */
static void choose(LedgeJson *parent, bool only_numbers, LedgeRandom *random, Choice *choice) {
    LEDGE_JSON_EACH(value, parent) {
        if ((!only_numbers || ledge_json_type(value) == LEDGE_JSON_NUMBER) &&
            ledge_random_between(random, 0, choice->seen++) == 0) {
            choice->parent = parent;
            choice->value = value;
        }
        choose(value, only_numbers, random, choice);
    }
}

static void replace_number(const LedgeDocument *document, LedgeRandom *random, LedgeText *text) {
    Choice choice = {0};
    choose(document->root, true, random, &choice);
    if (choice.value) {
        const char *number = document->source.text + ledge_json_offset(choice.value);
        ledge_text_append_bytes(text, document->source.text, ledge_json_offset(choice.value));
        ledge_text_append(text, odd_values[ledge_random_next(random) % LEDGE_COUNT(odd_values)]);
        ledge_text_append(text, number + strspn(number, "+-.0123456789eE"));
    }
}

/* Removes a value, repeats an item of a list, or gives a member the value of something else. */
static void rearrange(LedgeJson *root, LedgeRandom *random) {
    Choice target = {0};
    Choice donor = {0};
    choose(root, false, random, &target);
    choose(root, false, random, &donor);
    if (!target.value) {
        return;
    }
    const char *key = ledge_json_key(target.value);
    bool adds = ledge_random_next(random) % 2;
    if (adds) {
        ledge_json_add_copy(target.parent, key, key ? donor.value : target.value);
    }
    if (key || !adds) {
        ledge_json_remove(target.parent, target.value);
    }
}

/* A closing comment holds the buttons. */
static void append_tree(const LedgeJson *root, LedgeRandom *random, LedgeText *text) {
    ledge_json_format(root, text);
    ledge_text_append(text, "// ");
    for (int count = 0; count < FUZZ_BUTTON_BYTES; count++) {
        ledge_text_append_character(text, (uint32_t)ledge_random_between(random, '?', '~'));
    }
}

static void mutate(const LedgeDocument *document, LedgeRandom *random, LedgeText *text) {
    LedgeJson *root = document->root;
    int32_t way = ledge_random_between(random, 0, 3);
    if (way == 0) {
        replace_number(document, random, text);
        return;
    }
    if (way > 1 && (ledge_json_get(root, "tiles") || ledge_json_get(root, "blocks"))) {
        fuzz_add_extreme(root, random);
    } else {
        rearrange(root, random);
    }
    append_tree(root, random, text);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t capacity, unsigned seed) {
    LedgeRandom random = seed;
    LedgeDiagnostics diagnostics = {0};
    LedgeDocument document;
    LedgeText text = {0};
    ledge_document_start(&document, &diagnostics);
    if (ledge_random_between(&random, 0, 3) > 0 &&
        ledge_source_from_bytes(&document.source, "input", bytes, length, &diagnostics) &&
        ledge_document_parse(&document) && ledge_document_is_sound(&document)) {
        mutate(&document, &random, &text);
    }
    if (text.length > 0 && text.length <= capacity) {
        memcpy(bytes, text.data, text.length);
        length = text.length;
    } else {
        length = LLVMFuzzerMutate(bytes, length, capacity);
    }
    ledge_text_free(&text);
    ledge_document_free(&document);
    ledge_diagnostics_free(&diagnostics);
    return length;
}
