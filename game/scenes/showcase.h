/* The picture behind menus: a level that plays a replay over and over in silence, a level that stands at its
 * start, or just a theme's backdrop. */
#ifndef GAME_SCENES_SHOWCASE_H
#define GAME_SCENES_SHOWCASE_H

#include "ledge/view.h"
#include "playback.h"

/* Zeroed, it shows the default backdrop. */
typedef struct Showcase {
    const char *theme;
    const LedgeThemes *themes; /* where that may be defined; set it after showcase_show */
    Playback playback;
    LedgeWorld *world; /* NULL if only the backdrop is shown */
    LedgeView *view;
    LedgeReplayCursor cursor;
    int32_t ticks;
    int32_t darkness; /* of the fade between one showing and the next */
} Showcase;

/* Either path may be NULL. If a file does not load, the backdrop is shown. */
void showcase_show(Showcase *showcase, const char *theme, const char *level_path, const char *replay_path,
                   LedgeLoadOptions options, LedgeSprites *sprites, LedgeDiagnostics *diagnostics);

void showcase_step(Showcase *showcase);
void showcase_draw(Showcase *showcase, LedgeDrawList *list, LedgeViewOptions options, LedgeFixed fraction);
void showcase_free(Showcase *showcase);

#endif
