#include "editor/screen.h"

#include "ledge/file.h"
#include "ledge/pack.h"

#include <stdlib.h>
#include <string.h>

#define RECOVERY_FOLDER "unsaved"
#define FIRST_THING "ground"
#define NOTICE_MILLISECONDS 2000
#define NOTICE_MILLISECONDS_PER_LETTER 50

/* How often pictures are looked at on the disk. */
#define REFRESH_MILLISECONDS 500

void editor_notify(Editor *editor, const char *format, ...) {
    LedgeText text = {0};
    va_list arguments;
    va_start(arguments, format);
    ledge_text_format_list(&text, format, arguments);
    va_end(arguments);
    editor->notice = ui_print("%s", ledge_text_string(&text));
    editor->notice_until = editor->ui.now + NOTICE_MILLISECONDS +
                           (int64_t)strlen(editor->notice.text) * NOTICE_MILLISECONDS_PER_LETTER;
    ui_redraw_in(&editor->ui, 0);
    ledge_text_free(&text);
}

/* ---- Following the document ---- */

static void let_go_of_level(Editor *editor) {
    ledge_still_destroy(editor->still);
    document_release(editor->hold);
    editor->still = NULL;
    editor->hold = NULL;
    editor->level = NULL;
    editor->palette.is_current = false;
    editor->marks.count = 0;
}

void editor_keep_to_room(Editor *editor, const char *name) {
    ledge_text_clear(&editor->room_name);
    ledge_text_append(&editor->room_name, name);
}

static void name_room(Editor *editor) {
    editor_keep_to_room(editor, editor->level ? editor->level->map.areas[editor->sheet.room].name : "");
}

/* Another level opens at its start, or on its messages. */
static void turn_to_level(Editor *editor) {
    free(editor->path);
    editor->path = strdup(document_path(editor->document));
    LedgePlace start = {0};
    editor->sheet =
        (Sheet){editor->level && document_start(editor->document, &start) ? start.area : 0, LEDGE_NONE};
    editor->wants_framing = true;
    editor->room_cameras.count = editor->playtest.trail.count = 0;
    selection_clear(editor);
    selection_stop_pasting(editor);
    if (document_messages(editor->document)->errors > 0) {
        editor->panel = &panel_messages;
    }
    char *folder = ledge_pack_find(document_path(editor->document));
    ledge_sprites_set_pack(editor->sprites, folder, NULL);
    free(folder);
}

static void keep_to_sheet(Editor *editor) {
    int32_t room = ledge_level_find_area(editor->level, ledge_text_string(&editor->room_name));
    if (room != editor->sheet.room) {
        selection_clear(editor);
    }
    editor->wants_framing |= room == LEDGE_NONE;
    editor->sheet.room = ledge_max(room, 0);
    if (editor->sheet.layer >= document_layer_count(editor->document, editor->sheet.room)) {
        editor->sheet.layer = LEDGE_NONE;
    }
}

const LedgeLevel *editor_follow(Editor *editor) {
    const char *notice = document_take_notice(editor->document);
    if (notice) {
        editor_notify(editor, "%s", notice);
    }
    if (editor->path && editor->revision == document_revision(editor->document)) {
        return editor->level;
    }
    bool had_level = editor->level != NULL;
    let_go_of_level(editor);
    editor->hold = document_hold(editor->document);
    editor->still =
        editor->hold ? ledge_still_create(document_level(editor->document), editor->sprites) : NULL;
    editor->level = editor->still ? document_level(editor->document) : NULL;
    editor->revision = document_revision(editor->document);
    if (!had_level || !editor->path || strcmp(editor->path, document_path(editor->document)) != 0) {
        turn_to_level(editor);
    } else if (editor->level) {
        keep_to_sheet(editor);
    }
    name_room(editor);
    messages_locate(editor);
    ui_redraw_in(&editor->ui, 0);
    return editor->level;
}

static void swap_camera(Editor *editor, int32_t room) {
    uint32_t count = editor->level->map.area_count;
    if (editor->room_cameras.count != count) {
        editor->room_cameras.count = 0;
    }
    while (editor->room_cameras.count < count && LEDGE_LIST_APPEND(editor->room_cameras, (Camera){0})) {
    }
    Camera *cameras = editor->room_cameras.count == count ? editor->room_cameras.items : NULL;
    if (cameras && !editor->wants_framing) {
        cameras[editor->sheet.room] = editor->camera;
    }
    editor->wants_framing = !cameras || cameras[room].tile == 0;
    if (!editor->wants_framing) {
        editor->camera = (Camera){editor->camera.stage, cameras[room].corner, cameras[room].tile};
    }
}

void editor_show_sheet(Editor *editor, Sheet sheet) {
    if (!editor_follow(editor) || sheet.room < 0 || sheet.room >= (int32_t)editor->level->map.area_count) {
        return;
    }
    if (sheet.room != editor->sheet.room) {
        swap_camera(editor, sheet.room);
    }
    editor->sheet = sheet;
    editor->box = (CellBox){0};
    name_room(editor);
}

void editor_show_cell(Editor *editor, Sheet sheet, LedgeCell cell) {
    editor_show_sheet(editor, sheet);
    LedgeRectangle middle = ui_inset(editor->camera.stage, editor->camera.tile / 2, editor->camera.tile / 2);
    if (editor->wants_framing) {
        camera_frame(&editor->camera, editor_bounds(editor), cell, false);
    } else if (!ui_contains(middle, camera_place(&editor->camera, cell_place(cell)))) {
        camera_centre(&editor->camera, editor_bounds(editor), cell);
    }
    editor->wants_framing = false;
}

