/* What the parts of the map reader share. It gathers the layers, surveys them to learn what each means, and
 * interprets their tiles and objects. Only then is a room's corner known; so last, each room is painted and
 * its objects are placed. What a name means is for formats/meaning to say. A world is read as one map that
 * has several files. */
#ifndef FORMATS_TILED_READER_H
#define FORMATS_TILED_READER_H

#include "content/tile_art.h"
#include "formats/meaning/entities.h"
#include "formats/regions.h"
#include "formats/tiled/notation.h"

/* Of any length or place in the file, in its pixels or tiles. */
#define TILED_COORDINATE_LIMIT 100000000

typedef struct Extent {
    Point first, end;
    bool exists;
} Extent;

/* In cells. A start with less than this of something solid above its head has only sunk into the ground. */
#define TILED_START_DEPTH 1.5

static inline Point ledge_tiled_head_of(Extent figure) {
    return (Point){(figure.first.column + figure.end.column) / 2, figure.first.row};
}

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
    const LedgeJson *entry; /* in a map's "tilesets"; NULL for a template's */
    const char *folder;     /* of that document, relative to the map's */
    bool exported;          /* by Ledge, which draws these tiles itself */
    MapTile *tiles;         /* in order of id */
    size_t tile_count;
    Point anchor; /* of its tile objects, as shares of their size */
    Point offset; /* at which its tiles are drawn */
} Tileset;

/* A tileset or a template in a file of its own. */
typedef struct SideFile {
    LedgeDocument document;
    const char *path;
    const char *folder;          /* relative to the map's */
    Tileset *tileset;            /* once it has been read as one; or a template's own */
    const LedgeJson *properties; /* of a template's object */
    bool readable;
    struct SideFile *next;
} SideFile;

/* The map, or one of a world's. */
typedef struct MapFile {
    LedgeJson *value;
    const char *folder; /* relative to the document's */
    int32_t width, height;
    bool infinite, has_rooms;
    double collision, terrain;           /* in columns: on its layers of collision, and on all */
    uint32_t first_tileset, end_tileset; /* in order of first id */
    struct MapRoom *room;                /* what is in none of its groups */

    /* In a world. */
    const char *name;
    const LedgeJson *entry;
    double x, y, pixel_width, pixel_height;
    Region *region;
} MapFile;

