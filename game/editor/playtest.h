/* A playtest is the level played inside the editor. Its trail stays when it ends. */
#ifndef GAME_EDITOR_PLAYTEST_H
#define GAME_EDITOR_PLAYTEST_H

#include "editor/document/document.h"
#include "ledge/audio.h"
#include "ledge/input.h"
#include "ledge/view.h"

struct Editor;

/* Zeroed, it is not running and has no trail. */
typedef struct Playtest {
    /* The host may set these at any time. */
    LedgeAudio *audio;
    const LedgeBinding *bindings; /* to name the keys by; NULL for the usual ones */
    LedgeFixed fraction;          /* of a tick, since the last */
    bool is_calm;

    DocumentHold *hold;
    LedgeWorld *world; /* NULL unless it is running */
    LedgeView *view;
    LedgePlace from;
    bool is_from_start;
    int32_t ending_ticks;

    LEDGE_LIST(LedgePlace) trail; /* the middle of the player, every few ticks */
    LedgeOutcome outcome;
    bool hides_trail;
} Playtest;

/* From a place, or with NULL from the start. A level with errors gets a notice instead. */
void playtest_start(struct Editor *editor, const LedgePlace *from);
void playtest_stop(struct Editor *editor);

/* For the host: one tick, with the controls of controls.h. It does nothing unless a playtest is running. */
void playtest_tick(struct Editor *editor, const LedgeControls *controls);

/* What a control's key is called. */
const char *playtest_key(const Playtest *playtest, uint32_t control);

/* Draws the game in an area, and the trail on the stage. */
void playtest_draw(struct Editor *editor, LedgeRectangle area);
void playtest_draw_trail(struct Editor *editor);

void playtest_free(Playtest *playtest);

#endif
