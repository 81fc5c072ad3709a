/* Replacing JSON values, and adding new ones. */
#include "editor/document/json_spans.h"

#include <string.h>

static void add_text(JsonPatch *edit, size_t start, size_t end, LedgeText *text) {
    patch_add(&edit->patch, start, end, text->data, text->length);
    edit->patch.bytes.failed |= text->failed;
    ledge_text_free(text);
}

/* ---- Replacing ---- */

static bool have_same_shape(const LedgeJson *one, const LedgeJson *other) {
    const LedgeJson *item = ledge_json_first(one);
    const LedgeJson *rival = ledge_json_first(other);
    if (!item || ledge_json_type(one) != ledge_json_type(other)) {
        return false;
    }
    for (; item && rival; item = ledge_json_next(item), rival = ledge_json_next(rival)) {
        if (ledge_json_key(item) && strcmp(ledge_json_key(item), ledge_json_key(rival)) != 0) {
            return false;
        }
    }
    return !item && !rival;
}

void json_replace(JsonPatch *edit, const LedgeJson *value, const LedgeJson *replacement) {
    if (have_same_shape(value, replacement)) {
        const LedgeJson *rival = ledge_json_first(replacement);
        LEDGE_JSON_EACH(item, value) {
            json_replace(edit, item, rival);
            rival = ledge_json_next(rival);
        }
        return;
    }
    const char *string = ledge_json_string(value);
    if (ledge_json_type(value) == ledge_json_type(replacement) &&
        (string ? strcmp(string, ledge_json_string(replacement)) == 0
                : ledge_json_type(value) == LEDGE_JSON_NUMBER &&
                      ledge_json_number(value) == ledge_json_number(replacement))) {
        return;
    }
    Span span = span_of(edit, value);
    LedgeText indent = {0};
    LedgeText text = {0};
    if (span.starts_line) {
        append_indent(edit->json->source.text, span.start, &indent);
    }
    layout_write(edit->layout, NULL, replacement, span.starts_line ? ledge_text_string(&indent) : NULL,
                 &text);
    add_text(edit, ledge_json_offset(value), span.end, &text);
    ledge_text_free(&indent);
}

static void replace_with_only_item(JsonPatch *edit, const LedgeJson *value, LedgeJson *array) {
    edit->patch.bytes.failed |= !ledge_json_first(array);
    json_replace(edit, value, ledge_json_first(array));
    ledge_json_free(array);
}

void json_replace_number(JsonPatch *edit, const LedgeJson *value, double number) {
    LedgeJson *array = ledge_json_new_array();
    ledge_json_add_number(array, NULL, number);
    replace_with_only_item(edit, value, array);
}

void json_replace_string(JsonPatch *edit, const LedgeJson *value, const char *string) {
    LedgeJson *array = ledge_json_new_array();
    ledge_json_add_string(array, NULL, string);
    replace_with_only_item(edit, value, array);
}

void json_replace_key(JsonPatch *edit, const LedgeJson *member, const char *key) {
    const char *source = edit->json->source.text;
    size_t start = ledge_json_key_offset(edit->json, member) + 1;
    size_t end = start;
    while (source[end] != '"') {
        end += source[end] == '\\' ? 2 : 1;
    }
    LedgeText text = {0};
    layout_write_characters(edit->layout, key, &text);
    add_text(edit, start, end, &text);
}

/* ---- Adding ---- */

/* Writes each addition between `before` and `after`, but for the last, which `last` follows. */
static void write_each(JsonPatch *edit, const LedgeJson *additions, size_t offset, const char *indent,
                       const char *before, const char *after, const char *last) {
    LedgeText text = {0};
    LEDGE_JSON_EACH(item, additions) {
        ledge_text_append(&text, before);
        layout_write(edit->layout, ledge_json_key(item), item, indent, &text);
        ledge_text_append(&text, ledge_json_next(item) ? after : last);
    }
    add_text(edit, offset, offset, &text);
}

