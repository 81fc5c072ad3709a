/* Pictures that a level names by their paths. */
#include "content/sprites.h"

#include "ledge/file.h"

#include <stdlib.h>

typedef struct Loose {
    LedgeSprites *sprites;
    int32_t art_tile, sheet;
    uint64_t stamp;
} Loose;

static void add(void *context, SpriteDraft *draft) {
    const Loose *loose = context;
    draft->sprite.sheet = loose->sheet;
    SpriteEntry *entry = ledge_sprites_add_draft(loose->sprites, &loose->sprites->files, draft);
    if (entry) {
        entry->stamp = loose->stamp;
    }
}

/* A whole image is one sprite: a row of square frames if it divides into them, or else a single picture. */
static void read_strip(Loose *loose, const char *name, const char *path) {
    loose->sheet = ledge_sprites_add_sheet(loose->sprites, path, loose->art_tile);
    const LedgeSheet *sheet = ledge_sprites_sheet(loose->sprites, loose->sheet);
    if (sheet && !sheet->problem) {
        int32_t frames = sheet->width % sheet->height == 0 ? sheet->width / sheet->height : 1;
        LedgeSprite sprite = {.name = name,
                              .width = sheet->width / frames,
                              .height = sheet->height,
                              .frames = frames,
                              .ticks = LEDGE_SPRITE_TICKS,
                              .loop = true};
        add(loose, &(SpriteDraft){.sprite = sprite, .guessed = true});
    }
}

static void read_export(Loose *loose, const char *name, const LedgeDocument *document) {
    if (!ledge_is_aseprite(document->root)) {
        ledge_json_error(
            document, document->root,
            "this is named as a sprite, but is not what Aseprite exports: that has \"frames\" and "
            "\"meta\"");
        return;
    }
    char *picture = ledge_aseprite_picture(document);
    if (!picture) {
        return;
    }
    loose->sheet = ledge_sprites_add_sheet(loose->sprites, picture, loose->art_tile);
    const char *problem = ledge_sprites_examine_sheet(loose->sprites, loose->sheet);
    if (problem) {
        ledge_report_file(document->diagnostics, LEDGE_ERROR, picture, "this %s", problem);
    } else {
        ledge_aseprite_read(document, name, ledge_sprites_sheet(loose->sprites, loose->sheet), add, loose);
    }
    free(picture);
}

void ledge_sprites_read_file(LedgeSprites *sprites, const char *name, LedgeDiagnostics *diagnostics) {
    size_t length = ledge_sprite_path_length(name);
    char path[LEDGE_SPRITE_NAME_SIZE];
    (void)snprintf(path, sizeof path, "%.*s", (int)length, name);
    long marked = name[length] == LEDGE_ART_TILE_MARK ? strtol(name + length + 1, NULL, 10) : 0;
    int32_t usual = sprites->pack_art_tile ? sprites->pack_art_tile : LEDGE_TILE_PIXELS;
    Loose loose = {sprites,
                   marked >= LEDGE_ART_TILE_LEAST && marked <= LEDGE_ART_TILE_MOST ? (int32_t)marked : usual,
                   .sheet = -1, .stamp = ledge_file_stamp(path)};
    /* It stays if the file is of no use, so that it is tried only once. */
    add(&loose, &(SpriteDraft){.sprite = {.name = name, .width = 1, .height = 1, .frames = 1, .ticks = 1}});
    if (ledge_path_has_extension(path, ".png")) {
        read_strip(&loose, name, path);
        return;
    }
    LedgeDocument document;
    if (ledge_document_read(&document, path, diagnostics)) {
        read_export(&loose, name, &document);
    }
    ledge_document_free(&document);
}
