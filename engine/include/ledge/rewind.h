/* Rewind: a world's recent past, as a ring of snapshots. It is bounded in number and in bytes, and forgets
 * the oldest first. Push before each step, and each pop undoes one. */
#ifndef LEDGE_REWIND_H
#define LEDGE_REWIND_H

#include "ledge/world.h"

LEDGE_BEGIN_API

typedef struct LedgeRewind LedgeRewind;

/* Holds up to `snapshot_limit` snapshots, at least 1, in `byte_limit` bytes; the newest is kept whatever its
 * size. NULL if memory runs out. */
LedgeRewind *ledge_rewind_create(size_t snapshot_limit, size_t byte_limit);

/* `history` may be NULL. */
void ledge_rewind_destroy(LedgeRewind *history);

/* Remembers the world as it is. If memory runs out it forgets everything, so that the past has no gap, and
 * returns false. */
bool ledge_rewind_push(LedgeRewind *history, const LedgeWorld *world);

/* Puts a world of the same level into the newest state, and forgets that. False if there is none. */
bool ledge_rewind_pop(LedgeRewind *history, LedgeWorld *world);

size_t ledge_rewind_count(const LedgeRewind *history);

/* Forgets everything, as when the level changes. */
void ledge_rewind_clear(LedgeRewind *history);

LEDGE_END_API

#endif
