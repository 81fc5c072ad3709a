/* Which of Ledge's blocks the map's art shows. A tile or a tile object shows its own. A shape or a hidden
 * tile has no picture, so its blocks are drawn unless it is plainly the collision for art that lies
 * elsewhere. */
#include "base/picture_header.h"
#include "formats/tiled/art/art.h"
#include "ledge/file.h"

#include <math.h>
#include <stdlib.h>

/* A tile layer that fills this much of its room is a background, whatever its name. */
#define BACKGROUND_SHARE 0.9

/* Under all of a map's objects. Past it, Ledge's blocks are drawn. */
#define CELL_VISIT_LIMIT (UINT64_C(4) * TILED_CELL_LIMIT)

static uint8_t *bits_at(const MapRoom *room, LedgeCell cell) {
    int64_t column = (int64_t)cell.column - room->corner.column;
    int64_t row = (int64_t)cell.row - room->corner.row;
    bool inside = column >= 0 && row >= 0 && column < room->grid.width && row < room->grid.height;
    return inside ? &room->art_cells[row * room->grid.width + column] : NULL;
}

bool ledge_tiled_cell_keeps(const MapArt *art, const ArtLayer *layer, LedgeCell cell, Role role) {
    const MapRoom *room = layer->room;
    const uint8_t *bits = bits_at(room, cell);
    if (!bits || *bits & CELL_IS_EXPORTED) {
        return false;
    }
    Role kept = ledge_grid_role(&art->map->meanings, &room->grid, cell.column - room->corner.column,
                                cell.row - room->corner.row);
    return kept && (kept == role || (ledge_role_is_terrain(kept) && ledge_role_is_terrain(role)));
}

static int32_t clip(double edge, int32_t first, int32_t length) {
    return (int32_t)fmin(fmax(edge, first), first + length);
}

/* None once the map has had its share of work. */
static LedgePart within_budget(MapArt *art, LedgePart part) {
    art->cells_seen += (uint64_t)part.width * (uint64_t)part.height;
    return art->cells_seen <= CELL_VISIT_LIMIT ? part : (LedgePart){0};
}

/* The cells of the map that a box touches within a room. */
static LedgePart cells_in(MapArt *art, const Thing *thing, Extent box) {
    const MapRoom *room = thing->room;
    int32_t x = clip(floor(box.first.column), room->corner.column, room->grid.width);
    int32_t y = clip(floor(box.first.row), room->corner.row, room->grid.height);
    LedgePart part = {x, y,
                      ledge_max(clip(ceil(box.end.column), room->corner.column, room->grid.width) - x, 0),
                      ledge_max(clip(ceil(box.end.row), room->corner.row, room->grid.height) - y, 0)};
    return within_budget(art, part);
}

static LedgeCell cell_of(LedgePart part, int32_t index) {
    return (LedgeCell){part.x + index % part.width, part.y + index / part.width};
}

/* A shape's slopes may lie in any cell that it touches. */
static LedgePart filled_cells(MapArt *art, const Thing *thing) {
    Extent box = ledge_tiled_thing_cells(art->map, thing);
    if (thing->meaning.role != ROLE_PRIZE &&
        (thing->shape || thing->rotation != 0 || ledge_tiled_tile_shapes(thing->tile))) {
        ledge_tiled_extend(&box, thing->bounds.first, thing->bounds.end);
    }
    return cells_in(art, thing, box);
}

LedgePart ledge_tiled_bound_cells(MapArt *art, const ArtLayer *layer, const Thing *thing) {
    if (!ledge_role_is_block(thing->meaning.role)) {
        return (LedgePart){0};
    }
    LedgePart part = cells_in(art, thing, ledge_tiled_thing_cells(art->map, thing));
    bool keeps = part.height > 0;
    for (int32_t index = 0; keeps && index < part.width * part.height; index++) {
        keeps = ledge_tiled_cell_keeps(art, layer, cell_of(part, index), thing->meaning.role);
    }
    return keeps ? (LedgePart){part.x - thing->room->corner.column, part.y - thing->room->corner.row,
                               part.width, part.height}
                 : (LedgePart){0};
}

