/* A pack's pictures outside a level: its logo, its backings and its heroes. They may be of any size. */
#ifndef GAME_PICTURES_H
#define GAME_PICTURES_H

#include "ledge/draw.h"

/* A sprite as one picture, where it would be taken for a strip of square frames. */
LedgeSprite picture_whole(LedgeSprites *sprites, const char *name);

/* Whether there is such a sprite, and it is not a shipped one. */
bool picture_is_own(LedgeSprites *sprites, const char *name);

/* The size of a frame, made smaller if it would not fit in `room`. */
LedgePoint picture_size_within(const LedgeSprites *sprites, const LedgeSprite *sprite, LedgePoint room);

/* Stretches the frame that it shows `ticks` in over `area`. */
void picture_draw(LedgeDrawList *list, const LedgeSprite *sprite, LedgeRectangle area, uint32_t ticks,
                  LedgeColor tint);

/* Fills the screen with the middle of a picture, which keeps its shape. */
void picture_cover(LedgeDrawList *list, const char *name, uint32_t ticks);

/* A figure is what the names of a hero's sprites start with. This is its "FIGURE.PART", or NULL. */
const LedgeSprite *figure_part(LedgeSprites *sprites, const char *figure, const char *part);

/* The nearest that it has to a pose of a form, or NULL if it has no picture at all. */
const LedgeSprite *figure_pose(LedgeSprites *sprites, const char *figure, const char *form, const char *pose);

static inline bool figure_exists(LedgeSprites *sprites, const char *figure) {
    return figure_pose(sprites, figure, "small", "stand") != NULL;
}

/* What stands for it beside a count of lives, or NULL. */
const LedgeSprite *figure_icon(LedgeSprites *sprites, const char *figure);

#endif
