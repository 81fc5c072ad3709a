#include "pack/schema.h"

#include "pack/keys.h"

/* The keys that are not read by a table. */
/* clang-format off */
#define JSON(...) #__VA_ARGS__

static const char *const other_keys[] = {
    JSON({
        "$schema": {"type": "string", "description": "For your editor; Ledge ignores it."},
        "format": {"const": 1, "description": "The version of the file's format."},
        "include": {
            "type": "array", "items": {"type": "string"},
            "description": "Files of definitions that every level shares."},
        "art_tile": {
            "type": "integer", "minimum": 4, "maximum": 256,
            "description": "How many pixels span a tile in the game's own pictures; 16 by default."},
        "means": {
            "type": "object", "additionalProperties": {"type": ["string", "object"]},
            "description": "The block, entity or meaning that a name stands for in the game's Tiled maps."},
        "plugins": {
            "type": "array", "description": "The plugins that the player must allow with --plugin.",
            "items": {"type": "object", "required": ["name", "file"], "additionalProperties": false, "properties": {
                "name": {"type": "string", "description": "The name that its extension gives itself."},
                "file": {"type": "string", "description": "Its library, to tell the player what to type."}}}}
    }),
    JSON({
        "levels": {
            "type": "array", "minItems": 1, "description": "The levels, in order.",
            "items": {"type": ["string", "object"], "required": ["file"], "additionalProperties": false, "properties": {
                "file": {"type": "string", "description": "The level's path."},
                "exits": {
                    "type": "object", "description": "Where each exit leads: to levels, to \"end\", or with null nowhere.",
                    "additionalProperties": {
                        "type": ["string", "array", "object", "null"], "additionalProperties": false, "properties": {
                            "to": {"description": "The level."},
                            "via": {"type": "array", "description": "Places that its path on the map goes through."}}}},
                "gems": {"type": "integer", "minimum": 0, "description": "It is locked until so many have been found."},
                "target": {"type": "integer", "minimum": 1, "maximum": 3599, "description": "A time to beat, in seconds."},
                "at": {
                    "type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2,
                    "description": "Its column and row on the map."},
                "sprite": {"type": "string", "description": "Its landmark on the map."}}}},
        "keep": {
            "type": "array", "items": {"type": "string"},
            "description": "What stays from level to level: \"abilities\", an ability's name, or \"health\"."},
        "map": {
            "type": "object", "description": "A world map, in place of the list of levels.",
            "additionalProperties": false, "properties": {
                "tiles": {"type": "array", "items": {"type": "string"}, "description": "Its ground, row by row."},
                "legend": {"type": "object", "description": "Further symbols for the tiles."},
                "backdrop": {"type": "string", "description": "A picture in place of the water."},
                "theme": {"type": "string", "description": "The theme of the land and scenery."},
                "music": {"type": ["string", "boolean"], "description": "A tune's name or file, or false for silence."}}}
    }),
};
/* clang-format on */

static void describe_value(LedgeJson *schema, const PackKey *key);

static void add_false(LedgeJson *choices) {
    ledge_json_add_boolean(ledge_json_add_object(choices, NULL), "const", false);
}

static void add_properties(LedgeJson *properties, const PackKey *keys) {
    for (const PackKey *key = keys; key->name; key++) {
        LedgeJson *property = ledge_json_add_object(properties, key->name);
        ledge_json_add_string(property, "description", key->description);
        describe_value(property, key);
    }
}

static void describe_object(LedgeJson *schema, const PackKey *keys) {
    if (keys[0].stands_alone) {
        LedgeJson *forms = ledge_json_add_array(schema, "anyOf");
        describe_value(ledge_json_add_object(forms, NULL), keys[0].item ? keys[0].item : keys);
        schema = ledge_json_add_object(forms, NULL);
    }
    ledge_json_add_string(schema, "type", "object");
    ledge_json_add_boolean(schema, "additionalProperties", false);
    LedgeJson *required = NULL;
    for (const PackKey *key = keys; key->name; key++) {
        if (key->required) {
            required = required ? required : ledge_json_add_array(schema, "required");
            ledge_json_add_string(required, NULL, key->name);
        }
    }
    add_properties(ledge_json_add_object(schema, "properties"), keys);
}