static void set_bits(const MapRoom *room, LedgeCell cell, uint8_t set) {
    uint8_t *bits = bits_at(room, cell);
    if (bits) {
        *bits |= set;
    }
}

typedef void TileVisitor(void *context, const TileKind *kind, LedgeCell cell);

static void visit_tiles(const TiledMap *map, const MapLayer *layer, TileVisitor *visit, void *context) {
    const TileKind *kind = layer->kinds;
    for (uint32_t number = layer->first_patch; kind && number < layer->end_patch; number++) {
        const Patch *patch = &map->patches.items[number];
        for (size_t index = 0; index < (size_t)patch->width * (size_t)patch->height; index++) {
            uint32_t id = patch->ids[index];
            if (id & TILED_ID_MASK) {
                kind = kind->id == id ? kind : ledge_tiled_find_kind(layer, id);
                visit(context, kind, ledge_tiled_patch_cell(patch, index));
            }
        }
    }
}

typedef struct Coverer {
    MapArt *art;
    const ArtLayer *layer;
    bool is_foreground;
    size_t bare, with_art; /* counts of cells that have no picture of their own */
} Coverer;

static bool is_in_play(const ArtLayer *layer) {
    return layer->visible && !layer->ignored && !layer->named_back && layer->style.parallax.column == 1 &&
           layer->style.parallax.row == 1;
}

static bool is_foreground(const ArtLayer *layer) {
    double tiles = 0;
    for (size_t index = 0; index < layer->gathered->kind_count; index++) {
        tiles += (double)layer->gathered->kinds[index].count;
    }
    bool is_full = tiles >= BACKGROUND_SHARE * layer->room->own_cells.width * layer->room->own_cells.height;
    return is_in_play(layer) && (!is_full || layer->has_blocks);
}

static void mark_tile(void *context, const TileKind *kind, LedgeCell cell) {
    const Coverer *coverer = context;
    if (kind->tileset && kind->tileset->exported) {
        set_bits(coverer->layer->room, cell, kind->symbol ? CELL_IS_EXPORTED : 0);
    } else if (coverer->is_foreground && ledge_tiled_has_picture(kind->tileset, kind->tile)) {
        set_bits(coverer->layer->room, cell, CELL_HAS_ART);
    }
}

/* A picture that is as large as its map, lies still and is not called a background is the level itself. */
static bool shows_level(const MapArt *art, const ArtLayer *layer) {
    const TiledMap *map = art->map;
    const MapRoom *room = layer->room;
    char *path = is_in_play(layer) ? ledge_tiled_picture_path(map, room->file->folder, layer->value) : NULL;
    PictureHeader header;
    bool is_plain = path && !ledge_tiled_names_depth(map, ledge_path_name(path), "back") &&
                    !ledge_picture_measure(path, &header);
    free(path);
    return is_plain && fabs((double)header.width / map->tile_width - room->own_cells.width) <= 1 &&
           fabs((double)header.height / map->tile_height - room->own_cells.height) <= 1;
}

static void mark_image(MapArt *art, const ArtLayer *layer) {
    const MapRoom *room = layer->room;
    LedgePart part = shows_level(art, layer) ? within_budget(art, room->own_cells) : (LedgePart){0};
    part.x += room->corner.column;
    part.y += room->corner.row;
    for (int32_t cell = 0; cell < part.width * part.height; cell++) {
        set_bits(room, cell_of(part, cell), CELL_HAS_ART);
    }
}

void ledge_tiled_mark_art(MapArt *art, const ArtLayer *layer) {
    if (layer->is_image) {
        mark_image(art, layer);
        return;
    }
    Coverer coverer = {.art = art, .layer = layer, .is_foreground = is_foreground(layer)};
    visit_tiles(art->map, layer->gathered, mark_tile, &coverer);
    for (uint32_t index = 0; coverer.is_foreground && index < ledge_tiled_thing_count(layer); index++) {
        const Thing *thing = ledge_tiled_thing_of(art->map, layer, index);
        LedgePart part = ledge_tiled_is_drawn(layer, thing) && !thing->entity
                             ? cells_in(art, thing, thing->bounds)
                             : (LedgePart){0};
        for (int32_t cell = 0; cell < part.width * part.height; cell++) {
            set_bits(layer->room, cell_of(part, cell), CELL_HAS_ART);
        }
    }
}

