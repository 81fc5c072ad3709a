/* A level loaded for a script or replay to be played on it. */
#ifndef GAME_PLAYBACK_H
#define GAME_PLAYBACK_H

#include "ledge/load.h"
#include "ledge/replay.h"

typedef struct Playback {
    LedgeLevel *level; /* with the replay's physics, unless the options name others */
    LedgeReplay replay;
    const char *replay_path;
    bool faithful; /* level and physics are as they were recorded */
} Playback;

/* With a NULL `replay_path` the script is empty. Reports the mistakes of both files. Free it either way. */
bool playback_load(Playback *playback, const char *level_path, const char *replay_path,
                   LedgeLoadOptions options, LedgeDiagnostics *diagnostics);

/* The same for --players: `count` of them, or with 0 as many as the file says. Those whom the file does not
 * describe are of `kinds`, by number, as for ledge_level_load_as. A file that is for another number of
 * players is an error. */
bool playback_load_party(Playback *playback, const char *level_path, const char *replay_path, int32_t count,
                         const char *const kinds[LEDGE_PLAYER_LIMIT], LedgeLoadOptions options,
                         LedgeDiagnostics *diagnostics);

/* Warns if a world that has played the whole replay should have ended as recorded, and did not. */
void playback_verify(const Playback *playback, const LedgeWorld *world, LedgeDiagnostics *diagnostics);

/* Whether a level knows an ability that --with names. It reports one that it does not. */
bool playback_check_ability(const LedgeLevel *level, const char *name, LedgeDiagnostics *diagnostics);

void playback_free(Playback *playback);

#endif
