/* Level select: a list, in front of the chosen level's start. A pack that has a map gets that instead. */
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#define VISIBLE_ROWS 13
#define NAME_WIDTH 144
#define TIME_WIDTH 48
#define GEMS_WIDTH 40
#define EXITS_WIDTH 44
#define EXIT_ICON_LIMIT 4
#define EXIT_ICON_PITCH 10
#define BESIDE_NAME_WIDTH 142

/* The cursor rests for this long before a level is loaded, so that running down the list stays smooth. */
#define PREVIEW_DELAY_TICKS 8

const char *levels_label(const Game *game) {
    return game->pack.map ? "Map" : "Levels";
}

void levels_go_on(Game *game) {
    bool starts_at_once = !game->pack.map && save_is_open(&game->save, game->save.journey.level);
    game_fade_to(game, starts_at_once ? &scene_card : &scene_levels);
}

NameText levels_name_for(const char *name) {
    NameText shown = {0};
    const char *end = name;
    for (int32_t count = 0; count < NAME_TEXT_LIMIT; count++) {
        ledge_utf8_next(&end);
    }
    memcpy(shown.text, name, (size_t)(end - name));
    for (char *gap = shown.text; (gap = strchr(gap, '_'));) {
        *gap = ' ';
    }
    shown.text[0] = (char)toupper((unsigned char)shown.text[0]);
    return shown;
}

static void explain_unreached(Game *game, int32_t level) {
    COURSE_EACH_ROUTE(route, &game->pack.course) {
        if (route->to == level && route->from != level && route->exit == 0) {
            game_notify(game, "Clear level %" PRId32 "%s to open this one.", route->from + 1,
                        game->save.records.items[route->from].cleared ? " another way" : "");
            return;
        }
    }
    game_notify(game, "A secret exit leads to this one.");
}

void levels_choose(Game *game, const LedgeControls *controls, int32_t level) {
    int32_t lacking = save_gems_lacking(&game->save, level);
    if (save_is_open(&game->save, level)) {
        game_consume(game, controls, CONTROL_CONFIRM);
        game_sound(game, "menu_select");
        game->save.journey.level = level;
        menu_play_next(game);
        return;
    }
    game_sound(game, "bump");
    if (save_has_reached(&game->save, level)) {
        game_notify(game, "Find %" PRId32 " more %s to open this one.", lacking,
                    lacking == 1 ? "gem" : "gems");
    } else {
        explain_unreached(game, level);
    }
}

int32_t levels_draw_exits(const Game *game, LedgeDrawList *list, int32_t level, int32_t right, int32_t y) {
    int32_t count = game->pack.levels.items[level].exits.count;
    bool as_number = count > EXIT_ICON_LIMIT;
    int32_t left = right;
    if (as_number) {
        left -= ledge_draw_format(list, right, y, text_style(PAPER, LEDGE_ALIGN_RIGHT),
                                  "%" PRId32 "/%" PRId32, save_exits_found(&game->save, level), count)
                    .x;
    }
    for (int32_t exit = as_number ? 1 : count; exit-- > 0;) {
        bool found = as_number || save_has_exit(&game->save, level, exit);
        left -= EXIT_ICON_PITCH;
        widget_icon(list, found ? "map.exit" : "map.exit.missing", left, y - 2, game->ticks);
    }
    return right - left;
}

int32_t levels_draw_lock(LedgeDrawList *list, int32_t price, int32_t right, int32_t y) {
    int32_t left =
        right - ledge_draw_format(list, right, y, text_style(PAPER, LEDGE_ALIGN_RIGHT), "%" PRId32, price).x;
    widget_gems(list, left, y, 1, 1);
    widget_icon(list, "icon.lock", left - LOCK_WIDTH, y - 1, 0);
    return right - left + LOCK_WIDTH;
}

static bool is_open(const Game *game, int32_t level) {
    return save_is_open(&game->save, level);
}

static void preview(Game *game) {
    int32_t level = game->current.cursor;
    const PackLevel *entry = &game->pack.levels.items[level];
    LedgeDiagnostics ignored = {0};
    showcase_show(&game->showcase, entry->theme, is_open(game, level) ? entry->path : NULL, NULL,
                  game->request.load, game->sprites, &ignored);
    game->showcase.themes = entry->themes;
    ledge_diagnostics_free(&ignored);
}

static void enter(Game *game) {
    if (game->pack.map) {
        game_cut_to(game, &scene_map);
        return;
    }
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

    if (controls->pressed & CONTROL_CONFIRM) {
        levels_choose(game, controls, state->cursor);
    } else if (menu_goes_back(game, controls)) {
        menu_open_title(game);
    }
}

/* Of the column that shows them, which only a pack with a choice of exits has. */
static int32_t exits_width(const Game *game) {
    for (uint32_t level = 0; level < game->pack.levels.count; level++) {
        if (game->pack.levels.items[level].exits.count > 1) {
            return EXITS_WIDTH;
        }
    }
    return 0;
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
    int32_t gems_right = mark_x - exits_width(game);
    uint32_t colour = open ? PAPER : DIM;
    ledge_draw_format(list, name_x - LETTER_WIDTH, y, text_style(open ? MUTED : DIM, LEDGE_ALIGN_RIGHT),
                      "%" PRId32, level + 1);
    ledge_draw_text(
        list, name_x, y,
        text_style_within(chosen && open ? GOLD : colour, LEDGE_ALIGN_LEFT, gems_right - GEMS_WIDTH - name_x),
        entry->name);
    if (save_gems_lacking(&game->save, level) > 0) {
        levels_draw_lock(list, entry->lock, right, y);
        return;
    }
    if (!open) {
        widget_icon(list, "icon.lock", right - 10, y - 1, 0);
        return;
    }
    if (entry->exits.count > 1) {
        levels_draw_exits(game, list, level, mark_x - 2, y);
    }
    widget_gems(list, gems_right - 3, y, save_gems_found(&game->save, level), entry->gems);
    if (record->cleared) {
        widget_icon(list, "icon.check", mark_x, y - 1, 0);
    }
    int32_t best_ticks = save_best_ticks(&game->save, level);
    ledge_draw_text(list, right, y,
                    text_style(save_meets_target(&game->save, level) ? GOLD
                               : best_ticks                          ? MUTED
                                                                     : DIM,
                               LEDGE_ALIGN_RIGHT),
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
    return ledge_min(width + BESIDE_NAME_WIDTH + exits_width(game), WIDEST_DIALOG);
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
