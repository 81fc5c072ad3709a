/* What the parts of the map reader share. The layers are gathered first, because a room's corner is known
 * only once all its tiles are; then each room is painted and its objects are placed. */
#ifndef FORMATS_TILED_READER_H
#define FORMATS_TILED_READER_H

#include "base/names.h"
#include "formats/tiled/notation.h"
#include "ledge/load.h"

/* Of any length or place in the file, in its pixels or tiles. */
#define TILED_COORDINATE_LIMIT 100000000

/* What a name can be. A level's own name may hide a standard one of the other sort. */
enum {
    SORT_BLOCK = 1,
    SORT_ENTITY = 2,
};

/* In cells, and not always whole ones. */
typedef struct Point {
    double column, row;
} Point;

typedef struct Extent {
    Point first, end;
    bool exists;
} Extent;

/* A tile that its tileset says something about. */
typedef struct MapTile {
    uint32_t id;
    const LedgeJson *value;
    const char *class_name; /* or NULL */
    const char *facing;     /* the way that its picture faces, or NULL */
    LedgeJson *settings;    /* its properties, less those that are as they were exported */
} MapTile;

typedef struct Tileset {
    uint32_t first_id;
    const LedgeJson *value; /* NULL if its file could not be read */
    const LedgeDocument *document;
    const char *folder; /* of that document, relative to the map's */
    bool exported;      /* by Ledge, which draws these tiles itself */
    MapTile *tiles;     /* in order of id */
    size_t tile_count;
    Point anchor; /* of its tile objects, as shares of their size */
} Tileset;

/* A tileset or a template in a file of its own. */
typedef struct SideFile {
    LedgeDocument document;
    const char *path;
    const char *folder; /* relative to the map's */
    Tileset *tileset;   /* once it has been read as one */
    bool readable;
    struct SideFile *next;
} SideFile;

typedef struct MapRoom {
    const char *name;
    const LedgeJson *value; /* its group, or the map */
    LedgeJson *tree;
    Extent outline, painted, occupied; /* its rectangle, its blocks and its entities */
    LedgeCell corner;
    int32_t width, height;
    uint16_t *cells; /* indices of symbols */
    size_t tiles_offset;
    struct MapRoom *next;
} MapRoom;

/* A tile layer, or a chunk of one. */
typedef struct Patch {
    MapRoom *room;
    const LedgeJson *layer;
    LedgeCell corner;
    int32_t width, height;
    uint32_t *ids;   /* as the map has them, with their flags */
    uint32_t *cells; /* one more than the index of a symbol, or 0 for no tile */
} Patch;

/* An object, or an entity's tile on a tile layer. */
typedef struct Thing {
    const LedgeJson *value;        /* the object, or the layer */
    const SideFile *template_file; /* or NULL */
    MapRoom *room;
    int32_t id;
    const char *name; /* of its block or entity, or NULL */
    const MapTile *tile;
    LedgeJson *entity; /* that it became, or NULL */
    bool is_object, flipped, referred_to;
    Point corner, size;
} Thing;

/* Where a layer lies, given the groups that it is in. */
typedef struct LayerContext {
    MapRoom *room;
    Point shift;
    const char *name; /* of the block or entity that the layer's name stands for, or NULL */
} LayerContext;

typedef struct MapSymbol {
    const char *name;
    char character[LEDGE_CHARACTER_SIZE];
    size_t offset; /* of its first use */
} MapSymbol;

typedef struct TiledMap {
    const LedgeDocument *document;
    const LedgeLoadOptions *options;
    LedgeDocument table;
    LedgeArena arena;
    char *folder;
    LedgeJson *root, *scratch; /* the level, and an array that owns the trees made on the way */
    int32_t width, height, tile_width, tile_height;
    bool infinite;
    size_t cells_read, values_copied;

    LedgeLevel *standard; /* the shipped definitions */
    LedgeLoadRecord standard_record;
    NameTable sorts;                      /* SORT_ bits by name */
    const LedgeJson *exported_characters; /* the exported level's characters, by name */
    NameTable symbol_indices;
    LEDGE_LIST(MapSymbol) symbols; /* the first is the empty block */

    SideFile *side_files;
    size_t side_file_count;
    LEDGE_LIST(Tileset) tilesets; /* in order of first id */
    NameTable room_names;
    MapRoom *main_room, *last_room;
    LEDGE_LIST(Patch) patches;
    LEDGE_LIST(Thing) things;
} TiledMap;

