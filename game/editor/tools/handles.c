#include "editor/tools/handles.h"

#include "editor/screen.h"

#include <stdlib.h>
#include <string.h>

/* How far from the entity a handle is offered. */
#define OFFER_DISTANCE (3 * LEDGE_TILE)

/* A path of this name is two ends to keep between. */
#define RANGE "range"

static const LedgeParameter *find_parameter(const LedgeKind *kind, LedgeParameterType type,
                                            const char *name) {
    for (const LedgeParameter *parameter = kind->type->parameters; parameter && parameter->name;
         parameter++) {
        if (parameter->type == type && (!name || strcmp(parameter->name, name) == 0)) {
            return parameter;
        }
    }
    return NULL;
}

bool handle_is_range(const Handle *handle) {
    return handle->index != LEDGE_NONE && strcmp(handle->key, RANGE) == 0;
}

static void list_path(const LedgeKind *kind, const LedgeParameter *parameter, LedgePlace home,
                      Handles *handles) {
    const LedgePath *path = ledge_parameter_field(parameter, kind->settings);
    Handle handle = {.key = parameter->name, .place = home};
    for (; handle.index < (int32_t)path->count; handle.index++) {
        handle.place.at = path->points[handle.index];
        (void)LEDGE_LIST_APPEND(*handles, handle);
    }
    handle.is_offered = true;
    if (handle_is_range(&handle)) {
        for (; handle.index < 2 && kind->type->role == LEDGE_ROLE_ENEMY; handle.index++) {
            handle.place.at.x = home.at.x + (handle.index ? OFFER_DISTANCE : -OFFER_DISTANCE);
            (void)LEDGE_LIST_APPEND(*handles, handle);
        }
    } else if (path->count > 0 || !find_parameter(kind, LEDGE_PATH, RANGE)) {
        /* Every kind with states has a path, which few follow. */
        handle.place.at.y += handle.place.at.y >= 2 * LEDGE_TILE ? -2 * LEDGE_TILE : 2 * LEDGE_TILE;
        (void)LEDGE_LIST_APPEND(*handles, handle);
    }
}

void handles_list(const LedgeKind *kind, LedgePlace home, Handles *handles) {
    const LedgeParameter *area = find_parameter(kind, LEDGE_AREA, NULL);
    int32_t room = area ? *(const int32_t *)ledge_parameter_field(area, kind->settings) : LEDGE_NONE;
    for (const LedgeParameter *parameter = kind->type->parameters; parameter && parameter->name;
         parameter++) {
        if (parameter->type == LEDGE_PATH) {
            list_path(kind, parameter, home, handles);
        } else if (parameter->type == LEDGE_PLACE) {
            LedgeVector at = *(const LedgeVector *)ledge_parameter_field(parameter, kind->settings);
            Handle handle = {parameter->name,
                             LEDGE_NONE,
                             {room == LEDGE_NONE ? home.area : room, at},
                             at.x == LEDGE_UNSET};
            handle.place = handle.is_offered
                               ? (LedgePlace){home.area, {home.at.x + OFFER_DISTANCE, home.at.y}}
                               : handle.place;
            (void)LEDGE_LIST_APPEND(*handles, handle);
        }
    }
}

const Placed *handles_list_selected(Editor *editor, Handles *handles) {
    const Placed *placed = document_entity(editor->document, editor->selected);
    if (placed && placed->kind) {
        handles_list(placed->kind, (LedgePlace){placed->subject.room, placed->at}, handles);
    }
    return placed && placed->kind ? placed : NULL;
}

LedgeRectangle handle_area(const Editor *editor, const Handle *handle, LedgePlace home) {
    LedgeVector at = handle->place.area == editor->sheet.room
                         ? handle->place.at
                         : (LedgeVector){home.at.x, home.at.y - LEDGE_TILE};
    bool shows = handle->place.area == editor->sheet.room || home.area == editor->sheet.room;
    return shows ? ui_around(camera_place(&editor->camera, at), HANDLE_SIZE, HANDLE_SIZE)
                 : (LedgeRectangle){0};
}

static bool find_pointed(Editor *editor, Handle *found) {
    Handles handles = {0};
    const Placed *placed = handles_list_selected(editor, &handles);
    bool is_found = false;
    for (uint32_t index = 0; placed && index < handles.count && !is_found; index++) {
        *found = handles.items[index];
        LedgeRectangle area = handle_area(editor, found, (LedgePlace){placed->subject.room, placed->at});
        is_found = area.width > 0 && ui_contains(ui_inset(area, -UI_GAP, -UI_GAP), editor->ui.pointer);
    }
    free(handles.items);
    return is_found;
}

bool handles_are_pointed(Editor *editor) {
    Handle handle;
    return find_pointed(editor, &handle);
}

/* ---- Dragging ---- */

static void follow(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    if (!gesture->has_moved || gesture->erases) {
        return;
    }
    LedgeVector distance = gesture_distance(editor, false);
    LedgeVector at = gesture->changes_rooms
                         ? piece_place_over(editor->document, editor->sheet, gesture->last)
                         : (LedgeVector){gesture->at.x + distance.x, gesture->at.y + distance.y};
    gesture->handle.place = (LedgePlace){editor->sheet.room, at};
}

