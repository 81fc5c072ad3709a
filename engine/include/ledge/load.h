/* Loading: from a level file, in any format that Ledge reads, to a LedgeLevel.
 *
 * A file's text is decoded, its format is told from its content, and another format is translated into the
 * tree of a Ledge level. That tree is then checked and built on top of the shipped definitions. All its
 * mistakes are reported in one run, along with warnings about what loads but is surely wrong. Loading shares
 * nothing between calls, so any number of threads may do it at once. */
#ifndef LEDGE_LOAD_H
#define LEDGE_LOAD_H

#include "ledge/json.h"
#include "ledge/level.h"
#include "ledge/list.h"

LEDGE_BEGIN_API

#define LEDGE_LEVEL_FORMAT 1
#define LEDGE_LEVEL_SIDE_LIMIT 16384
#define LEDGE_LEVEL_CELL_LIMIT 16000000
#define LEDGE_LEVEL_ENTITY_LIMIT 200000

/* A character of the legend, and the one block or entity that it stands for. */
typedef struct LedgeSymbol {
    char character[LEDGE_CHARACTER_SIZE];
    int32_t block, kind; /* one of them is LEDGE_NONE */
    int32_t facing;      /* of an entity */
} LedgeSymbol;

/* What a load found out besides the level. Zeroed, it is empty; each load adds to it. */
typedef struct LedgeLoadRecord {
    LEDGE_LIST(const char *) files;    /* all that it read or missed, even if it failed: those to watch */
    LEDGE_LIST(LedgeSymbol) symbols;   /* the whole legend of the main room, in order of character */
    LEDGE_LIST(const char *) profiles; /* the names of the physics profiles */
    LedgeArena arena;
} LedgeLoadRecord;

/* Adds a path to `files` unless it is there. `record` may be NULL. */
void ledge_load_record_file(LedgeLoadRecord *record, const char *path);

void ledge_load_record_free(LedgeLoadRecord *record);

/* Any field may be NULL, and so may the options themselves. */
typedef struct LedgeLoadOptions {
    /* Ends with NULL. The engine's own always comes first, unlisted. They must outlive the level. A shipped
     * definition that needs an entity type that none of them has is left out. */
    const LedgeExtension *const *extensions;
    const char *physics; /* a profile's name, to use in place of the level's physics */
    const char *assets;  /* the folder of the shipped definitions, for a game that has its own */
    LedgeLoadRecord *record;
} LedgeLoadOptions;

/* Returns a level for ledge_level_destroy, or NULL if there was an error. `diagnostics` must not be NULL. */
LedgeLevel *ledge_level_load(const char *path, const LedgeLoadOptions *options,
                             LedgeDiagnostics *diagnostics);

/* The same with another kind of player wherever the level places a "player". With NULL, that is the kind of
 * its game's first hero, if it has one. */
LedgeLevel *ledge_level_load_as(const char *path, const char *player, const LedgeLoadOptions *options,
                                LedgeDiagnostics *diagnostics);

/* The same from memory. `path` names it in messages, and the files that it names are found beside that. */
LedgeLevel *ledge_level_load_string(const char *path, const char *text, const LedgeLoadOptions *options,
                                    LedgeDiagnostics *diagnostics);
LedgeLevel *ledge_level_load_bytes(const char *path, const void *bytes, size_t length,
                                   const LedgeLoadOptions *options, LedgeDiagnostics *diagnostics);

/* The two halves of ledge_level_load, for those who need the tree as well. The first returns whether there
 * is one; free the document either way. The second reports to the document's diagnostics. */
bool ledge_level_read_document(LedgeDocument *document, const char *path, const LedgeLoadOptions *options,
                               LedgeDiagnostics *diagnostics);
LedgeLevel *ledge_level_from_document(const LedgeDocument *document, const LedgeLoadOptions *options);

/* The shipped blocks and kinds, then those of a file of definitions unless `path` is NULL. The result is a
 * level with no rooms: it can be listed, but not played. */
LedgeLevel *ledge_definitions_load(const char *path, const LedgeLoadOptions *options,
                                   LedgeDiagnostics *diagnostics);

/* Whether the plugins that a pack file says it needs are among the extensions. If not, one error tells the
 * player how to allow them. Loading a game's level does this by itself. No plugin is ever opened. */
bool ledge_pack_check_plugins(const LedgeDocument *pack, const LedgeLoadOptions *options);

/* The JSON Schema of a level, for editors, from the tables that the loader itself uses. It covers the words
 * of the extensions too. Free it with ledge_json_free. NULL after an error. */
LedgeJson *ledge_level_schema(const LedgeLoadOptions *options, LedgeDiagnostics *diagnostics);

/* The same for a file of definitions, such as a level includes. */
LedgeJson *ledge_definitions_schema(const LedgeLoadOptions *options, LedgeDiagnostics *diagnostics);

LEDGE_END_API

#endif
