/* Setting cells, by splices inside the strings of the rows. */
#include "editor/document/scenery.h"
#include "editor/document/state.h"

#include <stdlib.h>
#include <string.h>

typedef struct Painting {
    Document *document;
    const SheetView *view;
    LEDGE_LIST(const char *) things; /* the first is the empty one, for padding */
    uint32_t *symbols;               /* of each */
    uint16_t **rows;                 /* for each cell that changes, one more than the index of its thing */
    LedgeArena arena;
} Painting;

CellBox document_bounds(Document *document, Sheet sheet) {
    const SheetView *view = reading_sheet(document->shown, sheet);
    view = view ? view : reading_sheet(document->shown, (Sheet){sheet.room, LEDGE_NONE});
    return view ? view->bounds : (CellBox){0};
}

bool document_can_paint(Document *document, Sheet sheet) {
    return reading_sheet(document->shown, sheet) != NULL;
}

const char *document_cell(Document *document, Sheet sheet, LedgeCell cell) {
    const SheetView *view = reading_sheet(document->shown, sheet);
    if (!cell_box_contains(view ? view->bounds : document_bounds(document, sheet), cell)) {
        return NULL;
    }
    return view ? sheet_thing(view, cell) : THING_EMPTY;
}

static int32_t number_thing(Painting *painting, const char *thing) {
    for (uint32_t index = painting->things.count; index-- > 0;) {
        if (painting->things.items[index] == thing || strcmp(painting->things.items[index], thing) == 0) {
            return (int32_t)index;
        }
    }
    bool added = painting->things.count < UINT16_MAX && LEDGE_LIST_APPEND(painting->things, thing);
    return added ? (int32_t)painting->things.count - 1 : LEDGE_NONE;
}

static bool mark(Painting *painting, Dab dab) {
    const SheetView *view = painting->view;
    if (!cell_box_contains(view->bounds, dab.cell) || !dab.thing || !*dab.thing) {
        return true;
    }
    uint16_t **row = &painting->rows[dab.cell.row];
    if (strcmp(sheet_thing(view, dab.cell), dab.thing) == 0) {
        if (*row) {
            (*row)[dab.cell.column] = 0;
        }
        return true;
    }
    if (!*row) {
        *row = ledge_arena_allocate(&painting->arena, (size_t)view->bounds.width, sizeof **row);
    }
    int32_t number = number_thing(painting, dab.thing);
    if (!*row || number == LEDGE_NONE) {
        return notify(painting->document, "Out of memory.");
    }
    (*row)[dab.cell.column] = (uint16_t)(number + 1);
    return true;
}

/* The symbols from a column up to `end`, with empty cells where nothing is painted. */
static void append_symbols(const Painting *painting, const uint16_t *marks, int32_t column, int32_t end,
                           LedgeText *text) {
    for (; column < end; column++) {
        ledge_text_append_character(text, painting->symbols[marks[column] ? marks[column] - 1 : 0]);
    }
}

static int32_t end_of_marks(const Painting *painting, const uint16_t *marks) {
    int32_t end = marks ? painting->view->bounds.width : 0;
    while (end > 0 && !marks[end - 1]) {
        end--;
    }
    return end;
}

static void splice_row(const Painting *painting, const Row *row, const uint16_t *marks, JsonPatch *edit) {
    const char *source = edit->json->source.text;
    int32_t last = end_of_marks(painting, marks);
    size_t offset = ledge_json_offset(row->value) + 1;
    LedgeText symbols = {0};
    LedgeText escaped = {0};
    for (int32_t passed = 0, column = 0; column < last; column = passed) {
        while (column < row->length && !marks[column]) {
            column++;
        }
        int32_t end = column;
        while (end < last && (marks[end] || end >= row->length)) {
            end++;
        }
        size_t start = literal_advance(source, offset, column - passed);
        offset = literal_advance(source, start, ledge_min(end, row->length) - column);
        ledge_text_clear(&symbols);
        ledge_text_clear(&escaped);
        append_symbols(painting, marks, column, end, &symbols);
        layout_write_characters(edit->layout, ledge_text_string(&symbols), &escaped);
        patch_add(&edit->patch, start, offset, escaped.data, escaped.length);
        passed = end;
    }
    edit->patch.bytes.failed |= symbols.failed || escaped.failed;
    ledge_text_free(&symbols);
    ledge_text_free(&escaped);
}

