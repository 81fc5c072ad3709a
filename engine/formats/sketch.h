/* A sketch is a Ledge level in the making: rooms drawn in the characters of assets/import/palette.json, and
 * the tree that they end up in. The tables name every block and entity, so that no importer has to. */
#ifndef FORMATS_SKETCH_H
#define FORMATS_SKETCH_H

#include "ledge/load.h"

#define SKETCH_CHARACTER_COUNT 128

/* A room's characters, row after row. */
typedef struct Drawing {
    int32_t width, height;
    char *cells;
} Drawing;

typedef struct Sketch {
    LedgeDocument *document;
    LedgeDocument palette, table; /* the second is the format's own */
    LedgeJson *root;
    LedgeArena arena;
    char blank;
    const char *solids, *ledges;
    bool used[SKETCH_CHARACTER_COUNT];
    size_t error_mark;
} Sketch;

/* Reads the palette and a format's table, such as "text.json". Finish the sketch whatever the result. */
bool ledge_sketch_start(Sketch *sketch, LedgeDocument *document, const char *table,
                        const LedgeLoadOptions *options);

/* Frees the sketch. Unless an error was reported, its tree becomes the document's root, in place of any
 * other. Returns whether it did. */
bool ledge_sketch_finish(Sketch *sketch);

/* Zeroed memory that lasts as long as the sketch. NULL, with an error, if there is none. */
void *ledge_sketch_allocate(Sketch *sketch, size_t count, size_t item_size);

/* A table's string, which must have at least `length` characters. Reports one that has not, and then returns
 * as many stand-ins as any caller needs. */
const char *ledge_sketch_characters(const LedgeDocument *table, const char *key, size_t length);

/* Starts a blank drawing. One beyond the limits of a level is an error at `offset`. */
bool ledge_sketch_new_drawing(Sketch *sketch, Drawing *drawing, size_t width, size_t height, size_t offset);

/* Outside the drawing, the first gives NUL and the second does nothing. */
char ledge_drawing_get(const Drawing *drawing, int32_t column, int32_t row);
void ledge_drawing_set(Drawing *drawing, int32_t column, int32_t row, char character);

/* Whether `character` is in `characters`. NUL never is. */
bool ledge_character_is_among(char character, const char *characters);

bool ledge_sketch_is_solid(const Sketch *sketch, const Drawing *drawing, int32_t column, int32_t row);

/* Whether a cell is free, and the one below it can be stood on. */
bool ledge_sketch_has_footing(const Sketch *sketch, const Drawing *drawing, int32_t column, int32_t row);

/* Gives a room, which is the root or an area, its "tiles", and returns them. */
LedgeJson *ledge_sketch_add_tiles(Sketch *sketch, LedgeJson *room, const Drawing *drawing);

/* Adds an entity to a room and returns it. `model` is from a table: a name, or an entity with no "at". */
LedgeJson *ledge_sketch_add_entity(LedgeJson *room, const LedgeJson *model, double column, double row,
                                   size_t offset);

/* Adds [column, row], to a thousandth of a cell. */
void ledge_sketch_add_place(LedgeJson *parent, const char *key, double column, double row);

/* What the palette says that a character stands for. */
const LedgeJson *ledge_sketch_meaning(const Sketch *sketch, char character);

#endif
