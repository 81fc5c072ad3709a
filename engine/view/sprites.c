#include "view/sprite_index.h"

#include "ledge/arena.h"
#include "ledge/file.h"
#include "ledge/list.h"

#include <stdlib.h>
#include <string.h>

typedef struct Entry {
    const char *name;
    LedgeSprite *sprite; /* in the arena, so that it never moves */
    const LedgeGlyphTable *glyphs;
    bool defined, own;
} Entry;

typedef struct Sheet {
    LedgeSheet shown;
    uint64_t stamp;
    int32_t art_tile;
} Sheet;

struct LedgeSprites {
    char *path;
    char *pack_sprites; /* the folder, or NULL */
    uint64_t stamp;
    uint32_t revision;
    bool sharp;
    LEDGE_LIST(Entry) entries; /* sorted by name */
    LEDGE_LIST(Sheet) sheets;
    LedgeArena arena; /* the sprites, their names and the sheets' paths */
};

static void measure_sheet(Sheet *sheet) {
    sheet->stamp = ledge_file_stamp(sheet->shown.path);
    sheet->shown.problem = ledge_png_measure(sheet->shown.path, &sheet->shown.width, &sheet->shown.height);
    sheet->shown.revision++;
}

int32_t ledge_sprites_add_sheet(LedgeSprites *sprites, const char *path, int32_t art_tile) {
    for (uint32_t index = 0; index < sprites->sheets.count; index++) {
        const Sheet *sheet = &sprites->sheets.items[index];
        if (sheet->art_tile == art_tile && strcmp(sheet->shown.path, path) == 0) {
            return (int32_t)index;
        }
    }
    const char *copy = ledge_arena_copy_text(&sprites->arena, path);
    if (!copy || !LEDGE_LIST_APPEND(sprites->sheets, ((Sheet){.shown.path = copy, .art_tile = art_tile}))) {
        return -1;
    }
    sprites->sharp |= art_tile > LEDGE_TILE_PIXELS;
    uint32_t added = sprites->sheets.count - 1;
    measure_sheet(&sprites->sheets.items[added]);
    return (int32_t)added;
}

const LedgeSheet *ledge_sprites_sheet(const LedgeSprites *sprites, int32_t sheet) {
    return sheet >= 0 && (uint32_t)sheet < sprites->sheets.count ? &sprites->sheets.items[sheet].shown : NULL;
}

int32_t ledge_sprites_art_tile(const LedgeSprites *sprites, int32_t sheet) {
    return sprites && ledge_sprites_sheet(sprites, sheet) ? sprites->sheets.items[sheet].art_tile
                                                          : LEDGE_TILE_PIXELS;
}

bool ledge_sprites_are_sharp(const LedgeSprites *sprites) {
    return sprites && sprites->sharp;
}

/* The entry of that name, or NULL; either way `position` is where it belongs. */
static Entry *search(const LedgeSprites *sprites, const char *name, size_t *position) {
    size_t end = sprites->entries.count;
    for (*position = 0; *position < end;) {
        size_t middle = (*position + end) / 2;
        int order = strcmp(name, sprites->entries.items[middle].name);
        if (order == 0) {
            return &sprites->entries.items[middle];
        }
        if (order < 0) {
            end = middle;
        } else {
            *position = middle + 1;
        }
    }
    return NULL;
}

static Entry *insert(LedgeSprites *sprites, const char *name, size_t position) {
    Entry entry = {.name = ledge_arena_copy_text(&sprites->arena, name),
                   .sprite = ledge_arena_allocate(&sprites->arena, 1, sizeof(LedgeSprite))};
    if (!entry.name || !entry.sprite || !LEDGE_LIST_RESERVE(sprites->entries, sprites->entries.count + 1)) {
        return NULL;
    }
    Entry *slot = &sprites->entries.items[position];
    memmove(slot + 1, slot, (sprites->entries.count++ - position) * sizeof *slot);
    *slot = entry;
    return slot;
}

const LedgeSprite *ledge_sprites_define(LedgeSprites *sprites, const LedgeSprite *sprite) {
    size_t position = 0;
    Entry *entry = search(sprites, sprite->name, &position);
    entry = entry ? entry : insert(sprites, sprite->name, position);
    if (!entry) {
        return NULL;
    }
    *entry->sprite = *sprite;
    entry->sprite->name = entry->name;
    entry->defined = true;
    entry->own = false;
    entry->glyphs = NULL;
    return entry->sprite;
}

void ledge_sprites_set_glyphs(LedgeSprites *sprites, const char *name, const LedgeGlyphTable *glyphs) {
    size_t position = 0;
    Entry *entry = glyphs ? search(sprites, name, &position) : NULL;
    if (entry) {
        entry->glyphs = ledge_glyph_table_copy(glyphs, &sprites->arena);
    }
}

const LedgeGlyphTable *ledge_sprites_glyphs(const LedgeSprites *sprites, const LedgeSprite *sprite) {
    size_t position = 0;
    const Entry *entry = sprites ? search(sprites, sprite->name, &position) : NULL;
    return entry ? entry->glyphs : NULL;
}

void ledge_sprites_forget(LedgeSprites *sprites) {
    for (size_t index = 0; index < sprites->entries.count; index++) {
        sprites->entries.items[index].defined = false;
    }
}

