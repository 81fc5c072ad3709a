/* What can be wrong with a game's files. A problem is words that follow the file's name in a message, such as
 * "is not a PNG image". */
#ifndef CONTENT_FAULTS_H
#define CONTENT_FAULTS_H

#include "ledge/diagnostics.h"

/* NULL if every pixel can be read. This needs no SDL. */
const char *ledge_picture_fault(const char *path);

/* One from ledge_path_inside, for when the folder is a game's. */
const char *ledge_game_path_problem(const char *problem);

/* Looks and sounds have stand-ins, so nothing about them stops a game. `found` is changed too. */
void ledge_merge_as_warnings(LedgeDiagnostics *diagnostics, LedgeDiagnostics *found);

#endif
