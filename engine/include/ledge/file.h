/* Files and paths: reading within limits, writing all or nothing, and finding the shipped data.
 *
 * A function that fails reports why to `diagnostics`, which may be NULL. Every returned `char *` is the
 * caller's to free, and is NULL on failure. */
#ifndef LEDGE_FILE_H
#define LEDGE_FILE_H

#include "ledge/diagnostics.h"

LEDGE_BEGIN_API

#define LEDGE_FILE_SIZE_LIMIT ((size_t)64 << 20)
#define LEDGE_IMAGE_SIDE_LIMIT 8192

/* Reads a whole file or pipe, and puts a NUL after it. `length` may be NULL. */
char *ledge_file_read(const char *path, size_t *length, LedgeDiagnostics *diagnostics);

/* Replaces a file, so that a crash or a full disk leaves the old one whole. The file keeps its permissions,
 * and a symbolic link stays one. A device or pipe, such as /dev/stdout, is simply written to. */
bool ledge_file_write(const char *path, const void *bytes, size_t length, LedgeDiagnostics *diagnostics);

/* The same in steps: open, write to `stream`, then commit or discard. */
typedef struct LedgeOutput {
    FILE *stream;
    char *path, *target, *temporary; /* private */
} LedgeOutput;

bool ledge_output_open(LedgeOutput *output, const char *path, LedgeDiagnostics *diagnostics);

/* Puts the file in place, unless any write to the stream failed. Either way the output is closed. */
bool ledge_output_commit(LedgeOutput *output, LedgeDiagnostics *diagnostics);

/* Closes the output and leaves the old file. It is harmless on a zeroed or closed output. */
void ledge_output_discard(LedgeOutput *output);

/* For the handler of a signal that ends the program, on any thread: removes the temporary files of the
 * outputs that are open, and leaves the old files. No file can be replaced afterwards. */
void ledge_output_abandon_all(void);

bool ledge_file_exists(const char *path);
bool ledge_path_is_folder(const char *path);

/* A number that changes whenever a file is written or replaced; 0 unless it is an ordinary file. */
uint64_t ledge_file_stamp(const char *path);

/* Whether two paths lead to one existing file. */
bool ledge_path_is_same_file(const char *first, const char *second);

/* Makes a folder, and those above it that are missing. */
bool ledge_folder_create(const char *path, LedgeDiagnostics *diagnostics);

/* The file that a missing one was probably meant to be, among those beside it. Only the result's `hint`
 * tells. `except` is a name not to suggest, or NULL. */
LedgeSuggestion ledge_path_suggest(const char *path, const char *except);

/* The sorted names in a folder that end with `suffix`, hidden ones left out. The list ends with NULL, and
 * one `free` releases it all. */
char **ledge_folder_list(const char *folder, const char *suffix);

/* `folder`/`name`; just `name` if it is absolute or the folder is ".". */
char *ledge_path_join(const char *folder, const char *name);

/* The folder that holds `path`: "." if it names none. */
char *ledge_path_folder(const char *path);

/* The part after the last slash. */
const char *ledge_path_name(const char *path);

/* Whether a path ends with `extension`, such as ".png", in either case. */
bool ledge_path_has_extension(const char *path, const char *extension);

/* Joins a name that came from a file to `folder`, unless it leads out by "..", an absolute path or a symbolic
 * link. The file need not exist, but if it does it must be an ordinary one. On failure `problem` is set to
 * words that follow the name in a message, such as "is outside the folder". */
char *ledge_path_inside(const char *folder, const char *name, const char **problem);

/* A path, such as "assets/physics.json", in the folder that holds assets/ and levels/: $LEDGE_DATA if that is
 * set, else the one installed with the library, else the source tree. */
char *ledge_data_path(const char *name);

/* Reads a PNG's size from its header, so that a huge one is refused before it is decoded. Returns NULL, or
 * words that follow the file's name in a message, such as "is a JPEG image; save it as a PNG". */
const char *ledge_png_measure(const char *path, int32_t *width, int32_t *height);

LEDGE_END_API

#endif
