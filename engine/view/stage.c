#include "view/stage.h"

#include "content/sprites.h"

#include <stdlib.h>
#include <string.h>

#define WATER_TINT LEDGE_RGBA(0xffffff, 200)

static LedgeRoof find_roof(const LedgeStage *stage) {
    int32_t solid = 0;
    int32_t bedrock = 0;
    for (int32_t column = 0; column < stage->area->width; column++) {
        const LedgeBlock *block = ledge_stage_first_block(stage, (LedgeCell){column, 0});
        if (ledge_stage_is_covered(stage, (LedgeCell){column, 0})) {
            continue;
        }
        solid += block->visible && block->collision == LEDGE_COLLISION_SOLID;
        bedrock += ledge_block_is_bedrock(block);
    }
    if (bedrock == stage->area->width) {
        return LEDGE_ROOF_SEALED;
    }
    return solid > stage->area->width / 2 ? LEDGE_ROOF_HOLED : LEDGE_ROOF_NONE;
}

static void find_scenery(LedgeStage *stage) {
    const LedgeTheme *theme = &stage->theme;
    while (theme->parent && !theme->scenery && !ledge_theme_numbered(theme, stage->sprites, "scenery", 0)) {
        theme = theme->parent;
    }
    stage->has_own_scenery = theme->defined;
    for (stage->scenery_count = 0; stage->scenery_count < LEDGE_LAYER_LIMIT; stage->scenery_count++) {
        uint32_t index = stage->scenery_count;
        const LedgeSprite *sprite =
            !theme->scenery                ? ledge_theme_numbered(theme, stage->sprites, "scenery", index)
            : index < theme->scenery_count ? ledge_art_sprite(stage->sprites, &theme->scenery[index], false)
                                           : NULL;
        if (!sprite) {
            break;
        }
        stage->scenery[index] = sprite;
    }
}

/* All at once, since the first sharp sheet changes how the rest of a frame is drawn. */
static void find_tile_sheets(LedgeStage *stage) {
    const LedgeTileArt *art = stage->look->art;
    stage->tile_sheets.count =
        art && stage->sprites && LEDGE_LIST_RESERVE(stage->tile_sheets, art->image_count) ? art->image_count
                                                                                          : 0;
    for (uint32_t index = 0; art && index < stage->tile_sheets.count; index++) {
        const LedgeTileImage *image = art->images[index];
        stage->tile_sheets.items[index] =
            image->path ? ledge_sprites_add_keyed_sheet(stage->sprites, image->path, image->art_tile,
                                                        image->transparent)
                        : LEDGE_NONE;
    }
}

void ledge_stage_set(LedgeStage *stage, const LedgeWorld *world, int32_t area) {
    stage->world = world;
    if (stage->area == &world->map->areas[area] &&
        stage->revision == ledge_sprites_revision(stage->sprites)) {
        return;
    }
    static const LedgeRoomLook no_look = {0};
    stage->area = stage->room = &world->map->areas[area];
    stage->look = world->level->looks ? &world->level->looks[area] : &no_look;
    find_tile_sheets(stage);
    stage->revision = ledge_sprites_revision(stage->sprites);
    stage->theme = ledge_room_theme(world->level, area);
    stage->roof = find_roof(stage);
    stage->joined_sides = LEDGE_SOLID & ~LEDGE_SOLID_TOP;
    stage->blocks.count = 0;
    if (LEDGE_LIST_RESERVE(stage->blocks, world->level->block_count)) {
        stage->blocks.count = world->level->block_count;
        memset(stage->blocks.items, 0, stage->blocks.count * sizeof(LedgeBlockArt));
    }
    find_scenery(stage);
}

void ledge_stage_free(LedgeStage *stage) {
    free(stage->blocks.items);
    free(stage->faded.items);
    free(stage->tile_sheets.items);
    *stage = (LedgeStage){0};
}

LedgeSprite ledge_stage_sprite(const LedgeStage *stage, const char *name, int32_t frames, int32_t ticks) {
    LedgeSprite sprite = *ledge_stage_get(stage, name);
    if ((frames > 0 || ticks > 0) && ledge_sprite_is_guessed(stage->sprites, &sprite) &&
        !ledge_theme_skin(&stage->theme, name)) {
        int32_t length = sprite.width * sprite.frames;
        sprite.frames = frames > 0 ? ledge_min(frames, length) : sprite.frames;
        sprite.width = length / sprite.frames;
        sprite.ticks = ticks > 0 ? ticks : sprite.ticks;
    }
    return sprite;
}

