#include "load/level/layers.h"

#include "content/sprites.h"
#include "load/level/rooms.h"
#include "load/loader.h"
#include "load/look_keys.h"

#include <stdlib.h>
#include <string.h>

bool ledge_loader_read_color(const LevelFile *file, const LedgeJson *value, uint32_t *color) {
    const char *text = ledge_json_string(value);
    if (!text || text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6) {
        ledge_json_mismatch(file->document, value, "a colour, such as \"#203060\"");
        return false;
    }
    *color = (uint32_t)strtoul(text + 1, NULL, 16) << 8 | 255;
    return true;
}

static void read_art_keys(LevelFile *file, const LedgeJson *object, LedgeArt *art) {
    ledge_fields_read(&file->fields, object, ledge_art_keys.parameters, art);
    if (art->sprite && (ledge_sprite_path_length(art->sprite) || ledge_loader_game(file->loader))) {
        if (art->frames > 0) {
            ledge_loader_check_strip(file, object, art->sprite, art->frames, 0);
        }
        return;
    }
    for (const LedgeParameter *parameter = ledge_art_keys.parameters + 1; parameter->name; parameter++) {
        const LedgeJson *value = ledge_json_get(object, parameter->name);
        if (value && (art->sprite || !ledge_json_get(object, "sprite"))) {
            ledge_json_warning(file->document, value,
                               "\"%s\" does nothing here: it is for a \"sprite\" that is a PNG file",
                               parameter->name);
        }
    }
}

static void require_sprite(const LevelFile *file, const LedgeJson *object, const KeySet *keys) {
    if (!ledge_keys_have_slip(keys, object, "sprite")) {
        ledge_json_require(file->document, object, "sprite");
    }
}

void ledge_loader_read_art(LevelFile *file, const LedgeJson *value, LedgeArt *art) {
    if (ledge_json_type(value) != LEDGE_JSON_OBJECT) {
        ledge_loader_read_sprite(file, value, &art->sprite);
        return;
    }
    ledge_keys_check(file->document, value, &ledge_art_keys, NULL);
    require_sprite(file, value, &ledge_art_keys);
    read_art_keys(file, value, art);
}

void *ledge_loader_allocate_items(LevelFile *file, const LedgeJson *list, int32_t limit, size_t item_size) {
    if (!ledge_json_expect(file->document, list, LEDGE_JSON_ARRAY)) {
        return NULL;
    }
    size_t count = ledge_json_count(list);
    if (count > (size_t)limit) {
        ledge_json_error(file->document, list, "\"%s\" has %zu items, and the limit is %d",
                         ledge_json_key(list), count, (int)limit);
        return NULL;
    }
    return ledge_loader_allocate(file->loader, count + 1, item_size);
}

void ledge_loader_read_pair(const LevelFile *file, const LedgeJson *value, LedgeFixed limit, bool both,
                            LedgeVector *pair) {
    LedgeFixed numbers[2] = {0};
    if (ledge_json_type(value) == LEDGE_JSON_NUMBER) {
        ledge_json_read_fixed(file->document, value, -limit, limit, &numbers[0]);
        *pair = (LedgeVector){numbers[0], both ? numbers[0] : 0};
    } else if (value &&
               ledge_loader_read_tuple(file, value, "a number, or [x, y]", -limit, limit, numbers, 2)) {
        *pair = (LedgeVector){numbers[0], numbers[1]};
    }
}

uint32_t ledge_loader_read_opacity(const LevelFile *file, const LedgeJson *object) {
    LedgeFixed opacity = LEDGE_ONE;
    ledge_json_read_fixed(file->document, ledge_json_get(object, "opacity"), 0, LEDGE_ONE, &opacity);
    return (uint32_t)ledge_fixed_round(opacity * 255);
}

static void read_repeat(const LevelFile *file, const LedgeJson *value, int32_t *repeat) {
    if (ledge_json_type(value) == LEDGE_JSON_BOOLEAN) {
        *repeat = ledge_json_is_true(value) ? LEDGE_REPEAT_X : 0;
    } else {
        ledge_json_read_choice(file->document, value, ledge_repeat_names, repeat);
    }
}

static void read_common_keys(LevelFile *file, const LedgeJson *object, LedgeLayer *layer) {
    const LedgeDocument *document = file->document;
    read_art_keys(file, object, &layer->art);
    ledge_loader_read_pair(file, ledge_json_get(object, "parallax"), LOADER_PARALLAX_LIMIT, true,
                           &layer->parallax);
    ledge_loader_read_pair(file, ledge_json_get(object, "drift"), LOADER_DRIFT_LIMIT, false, &layer->drift);
    ledge_loader_read_pair(file, ledge_json_get(object, "offset"), LOADER_OFFSET_LIMIT, false,
                           &layer->offset);
    read_repeat(file, ledge_json_get(object, "repeat"), &layer->repeat);
    ledge_json_read_choice(document, ledge_json_get(object, "anchor"), ledge_anchor_names, &layer->anchor);
    ledge_json_read_boolean(document, ledge_json_get(object, "front"), &layer->front);
    layer->tint = UINT32_MAX;
    ledge_loader_read_color(file, ledge_json_get(object, "tint"), &layer->tint);
    layer->tint -= 255 - ledge_loader_read_opacity(file, object);
}

