#include "ledge/image.h"

#include "build_configuration.h"

#if LEDGE_HAS_GIF

#include "ledge/file.h"

#include <cgif.h>
#include <stdlib.h>
#include <string.h>

/* One index is left for cgif, which marks unchanged pixels with it. */
#define PALETTE_SIZE 255

/* Colours are counted in buckets of 6 bits a channel. A bucket shows as the first colour that fell into it,
 * so pixel art keeps its exact colours. */
#define BUCKET_COUNT (1 << 18)

typedef struct Shade {
    LedgeColor color;
    uint32_t uses;
} Shade;

struct LedgeGif {
    LedgeOutput output;
    CGIF *encoder;
    size_t pixel_count;
    int64_t ticks;
    uint8_t palette[PALETTE_SIZE][3];
    Shade shades[BUCKET_COUNT];
    uint32_t buckets[BUCKET_COUNT]; /* while counting, one more than a shade; afterwards, a palette index */
    uint8_t indices[];
};

static uint32_t bucket_of(LedgeColor color) {
    return (color >> 26) << 12 | (color >> 18 & 63) << 6 | (color >> 10 & 63);
}

static int32_t channel(LedgeColor color, int index) {
    return (int32_t)(color >> (24 - 8 * index) & 255);
}

static int by_most_used(const void *first, const void *second) {
    const Shade *one = first;
    const Shade *other = second;
    if (one->uses != other->uses) {
        return one->uses > other->uses ? -1 : 1;
    }
    return one->color < other->color ? -1 : 1;
}

static size_t count_shades(LedgeGif *gif, const LedgeColor *pixels) {
    size_t count = 0;
    memset(gif->buckets, 0, sizeof gif->buckets);
    for (size_t index = 0; index < gif->pixel_count; index++) {
        uint32_t *bucket = &gif->buckets[bucket_of(pixels[index])];
        if (*bucket == 0) {
            gif->shades[count++] = (Shade){pixels[index], 0};
            *bucket = (uint32_t)count;
        }
        gif->shades[*bucket - 1].uses++;
    }
    qsort(gif->shades, count, sizeof(Shade), by_most_used);
    return count;
}

static uint32_t nearest_in_palette(const LedgeGif *gif, LedgeColor color) {
    uint32_t nearest = 0;
    int32_t least = INT32_MAX;
    for (uint32_t index = 0; index < PALETTE_SIZE; index++) {
        int32_t distance = 0;
        for (int part = 0; part < 3; part++) {
            distance += ledge_abs(channel(color, part) - gif->palette[index][part]);
        }
        if (distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

/* The most used colours make the palette. Returns its size. */
static uint16_t index_pixels(LedgeGif *gif, const LedgeColor *pixels) {
    size_t count = count_shades(gif, pixels);
    for (uint32_t index = 0; index < count; index++) {
        LedgeColor color = gif->shades[index].color;
        for (int part = 0; part < 3 && index < PALETTE_SIZE; part++) {
            gif->palette[index][part] = (uint8_t)channel(color, part);
        }
        gif->buckets[bucket_of(color)] = index < PALETTE_SIZE ? index : nearest_in_palette(gif, color);
    }
    for (size_t index = 0; index < gif->pixel_count; index++) {
        gif->indices[index] = (uint8_t)gif->buckets[bucket_of(pixels[index])];
    }
    return count < PALETTE_SIZE ? (uint16_t)count : PALETTE_SIZE;
}

static int write_bytes(void *stream, const uint8_t *bytes, size_t length) {
    return fwrite(bytes, 1, length, stream) == length ? 0 : -1;
}

LedgeGif *ledge_gif_begin(const char *path, int32_t width, int32_t height, LedgeDiagnostics *diagnostics) {
    if (width < 1 || height < 1 || width > UINT16_MAX || height > UINT16_MAX) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "a GIF cannot be %d x %d pixels", width, height);
        return NULL;
    }
    LedgeOutput output;
    if (!ledge_output_open(&output, path, diagnostics)) {
        return NULL;
    }
    size_t pixel_count = (size_t)width * (size_t)height;
    LedgeGif *gif = calloc(1, sizeof *gif + pixel_count);
    CGIF_Config configuration = {.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                                 .width = (uint16_t)width,
                                 .height = (uint16_t)height,
                                 .numLoops = CGIF_INFINITE_LOOP,
                                 .pWriteFn = write_bytes,
                                 .pContext = output.stream};
    CGIF *encoder = gif ? cgif_newgif(&configuration) : NULL;
    if (!encoder) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "the animation cannot be started");
        ledge_output_discard(&output);
        free(gif);
        return NULL;
    }
    gif->output = output;
    gif->encoder = encoder;
    gif->pixel_count = pixel_count;
    return gif;
}

void ledge_gif_add(LedgeGif *gif, const LedgeImage *frame, int32_t ticks) {
    /* Delays are in hundredths of a second; rounding the total keeps the animation's length right. */
    int64_t start = gif->ticks * 100 / LEDGE_TICKS_PER_SECOND;
    gif->ticks += ticks;
    CGIF_FrameConfig configuration = {
        .pLocalPalette = &gif->palette[0][0],
        .numLocalPaletteEntries = index_pixels(gif, frame->pixels),
        .pImageData = gif->indices,
        .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = (uint16_t)(gif->ticks * 100 / LEDGE_TICKS_PER_SECOND - start),
    };
    /* The encoder remembers a failure until it is closed. */
    cgif_addframe(gif->encoder, &configuration);
}

bool ledge_gif_finish(LedgeGif *gif, LedgeDiagnostics *diagnostics) {
    bool written = false;
    if (cgif_close(gif->encoder) == CGIF_OK || ferror(gif->output.stream)) {
        written = ledge_output_commit(&gif->output, diagnostics);
    } else {
        ledge_report_file(diagnostics, LEDGE_ERROR, gif->output.path, "the animation cannot be encoded");
        ledge_output_discard(&gif->output);
    }
    free(gif);
    return written;
}

#else

LedgeGif *ledge_gif_begin(const char *path, int32_t width, int32_t height, LedgeDiagnostics *diagnostics) {
    (void)width, (void)height;
    ledge_report_file(diagnostics, LEDGE_ERROR, path,
                      "this build cannot write GIFs; install cgif (libcgif-dev) and build again");
    return NULL;
}

void ledge_gif_add(LedgeGif *gif, const LedgeImage *frame, int32_t ticks) {
    (void)gif, (void)frame, (void)ticks;
}

bool ledge_gif_finish(LedgeGif *gif, LedgeDiagnostics *diagnostics) {
    (void)gif, (void)diagnostics;
    return false;
}

#endif
