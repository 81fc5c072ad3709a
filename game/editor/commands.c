#include "editor/commands.h"

#include "editor/screen.h"
#include "ledge/file.h"
#include "link/link.h"
#include "os/page.h"

#include <stdlib.h>

/* An arrow key pans by this many points. */
#define PAN_STEP 64

void editor_take_tool(Editor *editor, const Tool *tool) {
    gesture_finish(editor);
    selection_stop_pasting(editor);
    editor->tool = tool;
}

static bool has_level(Editor *editor) {
    return editor->level != NULL;
}

/* A page has its own list and its own Share, and is left as any page is. */
static bool is_program(Editor *editor) {
    (void)editor;
    return !OS_IS_PAGE;
}

static void open_levels(Editor *editor) {
    my_levels_read(&editor->my_levels, editor->request.user_folder);
    editor->dialog = DIALOG_LEVELS;
}

static void save(Editor *editor) {
    Document *document = editor->document;
    bool has_work = document_is_modified(document) || !ledge_file_exists(document_path(document));
    if (editor_save(editor)) {
        editor_notify(editor, has_work ? "Saved %s" : "%s has no changes to save.",
                      ledge_path_name(document_path(document)));
    }
}

static void share(Editor *editor) {
    Document *document = editor->document;
    /* One that is locked is as its file has it, which may be in another format. */
    const char *text =
        document_state(document) == DOCUMENT_LOCKED ? NULL : ledge_text_string(document_text(document));
    LedgeDiagnostics found = {0};
    char *link =
        link_make(link_page(), document_path(document), text, document_load_options(document), &found);
    if (link) {
        ui_write_clipboard(&editor->ui, link);
        editor_notify(editor, "A link to the level is on the clipboard%s. %s",
                      found.count > 0 ? ", without its own pictures and sounds" : "",
                      link_page_is_local()
                          ? "It opens where `./run web` is running, or pasted under Levels in "
                            "any editor's page. Set LEDGE_PAGE to link to one of your own."
                          : "");
    } else if (document_messages(document)->errors > 0 || found.count == 0) {
        editor_notify(editor, "The level cannot be shared until its errors are mended.");
    } else {
        editor_notify(editor, "There is no link: %s.", found.items[found.count - 1].text);
    }
    free(link);
    ledge_diagnostics_free(&found);
}

static bool can_undo(Editor *editor) {
    return editor->gesture.tool || document_undo_label(editor->document);
}

static bool can_redo(Editor *editor) {
    return document_redo_label(editor->document) != NULL;
}

/* Brings a cell that has changed into view, unless one is there already. */
static void show_change(Editor *editor, const LedgeMap *before, const LedgeMap *after) {
    CellBox seen = camera_visible(&editor->camera, editor_bounds(editor));
    LedgeCell cell = {0, 0};
    int32_t room = LEDGE_NONE;
    for (uint32_t index = 0; before->cell_count == after->cell_count && index < after->cell_count; index++) {
        if (before->cells[index] == after->cells[index]) {
            continue;
        }
        LedgeCell other;
        int32_t area = ledge_map_locate(after, index, &other);
        if (area == editor->sheet.room && cell_box_contains(seen, other)) {
            return;
        }
        if (area < (int32_t)after->area_count && room == LEDGE_NONE) {
            room = area;
            cell = other;
        }
    }
    if (room != LEDGE_NONE) {
        editor_show_cell(editor, (Sheet){room, LEDGE_NONE}, cell);
    }
}

static void step_through_history(Editor *editor, bool (*step)(Document *document)) {
    DocumentHold *hold = document_hold(editor->document);
    const LedgeLevel *before = editor->level;
    editor->box = (CellBox){0};
    if (step(editor->document) && editor_follow(editor) && before && !editor->wants_framing &&
        before->block_count == editor->level->block_count) {
        show_change(editor, &before->map, &editor->level->map);
    }
    document_release(hold);
}

static void undo(Editor *editor) {
    step_through_history(editor, document_undo);
}

