/* A playfield is one level in the window: its present attempt, with the view, the recording, the ghost and
 * the past that go with it. An attempt runs from the start or a checkpoint to a win, a death or a restart. */
#ifndef GAME_PLAY_PLAYFIELD_H
#define GAME_PLAY_PLAYFIELD_H

#include "ledge/rewind.h"
#include "ledge/view.h"
#include "play/checkpoints.h"
#include "play/watch.h"
#include "playback.h"

typedef struct Playfield {
    const char *path, *player;
    int32_t script_players; /* that a watched script is for, or 0 for as many as it says */
    LedgeLoadOptions options;
    Playback playback; /* the level, and the replay that is being watched, if any */
    Watch watch;

    /* What the player brings from other levels: see ledge_replay_start_with. */
    const char *const *abilities;
    int32_t damage;

    /* Further players at a level's start, by number. Each is there if it has a `kind`. */
    LedgeEntrant entrants[LEDGE_PLAYER_LIMIT];

    LedgeWorld *world; /* NULL before the first attempt */
    LedgeView *view;
    LedgeRewind *history;
    Checkpoints checkpoints;
    LedgeDebugFacts facts;

    LedgeReplay recording; /* always true to the world, as far as it goes */
    bool cut;              /* the world was changed from outside, and the recording ends there */
    bool reloaded;         /* by a new level, so that no rewind leads back to the recording */
    bool tampered;         /* a tool has had a hand in it, so its time does not count */

    LedgeReplay ghost_run;
    LedgeWorld *ghost; /* or NULL */
    LedgeReplayCursor ghost_cursor;
} Playfield;

/* Loads a level as playback_load_party does, and a replay to watch unless `replay_path` is NULL. The strings
 * must outlive the playfield. Returns NULL after reporting why. */
Playfield *playfield_open(const char *path, const char *replay_path, const char *player,
                          int32_t script_players, LedgeLoadOptions options, LedgeSprites *sprites,
                          LedgeDiagnostics *diagnostics);

/* `playfield` may be NULL. */
void playfield_close(Playfield *playfield);

static inline bool playfield_is_scripted(const Playfield *playfield) {
    return playfield->playback.replay_path != NULL;
}

static inline LedgeOutcome playfield_outcome(const Playfield *playfield) {
    return (LedgeOutcome)ledge_player(playfield->world)->outcome;
}

/* Whether a watched replay has no buttons left. */
static inline bool playfield_script_has_ended(const Playfield *playfield) {
    return playfield_is_scripted(playfield) &&
           playfield->world->state.tick >= playfield->playback.replay.ticks;
}

/* Begins an attempt. If `progress` has a checkpoint, the level is as it was when the last attempt reached its
 * last one. A watched replay brings its own start. False if memory runs out. */
bool playfield_begin(Playfield *playfield, LedgeProgress progress);

/* Has a ghost run beside an attempt that has just begun, and takes the replay over. */
void playfield_race(Playfield *playfield, LedgeReplay ghost_run);

/* One tick. A watched replay brings its own input. */
void playfield_step(Playfield *playfield, LedgePartyInput input);

/* Undoes a tick. False if the past goes back no further. */
bool playfield_step_back(Playfield *playfield);

void playfield_move_player(Playfield *playfield, LedgePlace place);

/* Loads the files again. If they are sound, the attempt goes on in the new level with the player in the same
 * place; if not, it goes on in the old one, and the result is false. */
bool playfield_reload(Playfield *playfield, LedgeDiagnostics *diagnostics);

/* The attempt so far, with its final hash. */
const LedgeReplay *playfield_recording(Playfield *playfield);

#endif
