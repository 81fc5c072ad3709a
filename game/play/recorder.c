#include "play/recorder.h"

#include "ledge/file.h"

#include <inttypes.h>

bool recorder_start(Recorder *recorder, const char *path, LedgeDiagnostics *diagnostics) {
    *recorder = (Recorder){.path = path, .kept = LEDGE_EMPTY_SCRIPT, .outcome = LEDGE_PLAYING};
    LedgeOutput trial = {0};
    bool writable = !path || ledge_output_open(&trial, path, diagnostics);
    recorder->replaceable = trial.temporary != NULL;
    ledge_output_discard(&trial);
    return writable;
}

static bool has_buttons(const LedgeReplay *replay) {
    return replay->stretches.count > 1 ||
           (replay->stretches.count == 1 && replay->stretches.items[0].buttons);
}

static bool gives_way(const Recorder *recorder, const LedgeReplay *attempt, LedgeOutcome outcome) {
    if (outcome == LEDGE_WON || recorder->outcome == LEDGE_PLAYING) {
        return true;
    }
    if (recorder->outcome == LEDGE_WON && recorder->kept.level_hash == attempt->level_hash) {
        return false;
    }
    return has_buttons(attempt);
}

void recorder_offer(Recorder *recorder, Playfield *playfield, LedgeDiagnostics *diagnostics) {
    if (!recorder->path) {
        return;
    }
    const LedgeReplay *attempt = playfield_recording(playfield);
    LedgeOutcome outcome = playfield->cut ? LEDGE_PLAYING : playfield_outcome(playfield);
    LedgeReplay copy;
    if (!gives_way(recorder, attempt, outcome) || !ledge_replay_copy(&copy, attempt)) {
        return;
    }
    ledge_replay_free(&recorder->kept);
    recorder->kept = copy;
    recorder->level_path = playfield->path;
    recorder->outcome = outcome;
    recorder->cut = playfield->cut;
    recorder->written = recorder->replaceable && ledge_replay_write(&copy, recorder->path, diagnostics);
}

void recorder_follow(Recorder *recorder, Playfield *playfield) {
    if (playfield_outcome(playfield) == LEDGE_PLAYING && !playfield->cut &&
        playfield->recording.ticks % LEDGE_TICKS_PER_SECOND == 0) {
        recorder_offer(recorder, playfield, NULL);
    }
}

bool recorder_finish(Recorder *recorder, LedgeDiagnostics *diagnostics) {
    if (!recorder->path) {
        return true;
    }
    if (!recorder->written && !ledge_replay_write(&recorder->kept, recorder->path, diagnostics)) {
        return false;
    }
    if (!recorder->level_path) {
        ledge_report_file(diagnostics, LEDGE_WARNING, recorder->path,
                          "no level was played, so this is empty");
        return true;
    }
    if (recorder->cut) {
        ledge_report_file(diagnostics, LEDGE_WARNING, recorder->path,
                          "the recording ends where the level was reloaded or the player was moved");
    }
    LedgeText level = {0};
    ledge_text_append_printable(&level, recorder->level_path);
    fprintf(stderr, "Recorded %" PRId32 " ticks of %s.\n", recorder->kept.ticks, ledge_text_string(&level));
    ledge_text_free(&level);
    return true;
}

void recorder_free(Recorder *recorder) {
    ledge_replay_free(&recorder->kept);
}
