/* Names, however they are spelt or cased. */
#include "formats/meaning/internal.h"

#include <stdlib.h>
#include <string.h>

#define SHORTEST_PLURAL 4

static bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

static bool is_small(char letter) {
    return (letter >= 'a' && letter <= 'z') || (uint8_t)letter > INT8_MAX;
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/* Whether a letter goes on with the word of the one before: the T of "BGTiles" does not. */
static bool continues_word(const char *letter) {
    if (is_capital(*letter)) {
        return is_capital(letter[-1]) && !is_small(letter[1]);
    }
    return is_digit(*letter) ? is_digit(letter[-1])
                             : (is_small(*letter) || *letter == '\'') && !is_digit(letter[-1]);
}

static bool ends_with(const char *word, size_t length, const char *ending) {
    return length > strlen(ending) && strcmp(word + length - strlen(ending), ending) == 0;
}

/* It need not be good English, only the same for both forms: "zombie" and "zombies" both give "zomby". */
static size_t make_singular(char *word, size_t length) {
    if (ends_with(word, length, "xes") || ends_with(word, length, "ches") ||
        ends_with(word, length, "shes") || ends_with(word, length, "sses") ||
        ends_with(word, length, "roes")) {
        length -= 2;
    } else if (length >= SHORTEST_PLURAL && word[length - 1] == 's' && word[length - 2] != 's') {
        length--;
    }
    word[length] = '\0';
    if (length > SHORTEST_PLURAL && ends_with(word, length, "ie")) {
        word[length - 2] = 'y';
        word[--length] = '\0';
    }
    return length;
}

Phrase ledge_phrase_of(const char *name) {
    Phrase phrase = {0};
    size_t length = 0;
    while (name && *name && !phrase.is_cut) {
        if (!is_capital(*name) && !is_small(*name) && !is_digit(*name)) {
            name++;
            continue;
        }
        size_t start = length;
        do {
            if (*name != '\'') {
                phrase.text[length++] = (char)(is_capital(*name) ? *name - 'A' + 'a' : *name);
            }
        } while (continues_word(++name) && length + 1 < PHRASE_SIZE);
        length = start + make_singular(phrase.text + start, length - start);
        phrase.starts[++phrase.count] = (uint8_t)length;
        phrase.is_cut = *name && (phrase.count == PHRASE_WORD_LIMIT || length + 4 >= PHRASE_SIZE);
    }
    return phrase;
}

void ledge_phrase_part(const Phrase *phrase, size_t first, size_t count, char *part) {
    size_t length = (size_t)(phrase->starts[first + count] - phrase->starts[first]);
    memcpy(part, phrase->text + phrase->starts[first], length);
    part[length] = '\0';
}

Phrase ledge_phrase_trim(const Phrase *phrase, const LedgeJson *filler) {
    Phrase trimmed = {.is_cut = phrase->is_cut};
    for (size_t index = 0; index < phrase->count; index++) {
        char *word = trimmed.text + trimmed.starts[trimmed.count];
        ledge_phrase_part(phrase, index, 1, word);
        if (is_digit(*word) || ledge_phrase_is_listed(word, filler)) {
            *word = '\0';
        } else {
            trimmed.starts[++trimmed.count] = (uint8_t)strlen(trimmed.text);
        }
    }
    return trimmed;
}

bool ledge_phrase_is_listed(const char *text, const LedgeJson *list) {
    LEDGE_JSON_EACH(item, list) {
        const char *name = ledge_json_string(item);
        if (name && *name == *text && strcmp(ledge_phrase_of(name).text, text) == 0) {
            return true;
        }
    }
    return false;
}

bool ledge_name_has_word(const char *name, const LedgeJson *list) {
    Phrase phrase = ledge_phrase_of(name);
    for (size_t index = 0; index < phrase.count; index++) {
        char word[PHRASE_SIZE];
        ledge_phrase_part(&phrase, index, 1, word);
        if (ledge_phrase_is_listed(word, list)) {
            return true;
        }
    }
    return false;
}

void ledge_glossary_add_exact(Meanings *meanings, Glossary *glossary, const char *text, const void *value) {
    if (!ledge_glossary_find(glossary, text)) {
        int32_t index = (int32_t)glossary->values.count;
        bool added = LEDGE_LIST_APPEND(glossary->values, value) &&
                     ledge_names_set(&glossary->indices, ledge_meanings_keep(meanings, text), index);
        ledge_meanings_have_memory(meanings, added);
    }
}

void ledge_glossary_add(Meanings *meanings, Glossary *glossary, const char *name, const void *value) {
    Phrase phrase = ledge_phrase_of(name);
    if (phrase.count > 0 && !phrase.is_cut) {
        ledge_glossary_add_exact(meanings, glossary, phrase.text, value);
    }
}

const void *ledge_glossary_find(const Glossary *glossary, const char *text) {
    int32_t index = ledge_names_find(&glossary->indices, text);
    return index == LEDGE_NONE ? NULL : glossary->values.items[index];
}

void ledge_glossary_free(Glossary *glossary) {
    ledge_names_free(&glossary->indices);
    free((void *)glossary->values.items);
}