/* A whole image is one sprite: a row of square frames if it divides into them, or else a single picture. */
static const LedgeSprite *define_strip(LedgeSprites *sprites, const char *name, const char *path) {
    int32_t index = ledge_sprites_add_sheet(sprites, path, LEDGE_TILE_PIXELS);
    const LedgeSheet *sheet = ledge_sprites_sheet(sprites, index);
    if (!sheet || sheet->problem) {
        return NULL;
    }
    int32_t frames = sheet->width % sheet->height == 0 ? sheet->width / sheet->height : 1;
    return ledge_sprites_define(sprites, &(LedgeSprite){.name = name,
                                                        .sheet = index,
                                                        .width = sheet->width / frames,
                                                        .height = sheet->height,
                                                        .frames = frames,
                                                        .ticks = 8,
                                                        .loop = true});
}

static const LedgeSprite *find_exactly(const LedgeSprites *sprites, const char *name) {
    size_t position = 0;
    const Entry *entry = search(sprites, name, &position);
    return entry && entry->defined ? entry->sprite : NULL;
}

const LedgeSprite *ledge_sprites_find(LedgeSprites *sprites, const char *theme, const char *name) {
    if (!sprites || !name) {
        return NULL;
    }
    if (ledge_path_has_extension(name, ".png")) {
        return define_strip(sprites, name, name);
    }
    size_t position = 0;
    const Entry *plain = search(sprites, name, &position);
    if (plain && plain->defined && plain->own) {
        return plain->sprite;
    }
    char themed[128];
    const LedgeSprite *sprite = NULL;
    if (theme && (size_t)snprintf(themed, sizeof themed, "%s/%s", theme, name) < sizeof themed) {
        sprite = find_exactly(sprites, themed);
    }
    return sprite ? sprite : find_exactly(sprites, name);
}

const LedgeSprite *ledge_sprites_get(LedgeSprites *sprites, const char *theme, const char *name) {
    static const LedgeSprite nothing = {
        .name = "placeholder", .sheet = -1, .width = 16, .height = 16, .frames = 1, .ticks = 1};
    const LedgeSprite *sprite = ledge_sprites_find(sprites, theme, name);
    sprite = sprite ? sprite : ledge_sprites_find(sprites, NULL, nothing.name);
    return sprite ? sprite : &nothing;
}

int32_t ledge_sprite_frame(const LedgeSprite *sprite, int64_t ticks) {
    int64_t frame = ticks < 0 ? 0 : ticks / sprite->ticks;
    return (int32_t)(sprite->loop || frame < sprite->frames ? frame % sprite->frames : sprite->frames - 1);
}

int32_t ledge_sprite_frame_width(const LedgeSprite *sprite) {
    return sprite->width * (sprite->joins ? LEDGE_JOIN_PICTURES + sprite->variants : 1);
}

LedgeSprites *ledge_sprites_load(const char *path, LedgeDiagnostics *diagnostics) {
    LedgeSprites *sprites = calloc(1, sizeof *sprites);
    if (sprites) {
        sprites->path = path ? strdup(path) : ledge_data_path("assets/sprites/sprites.json");
    }
    if (!sprites || !sprites->path) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path ? path : "sprites.json", "out of memory");
        free(sprites);
        return NULL;
    }
    sprites->stamp = ledge_file_stamp(sprites->path);
    if (!ledge_sprite_index_read(sprites, sprites->path, diagnostics)) {
        ledge_sprites_destroy(sprites);
        return NULL;
    }
    return sprites;
}

void ledge_sprites_destroy(LedgeSprites *sprites) {
    if (!sprites) {
        return;
    }
    ledge_arena_free(&sprites->arena);
    free(sprites->entries.items);
    free(sprites->sheets.items);
    free(sprites->path);
    free(sprites->pack_sprites);
    free(sprites);
}

static void read_pack(LedgeSprites *sprites) {
    char **files = sprites->pack_sprites ? ledge_folder_list(sprites->pack_sprites, ".png") : NULL;
    for (size_t index = 0; files && files[index]; index++) {
        const char *problem = NULL;
        char *path = ledge_path_inside(sprites->pack_sprites, files[index], &problem);
        *strrchr(files[index], '.') = '\0';
        size_t position = 0;
        if (path && define_strip(sprites, files[index], path)) {
            search(sprites, files[index], &position)->own = true;
        }
        free(path);
    }
    free(files);
}

void ledge_sprites_set_pack(LedgeSprites *sprites, const char *folder, LedgeDiagnostics *diagnostics) {
    if (!sprites || (!folder && !sprites->pack_sprites)) {
        return;
    }
    free(sprites->pack_sprites);
    sprites->pack_sprites = folder ? ledge_path_join(folder, "sprites") : NULL;
    sprites->revision++;
    ledge_sprite_index_read(sprites, sprites->path, diagnostics);
    read_pack(sprites);
}

bool ledge_sprites_refresh(LedgeSprites *sprites, LedgeDiagnostics *diagnostics) {
    uint64_t stamp = ledge_file_stamp(sprites->path);
    bool changed = stamp != sprites->stamp;
    sprites->stamp = stamp;
    for (uint32_t index = 0; index < sprites->sheets.count; index++) {
        Sheet *sheet = &sprites->sheets.items[index];
        if (ledge_file_stamp(sheet->shown.path) != sheet->stamp) {
            measure_sheet(sheet);
            changed = true;
        }
    }
    if (changed) {
        sprites->revision++;
        ledge_sprite_index_read(sprites, sprites->path, diagnostics);
        read_pack(sprites);
    }
    return changed;
}

uint32_t ledge_sprites_revision(const LedgeSprites *sprites) {
    return sprites->revision;
}
