#include "view/tile_art.h"

#include "view/fine.h"
#include "view/tint.h"

#define MILLISECONDS_A_SECOND 1000
#define STAND_IN_TINT LEDGE_RGBA(0xffffff, 110)

/* A tile that repeats more often than this is stretched instead, in long pieces. */
#define SHORTEST_PERIOD (2 * LEDGE_ONE)
#define STRETCHED_PERIOD (256 * LEDGE_ONE)

/* A few words can stack and repeat millions of tiles. Far beyond what real art needs, the rest is left out:
 * after this many of a layer's tiles, or commands in the list. */
#define VISIT_LIMIT 1000000
#define COMMAND_LIMIT 250000

/* One copy of a layer, on its way into a list. */
typedef struct Painter {
    const LedgeStage *stage;
    LedgeDrawList *list;
    const LedgeLayer *layer;
    LedgeFinePoint corner;
    LedgeSpan visible; /* from that corner */
    LedgeColor tint;
    uint32_t *visits; /* which all its copies share */
} Painter;

static bool may_visit(const Painter *painter) {
    return ++*painter->visits < VISIT_LIMIT && painter->list->commands.count < COMMAND_LIMIT;
}

static LedgeTileLook look_of(const LedgeStage *stage, uint32_t code) {
    return ledge_tile_art_look(stage->look->art, code,
                               (int64_t)stage->ticks * MILLISECONDS_A_SECOND / LEDGE_TICKS_PER_SECOND);
}

/* The largest part of a span that has a picture's shape. */
static LedgeSpan keep_shape(LedgeSpan span, LedgeVector size) {
    int64_t width = span.right - span.left;
    int64_t height = span.bottom - span.top;
    bool is_wider = size.x * height > size.y * width;
    int64_t across = is_wider ? 0 : (width - height * size.x / size.y) / 2;
    int64_t down = is_wider ? (height - width * size.y / size.x) / 2 : 0;
    return (LedgeSpan){span.left + across, span.top + down, span.right - across, span.bottom - down};
}

/* `placed` has all but the sheet and its part. */
static void draw_tile(const LedgeStage *stage, LedgeDrawList *list, const LedgeTileLook *look,
                      LedgePlacedPart placed) {
    if (look->image && look->image->index < stage->tile_sheets.count) {
        placed.sheet = stage->tile_sheets.items[look->image->index];
        placed.part = look->part;
    } else {
        const LedgeSprite *sprite = ledge_sprites_get(stage->sprites, NULL, "placeholder");
        placed.sheet = sprite->sheet;
        placed.part = (LedgePart){sprite->x, sprite->y, sprite->width, sprite->height};
        placed.tint = ledge_color_multiply(placed.tint, STAND_IN_TINT);
    }
    if (look->tileset->keep_shape) {
        LedgeVector size = look->size;
        placed.span =
            keep_shape(placed.span, placed.flips & LEDGE_TILE_SWAP ? (LedgeVector){size.y, size.x} : size);
    }
    if (placed.sheet >= 0) {
        ledge_draw_placed(list, &placed);
    }
}

/* Makes a tile follow the block whose picture it is. Returns whether that is still there. One that has no
 * picture leaves the block to be its stand-in. */
static bool follow_block(const LedgeStage *stage, LedgeCell cell, const LedgeTileLook *look,
                         LedgePlacedPart *placed) {
    if (stage->plain || !ledge_area_contains(stage->area, cell)) {
        return true;
    }
    placed->span =
        ledge_span_moved(placed->span, 0, -(int64_t)ledge_stage_bump_height(stage, cell) * LEDGE_ONE);
    if (ledge_stage_is_faded(stage, cell)) {
        placed->tint = ledge_color_multiply(placed->tint, LEDGE_FADED_TINT);
    }
    return look->image && ledge_stage_keeps_first_block(stage, cell);
}

static void draw_grid_tile(const Painter *painter, LedgeGridTile tile, int32_t row) {
    const LedgeTileGrid *grid = &painter->layer->tiles;
    LedgeTileLook look = look_of(painter->stage, tile.code);
    LedgePlacedPart placed = {.span =
                                  ledge_span_moved(ledge_grid_tile_span(grid, tile, &look),
                                                   painter->corner.x + (int64_t)tile.column * grid->cell.x,
                                                   painter->corner.y + (int64_t)row * grid->cell.y),
                              .flips = tile.code,
                              .tint = painter->tint};
    LedgeCell cell = ledge_grid_room_cell(grid, painter->layer->offset, (LedgeCell){tile.column, row});
    if ((painter->stage->plain || !(tile.code & LEDGE_TILE_MARK)) &&
        (!(tile.code & LEDGE_TILE_BOUND) || follow_block(painter->stage, cell, &look, &placed))) {
        draw_tile(painter->stage, painter->list, &look, placed);
    }
}

