/* A session is one level in the window: its present attempt, with the view, the recording, the ghost and the
 * past that go with it. An attempt runs from the start or a checkpoint to a win, a death or a restart. */
#ifndef GAME_PLAY_SESSION_H
#define GAME_PLAY_SESSION_H

#include "ledge/rewind.h"
#include "ledge/view.h"
#include "play/watch.h"
#include "playback.h"

typedef struct Session {
    const char *path;
    LedgeLoadOptions options;
    Playback playback; /* the level, and the replay that is being watched, if any */
    Watch watch;

    LedgeWorld *world; /* NULL before the first attempt */
    LedgeView *view;
    LedgeRewind *history;
    LedgeDebugFacts facts;

    LedgeReplay recording; /* always true to the world, as far as it goes */
    bool cut;              /* the world was changed from outside, and the recording ends there */
    bool reloaded;         /* by a new level, so that no rewind leads back to the recording */
    bool tampered;         /* a tool has had a hand in it, so its time does not count */

    LedgeReplay ghost_run;
    LedgeWorld *ghost; /* or NULL */
    LedgeReplayCursor ghost_cursor;
} Session;

/* Loads a level, and a replay to watch unless `replay_path` is NULL. The paths must outlive the session.
 * Returns NULL after reporting why. */
Session *session_open(const char *path, const char *replay_path, LedgeLoadOptions options,
                      LedgeSprites *sprites, LedgeDiagnostics *diagnostics);

/* `session` may be NULL. */
void session_close(Session *session);

static inline bool session_is_scripted(const Session *session) {
    return session->playback.replay_path != NULL;
}

static inline LedgeOutcome session_outcome(const Session *session) {
    return (LedgeOutcome)ledge_player(session->world)->outcome;
}

/* Whether a watched replay has no buttons left. */
static inline bool session_script_has_ended(const Session *session) {
    return session_is_scripted(session) && session->world->state.tick >= session->playback.replay.ticks;
}

/* Begins an attempt; a watched replay brings its own progress. False if memory runs out. */
bool session_begin(Session *session, LedgeProgress progress);

/* Has a ghost run beside an attempt that has just begun, and takes the replay over. */
void session_race(Session *session, LedgeReplay ghost_run);

/* One tick. A watched replay brings its own buttons. */
void session_step(Session *session, LedgeButtons buttons);

/* Undoes a tick. False if the past goes back no further. */
bool session_step_back(Session *session);

void session_move_player(Session *session, LedgePlace place);

/* Loads the files again. If they are sound, the attempt goes on in the new level with the player in the same
 * place; if not, it goes on in the old one, and the result is false. */
bool session_reload(Session *session, LedgeDiagnostics *diagnostics);

/* The attempt so far, with its final hash. */
const LedgeReplay *session_recording(Session *session);

#endif
