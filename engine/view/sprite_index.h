/* Reading sprites.json into the library. */
#ifndef LEDGE_VIEW_SPRITE_INDEX_H
#define LEDGE_VIEW_SPRITE_INDEX_H

#include "ledge/sprites.h"

/* Checks the whole index first, so a broken one changes no sprite. */
bool ledge_sprite_index_read(LedgeSprites *sprites, const char *path, LedgeDiagnostics *diagnostics);

/* The sheet at `path`, which is added and measured if it is new. Negative if memory runs out. */
int32_t ledge_sprites_add_sheet(LedgeSprites *sprites, const char *path);

/* Makes every name unknown until it is defined again. */
void ledge_sprites_forget(LedgeSprites *sprites);

/* Copies a sprite into the library, over any of the same name. NULL if memory runs out. */
const LedgeSprite *ledge_sprites_define(LedgeSprites *sprites, const LedgeSprite *sprite);

#endif
