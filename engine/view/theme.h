/* Looking up a theme's pictures. */
#ifndef LEDGE_VIEW_THEME_H
#define LEDGE_VIEW_THEME_H

#include "content/looks.h"
#include "ledge/draw.h"
#include "ledge/level.h"

/* A theme that is not among them is only a name. `themes` may be NULL. */
LedgeTheme ledge_themes_find(const LedgeThemes *themes, const char *name);
LedgeTheme ledge_room_theme(const LedgeLevel *level, int32_t area);

/* A PNG that does not say how many frames it has is one picture, or with `as_strip` a row of square ones.
 * What is missing is the placeholder. */
const LedgeSprite *ledge_art_sprite(LedgeSprites *sprites, const LedgeArt *art, bool as_strip);

/* The picture that a theme lists under a name, or NULL. */
const LedgeArt *ledge_theme_skin(const LedgeTheme *theme, const char *name);

/* "NAME", or "NAME.PART" if `part` is not NULL, as the theme has it; or NULL. */
const LedgeSprite *ledge_theme_find(const LedgeTheme *theme, LedgeSprites *sprites, const char *name,
                                    const char *part);

/* The same for a whole name, but with a stand-in instead of NULL. */
const LedgeSprite *ledge_theme_get(const LedgeTheme *theme, LedgeSprites *sprites, const char *name);

/* The sprite "THEME/NAME.NUMBER" of this theme itself, or NULL. */
const LedgeSprite *ledge_theme_numbered(const LedgeTheme *theme, LedgeSprites *sprites, const char *name,
                                        uint32_t number);

#endif
