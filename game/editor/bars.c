/* The bars: at the top, over the stage and under it. */
#include "editor/screen.h"

#include "controls.h"
#include "editor/commands.h"
#include "os/page.h"

#include <string.h>

#define WIDEST_TAB 140
#define NARROWEST_TAB 56
#define NARROWEST_NAME 100
#define CELL_NOTE_WIDTH 190

static LedgeRectangle cut_button(LedgeRectangle *area, int32_t width) {
    LedgeRectangle button = ui_cut_left(area, width);
    ui_cut_left(area, UI_GAP);
    return button;
}

static void show_command(Editor *editor, LedgeRectangle area, EditorCommandName name, UiButton button) {
    if (area.width >= UI_ICON_SIZE && ui_button(&editor->ui, area, button)) {
        command_run(editor, name);
    }
}

static void show_next_command(Editor *editor, LedgeRectangle *area, EditorCommandName name) {
    show_command(editor, cut_button(area, area->height), name, command_button(editor, name));
}

/* ---- The top bar ---- */

static void show_save(Editor *editor, LedgeRectangle area) {
    UiButton button = command_button(editor, EDITOR_SAVE);
    button.detail = document_path(editor->document);
    show_command(editor, area, EDITOR_SAVE, button);
    if (editor->ui.is_drawing && document_is_modified(editor->document)) {
        ui_dot(&editor->ui, (LedgePoint){area.x + area.width - 7, area.y + 7}, 8, UI_ACCENT);
    }
}

static void show_files(Editor *editor) {
    LedgeRectangle area = editor->places.files;
    if (editor->request.has_way_back && !editor->places.is_narrow) {
        show_next_command(editor, &area, EDITOR_LEAVE);
    }
    /* A page has a list of its own, and saves by itself. */
    if (!OS_IS_PAGE) {
        show_next_command(editor, &area, EDITOR_LEVELS);
        show_save(editor, cut_button(&area, BAR_BUTTON));
    }
    for (EditorCommandName name = EDITOR_UNDO; name <= EDITOR_REDO; name++) {
        UiButton button = command_button(editor, name);
        button.detail = (name == EDITOR_UNDO ? document_undo_label : document_redo_label)(editor->document);
        show_command(editor, cut_button(&area, BAR_BUTTON), name, button);
    }
    if (!OS_IS_PAGE) {
        show_next_command(editor, &area, EDITOR_SHARE);
    }
    area.width = editor->places.tools.x - area.x;
    if (area.width >= NARROWEST_NAME && editor_follow(editor) && editor->level->name) {
        ui_text(&editor->ui, ui_inset(area, UI_MARGIN, 0), LEDGE_ALIGN_LEFT, UI_DIM, editor->level->name);
    }
}

static void show_tools(Editor *editor) {
    Ui *ui = &editor->ui;
    LedgeRectangle area = editor->places.tools;
    if (editor->places.is_narrow) {
        LedgeRectangle drawer = cut_button(&area, BAR_BUTTON + UI_MARGIN);
        editor->shows_palette ^=
            ui_button(ui, drawer, (UiButton){.tip = "Palette", .is_on = editor->shows_palette});
        editor_draw_thing(editor, ui_inset(drawer, 2, 2), ledge_text_string(&editor->hand.name));
        area.width = ledge_min(area.width, TOOL_COUNT * (BAR_BUTTON + 2 * UI_GAP));
    }
    for (int32_t index = 0; index < TOOL_COUNT; index++) {
        const Tool *tool = tools[index];
        UiButton button = {.icon = tool->icon,
                           .tip = tool->name,
                           .detail = tool->hint,
                           .key = tool->key,
                           .icon_color = tool->color,
                           .is_on = tool == editor->tool};
        if (ui_button(ui, ui_column(area, index, TOOL_COUNT), button)) {
            editor_take_tool(editor, tool);
        }
    }
}