static void describe_list(LedgeJson *schema, const PackKey *key) {
    LedgeJson *forms = ledge_json_add_array(schema, "anyOf");
    LedgeJson *list = ledge_json_add_object(forms, NULL);
    ledge_json_add_string(list, "type", "array");
    if (key->maximum) {
        ledge_json_add_number(list, "maxItems", key->maximum);
    }
    describe_value(ledge_json_add_object(list, "items"), key->item);
    describe_value(ledge_json_add_object(forms, NULL), key->item);
    add_false(forms);
}

/* A count, or a tune. */
static void describe_optional(LedgeJson *schema, const PackKey *key) {
    LedgeJson *forms = ledge_json_add_array(schema, "anyOf");
    LedgeJson *given = ledge_json_add_object(forms, NULL);
    ledge_json_add_string(given, "type", key->type == PACK_COUNT ? "integer" : "string");
    if (key->type == PACK_COUNT) {
        ledge_json_add_number(given, "minimum", 0);
        ledge_json_add_number(given, "maximum", key->maximum);
    }
    add_false(forms);
}

static void describe_choice(LedgeJson *schema, const char *const *choices) {
    LedgeJson *list = ledge_json_add_array(schema, "enum");
    for (; *choices; choices++) {
        ledge_json_add_string(list, NULL, *choices);
    }
}

static void describe_value(LedgeJson *schema, const PackKey *key) {
    switch (key->type) {
    case PACK_BOOLEAN:
        ledge_json_add_string(schema, "type", "boolean");
        break;
    case PACK_COUNT:
    case PACK_TUNE:
        describe_optional(schema, key);
        break;
    case PACK_CHOICE:
        describe_choice(schema, key->choices);
        break;
    case PACK_COLOR:
        ledge_json_add_string(schema, "type", "string");
        ledge_json_add_string(schema, "pattern", "^#[0-9a-fA-F]{6}$");
        break;
    case PACK_OBJECT:
        describe_object(schema, key->keys);
        break;
    case PACK_ARRAY:
        describe_list(schema, key);
        break;
    case PACK_BY_LEVEL:
        ledge_json_add_string(schema, "type", "object");
        describe_value(ledge_json_add_object(schema, "additionalProperties"), key->item);
        break;
    default:
        ledge_json_add_string(schema, "type", "string");
    }
}

LedgeJson *pack_schema(LedgeDiagnostics *diagnostics) {
    LedgeJson *schema = ledge_json_new_object();
    ledge_json_add_string(schema, "$schema", "http://json-schema.org/draft-07/schema#");
    ledge_json_add_string(schema, "title", "A Ledge pack");
    /* With these, editors of the VS Code family accept what the loader does. */
    ledge_json_add_boolean(schema, "allowComments", true);
    ledge_json_add_boolean(schema, "allowTrailingCommas", true);
    ledge_json_add_string(schema, "type", "object");
    ledge_json_add_boolean(schema, "additionalProperties", false);
    ledge_json_add_string(ledge_json_add_array(schema, "required"), NULL, "levels");
    LedgeJson *properties = ledge_json_add_object(schema, "properties");
    bool complete = true;
    for (size_t index = 0; index < LEDGE_COUNT(other_keys); index++) {
        LedgeDocument document;
        complete &= ledge_document_from_string(&document, "schema", other_keys[index], diagnostics);
        LEDGE_JSON_EACH(member, document.root) {
            ledge_json_add_copy(properties, ledge_json_key(member), member);
        }
        ledge_document_free(&document);
    }
    add_properties(properties, identity_keys);
    if (!complete || !ledge_json_is_complete(schema)) {
        ledge_report_program(diagnostics, LEDGE_ERROR, "ledge", "out of memory");
        ledge_json_free(schema);
        return NULL;
    }
    return schema;
}