static void redo(Editor *editor) {
    step_through_history(editor, document_redo);
}

static void play(Editor *editor) {
    playtest_start(editor, NULL);
}

/* From a button or a finger there is no pointer on the stage, so the next click says where. */
static void play_here(Editor *editor) {
    LedgeCell cell;
    if (gesture_pointed_cell(editor, &cell)) {
        playtest_start(editor, &(LedgePlace){editor->sheet.room, cell_place(cell)});
    } else {
        editor->gesture.once = editor->gesture.once == &tool_start_here ? NULL : &tool_start_here;
    }
}

static void search(Editor *editor) {
    editor->shows_palette = editor->palette.wants_keys = true;
}

static bool has_entity(Editor *editor) {
    return editor->level && document_entity(editor->document, editor->selected);
}

static void next_room(Editor *editor) {
    editor_show_sheet(editor,
                      (Sheet){(editor->sheet.room + 1) % (int32_t)editor->level->map.area_count, LEDGE_NONE});
}

static bool has_trail(Editor *editor) {
    return editor->playtest.trail.count > 0;
}

static void toggle_trail(Editor *editor) {
    editor->playtest.hides_trail ^= true;
}

static void toggle_grid(Editor *editor) {
    editor->shows_grid ^= true;
}

static void zoom(Editor *editor, int32_t steps) {
    LedgeCell cell;
    camera_zoom(&editor->camera, steps,
                gesture_pointed_cell(editor, &cell) ? editor->ui.pointer : ui_centre(editor->camera.stage));
}

static void zoom_in(Editor *editor) {
    zoom(editor, 1);
}

static void zoom_out(Editor *editor) {
    zoom(editor, -1);
}

/* A second time, it goes back to the size for working at. */
static void fit(Editor *editor) {
    Camera *camera = &editor->camera;
    int32_t before = camera->tile;
    LedgeCell cell;
    gesture_pointed_cell(editor, &cell);
    camera_frame(camera, editor_bounds(editor), cell, true);
    if (camera->tile == before) {
        camera_frame(camera, editor_bounds(editor), cell, false);
    }
}

static void show_keys(Editor *editor) {
    editor->dialog = DIALOG_KEYS;
}

static void leave(Editor *editor) {
    editor_leave_for(editor, NULL);
}

const EditorCommand editor_commands[EDITOR_COMMAND_COUNT] = {
    [EDITOR_LEVELS] = {"My levels", "folder", "Ctrl+O", open_levels, is_program,
                       "Open another, or start a new one."},
    [EDITOR_SAVE] = {"Save", "save", "Ctrl+S", save, NULL, NULL},
    [EDITOR_SHARE] = {"Share", "share", "Ctrl+L", share, is_program,
                      "Copies a link that holds the whole level."},
    [EDITOR_UNDO] = {"Undo", "undo", "Ctrl+Z", undo, can_undo, NULL},
    [EDITOR_REDO] = {"Redo", "redo", "Ctrl+Shift+Z or Ctrl+Y", redo, can_redo, NULL},
    [EDITOR_PLAY] = {"Play from the start", "play", "Return", play, has_level, "The same key comes back."},
    [EDITOR_PLAY_HERE] = {"Play from the pointer", "play_here", "P", play_here, has_level,
                          "Or click this, and then a place in the level."},
    [EDITOR_SEARCH] = {"Search the palette", "search", "Ctrl+F or /", search, has_level, NULL},
    [EDITOR_SELECT_ALL] = {"Select all", "select", "Ctrl+A", selection_all, has_level, NULL},
    [EDITOR_CUT] = {"Cut", "copy", "Ctrl+X", selection_cut, selection_exists, NULL},
    [EDITOR_COPY] = {"Copy", "copy", "Ctrl+C", selection_copy, selection_exists,
                     "As rows of text, which any level or text editor takes."},
    [EDITOR_PASTE] = {"Paste", "paste", "Ctrl+V", selection_paste, has_level, "Then click where it goes."},
    [EDITOR_DELETE] = {"Delete", "delete", "Delete or Backspace", selection_delete, selection_exists, NULL},
    [EDITOR_TURN] = {"Turn round", "flip", "X", selection_turn, has_entity, NULL},
    [EDITOR_NEXT_ROOM] = {"Next room", "rooms", "Tab", next_room, has_level, NULL},
    [EDITOR_TRAIL] = {"Trail", "trail", "T", toggle_trail, has_trail, "Where you went when you last played."},
    [EDITOR_GRID] = {"Grid", "grid", "G", toggle_grid, NULL, NULL},
    [EDITOR_ZOOM_OUT] = {"Zoom out", "zoom_out", "-", zoom_out, has_level, NULL},
    [EDITOR_FIT] = {"Whole room, and back", "fit", "0", fit, has_level, NULL},
    [EDITOR_ZOOM_IN] = {"Zoom in", "zoom_in", "+ or =", zoom_in, has_level, NULL},
    [EDITOR_KEYS] = {"List the keys", "help", "F1 or ?", show_keys, NULL, NULL},
    [EDITOR_LEAVE] = {"Leave the editor", "exit", "Ctrl+Q", leave, is_program, NULL},
};

