/* A verdict's findings, drawn over the level. */
#ifndef GAME_EDITOR_VERDICT_OVERLAY_H
#define GAME_EDITOR_VERDICT_OVERLAY_H

#include "editor/ui/layout.h"
#include "editor/verdict/verdict.h"

#define ROUTE_COLOR LEDGE_RGB(0xfff05a)
#define REACH_COLOR LEDGE_RGB(0x30ff70)
#define COINS_COLOR UI_ACCENT
#define STUCK_COLOR LEDGE_RGB(0xe87cff)

/* Draws the `shown` overlays of a room, and always what keeps it from being won. `place` is where the whole
 * room lies, most of which may be outside the clip. */
void verdict_draw_overlays(Ui *ui, const Findings *findings, uint32_t shown, int32_t room,
                           LedgeRectangle place);

#endif
