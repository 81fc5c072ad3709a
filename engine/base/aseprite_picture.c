#include "base/aseprite_picture.h"

#include "ledge/file.h"
#include <stdlib.h>
#include <zlib.h>

/* In all of a frame's cels, which may be many, and larger than the picture. */
#define CEL_PIXEL_LIMIT (UINT64_C(1) << 28)

enum {
    HEADER_SIZE = 128,
    FRAME_MAGIC = 0xF1FA,
    CHUNK_HEADER_SIZE = 6,
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_PALETTE = 0x2019,
    LAYERS_HAVE_OPACITY = 1,
    GROUPS_HAVE_OPACITY = 2,
    LAYER_VISIBLE = 1,
    LAYER_BACKGROUND = 8,
    LAYER_REFERENCE = 64,
    LAYER_TYPE_GROUP = 1,
    CEL_RAW = 0,
    CEL_PACKED = 2,
    ENTRY_HAS_NAME = 1,
    PALETTE_SIZE = 256,
    LAYER_LIMIT = 1024,
    DEPTH_LIMIT = 32,
    OPAQUE_ALPHA = 255,
};

/* Reading past the end gives zeros. */
typedef struct Bytes {
    const uint8_t *next;
    size_t left;
    bool overran;
} Bytes;

typedef struct Layer {
    uint32_t opacity; /* with its groups'; 0 if it is hidden */
    bool is_background;
    Bytes cel;
} Layer;

typedef struct Sprite {
    PictureHeader header;
    uint32_t *pixels;
    uint32_t flags, pixel_size, clear_index;
    uint32_t palette[PALETTE_SIZE];
    bool has_new_palette;
    uint32_t opacity_at_depth[DEPTH_LIMIT + 1];
    Layer layers[LAYER_LIMIT];
    size_t layer_count;
    uint64_t cel_pixels;
} Sprite;

static Bytes cut(Bytes *bytes, size_t count) {
    bytes->overran |= count > bytes->left;
    Bytes part = {bytes->next, count > bytes->left ? bytes->left : count, bytes->overran};
    bytes->next += part.left;
    bytes->left -= part.left;
    return part;
}

/* The lowest byte comes first. */
static uint32_t take(Bytes *bytes, size_t count) {
    Bytes part = cut(bytes, count);
    uint32_t number = 0;
    while (part.left > 0) {
        number = number << 8 | part.next[--part.left];
    }
    return number;
}

static uint32_t take_color(Bytes *bytes, bool has_alpha) {
    uint32_t color = 0;
    for (int channel = 0; channel < 4; channel++) {
        color = color << 8 | (channel < 3 || has_alpha ? take(bytes, 1) : OPAQUE_ALPHA);
    }
    return color;
}

static void read_old_palette(Sprite *sprite, Bytes chunk) {
    uint32_t index = 0;
    for (uint32_t packets = take(&chunk, 2); packets > 0 && !chunk.overran; packets--) {
        index += take(&chunk, 1);
        uint32_t count = take(&chunk, 1);
        for (uint32_t end = index + (count ? count : PALETTE_SIZE); index < end && index < PALETTE_SIZE;
             index++) {
            sprite->palette[index] = take_color(&chunk, false);
        }
    }
}

static void read_palette(Sprite *sprite, Bytes chunk) {
    cut(&chunk, 4);
    uint32_t index = take(&chunk, 4);
    uint32_t last = take(&chunk, 4);
    cut(&chunk, 8);
    for (; index <= last && index < PALETTE_SIZE; index++) {
        uint32_t flags = take(&chunk, 2);
        sprite->palette[index] = take_color(&chunk, true);
        cut(&chunk, flags & ENTRY_HAS_NAME ? take(&chunk, 2) : 0);
    }
    sprite->has_new_palette = true;
}

/* A layer is in the last group before it that is one level less deep. */
static void read_layer(Sprite *sprite, Bytes chunk) {
    uint32_t flags = take(&chunk, 2);
    bool is_group = take(&chunk, 2) == LAYER_TYPE_GROUP;
    uint32_t depth = take(&chunk, 2);
    cut(&chunk, 6);
    uint32_t opacity = sprite->flags & (is_group ? GROUPS_HAVE_OPACITY : LAYERS_HAVE_OPACITY)
                           ? take(&chunk, 1)
                           : OPAQUE_ALPHA;
    bool is_shown = flags & LAYER_VISIBLE && !(flags & LAYER_REFERENCE) && depth < DEPTH_LIMIT;
    opacity = is_shown ? opacity * sprite->opacity_at_depth[depth] / OPAQUE_ALPHA : 0;
    if (depth < DEPTH_LIMIT) {
        sprite->opacity_at_depth[depth + 1] = opacity;
    }
    if (sprite->layer_count < LAYER_LIMIT) {
        sprite->layers[sprite->layer_count++] =
            (Layer){.opacity = opacity, .is_background = (flags & LAYER_BACKGROUND) != 0};
    }
}

