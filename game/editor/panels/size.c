/* The size of the room in view, which can change on any side. */
#include "editor/panels/form.h"

static const int32_t amounts[] = {-10, -1, 1, 10};

static Margins margins_on(int32_t side, int32_t amount) {
    return (Margins){side == 0 ? amount : 0, side == 2 ? amount : 0, side == 1 ? amount : 0,
                     side == 3 ? amount : 0};
}

/* Returns what to add. */
static int32_t show_total(Ui *ui, const char *label, const char *tip, int32_t size) {
    int32_t wanted = size;
    ui_number(ui, ui_labelled(ui, label, tip), (UiRange){.minimum = 1, .maximum = LEDGE_LEVEL_SIDE_LIMIT},
              &wanted);
    return wanted - size;
}

static int32_t show_side(Ui *ui, const char *name, const char *cells, int32_t size) {
    LedgeRectangle row = ui_row(ui, UI_ROW_HEIGHT);
    ui_text(ui, ui_cut_left(&row, row.width / 4), LEDGE_ALIGN_LEFT, UI_DIM, ui_title(name).text);
    int32_t chosen = 0;
    for (int32_t index = 0; index < (int32_t)LEDGE_COUNT(amounts); index++) {
        int32_t amount = amounts[index];
        UiString label = ui_print("%+d", amount);
        UiString tip = ui_print("%s %d %s%s at the %s", amount > 0 ? "Add" : "Cut", ledge_abs(amount), cells,
                                ledge_abs(amount) > 1 ? "s" : "", name);
        UiButton button = {label.text, .tip = tip.text, .is_disabled = size + amount < 1};
        chosen =
            ui_button(ui, ui_column(row, index, (int32_t)LEDGE_COUNT(amounts)), button) ? amount : chosen;
    }
    return chosen;
}

static void show(Editor *editor) {
    static const char *const sides[] = {"left", "right", "top", "bottom"};
    Ui *ui = &editor->ui;
    const LedgeArea *area = &editor->level->map.areas[editor->sheet.room];
    Margins margins = {0};
    margins.right = show_total(ui, "Columns", "The room grows and shrinks at the right. A picture shows 30.",
                               area->width);
    margins.top =
        show_total(ui, "Rows", "The room grows and shrinks at the top. A picture shows 17.", area->height);
    ui_heading(ui, "On one side");
    for (int32_t side = 0; side < (int32_t)LEDGE_COUNT(sides); side++) {
        int32_t amount =
            show_side(ui, sides[side], side < 2 ? "column" : "row", side < 2 ? area->width : area->height);
        margins = amount ? margins_on(side, amount) : margins;
    }
    CellBox box = editor->box;
    if (ui_button(ui, ui_row(ui, UI_ROW_HEIGHT),
                  (UiButton){"Crop to the selection", "select", .detail = "Select the cells to keep first.",
                             .is_disabled = box.width <= 0})) {
        margins = (Margins){-box.column, -box.row, box.column + box.width - area->width,
                            box.row + box.height - area->height};
        editor->box = (CellBox){0};
    }
    ui_paragraph(
        ui, UI_DIM,
        "Paths, destinations, locks and layers move with the cells. You can also drag the room's edges.");
    if (margins.left || margins.top || margins.right || margins.bottom) {
        editor_resize(editor, margins);
    }
}

const Panel panel_size = {"Size", "size", "5", "Make the room larger or smaller, on any side.", .show = show};
