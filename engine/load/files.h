/* The files that definitions come from: the shipped ones, those that a level or its game includes, and the
 * level's own.
 */
#ifndef LOAD_FILES_H
#define LOAD_FILES_H

#include "json/structure.h"

#define LOADER_SHIPPED_FILES 4
#define LOADER_INCLUDE_LIMIT 256

typedef struct Loader Loader;

/* The level's own document, one that it includes, or a shipped one. */
typedef struct LevelFile {
    Loader *loader;
    const LedgeDocument *document;
    LedgeDocument own_document; /* unless it is the level's */
    LedgeFieldReader fields;
    const char *folder;      /* from the folder of the level's game, or else of the level */
    const char *pack_folder; /* for the level's own, if it is in a game */
    int32_t art_tile;        /* of the pictures that it names by path, or 0 if it does not say */
    bool shipped;
    bool yields; /* it is the shipped library, which gives way to any plugin's or level's names */
} LevelFile;

/* Reads the shipped definitions. */
void ledge_loader_read_shipped(Loader *loader);

/* Takes the level's own document, after reading all that its game and it include. */
void ledge_loader_add_main(Loader *loader, const LedgeDocument *document);

/* The folder of the game that the level is in, or NULL. */
const char *ledge_loader_game(const Loader *loader);

/* The path of a file that a string names, in the scratch arena; or NULL after reporting why. */
const char *ledge_loader_locate(LevelFile *file, const LedgeJson *string);

#endif
