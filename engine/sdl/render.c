#include "ledge/render.h"

#include "content/looks.h"
#include "ledge/tick.h"
#include "sdl/picture.h"
#include "view/layers.h"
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

static LedgeSprites *load_sprites(const LedgeLevel *level, LedgeDiagnostics *diagnostics) {
    LedgeSprites *sprites = ledge_sprites_load(NULL, diagnostics);
    ledge_sprites_set_pack(sprites, level->looks ? level->looks->pack_folder : NULL, diagnostics);
    return sprites;
}

bool ledge_render_level(const LedgeLevel *level, LedgeRenderOptions options, const char *path,
                        LedgeDiagnostics *diagnostics) {
    LedgeSprites *sprites = load_sprites(level, diagnostics);
    if (!sprites) {
        return false;
    }
    LedgeOverview *overview = ledge_overview_create(level, sprites, options);
    bool saved = save_overview(overview, sprites, path, diagnostics);
    ledge_overview_destroy(overview);
    ledge_sprites_destroy(sprites);
    return saved;
}

static void paint_plain(void *stage, LedgeDrawList *list, LedgeRectangle part) {
    (void)part;
    ledge_stage_draw_plain(stage, list);
}

bool ledge_render_plain(const LedgeLevel *level, int32_t area, const char *path,
                        LedgeDiagnostics *diagnostics) {
    const LedgeArea *room = &level->map.areas[area];
    LedgeStage stage = {.sprites = load_sprites(level, diagnostics), .plain = true};
    LedgePicture picture = {.width = room->width * LEDGE_TILE_PIXELS,
                            .height = room->height * LEDGE_TILE_PIXELS,
                            .transparent = true,
                            .sprites = stage.sprites,
                            .painter = paint_plain,
                            .context = &stage};
    LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    bool saved = false;
    if (!world) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
    } else if ((int64_t)picture.width * picture.height > LEDGE_RENDER_PIXEL_LIMIT) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path,
                          "the room is past the limit of 134 million pixels for a plain picture");
    } else if (picture.sprites) {
        ledge_stage_set(&stage, world, area);
        saved = ledge_picture_save(&picture, path, diagnostics);
    }
    ledge_stage_free(&stage);
    ledge_world_destroy(world);
    ledge_sprites_destroy(picture.sprites);
    return saved;
}
