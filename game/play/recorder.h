/* What --record keeps of many attempts: the latest in which a button was pressed, except that a win gives way
 * only to another win or another level. The file is written as each attempt ends. */
#ifndef GAME_PLAY_RECORDER_H
#define GAME_PLAY_RECORDER_H

#include "play/playfield.h"

typedef struct Recorder {
    const char *path; /* NULL records nothing */
    LedgeReplay kept;
    const char *level_path; /* of the kept attempt; NULL before the first */
    bool won, cut;
    bool written;
} Recorder;

/* Finds out now if the file cannot be written, and not after an hour's play. */
bool recorder_start(Recorder *recorder, const char *path, LedgeDiagnostics *diagnostics);

/* Offers an attempt that is ending. */
void recorder_offer(Recorder *recorder, Playfield *playfield, LedgeDiagnostics *diagnostics);

/* Makes sure that the file is there, and prints what it holds. Returns whether it is. */
bool recorder_finish(Recorder *recorder, LedgeDiagnostics *diagnostics);

void recorder_free(Recorder *recorder);

#endif
