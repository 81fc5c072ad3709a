#include "content/tile_art.h"

#include <math.h>
#include <stdlib.h>

const LedgeTileset *ledge_tile_art_tileset(const LedgeTileArt *art, uint32_t code) {
    int32_t number = (int32_t)(code & LEDGE_TILE_NUMBER_LIMIT);
    uint32_t low = 0;
    for (uint32_t high = art ? art->tileset_count : 0; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (art->tilesets[middle].first <= number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &art->tilesets[low - 1] : NULL;
}

static int compare_id(const void *id, const void *tile) {
    return *(const int32_t *)id - ((const LedgeListedTile *)tile)->id;
}

static const LedgeListedTile *find_listed(const LedgeTileset *tileset, int32_t id) {
    return tileset->tile_count
               ? bsearch(&id, tileset->tiles, tileset->tile_count, sizeof(LedgeListedTile), compare_id)
               : NULL;
}

static LedgeTileLook cut(const LedgeTileset *tileset, const LedgeListedTile *listed, int32_t id) {
    LedgeTileLook look = {tileset, tileset->image, {0, 0, tileset->width, tileset->height}, {0, 0}};
    if (listed && listed->image) {
        look.image = listed->image;
        look.part = listed->part;
    } else if (look.image) {
        int64_t y = tileset->margin + (int64_t)(id / tileset->columns) * (tileset->height + tileset->spacing);
        look.part.x = tileset->margin + id % tileset->columns * (tileset->width + tileset->spacing);
        look.part.y = y < look.image->height ? (int32_t)y : look.image->height;
    }
    if (look.image &&
        (!look.image->path || look.part.x >= look.image->width || look.part.y >= look.image->height)) {
        look.image = NULL;
    }
    return look;
}

static int32_t frame_at(const LedgeListedTile *tile, int64_t milliseconds) {
    int32_t length = tile->frames[tile->frame_count - 1].end;
    int64_t moment = length > 0 ? milliseconds % length : -1;
    uint32_t low = 0;
    for (uint32_t high = tile->frame_count - 1; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (tile->frames[middle].end <= moment) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return tile->frames[low].id;
}

LedgeTileLook ledge_tile_art_look(const LedgeTileArt *art, uint32_t code, int64_t milliseconds) {
    const LedgeTileset *tileset = ledge_tile_art_tileset(art, code);
    int32_t id = (int32_t)(code & LEDGE_TILE_NUMBER_LIMIT) - tileset->first;
    const LedgeListedTile *listed = find_listed(tileset, id);
    LedgeTileLook look = cut(tileset, listed, id);
    LedgeVector size = {(LedgeFixed)((int64_t)look.part.width * LEDGE_TILE / tileset->across),
                        (LedgeFixed)((int64_t)look.part.height * LEDGE_TILE / tileset->down)};
    if (listed && listed->frame_count > 0) {
        id = frame_at(listed, milliseconds);
        look = cut(tileset, find_listed(tileset, id), id);
    }
    look.size = size;
    return look;
}

static int compare_origin(const void *origin, const void *picture) {
    uint32_t other = ((const LedgeEntityPicture *)picture)->origin;
    return (*(const uint32_t *)origin > other) - (*(const uint32_t *)origin < other);
}

const LedgeTileObject *ledge_tile_art_picture(const LedgeTileArt *art, const LedgeSpawn *spawn) {
    const LedgeEntityPicture *found =
        art && art->picture_count
            ? bsearch(&spawn->origin, art->pictures, art->picture_count, sizeof *found, compare_origin)
            : NULL;
    return found ? &found->object : NULL;
}

LedgeSpan ledge_grid_tile_span(const LedgeTileGrid *grid, LedgeGridTile tile, const LedgeTileLook *look) {
    const LedgeTileset *tileset = look->tileset;
    LedgeVector size = tileset->fit ? grid->cell : look->size;
    size = tile.code & LEDGE_TILE_SWAP ? (LedgeVector){size.y, size.x} : size;
    int64_t left = tileset->offset.x + (int64_t)tile.shift_x * LEDGE_TILE / tileset->across;
    int64_t bottom =
        (int64_t)grid->cell.y + tileset->offset.y + (int64_t)tile.shift_y * LEDGE_TILE / tileset->down;
    return (LedgeSpan){left, bottom - size.y, left + size.x, bottom};
}

LedgeCell ledge_grid_room_cell(const LedgeTileGrid *grid, LedgeVector offset, LedgeCell cell) {
    int64_t x = offset.x + (int64_t)cell.column * grid->cell.x + grid->cell.x / 2;
    int64_t y = offset.y + (int64_t)cell.row * grid->cell.y + grid->cell.y / 2;
    return (LedgeCell){(int32_t)ledge_floor_divide(x, LEDGE_TILE),
                       (int32_t)ledge_floor_divide(y, LEDGE_TILE)};
}

LedgeSpan ledge_span_turned(LedgeSpan span, LedgeFixed degrees) {
    double angle = ledge_radians((double)degrees / LEDGE_ONE);
    double width = (double)(span.right - span.left);
    double height = (double)(span.bottom - span.top);
    int64_t wider = llround((width * fabs(cos(angle)) + height * fabs(sin(angle)) - width) / 2);
    int64_t taller = llround((width * fabs(sin(angle)) + height * fabs(cos(angle)) - height) / 2);
    return (LedgeSpan){span.left - wider, span.top - taller, span.right + wider, span.bottom + taller};
}

LedgeSpan ledge_span_union(LedgeSpan first, LedgeSpan second) {
    return (LedgeSpan){first.left < second.left ? first.left : second.left,
                       first.top < second.top ? first.top : second.top,
                       first.right > second.right ? first.right : second.right,
                       first.bottom > second.bottom ? first.bottom : second.bottom};
}
