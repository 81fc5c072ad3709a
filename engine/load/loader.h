/* The state of one load, which load.c takes through its steps: files.h reads the definitions, definitions/
 * builds them, level/ builds the rooms from them, and review/ looks over the result.
 *
 * A step reports what is wrong and leaves it out, so that the next can still find its own mistakes. Whatever
 * is in an object is taken in order of name, so the order of a file's keys never changes the level. */
#ifndef LOAD_LOADER_H
#define LOAD_LOADER_H

#include "ledge/load.h"
#include "load/assets/assets.h"
#include "load/definitions/catalogue.h"
#include "load/definitions/legend.h"
#include "load/fields.h"
#include "load/level/platform_tiles.h"
#include "load/level/tile_art.h"
#include "load/review/review.h"

struct Loader {
    LedgeLevel *level;
    LedgeLoadOptions options;
    LedgeDiagnostics *diagnostics;
    const char *path, *folder, *assets;
    LedgeArena scratch; /* lasts until the load ends */
    bool out_of_memory;
    bool lacks_definitions; /* a file could not be read, so an unknown name may well be in it */
    bool lacks_types;       /* a shipped definition needs an extension that is not loaded */
    bool lacks_entities;    /* a row or an entity could not be read, and may have held the player */
    bool lacks_cells;       /* a row has an unknown symbol */
    bool has_faulty_definitions;
    bool lacks_plugin;   /* that its game needs, so any further message would be noise */
    bool player_is_hero; /* of the game, and so a plain player in a level that does not define it */
    const char *player, *first_hero; /* the kinds that the caller and the game put for "player", or NULL */

    LevelFile *files[LOADER_INCLUDE_LIMIT + LOADER_SHIPPED_FILES + 1]; /* each after those that it includes */
    uint32_t file_count;
    LevelFile *main;
    size_t include_count, included_bytes;

    const LedgeAction **actions;
    const LedgeCondition **conditions;
    uint32_t action_count, condition_count;
    Catalogue profiles, blocks, kinds, theme_definitions;
    Variables switches, counters;
    NameTable areas;
    const LedgeJson **rooms; /* the object of each area */
    ShippedNames sprites, themes, sounds, tunes;
    struct LedgeSprites *fonts; /* read when a caption first needs them; may be NULL */
    bool has_read_fonts;
    NameTable asset_files; /* indices of `asset_paths` */
    LEDGE_LIST(const char *) asset_paths;

    LEDGE_LIST(Symbol) symbols;
    NameTable legend; /* indices of `symbols` */
    LEDGE_LIST(LedgeKind) level_kinds;
    LEDGE_LIST(PlayerEntry) player_entries;
    LEDGE_LIST(LedgeSpawn) spawns;
    LEDGE_LIST(Origin) origins; /* of the spawns and the player */
    LEDGE_LIST(PendingTiles) pending_tiles;
    size_t platform_cells;
    bool has_player, has_too_many_entities;
    size_t lock_count;
    uint32_t layer_cell_count;
    TileArtReader tile_art;

    BlockUse *block_uses;
    LEDGE_LIST(Reference) references;

    struct LedgeOutline *outline; /* of a draft; else NULL */
    bool has_invented_start;
};

/* ---- Memory. Each reports once if it runs out. ---- */

/* Returns `succeeded`. */
bool ledge_loader_has_memory(Loader *loader, bool succeeded);

/* Zeroed memory, or a copy of a string, that the level keeps. */
void *ledge_loader_allocate(Loader *loader, size_t count, size_t item_size);
const char *ledge_loader_keep(Loader *loader, const char *text);

/* Moves a string from malloc to the scratch arena. NULL counts as memory having run out. */
const char *ledge_loader_adopt(Loader *loader, char *text);

/* A table's entries in order of name, in the scratch arena. They end with a zeroed one. */
const NameEntry *ledge_loader_sorted(Loader *loader, const NameTable *table);

/* An object's members in order of key, likewise. They end with NULL. A value of another type is reported. */
const LedgeJson *const *ledge_loader_members(LevelFile *file, const LedgeJson *object);

/* Whether errors are now only counted, so that looking for a suggestion is a waste. */
bool ledge_loader_errors_are_full(const Loader *loader);

void ledge_loader_free(Loader *loader);

#define LOADER_APPEND(loader, list, ...) ledge_loader_has_memory(loader, LEDGE_LIST_APPEND(list, __VA_ARGS__))

/* ---- The first steps, which the schema needs too ---- */

/* Starts a loader with the extensions and the shipped files. False if it cannot go on; free it either way. */
bool ledge_loader_start(Loader *loader, const char *path, const LedgeLoadOptions *options,
                        LedgeDiagnostics *diagnostics);

/* Builds the profiles, kinds, blocks and legend of the files so far. False if it cannot go on. */
bool ledge_loader_build_definitions(Loader *loader);

#endif
