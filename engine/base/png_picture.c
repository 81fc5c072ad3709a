#include "base/png_picture.h"

#include "base/big_endian.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum {
    SIGNATURE_SIZE = 8,
    CHUNK_FRAME = 12, /* a chunk's length, name and checksum */
    HEADER_SIZE = 13,
    INDEXED_COLOUR = 3,
    WITH_ALPHA = 4, /* a bit of the type of colour */
    LAST_FILTER = 4,
    LARGEST_PIXEL = 8, /* bytes */
};

typedef struct Png {
    uint32_t width, height, depth, colour_type, pixel_bits;
    bool is_clear[UINT8_MAX + 1]; /* by index in the palette */
    bool interlaced, lacks_palette;
    LedgeText packed; /* the data of all the IDAT chunks */
} Png;

/* The pixels that one pass over the picture holds: where they start, and how far apart they are. */
typedef struct Pass {
    uint32_t column, row, column_step, row_step;
} Pass;

/* Returns 0 if the format does not allow that depth for that type of colour. */
static uint32_t pixel_bits(uint32_t depth, uint32_t colour_type) {
    static const struct {
        uint32_t channels, least_depth, greatest_depth;
    } types[] = {
        [0] = {1, 1, 16}, [2] = {3, 8, 16}, [INDEXED_COLOUR] = {1, 1, 8}, [4] = {2, 8, 16}, [6] = {4, 8, 16}};
    bool allowed = colour_type < LEDGE_COUNT(types) && (depth & (depth - 1)) == 0 &&
                   depth >= types[colour_type].least_depth && depth <= types[colour_type].greatest_depth;
    return allowed ? depth * types[colour_type].channels : 0;
}

static void read_header(Png *png, const uint8_t *data) {
    png->width = read_big_endian(data);
    png->height = read_big_endian(data + 4);
    bool known_methods = data[10] == 0 && data[11] == 0 && data[12] <= 1;
    png->pixel_bits = known_methods ? pixel_bits(data[8], data[9]) : 0;
    png->depth = data[8];
    png->colour_type = data[9];
    png->lacks_palette = data[9] == INDEXED_COLOUR;
    png->interlaced = data[12] == 1;
}

/* Returns whether they reach the end marker, with the right checksum on each that a decoder needs. */
static bool read_chunks(Png *png, const uint8_t *bytes, size_t length) {
    for (size_t offset = SIGNATURE_SIZE; offset + CHUNK_FRAME <= length;) {
        const uint8_t *name = bytes + offset + 4;
        const uint8_t *data = name + 4;
        uint32_t size = read_big_endian(bytes + offset);
        bool critical = name[0] >= 'A' && name[0] <= 'Z';
        if (size > length - offset - CHUNK_FRAME ||
            (critical && crc32(0, name, size + 4) != read_big_endian(data + size))) {
            return false;
        }
        if (offset == SIGNATURE_SIZE && size == HEADER_SIZE) {
            read_header(png, data);
        } else if (memcmp(name, "PLTE", 4) == 0 && png->packed.length == 0) {
            png->lacks_palette = false;
        } else if (memcmp(name, "tRNS", 4) == 0) {
            for (size_t index = 0; index < size && index < LEDGE_COUNT(png->is_clear); index++) {
                png->is_clear[index] = data[index] <= INT8_MAX;
            }
        } else if (memcmp(name, "IDAT", 4) == 0) {
            ledge_text_append_bytes(&png->packed, data, size);
        } else if (memcmp(name, "IEND", 4) == 0) {
            return true;
        }
        offset += size + CHUNK_FRAME;
    }
    return false;
}

/* Each row is the number of its filter, and then its pixels. */
static size_t row_size(const Png *png, uint32_t columns) {
    return 1 + ((size_t)columns * png->pixel_bits + 7) / 8;
}

static bool unpack_row(z_stream *stream, uint8_t *row, size_t size) {
    stream->next_out = row;
    stream->avail_out = (uInt)size;
    bool whole = inflate(stream, Z_NO_FLUSH) >= Z_OK && stream->avail_out == 0 && row[0] <= LAST_FILTER;
    stream->next_out = NULL;
    return whole;
}

