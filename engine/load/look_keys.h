/* The keys of themes, layers and tilesets. */
#ifndef LOAD_LOOK_KEYS_H
#define LOAD_LOOK_KEYS_H

#include "load/keys.h"

/* Either way from 0. */
#define LOADER_PARALLAX_LIMIT LEDGE_FIXED(4)
#define LOADER_DRIFT_LIMIT LEDGE_FIXED(16)
#define LOADER_OFFSET_LIMIT LEDGE_FIXED(262144)
#define LOADER_ROTATION_LIMIT LEDGE_FIXED(360)

/* A grid may reach beyond the largest room, and its cells may be smaller than a room's. */
#define LOADER_GRID_SIDE_LIMIT 32768
#define LOADER_LEAST_GRID_CELL (LEDGE_ONE / 4)
#define LOADER_GRID_CELL_LIMIT LEDGE_FIXED(16384)

/* The parameters are fields of a LedgeArt, and the first is its sprite. */
extern const KeySet ledge_art_keys, ledge_backdrop_keys, ledge_layer_keys;
extern const KeySet ledge_theme_keys;

/* The first's parameters are fields of a LedgeTileset. */
extern const KeySet ledge_tileset_keys, ledge_listed_tile_keys, ledge_tile_object_keys,
    ledge_entity_picture_keys;

/* The keys that say what a layer shows, of which it has one. It ends with NULL. */
extern const char *const ledge_layer_contents[];

/* In the order of LedgeAnchor, and by LedgeRepeat bits. Each ends with NULL. */
extern const char *const ledge_anchor_names[];
extern const char *const ledge_repeat_names[];

/* The lower bit of an index says upward, and the higher leftward. It ends with NULL. */
extern const char *const ledge_order_names[];

#endif
