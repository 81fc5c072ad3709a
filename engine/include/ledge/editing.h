/* What an editor draws with: a level at rest, one picture inside another, and text in a font of its own. */
#ifndef LEDGE_EDITING_H
#define LEDGE_EDITING_H

#include "ledge/view.h"

LEDGE_BEGIN_API

/* A still shows a level as it starts, with what play hides: invisible blocks, locks and the edges of screens.
 * It draws in a room's own pixels, and its cost follows what the list can show, not the room's size. */
typedef struct LedgeStill LedgeStill;

/* NULL if memory runs out. The level and the sprites must outlive it. */
LedgeStill *ledge_still_create(const LedgeLevel *level, LedgeSprites *sprites);
void ledge_still_destroy(LedgeStill *still);

void ledge_still_draw_room(LedgeStill *still, LedgeDrawList *list, int32_t area);

/* Draws a grid of blocks that is in no room, in a room's theme, with its top left at the list's origin. */
void ledge_still_draw_blocks(LedgeStill *still, LedgeDrawList *list, int32_t area, LedgeTiles tiles);

/* Likewise a kind, by its plain picture, standing in the cell at the origin. */
void ledge_still_draw_kind(LedgeStill *still, LedgeDrawList *list, int32_t area, int32_t kind,
                           int32_t facing);

/* Draws all that `picture` holds, stretched to `area`, and multiplied by `tint`. Both lists must have the
 * same sprites. */
void ledge_draw_list(LedgeDrawList *list, const LedgeDrawList *picture, LedgeRectangle area, LedgeColor tint);

/* What two rectangles share. Its width or height is 0 if that is nothing. */
LedgeRectangle ledge_rectangle_intersect(LedgeRectangle first, LedgeRectangle second);

/* A sprite that is a font, with `density` of its pixels to each of the picture's. */
typedef struct LedgeTypeface {
    const LedgeSprite *sprite;
    int32_t density;
} LedgeTypeface;

/* As ledge_draw_text and ledge_draw_measure_text, but a style's `large` and `scale` do nothing. What the font
 * lacks comes from the game's, and then the shipped one. */
LedgePoint ledge_typeface_draw(LedgeTypeface typeface, LedgeDrawList *list, LedgePoint place,
                               LedgeTextStyle style, const char *text);
LedgePoint ledge_typeface_measure(LedgeTypeface typeface, LedgeSprites *sprites, LedgeTextStyle style,
                                  const char *text);

LEDGE_END_API

#endif
