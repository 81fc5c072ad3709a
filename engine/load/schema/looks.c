/* The forms that look_keys.c names. */
#include "load/schema/looks.h"

#include "content/looks.h"
#include "content/sprites.h"
#include "load/look_keys.h"
#include "load/schema/forms.h"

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
    LedgeJson *art_tile = ledge_json_add_object(definitions, "art_tile");
    ledge_schema_type(art_tile, "integer");
    ledge_json_add_number(art_tile, "minimum", LEDGE_ART_TILE_LEAST);
    ledge_json_add_number(art_tile, "maximum", LEDGE_ART_TILE_MOST);
    ledge_schema_type(ledge_json_add_object(definitions, "flag"), "boolean");
    LedgeJson *repeat = ledge_json_add_object(definitions, "repeat");
    ledge_schema_choice(ledge_schema_alternative(repeat), ledge_repeat_names);
    ledge_schema_type(ledge_schema_alternative(repeat), "boolean");
    LedgeJson *color = ledge_json_add_object(definitions, "color");
    ledge_schema_type(color, "string");
    ledge_json_add_string(color, "pattern", "^#[0-9a-fA-F]{6}$");

    LedgeJson *layer = ledge_schema_list(ledge_json_add_object(definitions, "layers"), 0, LEDGE_LAYER_LIMIT);
    ledge_schema_add_keys(ledge_schema_record(layer), &ledge_layer_keys);
    LedgeJson *contents = ledge_json_add_array(layer, "oneOf");
    ledge_schema_require(ledge_json_add_object(contents, NULL), "tiles");
    ledge_schema_require(ledge_json_add_object(contents, NULL), "sprite");
}

void ledge_schema_define_looks(LedgeJson *definitions) {
    define_layers(definitions);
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