bool editor_resize(Editor *editor, Margins margins) {
    if (!document_resize(editor->document, editor->sheet.room, margins)) {
        return false;
    }
    editor->camera.corner.x -= margins.left * editor->camera.tile;
    editor->camera.corner.y -= margins.top * editor->camera.tile;
    for (uint32_t index = 0; index < editor->playtest.trail.count; index++) {
        LedgePlace *place = &editor->playtest.trail.items[index];
        if (place->area == editor->sheet.room) {
            place->at.x += ledge_cell_edge(margins.left);
            place->at.y += ledge_cell_edge(margins.top);
        }
    }
    selection_clear(editor);
    editor_follow(editor);
    return true;
}

/* ---- Opening and closing ---- */

static Document *open_document(const EditorRequest *request, const char *path,
                               LedgeDiagnostics *diagnostics) {
    char *folder = request->user_folder ? ledge_path_join(request->user_folder, RECOVERY_FOLDER) : NULL;
    Document *document = document_open(path, &(DocumentOptions){request->load, folder}, diagnostics);
    free(folder);
    if (document) {
        my_levels_remember(request->user_folder, path);
    }
    return document;
}

static void close_document(Editor *editor, bool keep_unsaved) {
    gesture_finish(editor);
    selection_stop_pasting(editor);
    playtest_stop(editor);
    let_go_of_level(editor);
    verdict_destroy(editor->verdict);
    editor->verdict = NULL;
    document_close(editor->document, keep_unsaved);
    free(editor->path);
    editor->path = NULL;
    editor->panels = (PanelsState){0};
}

bool editor_open(Editor *editor, const char *path) {
    LedgeDiagnostics diagnostics = {0};
    Document *document = open_document(&editor->request, path, &diagnostics);
    if (document) {
        close_document(editor, false);
        editor->document = document;
        editor_follow(editor);
    } else {
        editor_notify(editor, "%s: %s", ledge_path_name(path),
                      diagnostics.count > 0 ? diagnostics.items[0].text : "out of memory");
    }
    ledge_diagnostics_free(&diagnostics);
    return document != NULL;
}

bool editor_save(Editor *editor) {
    if (document_save(editor->document)) {
        return true;
    }
    const char *why = document_take_notice(editor->document);
    bool can_copy =
        editor->request.user_folder && document_question(editor->document, NULL) == DOCUMENT_ASKS_NOTHING;
    editor_notify(editor, "%s%s", why ? why : "It was not saved.",
                  can_copy ? " My levels (Ctrl+O) can keep a copy." : "");
    return false;
}

void editor_leave_for(Editor *editor, const char *path) {
    gesture_finish(editor);
    playtest_stop(editor);
    editor->dialog = DIALOG_NONE;
    editor->ends_program = false;
    if (document_is_modified(editor->document)) {
        free(editor->next_path);
        editor->next_path = path ? strdup(path) : NULL;
        editor->dialog = DIALOG_UNSAVED;
    } else if (path) {
        editor_open(editor, path);
    } else {
        editor->is_closed = true;
    }
}

Editor *editor_create(const EditorRequest *request, LedgeSprites *sprites, LedgeDiagnostics *diagnostics) {
    char *own_path = request->path ? NULL : my_levels_last_path(request->user_folder);
    const char *path = request->path ? request->path : own_path;
    Editor *editor = path ? calloc(1, sizeof *editor) : NULL;
    Document *document = editor ? open_document(request, path, diagnostics) : NULL;
    if (!editor) {
        ledge_report_program(
            diagnostics, LEDGE_ERROR, "ledge", "%s",
            path ? "out of memory"
                 : "no folder for your levels can be made; name a file, as in `ledge edit my.json`");
    }
    free(own_path);
    if (!document) {
        free(editor);
        return NULL;
    }
    *editor = (Editor){.request = *request,
                       .sprites = sprites,
                       .document = document,
                       .camera.tile = LEDGE_TILE_PIXELS,
                       .tool = &tool_brush,
                       .overlays = LIVE_FIRST_OVERLAYS,
                       .shows_grid = true};
    hand_take(&editor->hand, FIRST_THING, FIRST_THING, NULL);
    editor_follow(editor);
    return editor;
}

void editor_destroy(Editor *editor) {
    if (!editor) {
        return;
    }
    /* A question that was left open is asked again. */
    close_document(editor,
                   !editor->is_closed || document_question(editor->document, NULL) != DOCUMENT_ASKS_NOTHING);
    playtest_free(&editor->playtest);
    gesture_free(&editor->gesture);
    hand_free(&editor->hand);
    my_levels_free(&editor->my_levels);
    ui_free(&editor->ui);
    ledge_draw_free(&editor->scratch);
    ledge_text_free(&editor->room_name);
    free(editor->palette.items.items);
    free(editor->marks.items);
    free(editor->room_cameras.items);
    free(editor->next_path);
    free(editor);
}

/* ---- The frame ---- */

static void follow_disk(Editor *editor, int64_t now) {
    DocumentQuestion question = document_question(editor->document, NULL);
    bool looks_at_pictures = now / REFRESH_MILLISECONDS != editor->ui.now / REFRESH_MILLISECONDS;
    editor->ui.now = now;
    /* A gesture holds on to what the text was. */
    if (!editor->gesture.tool) {
        document_poll(editor->document, now);
    }
    if (question != document_question(editor->document, NULL) ||
        (looks_at_pictures && ledge_sprites_refresh(editor->sprites, NULL))) {
        ui_redraw_in(&editor->ui, 0);
    }
    editor_follow(editor);
}

void editor_frame(Editor *editor, const UiInput *input, LedgeDrawList *list) {
    follow_disk(editor, input->milliseconds);
    ui_frame(&editor->ui, input, list, screen_show, editor);
}
