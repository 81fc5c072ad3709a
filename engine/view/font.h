/* Fonts: which part of which sprite draws a letter.
 *
 * A letter comes from the sprite "font" or "font.large" if that has it, and otherwise from "font.latin" or
 * "font.large.latin", which hold all that is shipped and put accents on their letters as they are drawn. */
#ifndef LEDGE_VIEW_FONT_H
#define LEDGE_VIEW_FONT_H

#include "content/glyph_table.h"
#include "content/letters.h"
#include "ledge/editing.h"

typedef struct LedgeFace {
    const LedgeSprite *sprite;    /* NULL if it is missing */
    const LedgeGlyphTable *table; /* or NULL */
    LedgeFixed scale;             /* from the sheet's pixels to the picture's */
    int32_t height, baseline;     /* in the picture's */
} LedgeFace;

enum {
    LEDGE_FACE_CHOSEN,
    LEDGE_FACE_SMALL, /* a game's small font, enlarged, for what its large one lacks */
    LEDGE_FACE_LATIN,
    LEDGE_FACE_COUNT
};

typedef struct LedgeFont {
    LedgeFace faces[LEDGE_FACE_COUNT];
    int32_t height;
} LedgeFont;

/* A letter as a font will draw it. Its sizes are in the picture's pixels. */
typedef struct LedgeSetLetter {
    const LedgeFace *face;
    LedgeLetter letter;
    int32_t width;
    int32_t overhang; /* how far its accents rise above the line */
} LedgeSetLetter;

LedgeFont ledge_font_get(LedgeSprites *sprites, LedgeTextStyle style);
LedgeFont ledge_font_of_typeface(LedgeSprites *sprites, LedgeTypeface typeface);

/* What no face has is set as '?', and a control character as a box. */
LedgeSetLetter ledge_font_set(const LedgeFont *font, LedgeLetter letter);

/* `place` is on the top of the line. */
void ledge_font_draw(const LedgeFont *font, LedgeDrawList *list, const LedgeSetLetter *set, LedgePoint place,
                     LedgeColor color);

#endif
