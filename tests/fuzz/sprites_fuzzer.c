/* A game's sprites.json, and an Aseprite export: the input is tried as each, and all its frames are drawn. */
#include "fuzz.h"

#include "content/sprites.h"
#include "ledge/draw.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <unistd.h>

#define FRAMES_DRAWN 64

static void save(const char *path, const void *bytes, size_t length) {
    FILE *file = path && bytes ? fopen(path, "wb") : NULL;
    fuzz_require(file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0, "the input is saved");
}

static void draw_all(LedgeSprites *sprites) {
    LedgeDrawList list = {0};
    for (uint32_t index = 0; index < sprites->own.count; index++) {
        const LedgeSprite *sprite = &sprites->own.items[index]->sprite;
        ledge_draw_begin(&list, sprites, 480, 270);
        for (int32_t tick = 0; tick < FRAMES_DRAWN; tick++) {
            LedgeSpriteStyle style = {.frame = ledge_sprite_frame(sprite, tick), .flip_x = tick % 2};
            ledge_draw_sprite_on(&list, sprite, (LedgeRectangle){100, 100, 16, 16}, style);
        }
    }
    ledge_draw_free(&list);
}

static void try_as(const char *game, const char *name, const uint8_t *bytes, size_t length) {
    char *path = ledge_path_join(game, name);
    save(path, bytes, length);
    LedgeDiagnostics diagnostics = {0};
    LedgeSprites *sprites = ledge_sprites_load(NULL, &diagnostics);
    fuzz_require(sprites != NULL, "the shipped sprites load");
    ledge_sprites_set_pack(sprites, game, &diagnostics);
    fuzz_require(diagnostics.errors == 0, "no picture stops a game");
    draw_all(sprites);
    ledge_sprites_destroy(sprites);
    ledge_diagnostics_free(&diagnostics);
    fuzz_require(unlink(path) == 0, "the input is removed");
    free(path);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const char *temporary = getenv("TMPDIR");
    char *game = ledge_path_join(temporary ? temporary : "/tmp", "ledge_fuzz_XXXXXX");
    fuzz_require(game && mkdtemp(game), "there is a temporary folder");
    char *folder = ledge_path_join(game, "sprites");
    char *picture = ledge_path_join(game, "sprites/ground.png");
    char *shipped = ledge_data_path("assets/sprites/effects.png");
    size_t size = 0;
    char *pixels = ledge_file_read(shipped, &size, NULL);
    fuzz_require(ledge_folder_create(folder, NULL), "there is a folder for sprites");
    save(picture, pixels, size);
    try_as(game, "sprites/sprites.json", bytes, length);
    try_as(game, "sprites/ground.json", bytes, length);
    fuzz_require(unlink(picture) == 0 && rmdir(folder) == 0 && rmdir(game) == 0, "no file is left behind");
    free(pixels);
    free(shipped);
    free(picture);
    free(folder);
    free(game);
    return 0;
}
