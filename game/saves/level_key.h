/* The key that a level's records have in a save. It is the file's name, unless that is not UTF-8 and so
 * cannot stand in JSON: then it is as "/caf%E9.json", which no level of a pack can be called.
 *
 * Release 1.0 wrote U+FFFD for each such byte instead, and so could give a key twice. */
#ifndef GAME_SAVES_LEVEL_KEY_H
#define GAME_SAVES_LEVEL_KEY_H

#include "ledge/arena.h"
#include "ledge/text.h"

/* The name itself, or a text in `arena`. NULL if memory runs out. */
const char *level_key(const char *name, LedgeArena *arena);

/* Makes the keys of 1.0 distinct in the text of a save, by a mark at the end of each. */
void level_key_mark_old(LedgeText *text);

/* Takes such a mark off a key. */
void level_key_unmark(char *key);

/* Whether 1.0 wrote `key` for a level of this name. */
bool level_key_was(const char *key, const char *name);

#endif
