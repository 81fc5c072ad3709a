/* What the hashes of a level and of a run share. It is not in ledge/hash.h, since no program needs it. */
#ifndef LEDGE_BASE_HASH_WORDS_H
#define LEDGE_BASE_HASH_WORDS_H

#include "ledge/hash.h"

#include <stddef.h>

static inline uint64_t ledge_hash_words(uint64_t hash, const int32_t *words, size_t count) {
    for (size_t index = 0; index < count; index++) {
        hash = ledge_hash_add(hash, words[index]);
    }
    return hash;
}

#endif
