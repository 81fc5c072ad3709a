/* What belongs to one run through a pack and has no place in save.json, which release 1.0 would set aside if
 * it had more keys: the chosen hero, the chapters of the story that have been told, and the count of deaths.
 */
#ifndef GAME_SAVES_PLAYTHROUGH_H
#define GAME_SAVES_PLAYTHROUGH_H

#include "ledge/arena.h"
#include "ledge/list.h"
#include "saves/stored_file.h"

typedef struct Playthrough {
    const char *hero;     /* a name, or NULL */
    const char *last_won; /* a level's key, if the story has chapters that follow levels; or NULL */
    int32_t deaths;
    LEDGE_LIST(const char *) told;

    StoredFile file;
    LedgeArena names;
} Playthrough;

/* Reads the one beside a pack's save. Never fails: it starts afresh. */
void playthrough_load(Playthrough *playthrough, const StoredFile *save_file, LedgeDiagnostics *diagnostics);

/* Of two games that are open, the last to write stands. */
void playthrough_write(Playthrough *playthrough, LedgeDiagnostics *diagnostics);

/* Forgets the story and the deaths, for a new game. */
void playthrough_restart(Playthrough *playthrough, LedgeDiagnostics *diagnostics);

void playthrough_note_won(Playthrough *playthrough, const char *level, LedgeDiagnostics *diagnostics);

bool playthrough_was_told(const Playthrough *playthrough, const char *chapter);

/* False if memory runs out. */
bool playthrough_note_told(Playthrough *playthrough, const char *chapter);

void playthrough_free(Playthrough *playthrough);

#endif
