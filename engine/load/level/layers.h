/* A room's layers and a theme's backdrops, which have most of their keys in common. */
#ifndef LOAD_LEVEL_LAYERS_H
#define LOAD_LEVEL_LAYERS_H

#include "base/names.h"
#include "content/looks.h"
#include "load/files.h"

/* Reads "#RRGGBB" as an opaque colour. */
bool ledge_loader_read_color(const LevelFile *file, const LedgeJson *value, uint32_t *color);

/* Reads a sprite's name, or an object that has one. */
void ledge_loader_read_art(LevelFile *file, const LedgeJson *value, LedgeArt *art);

/* Room in the level for the items of a list, which may have no more than `limit`, and for one more. NULL if
 * there is no such list. */
void *ledge_loader_allocate_items(LevelFile *file, const LedgeJson *list, int32_t limit, size_t item_size);

/* Reads [x, y]. A number alone is x, and y as well if `both`. */
void ledge_loader_read_pair(const LevelFile *file, const LedgeJson *value, LedgeFixed limit, bool both,
                            LedgeVector *pair);

/* An object's "opacity", from 0 to 255. */
uint32_t ledge_loader_read_opacity(const LevelFile *file, const LedgeJson *object);

LedgeLayers ledge_loader_read_backdrops(LevelFile *file, const LedgeJson *list);

/* `legend` is the room's own. */
LedgeLayers ledge_loader_read_layers(Loader *loader, const LedgeJson *list, int32_t area, NameTable *legend);

#endif
