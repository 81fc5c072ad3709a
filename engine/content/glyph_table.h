/* Which characters a font holds, and how wide each is. */
#ifndef CONTENT_GLYPH_TABLE_H
#define CONTENT_GLYPH_TABLE_H

#include "ledge/arena.h"
#include "ledge/json.h"
#include "ledge/sprites.h"

typedef struct LedgeGlyph {
    uint32_t character;
    int32_t column, row; /* of its frame, from the sprite's first */
    int32_t width;
} LedgeGlyph;

/* What an index says of a sprite that is a font. One with no table holds ASCII from the space on. */
typedef struct LedgeGlyphTable {
    LedgeGlyph *glyphs; /* in order of character */
    size_t count;
    int32_t baseline; /* the rows down to the foot of a capital */
} LedgeGlyphTable;

/* Reads "characters", "widths" and "baseline" from a sprite's entry. The room is the sheet's size from the
 * sprite's corner on. NULL if it has none of them, or after reporting a mistake. */
const LedgeGlyphTable *ledge_glyph_table_read(const LedgeDocument *document, const LedgeJson *entry,
                                              const LedgeSprite *sprite, int32_t room_across,
                                              int32_t room_down, LedgeArena *arena);

/* NULL if the table lacks the character. */
LedgeGlyph *ledge_glyph_table_find(const LedgeGlyphTable *table, uint32_t character);

#endif
