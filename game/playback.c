#include "playback.h"

#include <inttypes.h>

bool playback_load(Playback *playback, const char *level_path, const char *replay_path,
                   LedgeLoadOptions options, LedgeDiagnostics *diagnostics) {
    const char *const kinds[LEDGE_PLAYER_LIMIT] = {0};
    return playback_load_party(playback, level_path, replay_path, 0, kinds, options, diagnostics);
}

/* A recording has the players that it was made with. */
static bool seat_players(Playback *playback, const char *path, int32_t count, const char *const *kinds,
                         LedgeDiagnostics *diagnostics) {
    LedgeReplay *replay = &playback->replay;
    int32_t own = ledge_replay_player_count(replay);
    if (own > 1 || replay->has_level_hash) {
        if (count > 0 && count != own) {
            ledge_report_file(diagnostics, LEDGE_ERROR, path,
                              "this run starts with %" PRId32 " player%s, not %" PRId32
                              "; leave out --players",
                              own, own == 1 ? "" : "s", count);
        }
        return count == 0 || count == own;
    }
    for (int32_t number = 1; number < count; number++) {
        LedgeEntrant entrant = {.kind = kinds[number], .progress = LEDGE_NEW_PROGRESS};
        if (!ledge_replay_set_entrant(replay, NULL, number, &entrant)) {
            ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
            return false;
        }
    }
    return true;
}

bool playback_load_party(Playback *playback, const char *level_path, const char *replay_path, int32_t count,
                         const char *const kinds[LEDGE_PLAYER_LIMIT], LedgeLoadOptions options,
                         LedgeDiagnostics *diagnostics) {
    *playback = (Playback){.replay = LEDGE_EMPTY_SCRIPT, .replay_path = replay_path};
    LedgeReplay *replay = &playback->replay;
    bool replay_read = !replay_path || ledge_replay_read(replay, replay_path, diagnostics);
    if (replay_path && replay_read && replay->ticks == 0) {
        ledge_report_file(
            diagnostics, LEDGE_WARNING, replay_path,
            "the script is empty: it needs lines of ticks and buttons, such as \"40 right jump\"");
    }
    bool keep_physics = options.physics != NULL;
    if (!keep_physics && !replay->has_physics && replay->physics_name[0]) {
        options.physics = ledge_replay_physics_name(replay);
    }
    const char *player = ledge_replay_player(replay) ? ledge_replay_player(replay) : kinds[0];
    playback->level = ledge_level_load_as(level_path, player, &options, diagnostics);
    if (!replay_read || !playback->level ||
        !seat_players(playback, replay_path ? replay_path : level_path, count, kinds, diagnostics)) {
        return false;
    }
    LedgeDiagnostics found = {0};
    playback->faithful = ledge_replay_prepare(replay, replay_path, playback->level, keep_physics, &found);
    bool fits = found.errors == 0;
    ledge_diagnostics_merge(diagnostics, &found);
    ledge_diagnostics_free(&found);
    return fits;
}

void playback_verify(const Playback *playback, const LedgeWorld *world, LedgeDiagnostics *diagnostics) {
    const LedgeReplay *replay = &playback->replay;
    if (playback->faithful && replay->has_final_hash && ledge_world_hash(world) != replay->final_hash) {
        ledge_report_file(diagnostics, LEDGE_WARNING, playback->replay_path,
                          "the run did not end in the recorded state, %016" PRIx64
                          ": the replay was edited, or Ledge or a plugin has changed",
                          replay->final_hash);
    }
}

bool playback_check_ability(const LedgeLevel *level, const char *name, LedgeDiagnostics *diagnostics) {
    if (ledge_level_find_ability(level, name) != LEDGE_NONE) {
        return true;
    }
    LedgeSuggestion suggestion = {.given = name};
    for (uint32_t index = 0; index < level->ability_count; index++) {
        ledge_suggestion_offer(&suggestion, level->abilities[index].ability->name);
    }
    ledge_report_program(diagnostics, LEDGE_ERROR, "ledge", "unknown ability \"%s\" in --with%s", name,
                         suggestion.hint);
    return false;
}

void playback_free(Playback *playback) {
    ledge_level_destroy(playback->level);
    ledge_replay_free(&playback->replay);
    playback->level = NULL;
}
