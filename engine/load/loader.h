/* The state of one load, and the steps that work on it. load.c runs them in order.
 *
 * A step reports what is wrong and leaves it out, so that the next can still find its own mistakes. Whatever
 * is in an object is taken in order of name, so the order of a file's keys never changes the level. */
#ifndef LOAD_LOADER_H
#define LOAD_LOADER_H

#include "ledge/load.h"
#include "load/json/structure.h"
#include "load/keys.h"
#include "load/names.h"

/* The range of a place's column and row. It keeps every position well inside a LedgeFixed. */
#define LOADER_LEAST_PLACE (-4096 * LEDGE_ONE)
#define LOADER_GREATEST_PLACE (LEDGE_LEVEL_SIDE_LIMIT * LEDGE_ONE)

#define LOADER_SHIPPED_FILES 3
#define LOADER_INCLUDE_LIMIT 256

/* Ends the message about an unknown name that none is near. */
#define LOADER_PLUGIN_HINT "; `ledge blocks` lists them, and a plugin's need --plugin"

typedef struct Loader Loader;

/* The level's own document, one that it includes, or a shipped one. */
typedef struct LevelFile {
    Loader *loader;
    const LedgeDocument *document;
    LedgeDocument own_document; /* unless it is the level's */
    LedgeFieldReader fields;
    const char *folder; /* from the level's folder */
    bool shipped;
} LevelFile;

/* A run of the loader's `references`. */
typedef struct ReferenceSpan {
    uint32_t first, end;
} ReferenceSpan;

/* A name or a place in a block's definition, to be reviewed once it is known whether the block is used. */
typedef struct Reference {
    const LevelFile *file;
    const LedgeJson *value;
    const LedgeParameter *parameters; /* of the action or condition that it is in, if any */
    int32_t switch_index;             /* LEDGE_NONE for a place */
    bool toggles;
    LedgePlace place; /* with LEDGE_NONE for the area, it is in the block's own */
    bool reviewed;
} Reference;

/* Where something is written in the level's own document: a value, or a character of a row. */
typedef struct Origin {
    const LedgeJson *value;
    size_t index;
} Origin;

typedef struct BlockDraft {
    LedgeBlock block;
    ReferenceSpan rule_references, while_references;
    size_t rule_size;   /* its rules, conditions and actions */
    bool wins, carries; /* a rule of its ends the level; or launches or teleports a body */
} BlockDraft;

typedef struct KindDraft {
    LedgeKind kind;
    uint64_t given; /* a bit for each of its type's parameters that has been given */
} KindDraft;

/* One entry of "profiles", "blocks" or "entity_types"; or a registered entity type, which has no file. */
typedef struct Definition {
    const char *name;
    LevelFile *file;
    const LedgeJson *value;
    int32_t earlier, parent; /* the definitions that it replaces and extends, or LEDGE_NONE */
    int32_t index;           /* in the level, if it is the latest of its name; else LEDGE_NONE */
    uint32_t visit;          /* for finding cycles */
    bool orphaned;           /* what it extends is missing, and that has been reported */
    bool faulty;             /* it has an error, or extends one that has */
    const LedgeEntityType *type;
    union {
        LedgePhysics physics;
        BlockDraft block;
        KindDraft kind;
    };
} Definition;

/* Whether it comes with the game, in a shipped file or as a registered type, and not with the level. */
static inline bool is_shipped(const Definition *definition) {
    return !definition->file || definition->file->shipped;
}

/* All the definitions of one sort. */
typedef struct Catalogue {
    const char *noun, *key;
    bool adjusts; /* one with no "extends" starts from the earlier one of its name */
    LEDGE_LIST(Definition) definitions;
    NameTable latest;
    LEDGE_LIST(int32_t) order; /* each after the one that it extends */
} Catalogue;

typedef struct Symbol {
    LedgeSymbol meaning;
    LevelFile *file;
    const LedgeJson *value;
    bool used;
    bool faulty;               /* it means nothing, and that has been reported */
    const LedgeJson *last_row; /* in which it was reported as unknown */
} Symbol;

/* The switches or the counters. */
typedef struct Variables {
    NameTable indices;
    LEDGE_LIST(const char *) names;
} Variables;

/* The names of the shipped pictures or sounds of one sort, read when one is first asked for. */
typedef struct ShippedNames {
    bool read;
    NameTable table;
} ShippedNames;

