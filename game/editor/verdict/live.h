/* The verdict's part in the editor's screen. */
#ifndef GAME_EDITOR_VERDICT_LIVE_H
#define GAME_EDITOR_VERDICT_LIVE_H

#include "editor/verdict/verdict.h"

struct Editor;

#define LIVE_FIRST_OVERLAYS (OVERLAY_ROUTE | OVERLAY_COINS | OVERLAY_STUCK)

/* Always of the document as it is now. */
const Findings *live_findings(struct Editor *editor);

/* For the host, after a frame: works until a time of ledge_time_now, unless the level is being played, or is
 * large and being drawn on. */
void live_work(struct Editor *editor, int64_t deadline);

/* The badge, the buttons of the overlays and their keys. */
void live_show_controls(struct Editor *editor);

/* On the stage: the overlays, and over all else what is wrong, in words. */
void live_draw(struct Editor *editor);
void live_draw_reason(struct Editor *editor);

#endif
