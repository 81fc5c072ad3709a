/* The game's own pictures in the editor. They are drawn in a room's pixels, and then stretched into the
 * window. */
#include "editor/screen.h"

#include <stdlib.h>
#include <string.h>

#define GHOST_TINT LEDGE_RGBA(0xffffff, 150)
#define HIDDEN_TINT LEDGE_RGBA(0xffffff, 110)

/* A thing is drawn on a square of this side, with its cell in the middle. */
#define EASEL 400

/* What tells apart the shipped things that look alike, or whose plain picture lacks a part. */
static const struct {
    const char *name, *sprite;
} emblems[] = {
    {"power_box", "fire_flower"},
    {"mushroom_box", "mushroom"},
    {"star_box", "star"},
    {"life_box", "life"},
    {"coin_brick", "coin"},
    {"ten_coin_brick", "hud.coin"},
    {"power_brick", "fire_flower"},
    {"star_brick", "star"},
    {"life_brick", "life"},
    {"hidden_box", "coin"},
    {"hidden_life_box", "life"},
    {"winged_walker", "wings"},
    {"winged_shellback", "wings"},
    {"winged_spiky", "wings"},
    {"winged_ledge_shellback", "wings"},
    {"goal", "goal.flag"},
    {"warp pipe", "door"},
    {"pipe", "pipe_narrow_top"},
    {"circling_platform", "chain.end"},
};

static uint16_t find_block(const Editor *editor, const char *name) {
    return (uint16_t)(name ? ledge_max(ledge_level_find_block(editor->level, name), 0) : 0);
}

static void paint_thing(Editor *editor, const char *name) {
    LedgeDrawList *list = &editor->scratch;
    int32_t room = editor->sheet.room;
    int32_t kind = ledge_level_find_kind(editor->level, name);
    uint16_t blocks[4] = {find_block(editor, name)};
    const Piece *piece = kind == LEDGE_NONE && !blocks[0] ? piece_find(name) : NULL;
    ledge_draw_begin(list, editor->sprites, EASEL, EASEL);
    ledge_draw_origin(list, EASEL / 2, EASEL / 2);
    for (size_t index = 0; piece && index < LEDGE_COUNT(blocks); index++) {
        blocks[index] = find_block(editor, piece->blocks[index]);
    }
    if (kind != LEDGE_NONE && !blocks[0]) {
        bool is_foe = editor->level->kinds[kind].type->role == LEDGE_ROLE_ENEMY;
        ledge_still_draw_kind(editor->still, list, room, kind, is_foe ? -1 : 1);
    } else {
        ledge_still_draw_blocks(editor->still, list, room, (LedgeTiles){blocks, 2, 2});
    }
}

/* The least that holds all that a list draws. */
static LedgeRectangle extent_of(const LedgeDrawList *list) {
    LedgePoint least = {INT32_MAX, INT32_MAX};
    LedgePoint most = {0, 0};
    for (uint32_t index = 0; index < list->commands.count; index++) {
        LedgeRectangle area = list->commands.items[index].target;
        if (area.width > 0) {
            least = (LedgePoint){ledge_min(least.x, area.x), ledge_min(least.y, area.y)};
            most =
                (LedgePoint){ledge_max(most.x, area.x + area.width), ledge_max(most.y, area.y + area.height)};
        }
    }
    return most.x > 0 ? (LedgeRectangle){least.x, least.y, most.x - least.x, most.y - least.y}
                      : (LedgeRectangle){0};
}

/* As large as nearly fits, by halves, or else smaller. Of a pole only the top is shown, and of the hero,
 * whose frames have room for any pose, only the cell. */
static void draw_fitted(Editor *editor, LedgeRectangle area, bool is_hero) {
    LedgeDrawList *list = editor->ui.list;
    LedgeRectangle extent = extent_of(&editor->scratch);
    if (is_hero && extent.height <= 2 * LEDGE_TILE_PIXELS) {
        extent = (LedgeRectangle){EASEL / 2, EASEL / 2 - 2, LEDGE_TILE_PIXELS, LEDGE_TILE_PIXELS + 2};
    }
    extent.height = extent.height > 4 * extent.width ? ledge_min(extent.height, area.height) : extent.height;
    int32_t side = ledge_max(ledge_max(extent.width, extent.height), 1);
    int32_t room = ledge_min(area.width, area.height);
    int32_t halves = ledge_min(2 * (room + UI_GAP) / side, 4);
    int32_t size = halves >= 2 ? EASEL * halves / 2 : EASEL * room / side;
    LedgePoint middle = ui_centre(area);
    LedgeRectangle target = {middle.x - (2 * extent.x + extent.width) * size / (2 * EASEL),
                             middle.y - (2 * extent.y + extent.height) * size / (2 * EASEL), size, size};
    ledge_draw_clip(list, ledge_rectangle_intersect(ui_inset(area, -2, -2), editor->ui.clip));
    ledge_draw_list(list, &editor->scratch, target, LEDGE_WHITE);
    ledge_draw_clip(list, editor->ui.clip);
}

