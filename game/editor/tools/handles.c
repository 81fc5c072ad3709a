/* Handles: the places among an entity's settings, which can be dragged. They come from its type's parameters,
 * so a plugin's entities have them too. */
#include "editor/screen.h"

#include <stdlib.h>
#include <string.h>

#define HANDLE_SIZE 20
#define DASH_PITCH 9

/* How far from the entity a handle is offered. */
#define OFFER_DISTANCE (3 * LEDGE_TILE)

/* A path of this name is two ends to keep between. */
#define RANGE "range"

typedef LEDGE_LIST(Handle) Handles;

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

static bool is_range(const Handle *handle) {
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
    if (is_range(&handle)) {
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

static void list_handles(const LedgeKind *kind, LedgePlace home, Handles *handles) {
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

static const Placed *list_selected(Editor *editor, Handles *handles) {
    const Placed *placed = document_entity(editor->document, editor->selected);
    if (placed && placed->kind) {
        list_handles(placed->kind, (LedgePlace){placed->subject.room, placed->at}, handles);
    }
    return placed && placed->kind ? placed : NULL;
}

/* One that leads to another room waits over its entity, to be dragged back. */
static LedgeRectangle area_of(const Editor *editor, const Handle *handle, LedgePlace home) {
    LedgeVector at = handle->place.area == editor->sheet.room
                         ? handle->place.at
                         : (LedgeVector){home.at.x, home.at.y - LEDGE_TILE};
    bool shows = handle->place.area == editor->sheet.room || home.area == editor->sheet.room;
    return shows ? ui_around(camera_place(&editor->camera, at), HANDLE_SIZE, HANDLE_SIZE)
                 : (LedgeRectangle){0};
}

static bool find_pointed(Editor *editor, Handle *found) {
    Handles handles = {0};
    const Placed *placed = list_selected(editor, &handles);
    bool is_found = false;
    for (uint32_t index = 0; placed && index < handles.count && !is_found; index++) {
        *found = handles.items[index];
        LedgeRectangle area = area_of(editor, found, (LedgePlace){placed->subject.room, placed->at});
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

/* A destination may lie between two columns, as the middle of a pipe does. */
static void follow(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    if (!gesture->has_moved || gesture->erases) {
        return;
    }
    LedgeVector at = cell_place(gesture->last);
    if (gesture->changes_rooms) {
        const char *under = document_cell(editor->document, editor->sheet,
                                          (LedgeCell){gesture->last.column, gesture->last.row + 1});
        at.x += !under                                 ? 0
                : strcmp(under, "pipe_top_left") == 0  ? LEDGE_TILE / 2
                : strcmp(under, "pipe_top_right") == 0 ? -LEDGE_TILE / 2
                                                       : 0;
    } else {
        LedgeVector distance = gesture_distance(editor, false);
        at = (LedgeVector){gesture->at.x + distance.x, gesture->at.y + distance.y};
    }
    gesture->handle.place = (LedgePlace){editor->sheet.room, at};
}

/* The whole list is written if the file has none to change a part of, as when it comes from the kind. */
static void write_path(Editor *editor, const Handle *dragged, bool removes) {
    bool is_written = document_get(editor->document, editor->selected, dragged->key) != NULL;
    Handles handles = {0};
    list_selected(editor, &handles);
    LedgeText json = {0};
    for (uint32_t index = 0; index < handles.count; index++) {
        const Handle *handle = &handles.items[index];
        bool is_dragged = handle->index == dragged->index;
        bool is_kept = is_dragged ? !removes : !handle->is_offered || is_range(handle);
        if (strcmp(handle->key, dragged->key) == 0 && is_kept) {
            LedgeVector at = (is_dragged ? dragged : handle)->place.at;
            ledge_text_format(&json, "%s[%s, %s]", json.length > 0 ? ", " : "[",
                              ledge_fixed_print(at.x / LEDGE_TILE_PIXELS).text,
                              ledge_fixed_print(at.y / LEDGE_TILE_PIXELS).text);
        }
    }
    bool is_empty = json.length == 0 || (removes && is_range(dragged));
    ledge_text_append(&json, "]");
    UiString key = ui_print("%s", dragged->key);
    UiString item =
        dragged->is_offered ? ui_print("%s/-", key.text) : ui_print("%s/%d", key.text, dragged->index);
    if (is_empty || !is_written || (dragged->is_offered && is_range(dragged))) {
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

static const Tool tool_handle = {.name = "Drag a handle", .apply = follow, .finish = drop, .is_fine = true};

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

/* ---- Drawing ---- */

/* Only the part that is near the stage is stepped along. */
static void draw_dotted(Editor *editor, LedgePoint from, LedgePoint to, LedgeColor color) {
    LedgeRectangle stage = editor->camera.stage;
    LedgePoint span = {to.x - from.x, to.y - from.y};
    int64_t steps = ledge_max(ledge_max(ledge_abs(span.x), ledge_abs(span.y)) / DASH_PITCH, 1);
    for (int64_t step = 0; step <= steps;) {
        LedgePoint point = {from.x + (int32_t)(span.x * step / steps),
                            from.y + (int32_t)(span.y * step / steps)};
        int32_t away = ledge_max(ledge_abs(point.x - ledge_clamp(point.x, stage.x, stage.x + stage.width)),
                                 ledge_abs(point.y - ledge_clamp(point.y, stage.y, stage.y + stage.height)));
        if (away == 0) {
            ui_dot(&editor->ui, point, 6, ui_faded(UI_INK, (color & 255) * 2 / 3));
            ui_dot(&editor->ui, point, 4, color);
        }
        step += 1 + away / (2 * DASH_PITCH);
    }
}

static void draw_lines(Editor *editor, const Handles *handles, LedgePlace home, bool is_selected) {
    LedgeColor color = is_selected ? UI_ACCENT : ui_faded(LEDGE_WHITE, 170);
    for (uint32_t index = 0; index < handles->count; index++) {
        const Handle *handle = &handles->items[index];
        LedgePlace from = handle->index > 0 && !is_range(handle) ? handle[-1].place : home;
        LedgePoint to = camera_place(&editor->camera, handle->place.at);
        if (handle->is_offered && !is_selected) {
            continue;
        }
        if (from.area == editor->sheet.room && handle->place.area == editor->sheet.room) {
            draw_dotted(editor, camera_place(&editor->camera, from.at), to,
                        handle->is_offered ? ui_faded(color, 90) : color);
            ui_dot(&editor->ui, to, 10, ui_faded(color, handle->is_offered ? 0 : 220));
        } else if (from.area == editor->sheet.room || handle->place.area == editor->sheet.room) {
            bool leaves = from.area == editor->sheet.room;
            LedgePoint at = leaves ? ui_centre(area_of(editor, handle, home)) : to;
            ui_tag(&editor->ui, (LedgePoint){at.x, at.y - (is_selected ? HANDLE_SIZE + UI_GAP : 0)},
                   is_selected ? UI_ACCENT : UI_TEXT,
                   ui_print("%s %s", leaves ? "To" : "From",
                            editor->level->map.areas[leaves ? handle->place.area : from.area].name)
                       .text);
        }
    }
}

static void draw_handle(Editor *editor, const Handle *handle, LedgePlace home) {
    Ui *ui = &editor->ui;
    LedgeRectangle area = area_of(editor, handle, home);
    if (area.width == 0) {
        return;
    }
    bool is_place = handle->index == LEDGE_NONE;
    const char *icon = is_place             ? "ring"
                       : is_range(handle)   ? (handle->index ? "right" : "left")
                       : handle->is_offered ? "plus"
                                            : "point";
    bool is_lit = ui_is_hovered(ui, area);
    ui_box(ui, ui_inset(area, -1, -1), UI_INK);
    ui_box(ui, area, is_lit ? LEDGE_WHITE : handle->is_offered ? UI_DIM : UI_ACCENT);
    ui_icon(ui, area, icon, UI_INK);
    ui_tooltip(ui, area,
               is_place && strcmp(handle->key, "to") == 0 ? "Where it leads" : ui_title(handle->key).text,
               NULL,
               is_place             ? "Drag it. Hold it over a room's tab to go there."
               : handle->is_offered ? "Drag it out."
                                    : "Drag it. The right button removes it.");
}

/* The routes of all the entities that have to do with this room. */
static void draw_routes(Editor *editor, Handles *handles) {
    const LedgeMap *map = &editor->level->map;
    const Placed *selected = document_entity(editor->document, editor->selected);
    for (const LedgeSpawn *spawn = map->spawns;
         map->spawn_count > 0 && spawn < map->spawns + map->spawn_count; spawn++) {
        const LedgeKind *kind = &editor->level->kinds[spawn->kind];
        LedgeRectangle reach = ledge_rectangle_from_box(spawn->reach);
        LedgePoint first = camera_point(&editor->camera, (LedgePoint){reach.x, reach.y});
        LedgePoint end =
            camera_point(&editor->camera, (LedgePoint){reach.x + reach.width, reach.y + reach.height});
        bool is_near = spawn->place.area == editor->sheet.room &&
                       ledge_rectangle_overlaps(
                           (LedgeRectangle){first.x, first.y, end.x - first.x + 1, end.y - first.y + 1},
                           editor->camera.stage);
        bool is_selected = selected && selected->subject.room == spawn->place.area &&
                           selected->at.x == spawn->place.at.x && selected->at.y == spawn->place.at.y;
        if ((is_near || kind->type->destination) && !is_selected) {
            handles->count = 0;
            list_handles(kind, spawn->place, handles);
            draw_lines(editor, handles, spawn->place, false);
        }
        /* A pipe's mouth has no picture. */
        if (kind->type->destination && spawn->place.area == editor->sheet.room) {
            LedgeRectangle badge =
                ui_around(camera_place(&editor->camera, spawn->place.at), HANDLE_SIZE, HANDLE_SIZE);
            ui_box(&editor->ui, badge, ui_faded(UI_INK, 190));
            ui_icon(&editor->ui, badge, "rooms", UI_TEXT);
        }
    }
    handles->count = 0;
}

void handles_draw(Editor *editor) {
    Handles handles = {0};
    draw_routes(editor, &handles);
    const Placed *placed = list_selected(editor, &handles);
    const Handle *dragged = editor->gesture.tool == &tool_handle ? &editor->gesture.handle : NULL;
    for (uint32_t index = 0; dragged && index < handles.count; index++) {
        if (handles.items[index].index == dragged->index &&
            strcmp(handles.items[index].key, dragged->key) == 0) {
            handles.items[index] = *dragged;
            handles.items[index].is_offered = false;
        }
    }
    if (placed) {
        LedgePlace home = {placed->subject.room, placed->at};
        draw_lines(editor, &handles, home, true);
        for (uint32_t index = 0; index < handles.count; index++) {
            draw_handle(editor, &handles.items[index], home);
        }
    }
    free(handles.items);
}
