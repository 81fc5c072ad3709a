/* How tiles are written in a level. A tile is its number, then any of the letters h, v and d for its flips,
 * "!" if it is bound to its cell's block, "?" if it is only a mark, and "@X,Y" to shift it: "12hd!@3,-2". A
 * grid's row has a word for each cell: "." or tiles joined by "+", and then "xN" if N such cells follow. */
#ifndef LEDGE_CONTENT_TILE_WORDS_H
#define LEDGE_CONTENT_TILE_WORDS_H

#include "content/tile_art.h"
#include "ledge/text.h"

/* Each reads at a cursor, and moves it on. False, with the cursor at the fault, if that is not what it wants.
 */
bool ledge_tile_word_read(const char **cursor, LedgeGridTile *tile);
bool ledge_tile_word_read_count(const char **cursor, int32_t most, int32_t *count);

void ledge_tile_word_write(LedgeText *text, LedgeGridTile tile);

/* Appends the row that has these tiles, which are in order of column. */
void ledge_tile_row_write(LedgeText *text, const LedgeGridTile *tiles, size_t count);

#endif
