/* Bindings as the user's files have them: {"keyboard": {"jump": ["Space"], ...}, "pad": {...}}. */
#ifndef GAME_SAVES_BINDINGS_JSON_H
#define GAME_SAVES_BINDINGS_JSON_H

#include "controls.h"
#include "ledge/arena.h"
#include "ledge/json.h"

/* By LedgeDevice. It ends with NULL. */
extern const char *const device_keys[];

/* Takes those that an object has, and keeps their names in `arena`. */
void bindings_read(Bindings *bindings, LedgeArena *arena, const LedgeDocument *document,
                   const LedgeJson *object);

void bindings_write(Bindings *bindings, LedgeJson *object);

#endif
