#include "json/structure.h"

#include <string.h>

const LedgeParameter *ledge_parameter_find(const LedgeParameter *parameters, const char *name) {
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        if (strcmp(parameter->name, name) == 0) {
            return parameter;
        }
    }
    return NULL;
}

static bool has_range(const LedgeParameter *parameter) {
    return parameter->minimum || parameter->maximum;
}

int32_t ledge_parameter_minimum(const LedgeParameter *parameter) {
    return has_range(parameter) ? parameter->minimum : -INT32_MAX;
}

int32_t ledge_parameter_maximum(const LedgeParameter *parameter) {
    return has_range(parameter) && parameter->maximum >= parameter->minimum ? parameter->maximum : INT32_MAX;
}

static void initialise_field(const LedgeParameter *parameter, void *field) {
    switch (parameter->type) {
    case LEDGE_BOOLEAN:
        *(bool *)field = parameter->initial != 0;
        break;
    case LEDGE_INTEGER:
    case LEDGE_NUMBER:
    case LEDGE_CHOICE:
        *(int32_t *)field = parameter->initial;
        break;
    case LEDGE_TEXT:
    case LEDGE_CAPTION:
    case LEDGE_SOUND:
    case LEDGE_SPRITE:
        *(const char **)field = NULL;
        break;
    case LEDGE_NUMBERS:
        *(LedgeNumbers *)field = (LedgeNumbers){0};
        break;
    case LEDGE_PLACE:
        *(LedgeVector *)field = (LedgeVector){LEDGE_UNSET, LEDGE_UNSET};
        break;
    case LEDGE_PATH:
        *(LedgePath *)field = (LedgePath){0};
        break;
    case LEDGE_TILES:
        *(LedgeTiles *)field = (LedgeTiles){0};
        break;
    case LEDGE_ABILITIES:
        *(const struct LedgeAbilitySetup **)field = NULL;
        break;
    default:
        *(int32_t *)field = LEDGE_NONE;
        break;
    }
}

void ledge_parameters_initialise(const LedgeParameter *parameters, void *structure) {
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        initialise_field(parameter, (char *)structure + parameter->offset);
    }
}

static bool read_text(const LedgeFieldReader *reader, const LedgeJson *value, const char **field) {
    const char *string = NULL;
    if (!ledge_json_read_string(reader->document, value, &string)) {
        return false;
    }
    *field = ledge_arena_copy_text(reader->arena, string);
    if (!*field) {
        ledge_json_error(reader->document, value, "out of memory");
    }
    return *field != NULL;
}

static bool read_numbers(const LedgeFieldReader *reader, const LedgeParameter *parameter,
                         const LedgeJson *list, LedgeNumbers *field) {
    if (!ledge_json_expect(reader->document, list, LEDGE_JSON_ARRAY)) {
        return false;
    }
    LedgeFixed *values = ledge_arena_allocate(reader->arena, ledge_json_count(list), sizeof *values);
    if (!values) {
        ledge_json_error(reader->document, list, "out of memory");
        return false;
    }
    bool sound = true;
    size_t count = 0;
    LEDGE_JSON_EACH(item, list) {
        sound &= ledge_json_read_fixed(reader->document, item, ledge_parameter_minimum(parameter),
                                       ledge_parameter_maximum(parameter), &values[count++]);
    }
    *field = (LedgeNumbers){values, count};
    return sound;
}

