/* Learning how a file is laid out, and writing new values in the same way. */
#include "editor/document/json_spans.h"

#include <stdio.h>
#include <string.h>

enum {
    LINE_WIDTH = 110,
    SAMPLED_VALUES = 400,
    SAMPLED_ITEMS = 4, /* of each array */
};

typedef struct Survey {
    const LedgeDocument *json;
    Layout *layout;
    int32_t budget;
    bool has_inline[2], has_expanded[2], has_comma;
} Survey;

static bool is_container(const LedgeJson *value) {
    return ledge_json_type(value) == LEDGE_JSON_ARRAY || ledge_json_type(value) == LEDGE_JSON_OBJECT;
}

static bool is_rows(const char *key, const LedgeJson *value) {
    return key && strcmp(key, "tiles") == 0 && ledge_json_string(ledge_json_first(value));
}

static void survey_value(Survey *survey, const LedgeJson *value) {
    const char *text = survey->json->source.text;
    const LedgeJson *first = ledge_json_first(value);
    if (!first || survey->budget-- <= 0) {
        return;
    }
    bool is_object = ledge_json_type(value) == LEDGE_JSON_OBJECT;
    const char *inside = text + ledge_json_offset(value) + 1;
    if (inside + strspn(inside, " \t") != text + ledge_json_key_offset(survey->json, first)) {
        survey->has_expanded[is_object] |=
            value != survey->json->root && !is_rows(ledge_json_key(value), value);
    } else if (!survey->has_inline[is_object]) {
        survey->has_inline[is_object] = true;
        survey->layout->pads[is_object] = *inside == ' ';
    }
    const char *after = text + ledge_json_end_offset(survey->json, first);
    if (!survey->has_comma && *after == ',' && !strchr("\r\n/", after[1 + strspn(after + 1, " \t")])) {
        survey->has_comma = true;
        survey->layout->comma[1] = after[1] == ' ' ? ' ' : '\0';
    }
    int32_t count = 0;
    for (const LedgeJson *item = first; item && (is_object || count++ < SAMPLED_ITEMS);
         item = ledge_json_next(item)) {
        survey_value(survey, item);
    }
}

static void survey_root(const LedgeDocument *json, Layout *layout) {
    const char *text = json->source.text;
    const LedgeJson *last = NULL;
    LEDGE_JSON_EACH(member, json->root) {
        size_t key = ledge_json_key_offset(json, member);
        size_t start = key;
        while (start > 0 && (text[start - 1] == ' ' || text[start - 1] == '\t')) {
            start--;
        }
        if (layout->is_one_line && start > 0 && is_line_end(text[start - 1])) {
            layout->is_one_line = false;
            (void)snprintf(layout->indent, sizeof layout->indent, "%.*s", (int)(key - start), text + start);
        }
        last = member;
    }
    if (!last) {
        return;
    }
    const char *value = text + ledge_json_offset(ledge_json_first(json->root));
    bool is_tight = value[-1] == ':';
    bool is_wide = value[-1] == ' ' && value[-2] == ':' && value[-3] == ' ';
    (void)snprintf(layout->colon, sizeof layout->colon, "%s", is_tight ? ":" : is_wide ? " : " : ": ");
    layout->comma[1] = is_tight ? '\0' : ' ';
    layout->has_trailing_commas = text[ledge_json_end_offset(json, last)] == ',';
}

static bool escapes_all(const LedgeSource *source) {
    if (!strstr(source->text, "\\u")) {
        return false;
    }
    return ledge_utf8_count(source->text, source->length) == source->length;
}

Layout layout_of(const LedgeDocument *json) {
    const char *ending = strpbrk(json->source.text, "\r\n");
    Layout layout = {.line_ending = !ending || *ending == '\n' ? "\n"
                                    : ending[1] == '\n'        ? "\r\n"
                                                               : "\r",
                     .indent = "  ",
                     .colon = ": ",
                     .comma = ", ",
                     .is_one_line = true,
                     .is_ascii = escapes_all(&json->source)};
    survey_root(json, &layout);
    Survey survey = {json, &layout, .budget = SAMPLED_VALUES};
    survey_value(&survey, json->root);
    /* A file that keeps short lists on a line would keep short objects there too. */
    layout.expands[0] = survey.has_expanded[0] && !survey.has_inline[0] && !survey.has_inline[1];
    layout.expands[1] = survey.has_expanded[1] && !survey.has_inline[1];
    return layout;
}

