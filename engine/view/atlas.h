/* An atlas lays out a level's rooms on one large picture, and draws any part of it. */
#ifndef LEDGE_VIEW_ATLAS_H
#define LEDGE_VIEW_ATLAS_H

#include "ledge/view.h"

typedef struct LedgeAtlas LedgeAtlas;

/* NULL if memory runs out. */
LedgeAtlas *ledge_atlas_create(const LedgeLevel *level, LedgeSprites *sprites, LedgeRenderOptions options);
void ledge_atlas_destroy(LedgeAtlas *atlas);

LedgePoint ledge_atlas_size(const LedgeAtlas *atlas);

/* The pixels to a tile: fewer than LEDGE_TILE_PIXELS in a plan. */
int32_t ledge_atlas_scale(const LedgeAtlas *atlas);

/* Draws `part` of the picture, with its top left at the list's. */
void ledge_atlas_draw(LedgeAtlas *atlas, LedgeDrawList *list, LedgeRectangle part);

#endif
