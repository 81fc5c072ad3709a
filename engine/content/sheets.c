/* The files that sprites are on. */
#include "content/faults.h"
#include "content/sprites.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

static void measure(SpriteSheet *sheet) {
    sheet->stamp = ledge_file_stamp(sheet->shown.path);
    sheet->shown.problem = ledge_png_measure(sheet->shown.path, &sheet->shown.width, &sheet->shown.height);
    sheet->shown.revision++;
    sheet->examined = false;
}

int32_t ledge_sprites_add_sheet(LedgeSprites *sprites, const char *path, int32_t art_tile) {
    return ledge_sprites_add_keyed_sheet(sprites, path, art_tile, 0);
}

int32_t ledge_sprites_add_keyed_sheet(LedgeSprites *sprites, const char *path, int32_t art_tile,
                                      uint32_t transparent) {
    for (uint32_t index = 0; index < sprites->sheets.count; index++) {
        const SpriteSheet *sheet = &sprites->sheets.items[index];
        if (sheet->art_tile == art_tile && sheet->transparent == transparent && !sheet->cut.cels.count &&
            strcmp(sheet->shown.path, path) == 0) {
            return (int32_t)index;
        }
    }
    SpriteSheet sheet = {.shown.path = ledge_arena_copy_text(&sprites->arena, path),
                         .art_tile = art_tile,
                         .transparent = transparent};
    if (!sheet.shown.path || !LEDGE_LIST_APPEND(sprites->sheets, sheet)) {
        return -1;
    }
    sprites->sharp |= art_tile > LEDGE_TILE_PIXELS;
    uint32_t added = sprites->sheets.count - 1;
    measure(&sprites->sheets.items[added]);
    return (int32_t)added;
}

const LedgeSheet *ledge_sprites_sheet(const LedgeSprites *sprites, int32_t sheet) {
    return sheet >= 0 && (uint32_t)sheet < sprites->sheets.count ? &sprites->sheets.items[sheet].shown : NULL;
}

const char *ledge_sprites_examine_sheet(LedgeSprites *sprites, int32_t sheet) {
    if (sheet < 0) {
        return "does not fit in memory";
    }
    SpriteSheet *found = &sprites->sheets.items[sheet];
    /* Every level's load lists the names, and must not unpack every picture for that. */
    if (sprites->path && !found->examined && !found->shown.problem) {
        found->examined = true;
        found->shown.problem = ledge_picture_fault(found->shown.path);
    }
    return found->shown.problem;
}

bool ledge_sprites_refresh_sheets(LedgeSprites *sprites) {
    bool changed = false;
    for (uint32_t index = 0; index < sprites->sheets.count; index++) {
        SpriteSheet *sheet = &sprites->sheets.items[index];
        if (!sheet->cut.cels.count && ledge_file_stamp(sheet->shown.path) != sheet->stamp) {
            measure(sheet);
            changed = true;
        }
    }
    return changed;
}

bool ledge_sprites_set_cut(LedgeSprites *sprites, SpriteEntry *entry, LedgeCut *cut) {
    if (entry->cut_sheet < 0 && LEDGE_LIST_APPEND(sprites->sheets, (SpriteSheet){0})) {
        entry->cut_sheet = (int32_t)sprites->sheets.count - 1;
    }
    if (entry->cut_sheet < 0) {
        return false;
    }
    SpriteSheet *sheet = &sprites->sheets.items[entry->cut_sheet];
    free(sheet->cut.cels.items);
    cut->sheet = entry->sprite.sheet;
    *sheet = sprites->sheets.items[cut->sheet];
    sheet->cut = *cut;
    *cut = (LedgeCut){0};
    entry->sprite.sheet = entry->cut_sheet;
    return true;
}

const LedgeCut *ledge_sprite_cut(const LedgeSprites *sprites, const LedgeSprite *sprite) {
    const LedgeCut *cut = sprites && ledge_sprites_sheet(sprites, sprite->sheet)
                              ? &sprites->sheets.items[sprite->sheet].cut
                              : NULL;
    return cut && cut->cels.count ? cut : NULL;
}

int32_t ledge_sprites_art_tile(const LedgeSprites *sprites, int32_t sheet) {
    return sprites && ledge_sprites_sheet(sprites, sheet) ? sprites->sheets.items[sheet].art_tile
                                                          : LEDGE_TILE_PIXELS;
}

bool ledge_sprites_are_sharp(const LedgeSprites *sprites) {
    return sprites && sprites->sharp;
}
