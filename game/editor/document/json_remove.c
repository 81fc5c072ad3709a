/* Removing and moving the items of JSON containers. */
#include "editor/document/json_spans.h"

#include <string.h>

void json_pick(JsonPatch *edit, JsonItems *picked, const LedgeJson *item) {
    if (picked->count < picked->capacity ||
        ledge_list_grow(&picked->items, &picked->capacity, picked->count + 1, sizeof(const LedgeJson *))) {
        picked->items[picked->count++] = item;
    } else {
        edit->patch.bytes.failed = true;
    }
}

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