LedgeLayers ledge_loader_read_backdrops(LevelFile *file, const LedgeJson *list) {
    LedgeLayers layers = {.items =
                              ledge_loader_allocate_items(file, list, LEDGE_LAYER_LIMIT, sizeof(LedgeLayer))};
    if (!layers.items) {
        return layers;
    }
    LEDGE_JSON_EACH(value, list) {
        LedgeLayer *layer = &layers.items[layers.count++];
        *layer = (LedgeLayer){.type = LEDGE_LAYER_BACKDROP, .repeat = LEDGE_REPEAT_X, .tint = UINT32_MAX};
        if (ledge_json_string(value)) {
            ledge_loader_read_art(file, value, &layer->art);
        } else if (ledge_keys_check(file->document, value, &ledge_backdrop_keys, NULL)) {
            require_sprite(file, value, &ledge_backdrop_keys);
            read_common_keys(file, value, layer);
        }
    }
    return layers;
}

/* The member that says what a layer shows; or NULL after reporting that there is none. */
static const LedgeJson *find_content(const LedgeDocument *document, const LedgeJson *object,
                                     LedgeLayerType *type) {
    static const LedgeLayerType types[] = {LEDGE_LAYER_BLOCKS, LEDGE_LAYER_PICTURE, LEDGE_LAYER_GRID,
                                           LEDGE_LAYER_OBJECTS, LEDGE_LAYER_TILE};
    const LedgeJson *content = NULL;
    bool misspelt = false;
    for (size_t index = 0; index < LEDGE_COUNT(types); index++) {
        const LedgeJson *member = ledge_json_get(object, ledge_layer_contents[index]);
        misspelt |= ledge_keys_have_slip(&ledge_layer_keys, object, ledge_layer_contents[index]);
        if (member && content) {
            ledge_json_key_error(document, member, "a layer has \"%s\" or \"%s\", not both; make two layers",
                                 ledge_json_key(content), ledge_json_key(member));
        } else if (member) {
            content = member;
            *type = types[index];
        }
    }
    if (!content && !misspelt) {
        ledge_json_error(document, object,
                         "a layer needs \"tiles\", a list of rows, or a \"sprite\"; or with tilesets, a "
                         "\"grid\", \"objects\" or a \"tile\"");
    }
    return content;
}

static void read_within(const LevelFile *file, const LedgeJson *value, LedgePart *cells) {
    int32_t numbers[4];
    if (value && ledge_loader_read_integers(file, value, "[column, row, width, height]", 0,
                                            LEDGE_LEVEL_SIDE_LIMIT, numbers, 4)) {
        *cells = (LedgePart){numbers[0], numbers[1], numbers[2], numbers[3]};
    }
}

static void read_layer(Loader *loader, const LedgeJson *object, int32_t area, NameTable *room_legend,
                       LedgeLayer *layer) {
    LevelFile *file = loader->main;
    const LedgeDocument *document = file->document;
    const LedgeJson *fades = ledge_json_get(object, "fades");
    *layer = (LedgeLayer){.type = LEDGE_LAYER_PICTURE,
                          .parallax = {LEDGE_ONE, LEDGE_ONE},
                          .has_origin = ledge_json_get(object, "origin") != NULL};
    read_common_keys(file, object, layer);
    ledge_loader_read_pair(file, ledge_json_get(object, "origin"), LOADER_OFFSET_LIMIT, false,
                           &layer->origin);
    read_within(file, ledge_json_get(object, "within"), &layer->within);
    ledge_json_read_boolean(document, fades, &layer->fades);
    if (layer->fades && !layer->front) {
        ledge_json_warning(document, fades,
                           "this layer never hides the hero, so it never fades; add \"front\": true");
    }
    const LedgeJson *content = find_content(document, object, &layer->type);
    NameTable legend = {0};
    ledge_loader_read_legend(file, ledge_json_get(object, "legend"), &legend);
    loader->lacks_cells |= !content;
    if (layer->type == LEDGE_LAYER_BLOCKS) {
        ledge_loader_read_layer_tiles(loader, content, &legend, room_legend, layer);
    } else if (layer->type == LEDGE_LAYER_GRID) {
        ledge_loader_read_grid(loader, object, area, layer);
    } else if (layer->type == LEDGE_LAYER_OBJECTS) {
        ledge_loader_read_objects(loader, content, area, layer);
    } else if (layer->type == LEDGE_LAYER_TILE) {
        ledge_loader_read_single_tile(loader, content, layer);
    }
    ledge_names_free(&legend);
}

LedgeLayers ledge_loader_read_layers(Loader *loader, const LedgeJson *list, int32_t area, NameTable *legend) {
    LevelFile *file = loader->main;
    LedgeLayers layers = {
        .items = ledge_loader_allocate_items(file, list, LEDGE_ROOM_LAYER_LIMIT, sizeof(LedgeLayer))};
    loader->lacks_cells |= list && !layers.items;
    if (!layers.items) {
        return layers;
    }
    LEDGE_JSON_EACH(value, list) {
        if (ledge_json_type(value) != LEDGE_JSON_OBJECT) {
            ledge_json_mismatch(file->document, value, "a layer, such as {\"tiles\": [\"..##..\"]}");
            loader->lacks_cells = true;
            break;
        }
        ledge_keys_check(file->document, value, &ledge_layer_keys, NULL);
        LedgeLayer *layer = &layers.items[layers.count++];
        size_t mark = ledge_diagnostics_error_mark(loader->diagnostics);
        read_layer(loader, value, area, legend, layer);
        /* A draft is drawn despite its errors, so a layer that may lack its content is made clear. */
        if (!layer->cells && ledge_diagnostics_error_mark(loader->diagnostics) != mark) {
            layer->tint = 0;
        }
    }
    return layers;
}
