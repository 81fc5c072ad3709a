#include "play/playfield.h"

#include "ledge/window.h"
#include "play/transplant.h"

#include <stdlib.h>
#include <string.h>

#define HISTORY_TICKS (60 * LEDGE_TICKS_PER_SECOND)
#define HISTORY_BYTES ((size_t)64 << 20)

static bool load(Playfield *playfield, Playback *playback, const char *replay_path,
                 LedgeDiagnostics *diagnostics) {
    LedgeLoadRecord record = {0};
    LedgeLoadOptions options = playfield->options;
    options.record = &record;
    const char *kinds[LEDGE_PLAYER_LIMIT] = {playfield->player};
    bool loaded = playback_load_party(playback, playfield->path, replay_path, playfield->script_players,
                                      kinds, options, diagnostics);
    if (replay_path) {
        ledge_load_record_file(&record, replay_path);
    }
    watch_replace(&playfield->watch, record);
    return loaded;
}

Playfield *playfield_open(const char *path, const char *replay_path, const char *player,
                          int32_t script_players, LedgeLoadOptions options, LedgeSprites *sprites,
                          LedgeDiagnostics *diagnostics) {
    Playfield *playfield = calloc(1, sizeof *playfield);
    if (playfield) {
        playfield->path = path;
        playfield->player = player;
        playfield->script_players = replay_path ? script_players : 0;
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
    checkpoints_free(&playfield->checkpoints);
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

/* Takes over a replay of the world so far. */
static void start_recording(Playfield *playfield, LedgeReplay run) {
    ledge_replay_free(&playfield->recording);
    playfield->recording = run;
    playfield->recording.physics_chosen =
        playfield->options.physics || playfield->playback.replay.physics_name[0];
    playfield->cut = playfield->reloaded = false;
}

/* The empty replay of the next attempt. False if memory runs out. */
static bool plan_attempt(const Playfield *playfield, LedgeProgress progress, LedgeReplay *run) {
    const LedgeLevel *level = playfield->playback.level;
    if (playfield_is_scripted(playfield)) {
        return ledge_replay_start_like(run, level, &playfield->playback.replay);
    }
    if (progress.checkpoint == LEDGE_NONE || !playfield->world) {
        bool planned = ledge_replay_start_with(run, level, progress, playfield->abilities, playfield->damage);
        for (int32_t number = 1; planned && number < LEDGE_PLAYER_LIMIT; number++) {
            const LedgeEntrant *entrant = &playfield->entrants[number];
            planned = !entrant->kind || ledge_replay_set_entrant(run, level, number, entrant);
        }
        return planned;
    }
    bool planned = ledge_replay_start_like(run, level, checkpoints_last(&playfield->checkpoints));
    run->start = progress;
    for (int32_t number = 1; planned && number < LEDGE_PLAYER_LIMIT; number++) {
        LedgeProgress *own = ledge_replay_entrant_progress(run, number);
        if (own) {
            own->form = progress.form;
        }
    }
    return planned;
}

bool playfield_begin(Playfield *playfield, LedgeProgress progress) {
    LedgeReplay run;
    LedgeReplay start;
    LedgeWorld *world = NULL;
    if (plan_attempt(playfield, progress, &run) && ledge_replay_copy(&start, &run) &&
        checkpoints_begin(&playfield->checkpoints, start)) {
        world = ledge_replay_create_world(&run, playfield->playback.level);
    }
    if (!world) {
        ledge_replay_free(&run);
        return false;
    }
    replace_world(playfield, world);
    start_recording(playfield, run);
    playfield->tampered = false;
    ledge_view_start(playfield->view, world);
    return true;
}

void playfield_race(Playfield *playfield, LedgeReplay ghost_run) {
    dismiss_ghost(playfield);
    playfield->ghost_run = ghost_run;
    playfield->ghost_cursor = (LedgeReplayCursor){0};
    playfield->ghost = ledge_replay_create_world(&ghost_run, playfield->playback.level);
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

void playfield_step(Playfield *playfield, LedgePartyInput input) {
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
        input = ledge_replay_next_party(script, &cursor);
    }
    if (!playfield->cut && !ledge_replay_append_party(&playfield->recording, &input, 1)) {
        cut_recording(playfield);
    }
    ledge_rewind_push(playfield->history, world);

    int64_t start = ledge_time_now();
    ledge_party_step_moves(world, &input);
    int64_t moved = ledge_time_now();
    ledge_world_step_contacts(world);
    playfield->facts.simulation_time = moved - start;
    playfield->facts.collision_time = ledge_time_now() - moved;

    int32_t earliest_tick = world->state.tick - (int32_t)ledge_rewind_count(playfield->history);
    world->out_of_memory |= !checkpoints_follow(&playfield->checkpoints, world, earliest_tick);
    ledge_view_update(playfield->view, world);
    step_ghost(playfield);
}

bool playfield_step_back(Playfield *playfield) {
    if (!ledge_rewind_pop(playfield->history, playfield->world)) {
        return false;
    }
    playfield->tampered = true;
    checkpoints_rewind(&playfield->checkpoints, playfield->world->state.tick);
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

/* A new world that has played the first `ticks` of a replay, and the replay of that. */
static LedgeWorld *play_again(const LedgeLevel *level, const LedgeReplay *replay, int32_t ticks,
                              LedgeReplay *played) {
    bool copied = ledge_replay_start_like(played, level, replay);
    LedgeReplayCursor cursor = {0};
    for (int32_t tick = 0; copied && tick < ledge_min(ticks, replay->ticks); tick++) {
        LedgePartyInput input = ledge_replay_next_party(replay, &cursor);
        copied = ledge_replay_append_party(played, &input, 1);
    }
    LedgeWorld *world = copied ? ledge_replay_create_world(played, level) : NULL;
    if (world) {
        ledge_replay_run(played, world);
        ledge_replay_truncate(played, world->state.tick);
    }
    return world;
}

/* A checkpoint goes by the names of rooms, which a level's hash leaves out. */
static bool only_looks_differ(const LedgeWorld *world, const LedgeLevel *level) {
    bool same = level->hash == world->level->hash;
    bool has_checkpoint = ledge_player(world)->progress.checkpoint != LEDGE_NONE;
    for (uint32_t area = 0; same && has_checkpoint && area < level->map.area_count; area++) {
        same = strcmp(level->map.areas[area].name, world->map->areas[area].name) == 0;
    }
    return same;
}

/* A level that starts afresh round the player does so at their checkpoint too. */
static void renew_checkpoint(Playfield *playfield) {
    LedgeWorld *world = playfield->world;
    LedgeProgress progress = checkpoints_last(&playfield->checkpoints)->start;
    progress.checkpoint = ledge_player(world)->progress.checkpoint;
    LedgeReplay start;
    world->out_of_memory |=
        !ledge_replay_start_with(&start, world->level, progress, playfield->abilities, 0) ||
        !checkpoints_begin(&playfield->checkpoints, start);
}

bool playfield_reload(Playfield *playfield, LedgeDiagnostics *diagnostics) {
    Playback fresh;
    LedgeReplay played = LEDGE_EMPTY_SCRIPT;
    LedgeWorld *world = NULL;
    bool repeats = false;
    if (load(playfield, &fresh, playfield->playback.replay_path, diagnostics)) {
        /* When only looks have changed, or a replay is in charge, the buttons lead to the same moment. */
        bool scripted = playfield_is_scripted(playfield);
        repeats = scripted || (!playfield->cut && only_looks_differ(playfield->world, fresh.level));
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
        start_recording(playfield, played);
    } else {
        renew_checkpoint(playfield);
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
