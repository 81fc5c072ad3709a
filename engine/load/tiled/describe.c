#include "load/tiled/describe.h"

#include "load/keys.h"
#include "load/tiled/notation.h"
#include "platformer/derived.h"

#include <string.h>

static void add_vector(LedgeJson *parent, const char *key, LedgeVector place) {
    ledge_tiled_add_place(parent, key, (double)place.x / LEDGE_TILE, (double)place.y / LEDGE_TILE);
}

static void add_numbers(LedgeJson *parent, const char *key, const LedgeFixed *values, size_t count) {
    LedgeJson *list = ledge_json_add_array(parent, key);
    for (size_t index = 0; index < count; index++) {
        ledge_json_add_fixed(list, NULL, values[index]);
    }
}

static const char *relative_name(const Describer *describer, const char *name) {
    size_t length = strlen(describer->folder);
    if (strncmp(name, describer->folder, length) != 0 || !strchr(name + length, '.')) {
        return name;
    }
    return name[length] == '/'                    ? name + length + 1
           : describer->folder[length - 1] == '/' ? name + length
                                                  : name;
}

/* NULL for a field that is left out. */
static const char *word_of(const Describer *describer, const LedgeParameter *parameter, const void *field) {
    if (parameter->type == LEDGE_TEXT || parameter->type == LEDGE_SOUND || parameter->type == LEDGE_SPRITE) {
        const char *text = *(const char *const *)field;
        return text && parameter->type != LEDGE_TEXT ? relative_name(describer, text) : text;
    }
    int32_t index = *(const int32_t *)field;
    if (index < 0) {
        return NULL;
    }
    return parameter->type == LEDGE_CHOICE ? parameter->choices[index]
                                           : ledge_level_name_of(describer->level, parameter->type, index);
}

static void add_field(const Describer *describer, LedgeJson *object, const LedgeParameter *parameter,
                      const void *field) {
    const char *key = parameter->name;
    LedgeParameterType type = parameter->type;
    if (type == LEDGE_BOOLEAN) {
        ledge_json_add_boolean(object, key, *(const bool *)field);
    } else if (type == LEDGE_NUMBERS) {
        add_numbers(object, key, ((const LedgeNumbers *)field)->values, ((const LedgeNumbers *)field)->count);
    } else if (type == LEDGE_PATH) {
        const LedgePath *path = field;
        LedgeJson *list = ledge_json_add_array(object, key);
        for (size_t index = 0; index < path->count; index++) {
            add_vector(list, NULL, path->points[index]);
        }
    } else if (type != LEDGE_INTEGER && type != LEDGE_NUMBER && type != LEDGE_PLACE) {
        const char *word = word_of(describer, parameter, field);
        if (word) {
            ledge_json_add_string(object, key, word);
        }
    } else if (*(const int32_t *)field == LEDGE_UNSET) {
        return;
    } else if (type == LEDGE_INTEGER) {
        ledge_json_add_number(object, key, *(const int32_t *)field);
    } else if (type == LEDGE_NUMBER) {
        ledge_json_add_fixed(object, key, *(const LedgeFixed *)field);
    } else {
        add_vector(object, key, *(const LedgeVector *)field);
    }
}

void ledge_describe_fields(const Describer *describer, LedgeJson *object, const LedgeParameter *parameters,
                           const void *structure) {
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        add_field(describer, object, parameter, ledge_parameter_field(parameter, structure));
    }
}

static void add_mask(LedgeJson *rows, LedgeMask mask) {
    LedgeText line = {0};
    for (int32_t row = 0; row < mask.height; row++) {
        ledge_text_clear(&line);
        for (int32_t column = 0; column < mask.width; column++) {
            ledge_text_append(&line, ledge_mask_get(mask, column, row) ? "#" : ".");
        }
        ledge_json_add_string(rows, NULL, line.failed ? NULL : ledge_text_string(&line));
    }
    ledge_text_free(&line);
}

static void add_shape(LedgeJson *object, const LedgeShape *shape) {
    LedgeBox box = ledge_shape_bounds(shape);
    if (shape->kind == LEDGE_SHAPE_MASK) {
        add_mask(ledge_json_add_array(object, "mask"), shape->mask.pixels);
    } else if (shape->kind == LEDGE_SHAPE_POLYGON) {
        LedgeJson *corners = ledge_json_add_array(object, "polygon");
        for (const LedgeVector *point = shape->polygon.points;
             point < shape->polygon.points + shape->polygon.count; point++) {
            add_numbers(corners, NULL, (LedgeFixed[]){point->x, point->y}, 2);
        }
    } else if (shape->kind == LEDGE_SHAPE_CIRCLE) {
        LedgeFixed radius = box.width / 2;
        add_numbers(object, "circle", (LedgeFixed[]){box.x + radius, box.y + radius, radius}, 3);
    } else {
        add_numbers(object, "box", (LedgeFixed[]){box.x, box.y, box.width, box.height}, 4);
    }
}

void ledge_describe_kind(const Describer *describer, LedgeJson *object, const LedgeKind *kind) {
    ledge_describe_fields(describer, object, kind->type->parameters, kind->settings);
    ledge_describe_fields(describer, object, ledge_placed_entity_keys.parameters, kind);
    add_numbers(object, "size", (LedgeFixed[]){kind->width, kind->height}, 2);
    if (kind->hurt) {
        add_shape(ledge_json_add_object(object, "hurt"), kind->hurt);
    }
}