static void draw_emblem(Editor *editor, LedgeRectangle area, const char *name) {
    for (size_t index = 0; index < LEDGE_COUNT(emblems); index++) {
        const LedgeSprite *sprite = strcmp(emblems[index].name, name) == 0
                                        ? ledge_sprites_find(editor->sprites, NULL, emblems[index].sprite)
                                        : NULL;
        if (sprite) {
            LedgePoint size = ledge_sprite_size(editor->sprites, sprite);
            int32_t side = ledge_max(ledge_max(size.x, size.y), LEDGE_TILE_PIXELS);
            size = (LedgePoint){size.x * LEDGE_TILE_PIXELS / side, size.y * LEDGE_TILE_PIXELS / side};
            ledge_draw_sprite_stretched(
                editor->ui.list, sprite, (LedgeRectangle){0, 0, sprite->width, sprite->height},
                (LedgeRectangle){area.x + area.width - size.x, area.y, size.x, size.y},
                (LedgeSpriteStyle){0});
        }
    }
}

void editor_draw_thing(Editor *editor, LedgeRectangle area, const char *name) {
    Ui *ui = &editor->ui;
    if (!ui->is_drawing || !editor->level || !ledge_rectangle_overlaps(area, ui->clip)) {
        return;
    }
    paint_thing(editor, name);
    if (editor->scratch.commands.count > 0) {
        int32_t kind = ledge_level_find_kind(editor->level, name);
        draw_fitted(editor, area,
                    kind != LEDGE_NONE && editor->level->kinds[kind].type->role == LEDGE_ROLE_PLAYER);
    } else {
        /* It is invisible in play, and looks so on the stage. */
        ui_outline(ui, ui_inset(area, UI_GAP, UI_GAP), HIDDEN_TINT);
    }
    draw_emblem(editor, area, name);
}

void pictures_draw_ghost(Editor *editor, LedgeCell cell, const char *name) {
    LedgeRectangle place = camera_cell(&editor->camera, cell);
    int32_t size = EASEL / LEDGE_TILE_PIXELS * editor->camera.tile;
    paint_thing(editor, name);
    ledge_draw_list(editor->ui.list, &editor->scratch,
                    (LedgeRectangle){place.x - size / 2, place.y - size / 2, size, size}, GHOST_TINT);
}

/* Has the scratch list show just these cells of the room. */
static void begin_cells(Editor *editor, CellBox cells) {
    ledge_draw_begin(&editor->scratch, editor->sprites, cells.width * LEDGE_TILE_PIXELS,
                     cells.height * LEDGE_TILE_PIXELS);
}

void pictures_draw_room(Editor *editor) {
    CellBox cells = camera_visible(&editor->camera, editor_bounds(editor));
    if (editor->sheet.layer != LEDGE_NONE && (cells.width == 0 || cells.height == 0)) {
        cells = camera_visible(&editor->camera,
                               document_bounds(editor->document, (Sheet){editor->sheet.room, LEDGE_NONE}));
    }
    begin_cells(editor, cells);
    ledge_draw_origin(&editor->scratch, -cells.column * LEDGE_TILE_PIXELS, -cells.row * LEDGE_TILE_PIXELS);
    ledge_still_draw_room(editor->still, &editor->scratch, editor->sheet.room);
    ledge_draw_list(editor->ui.list, &editor->scratch, camera_box(&editor->camera, cells), LEDGE_WHITE);
}

void pictures_draw_clip(Editor *editor, const Clip *clip, LedgeCell corner) {
    CellBox cells =
        camera_visible(&editor->camera, (CellBox){corner.column, corner.row, clip->width, clip->height});
    uint16_t *blocks = calloc((size_t)cells.width * (size_t)cells.height + 1, sizeof *blocks);
    for (int32_t index = 0; blocks && index < cells.width * cells.height; index++) {
        LedgeCell cell = {cells.column + index % cells.width, cells.row + index / cells.width};
        const char *thing = clip->things[(cell.row - corner.row) * clip->width + cell.column - corner.column];
        if (thing && strcmp(thing, THING_EMPTY) != 0) {
            blocks[index] = find_block(editor, thing);
            if (!blocks[index]) {
                pictures_draw_ghost(editor, cell, thing);
            }
        }
    }
    if (blocks) {
        begin_cells(editor, cells);
        ledge_still_draw_blocks(editor->still, &editor->scratch, editor->sheet.room,
                                (LedgeTiles){blocks, cells.width, cells.height});
        ledge_draw_list(editor->ui.list, &editor->scratch, camera_box(&editor->camera, cells), GHOST_TINT);
    }
    free(blocks);
}
