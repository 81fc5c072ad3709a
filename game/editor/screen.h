/* The parts of the editor's screen. Each takes its place from `Editor.places`, and runs in every pass. */
#ifndef GAME_EDITOR_SCREEN_H
#define GAME_EDITOR_SCREEN_H

#include "editor/editor.h"

/* The side of a bar's square buttons. */
#define BAR_BUTTON 36
#define SMALL_BUTTON 28

/* ---- screen.c ---- */

void screen_show(void *context, Ui *ui);

/* ---- bars.c ---- */

void bars_show_top(Editor *editor);
void bars_show_rooms(Editor *editor);
void bars_show_status(Editor *editor);

/* ---- side.c ---- */

/* The next panel that has a tab, or with NULL the first; NULL after the last. */
const Panel *side_next_panel(Editor *editor, const Panel *previous);
void side_show(Editor *editor);

/* ---- messages.c ---- */

extern const Panel panel_messages;

void messages_locate(Editor *editor);
void messages_draw_marks(Editor *editor);

/* Why the level cannot be edited just now, or NULL; and the bar that says so. */
const char *messages_obstacle(const Editor *editor);
void messages_show_banner(Editor *editor);

/* ---- pictures.c ---- */

/* Draws a thing faintly in a cell, as it would be if it were put down. */
void pictures_draw_ghost(Editor *editor, LedgeCell cell, const char *name);

/* Draws the room, or with a `clip` that faintly with its top left in a cell. */
void pictures_draw_room(Editor *editor);
void pictures_draw_clip(Editor *editor, const Clip *clip, LedgeCell corner);

/* ---- One each ---- */

void palette_show(Editor *editor);
void stage_show(Editor *editor);
void overview_show(Editor *editor);
void dialogs_show(Editor *editor);

/* Returns whether the dialog has closed. */
bool my_levels_dialog_show(Editor *editor);

#endif
