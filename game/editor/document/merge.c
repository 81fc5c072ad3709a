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

static void take(Patch *both, const Patch *patch, const Splice *splice) {
    patch_add(both, splice->start, splice->end, patch->bytes.data + splice->from, splice->count);
}

/* Adds the splices of two patches in order. False if any overlap. */
static bool interleave(const Patch *one, const Patch *other, Patch *both) {
    uint32_t taken = 0;
    for (uint32_t index = 0; index < one->splices.count; index++) {
        const Splice *splice = &one->splices.items[index];
        for (; taken < other->splices.count; taken++) {
            const Splice *rival = &other->splices.items[taken];
            if (are_same(one, splice, other, rival)) {
                continue;
            }
            if (overlap(splice, rival)) {
                return false;
            }
            if (rival->start >= splice->start) {
                break;
            }
            take(both, other, rival);
        }
        take(both, one, splice);
    }
    for (; taken < other->splices.count; taken++) {
        take(both, other, &other->splices.items[taken]);
    }
    return true;
}

bool texts_merge(const LedgeText *base, const LedgeText *mine, const LedgeText *theirs, LedgeText *merged) {
    Patch patches[2] = {0};
    Patch both = {0};
    patch_between(base, mine, &patches[0]);
    patch_between(base, theirs, &patches[1]);
    bool is_clean =
        !patches[0].bytes.failed && !patches[1].bytes.failed && interleave(&patches[0], &patches[1], &both);
    if (is_clean) {
        patch_apply(&both, base, merged);
    }
    patch_free(&patches[0]);
    patch_free(&patches[1]);
    patch_free(&both);
    return is_clean && !merged->failed;
}