typedef struct MapRoom {
    const char *name;
    MapFile *file;
    struct MapRoom *host;   /* the first of the rooms that share its tree and grid, which is mostly itself */
    LedgePart own_cells;    /* of that grid */
    const LedgeJson *value; /* its group, or the map */
    LedgeJson *tree;
    Extent outline, painted, occupied; /* its rectangle, its blocks and its entities */
    Extent start;                      /* the first thing that may be that */
    LedgeCell corner;
    Grid grid;
    size_t tiles_offset;
    uint8_t *art_cells; /* these two are art.h's */
    const struct ArtLayer *action_layer;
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

/* A tile that a layer has, with its flips. */
typedef struct TileKind {
    uint32_t id;
    size_t count;
    const Tileset *tileset; /* or NULL */
    const MapTile *tile;    /* or NULL */
    Meaning meaning;
    uint32_t symbol; /* as in a patch; 0 too if each such tile is a thing */
} TileKind;

/* A tile layer, an object layer or a group. */
typedef struct MapLayer {
    const LedgeJson *value;
    const struct MapLayer *group; /* or NULL */
    MapRoom *room;
    Point shift; /* with that of its groups */
    Clues clues;
    Meaning meaning;
    bool has_marked_things; /* a property calls some of them solid */
    bool terrain_is_art;    /* another layer has the collision */
    bool is_back_wall;
    uint32_t sky;    /* the tile that stands for nothing, or 0 */
    TileKind *kinds; /* in order of id */
    size_t kind_count;
    uint32_t first_patch, end_patch, first_object, end_object;
    struct MapLayer *next;
} MapLayer;

/* An object; or on a tile layer, an entity's tile or one that does not keep to its cell. */
typedef struct Thing {
    const LedgeJson *value;        /* the object, or the layer */
    const SideFile *template_file; /* or NULL */
    const MapLayer *layer;
    MapRoom *room;
    int32_t id;
    uint32_t gid;                      /* of its tile, with the flags; or 0 */
    const char *class_name, *own_name; /* or NULL */
    const LedgeJson *properties;       /* its own */
    const Tileset *tileset;
    const MapTile *tile;
    const LedgeJson *shape; /* the object or template that makes it more than a rectangle, or NULL */
    const LedgeDocument *shape_document;
    Point corner, size; /* before it is rotated */
    Point pivot;
    double rotation; /* in degrees, clockwise */
    Extent bounds;   /* after that */
    bool is_object, is_note, referred_to;
    Meaning meaning;
    LedgeJson *entity; /* that it became, or NULL */
} Thing;

typedef struct TiledMap {
    const LedgeDocument *document;
    const LedgeLoadOptions *options;
    LedgeDocument table;
    LedgeArena arena;
    char *folder;
    LedgeJson *root,
        *scratch; /* the level, which `meanings` owns; and an array that owns the trees made on the way */
    int32_t tile_width, tile_height;
    bool is_world;
    bool names_start; /* by Ledge's name for it */
    LEDGE_LIST(MapFile) files;
    size_t values_copied, kind_count;

    Meanings meanings;

    SideFile *side_files;
    size_t side_file_count;
    LEDGE_LIST(Tileset) tilesets;
    Glossary silhouettes; /* by their pictures' paths */
    int64_t silhouette_pixels;
    NameTable room_names;
    MapRoom *first_room, *last_room, *main_room;
    LEDGE_LIST(Patch) patches;
    MapLayer *first_layer, *last_layer;
    size_t layer_count;
    LEDGE_LIST(Thing) objects; /* as they were gathered */
    LEDGE_LIST(Thing) things;  /* with their meanings, in the order of their layers */
} TiledMap;

#define EACH_FILE(file, map)                                                                                \
    for (MapFile * (file) = (map)->files.items; (file) && (file) < (map)->files.items + (map)->files.count; \
         (file)++)

/* ---- world/ ---- */

/* Fills `files`, whose values are then the reader's to free. The document annexes their sources. */
void ledge_tiled_read_world(TiledMap *map, LedgeDocument *document);

/* Call it when the rooms are painted. Returns false after an error. */
bool ledge_tiled_join_rooms(TiledMap *map);

/* ---- values.c ---- */

/* Whether a file's root or a layer has this "type". */
bool ledge_tiled_has_type(const LedgeJson *object, const char *type);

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

/* The same for a part of one of a world's maps, whose paths then lead from the world's folder. */
LedgeJson *ledge_tiled_read_settings(TiledMap *map, const MapFile *file, const LedgeJson *owner);

/* The same for a layer, whose properties may be there for their names' sake: an empty string is kept. */
LedgeJson *ledge_tiled_read_flags(TiledMap *map, const LedgeJson *layer);

/* Many objects can share one tile, template or line, so a small file could make a huge level. Counts a value
 * that is about to be copied, and returns whether the count is still within the limit. */
bool ledge_tiled_count_copies(TiledMap *map, const LedgeJson *value);

/* Copies a member into an object, in place of any with its key. */
LedgeJson *ledge_tiled_set_member(LedgeJson *object, const LedgeJson *member);

void ledge_tiled_extend(Extent *extent, Point first, Point end);

/* ---- side_files.c ---- */

/* Reads the file that a string of `document` names, once. `folder` is that document's, relative to the map's.
 * NULL after an error. */
SideFile *ledge_tiled_side_file(TiledMap *map, const LedgeDocument *document, const char *folder,
                                const LedgeJson *name);

/* The path of the "image" of a tileset, a tile or a layer whose file is in `folder`, for the caller to free;
 * or NULL. */
char *ledge_tiled_picture_path(const TiledMap *map, const char *folder, const LedgeJson *owner);

/* Puts that in the load's record. Drawn or not, it belongs to the map, so nothing may overwrite it. */
void ledge_tiled_record_picture(const TiledMap *map, const Tileset *tileset, const LedgeJson *owner);

/* ---- tilesets.c ---- */

void ledge_tiled_read_tilesets(TiledMap *map, MapFile *file);

/* Call it when the layers are gathered. One that they use is an error. */
void ledge_tiled_report_missing_tilesets(TiledMap *map);

/* Reads an entry of "tilesets", or a template's "tileset". */
Tileset ledge_tiled_read_tileset(TiledMap *map, const LedgeDocument *document, const char *folder,
                                 const LedgeJson *entry);

/* Each takes an id without its flags, and may return NULL. */
const Tileset *ledge_tiled_find_tileset(const TiledMap *map, const MapFile *file, uint32_t id);
const MapTile *ledge_tiled_find_tile(const Tileset *tileset, uint32_t id);

/* The size of a tile's picture, in cells. Either may be NULL. */
Point ledge_tiled_tile_size(const TiledMap *map, const Tileset *tileset, const MapTile *tile);

/* ---- layers.c, tile_layers.c and objects.c ---- */

void ledge_tiled_gather_layers(TiledMap *map);
void ledge_tiled_gather_tiles(TiledMap *map, MapLayer *layer);
void ledge_tiled_gather_objects(TiledMap *map, MapLayer *layer);

Clues ledge_tiled_tile_clues(const MapLayer *layer, const TileKind *kind);
Clues ledge_tiled_object_clues(const Thing *object);
Meaning ledge_tiled_tile_meaning(TiledMap *map, const MapLayer *layer, const TileKind *kind);
Meaning ledge_tiled_object_meaning(TiledMap *map, const Thing *object);

/* The kind of a tile that is in one of the layer's patches. */
const TileKind *ledge_tiled_find_kind(const MapLayer *layer, uint32_t id);

/* They fill in the patches' cells, and add the things. */
void ledge_tiled_interpret_layers(TiledMap *map);
void ledge_tiled_interpret_tiles(TiledMap *map, const MapLayer *layer);
void ledge_tiled_interpret_objects(TiledMap *map, const MapLayer *layer);

/* Keeps a thing for its room. Returns false if there are too many. */
bool ledge_tiled_add_thing(TiledMap *map, Thing thing);

/* ---- survey.c ---- */

/* Gives each layer its meaning. */
void ledge_tiled_survey(TiledMap *map);

/* Whether a block fills its cells whatever it looks like and wherever the start is. Release 1.0 played any
 * map that had Ledge's names for its start and its blocks, with a goal or without. */
bool ledge_tiled_is_literal(const TiledMap *map, Meaning block);

/* ---- outlines.c ---- */

Point ledge_tiled_rotate(const TiledMap *map, Point point, Point pivot, double degrees);
Pointing ledge_tiled_pointing(const Thing *thing);

/* From shares of a tile's size to the same after its flips. */
Point ledge_tiled_flip(Point point, uint32_t id);

/* An object's polyline or polygon, or NULL; and whether it is an ellipse or a capsule. */
const LedgeJson *ledge_tiled_points(const LedgeJson *object);
bool ledge_tiled_is_round(const LedgeJson *object);

/* The objects that are a tile's collision, or NULL. */
const LedgeJson *ledge_tiled_tile_shapes(const MapTile *tile);

/* Whether a tile's collision is a rectangle that fills it. */
bool ledge_tiled_is_square(const TiledMap *map, const TileKind *kind);

/* A thing's own outline, and those of its tile's collision, moved by `shift`. They last as long as the
 * reader. */
Outline ledge_tiled_own_outline(TiledMap *map, const Thing *thing, Point shift);
size_t ledge_tiled_tile_outlines(TiledMap *map, const Thing *thing, Point shift, Outline **outlines);

/* ---- silhouettes.c ---- */

/* The part of its tile that a thing's picture fills, after its flips; 0 if that is not known. */
CellMask ledge_tiled_silhouette(TiledMap *map, const Thing *thing);

/* ---- blocks.c: things that mean blocks ---- */

/* The box of cells that it fills, in the map. A coin has one, whatever the size of its picture. */
Extent ledge_tiled_thing_cells(const TiledMap *map, const Thing *thing);

/* The block of a thing that fills one cell, given its flips and its tile's shape. */
Meaning ledge_tiled_block_in_cell(TiledMap *map, const Thing *thing, Meaning block, Point cell);

void ledge_tiled_paint_thing(TiledMap *map, const Thing *thing);

/* ---- rooms.c and entities.c: building ---- */

/* Sizes and paints the rooms, and gives each its "tiles". Returns false after an error. */
bool ledge_tiled_build_rooms(TiledMap *map);

/* Its corner counts from its room's, once that is known. */
Figure ledge_tiled_figure(const Thing *thing);

/* Marks the gathered objects that a property refers to. */
void ledge_tiled_find_references(TiledMap *map);

/* Also chooses the start and the goal, and leaves out what the loader would refuse. */
void ledge_tiled_add_entities(TiledMap *map);

#endif
