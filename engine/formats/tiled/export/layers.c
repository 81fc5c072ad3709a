/* A level's own layers as Tiled's. art/decoration.c reads them back. */
#include "base/names.h"
#include "content/looks.h"
#include "content/sprites.h"
#include "formats/tiled/export/writer.h"
#include "formats/tiled/layer_data.h"
#include "ledge/file.h"
#include "platformer/framing/framing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void set_number(LedgeJson *object, const char *key, double number) {
    if (ledge_json_get(object, key)) {
        ledge_json_remove(object, ledge_json_get(object, key));
    }
    ledge_json_add_number(object, key, number);
}

/* Tiled has one origin for all of a map's parallax, so the first layer that moves chooses it. */
static void add_parallax(const MapWriter *writer, LedgeJson *added, const LedgeLayer *layer,
                         const LedgeArea *room) {
    if (layer->parallax.x == LEDGE_ONE && layer->parallax.y == LEDGE_ONE) {
        return;
    }
    ledge_json_add_fixed(added, "parallaxx", layer->parallax.x);
    ledge_json_add_fixed(added, "parallaxy", layer->parallax.y);
    if (!ledge_json_get(writer->map, "parallaxoriginx")) {
        LedgeFixed spare = ledge_cell_edge(room->height) - LEDGE_FRAME_HEIGHT;
        LedgeFixed top = spare - ledge_max(spare, 0) / 2 * layer->anchor;
        ledge_json_add_fixed(writer->map, "parallaxoriginx", LEDGE_FRAME_WIDTH / 2);
        ledge_json_add_fixed(writer->map, "parallaxoriginy", top + LEDGE_FRAME_HEIGHT / 2);
    }
}

static void add_style(LedgeJson *added, const LedgeJson *source, const LedgeLayer *layer) {
    const LedgeJson *opacity = ledge_json_get(source, "opacity");
    set_number(added, "opacity", opacity ? ledge_json_number(opacity) : 1);
    ledge_json_add_copy(added, "tintcolor", ledge_json_get(source, "tint"));
    if (layer->offset.x || layer->offset.y) {
        ledge_json_add_fixed(added, "offsetx", layer->offset.x);
        ledge_json_add_fixed(added, "offsety", layer->offset.y);
    }
    ledge_json_add_boolean(ledge_tiled_start_property(added, TILED_DECORATION_PROPERTY, "bool"), "value",
                           true);
    LEDGE_JSON_EACH(member, source) {
        const char *key = ledge_json_key(member);
        if (!ledge_name_is_listed(key, ledge_tiled_shown_layer_keys) &&
            !(strcmp(key, "repeat") == 0 && ledge_json_get(added, "image"))) {
            ledge_tiled_add_property(added, member, NULL);
        }
    }
}

/* The level's legend is not carried over, so a layer takes along the meaning of each of its characters. */
static LedgeJson *describe_legend(const MapWriter *writer, const LedgeJson *source, const LedgeLayer *layer) {
    LedgeJson *legend = ledge_json_add_object(ledge_json_add_object(writer->scratch, NULL), "legend");
    NameTable seen = {0};
    const uint16_t *row_start = layer->cells;
    LEDGE_JSON_EACH(row, ledge_json_get(source, "tiles")) {
        const uint16_t *cell = row_start;
        for (const char *cursor = ledge_json_string(row); *cursor; cell++) {
            char character[LEDGE_CHARACTER_SIZE];
            ledge_utf8_encode(ledge_utf8_next(&cursor), character);
            if (*cell && ledge_names_find(&seen, character) == LEDGE_NONE) {
                LedgeJson *entry =
                    ledge_json_add_string(legend, character, writer->level->blocks[*cell].name);
                (void)(entry && ledge_names_set(&seen, ledge_json_key(entry), 0));
            }
        }
        row_start += layer->grid.width;
    }
    ledge_names_free(&seen);
    return legend;
}

/* It is at least as large as the map, since Tiled paints only within a layer. */
static void add_blocks(const MapWriter *writer, LedgeJson *added, const LedgeJson *source,
                       const LedgeLayer *layer) {
    int32_t width = ledge_max(layer->grid.width, writer->width);
    int32_t height = ledge_max(layer->grid.height, writer->height);
    if ((int64_t)width * height > TILED_PLAIN_CELL_LIMIT) {
        width = layer->grid.width;
        height = layer->grid.height;
    }
    size_t count = (size_t)width * (size_t)height;
    uint32_t *ids = calloc(count + 1, sizeof *ids);
    const uint16_t *cell = layer->cells;
    for (int32_t row = 0; ids && row < layer->grid.height; row++) {
        for (int32_t column = 0; column < layer->grid.width; column++, cell++) {
            ids[row * width + column] = *cell ? *cell + 1U : 0;
        }
    }
    ledge_json_add_number(added, "width", width);
    ledge_json_add_number(added, "height", height);
    if (ids) {
        ledge_tiled_add_ids(added, ids, count, count > TILED_PLAIN_CELL_LIMIT);
    } else {
        /* This marks the map as incomplete. */
        ledge_json_add_string(added, "data", NULL);
    }
    free(ids);
    LedgeJson *size = ledge_json_add_array(ledge_json_add_object(writer->scratch, NULL), "size");
    ledge_json_add_number(size, NULL, layer->grid.width);
    ledge_json_add_number(size, NULL, layer->grid.height);
    ledge_tiled_add_property(added, size, NULL);
    ledge_tiled_add_property(added, describe_legend(writer, source, layer), NULL);
}

