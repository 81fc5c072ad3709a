#include "play/playfield.h"

#include "ledge/window.h"
#include "play/transplant.h"

#include <stdlib.h>

#define HISTORY_TICKS (60 * LEDGE_TICKS_PER_SECOND)
#define HISTORY_BYTES ((size_t)64 << 20)

static bool load(Playfield *playfield, Playback *playback, const char *replay_path,
                 LedgeDiagnostics *diagnostics) {
    LedgeLoadRecord record = {0};
    LedgeLoadOptions options = playfield->options;
    options.record = &record;
    bool loaded = playback_load(playback, playfield->path, replay_path, options, diagnostics);
    if (replay_path) {
        ledge_load_record_file(&record, replay_path);
    }
    watch_replace(&playfield->watch, record);
    return loaded;
}

Playfield *playfield_open(const char *path, const char *replay_path, LedgeLoadOptions options,
                          LedgeSprites *sprites, LedgeDiagnostics *diagnostics) {
    Playfield *playfield = calloc(1, sizeof *playfield);
    if (playfield) {
        playfield->path = path;
        playfield->options = options;
        playfield->view = ledge_view_create(sprites);
        playfield->history = ledge_rewind_create(HISTORY_TICKS, HISTORY_BYTES);
    }
    if (!playfield || !playfield->view || !playfield->history) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
    } else if (load(playfield, &playfield->playback, replay_path, diagnostics)) {
        return playfield;
    }
    playfield_close(playfield);
    return NULL;
}

static void dismiss_ghost(Playfield *playfield) {
    if (playfield->ghost) {
        ledge_view_update_ghost(playfield->view, NULL);
    }
    ledge_world_destroy(playfield->ghost);
    playfield->ghost = NULL;
    ledge_replay_free(&playfield->ghost_run);
}

void playfield_close(Playfield *playfield) {
    if (!playfield) {
        return;
    }
    dismiss_ghost(playfield);
    ledge_replay_free(&playfield->recording);
    ledge_rewind_destroy(playfield->history);
    ledge_view_destroy(playfield->view);
    ledge_world_destroy(playfield->world);
    watch_free(&playfield->watch);
    playback_free(&playfield->playback);
    free(playfield);
}

static void replace_world(Playfield *playfield, LedgeWorld *world) {
    dismiss_ghost(playfield);
    ledge_rewind_clear(playfield->history);
    ledge_world_destroy(playfield->world);
    playfield->world = world;
}

static void start_recording(Playfield *playfield, LedgeProgress progress) {
    const Playback *playback = &playfield->playback;
    ledge_replay_free(&playfield->recording);
    ledge_replay_start(&playfield->recording, playback->level, progress);
    playfield->recording.physics_chosen = playfield->options.physics || playback->replay.physics_name[0];
    playfield->cut = playfield->reloaded = false;
}

bool playfield_begin(Playfield *playfield, LedgeProgress progress) {
    if (playfield_is_scripted(playfield)) {
        progress = playfield->playback.replay.start;
    }
    LedgeWorld *world = ledge_world_create(playfield->playback.level, progress);
    if (!world) {
        return false;
    }
    replace_world(playfield, world);
    start_recording(playfield, progress);
    playfield->tampered = false;
    ledge_view_start(playfield->view, world);
    return true;
}

void playfield_race(Playfield *playfield, LedgeReplay ghost_run) {
    dismiss_ghost(playfield);
    playfield->ghost_run = ghost_run;
    playfield->ghost_cursor = (LedgeReplayCursor){0};
    playfield->ghost = ledge_world_create(playfield->playback.level, ghost_run.start);
}

static void step_ghost(Playfield *playfield) {
    if (!playfield->ghost) {
        return;
    }
    LedgeButtons buttons = ledge_replay_next(&playfield->ghost_run, &playfield->ghost_cursor);
    if (ledge_world_step(playfield->ghost, buttons) == LEDGE_PLAYING) {
        ledge_view_update_ghost(playfield->view, playfield->ghost);
    } else {
        dismiss_ghost(playfield);
    }
}

/* Ends the recording with the world as it still is. */
static void cut_recording(Playfield *playfield) {
    playfield_recording(playfield);
    playfield->cut = playfield->tampered = true;
}

void playfield_step(Playfield *playfield, LedgeButtons buttons) {
    LedgeWorld *world = playfield->world;
    if (playfield_outcome(playfield) != LEDGE_PLAYING) {
        ledge_world_step(world, 0);
        dismiss_ghost(playfield);
        ledge_view_update(playfield->view, world);
        return;
    }
    if (playfield_is_scripted(playfield)) {
        const LedgeReplay *script = &playfield->playback.replay;
        LedgeReplayCursor cursor = ledge_replay_seek(script, world->state.tick);
        buttons = ledge_replay_next(script, &cursor);
    }
    if (!playfield->cut && !ledge_replay_append(&playfield->recording, buttons, 1)) {
        cut_recording(playfield);
    }
    ledge_rewind_push(playfield->history, world);

    int64_t start = ledge_time_now();
    ledge_world_step_moves(world, buttons);
    int64_t moved = ledge_time_now();
    ledge_world_step_contacts(world);
    playfield->facts.simulation_time = moved - start;
    playfield->facts.collision_time = ledge_time_now() - moved;

    ledge_view_update(playfield->view, world);
    step_ghost(playfield);
}

bool playfield_step_back(Playfield *playfield) {
    if (!ledge_rewind_pop(playfield->history, playfield->world)) {
        return false;
    }
    playfield->tampered = true;
    /* A snapshot of the very tick of a cut was taken after it. */
    if (!playfield->reloaded && playfield->world->state.tick < playfield->recording.ticks) {
        ledge_replay_truncate(&playfield->recording, playfield->world->state.tick);
        playfield->cut = false;
    }
    dismiss_ghost(playfield);
    ledge_view_update(playfield->view, playfield->world);
    return true;
}

void playfield_move_player(Playfield *playfield, LedgePlace place) {
    cut_recording(playfield);
    ledge_world_move_player(playfield->world, transplant_clear_place(playfield->world, place));
    ledge_view_update(playfield->view, playfield->world);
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

bool playfield_reload(Playfield *playfield, LedgeDiagnostics *diagnostics) {
    Playback fresh;
    LedgeReplay played = LEDGE_EMPTY_SCRIPT;
    LedgeWorld *world = NULL;
    bool repeats = false;
    if (load(playfield, &fresh, playfield->playback.replay_path, diagnostics)) {
        /* When only looks have changed, or a replay is in charge, the buttons lead to the same moment. */
        bool scripted = playfield_is_scripted(playfield);
        repeats = scripted || (!playfield->cut && fresh.level->hash == playfield->playback.level->hash);
        world = repeats ? play_again(fresh.level, scripted ? &fresh.replay : &playfield->recording,
                                     playfield->world->state.tick, &played)
                        : transplant_world(playfield->world, fresh.level);
    }
    if (!world) {
        ledge_replay_free(&played);
        playback_free(&fresh);
        return false;
    }
    if (!repeats) {
        cut_recording(playfield);
    }
    replace_world(playfield, world);
    playback_free(&playfield->playback);
    playfield->playback = fresh;
    playfield->reloaded = !repeats;
    if (repeats) {
        start_recording(playfield, played.start);
        playfield->recording.stretches = played.stretches;
        playfield->recording.ticks = played.ticks;
    }
    ledge_view_replace(playfield->view, world);
    return true;
}

const LedgeReplay *playfield_recording(Playfield *playfield) {
    if (!playfield->cut) {
        ledge_replay_finish(&playfield->recording, playfield->world);
    }
    return &playfield->recording;
}
