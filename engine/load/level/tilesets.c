/* The level's tilesets, and their pictures. */
#include "base/picture_header.h"
#include "base/reach.h"
#include "content/faults.h"
#include "content/sprites.h"
#include "ledge/file.h"
#include "load/level/layers.h"
#include "load/loader.h"
#include "load/look_keys.h"

#include <inttypes.h>
#include <stdlib.h>

/* A gibibyte, once they are decoded. */
#define PIXEL_LIMIT ((int64_t)4 * LEDGE_IMAGE_SIDE_LIMIT * LEDGE_IMAGE_SIDE_LIMIT)

bool ledge_loader_read_integers(const LevelFile *file, const LedgeJson *list, const char *wanted,
                                int32_t minimum, int32_t maximum, int32_t *numbers, size_t count) {
    if (ledge_json_type(list) != LEDGE_JSON_ARRAY || ledge_json_count(list) != count) {
        ledge_json_mismatch(file->document, list, wanted);
        return false;
    }
    bool sound = true;
    LEDGE_JSON_EACH(item, list) {
        sound &= ledge_json_read_integer(file->document, item, minimum, maximum, numbers++);
    }
    return sound;
}

/* A number alone is both the width and the height. */
static void read_size(const LevelFile *file, const LedgeJson *value, int32_t *width, int32_t *height) {
    int32_t size[2] = {*width, *height};
    if (ledge_json_type(value) != LEDGE_JSON_NUMBER) {
        ledge_loader_read_integers(file, value, "a number, or [width, height]", 1, LEDGE_IMAGE_SIDE_LIMIT,
                                   size, 2);
    } else if (ledge_json_read_integer(file->document, value, 1, LEDGE_IMAGE_SIDE_LIMIT, &size[0])) {
        size[1] = size[0];
    }
    *width = size[0];
    *height = size[1];
}

/* Returns why the picture cannot be drawn, or NULL. The record's files get copied, so it takes none that has
 * something other than a picture in it. */
static const char *open_image(Loader *loader, const char *path, LedgeTileImage *image) {
    PictureHeader header;
    const char *problem = ledge_picture_measure(path, &header);
    if (!problem || header.format == PICTURE_PNG || ledge_file_is_blank(path)) {
        ledge_load_record_file(loader->options.record, path);
    }
    if (problem) {
        return problem;
    }
    loader->tile_art.pixel_count += (int64_t)header.width * header.height;
    if (loader->tile_art.pixel_count > PIXEL_LIMIT) {
        return "takes the level's tilesets past the limit of 268 million pixels";
    }
    problem = ledge_pixels_fault(path, header);
    if (!problem) {
        image->path = ledge_loader_keep(loader, path);
        image->width = header.width;
        image->height = header.height;
    }
    return problem;
}

static void find_image(Loader *loader, const LedgeJson *value, LedgeTileImage *image) {
    const char *problem = NULL;
    const char *folder = ledge_loader_adopt(loader, ledge_path_folder(loader->path));
    char *path = ledge_path_reach(folder, image->name, &problem);
    problem = path ? open_image(loader, path, image) : problem;
    if (problem) {
        ledge_json_warning(loader->main->document, value, "the picture \"%s\" %s; its tiles get a stand-in",
                           image->name, problem);
    }
    free(path);
}

/* Many tiles may be parts of one picture, which is looked at only for the first. */
static const LedgeTileImage *read_image(Loader *loader, const LedgeJson *value, LedgeTileImage wanted) {
    TileArtReader *reader = &loader->tile_art;
    if (!ledge_json_read_string(loader->main->document, value, &wanted.name)) {
        return NULL;
    }
    LedgeText text = {0};
    ledge_text_format(&text, "%" PRId32 ":%" PRIx32 ":%s", wanted.art_tile, wanted.transparent, wanted.name);
    const char *key = ledge_loader_adopt(loader, ledge_text_take(&text));
    int32_t known = ledge_names_find(&reader->image_indices, key);
    if (known != LEDGE_NONE) {
        return reader->images.items[known];
    }
    if (reader->images.count == LEDGE_TILE_IMAGE_LIMIT) {
        ledge_json_error(loader->main->document, value, "a level's tilesets can have at most %d pictures",
                         LEDGE_TILE_IMAGE_LIMIT);
        return NULL;
    }
    LedgeTileImage *image = ledge_loader_allocate(loader, 1, sizeof *image);
    wanted.index = reader->images.count;
    wanted.name = ledge_loader_keep(loader, wanted.name);
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers. */
    if (!image || !wanted.name || !LOADER_APPEND(loader, reader->images, image)) {
        return NULL;
    }
    *image = wanted;
    find_image(loader, value, image);
    ledge_loader_has_memory(loader, ledge_names_set(&reader->image_indices, key, (int32_t)wanted.index));
    return image;
}

