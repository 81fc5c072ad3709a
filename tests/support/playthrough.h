/* Playing a whole game through its real scenes, with its stored replays. */
#ifndef TESTS_PLAYTHROUGH_H
#define TESTS_PLAYTHROUGH_H

#include "support/rig.h"

/* Confirms each screen on the way, and returns how often it did so in the story. */
int32_t confirm_until(Game *game, const char *scene);

/* Waits on the map until paths are laid and the hero has arrived. */
void come_to_rest(Game *game);

/* Plays GAME/replays/NAME.replay, which must win, up to the results. */
void win_with(Game *game, const char *folder, const char *name);

#endif
