/* Text: UTF-8 characters, a string that grows, and numbers printed the same way in every locale. */
#ifndef LEDGE_TEXT_H
#define LEDGE_TEXT_H

#include "ledge/fixed.h"

#include <stdarg.h>

LEDGE_BEGIN_API

/* Has the compiler check a function's format string against its arguments. */
#ifdef __GNUC__
#define LEDGE_PRINTF(format_index, first_index) __attribute__((format(printf, format_index, first_index)))
#else
#define LEDGE_PRINTF(format_index, first_index)
#endif

/* Room for one character and a NUL. */
#define LEDGE_CHARACTER_SIZE 5

/* Stands for a character that cannot be read or shown. */
#define LEDGE_REPLACEMENT_CHARACTER 0xFFFD

/* Reads the first character of `length` bytes. Returns its size in bytes, or 0 if it is not valid UTF-8. */
size_t ledge_utf8_decode(const char *text, size_t length, uint32_t *character);

/* Reads a character of a NUL-terminated string and moves past it. An invalid byte gives the replacement
 * character. At the end it gives 0 and stays there. */
uint32_t ledge_utf8_next(const char **text);

/* Writes a character and a NUL. Returns the character's size in bytes. */
size_t ledge_utf8_encode(uint32_t character, char bytes[LEDGE_CHARACTER_SIZE]);

/* The number of characters in `length` bytes of valid UTF-8. */
size_t ledge_utf8_count(const char *text, size_t length);

/* Whether a character could move a terminal's cursor, reorder a line or hide in it. */
bool ledge_character_is_control(uint32_t character);

/* A number as text, small enough to return by value: `ledge_fixed_print(speed).text`. */
typedef struct LedgeNumberText {
    char text[16];
} LedgeNumberText;

/* The shortest decimal that reads back as the same value, such as 0.5 or -7. */
LedgeNumberText ledge_fixed_print(LedgeFixed value);

/* A string that grows. Zeroed, it is empty. If memory runs out it sets `failed` and ignores further
 * additions, so one test at the end is enough. */
typedef struct LedgeText {
    char *data; /* NUL-terminated, or NULL before the first addition */
    size_t length, capacity;
    bool failed;
} LedgeText;

void ledge_text_append(LedgeText *text, const char *addition);
void ledge_text_append_bytes(LedgeText *text, const void *bytes, size_t length);
void ledge_text_append_character(LedgeText *text, uint32_t character);
void ledge_text_append_repeated(LedgeText *text, char byte, size_t count);

/* Appends as printf would. Its %f and %g follow the locale: use ledge_fixed_print for files. */
void ledge_text_format(LedgeText *text, const char *format, ...) LEDGE_PRINTF(2, 3);
void ledge_text_format_list(LedgeText *text, const char *format, va_list arguments) LEDGE_PRINTF(2, 0);

/* Appends a JSON string, quotes included. */
void ledge_text_append_quoted(LedgeText *text, const char *addition);

/* Appends what is safe to show in a terminal: control characters become <U+001B>, and invalid bytes the
 * replacement character. Use it for anything that came from a file, or is a file's name. */
void ledge_text_append_printable(LedgeText *text, const char *addition);

/* The string so far; never NULL. */
const char *ledge_text_string(const LedgeText *text);

/* Empties the text and keeps its memory. */
void ledge_text_clear(LedgeText *text);

/* Hands the string to the caller to free, and leaves the text empty. NULL if memory ran out. */
char *ledge_text_take(LedgeText *text);

void ledge_text_free(LedgeText *text);

LEDGE_END_API

#endif
