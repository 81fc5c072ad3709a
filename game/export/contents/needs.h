/* Which of the things that go by name a game can need: sheets, sounds and tunes. In doubt, it does. */
#ifndef EXPORT_CONTENTS_NEEDS_H
#define EXPORT_CONTENTS_NEEDS_H

#include "export/bundle.h"
#include "pack/pack.h"

typedef LEDGE_LIST(const char *) Words;

/* Start it as {.bundle = bundle}, note everything, and then ask. */
typedef struct Needs {
    Bundle *bundle;
    Words words; /* every key and string of the game's files, and the names of what it places */
    Words tunes;
    bool wants_all; /* as a plugin may ask for anything */
    bool wants_all_tunes;
    bool is_sorted;
} Needs;

void needs_note_tree(Needs *needs, const LedgeJson *value);
void needs_note_level(Needs *needs, const LedgeLevel *level);
void needs_note_pack(Needs *needs, const Pack *pack);

/* Whether any file has this word, or a path that ends in it; or a plugin might. */
bool needs_word(Needs *needs, const char *word);

/* The same, and not just in doubt. */
bool needs_names_file(Needs *needs, const char *name);

bool needs_tune(Needs *needs, const char *name);

/* Adds assets/, but for what `has_own` says that the game replaces. That gets a name such as "sounds/jump",
 * and may be NULL. */
void needs_add_shipped(Needs *needs, bool (*has_own)(void *context, const char *name), void *context);

void needs_free(Needs *needs);

#endif
