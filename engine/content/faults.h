/* What can be wrong with a game's files. A problem is words that follow the file's name in a message, such as
 * "is not a PNG image". */
#ifndef CONTENT_FAULTS_H
#define CONTENT_FAULTS_H

#include "base/picture_header.h"
#include "ledge/diagnostics.h"

/* NULL if every pixel can be read. This needs no SDL. */
const char *ledge_picture_fault(const char *path);

/* The same for a picture of any format whose header is sound. A GIF's or a JPEG's faults show only when it is
 * drawn. */
const char *ledge_pixels_fault(const char *path, PictureHeader header);

/* Only the signature and the size are checked. */
const char *ledge_audio_file_fault(const char *path);

/* Why a sound file with no fault may still not play. The text is empty if it will. */
typedef struct AudioDoubt {
    LedgeSeverity severity;
    char text[128];
} AudioDoubt;

AudioDoubt ledge_audio_file_doubt(const char *path, bool is_music);

/* One from ledge_path_inside, for when the folder is a game's. */
const char *ledge_game_path_problem(const char *problem);

/* Looks and sounds have stand-ins, so nothing about them stops a game. `found` is changed too. */
void ledge_merge_as_warnings(LedgeDiagnostics *diagnostics, LedgeDiagnostics *found);

#endif