/* ---- values.c ---- */

/* Reports that memory ran out unless `enough`, which it returns. */
bool ledge_tiled_has_memory(const TiledMap *map, bool enough);

void *ledge_tiled_allocate(TiledMap *map, size_t count, size_t item_size);

/* A member's text: NULL if it is left out or empty, and with an error if it is no string. */
const char *ledge_tiled_text(const LedgeDocument *document, const LedgeJson *object, const char *key);

/* An object's or a tile's "type", which Tiled 1.9 called "class". */
const char *ledge_tiled_class(const LedgeDocument *document, const LedgeJson *object);

/* Reads two members in the map's pixels as cells. One that is left out leaves its part of `point` alone. */
void ledge_tiled_read_point(const TiledMap *map, const LedgeDocument *document, const LedgeJson *object,
                            const char *across, const char *down, Point *point);

/* A member that is an array; else NULL, with an error unless it is left out. */
const LedgeJson *ledge_tiled_list(const LedgeDocument *document, const LedgeJson *object, const char *key);

/* The custom properties of anything, as an object that lasts as long as the reader. A reference to an object
 * becomes {"$object": ID}. */
LedgeJson *ledge_tiled_read_properties(TiledMap *map, const LedgeDocument *document, const LedgeJson *owner);

/* Copies a member into an object, in place of any with its key. */
LedgeJson *ledge_tiled_set_member(LedgeJson *object, const LedgeJson *member);

void ledge_tiled_extend(Extent *extent, Point first, Point end);

/* ---- symbols.c ---- */

/* Learns the names of the shipped definitions, the included ones and the map's own. */
bool ledge_tiled_learn_names(TiledMap *map);

/* Learns the keys of an object as names of a sort. */
void ledge_tiled_learn_keys(TiledMap *map, const LedgeJson *object, int32_t sort);

/* SORT_ bits: none for an unknown name, or for NULL. */
int32_t ledge_tiled_sort_of(const TiledMap *map, const char *name);

/* The known name that words such as "One-way" or "Coins" stand for, or NULL. */
const char *ledge_tiled_recognise(TiledMap *map, const char *words);

/* The index of a block's symbol, which is added if it is new. */
uint16_t ledge_tiled_symbol(TiledMap *map, const char *name, const LedgeJson *use);

/* Gives each symbol a character, and returns the legend that says so. */
LedgeJson *ledge_tiled_choose_characters(TiledMap *map);

/* ---- side_files.c ---- */

/* Reads the file that a string of `document` names, once. `folder` is that document's, relative to the map's.
 * NULL after an error. */
SideFile *ledge_tiled_side_file(TiledMap *map, const LedgeDocument *document, const char *folder,
                                const LedgeJson *name);

/* ---- tilesets.c ---- */

void ledge_tiled_read_tilesets(TiledMap *map);

/* Reads an entry of "tilesets", or a template's "tileset". */
Tileset ledge_tiled_read_tileset(TiledMap *map, const LedgeDocument *document, const char *folder,
                                 const LedgeJson *entry);

/* Each takes an id without its flags, and may return NULL. */
const Tileset *ledge_tiled_find_tileset(const TiledMap *map, uint32_t id);
const MapTile *ledge_tiled_find_tile(const Tileset *tileset, uint32_t id);

/* ---- layers.c, tile_layers.c and objects.c: gathering ---- */

void ledge_tiled_gather_layers(TiledMap *map);
void ledge_tiled_gather_tiles(TiledMap *map, const LedgeJson *layer, LayerContext context);
void ledge_tiled_gather_objects(TiledMap *map, const LedgeJson *layer, LayerContext context);

/* What a tile stands for: its class if that is known, else what its layer stands for, else its class. */
const char *ledge_tiled_name_tile(TiledMap *map, const MapTile *tile, LayerContext context);

/* Keeps a thing for its room. Returns false if there are too many. */
bool ledge_tiled_add_thing(TiledMap *map, Thing thing);

/* Whether a thing fills cells with a block, and if so which. */
bool ledge_tiled_thing_cells(const TiledMap *map, const Thing *thing, Extent *cells);

/* ---- rooms.c and entities.c: building ---- */

/* Sizes and paints the rooms, and gives each its "tiles". Returns false after an error. */
bool ledge_tiled_build_rooms(TiledMap *map);

void ledge_tiled_add_entities(TiledMap *map);

#endif