static void count_cell(Coverer *coverer, LedgeCell cell, Role role) {
    if (ledge_tiled_cell_keeps(coverer->art, coverer->layer, cell, role)) {
        coverer->bare++;
        coverer->with_art += (*bits_at(coverer->layer->room, cell) & CELL_HAS_ART) != 0;
    }
}

static void cover_cell(const Coverer *coverer, LedgeCell cell, Role role) {
    if (ledge_tiled_cell_keeps(coverer->art, coverer->layer, cell, role)) {
        set_bits(coverer->layer->room, cell, CELL_IS_COVERED);
    }
}

/* A prize must be seen, and be seen to go. */
static bool is_shown_elsewhere(const Coverer *coverer, Meaning meaning) {
    const MapLayer *layer = coverer->layer->gathered;
    bool is_collision =
        ledge_meaning_is(layer->meaning, MEANING_COLLISION) || ledge_meaning_is(meaning, MEANING_COLLISION);
    bool is_wall = !coverer->layer->visible && layer->kind_count == 0 && ledge_role_is_terrain(meaning.role);
    return meaning.role != ROLE_PRIZE && (is_collision || is_wall || coverer->with_art * 2 >= coverer->bare);
}

static bool is_bare(const Coverer *coverer, const TileKind *kind) {
    return kind->symbol && !(coverer->layer->visible && ledge_tiled_has_picture(kind->tileset, kind->tile));
}

static void count_tile(void *coverer, const TileKind *kind, LedgeCell cell) {
    if (is_bare(coverer, kind)) {
        count_cell(coverer, cell, kind->meaning.role);
    }
}

static void cover_tile(void *coverer, const TileKind *kind, LedgeCell cell) {
    if (is_bare(coverer, kind) && is_shown_elsewhere(coverer, kind->meaning)) {
        cover_cell(coverer, cell, kind->meaning.role);
    }
}

static void cover_thing(MapArt *art, const ArtLayer *layer, const Thing *thing) {
    Coverer coverer = {.art = art, .layer = layer};
    Role role = thing->meaning.role;
    bool is_drawn = ledge_tiled_is_drawn(layer, thing);
    LedgePart part = filled_cells(art, thing);
    LedgePart bound = is_drawn && (thing->is_object || role == ROLE_PRIZE)
                          ? ledge_tiled_bound_cells(art, layer, thing)
                          : (LedgePart){0};
    for (int32_t index = 0; index < part.width * part.height; index++) {
        count_cell(&coverer, cell_of(part, index), role);
    }
    bool is_all_bound = coverer.bare == (size_t)bound.width * (size_t)bound.height;
    if (is_drawn ? !is_all_bound : is_shown_elsewhere(&coverer, thing->meaning)) {
        for (int32_t index = 0; index < part.width * part.height; index++) {
            cover_cell(&coverer, cell_of(part, index), role);
        }
    }
}

void ledge_tiled_cover_blocks(MapArt *art, const ArtLayer *layer) {
    if (!layer->is_played) {
        return;
    }
    Coverer coverer = {.art = art, .layer = layer};
    visit_tiles(art->map, layer->gathered, count_tile, &coverer);
    if (coverer.bare > 0) {
        visit_tiles(art->map, layer->gathered, cover_tile, &coverer);
    }
    for (uint32_t index = 0; index < ledge_tiled_thing_count(layer); index++) {
        const Thing *thing = ledge_tiled_thing_of(art->map, layer, index);
        if (ledge_role_is_block(thing->meaning.role) && !(thing->tileset && thing->tileset->exported)) {
            cover_thing(art, layer, thing);
        }
    }
}
