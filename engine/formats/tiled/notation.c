#include "formats/tiled/notation.h"

#include <string.h>

const char *const ledge_tiled_drawn_keys[] = {"tiles", "entities", "areas", "legend", NULL};

const char *const ledge_tiled_shown_layer_keys[] = {"opacity", "tint",  "parallax", "offset",
                                                    "front",   "tiles", "legend",   NULL};

bool ledge_tiled_holds_json(const char *key, const char *text) {
    char first = text[strspn(text, " \t\r\n")];
    return first != '\0' && strchr("[{\"", first) && strcmp(key, "name") != 0 &&
           strcmp(key, "description") != 0;
}

const char *ledge_tiled_stretched_parameter(const LedgeDocument *table, const char *name) {
    return name ? ledge_json_string(ledge_json_get(ledge_json_get(table->root, "stretched"), name)) : NULL;
}

bool ledge_tiled_values_equal(const LedgeJson *first, const LedgeJson *second) {
    LedgeText one = {0};
    LedgeText other = {0};
    ledge_json_format_line(first, &one);
    ledge_json_format_line(second, &other);
    bool equal =
        !one.failed && !other.failed && strcmp(ledge_text_string(&one), ledge_text_string(&other)) == 0;
    ledge_text_free(&one);
    ledge_text_free(&other);
    return equal;
}
