/* The draw list: a picture, as the commands that paint it from back to front.
 *
 * Drawing code fills a list and knows nothing of windows; a window or a canvas then paints it. Places are
 * whole pixels from the picture's top left, and whatever falls outside the picture or the clip is dropped at
 * once. A list keeps its memory from frame to frame. If memory runs out, commands are dropped. */
#ifndef LEDGE_DRAW_H
#define LEDGE_DRAW_H

#include "ledge/list.h"
#include "ledge/sprites.h"

LEDGE_BEGIN_API

/* 0xRRGGBBAA. An alpha of 255 is opaque. */
typedef uint32_t LedgeColor;

/* An opaque colour from 0xRRGGBB, and one with an alpha from 0 to 255. */
#define LEDGE_RGB(rgb) LEDGE_RGBA(rgb, 255)
#define LEDGE_RGBA(rgb, alpha) ((LedgeColor)(rgb) << 8 | (LedgeColor)(alpha))
#define LEDGE_WHITE LEDGE_RGB(0xffffff)
#define LEDGE_BLACK LEDGE_RGB(0x000000)
#define LEDGE_PLACEHOLDER_COLOR LEDGE_RGB(0xff00ff)

/* The dark of outlines and shadows, as 0xRRGGBB. */
#define LEDGE_SHADOW 0x1a1228

typedef struct LedgePoint {
    int32_t x, y;
} LedgePoint;

typedef struct LedgeRectangle {
    int32_t x, y, width, height;
} LedgeRectangle;

/* Zeroed, it draws the first frame as it is. */
typedef struct LedgeSpriteStyle {
    int32_t frame;
    bool flip_x, flip_y;
    LedgeColor tint; /* multiplies the colours and the alpha; 0 means none */
    int32_t scale;   /* a whole number; 0 means 1 */
} LedgeSpriteStyle;

typedef enum LedgeAlignment {
    LEDGE_ALIGN_LEFT,
    LEDGE_ALIGN_CENTRE,
    LEDGE_ALIGN_RIGHT,
} LedgeAlignment;

/* Zeroed, it is small white text that starts at x. */
typedef struct LedgeTextStyle {
    LedgeColor color;         /* 0 means white */
    LedgeColor shadow;        /* one pixel down and to the right; 0 means none */
    LedgeAlignment alignment; /* which part of each line is at x */
    bool large;               /* the sprite "font.large" instead of "font" */
    int32_t scale;            /* a whole number; 0 means 1 */
    int32_t wrap_width;       /* lines break between words to fit this many pixels; 0 means never */
    int32_t line_limit;       /* text that needs more lines is cut and ends in "..."; 0 means no limit */
} LedgeTextStyle;

/* Every shape comes down to these, so that each painter gives the same pixels. */
typedef struct LedgeDrawCommand {
    int32_t sheet; /* negative: fill `target` with `color` */
    LedgeRectangle source, target, clip;
    LedgeColor color;
    bool flip_x, flip_y;
} LedgeDrawCommand;

/* Read its fields freely; only the functions below change them. */
typedef struct LedgeDrawList {
    LedgeSprites *sprites;
    int32_t width, height;
    LedgeRectangle clip;
    LedgePoint origin;
    LEDGE_LIST(LedgeDrawCommand) commands;
} LedgeDrawList;

/* Empties the list for a new picture, which starts black. A zeroed list is ready for this. */
void ledge_draw_begin(LedgeDrawList *list, LedgeSprites *sprites, int32_t width, int32_t height);
void ledge_draw_free(LedgeDrawList *list);

/* From now on, the place (0, 0) is this pixel of the picture. */
void ledge_draw_origin(LedgeDrawList *list, int32_t x, int32_t y);

/* Keeps later drawing inside `area`, until ledge_draw_unclip. */
void ledge_draw_clip(LedgeDrawList *list, LedgeRectangle area);
void ledge_draw_unclip(LedgeDrawList *list);

/* The places that can be seen, given the origin and the clip. */
LedgeRectangle ledge_draw_visible(const LedgeDrawList *list);

/* The pixels, each way, that the sharpest art in the list needs for each of the picture's: 1 for the shipped
 * art, 2 for art of 32 pixels to a tile, and never more than 4. */
int32_t ledge_draw_sharpness(const LedgeDrawList *list);

/* Covers all that can be seen: a background, or with a translucent colour, a fade. */
void ledge_draw_cover(LedgeDrawList *list, LedgeColor color);

