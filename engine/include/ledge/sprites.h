/* The sprite library: pictures by name.
 *
 * A sprite is a row of equal frames on a sheet, which is a PNG file. The library reads an index of them
 * (sprites.json) and the sheets' sizes, but no pixels: a canvas loads those when it first draws from a sheet.
 * A name that ends in ".png" is the path of a user's own strip of square frames, and one that ends in ".json"
 * or ".json.TAG" is that of Aseprite's export. Whatever is missing is drawn as a loud placeholder, so drawing
 * never fails.
 *
 * A sprite's address is good until the library is destroyed, even across a reload. */
#ifndef LEDGE_SPRITES_H
#define LEDGE_SPRITES_H

#include "ledge/diagnostics.h"

LEDGE_BEGIN_API

/* The pictures in each frame of a sprite that joins, before its variants. */
#define LEDGE_JOIN_PICTURES 5

typedef struct LedgeSprites LedgeSprites;

typedef struct LedgeSprite {
    const char *name;
    int32_t sheet;               /* for ledge_sprites_sheet; negative if there is no picture at all */
    int32_t x, y, width, height; /* the first frame, on the sheet */
    int32_t frames;
    int32_t ticks; /* how long each frame shows */
    bool loop;     /* if not, the last frame is held */
    bool centred;  /* it stands on a body's centre, not on its bottom centre */
    int32_t offset_x, offset_y;
    /* Terrain. Sprites that join take five pictures a frame, and then the variants. */
    bool joins;
    uint64_t group; /* a hash of the name that neighbours join by, or 0 */
    int32_t variants;
    /* Backdrops: the share of the camera's movement that it follows, and pixels a tick of its own. */
    LedgeFixed parallax, drift;
} LedgeSprite;

typedef struct LedgeSheet {
    const char *path;
    int32_t width, height;
    const char *problem; /* why it cannot be read, in words that follow its name; or NULL */
    uint32_t revision;   /* changes when the file does */
} LedgeSheet;

/* Reads the index at `path`, or the shipped one if `path` is NULL. Returns NULL after reporting why. */
LedgeSprites *ledge_sprites_load(const char *path, LedgeDiagnostics *diagnostics);
void ledge_sprites_destroy(LedgeSprites *sprites);

/* Lays the pictures in a game's sprites/ (ledge/pack.h) over the library's own, in place of any earlier
 * game's. `folder` may be NULL, for none. What is wrong with them is reported, and gets a stand-in. */
void ledge_sprites_set_pack(LedgeSprites *sprites, const char *folder, LedgeDiagnostics *diagnostics);

/* "THEME/NAME" if there is one, else "NAME", else NULL. `theme` may be NULL. */
const LedgeSprite *ledge_sprites_find(LedgeSprites *sprites, const char *theme, const char *name);

/* The same, but never NULL. "HERO.FORM.POSE", or a part of a game's own sprite, gives the nearest picture
 * that there is, and anything else the placeholder. */
const LedgeSprite *ledge_sprites_get(LedgeSprites *sprites, const char *theme, const char *name);

/* The frame to show `ticks` after the animation began. */
int32_t ledge_sprite_frame(const LedgeSprite *sprite, int64_t ticks);

/* How far apart its frames lie on the sheet. */
int32_t ledge_sprite_frame_width(const LedgeSprite *sprite);

const LedgeSheet *ledge_sprites_sheet(const LedgeSprites *sprites, int32_t sheet);

/* Reads again the index and sheets that changed on disk, and returns whether any did. A broken index is
 * reported and leaves the old sprites in place. It costs a `stat` for each file, so poll it a few times a
 * second at most. */
bool ledge_sprites_refresh(LedgeSprites *sprites, LedgeDiagnostics *diagnostics);

/* Changes whenever a refresh finds something new, for those who remember what a name led to. */
uint32_t ledge_sprites_revision(const LedgeSprites *sprites);

LEDGE_END_API

#endif
