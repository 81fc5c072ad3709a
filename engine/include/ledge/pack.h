/* A game's folder: one with a pack.json, whose `include` all the levels inside it share, and whose sprites/,
 * sounds/ and music/ lie over the shipped ones. The loader finds a level's by itself. To draw and hear
 * it, pass what ledge_pack_find gives to ledge_sprites_set_pack and ledge_audio_set_pack. */
#ifndef LEDGE_PACK_H
#define LEDGE_PACK_H

#include "ledge/json.h"
#include "ledge/sprites.h"

LEDGE_BEGIN_API

#define LEDGE_PACK_FILE "pack.json"

/* The folder of the game that holds a file or folder, or is it; or NULL. The caller frees it. A pack that is
 * only a list of levels is no game. */
char *ledge_pack_find(const char *path);

/* Reports what is wrong with a game's sprites/, sounds/ and music/, as warnings and notes: each has a
 * stand-in. `folder` may be NULL. */
void ledge_pack_check_assets(const char *folder, LedgeDiagnostics *diagnostics);

/* Warns, at the first of them, of the characters of a string that none of the library's fonts has. `sprites`
 * may be NULL. */
void ledge_pack_check_text(LedgeSprites *sprites, const LedgeDocument *document, const LedgeJson *value);

LEDGE_END_API

#endif
