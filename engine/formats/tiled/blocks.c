/* From tiles and objects that mean blocks to the cells that they fill. */
#include "formats/tiled/reader.h"
#include "load/keys.h"

#include <math.h>
#include <string.h>

/* In cells. A rectangle of coins that is no larger than this is one coin. */
#define LARGEST_PRIZE 2.5

/* The outline of a room spans this share of it each way. */
#define LEAST_ROOM 0.5

static bool is_exact(const TiledMap *map, const Thing *thing) {
    return map->meanings.written_for_ledge && thing->meaning.certainty == MEANING_NAMED;
}

/* A point fills the cell that it is in, and anything else the cells nearest to its edges. What is thinner
 * than a cell and lies on a floor must not be rounded into that. */
static void snap(double *first, double *end, bool by_middle) {
    double length = *end - *first;
    *first = length <= 0               ? floor(*first)
             : length < 1 && by_middle ? floor(*first + length / 2)
                                       : round(*first);
    *end = length < 1 && by_middle ? *first + 1 : fmax(*first + 1, round(*end));
}

Extent ledge_tiled_thing_cells(const TiledMap *map, const Thing *thing) {
    Extent cells = thing->bounds;
    double longest = fmax(cells.end.column - cells.first.column, cells.end.row - cells.first.row);
    bool exact = is_exact(map, thing);
    if (thing->meaning.role == ROLE_PRIZE && !exact && (thing->gid || longest <= LARGEST_PRIZE)) {
        /* A point on the line of a floor is in the cell above it. */
        Point middle = {floor((cells.first.column + cells.end.column) / 2),
                        ceil((cells.first.row + cells.end.row) / 2) - 1};
        return (Extent){middle, {middle.column + 1, middle.row + 1}, true};
    }
    if (cells.end.column > cells.first.column && cells.end.row == cells.first.row) {
        cells.first.row = round(cells.first.row);
    }
    snap(&cells.first.column, &cells.end.column, !exact);
    snap(&cells.first.row, &cells.end.row, !exact && !ledge_role_is_terrain(thing->meaning.role));
    /* A thick ledge is stood on only at its top. */
    cells.end.row = thing->meaning.role == ROLE_LEDGE && !exact ? cells.first.row + 1 : cells.end.row;
    return cells;
}

/* Ledge's own slopes and conveyors have a block for each side, and none that is upside down. */
static Meaning mirror(TiledMap *map, const Thing *thing, Meaning block, Pointing pointing) {
    const char *other =
        ledge_json_string(ledge_json_get(ledge_json_get(map->table.root, "mirrors"), block.name));
    if (other && (pointing != POINTING_UP || (thing->gid & TILED_TURNED_OR_UPENDED)) &&
        ledge_meanings_is_news(&map->meanings, "turned", block.name)) {
        ledge_json_warning(
            map->document, thing->value,
            "a \"%s\" here is turned or upside down, which that block cannot be, so it is put upright",
            block.name);
    }
    block.name = other && (thing->gid & TILED_FLIPPED_ACROSS) ? other : block.name;
    return block;
}

static Meaning turn(TiledMap *map, const Thing *thing, Meaning block) {
    Pointing pointing = ledge_tiled_pointing(thing);
    return mirror(map, thing, ledge_meanings_turn(&map->meanings, block, pointing), pointing);
}

/* An object that names a block may change it, as an entry of "blocks" would. */
static Meaning adjust(TiledMap *map, const Thing *thing, Meaning block) {
    bool is_ours = block.certainty == MEANING_NAMED && (map->meanings.written_for_ledge || !block.inherited);
    const LedgeJson *sources[] = {thing->template_file ? thing->template_file->properties : NULL,
                                  thing->properties};
    LedgeJson *changes = ledge_json_place(ledge_json_new_object(), ledge_json_offset(thing->value));
    LedgeJson *foreign = ledge_json_new_object();
    for (size_t index = 0; index < LEDGE_COUNT(sources); index++) {
        LEDGE_JSON_EACH(member, ledge_tiled_count_copies(map, sources[index]) ? sources[index] : NULL) {
            const char *key = ledge_json_key(member);
            bool applies = is_ours && ledge_keys_have(&ledge_block_keys, key) && strcmp(key, "extends") != 0;
            ledge_json_place(ledge_tiled_set_member(applies ? changes : foreign, member),
                             ledge_json_offset(thing->value));
        }
    }
    ledge_meanings_warn_of_properties(&map->meanings, block.clue, foreign, thing->value);
    block = ledge_json_first(changes) ? ledge_meanings_vary(&map->meanings, block, changes) : block;
    ledge_json_free(changes);
    ledge_json_free(foreign);
    return block;
}

/* A tile that names its own block in a map for Ledge is that block, whatever its shape. */
static bool has_tile_shape(const TiledMap *map, const Thing *thing) {
    Role role = thing->meaning.role;
    return ledge_tiled_tile_shapes(thing->tile) && !(is_exact(map, thing) && !thing->meaning.inherited) &&
           (role == ROLE_SOLID || role == ROLE_LEDGE || role == ROLE_HAZARD);
}