bool ledge_field_read(const LedgeFieldReader *reader, const LedgeParameter *parameter, const LedgeJson *value,
                      void *structure) {
    const LedgeDocument *document = reader->document;
    void *field = (char *)structure + parameter->offset;
    int32_t minimum = ledge_parameter_minimum(parameter);
    int32_t maximum = ledge_parameter_maximum(parameter);
    switch (parameter->type) {
    case LEDGE_BOOLEAN:
        return ledge_json_read_boolean(document, value, field);
    case LEDGE_INTEGER:
        return ledge_json_read_integer(document, value, minimum, maximum, field);
    case LEDGE_NUMBER:
        return ledge_json_read_fixed(document, value, minimum, maximum, field);
    case LEDGE_CHOICE:
        return ledge_json_read_choice(document, value, parameter->choices, field);
    case LEDGE_TEXT:
        return read_text(reader, value, field);
    case LEDGE_NUMBERS:
        return read_numbers(reader, parameter, value, field);
    default:
        if (reader->read_level_field) {
            return reader->read_level_field(reader->context, parameter, value, field);
        }
        ledge_json_error(document, value, "\"%s\" has a meaning only in a level", parameter->name);
        return false;
    }
}

bool ledge_fields_read(const LedgeFieldReader *reader, const LedgeJson *object,
                       const LedgeParameter *parameters, void *structure) {
    bool sound = true;
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        const LedgeJson *value = ledge_json_get(object, parameter->name);
        sound &= !value || ledge_field_read(reader, parameter, value, structure);
    }
    return sound;
}

bool ledge_fields_require(const LedgeDocument *document, const LedgeJson *object,
                          const LedgeParameter *parameters) {
    bool complete = true;
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        complete &= !parameter->required || ledge_json_require(document, object, parameter->name);
    }
    return complete;
}

bool ledge_json_read_struct(const LedgeDocument *document, const LedgeJson *object,
                            const LedgeParameter *parameters, const char *const *other_keys, void *structure,
                            LedgeArena *arena) {
    LedgeFieldReader reader = {.document = document, .arena = arena};
    bool sound = ledge_json_check_keys(document, object, parameters, other_keys);
    sound &= ledge_fields_require(document, object, parameters);
    return ledge_fields_read(&reader, object, parameters, structure) && sound;
}

bool ledge_json_load_struct(const char *path, const LedgeParameter *parameters, void *structure,
                            LedgeArena *arena, LedgeDiagnostics *diagnostics) {
    ledge_parameters_initialise(parameters, structure);
    LedgeDocument document;
    if (ledge_document_read(&document, path, diagnostics) &&
        ledge_document_check_format(&document, 1) == LEDGE_FORMAT_READABLE) {
        ledge_json_read_struct(&document, document.root, parameters, NULL, structure, arena);
    }
    bool sound = ledge_document_is_sound(&document);
    ledge_document_free(&document);
    return sound;
}

static void add_numbers(LedgeJson *list, const LedgeNumbers *numbers) {
    for (size_t index = 0; index < numbers->count; index++) {
        ledge_json_add_fixed(list, NULL, numbers->values[index]);
    }
}

void ledge_field_add(LedgeJson *object, const LedgeParameter *parameter, const void *field) {
    const char *key = parameter->name;
    LedgeParameterType type = parameter->type;
    if (type == LEDGE_BOOLEAN) {
        ledge_json_add_boolean(object, key, *(const bool *)field);
    } else if (type == LEDGE_INTEGER && *(const int32_t *)field != LEDGE_UNSET) {
        ledge_json_add_number(object, key, *(const int32_t *)field);
    } else if (type == LEDGE_NUMBER && *(const LedgeFixed *)field != LEDGE_UNSET) {
        ledge_json_add_fixed(object, key, *(const LedgeFixed *)field);
    } else if (type == LEDGE_CHOICE && *(const int32_t *)field >= 0) {
        ledge_json_add_string(object, key, parameter->choices[*(const int32_t *)field]);
    } else if ((type == LEDGE_TEXT || type == LEDGE_CAPTION) && *(const char *const *)field) {
        ledge_json_add_string(object, key, *(const char *const *)field);
    } else if (type == LEDGE_NUMBERS) {
        add_numbers(ledge_json_add_array(object, key), field);
    }
}

void ledge_json_add_struct(LedgeJson *object, const LedgeParameter *parameters, const void *structure) {
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        ledge_field_add(object, parameter, ledge_parameter_field(parameter, structure));
    }
}
