#include "formats/tiled/layer_data.h"

#include "build_configuration.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#if LEDGE_HAS_ZSTD
#include <zstd.h>
#endif

#define SPACE " \t\r\n"
#define ID_SIZE sizeof(uint32_t)

/* A length that stands for data that cannot be read. */
#define DAMAGED SIZE_MAX

typedef enum Compression {
    COMPRESSION_NONE,
    COMPRESSION_ZLIB,
    COMPRESSION_GZIP,
    COMPRESSION_ZSTD,
} Compression;

static const char *const compression_names[] = {"", "zlib", "gzip", "zstd", NULL};
static const char *const encoding_names[] = {"base64", "csv", NULL};
static const char base64_digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

bool ledge_tiled_read_id(const LedgeDocument *document, const LedgeJson *value, uint32_t *id) {
    double number = ledge_json_number(value);
    if (ledge_json_type(value) != LEDGE_JSON_NUMBER || number < 0 || number > UINT32_MAX ||
        number != floor(number)) {
        ledge_json_mismatch(document, value, "a tile's id: a whole number from 0 to 4294967295");
        return false;
    }
    *id = (uint32_t)number;
    return true;
}

static size_t decode_base64(const char *text, uint8_t *bytes) {
    size_t length = 0;
    uint32_t bits = 0;
    int bit_count = 0;
    for (; *text && *text != '='; text++) {
        const char *digit = strchr(base64_digits, *text);
        if (!digit && !strchr(SPACE, *text)) {
            return DAMAGED;
        }
        if (digit) {
            bits = (bits & 0xFFFF) << 6 | (uint32_t)(digit - base64_digits);
            bit_count += 6;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[length++] = (uint8_t)(bits >> bit_count);
        }
    }
    return text[strspn(text, "=" SPACE)] ? DAMAGED : length;
}

static size_t inflate_into(uint8_t *target, size_t room, const uint8_t *packed, size_t length) {
    z_stream stream = {.next_in = (Bytef *)packed, .avail_in = (uInt)length, .avail_out = (uInt)room};
    stream.next_out = target;
    /* Adding 32 to the window's bits accepts a zlib or a gzip header. */
    if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) {
        return DAMAGED;
    }
    bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return whole ? room - stream.avail_out : DAMAGED;
}

static size_t unpack(Compression compression, uint8_t *target, size_t room, const uint8_t *packed,
                     size_t length) {
    if (compression == COMPRESSION_NONE) {
        memcpy(target, packed, length < room ? length : room);
        return length;
    }
#if LEDGE_HAS_ZSTD
    if (compression == COMPRESSION_ZSTD) {
        size_t unpacked = ZSTD_decompress(target, room, packed, length);
        return ZSTD_isError(unpacked) ? DAMAGED : unpacked;
    }
#endif
    return inflate_into(target, room, packed, length);
}

