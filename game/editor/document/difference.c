/* Telling two texts apart: by lines, and then within the lines that differ.
 *
 * The search is Ukkonen's for the edit distance. It takes a block of rows as one line: rows are often equal,
 * and a search among them might move a painted one past its neighbours. */
#include "editor/document/splice.h"

#include "ledge/hash.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_EDITS = 1000, /* lines; texts that differ by more are taken as one run of changed lines */
};

typedef struct Line {
    uint32_t start;
    uint32_t rows; /* in it, if it is a block of them */
    uint64_t hash;
} Line;

/* The last one only marks the end. */
typedef LEDGE_LIST(Line) Lines;

typedef struct Comparison {
    const char *from, *to;
    Lines old, new;
    bool is_one_line;
    Patch *patch;
} Comparison;

/* In a text that is all on one line, each string of a list or an object stands for a line. */
static bool ends_line(const char *end, bool is_one_line) {
    if (is_one_line && (end[-1] == ',' || end[-1] == '[') && end[strspn(end, " ")] == '"') {
        return true;
    }
    return end[-1] == '\n' || (end[-1] == '\r' && *end != '\n');
}

static uint32_t end_of_line(const char *text, uint32_t offset, bool is_one_line) {
    do {
        offset++;
    } while (text[offset] && !ends_line(text + offset, is_one_line));
    return offset;
}

/* Whether a line starts with a string that is no key. */
static bool is_row(const char *line, size_t length) {
    size_t indent = strspn(line, " \t,");
    const char *closing =
        indent < length && line[indent] == '"' ? memchr(line + indent + 1, '"', length - indent - 1) : NULL;
    return closing && closing[1 + strspn(closing + 1, " \t")] != ':';
}

static bool split(const char *text, bool is_one_line, Lines *lines) {
    uint32_t start = 0;
    for (uint32_t end; text[start]; start = end) {
        end = end_of_line(text, start, is_one_line);
        bool adds_row = is_row(text + start, end - start);
        if (!(adds_row && lines->count > 0 && lines->items[lines->count - 1].rows > 0) &&
            !LEDGE_LIST_APPEND(*lines, (Line){start, 0, LEDGE_HASH_START})) {
            return false;
        }
        Line *line = &lines->items[lines->count - 1];
        line->rows += adds_row;
        for (uint32_t offset = start; offset < end; offset++) {
            line->hash = ledge_hash_add(line->hash, text[offset]);
        }
    }
    return LEDGE_LIST_APPEND(*lines, (Line){.start = start});
}

static bool lines_match(const Comparison *texts, int32_t x, int32_t y) {
    const Line *old = &texts->old.items[x];
    const Line *new = &texts->new.items[y];
    uint32_t length = old[1].start - old->start;
    return old->hash == new->hash &&length ==
           new[1].start - new->start &&memcmp(texts->from + old->start, texts->to + new->start, length) == 0;
}

static bool is_separator(char byte) {
    return strchr(" \t\r\n,:[]{}", byte) != NULL;
}

typedef struct Stretch {
    uint32_t start, end;
} Stretch;

/* By whole words, so that two changes to one number or name always overlap. */
static void add_words(Comparison *texts, Stretch old, Stretch new) {
    const char *from = texts->from + old.start;
    const char *to = texts->to + new.start;
    size_t old_length = old.end - old.start;
    size_t new_length = new.end - new.start;
    size_t same = 0;
    while (same < old_length && same < new_length && from[same] == to[same]) {
        same++;
    }
    while (same > 0 && !is_separator(from[same - 1])) {
        same--;
    }
    size_t tail = 0;
    while (same + tail < old_length && same + tail < new_length &&
           from[old_length - 1 - tail] == to[new_length - 1 - tail]) {
        tail++;
    }
    while (tail > 0 && !is_separator(from[old_length - tail])) {
        tail--;
    }
    if (old_length > same + tail || new_length > same + tail) {
        patch_add(texts->patch, old.start + same, old.end - tail, to + same, new_length - same - tail);
    }
}

/* Cell by cell, if each is a byte in both and the row keeps its length. */
static void add_row(Comparison *texts, Stretch old, Stretch new) {
    const char *from = texts->from + old.start;
    const char *to = texts->to + new.start;
    uint32_t length = old.end - old.start;
    bool is_in_place =
        length == new.end - new.start && !memchr(from, '\\', length) && !memchr(to, '\\', length);
    for (uint32_t index = 0; is_in_place && index < length; index++) {
        is_in_place = from[index] == to[index] || ((from[index] | to[index]) & 0x80) == 0;
    }
    if (!is_in_place) {
        add_words(texts, old, new);
    }
    for (uint32_t index = 0; is_in_place && index < length; index++) {
        uint32_t start = index;
        while (index < length && from[index] != to[index]) {
            index++;
        }
        if (index > start) {
            patch_add(texts->patch, old.start + start, old.start + index, to + start, index - start);
        }
    }
}