static void read_animation(Loader *loader, const LedgeJson *list, LedgeListedTile *tile) {
    if (!ledge_json_expect(loader->main->document, list, LEDGE_JSON_ARRAY)) {
        return;
    }
    tile->frames = ledge_loader_allocate(loader, ledge_json_count(list), sizeof(LedgeTileFrame));
    int32_t end = 0;
    LEDGE_JSON_EACH(item, tile->frames ? list : NULL) {
        int32_t frame[2] = {0};
        if (ledge_loader_read_integers(loader->main, item, "[id, milliseconds]", 0, LEDGE_TILE_NUMBER_LIMIT,
                                       frame, 2)) {
            end = ledge_min(end, INT32_MAX - LEDGE_TILE_NUMBER_LIMIT) + frame[1];
            tile->frames[tile->frame_count++] = (LedgeTileFrame){frame[0], end};
        }
    }
}

/* `model` has what the tileset's pictures have in common. */
static LedgeListedTile read_listed_tile(Loader *loader, const LedgeJson *object, const LedgeTileset *tileset,
                                        LedgeTileImage model) {
    const LedgeDocument *document = loader->main->document;
    LedgeListedTile tile = {0};
    ledge_json_read_integer(document, ledge_json_require(document, object, "id"), 0, LEDGE_TILE_NUMBER_LIMIT,
                            &tile.id);
    read_animation(loader, ledge_json_get(object, "animation"), &tile);
    tile.image = read_image(loader, ledge_json_get(object, "image"), model);
    bool measured = tile.image && tile.image->path;
    int32_t part[4] = {0, 0, measured ? tile.image->width : tileset->width,
                       measured ? tile.image->height : tileset->height};
    if (ledge_loader_read_integers(loader->main, ledge_json_get(object, "part"), "[x, y, width, height]", 0,
                                   LEDGE_IMAGE_SIDE_LIMIT, part, 4) &&
        !tile.image) {
        tile.image = tileset->image;
    }
    tile.part = (LedgePart){part[0], part[1], ledge_max(part[2], 1), ledge_max(part[3], 1)};
    return tile;
}

static int compare_tiles(const void *first, const void *second) {
    return ((const LedgeListedTile *)first)->id - ((const LedgeListedTile *)second)->id;
}

static void read_listed_tiles(Loader *loader, const LedgeJson *list, LedgeTileset *tileset,
                              LedgeTileImage model) {
    const LedgeDocument *document = loader->main->document;
    if (!ledge_json_expect(document, list, LEDGE_JSON_ARRAY)) {
        return;
    }
    tileset->tiles = ledge_loader_allocate(loader, ledge_json_count(list), sizeof(LedgeListedTile));
    LEDGE_JSON_EACH(object, tileset->tiles ? list : NULL) {
        if (ledge_keys_check(document, object, &ledge_listed_tile_keys, NULL)) {
            tileset->tiles[tileset->tile_count++] = read_listed_tile(loader, object, tileset, model);
        }
    }
    if (tileset->tile_count > 0) {
        qsort(tileset->tiles, tileset->tile_count, sizeof(LedgeListedTile), compare_tiles);
    }
}

