/* Which of a level's blocks and kinds come about in play, and are not for its author to place. */
#ifndef GAME_EDITOR_MADE_H
#define GAME_EDITOR_MADE_H

#include "ledge/outline.h"

/* A flag for each block and then each named kind, for the caller to free; NULL if memory runs out. It is set
 * for what others make or turn into, and for another hero's kind, unless a legend or the level has it. */
bool *made_in_play(const LedgeLevel *level, const LedgeOutline *outline);

#endif
