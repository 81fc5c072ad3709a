/* Where the parts of the screen go, and the order in which they run. */
#include "editor/screen.h"

#include "editor/commands.h"
#include "os/page.h"

#define TOP_BAR_HEIGHT 48
#define ROOMS_HEIGHT 36
#define STATUS_HEIGHT 34
#define OVERVIEW_HEIGHT 58
#define BANNER_HEIGHT 44
#define PALETTE_WIDTH 240
#define PANEL_WIDTH 260
#define TABS_WIDTH 44
#define DRAWER_PERCENT 58
#define BADGE_WIDTH 150
#define PLAY_WIDTH 132

/* Below these the palette is a drawer and the tools have a row of their own; and there is no overview. */
#define NARROW_WIDTH 780
#define SHORT_HEIGHT 480

/* From this width on, a panel is open at first. */
#define WIDE_WIDTH 1400

static int32_t buttons_width(int32_t count, int32_t side) {
    return count * (side + UI_GAP);
}

static void lay_out_top(Places *places, LedgeRectangle *rest) {
    LedgeRectangle bar =
        ui_inset(ui_cut_top(rest, TOP_BAR_HEIGHT), 2 * UI_GAP, (TOP_BAR_HEIGHT - BAR_BUTTON) / 2);
    int32_t tools_width = buttons_width(TOOL_COUNT, BAR_BUTTON);
    places->play = ui_cut_right(&bar, places->is_narrow ? buttons_width(2, BAR_BUTTON) - UI_GAP : PLAY_WIDTH);
    ui_cut_right(&bar, 2 * UI_GAP);
    places->files = ui_cut_left(&bar, places->is_narrow ? buttons_width(OS_IS_PAGE ? 2 : 4, BAR_BUTTON)
                                                        : PALETTE_WIDTH - 2 * UI_GAP);
    places->badge = ui_inset(ui_cut_right(&bar, BADGE_WIDTH), UI_GAP, 1);
    if (places->is_narrow && places->size.y < SHORT_HEIGHT && bar.width >= (TOOL_COUNT + 1) * BAR_BUTTON) {
        /* A phone on its side has no height to spare. */
        places->tools = bar;
    } else if (places->is_narrow) {
        places->tools = ui_inset(ui_cut_top(rest, BAR_BUTTON + UI_GAP), 2 * UI_GAP, 0);
        places->tools.height = BAR_BUTTON;
    } else {
        places->tools = ui_around(ui_centre(bar), ledge_min(tools_width, bar.width), BAR_BUTTON);
    }
}

/* A camera that has not been touched is placed afresh, and another keeps to the cell in its middle. */
static void follow_size(Editor *editor, Camera before) {
    const Camera *framed = &editor->framed;
    editor->wants_framing |= before.tile == framed->tile && before.corner.x == framed->corner.x &&
                             before.corner.y == framed->corner.y;
    if (editor->level && !editor->wants_framing) {
        camera_centre(&editor->camera, editor_bounds(editor),
                      camera_cell_at(&before, ui_centre(before.stage)));
    }
}

