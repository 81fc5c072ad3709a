/* The list itself, and sprites. */
#include "ledge/draw.h"

#include "content/sprites.h"
#include "ledge/editing.h"
#include "view/fine.h"
#include "view/tint.h"

#include <stdlib.h>

#define PANEL_CORNER 8
#define NUDGE_REACH 2

/* In fixed point, with room for a sprite at any scale. */
typedef struct FineRectangle {
    int64_t x, y, width, height;
} FineRectangle;

LedgeRectangle ledge_rectangle_intersect(LedgeRectangle first, LedgeRectangle second) {
    int32_t x = ledge_max(first.x, second.x);
    int32_t y = ledge_max(first.y, second.y);
    return (LedgeRectangle){x, y, ledge_max(ledge_min(first.x + first.width, second.x + second.width) - x, 0),
                            ledge_max(ledge_min(first.y + first.height, second.y + second.height) - y, 0)};
}

static LedgeRectangle on_picture(const LedgeDrawList *list, LedgeRectangle area) {
    return (LedgeRectangle){area.x + list->origin.x, area.y + list->origin.y, area.width, area.height};
}

/* A nudge may bring into view what lies just outside the clip. */
static LedgeRectangle reach(const LedgeDrawList *list) {
    LedgeRectangle clip = list->clip;
    return ledge_sprites_are_sharp(list->sprites) && clip.width > 0 && clip.height > 0
               ? (LedgeRectangle){clip.x - NUDGE_REACH, clip.y - NUDGE_REACH, clip.width + 2 * NUDGE_REACH,
                                  clip.height + 2 * NUDGE_REACH}
               : clip;
}

void ledge_draw_append(LedgeDrawList *list, LedgeDrawCommand command, const LedgeDrawCommand *before,
                       uint32_t count) {
    bool fills = command.sheet < 0;
    command.target = on_picture(list, command.target);
    command.clip = list->clip;
    LedgeRectangle visible = ledge_rectangle_intersect(command.target, fills ? list->clip : reach(list));
    if (visible.width == 0 || visible.height == 0 || (command.color & 255) == 0 ||
        !LEDGE_LIST_RESERVE(list->commands, list->commands.count + count + 1)) {
        return;
    }
    if (fills) {
        command.target = visible;
    }
    for (uint32_t index = 0; index < count; index++) {
        list->commands.items[list->commands.count++] = before[index];
    }
    list->commands.items[list->commands.count++] = command;
}

/* `rest` is what the target's whole pixels leave out, in fixed point. */
static void append(LedgeDrawList *list, LedgeDrawCommand command, LedgeRectangle rest) {
    ledge_draw_append(list, command, &(LedgeDrawCommand){.sheet = LEDGE_COMMAND_REFINE, .source = rest},
                      rest.x || rest.y || rest.width || rest.height);
}

void ledge_draw_nudge(LedgeDrawList *list, LedgeVector by) {
    if ((by.x || by.y) && ledge_sprites_are_sharp(list->sprites)) {
        LedgeDrawCommand command = {.sheet = LEDGE_COMMAND_NUDGE, .source = {by.x, by.y, 0, 0}};
        (void)LEDGE_LIST_APPEND(list->commands, command);
    }
}

void ledge_draw_tint_since(LedgeDrawList *list, uint32_t mark, LedgeColor tint) {
    for (uint32_t index = mark; tint != LEDGE_WHITE && index < list->commands.count; index++) {
        list->commands.items[index].color = ledge_color_multiply(list->commands.items[index].color, tint);
    }
}

void ledge_draw_begin(LedgeDrawList *list, LedgeSprites *sprites, int32_t width, int32_t height) {
    list->sprites = sprites;
    list->width = width;
    list->height = height;
    list->commands.count = 0;
    ledge_draw_origin(list, 0, 0);
    ledge_draw_unclip(list);
}

void ledge_draw_free(LedgeDrawList *list) {
    free(list->commands.items);
    *list = (LedgeDrawList){0};
}

