/* Layers and backdrops: where parallax puts them, and drawing them there. */
#ifndef LEDGE_VIEW_LAYERS_H
#define LEDGE_VIEW_LAYERS_H

#include "view/stage.h"

/* What is seen of a room. These functions draw with the list's origin at the frame's top left. */
typedef struct LedgeViewpoint {
    LedgePoint frame;      /* its size */
    LedgePoint corner;     /* the room's pixel at its top left */
    LedgeVector remainder; /* what `corner` rounds away */
    LedgePoint first;      /* the corner when the camera is as far left and up as it goes */
    int32_t lowest;        /* its y when the camera is at the room's floor */
    int32_t ticks;
    bool has_camera; /* or else it shows the whole room, with every layer in its place */
} LedgeViewpoint;

/* Where a layer's copies lie. */
typedef struct LedgeTiling {
    LedgeRectangle first; /* the top left one that may be seen */
    LedgePoint end;       /* no copy starts here or beyond */
    LedgeVector nudge;
} LedgeTiling;

/* `visible` is the part of the frame to cover. */
LedgeTiling ledge_layer_tiling(const LedgeLayer *layer, LedgePoint size, const LedgeViewpoint *viewpoint,
                               LedgeRectangle visible);

/* Draws the `part` of a sprite's frame over each copy. */
void ledge_tiling_draw(LedgeTiling tiling, LedgeDrawList *list, const LedgeSprite *sprite,
                       LedgeRectangle part, LedgeSpriteStyle style);

/* How far each of a room's layers has faded to show the hero, in ticks. */
typedef struct LedgeFades {
    uint8_t ticks[LEDGE_ROOM_LAYER_LIMIT];
} LedgeFades;

/* Moves the fades on by a tick, or with `at_once` to their end. `hero` is in the room's pixels. */
void ledge_fades_follow(LedgeFades *fades, LedgeStage *stage, const LedgeViewpoint *viewpoint,
                        LedgeRectangle hero, bool at_once);

/* Draws the room's layers that are behind the action, or those in front of it. */
void ledge_stage_draw_layers(LedgeStage *stage, LedgeDrawList *list, const LedgeViewpoint *viewpoint,
                             const LedgeFades *fades, bool front);

/* Draws only the rows of tiles of a `plain` stage, in the room's own pixels: its grids, or if the level has
 * no tilesets, its blocks. */
void ledge_stage_draw_plain(LedgeStage *stage, LedgeDrawList *list);

/* ---- backdrop.c ---- */

/* Draws the room's background, or else its theme's, or what that has in front of the action. */
void ledge_stage_draw_backdrops(const LedgeStage *stage, LedgeDrawList *list, const LedgeViewpoint *viewpoint,
                                bool front);

/* Fills the frame with a theme's sky and backdrops, or draws those that are in front of the action. */
void ledge_backdrops_draw(const LedgeTheme *theme, LedgeDrawList *list, const LedgeViewpoint *viewpoint,
                          bool front);

#endif