/* The first place in which a level has a block. */
typedef struct BlockUse {
    const Definition *definition;
    Origin origin;
    int32_t area;
    bool in_many_areas;
} BlockUse;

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

    LevelFile *files[LOADER_INCLUDE_LIMIT + LOADER_SHIPPED_FILES + 1]; /* each after those that it includes */
    uint32_t file_count;
    LevelFile *main;
    size_t include_count, included_bytes;

    const LedgeAction **actions;
    const LedgeCondition **conditions;
    uint32_t action_count, condition_count;
    Catalogue profiles, blocks, kinds;
    Variables switches, counters;
    NameTable areas;
    const LedgeJson **rooms; /* the object of each area */
    ShippedNames sprites, themes, sounds, tunes;
    NameTable media_files; /* indices of `media_paths` */
    LEDGE_LIST(const char *) media_paths;

    LEDGE_LIST(Symbol) symbols;
    NameTable legend; /* indices of `symbols` */
    LEDGE_LIST(LedgeKind) level_kinds;
    LEDGE_LIST(LedgeSpawn) spawns;
    LEDGE_LIST(Origin) origins; /* of the spawns and the player */
    bool has_player, has_too_many_entities;

    BlockUse *block_uses;
    LEDGE_LIST(Reference) references;
};

/* ---- loader.c: memory. Each reports once if it runs out. ---- */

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

/* ---- extensions.c ---- */

void ledge_loader_register_extensions(Loader *loader);

/* ---- files.c ---- */

/* Reads the shipped definitions. */
void ledge_loader_read_shipped(Loader *loader);

/* Takes the level's own document, after reading all that it includes. */
void ledge_loader_add_main(Loader *loader, const LedgeDocument *document);

/* The path of a file that a string names, in the scratch arena; or NULL after reporting why. */
const char *ledge_loader_locate(LevelFile *file, const LedgeJson *string);

/* ---- catalogue.c ---- */

void ledge_catalogue_add(Loader *loader, Catalogue *catalogue, Definition definition);

/* Adds every file's definitions. */
void ledge_catalogue_gather(Loader *loader, Catalogue *catalogue);

/* Settles what each extends, and the order in which to build them. */
void ledge_catalogue_link(Loader *loader, Catalogue *catalogue);

/* The latest definition of a name, or NULL. */
Definition *ledge_catalogue_find(const Catalogue *catalogue, const char *name);

/* The one that a definition extends, or NULL. */
const Definition *ledge_catalogue_parent(const Catalogue *catalogue, const Definition *definition);

void ledge_catalogue_suggest(const Loader *loader, const Catalogue *catalogue, LedgeSuggestion *suggestion);

/* The definition that a string names, or NULL after reporting why. */
Definition *ledge_catalogue_read_name(LevelFile *file, const Catalogue *catalogue, const LedgeJson *value);

/* ---- fields.c ---- */

/* A LedgeFieldReader's `read_level_field`, whose context is the LevelFile. */
bool ledge_loader_read_field(void *context, const LedgeParameter *parameter, const LedgeJson *value,
                             void *field);

/* The same for a condition, which may name any entity because it makes none. */
bool ledge_loader_read_tested_field(void *context, const LedgeParameter *parameter, const LedgeJson *value,
                                    void *field);

bool ledge_loader_read_place(const LevelFile *file, const LedgeJson *value, LedgeVector *place);

/* Reads a list of exactly `count` numbers. `wanted` is such as "[x, y]". */
bool ledge_loader_read_tuple(const LevelFile *file, const LedgeJson *list, const char *wanted,
                             LedgeFixed minimum, LedgeFixed maximum, LedgeFixed *numbers, size_t count);

/* The index of a switch or a counter, which is made if it is new; or LEDGE_NONE. */
int32_t ledge_loader_variable(Loader *loader, Variables *variables, const char *name);

/* ---- media.c: each stores a shipped name, or a path that can be opened ---- */

bool ledge_loader_read_sprite(LevelFile *file, const LedgeJson *value, const char **sprite);
bool ledge_loader_read_sound(LevelFile *file, const LedgeJson *value, const char **sound);
bool ledge_loader_read_music(LevelFile *file, const LedgeJson *value, const char **music);
bool ledge_loader_read_theme(LevelFile *file, const LedgeJson *value, const char **theme);

/* Checks that a PNG divides into the frames that `object` gives it. */
void ledge_loader_check_strip(const LevelFile *file, const LedgeJson *object, const char *sprite,
                              int32_t frames);

