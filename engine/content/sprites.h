/* The sprite library from inside: its sheets, its two tables of names, and the readers that fill them. */
#ifndef CONTENT_SPRITES_H
#define CONTENT_SPRITES_H

#include "content/glyph_table.h"
#include "ledge/json.h"
#include "ledge/list.h"
#include "ledge/map.h"
#include "ledge/sprites.h"

#define LEDGE_ART_TILE_LEAST 4
#define LEDGE_ART_TILE_MOST 256

/* Follows a file's path in a sprite's name, before its pixels to a tile: "art/hero.json#32.run". */
#define LEDGE_ART_TILE_MARK '#'

#define LEDGE_SPRITE_NAME_SIZE 4096
#define LEDGE_SPRITE_TICKS 8

/* How the tiles of a sprite that joins are arranged in each of its frames. */
typedef enum LedgeLayout {
    LEDGE_LAYOUT_STRIP, /* LEDGE_JOIN_PICTURES, and then the variants */
    LEDGE_LAYOUT_1X1,
    LEDGE_LAYOUT_3X3, /* an island */
    LEDGE_LAYOUT_4X4, /* the island; right of it a pillar, below it a beam, and a lone tile in the corner */
    LEDGE_LAYOUT_5X3, /* the island; at its top right, four tiles round a hole */
} LedgeLayout;

/* Where a frame's pixels are on a sheet, and how much was trimmed from its left and top. */
typedef struct LedgeCel {
    int32_t x, y, width, height;
    int32_t left, top;
} LedgeCel;

/* The frames of a sprite that are not simply side by side. Such a sprite has a sheet to itself, which holds
 * this and is never drawn from. A frame that lasts longer than the others stands several times. */
typedef struct LedgeCut {
    int32_t sheet; /* that has the pixels */
    LedgeLayout layout;
    LEDGE_LIST(LedgeCel) cels;
} LedgeCut;

typedef struct SpriteEntry {
    LedgeSprite sprite;
    const char *origin;            /* the file that gives it its name, if that is a user's */
    const LedgeGlyphTable *glyphs; /* or NULL */
    LedgeFixed fall;               /* as weather, in pixels a tick */
    int32_t cut_sheet;             /* the one that it has to itself, or negative */
    uint64_t stamp;                /* of the file, if its name is a path */
    bool defined;
    bool guessed; /* its frames were told from the picture's shape, so a definition may say otherwise */
} SpriteEntry;

/* Sorted by name. The entries are in the library's arena, so that they never move. */
typedef LEDGE_LIST(SpriteEntry *) SpriteTable;

typedef struct SpriteSheet {
    LedgeSheet shown;
    uint64_t stamp;
    int32_t art_tile;
    uint32_t transparent; /* a colour that is not drawn, as 0xRRGGBBFF; or 0 */
    bool examined;        /* all its pixels have been found to be there, or not */
    LedgeCut cut;
} SpriteSheet;

struct LedgeSprites {
    char *path; /* of the index; NULL in a library that only lists names */
    char *pack; /* the game's folder, or NULL */
    uint64_t stamp;
    int32_t pack_art_tile; /* 0 unless the game says */
    uint32_t revision;
    bool sharp;
    SpriteTable shipped, own, files;
    LEDGE_LIST(SpriteSheet) sheets;
    LedgeArena arena;
};

/* ---- sheets.c ---- */

/* The sheet at `path`, which is added and measured if it is new. Negative if memory runs out.
 *
 * `art_tile` of its pixels span a tile: LEDGE_TILE_PIXELS for the shipped art. Its sprites' places, sizes and
 * offsets are all in its own pixels, and drawing scales them. A file at two densities is two sheets. */
int32_t ledge_sprites_add_sheet(LedgeSprites *sprites, const char *path, int32_t art_tile);

/* The same for a picture in which one colour is not drawn. */
int32_t ledge_sprites_add_keyed_sheet(LedgeSprites *sprites, const char *path, int32_t art_tile,
                                      uint32_t transparent);

/* Why a sheet cannot be drawn from, having looked at all of its file; or NULL. */
const char *ledge_sprites_examine_sheet(LedgeSprites *sprites, int32_t sheet);

/* Measures again those whose files have changed, and returns whether there were any. */
bool ledge_sprites_refresh_sheets(LedgeSprites *sprites);

/* Gives an entry's sprite a cut, and takes over the cels. False if memory runs out. */
bool ledge_sprites_set_cut(LedgeSprites *sprites, SpriteEntry *entry, LedgeCut *cut);

/* NULL if the frames are side by side. */
const LedgeCut *ledge_sprite_cut(const LedgeSprites *sprites, const LedgeSprite *sprite);

int32_t ledge_sprites_art_tile(const LedgeSprites *sprites, int32_t sheet);

/* Whether any sheet has more pixels to a tile than the picture has. */
bool ledge_sprites_are_sharp(const LedgeSprites *sprites);

/* ---- sprites.c ---- */

/* A library with no index, which only finds out what names a game's pictures have. NULL if memory runs out.
 */
LedgeSprites *ledge_sprites_list(const char *pack);

/* NULL unless the name is defined. */
SpriteEntry *ledge_sprite_table_find(const SpriteTable *table, const char *name);

