/* Pictures of a run that has no window: a screenshot of its last tick, and a GIF of all of it. */
#ifndef GAME_FILM_H
#define GAME_FILM_H

#include "ledge/diagnostics.h"
#include "pack/identity.h"

typedef struct Film Film;

/* The game that a run is shown as. It must outlive the film. */
typedef struct FilmLook {
    const char *pack_folder; /* or NULL */
    const Identity *identity;
    const Hero *hero;
} FilmLook;

/* Call it before the first step. Either path may be NULL. Returns NULL after reporting why. */
Film *film_begin(const LedgeWorld *world, FilmLook look, const char *screenshot_path, const char *gif_path,
                 LedgeDiagnostics *diagnostics);

/* Call it after each step. `film` may be NULL. */
void film_follow(Film *film, const LedgeWorld *world);

/* Writes the files and releases `film`, which may be NULL. Returns whether all was written. */
bool film_finish(Film *film, const LedgeWorld *world);

#endif
