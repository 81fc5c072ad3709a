/* What the list of levels shares with the map, and with the scenes that lead to them. */
#ifndef GAME_SCENES_LEVELS_H
#define GAME_SCENES_LEVELS_H

#include "game.h"

/* A lock's width, without its number. */
#define LOCK_WIDTH 22

#define NAME_TEXT_LIMIT 14 /* characters */

extern const Scene scene_map, scene_checklist;

/* The map with no hero, banner or prompts, to go behind something. */
void map_draw_ground(const Game *game, LedgeDrawList *list);

/* What a menu calls scene_levels. */
const char *levels_label(const Game *game);

/* Goes on with the game under way: on the map if there is one, and otherwise in its next level. */
void levels_go_on(Game *game);

/* Starts a level, or says why it is shut. */
void levels_choose(Game *game, const LedgeControls *controls, int32_t level);

/* Each ends at `right` on a line of text, and returns its width. */
int32_t levels_draw_exits(const Game *game, LedgeDrawList *list, int32_t level, int32_t right, int32_t y);
int32_t levels_draw_lock(LedgeDrawList *list, int32_t price, int32_t right, int32_t y);

typedef struct NameText {
    char text[NAME_TEXT_LIMIT * LEDGE_CHARACTER_SIZE];
} NameText;

/* An exit's or an ability's name as a player reads it: "Wall jump". */
NameText levels_name_for(const char *name);

#endif
