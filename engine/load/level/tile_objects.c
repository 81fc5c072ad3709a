/* Tiles that have a place and a size of their own: a layer's objects, and entities' pictures. */
#include "content/tile_words.h"
#include "load/level/layers.h"
#include "load/loader.h"
#include "load/look_keys.h"

static bool read_tile(Loader *loader, const LedgeJson *value, uint32_t *code) {
    const LedgeDocument *document = loader->main->document;
    const char *text = ledge_json_string(value);
    LedgeGridTile tile = {0};
    int32_t number = 0;
    if (ledge_json_type(value) == LEDGE_JSON_NUMBER) {
        ledge_json_read_integer(document, value, 1, LEDGE_TILE_NUMBER_LIMIT, &number);
        tile.code = (uint32_t)number;
    } else if (!text || !ledge_tile_word_read(&text, &tile) || *text || tile.shift_x || tile.shift_y ||
               tile.code & (LEDGE_TILE_BOUND | LEDGE_TILE_MARK)) {
        ledge_json_mismatch(document, value, "a tile's number, or that and its flips, as in \"12h\"");
        return false;
    }
    *code = tile.code;
    return tile.code && ledge_loader_check_tile(loader, tile.code, value, 0);
}

/* Starts an object as its tile is by nature. Returns whether that has a picture. */
static bool start_object(const Loader *loader, uint32_t code, LedgeTileObject *object) {
    LedgeTileLook look = ledge_tile_art_look(loader->tile_art.art, code, 0);
    LedgeVector size = code & LEDGE_TILE_SWAP ? (LedgeVector){look.size.y, look.size.x} : look.size;
    *object = (LedgeTileObject){.code = code, .size = size, .alpha = 255, .bounds = {0, 0, size.x, size.y}};
    return look.image != NULL;
}

/* Returns false if there is nothing to draw. */
static bool read_object(Loader *loader, const LedgeJson *value, const KeySet *keys, LedgeTileObject *object,
                        bool *has_picture) {
    LevelFile *file = loader->main;
    const LedgeDocument *document = file->document;
    uint32_t code = 0;
    if (!ledge_keys_check(document, value, keys, NULL) || ledge_keys_have_slip(keys, value, "tile") ||
        !read_tile(loader, ledge_json_require(document, value, "tile"), &code)) {
        return false;
    }
    *has_picture = start_object(loader, code, object);
    LedgeFixed pair[2];
    if (ledge_loader_read_tuple(file, ledge_json_get(value, "at"), "[x, y]", -LOADER_OFFSET_LIMIT,
                                LOADER_OFFSET_LIMIT, pair, 2)) {
        object->at = (LedgeVector){pair[0], pair[1]};
    }
    if (ledge_loader_read_tuple(file, ledge_json_get(value, "size"), "[width, height]", 0,
                                LOADER_OFFSET_LIMIT, pair, 2)) {
        object->size = (LedgeVector){pair[0], pair[1]};
    }
    ledge_json_read_fixed(document, ledge_json_get(value, "rotation"), -LOADER_ROTATION_LIMIT,
                          LOADER_ROTATION_LIMIT, &object->rotation);
    object->alpha = ledge_loader_read_opacity(file, value);
    object->bounds = ledge_span_turned(
        ledge_span_moved((LedgeSpan){0, 0, object->size.x, object->size.y}, object->at.x, object->at.y),
        object->rotation);
    return true;
}

static void read_cells(Loader *loader, const LedgeJson *value, int32_t area, bool covers, LedgePart *cells) {
    int32_t numbers[4];
    if (!ledge_loader_read_integers(loader->main, value, "[column, row, width, height]", 0,
                                    LEDGE_LEVEL_SIDE_LIMIT, numbers, 4)) {
        return;
    }
    size_t *total = &loader->tile_art.covered_cell_count;
    size_t count = (size_t)numbers[2] * (size_t)numbers[3];
    if (count > LEDGE_GRID_TILE_LIMIT - *total) {
        ledge_json_error(loader->main->document, value,
                         "this takes the level's objects past the limit of 32 million cells");
        return;
    }
    *total += count;
    *cells = (LedgePart){numbers[0], numbers[1], numbers[2], numbers[3]};
    for (int32_t row = cells->y; covers && count > 0 && row < cells->y + cells->height; row++) {
        for (int32_t column = cells->x; column < cells->x + cells->width; column++) {
            ledge_loader_cover(loader, area, (LedgeCell){column, row});
        }
    }
}

static bool make_room(Loader *loader, size_t count, LedgeTileObjects *objects) {
    objects->items = ledge_loader_allocate(loader, count, sizeof(LedgeTileObject));
    objects->batches = ledge_loader_allocate(loader, count / LEDGE_OBJECT_BATCH + 1, sizeof(LedgeSpan));
    return objects->items && objects->batches;
}

static void add_object(LedgeTileObjects *objects, const LedgeTileObject *object) {
    LedgeSpan *batch = &objects->batches[objects->count / LEDGE_OBJECT_BATCH];
    *batch = objects->count % LEDGE_OBJECT_BATCH ? ledge_span_union(*batch, object->bounds) : object->bounds;
    objects->bounds = ledge_span_union(objects->bounds, object->bounds);
    objects->items[objects->count++] = *object;
}

void ledge_loader_read_objects(Loader *loader, const LedgeJson *list, int32_t area, LedgeLayer *layer) {
    if (!ledge_json_expect(loader->main->document, list, LEDGE_JSON_ARRAY) ||
        !make_room(loader, ledge_json_count(list), &layer->objects)) {
        return;
    }
    LEDGE_JSON_EACH(value, list) {
        LedgeTileObject object;
        bool has_picture = false;
        if (read_object(loader, value, &ledge_tile_object_keys, &object, &has_picture)) {
            read_cells(loader, ledge_json_get(value, "cells"), area, has_picture, &object.cells);
            add_object(&layer->objects, &object);
        }
    }
}

void ledge_loader_read_single_tile(Loader *loader, const LedgeJson *value, LedgeLayer *layer) {
    uint32_t code = 0;
    LedgeTileObject object;
    /* A stand-in for a whole backdrop would only be in the way. */
    if (read_tile(loader, value, &code) && start_object(loader, code, &object) &&
        make_room(loader, 1, &layer->objects)) {
        add_object(&layer->objects, &object);
    }
}

void ledge_loader_read_entity_picture(Loader *loader, const LedgeJson *value) {
    LedgeEntityPicture picture = {.origin = loader->origins.count};
    bool has_picture = false;
    /* An entity's own sprite is its stand-in. */
    if (value && read_object(loader, value, &ledge_entity_picture_keys, &picture.object, &has_picture) &&
        has_picture) {
        LOADER_APPEND(loader, loader->tile_art.pictures, picture);
    }
}
