/* A world of maps that lie side by side, as LDtk's and Tiled's do. Maps that touch become regions of one
 * room, so that the player walks from one into the next, and the camera keeps to the one that they are in. */
#ifndef FORMATS_REGIONS_H
#define FORMATS_REGIONS_H

#include "formats/meaning/cells.h"

#define REGION_LIMIT 4096
#define REGION_MAIN_ROOM "main"

/* In cells, each way from the world's origin. */
#define REGION_COORDINATE_LIMIT (1 << 28)

typedef struct Region {
    LedgeCell corner; /* in the world; and once it is joined, in its room */
    int32_t width, height;
    int64_t plane;          /* only those of one plane can touch */
    const LedgeJson *place; /* for messages */
    int32_t room;           /* once it is joined. Room 0 is `home`'s; the rest go by their first regions */
} Region;

typedef struct Regions {
    Region *items;
    int32_t count;
    int32_t home; /* the one with the start */
} Regions;

/* Gives each region its room, and returns an empty grid for each room, which lasts as long as the Meanings.
 * NULL after an error, as for a room that is too large. */
Grid *ledge_regions_join(Meanings *meanings, Regions regions, int32_t *room_count);

/* Adds a room to the level's "areas". Its key is `name`, with a number after it if that is taken. */
LedgeJson *ledge_regions_add_area(Meanings *meanings, const char *name, const LedgeJson *place);

/* Fills what no region of a room covers, so that each has the edges that a room has: walls, a pit below and
 * some sky above. Unless it is NULL, `hidden` has a byte for each cell, which is set to 1 for those. */
void ledge_regions_fill_void(Meanings *meanings, Regions regions, int32_t room, const Grid *grid,
                             uint8_t *hidden);

/* Gives a room of several regions its "screens", unless it has some. */
void ledge_regions_add_screens(Regions regions, int32_t room, LedgeJson *tree);

#endif
