#include "link/link.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#define MARK "#level="
#define DIGIT_BITS 6

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static const char no_memory[] = "there is not enough memory";
static const char cut_off[] = "this link is cut off: some programs shorten long ones, so ask for it again";
static const char damaged[] = "this link is damaged: some of it has changed on the way, so ask for it again";

static void append_base64(LedgeText *text, const uint8_t *bytes, size_t length) {
    uint32_t bits = 0;
    int32_t count = 0;
    for (size_t index = 0; index < length || count > 0;) {
        if (count < DIGIT_BITS) {
            bits = bits << 8 | (index < length ? bytes[index] : 0);
            count += 8;
            index++;
        }
        count -= DIGIT_BITS;
        ledge_text_append_bytes(text, &digits[bits >> count & ((1 << DIGIT_BITS) - 1)], 1);
        count = index > length ? 0 : count;
    }
}

const char *link_encode(LedgeText *link, const char *text) {
    static const char too_large[] = "this level is too large for a link; send its file instead";
    size_t length = strlen(text);
    if (length > LINK_TEXT_LIMIT) {
        return too_large;
    }
    uLongf size = compressBound((uLong)length);
    Bytef *packed = malloc(size);
    const char *problem =
        !packed || compress2(packed, &size, (const Bytef *)text, (uLong)length, Z_BEST_COMPRESSION) != Z_OK
            ? no_memory
        : size > LINK_LENGTH_LIMIT / 8 * DIGIT_BITS ? too_large
                                                    : NULL;
    if (!problem) {
        ledge_text_format(link, MARK "%d.", LINK_FORMAT);
        append_base64(link, packed, size);
    }
    free(packed);
    return link->failed ? no_memory : problem;
}

/* Some programs write any sign of a link as %XX, and a browser does so with mail's line breaks. */
static void append_unescaped(LedgeText *plain, const char *text) {
    for (; *text; text++) {
        char byte = *text;
        if (byte == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2])) {
            byte = (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 2;
        }
        ledge_text_append_bytes(plain, &byte, byte != '\0');
    }
}

/* Passes over all else, such as line breaks. Returns the digits read. */
static size_t read_base64(LedgeText *bytes, const char *text) {
    uint32_t bits = 0;
    int32_t count = 0;
    size_t read = 0;
    for (; *text && read <= LINK_LENGTH_LIMIT; text++) {
        const char *digit = strchr(digits, *text);
        if (digit) {
            bits = bits << DIGIT_BITS | (uint32_t)(digit - digits);
            count += DIGIT_BITS;
            read++;
        }
        if (count >= 8) {
            count -= 8;
            ledge_text_append_bytes(bytes, &(uint8_t){(uint8_t)(bits >> count)}, 1);
        }
    }
    return read;
}

/* Whatever follows the stream, such as the rest of a sentence, is ignored. */
static const char *append_inflated(LedgeText *text, const LedgeText *packed) {
    z_stream stream = {.next_in = (const Bytef *)ledge_text_string(packed), .avail_in = (uInt)packed->length};
    int status = inflateInit(&stream);
    Bytef chunk[1 << 14];
    bool has_nul = false;
    while (status == Z_OK && stream.total_out <= LINK_TEXT_LIMIT) {
        stream.next_out = chunk;
        stream.avail_out = sizeof chunk;
        status = inflate(&stream, Z_NO_FLUSH);
        has_nul |= memchr(chunk, '\0', sizeof chunk - stream.avail_out) != NULL;
        ledge_text_append_bytes(text, chunk, sizeof chunk - stream.avail_out);
    }
    bool is_too_large = stream.total_out > LINK_TEXT_LIMIT;
    inflateEnd(&stream);
    if (is_too_large) {
        return "the level in this link is too large: a link may hold 2 MiB of text";
    }
    if (status == Z_MEM_ERROR || packed->failed || text->failed) {
        return no_memory;
    }
    return status == Z_BUF_ERROR ? cut_off : status != Z_STREAM_END || has_nul ? damaged : NULL;
}

bool link_is_link(const char *words) {
    LedgeText plain = {0};
    append_unescaped(&plain, words);
    bool has_mark = strstr(ledge_text_string(&plain), MARK) != NULL;
    ledge_text_free(&plain);
    return has_mark;
}

static const char *decode_plain(LedgeText *text, const char *link) {
    const char *mark = strstr(link, MARK);
    if (!mark) {
        return "this link holds no level: the part from \"" MARK "\" on is missing";
    }
    const char *number = mark + strlen(MARK);
    const char *dot = number + strspn(number, "0123456789");
    long format = strtol(number, NULL, 10);
    if (!*dot) {
        return cut_off;
    }
    if (*dot != '.' || format < 1) {
        return damaged;
    }
    if (format > LINK_FORMAT) {
        return "this link was made by a later Ledge than this one";
    }
    LedgeText packed = {0};
    const char *problem = read_base64(&packed, dot + 1) > LINK_LENGTH_LIMIT
                              ? "this link is too large: a link may be 256 KiB long"
                              : append_inflated(text, &packed);
    ledge_text_free(&packed);
    return problem;
}

const char *link_decode(LedgeText *text, const char *link) {
    LedgeText plain = {0};
    append_unescaped(&plain, link);
    const char *problem = plain.failed ? no_memory : decode_plain(text, ledge_text_string(&plain));
    ledge_text_free(&plain);
    return problem;
}