void ledge_draw_origin(LedgeDrawList *list, int32_t x, int32_t y) {
    list->origin = (LedgePoint){x, y};
}

void ledge_draw_clip(LedgeDrawList *list, LedgeRectangle area) {
    list->clip =
        ledge_rectangle_intersect(on_picture(list, area), (LedgeRectangle){0, 0, list->width, list->height});
}

void ledge_draw_unclip(LedgeDrawList *list) {
    list->clip = (LedgeRectangle){0, 0, list->width, list->height};
}

LedgeRectangle ledge_draw_visible(const LedgeDrawList *list) {
    return (LedgeRectangle){list->clip.x - list->origin.x, list->clip.y - list->origin.y, list->clip.width,
                            list->clip.height};
}

/* The least at which each pixel of the art is a whole number of the canvas's, or else the least that loses
 * none. */
int32_t ledge_draw_sharpness(const LedgeDrawList *list) {
    bool uneven[LEDGE_SHARPNESS_LIMIT + 1] = {false};
    int32_t densest = LEDGE_TILE_PIXELS;
    for (uint32_t index = 0; ledge_sprites_are_sharp(list->sprites) && index < list->commands.count;
         index++) {
        int32_t art_tile = ledge_sprites_art_tile(list->sprites, list->commands.items[index].sheet);
        densest = ledge_max(densest, art_tile);
        for (int32_t sharpness = 1; art_tile > LEDGE_TILE_PIXELS && sharpness <= LEDGE_SHARPNESS_LIMIT;
             sharpness++) {
            uneven[sharpness] |= sharpness * LEDGE_TILE_PIXELS % art_tile != 0;
        }
    }
    for (int32_t sharpness = 1; sharpness <= LEDGE_SHARPNESS_LIMIT; sharpness++) {
        if (!uneven[sharpness]) {
            return sharpness;
        }
    }
    return ledge_min((densest + LEDGE_TILE_PIXELS - 1) / LEDGE_TILE_PIXELS, LEDGE_SHARPNESS_LIMIT);
}

void ledge_draw_cover(LedgeDrawList *list, LedgeColor color) {
    ledge_draw_rectangle(list, ledge_draw_visible(list), color);
}

void ledge_draw_rectangle(LedgeDrawList *list, LedgeRectangle area, LedgeColor color) {
    append(list, (LedgeDrawCommand){.sheet = LEDGE_COMMAND_FILL, .target = area, .color = color},
           (LedgeRectangle){0});
}

/* For when even the placeholder's picture is missing. */
static void draw_chequer(LedgeDrawList *list, LedgeRectangle area) {
    int32_t width = area.width / 2;
    int32_t height = area.height / 2;
    ledge_draw_rectangle(list, area, LEDGE_PLACEHOLDER_COLOR);
    ledge_draw_rectangle(list, (LedgeRectangle){area.x, area.y, width, height}, LEDGE_BLACK);
    ledge_draw_rectangle(list, (LedgeRectangle){area.x + width, area.y + height, width, height}, LEDGE_BLACK);
}

static int32_t nearest(int64_t length) {
    return (int32_t)((length + LEDGE_ONE / 2) >> LEDGE_FIXED_SHIFT);
}

static int32_t nearest_size(int64_t length) {
    return length > 0 ? ledge_max(nearest(length), 1) : 0;
}

/* Splits what is measured from `corner` into whole pixels and the rest. */
static void round_area(LedgePoint corner, FineRectangle fine, LedgeRectangle *area, LedgeRectangle *rest) {
    LedgeRectangle whole = {nearest(fine.x), nearest(fine.y), nearest_size(fine.width),
                            nearest_size(fine.height)};
    *rest = (LedgeRectangle){(int32_t)(fine.x - (int64_t)whole.x * LEDGE_ONE),
                             (int32_t)(fine.y - (int64_t)whole.y * LEDGE_ONE),
                             (int32_t)(fine.width - (int64_t)whole.width * LEDGE_ONE),
                             (int32_t)(fine.height - (int64_t)whole.height * LEDGE_ONE)};
    *area = (LedgeRectangle){corner.x + whole.x, corner.y + whole.y, whole.width, whole.height};
}

