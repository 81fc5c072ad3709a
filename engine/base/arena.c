#include "ledge/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHUNK_SIZE = 32 * 1024
};

typedef struct LedgeArenaChunk {
    struct LedgeArenaChunk *older;
    size_t used, size;
    _Alignas(max_align_t) unsigned char bytes[];
} Chunk;

static Chunk *add_chunk(LedgeArena *arena, size_t needed) {
    size_t size = needed > CHUNK_SIZE ? needed : CHUNK_SIZE;
    Chunk *chunk = calloc(1, sizeof(Chunk) + size);
    if (!chunk) {
        return NULL;
    }
    chunk->size = size;
    /* A large request gets a chunk of its own, behind the one that still has room. */
    Chunk **link = needed > CHUNK_SIZE && arena->newest ? &arena->newest->older : &arena->newest;
    chunk->older = *link;
    *link = chunk;
    return chunk;
}

void *ledge_arena_allocate(LedgeArena *arena, size_t count, size_t item_size) {
    if (item_size != 0 && count > SIZE_MAX / 2 / item_size) {
        return NULL;
    }
    size_t alignment = _Alignof(max_align_t);
    size_t needed = (count * item_size + alignment - 1) / alignment * alignment;
    Chunk *chunk = arena->newest;
    if (!chunk || chunk->size - chunk->used < needed) {
        chunk = add_chunk(arena, needed);
    }
    if (!chunk) {
        return NULL;
    }
    chunk->used += needed;
    return chunk->bytes + chunk->used - needed;
}

void *ledge_arena_copy(LedgeArena *arena, const void *bytes, size_t size) {
    void *copy = ledge_arena_allocate(arena, 1, size);
    if (copy && size > 0) {
        memcpy(copy, bytes, size);
    }
    return copy;
}

char *ledge_arena_copy_text(LedgeArena *arena, const char *text) {
    return ledge_arena_copy(arena, text, strlen(text) + 1);
}

void ledge_arena_free(LedgeArena *arena) {
    while (arena->newest) {
        Chunk *chunk = arena->newest;
        arena->newest = chunk->older;
        free(chunk);
    }
}