static LedgeTileset read_tileset(Loader *loader, const LedgeJson *object) {
    LevelFile *file = loader->main;
    const LedgeDocument *document = file->document;
    LedgeTileset tileset = {.first = 1, .width = LEDGE_TILE_PIXELS, .height = LEDGE_TILE_PIXELS};
    ledge_fields_read(&file->fields, object, ledge_tileset_keys.parameters, &tileset);
    read_size(file, ledge_json_get(object, "size"), &tileset.width, &tileset.height);
    tileset.across = tileset.width;
    tileset.down = tileset.height;
    read_size(file, ledge_json_get(object, "art_tile"), &tileset.across, &tileset.down);
    if (!ledge_json_get(object, "size")) {
        tileset.width = tileset.across;
        tileset.height = tileset.down;
    }
    ledge_loader_read_pair(file, ledge_json_get(object, "offset"), LOADER_OFFSET_LIMIT, false,
                           &tileset.offset);
    int32_t art_tile =
        tileset.fit ? ledge_max(tileset.width, tileset.height) : ledge_max(tileset.across, tileset.down);
    LedgeTileImage model = {.art_tile = ledge_min(art_tile, LEDGE_ART_TILE_MOST)};
    ledge_loader_read_color(file, ledge_json_get(object, "transparent"), &model.transparent);
    tileset.image = read_image(loader, ledge_json_get(object, "image"), model);
    if (tileset.image && tileset.columns == 0) {
        tileset.columns = ledge_max(
            (tileset.image->width - tileset.margin + tileset.spacing) / (tileset.width + tileset.spacing), 1);
    }
    read_listed_tiles(loader, ledge_json_get(object, "tiles"), &tileset, model);
    if (!ledge_json_get(object, "image") && !ledge_json_get(object, "tiles") &&
        !ledge_keys_have_slip(&ledge_tileset_keys, object, "image")) {
        ledge_json_error(document, object, "a tileset needs an \"image\", or \"tiles\" that each have one");
    }
    return tileset;
}

void ledge_loader_read_tilesets(Loader *loader) {
    TileArtReader *reader = &loader->tile_art;
    const LedgeDocument *document = loader->main->document;
    const LedgeJson *list = ledge_json_get(document->root, "tilesets");
    size_t mark = ledge_diagnostics_error_mark(loader->diagnostics);
    LedgeTileset *tilesets =
        ledge_loader_allocate_items(loader->main, list, LEDGE_TILESET_LIMIT, sizeof(LedgeTileset));
    reader->art = tilesets ? ledge_loader_allocate(loader, 1, sizeof(LedgeTileArt)) : NULL;
    uint32_t count = 0;
    for (const LedgeJson *object = ledge_json_first(list); tilesets && reader->art && object;
         object = ledge_json_next(object)) {
        if (!ledge_keys_check(document, object, &ledge_tileset_keys, NULL)) {
            continue;
        }
        tilesets[count] = read_tileset(loader, object);
        if (count > 0 && tilesets[count].first <= tilesets[count - 1].first) {
            ledge_json_error(document, object,
                             "this tileset needs a \"first\" number above the one before, which is %" PRId32,
                             tilesets[count - 1].first);
        } else {
            *reader->art = (LedgeTileArt){.tilesets = tilesets, .tileset_count = ++count};
        }
    }
    reader->faulty = ledge_diagnostics_error_mark(loader->diagnostics) != mark ||
                     ledge_keys_have_slip(&ledge_level_keys, document->root, "tilesets");
}

bool ledge_loader_check_tile(Loader *loader, uint32_t code, const LedgeJson *value, size_t index) {
    const LedgeTileArt *art = loader->tile_art.art;
    bool known = ledge_tile_art_tileset(art, code) != NULL;
    if (!known && !loader->tile_art.faulty) {
        const LedgeDocument *document = loader->main->document;
        ledge_report(loader->diagnostics, LEDGE_ERROR, &document->source,
                     ledge_json_string(value) ? ledge_json_character_offset(document, value, index)
                                              : ledge_json_offset(value),
                     "no tileset has tile %" PRIu32 "%s", code & LEDGE_TILE_NUMBER_LIMIT,
                     art ? "" : "; give the level \"tilesets\"");
        loader->tile_art.faulty = true;
    }
    return known;
}

static void *keep(Loader *loader, const void *items, size_t size) {
    void *copy = size ? ledge_arena_copy(&loader->level->arena, items, size) : NULL;
    ledge_loader_has_memory(loader, copy || !size);
    return copy;
}

void ledge_loader_keep_tile_art(Loader *loader) {
    TileArtReader *reader = &loader->tile_art;
    LedgeTileArt *art = reader->art;
    if (!art) {
        return;
    }
    art->images = keep(loader, reader->images.items, reader->images.count * sizeof(const LedgeTileImage *));
    art->image_count = art->images ? reader->images.count : 0;
    art->pictures = keep(loader, reader->pictures.items, reader->pictures.count * sizeof *art->pictures);
    art->picture_count = art->pictures ? reader->pictures.count : 0;
    for (uint32_t area = 0; area < loader->level->map.area_count; area++) {
        loader->level->looks[area].art = art;
    }
}