/* One axis of a part of a frame: its pixels, and where they go in fixed point. */
typedef struct Extent {
    int32_t start, length;
    int64_t place, size;
} Extent;

/* Leaves out what was trimmed from the frame, which keeps `length` pixels from `start` on. */
static Extent trim(Extent whole, int32_t start, int32_t length, bool flipped) {
    int32_t first = ledge_max(whole.start, start);
    int32_t end = ledge_min(whole.start + whole.length, start + length);
    if (end <= first) {
        return (Extent){0};
    }
    int64_t before = flipped ? whole.start + whole.length - end : first - whole.start;
    return (Extent){first - start, end - first, whole.place + whole.size * before / whole.length,
                    whole.size * (end - first) / whole.length};
}

/* Turns a part of a frame into one of the sheet, and narrows its target to match. */
static void find_in_cel(LedgeCel cel, LedgeRectangle *part, LedgeRectangle *area, LedgeRectangle *rest,
                        LedgeSpriteStyle style) {
    Extent across =
        trim((Extent){part->x, part->width, rest->x, (int64_t)area->width * LEDGE_ONE + rest->width},
             cel.left, cel.width, style.flip_x);
    Extent down =
        trim((Extent){part->y, part->height, rest->y, (int64_t)area->height * LEDGE_ONE + rest->height},
             cel.top, cel.height, style.flip_y);
    *part = (LedgeRectangle){cel.x + across.start, cel.y + down.start, across.length, down.length};
    round_area((LedgePoint){area->x, area->y},
               (FineRectangle){across.place, down.place, across.size, down.size}, area, rest);
}

static void draw_part(LedgeDrawList *list, const LedgeSprite *sprite, LedgeRectangle part,
                      LedgeRectangle area, LedgeRectangle rest, LedgeSpriteStyle style) {
    if (sprite->sheet < 0) {
        draw_chequer(list, area);
        return;
    }
    const LedgeCut *cut = ledge_sprite_cut(list->sprites, sprite);
    int32_t frame = ledge_clamp(style.frame, 0, (cut ? (int32_t)cut->cels.count : sprite->frames) - 1);
    if (cut) {
        find_in_cel(cut->cels.items[frame], &part, &area, &rest, style);
    } else {
        part.x += sprite->x + frame * ledge_sprite_frame_width(sprite);
        part.y += sprite->y;
    }
    append(list,
           (LedgeDrawCommand){.sheet = cut ? cut->sheet : sprite->sheet,
                              .source = part,
                              .target = area,
                              .color = style.tint ? style.tint : LEDGE_WHITE,
                              .flip_x = style.flip_x,
                              .flip_y = style.flip_y},
           rest);
}

void ledge_draw_sprite_stretched(LedgeDrawList *list, const LedgeSprite *sprite, LedgeRectangle part,
                                 LedgeRectangle area, LedgeSpriteStyle style) {
    draw_part(list, sprite, part, area, (LedgeRectangle){0}, style);
}

/* The fixed-point length that some of a sheet's pixels cover. */
static int64_t span(int32_t art_tile, int64_t pixels) {
    return pixels * LEDGE_TILE / art_tile;
}

LedgePoint ledge_sprite_size(const LedgeSprites *sprites, const LedgeSprite *sprite) {
    int32_t art_tile = ledge_sprites_art_tile(sprites, sprite->sheet);
    return (LedgePoint){ledge_max(nearest(span(art_tile, sprite->width)), 1),
                        ledge_max(nearest(span(art_tile, sprite->height)), 1)};
}

static FineRectangle frame_area(int32_t art_tile, const LedgeSprite *sprite, LedgeSpriteStyle style) {
    int64_t scale = ledge_max(style.scale, 1);
    return (FineRectangle){0, 0, span(art_tile, sprite->width * scale),
                           span(art_tile, sprite->height * scale)};
}

