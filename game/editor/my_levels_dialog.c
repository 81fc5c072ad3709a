/* The dialog that lists the user's own levels, names the one in hand, and keeps a copy of it. */
#include "editor/screen.h"

#include "ledge/file.h"
#include "link/link.h"

#include <stdlib.h>
#include <string.h>

#define DIALOG_WIDTH 520
#define BUTTON_HEIGHT 32

/* It stands alone if it can, since what the level includes stays behind. */
static void keep_copy(Editor *editor) {
    Document *document = editor->document;
    const char *text = ledge_text_string(document_text(document));
    LedgeDiagnostics ignored = {0};
    LedgeDiagnostics faults = {0};
    char *alone = link_text_alone(document_path(document), text, document_load_options(document), &ignored);
    char *path = my_levels_new_path(editor->request.user_folder, document_path(document));
    text = alone ? alone : text;
    if (path && ledge_file_write(path, text, strlen(text), &faults)) {
        editor_notify(editor, "A copy is kept as %s%s.", ledge_path_name(path),
                      ignored.count > 0 ? ", without the other files that the level uses" : "");
    } else {
        editor_notify(editor, "No copy could be kept: %s.",
                      faults.count > 0 ? faults.items[0].text : "out of memory");
    }
    free(path);
    free(alone);
    ledge_diagnostics_free(&ignored);
    ledge_diagnostics_free(&faults);
}

static void show_name_field(Editor *editor) {
    Subject level = {.type = SUBJECT_LEVEL};
    const char *name = ledge_json_string(document_get(editor->document, level, "name"));
    LedgeRectangle area = ui_labelled(&editor->ui, "This level's name", NULL);
    const char *typed = ui_text_field(&editor->ui, area, name ? name : "", (UiField){0});
    if (typed) {
        LedgeText json = {0};
        ledge_text_append_quoted(&json, typed);
        document_set(editor->document, &level, "name", *typed ? ledge_text_string(&json) : NULL);
        ledge_text_free(&json);
    }
}

bool my_levels_dialog_show(Editor *editor) {
    Ui *ui = &editor->ui;
    const MyLevels *levels = &editor->my_levels;
    bool is_editable = document_state(editor->document) <= DOCUMENT_DRAFT;
    ui_dialog_begin(ui, "My levels", DIALOG_WIDTH);
    if (is_editable) {
        show_name_field(editor);
    }
    LedgeRectangle row = ui_row(ui, BUTTON_HEIGHT);
    UiButton add = {
        .label = "New level", .key = "N", .icon = "plus", .color = UI_ACCENT, .is_disabled = !levels->folder};
    UiButton copy = {.label = "Keep a copy here",
                     .key = "C",
                     .icon = "copy",
                     .detail = "Of the level as it is now, saved or not.",
                     .is_disabled = !levels->folder || !is_editable};
    const char *present = document_path(editor->document);
    char *fresh = ui_button(ui, ui_column(row, 0, 2), add) || ui_key(ui, add.key)
                      ? my_levels_new_path(editor->request.user_folder, present)
                      : NULL;
    bool copies = ui_button(ui, ui_column(row, 1, 2), copy) || (!copy.is_disabled && ui_key(ui, copy.key));
    const char *name =
        ledge_json_string(document_get(editor->document, (Subject){.type = SUBJECT_LEVEL}, "name"));
    const char *chosen = NULL;
    for (uint32_t index = 0; index < levels->entries.count; index++) {
        MyLevel entry = levels->entries.items[index];
        bool is_present = strcmp(entry.path, present) == 0;
        if (ui_list_item(ui, ui_row(ui, UI_ROW_HEIGHT), is_present && name ? name : entry.name,
                         ledge_path_name(entry.path), is_present)) {
            chosen = entry.path;
        }
    }
    ui_paragraph(ui, UI_DIM,
                 levels->folder ? ui_print("Saved levels are kept in %s", levels->folder).text
                                : "No folder for your levels can be made.");
    bool closed = ui_dialog_end(ui) || (chosen && strcmp(chosen, present) == 0);
    if (copies) {
        keep_copy(editor);
    } else if (!closed && (chosen || fresh)) {
        editor_leave_for(editor, chosen ? chosen : fresh);
    }
    free(fresh);
    return closed || copies;
}