const LedgeSprite *ledge_stage_find(const LedgeStage *stage, const char *name) {
    return ledge_theme_find(&stage->theme, stage->sprites, name, NULL);
}

const LedgeSprite *ledge_stage_part(const LedgeStage *stage, const char *name, const char *part) {
    return part ? ledge_theme_find(&stage->theme, stage->sprites, name, part) : NULL;
}

const LedgeSprite *ledge_stage_get(const LedgeStage *stage, const char *name) {
    return ledge_theme_get(&stage->theme, stage->sprites, name);
}

const char *ledge_stage_block_sprite(const LedgeStage *stage, const LedgeBlock *block) {
    return ledge_theme_skin(&stage->theme, block->name) ? block->name : block->sprite;
}

/* One that is placed with a sprite of its own keeps that. */
const char *ledge_stage_kind_sprite(const LedgeStage *stage, const LedgeKind *kind) {
    const LedgeLevel *level = stage->world->level;
    int32_t named =
        ledge_theme_skin(&stage->theme, kind->name) ? ledge_level_find_kind(level, kind->name) : LEDGE_NONE;
    return named != LEDGE_NONE && level->kinds[named].sprite == kind->sprite ? kind->name : kind->sprite;
}

/* Whether it is a PNG that has not said how large its pixels are. */
static bool is_unmeasured(const LedgeStage *stage, const LedgeSprite *sprite) {
    return ledge_sprite_is_loose(sprite) &&
           ledge_sprites_art_tile(stage->sprites, sprite->sheet) == LEDGE_TILE_PIXELS;
}

void ledge_stage_fit_to_tile(const LedgeStage *stage, LedgeSprite *sprite) {
    const LedgeSheet *sheet = ledge_sprites_sheet(stage->sprites, sprite->sheet);
    if (sheet && !stage->coarse && sprite->width > LEDGE_TILE_PIXELS && is_unmeasured(stage, sprite)) {
        sprite->sheet = ledge_sprites_add_sheet(stage->sprites, sheet->path, sprite->width);
    }
}

static LedgeBlockArt look_up(const LedgeStage *stage, const LedgeBlock *block) {
    if (!block->visible) {
        return (LedgeBlockArt){.known = true};
    }
    const char *name = ledge_stage_block_sprite(stage, block);
    LedgeSprite sprite = ledge_stage_sprite(stage, name, block->frames, block->frame_ticks);
    bool fitted = is_unmeasured(stage, &sprite) && sprite.width == sprite.height;
    if (fitted) {
        ledge_stage_fit_to_tile(stage, &sprite);
    }
    return (LedgeBlockArt){.sprite = sprite,
                           .below = ledge_stage_part(stage, name, "below"),
                           .inlay = sprite.joins ? ledge_stage_part(stage, name, "inlay") : NULL,
                           .known = true,
                           .visible = true,
                           .fitted = fitted,
                           .is_own = ledge_sprite_is_own(stage->sprites, &sprite) ||
                                     ledge_theme_skin(&stage->theme, name),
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
    cell = ledge_stage_wrap(stage, cell);
    if (!ledge_area_contains(stage->area, cell)) {
        return art_of(stage, LEDGE_NONE);
    }
    uint32_t index = ledge_area_index(stage->area, cell);
    const LedgeBlockArt *art =
        art_of(stage, stage->layer ? stage->layer->cells[index] : ledge_world_tile_at(stage->world, index));
    /* Where a coin has left only the water or the ladder that it was on, the layers have that too. */
    bool is_shown =
        ledge_stage_is_covered(stage, cell) && (art->surrounds || ledge_stage_block(stage, cell)->climb ||
                                                ledge_stage_keeps_first_block(stage, cell));
    return is_shown ? art_of(stage, LEDGE_NONE) : art;
}

const LedgeBlockArt *ledge_stage_surrounding_art(LedgeStage *stage, LedgeCell cell) {
    return art_of(stage, stage->layer || ledge_stage_is_covered(stage, cell)
                             ? LEDGE_NONE
                             : ledge_world_surrounding(stage->world, stage->area, cell));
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