/* `fine` is measured from `corner`. */
static void draw_frame(LedgeDrawList *list, const LedgeSprite *sprite, LedgePoint corner, FineRectangle fine,
                       LedgeSpriteStyle style) {
    LedgeRectangle area;
    LedgeRectangle rest;
    round_area(corner, fine, &area, &rest);
    draw_part(list, sprite, (LedgeRectangle){0, 0, sprite->width, sprite->height}, area, rest, style);
}

void ledge_draw_sprite(LedgeDrawList *list, const LedgeSprite *sprite, int32_t x, int32_t y,
                       LedgeSpriteStyle style) {
    int32_t art_tile = ledge_sprites_art_tile(list->sprites, sprite->sheet);
    draw_frame(list, sprite, (LedgePoint){x, y}, frame_area(art_tile, sprite, style), style);
}

/* Half a length, in whole pixels of the art or of the picture, whichever are finer. */
static int64_t half(int32_t art_tile, int64_t length) {
    int64_t grain = ledge_min(LEDGE_TILE / art_tile, LEDGE_ONE);
    return length / grain / 2 * grain;
}

void ledge_draw_sprite_on(LedgeDrawList *list, const LedgeSprite *sprite, LedgeRectangle body,
                          LedgeSpriteStyle style) {
    int32_t art_tile = ledge_sprites_art_tile(list->sprites, sprite->sheet);
    int64_t scale = ledge_max(style.scale, 1);
    FineRectangle area = frame_area(art_tile, sprite, style);
    int64_t spare_height = (int64_t)body.height * LEDGE_ONE - area.height;
    area.x = half(art_tile, (int64_t)body.width * LEDGE_ONE - area.width) +
             span(art_tile, (style.flip_x ? -sprite->offset_x : sprite->offset_x) * scale);
    area.y = (sprite->centred ? half(art_tile, spare_height) : spare_height) +
             span(art_tile, sprite->offset_y * scale);
    /* Upside down, it hangs from the body's top as it stood on its bottom. */
    area.y = style.flip_y ? spare_height - area.y : area.y;
    draw_frame(list, sprite, (LedgePoint){body.x, body.y}, area, style);
}

/* One piece of a panel along one axis: where it starts on the sprite, and how long it is. */
typedef struct Slice {
    int32_t start, length;
} Slice;

static Slice slice_at(int32_t position, int32_t panel_length, int32_t sprite_length) {
    int32_t corner = ledge_min(ledge_min(PANEL_CORNER, (sprite_length - 1) / 2), panel_length / 2);
    if (position < corner) {
        return (Slice){0, corner};
    }
    if (position >= panel_length - corner) {
        return (Slice){sprite_length - corner, corner};
    }
    return (Slice){corner, ledge_min(sprite_length - 2 * corner, panel_length - corner - position)};
}

void ledge_draw_panel(LedgeDrawList *list, LedgeRectangle area, LedgeColor tint) {
    const LedgeSprite *panel = ledge_sprites_get(list->sprites, NULL, "panel");
    LedgePoint size = ledge_sprite_size(list->sprites, panel);
    for (int32_t y = 0; y < area.height;) {
        Slice row = slice_at(y, area.height, size.y);
        for (int32_t x = 0; x < area.width;) {
            Slice column = slice_at(x, area.width, size.x);
            LedgeRectangle part = {column.start * panel->width / size.x, row.start * panel->height / size.y,
                                   ledge_max(column.length * panel->width / size.x, 1),
                                   ledge_max(row.length * panel->height / size.y, 1)};
            LedgeRectangle target = {area.x + x, area.y + y, column.length, row.length};
            ledge_draw_sprite_stretched(list, panel, part, target, (LedgeSpriteStyle){.tint = tint});
            x += column.length;
        }
        y += row.length;
    }
}
