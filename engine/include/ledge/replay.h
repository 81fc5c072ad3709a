/* Input scripts and replays: the buttons of a run, which with its level are the whole run.
 *
 * A script has a line for each stretch of ticks with the same buttons. A replay is a script with a header
 * that says what it was played on and how it ended:
 *
 *     LedgeReplay replay;
 *     ledge_replay_start(&replay, level, LEDGE_NEW_PROGRESS);
 *     ... on each tick: ledge_replay_append(&replay, buttons, 1) and ledge_world_step(world, buttons) ...
 *     ledge_replay_finish(&replay, world);
 *     ledge_replay_write(&replay, path, diagnostics);
 *     ledge_replay_free(&replay); */
#ifndef LEDGE_REPLAY_H
#define LEDGE_REPLAY_H

#include "ledge/diagnostics.h"
#include "ledge/party.h"

LEDGE_BEGIN_API

#define LEDGE_REPLAY_FORMAT 1

/* The format of a run that has several players, and of no other. */
#define LEDGE_PARTY_REPLAY_FORMAT 2

/* The longest run: over a year of play, and short of where a world's count of ticks would overflow. */
#define LEDGE_REPLAY_TICK_LIMIT 2000000000

#define LEDGE_REPLAY_NAME_SIZE (64 - sizeof(void *))

typedef struct LedgeStretch {
    int32_t ticks;
    LedgeButtons buttons;
} LedgeStretch;

typedef struct LedgeReplay {
    LEDGE_LIST(LedgeStretch) stretches; /* of player 0: none is empty, and neighbours differ in some input */
    int32_t ticks;                      /* of them all */

    /* The header. A script has LEDGE_NEW_PROGRESS and none of the rest. */
    LedgeProgress start;
    bool has_level_hash, has_physics, has_final_hash;
    uint64_t level_hash, final_hash;
    LedgePhysics physics;
    char physics_name[LEDGE_REPLAY_NAME_SIZE]; /* cut if it is longer: see ledge_replay_physics_name */
    struct LedgeReplayExtras *extras;          /* private: the rest of the header, or NULL */
    bool physics_chosen; /* in place of the level's own, as by --physics; whoever records sets this */
} LedgeReplay;

/* An empty script. */
#ifdef __cplusplus
#define LEDGE_EMPTY_SCRIPT                \
    ([] {                                 \
        LedgeReplay empty{};              \
        empty.start = LEDGE_NEW_PROGRESS; \
        return empty;                     \
    }())
#else
#define LEDGE_EMPTY_SCRIPT ((LedgeReplay){.start = LEDGE_NEW_PROGRESS})
#endif

/* ---- Recording ---- */

/* Begins a replay of a world that was created with these arguments. */
void ledge_replay_start(LedgeReplay *replay, const LedgeLevel *level, LedgeProgress progress);

/* The same for a player who brings `abilities` from other levels, and has lost `damage` of their health. The
 * list is NULL or ends with NULL, and a name that the level does not know is left out. Make the world with
 * ledge_replay_create_world. False if memory runs out, which leaves an empty script. */
bool ledge_replay_start_with(LedgeReplay *replay, const LedgeLevel *level, LedgeProgress progress,
                             const char *const *abilities, int32_t damage);

/* Begins a replay that goes on from a world's checkpoint, with the progress, switches, counters, cells,
 * timers, extensions' state and beaten entities that the world has now. Call it after a step that sets
 * `at_checkpoint`, and keep the replay until it is needed; its `start` may be changed meanwhile. False if
 * memory runs out, which leaves an empty script. */
bool ledge_replay_resume(LedgeReplay *replay, const LedgeWorld *world);

/* Begins a replay that starts as `model` does, as far as that fits `level`. False as above. */
bool ledge_replay_start_like(LedgeReplay *replay, const LedgeLevel *level, const LedgeReplay *model);

/* Adds ticks at the end. False if memory runs out or the run would be too long. */
bool ledge_replay_append(LedgeReplay *replay, LedgeButtons buttons, int32_t ticks);

/* Keeps only the first ticks, as after a rewind. */
void ledge_replay_truncate(LedgeReplay *replay, int32_t ticks);

/* Notes the hash of the world that the buttons led to. */
void ledge_replay_finish(LedgeReplay *replay, const LedgeWorld *world);

/* Makes `copy`, which holds nothing to free, a replay of its own. False if memory runs out. */
bool ledge_replay_copy(LedgeReplay *copy, const LedgeReplay *replay);

