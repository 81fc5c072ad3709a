/* From meanings to the entities of a room, and the choice of a start and a goal among them. */
#ifndef FORMATS_MEANING_ENTITIES_H
#define FORMATS_MEANING_ENTITIES_H

#include "formats/meaning/cells.h"

/* An object as the map shows it. */
typedef struct Figure {
    Point corner, size; /* in its room; a point has no size */
    bool has_picture;
    size_t offset; /* its place in the map */
} Figure;

/* ---- entities.c ---- */

/* Adds an entity to a room whose grid is settled. It stands on the middle of the figure's foot, or with
 * `at`, there. The grid must last until the ends are chosen. */
LedgeJson *ledge_meanings_add_entity(Meanings *meanings, LedgeJson *room, const Grid *grid, Meaning meaning,
                                     Figure figure, const Point *at);

/* What a figure is if it is the track of something that moves: a long rectangle with no picture, whose name
 * or layer says "moving". Its role is none otherwise. Add it as any other entity. */
Meaning ledge_meanings_track(const Meanings *meanings, Meaning meaning, Figure figure);

/* Whether an entity has lost to another start or goal, or could not be loaded. Its picture is then scenery.
 */
bool ledge_entity_is_left_out(const LedgeJson *entity);

/* ---- ends.c ---- */

/* Keeps the likeliest start and goals. With no start it finds a floor in `room`, whose grid that is. */
void ledge_meanings_choose_ends(Meanings *meanings, LedgeJson *room, const Grid *grid);

#endif
