/* Reading sprites.json into the library. */
#ifndef LEDGE_VIEW_SPRITE_INDEX_H
#define LEDGE_VIEW_SPRITE_INDEX_H

#include "ledge/map.h"
#include "ledge/sprites.h"
#include "view/font.h"

/* Checks the whole index first, so a broken one changes no sprite. */
bool ledge_sprite_index_read(LedgeSprites *sprites, const char *path, LedgeDiagnostics *diagnostics);

#define LEDGE_ART_TILE_LEAST 4
#define LEDGE_ART_TILE_MOST 256

/* The sheet at `path`, which is added and measured if it is new. Negative if memory runs out.
 *
 * `art_tile` of its pixels span a tile: LEDGE_TILE_PIXELS for the shipped art. Its sprites' places, sizes and
 * offsets are all in its own pixels, and drawing scales them. A file at two densities is two sheets. */
int32_t ledge_sprites_add_sheet(LedgeSprites *sprites, const char *path, int32_t art_tile);

int32_t ledge_sprites_art_tile(const LedgeSprites *sprites, int32_t sheet);

/* Whether any sheet has more pixels to a tile than the picture has. */
bool ledge_sprites_are_sharp(const LedgeSprites *sprites);

/* Makes every name unknown until it is defined again. */
void ledge_sprites_forget(LedgeSprites *sprites);

/* Copies a sprite into the library, over any of the same name. NULL if memory runs out. */
const LedgeSprite *ledge_sprites_define(LedgeSprites *sprites, const LedgeSprite *sprite);

/* A font's table of characters, which is copied, and lasts until its sprite is defined again. May be NULL. */
void ledge_sprites_set_glyphs(LedgeSprites *sprites, const char *name, const LedgeGlyphTable *glyphs);
const LedgeGlyphTable *ledge_sprites_glyphs(const LedgeSprites *sprites, const LedgeSprite *sprite);

#endif