static void show_play(Editor *editor) {
    LedgeRectangle area = editor->places.play;
    UiButton here = command_button(editor, EDITOR_PLAY_HERE);
    here.is_flat = false;
    here.icon_color = UI_GOOD;
    here.is_on = editor->gesture.once == &tool_start_here;
    show_command(editor, cut_button(&area, BAR_BUTTON), EDITOR_PLAY_HERE, here);
    UiButton play = command_button(editor, EDITOR_PLAY);
    play.label = editor->places.is_narrow ? NULL : "Play";
    play.color = UI_GOOD;
    show_command(editor, area, EDITOR_PLAY, play);
}

static void show_playing(Editor *editor) {
    Ui *ui = &editor->ui;
    LedgeRectangle area = editor->places.play;
    LedgeRectangle words = {2 * UI_GAP, area.y, area.x - 4 * UI_GAP, area.height};
    if (!ledge_os_is_touched()) {
        ui_text(
            ui, words, LEDGE_ALIGN_CENTRE, UI_DIM,
            ui_print("%s and %s move   ·   %s jumps   ·   %s runs   ·   %s starts again   ·   Return edits",
                     playtest_key(&editor->playtest, LEDGE_BUTTON_LEFT),
                     playtest_key(&editor->playtest, LEDGE_BUTTON_RIGHT),
                     playtest_key(&editor->playtest, LEDGE_BUTTON_JUMP),
                     playtest_key(&editor->playtest, LEDGE_BUTTON_RUN),
                     playtest_key(&editor->playtest, CONTROL_RESTART))
                .text);
    }
    if (ui_button(ui, cut_button(&area, BAR_BUTTON), (UiButton){.icon = "restart", .tip = "Start again"})) {
        playtest_tick(editor, &(LedgeControls){.pressed = CONTROL_RESTART});
    }
    UiButton stop = {.label = editor->places.is_narrow ? NULL : "Edit",
                     .icon = "brush",
                     .tip = "Back to editing",
                     .key = "Return",
                     .color = UI_ACCENT};
    if (ui_button(ui, area, stop)) {
        playtest_stop(editor);
    }
}

void bars_show_top(Editor *editor) {
    if (editor_is_playing(editor)) {
        show_playing(editor);
        return;
    }
    show_files(editor);
    editor_follow(editor);
    show_tools(editor);
    live_show_controls(editor);
    show_play(editor);
}

/* ---- The rooms ---- */

static void add_room(Editor *editor) {
    int32_t number = 2;
    while (ledge_level_find_area(editor->level, ui_print("room_%d", number).text) != LEDGE_NONE) {
        number++;
    }
    editor_show_sheet(
        editor, (Sheet){document_add_room(editor->document, ui_print("room_%d", number).text), LEDGE_NONE});
}

/* If they do not all fit, those round the present one are shown. */
static void show_tabs(Editor *editor, LedgeRectangle *area) {
    Ui *ui = &editor->ui;
    int32_t count = (int32_t)editor->level->map.area_count;
    int32_t room = area->width - SMALL_BUTTON - UI_GAP;
    int32_t shown = ledge_clamp(room / (NARROWEST_TAB + UI_GAP), 1, count);
    int32_t first = ledge_clamp(editor->sheet.room - shown / 2, 0, count - shown);
    for (int32_t index = first; index < first + shown; index++) {
        UiButton button = {.label = editor->level->map.areas[index].name,
                           .detail = "A room. Drag a pipe's or a door's ring here to lead into it.",
                           .key = editor_commands[EDITOR_NEXT_ROOM].key,
                           .is_flat = index != editor->sheet.room};
        int32_t width = ledge_min(ui_button_width(ui, button), ledge_min(WIDEST_TAB, room / shown - UI_GAP));
        LedgeRectangle tab = cut_button(area, width);
        bool is_led_to =
            editor->gesture.tool && editor->gesture.changes_rooms && ui_contains(tab, ui->pointer);
        if (ui_button(ui, tab, button) || (is_led_to && index != editor->sheet.room)) {
            editor_show_sheet(editor, (Sheet){index, LEDGE_NONE});
            ui_redraw_in(ui, 0);
        }
    }
}

