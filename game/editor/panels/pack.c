/* The levels of the pack that is open. */
#include "editor/panels/form.h"

#include "editor/document/levels.h"
#include "ledge/file.h"

#include <string.h>

static UiString short_name(const char *file) {
    const char *name = ledge_path_name(file);
    const char *dot = strrchr(name, '.');
    return ui_print("%.*s", dot ? (int)(dot - name) : (int)strlen(name), name);
}

static bool show_list(Editor *editor) {
    Ui *ui = &editor->ui;
    Document *document = editor->document;
    for (int32_t index = 0; index < document_level_count(document); index++) {
        UiString label =
            ui_print("%d   %s", index + 1, short_name(document_level_file(document, index)).text);
        if (ui_list_item(ui, ui_row(ui, UI_ROW_HEIGHT - UI_GAP), label.text,
                         document_level_is_modified(document, index) ? "unsaved" : NULL,
                         index == document_current_level(document))) {
            return document_choose_level(document, index);
        }
    }
    return false;
}

static bool show_adding(Editor *editor) {
    Ui *ui = &editor->ui;
    LedgeRectangle area = ui_labelled(
        ui, "New level", "Type its name and press Return. It comes after the one that is chosen.");
    const char *name = ui_text_field(ui, area, "", (UiField){.placeholder = "Type a name"});
    return name && document_add_level(editor->document, name);
}

static void show_current(Editor *editor, int32_t index) {
    Ui *ui = &editor->ui;
    Document *document = editor->document;
    ui_heading(ui, "This level");
    LedgeRectangle area = ui_labelled(
        ui, "File",
        "The exits, story pages and title that name it follow. The file is renamed when you save.");
    const char *name =
        ui_text_field(ui, area, short_name(document_level_file(document, index)).text, (UiField){0});
    if (name) {
        document_rename_level(document, index, name);
    }
    LedgeRectangle row = ui_row(ui, UI_ROW_HEIGHT);
    for (int32_t later = 0; later < 2; later++) {
        int32_t to = index + (later ? 1 : -1);
        UiButton button = {later ? "Later" : "Earlier", later ? "down" : "up",
                           .detail = "A level leads to the next in the list, unless its exits say otherwise.",
                           .is_disabled = to < 0 || to >= document_level_count(document)};
        if (ui_button(ui, ui_column(row, later, 2), button)) {
            document_move_level(document, index, to);
        }
    }
    if (ui_button(ui, ui_row(ui, UI_ROW_HEIGHT),
                  (UiButton){"Take out of the pack", "delete", .detail = "Its file stays where it is.",
                             .is_disabled = document_level_count(document) == 1})) {
        document_remove_level(document, index);
    }
}

static void show(Editor *editor) {
    if (!show_list(editor) && !show_adding(editor) &&
        document_current_level(editor->document) != LEDGE_NONE) {
        show_current(editor, document_current_level(editor->document));
    }
}

static bool is_pack(Editor *editor) {
    return document_level_count(editor->document) > 0;
}

const Panel panel_pack = {"Pack", "pack",
                          "6",    "Turn to another level of the pack, or add, rename and reorder them.",
                          show,   is_pack};
