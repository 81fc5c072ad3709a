#include "formats/tiled/export/describe.h"

#include "formats/tiled/notation.h"
#include "ledge/file.h"
#include "load/definitions/abilities.h"
#include "load/keys.h"
#include "platformer/derived.h"
#include "json/structure.h"

#include <string.h>

static void add_vector(LedgeJson *parent, const char *key, LedgeVector place) {
    ledge_places_add(parent, key, (double)place.x / LEDGE_TILE, (double)place.y / LEDGE_TILE);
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
    bool is_root = !*ledge_path_name(describer->folder);
    return name[length] == '/' ? name + length + 1 : is_root ? name + length : name;
}

static void add_path(LedgeJson *list, const LedgePath *path) {
    for (size_t index = 0; index < path->count; index++) {
        add_vector(list, NULL, path->points[index]);
    }
}

/* All of them, since one that is left out would be inherited. */
static void add_abilities(const Describer *describer, LedgeJson *object, const LedgeAbilitySetup *setups) {
    for (uint32_t index = 0; index < describer->level->ability_count; index++) {
        const LedgeAbilitySetup *setup = &setups[index];
        if (setup->settings == describer->level->abilities[index].settings) {
            ledge_json_add_boolean(object, setup->ability->name, setup->from_start);
            continue;
        }
        LedgeJson *settings = ledge_json_add_object(object, setup->ability->name);
        ledge_describe_fields(describer, settings, setup->ability->parameters, setup->settings);
        if (!setup->from_start) {
            ledge_json_add_boolean(settings, ledge_ability_locked_parameter->name, true);
        }
    }
}

/* By name, since a map has no legend. */
static void add_tiles(const Describer *describer, LedgeJson *rows, const LedgeTiles *tiles) {
    const uint16_t *block = tiles->blocks;
    for (int32_t row = 0; row < tiles->height; row++) {
        LedgeJson *names = ledge_json_add_array(rows, NULL);
        for (int32_t column = 0; column < tiles->width; column++) {
            ledge_json_add_string(names, NULL, describer->level->blocks[*block++].name);
        }
    }
}

static void add_field(const Describer *describer, LedgeJson *object, const LedgeParameter *parameter,
                      const void *field) {
    const char *key = parameter->name;
    switch (parameter->type) {
    case LEDGE_PLACE:
        if (((const LedgeVector *)field)->x != LEDGE_UNSET) {
            add_vector(object, key, *(const LedgeVector *)field);
        }
        break;
    case LEDGE_PATH:
        add_path(ledge_json_add_array(object, key), field);
        break;
    case LEDGE_TILES:
        add_tiles(describer, ledge_json_add_array(object, key), field);
        break;
    case LEDGE_ABILITIES:
        if (*(const LedgeAbilitySetup *const *)field) {
            add_abilities(describer, ledge_json_add_object(object, key),
                          *(const LedgeAbilitySetup *const *)field);
        }
        break;
    case LEDGE_SOUND:
    case LEDGE_SPRITE:
        if (*(const char *const *)field) {
            ledge_json_add_string(object, key, relative_name(describer, *(const char *const *)field));
        }
        break;
    case LEDGE_BLOCK:
    case LEDGE_ENTITY:
    case LEDGE_SWITCH:
    case LEDGE_COUNTER:
    case LEDGE_AREA:
    case LEDGE_ABILITY:
        if (*(const int32_t *)field >= 0) {
            ledge_json_add_string(
                object, key, ledge_level_name_of(describer->level, parameter->type, *(const int32_t *)field));
        }
        break;
    default:
        ledge_field_add(object, parameter, field);
        break;
    }
}

void ledge_describe_fields(const Describer *describer, LedgeJson *object, const LedgeParameter *parameters,
                           const void *structure) {
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        add_field(describer, object, parameter, ledge_parameter_field(parameter, structure));
    }
}

/* The loader allows no mask that is wider than an entity can be. */
static void add_mask(LedgeJson *rows, LedgeMask mask) {
    char line[LEDGE_SIZE_LIMIT / LEDGE_ONE + 1];
    for (int32_t row = 0; row < mask.height; row++) {
        ledge_mask_row_text(mask, row, line);
        ledge_json_add_string(rows, NULL, line);
    }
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
