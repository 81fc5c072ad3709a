/* The scenes, a file each.
 *
 *     title -> levels -> card -> play -> results -> card ... -> ending -> credits -> title
 *       |                         |  \-> time_up, game_over
 *       hero, options -> bindings pause -> options
 *       new_game, credits
 *
 * A pack with a map has that in place of the levels, and a checklist over it. The story steps into any fade
 * at which a chapter is due. */
#ifndef GAME_SCENES_SCENES_H
#define GAME_SCENES_SCENES_H

#include "game.h"
#include "scenes/levels.h"

extern const Scene scene_title, scene_new_game, scene_hero, scene_levels, scene_card, scene_play, scene_pause,
    scene_options, scene_bindings, scene_time_up, scene_game_over, scene_results, scene_ending, scene_story,
    scene_credits, scene_players;

/* The scene that a fade should lead to on the way to `next`: the story if a chapter is due, or else `next`.
 */
const Scene *story_intercept(Game *game, const Scene *next);

/* If there are several players, tells which keys each has. */
void players_introduce(Game *game);

/* As menu_label, but on a divided keyboard it is the key that the first player there still has. */
const char *players_label(const Game *game, LedgeButton button);

void title_draw_backing(Game *game, LedgeDrawList *list, LedgeFixed fraction);

/* Plays the title's tune. */
void title_play_music(Game *game);

/* Draws the pack's logo, or else its name, from `top` down. Returns its bottom. */
int32_t title_draw_logo(const Game *game, LedgeDrawList *list, int32_t top);

/* Leaves the level and plays the ending's tune, for the credits too. */
void ending_enter(Game *game);

/* The level whose theme the ending has by default. */
const PackLevel *ending_level(const Game *game);

/* Draws the level that is being played, with the HUD and the tools. */
void play_draw_level(Game *game, LedgeDrawList *list, LedgeFixed fraction);

/* Fades to whatever follows a death that has been settled. */
void play_follow_death(Game *game);

/* Starts a new game, after asking if that would lose the one under way. */
void new_game_offer(Game *game);
bool new_game_would_lose_a_run(const Game *game);

/* What lies behind a menu: the level, dimmed, or else the title's showcase, which goes on moving. */
void menu_step_background(Game *game);
void menu_draw_background(Game *game, LedgeDrawList *list, LedgeFixed fraction);

/* Moves the scene's cursor among `count` rows, round the ends. */
void menu_move(Game *game, const LedgeControls *controls, int32_t count);

/* The same in a list that shows `shown` rows from the scene's `scroll` on. Left and right turn its pages. */
void menu_move_in_list(Game *game, const LedgeControls *controls, int32_t count, int32_t shown);

/* Scrolls such a list so that the cursor is in its middle. */
void menu_centre_list(Game *game, int32_t count, int32_t shown);

/* Draws a long list's scroll bar in `track`. A click above or below its thumb turns a page. */
void menu_draw_scroll_bar(Game *game, LedgeDrawList *list, LedgeRectangle track, int32_t count,
                          int32_t shown);

/* Makes `area` the place of a row: the pointer selects it, and a click confirms it. */
void menu_mark_row(Game *game, const LedgeDrawList *list, LedgeRectangle area, int32_t row);

/* Each plays its sound if the answer is yes. */
bool menu_confirms(Game *game, const LedgeControls *controls);
bool menu_goes_back(Game *game, const LedgeControls *controls);

/* Going back by a key that neither runs nor jumps, for scenes that come straight after play. */
bool menu_escapes(Game *game, const LedgeControls *controls);

/* -1 for left, 1 for right, or 0. */
int32_t menu_sideways(const Game *game, const LedgeControls *controls);

/* What to call a control, on the device that was last used. */
const char *menu_label(const Game *game, uint32_t control);

/* Names the keys or buttons that confirm and go back, along the foot. `back` may be NULL. */
void menu_draw_prompts(Game *game, LedgeDrawList *list, const char *confirm, const char *back);

/* A row of a menu in which each does one thing. */
typedef struct MenuItem {
    const char *label;
    void (*choose)(Game *game);
} MenuItem;

typedef struct Menu {
    MenuItem items[10];
    int32_t count;
} Menu;

/* A row that would quit is left out of a page, which has nowhere to quit to. */
void menu_add(Menu *menu, const char *label, void (*choose)(Game *game));

/* The last row is the way out, and Escape moves the cursor there. */
void menu_step(Game *game, const Menu *menu, const LedgeControls *controls);

/* Draws the rows, centred in the picture from `top` down. */
void menu_draw(Game *game, const Menu *menu, LedgeDrawList *list, int32_t top);

/* What several menus offer. */
void menu_open_options(Game *game);
void menu_open_players(Game *game);
void menu_open_levels(Game *game);
void menu_open_title(Game *game);
void menu_play_next(Game *game);
void menu_play_over(Game *game);
void menu_open_credits(Game *game);
void menu_quit(Game *game);

/* ---- look.c ---- */

/* Makes speech bubbles match the panels. Call it before drawing. */
void menu_dress_speech(const Game *game);

/* Call it once all is drawn. */
void menu_swap_colors(const Game *game, LedgeDrawList *list);

void menu_draw_panel(const Game *game, LedgeDrawList *list, LedgeRectangle area);

/* A panel in the middle of the picture, with a heading. Returns the room inside it, below the heading. */
LedgeRectangle menu_draw_dialog(const Game *game, LedgeDrawList *list, int32_t width, int32_t height,
                                const char *heading);

/* Fills the screen with the picture, over the backdrop of its theme or else of a level, which may be NULL. */
void menu_draw_backing(const Game *game, LedgeDrawList *list, Backing backing, const PackLevel *usual);

#endif
