/* The author's tools in the window: reloading what is saved, and the debug keys. */
#ifndef GAME_PLAY_TOOLS_H
#define GAME_PLAY_TOOLS_H

#include "ledge/input.h"
#include "pack/pack.h"
#include "play/watch.h"

struct Game;

typedef struct Tools {
    bool shown;                /* the overlay is drawn, and the debug keys work */
    bool frozen;               /* the world waits for the step key */
    bool rewinding;            /* on this tick */
    int32_t step_ticks;        /* for how long the step key has been held */
    LedgeDiagnostics problems; /* why the latest save does not load */

    Watch pack_watch;
    LedgeDiagnostics pack_problems;
    LEDGE_LIST(Pack) old_packs; /* as they were before each reload, since much may still point into them */
} Tools;

/* Call it on every tick. It reloads the sprites and the level that is being played, once they are saved. */
void tools_watch(struct Game *game);

/* Says that files were reloaded, with the first of their warnings. */
void tools_announce_reload(struct Game *game, const LedgeDiagnostics *messages);

/* Acts on the debug keys and the mouse. Returns whether the world goes on by a tick. */
bool tools_step(struct Game *game, const LedgeControls *controls);

/* Draws over the level. */
void tools_draw(struct Game *game, LedgeDrawList *list, LedgeFixed fraction);

/* Names the debug keys. */
void tools_draw_keys(const Tools *tools, LedgeDrawList *list);

void tools_forget_level(Tools *tools);

/* The first error of a level or pack that would not reload, over any scene. */
void tools_draw_problems(const struct Game *game, LedgeDrawList *list);

/* ---- pack_reload.c ---- */

void tools_watch_pack(struct Game *game);

/* Reads the pack again. The game goes on where it is, unless the list of levels has changed. */
void tools_reload_pack(struct Game *game);

void tools_free(Tools *tools);

#endif
