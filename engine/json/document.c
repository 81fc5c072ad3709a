#include "os/threads.h"
#include "json/scanner.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Each cJSON parse writes to a global of that library, and levels are loaded on several threads. */
static cJSON *parse_strict(const char *strict) {
    ledge_os_lock(ledge_os_global_monitor());
    cJSON *root = cJSON_Parse(strict);
    ledge_os_unlock(ledge_os_global_monitor());
    return root;
}

/* The nodes in pre-order are the values in the order of the text. Returns the next place. */
static const LedgeJsonPlace *assign_places(cJSON *node, const LedgeJsonPlace *place) {
    node->valueint = place++->value;
    for (cJSON *child = node->child; child; child = child->next) {
        place = assign_places(child, place);
    }
    return place;
}

static int compare_members(const void *first, const void *second) {
    const LedgeJson *one = *(LedgeJson *const *)first;
    const LedgeJson *other = *(LedgeJson *const *)second;
    int order = strcmp(ledge_json_key(one), ledge_json_key(other));
    return order ? order : (int)ledge_json_offset(one) - (int)ledge_json_offset(other);
}

static void reject_duplicate(const LedgeDocument *document, LedgeJson *object, const LedgeJson *original,
                             LedgeJson *duplicate) {
    uint32_t line = 0;
    if (!ledge_diagnostics_are_full(document->diagnostics, LEDGE_ERROR)) {
        line = ledge_source_position(&document->source, ledge_json_key_offset(document, original)).line;
    }
    ledge_json_key_error(document, duplicate, "duplicate key \"%s\"; it was first given on line %" PRIu32,
                         ledge_json_key(duplicate), line);
    ledge_json_remove(object, duplicate);
}

/* Sorting brings equal keys together, where comparing every pair would be quadratic. */
static void reject_duplicate_members(const LedgeDocument *document, LedgeJson *object, size_t count) {
    LedgeJson **members = calloc(count, sizeof(LedgeJson *));
    if (!members) {
        ledge_json_error(document, object, "out of memory");
        return;
    }
    size_t filled = 0;
    LEDGE_JSON_EACH(member, object) {
        members[filled++] = member;
    }
    qsort(members, count, sizeof(LedgeJson *), compare_members);
    const LedgeJson *original = members[0];
    for (size_t index = 1; index < count; index++) {
        if (strcmp(ledge_json_key(original), ledge_json_key(members[index])) == 0) {
            reject_duplicate(document, object, original, members[index]);
        } else {
            original = members[index];
        }
    }
    free(members);
}

static void reject_duplicates(const LedgeDocument *document, LedgeJson *value) {
    size_t count = ledge_json_type(value) == LEDGE_JSON_OBJECT ? ledge_json_count(value) : 0;
    if (count > 1) {
        reject_duplicate_members(document, value, count);
    }
    LEDGE_JSON_EACH(child, value) {
        reject_duplicates(document, child);
    }
}

void ledge_document_start(LedgeDocument *document, LedgeDiagnostics *diagnostics) {
    *document = (LedgeDocument){

        .diagnostics = diagnostics,
        .errors_before = ledge_diagnostics_error_mark(diagnostics),
    };
}

bool ledge_document_parse(LedgeDocument *document) {
    char *strict = ledge_scan_document(document);
    if (!strict) {
        return false;
    }
    cJSON *root = parse_strict(strict);
    free(strict);
    if (!root) {
        ledge_report_file(document->diagnostics, LEDGE_ERROR, document->source.path, "out of memory");
        return false;
    }
    assign_places(root, document->places);
    document->root = (LedgeJson *)root;
    reject_duplicates(document, document->root);
    return true;
}

bool ledge_document_read(LedgeDocument *document, const char *path, LedgeDiagnostics *diagnostics) {
    ledge_document_start(document, diagnostics);
    return ledge_source_read(&document->source, path, diagnostics) && ledge_document_parse(document);
}

bool ledge_document_from_string(LedgeDocument *document, const char *path, const char *text,
                                LedgeDiagnostics *diagnostics) {
    ledge_document_start(document, diagnostics);
    return ledge_source_from_bytes(&document->source, path, text, strlen(text), diagnostics) &&
           ledge_document_parse(document);
}

bool ledge_document_is_sound(const LedgeDocument *document) {
    return document->root && ledge_diagnostics_error_mark(document->diagnostics) == document->errors_before;
}

void ledge_document_free(LedgeDocument *document) {
    ledge_source_free(&document->source);
    ledge_json_free(document->root);
    free(document->places);
    *document = (LedgeDocument){0};
}

LedgeFormatStatus ledge_document_check_format(const LedgeDocument *document, int32_t latest) {
    if (!ledge_json_expect(document, document->root, LEDGE_JSON_OBJECT)) {
        return LEDGE_FORMAT_DAMAGED;
    }
    const LedgeJson *format = ledge_json_get(document->root, "format");
    double number = ledge_json_number(format);
    int32_t version = 1;
    bool later = number > latest && number == floor(number);
    if (format && !ledge_json_read_integer(document, format, 1, later ? INT32_MAX : latest, &version)) {
        return LEDGE_FORMAT_DAMAGED;
    }
    if (version > latest) {
        ledge_json_error(document, format,
                         "this file is in format %" PRId32 ", and this Ledge reads up to format %" PRId32
                         "; it needs a newer Ledge",
                         version, latest);
        return LEDGE_FORMAT_NEWER;
    }
    return LEDGE_FORMAT_READABLE;
}
