/* An arena hands out memory that is all freed at once. A level keeps everything that it points to in one. */
#ifndef LEDGE_ARENA_H
#define LEDGE_ARENA_H

#include "ledge/api.h"

#include <stddef.h>

LEDGE_BEGIN_API

/* Zeroed, it is empty. */
typedef struct LedgeArena {
    struct LedgeArenaChunk *newest;
} LedgeArena;

/* `count` zeroed items, aligned for any type. NULL when memory runs out, and never for a count of 0. */
void *ledge_arena_allocate(LedgeArena *arena, size_t count, size_t item_size);

/* A copy of `size` bytes, or of a string. NULL when memory runs out. */
void *ledge_arena_copy(LedgeArena *arena, const void *bytes, size_t size);
char *ledge_arena_copy_text(LedgeArena *arena, const char *text);

/* Frees everything, and leaves the arena empty. */
void ledge_arena_free(LedgeArena *arena);

LEDGE_END_API

#endif
