/* Merging two sets of changes to one text. */
#include "editor/document/splice.h"

#include <string.h>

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
    patch_between(base, mine, &patches[0]);
    patch_between(base, theirs, &patches[1]);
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