static bool unpack_pass(z_stream *stream, const Png *png, Pass pass) {
    uint8_t bytes[1 + LEDGE_IMAGE_SIDE_LIMIT * LARGEST_PIXEL];
    uint32_t columns = (png->width + pass.column_step - 1 - pass.column) / pass.column_step;
    bool whole = columns <= LEDGE_IMAGE_SIDE_LIMIT;
    for (uint32_t row = pass.row; whole && columns > 0 && row < png->height; row += pass.row_step) {
        whole = unpack_row(stream, bytes, row_size(png, columns));
    }
    return whole;
}

/* It unpacks a row at a time, and no more of them than the header promises. */
static bool has_every_row(const Png *png) {
    static const Pass plain = {0, 0, 1, 1};
    static const Pass interlaced[] = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                      {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    z_stream stream = {.next_in = (Bytef *)png->packed.data, .avail_in = (uInt)png->packed.length};
    bool whole = inflateInit(&stream) == Z_OK;
    for (size_t index = 0; whole && index < (png->interlaced ? LEDGE_COUNT(interlaced) : 1); index++) {
        whole = unpack_pass(&stream, png, png->interlaced ? interlaced[index] : plain);
    }
    inflateEnd(&stream);
    return whole;
}

/* Free `packed` whatever the result. */
static bool read_png(const char *path, Png *png) {
    size_t length = 0;
    char *bytes = ledge_file_read(path, &length, NULL);
    *png = (Png){0};
    bool sound = bytes && read_chunks(png, (const uint8_t *)bytes, length);
    free(bytes);
    return sound && png->pixel_bits > 0 && !png->lacks_palette;
}

bool ledge_png_is_whole(const char *path) {
    Png png;
    bool whole = read_png(path, &png) && has_every_row(&png);
    ledge_text_free(&png.packed);
    return whole;
}

/* What a filter expects of a byte, from those to its left, above it and above that. */
static int predict(int filter, int left, int above, int corner) {
    int to_left = abs(above - corner);
    int to_above = abs(left - corner);
    int to_corner = abs(left + above - 2 * corner);
    int nearest = to_left <= to_above && to_left <= to_corner ? left : to_above <= to_corner ? above : corner;
    const int predictions[LAST_FILTER + 1] = {0, left, above, (left + above) / 2, nearest};
    return predictions[filter];
}

static void unfilter(const Png *png, uint8_t *row, const uint8_t *above) {
    size_t step = (png->pixel_bits + 7) / 8;
    for (size_t index = 1; index < row_size(png, png->width); index++) {
        bool has_left = index > step;
        row[index] = (uint8_t)(row[index] + predict(row[0], has_left ? row[index - step] : 0, above[index],
                                                    has_left ? above[index - step] : 0));
    }
}

static bool is_opaque(const Png *png, const uint8_t *pixels, size_t column) {
    if (png->colour_type != INDEXED_COLOUR) {
        return pixels[((column + 1) * png->pixel_bits - png->depth) / 8] > INT8_MAX;
    }
    size_t bit = column * png->depth;
    return !png->is_clear[pixels[bit / 8] >> (8 - png->depth - bit % 8) & ((1U << png->depth) - 1)];
}

static bool unpack_opacity(const Png *png, bool *opaque) {
    size_t size = row_size(png, png->width);
    uint8_t *rows = calloc(2, size);
    z_stream stream = {.next_in = (Bytef *)png->packed.data, .avail_in = (uInt)png->packed.length};
    bool whole = inflateInit(&stream) == Z_OK && rows;
    for (uint32_t number = 0; whole && number < png->height; number++) {
        uint8_t *row = rows + number % 2 * size;
        whole = unpack_row(&stream, row, size);
        if (whole) {
            unfilter(png, row, rows + (number + 1) % 2 * size);
        }
        for (uint32_t column = 0; whole && column < png->width; column++) {
            *opaque++ = is_opaque(png, row + 1, column);
        }
    }
    inflateEnd(&stream);
    free(rows);
    return whole;
}

bool ledge_png_read_opacity(const char *path, PictureHeader header, bool *opaque) {
    Png png;
    bool read = read_png(path, &png) && !png.interlaced &&
                (png.colour_type & WITH_ALPHA || png.colour_type == INDEXED_COLOUR) &&
                png.width == (uint32_t)header.width && png.height == (uint32_t)header.height &&
                unpack_opacity(&png, opaque);
    ledge_text_free(&png.packed);
    return read;
}