/* Outlines are one pixel wide and lie inside the shape. A line includes both its ends. */
void ledge_draw_rectangle(LedgeDrawList *list, LedgeRectangle area, LedgeColor color);
void ledge_draw_rectangle_outline(LedgeDrawList *list, LedgeRectangle area, LedgeColor color);
void ledge_draw_line(LedgeDrawList *list, LedgePoint from, LedgePoint to, LedgeColor color);

/* A circle is 2 * `radius` pixels across, around the top left corner of the pixel `centre`. */
void ledge_draw_circle(LedgeDrawList *list, LedgePoint centre, int32_t radius, LedgeColor color);
void ledge_draw_circle_outline(LedgeDrawList *list, LedgePoint centre, int32_t radius, LedgeColor color);

/* A filled polygon must be convex. */
void ledge_draw_polygon(LedgeDrawList *list, const LedgePoint *points, size_t count, LedgeColor color);
void ledge_draw_polygon_outline(LedgeDrawList *list, const LedgePoint *points, size_t count,
                                LedgeColor color);

/* The size at which a frame is drawn, to the nearest pixel. A sprite's own width and height count its sheet's
 * pixels, and a game's art may have more or fewer of those to a tile than the picture's 16. */
LedgePoint ledge_sprite_size(const LedgeSprites *sprites, const LedgeSprite *sprite);

/* Draws a frame with its top left corner at (x, y). */
void ledge_draw_sprite(LedgeDrawList *list, const LedgeSprite *sprite, int32_t x, int32_t y,
                       LedgeSpriteStyle style);

/* Stretches the `part` of a frame, in the sheet's pixels from the frame's top left corner, to fill `area`,
 * whatever the style's scale. */
void ledge_draw_sprite_stretched(LedgeDrawList *list, const LedgeSprite *sprite, LedgeRectangle part,
                                 LedgeRectangle area, LedgeSpriteStyle style);

/* Draws a frame on a body, by the sprite's own anchor and offset. */
void ledge_draw_sprite_on(LedgeDrawList *list, const LedgeSprite *sprite, LedgeRectangle body,
                          LedgeSpriteStyle style);

/* Fills `area` with the sprite "panel": its corners stay as they are, and its edges and middle repeat. */
void ledge_draw_panel(LedgeDrawList *list, LedgeRectangle area, LedgeColor tint);

/* Draws UTF-8 text with its top at y, and returns its size. '\n' starts a line. Accents on capitals rise
 * above y. A character that no font has is drawn as '?', and a control character as a box. */
LedgePoint ledge_draw_text(LedgeDrawList *list, int32_t x, int32_t y, LedgeTextStyle style, const char *text);

/* The same with a printf format, for up to 255 bytes. */
LedgePoint ledge_draw_format(LedgeDrawList *list, int32_t x, int32_t y, LedgeTextStyle style,
                             const char *format, ...) LEDGE_PRINTF(5, 6);

/* The size that ledge_draw_text would return. */
LedgePoint ledge_draw_measure_text(const LedgeDrawList *list, LedgeTextStyle style, const char *text);

/* Wraps text to the style's `wrap_width`, and divides it into pages of `line_limit` lines; a blank line
 * starts a page too. Puts the page of that `number`, from 0, into `page` for ledge_draw_text, and returns how
 * many there are: none if the text is blank. */
int32_t ledge_text_page(LedgeSprites *sprites, LedgeTextStyle style, const char *text, int32_t number,
                        LedgeText *page);

static inline bool ledge_rectangle_overlaps(LedgeRectangle first, LedgeRectangle second) {
    return first.x < second.x + second.width && second.x < first.x + first.width &&
           first.y < second.y + second.height && second.y < first.y + first.height;
}

/* The pixel nearest to a place in the simulation. */
static inline LedgePoint ledge_point_from_vector(LedgeVector place) {
    return LEDGE_LITERAL(LedgePoint, ledge_fixed_round(place.x), ledge_fixed_round(place.y));
}

/* The pixels that a box of the simulation covers. */
static inline LedgeRectangle ledge_rectangle_from_box(LedgeBox box) {
    return LEDGE_LITERAL(LedgeRectangle, ledge_fixed_round(box.x), ledge_fixed_round(box.y),
                         ledge_fixed_round(box.width), ledge_fixed_round(box.height));
}

/* The pixel that is `fraction` (0 to LEDGE_ONE) of the way from one tick's place to the next's. */
static inline LedgePoint ledge_point_between(LedgeVector from, LedgeVector to, LedgeFixed fraction) {
    return LEDGE_LITERAL(LedgePoint,
                         ledge_fixed_round(from.x + ledge_fixed_multiply(to.x - from.x, fraction)),
                         ledge_fixed_round(from.y + ledge_fixed_multiply(to.y - from.y, fraction)));
}

LEDGE_END_API

#endif
