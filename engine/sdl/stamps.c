#include "sdl/stamps.h"

#include "sdl/blend.h"

#include <stdlib.h>
#include <string.h>

#define BYTE_BUDGET ((size_t)96 << 20)

/* Clear, outside a sheet that has shrunk under its sprites. */
static LedgeColor source_pixel(const LedgeImage *sheet, LedgeRectangle source, int64_t x, int64_t y) {
    x += source.x;
    y += source.y;
    return x >= 0 && y >= 0 && x < sheet->width && y < sheet->height ? sheet->pixels[y * sheet->width + x]
                                                                     : 0;
}

/* How much of source pixel `from` lies under target pixel `to`, where a whole one is `target_length`. */
static int64_t coverage(int64_t from, int64_t to, int64_t source_length, int64_t target_length) {
    int64_t start = from * target_length > to * source_length ? from * target_length : to * source_length;
    int64_t end = (from + 1) * target_length < (to + 1) * source_length ? (from + 1) * target_length
                                                                        : (to + 1) * source_length;
    return end - start;
}

static LedgeColor mean_pixel(const LedgeImage *sheet, const LedgeStampKey *key, int64_t x, int64_t y) {
    LedgeRectangle source = key->source;
    int64_t sums[4] = {0};
    for (int64_t row = y * source.height / key->size.y; row * key->size.y < (y + 1) * source.height; row++) {
        int64_t height = coverage(row, y, source.height, key->size.y);
        for (int64_t column = x * source.width / key->size.x; column * key->size.x < (x + 1) * source.width;
             column++) {
            int64_t weight = height * coverage(column, x, source.width, key->size.x);
            LedgeColor pixel = source_pixel(sheet, source, column, row);
            for (int channel = 0; channel < 4; channel++) {
                sums[channel] += weight * (pixel >> 8 * channel & 255);
            }
        }
    }
    int64_t total = (int64_t)source.width * source.height;
    LedgeColor mean = 0;
    for (int channel = 0; channel < 4; channel++) {
        mean |= (LedgeColor)((sums[channel] + total / 2) / total) << 8 * channel;
    }
    return mean;
}

static void fill_row(LedgeStamp *stamp, int32_t row, const LedgeImage *sheet, bool smooth) {
    const LedgeStampKey *key = &stamp->key;
    int64_t step_x = ((int64_t)key->source.width << 16) / key->size.x;
    int64_t step_y = ((int64_t)key->source.height << 16) / key->size.y;
    int64_t y = key->flip_y ? key->size.y - 1 - key->corner.y - row : key->corner.y + row;
    for (int32_t column = 0; column < stamp->width; column++) {
        int64_t x = key->flip_x ? key->size.x - 1 - key->corner.x - column : key->corner.x + column;
        LedgeColor pixel = smooth ? mean_pixel(sheet, key, x, y)
                                  : source_pixel(sheet, key->source, (step_x / 2 + x * step_x) >> 16,
                                                 (step_y / 2 + y * step_y) >> 16);
        if (pixel && key->tint != LEDGE_WHITE) {
            pixel = ledge_color_fade(ledge_color_multiply(pixel, key->tint | 255), key->tint & 255);
        }
        stamp->pixels[row * stamp->width + column] = pixel;
    }
}

static LedgeStampRow measure_row(const LedgeColor *pixels, int32_t width) {
    LedgeStampRow row = {0, (int16_t)width, true};
    while (row.start < row.end && !pixels[row.start]) {
        row.start++;
    }
    while (row.start < row.end && !pixels[row.end - 1]) {
        row.end--;
    }
    for (int32_t index = row.start; index < row.end && row.opaque; index++) {
        row.opaque = (pixels[index] & 255) == 255;
    }
    return row;
}

static size_t bytes_of(int32_t width, int32_t height) {
    return sizeof(LedgeStamp) + (size_t)height * ((size_t)width * sizeof(LedgeColor) + sizeof(LedgeStampRow));
}

static LedgeStamp *make_stamp(const LedgeStampKey *key, const LedgeImage *sheet, bool smooth) {
    int32_t width = ledge_min(key->size.x - key->corner.x, LEDGE_STAMP_SIDE);
    int32_t height = ledge_min(key->size.y - key->corner.y, LEDGE_STAMP_SIDE);
    LedgeStamp *stamp = calloc(1, bytes_of(width, height));
    if (!stamp) {
        return NULL;
    }
    stamp->key = *key;
    stamp->width = width;
    stamp->height = height;
    stamp->rows = (LedgeStampRow *)&stamp->pixels[width * height];
    /* A whole enlargement is the same either way. */
    smooth &= key->size.x % key->source.width != 0 || key->size.y % key->source.height != 0;
    for (int32_t row = 0; row < height; row++) {
        fill_row(stamp, row, sheet, smooth);
        stamp->rows[row] = measure_row(&stamp->pixels[row * width], width);
    }
    return stamp;
}

static LedgeStamp **bucket_of(LedgeStamps *stamps, const LedgeStampKey *key) {
    uint32_t words[sizeof *key / sizeof(uint32_t)];
    memcpy(words, key, sizeof words);
    uint64_t hash = 0;
    for (size_t index = 0; index < LEDGE_COUNT(words); index++) {
        hash = (hash + words[index]) * UINT64_C(0x9e3779b97f4a7c15);
    }
    return &stamps->buckets[(hash >> 48) % LEDGE_COUNT(stamps->buckets)];
}

const LedgeStamp *ledge_stamps_get(LedgeStamps *stamps, const LedgeStampKey *key, const LedgeImage *sheet,
                                   bool smooth) {
    LedgeStamp **bucket = bucket_of(stamps, key);
    LedgeStamp *stamp = *bucket;
    while (stamp && memcmp(&stamp->key, key, sizeof *key) != 0) {
        stamp = stamp->next;
    }
    if (!stamp) {
        stamp = make_stamp(key, sheet, smooth);
        if (!stamp) {
            return NULL;
        }
        stamp->next = *bucket;
        *bucket = stamp;
        stamps->bytes += bytes_of(stamp->width, stamp->height);
    }
    stamp->last_frame = stamps->frame;
    return stamp;
}

static void drop_unused(LedgeStamps *stamps) {
    for (size_t index = 0; index < LEDGE_COUNT(stamps->buckets); index++) {
        for (LedgeStamp **link = &stamps->buckets[index]; *link;) {
            LedgeStamp *stamp = *link;
            if (stamp->last_frame == stamps->frame) {
                link = &stamp->next;
                continue;
            }
            *link = stamp->next;
            stamps->bytes -= bytes_of(stamp->width, stamp->height);
            free(stamp);
        }
    }
}

void ledge_stamps_end_frame(LedgeStamps *stamps) {
    if (stamps->bytes > BYTE_BUDGET) {
        drop_unused(stamps);
    }
    stamps->frame++;
}

void ledge_stamps_free(LedgeStamps *stamps) {
    stamps->frame++;
    drop_unused(stamps);
}
