#include "pictures.h"

#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

#define NAME_SIZE 256

LedgeSprite picture_whole(LedgeSprites *sprites, const char *name) {
    LedgeSprite sprite = *ledge_sprites_get(sprites, NULL, name);
    const LedgeSheet *sheet = sprite.sheet < 0 ? NULL : ledge_sprites_sheet(sprites, sprite.sheet);
    if (sheet && sprite.width == sprite.height && sprite.height == sheet->height &&
        sheet->width - sprite.width * sprite.frames < sprite.width) {
        sprite.width = sheet->width;
        sprite.frames = 1;
    }
    return sprite;
}

bool picture_is_own(LedgeSprites *sprites, const char *name) {
    const LedgeSprite *sprite = ledge_sprites_find(sprites, NULL, name);
    if (!sprite || sprite->sheet < 0) {
        return false;
    }
    char *shipped = ledge_data_path("assets/sprites/");
    bool own =
        shipped && strncmp(ledge_sprites_sheet(sprites, sprite->sheet)->path, shipped, strlen(shipped)) != 0;
    free(shipped);
    return own;
}

LedgePoint picture_size_within(const LedgeSprites *sprites, const LedgeSprite *sprite, LedgePoint room) {
    LedgePoint size = ledge_sprite_size(sprites, sprite);
    if (size.x > room.x) {
        size = (LedgePoint){room.x, ledge_max(size.y * room.x / size.x, 1)};
    }
    if (size.y > room.y) {
        size = (LedgePoint){ledge_max(size.x * room.y / size.y, 1), room.y};
    }
    return size;
}

void picture_draw(LedgeDrawList *list, const LedgeSprite *sprite, LedgeRectangle area, uint32_t ticks,
                  LedgeColor tint) {
    ledge_draw_sprite_stretched(list, sprite, (LedgeRectangle){0, 0, sprite->width, sprite->height}, area,
                                (LedgeSpriteStyle){.frame = ledge_sprite_frame(sprite, ticks), .tint = tint});
}

void picture_cover(LedgeDrawList *list, const char *name, uint32_t ticks) {
    LedgeSprite sprite = picture_whole(list->sprites, name);
    LedgeRectangle part = {.width = ledge_clamp(sprite.height * list->width / list->height, 1, sprite.width),
                           .height =
                               ledge_clamp(sprite.width * list->height / list->width, 1, sprite.height)};
    part.x = (sprite.width - part.width) / 2;
    part.y = (sprite.height - part.height) / 2;
    ledge_draw_sprite_stretched(list, &sprite, part, (LedgeRectangle){0, 0, list->width, list->height},
                                (LedgeSpriteStyle){.frame = ledge_sprite_frame(&sprite, ticks)});
}

const LedgeSprite *figure_part(LedgeSprites *sprites, const char *figure, const char *part) {
    char name[NAME_SIZE];
    bool fits = (size_t)snprintf(name, sizeof name, "%s.%s", figure, part) < sizeof name;
    return fits ? ledge_sprites_find(sprites, NULL, name) : NULL;
}

const LedgeSprite *figure_pose(LedgeSprites *sprites, const char *figure, const char *form,
                               const char *pose) {
    char name[NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s.%s.%s", figure, form, pose);
    const LedgeSprite *whole = ledge_sprites_find(sprites, NULL, figure);
    if (whole && !ledge_path_has_extension(figure, ".png")) {
        return ledge_sprites_get(sprites, NULL, name);
    }
    return whole ? whole : ledge_sprites_find(sprites, NULL, name);
}

const LedgeSprite *figure_icon(LedgeSprites *sprites, const char *figure) {
    const LedgeSprite *icon = figure_part(sprites, figure, "icon");
    return icon ? icon : figure_pose(sprites, figure, "small", "stand");
}
