#include "view/stage.h"

#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

#define WATER_TINT LEDGE_RGBA(0xffffff, 200)

const LedgeSprite *ledge_sprites_numbered(LedgeSprites *sprites, const char *theme, const char *name,
                                          uint32_t number) {
    char numbered[32];
    (void)snprintf(numbered, sizeof numbered, "%s.%u", name, number);
    return ledge_sprites_find(sprites, theme, numbered);
}

static LedgeRoof find_roof(const LedgeStage *stage) {
    int32_t solid = 0;
    int32_t bedrock = 0;
    for (int32_t column = 0; column < stage->area->width; column++) {
        const LedgeBlock *block = ledge_stage_first_block(stage, (LedgeCell){column, 0});
        solid += block->visible && block->collision == LEDGE_COLLISION_SOLID;
        bedrock += ledge_block_is_bedrock(block);
    }
    if (bedrock == stage->area->width) {
        return LEDGE_ROOF_SEALED;
    }
    return solid > stage->area->width / 2 ? LEDGE_ROOF_HOLED : LEDGE_ROOF_NONE;
}

void ledge_stage_set(LedgeStage *stage, const LedgeWorld *world, int32_t area) {
    stage->world = world;
    if (stage->area == &world->map->areas[area] &&
        stage->revision == ledge_sprites_revision(stage->sprites)) {
        return;
    }
    stage->area = &world->map->areas[area];
    stage->revision = ledge_sprites_revision(stage->sprites);
    stage->roof = find_roof(stage);
    stage->blocks.count = 0;
    if (LEDGE_LIST_RESERVE(stage->blocks, world->level->block_count)) {
        stage->blocks.count = world->level->block_count;
        memset(stage->blocks.items, 0, stage->blocks.count * sizeof(LedgeBlockArt));
    }
    for (stage->scenery_count = 0; stage->scenery_count < LEDGE_SCENERY_LIMIT; stage->scenery_count++) {
        const LedgeSprite *sprite =
            ledge_sprites_numbered(stage->sprites, stage->area->theme, "scenery", stage->scenery_count);
        if (!sprite) {
            break;
        }
        stage->scenery[stage->scenery_count] = sprite;
    }
}

void ledge_stage_free(LedgeStage *stage) {
    free(stage->blocks.items);
    free(stage->faded.items);
    *stage = (LedgeStage){0};
}

static bool is_strip(const LedgeSprite *sprite) {
    return ledge_path_has_extension(sprite->name, ".png");
}

LedgeSprite ledge_stage_sprite(const LedgeStage *stage, const char *name, int32_t frames, int32_t ticks) {
    LedgeSprite sprite = *ledge_sprites_get(stage->sprites, stage->area->theme, name);
    if (is_strip(&sprite)) {
        int32_t length = sprite.width * sprite.frames;
        sprite.frames = frames > 0 ? ledge_min(frames, length) : sprite.frames;
        sprite.width = length / sprite.frames;
        sprite.ticks = ticks > 0 ? ticks : sprite.ticks;
    }
    return sprite;
}

const LedgeSprite *ledge_stage_part(const LedgeStage *stage, const char *name, const char *part) {
    char joined[96];
    if (!name || !part || (size_t)snprintf(joined, sizeof joined, "%s.%s", name, part) >= sizeof joined) {
        return NULL;
    }
    return ledge_sprites_find(stage->sprites, stage->area->theme, joined);
}

static LedgeBlockArt look_up(const LedgeStage *stage, const LedgeBlock *block) {
    if (!block->visible) {
        return (LedgeBlockArt){.known = true};
    }
    LedgeSprite sprite = ledge_stage_sprite(stage, block->sprite, block->frames, block->frame_ticks);
    return (LedgeBlockArt){.sprite = sprite,
                           .below = ledge_stage_part(stage, block->sprite, "below"),
                           .known = true,
                           .visible = true,
                           .fitted = is_strip(&sprite) && sprite.width == sprite.height,
                           .in_front = block->collision != LEDGE_COLLISION_NONE && !block->swim,
                           .surrounds = block->swim || block->surrounds,
                           .tint = block->swim ? WATER_TINT : 0};
}

static const LedgeBlockArt *art_of(LedgeStage *stage, int32_t block) {
    static const LedgeBlockArt nothing = {.known = true};
    if (block == LEDGE_NONE || stage->blocks.count == 0) {
        return &nothing;
    }
    LedgeBlockArt *art = &stage->blocks.items[block];
    if (!art->known) {
        bool was_shown = art->was_shown;
        *art = look_up(stage, &stage->world->level->blocks[block]);
        art->was_shown = was_shown;
    }
    return art;
}

const LedgeBlockArt *ledge_stage_art(LedgeStage *stage, LedgeCell cell) {
    cell.row = stage->roof == LEDGE_ROOF_SEALED ? ledge_max(cell.row, 0) : cell.row;
    return art_of(stage, ledge_area_contains(stage->area, cell)
                             ? ledge_world_tile_at(stage->world, ledge_area_index(stage->area, cell))
                             : LEDGE_NONE);
}

const LedgeBlockArt *ledge_stage_surrounding_art(LedgeStage *stage, LedgeCell cell) {
    return art_of(stage, ledge_world_surrounding(stage->world, stage->area, cell));
}

/* Rounds down, as division would not left of the room or above it. */
static int32_t cell_of_pixel(int32_t pixel) {
    return pixel >> (LEDGE_TILE_SHIFT - LEDGE_FIXED_SHIFT);
}

LedgeRectangle ledge_stage_cells(const LedgeStage *stage, const LedgeDrawList *list, int32_t margin) {
    LedgeRectangle visible = ledge_draw_visible(list);
    int32_t column = ledge_max(cell_of_pixel(visible.x) - margin, 0);
    int32_t row = ledge_max(cell_of_pixel(visible.y) - margin, 0);
    int32_t end_column =
        ledge_min(cell_of_pixel(visible.x + visible.width - 1) + 1 + margin, stage->area->width);
    int32_t end_row =
        ledge_min(cell_of_pixel(visible.y + visible.height - 1) + 1 + margin, stage->area->height);
    return (LedgeRectangle){column, row, end_column - column, end_row - row};
}
