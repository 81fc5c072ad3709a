/* Seeded levels whose gaps, walls and ledges are near the limit of what their physics allows. Each has only a
 * few of the engine's features, since with all of them at once the player could get anywhere. */
#ifndef TESTS_OBSTACLE_COURSE_H
#define TESTS_OBSTACLE_COURSE_H

#include "ledge/level.h"
#include "ledge/text.h"

/* NULL if the loader refuses it, as it does an enemy in a wall. `text` gets its JSON. */
LedgeLevel *obstacle_course(uint32_t seed, LedgeText *text);

#endif
