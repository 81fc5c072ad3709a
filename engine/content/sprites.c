/* From a name to a sprite: a file's, the game's own, or a shipped one. */
#include "content/sprites.h"

#include "ledge/file.h"
#include "ledge/hash.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The entry of that name, or NULL; either way `position` is where it belongs. */
static SpriteEntry *search(const SpriteTable *table, const char *name, size_t *position) {
    size_t end = table->count;
    for (*position = 0; *position < end;) {
        size_t middle = (*position + end) / 2;
        int order = strcmp(name, table->items[middle]->sprite.name);
        if (order == 0) {
            return table->items[middle];
        }
        if (order < 0) {
            end = middle;
        } else {
            *position = middle + 1;
        }
    }
    return NULL;
}

static SpriteEntry *insert(LedgeSprites *sprites, SpriteTable *table, const char *name, size_t position) {
    SpriteEntry *entry = ledge_arena_allocate(&sprites->arena, 1, sizeof *entry);
    const char *copy = ledge_arena_copy_text(&sprites->arena, name);
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers. */
    if (!entry || !copy || !LEDGE_LIST_RESERVE(*table, table->count + 1)) {
        return NULL;
    }
    *entry = (SpriteEntry){.sprite.name = copy, .cut_sheet = -1};
    SpriteEntry **slot = &table->items[position];
    memmove(slot + 1, slot, (table->count++ - position) * sizeof(SpriteEntry *));
    *slot = entry;
    return entry;
}

SpriteEntry *ledge_sprite_table_define(LedgeSprites *sprites, SpriteTable *table, const LedgeSprite *sprite) {
    size_t position = 0;
    SpriteEntry *entry = search(table, sprite->name, &position);
    entry = entry ? entry : insert(sprites, table, sprite->name, position);
    if (entry) {
        const char *name = entry->sprite.name;
        *entry = (SpriteEntry){.sprite = *sprite, .cut_sheet = entry->cut_sheet, .defined = true};
        entry->sprite.name = name;
    }
    return entry;
}

const LedgeSprite *ledge_sprites_define(LedgeSprites *sprites, const LedgeSprite *sprite) {
    const SpriteEntry *entry = ledge_sprite_table_define(sprites, &sprites->files, sprite);
    return entry ? &entry->sprite : NULL;
}

void ledge_sprite_table_forget(SpriteTable *table) {
    for (size_t index = 0; index < table->count; index++) {
        table->items[index]->defined = false;
    }
}

SpriteEntry *ledge_sprite_table_find(const SpriteTable *table, const char *name) {
    size_t position = 0;
    SpriteEntry *entry = search(table, name, &position);
    return entry && entry->defined ? entry : NULL;
}

/* The length of a name without the pixels to a tile that may end it. */
static size_t unmarked_length(const char *name) {
    const char *mark = strrchr(name, LEDGE_ART_TILE_MARK);
    return mark && !mark[1 + strspn(mark + 1, "0123456789")] ? (size_t)(mark - name) : strlen(name);
}

static bool is_png(const char *name) {
    size_t length = unmarked_length(name);
    return length >= strlen(".png") &&
           strncasecmp(name + length - strlen(".png"), ".png", strlen(".png")) == 0;
}

size_t ledge_sprite_path_length(const char *name) {
    if (is_png(name)) {
        return unmarked_length(name);
    }
    for (const char *dot = strchr(ledge_path_name(name), '.'); dot; dot = strchr(dot + 1, '.')) {
        const char *end = strncasecmp(dot, ".json", strlen(".json")) == 0 ? dot + strlen(".json") : NULL;
        if (end && (!*end || *end == '.' || *end == LEDGE_ART_TILE_MARK)) {
            return (size_t)(end - name);
        }
    }
    return 0;
}

bool ledge_sprite_is_loose(const LedgeSprite *sprite) {
    return is_png(sprite->name);
}

static const SpriteEntry *entry_of(const LedgeSprites *sprites, const LedgeSprite *sprite) {
    const SpriteTable *tables[] = {&sprites->files, &sprites->own, &sprites->shipped};
    for (size_t index = 0; index < LEDGE_COUNT(tables); index++) {
        const SpriteEntry *entry = ledge_sprite_table_find(tables[index], sprite->name);
        if (entry) {
            return entry;
        }
    }
    return NULL;
}

bool ledge_sprite_is_guessed(const LedgeSprites *sprites, const LedgeSprite *sprite) {
    const SpriteEntry *entry = sprites ? entry_of(sprites, sprite) : NULL;
    return entry && entry->guessed;
}

bool ledge_sprite_is_own(const LedgeSprites *sprites, const LedgeSprite *sprite) {
    return sprites && (ledge_sprite_table_find(&sprites->files, sprite->name) ||
                       ledge_sprite_table_find(&sprites->own, sprite->name));
}

const LedgeGlyphTable *ledge_sprites_glyphs(const LedgeSprites *sprites, const LedgeSprite *sprite) {
    const SpriteEntry *entry = sprites ? entry_of(sprites, sprite) : NULL;
    return entry ? entry->glyphs : NULL;
}

LedgeFixed ledge_sprite_fall(const LedgeSprites *sprites, const LedgeSprite *sprite) {
    const SpriteEntry *entry = entry_of(sprites, sprite);
    return entry ? entry->fall : 0;
}