/* Leaves an empty script. */
void ledge_replay_free(LedgeReplay *replay);

/* ---- Files ---- */

/* Reads a script or a replay. On failure it reports every mistake and leaves an empty script. */
bool ledge_replay_read(LedgeReplay *replay, const char *path, LedgeDiagnostics *diagnostics);
bool ledge_replay_parse(LedgeReplay *replay, const LedgeSource *source, LedgeDiagnostics *diagnostics);

/* Appends the text of its file. */
void ledge_replay_format(const LedgeReplay *replay, LedgeText *text);

/* Writes the file, all or nothing. */
bool ledge_replay_write(const LedgeReplay *replay, const char *path, LedgeDiagnostics *diagnostics);

/* ---- Playing ---- */

/* The whole name of the profile in its header, or an empty string. */
const char *ledge_replay_physics_name(const LedgeReplay *replay);

/* The `player` to give ledge_level_load_as: the kind that it was recorded with, or NULL for a plain script.
 */
const char *ledge_replay_player(const LedgeReplay *replay);

/* Gives a level, which has no worlds yet, the physics that the replay was played with, unless `keep_physics`.
 * Warns at `path`, the replay's, of whatever has changed since the recording. Returns whether level and
 * physics are now as recorded, so that the run will be too. A name or a place that the level lacks is an
 * error, unless the level is known to have changed. So are buttons for a player who is not in the run. */
bool ledge_replay_prepare(const LedgeReplay *replay, const char *path, LedgeLevel *level, bool keep_physics,
                          LedgeDiagnostics *diagnostics);

/* The world that a replay starts in, or NULL if memory runs out. What does not fit the level is left out. */
LedgeWorld *ledge_replay_create_world(const LedgeReplay *replay, const LedgeLevel *level);

/* A place in a replay. Zeroed, it is at the start. */
typedef struct LedgeReplayCursor {
    uint32_t stretch;
    int32_t ticks; /* used of that stretch */
} LedgeReplayCursor;

/* The buttons of the next tick; none after the end. */
static inline LedgeButtons ledge_replay_next(const LedgeReplay *replay, LedgeReplayCursor *cursor) {
    if (cursor->stretch >= replay->stretches.count) {
        return 0;
    }
    LedgeStretch stretch = replay->stretches.items[cursor->stretch];
    if (++cursor->ticks == stretch.ticks) {
        *cursor = LEDGE_LITERAL(LedgeReplayCursor, cursor->stretch + 1, 0);
    }
    return stretch.buttons;
}

/* The cursor after so many ticks. */
LedgeReplayCursor ledge_replay_seek(const LedgeReplay *replay, int32_t ticks);

/* Steps a new world until the run or the replay ends. */
LedgeOutcome ledge_replay_run(const LedgeReplay *replay, LedgeWorld *world);

/* ---- Several players: see ledge/party.h ----
 *
 * The functions above cover them all: ledge_replay_resume, for one, keeps each who is there. But
 * ledge_replay_append and ledge_replay_next know only the buttons of player 0. That player is always there at
 * the start, and may leave in the first tick. */

/* How a further player starts. */
typedef struct LedgeEntrant {
    const char *kind; /* as for ledge_party_add */
    LedgeProgress progress;
    const char *const *abilities; /* these two as for ledge_replay_start_with */
    int32_t damage;
} LedgeEntrant;

/* Has a player, from 1, there from the start, in place of any who was; or with NULL, not there. `level` is
 * needed only for abilities. False if the number is wrong or memory runs out. */
bool ledge_replay_set_entrant(LedgeReplay *replay, const LedgeLevel *level, int32_t number,
                              const LedgeEntrant *entrant);

/* The progress that a player starts with, which may be changed; NULL if they are not there from the start. */
LedgeProgress *ledge_replay_entrant_progress(LedgeReplay *replay, int32_t number);

/* How many are there from the start. */
int32_t ledge_replay_player_count(const LedgeReplay *replay);

/* Whether a second player is there from the start, or joins. */
bool ledge_replay_has_party(const LedgeReplay *replay);

/* ledge_replay_append for all players. It copies the kinds. */
bool ledge_replay_append_party(LedgeReplay *replay, const LedgePartyInput *input, int32_t ticks);

/* ledge_replay_next for all players. The replay owns the kinds. */
LedgePartyInput ledge_replay_next_party(const LedgeReplay *replay, LedgeReplayCursor *cursor);

LEDGE_END_API

#endif
