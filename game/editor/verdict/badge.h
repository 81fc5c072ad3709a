/* A verdict in a bar: the badge, and the buttons that show its overlays. */
#ifndef GAME_EDITOR_VERDICT_BADGE_H
#define GAME_EDITOR_VERDICT_BADGE_H

#include "editor/ui/widgets.h"
#include "editor/verdict/verdict.h"

#define VERDICT_TOGGLE_COUNT 4

/* A sentence or two on what was found. */
UiString verdict_explain(const Findings *findings);

/* The place that the verdict is about, if there is one. */
bool verdict_locate(const Findings *findings, LedgeRoomCell *place);

/* Returns whether it was pressed. In a narrow area it has only its icon. */
bool verdict_badge(Ui *ui, LedgeRectangle area, const Findings *findings);

/* `shown` has Overlay bits. */
void verdict_toggles(Ui *ui, LedgeRectangle area, const Findings *findings, uint32_t *shown);

/* Their keys, which work whether or not the buttons show. */
void verdict_hear_keys(Ui *ui, uint32_t *shown);

#endif