static bool read_first_frame(Sprite *sprite, Bytes file) {
    uint32_t size = take(&file, 4);
    Bytes frame = cut(&file, size - 4);
    bool is_frame = take(&frame, 2) == FRAME_MAGIC;
    cut(&frame, 10);
    while (is_frame && frame.left > 0 && !frame.overran) {
        size = take(&frame, 4);
        uint32_t type = take(&frame, 2);
        Bytes chunk = cut(&frame, size - CHUNK_HEADER_SIZE);
        if (type == CHUNK_LAYER) {
            read_layer(sprite, chunk);
        } else if (type == CHUNK_PALETTE) {
            read_palette(sprite, chunk);
        } else if (type == CHUNK_OLD_PALETTE && !sprite->has_new_palette) {
            read_old_palette(sprite, chunk);
        } else if (type == CHUNK_CEL) {
            uint32_t layer = take(&chunk, 2);
            if (layer < sprite->layer_count) {
                sprite->layers[layer].cel = chunk;
            }
        }
    }
    return is_frame && !frame.overran;
}

static uint32_t take_pixel(const Sprite *sprite, const Layer *layer, Bytes *row) {
    if (sprite->pixel_size == 4) {
        return take_color(row, true);
    }
    uint32_t value = take(row, 1);
    if (sprite->pixel_size == 2) {
        return value * 0x01010100 | take(row, 1);
    }
    return value == sprite->clear_index && !layer->is_background ? 0 : sprite->palette[value];
}

static uint32_t blend(uint32_t under, uint32_t over, uint32_t opacity) {
    uint32_t upper = (over & OPAQUE_ALPHA) * opacity / OPAQUE_ALPHA;
    uint32_t lower = (under & OPAQUE_ALPHA) * (OPAQUE_ALPHA - upper) / OPAQUE_ALPHA;
    uint32_t color = upper + lower;
    for (int shift = 8; upper + lower > 0 && shift < 32; shift += 8) {
        color |= ((over >> shift & 255) * upper + (under >> shift & 255) * lower) / (upper + lower) << shift;
    }
    return color;
}

/* Unpacks the next row into `buffer`. */
static Bytes inflate_row(z_stream *stream, uint8_t *buffer, size_t size) {
    stream->next_out = buffer;
    stream->avail_out = (uInt)size;
    (void)inflate(stream, Z_SYNC_FLUSH);
    return (Bytes){buffer, size - stream->avail_out, stream->avail_out > 0};
}

static bool paint_cel(Sprite *sprite, const Layer *layer) {
    Bytes cel = layer->cel;
    int32_t left = (int16_t)take(&cel, 2);
    int32_t top = (int16_t)take(&cel, 2);
    uint32_t opacity = take(&cel, 1) * layer->opacity / OPAQUE_ALPHA;
    uint32_t type = take(&cel, 2);
    cut(&cel, 7);
    int32_t width = (int32_t)take(&cel, 2);
    int32_t height = (int32_t)take(&cel, 2);
    if ((type != CEL_RAW && type != CEL_PACKED) || width == 0) {
        return true;
    }
    sprite->cel_pixels += (uint64_t)width * (uint64_t)height;
    size_t row_size = (size_t)width * sprite->pixel_size;
    uint8_t *buffer = malloc(row_size);
    z_stream stream = {.next_in = (Bytef *)cel.next, .avail_in = (uInt)cel.left};
    bool sound = buffer && sprite->cel_pixels <= CEL_PIXEL_LIMIT && inflateInit(&stream) == Z_OK;
    for (int32_t y = top; sound && y < top + height && y < sprite->header.height; y++) {
        Bytes row = type == CEL_RAW ? cut(&cel, row_size) : inflate_row(&stream, buffer, row_size);
        sound = !row.overran;
        for (int32_t x = left; y >= 0 && x < left + width && x < sprite->header.width; x++) {
            uint32_t color = take_pixel(sprite, layer, &row);
            if (x >= 0) {
                uint32_t *pixel = &sprite->pixels[y * sprite->header.width + x];
                *pixel = blend(*pixel, color, opacity);
            }
        }
    }
    inflateEnd(&stream);
    free(buffer);
    return sound;
}

bool ledge_aseprite_paint(const uint8_t *bytes, size_t length, PictureHeader header, uint32_t *pixels) {
    Sprite *sprite = calloc(1, sizeof *sprite);
    if (!sprite) {
        return false;
    }
    Bytes file = {bytes, length, false};
    Bytes start = cut(&file, HEADER_SIZE);
    sprite->header = header;
    sprite->pixels = pixels;
    sprite->opacity_at_depth[0] = OPAQUE_ALPHA;
    cut(&start, 12);
    sprite->pixel_size = take(&start, 2) / 8;
    sprite->flags = take(&start, 4);
    cut(&start, 10);
    sprite->clear_index = take(&start, 1);
    bool sound = (sprite->pixel_size == 1 || sprite->pixel_size == 2 || sprite->pixel_size == 4) &&
                 read_first_frame(sprite, file);
    for (const Layer *layer = sprite->layers; sound && layer < sprite->layers + sprite->layer_count;
         layer++) {
        sound = !layer->opacity || !layer->cel.next || paint_cel(sprite, layer);
    }
    free(sprite);
    return sound;
}

bool ledge_aseprite_paint_file(const char *path, PictureHeader header, uint32_t *pixels) {
    size_t length = 0;
    char *bytes = ledge_file_read(path, &length, NULL);
    bool painted = bytes && ledge_aseprite_paint((const uint8_t *)bytes, length, header, pixels);
    free(bytes);
    return painted;
}
