#include "ledge/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

LedgeNumberText ledge_fixed_print(LedgeFixed value) {
    int64_t magnitude = llabs(value);
    int64_t scale = 1;
    int64_t scaled = (magnitude + LEDGE_ONE / 2) / LEDGE_ONE;
    /* Four decimals always suffice, being finer than 1/4096. */
    while ((scaled * LEDGE_ONE + scale / 2) / scale != magnitude) {
        scale *= 10;
        scaled = (magnitude * scale + LEDGE_ONE / 2) / LEDGE_ONE;
    }
    LedgeNumberText result = {{0}};
    int length =
        snprintf(result.text, sizeof result.text, "%s%d", value < 0 ? "-" : "", (int)(scaled / scale));
    if (scale > 1) {
        result.text[length++] = '.';
    }
    for (scale /= 10; scale > 0 && length < (int)sizeof result.text - 1; scale /= 10) {
        result.text[length++] = (char)('0' + scaled / scale % 10);
    }
    return result;
}

/* Lengthens the text by `count` bytes and returns them for the caller to fill, or NULL. */
static char *extend(LedgeText *text, size_t count) {
    if (text->failed || count >= SIZE_MAX / 4 - text->length) {
        text->failed = true;
        return NULL;
    }
    size_t length = text->length + count;
    if (!text->data || length >= text->capacity) {
        size_t capacity = length + length / 2 + 64;
        char *data = realloc(text->data, capacity);
        if (!data) {
            text->failed = true;
            return NULL;
        }
        text->data = data;
        text->capacity = capacity;
    }
    text->length = length;
    text->data[length] = '\0';
    return text->data + length - count;
}

void ledge_text_append_bytes(LedgeText *text, const void *bytes, size_t length) {
    char *room = extend(text, length);
    if (room && length) {
        memcpy(room, bytes, length);
    }
}

void ledge_text_append(LedgeText *text, const char *addition) {
    ledge_text_append_bytes(text, addition, strlen(addition));
}

void ledge_text_append_character(LedgeText *text, uint32_t character) {
    char bytes[LEDGE_CHARACTER_SIZE];
    size_t size = ledge_utf8_encode(character, bytes);
    ledge_text_append_bytes(text, bytes, size);
}

void ledge_text_append_repeated(LedgeText *text, char byte, size_t count) {
    char *room = extend(text, count);
    if (room) {
        memset(room, byte, count);
    }
}

void ledge_text_format_list(LedgeText *text, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    text->failed |= length < 0;
    char *room = extend(text, (size_t)length);
    if (room) {
        (void)vsnprintf(room, (size_t)length + 1, format, arguments);
    }
}

void ledge_text_format(LedgeText *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ledge_text_format_list(text, format, arguments);
    va_end(arguments);
}

/* Appends the run of ordinary ASCII that starts a string, and returns the rest. */
static const char *append_plain_run(LedgeText *text, const char *string) {
    const char *end = string;
    while (*end >= ' ' && *end <= '~' && *end != '"' && *end != '\\') {
        end++;
    }
    ledge_text_append_bytes(text, string, (size_t)(end - string));
    return end;
}

static void append_escaped(LedgeText *text, uint32_t character) {
    if (character == '"' || character == '\\') {
        ledge_text_format(text, "\\%c", (char)character);
    } else if (character == '\n' || character == '\t') {
        ledge_text_append(text, character == '\n' ? "\\n" : "\\t");
    } else if (!ledge_character_is_control(character)) {
        ledge_text_append_character(text, character);
    } else if (character < 0x10000) {
        ledge_text_format(text, "\\u%04" PRIx32, character);
    } else {
        uint32_t beyond = character - 0x10000;
        ledge_text_format(text, "\\u%04" PRIx32 "\\u%04" PRIx32, 0xD800 + (beyond >> 10),
                          0xDC00 + (beyond & 0x3FF));
    }
}

void ledge_text_append_quoted(LedgeText *text, const char *addition) {
    ledge_text_append(text, "\"");
    for (addition = append_plain_run(text, addition); *addition;
         addition = append_plain_run(text, addition)) {
        append_escaped(text, ledge_utf8_next(&addition));
    }
    ledge_text_append(text, "\"");
}

void ledge_text_append_printable(LedgeText *text, const char *addition) {
    for (addition = append_plain_run(text, addition); *addition;
         addition = append_plain_run(text, addition)) {
        uint32_t character = ledge_utf8_next(&addition);
        if (ledge_character_is_control(character)) {
            ledge_text_format(text, "<U+%04" PRIX32 ">", character);
        } else {
            ledge_text_append_character(text, character);
        }
    }
}

const char *ledge_text_string(const LedgeText *text) {
    return text->data ? text->data : "";
}

void ledge_text_clear(LedgeText *text) {
    text->length = 0;
    if (text->data) {
        text->data[0] = '\0';
    }
}

char *ledge_text_take(LedgeText *text) {
    if (!extend(text, 0)) {
        ledge_text_free(text);
        return NULL;
    }
    char *string = text->data;
    *text = (LedgeText){0};
    return string;
}

void ledge_text_free(LedgeText *text) {
    free(text->data);
    *text = (LedgeText){0};
}
