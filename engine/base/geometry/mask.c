#include "ledge/mask.h"

#include <string.h>

/* Each row starts a new word, and column 0 is its lowest bit. */
enum {
    WORD_BITS = 64
};

static size_t word_index(int32_t width, int32_t column, int32_t row) {
    return ledge_mask_words(width, row) + (size_t)column / WORD_BITS;
}

static LedgeMask blank_mask(uint64_t *storage, int32_t width, int32_t height) {
    size_t words = ledge_mask_words(width, height);
    if (words == 0) {
        return (LedgeMask){0};
    }
    memset(storage, 0, words * sizeof *storage);
    return (LedgeMask){storage, width, height};
}

static void set_pixel(uint64_t *storage, int32_t width, int32_t column, int32_t row) {
    storage[word_index(width, column, row)] |= UINT64_C(1) << (column % WORD_BITS);
}

size_t ledge_mask_words(int32_t width, int32_t height) {
    return ((size_t)ledge_max(width, 0) + WORD_BITS - 1) / WORD_BITS * (size_t)ledge_max(height, 0);
}

LedgeMask ledge_mask_from_alpha(uint64_t *storage, LedgeAlpha alpha, uint8_t threshold) {
    LedgeMask mask = blank_mask(storage, alpha.width, alpha.height);
    for (int32_t row = 0; row < mask.height; row++) {
        const uint8_t *line = alpha.first + (size_t)row * alpha.row_stride;
        for (int32_t column = 0; column < mask.width; column++) {
            if (line[(size_t)column * alpha.pixel_stride] >= threshold) {
                set_pixel(storage, mask.width, column, row);
            }
        }
    }
    return mask;
}

LedgeMask ledge_mask_from_rows(uint64_t *storage, const char *const *rows, int32_t width, int32_t height) {
    LedgeMask mask = blank_mask(storage, width, height);
    for (int32_t row = 0; row < mask.height; row++) {
        for (int32_t column = 0; column < mask.width && rows[row][column] != '\0'; column++) {
            if (rows[row][column] == LEDGE_MASK_SET) {
                set_pixel(storage, mask.width, column, row);
            }
        }
    }
    return mask;
}

const char *ledge_mask_row_fault(const char *row) {
    while (*row == LEDGE_MASK_SET || *row == LEDGE_MASK_CLEAR) {
        row++;
    }
    return *row != '\0' ? row : NULL;
}

void ledge_mask_row_text(LedgeMask mask, int32_t row, char *text) {
    for (int32_t column = 0; column < mask.width; column++) {
        text[column] = ledge_mask_get(mask, column, row) ? LEDGE_MASK_SET : LEDGE_MASK_CLEAR;
    }
    text[mask.width] = '\0';
}

bool ledge_mask_get(LedgeMask mask, int32_t column, int32_t row) {
    return ledge_mask_any(mask, row, column, column);
}

bool ledge_mask_any(LedgeMask mask, int32_t row, int32_t first, int32_t last) {
    if (row < 0 || row >= mask.height) {
        return false;
    }
    last = ledge_min(last, mask.width - 1);
    for (int32_t column = ledge_max(first, 0); column <= last; column += WORD_BITS - column % WORD_BITS) {
        uint64_t bits = mask.words[word_index(mask.width, column, row)] >> (column % WORD_BITS);
        int32_t beyond_last = ledge_max(WORD_BITS - 1 - (last - column), 0);
        if (bits << beyond_last != 0) {
            return true;
        }
    }
    return false;
}