static void lay_out(Editor *editor) {
    LedgePoint size = editor->ui.size;
    Places *places = &editor->places;
    bool is_resized = places->size.x != size.x || places->size.y != size.y;
    if (places->size.x == 0 && !editor->panel && size.x >= WIDE_WIDTH) {
        editor->panel = panels[0];
    }
    *places = (Places){.size = size, .is_narrow = size.x < NARROW_WIDTH};
    LedgeRectangle rest = {0, 0, size.x, size.y};
    lay_out_top(places, &rest);
    places->game = rest;
    bool has_palette = editor->level && (!places->is_narrow || editor->shows_palette);
    bool has_panel = editor->level && editor->panel && !(places->is_narrow && has_palette);
    /* On an upright phone they lie under the stage, and not beside it. */
    bool is_upright = places->is_narrow && size.y > size.x;
    places->palette = ui_cut_left(&rest, has_palette && !is_upright ? PALETTE_WIDTH : 0);
    places->status =
        ui_inset(ui_cut_bottom(&rest, STATUS_HEIGHT), UI_GAP, (STATUS_HEIGHT - SMALL_BUTTON) / 2);
    places->view = ui_cut_right(&places->status, buttons_width(VIEW_COMMAND_COUNT, SMALL_BUTTON));
    ui_cut_right(&places->status, UI_MARGIN);
    places->overlays = ui_cut_right(&places->status, buttons_width(4, SMALL_BUTTON));
    places->tabs = ui_cut_right(&rest, TABS_WIDTH);
    bool has_drawer = is_upright && (has_palette || has_panel);
    if (has_drawer) {
        *(has_palette ? &places->palette : &places->panel) =
            ui_cut_bottom(&rest, rest.height * DRAWER_PERCENT / 100);
    } else if (has_panel) {
        places->panel = ui_cut_right(&rest, PANEL_WIDTH);
    }
    places->rooms = ui_cut_top(&rest, editor->level ? ROOMS_HEIGHT : 0);
    places->overview =
        ui_cut_bottom(&rest, size.y < SHORT_HEIGHT || has_drawer || !editor->level ? 0 : OVERVIEW_HEIGHT);
    places->banner = ui_cut_top(&rest, messages_obstacle(editor) ? BANNER_HEIGHT : 0);
    Camera before = editor->camera;
    editor->camera.stage = rest;
    if (is_resized) {
        follow_size(editor, before);
    }
}

static void draw_notice(Editor *editor, LedgeRectangle over) {
    Ui *ui = &editor->ui;
    if (!ui->is_drawing || ui->now >= editor->notice_until) {
        return;
    }
    ui_redraw_in(ui, editor->notice_until - ui->now);
    over = editor->places.is_narrow ? (LedgeRectangle){0, over.y, ui->size.x, over.height} : over;
    int32_t width = over.width - 4 * UI_MARGIN;
    LedgePoint size = ui_wrapped_size(ui, width, editor->notice.text);
    LedgeRectangle text = {ui_centre(over).x - size.x / 2, over.y + over.height - size.y - 2 * UI_MARGIN,
                           size.x, size.y};
    ui_box(ui, ui_inset(text, -UI_MARGIN - 1, -2 * UI_GAP - 1), UI_ACCENT);
    ui_box(ui, ui_inset(text, -UI_MARGIN, -2 * UI_GAP), UI_INK);
    text.width = width;
    ui_wrapped_text(ui, text, UI_TEXT, editor->notice.text);
}

/* Any part may edit the document, so each is given a fresh view of it. */
static void show_parts(Editor *editor) {
    static void (*const parts[])(Editor *) = {gesture_run,  stage_show,      overview_show,
                                              palette_show, bars_show_rooms, bars_show_status};
    for (size_t index = 0; index < LEDGE_COUNT(parts) && editor_follow(editor); index++) {
        parts[index](editor);
    }
    editor_follow(editor);
    side_show(editor);
    editor_follow(editor);
    messages_show_banner(editor);
}

void screen_show(void *context, Ui *ui) {
    Editor *editor = context;
    if (ui->event && ui->event->type == LEDGE_DESKTOP_CLOSE) {
        editor_leave_for(editor, NULL);
        editor->ends_program = true;
    }
    commands_follow_keys(editor);
    editor_follow(editor);
    lay_out(editor);
    ledge_draw_cover(ui->list, UI_PANEL);
    if (editor_is_playing(editor)) {
        playtest_draw(editor, editor->places.game);
    } else {
        show_parts(editor);
    }
    editor_follow(editor);
    bars_show_top(editor);
    draw_notice(editor, editor_is_playing(editor) ? editor->places.game : editor->camera.stage);
    dialogs_show(editor);
}
