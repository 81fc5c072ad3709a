#include "export/icon.h"

#include "game.h"
#include "ledge/canvas.h"
#include "pictures.h"

#include <stdlib.h>
#include <string.h>

bool icon_paint(LedgeImage *icon, LedgeSprites *sprites, const Pack *pack) {
    enum {
        SIDE = EXPORT_ICON_SIDE
    };
    const char *name = game_icon(pack, sprites);
    const LedgeSprite *sprite = ledge_sprites_get(sprites, NULL, name ? name : "window_icon");
    int32_t longer = ledge_max(sprite->width, sprite->height);
    /* Pixel art grows by a whole factor. */
    int32_t room = longer < SIDE ? SIDE / longer * longer : SIDE;
    LedgePoint size = {ledge_max(sprite->width * room / longer, 1),
                       ledge_max(sprite->height * room / longer, 1)};
    LedgeDrawList list = {0};
    ledge_draw_begin(&list, sprites, SIDE, SIDE);
    picture_draw(&list, sprite, (LedgeRectangle){(SIDE - size.x) / 2, (SIDE - size.y) / 2, size.x, size.y}, 0,
                 0);
    LedgeCanvas *canvas = ledge_canvas_create(SIDE, SIDE, true);
    const size_t bytes = sizeof(LedgeColor) * SIDE * SIDE;
    *icon = (LedgeImage){SIDE, SIDE, canvas ? malloc(bytes) : NULL};
    if (icon->pixels) {
        memcpy(icon->pixels, ledge_canvas_paint(canvas, &list, NULL)->pixels, bytes);
    }
    ledge_canvas_destroy(canvas);
    ledge_draw_free(&list);
    return icon->pixels != NULL;
}
