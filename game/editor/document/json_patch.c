#include "editor/document/json_patch.h"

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

static bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

/* Passes spaces and comments, and line endings too if `crosses_lines`. */
static size_t skip_blanks(const char *text, size_t offset, bool crosses_lines) {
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

/* An item of a container, with what stands round it. */
typedef struct Span {
    size_t start, end; /* from its key */
    size_t comma;      /* that follows it, or 0 */
    size_t line; /* where its line starts, if only spaces and perhaps a comma come first; else `start` */
    bool starts_line, leads_with_comma;
} Span;

static Span span_of(const JsonPatch *edit, const LedgeJson *item) {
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

/* The spaces that start the line that an offset is on. */
static void append_indent(const char *text, size_t offset, LedgeText *indent) {
    while (offset > 0 && !is_line_end(text[offset - 1])) {
        offset--;
    }
    ledge_text_append_bytes(indent, text + offset, strspn(text + offset, " \t"));
}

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

/* ---- Removing and moving ---- */

static void cut(JsonPatch *edit, size_t start, size_t end) {
    patch_add(&edit->patch, start, end, NULL, 0);
}

static size_t start_of_spaces(const char *text, size_t offset) {
    while (offset > 0 && (text[offset - 1] == ' ' || text[offset - 1] == '\t')) {
        offset--;
    }
    return offset;
}

/* Cuts an item with a comma, and its line too if nothing else is on it. */
static void cut_item(JsonPatch *edit, Span span, size_t comma, bool is_tail) {
    const char *text = edit->json->source.text;
    size_t start = span.start;
    size_t end = span.end;
    if (comma && comma + 1 == start_of_spaces(text, start)) {
        start = comma;
    } else if (comma && comma == end + strspn(text + end, " \t")) {
        end = comma + 1;
    } else if (comma) {
        cut(edit, comma, comma + 1);
    }
    size_t line = start_of_spaces(text, start);
    size_t next = end + strspn(text + end, " \t");
    if (is_line_end(text[line - 1]) && is_line_end(text[next])) {
        cut(edit, line, next + (text[next] == '\r' && text[next + 1] == '\n' ? 2 : 1));
    } else if (!is_line_end(text[line - 1]) && (is_tail || is_line_end(text[next]))) {
        cut(edit, line, end);
    } else {
        cut(edit, start, next);
    }
}

void json_remove(JsonPatch *edit, const LedgeJson *container, const LedgeJson *const *items, size_t count) {
    const LedgeJson *last_kept = NULL;
    const LedgeJson *last = NULL;
    size_t passed = 0;
    LEDGE_JSON_EACH(item, container) {
        bool goes = passed < count && item == items[passed];
        passed += goes;
        last_kept = goes ? last_kept : item;
        last = item;
    }
    if (count == 0 || !last) {
        return;
    }
    /* An item takes the comma after it, unless the file puts commas at the start of lines. */
    bool commas_lead = span_of(edit, last).leads_with_comma;
    const LedgeJson *previous = NULL;
    bool follows_kept = false;
    passed = 0;
    LEDGE_JSON_EACH(item, container) {
        if (passed < count && item == items[passed]) {
            Span span = span_of(edit, item);
            bool is_tail = !last_kept || span.start > ledge_json_offset(last_kept);
            cut_item(edit, span, commas_lead && follows_kept ? span_of(edit, previous).comma : span.comma,
                     is_tail);
            passed++;
        } else {
            follows_kept = true;
        }
        previous = item;
    }
    if (last_kept && last_kept != last && !commas_lead && !span_of(edit, last).comma) {
        size_t comma = span_of(edit, last_kept).comma;
        cut(edit, comma, comma + 1);
    }
}

static bool has_slash(const char *text, size_t start, size_t end) {
    return memchr(text + start, '/', end - start) != NULL;
}

void json_remove_and_tidy(JsonPatch *edit, const LedgeJson *parent, const LedgeJson *container,
                          const LedgeJson *const *items, size_t count) {
    const char *text = edit->json->source.text;
    bool stays = count == 0 || count < ledge_json_count(container);
    size_t gap = ledge_json_offset(container);
    for (size_t index = 0; !stays && index < count; index++) {
        stays = has_slash(text, gap, ledge_json_key_offset(edit->json, items[index]));
        gap = ledge_json_end_offset(edit->json, items[index]);
    }
    if (stays || has_slash(text, gap, ledge_json_end_offset(edit->json, container))) {
        json_remove(edit, container, items, count);
    } else {
        json_remove(edit, parent, &container, 1);
    }
}

/* The comment that ends an item's line, with the spaces before it. Its end is 0 if the line has more. */
static Span comment_of(const JsonPatch *edit, const LedgeJson *item) {
    const char *text = edit->json->source.text;
    Span span = span_of(edit, item);
    size_t start = text[span.end] == ',' ? span.end + 1 : span.end;
    size_t end = skip_blanks(text, start, false);
    return (Span){.start = start, .end = span.starts_line && is_line_end(text[end]) ? end : 0};
}

void json_move(JsonPatch *edit, const LedgeJson *array, int32_t from, int32_t to) {
    const char *text = edit->json->source.text;
    int32_t low = from < to ? from : to;
    int32_t high = from < to ? to : from;
    bool moves_comments = true;
    for (int32_t index = low; index <= high; index++) {
        moves_comments &= comment_of(edit, json_item(array, index)).end != 0;
    }
    for (int32_t index = low; index <= high; index++) {
        const LedgeJson *old = json_item(array, index);
        const LedgeJson *new = json_item(array, index == to ? from : from < to ? index + 1 : index - 1);
        Span slots[2] = {span_of(edit, old), comment_of(edit, old)};
        Span contents[2] = {span_of(edit, new), comment_of(edit, new)};
        for (int part = 0; part <= moves_comments; part++) {
            patch_add(&edit->patch, slots[part].start, slots[part].end, text + contents[part].start,
                      contents[part].end - contents[part].start);
        }
    }
}
