#include "editor/document/json_spans.h"

#include <stdlib.h>
#include <string.h>

/* ---- Finding values ---- */

LedgeJson *json_item(const LedgeJson *array, int32_t index) {
    LedgeJson *item =
        ledge_json_type(array) == LEDGE_JSON_ARRAY && index >= 0 ? ledge_json_first(array) : NULL;
    for (; item && index > 0; index--) {
        item = ledge_json_next(item);
    }
    return item;
}

LedgeJson *json_child(const LedgeJson *container, const char *name) {
    if (ledge_json_type(container) != LEDGE_JSON_ARRAY) {
        return ledge_json_get(container, name);
    }
    size_t digits = strspn(name, "0123456789");
    return digits > 0 && digits < 9 && !name[digits] ? json_item(container, (int32_t)strtol(name, NULL, 10))
                                                     : NULL;
}

bool json_contains(const LedgeDocument *json, const LedgeJson *value, size_t offset) {
    return value && offset >= ledge_json_key_offset(json, value) &&
           offset < ledge_json_end_offset(json, value);
}

LedgeJson *json_child_at(const LedgeDocument *json, const LedgeJson *container, size_t offset) {
    LEDGE_JSON_EACH(item, container) {
        const LedgeJson *next = ledge_json_next(item);
        if ((!next || ledge_json_offset(next) > offset) && json_contains(json, item, offset)) {
            return item;
        }
    }
    return NULL;
}

/* ---- The text between values ---- */

size_t skip_blanks(const char *text, size_t offset, bool crosses_lines) {
    for (;;) {
        offset += strspn(text + offset, crosses_lines ? " \t\r\n" : " \t");
        const char *closing = strncmp(text + offset, "/*", 2) == 0 ? strstr(text + offset + 2, "*/") : NULL;
        if (closing) {
            offset = (size_t)(closing + 2 - text);
        } else if (strncmp(text + offset, "//", 2) == 0) {
            offset += strcspn(text + offset, "\r\n");
        } else {
            return offset;
        }
    }
}

Span span_of(const JsonPatch *edit, const LedgeJson *item) {
    const char *text = edit->json->source.text;
    Span span = {.start = ledge_json_key_offset(edit->json, item),
                 .end = ledge_json_end_offset(edit->json, item)};
    size_t next = skip_blanks(text, span.end, true);
    span.comma = text[next] == ',' ? next : 0;
    size_t line = span.start;
    while (line > 0 && strchr(" \t,", text[line - 1])) {
        line--;
    }
    span.starts_line = line > 0 && is_line_end(text[line - 1]);
    span.line = span.starts_line ? line : span.start;
    span.leads_with_comma = memchr(text + span.line, ',', span.start - span.line) != NULL;
    return span;
}

void append_indent(const char *text, size_t offset, LedgeText *indent) {
    while (offset > 0 && !is_line_end(text[offset - 1])) {
        offset--;
    }
    ledge_text_append_bytes(indent, text + offset, strspn(text + offset, " \t"));
}
