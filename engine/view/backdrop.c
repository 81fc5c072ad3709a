/* What lies behind the action: a theme's layers, and scenery on open ground. */
#include "ledge/view.h"
#include "view/stage.h"

#define LAYER_LIMIT 8

/* One cell in this many may have scenery, which is at most this many cells wide or high. */
#define SCENERY_SPACING 3
#define SCENERY_REACH 4

static int32_t wrap(int64_t value, int32_t period) {
    return (int32_t)((value % period + period) % period);
}

/* Repeats a layer across the list, at `top` and `height` high; `part` is what fills that height. */
static void draw_band(LedgeDrawList *list, const LedgeSprite *layer, LedgeRectangle part, LedgeRectangle band,
                      int32_t ticks) {
    LedgeRectangle visible = ledge_draw_visible(list);
    for (band.x = visible.x - wrap(visible.x - band.x, layer->width); band.x < visible.x + visible.width;
         band.x += layer->width) {
        ledge_draw_sprite_stretched(list, layer, part, band,
                                    (LedgeSpriteStyle){.frame = ledge_sprite_frame(layer, ticks)});
    }
}

/* Above a layer, in a frame that is taller: indoors the layer again, and outdoors more of the sky's top row.
 */
static void draw_above(LedgeDrawList *list, const LedgeSprite *layer, LedgeRectangle band, bool indoors,
                       int32_t ticks) {
    LedgeRectangle visible = ledge_draw_visible(list);
    if (!indoors) {
        band.height = ledge_min(band.y - visible.y, visible.height);
        band.y = visible.y;
        draw_band(list, layer, (LedgeRectangle){0, 0, layer->width, 1}, band, ticks);
        return;
    }
    int32_t end = ledge_min(band.y, visible.y + visible.height);
    for (band.y = visible.y - wrap(visible.y - band.y, layer->height); band.y < end;
         band.y += layer->height) {
        draw_band(list, layer, (LedgeRectangle){0, 0, layer->width, layer->height}, band, ticks);
    }
}

void ledge_backdrop_draw(LedgeDrawList *list, const char *theme, LedgeRectangle frame, LedgePoint scroll,
                         int32_t ticks) {
    const LedgeSprite *layers[LAYER_LIMIT];
    uint32_t count = 0;
    while (count < LAYER_LIMIT &&
           (layers[count] = ledge_sprites_numbered(list->sprites, theme, "backdrop", count))) {
        count++;
    }
    /* Layers that reach the picture's top are walls and roofs, which repeat upward. */
    bool indoors = count > 1 && layers[count - 1]->height >= LEDGE_VIEW_HEIGHT;
    for (uint32_t index = 0; index < count; index++) {
        const LedgeSprite *layer = layers[index];
        int64_t moved =
            ((int64_t)scroll.x * layer->parallax + (int64_t)ticks * layer->drift) >> LEDGE_FIXED_SHIFT;
        int32_t sunk =
            !indoors && index == 0 ? 0 : (int32_t)((int64_t)scroll.y * layer->parallax / LEDGE_ONE / 2);
        LedgeRectangle band = {frame.x - wrap(moved, layer->width),
                               frame.y + frame.height - layer->height + sunk, layer->width, layer->height};
        draw_band(list, layer, (LedgeRectangle){0, 0, layer->width, layer->height}, band, ticks);
        if (indoors || index == 0) {
            draw_above(list, layer, band, indoors, ticks);
        }
    }
}

/* Scenery goes by the level as it began, so none appears when a brick breaks or a coin is taken. */
static int32_t first_block(const LedgeStage *stage, LedgeCell cell) {
    return cell.row < 0 ? 0 : stage->world->map->cells[ledge_area_index(stage->area, cell)];
}

static bool is_open_ground(LedgeStage *stage, LedgeCell cell, int32_t headroom) {
    if (!ledge_area_contains(stage->area, cell) || !ledge_stage_art(stage, cell)->sprite.joins) {
        return false;
    }
    const LedgeBlock *block = ledge_stage_first_block(stage, cell);
    bool open = ledge_block_is_bedrock(block) && block->friction == LEDGE_ONE;
    for (int32_t rise = 1; open && rise <= headroom; rise++) {
        open = first_block(stage, (LedgeCell){cell.column, cell.row - rise}) == 0;
    }
    return open;
}

/* Whether a door, a goal or the like stands in this cell. Whatever can be seen in play is awake. */
static bool has_fixture(const LedgeStage *stage, LedgeCell cell) {
    const LedgeWorld *world = stage->world;
    for (uint32_t index = 1; index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (ledge_box_overlaps(entity->body.box, ledge_cell_box(cell))) {
            const LedgeEntityType *type = ledge_entity_kind(world, entity)->type;
            if (ledge_role_is_fixed(type->role) && !type->carrier) {
                return stage->area == &world->map->areas[world->state.area];
            }
        }
    }
    return false;
}

static void draw_scenery_on(LedgeStage *stage, LedgeDrawList *list, LedgeCell cell) {
    uint32_t noise = ledge_cell_noise(cell);
    const LedgeSprite *sprite = stage->scenery[(noise >> 8) % stage->scenery_count];
    int32_t reach = (sprite->width - 1 + LEDGE_TILE_PIXELS) / 2 / LEDGE_TILE_PIXELS;
    int32_t headroom = (sprite->height + LEDGE_TILE_PIXELS - 1) / LEDGE_TILE_PIXELS;
    /* Wide ones are spaced out further, so that they do not run into each other. */
    bool fits = reach == 0 ? (noise >> 16) % SCENERY_SPACING == 0
                           : cell.column % (2 * reach + 1) == 0 && (noise >> 16) % 4 != 0;
    for (int32_t offset = -reach; fits && offset <= reach; offset++) {
        fits = is_open_ground(stage, (LedgeCell){cell.column + offset, cell.row}, headroom) &&
               !has_fixture(stage, (LedgeCell){cell.column + offset, cell.row - 1});
    }
    if (fits) {
        LedgeRectangle above = ledge_cell_rectangle((LedgeCell){cell.column, cell.row - 1});
        ledge_draw_sprite_on(
            list, sprite, above,
            (LedgeSpriteStyle){.frame = ledge_sprite_frame(sprite, stage->ticks + (int32_t)(noise & 63))});
    }
}

void ledge_stage_draw_scenery(LedgeStage *stage, LedgeDrawList *list) {
    LedgeRectangle cells = ledge_stage_cells(stage, list, SCENERY_REACH);
    /* Not on the top row, which is a roof. */
    for (int32_t row = ledge_max(cells.y, 1); row < cells.y + cells.height && stage->scenery_count > 0;
         row++) {
        for (int32_t column = cells.x; column < cells.x + cells.width; column++) {
            draw_scenery_on(stage, list, (LedgeCell){column, row});
        }
    }
}