void bars_show_rooms(Editor *editor) {
    Ui *ui = &editor->ui;
    LedgeRectangle area = ui_inset(editor->places.rooms, UI_GAP, UI_GAP);
    bool has_selection = selection_exists(editor);
    int32_t count = has_selection ? EDITOR_TURN - EDITOR_COPY + 1 : 1;
    LedgeRectangle actions = ui_cut_right(&area, count * (SMALL_BUTTON + UI_GAP));
    if (editor->sheet.layer != LEDGE_NONE) {
        bool paints = document_can_paint(editor->document, editor->sheet);
        UiString label = ui_print("Layer %d%s", editor->sheet.layer + 1, paints ? "" : ", not for painting");
        UiButton button = {
            .label = label.text,
            .icon = "close",
            .detail = paints ? "You are painting a layer, which is only looks. Click to paint the room again."
                             : "This layer is a picture or tile art. Click to paint the room again.",
            .color = UI_INFO};
        if (ui_button(ui, cut_button(&area, ui_button_width(ui, button)), button)) {
            editor_show_sheet(editor, (Sheet){editor->sheet.room, LEDGE_NONE});
        }
    }
    show_tabs(editor, &area);
    UiButton add = {
        .icon = "plus", .tip = "Add a room", .detail = "Pipes and doors lead to it.", .is_flat = true};
    if (area.width >= SMALL_BUTTON && ui_button(ui, cut_button(&area, SMALL_BUTTON), add)) {
        add_room(editor);
    }
    for (int32_t index = 0; index < count; index++) {
        show_next_command(editor, &actions,
                          has_selection ? (EditorCommandName)(EDITOR_COPY + index) : EDITOR_PASTE);
    }
}

/* ---- The status bar ---- */

static UiString describe_cell(Editor *editor, LedgeCell cell) {
    const char *thing = document_cell(editor->document, editor->sheet, cell);
    const Placed *placed = selection_entity_at(editor, editor->ui.pointer, false);
    const char *name = placed && placed->kind ? placed->kind->name : thing;
    bool is_named = name && name[0] != '{' && strcmp(name, THING_EMPTY) != 0;
    return ui_print("%s   %d, %d", is_named ? ui_title(name).text : "", cell.column, cell.row);
}

void bars_show_status(Editor *editor) {
    Ui *ui = &editor->ui;
    LedgeRectangle view = editor->places.view;
    for (EditorCommandName name = EDITOR_TRAIL; name < EDITOR_KEYS; name++) {
        UiButton button = command_button(editor, name);
        bool is_on =
            name == EDITOR_GRID ? editor->shows_grid : name == EDITOR_TRAIL && !editor->playtest.hides_trail;
        button.icon_color = is_on ? UI_ACCENT : 0;
        show_command(editor, cut_button(&view, SMALL_BUTTON), name, button);
    }
    if (!ui->is_drawing || editor->places.is_narrow) {
        return;
    }
    LedgeRectangle area = ui_inset(editor->places.status, UI_GAP, 0);
    CellBox bounds = editor_bounds(editor);
    LedgeCell cell;
    UiString note = gesture_pointed_cell(editor, &cell) && cell_box_contains(bounds, cell)
                        ? describe_cell(editor, cell)
                        : ui_print("%d × %d", bounds.width, bounds.height);
    ui_text(ui, ui_cut_right(&area, ledge_min(ui_text_width(ui, note.text) + UI_MARGIN, CELL_NOTE_WIDTH)),
            LEDGE_ALIGN_RIGHT, UI_TEXT, note.text);
    const Gesture *gesture = &editor->gesture;
    const Tool *tool = gesture->tool && gesture->tool->hint ? gesture->tool
                       : gesture->once                      ? gesture->once
                                                            : editor->tool;
    bool lays_piece = tool->paints && tool != &tool_eraser && editor->hand.piece;
    const char *hint = lays_piece                                      ? editor->hand.piece->description
                       : ledge_os_is_touched() && tool == editor->tool ? "Two fingers pan and zoom."
                                                                       : tool->hint;
    ui_text(ui, area, LEDGE_ALIGN_LEFT, UI_DIM, hint);
}