void command_run(Editor *editor, EditorCommandName name) {
    const EditorCommand *command = &editor_commands[name];
    if (!command->can || command->can(editor)) {
        gesture_finish(editor);
        editor_follow(editor);
        command->run(editor);
    }
}

UiButton command_button(Editor *editor, EditorCommandName name) {
    const EditorCommand *command = &editor_commands[name];
    return (UiButton){.icon = command->icon,
                      .tip = command->name,
                      .detail = command->detail,
                      .key = command->key,
                      .is_disabled = command->can && !command->can(editor),
                      .is_flat = true};
}

static void follow_arrows(Editor *editor) {
    static const struct {
        const char *key;
        LedgeCell way;
    } arrows[] = {{"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}};
    for (size_t index = 0; index < LEDGE_COUNT(arrows); index++) {
        LedgeCell way = arrows[index].way;
        if (!ui_key(&editor->ui, arrows[index].key)) {
            continue;
        }
        if (editor->tool == &tool_select && !editor->gesture.tool && selection_exists(editor)) {
            selection_nudge(editor, way);
        } else {
            editor->camera.corner.x -= way.column * PAN_STEP;
            editor->camera.corner.y -= way.row * PAN_STEP;
        }
    }
}

/* One thing at a time, from the most passing. */
static void back_out(Editor *editor) {
    if (editor->gesture.tool) {
        gesture_cancel(editor);
    } else if (editor->gesture.once) {
        selection_stop_pasting(editor);
    } else if (selection_exists(editor)) {
        selection_clear(editor);
    } else if (editor->request.has_way_back) {
        leave(editor);
    }
}

void commands_follow_keys(Editor *editor) {
    Ui *ui = &editor->ui;
    const LedgeDesktopEvent *key = ui_event(ui, LEDGE_DESKTOP_KEY);
    /* Held down, these would go there and back again and again. */
    if (key && key->repeats && ui_key(ui, "Return or P or Escape")) {
        return;
    }
    if (editor_is_playing(editor)) {
        if (ui_key(ui, "Return or P or Escape")) {
            playtest_stop(editor);
        } else if (ui_key(ui, editor_commands[EDITOR_SAVE].key)) {
            save(editor);
        } else if (ui_key(ui, editor_commands[EDITOR_LEAVE].key)) {
            command_run(editor, EDITOR_LEAVE);
        }
        return;
    }
    for (int32_t name = 0; name < EDITOR_COMMAND_COUNT; name++) {
        if (ui_key(ui, editor_commands[name].key)) {
            command_run(editor, (EditorCommandName)name);
        }
    }
    for (size_t index = 0; index < TOOL_COUNT; index++) {
        if (ui_key(ui, tools[index]->key)) {
            editor_take_tool(editor, tools[index]);
        }
    }
    follow_arrows(editor);
    if (ui_key(ui, "Escape")) {
        back_out(editor);
    }
}
