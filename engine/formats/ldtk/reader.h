/* What the parts of the LDtk importer share. Lengths are the project's pixels unless they are said to be
 * cells. */
#ifndef FORMATS_LDTK_READER_H
#define FORMATS_LDTK_READER_H

#include "formats/art.h"
#include "formats/meaning/entities.h"
#include "formats/regions.h"

/* Each way from any origin. */
#define LDTK_PIXEL_LIMIT (1 << 26)

/* The bits of a tile's "f". */
enum {
    LDTK_FLIPPED_X = 1,
    LDTK_FLIPPED_Y = 2,
};

typedef struct PixelBox {
    double x, y, width, height;
} PixelBox;

typedef enum LdtkLayout {
    LDTK_FREE,
    LDTK_GRID_VANIA,
    LDTK_HORIZONTAL,
    LDTK_VERTICAL,
} LdtkLayout;

typedef enum LdtkLayerType {
    LDTK_INT_GRID,
    LDTK_ENTITIES,
    LDTK_TILES,
    LDTK_AUTO_LAYER,
} LdtkLayerType;

typedef struct LdtkTileset {
    const LedgeJson *value;
    int32_t size, spacing, padding, columns;
    const char *image; /* from the project's folder; NULL if there is none that can be shown */
    uint32_t first;    /* the level's number for its first tile, or 0 until one is used */
    bool is_checked;
} LdtkTileset;

typedef struct LdtkLevel {
    LedgeJson *external; /* its value, if that is in a file of its own */
    const char *path;    /* of that */
    const LedgeJson *value;
    const LedgeJson *listed; /* in the project, which is `value` unless it is external */
    int32_t world;
    LdtkLayout layout;
    int32_t width, height;
    uint32_t first_layer, end_layer;
    struct LdtkEntity *start;
    struct LdtkEntity *next_start; /* in its room, that its goal leads to; or NULL */
    bool has_goal;
    Region *region;
} LdtkLevel;

typedef struct LdtkLayer {
    LdtkLevel *level;
    const LedgeJson *value, *definition;
    LdtkLayerType type;
    int32_t grid_size, columns;
    int32_t offset_x, offset_y;
    bool visible;
    LdtkTileset *tileset; /* or NULL */
    Clues clues;
    Meaning meaning;
    uint32_t first_entity, end_entity;
} LdtkLayer;

typedef struct LdtkEntity {
    const LdtkLayer *layer;
    const LedgeJson *value;
    PixelBox box; /* in its level */
    Clues clues;
    Meaning meaning;
    struct LdtkEntity *destination; /* of a door, a teleporter or a level's exit; or NULL */
    bool is_destination;
    LedgeJson *tree; /* what it became, if that is an entity */
} LdtkEntity;

/* What is known of each cell of a room, as bits. */
enum {
    LDTK_COVERED = 1,     /* the art shows its block */
    LDTK_FROM_ENTITY = 2, /* its block is an entity's, so no tile there is its picture */
};

typedef struct LdtkRoom {
    const char *name;
    LedgeJson *tree;
    Grid *grid;
    LdtkEntity *start;       /* the likeliest, or NULL */
    LdtkEntity *first_stage; /* the start of its first level that has a goal too, or NULL */
    bool has_goal;
    int32_t level_count;
    uint8_t *marks;
} LdtkRoom;

/* Definitions of one sort, by "uid". */
typedef struct LdtkIndex {
    struct LdtkIndexEntry *entries;
    size_t count;
} LdtkIndex;

typedef struct LdtkProject {
    LedgeDocument *document;
    const LedgeLoadOptions *options;
    Meanings meanings;
    char *folder;
    LedgeJson *scratch; /* owns the properties of clues */
    LdtkIndex layer_definitions, entity_definitions, tileset_definitions;
    LdtkTileset *tilesets; /* in the order of their index */

    LEDGE_LIST(LdtkLevel *) levels;
    LEDGE_LIST(LdtkLayer *) layers; /* by level, and from the bottom up */
    LEDGE_LIST(LdtkEntity *) entities;
    int32_t cell_size;
    Regions regions;
    LdtkRoom *rooms;
    int32_t room_count;
    int64_t pixel_count; /* of the pictures that have been asked about */
} LdtkProject;

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression): the project's lists hold pointers, so
 * that what they list stays where it is. */
#define LDTK_APPEND(project, list, item) \
    ledge_meanings_have_memory(&(project)->meanings, LEDGE_LIST_APPEND((project)->list, item))
#define EACH(type, item, list)                     \
    for (type **next_##item = (list).items, *item; \
         next_##item && next_##item < (list).items + (list).count && (item = *next_##item); next_##item++)
/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression) */

/* ---- values.c ---- */

/* Zeroed, and lasting as long as the project. NULL after an error. */
void *ledge_ldtk_allocate(LdtkProject *project, size_t count, size_t item_size);

