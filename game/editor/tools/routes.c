/* Draws where entities go or lead, and the handles of the one that is selected. */
#include "editor/tools/handles.h"

#include <stdlib.h>
#include <string.h>

#define DASH_PITCH 9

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
        LedgePlace from = handle->index > 0 && !handle_is_range(handle) ? handle[-1].place : home;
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
            /* One goes above and the other below, since a way there and back has both in one cell. */
            LedgePoint at = leaves ? ui_centre(handle_area(editor, handle, home)) : to;
            at.y += !leaves ? HANDLE_SIZE + UI_GAP : is_selected ? -HANDLE_SIZE - UI_GAP : 0;
            if (leaves) {
                at.y = ledge_min(at.y, camera_place(&editor->camera, from.at).y - HANDLE_SIZE - UI_GAP);
            }
            ui_tag(&editor->ui, at, is_selected ? UI_ACCENT : UI_TEXT,
                   ui_print("%s %s", leaves ? "To" : "From",
                            editor->level->map.areas[leaves ? handle->place.area : from.area].name)
                       .text);
        }
    }
}

static void draw_handle(Editor *editor, const Handle *handle, LedgePlace home) {
    Ui *ui = &editor->ui;
    LedgeRectangle area = handle_area(editor, handle, home);
    if (area.width == 0) {
        return;
    }
    bool is_place = handle->index == LEDGE_NONE;
    const char *icon = is_place                  ? "ring"
                       : handle_is_range(handle) ? (handle->index ? "right" : "left")
                       : handle->is_offered      ? "plus"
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

/* Where a platform will be when it has come to a stop of its path. */
static void draw_deck(Editor *editor, const Placed *placed, const Handle *handle) {
    if (selection_deck_size(placed->kind).x > 0 && !handle->is_offered &&
        handle->place.area == editor->sheet.room) {
        Placed there = *placed;
        there.at = handle->place.at;
        ui_outline(&editor->ui, selection_entity_area(editor, &there), ui_faded(UI_ACCENT, 150));
    }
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
            handles_list(kind, spawn->place, handles);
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
    const Placed *placed = handles_list_selected(editor, &handles);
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
            draw_deck(editor, placed, &handles.items[index]);
            draw_handle(editor, &handles.items[index], home);
        }
    }
    free(handles.items);
}