/* Copies a sprite into a table, over any of the same name. NULL if memory runs out. */
SpriteEntry *ledge_sprite_table_define(LedgeSprites *sprites, SpriteTable *table, const LedgeSprite *sprite);

/* Keeps a variation of a sprite, under a name that no other has, so that its address lasts. */
const LedgeSprite *ledge_sprites_define(LedgeSprites *sprites, const LedgeSprite *sprite);

/* Makes every name unknown until it is defined again. */
void ledge_sprite_table_forget(SpriteTable *table);

/* Whether a definition's `frames` and `frame_ticks` apply to it. */
bool ledge_sprite_is_guessed(const LedgeSprites *sprites, const LedgeSprite *sprite);

/* Whether it is a game's or a level's, and not shipped. */
bool ledge_sprite_is_own(const LedgeSprites *sprites, const LedgeSprite *sprite);

/* Whether it is a PNG that a level names by its path. */
bool ledge_sprite_is_loose(const LedgeSprite *sprite);

const LedgeGlyphTable *ledge_sprites_glyphs(const LedgeSprites *sprites, const LedgeSprite *sprite);

/* The pixels that it moves down each tick, as weather. */
LedgeFixed ledge_sprite_fall(const LedgeSprites *sprites, const LedgeSprite *sprite);

/* The length of the path that a name starts with; 0 if it names no file. */
size_t ledge_sprite_path_length(const char *name);

/* ---- sprite_entry.c ---- */

#define SPRITE_SETTINGS_LIMIT 8

/* A sprite on its way into the library. */
typedef struct SpriteDraft {
    LedgeSprite sprite;
    LedgeCut cut; /* with no cels while the frames are side by side */
    const char *origin;
    const LedgeGlyphTable *glyphs;
    LedgeFixed fall;
    bool guessed;
} SpriteDraft;

/* What an index says of one sprite: its entry, if it has one, and then those that cover it, as "hero.*". */
typedef struct SpriteSettings {
    const LedgeDocument *document;
    const LedgeJson *objects[SPRITE_SETTINGS_LIMIT];
    size_t count;
    const LedgeSprite *original; /* the shipped one that it replaces, or NULL */
    const LedgeSprite *resting;  /* the game's picture of the same figure standing still, or NULL */
    bool strict;                 /* it is in a library's own index, which leaves nothing to be guessed */
} SpriteSettings;

const LedgeJson *ledge_sprite_setting(const SpriteSettings *settings, const char *key);

/* Whether an index's entry is an object. Keys that no sprite has are reported. */
bool ledge_sprite_entry_check(const LedgeDocument *document, const LedgeJson *entry);

int32_t ledge_sprite_read_art_tile(const LedgeDocument *document, const LedgeJson *value, int32_t otherwise);

/* Completes a draft that has a name and a sheet, and perhaps cels. False after reporting that its frames do
 * not fit the picture. */
bool ledge_sprite_draft_finish(LedgeSprites *sprites, SpriteDraft *draft, const SpriteSettings *settings);

/* Puts a finished draft into a table, and takes over its cels. NULL if memory runs out. */
SpriteEntry *ledge_sprites_add_draft(LedgeSprites *sprites, SpriteTable *table, SpriteDraft *draft);

/* ---- sprite_index.c ---- */

/* Returns the object of an index's entries, having checked the keys round it; or NULL. */
const LedgeJson *ledge_sprite_index_entries(const LedgeDocument *document);

/* Reads the library's own index. It checks the whole first, so a broken one changes no sprite. */
bool ledge_sprite_index_read(LedgeSprites *sprites, LedgeDiagnostics *diagnostics);

/* ---- aseprite.c ---- */

bool ledge_is_aseprite(const LedgeJson *root);

/* The path of an export's picture, which the caller frees; or NULL after reporting why. */
char *ledge_aseprite_picture(const LedgeDocument *document);

/* Gives `take` a draft for each tag, as NAME.TAG, and one as NAME. Each has cels, which `take` may take over.
 * False after reporting that the export cannot be used at all. */
bool ledge_aseprite_read(const LedgeDocument *document, const char *name, const LedgeSheet *picture,
                         void (*take)(void *context, SpriteDraft *draft), void *context);

/* ---- loose_sprites.c ---- */

/* Reads the PNG or the Aseprite export that a name starts with into `files`. If that fails the name is
 * there as a stand-in. */
void ledge_sprites_read_file(LedgeSprites *sprites, const char *name, LedgeDiagnostics *diagnostics);

/* ---- own_sprites.c ---- */

/* Reads the game's sprites/ into `own`. All that is wrong is reported as warnings. */
void ledge_sprites_read_pack(LedgeSprites *sprites, LedgeDiagnostics *diagnostics);

/* A number that changes with any file that says which sprites the game has. */
uint64_t ledge_sprites_pack_stamp(const char *folder);

/* ---- stand_ins.c ---- */

/* Gives the game's own pictures the further names under which something shipped would show. */
void ledge_sprites_add_stand_ins(LedgeSprites *sprites);

/* Whether the game has a picture that the shipped one of this name is only a part or a state of. */
bool ledge_sprites_cover(const LedgeSprites *sprites, const char *theme, const char *name);

/* The game's own picture that is nearest to a name which has none, or NULL. */
const LedgeSprite *ledge_sprites_find_kin(LedgeSprites *sprites, const char *theme, const char *name);

#endif
