/* The layers of the room in view: rows or pictures that are only drawn. */
#include "editor/panels/form.h"

static Subject layer_subject(const Editor *editor, int32_t layer) {
    return (Subject){SUBJECT_LAYER, editor->sheet.room, .index = layer};
}

static bool is_in_front(Editor *editor, int32_t layer) {
    return ledge_json_is_true(document_get(editor->document, layer_subject(editor, layer), "front"));
}

static void turn_to(Editor *editor, int32_t layer) {
    editor_show_sheet(editor, (Sheet){editor->sheet.room, layer});
}

static UiString name_of(Editor *editor, int32_t layer) {
    const LedgeJson *object = document_object(editor->document, layer_subject(editor, layer));
    const char *picture = ledge_json_string(ledge_json_get(object, "sprite"));
    return layer == LEDGE_NONE ? ui_print("The action")
           : picture           ? ui_print("%s", picture)
                     : ui_print("%s %d", ledge_json_get(object, "tiles") ? "Layer" : "Tile art", layer + 1);
}

static bool show_item(Editor *editor, int32_t layer) {
    Ui *ui = &editor->ui;
    const char *note = layer == LEDGE_NONE ? "is played" : is_in_front(editor, layer) ? "in front" : "behind";
    bool clicked = ui_list_item(ui, ui_row(ui, UI_ROW_HEIGHT - UI_GAP), name_of(editor, layer).text, note,
                                layer == editor->sheet.layer);
    if (clicked) {
        turn_to(editor, layer);
    }
    return clicked;
}

/* From the front to the back, as they are seen. */
static bool show_list(Editor *editor, int32_t count) {
    bool turned = false;
    for (int32_t front = 1; front >= 0; front--) {
        for (int32_t layer = count - 1; layer >= 0; layer--) {
            turned |= is_in_front(editor, layer) == front && show_item(editor, layer);
        }
        turned |= front && show_item(editor, LEDGE_NONE);
    }
    return turned;
}

static bool show_adding(Editor *editor) {
    Ui *ui = &editor->ui;
    LedgeRectangle row = ui_row(ui, UI_ROW_HEIGHT);
    for (int32_t front = 0; front < 2; front++) {
        UiButton button = {front ? "In front" : "Behind", "plus",
                           front ? "Add a layer in front" : "Add a layer behind",
                           .detail = "Paint blocks in it as scenery. Nothing touches them."};
        int32_t layer = ui_button(ui, ui_column(row, front, 2), button)
                            ? document_add_layer(editor->document, editor->sheet.room, front)
                            : LEDGE_NONE;
        if (layer != LEDGE_NONE) {
            turn_to(editor, layer);
            return true;
        }
    }
    return false;
}

/* The next layer that way on the same side of the action, or LEDGE_NONE. */
static int32_t neighbour(Editor *editor, int32_t count, int32_t way) {
    for (int32_t layer = editor->sheet.layer + way; layer >= 0 && layer < count; layer += way) {
        if (is_in_front(editor, layer) == is_in_front(editor, editor->sheet.layer)) {
            return layer;
        }
    }
    return LEDGE_NONE;
}

static bool show_order(Editor *editor, int32_t count) {
    Ui *ui = &editor->ui;
    LedgeRectangle row = ui_row(ui, UI_ROW_HEIGHT);
    for (int32_t back = 0; back < 2; back++) {
        int32_t to = neighbour(editor, count, back ? -1 : 1);
        UiButton button = {.icon = back ? "down" : "up",
                           .tip = back ? "Send it back" : "Bring it forward",
                           .is_disabled = to == LEDGE_NONE};
        if (ui_button(ui, ui_column(row, back, 3), button) &&
            document_move_layer(editor->document, editor->sheet, to)) {
            turn_to(editor, to);
            return true;
        }
    }
    if (ui_button(ui, ui_column(row, 2, 3), (UiButton){.icon = "delete", .tip = "Remove this layer"}) &&
        document_remove_layer(editor->document, editor->sheet)) {
        turn_to(editor, LEDGE_NONE);
        return true;
    }
    return false;
}

static void show_settings(Editor *editor) {
    static const char *const usual[][2] = {
        {"front", "false"},      {"fades", "false"},     {"opacity", "1"},
        {"tint", "\"#ffffff\""}, {"parallax", "1"},      {"drift", "0"},
        {"offset", "0"},         {"repeat", "\"none\""}, {"anchor", "\"bottom\""},
    };
    Subject subject = layer_subject(editor, editor->sheet.layer);
    Form form = {editor, .subject = &subject};
    const LedgeJson *properties = schema_properties(form, "layers");
    const char *shown[LEDGE_COUNT(usual) + 1] = {0};
    for (size_t index = 0; index < LEDGE_COUNT(usual); index++) {
        form_property(form, properties, usual[index][0], usual[index][1]);
        shown[index] = usual[index][0];
    }
    if (!form_get(form, "tiles")) {
        form_other_properties(form, properties, shown);
    }
}

static void show(Editor *editor) {
    Ui *ui = &editor->ui;
    int32_t count = document_layer_count(editor->document, editor->sheet.room);
    if (show_list(editor, count) || show_adding(editor)) {
        return;
    }
    if (editor->sheet.layer == LEDGE_NONE) {
        ui_paragraph(ui, UI_DIM,
                     "A layer is scenery: its blocks are drawn, and nothing touches them. You paint in the "
                     "one that is chosen.");
        return;
    }
    ui_heading(ui, name_of(editor, editor->sheet.layer).text);
    if (!document_can_paint(editor->document, editor->sheet)) {
        ui_paragraph(ui, UI_DIM, "This layer is a picture or tile art, so it cannot be painted here.");
    }
    if (!show_order(editor, count)) {
        show_settings(editor);
    }
}

const Panel panel_layers = {"Layers", "layers", "4", "Scenery behind the action and in front of it.",
                            .show = show};
