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

/* A block may turn solid around a body, which is then free to move out. Nothing else may put one there. */
bool entity_was_closed_in(const LedgeWorld *world, const LedgeEntity *entity);

/* The index of a cell of any room that is not solid, or LEDGE_NONE if it finds none. */
int32_t random_open_cell(const LedgeMap *map, LedgeRandom *random);

#endif
