/* A trial is the level played inside the editor. Its trail stays when it ends. */
#ifndef GAME_EDITOR_TRIAL_H
#define GAME_EDITOR_TRIAL_H

#include "editor/document/document.h"
#include "ledge/audio.h"
#include "ledge/input.h"
#include "ledge/view.h"

struct Editor;

/* Zeroed, it is not running and has no trail. */
typedef struct Trial {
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
} Trial;

/* From a place, or with NULL from the start. A level with errors gets a notice instead. */
void trial_start(struct Editor *editor, const LedgePlace *from);
void trial_stop(struct Editor *editor);

/* For the host: one tick, with the controls of controls.h. It does nothing unless a trial is running. */
void trial_tick(struct Editor *editor, const LedgeControls *controls);

/* What a control's key is called. */
const char *trial_key(const Trial *trial, uint32_t control);

/* Draws the game in an area, and the trail on the stage. */
void trial_draw(struct Editor *editor, LedgeRectangle area);
void trial_draw_trail(struct Editor *editor);

void trial_free(Trial *trial);

#endif
