/* An overview lays out a level's rooms on one large picture, and draws any part of it. */
#ifndef LEDGE_VIEW_OVERVIEW_H
#define LEDGE_VIEW_OVERVIEW_H

#include "ledge/view.h"

typedef struct LedgeOverview LedgeOverview;

/* NULL if memory runs out. */
LedgeOverview *ledge_overview_create(const LedgeLevel *level, LedgeSprites *sprites,
                                     LedgeRenderOptions options);
void ledge_overview_destroy(LedgeOverview *overview);

LedgePoint ledge_overview_size(const LedgeOverview *overview);

/* The pixels to a tile: fewer than LEDGE_TILE_PIXELS in a plan. */
int32_t ledge_overview_scale(const LedgeOverview *overview);

/* Draws `part` of the picture, with its top left at the list's. */
void ledge_overview_draw(LedgeOverview *overview, LedgeDrawList *list, LedgeRectangle part);

#endif
