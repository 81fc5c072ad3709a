#include "editor/verdict/live.h"

#include "editor/editor.h"
#include "editor/screen.h"
#include "editor/verdict/badge.h"
#include "editor/verdict/overlay.h"

#define WIDEST_REASON 340

const Findings *live_findings(Editor *editor) {
    static const Findings none = {.state = VERDICT_UNPLAYABLE};
    editor->verdict = editor->verdict ? editor->verdict : verdict_create();
    if (!editor->verdict) {
        return &none;
    }
    verdict_follow(editor->verdict, editor->document);
    return verdict_findings(editor->verdict);
}

void live_work(Editor *editor, int64_t deadline) {
    const LedgeLevel *level = live_findings(editor)->level;
    bool waits = !level || editor_is_playing(editor) || (editor->gesture.tool && verdict_is_large(level));
    if (!waits && verdict_work(editor->verdict, editor->overlays, deadline)) {
        ui_redraw_in(&editor->ui, 0);
    }
}

void live_show_controls(Editor *editor) {
    Ui *ui = &editor->ui;
    const Findings *findings = live_findings(editor);
    verdict_hear_keys(ui, &editor->overlays);
    if (editor->level) {
        verdict_toggles(ui, editor->places.overlays, findings, &editor->overlays);
    }
    if (!verdict_badge(ui, editor->places.badge, findings)) {
        return;
    }
    LedgeRoomCell place;
    if (verdict_locate(findings, &place)) {
        editor_show_cell(editor, (Sheet){place.area, LEDGE_NONE}, place.cell);
    } else if (findings->state == VERDICT_UNPLAYABLE) {
        editor->panel = &panel_messages;
    } else {
        editor_notify(editor, "%s", verdict_explain(findings).text);
    }
}

/* A finger gets no tooltip, and nobody should have to look for bad news. */
static void draw_reason(Editor *editor, const Findings *findings, LedgeColor color) {
    Ui *ui = &editor->ui;
    LedgeRectangle room = ui_inset(editor->camera.stage, 2 * UI_MARGIN, UI_MARGIN + UI_GAP);
    UiString reason = verdict_explain(findings);
    int32_t width = ledge_min(room.width, WIDEST_REASON);
    LedgePoint size = ui_wrapped_size(ui, width, reason.text);
    LedgeRectangle text = {room.x + room.width - size.x, room.y, size.x, size.y};
    LedgeRectangle plate = ui_inset(text, -UI_MARGIN - 1, -UI_GAP - 3);
    /* It gives way to whoever would draw under it. */
    if (ui->has_pointer && ui_contains(plate, ui->pointer)) {
        return;
    }
    ui_box(ui, plate, color);
    ui_box(ui, ui_inset(plate, 1, 1), UI_INK);
    text.width = width;
    ui_wrapped_text(ui, text, UI_TEXT, reason.text);
}

void live_draw(Editor *editor) {
    const Findings *findings = live_findings(editor);
    const LedgeArea *room = &editor->level->map.areas[editor->sheet.room];
    verdict_draw_overlays(&editor->ui, findings, editor->overlays, editor->sheet.room,
                          camera_box(&editor->camera, (CellBox){0, 0, room->width, room->height}));
}

void live_draw_reason(Editor *editor) {
    const Findings *findings = live_findings(editor);
    if (findings->state == VERDICT_IMPOSSIBLE || findings->state == VERDICT_NOT_FOUND) {
        draw_reason(editor, findings, findings->state == VERDICT_IMPOSSIBLE ? UI_BAD : UI_ACCENT);
    } else if (findings->stuck.count > 0 && editor->overlays & OVERLAY_STUCK) {
        draw_reason(editor, findings, STUCK_COLOR);
    }
}
