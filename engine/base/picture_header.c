#include "base/picture_header.h"

#include "base/big_endian.h"
#include "ledge/file.h"
#include "os/files.h"

#include <errno.h>
#include <string.h>

enum {
    GIF_EXTENSION = '!',
    GIF_FRAME = ',',
    GIF_HAS_PALETTE = 0x80,
    JPEG_MARK = 0xFF,
};

typedef struct Format {
    const char *signature;
    bool (*read_size)(FILE *stream, PictureHeader *header); /* from the start of the file */
    const char *damaged, *not_png;
    size_t signature_offset;
} Format;

static bool take(FILE *stream, uint8_t *bytes, size_t count) {
    return fread(bytes, 1, count, stream) == count;
}

/* It reads them, since a seek would throw the stream's buffer away each time. */
static bool skip(FILE *stream, int32_t count) {
    while (count > 0 && getc(stream) != EOF) {
        count--;
    }
    return count == 0;
}

static int32_t png_side(const uint8_t *bytes) {
    return read_big_endian(bytes) > INT32_MAX ? INT32_MAX : (int32_t)read_big_endian(bytes);
}

static bool read_png_size(FILE *stream, PictureHeader *header) {
    /* The signature, then the length and name of the first chunk, which opens with the size. */
    static const char start[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    uint8_t bytes[24];
    if (!take(stream, bytes, sizeof bytes) || memcmp(bytes, start, sizeof start - 1) != 0) {
        return false;
    }
    header->width = png_side(bytes + 16);
    header->height = png_side(bytes + 20);
    return true;
}

static int32_t little_word(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8;
}

/* A decoder goes by the first frame's own size, which need not fit the picture's. */
static bool read_gif_size(FILE *stream, PictureHeader *header) {
    uint8_t screen[13];
    uint8_t frame[8];
    if (!take(stream, screen, sizeof screen) ||
        !skip(stream, screen[10] & GIF_HAS_PALETTE ? 3 * (2 << (screen[10] & 7)) : 0)) {
        return false;
    }
    int block = getc(stream);
    for (; block == GIF_EXTENSION && skip(stream, 1); block = getc(stream)) {
        for (int length = getc(stream); length > 0 && skip(stream, length);) {
            length = getc(stream);
        }
    }
    if (block != GIF_FRAME || !take(stream, frame, sizeof frame)) {
        return false;
    }
    header->left = little_word(frame);
    header->top = little_word(frame + 2);
    header->width = ledge_max(little_word(screen + 6), header->left + little_word(frame + 4));
    header->height = ledge_max(little_word(screen + 8), header->top + little_word(frame + 6));
    return true;
}

static int32_t jpeg_word(const uint8_t *bytes) {
    return bytes[0] << 8 | bytes[1];
}

/* Three of the markers in that range are tables. */
static bool starts_jpeg_frame(int marker) {
    return marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
}

/* Tables, a program's own data and comments: those that have a length, and may come before the frame. */
static bool starts_jpeg_segment(int marker) {
    return marker == 0xC4 || marker == 0xCC || marker == 0xDB || marker == 0xDD ||
           (marker >= 0xE0 && marker <= 0xEF) || marker == 0xFE;
}

static bool read_jpeg_size(FILE *stream, PictureHeader *header) {
    uint8_t bytes[8];
    for (bool sound = skip(stream, 2); sound && getc(stream) == JPEG_MARK;) {
        int marker = JPEG_MARK;
        while (marker == JPEG_MARK) {
            marker = getc(stream);
        }
        if (starts_jpeg_frame(marker) && take(stream, bytes, sizeof bytes)) {
            header->height = jpeg_word(bytes + 3);
            header->width = jpeg_word(bytes + 5);
            header->is_cmyk = bytes[7] == 4;
            return true;
        }
        sound = starts_jpeg_segment(marker) && take(stream, bytes, 2) && skip(stream, jpeg_word(bytes) - 2);
    }
    return false;
}

static bool read_aseprite_size(FILE *stream, PictureHeader *header) {
    /* Its own signature is only two bytes, so the first frame's must follow. */
    uint8_t bytes[134];
    if (!take(stream, bytes, sizeof bytes) || memcmp(bytes + 132, "\xFA\xF1", 2) != 0) {
        return false;
    }
    header->width = little_word(bytes + 8);
    header->height = little_word(bytes + 10);
    long length = (long)little_word(bytes) | (long)(little_word(bytes + 2) & INT16_MAX) << 16;
    return fseek(stream, length - 1, SEEK_SET) == 0 && getc(stream) != EOF;
}

static const Format formats[] = {
    [PICTURE_UNKNOWN] = {"", NULL, "is not a PNG, GIF or JPEG image", "is not a PNG image", 0},
    [PICTURE_PNG] = {"\x89PNG", read_png_size, "is a damaged PNG image", NULL, 0},
    [PICTURE_GIF] = {"GIF8", read_gif_size, "is a damaged GIF image", "is a GIF image; save it as a PNG", 0},
    [PICTURE_JPEG] = {"\xFF\xD8\xFF", read_jpeg_size, "is a damaged JPEG image",
                      "is a JPEG image; save it as a PNG", 0},
    [PICTURE_ASEPRITE] = {"\xE0\xA5", read_aseprite_size, "is a damaged Aseprite file",
                          "is not a PNG image; export it from Aseprite as one", 4},
    [PICTURE_BMP] = {"BM", NULL, "is a BMP image; save it as a PNG", "is a BMP image; save it as a PNG", 0},
};

static PictureFormat read_format(FILE *stream) {
    char start[8] = {0};
    bool whole = fread(start, 1, sizeof start, stream) > 0 && fseek(stream, 0, SEEK_SET) == 0;
    for (size_t index = PICTURE_PNG; whole && index < LEDGE_COUNT(formats); index++) {
        const Format *format = &formats[index];
        if (memcmp(start + format->signature_offset, format->signature, strlen(format->signature)) == 0) {
            return (PictureFormat)index;
        }
    }
    return PICTURE_UNKNOWN;
}

static const char *read_header(FILE *stream, OsFileStatus status, PictureHeader *header) {
    header->format =
        status.type == OS_ORDINARY_FILE && status.size > 0 ? read_format(stream) : PICTURE_UNKNOWN;
    const Format *format = &formats[header->format];
    if (format->read_size && status.size > LEDGE_FILE_SIZE_LIMIT) {
        return "is larger than the limit of 64 MiB";
    }
    if (!format->read_size || !format->read_size(stream, header)) {
        return format->damaged;
    }
    if (header->width > LEDGE_IMAGE_SIDE_LIMIT || header->height > LEDGE_IMAGE_SIDE_LIMIT) {
        return "is larger than the limit of 8192 pixels a side";
    }
    if (header->is_cmyk) {
        return "is a CMYK image; save it as RGB";
    }
    return header->width && header->height ? NULL : format->damaged;
}

const char *ledge_picture_measure(const char *path, PictureHeader *header) {
    *header = (PictureHeader){0};
    OsFileStatus status;
    FILE *stream = ledge_os_open_to_read(path, &status);
    if (!stream) {
        return errno == ENOENT ? "does not exist" : "cannot be read";
    }
    const char *problem = read_header(stream, status, header);
    (void)fclose(stream);
    return problem;
}

const char *ledge_png_measure(const char *path, int32_t *width, int32_t *height) {
    PictureHeader header;
    const char *problem = ledge_picture_measure(path, &header);
    bool is_other = header.format == PICTURE_UNKNOWN ? problem == formats[PICTURE_UNKNOWN].damaged
                                                     : header.format != PICTURE_PNG;
    if (is_other) {
        return formats[header.format].not_png;
    }
    if (!problem) {
        *width = header.width;
        *height = header.height;
    }
    return problem;
}