/* Reads the names of all that is shipped, as the schema needs. */
void ledge_loader_read_shipped_names(Loader *loader);

/* ---- profiles.c ---- */

void ledge_loader_build_profiles(Loader *loader);
void ledge_loader_choose_physics(Loader *loader);

/* ---- blocks.c and rules.c ---- */

/* Gives each block its index, so that definitions may refer forward. */
void ledge_loader_number_blocks(Loader *loader);

/* Returns false if they are too many to go on with. */
bool ledge_loader_build_blocks(Loader *loader);
void ledge_loader_read_rules(LevelFile *file, const LedgeJson *list, BlockDraft *draft);

/* ---- kinds.c and shapes.c ---- */

void ledge_loader_number_kinds(Loader *loader);
void ledge_loader_build_kinds(Loader *loader);

/* The definition of the kind that a string names, if it can be used; else NULL, after reporting why. */
const Definition *ledge_loader_read_kind_name(LevelFile *file, const LedgeJson *value);

/* Changes a draft by an object's keys. Returns whether all was well. */
bool ledge_loader_adjust_kind(LevelFile *file, const LedgeJson *object, const KeySet *keys, KindDraft *draft);

/* The first required parameter that a draft has not been given, or NULL. */
const char *ledge_kind_draft_lacks(const KindDraft *draft);

const LedgeShape *ledge_loader_read_shape(LevelFile *file, const LedgeJson *object);

/* ---- legend.c ---- */

/* Reads the legends of all the files. */
void ledge_loader_build_legend(Loader *loader);

/* Adds the entries of one legend to a table of indices of the loader's symbols. */
void ledge_loader_read_legend(LevelFile *file, const LedgeJson *object, NameTable *legend);

/* ---- placement.c ---- */

/* Reads an entity's type, facing and settings. Returns false after reporting why not. */
bool ledge_loader_read_entity(LevelFile *file, const LedgeJson *object, const KeySet *keys,
                              LedgeSpawn *spawn);

/* The way that a kind faces unless it is told otherwise. */
int32_t ledge_kind_facing(const LedgeKind *kind);

/* Reports, at `value`, a required parameter that an entity lacks. Returns whether it lacks none. */
bool ledge_loader_check_complete(const LevelFile *file, const LedgeJson *value, const KindDraft *draft);

/* Adds an entity, or the player, to the level. */
void ledge_loader_place(Loader *loader, LedgeSpawn spawn, Origin origin);

void ledge_loader_report_at(const Loader *loader, LedgeSeverity severity, Origin origin, const char *format,
                            ...) LEDGE_PRINTF(4, 5);

/* ---- rooms.c and tiles.c ---- */

/* Gives each room its index, so that definitions may name it. */
void ledge_loader_number_areas(Loader *loader);

/* Returns whether there is enough of a level to finish, errors or not. */
bool ledge_loader_build_rooms(Loader *loader);

/* Sets a room's size from its rows. Returns false after reporting why it can have none. */
bool ledge_loader_measure_tiles(Loader *loader, const LedgeJson *rows, LedgeArea *area);

/* Fills a measured room's cells, and places the entities among them. `legend` is the room's own. */
void ledge_loader_read_tiles(Loader *loader, const LedgeJson *rows, int32_t area, NameTable *legend);

/* ---- review.c: what can be told only of a finished level ---- */

void ledge_loader_find_late_errors(Loader *loader);
void ledge_loader_warn(Loader *loader);

typedef void ReferenceVisitor(Loader *loader, const Reference *reference, const BlockUse *use, void *context);

/* Visits each reference in a used block once, however many blocks inherit it. */
void ledge_loader_visit_references(Loader *loader, ReferenceVisitor *visit, void *context);

/* ---- review_rooms.c, review_switches.c and review_rules.c ---- */

void ledge_loader_warn_of_shut_rooms(Loader *loader);
void ledge_loader_warn_of_idle_switches(Loader *loader);
void ledge_loader_warn_of_idle_rules(const Loader *loader);

/* ---- load.c ---- */

/* Starts a loader with the extensions and the shipped files. False if it cannot go on; free it either way. */
bool ledge_loader_start(Loader *loader, const char *path, const LedgeLoadOptions *options,
                        LedgeDiagnostics *diagnostics);

/* Builds the profiles, kinds, blocks and legend of the files so far. False if it cannot go on. */
bool ledge_loader_build_definitions(Loader *loader);

#endif
