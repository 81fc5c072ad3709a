/* Seeded random levels and buttons, and what must hold whatever they do. */
#ifndef TESTS_RANDOM_PLAY_H
#define TESTS_RANDOM_PLAY_H

#include "ledge/tick.h"

/* Terrain of every shape with enemies, items, boxes, springs, crates and platforms, under one of several
 * physics and with or without abilities. With `changing`, also blocks that turn solid, plates, and platforms
 * that crush, wait or are made of blocks. */
LedgeLevel *random_level(uint32_t seed, bool changing);

typedef struct RandomHands {
    LedgeRandom random;
    LedgeButtons buttons;
} RandomHands;

/* Holds buttons for a while, as a person would, and leans to the right. */
LedgeButtons random_buttons(RandomHands *hands);

/* An entity that collides with cells, or is carried, and yet is inside a solid one, or NULL. */
const LedgeEntity *entity_inside_solid(const LedgeWorld *world);

#endif
