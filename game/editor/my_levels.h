/* The user's own levels: those that were made without naming a file. They are in "levels" in the user's
 * folder. Every returned path is the caller's to free, and NULL if there is no folder. */
#ifndef GAME_EDITOR_MY_LEVELS_H
#define GAME_EDITOR_MY_LEVELS_H

#include "ledge/arena.h"
#include "ledge/list.h"

typedef struct MyLevel {
    const char *path, *name;
} MyLevel;

/* Zeroed, it is empty. */
typedef struct MyLevels {
    const char *folder;
    LEDGE_LIST(MyLevel) entries;
    LedgeArena arena;
} MyLevels;

void my_levels_read(MyLevels *levels, const char *user_folder);
void my_levels_free(MyLevels *levels);

/* A file that is not there yet, and is not `taken`, which may be NULL. */
char *my_levels_new_path(const char *user_folder, const char *taken);

/* The one that was open last, or else a new one. */
char *my_levels_last_path(const char *user_folder);

/* Notes that a level was opened, if it is one of these. */
void my_levels_remember(const char *user_folder, const char *path);

#endif