/* The first frame of a layer's PNG. It has no width if the layer has no such file. */
typedef struct Frame {
    int32_t width, height, strip_width, art_tile;
} Frame;

static Frame measure_frame(const LedgeLayer *layer) {
    const char *name = layer->type == LEDGE_LAYER_PICTURE && layer->art.sprite ? layer->art.sprite : "";
    size_t length = ledge_sprite_path_length(name);
    char *path = length ? strndup(name, length) : NULL;
    Frame frame = {.art_tile = layer->art.art_tile};
    if (path && !ledge_png_measure(path, &frame.strip_width, &frame.height)) {
        frame.width = frame.strip_width / ledge_max(layer->art.frames, 1);
    }
    if (!frame.art_tile) {
        frame.art_tile = name[length] == LEDGE_ART_TILE_MARK ? (int32_t)strtol(name + length + 1, NULL, 10)
                                                             : LEDGE_TILE_PIXELS;
    }
    free(path);
    return frame;
}

/* An image layer is drawn whole and pixel for pixel, so any other picture is an object with a tileset of its
 * own. */
static void add_scaled_picture(MapWriter *writer, LedgeJson *added, const LedgeJson *source, Frame frame) {
    LedgeJson *tilesets = ledge_json_get(writer->map, "tilesets");
    double first = 1;
    LEDGE_JSON_EACH(earlier, tilesets) {
        first += ledge_json_number(ledge_json_get(earlier, "tilecount"));
    }
    LedgeJson *tileset = ledge_json_add_object(tilesets, NULL);
    const struct {
        const char *key;
        int32_t value;
    } numbers[] = {{"imagewidth", frame.strip_width},
                   {"imageheight", frame.height},
                   {"tilewidth", frame.width},
                   {"tileheight", frame.height},
                   {"columns", frame.strip_width / frame.width},
                   {"tilecount", frame.strip_width / frame.width}};
    ledge_json_add_number(tileset, "firstgid", first);
    ledge_json_add_copy(tileset, "name", ledge_json_get(source, "sprite"));
    ledge_json_add_copy(tileset, "image", ledge_json_get(source, "sprite"));
    for (size_t index = 0; index < LEDGE_COUNT(numbers); index++) {
        ledge_json_add_number(tileset, numbers[index].key, numbers[index].value);
    }
    ledge_json_add_string(ledge_tiled_start_property(tileset, TILED_EXPORTED_PROPERTY, "string"), "value",
                          "{}");
    double rows = (double)frame.height / frame.art_tile;
    LedgeJson *object = ledge_tiled_add_object(writer, ledge_json_get(added, "objects"), "", "", 0, rows);
    ledge_json_add_number(object, "gid", first);
    ledge_tiled_add_size(object, (double)frame.width / frame.art_tile, rows);
}

static LedgeJson *add_content(MapWriter *writer, LedgeJson *parent, const char *name, const LedgeJson *source,
                              const LedgeLayer *layer) {
    if (layer->type == LEDGE_LAYER_BLOCKS) {
        LedgeJson *added = ledge_tiled_add_layer(writer, parent, name, "tilelayer");
        add_blocks(writer, added, source, layer);
        return added;
    }
    Frame frame = measure_frame(layer);
    if (frame.width > 0 && frame.width == frame.strip_width && frame.art_tile == LEDGE_TILE_PIXELS) {
        LedgeJson *added = ledge_tiled_add_layer(writer, parent, name, "imagelayer");
        ledge_json_add_copy(added, "image", ledge_json_get(source, "sprite"));
        ledge_json_add_boolean(added, "repeatx", (layer->repeat & LEDGE_REPEAT_X) != 0);
        ledge_json_add_boolean(added, "repeaty", (layer->repeat & LEDGE_REPEAT_Y) != 0);
        return added;
    }
    LedgeJson *added = ledge_tiled_add_layer(writer, parent, name, "objectgroup");
    ledge_json_add_array(added, "objects");
    if (frame.width > 0) {
        add_scaled_picture(writer, added, source, frame);
    } else {
        ledge_json_warning(
            writer->document, source,
            "Tiled cannot draw this layer; it is kept in an empty one's properties, and comes back");
    }
    return added;
}

void ledge_tiled_add_own_layers(MapWriter *writer, LedgeJson *parent, const LedgeJson *room, uint32_t area,
                                bool front) {
    uint32_t index = 0;
    LEDGE_JSON_EACH(source, ledge_json_get(room, "layers")) {
        const LedgeLayer *layer = &writer->level->looks[area].layers.items[index++];
        char name[sizeof "Decoration 4294967295"];
        (void)snprintf(name, sizeof name, "Decoration %" PRIu32, index);
        if (layer->front == front) {
            LedgeJson *added = add_content(writer, parent, name, source, layer);
            add_style(added, source, layer);
            add_parallax(writer, added, layer, &writer->level->map.areas[area]);
        }
    }
}
