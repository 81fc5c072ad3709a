/* Level select: a list, in front of the chosen level's start. */
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

#define VISIBLE_ROWS 13
#define NAME_WIDTH 144
#define TIME_WIDTH 48
#define GEMS_WIDTH 40
#define BESIDE_NAME_WIDTH 142

/* The cursor rests for this long before a level is loaded, so that running down the list stays smooth. */
#define PREVIEW_DELAY_TICKS 8

static bool is_open(const Game *game, int32_t level) {
    const LevelRecord *records = game->save.records.items;
    return game->pack.kind == PACK_FOLDER || level == 0 || records[level].cleared ||
           records[level - 1].cleared;
}

static void preview(Game *game) {
    int32_t level = game->current.cursor;
    const PackLevel *entry = &game->pack.levels.items[level];
    LedgeDiagnostics ignored = {0};
    showcase_show(&game->showcase, entry->theme, is_open(game, level) ? entry->path : NULL, NULL,
                  game->request.load, game->sprites, &ignored);
    ledge_diagnostics_free(&ignored);
}

static void enter(Game *game) {
    visit_leave(game);
    game->current.cursor = game->current.previous = game->save.journey.level;
    menu_centre_list(game, (int32_t)game->pack.levels.count, VISIBLE_ROWS);
    preview(game);
    title_play_music(game);
}

static void step(Game *game, const LedgeControls *controls) {
    SceneState *state = &game->current;
    menu_step_background(game);
    menu_move_in_list(game, controls, (int32_t)game->pack.levels.count, VISIBLE_ROWS);
    if (state->cursor != state->previous) {
        state->previous = state->cursor;
        state->timer = PREVIEW_DELAY_TICKS;
    } else if (state->timer > 0 && --state->timer == 0) {
        preview(game);
    }

    if (controls->pressed & CONTROL_CONFIRM && !is_open(game, state->cursor)) {
        game_sound(game, "bump");
        game_notify(game, "Clear level %" PRId32 " to open this one.", state->cursor);
    } else if (menu_confirms(game, controls)) {
        game->save.journey.level = state->cursor;
        menu_play_next(game);
    } else if (menu_goes_back(game, controls)) {
        menu_open_title(game);
    }
}

static void draw_row(const Game *game, LedgeDrawList *list, int32_t level, LedgeRectangle row) {
    const PackLevel *entry = &game->pack.levels.items[level];
    const LevelRecord *record = &game->save.records.items[level];
    bool chosen = level == game->current.cursor;
    bool open = is_open(game, level);
    if (chosen) {
        widget_highlight(list, row, game->ticks);
    }
    int32_t y = row.y + ROW_TEXT_DROP;
    int32_t name_x = row.x + ROW_INDENT + 3 * LETTER_WIDTH + 2;
    int32_t right = row.x + row.width - 4;
    int32_t mark_x = right - TIME_WIDTH - 12;
    uint32_t colour = open ? PAPER : DIM;
    ledge_draw_format(list, name_x - LETTER_WIDTH, y, text_style(open ? MUTED : DIM, LEDGE_ALIGN_RIGHT),
                      "%" PRId32, level + 1);
    ledge_draw_text(
        list, name_x, y,
        text_style_within(chosen && open ? GOLD : colour, LEDGE_ALIGN_LEFT, mark_x - GEMS_WIDTH - name_x),
        entry->name);
    if (!open) {
        widget_icon(list, "icon.lock", right - 10, y - 1, 0);
        return;
    }
    widget_gems(list, mark_x - 3, y, save_gems_found(&game->save, level), entry->gems);
    if (record->cleared) {
        widget_icon(list, "icon.check", mark_x, y - 1, 0);
    }
    int32_t best_ticks = save_best_ticks(&game->save, level);
    ledge_draw_text(list, right, y, text_style(best_ticks ? MUTED : DIM, LEDGE_ALIGN_RIGHT),
                    widget_time(best_ticks).text);
}

static void draw_totals(const Game *game, LedgeDrawList *list, LedgeRectangle line) {
    SaveTotals totals = save_totals(&game->save, &game->pack);
    ledge_draw_text(list, line.x + 4, line.y, text_style(GOLD, LEDGE_ALIGN_LEFT), "Levels");
    int32_t right = line.x + line.width - 4;
    right -= ledge_draw_format(list, right, line.y, text_style(MUTED, LEDGE_ALIGN_RIGHT),
                               "Cleared %" PRId32 "/%" PRIu32, totals.cleared, game->pack.levels.count)
                 .x;
    if (totals.gems > 0) {
        ledge_draw_format(list, right - 2 * LETTER_WIDTH, line.y, text_style(MUTED, LEDGE_ALIGN_RIGHT),
                          "Gems %" PRId32 "/%" PRId32, totals.gems_found, totals.gems);
    }
    ledge_draw_rectangle(list, (LedgeRectangle){line.x, line.y + 12, line.width, 1}, LEDGE_RGB(SLATE));
}

/* The list grows for long names, at the cost of the level behind it. */
static int32_t list_width(const Game *game, const LedgeDrawList *list) {
    int32_t width = NAME_WIDTH;
    for (uint32_t level = 0; level < game->pack.levels.count; level++) {
        width = widget_width_for(list, width, game->pack.levels.items[level].name);
    }
    return ledge_min(width + BESIDE_NAME_WIDTH, WIDEST_DIALOG);
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    showcase_draw(&game->showcase, list, game_view_options(game), fraction);
    int32_t count = (int32_t)game->pack.levels.count;
    int32_t rows = ledge_min(count, VISIBLE_ROWS);
    int32_t width = list_width(game, list);
    LedgeRectangle panel = {.width = width + 2 * PANEL_MARGIN,
                            .height = (rows + 1) * ROW_HEIGHT + 2 * PANEL_MARGIN};
    panel.x = LEDGE_VIEW_WIDTH - panel.width - 8;
    panel.y = (LEDGE_VIEW_HEIGHT - PROMPTS_HEIGHT - panel.height) / 2;
    menu_draw_panel(game, list, panel);

    LedgeRectangle row = {panel.x + PANEL_MARGIN, panel.y + PANEL_MARGIN, width, ROW_HEIGHT};
    draw_totals(game, list, row);
    row.y += ROW_HEIGHT + 1;
    menu_draw_scroll_bar(
        game, list, (LedgeRectangle){row.x + row.width, row.y, PANEL_MARGIN, rows * ROW_HEIGHT}, count, rows);
    int32_t first = game->current.scroll;
    for (int32_t level = first; level < first + rows; level++, row.y += ROW_HEIGHT) {
        menu_mark_row(game, list, row, level);
        draw_row(game, list, level, row);
    }
    menu_draw_prompts(game, list, "Play", "Back");
}

const Scene scene_levels = {"levels", enter, step, draw};
