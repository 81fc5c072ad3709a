#include "ledge/diagnostics.h"

#include <string.h>

/* Longer names are never suggested, which bounds the work on each. */
enum {
    LONGEST_NAME = 64
};

/* Neither case nor the choice of separator counts as a slip. */
static int folded(char letter) {
    if (letter >= 'A' && letter <= 'Z') {
        return letter - 'A' + 'a';
    }
    return letter == '-' || letter == ' ' ? '_' : (unsigned char)letter;
}

/* The fewest insertions, removals, changes and swaps of neighbours that turn one name into the other. */
static size_t edit_distance(const char *first, size_t rows, const char *second, size_t columns) {
    int32_t cost[3][LONGEST_NAME + 1] = {{0}};
    for (size_t column = 0; column <= columns; column++) {
        cost[0][column] = (int32_t)column;
    }
    for (size_t row = 1; row <= rows; row++) {
        int32_t *current = cost[row % 3];
        const int32_t *previous = cost[(row + 2) % 3];
        const int32_t *earlier = cost[(row + 1) % 3];
        current[0] = (int32_t)row;
        for (size_t column = 1; column <= columns; column++) {
            int32_t changed = previous[column - 1] + (folded(first[row - 1]) != folded(second[column - 1]));
            current[column] = ledge_min(changed, ledge_min(previous[column], current[column - 1]) + 1);
            if (row > 1 && column > 1 && folded(first[row - 1]) == folded(second[column - 2]) &&
                folded(first[row - 2]) == folded(second[column - 1])) {
                current[column] = ledge_min(current[column], earlier[column - 2] + 1);
            }
        }
    }
    return (size_t)cost[rows % 3][columns];
}

/* Each slip accounts for at most one letter that a name has and the other lacks. */
static size_t least_distance(const char *first, const char *second) {
    uint8_t letters[UINT8_MAX + 1] = {0};
    size_t unmatched = 0;
    size_t extra = 0;
    for (; *first; first++) {
        letters[folded(*first)]++;
        unmatched++;
    }
    for (; *second; second++) {
        bool matched = letters[folded(*second)] > 0;
        letters[folded(*second)] = (uint8_t)(letters[folded(*second)] - matched);
        unmatched -= matched;
        extra += !matched;
    }
    return unmatched > extra ? unmatched : extra;
}

/* Whether `part` is a whole word at either end of `name`, as "slope" is of "slope_up". */
static bool is_word_of(const char *part, size_t part_length, const char *name, size_t name_length) {
    if (part_length < 3 || part_length >= name_length) {
        return false;
    }
    const char *tail = name + name_length - part_length;
    return (strncmp(name, part, part_length) == 0 && name[part_length] == '_') ||
           (strcmp(tail, part) == 0 && tail[-1] == '_');
}

static bool is_separator(char letter) {
    return folded(letter) == '_';
}

/* The length of the whole words, and of a file's extension, that two names share at their ends. */
static size_t shared_words(const char *first, size_t first_length, const char *second, size_t second_length) {
    size_t shorter = first_length < second_length ? first_length : second_length;
    size_t head = 0;
    size_t tail = 0;
    for (size_t count = 0; count < shorter && folded(first[count]) == folded(second[count]); count++) {
        head = is_separator(first[count]) ? count + 1 : head;
    }
    for (size_t count = 1; head + count <= shorter; count++) {
        char letter = first[first_length - count];
        if (folded(letter) != folded(second[second_length - count])) {
            break;
        }
        tail = is_separator(letter) || letter == '.' ? count : tail;
    }
    return head + tail;
}

void ledge_suggestion_offer(LedgeSuggestion *suggestion, const char *name) {
    size_t given_length = strnlen(suggestion->given, LONGEST_NAME + 1);
    size_t name_length = strnlen(name, LONGEST_NAME + 1);
    if (given_length == 0 || given_length > LONGEST_NAME || name_length > LONGEST_NAME) {
        return;
    }
    size_t longer = given_length > name_length ? given_length : name_length;
    /* A third of the letters may slip, but only of the words that differ: a dash is no walk, whatever
     * follows. */
    size_t differing = longer - shared_words(suggestion->given, given_length, name, name_length);
    size_t slips = differing == 1 && longer > 1 ? 1 : (differing + 1) / 3;
    size_t too_far = is_word_of(suggestion->given, given_length, name, name_length) ? longer : slips + 1;
    too_far = suggestion->best && suggestion->distance < too_far ? suggestion->distance : too_far;
    if (least_distance(suggestion->given, name) >= too_far) {
        return;
    }
    size_t distance = edit_distance(suggestion->given, given_length, name, name_length);
    if (distance < too_far) {
        suggestion->best = name;
        suggestion->distance = distance;
        (void)snprintf(suggestion->hint, sizeof suggestion->hint, "; did you mean \"%s\"?", name);
    }
}

void ledge_suggestion_offer_all(LedgeSuggestion *suggestion, const char *const *names) {
    for (; names && *names; names++) {
        ledge_suggestion_offer(suggestion, *names);
    }
}
