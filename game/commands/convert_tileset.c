#include "commands/convert_tileset.h"

#include "ledge/canvas.h"
#include "ledge/file.h"
#include "ledge/tiled.h"
#include "ledge/view.h"

#include <string.h>

#define TILE LEDGE_TILE_PIXELS
#define HIDDEN_TINT LEDGE_RGBA(0xffffff, 110)
#define HIDDEN_OUTLINE LEDGE_RGBA(0xffffff, 200)

static LedgeRectangle cell_of(uint32_t index) {
    return (LedgeRectangle){(int32_t)(index % LEDGE_TILED_COLUMNS) * TILE,
                            (int32_t)(index / LEDGE_TILED_COLUMNS) * TILE, TILE, TILE};
}

/* A sprite that is nearly a tile is cropped, which keeps its pixels crisp, and a larger one is shrunk. */
static void draw_fitted(LedgeDrawList *list, const LedgeSprite *sprite, LedgeRectangle cell, bool on_top,
                        LedgeSpriteStyle style) {
    int32_t side = ledge_max(sprite->width, sprite->height);
    int32_t divisor = side * 2 <= TILE * 3 ? TILE : side;
    int32_t width = ledge_max(sprite->width * TILE / divisor, 1);
    int32_t height = ledge_max(sprite->height * TILE / divisor, 1);
    LedgeRectangle area = {cell.x + (TILE - width) / 2, cell.y + (on_top ? 0 : ledge_max(TILE - height, -2)),
                           width, height};
    ledge_draw_clip(list, cell);
    ledge_draw_sprite_stretched(list, sprite, (LedgeRectangle){0, 0, sprite->width, sprite->height}, area,
                                style);
    ledge_draw_unclip(list);
}

/* A tile that borrows another's picture, as a brick with a prize in it does, is told apart by its initial. */
static void draw_initial(LedgeDrawList *list, const char *theme, const char *name, const char *sprite,
                         LedgeRectangle cell) {
    if (sprite && !ledge_path_has_extension(sprite, ".png") && strcmp(name, sprite) != 0 &&
        !ledge_sprites_find(list->sprites, theme, name)) {
        char initial[] = {(char)(name[0] >= 'a' && name[0] <= 'z' ? name[0] - 'a' + 'A' : '*'), '\0'};
        LedgePoint size = ledge_draw_measure_text(list, (LedgeTextStyle){0}, initial);
        ledge_draw_rectangle(list, (LedgeRectangle){cell.x, cell.y, size.x + 2, size.y},
                             LEDGE_RGB(LEDGE_SHADOW));
        ledge_draw_text(list, cell.x + 1, cell.y + 1, (LedgeTextStyle){0}, initial);
    }
}

static void draw_block(LedgeDrawList *list, const char *theme, const LedgeBlock *block, LedgeRectangle cell) {
    if (block->sprite || block->visible) {
        const LedgeSprite *sprite =
            ledge_sprites_get(list->sprites, theme, block->sprite ? block->sprite : block->name);
        draw_fitted(list, sprite, cell, false, (LedgeSpriteStyle){.tint = block->visible ? 0 : HIDDEN_TINT});
    }
    draw_initial(list, theme, block->name, block->sprite, cell);
    if (!block->visible) {
        ledge_draw_rectangle_outline(list, cell, HIDDEN_OUTLINE);
    }
}

static const LedgeSprite *find_part(LedgeDrawList *list, const char *theme, const char *name,
                                    const char *part) {
    LedgeText text = {0};
    ledge_text_format(&text, "%s.%s", name, part);
    const LedgeSprite *sprite = ledge_sprites_find(list->sprites, theme, ledge_text_string(&text));
    ledge_text_free(&text);
    return sprite;
}

/* Each faces as it does when placed. A pole shows as its flag, and a platform as a piece of its middle. */
static void draw_kind(LedgeDrawList *list, const char *theme, const LedgeKind *kind, LedgeRectangle cell) {
    const char *name = kind->sprite ? kind->sprite : kind->name;
    bool player = kind->type->role == LEDGE_ROLE_PLAYER;
    const LedgeSprite *middle = find_part(list, theme, name, "middle");
    const LedgeSprite *sprite = middle ? middle : find_part(list, theme, name, "flag");
    bool whole = !sprite;
    sprite = sprite ? sprite : ledge_sprites_find(list->sprites, theme, name);
    if (!sprite) {
        sprite = ledge_sprites_get(list->sprites, theme, player ? LEDGE_DEFAULT_HERO ".small.stand" : name);
    }
    bool hidden_warp = kind->type->destination && kind->type->sprite;
    draw_fitted(list, sprite, cell, middle != NULL,
                (LedgeSpriteStyle){.flip_x = whole && !player, .tint = hidden_warp ? HIDDEN_TINT : 0});
    if (hidden_warp) {
        ledge_draw_rectangle_outline(list, cell, HIDDEN_OUTLINE);
    } else if (whole) {
        draw_initial(list, theme, kind->name, kind->sprite, cell);
    }
}

static void paint(void *context, LedgeDrawList *list, LedgeRectangle part) {
    (void)part;
    const LedgeLevel *level = *(const LedgeLevel **)context;
    const char *theme = level->map.areas[0].theme;
    for (uint32_t index = 1; index < level->block_count; index++) {
        draw_block(list, theme, &level->blocks[index], cell_of(index));
    }
    for (uint32_t index = 0; index < level->named_kind_count; index++) {
        draw_kind(list, theme, &level->kinds[index], cell_of(level->block_count + index));
    }
}

bool convert_save_tileset(const LedgeLevel *level, const char *pack_folder, const char *path,
                          LedgeDiagnostics *diagnostics) {
    LedgePicture picture = {
        .width = LEDGE_TILED_COLUMNS * TILE,
        .height = ledge_tiled_rows(level) * TILE,
        .transparent = true,
        .sprites = ledge_sprites_load(NULL, diagnostics),
        .painter = paint,
        .context = &level,
    };
    ledge_sprites_set_pack(picture.sprites, pack_folder, diagnostics);
    bool saved = picture.sprites && ledge_picture_save(&picture, path, diagnostics);
    ledge_sprites_destroy(picture.sprites);
    return saved;
}