/* Each of the two readers of text returns how many ids it found. */
static size_t read_base64(const char *text, Compression compression, uint32_t *ids, size_t count) {
    uint8_t *packed = malloc(strlen(text) + 1);
    uint8_t *bytes = (uint8_t *)ids;
    size_t length = packed ? decode_base64(text, packed) : DAMAGED;
    if (length != DAMAGED) {
        length = unpack(compression, bytes, count * ID_SIZE, packed, length);
    }
    free(packed);
    for (size_t index = 0; length == count * ID_SIZE && index < count; index++, bytes += ID_SIZE) {
        ids[index] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
    return length % ID_SIZE ? DAMAGED : length / ID_SIZE;
}

static size_t read_csv(const char *text, uint32_t *ids, size_t count) {
    size_t found = 0;
    for (text += strspn(text, SPACE); *text; found++) {
        char *end = NULL;
        unsigned long long id = strtoull(text, &end, 10);
        if (end == text || id > UINT32_MAX) {
            return DAMAGED;
        }
        if (found < count) {
            ids[found] = (uint32_t)id;
        }
        text = end + strspn(end, "," SPACE);
    }
    return found;
}

static bool check_count(const LedgeDocument *document, const LedgeJson *data, size_t found, size_t count) {
    if (found == DAMAGED) {
        ledge_json_error(
            document, data,
            "this layer's data is damaged, or holds more than the %zu tiles that its width and height make",
            count);
    } else if (found != count) {
        ledge_json_error(document, data, "this layer's data has %zu tiles, but its width and height make %zu",
                         found, count);
    }
    return found == count;
}

static bool read_array(const LedgeDocument *document, const LedgeJson *data, uint32_t *ids, size_t count) {
    if (!ledge_json_expect(document, data, LEDGE_JSON_ARRAY) ||
        !check_count(document, data, ledge_json_count(data), count)) {
        return false;
    }
    LEDGE_JSON_EACH(item, data) {
        if (!ledge_tiled_read_id(document, item, ids++)) {
            return false;
        }
    }
    return true;
}

bool ledge_tiled_read_ids(const LedgeDocument *document, const LedgeJson *layer, const LedgeJson *data,
                          uint32_t *ids, size_t count) {
    const char *text = ledge_json_string(data);
    if (!text) {
        return read_array(document, data, ids, count);
    }
    const LedgeJson *packing = ledge_json_get(layer, "compression");
    int32_t is_csv = 0;
    int32_t compression = COMPRESSION_NONE;
    if (!ledge_json_read_choice(document, ledge_json_require(document, layer, "encoding"), encoding_names,
                                &is_csv) ||
        (packing && !ledge_json_read_choice(document, packing, compression_names, &compression))) {
        return false;
    }
    if (compression == COMPRESSION_ZSTD && !LEDGE_HAS_ZSTD) {
        ledge_json_error(
            document, packing,
            "this build of Ledge has no zstd; in Tiled's map properties, choose another tile layer format");
        return false;
    }
    return check_count(
        document, data,
        is_csv ? read_csv(text, ids, count) : read_base64(text, (Compression)compression, ids, count), count);
}

static void append_base64(LedgeText *text, const uint8_t *bytes, size_t length) {
    for (size_t start = 0; start < length; start += 3) {
        uint8_t group[3] = {0};
        size_t taken = length - start < 3 ? length - start : 3;
        memcpy(group, bytes + start, taken);
        uint32_t bits = (uint32_t)group[0] << 16 | (uint32_t)group[1] << 8 | group[2];
        for (size_t digit = 0; digit < 4; digit++) {
            ledge_text_append_bytes(text,
                                    digit <= taken ? &base64_digits[bits >> (18 - 6 * digit) & 63] : "=", 1);
        }
    }
}

static void add_packed(LedgeJson *layer, uint32_t *ids, size_t count) {
    for (size_t index = 0; index < count; index++) {
        uint32_t id = ids[index];
        memcpy(&ids[index],
               (uint8_t[]){(uint8_t)id, (uint8_t)(id >> 8), (uint8_t)(id >> 16), (uint8_t)(id >> 24)},
               ID_SIZE);
    }
    uLongf length = compressBound((uLong)(count * ID_SIZE));
    uint8_t *packed = malloc(length);
    LedgeText text = {
        .failed = !packed || compress(packed, &length, (const Bytef *)ids, (uLong)(count * ID_SIZE)) != Z_OK};
    if (!text.failed) {
        append_base64(&text, packed, length);
    }
    ledge_json_add_string(layer, "encoding", "base64");
    ledge_json_add_string(layer, "compression", "zlib");
    ledge_json_add_string(layer, "data", text.failed ? NULL : ledge_text_string(&text));
    ledge_text_free(&text);
    free(packed);
}

void ledge_tiled_add_ids(LedgeJson *layer, uint32_t *ids, size_t count, bool packed) {
    if (packed) {
        add_packed(layer, ids, count);
        return;
    }
    LedgeJson *data = ledge_json_add_array(layer, "data");
    for (size_t index = 0; index < count; index++) {
        ledge_json_add_number(data, NULL, ids[index]);
    }
}
