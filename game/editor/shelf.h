/* The user's own levels: those that were made without naming a file. They are in "levels" in the user's
 * folder. Every returned path is the caller's to free, and NULL if there is no folder. */
#ifndef GAME_EDITOR_SHELF_H
#define GAME_EDITOR_SHELF_H

#include "ledge/arena.h"
#include "ledge/list.h"

typedef struct ShelfEntry {
    const char *path, *name;
} ShelfEntry;

/* Zeroed, it is empty. */
typedef struct Shelf {
    const char *folder;
    LEDGE_LIST(ShelfEntry) entries;
    LedgeArena arena;
} Shelf;

void shelf_read(Shelf *shelf, const char *user_folder);
void shelf_free(Shelf *shelf);

/* A file that is not there yet, and is not `taken`, which may be NULL. */
char *shelf_new_path(const char *user_folder, const char *taken);

/* The one that was open last, or else a new one. */
char *shelf_last_path(const char *user_folder);

/* Notes that a level was opened, if it is one of these. */
void shelf_remember(const char *user_folder, const char *path);

#endif