/* The whole list is written if the file has none to change a part of, as when it comes from the kind. */
static void write_path(Editor *editor, const Handle *dragged, bool removes) {
    bool is_written = document_get(editor->document, editor->selected, dragged->key) != NULL;
    Handles handles = {0};
    handles_list_selected(editor, &handles);
    LedgeText json = {0};
    for (uint32_t index = 0; index < handles.count; index++) {
        const Handle *handle = &handles.items[index];
        bool is_dragged = handle->index == dragged->index;
        bool is_kept = is_dragged ? !removes : !handle->is_offered || handle_is_range(handle);
        if (strcmp(handle->key, dragged->key) == 0 && is_kept) {
            LedgeVector at = (is_dragged ? dragged : handle)->place.at;
            ledge_text_format(&json, "%s[%s, %s]", json.length > 0 ? ", " : "[",
                              ledge_fixed_print(at.x / LEDGE_TILE_PIXELS).text,
                              ledge_fixed_print(at.y / LEDGE_TILE_PIXELS).text);
        }
    }
    bool is_empty = json.length == 0 || (removes && handle_is_range(dragged));
    ledge_text_append(&json, "]");
    UiString key = ui_print("%s", dragged->key);
    UiString item =
        dragged->is_offered ? ui_print("%s/-", key.text) : ui_print("%s/%d", key.text, dragged->index);
    if (is_empty || !is_written || (dragged->is_offered && handle_is_range(dragged))) {
        document_set(editor->document, &editor->selected, key.text,
                     is_empty ? NULL : ledge_text_string(&json));
    } else if (removes) {
        document_set(editor->document, &editor->selected, item.text, NULL);
    } else {
        document_set_place(editor->document, &editor->selected, item.text, dragged->place.at);
    }
    ledge_text_free(&json);
    free(handles.items);
}

static void write_place(Editor *editor, const Handle *handle) {
    const Placed *placed = document_entity(editor->document, editor->selected);
    const LedgeParameter *area = find_parameter(placed->kind, LEDGE_AREA, NULL);
    int32_t room = area ? *(const int32_t *)ledge_parameter_field(area, placed->kind->settings) : LEDGE_NONE;
    UiString key = ui_print("%s", handle->key);
    bool was_sound = document_state(editor->document) == DOCUMENT_SOUND;
    bool is_set = true;
    if (area && handle->place.area != (room == LEDGE_NONE ? placed->subject.room : room)) {
        LedgeText name = {0};
        ledge_text_append_quoted(&name, editor->level->map.areas[handle->place.area].name);
        is_set = document_set(editor->document, &editor->selected, ui_print("%s", area->name).text,
                              ledge_text_string(&name));
        ledge_text_free(&name);
    }
    if (!is_set || !document_set_place(editor->document, &editor->selected, key.text, handle->place.at)) {
        document_revert(editor->document);
    } else if (was_sound && document_state(editor->document) != DOCUMENT_SOUND) {
        document_revert(editor->document);
        editor_notify(editor, "It cannot lead there: choose an open cell inside the room.");
    }
}

static void drop(Editor *editor) {
    const Gesture *gesture = &editor->gesture;
    const Handle *handle = &gesture->handle;
    bool is_on_stage = ui_contains(editor->camera.stage, editor->ui.pointer);
    if (handle->index != LEDGE_NONE &&
        (gesture->erases ? !handle->is_offered : gesture->has_moved || handle->is_offered)) {
        write_path(editor, handle, gesture->erases);
    } else if (handle->index == LEDGE_NONE && gesture->has_moved && !gesture->erases && is_on_stage) {
        write_place(editor, handle);
    } else if (!gesture->erases && !gesture->has_moved && handle->place.area != editor->sheet.room) {
        editor_show_cell(editor, (Sheet){handle->place.area, LEDGE_NONE}, ledge_cell_nearest(handle->place));
    }
}

const Tool tool_handle = {.name = "Drag a handle", .apply = follow, .finish = drop, .is_fine = true};

/* A warp can be taken by its far end, which may be all of it that is in this room. */
static void select_by_destination(Editor *editor) {
    const LedgeMap *map = &editor->level->map;
    for (uint32_t index = 0; index < map->spawn_count; index++) {
        LedgePlace home = map->spawns[index].place;
        const LedgeKind *kind = &editor->level->kinds[map->spawns[index].kind];
        LedgePlace to =
            kind->type->destination ? kind->type->destination(kind, home) : (LedgePlace){.area = LEDGE_NONE};
        if (to.area != editor->sheet.room ||
            !ui_contains(ui_around(camera_place(&editor->camera, to.at), HANDLE_SIZE, HANDLE_SIZE),
                         editor->ui.pointer)) {
            continue;
        }
        size_t count = 0;
        const Placed *all = document_entities(editor->document, home.area, &count);
        for (size_t other = 0; other < count; other++) {
            if (all[other].kind && all[other].kind->type == kind->type && all[other].at.x == home.at.x &&
                all[other].at.y == home.at.y) {
                selection_clear(editor);
                editor->selected = all[other].subject;
            }
        }
    }
}

const Tool *handles_grab(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    if (editor->tool == &tool_select && !handles_are_pointed(editor) &&
        !selection_entity_at(editor, editor->ui.pointer, false)) {
        select_by_destination(editor);
    }
    if (!find_pointed(editor, &gesture->handle)) {
        return NULL;
    }
    const LedgeKind *kind = document_entity(editor->document, editor->selected)->kind;
    gesture->at = gesture->handle.place.at;
    gesture->changes_rooms = gesture->handle.index == LEDGE_NONE && find_parameter(kind, LEDGE_AREA, NULL);
    return &tool_handle;
}
