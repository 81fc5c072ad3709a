/* draw_icon INDEX OUT.png: the window's icon, as large as a desktop wants it. */
#include "ledge/canvas.h"

enum {
    SIDE = 256,
};

static void draw(void *context, LedgeDrawList *list, LedgeRectangle part) {
    (void)context, (void)part;
    const LedgeSprite *icon = ledge_sprites_get(list->sprites, NULL, "window_icon");
    ledge_draw_sprite_stretched(list, icon, (LedgeRectangle){0, 0, icon->width, icon->height},
                                (LedgeRectangle){0, 0, SIDE, SIDE}, (LedgeSpriteStyle){0});
}

int main(int count, char **arguments) {
    LedgeDiagnostics diagnostics = {0};
    LedgeSprites *sprites = count == 3 ? ledge_sprites_load(arguments[1], &diagnostics) : NULL;
    bool drawn = sprites && ledge_picture_save(&(LedgePicture){SIDE, SIDE, true, sprites, draw, NULL},
                                               arguments[2], &diagnostics);
    ledge_diagnostics_print(&diagnostics, stderr, false);
    ledge_diagnostics_free(&diagnostics);
    ledge_sprites_destroy(sprites);
    return drawn ? 0 : 1;
}