/* The first of a row's tiles that is in this column or beyond. */
static uint32_t find_column(const LedgeTileGrid *grid, int32_t row, int64_t column) {
    uint32_t low = grid->row_starts[row];
    for (uint32_t high = grid->row_starts[row + 1]; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (grid->tiles[middle].column < column) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void draw_grid_row(const Painter *painter, int32_t row) {
    const LedgeTileGrid *grid = &painter->layer->tiles;
    uint32_t first = find_column(
        grid, row, ledge_floor_divide(painter->visible.left - grid->reach.right, grid->cell.x) + 1);
    uint32_t end = find_column(
        grid, row, ledge_floor_divide(painter->visible.right - grid->reach.left, grid->cell.x) + 1);
    while (first < end && may_visit(painter)) {
        /* Leftward, it takes a cell's tiles at a time, since they keep their order. */
        uint32_t start = grid->leftward ? find_column(grid, row, grid->tiles[end - 1].column) : first;
        for (uint32_t index = start; index < end && may_visit(painter); index++) {
            draw_grid_tile(painter, grid->tiles[index], row);
        }
        end = start;
    }
}

static void draw_grid(const Painter *painter) {
    const LedgeTileGrid *grid = &painter->layer->tiles;
    int64_t first = ledge_floor_divide(painter->visible.top - grid->reach.bottom, grid->cell.y) + 1;
    int64_t end = ledge_floor_divide(painter->visible.bottom - grid->reach.top, grid->cell.y) + 1;
    first = first < 0 ? 0 : first;
    end = end > grid->height ? grid->height : end;
    for (int64_t row = first; row < end && may_visit(painter); row++) {
        draw_grid_row(painter, (int32_t)(grid->upward ? end - 1 - (row - first) : row));
    }
}

static LedgePlacedPart place_object(const LedgeTileObject *object, LedgeFinePoint corner, LedgeColor tint) {
    return (LedgePlacedPart){.span = ledge_span_moved((LedgeSpan){0, 0, object->size.x, object->size.y},
                                                      corner.x + object->at.x, corner.y + object->at.y),
                             .rotation = object->rotation,
                             .flips = object->code,
                             .tint = ledge_color_multiply(tint, LEDGE_RGBA(0xffffff, object->alpha))};
}

/* The first of some cells that is as it began, or else the last. */
static LedgeCell find_remaining(const LedgeStage *stage, LedgePart cells) {
    LedgeCell cell = {cells.x, cells.y};
    for (int32_t index = 1; index < cells.width * cells.height && ledge_area_contains(stage->area, cell) &&
                            !ledge_stage_keeps_first_block(stage, cell);
         index++) {
        cell = (LedgeCell){cells.x + index % cells.width, cells.y + index / cells.width};
    }
    return cell;
}

static void draw_object(const Painter *painter, const LedgeTileObject *object) {
    LedgeTileLook look = look_of(painter->stage, object->code);
    LedgePlacedPart placed = place_object(object, painter->corner, painter->tint);
    if (object->cells.width * object->cells.height == 0 ||
        follow_block(painter->stage, find_remaining(painter->stage, object->cells), &look, &placed)) {
        draw_tile(painter->stage, painter->list, &look, placed);
    }
}

static void draw_objects(const Painter *painter) {
    const LedgeTileObjects *objects = &painter->layer->objects;
    for (uint32_t index = 0; index < objects->count && may_visit(painter); index++) {
        if (!ledge_span_overlaps(objects->batches[index / LEDGE_OBJECT_BATCH], painter->visible)) {
            index += LEDGE_OBJECT_BATCH - 1;
        } else if (ledge_span_overlaps(objects->items[index].bounds, painter->visible)) {
            draw_object(painter, &objects->items[index]);
        }
    }
}

/* How far apart a layer's copies are. */
static LedgeFinePoint period_of(const LedgeLayer *layer) {
    const LedgeTileGrid *grid = &layer->tiles;
    LedgeFinePoint size = {layer->objects.bounds.right, layer->objects.bounds.bottom};
    if (layer->type == LEDGE_LAYER_TILE) {
        return (LedgeFinePoint){
            layer->repeat & LEDGE_REPEAT_X && size.x < SHORTEST_PERIOD ? STRETCHED_PERIOD : size.x,
            layer->repeat & LEDGE_REPEAT_Y && size.y < SHORTEST_PERIOD ? STRETCHED_PERIOD : size.y};
    }
    if (layer->type == LEDGE_LAYER_GRID) {
        size = (LedgeFinePoint){(int64_t)grid->width * grid->cell.x, (int64_t)grid->height * grid->cell.y};
    }
    return (LedgeFinePoint){size.x < LEDGE_TILE ? LEDGE_TILE : size.x,
                            size.y < LEDGE_TILE ? LEDGE_TILE : size.y};
}

static void draw_copy(const Painter *painter) {
    const LedgeLayer *layer = painter->layer;
    if (layer->type == LEDGE_LAYER_GRID) {
        draw_grid(painter);
    } else if (layer->type == LEDGE_LAYER_OBJECTS) {
        draw_objects(painter);
    } else if (layer->objects.count > 0 && may_visit(painter)) {
        LedgeTileObject object = layer->objects.items[0];
        object.size = (LedgeVector){(LedgeFixed)period_of(layer).x, (LedgeFixed)period_of(layer).y};
        draw_object(painter, &object);
    }
}

void ledge_stage_draw_tile_layer(const LedgeStage *stage, LedgeDrawList *list, const LedgeLayer *layer,
                                 LedgeFinePoint corner, LedgeColor tint) {
    LedgeSpan visible = ledge_span_moved(ledge_draw_visible_span(list), -corner.x, -corner.y);
    LedgeFinePoint period = period_of(layer);
    uint32_t visits = 0;
    /* It counts copies. The one on either side may have tiles that reach into view. */
    LedgeSpan copies = {0, 0, 0, 0};
    if (layer->repeat & LEDGE_REPEAT_X) {
        copies.left = ledge_floor_divide(visible.left, period.x) - 1;
        copies.right = ledge_floor_divide(visible.right, period.x) + 1;
    }
    if (layer->repeat & LEDGE_REPEAT_Y) {
        copies.top = ledge_floor_divide(visible.top, period.y) - 1;
        copies.bottom = ledge_floor_divide(visible.bottom, period.y) + 1;
    }
    for (int64_t row = copies.top; row <= copies.bottom; row++) {
        for (int64_t column = copies.left; column <= copies.right; column++) {
            LedgeFinePoint shift = {column * period.x, row * period.y};
            draw_copy(&(Painter){stage,
                                 list,
                                 layer,
                                 {corner.x + shift.x, corner.y + shift.y},
                                 ledge_span_moved(visible, -shift.x, -shift.y),
                                 tint,
                                 &visits});
        }
    }
}

bool ledge_tile_layer_covers(const LedgeLayer *layer, LedgeFinePoint place) {
    LedgeFinePoint period = period_of(layer);
    if (layer->repeat & LEDGE_REPEAT_X) {
        place.x -= ledge_floor_divide(place.x, period.x) * period.x;
    }
    if (layer->repeat & LEDGE_REPEAT_Y) {
        place.y -= ledge_floor_divide(place.y, period.y) * period.y;
    }
    if (layer->type == LEDGE_LAYER_GRID) {
        const LedgeTileGrid *grid = &layer->tiles;
        int64_t column = ledge_floor_divide(place.x, grid->cell.x);
        int64_t row = ledge_floor_divide(place.y, grid->cell.y);
        return row >= 0 && row < grid->height &&
               find_column(grid, (int32_t)row, column) < find_column(grid, (int32_t)row, column + 1);
    }
    bool covers = false;
    for (uint32_t index = 0; !covers && index < layer->objects.count; index++) {
        covers = ledge_span_overlaps(layer->objects.items[index].bounds,
                                     (LedgeSpan){place.x, place.y, place.x + 1, place.y + 1});
    }
    return covers;
}

/* A platform is placed by its top left, and anything else stands in the middle of its cell. */
static LedgeFinePoint cell_corner_of(const LedgeFigure *figure) {
    LedgeRectangle body = figure->body;
    LedgeFinePoint corner = {(int64_t)body.x * LEDGE_ONE, (int64_t)body.y * LEDGE_ONE};
    if (!figure->look.strip && !figure->cells) {
        corner.x += (int64_t)(body.width - LEDGE_TILE_PIXELS) * LEDGE_ONE / 2;
        corner.y += (int64_t)(body.height - LEDGE_TILE_PIXELS) * LEDGE_ONE;
    }
    return corner;
}

void ledge_stage_draw_entity_picture(const LedgeStage *stage, LedgeDrawList *list, const LedgeFigure *figure,
                                     LedgeColor tint) {
    LedgePlacedPart placed = place_object(figure->picture, cell_corner_of(figure), tint ? tint : LEDGE_WHITE);
    LedgeRectangle body = figure->body;
    LedgeSpan span = placed.span;
    if (figure->turned && !figure->look.upright && !figure->look.strip) {
        int64_t sides = ((int64_t)body.x * 2 + body.width) * LEDGE_ONE;
        placed.span.left = sides - span.right;
        placed.span.right = sides - span.left;
        placed.flips ^= LEDGE_TILE_FLIP_X;
        placed.rotation = -placed.rotation;
    }
    if (figure->look.upside_down) {
        int64_t ends = ((int64_t)body.y * 2 + body.height) * LEDGE_ONE;
        placed.span.top = ends - span.bottom;
        placed.span.bottom = ends - span.top;
        placed.flips ^= LEDGE_TILE_FLIP_Y;
        placed.rotation = -placed.rotation;
    }
    LedgeTileLook look = look_of(stage, figure->picture->code);
    draw_tile(stage, list, &look, placed);
}
