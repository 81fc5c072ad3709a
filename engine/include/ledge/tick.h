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

/* An exit is a named way of winning, from which a game can tell where to go next. This is that of every win
 * that names none. */
#define LEDGE_PLAIN_EXIT "goal"

/* The exit by which a run was won, or NULL if it has not been. The level owns the name. */
const char *ledge_world_exit(const LedgeWorld *world);

/* The first exit by which a run could be won if `previous` is NULL, and otherwise the next; NULL after the
 * last. The plain one comes first, and the rest go by their bytes. A level that names none has the plain one.
 */
const char *ledge_level_next_exit(const LedgeLevel *level, const char *previous);

/* Whether a run could be given one of the level's abilities by a `grant`, and so leave with it. */
bool ledge_level_grants(const LedgeLevel *level, int32_t ability);

/* Between ticks, for tools: puts the player at a place at once, at rest, and wakes what is near. Any other
 * players are brought along. */
void ledge_world_move_player(LedgeWorld *world, LedgePlace place);

/* A hash of the whole state. It goes by the names of blocks and kinds, so unused definitions and their order
 * do not change it. */
uint64_t ledge_world_hash(const LedgeWorld *world);

LEDGE_END_API

#endif
