/* Reads a board from text, and holds it to its legend. */
#include "ledge/board.h"

#include <string.h>

typedef struct Reader {
    LedgeBoard *board;
    const LedgeBoardSymbol *legend;
    LedgeDiagnostics *diagnostics;
    LedgeSource source;
    size_t row_offsets[LEDGE_BOARD_SIDE];
} Reader;

static bool is_known(const LedgeBoardSymbol *legend, char tile) {
    while (legend->characters && !strchr(legend->characters, tile)) {
        legend++;
    }
    return legend->characters || tile == LEDGE_BOARD_BLANK;
}

static void report_unknown(const Reader *reader, size_t offset) {
    LedgeText known = {0};
    for (const LedgeBoardSymbol *symbol = reader->legend; symbol->characters; symbol++) {
        ledge_text_format(&known, "\"%s\" (%s), ", symbol->characters, symbol->name);
    }
    ledge_report(reader->diagnostics, LEDGE_ERROR, &reader->source, offset,
                 "unknown character; use %sor a space", ledge_text_string(&known));
    ledge_text_free(&known);
}

static bool read_tiles(Reader *reader, int32_t columns, int32_t rows) {
    LedgeBoard *board = reader->board;
    int32_t row = 0;
    for (LedgeLine line = {0}; ledge_source_next_line(&reader->source, &line); row++) {
        for (int32_t column = 0; (size_t)column < line.length; column++) {
            size_t offset = line.offset + (size_t)column;
            if (column >= columns || row >= rows) {
                ledge_report(reader->diagnostics, LEDGE_ERROR, &reader->source, offset,
                             "there is room for only %d columns and %d rows", columns, rows);
                return false;
            }
            if (!is_known(reader->legend, line.text[column])) {
                report_unknown(reader, offset);
                return false;
            }
            board->tiles[row][column] = line.text[column];
            board->columns = ledge_max(board->columns, column + 1);
            board->rows = row + 1;
            reader->row_offsets[row] = line.offset;
        }
    }
    return true;
}

static size_t offset_of(const Reader *reader, LedgeCell cell) {
    return reader->row_offsets[cell.row] + (size_t)cell.column;
}

static bool check_count(const Reader *reader, const LedgeBoardSymbol *symbol) {
    LedgeCell cells[LEDGE_BOARD_CELLS];
    int32_t count = ledge_board_find(reader->board, symbol->characters, cells, LEDGE_BOARD_CELLS);
    if (symbol->required && count == 0) {
        ledge_report(reader->diagnostics, LEDGE_ERROR, &reader->source, 0, "there is no %s (\"%s\")",
                     symbol->name, symbol->characters);
        return false;
    }
    if (symbol->most > 0 && count > symbol->most) {
        ledge_report(reader->diagnostics, LEDGE_ERROR, &reader->source,
                     offset_of(reader, cells[symbol->most]), "one %s too many: the most is %d", symbol->name,
                     symbol->most);
        return false;
    }
    return true;
}

static bool check_reach(const Reader *reader, const LedgeBoardSymbol *symbol) {
    LedgeCell start;
    if (!symbol->reached_from || ledge_board_find(reader->board, symbol->reached_from, &start, 1) == 0) {
        return true;
    }
    LedgeBoardSteps steps;
    ledge_board_measure(reader->board, &start, 1, NULL, &steps);
    LedgeCell cells[LEDGE_BOARD_CELLS];
    int32_t count = ledge_board_find(reader->board, symbol->characters, cells, LEDGE_BOARD_CELLS);
    for (int32_t index = 0; index < count; index++) {
        if (steps.to[cells[index].row][cells[index].column] == LEDGE_BOARD_FAR) {
            ledge_report(reader->diagnostics, LEDGE_ERROR, &reader->source, offset_of(reader, cells[index]),
                         "this %s cannot be reached from \"%s\"", symbol->name, symbol->reached_from);
            return false;
        }
    }
    return true;
}

bool ledge_board_read(LedgeBoard *board, const char *path, const LedgeBoardSymbol *legend, int32_t columns,
                      int32_t rows, LedgeDiagnostics *diagnostics) {
    /* Editors strip the spaces from the ends of lines, so a short row is no mistake. */
    memset(board->tiles, LEDGE_BOARD_BLANK, sizeof board->tiles);
    board->columns = board->rows = 0;
    Reader reader = {.board = board, .legend = legend, .diagnostics = diagnostics};
    bool sound = ledge_source_read(&reader.source, path, diagnostics) &&
                 read_tiles(&reader, ledge_min(columns, LEDGE_BOARD_SIDE), ledge_min(rows, LEDGE_BOARD_SIDE));
    for (const LedgeBoardSymbol *symbol = legend; sound && symbol->characters; symbol++) {
        sound = check_count(&reader, symbol) && check_reach(&reader, symbol);
    }
    ledge_source_free(&reader.source);
    return sound;
}
