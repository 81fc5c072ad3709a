/* The palette on the screen: what is in hand, the search, and the groups. */
#include "editor/screen.h"

#include "editor/commands.h"

#include <stdio.h>
#include <string.h>

#define ITEM_SIDE 40
#define HAND_HEIGHT 36
#define CAPTION_HEIGHT 15
#define ITEM_COLOR LEDGE_RGB(0x453f6b)

static void take(Editor *editor, const PaletteItem *item) {
    hand_take(&editor->hand, item->name, item->name, item->piece);
    editor_take_tool(editor,
                     editor->tool->paints && editor->tool != &tool_eraser ? editor->tool : &tool_brush);
    editor->shows_palette = false;
}

/* Its whole name is best, then words of its name, and then words that only mention it. 0 is no match. */
static int32_t closeness(const PaletteItem *item, const char *query) {
    if (palette_item_matches(&(PaletteItem){"", item->name, .description = ""}, query)) {
        return strlen(item->name) == strlen(query) ? 3 : 2;
    }
    return palette_item_matches(item, query);
}

static const PaletteItem *best_match(const Palette *palette) {
    const PaletteItem *best = NULL;
    int32_t closest = 0;
    for (uint32_t index = 0; index < palette->items.count; index++) {
        int32_t match = closeness(&palette->items.items[index], palette->query);
        if (match > closest) {
            best = &palette->items.items[index];
            closest = match;
        }
    }
    return best;
}

/* Return takes the best match. */
static void show_search(Editor *editor, LedgeRectangle area) {
    Ui *ui = &editor->ui;
    Palette *palette = &editor->palette;
    const LedgeDesktopEvent *key = ui_event(ui, LEDGE_DESKTOP_KEY);
    UiButton clear = {.icon = palette->query[0] ? "close" : "search", .is_flat = true, .icon_color = UI_DIM};
    if (ui_button(ui, ui_cut_right(&area, SMALL_BUTTON), clear)) {
        palette->wants_keys = !palette->query[0];
        palette->query[0] = '\0';
    }
    UiField field = {.placeholder = "Search", .is_live = true, .takes_keys = palette->wants_keys};
    const char *typed = ui_text_field(ui, area, palette->query, field);
    ui_tooltip(ui, area, editor_commands[EDITOR_SEARCH].name, editor_commands[EDITOR_SEARCH].key,
               "Return takes the best match.");
    palette->wants_keys = false;
    if (typed) {
        snprintf(palette->query, sizeof palette->query, "%s", typed);
    }
    bool has_taken_key = key && !ui_event(ui, LEDGE_DESKTOP_KEY);
    const PaletteItem *best = has_taken_key && strcmp(key->text, "Return") == 0 ? best_match(palette) : NULL;
    if (best && palette->query[0]) {
        take(editor, best);
    }
    if (best || (has_taken_key && strcmp(key->text, "Escape") == 0)) {
        palette->query[0] = '\0';
    }
}

static void draw_caption(Ui *ui, LedgeRectangle area, const char *caption) {
    if (*caption) {
        area = ui_cut_bottom(&area, CAPTION_HEIGHT);
        ui_box(ui, area, ui_faded(UI_INK, 200));
        ui_text(ui, area, LEDGE_ALIGN_CENTRE, UI_TEXT, caption);
    }
}

/* Returns whether it was dragged out and let go over the stage. */
static bool show_item(Editor *editor, LedgeRectangle area, const PaletteItem *item) {
    Ui *ui = &editor->ui;
    UiTouch touch = ui_touch(ui, area);
    bool is_on_stage = touch.held && ui_contains(editor->camera.stage, ui->pointer);
    bool is_held = strcmp(item->name, ledge_text_string(&editor->hand.name)) == 0;
    if (touch.clicked || (is_on_stage && (!is_held || touch.released))) {
        take(editor, item);
    }
    editor->gesture.is_carrying |= is_on_stage;
    if (ui->is_drawing && ledge_rectangle_overlaps(area, ui->clip)) {
        if (is_held) {
            ui_box(ui, ui_inset(area, -2, -2), UI_ACCENT);
        }
        ui_box(ui, area, touch.hovered ? UI_FAINT : ITEM_COLOR);
        editor_draw_thing(editor, ui_inset(area, 2, 2), item->name);
        draw_caption(ui, area, palette_item_caption(&editor->palette, item).text);
        ui_tooltip(ui, area, ui_title(item->name).text, NULL, item->description);
    }
    return is_on_stage && touch.released;
}

static bool show_groups(Editor *editor) {
    Ui *ui = &editor->ui;
    const Palette *palette = &editor->palette;
    const char *group = NULL;
    int32_t columns = ledge_max((ui_row_width(ui) + UI_GAP) / (ITEM_SIDE + UI_GAP), 1);
    int32_t column = 0;
    LedgeRectangle row = {0};
    bool is_dropped = false;
    for (uint32_t index = 0; index < palette->items.count; index++) {
        const PaletteItem *item = &palette->items.items[index];
        if (!palette_item_matches(item, palette->query)) {
            continue;
        }
        if (item->group != group) {
            ui_heading(ui, group = item->group);
            column = 0;
        }
        row = column == 0 ? ui_row(ui, ITEM_SIDE) : row;
        is_dropped |= show_item(editor, ui_column(row, column, columns), item);
        column = (column + 1) % columns;
    }
    if (!group) {
        ui_paragraph(ui, UI_DIM, "Nothing has those words.");
    }
    return is_dropped;
}

void palette_show(Editor *editor) {
    Ui *ui = &editor->ui;
    LedgeRectangle area = editor->places.palette;
    editor->gesture.is_carrying = false;
    if (area.width == 0) {
        return;
    }
    if (!editor->palette.is_current) {
        palette_list(&editor->palette, editor->level, document_outline(editor->document));
    }
    show_search(editor, ui_inset(ui_cut_top(&area, HAND_HEIGHT), UI_MARGIN, UI_GAP));
    LedgeRectangle hand = ui_inset(ui_cut_bottom(&area, HAND_HEIGHT + 2 * UI_GAP), UI_MARGIN, UI_GAP);
    ledge_draw_rectangle(ui->list, (LedgeRectangle){hand.x, hand.y - UI_GAP, hand.width, 1}, UI_RAISED);
    editor_draw_thing(editor, ui_cut_left(&hand, HAND_HEIGHT), ledge_text_string(&editor->hand.name));
    ui_text(ui, ui_inset(hand, 2 * UI_GAP, 0), LEDGE_ALIGN_LEFT, UI_TEXT,
            ui_title(ledge_text_string(&editor->hand.name)).text);
    ui_panel_begin(ui, area, &editor->palette.scroll);
    bool is_dropped = show_groups(editor);
    ui_panel_end(ui);
    if (is_dropped) {
        gesture_drop(editor);
    }
}
