/* A level in any format: Ledge's own, text, PythonSuperMario or Tiled. The seeds decide which is explored. */
#include "fuzz.h"

#include "content/looks.h"
#include "ledge/view.h"

/* The input may name the files beside this path. */
#define LEVEL_PATH SOURCE_ROOT "/tests/fuzz/inputs/level/input"

/* Tile art has places and sizes of its own, which only drawing reads. */
static void draw(const LedgeLevel *level) {
    LedgeSprites *sprites = ledge_sprites_load(NULL, &(LedgeDiagnostics){0});
    LedgeView *view = ledge_view_create(sprites);
    LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    fuzz_require(sprites && view && world, "a level that loads can be drawn");
    LedgeDrawList list = {0};
    ledge_view_start(view, world);
    ledge_draw_begin(&list, sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
    ledge_view_draw(view, world, &list, LEDGE_ONE);
    ledge_draw_free(&list);
    ledge_view_destroy(view);
    ledge_world_destroy(world);
    ledge_sprites_destroy(sprites);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    LedgeLoadOptions options = fuzz_load_options();
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level = ledge_level_load_bytes(LEVEL_PATH, bytes, length, &options, &diagnostics);
    fuzz_check_messages(&diagnostics, level != NULL);
    if (level) {
        fuzz_play(level, LEDGE_NEW_PROGRESS, bytes, length);
    }
    if (level && level->looks->art) {
        draw(level);
    }
    ledge_level_destroy(level);
    return 0;
}
