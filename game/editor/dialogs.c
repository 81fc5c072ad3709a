/* The dialogs: the document's questions, unsaved work, and the list of keys. */
#include "editor/screen.h"

#include "editor/commands.h"
#include "editor/document/levels.h"
#include "ledge/file.h"

#define QUESTION_WIDTH 420
#define KEYS_COLUMN_WIDTH 330
#define ANSWER_HEIGHT 32
#define KEY_LIMIT 64

typedef struct Question {
    const char *title;
    const char *text; /* follows the file's name */
    const char *yes, *no;
} Question;

static const Question questions[] = {
    [DOCUMENT_ASKS_TO_RECOVER] = {"Recover your unsaved work?",
                                  "had changes that were not saved when the editor last stopped.", "Recover",
                                  "Discard"},
    [DOCUMENT_ASKS_TO_CONVERT] =
        {"Edit a copy?",
         "will be a copy of this level in Ledge's own format, which is the one that can be "
         "edited. The original stays as it is.",
         "Edit a copy", "Only look"},
    [DOCUMENT_ASKS_TO_KEEP_MINE] =
        {"Which version do you keep editing?",
         "was changed on the disk in a place that you have changed too. The version that "
         "you do not choose is kept as a copy beside it.",
         "Mine", "The disk's"},
};

static LedgeRectangle answer_row(Ui *ui) {
    ui_row(ui, UI_GAP);
    return ui_row(ui, ANSWER_HEIGHT);
}

/* Escape must not lose work: it takes the answer that keeps it, and converts nothing. */
static void show_question(Editor *editor, DocumentQuestion asked, const char *file) {
    Ui *ui = &editor->ui;
    const Question *question = &questions[asked];
    ui_dialog_begin(ui, question->title, QUESTION_WIDTH);
    ui_paragraph(ui, UI_TEXT, ui_print("%s %s", ledge_path_name(file ? file : "It"), question->text).text);
    LedgeRectangle row = answer_row(ui);
    bool no = ui_button(ui, ui_column(row, 0, 2), (UiButton){.label = question->no});
    bool yes = ui_button(ui, ui_column(row, 1, 2), (UiButton){.label = question->yes, .color = UI_ACCENT}) ||
               ui_key(ui, "Return");
    bool closed = ui_dialog_end(ui);
    if (yes || no || closed) {
        document_answer(editor->document, yes || (closed && asked != DOCUMENT_ASKS_TO_CONVERT));
    }
}

static bool show_unsaved(Editor *editor) {
    Ui *ui = &editor->ui;
    ui_dialog_begin(ui, "Save your changes?", QUESTION_WIDTH);
    ui_paragraph(
        ui, UI_TEXT,
        document_level_count(editor->document) > 0
            ? "This pack has changes that are not saved."
            : ui_print("%s has changes that are not saved.", ledge_path_name(document_path(editor->document)))
                  .text);
    LedgeRectangle row = answer_row(ui);
    bool drops =
        ui_button(ui, ui_column(row, 0, 3), (UiButton){.label = "Don't save", .key = "D"}) || ui_key(ui, "D");
    bool stays = ui_button(ui, ui_column(row, 1, 3), (UiButton){.label = "Keep editing", .key = "Escape"});
    bool saves = ui_button(ui, ui_column(row, 2, 3),
                           (UiButton){.label = "Save", .key = "Return", .color = UI_ACCENT}) ||
                 ui_key(ui, "Return or Ctrl+S");
    stays |= ui_dialog_end(ui);
    if (drops || (saves && editor_save(editor))) {
        if (editor->next_path) {
            editor_open(editor, editor->next_path);
        } else {
            editor->is_closed = true;
        }
    }
    return drops || saves || stays;
}

/* ---- The keys ---- */

typedef struct KeyLine {
    const char *name, *icon, *key;
} KeyLine;