/* A layer may have fewer rows than its room. */
static void add_rows(const Painting *painting, JsonPatch *edit) {
    const SheetView *view = painting->view;
    int32_t end = view->bounds.height;
    while (end > view->row_count && end_of_marks(painting, painting->rows[end - 1]) == 0) {
        end--;
    }
    LedgeJson *additions = ledge_json_new_array();
    for (int32_t row = view->row_count; row < end; row++) {
        LedgeText text = {0};
        append_symbols(painting, painting->rows[row], 0, end_of_marks(painting, painting->rows[row]), &text);
        ledge_json_add_string(additions, NULL, ledge_text_string(&text));
        ledge_text_free(&text);
    }
    json_append(edit, view->list, additions);
    ledge_json_free(additions);
}

static bool splice_rows(Painting *painting) {
    Document *document = painting->document;
    const SheetView *view = painting->view;
    JsonPatch edit = patch_of(document->reading);
    painting->symbols = ledge_arena_allocate(&painting->arena, painting->things.count, sizeof(uint32_t));
    if (!painting->symbols || !find_symbols(document, view, painting->things.items, painting->things.count,
                                            painting->symbols, &edit)) {
        patch_free(&edit.patch);
        return false;
    }
    for (int32_t row = 0; row < view->row_count; row++) {
        if (painting->rows[row]) {
            splice_row(painting, &view->rows[row], painting->rows[row], &edit);
        }
    }
    add_rows(painting, &edit);
    if (view->sheet.layer == LEDGE_NONE) {
        scenery_uncover(&edit, document->reading, view->sheet.room,
                        (ChangedCells){painting->rows, view->bounds});
    }
    return commit(document, &edit) && symbols_are_sound(document, painting->symbols, painting->things.count);
}

/* Checks that the things may go in the sheet, and finds the last that is a player. */
static bool find_player(Document *document, Sheet sheet, const Dab *dabs, size_t count, const Dab **player) {
    const SheetView *view = reading_sheet(document->reading, sheet);
    if (!view) {
        return notify(document, "This layer is a picture or tile art, so blocks cannot be painted in it.");
    }
    const LedgeKind *kind = NULL;
    for (size_t index = 0; index < count; index++) {
        if (index == 0 || dabs[index].thing != dabs[index - 1].thing) {
            kind = dabs[index].thing ? kind_of_thing(document_level(document), dabs[index].thing) : NULL;
        }
        if (kind && sheet.layer != LEDGE_NONE) {
            return notify(document, "A layer is only drawn, so it can hold blocks and no %s.", kind->name);
        }
        if (kind && kind->type->role == LEDGE_ROLE_PLAYER &&
            cell_box_contains(view->bounds, dabs[index].cell)) {
            *player = &dabs[index];
        }
    }
    return true;
}

/* Of the players, only `player` is painted. */
static bool paint_cells(Document *document, Sheet sheet, const Dab *dabs, size_t count, const Dab *player) {
    Painting painting = {document, .view = reading_sheet(loaded_reading(document), sheet)};
    if (painting.view) {
        painting.rows =
            ledge_arena_allocate(&painting.arena, (size_t)painting.view->bounds.height, sizeof(uint16_t *));
    }
    bool painted = painting.rows && number_thing(&painting, THING_EMPTY) == 0;
    bool skips = false;
    for (size_t index = 0; painted && index < count; index++) {
        if (index == 0 || dabs[index].thing != dabs[index - 1].thing) {
            skips = thing_is_player(document_level(document), dabs[index].thing);
        }
        painted = (skips && &dabs[index] != player) || mark(&painting, dabs[index]);
    }
    painted = painted && splice_rows(&painting);
    free(painting.things.items);
    ledge_arena_free(&painting.arena);
    return painted;
}

/* A player that is listed keeps its entry, and so its settings. Sets `player` to NULL if that is all to do.
 */
static bool make_way_for(Document *document, Sheet sheet, const Dab **player) {
    size_t count = 0;
    const Placed *entities = document_entities(document, sheet.room, &count);
    LedgeVector at = {ledge_cell_edge((*player)->cell.column), ledge_cell_edge((*player)->cell.row)};
    for (size_t index = 0; index < count; index++) {
        Placed old = entities[index];
        if (!old.is_drawn || old.kind->type->role != LEDGE_ROLE_PLAYER) {
            continue;
        }
        if (old.subject.type == SUBJECT_ENTITY && strcmp((*player)->thing, "player") == 0) {
            *player = NULL;
            return document_move_entity(document, &old.subject, at);
        }
        if (old.subject.type == SUBJECT_SYMBOL && old.at.x == at.x && old.at.y == at.y) {
            return true;
        }
    }
    return remove_start(document);
}

bool document_paint(Document *document, Sheet sheet, const Dab *dabs, size_t count) {
    Edit edit;
    const Dab *player = NULL;
    return edit_begin(&edit, document, "Paint") &&
           edit_end(&edit, find_player(document, sheet, dabs, count, &player) &&
                               (!player || make_way_for(document, sheet, &player)) &&
                               paint_cells(document, sheet, dabs, count, player));
}
