/* A level's own layers, as they come back from Tiled. export/layers.c writes them. */
#include "content/looks.h"
#include "formats/tiled/art/art.h"
#include "load/look_keys.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_SPARE_CHARACTER 0x100

/* Its parallax counts from its "anchor" or its own "origin", and not from the map's. */
static LedgeJson *add_layer(MapArt *art, const ArtLayer *layer, Point corner) {
    LedgeJson *added =
        ledge_art_add_layer(&art->map->meanings, layer->room->tree, layer->style, layer->value);
    if (ledge_json_get(added, "origin")) {
        ledge_json_remove(added, ledge_json_get(added, "origin"));
    }
    corner = (Point){corner.column - layer->room->corner.column, corner.row - layer->room->corner.row};
    if (corner.column != 0 || corner.row != 0) {
        ledge_art_add_pixels(added, "offset", corner);
    }
    LEDGE_JSON_EACH(member, layer->properties) {
        const char *key = ledge_json_key(member);
        if (ledge_keys_have(&ledge_layer_keys, key) &&
            !ledge_name_is_listed(key, ledge_tiled_shown_layer_keys)) {
            ledge_json_add_copy(added, key, member);
        }
    }
    return added;
}

/* The block that a tile of Ledge's stands for, or NULL. */
static const char *block_of(TiledMap *map, const ArtLayer *layer, const TileKind *kind) {
    const char *name = kind->tileset && kind->tileset->exported && kind->tile ? kind->tile->class_name : NULL;
    if (name && kind->tile->facing) {
        ledge_json_warning(map->document, layer->value,
                           "this layer is only decoration, so the entity \"%s\" on it is left out", name);
        return NULL;
    }
    const char *mirror =
        name && kind->id & TILED_FLIPPED_ACROSS
            ? ledge_json_string(ledge_json_get(ledge_json_get(map->table.root, "mirrors"), name))
            : NULL;
    return mirror ? mirror : name;
}

/* The character that the layer had for a block, or else a new one. */
static const char *choose_character(const ArtLayer *layer, LedgeJson *legend, const char *block,
                                    uint32_t *spare) {
    const LedgeJson *old = ledge_json_get(layer->properties, "legend");
    LEDGE_JSON_EACH(entry, ledge_json_type(old) == LEDGE_JSON_OBJECT ? old : NULL) {
        const char *key = ledge_json_key(entry);
        if (ledge_json_string(entry) && strcmp(ledge_json_string(entry), block) == 0 &&
            strcmp(key, ".") != 0) {
            return ledge_json_get(legend, key) ? key
                                               : ledge_json_key(ledge_json_add_copy(legend, key, entry));
        }
    }
    char character[LEDGE_CHARACTER_SIZE] = {(char)(block[0] >= 'a' && block[0] <= 'z' ? block[0] : 'x')};
    while (ledge_json_get(old, character) || ledge_json_get(legend, character)) {
        ledge_utf8_encode((*spare)++, character);
    }
    return ledge_json_key(ledge_json_add_string(legend, character, block));
}

/* What is painted, and the size that the layer had in the level. */
static Extent extent_of(const TiledMap *map, const ArtLayer *layer, const char *const *blocks) {
    const MapLayer *gathered = layer->gathered;
    const LedgeJson *size = ledge_json_first(ledge_json_get(layer->properties, "size"));
    Point home = {round(gathered->shift.column), round(gathered->shift.row)};
    Extent extent = {home,
                     {home.column + floor(ledge_json_number(size)),
                      home.row + floor(ledge_json_number(ledge_json_next(size)))},
                     size != NULL};
    for (uint32_t number = gathered->first_patch; number < gathered->end_patch; number++) {
        const Patch *patch = &map->patches.items[number];
        for (size_t index = 0; index < (size_t)patch->width * (size_t)patch->height; index++) {
            uint32_t id = patch->ids[index];
            if (id & TILED_ID_MASK && blocks[ledge_tiled_find_kind(gathered, id) - gathered->kinds]) {
                LedgeCell cell = ledge_tiled_patch_cell(patch, index);
                ledge_tiled_extend(&extent, (Point){cell.column, cell.row},
                                   (Point){cell.column + 1, cell.row + 1});
            }
        }
    }
    return extent;
}

