/* Speech: what `say` has said, and which page of it is on show.
 *
 * It is the view's alone. The world never waits for it, and a page turns when the world's player presses up,
 * so a replay turns the same pages. One speech shows at a time, and the others wait their turn. */
#ifndef LEDGE_VIEW_SPEECH_H
#define LEDGE_VIEW_SPEECH_H

#include "ledge/draw.h"
#include "ledge/level.h"

#define LEDGE_SPEECH_LIMIT 16
#define LEDGE_REMARK_LIMIT 32
#define LEDGE_BUTTON_LIMIT 8
#define LEDGE_BUTTON_LABEL_SIZE 32

/* One `say`. Its strings are the level's. */
typedef struct LedgeRemark {
    const char *text, *speaker, *portrait;
} LedgeRemark;

/* All that one entity or cell said in one tick. */
typedef struct LedgeSpeech {
    LedgeRemark remarks[LEDGE_REMARK_LIMIT];
    int32_t remark_count;
    uint32_t entity; /* or 0 for a cell */
    int32_t area;
    LedgeRectangle source; /* the speaker, in the room's pixels */
    int32_t silence;       /* ticks since it was last said */
    bool sustained;        /* it was said on two ticks in a row, as a sign is */
    bool heard;            /* on an earlier tick than this */
} LedgeSpeech;

/* Zeroed, nothing has been said. */
typedef struct LedgeDialogue {
    LedgeSpeech speeches[LEDGE_SPEECH_LIMIT]; /* the oldest first */
    int32_t count;

    /* Of the first, which is on show. */
    int32_t page, page_ticks;
    bool turned; /* by the player */
    bool placed;
    LedgePoint foot; /* of the bubble, from the top of the speaker */

    bool flat;
    char labels[LEDGE_BUTTON_LIMIT][LEDGE_BUTTON_LABEL_SIZE]; /* by a button's bit; empty for its own name */
    LedgeText spelt, lines;                                   /* kept for their memory */
} LedgeDialogue;

/* The page on show. */
typedef struct LedgePage {
    const LedgeRemark *remark;
    const char *lines; /* good until the next page is asked for */
    int32_t number, count;
} LedgePage;

void ledge_dialogue_free(LedgeDialogue *dialogue);

/* Something must have been said. */
LedgePage ledge_dialogue_page(LedgeDialogue *dialogue, LedgeSprites *sprites);

/* What the player calls a button, which is one LedgeButton. */
const char *ledge_dialogue_label(const LedgeDialogue *dialogue, uint32_t button);

#endif
