/* Looking at values and their places. */
#include "json/build.h"
#include "json/scanner.h"

#include <stdlib.h>
#include <string.h>

LedgeJsonType ledge_json_type(const LedgeJson *value) {
    if (!value || (node_of(value)->valueint & NODE_BROKEN)) {
        return LEDGE_JSON_MISSING;
    }
    switch (node_of(value)->type & 0xFF) {
    case cJSON_False:
    case cJSON_True:
        return LEDGE_JSON_BOOLEAN;
    case cJSON_Number:
        return LEDGE_JSON_NUMBER;
    case cJSON_String:
        return LEDGE_JSON_STRING;
    case cJSON_Array:
        return LEDGE_JSON_ARRAY;
    case cJSON_Object:
        return LEDGE_JSON_OBJECT;
    default:
        return LEDGE_JSON_NULL;
    }
}

LedgeJson *ledge_json_get(const LedgeJson *object, const char *key) {
    if (ledge_json_type(object) != LEDGE_JSON_OBJECT) {
        return NULL;
    }
    return (LedgeJson *)cJSON_GetObjectItemCaseSensitive(node_of(object), key);
}

LedgeJson *ledge_json_first(const LedgeJson *container) {
    return container ? (LedgeJson *)node_of(container)->child : NULL;
}

LedgeJson *ledge_json_next(const LedgeJson *item) {
    return item ? (LedgeJson *)node_of(item)->next : NULL;
}

size_t ledge_json_count(const LedgeJson *container) {
    return (size_t)cJSON_GetArraySize(node_of(container));
}

const char *ledge_json_key(const LedgeJson *member) {
    return member ? node_of(member)->string : NULL;
}

const char *ledge_json_string(const LedgeJson *value) {
    return cJSON_GetStringValue(node_of(value));
}

double ledge_json_number(const LedgeJson *value) {
    return cJSON_IsNumber(node_of(value)) ? node_of(value)->valuedouble : 0;
}

bool ledge_json_is_true(const LedgeJson *value) {
    return cJSON_IsTrue(node_of(value));
}

size_t ledge_json_offset(const LedgeJson *value) {
    return value ? (size_t)(node_of(value)->valueint & NODE_OFFSET_MASK) : 0;
}

static int compare_places(const void *first, const void *second) {
    return (((const LedgeJsonPlace *)first)->value & NODE_OFFSET_MASK) -
           (((const LedgeJsonPlace *)second)->value & NODE_OFFSET_MASK);
}

static const LedgeJsonPlace *place_of(const LedgeDocument *document, const LedgeJson *value) {
    LedgeJsonPlace wanted = {.value = (int32_t)ledge_json_offset(value)};
    return document->places
               ? bsearch(&wanted, document->places, document->place_count, sizeof wanted, compare_places)
               : NULL;
}

size_t ledge_json_key_offset(const LedgeDocument *document, const LedgeJson *member) {
    const LedgeJsonPlace *place = place_of(document, member);
    return place ? (size_t)place->key : ledge_json_offset(member);
}

size_t ledge_json_parsed_end(const LedgeDocument *document, const LedgeJson *value) {
    const LedgeJsonPlace *place =
        value && (node_of(value)->valueint & NODE_PARSED) ? place_of(document, value) : NULL;
    return place ? (size_t)place->end : 0;
}

/* An escape takes more bytes in the source than in the string. */
static const char *find_in_literal(const char *place, size_t index) {
    ledge_utf8_next(&place);
    for (size_t decoded = 0; decoded < index && *place;) {
        uint32_t character = 0;
        size_t escape_size = *place == '\\' ? ledge_scan_escape(place, &character) : 0;
        char bytes[LEDGE_CHARACTER_SIZE];
        decoded += escape_size ? ledge_utf8_encode(character, bytes) : 1;
        place += escape_size ? escape_size : 1;
    }
    return place;
}

size_t ledge_json_character_offset(const LedgeDocument *document, const LedgeJson *string, size_t index) {
    size_t offset = ledge_json_offset(string);
    const char *content = ledge_json_string(string);
    if (!content || offset >= document->source.length) {
        return offset;
    }
    const char *place = document->source.text + offset;
    if (node_of(string)->valueint & NODE_PARSED) {
        return (size_t)(find_in_literal(place, index) - document->source.text);
    }
    if (!(node_of(string)->valueint & NODE_LINE)) {
        return offset;
    }
    for (size_t count = ledge_utf8_count(content, strnlen(content, index)); count > 0; count--) {
        if (*place != '\n' && *place != '\r') {
            ledge_utf8_next(&place);
        }
    }
    return (size_t)(place - document->source.text);
}

void ledge_json_error(const LedgeDocument *document, const LedgeJson *value, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ledge_report_list(document->diagnostics, LEDGE_ERROR, &document->source, ledge_json_offset(value), format,
                      arguments);
    va_end(arguments);
}

void ledge_json_warning(const LedgeDocument *document, const LedgeJson *value, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ledge_report_list(document->diagnostics, LEDGE_WARNING, &document->source, ledge_json_offset(value),
                      format, arguments);
    va_end(arguments);
}

void ledge_json_key_error(const LedgeDocument *document, const LedgeJson *member, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ledge_report_list(document->diagnostics, LEDGE_ERROR, &document->source,
                      ledge_json_key_offset(document, member), format, arguments);
    va_end(arguments);
}
