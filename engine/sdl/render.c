#include "ledge/render.h"

#include "content/looks.h"
#include "sdl/picture.h"
#include "view/overview.h"

static void paint_overview(void *overview, LedgeDrawList *list, LedgeRectangle part) {
    ledge_overview_draw(overview, list, part);
}

static bool save_overview(LedgeOverview *overview, LedgeSprites *sprites, const char *path,
                          LedgeDiagnostics *diagnostics) {
    if (!overview) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
        return false;
    }
    if (ledge_overview_scale(overview) < LEDGE_TILE_PIXELS) {
        ledge_report_file(diagnostics, LEDGE_WARNING, path,
                          "the level is too large to draw in full, so this is a plan at %d px to a tile",
                          ledge_overview_scale(overview));
    }
    LedgePoint size = ledge_overview_size(overview);
    LedgePicture picture = {.width = size.x,
                            .height = size.y,
                            .sprites = sprites,
                            .painter = paint_overview,
                            .context = overview};
    return ledge_picture_save_sharp(&picture, LEDGE_RENDER_PIXEL_LIMIT, path, diagnostics);
}

bool ledge_render_level(const LedgeLevel *level, LedgeRenderOptions options, const char *path,
                        LedgeDiagnostics *diagnostics) {
    LedgeSprites *sprites = ledge_sprites_load(NULL, diagnostics);
    if (!sprites) {
        return false;
    }
    ledge_sprites_set_pack(sprites, level->looks ? level->looks->pack_folder : NULL, diagnostics);
    LedgeOverview *overview = ledge_overview_create(level, sprites, options);
    bool saved = save_overview(overview, sprites, path, diagnostics);
    ledge_overview_destroy(overview);
    ledge_sprites_destroy(sprites);
    return saved;
}
