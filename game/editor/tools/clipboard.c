/* The commands that work on the selection, and pasting. */
#include "editor/commands.h"
#include "editor/screen.h"

void selection_all(Editor *editor) {
    editor_take_tool(editor, &tool_select);
    selection_clear(editor);
    editor->box = editor_bounds(editor);
}

/* An entity is copied as the cell that it is in. */
void selection_copy(Editor *editor) {
    const Placed *placed = document_entity(editor->document, editor->selected);
    LedgeCell cell = placed ? ledge_cell_nearest((LedgePlace){0, placed->at}) : (LedgeCell){0, 0};
    CellBox box = placed ? (CellBox){cell.column, cell.row, 1, 1} : editor->box;
    LedgeText text = {0};
    document_copy(editor->document, placed ? (Sheet){placed->subject.room, LEDGE_NONE} : editor->sheet, box,
                  &text);
    ui_write_clipboard(&editor->ui, ledge_text_string(&text));
    ledge_text_free(&text);
    editor_notify(editor, "Copied %d × %d", box.width, box.height);
}

void selection_delete(Editor *editor) {
    if (editor->box.width > 0) {
        document_clear(editor->document, editor->sheet, editor->box);
    } else {
        document_remove_entity(editor->document, editor->selected);
    }
    selection_clear(editor);
}

void selection_cut(Editor *editor) {
    selection_copy(editor);
    selection_delete(editor);
}

void selection_turn(Editor *editor) {
    bool faces_left = document_entity(editor->document, editor->selected)->facing < 0;
    document_set(editor->document, &editor->selected, "facing", faces_left ? "\"right\"" : "\"left\"");
}

void selection_nudge(Editor *editor, LedgeCell by) {
    const Placed *placed = document_entity(editor->document, editor->selected);
    CellBox moved = {editor->box.column + by.column, editor->box.row + by.row, editor->box.width,
                     editor->box.height};
    CellBox kept = cell_box_intersect(moved, editor_bounds(editor));
    if (placed) {
        LedgeVector at = {placed->at.x + ledge_cell_edge(by.column), placed->at.y + ledge_cell_edge(by.row)};
        if (cell_box_contains(editor_bounds(editor), ledge_cell_nearest((LedgePlace){0, at}))) {
            document_move_entity(editor->document, &editor->selected, at);
        }
    } else if (kept.width == moved.width && kept.height == moved.height &&
               document_move(editor->document, editor->sheet, editor->box,
                             (LedgeCell){moved.column, moved.row})) {
        editor->box = moved;
    }
}

/* ---- Pasting ---- */

void selection_stop_pasting(Editor *editor) {
    clip_free(&editor->gesture.clip);
    editor->gesture.clip = (Clip){0};
    editor->gesture.once = NULL;
}

void selection_paste(Editor *editor) {
    LedgeText text = {0};
    selection_stop_pasting(editor);
    ui_read_clipboard(&editor->ui, &text);
    if (document_read_clip(editor->document, editor->sheet, ledge_text_string(&text),
                           &editor->gesture.clip)) {
        selection_clear(editor);
        editor->gesture.once = &tool_paste;
        editor->notice_until = 0;
    } else {
        selection_stop_pasting(editor);
        editor_notify(editor, "The clipboard holds no rows of a level.");
    }
    ledge_text_free(&text);
}

/* It is held by its middle, and kept inside the room as far as it fits. */
static CellBox paste_box(Editor *editor, LedgeCell pointed) {
    const Clip *clip = &editor->gesture.clip;
    CellBox bounds = editor_bounds(editor);
    return (CellBox){
        ledge_clamp(pointed.column - clip->width / 2, 0, ledge_max(bounds.width - clip->width, 0)),
        ledge_clamp(pointed.row - clip->height / 2, 0, ledge_max(bounds.height - clip->height, 0)),
        clip->width, clip->height};
}

static void put_down(Editor *editor) {
    CellBox box = paste_box(editor, editor->gesture.last);
    if (document_paste(editor->document, editor->sheet, &editor->gesture.clip,
                       (LedgeCell){box.column, box.row})) {
        editor->box = cell_box_intersect(box, editor_bounds(editor));
    }
    if (!(editor->ui.modifiers & LEDGE_SHIFT)) {
        selection_stop_pasting(editor);
    }
}

static void draw_clip(Editor *editor) {
    LedgeCell cell;
    gesture_pointed_cell(editor, &cell);
    CellBox box = paste_box(editor, cell);
    pictures_draw_clip(editor, &editor->gesture.clip, (LedgeCell){box.column, box.row});
    selection_draw_frame(editor, camera_box(&editor->camera, box), LEDGE_WHITE);
}

const Tool tool_paste = {.name = "Paste",
                         .hint = "Click to put it down, and with Shift to keep it. Escape gives up.",
                         .finish = put_down,
                         .draw = draw_clip};
