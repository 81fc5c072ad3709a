/* The list itself, and sprites. */
#include "ledge/draw.h"

#include <stdlib.h>

#define PANEL_CORNER 8

static LedgeRectangle intersect(LedgeRectangle first, LedgeRectangle second) {
    int32_t x = ledge_max(first.x, second.x);
    int32_t y = ledge_max(first.y, second.y);
    return (LedgeRectangle){x, y, ledge_max(ledge_min(first.x + first.width, second.x + second.width) - x, 0),
                            ledge_max(ledge_min(first.y + first.height, second.y + second.height) - y, 0)};
}

static LedgeRectangle on_picture(const LedgeDrawList *list, LedgeRectangle area) {
    return (LedgeRectangle){area.x + list->origin.x, area.y + list->origin.y, area.width, area.height};
}

static void append(LedgeDrawList *list, LedgeDrawCommand command) {
    command.target = on_picture(list, command.target);
    command.clip = list->clip;
    LedgeRectangle visible = intersect(command.target, list->clip);
    if (visible.width == 0 || visible.height == 0 || (command.color & 255) == 0) {
        return;
    }
    if (command.sheet < 0) {
        command.target = visible;
    }
    (void)LEDGE_LIST_APPEND(list->commands, command);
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
    list->clip = intersect(on_picture(list, area), (LedgeRectangle){0, 0, list->width, list->height});
}

void ledge_draw_unclip(LedgeDrawList *list) {
    list->clip = (LedgeRectangle){0, 0, list->width, list->height};
}

LedgeRectangle ledge_draw_visible(const LedgeDrawList *list) {
    return (LedgeRectangle){list->clip.x - list->origin.x, list->clip.y - list->origin.y, list->clip.width,
                            list->clip.height};
}

void ledge_draw_cover(LedgeDrawList *list, LedgeColor color) {
    ledge_draw_rectangle(list, ledge_draw_visible(list), color);
}

void ledge_draw_rectangle(LedgeDrawList *list, LedgeRectangle area, LedgeColor color) {
    append(list, (LedgeDrawCommand){.sheet = -1, .target = area, .color = color});
}

/* For when even the placeholder's picture is missing. */
static void draw_chequer(LedgeDrawList *list, LedgeRectangle area) {
    int32_t width = area.width / 2;
    int32_t height = area.height / 2;
    ledge_draw_rectangle(list, area, LEDGE_PLACEHOLDER_COLOR);
    ledge_draw_rectangle(list, (LedgeRectangle){area.x, area.y, width, height}, LEDGE_BLACK);
    ledge_draw_rectangle(list, (LedgeRectangle){area.x + width, area.y + height, width, height}, LEDGE_BLACK);
}

void ledge_draw_sprite_stretched(LedgeDrawList *list, const LedgeSprite *sprite, LedgeRectangle part,
                                 LedgeRectangle area, LedgeSpriteStyle style) {
    if (sprite->sheet < 0) {
        draw_chequer(list, area);
        return;
    }
    part.x += sprite->x + ledge_clamp(style.frame, 0, sprite->frames - 1) * ledge_sprite_frame_width(sprite);
    part.y += sprite->y;
    append(list, (LedgeDrawCommand){.sheet = sprite->sheet,
                                    .source = part,
                                    .target = area,
                                    .color = style.tint ? style.tint : LEDGE_WHITE,
                                    .flip_x = style.flip_x,
                                    .flip_y = style.flip_y});
}

void ledge_draw_sprite(LedgeDrawList *list, const LedgeSprite *sprite, int32_t x, int32_t y,
                       LedgeSpriteStyle style) {
    int32_t scale = ledge_max(style.scale, 1);
    ledge_draw_sprite_stretched(list, sprite, (LedgeRectangle){0, 0, sprite->width, sprite->height},
                                (LedgeRectangle){x, y, sprite->width * scale, sprite->height * scale}, style);
}

void ledge_draw_sprite_on(LedgeDrawList *list, const LedgeSprite *sprite, LedgeRectangle body,
                          LedgeSpriteStyle style) {
    int32_t scale = ledge_max(style.scale, 1);
    int32_t spare_height = body.height - sprite->height * scale;
    int32_t x = (body.width - sprite->width * scale) / 2;
    x += (style.flip_x ? -sprite->offset_x : sprite->offset_x) * scale;
    int32_t y = (sprite->centred ? spare_height / 2 : spare_height) + sprite->offset_y * scale;
    /* Upside down, it hangs from the body's top as it stood on its bottom. */
    ledge_draw_sprite(list, sprite, body.x + x, body.y + (style.flip_y ? spare_height - y : y), style);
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
    for (int32_t y = 0; y < area.height;) {
        Slice row = slice_at(y, area.height, panel->height);
        for (int32_t x = 0; x < area.width;) {
            Slice column = slice_at(x, area.width, panel->width);
            LedgeRectangle part = {column.start, row.start, column.length, row.length};
            LedgeRectangle target = {area.x + x, area.y + y, column.length, row.length};
            ledge_draw_sprite_stretched(list, panel, part, target, (LedgeSpriteStyle){.tint = tint});
            x += column.length;
        }
        y += row.length;
    }
}