Meaning ledge_tiled_block_in_cell(TiledMap *map, const Thing *thing, Meaning block, Point cell) {
    bool is_guess = block.inherited || block.certainty < MEANING_NAMED;
    if (block.role == ROLE_SOLID && is_guess && !ledge_tiled_is_literal(map, block) &&
        !ledge_tiled_tile_shapes(thing->tile)) {
        return ledge_meanings_shape_by_picture(&map->meanings, turn(map, thing, block),
                                               ledge_tiled_silhouette(map, thing),
                                               thing->gid & TILED_ID_MASK);
    }
    Outline *outlines = NULL;
    size_t count = has_tile_shape(map, thing)
                       ? ledge_tiled_tile_outlines(map, thing, (Point){-cell.column, -cell.row}, &outlines)
                       : 0;
    CellMask mask = ledge_meanings_mask(&map->meanings, outlines, count, thing->value);
    return ledge_meanings_shape(&map->meanings, turn(map, thing, block), mask);
}

static void fill_rectangle(TiledMap *map, const Thing *thing, Meaning block, Extent cells) {
    const MapRoom *room = thing->room;
    LedgeCell first = {(int32_t)fmin(fmax(cells.first.column - room->corner.column, 0), room->grid.width),
                       (int32_t)fmin(fmax(cells.first.row - room->corner.row, 0), room->grid.height)};
    LedgeCell end = {
        (int32_t)fmax(fmin(cells.end.column - room->corner.column, room->grid.width), first.column),
        (int32_t)fmax(fmin(cells.end.row - room->corner.row, room->grid.height), first.row)};
    if (!ledge_meanings_afford(&map->meanings, (double)(end.column - first.column) * (end.row - first.row),
                               thing->value)) {
        return;
    }
    uint16_t symbol = ledge_meanings_symbol(&map->meanings, block, thing->value);
    for (int32_t row = first.row; row < end.row; row++) {
        for (int32_t column = first.column; column < end.column; column++) {
            ledge_meanings_paint(&map->meanings, &room->grid, column, row, symbol);
        }
    }
}

/* Games make a level's walls of the edges of one large shape. It is that if it has the start well within it,
 * or leaves no room for one. */
static bool is_outline_of_room(TiledMap *map, const Thing *thing) {
    const MapRoom *room = thing->room;
    Point size = ledge_tiled_figure(thing).size;
    double share = fmin(size.column / room->grid.width, size.row / room->grid.height);
    if (thing->meaning.role != ROLE_SOLID || thing->gid || ledge_tiled_is_literal(map, thing->meaning) ||
        share < LEAST_ROOM) {
        return false;
    }
    if (!room->start.exists) {
        Point corner = ledge_tiled_figure(thing).corner;
        return !thing->shape && round(fmax(corner.column, corner.row)) <= 0 &&
               round(corner.column + size.column) >= room->grid.width &&
               round(corner.row + size.row) >= room->grid.height;
    }
    Outline outline = ledge_tiled_own_outline(map, thing, (Point){0});
    Point head = ledge_tiled_head_of(room->start);
    return ledge_outline_contains(outline, head) &&
           ledge_outline_contains(outline, (Point){head.column, head.row - TILED_START_DEPTH});
}

void ledge_tiled_paint_thing(TiledMap *map, const Thing *thing) {
    const MapRoom *room = thing->room;
    Meaning block = adjust(map, thing, thing->meaning);
    Extent cells = ledge_tiled_thing_cells(map, thing);
    Point shift = {-room->corner.column, -room->corner.row};
    bool is_one_cell = cells.end.column - cells.first.column == 1 && cells.end.row - cells.first.row == 1;
    bool is_box = !ledge_tiled_points(thing->shape) && !ledge_tiled_is_round(thing->shape) &&
                  fmod(thing->rotation, 90) == 0;
    Outline *outlines = NULL;
    size_t count = !is_one_cell && has_tile_shape(map, thing)
                       ? ledge_tiled_tile_outlines(map, thing, shift, &outlines)
                       : 0;
    if (is_outline_of_room(map, thing)) {
        ledge_meanings_surround(&map->meanings, &room->grid, block,
                                ledge_tiled_own_outline(map, thing, shift), thing->value);
    } else if (is_one_cell && !(ledge_tiled_points(thing->shape) && ledge_role_is_terrain(block.role))) {
        fill_rectangle(map, thing, ledge_tiled_block_in_cell(map, thing, block, cells.first), cells);
    } else if (count == 0 && is_box) {
        fill_rectangle(map, thing, turn(map, thing, block), cells);
    } else {
        Outline own = count ? (Outline){0} : ledge_tiled_own_outline(map, thing, shift);
        ledge_meanings_fill(&map->meanings, &room->grid, turn(map, thing, block), count ? outlines : &own,
                            count ? count : 1, thing->value);
    }
}
