#include "ledge/render.h"

#include "ledge/canvas.h"
#include "view/atlas.h"

static void paint_atlas(void *atlas, LedgeDrawList *list, LedgeRectangle part) {
    ledge_atlas_draw(atlas, list, part);
}

static bool save_atlas(LedgeAtlas *atlas, LedgeSprites *sprites, const char *path,
                       LedgeDiagnostics *diagnostics) {
    if (!atlas) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
        return false;
    }
    if (ledge_atlas_scale(atlas) < LEDGE_TILE_PIXELS) {
        ledge_report_file(diagnostics, LEDGE_WARNING, path,
                          "the level is too large to draw in full, so this is a plan at %d px to a tile",
                          ledge_atlas_scale(atlas));
    }
    LedgePoint size = ledge_atlas_size(atlas);
    LedgePicture picture = {
        .width = size.x, .height = size.y, .sprites = sprites, .painter = paint_atlas, .context = atlas};
    return ledge_picture_save(&picture, path, diagnostics);
}

bool ledge_render_level(const LedgeLevel *level, LedgeRenderOptions options, const char *path,
                        LedgeDiagnostics *diagnostics) {
    LedgeSprites *sprites = ledge_sprites_load(NULL, diagnostics);
    if (!sprites) {
        return false;
    }
    LedgeAtlas *atlas = ledge_atlas_create(level, sprites, options);
    bool saved = save_atlas(atlas, sprites, path, diagnostics);
    ledge_atlas_destroy(atlas);
    ledge_sprites_destroy(sprites);
    return saved;
}
