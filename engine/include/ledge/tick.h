/* Running a level. The simulation is a pure function: the same level and buttons give the same states on
 * every machine.
 *
 *     LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
 *     while (ledge_world_step(world, read_buttons()) == LEDGE_PLAYING) {
 *         ... read the world and its events ...
 *     }
 *     ledge_world_destroy(world); */
#ifndef LEDGE_TICK_H
#define LEDGE_TICK_H

#include "ledge/level.h"

LEDGE_BEGIN_API

/* A world at tick 0, or NULL if memory runs out. The level must outlive it. A checkpoint that is not a cell
 * of the level is ignored. */
LedgeWorld *ledge_world_create(const LedgeLevel *level, LedgeProgress progress);

/* Advances a sixtieth of a second. Once the run has ended, it only clears the events. */
LedgeOutcome ledge_world_step(LedgeWorld *world, LedgeButtons buttons);

/* The same tick in two halves, for those who time them: the moves, and then what they ran into. */
void ledge_world_step_moves(LedgeWorld *world, LedgeButtons buttons);
LedgeOutcome ledge_world_step_contacts(LedgeWorld *world);

/* Between ticks, for tools: puts the player at a place at once, at rest, and wakes what is near. */
void ledge_world_move_player(LedgeWorld *world, LedgePlace place);

/* A hash of the whole state. It goes by the names of blocks and kinds, so unused definitions and their order
 * do not change it. */
uint64_t ledge_world_hash(const LedgeWorld *world);

LEDGE_END_API

#endif
