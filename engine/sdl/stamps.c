#include "sdl/stamps.h"

#include "content/tile_art.h"
#include "sdl/blend.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BYTE_BUDGET ((size_t)96 << 20)
#define BYTE_LIMIT ((size_t)768 << 20) /* within one frame */

/* Each way, in a pixel of a sprite that is turned. */
#define TURNED_SAMPLES 3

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

static void add_sample(int64_t sums[4], LedgeColor pixel, int64_t weight) {
    for (int channel = 0; channel < 4; channel++) {
        sums[channel] += weight * (pixel >> 8 * channel & 255);
    }
}

static LedgeColor mean_of(const int64_t sums[4], int64_t total) {
    LedgeColor mean = 0;
    for (int channel = 0; channel < 4; channel++) {
        mean |= (LedgeColor)((sums[channel] + total / 2) / total) << 8 * channel;
    }
    return mean;
}

static LedgeColor mean_pixel(const LedgeImage *sheet, LedgeRectangle source, LedgePoint size, int64_t x,
                             int64_t y) {
    int64_t sums[4] = {0};
    for (int64_t row = y * source.height / size.y; row * size.y < (y + 1) * source.height; row++) {
        int64_t height = coverage(row, y, source.height, size.y);
        for (int64_t column = x * source.width / size.x; column * size.x < (x + 1) * source.width; column++) {
            int64_t weight = height * coverage(column, x, source.width, size.x);
            add_sample(sums, source_pixel(sheet, source, column, row), weight);
        }
    }
    return mean_of(sums, (int64_t)source.width * source.height);
}

static void fill_row(LedgeStamp *stamp, int32_t row, const LedgeImage *sheet, bool smooth) {
    const LedgeStampKey *key = &stamp->key;
    bool swapped = key->turn.swapped;
    LedgePoint size = swapped ? (LedgePoint){key->size.y, key->size.x} : key->size;
    /* A whole enlargement is the same either way. */
    smooth &= size.x % key->source.width != 0 || size.y % key->source.height != 0;
    int64_t step_x = ((int64_t)key->source.width << 16) / size.x;
    int64_t step_y = ((int64_t)key->source.height << 16) / size.y;
    int64_t down = key->flip_y ? key->size.y - 1 - key->corner.y - row : key->corner.y + row;
    for (int32_t column = 0; column < stamp->width; column++) {
        int64_t across = key->flip_x ? key->size.x - 1 - key->corner.x - column : key->corner.x + column;
        int64_t x = swapped ? down : across;
        int64_t y = swapped ? across : down;
        stamp->pixels[row * stamp->width + column] =
            smooth ? mean_pixel(sheet, key->source, size, x, y)
                   : source_pixel(sheet, key->source, (step_x / 2 + x * step_x) >> 16,
                                  (step_y / 2 + y * step_y) >> 16);
    }
}

/* `across` and `down` are shares of the upright sprite's size, from its middle. */
static LedgeColor sample(const LedgeImage *sheet, const LedgeStampKey *key, double across, double down) {
    if (!(fabs(across) < 0.5 && fabs(down) < 0.5)) {
        return 0;
    }
    across = 0.5 + (key->flip_x ? -across : across);
    down = 0.5 + (key->flip_y ? -down : down);
    return source_pixel(sheet, key->source,
                        (int64_t)((key->turn.swapped ? down : across) * key->source.width),
                        (int64_t)((key->turn.swapped ? across : down) * key->source.height));
}

static void fill_turned_row(LedgeStamp *stamp, int32_t row, const LedgeImage *sheet) {
    const LedgeStampKey *key = &stamp->key;
    double sine = sin(ledge_radians((double)key->turn.degrees / LEDGE_ONE));
    double cosine = cos(ledge_radians((double)key->turn.degrees / LEDGE_ONE));
    double width = (double)ledge_max(key->turn.size.x, 1) * key->turn.sharpness / LEDGE_ONE;
    double height = (double)ledge_max(key->turn.size.y, 1) * key->turn.sharpness / LEDGE_ONE;
    for (int32_t column = 0; column < stamp->width; column++) {
        int64_t sums[4] = {0};
        for (int32_t index = 0; index < TURNED_SAMPLES * TURNED_SAMPLES; index++) {
            div_t spot = div(index, TURNED_SAMPLES);
            double x = key->corner.x + column + (spot.rem + 0.5) / TURNED_SAMPLES - key->size.x / 2.0;
            double y = key->corner.y + row + (spot.quot + 0.5) / TURNED_SAMPLES - key->size.y / 2.0;
            add_sample(sums,
                       sample(sheet, key, (x * cosine + y * sine) / width, (y * cosine - x * sine) / height),
                       1);
        }
        stamp->pixels[row * stamp->width + column] = mean_of(sums, (int64_t)TURNED_SAMPLES * TURNED_SAMPLES);
    }
}

static void tint_row(LedgeColor *pixels, int32_t width, LedgeColor tint) {
    for (int32_t index = 0; tint != LEDGE_WHITE && index < width; index++) {
        pixels[index] = ledge_color_fade(ledge_color_multiply(pixels[index], tint | 255), tint & 255);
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
    for (int32_t row = 0; row < height; row++) {
        if (key->turn.degrees) {
            fill_turned_row(stamp, row, sheet);
        } else {
            fill_row(stamp, row, sheet, smooth);
        }
        tint_row(&stamp->pixels[row * width], width, key->tint);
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
        stamp = stamps->bytes < BYTE_LIMIT ? make_stamp(key, sheet, smooth) : NULL;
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
