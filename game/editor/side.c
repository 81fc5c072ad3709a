/* The tabs at the right, and the panel that is open. */
#include "editor/screen.h"

#include "editor/commands.h"

#define TITLE_HEIGHT 36

/* Whether it has a tab just now. */
static bool applies(Editor *editor, const Panel *panel) {
    return editor->level && (!panel->applies || panel->applies(editor));
}

const Panel *side_next_panel(Editor *editor, const Panel *previous) {
    bool is_past = !previous;
    for (const Panel *const *panel = panels; *panel; panel++) {
        if (is_past && applies(editor, *panel)) {
            return *panel;
        }
        is_past |= *panel == previous;
    }
    return is_past && editor->level ? &panel_messages : NULL;
}

static void draw_count(Editor *editor, LedgeRectangle tab) {
    const LedgeDiagnostics *messages = document_messages(editor->document);
    size_t count = messages->errors + messages->warnings;
    if (count > 0) {
        LedgeRectangle plate = ui_around((LedgePoint){tab.x + tab.width - 6, tab.y + 6}, 16, 16);
        ui_box(&editor->ui, plate, messages->errors > 0 ? UI_BAD : UI_ACCENT);
        ui_text(&editor->ui, plate, LEDGE_ALIGN_CENTRE, UI_INK,
                count > 9 ? "!" : ui_print("%d", (int)count).text);
    }
}

static void show_tabs(Editor *editor) {
    Ui *ui = &editor->ui;
    LedgeRectangle area = ui_inset(editor->places.tabs, UI_GAP, UI_GAP);
    int32_t count = 1;
    for (const Panel *panel = side_next_panel(editor, NULL); panel; panel = side_next_panel(editor, panel)) {
        count++;
    }
    int32_t height = ledge_min(BAR_BUTTON + UI_GAP, area.height / count);
    if (ui_button(ui, ui_cut_bottom(&area, height - UI_GAP), command_button(editor, EDITOR_KEYS))) {
        command_run(editor, EDITOR_KEYS);
    }
    for (const Panel *panel = side_next_panel(editor, NULL); panel; panel = side_next_panel(editor, panel)) {
        LedgeRectangle tab = ui_inset(ui_cut_top(&area, height), 0, UI_GAP / 2);
        bool is_open = panel == editor->panel && editor->places.panel.width > 0;
        UiButton button = {.icon = panel->icon,
                           .tip = panel->name,
                           .detail = panel->detail,
                           .key = panel->key,
                           .is_on = is_open,
                           .is_flat = true};
        if (ui_button(ui, tab, button) || (panel->key && ui_key(ui, panel->key))) {
            editor->panel = is_open ? NULL : panel;
            editor->panel_scroll = (UiScroll){0};
            editor->shows_palette = false;
        }
        if (panel == &panel_messages) {
            draw_count(editor, tab);
        }
    }
}

void side_show(Editor *editor) {
    Ui *ui = &editor->ui;
    LedgeRectangle area = editor->places.panel;
    if (!editor->level) {
        /* There is nothing else to show, so the messages get the stage. */
        ledge_draw_rectangle(ui->list, editor->camera.stage, UI_DESK);
        ui_panel_begin(ui, editor->camera.stage, &editor->panel_scroll);
        panel_messages.show(editor);
        ui_panel_end(ui);
    } else if (editor->panel && !applies(editor, editor->panel)) {
        editor->panel = NULL;
    } else if (editor->panel && area.width > 0) {
        LedgeRectangle title = ui_inset(ui_cut_top(&area, TITLE_HEIGHT), UI_GAP, UI_GAP);
        bool closes =
            ui_button(ui, ui_cut_right(&title, SMALL_BUTTON), (UiButton){.icon = "close", .is_flat = true});
        ui_text(ui, ui_inset(title, UI_MARGIN - UI_GAP, 0), LEDGE_ALIGN_LEFT, UI_TEXT, editor->panel->name);
        ui_panel_begin(ui, area, &editor->panel_scroll);
        editor->panel->show(editor);
        ui_panel_end(ui);
        editor->panel = closes ? NULL : editor->panel;
    }
    editor_follow(editor);
    show_tabs(editor);
}
