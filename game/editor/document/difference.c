/* Telling two texts apart: by lines, with Myers' algorithm, and then within the lines that differ. */
#include "editor/document/splice.h"

#include "ledge/hash.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_EDITS = 1000, /* lines; texts that differ by more are taken as one run of changed lines */
};

typedef struct Line {
    uint32_t start;
    uint64_t hash;
} Line;

/* The last one only marks the end. */
typedef LEDGE_LIST(Line) Lines;

typedef struct Comparison {
    const char *from, *to;
    Lines old, new;
    Patch *patch;
} Comparison;

static bool split(const LedgeText *text, Lines *lines) {
    const char *data = ledge_text_string(text);
    for (size_t start = 0; start < text->length;) {
        uint64_t hash = LEDGE_HASH_START;
        size_t end = start;
        do {
            hash = ledge_hash_add(hash, data[end++]);
        } while (end < text->length && data[end - 1] != '\n' && (data[end - 1] != '\r' || data[end] == '\n'));
        if (!LEDGE_LIST_APPEND(*lines, (Line){(uint32_t)start, hash})) {
            return false;
        }
        start = end;
    }
    return LEDGE_LIST_APPEND(*lines, (Line){.start = (uint32_t)text->length});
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

/* A row of cells that keeps its length changes cell by cell. Anything else changes by whole words, so that
 * two changes to one number or name always overlap. */
static void add_line(Comparison *texts, const Line *old, const Line *new) {
    const char *from = texts->from + old->start;
    const char *to = texts->to + new->start;
    size_t old_length = old[1].start - old->start;
    size_t new_length = new[1].start - new->start;
    size_t indent = strspn(from, " \t,");
    bool is_row = old_length == new_length && indent < old_length && from[indent] == '"' &&
                  !memchr(from, '\\', old_length) && !memchr(to, '\\', new_length);
    const char *closing = is_row ? memchr(from + indent + 1, '"', old_length - indent - 1) : NULL;
    is_row = closing && closing[1 + strspn(closing + 1, " \t")] != ':';
    for (size_t index = 0; is_row && index < old_length; index++) {
        is_row = from[index] == to[index] || ((from[index] | to[index]) & 0x80) == 0;
    }
    if (is_row) {
        for (size_t start = 0, end = 0; start < old_length; start = ++end) {
            while (end < old_length && from[end] != to[end]) {
                end++;
            }
            if (end > start) {
                patch_add(texts->patch, old->start + start, old->start + end, to + start, end - start);
            }
        }
        return;
    }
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
        patch_add(texts->patch, old->start + same, old->start + old_length - tail, to + same,
                  new_length - same - tail);
    }
}

/* Lines x to `x_end` become y to `y_end`. */
static void add_run(Comparison *texts, int32_t x, int32_t x_end, int32_t y, int32_t y_end) {
    const Line *old = texts->old.items;
    const Line *new = texts->new.items;
    if (x_end - x == y_end - y) {
        for (; x < x_end; x++, y++) {
            add_line(texts, &old[x], &new[y]);
        }
    } else {
        add_line(texts, (Line[]){old[x], old[x_end]}, (Line[]){new[y], new[y_end]});
    }
}

/* Row d of `trace` starts at d * d, and holds how far d edits reach along each diagonal from -d to d. */
static int32_t *reach(int32_t *trace, int32_t edits, int32_t diagonal) {
    return &trace[(ptrdiff_t)edits * edits + edits + diagonal];
}

static bool comes_from_above(int32_t *trace, int32_t edits, int32_t diagonal) {
    return diagonal == -edits || (diagonal != edits && *reach(trace, edits - 1, diagonal - 1) <
                                                           *reach(trace, edits - 1, diagonal + 1));
}

