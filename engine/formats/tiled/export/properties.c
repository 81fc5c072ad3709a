/* Values as Tiled's typed custom properties. */
#include "formats/tiled/export/writer.h"

#include <math.h>
#include <string.h>

LedgeJson *ledge_tiled_start_property(LedgeJson *owner, const char *name, const char *type) {
    LedgeJson *property = ledge_json_add_object(ledge_json_ensure_array(owner, "properties"), NULL);
    ledge_json_add_string(property, "name", name);
    ledge_json_add_string(property, "type", type);
    return property;
}

static const char *type_of(const LedgeJson *member, const LedgeParameter *parameter) {
    LedgeJsonType type = ledge_json_type(member);
    if (type != LEDGE_JSON_NUMBER) {
        return type == LEDGE_JSON_BOOLEAN ? "bool" : "string";
    }
    double number = ledge_json_number(member);
    return number != floor(number) || (parameter && parameter->type == LEDGE_NUMBER) ? "float" : "int";
}

void ledge_tiled_add_property(LedgeJson *owner, const LedgeJson *member, const LedgeParameter *parameters) {
    const char *key = ledge_json_key(member);
    const char *string = ledge_json_string(member);
    LedgeJsonType type = ledge_json_type(member);
    if (!key) {
        return;
    }
    LedgeJson *property =
        ledge_tiled_start_property(owner, key, type_of(member, ledge_parameter_find(parameters, key)));
    if (type != LEDGE_JSON_ARRAY && type != LEDGE_JSON_OBJECT &&
        !(string && ledge_tiled_holds_json(key, string))) {
        ledge_json_add_copy(property, "value", member);
        return;
    }
    /* Definitions are edited in Tiled's text box, where they read better with a line each. */
    LedgeText text = {0};
    if (ledge_json_type(ledge_json_first(member)) == LEDGE_JSON_OBJECT &&
        strcmp(key, TILED_EXPORTED_PROPERTY) != 0) {
        ledge_json_format(member, &text);
    } else {
        ledge_json_format_line(member, &text);
    }
    ledge_json_add_string(property, "value", text.failed ? NULL : ledge_text_string(&text));
    ledge_text_free(&text);
}