static void add_rows(TiledMap *map, const MapLayer *layer, LedgeJson *rows, LedgePart box,
                     const char *const *characters) {
    const char **cells = calloc((size_t)box.width * (size_t)box.height, sizeof *cells);
    for (uint32_t number = layer->first_patch; cells && number < layer->end_patch; number++) {
        const Patch *patch = &map->patches.items[number];
        for (size_t index = 0; index < (size_t)patch->width * (size_t)patch->height; index++) {
            uint32_t id = patch->ids[index];
            const char *character =
                id & TILED_ID_MASK ? characters[ledge_tiled_find_kind(layer, id) - layer->kinds] : NULL;
            LedgeCell cell = ledge_tiled_patch_cell(patch, index);
            if (character) {
                cells[(cell.row - box.y) * box.width + cell.column - box.x] = character;
            }
        }
    }
    LedgeText line = {0};
    for (int32_t row = 0; cells && row < box.height; row++) {
        ledge_text_clear(&line);
        for (int32_t column = 0; column < box.width; column++) {
            const char *character = cells[row * box.width + column];
            ledge_text_append(&line, character ? character : ".");
        }
        ledge_json_add_string(rows, NULL, line.failed ? NULL : ledge_text_string(&line));
    }
    ledge_tiled_has_memory(map, cells != NULL);
    ledge_text_free(&line);
    free(cells);
}

static void add_blocks(MapArt *art, const ArtLayer *layer) {
    TiledMap *map = art->map;
    const MapLayer *gathered = layer->gathered;
    const char **names = ledge_tiled_allocate(map, gathered->kind_count, sizeof *names);
    for (size_t index = 0; names && index < gathered->kind_count; index++) {
        names[index] = block_of(map, layer, &gathered->kinds[index]);
    }
    Extent extent = names ? extent_of(map, layer, names) : (Extent){0};
    Point size = {extent.end.column - extent.first.column, extent.end.row - extent.first.row};
    if (!extent.exists || fmin(size.column, size.row) < 1 ||
        !ledge_meanings_afford(&map->meanings, size.column * size.row, layer->value)) {
        return;
    }
    LedgeJson *added =
        add_layer(art, layer,
                  (Point){extent.first.column + gathered->shift.column - round(gathered->shift.column),
                          extent.first.row + gathered->shift.row - round(gathered->shift.row)});
    LedgeJson *rows = ledge_json_add_array(added, "tiles");
    LedgeJson *legend = ledge_json_add_object(added, "legend");
    uint32_t spare = FIRST_SPARE_CHARACTER;
    for (size_t index = 0; legend && index < gathered->kind_count; index++) {
        names[index] = names[index] ? choose_character(layer, legend, names[index], &spare) : NULL;
    }
    LedgePart box = {(int32_t)extent.first.column, (int32_t)extent.first.row, (int32_t)size.column,
                     (int32_t)size.row};
    add_rows(map, gathered, rows, box, names);
}

/* The picture is whichever Tiled shows, and it lies where that does. */
static void add_sprite(MapArt *art, const ArtLayer *layer) {
    const char *image = ledge_json_string(ledge_json_get(layer->value, "image"));
    bool has_object = ledge_tiled_thing_count(layer) > 0;
    LedgeJson *added =
        add_layer(art, layer, has_object ? ledge_tiled_thing_of(art->map, layer, 0)->corner : layer->shift);
    if (ledge_json_get(added, "sprite") && image && *image) {
        ledge_json_remove(added, ledge_json_get(added, "sprite"));
        ledge_json_add_string(added, "sprite", image);
        ledge_tiled_add_repeat(added, layer);
    }
}

bool ledge_tiled_add_decoration(MapArt *art, const ArtLayer *layer) {
    if (layer->is_played || layer->ignored || !layer->visible) {
        return false;
    }
    if (ledge_json_is_true(ledge_json_get(layer->properties, TILED_DECORATION_PROPERTY))) {
        for (const char *const *key = ledge_layer_contents + 1; *key; key++) {
            if (ledge_json_get(layer->properties, *key)) {
                add_sprite(art, layer);
                return true;
            }
        }
    }
    if (layer->gathered) {
        add_blocks(art, layer);
    }
    return false;
}