static const KeyLine pointer_lines[] = {
    {"Paint", NULL, "Left button"},
    {"Erase", NULL, "Right button"},
    {"Pick up what is there", NULL, "Alt+click"},
    {"Pan", NULL, "Middle or Space+drag"},
    {"Scroll; with Shift, the other way", NULL, "Wheel"},
    {"Zoom", NULL, "Ctrl+wheel"},
    {"Move by half cells", NULL, "Shift+drag"},
    {"Pan, or move the selection", NULL, "Arrows"},
    {"Give up a drag, or deselect", NULL, "Escape"},
    {"Full screen", NULL, "F11"},
};

static size_t list_keys(Editor *editor, KeyLine lines[KEY_LIMIT]) {
    size_t count = 0;
    for (size_t index = 0; index < TOOL_COUNT; index++) {
        lines[count++] = (KeyLine){tools[index]->name, tools[index]->icon, tools[index]->key};
    }
    for (size_t index = 0; index < LEDGE_COUNT(pointer_lines); index++) {
        lines[count++] = pointer_lines[index];
    }
    for (const EditorCommand *command = editor_commands; command < editor_commands + EDITOR_COMMAND_COUNT;
         command++) {
        lines[count++] = (KeyLine){command->name, command->icon, command->key};
    }
    for (const Panel *panel = side_next_panel(editor, NULL); panel && count < KEY_LIMIT;
         panel = side_next_panel(editor, panel)) {
        lines[count++] = (KeyLine){panel->name, panel->icon, panel->key ? panel->key : ""};
    }
    return count;
}

static void draw_key_line(Ui *ui, LedgeRectangle area, KeyLine line) {
    area = ui_inset(area, UI_GAP, -1);
    ui_box(ui, area, ui_faded(UI_RAISED, 130));
    area = ui_inset(area, 2 * UI_GAP, 0);
    LedgeRectangle icon = ui_cut_left(&area, UI_ICON_SIZE);
    if (line.icon) {
        ui_icon(ui, icon, line.icon, UI_DIM);
    }
    ui_cut_left(&area, 2 * UI_GAP);
    ui_text(ui, ui_cut_right(&area, ui_text_width(ui, line.key)), LEDGE_ALIGN_RIGHT, UI_ACCENT, line.key);
    ui_text(ui, area, LEDGE_ALIGN_LEFT, UI_TEXT, line.name);
}

static bool show_keys(Editor *editor) {
    Ui *ui = &editor->ui;
    KeyLine lines[KEY_LIMIT];
    size_t count = list_keys(editor, lines);
    int32_t columns = ledge_clamp((ui->size.x - 4 * UI_MARGIN) / KEYS_COLUMN_WIDTH, 1, 3);
    size_t rows = (count + (size_t)columns - 1) / (size_t)columns;
    ui_dialog_begin(ui, "Keys", columns * KEYS_COLUMN_WIDTH + 4 * UI_MARGIN);
    for (size_t row = 0; row < rows; row++) {
        LedgeRectangle area = ui_row(ui, UI_ICON_SIZE + 2);
        for (size_t index = row; index < count; index += rows) {
            draw_key_line(ui, ui_column(area, (int32_t)(index / rows), columns), lines[index]);
        }
    }
    bool again = ui_key(ui, editor_commands[EDITOR_KEYS].key);
    return ui_dialog_end(ui) || again;
}

void dialogs_show(Editor *editor) {
    static bool (*const shows[])(Editor *) = {
        [DIALOG_KEYS] = show_keys, [DIALOG_LEVELS] = my_levels_dialog_show, [DIALOG_UNSAVED] = show_unsaved};
    const char *file = NULL;
    DocumentQuestion question = document_question(editor->document, &file);
    if (question != DOCUMENT_ASKS_NOTHING) {
        playtest_stop(editor);
        show_question(editor, question, file);
    } else if (editor->dialog != DIALOG_NONE && shows[editor->dialog](editor)) {
        editor->dialog = DIALOG_NONE;
    }
}
