/* A pack is what `play` plays: levels in order. It is a pack file, a folder of levels, or a single level. */
#ifndef GAME_PACK_H
#define GAME_PACK_H

#include "ledge/load.h"
#include "pack/identity.h"
#include "pack/world_map.h"

typedef enum PackKind {
    PACK_FILE,   /* each level opens those that its exits lead to */
    PACK_FOLDER, /* all are open */
    PACK_SINGLE, /* no title and no lives: the level starts at once */
} PackKind;

typedef struct Pack {
    PackKind kind;
    bool is_campaign; /* the shipped one, whose save does not depend on where it is installed */
    bool is_exported; /* an exported program's own game, which may be moved too */
    const char *real_path;
    const char
        *file; /* the pack file that it was read from, or that gives a single level its game; or NULL */
    Identity identity;            /* which always has a name */
    LEDGE_LIST(PackLevel) levels; /* at least one */
    Course course;
    const WorldMap *map; /* or NULL */
    LedgeArena arena;
} Pack;

/* Whether a path is a folder or a pack file, and not a level. */
bool pack_is_pack(const char *path);

/* Reads a pack, or with a NULL path the campaign. The levels of a file or a folder are loaded, to find their
 * mistakes and their names; a single level is not. Free the pack whatever the result. */
bool pack_load(Pack *pack, const char *path, const LedgeLoadOptions *options, LedgeDiagnostics *diagnostics);

/* Reads only the identity of the game that a level is in, if any. Its mistakes come to one warning. Free it.
 */
void pack_load_around(Pack *pack, const char *level_path, LedgeDiagnostics *diagnostics);

/* Notes what menus show of a level. False if memory runs out. */
bool pack_describe(Pack *pack, PackLevel *entry, const LedgeLevel *level);

void pack_free(Pack *pack);

#endif
