/* A census finds how each entity of a room looks as it wakes, by taking the player to it. */
#ifndef LEDGE_VIEW_CENSUS_H
#define LEDGE_VIEW_CENSUS_H

#include "view/stage.h"

/* Zeroed, it is empty. */
typedef struct LedgeCensus {
    LEDGE_LIST(LedgeFigure) figures;
    LEDGE_LIST(uint32_t) spawns; /* of each figure */
} LedgeCensus;

/* Replaces the census with that of a room, in a world that has not been stepped. False if memory runs out. */
bool ledge_census_take(LedgeCensus *census, LedgeWorld *world, int32_t area);

/* The same for at least those that can reach a part of the room, or for all if `part` is NULL. */
bool ledge_census_take_within(LedgeCensus *census, LedgeWorld *world, int32_t area,
                              const LedgeRectangle *part);

void ledge_census_free(LedgeCensus *census);

void ledge_census_draw_figures(const LedgeCensus *census, const LedgeStage *stage, LedgeDrawList *list);

/* Draws the figures of the stage's room, and over them the routes that its entities take. */
void ledge_census_draw(const LedgeCensus *census, const LedgeStage *stage, LedgeDrawList *list);

/* Draws those that wait outside the wake window of the stage's world. */
void ledge_census_draw_sleepers(const LedgeCensus *census, const LedgeStage *stage, LedgeDrawList *list);

#endif