/* A file is read when it is first asked for. The loader has said what is wrong with it. */
static const LedgeSprite *find_in_file(LedgeSprites *sprites, const char *name, size_t path_length) {
    char file[LEDGE_SPRITE_NAME_SIZE];
    (void)snprintf(file, sizeof file, "%.*s", (int)(path_length + strcspn(name + path_length, ".")), name);
    if (!ledge_sprite_table_find(&sprites->files, file)) {
        LedgeDiagnostics ignored = {0};
        ledge_sprites_read_file(sprites, file, &ignored);
        ledge_diagnostics_free(&ignored);
    }
    const SpriteEntry *entry = ledge_sprite_table_find(&sprites->files, name);
    return entry && entry->sprite.sheet >= 0 ? &entry->sprite : NULL;
}

static const LedgeSprite *find_themed(const SpriteTable *table, const char *theme, const char *name) {
    char themed[256];
    const SpriteEntry *entry = NULL;
    if (table->count && theme &&
        (size_t)snprintf(themed, sizeof themed, "%s/%s", theme, name) < sizeof themed) {
        entry = ledge_sprite_table_find(table, themed);
    }
    entry = entry ? entry : ledge_sprite_table_find(table, name);
    return entry ? &entry->sprite : NULL;
}

const LedgeSprite *ledge_sprites_find(LedgeSprites *sprites, const char *theme, const char *name) {
    if (!sprites || !name) {
        return NULL;
    }
    size_t path_length = ledge_sprite_path_length(name);
    if (path_length) {
        return find_in_file(sprites, name, path_length);
    }
    const LedgeSprite *own = find_themed(&sprites->own, theme, name);
    const LedgeSprite *shipped = own ? NULL : find_themed(&sprites->shipped, theme, name);
    return shipped && !ledge_sprites_cover(sprites, theme, name) ? shipped : own;
}

const LedgeSprite *ledge_sprites_get(LedgeSprites *sprites, const char *theme, const char *name) {
    static const LedgeSprite nothing = {
        .name = "placeholder", .sheet = -1, .width = 16, .height = 16, .frames = 1, .ticks = 1};
    const LedgeSprite *sprite = ledge_sprites_find(sprites, theme, name);
    sprite = sprite || !sprites || !name ? sprite : ledge_sprites_find_kin(sprites, theme, name);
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

/* Of the files that say what is on a sheet. */
static uint64_t index_stamp(const LedgeSprites *sprites) {
    uint64_t stamp = ledge_file_stamp(sprites->path);
    return sprites->pack ? ledge_hash_add(stamp, (int64_t)ledge_sprites_pack_stamp(sprites->pack)) : stamp;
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
    sprites->stamp = index_stamp(sprites);
    if (!ledge_sprite_index_read(sprites, diagnostics)) {
        ledge_sprites_destroy(sprites);
        return NULL;
    }
    return sprites;
}

void ledge_sprites_destroy(LedgeSprites *sprites) {
    if (!sprites) {
        return;
    }
    for (uint32_t index = 0; index < sprites->sheets.count; index++) {
        free(sprites->sheets.items[index].cut.cels.items);
    }
    void *owned[] = {sprites->shipped.items, sprites->own.items, sprites->files.items,
                     sprites->sheets.items,  sprites->path,      sprites->pack};
    for (size_t index = 0; index < LEDGE_COUNT(owned); index++) {
        free(owned[index]);
    }
    ledge_arena_free(&sprites->arena);
    free(sprites);
}

static void read_own_again(LedgeSprites *sprites, LedgeDiagnostics *diagnostics) {
    sprites->revision++;
    sprites->pack_art_tile = 0;
    ledge_sprite_table_forget(&sprites->files);
    ledge_sprite_table_forget(&sprites->own);
    if (sprites->pack) {
        ledge_sprites_read_pack(sprites, diagnostics);
    }
}

void ledge_sprites_set_pack(LedgeSprites *sprites, const char *folder, LedgeDiagnostics *diagnostics) {
    if (!sprites || (!folder && !sprites->pack)) {
        return;
    }
    free(sprites->pack);
    sprites->pack = folder ? strdup(folder) : NULL;
    sprites->stamp = sprites->path ? index_stamp(sprites) : 0;
    read_own_again(sprites, diagnostics);
}

LedgeSprites *ledge_sprites_list(const char *pack) {
    LedgeSprites *sprites = calloc(1, sizeof *sprites);
    ledge_sprites_set_pack(sprites, pack, NULL);
    return sprites;
}

static bool has_changed_file(const LedgeSprites *sprites) {
    bool changed = false;
    for (uint32_t index = 0; !changed && index < sprites->files.count; index++) {
        const SpriteEntry *entry = sprites->files.items[index];
        char path[LEDGE_SPRITE_NAME_SIZE];
        (void)snprintf(path, sizeof path, "%.*s", (int)ledge_sprite_path_length(entry->sprite.name),
                       entry->sprite.name);
        changed = entry->defined && entry->stamp != ledge_file_stamp(path);
    }
    return changed;
}

bool ledge_sprites_refresh(LedgeSprites *sprites, LedgeDiagnostics *diagnostics) {
    uint64_t stamp = index_stamp(sprites);
    bool changed =
        ledge_sprites_refresh_sheets(sprites) || stamp != sprites->stamp || has_changed_file(sprites);
    sprites->stamp = stamp;
    if (changed) {
        ledge_sprite_index_read(sprites, diagnostics);
        read_own_again(sprites, diagnostics);
    }
    return changed;
}

uint32_t ledge_sprites_revision(const LedgeSprites *sprites) {
    return sprites->revision;
}
