/* Decoration that stands on open ground, behind the action. */
#include "view/stage.h"

/* One cell in this many may have scenery, which is at most this many cells wide or high. */
#define SCENERY_SPACING 3
#define SCENERY_REACH 4

/* Scenery goes by the level as it began, so none appears when a brick breaks or a coin is taken. */
static bool began_empty(const LedgeStage *stage, LedgeCell cell) {
    return cell.row < 0 || stage->world->map->cells[ledge_area_index(stage->area, cell)] == 0;
}

static bool is_open_ground(LedgeStage *stage, LedgeCell cell, int32_t headroom) {
    if (!ledge_area_contains(stage->area, cell)) {
        return false;
    }
    const LedgeBlockArt *art = ledge_stage_art(stage, cell);
    const LedgeBlock *block = ledge_stage_first_block(stage, cell);
    bool is_terrain = art->sprite.joins || (stage->has_own_scenery && art->visible && art->is_own);
    bool open = is_terrain && ledge_block_is_bedrock(block) && block->friction == LEDGE_ONE;
    for (int32_t rise = 1; open && rise <= headroom; rise++) {
        open = began_empty(stage, (LedgeCell){cell.column, cell.row - rise});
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
    LedgePoint size = ledge_sprite_size(stage->sprites, sprite);
    int32_t reach = (size.x - 1 + LEDGE_TILE_PIXELS) / 2 / LEDGE_TILE_PIXELS;
    int32_t headroom = (size.y + LEDGE_TILE_PIXELS - 1) / LEDGE_TILE_PIXELS;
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
    for (int32_t row = ledge_max(cells.y, 1);
         row < cells.y + cells.height && stage->scenery_count > 0 && !stage->look->background; row++) {
        for (int32_t column = cells.x; column < cells.x + cells.width; column++) {
            draw_scenery_on(stage, list, (LedgeCell){column, row});
        }
    }
}
