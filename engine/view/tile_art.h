/* Drawing tile art: the layers that are made of a tileset's tiles, and the pictures of entities. */
#ifndef LEDGE_VIEW_TILE_ART_H
#define LEDGE_VIEW_TILE_ART_H

#include "view/stage.h"

/* A pixel, in fixed point. */
typedef struct LedgeFinePoint {
    int64_t x, y;
} LedgeFinePoint;

/* Draws a grid, objects or a tile, with the layer's top left at `corner`. */
void ledge_stage_draw_tile_layer(const LedgeStage *stage, LedgeDrawList *list, const LedgeLayer *layer,
                                 LedgeFinePoint corner, LedgeColor tint);

/* Whether such a layer has anything at a place, which is measured from its top left. */
bool ledge_tile_layer_covers(const LedgeLayer *layer, LedgeFinePoint place);

/* Draws the picture that a figure's entity was placed with. */
void ledge_stage_draw_entity_picture(const LedgeStage *stage, LedgeDrawList *list, const LedgeFigure *figure,
                                     LedgeColor tint);

#endif
