#include "content/faults.h"

#include "base/aseprite_picture.h"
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
    LAST_FILTER = 4,
    LARGEST_PIXEL = 8, /* bytes */
};

typedef struct Png {
    uint32_t width, height, pixel_bits;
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
static bool unpack_pass(z_stream *stream, const Png *png, Pass pass) {
    uint8_t bytes[1 + LEDGE_IMAGE_SIDE_LIMIT * LARGEST_PIXEL];
    uint32_t columns = (png->width + pass.column_step - 1 - pass.column) / pass.column_step;
    bool whole = columns <= LEDGE_IMAGE_SIDE_LIMIT;
    for (uint32_t row = pass.row; whole && columns > 0 && row < png->height; row += pass.row_step) {
        stream->next_out = bytes;
        stream->avail_out = 1 + (columns * png->pixel_bits + 7) / 8;
        whole = inflate(stream, Z_NO_FLUSH) >= Z_OK && stream->avail_out == 0 && bytes[0] <= LAST_FILTER;
    }
    stream->next_out = NULL;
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

static bool is_whole_png(const uint8_t *bytes, size_t length) {
    Png png = {0};
    bool whole =
        read_chunks(&png, bytes, length) && png.pixel_bits > 0 && !png.lacks_palette && has_every_row(&png);
    ledge_text_free(&png.packed);
    return whole;
}

static const char *png_fault(const char *path) {
    size_t length = 0;
    char *bytes = ledge_file_read(path, &length, NULL);
    bool whole = bytes && is_whole_png((const uint8_t *)bytes, length);
    free(bytes);
    return whole ? NULL : "is a damaged or unfinished PNG image";
}

static const char *aseprite_fault(const char *path, PictureHeader header) {
    uint32_t *pixels = calloc((size_t)header.width * (size_t)header.height, sizeof *pixels);
    const char *problem = !pixels                                           ? "does not fit in memory"
                          : ledge_aseprite_paint_file(path, header, pixels) ? NULL
                                                                            : "is a damaged Aseprite file";
    free(pixels);
    return problem;
}

const char *ledge_pixels_fault(const char *path, PictureHeader header) {
    return header.format == PICTURE_PNG        ? png_fault(path)
           : header.format == PICTURE_ASEPRITE ? aseprite_fault(path, header)
                                               : NULL;
}

const char *ledge_picture_fault(const char *path) {
    int32_t width = 0;
    int32_t height = 0;
    const char *problem = ledge_png_measure(path, &width, &height);
    if (problem || !ledge_path_has_extension(path, ".png")) {
        return problem ? problem : "needs a name that ends in .png";
    }
    return png_fault(path);
}

const char *ledge_game_path_problem(const char *problem) {
    return strstr(problem, "outside") ? "leads outside the game's folder; only files inside that can be read"
                                      : problem;
}

void ledge_merge_as_warnings(LedgeDiagnostics *diagnostics, LedgeDiagnostics *found) {
    for (size_t index = 0; index < found->count; index++) {
        if (found->items[index].severity == LEDGE_ERROR) {
            found->items[index].severity = LEDGE_WARNING;
        }
    }
    found->warnings += found->errors;
    found->errors = found->repeated_errors = 0;
    ledge_diagnostics_merge(diagnostics, found);
}
