/* What --record keeps of many attempts: the latest, except that a death gives way only to an attempt in which
 * a button was pressed, and a win only to another win or another level. The file is written as each attempt
 * ends, and every second meanwhile, so that even a crash leaves one. */
#ifndef GAME_PLAY_RECORDER_H
#define GAME_PLAY_RECORDER_H

#include "play/playfield.h"

typedef struct Recorder {
    const char *path; /* NULL records nothing */
    LedgeReplay kept;
    const char *level_path; /* of the kept attempt; NULL before the first */
    LedgeOutcome outcome;
    bool cut;
    bool replaceable; /* unlike a pipe or a terminal, which is written once, at the end */
    bool written;
} Recorder;

/* Finds out now if the file cannot be written, and not after an hour's play. */
bool recorder_start(Recorder *recorder, const char *path, LedgeDiagnostics *diagnostics);

/* Offers an attempt that is ending. */
void recorder_offer(Recorder *recorder, Playfield *playfield, LedgeDiagnostics *diagnostics);

/* Call it after each tick of an attempt. */
void recorder_follow(Recorder *recorder, Playfield *playfield);

/* Makes sure that the file is there, and prints what it holds. Returns whether it is. */
bool recorder_finish(Recorder *recorder, LedgeDiagnostics *diagnostics);

void recorder_free(Recorder *recorder);

#endif