static void fill_empty(JsonPatch *edit, const LedgeJson *container, const LedgeJson *additions) {
    const char *source = edit->json->source.text;
    size_t inside = ledge_json_offset(container) + 1;
    size_t closing = ledge_json_end_offset(edit->json, container) - 1;
    if (inside == closing) {
        json_replace(edit, container, additions);
        return;
    }
    size_t line_end = skip_blanks(source, inside, false);
    if (!is_line_end(source[line_end])) {
        write_each(edit, additions, closing, NULL, "", edit->layout->comma, "");
        return;
    }
    LedgeText lead = {0};
    ledge_text_append(&lead, edit->layout->line_ending);
    append_indent(source, closing, &lead);
    ledge_text_append(&lead, edit->layout->indent);
    const char *line = ledge_text_string(&lead);
    write_each(edit, additions, line_end, line + strspn(line, "\r\n"), line, ",",
               edit->layout->has_trailing_commas ? "," : "");
    ledge_text_free(&lead);
}

void json_insert(JsonPatch *edit, const LedgeJson *container, const LedgeJson *after,
                 const LedgeJson *additions) {
    const char *source = edit->json->source.text;
    const LedgeJson *first = ledge_json_first(container);
    edit->patch.bytes.failed |= !additions || !ledge_json_is_complete(additions);
    if (!ledge_json_first(additions)) {
        return;
    }
    if (!first) {
        fill_empty(edit, container, additions);
        return;
    }
    Span span = span_of(edit, after ? after : first);
    /* The first item may share the bracket's line, so the second shows how the others are parted. */
    bool is_first = (!after || after == first) && ledge_json_next(first);
    Span model = is_first ? span_of(edit, ledge_json_next(first)) : span;
    LedgeText line = {0};
    LedgeText gap = {0};
    LedgeText indent = {0};
    if (model.starts_line) {
        ledge_text_append(&line, edit->layout->line_ending);
        ledge_text_append_bytes(&line, source + model.line, model.start - model.line);
        append_indent(source, model.start, &indent);
    }
    ledge_text_format(&gap, "%s%s",
                      !model.starts_line       ? edit->layout->comma
                      : model.leads_with_comma ? ""
                                               : ",",
                      ledge_text_string(&line));
    const char *lead = model.starts_line ? ledge_text_string(&indent) : NULL;
    bool has_comma = span.comma && span.comma == skip_blanks(source, span.end, false);
    size_t line_end = skip_blanks(source, has_comma ? span.comma + 1 : span.end, false);
    if (!after) {
        write_each(edit, additions, span.start, lead, "", ledge_text_string(&gap), ledge_text_string(&gap));
    } else if (!model.starts_line || !is_line_end(source[line_end]) ||
               (span.comma && has_comma == model.leads_with_comma)) {
        write_each(edit, additions, span.end, lead, ledge_text_string(&gap), "", "");
    } else if (model.leads_with_comma) {
        write_each(edit, additions, line_end, lead, ledge_text_string(&line), "", "");
    } else {
        patch_add(&edit->patch, span.end, span.end, ",", !has_comma);
        write_each(edit, additions, line_end, lead, ledge_text_string(&line), ",", has_comma ? "," : "");
    }
    ledge_text_free(&line);
    ledge_text_free(&gap);
    ledge_text_free(&indent);
}

void json_append(JsonPatch *edit, const LedgeJson *container, const LedgeJson *additions) {
    const LedgeJson *last = NULL;
    LEDGE_JSON_EACH(item, container) {
        last = item;
    }
    json_insert(edit, container, last, additions);
}

void json_set(JsonPatch *edit, const LedgeJson *object, const char *key, const LedgeJson *value) {
    if (ledge_json_get(object, key)) {
        json_replace(edit, ledge_json_get(object, key), value);
        return;
    }
    /* A plain setting goes with those at the top, and is not lost below the rows. */
    const LedgeJson *before_rows = NULL;
    const LedgeJson *rows = ledge_json_get(object, "tiles");
    bool is_plain = ledge_json_type(value) != LEDGE_JSON_ARRAY && ledge_json_type(value) != LEDGE_JSON_OBJECT;
    for (const LedgeJson *member = ledge_json_first(object); rows && member != rows;
         member = ledge_json_next(member)) {
        before_rows = member;
    }
    LedgeJson *additions = ledge_json_new_object();
    ledge_json_add_copy(additions, key, value);
    if (is_plain && before_rows) {
        json_insert(edit, object, before_rows, additions);
    } else {
        json_append(edit, object, additions);
    }
    ledge_json_free(additions);
}