void layout_write_characters(const Layout *layout, const char *characters, LedgeText *text) {
    for (uint32_t character; (character = ledge_utf8_next(&characters)) != 0;) {
        if (character == '"' || character == '\\') {
            ledge_text_format(text, "\\%c", (char)character);
        } else if (character == '\n' || character == '\t') {
            ledge_text_append(text, character == '\n' ? "\\n" : "\\t");
        } else if (character > 0xFFFF && layout->is_ascii) {
            ledge_text_format(text, "\\u%04x\\u%04x", (unsigned)(0xD800 + ((character - 0x10000) >> 10)),
                              (unsigned)(0xDC00 + (character & 0x3FF)));
        } else if (character < ' ' || (character >= 0x7F && layout->is_ascii)) {
            ledge_text_format(text, "\\u%04x", (unsigned)character);
        } else {
            ledge_text_append_character(text, character);
        }
    }
}

static void write_string(const Layout *layout, const char *string, LedgeText *text) {
    ledge_text_append(text, "\"");
    layout_write_characters(layout, string, text);
    ledge_text_append(text, "\"");
}

/* Rows have a line each, and so have the objects of a list or of a table of names. */
static bool needs_lines(const char *key, const LedgeJson *value) {
    LEDGE_JSON_EACH(item, value) {
        if (needs_lines(ledge_json_key(item), item)) {
            return true;
        }
    }
    return is_rows(key, value) || (ledge_json_type(value) == LEDGE_JSON_ARRAY &&
                                   ledge_json_type(ledge_json_first(value)) == LEDGE_JSON_OBJECT);
}

static bool goes_on_lines(const Layout *layout, const char *key, const LedgeJson *value, const char *indent) {
    if (!indent || layout->is_one_line || !ledge_json_first(value)) {
        return false;
    }
    if (layout->expands[ledge_json_type(value) == LEDGE_JSON_OBJECT] || needs_lines(key, value)) {
        return true;
    }
    LedgeText line = {0};
    layout_write(layout, key, value, NULL, &line);
    bool is_long = strlen(indent) + line.length > LINE_WIDTH;
    ledge_text_free(&line);
    return is_long;
}

static void write_items(const Layout *layout, const LedgeJson *value, const char *indent, LedgeText *text) {
    bool is_object = ledge_json_type(value) == LEDGE_JSON_OBJECT;
    const char *padding = layout->pads[is_object] && ledge_json_first(value) ? " " : "";
    LedgeText inner = {0};
    ledge_text_format(&inner, "%s%s", indent ? indent : "", layout->indent);
    ledge_text_format(text, "%c%s", is_object ? '{' : '[', indent ? "" : padding);
    LEDGE_JSON_EACH(item, value) {
        if (indent) {
            ledge_text_format(text, "%s%s", layout->line_ending, ledge_text_string(&inner));
        }
        layout_write(layout, is_object ? ledge_json_key(item) : NULL, item,
                     indent ? ledge_text_string(&inner) : NULL, text);
        if (ledge_json_next(item) || (indent && layout->has_trailing_commas)) {
            ledge_text_append(text, indent ? "," : layout->comma);
        }
    }
    ledge_text_format(text, "%s%s%c", indent ? layout->line_ending : padding, indent ? indent : "",
                      is_object ? '}' : ']');
    ledge_text_free(&inner);
}

void layout_write(const Layout *layout, const char *key, const LedgeJson *value, const char *indent,
                  LedgeText *text) {
    if (key) {
        write_string(layout, key, text);
        ledge_text_append(text, layout->colon);
    }
    if (is_container(value)) {
        write_items(layout, value, goes_on_lines(layout, key, value, indent) ? indent : NULL, text);
    } else if (ledge_json_string(value)) {
        write_string(layout, ledge_json_string(value), text);
    } else {
        ledge_json_format_line(value, text);
    }
}
