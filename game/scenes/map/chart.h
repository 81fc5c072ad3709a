/* Draws a world map as a save has uncovered it, in the map's own pixels. */
#ifndef GAME_SCENES_MAP_CHART_H
#define GAME_SCENES_MAP_CHART_H

#include "scenes/map/traveller.h"

typedef struct Chart {
    LedgeDrawList *list;
    const Save *save;
    Discovery discovery;
    uint32_t ticks;
} Chart;

/* All that there is to see, the backdrop included. */
LedgeRectangle chart_bounds(const WorldMap *map, LedgeSprites *sprites);

/* The ground, the scenery, the paths and the levels' marks. */
void chart_draw(const Chart *chart);

/* The locks, which lie over the hero. */
void chart_draw_locks(const Chart *chart);

/* Whether a level has been reached, and its path laid. */
bool chart_shows_reached(const Chart *chart, int32_t level);

/* The frame that a sprite shows now, with its middle at a point. */
void chart_draw_centred(const Chart *chart, const LedgeSprite *sprite, LedgePoint middle,
                        LedgeSpriteStyle style);

/* poster.c: writes a PNG of a pack's whole map, with every path laid. False after reporting why. */
bool chart_save(const Pack *pack, bool ruler, const char *path, LedgeDiagnostics *diagnostics);

#endif
