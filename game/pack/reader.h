/* What the files that read a pack share. */
#ifndef GAME_PACK_READER_H
#define GAME_PACK_READER_H

#include "ledge/json.h"
#include "pack/pack.h"

#define PACK_FILE_NAME "pack.json"

typedef struct PackReader {
    Pack *pack;
    const char *folder;
    LedgeLoadOptions options;
    LedgeDiagnostics *diagnostics;
} PackReader;

/* ---- reader.c ---- */

/* Moves a string into the pack. NULL stays NULL. */
const char *pack_keep(Pack *pack, char *text);

/* The path of a file that a value names from the pack's folder, or NULL after an error. */
const char *pack_read_path(const PackReader *reader, const LedgeDocument *document, const LedgeJson *value);

/* ---- levels.c ---- */

/* Loads a level, and lists it. Its warnings wait until it is played. */
bool pack_add_level(const PackReader *reader, const char *file, const char *path, LedgeDiagnostics *errors);

/* Reads a pack file's "levels", "keep" and "map". */
void pack_read_course(const PackReader *reader, const LedgeDocument *document);

/* Gives a folder's levels their routes. False if memory runs out. */
bool pack_lay_usual_course(const PackReader *reader);

/* ---- routes.c ---- */

/* Whether that is a file's name without its folder, and with or without its extension. */
bool pack_has_short_name(const char *file, const char *wanted);

/* ---- pack_file.c and folder.c ---- */

bool pack_read_file(const PackReader *reader, const char *path);

/* Reads just a pack file's identity, and no level. Returns whether that is sound. */
bool pack_read_identity_alone(const PackReader *reader, const char *path);

bool pack_read_folder(PackReader *reader);

#endif
