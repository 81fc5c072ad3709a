#include "content/tile_words.h"

#include <inttypes.h>
#include <string.h>

static const char letters[] = "hvd!?";
static const uint32_t letter_bits[] = {LEDGE_TILE_FLIP_X, LEDGE_TILE_FLIP_Y, LEDGE_TILE_SWAP,
                                       LEDGE_TILE_BOUND, LEDGE_TILE_MARK};

static bool read_digits(const char **cursor, int32_t least, int32_t most, int32_t *result) {
    const char *end = *cursor;
    int64_t number = 0;
    for (; *end >= '0' && *end <= '9' && number <= most; end++) {
        number = number * 10 + (*end - '0');
    }
    if (end == *cursor || number < least || number > most) {
        return false;
    }
    *cursor = end;
    *result = (int32_t)number;
    return true;
}

static bool skip(const char **cursor, char character) {
    bool found = **cursor == character;
    *cursor += found;
    return found;
}

static bool read_shift(const char **cursor, int8_t *shift) {
    int32_t sign = skip(cursor, '-') ? -1 : 1;
    int32_t length = 0;
    bool read = read_digits(cursor, 0, LEDGE_TILE_SHIFT_LIMIT, &length);
    *shift = (int8_t)(sign * length);
    return read;
}

bool ledge_tile_word_read(const char **cursor, LedgeGridTile *tile) {
    int32_t number = 0;
    if (!read_digits(cursor, 1, LEDGE_TILE_NUMBER_LIMIT, &number)) {
        return false;
    }
    *tile = (LedgeGridTile){.code = (uint32_t)number};
    for (; **cursor && strchr(letters, **cursor); ++*cursor) {
        tile->code |= letter_bits[strchr(letters, **cursor) - letters];
    }
    return !skip(cursor, '@') ||
           (read_shift(cursor, &tile->shift_x) && skip(cursor, ',') && read_shift(cursor, &tile->shift_y));
}

bool ledge_tile_word_read_count(const char **cursor, int32_t most, int32_t *count) {
    *count = 1;
    return !skip(cursor, 'x') || read_digits(cursor, 1, most, count);
}

void ledge_tile_word_write(LedgeText *text, LedgeGridTile tile) {
    ledge_text_format(text, "%" PRIu32, tile.code & LEDGE_TILE_NUMBER_LIMIT);
    for (size_t index = 0; index < LEDGE_COUNT(letter_bits); index++) {
        if (tile.code & letter_bits[index]) {
            ledge_text_append_bytes(text, &letters[index], 1);
        }
    }
    if (tile.shift_x || tile.shift_y) {
        ledge_text_format(text, "@%d,%d", tile.shift_x, tile.shift_y);
    }
}

static size_t stack_depth(const LedgeGridTile *tile, const LedgeGridTile *end, int32_t column) {
    size_t depth = 0;
    while (tile + depth < end && tile[depth].column == column) {
        depth++;
    }
    return depth;
}

static bool stacks_match(const LedgeGridTile *first, const LedgeGridTile *second, size_t depth) {
    bool match = true;
    for (size_t index = 0; match && index < depth; index++) {
        match = first[index].code == second[index].code && first[index].shift_x == second[index].shift_x &&
                first[index].shift_y == second[index].shift_y;
    }
    return match;
}

static void write_cells(LedgeText *text, const LedgeGridTile *stack, size_t depth, int32_t column,
                        int32_t count) {
    ledge_text_append(text, column > 0 ? " " : "");
    ledge_text_append(text, depth == 0 ? "." : "");
    for (size_t index = 0; index < depth; index++) {
        ledge_text_append(text, index > 0 ? "+" : "");
        ledge_tile_word_write(text, stack[index]);
    }
    if (count > 1) {
        ledge_text_format(text, "x%" PRId32, count);
    }
}

void ledge_tile_row_write(LedgeText *text, const LedgeGridTile *tiles, size_t count) {
    int32_t column = 0;
    for (size_t index = 0; index < count;) {
        const LedgeGridTile *stack = &tiles[index];
        if (stack->column > column) {
            write_cells(text, NULL, 0, column, stack->column - column);
        }
        size_t depth = stack_depth(stack, tiles + count, stack->column);
        column = stack->column;
        do {
            index += depth;
            column++;
        } while (stack_depth(tiles + index, tiles + count, column) == depth &&
                 stacks_match(stack, tiles + index, depth));
        write_cells(text, stack, depth, stack->column, column - stack->column);
    }
}