static void add_line(Comparison *texts, const Line *old, const Line *new) {
    if (old->rows == 0 || old->rows != new->rows) {
        add_words(texts, (Stretch){old->start, old[1].start}, (Stretch){new->start, new[1].start});
        return;
    }
    Stretch from = {.end = old->start};
    Stretch to = {.end = new->start};
    for (uint32_t row = 0; row < old->rows; row++) {
        from = (Stretch){from.end, end_of_line(texts->from, from.end, texts->is_one_line)};
        to = (Stretch){to.end, end_of_line(texts->to, to.end, texts->is_one_line)};
        add_row(texts, from, to);
    }
}

/* Lines x to `x_end` become y to `y_end`. */
static void add_run(Comparison *texts, int32_t x, int32_t x_end, int32_t y, int32_t y_end) {
    const Line *old = texts->old.items;
    const Line *new = texts->new.items;
    for (; x < x_end && y < y_end && (x_end - x == y_end - y || (old[x].rows && new[y].rows)); x++, y++) {
        add_line(texts, &old[x], &new[y]);
    }
    add_words(texts, (Stretch){old[x].start, old[x_end].start}, (Stretch){new[y].start, new[y_end].start});
}

/* Row d of `trace` starts at d * d, and holds how far d edits reach along each diagonal from -d to d. */
static int32_t *reach(int32_t *trace, int32_t edits, int32_t diagonal) {
    return &trace[(ptrdiff_t)edits * edits + edits + diagonal];
}

/* Where the last of `edits` edits lands on a diagonal, at its furthest; negative if it cannot. `step` is set
 * to the way back to the diagonal that it came from: 0 if it changed a line, -1 if it removed and 1 if it
 * added one. */
static int32_t land(const Comparison *texts, int32_t *trace, int32_t edits, int32_t diagonal, int32_t *step) {
    static const int32_t steps[] = {0, -1, 1};
    int32_t best = edits == 0 ? 0 : -1;
    for (size_t index = 0; index < LEDGE_COUNT(steps); index++) {
        int32_t from = diagonal + steps[index];
        int32_t before = ledge_abs(from) < edits ? *reach(trace, edits - 1, from) : -1;
        int32_t x = before + (steps[index] != 1);
        if (before >= 0 && x > best && x < (int32_t)texts->old.count &&
            x - diagonal < (int32_t)texts->new.count) {
            best = x;
            *step = steps[index];
        }
    }
    return best;
}

/* The fewest lines to change, remove and add, or -1 if that is over `limit`. */
static int32_t search(const Comparison *texts, int32_t *trace, int32_t limit) {
    int32_t width = (int32_t)texts->old.count - 1;
    int32_t height = (int32_t)texts->new.count - 1;
    for (int32_t edits = 0; edits <= limit; edits++) {
        for (int32_t diagonal = -edits; diagonal <= edits; diagonal++) {
            int32_t x = land(texts, trace, edits, diagonal, &(int32_t){0});
            while (x >= 0 && x < width && x - diagonal < height && lines_match(texts, x, x - diagonal)) {
                x++;
            }
            *reach(trace, edits, diagonal) = x;
            if (x == width && x - diagonal == height) {
                return edits;
            }
        }
    }
    return -1;
}

/* Walks back from the end, and adds each run of edits that has no matching line inside it. */
static void add_runs(Comparison *texts, int32_t *trace, int32_t edits) {
    int32_t x = (int32_t)texts->old.count - 1;
    int32_t y = (int32_t)texts->new.count - 1;
    int32_t x_end = x;
    int32_t y_end = y;
    for (; edits > 0; edits--) {
        int32_t step = 0;
        int32_t matching = x - land(texts, trace, edits, x - y, &step);
        if (matching > 0) {
            add_run(texts, x, x_end, y, y_end);
            x_end = x - matching;
            y_end = y - matching;
        }
        x -= matching + (step != 1);
        y -= matching + (step != -1);
    }
    add_run(texts, x, x_end, y, y_end);
}

static int compare_starts(const void *first, const void *second) {
    const Splice *one = first;
    const Splice *other = second;
    return one->start != other->start ? (one->start < other->start ? -1 : 1)
                                      : (one->end > other->end) - (one->end < other->end);
}

void patch_between(const LedgeText *from, const LedgeText *to, Patch *patch) {
    Comparison texts = {ledge_text_string(from), ledge_text_string(to), .patch = patch};
    int32_t *trace = malloc(sizeof *trace * (MOST_EDITS + 1) * (MOST_EDITS + 1));
    const char *rest = texts.from + strcspn(texts.from, "\r\n");
    texts.is_one_line = !rest[strspn(rest, "\r\n")];
    if (trace && split(texts.from, texts.is_one_line, &texts.old) &&
        split(texts.to, texts.is_one_line, &texts.new)) {
        int32_t edits = search(&texts, trace, MOST_EDITS);
        if (edits < 0) {
            add_run(&texts, 0, (int32_t)texts.old.count - 1, 0, (int32_t)texts.new.count - 1);
        } else {
            add_runs(&texts, trace, edits);
        }
    } else {
        patch->bytes.failed = true;
    }
    if (patch->splices.count > 0) {
        qsort(patch->splices.items, patch->splices.count, sizeof(Splice), compare_starts);
    }
    free(trace);
    free(texts.old.items);
    free(texts.new.items);
}
