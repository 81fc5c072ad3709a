#include "sdl/png.h"

#include "base/big_endian.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <zlib.h>

/* Above this many pixels, speed matters more than the file's size. */
#define LARGE_PICTURE (8 << 20)

void ledge_image_free(LedgeImage *image) {
    free(image->pixels);
    *image = (LedgeImage){0};
}

/* A failed write is caught when the output is committed. */
static void write_chunk(FILE *stream, const char *type, const void *data, uint32_t length) {
    uLong checksum = crc32(0, (const Bytef *)type, 4);
    checksum = length ? crc32(checksum, data, length) : checksum;
    uint8_t numbers[2][4];
    write_big_endian(numbers[0], length);
    write_big_endian(numbers[1], (uint32_t)checksum);
    (void)fwrite(numbers[0], 4, 1, stream);
    (void)fwrite(type, 4, 1, stream);
    (void)fwrite(data, 1, length, stream);
    (void)fwrite(numbers[1], 4, 1, stream);
}

static void write_header(FILE *stream, LedgePoint size, bool alpha) {
    struct {
        uint8_t width[4], height[4], depth, color_type, compression, filter, interlace;
    } header = {.depth = 8, .color_type = alpha ? 6 : 2};
    write_big_endian(header.width, (uint32_t)size.x);
    write_big_endian(header.height, (uint32_t)size.y);
    (void)fputs("\x89PNG\r\n\x1a\n", stream);
    write_chunk(stream, "IHDR", &header, 13);
}

static void compress_row(FILE *stream, z_stream *compressor, bool last) {
    uint8_t compressed[1 << 15];
    do {
        compressor->next_out = compressed;
        compressor->avail_out = sizeof compressed;
        deflate(compressor, last ? Z_FINISH : Z_NO_FLUSH);
        if (compressor->avail_out < sizeof compressed) {
            write_chunk(stream, "IDAT", compressed, (uint32_t)sizeof compressed - compressor->avail_out);
        }
    } while (compressor->avail_out == 0);
    compressor->next_out = NULL;
}

/* Returns the number of bytes. The first says that the row is not filtered, which suits pixel art. */
static uInt pack_row(uint8_t *bytes, const LedgeColor *pixels, int32_t width, bool alpha) {
    uInt length = 0;
    bytes[length++] = 0;
    for (int32_t x = 0; x < width; x++) {
        bytes[length++] = (uint8_t)(pixels[x] >> 24);
        bytes[length++] = (uint8_t)(pixels[x] >> 16);
        bytes[length++] = (uint8_t)(pixels[x] >> 8);
        if (alpha) {
            bytes[length++] = (uint8_t)pixels[x];
        }
    }
    return length;
}

static bool write_rows(FILE *stream, LedgePoint size, bool alpha, LedgeRowSource *source, void *context) {
    z_stream compressor = {0};
    if (deflateInit(&compressor, (int64_t)size.x * size.y > LARGE_PICTURE ? 2 : Z_DEFAULT_COMPRESSION) !=
        Z_OK) {
        return false;
    }
    uint8_t *bytes = malloc((size_t)size.x * 4 + 1);
    bool complete = bytes != NULL;
    for (int32_t row = 0; row < size.y && complete && !ferror(stream); row++) {
        const LedgeColor *pixels = source(context, row);
        complete = pixels != NULL;
        if (complete) {
            compressor.next_in = bytes;
            compressor.avail_in = pack_row(bytes, pixels, size.x, alpha);
            compress_row(stream, &compressor, row == size.y - 1);
        }
    }
    deflateEnd(&compressor);
    free(bytes);
    return complete;
}

bool ledge_png_write(const char *path, LedgePoint size, bool alpha, LedgeRowSource *source, void *context,
                     LedgeDiagnostics *diagnostics) {
    if (size.x <= 0 || size.y <= 0) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "the picture is empty");
        return false;
    }
    LedgeOutput output;
    if (!ledge_output_open(&output, path, diagnostics)) {
        return false;
    }
    write_header(output.stream, size, alpha);
    if (!write_rows(output.stream, size, alpha, source, context)) {
        ledge_output_discard(&output);
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
        return false;
    }
    write_chunk(output.stream, "IEND", "", 0);
    return ledge_output_commit(&output, diagnostics);
}

static const LedgeColor *image_row(void *context, int32_t row) {
    const LedgeImage *image = context;
    return image->pixels + (size_t)row * (size_t)image->width;
}

bool ledge_image_save(const LedgeImage *image, const char *path, LedgeDiagnostics *diagnostics) {
    LedgeImage rows = *image;
    return ledge_png_write(path, (LedgePoint){image->width, image->height}, true, image_row, &rows,
                           diagnostics);
}
