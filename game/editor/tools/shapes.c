#include "editor/tools/shapes.h"

#include "editor/camera.h"

#include <stdlib.h>

static int32_t along(int32_t from, int32_t to, int32_t step, int32_t steps) {
    int32_t gone = (int32_t)(((int64_t)2 * ledge_abs(to - from) * step + steps) / ((int64_t)2 * steps));
    return to < from ? from - gone : from + gone;
}

void cells_add_line(Cells *cells, LedgeCell from, LedgeCell to) {
    int32_t steps = ledge_max(ledge_abs(to.column - from.column), ledge_abs(to.row - from.row));
    (void)LEDGE_LIST_APPEND(*cells, from);
    for (int32_t step = 1; step <= steps; step++) {
        (void)LEDGE_LIST_APPEND(*cells, (LedgeCell){along(from.column, to.column, step, steps),
                                                    along(from.row, to.row, step, steps)});
    }
}

void cells_add_box(Cells *cells, CellBox box, bool is_hollow) {
    for (int32_t row = 0; row < box.height; row++) {
        bool is_whole = !is_hollow || row == 0 || row == box.height - 1;
        for (int32_t column = 0; column < box.width; column += is_whole ? 1 : ledge_max(box.width - 1, 1)) {
            (void)LEDGE_LIST_APPEND(*cells, (LedgeCell){box.column + column, box.row + row});
        }
    }
}

void cells_add_patch(Cells *cells, Document *document, Sheet sheet, LedgeCell start) {
    static const LedgeCell sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const char *thing = document_cell(document, sheet, start);
    CellBox bounds = document_bounds(document, sheet);
    bool *seen = thing ? calloc((size_t)bounds.width, (size_t)bounds.height) : NULL;
    uint32_t next = cells->count;
    if (seen && LEDGE_LIST_APPEND(*cells, start)) {
        seen[(size_t)start.row * (size_t)bounds.width + (size_t)start.column] = true;
    }
    for (; seen && next < cells->count; next++) {
        for (size_t side = 0; side < LEDGE_COUNT(sides); side++) {
            LedgeCell cell = {cells->items[next].column + sides[side].column,
                              cells->items[next].row + sides[side].row};
            size_t index = (size_t)cell.row * (size_t)bounds.width + (size_t)cell.column;
            if (cell_box_contains(bounds, cell) && !seen[index]) {
                seen[index] = true;
                (void)(document_cell(document, sheet, cell) == thing && LEDGE_LIST_APPEND(*cells, cell));
            }
        }
    }
    free(seen);
}
