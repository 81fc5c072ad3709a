/* What `ledge check` says of the level: as a list, and as marks on the cells that it is about. */
#include "editor/screen.h"

#include "ledge/file.h"
#include "os/page.h"

#include <ctype.h>
#include <string.h>

#define PADDING 6

typedef struct SeverityLook {
    const char *title, *icon;
    LedgeColor color;
} SeverityLook;

static const SeverityLook looks[] = {
    [LEDGE_ERROR] = {"Error", "error", UI_BAD},
    [LEDGE_WARNING] = {"Warning", "warning", UI_ACCENT},
    [LEDGE_NOTE] = {"Note", "note", UI_INFO},
};

void messages_locate(Editor *editor) {
    const LedgeDiagnostics *messages = document_messages(editor->document);
    for (size_t index = 0; index < messages->count; index++) {
        Mark mark = {.message = &messages->items[index]};
        mark.has_cell =
            editor->level && document_locate(editor->document, mark.message, &mark.sheet, &mark.cell);
        (void)LEDGE_LIST_APPEND(editor->marks, mark);
    }
}

static UiString sentence_of(const LedgeDiagnostic *message) {
    return ui_print("%c%s", toupper((unsigned char)message->text[0]),
                    message->text + (message->text[0] != '\0'));
}

void messages_draw_marks(Editor *editor) {
    Ui *ui = &editor->ui;
    for (uint32_t index = 0; index < editor->marks.count; index++) {
        const Mark *mark = &editor->marks.items[index];
        if (!mark->has_cell || mark->sheet.room != editor->sheet.room) {
            continue;
        }
        SeverityLook look = looks[mark->message->severity];
        LedgeRectangle cell = camera_cell(&editor->camera, mark->cell);
        LedgeRectangle badge = ui_around((LedgePoint){ui_centre(cell).x, cell.y - 15}, 24, 24);
        ui_outline(ui, ui_inset(cell, -1, -1), look.color);
        ui_box(ui, badge, look.color);
        ui_icon(ui, badge, look.icon, UI_INK);
        ui_tooltip(ui, ui_contains(badge, ui->pointer) ? badge : cell, look.title, NULL,
                   sentence_of(mark->message).text);
    }
}

static UiString describe_place(const Editor *editor, const Mark *mark) {
    const LedgeDiagnostic *message = mark->message;
    if (mark->has_cell) {
        return ui_print("At %d, %d  ·  line %u", mark->cell.column, mark->cell.row, message->line);
    }
    bool is_own = editor->level && strcmp(message->path, document_path(editor->document)) == 0;
    return is_own ? ui_print("Line %u", message->line)
                  : ui_print("%s, line %u, column %u", ledge_path_name(message->path), message->line,
                             message->column);
}

static void show_message(Editor *editor, const Mark *mark) {
    Ui *ui = &editor->ui;
    SeverityLook look = looks[mark->message->severity];
    UiString text = sentence_of(mark->message);
    const char *excerpt = editor->level ? NULL : mark->message->excerpt;
    int32_t height = ui_wrapped_size(ui, ui_row_width(ui) - 3 * PADDING - UI_ICON_SIZE, text.text).y;
    LedgeRectangle row = ui_row(ui, height + (excerpt ? 2 : 1) * (UI_LINE_HEIGHT + 1) + 2 * PADDING);
    UiTouch touch = ui_touch(ui, row);
    ui_box(ui, row, touch.hovered && mark->has_cell ? UI_HOVER : UI_RAISED);
    row = ui_inset(row, PADDING, PADDING);
    LedgeRectangle margin = ui_cut_left(&row, UI_ICON_SIZE);
    ui_icon(ui, ui_cut_top(&margin, UI_LINE_HEIGHT), look.icon, look.color);
    ui_cut_left(&row, PADDING);
    ui_wrapped_text(ui, ui_cut_top(&row, height + 1), UI_TEXT, text.text);
    ui_text(ui, ui_cut_top(&row, UI_LINE_HEIGHT + 1), LEDGE_ALIGN_LEFT, UI_DIM,
            describe_place(editor, mark).text);
    if (excerpt) {
        ui_text(ui, row, LEDGE_ALIGN_LEFT, UI_INFO, excerpt + strspn(excerpt, " "));
    }
    if (touch.clicked && mark->has_cell) {
        editor_show_cell(editor, mark->sheet, mark->cell);
        editor->box = (CellBox){mark->cell.column, mark->cell.row, 1, 1};
    }
}

static void show_list(Editor *editor) {
    for (uint32_t index = 0; index < editor->marks.count; index++) {
        show_message(editor, &editor->marks.items[index]);
    }
    size_t omitted = document_messages(editor->document)->omitted;
    if (omitted > 0) {
        ui_paragraph(&editor->ui, UI_DIM, ui_print("And %zu more.", omitted).text);
    } else if (editor->marks.count == 0) {
        ui_paragraph(&editor->ui, UI_DIM, "Nothing is wrong with this level.");
    }
}

const Panel panel_messages = {"Messages", "warning", "M", "Errors and warnings. Click one to go to its cell.",
                              show_list,  NULL};

const char *messages_obstacle(const Editor *editor) {
    switch (document_state(editor->document)) {
    case DOCUMENT_BROKEN:
        return OS_IS_PAGE ? "The text has errors. Mend it under JSON, or undo."
                          : "The text has errors. Mend it in a text editor, and it will show here.";
    case DOCUMENT_LOCKED:
        return document_messages(editor->document)->errors > 0
                   ? "This file has errors, so it is left as it is."
                   : "This file is in another format, so it is left as it is.";
    default:
        return NULL;
    }
}

void messages_show_banner(Editor *editor) {
    Ui *ui = &editor->ui;
    const char *obstacle = messages_obstacle(editor);
    if (!obstacle || editor->places.banner.height == 0) {
        return;
    }
    ledge_draw_rectangle(ui->list, editor->places.banner, LEDGE_RGB(0x6b1f42));
    LedgeRectangle area = ui_inset(editor->places.banner, UI_MARGIN, 2 * UI_GAP);
    UiButton unlock = {.label = "Edit it anyway", .color = UI_ACCENT};
    if (document_state(editor->document) == DOCUMENT_LOCKED &&
        document_messages(editor->document)->errors > 0 &&
        ui_button(ui, ui_cut_right(&area, ui_button_width(ui, unlock)), unlock)) {
        document_unlock(editor->document);
    }
    ui_text(ui, area, LEDGE_ALIGN_LEFT, UI_TEXT, obstacle);
}