/* LDtk writes null for what is not set, so these take that as left out. A wrong type is an error. */
const LedgeJson *ledge_ldtk_get(const LedgeJson *object, const char *key);
const LedgeJson *ledge_ldtk_list(const LedgeDocument *document, const LedgeJson *object, const char *key);
int32_t ledge_ldtk_integer(const LedgeDocument *document, const LedgeJson *object, const char *key,
                           int32_t least, int32_t otherwise);

/* These only look: a wrong type counts as left out. */
const char *ledge_ldtk_text(const LedgeJson *object, const char *key);
double ledge_ldtk_number(const LedgeJson *object, const char *key, double otherwise);
double ledge_ldtk_item(const LedgeJson *object, const char *key, int index);

void ledge_ldtk_index(LdtkProject *project, LdtkIndex *index, const LedgeJson *definitions);

/* The position in an index of the definition that an object's key refers to, or LEDGE_NONE; and that one. */
int32_t ledge_ldtk_position(const LdtkIndex *index, const LedgeJson *object, const char *key);
const LedgeJson *ledge_ldtk_definition(const LdtkIndex *index, int32_t position);

/* In the cells of the level's room. */
Figure ledge_ldtk_figure(const LdtkProject *project, const LdtkLevel *level, PixelBox box);

/* The cells nearest to a box's edges, and at least the one at its middle, as far as they are in the level. */
LedgePart ledge_ldtk_cells(const LdtkProject *project, const LdtkLevel *level, PixelBox box);

static inline LdtkRoom *ledge_ldtk_room(const LdtkProject *project, const LdtkLevel *level) {
    return &project->rooms[level->region->room];
}

/* ---- levels.c ---- */

/* Reads the definitions, and lists the levels, their layers and their entities. */
void ledge_ldtk_gather(LdtkProject *project);

/* The tiles of a layer, in the order in which they are drawn. */
const LedgeJson *ledge_ldtk_tiles(const LdtkLayer *layer);
PixelBox ledge_ldtk_tile_box(const LdtkLayer *layer, const LedgeJson *tile);

/* ---- layout.c ---- */

/* Gives each level its region, and makes the rooms. False after an error. */
bool ledge_ldtk_lay_out(LdtkProject *project);

/* ---- terrain.c ---- */

/* Gives each layer its meaning, and chooses `cell_size`. */
void ledge_ldtk_survey(LdtkProject *project);

void ledge_ldtk_paint(LdtkProject *project, const LdtkLevel *level, LedgePart cells, Meaning block,
                      const LedgeJson *use);
void ledge_ldtk_paint_layer(LdtkProject *project, const LdtkLayer *layer);

/* ---- entity_meanings.c ---- */

/* Gives each entity its meaning and its destination, and each level its `start` and `has_goal`. */
void ledge_ldtk_interpret_entities(LdtkProject *project);

/* Call it once the levels are laid out. It leads goals on to other rooms, and notes what was guessed. */
void ledge_ldtk_link_rooms(LdtkProject *project);

/* Its first field that refers to another entity, or to a list of them; or NULL. */
const LedgeJson *ledge_ldtk_reference(const LdtkEntity *entity);

/* ---- entities.c ---- */

/* The cells that it fills, if it is a block. */
LedgePart ledge_ldtk_entity_cells(const LdtkProject *project, const LdtkEntity *entity);

void ledge_ldtk_paint_entities(LdtkProject *project);
void ledge_ldtk_add_entities(LdtkProject *project);

/* ---- tilesets.c and art.c ---- */

/* The path of a picture that can be shown, from the project's folder; or NULL, after a warning. */
const char *ledge_ldtk_picture(LdtkProject *project, const char *name, const LedgeJson *place);

/* Whether it has a picture that can be shown. `tileset` may be NULL. */
bool ledge_ldtk_is_shown(LdtkProject *project, LdtkTileset *tileset);

/* The level's numbers for tiles. Zeroed, it has given none. */
typedef struct LdtkNumbers {
    uint32_t last;
    LedgeJson *parts; /* the "tiles" of the tileset for parts of pictures */
    uint32_t first_part;
    NameTable known_parts;
} LdtkNumbers;

/* A tile's number in its tileset, from its corner there. */
int32_t ledge_ldtk_tile_id(const LdtkTileset *tileset, const LedgeJson *tile);

/* Each returns the level's number for a picture, or 0 if there is no room for it. */
uint32_t ledge_ldtk_number_tile(LdtkProject *project, LdtkNumbers *numbers, LdtkTileset *tileset,
                                const LedgeJson *tile);
uint32_t ledge_ldtk_number_part(LdtkProject *project, LdtkNumbers *numbers, const char *image, PixelBox part,
                                const LedgeJson *place);

void ledge_ldtk_add_art(LdtkProject *project);

#endif
