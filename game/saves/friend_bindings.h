/* The bindings of the second, third and fourth players, kept in players.json. The first has those of the
 * settings. */
#ifndef GAME_SAVES_FRIEND_BINDINGS_H
#define GAME_SAVES_FRIEND_BINDINGS_H

#include "controls.h"
#include "ledge/arena.h"
#include "saves/stored_file.h"

#define FRIEND_LIMIT (LEDGE_SEAT_LIMIT - 1)

typedef struct FriendBindings {
    Bindings items[FRIEND_LIMIT];
    StoredFile file;
    LedgeArena names; /* of those that were read */
} FriendBindings;

/* Only the level's buttons: any device retries and pauses. */
Bindings friend_default_bindings(size_t index);

/* Never fails: the defaults stand in for what cannot be read. `folder` may be NULL. */
void friend_bindings_load(FriendBindings *friends, const char *folder, LedgeDiagnostics *diagnostics);

/* Writes one friend's, and keeps what another game has made of the rest. */
void friend_bindings_write(FriendBindings *friends, size_t index, LedgeDiagnostics *diagnostics);

void friend_bindings_free(FriendBindings *friends);

#endif
