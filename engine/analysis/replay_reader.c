#include "analysis/replay_reader.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#define NO_BREAK_SPACE "\xc2\xa0"

/* The bytes of the gap at the reader's place. People also write "right, jump" and "right+jump". */
static size_t gap_size(const Reader *reader) {
    const char *text = reader->source->text + reader->offset;
    if (strncmp(text, NO_BREAK_SPACE, 2) == 0) {
        return 2;
    }
    return strchr(" \t\v\f,+", *text) != NULL;
}

void ledge_script_refuse(Reader *reader, size_t offset, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ledge_report_list(reader->diagnostics, LEDGE_ERROR, reader->source, offset, format, arguments);
    va_end(arguments);
    reader->failed = true;
    reader->offset = reader->line_end;
    reader->stopped |= !reader->diagnostics || ledge_diagnostics_are_full(reader->diagnostics, LEDGE_ERROR);
}

void ledge_script_run_out_of_memory(Reader *reader, size_t offset) {
    ledge_script_refuse(reader, offset, "out of memory");
    reader->stopped = true;
}

Reader *ledge_script_skip_gaps(Reader *reader) {
    while (reader->offset < reader->line_end && gap_size(reader) > 0) {
        reader->offset += gap_size(reader);
    }
    return reader;
}

bool ledge_script_is_in_word(const Reader *reader) {
    return reader->offset < reader->line_end && gap_size(reader) == 0;
}

Word ledge_script_next_word(Reader *reader) {
    Word word = {.offset = ledge_script_skip_gaps(reader)->offset};
    for (size_t length = 0; ledge_script_is_in_word(reader); reader->offset++) {
        if (length + 1 < sizeof word.text) {
            word.text[length++] = reader->source->text[reader->offset];
        }
    }
    return word;
}

int32_t ledge_script_find_name(const char *const *names, const char *name) {
    for (int32_t index = 0; names[index]; index++) {
        if (strcasecmp(names[index], name) == 0) {
            return index;
        }
    }
    return LEDGE_NONE;
}

int64_t ledge_script_take_digits(const char **text) {
    int64_t value = 0;
    for (; **text >= '0' && **text <= '9'; ++*text) {
        value = value > INT32_MAX ? value : value * 10 + (**text - '0');
    }
    return value;
}

bool ledge_script_parse_whole(const char *text, int64_t *value) {
    const char *end = text;
    *value = ledge_script_take_digits(&end);
    return end != text && *end == '\0';
}

bool ledge_script_read_name(Reader *reader, const char *what, LedgeText *buffer, const char **name) {
    const char *text = reader->source->text;
    size_t offset = reader->offset;
    while (ledge_script_is_in_word(reader) && !strchr("=[", text[reader->offset])) {
        char letter = text[reader->offset++];
        if (letter == LEDGE_REPLAY_ESCAPE) {
            const char *digits = text + reader->offset;
            if (!isxdigit((unsigned char)digits[0]) || !isxdigit((unsigned char)digits[1])) {
                ledge_script_refuse(reader, reader->offset - 1,
                                    "expected two hexadecimal digits after \"%c\"", letter);
                return false;
            }
            letter = (char)strtoumax((char[]){digits[0], digits[1], '\0'}, NULL, 16);
            reader->offset += 2;
        }
        ledge_text_append_bytes(buffer, &letter, 1);
    }
    if (buffer->failed) {
        ledge_script_run_out_of_memory(reader, offset);
    } else if (buffer->length == 0) {
        ledge_script_refuse(reader, offset, "expected the name of %s", what);
    }
    *name = ledge_text_string(buffer);
    return !buffer->failed && buffer->length > 0;
}

LedgeReplayExtras *ledge_script_keep_source(const Reader *reader) {
    const LedgeSource *source = reader->source;
    LedgeReplayExtras *extras = ledge_replay_extras(reader->replay);
    return extras && (extras->source.text || ledge_source_from_bytes(&extras->source, source->path,
                                                                     source->text, source->length, NULL))
               ? extras
               : NULL;
}
