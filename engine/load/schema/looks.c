/* The forms that look_keys.c names. */
#include "load/schema/looks.h"

#include "content/looks.h"
#include "content/sprites.h"
#include "ledge/file.h"
#include "ledge/load.h"
#include "load/look_keys.h"
#include "load/schema/forms.h"

static void define_integer(LedgeJson *schema, int32_t minimum, int32_t maximum) {
    ledge_schema_type(schema, "integer");
    ledge_json_add_number(schema, "minimum", minimum);
    ledge_json_add_number(schema, "maximum", maximum);
}

static void define_text(LedgeJson *schema, const char *pattern) {
    ledge_schema_type(schema, "string");
    ledge_json_add_string(schema, "pattern", pattern);
}

static void define_pair(LedgeJson *schema, LedgeFixed limit) {
    ledge_schema_number(ledge_schema_alternative(schema), -limit, limit);
    ledge_schema_number(ledge_schema_list(ledge_schema_alternative(schema), 2, 2), -limit, limit);
}

/* A sprite's name alone, or an object that has one. */
static void define_art(LedgeJson *schema, const KeySet *keys) {
    ledge_schema_refer(ledge_schema_alternative(schema), "sprite");
    LedgeJson *object = ledge_schema_alternative(schema);
    ledge_schema_add_keys(ledge_schema_record(object), keys);
    ledge_schema_require(object, "sprite");
}

static void define_layers(LedgeJson *definitions) {
    define_pair(ledge_json_add_object(definitions, "parallax"), LOADER_PARALLAX_LIMIT);
    define_pair(ledge_json_add_object(definitions, "drift"), LOADER_DRIFT_LIMIT);
    define_pair(ledge_json_add_object(definitions, "offset"), LOADER_OFFSET_LIMIT);
    ledge_schema_choice(ledge_json_add_object(definitions, "anchor"), ledge_anchor_names);
    ledge_schema_number(ledge_json_add_object(definitions, "opacity"), 0, LEDGE_ONE);
    define_integer(ledge_json_add_object(definitions, "art_tile"), LEDGE_ART_TILE_LEAST, LEDGE_ART_TILE_MOST);
    ledge_schema_type(ledge_json_add_object(definitions, "flag"), "boolean");
    LedgeJson *repeat = ledge_json_add_object(definitions, "repeat");
    ledge_schema_choice(ledge_schema_alternative(repeat), ledge_repeat_names);
    ledge_schema_type(ledge_schema_alternative(repeat), "boolean");
    define_text(ledge_json_add_object(definitions, "color"), "^#[0-9a-fA-F]{6}$");

    LedgeJson *layer =
        ledge_schema_list(ledge_json_add_object(definitions, "layers"), 0, LEDGE_ROOM_LAYER_LIMIT);
    ledge_schema_add_keys(ledge_schema_record(layer), &ledge_layer_keys);
    LedgeJson *contents = ledge_json_add_array(layer, "oneOf");
    for (const char *const *key = ledge_layer_contents; *key; key++) {
        ledge_schema_require(ledge_json_add_object(contents, NULL), *key);
    }
}

static void define_record(LedgeJson *schema, const KeySet *keys, const char *required) {
    ledge_schema_add_keys(ledge_schema_record(schema), keys);
    if (required) {
        ledge_schema_require(schema, required);
    }
}

static LedgeJson *define_list(LedgeJson *definitions, const char *name, size_t fewest, size_t most) {
    return ledge_schema_list(ledge_json_add_object(definitions, name), fewest, most);
}

static void define_tilesets(LedgeJson *definitions) {
    define_record(define_list(definitions, "tilesets", 0, LEDGE_TILESET_LIMIT), &ledge_tileset_keys, NULL);
    define_record(define_list(definitions, "listed_tiles", 0, 0), &ledge_listed_tile_keys, "id");
    ledge_schema_type(ledge_json_add_object(definitions, "image"), "string");
    LedgeJson *size = ledge_json_add_object(definitions, "pixel_size");
    define_integer(ledge_schema_alternative(size), 1, LEDGE_IMAGE_SIDE_LIMIT);
    define_integer(ledge_schema_list(ledge_schema_alternative(size), 2, 2), 1, LEDGE_IMAGE_SIDE_LIMIT);
    define_integer(ledge_json_add_object(definitions, "tile_id"), 0, LEDGE_TILE_NUMBER_LIMIT);
    define_integer(define_list(definitions, "part", 4, 4), 0, LEDGE_IMAGE_SIDE_LIMIT);
    define_integer(ledge_schema_list(define_list(definitions, "animation", 0, 0), 2, 2), 0,
                   LEDGE_TILE_NUMBER_LIMIT);
}

static void define_placed_tiles(LedgeJson *definitions) {
    define_text(define_list(definitions, "grid", 0, LOADER_GRID_SIDE_LIMIT), "^[-+.,@!?0-9hvdx ]*$");
    define_text(define_list(definitions, "covered", 0, 0), "^[#. ]*$");
    LedgeJson *cell = ledge_json_add_object(definitions, "grid_cell");
    ledge_schema_number(ledge_schema_alternative(cell), LOADER_LEAST_GRID_CELL, LOADER_GRID_CELL_LIMIT);
    ledge_schema_number(ledge_schema_list(ledge_schema_alternative(cell), 2, 2), LOADER_LEAST_GRID_CELL,
                        LOADER_GRID_CELL_LIMIT);
    ledge_schema_choice(ledge_json_add_object(definitions, "order"), ledge_order_names);
    LedgeJson *tile = ledge_json_add_object(definitions, "tile");
    define_integer(ledge_schema_alternative(tile), 1, LEDGE_TILE_NUMBER_LIMIT);
    define_text(ledge_schema_alternative(tile), "^0*[1-9][0-9]*[hvd]*$");
    define_record(define_list(definitions, "objects", 0, 0), &ledge_tile_object_keys, "tile");
    define_record(ledge_json_add_object(definitions, "entity_picture"), &ledge_entity_picture_keys, "tile");
    ledge_schema_number(define_list(definitions, "point", 2, 2), -LOADER_OFFSET_LIMIT, LOADER_OFFSET_LIMIT);
    ledge_schema_number(define_list(definitions, "extent", 2, 2), 0, LOADER_OFFSET_LIMIT);
    ledge_schema_number(ledge_json_add_object(definitions, "rotation"), -LOADER_ROTATION_LIMIT,
                        LOADER_ROTATION_LIMIT);
    define_integer(define_list(definitions, "cells", 4, 4), 0, LEDGE_LEVEL_SIDE_LIMIT);
}

void ledge_schema_define_looks(LedgeJson *definitions) {
    define_layers(definitions);
    define_tilesets(definitions);
    define_placed_tiles(definitions);
    define_art(ledge_json_add_object(definitions, "art"), &ledge_art_keys);
    define_art(ledge_schema_list(ledge_json_add_object(definitions, "backdrops"), 0, LEDGE_LAYER_LIMIT),
               &ledge_backdrop_keys);
    ledge_schema_refer(ledge_schema_list(ledge_json_add_object(definitions, "scenery"), 0, LEDGE_LAYER_LIMIT),
                       "art");
    ledge_schema_refer(ledge_schema_named(ledge_json_add_object(definitions, "skins")), "art");
    ledge_schema_add_keys(
        ledge_schema_record(ledge_schema_named(ledge_json_add_object(definitions, "themes"))),
        &ledge_theme_keys);
}
