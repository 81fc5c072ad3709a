/* The command line of a small game, and the search for its files. */
#ifndef LEDGE_SDL_ARCADE_OPTIONS_H
#define LEDGE_SDL_ARCADE_OPTIONS_H

#include "ledge/arcade.h"

/* For --keys: the letter of each control in the order of their bits, and then that of none. */
#define LEDGE_ARCADE_LETTERS "uldra."

typedef struct LedgeArcadeOptions {
    bool autoplay, headless, log, help;
    const char *keys; /* or NULL */
    const char *paths[LEDGE_ARCADE_FILE_LIMIT];
} LedgeArcadeOptions;

/* Fills zeroed options. Returns false after writing what is wrong to `errors`. */
bool ledge_arcade_read_options(LedgeArcadeOptions *options, const LedgeArcadeGame *game, int count,
                               char **arguments, FILE *errors);

void ledge_arcade_write_usage(const LedgeArcadeGame *game, FILE *stream);

/* Gives a path to each file that the command line did not. `program` is main's first argument. */
void ledge_arcade_find_files(LedgeArcadeOptions *options, const LedgeArcadeGame *game, const char *program,
                             LedgeArena *arena);

#endif
