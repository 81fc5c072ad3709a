/* How a program that `ledge export` made knows its game. */
#ifndef EXPORT_EXPORTED_H
#define EXPORT_EXPORTED_H

#include "ledge/arena.h"
#include "ledge/list.h"

typedef struct ExportedGame {
    const char *path; /* of its level, pack or folder */
    const char *name;
    const char *id;                   /* what its saves are kept under */
    LEDGE_LIST(const char *) plugins; /* their paths */
    LedgeArena arena;
} ExportedGame;

/* It stays zeroed unless this is such a program. Its mistakes are printed, and then the result is false. */
bool exported_game_find(ExportedGame *game);
void exported_game_free(ExportedGame *game);

/* As ledge_user_folder: one of its own, for its settings and saves. */
char *exported_game_user_folder(const ExportedGame *game);

/* The folder that holds this program, for the caller to free; or NULL. */
char *program_folder(void);

#endif
