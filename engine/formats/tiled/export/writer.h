/* What the parts of the export share. */
#ifndef FORMATS_TILED_EXPORT_WRITER_H
#define FORMATS_TILED_EXPORT_WRITER_H

#include "formats/tiled/export/describe.h"
#include "formats/tiled/notation.h"
#include "ledge/tiled.h"
#include "json/structure.h"

/* Up to this many cells, the layers are plain arrays. */
#define TILED_PLAIN_CELL_LIMIT 250000

typedef struct MapWriter {
    const LedgeDocument *document;
    const LedgeLevel *level;
    Describer describer;
    LedgeDocument table;
    LedgeJson *map;
    LedgeJson *scratch;    /* an array that owns the trees made on the way */
    LedgeJson **kinds;     /* the description of each named kind */
    LedgeJson **objects;   /* each room's list */
    int32_t width, height; /* of the map, and so of every layer */
    int32_t next_layer, next_object;
} MapWriter;

/* ---- export.c ---- */

/* Adds an empty layer of one of Tiled's types to the map or a group. */
LedgeJson *ledge_tiled_add_layer(MapWriter *writer, LedgeJson *parent, const char *name, const char *type);

/* ---- export/layers.c ---- */

/* Adds those of a room's "layers" that are behind the action, or those in front of it. */
void ledge_tiled_add_own_layers(MapWriter *writer, LedgeJson *parent, const LedgeJson *room, uint32_t area,
                                bool front);

/* ---- properties.c ---- */

/* Gives a map, layer, tile or object a property with no value yet, and returns it. */
LedgeJson *ledge_tiled_start_property(LedgeJson *owner, const char *name, const char *type);

/* Adds a member as a property. A list or an object is written as JSON in a string. `parameters` tell a whole
 * number from any number, and may be NULL. */
void ledge_tiled_add_property(LedgeJson *owner, const LedgeJson *member, const LedgeParameter *parameters);

/* ---- tileset.c ---- */

void ledge_tiled_add_tileset(MapWriter *writer, LedgeJson *map, const LedgeLoadRecord *record,
                             const char *picture);

/* The parameter that an entity's object shows as its width, or NULL. */
const char *ledge_tiled_stretched_key(const MapWriter *writer, const LedgeKind *kind);

/* ---- objects.c ---- */

/* Adds an object with no size or shape to a list. The place is in cells. */
LedgeJson *ledge_tiled_add_object(MapWriter *writer, LedgeJson *list, const char *name, const char *type,
                                  double column, double row);

void ledge_tiled_add_size(LedgeJson *object, double columns, double rows);

void ledge_tiled_add_spawn(MapWriter *writer, const LedgeSpawn *spawn);

#endif
