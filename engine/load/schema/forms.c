#include "load/schema/forms.h"

#include "ledge/map.h"
#include "json/build.h"
#include "json/structure.h"

#include <string.h>

enum {
    MOST_LISTED_SETS = 8
};

void ledge_schema_refer(LedgeJson *schema, const char *form) {
    LedgeText reference = {0};
    ledge_text_format(&reference, "#/definitions/%s", form);
    ledge_json_add_string(schema, "$ref", reference.data);
    ledge_text_free(&reference);
}

void ledge_schema_type(LedgeJson *schema, const char *type) {
    ledge_json_add_string(schema, "type", type);
}

void ledge_schema_describe(LedgeJson *schema, const char *description) {
    if (description) {
        ledge_json_add_string(schema, "description", description);
    }
}

void ledge_schema_choice(LedgeJson *schema, const char *const *choices) {
    LedgeJson *list = ledge_json_add_array(schema, "enum");
    for (; *choices; choices++) {
        ledge_json_add_string(list, NULL, *choices);
    }
}

void ledge_schema_number(LedgeJson *schema, LedgeFixed minimum, LedgeFixed maximum) {
    ledge_schema_type(schema, "number");
    if (minimum == 1) {
        ledge_json_add_number(schema, "exclusiveMinimum", 0);
    } else {
        ledge_json_add_fixed(schema, "minimum", minimum);
    }
    ledge_json_add_fixed(schema, "maximum", maximum);
}

LedgeJson *ledge_schema_list(LedgeJson *schema, size_t fewest, size_t most) {
    ledge_schema_type(schema, "array");
    if (fewest) {
        ledge_json_add_number(schema, "minItems", (double)fewest);
    }
    if (most) {
        ledge_json_add_number(schema, "maxItems", (double)most);
    }
    return ledge_json_add_object(schema, "items");
}

LedgeJson *ledge_schema_dictionary(LedgeJson *schema) {
    ledge_schema_type(schema, "object");
    return ledge_json_add_object(schema, "additionalProperties");
}

LedgeJson *ledge_schema_named(LedgeJson *schema) {
    ledge_schema_refer(ledge_json_add_object(schema, "propertyNames"), "name");
    return ledge_schema_dictionary(schema);
}

LedgeJson *ledge_schema_record(LedgeJson *schema) {
    ledge_schema_type(schema, "object");
    ledge_json_add_boolean(schema, "additionalProperties", false);
    return ledge_json_add_object(schema, "properties");
}

void ledge_schema_require(LedgeJson *schema, const char *key) {
    ledge_json_add_string(ledge_json_ensure_array(schema, "required"), NULL, key);
}

LedgeJson *ledge_schema_alternative(LedgeJson *schema) {
    return ledge_json_add_object(ledge_json_ensure_array(schema, "anyOf"), NULL);
}

/* A schema cannot ask for a multiple, so the likely lengths are listed, and a longer list passes. */
static void limit_length(LedgeJson *schema, const char *const *items) {
    size_t count = 0;
    while (items[count] && strcmp(items[count], "...") != 0) {
        count++;
    }
    size_t most = items[count] ? count * MOST_LISTED_SETS : count;
    for (size_t length = 0; count > 0 && length <= most; length += count) {
        LedgeJson *way = ledge_schema_alternative(schema);
        ledge_json_add_number(way, "minItems", (double)length);
        if (length < most || !items[count]) {
            ledge_json_add_number(way, "maxItems", (double)length);
        }
    }
}

/* A row is a string of symbols, or a list of names. */
static void describe_tiles(LedgeJson *schema) {
    const size_t side = LEDGE_SIZE_LIMIT / LEDGE_TILE;
    LedgeJson *ways = ledge_json_add_array(ledge_schema_list(schema, 0, side), "anyOf");
    LedgeJson *symbols = ledge_json_add_object(ways, NULL);
    ledge_schema_type(symbols, "string");
    ledge_json_add_number(symbols, "maxLength", (double)side);
    ledge_schema_refer(ledge_schema_list(ledge_json_add_object(ways, NULL), 0, side), "block_name");
}

void ledge_schema_parameter(LedgeJson *schema, const LedgeParameter *parameter) {
    static const char *const forms[] = {
        [LEDGE_PLACE] = "place",         [LEDGE_SOUND] = "sound",      [LEDGE_SPRITE] = "sprite",
        [LEDGE_BLOCK] = "block_name",    [LEDGE_ENTITY] = "kind_name", [LEDGE_SWITCH] = "name",
        [LEDGE_COUNTER] = "name",        [LEDGE_AREA] = "name",        [LEDGE_ABILITY] = "ability_name",
        [LEDGE_ABILITIES] = "abilities",
    };
    int32_t minimum = ledge_parameter_minimum(parameter);
    int32_t maximum = ledge_parameter_maximum(parameter);
    switch (parameter->type) {
    case LEDGE_BOOLEAN:
        ledge_schema_type(schema, "boolean");
        break;
    case LEDGE_INTEGER:
        ledge_schema_type(schema, "integer");
        ledge_json_add_number(schema, "minimum", minimum);
        ledge_json_add_number(schema, "maximum", maximum);
        break;
    case LEDGE_NUMBER:
        ledge_schema_number(schema, minimum, maximum);
        break;
    case LEDGE_CHOICE:
        ledge_schema_choice(schema, parameter->choices);
        break;
    case LEDGE_TEXT:
    case LEDGE_CAPTION:
        ledge_schema_type(schema, "string");
        break;
    case LEDGE_NUMBERS:
        ledge_schema_number(ledge_schema_list(schema, 0, 0), minimum, maximum);
        break;
    case LEDGE_TILES:
        describe_tiles(schema);
        break;
    case LEDGE_PATH:
        ledge_schema_refer(ledge_schema_list(schema, 0, 0), "place");
        break;
    default:
        ledge_schema_refer(schema, forms[parameter->type]);
        break;
    }
    if (parameter->choices && (parameter->type == LEDGE_NUMBERS || parameter->type == LEDGE_PATH)) {
        limit_length(schema, parameter->choices);
    }
}

void ledge_schema_add_parameters(LedgeJson *properties, const LedgeParameter *parameters) {
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        if (!ledge_json_get(properties, parameter->name)) {
            LedgeJson *schema = ledge_json_add_object(properties, parameter->name);
            ledge_schema_describe(schema, parameter->description);
            ledge_schema_parameter(schema, parameter);
        }
    }
}

void ledge_schema_add_keys(LedgeJson *properties, const KeySet *keys) {
    for (const Keyword *const *table = keys->keywords; *table; table++) {
        for (const Keyword *keyword = *table; keyword->name; keyword++) {
            LedgeJson *schema = ledge_json_add_object(properties, keyword->name);
            ledge_schema_describe(schema, keyword->description);
            ledge_schema_refer(schema, keyword->form);
        }
    }
    ledge_schema_add_parameters(properties, keys->parameters);
}
