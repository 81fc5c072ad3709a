#include "play/session.h"

#include "ledge/window.h"
#include "play/transplant.h"

#include <stdlib.h>

#define HISTORY_TICKS (60 * LEDGE_TICKS_PER_SECOND)
#define HISTORY_BYTES ((size_t)64 << 20)

static bool load(Session *session, Playback *playback, const char *replay_path,
                 LedgeDiagnostics *diagnostics) {
    LedgeLoadRecord record = {0};
    LedgeLoadOptions options = session->options;
    options.record = &record;
    bool loaded = playback_load(playback, session->path, replay_path, options, diagnostics);
    if (replay_path) {
        ledge_load_record_file(&record, replay_path);
    }
    watch_replace(&session->watch, record);
    return loaded;
}

Session *session_open(const char *path, const char *replay_path, LedgeLoadOptions options,
                      LedgeSprites *sprites, LedgeDiagnostics *diagnostics) {
    Session *session = calloc(1, sizeof *session);
    if (session) {
        session->path = path;
        session->options = options;
        session->view = ledge_view_create(sprites);
        session->history = ledge_rewind_create(HISTORY_TICKS, HISTORY_BYTES);
    }
    if (!session || !session->view || !session->history) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
    } else if (load(session, &session->playback, replay_path, diagnostics)) {
        return session;
    }
    session_close(session);
    return NULL;
}

static void dismiss_ghost(Session *session) {
    if (session->ghost) {
        ledge_view_update_ghost(session->view, NULL);
    }
    ledge_world_destroy(session->ghost);
    session->ghost = NULL;
    ledge_replay_free(&session->ghost_run);
}

void session_close(Session *session) {
    if (!session) {
        return;
    }
    dismiss_ghost(session);
    ledge_replay_free(&session->recording);
    ledge_rewind_destroy(session->history);
    ledge_view_destroy(session->view);
    ledge_world_destroy(session->world);
    watch_free(&session->watch);
    playback_free(&session->playback);
    free(session);
}

static void replace_world(Session *session, LedgeWorld *world) {
    dismiss_ghost(session);
    ledge_rewind_clear(session->history);
    ledge_world_destroy(session->world);
    session->world = world;
}

static void start_recording(Session *session, LedgeProgress progress) {
    const Playback *playback = &session->playback;
    ledge_replay_free(&session->recording);
    ledge_replay_start(&session->recording, playback->level, progress);
    session->recording.physics_chosen = session->options.physics || playback->replay.physics_name[0];
    session->cut = session->reloaded = false;
}

bool session_begin(Session *session, LedgeProgress progress) {
    if (session_is_scripted(session)) {
        progress = session->playback.replay.start;
    }
    LedgeWorld *world = ledge_world_create(session->playback.level, progress);
    if (!world) {
        return false;
    }
    replace_world(session, world);
    start_recording(session, progress);
    session->tampered = false;
    ledge_view_start(session->view, world);
    return true;
}

void session_race(Session *session, LedgeReplay ghost_run) {
    dismiss_ghost(session);
    session->ghost_run = ghost_run;
    session->ghost_cursor = (LedgeReplayCursor){0};
    session->ghost = ledge_world_create(session->playback.level, ghost_run.start);
}

static void step_ghost(Session *session) {
    if (!session->ghost) {
        return;
    }
    LedgeButtons buttons = ledge_replay_next(&session->ghost_run, &session->ghost_cursor);
    if (ledge_world_step(session->ghost, buttons) == LEDGE_PLAYING) {
        ledge_view_update_ghost(session->view, session->ghost);
    } else {
        dismiss_ghost(session);
    }
}

/* Ends the recording with the world as it still is. */
static void cut_recording(Session *session) {
    session_recording(session);
    session->cut = session->tampered = true;
}

void session_step(Session *session, LedgeButtons buttons) {
    LedgeWorld *world = session->world;
    if (session_outcome(session) != LEDGE_PLAYING) {
        ledge_world_step(world, 0);
        dismiss_ghost(session);
        ledge_view_update(session->view, world);
        return;
    }
    if (session_is_scripted(session)) {
        const LedgeReplay *script = &session->playback.replay;
        LedgeReplayCursor cursor = ledge_replay_seek(script, world->state.tick);
        buttons = ledge_replay_next(script, &cursor);
    }
    if (!session->cut && !ledge_replay_append(&session->recording, buttons, 1)) {
        cut_recording(session);
    }
    ledge_rewind_push(session->history, world);

    int64_t start = ledge_time_now();
    ledge_world_step_moves(world, buttons);
    int64_t moved = ledge_time_now();
    ledge_world_step_contacts(world);
    session->facts.simulation_time = moved - start;
    session->facts.collision_time = ledge_time_now() - moved;

    ledge_view_update(session->view, world);
    step_ghost(session);
}

bool session_step_back(Session *session) {
    if (!ledge_rewind_pop(session->history, session->world)) {
        return false;
    }
    session->tampered = true;
    /* A snapshot of the very tick of a cut was taken after it. */
    if (!session->reloaded && session->world->state.tick < session->recording.ticks) {
        ledge_replay_truncate(&session->recording, session->world->state.tick);
        session->cut = false;
    }
    dismiss_ghost(session);
    ledge_view_update(session->view, session->world);
    return true;
}

void session_move_player(Session *session, LedgePlace place) {
    cut_recording(session);
    ledge_world_move_player(session->world, transplant_clear_place(session->world, place));
    ledge_view_update(session->view, session->world);
}

/* A new world that has played the first `ticks` of a replay. */
static LedgeWorld *play_again(const LedgeLevel *level, const LedgeReplay *replay, int32_t ticks,
                              LedgeReplay *copy) {
    LedgeWorld *world = ledge_replay_copy(copy, replay) ? ledge_world_create(level, replay->start) : NULL;
    if (world) {
        ledge_replay_truncate(copy, ticks);
        ledge_replay_run(copy, world);
        ledge_replay_truncate(copy, world->state.tick);
    }
    return world;
}

bool session_reload(Session *session, LedgeDiagnostics *diagnostics) {
    Playback fresh;
    LedgeReplay played = LEDGE_EMPTY_SCRIPT;
    LedgeWorld *world = NULL;
    bool repeats = false;
    if (load(session, &fresh, session->playback.replay_path, diagnostics)) {
        /* When only looks have changed, or a replay is in charge, the buttons lead to the same moment. */
        bool scripted = session_is_scripted(session);
        repeats = scripted || (!session->cut && fresh.level->hash == session->playback.level->hash);
        world = repeats ? play_again(fresh.level, scripted ? &fresh.replay : &session->recording,
                                     session->world->state.tick, &played)
                        : transplant_world(session->world, fresh.level);
    }
    if (!world) {
        ledge_replay_free(&played);
        playback_free(&fresh);
        return false;
    }
    if (!repeats) {
        cut_recording(session);
    }
    replace_world(session, world);
    playback_free(&session->playback);
    session->playback = fresh;
    session->reloaded = !repeats;
    if (repeats) {
        start_recording(session, played.start);
        session->recording.stretches = played.stretches;
        session->recording.ticks = played.ticks;
    }
    ledge_view_replace(session->view, world);
    return true;
}

const LedgeReplay *session_recording(Session *session) {
    if (!session->cut) {
        ledge_replay_finish(&session->recording, session->world);
    }
    return &session->recording;
}
