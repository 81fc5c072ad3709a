/* Whether a picture suits what a level does with it. */
#include "content/poses.h"
#include "content/sprites.h"
#include "ledge/file.h"
#include "load/loader.h"

#include <inttypes.h>

enum {
    OVERHANG = 4 /* the pixels by which a picture is often wider than its body */
};

void ledge_loader_check_strip(const LevelFile *file, const LedgeJson *object, const char *sprite,
                              int32_t frames, int32_t body_width) {
    const LedgeJson *value = ledge_json_get(object, frames > 0 ? "frames" : "sprite");
    int32_t width = 0;
    int32_t height = 0;
    char path[LEDGE_SPRITE_NAME_SIZE];
    (void)snprintf(path, sizeof path, "%.*s", sprite ? (int)ledge_sprite_path_length(sprite) : 0,
                   sprite ? sprite : "");
    if (!value || frames == 1 || !ledge_path_has_extension(path, ".png") ||
        ledge_png_measure(path, &width, &height)) {
        return;
    }
    body_width = file->art_tile ? body_width * file->art_tile / LEDGE_TILE_PIXELS : body_width;
    if (frames > 0 && width % frames != 0) {
        ledge_json_error(file->document, value,
                         "the picture is %" PRId32 " pixels wide, which does not divide into %" PRId32
                         " frames",
                         width, frames);
    }
    /* One wide picture may well be meant, unless it is given a pace; and surely is if it suits the body. */
    bool animated = ledge_json_get(object, "frame_ticks") != NULL;
    if (frames == 0 && width > height && width % height != 0 && (animated || width > body_width + OVERHANG)) {
        ledge_report(file->document->diagnostics, animated ? LEDGE_WARNING : LEDGE_NOTE,
                     &file->document->source, ledge_json_offset(value),
                     "the picture is %" PRId32 " by %" PRId32
                     " pixels, which is not a whole number of square frames, "
                     "so it is drawn whole; say how many it has with \"frames\"",
                     width, height);
    }
}

void ledge_loader_check_poses(Loader *loader) {
    const LedgeLevel *level = loader->level;
    const char *hero = loader->has_player ? level->kinds[level->start.kind].sprite : NULL;
    bool may_have_poses = hero && (ledge_loader_game(loader) || ledge_sprite_path_length(hero));
    LedgeSprites *sprites = may_have_poses ? ledge_sprites_list(ledge_loader_game(loader)) : NULL;
    if (sprites) {
        ledge_sprites_check_poses(sprites, hero, loader->diagnostics);
    }
    ledge_sprites_destroy(sprites);
}
