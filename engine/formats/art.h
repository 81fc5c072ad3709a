/* Writing a map's art into the tree of a level, as the tile art of docs/scenery.md. Any importer may use it.
 * Lengths count the room's cells, and are written as pixels. */
#ifndef FORMATS_ART_H
#define FORMATS_ART_H

#include "content/tile_art.h"
#include "formats/meaning/meaning.h"

/* A tile in a grid. Of two in one cell, the later in the list is on top. */
typedef struct ArtTile {
    LedgeCell cell; /* it may be negative */
    uint32_t code;
    int8_t shift_x, shift_y;
} ArtTile;

typedef struct ArtObject {
    uint32_t code;
    Point corner, size; /* before it is turned about its middle */
    double rotation;    /* degrees, clockwise */
    double opacity;
    LedgePart cells; /* whose picture it is, if it has a width */
} ArtObject;

/* How a layer is shown. */
typedef struct ArtStyle {
    double opacity;
    uint32_t tint; /* 0xRRGGBB */
    Point parallax;
    Point origin;     /* what is in the middle of the view when parallax has moved it nowhere */
    LedgePart within; /* the cells of its map, if it has a width and other maps share the room */
    bool is_backdrop; /* it keeps within those, as a layer with parallax does */
    bool front;
} ArtStyle;

#define ART_PLAIN_STYLE ((ArtStyle){.opacity = 1, .tint = 0xFFFFFF, .parallax = {1, 1}})

/* Adds a layer with nothing in it yet to a room, at a place in the map. NULL if the room has all that it may,
 * after a warning. */
LedgeJson *ledge_art_add_layer(Meanings *meanings, LedgeJson *room, ArtStyle style, const LedgeJson *place);

/* Gives a layer its "grid", whose cell [0, 0] lies at `corner`. Tiles that are too far off for any camera to
 * reach are left out. False if memory runs out. */
bool ledge_art_add_grid(LedgeJson *layer, const ArtTile *tiles, size_t count, Point corner, Point cell_size);

/* Adds an item to a layer's "objects", or an entity's "picture"; but nothing that is out of any reach. */
void ledge_art_add_object(LedgeJson *parent, const char *key, const ArtObject *object);

/* Adds [x, y], held within the range of an offset. */
void ledge_art_add_pixels(LedgeJson *parent, const char *key, Point cells);

void ledge_art_add_color(LedgeJson *parent, const char *key, uint32_t rgb);

/* Reads "#RRGGBB" or "#AARRGGBB", with or without the "#", as 0xAARRGGBB. Anything else gives `otherwise`. */
uint32_t ledge_art_read_color(const LedgeJson *value, uint32_t otherwise);

/* The way from the folder `base` to a picture that a file in `folder` names, for the caller to free. A map
 * often keeps the path that a picture had on its author's machine, so if none is there, one of that name
 * nearby will do. `has_moved` says so. */
char *ledge_art_find_picture(const char *base, const char *folder, const char *name, bool *has_moved);

void ledge_art_warn_of_move(Meanings *meanings, const char *name, const char *found, const LedgeJson *place);

/* Gives a room its "covered", unless no cell has any of the bits of `mask`. */
void ledge_art_add_covered(LedgeJson *room, const uint8_t *cells, uint8_t mask, int32_t width,
                           int32_t height);

#endif
