/* How a level is written in a Tiled map: what the export and the reader must agree on. */
#ifndef FORMATS_TILED_NOTATION_H
#define FORMATS_TILED_NOTATION_H

#include "formats/places.h"
#include "json/build.h"

/* A group with this property is a room, and a rectangle of this class is a room's outline. */
#define TILED_ROOM_PROPERTY "room"
#define TILED_BOUNDS_CLASS "room_bounds"
#define TILED_MAIN_ROOM "main"

/* The tileset's property that holds what its tiles showed when it was exported, so that only a change made
 * since then overrides a definition: {"blocks": {NAME: {...}}, "entities": {...}, "symbols": {NAME: "#"}}. */
#define TILED_EMBEDDED_KEY "embedded_image" /* not Tiled's: it marks what holds its own picture in XML */
#define TILED_EXPORTED_PROPERTY "as_exported"

/* A layer with this property is only drawn. The export gives it to a level's own layers, whose other keys are
 * properties too where Tiled has no place for them. */
#define TILED_DECORATION_PROPERTY "decoration"

/* The parameter whose line starts at the entity itself. */
#define TILED_ROUTE_KEY "path"

#define TILED_FLIPPED_ACROSS UINT32_C(0x80000000)
#define TILED_FLIPPED_DOWN UINT32_C(0x40000000)
#define TILED_FLIPPED_DIAGONALLY UINT32_C(0x20000000)
#define TILED_TURNED_OR_UPENDED UINT32_C(0x60000000)
#define TILED_ID_MASK UINT32_C(0x0FFFFFFF)

/* In all of a map's tile layers together. */
#define TILED_CELL_LIMIT 32000000

/* The keys of a room that its layers give, and that no property may. It ends with NULL. */
extern const char *const ledge_tiled_drawn_keys[];

/* The keys of a level's layer that Tiled's own fields, its tiles and its place hold. It ends with NULL. */
extern const char *const ledge_tiled_shown_layer_keys[];

/* Whether a string property holds JSON: its text starts as JSON does, and its key is not one for prose. */
bool ledge_tiled_holds_json(const char *key, const char *text);

/* The parameter that an entity's object shows as its width, going by assets/import/tiled.json; or NULL. */
const char *ledge_tiled_stretched_parameter(const LedgeDocument *table, const char *name);

/* Whether two values are written the same. */
bool ledge_tiled_values_equal(const LedgeJson *first, const LedgeJson *second);

#endif