/* The fewest lines to remove and add, or -1 if that is over `limit`. */
static int32_t search(const Comparison *texts, int32_t *trace, int32_t limit) {
    int32_t width = (int32_t)texts->old.count - 1;
    int32_t height = (int32_t)texts->new.count - 1;
    for (int32_t edits = 0; edits <= limit; edits++) {
        for (int32_t diagonal = -edits; diagonal <= edits; diagonal += 2) {
            int32_t x = edits == 0 ? 0
                        : comes_from_above(trace, edits, diagonal)
                            ? *reach(trace, edits - 1, diagonal + 1)
                            : *reach(trace, edits - 1, diagonal - 1) + 1;
            while (x < width && x - diagonal < height && lines_match(texts, x, x - diagonal)) {
                x++;
            }
            *reach(trace, edits, diagonal) = x;
            if (x >= width && x - diagonal >= height) {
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
        bool added = comes_from_above(trace, edits, x - y);
        int32_t diagonal = x - y + (added ? 1 : -1);
        int32_t before = *reach(trace, edits - 1, diagonal);
        int32_t matching = x - before - !added;
        if (matching > 0) {
            add_run(texts, x, x_end, y, y_end);
            x_end = x - matching;
            y_end = y - matching;
        }
        x = before;
        y = before - diagonal;
    }
    add_run(texts, x, x_end, y, y_end);
}

/* Rows are often equal, so a search may take a changed row for one removed and another added. */
static int32_t count_changed_in_place(const Comparison *texts) {
    int32_t changed = 0;
    for (int32_t line = 0; line + 1 < (int32_t)texts->old.count; line++) {
        changed += !lines_match(texts, line, line);
    }
    return changed;
}

static int compare_starts(const void *first, const void *second) {
    const Splice *one = first;
    const Splice *other = second;
    return one->start != other->start ? (one->start < other->start ? -1 : 1)
                                      : (one->end > other->end) - (one->end < other->end);
}

/* In order, but not trimmed. */
static void find_changes(const LedgeText *from, const LedgeText *to, Patch *patch) {
    Comparison texts = {ledge_text_string(from), ledge_text_string(to), .patch = patch};
    int32_t *trace = malloc(sizeof *trace * (MOST_EDITS + 1) * (MOST_EDITS + 1));
    if (trace && split(from, &texts.old) && split(to, &texts.new)) {
        int32_t edits = search(&texts, trace, MOST_EDITS);
        if (edits < 0 || (texts.old.count == texts.new.count &&count_changed_in_place(&texts) <= edits)) {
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

void patch_between(const LedgeText *from, const LedgeText *to, Patch *patch) {
    find_changes(from, to, patch);
    patch_settle(patch, from);
}

static bool are_same(const Patch *one, const Splice *first, const Patch *other, const Splice *second) {
    return first->start == second->start && first->end == second->end && first->count == second->count &&
           memcmp(one->bytes.data + first->from, other->bytes.data + second->from, first->count) == 0;
}

/* Where either changes the text's length, even touching leaves the order in doubt. */
static bool overlap(const Splice *one, const Splice *other) {
    bool in_place = one->count == one->end - one->start && other->count == other->end - other->start;
    return in_place ? one->start < other->end && other->start < one->end
                    : one->start <= other->end && other->start <= one->end;
}

bool texts_merge(const LedgeText *base, const LedgeText *mine, const LedgeText *theirs, LedgeText *merged) {
    Patch patches[2] = {0};
    Patch both = {0};
    find_changes(base, mine, &patches[0]);
    find_changes(base, theirs, &patches[1]);
    bool is_clean = !patches[0].bytes.failed && !patches[1].bytes.failed;
    uint32_t taken[2] = {0};
    while (is_clean && (taken[0] < patches[0].splices.count || taken[1] < patches[1].splices.count)) {
        const Splice *next[2];
        for (int side = 0; side < 2; side++) {
            next[side] =
                taken[side] < patches[side].splices.count ? &patches[side].splices.items[taken[side]] : NULL;
        }
        if (next[0] && next[1] && are_same(&patches[0], next[0], &patches[1], next[1])) {
            taken[1]++;
        } else if (next[0] && next[1] && overlap(next[0], next[1])) {
            is_clean = false;
        }
        int side = !next[0] || (next[1] && next[1]->start < next[0]->start);
        patch_add(&both, next[side]->start, next[side]->end, patches[side].bytes.data + next[side]->from,
                  next[side]->count);
        taken[side]++;
    }
    if (is_clean) {
        patch_apply(&both, base, merged);
    }
    patch_free(&patches[0]);
    patch_free(&patches[1]);
    patch_free(&both);
    return is_clean && !merged->failed;
}
