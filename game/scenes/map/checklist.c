/* What is left to find: each level's gems, exits and target time, in a list over the map. */
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

#define VISIBLE_ROWS 11
#define WIDTH 400
#define GEM_PITCH 11

/* The right edges of the columns, from the list's left. */
enum {
    NUMBER_RIGHT = ROW_INDENT + 2 * LETTER_WIDTH,
    NAME_RIGHT = 190,
    GEMS_RIGHT = 232,
    EXITS_RIGHT = 278,
    BEST_RIGHT = 340,
    TARGET_RIGHT = WIDTH - 4,
};

static int32_t level_count(const Game *game) {
    return (int32_t)game->pack.levels.count;
}

static void enter(Game *game) {
    game->current.cursor = game->save.journey.level;
    menu_centre_list(game, level_count(game), VISIBLE_ROWS);
}

static void step(Game *game, const LedgeControls *controls) {
    menu_move_in_list(game, controls, level_count(game), VISIBLE_ROWS);
    if (controls->pressed & CONTROL_CONFIRM) {
        levels_choose(game, controls, game->current.cursor);
    } else if (menu_goes_back(game, controls) || controls->pressed & CONTROL_RESTART) {
        game_pop(game);
    }
}

/* Each in its place, so that the player knows which part of the level to search. */
static void draw_gems(const Game *game, LedgeDrawList *list, int32_t level, int32_t right, int32_t y) {
    const GemSet *gems = &game->pack.levels.items[level].gem_set;
    int32_t found = save_gems_found(&game->save, level);
    int32_t known = 0;
    for (uint32_t index = 0; index < gems->count; index++) {
        known += save_has_gem(&game->save, level, gems->items[index]);
    }
    /* Release 1.0 only counted them. */
    if (gems->count > GEM_ICON_LIMIT || known != found) {
        widget_gems(list, right, y, found, (int32_t)gems->count);
        return;
    }
    for (uint32_t index = 0; index < gems->count; index++) {
        widget_gems(list, right - (int32_t)(gems->count - 1 - index) * GEM_PITCH, y,
                    save_has_gem(&game->save, level, gems->items[index]), 1);
    }
}

static void draw_row(const Game *game, LedgeDrawList *list, int32_t level, LedgeRectangle row) {
    const Save *save = &game->save;
    const PackLevel *entry = &game->pack.levels.items[level];
    bool is_chosen = level == game->current.cursor;
    bool is_open = save_is_open(save, level);
    int32_t y = row.y + ROW_TEXT_DROP;
    if (is_chosen) {
        widget_highlight(list, row, game->ticks);
    }
    ledge_draw_format(list, row.x + NUMBER_RIGHT, y, text_style(is_open ? MUTED : DIM, LEDGE_ALIGN_RIGHT),
                      "%" PRId32, level + 1);
    int32_t name_x = NUMBER_RIGHT + LETTER_WIDTH;
    ledge_draw_text(list, row.x + name_x, y,
                    text_style_within(!is_open    ? DIM
                                      : is_chosen ? GOLD
                                                  : PAPER,
                                      LEDGE_ALIGN_LEFT, NAME_RIGHT - name_x),
                    save_has_reached(save, level) ? entry->name : "? ? ?");
    if (save_gems_lacking(save, level) > 0) {
        levels_draw_lock(list, entry->lock, row.x + GEMS_RIGHT, y);
    }
    if (!is_open) {
        return;
    }
    draw_gems(game, list, level, row.x + GEMS_RIGHT, y);
    levels_draw_exits(game, list, level, row.x + EXITS_RIGHT, y);
    int32_t best_ticks = save_best_ticks(save, level);
    bool is_met = save_meets_target(save, level);
    ledge_draw_text(list, row.x + BEST_RIGHT, y,
                    text_style(is_met       ? GOLD
                               : best_ticks ? PAPER
                                            : DIM,
                               LEDGE_ALIGN_RIGHT),
                    widget_time(best_ticks).text);
    if (is_met) {
        widget_icon(list, "icon.check", row.x + TARGET_RIGHT - 10, y - 1, 0);
    } else if (entry->target_ticks > 0) {
        ledge_draw_text(list, row.x + TARGET_RIGHT, y, text_style(MUTED, LEDGE_ALIGN_RIGHT),
                        widget_time(entry->target_ticks).text);
    }
}

/* A column's heading, and under it how much of that is done. */
static void draw_column(LedgeDrawList *list, LedgePoint right, const char *heading, int32_t done,
                        int32_t all) {
    if (all > 0) {
        ledge_draw_text(list, right.x, right.y, text_style(MUTED, LEDGE_ALIGN_RIGHT), heading);
        ledge_draw_format(list, right.x, right.y + LINE_HEIGHT,
                          text_style(done == all ? GOLD : PAPER, LEDGE_ALIGN_RIGHT), "%" PRId32 "/%" PRId32,
                          done, all);
    }
}

static void draw_headings(const Game *game, LedgeDrawList *list, LedgePoint corner) {
    SaveTotals totals = save_totals(&game->save, &game->pack);
    int64_t done = (int64_t)totals.gems_found + totals.exits_found + totals.targets_met;
    int64_t all = (int64_t)totals.gems + totals.exits + totals.targets;
    ledge_draw_text(list, corner.x + 4, corner.y, text_style(GOLD, LEDGE_ALIGN_LEFT), "What is left");
    ledge_draw_format(list, corner.x + 4, corner.y + LINE_HEIGHT, text_style(PAPER, LEDGE_ALIGN_LEFT),
                      "%" PRId32 "%% done", (int32_t)(100 * done / all));
    draw_column(list, (LedgePoint){corner.x + GEMS_RIGHT, corner.y}, "Gems", totals.gems_found, totals.gems);
    draw_column(list, (LedgePoint){corner.x + EXITS_RIGHT, corner.y}, "Exits", totals.exits_found,
                totals.exits);
    ledge_draw_text(list, corner.x + BEST_RIGHT, corner.y, text_style(MUTED, LEDGE_ALIGN_RIGHT), "Best");
    draw_column(list, (LedgePoint){corner.x + TARGET_RIGHT, corner.y}, "Target", totals.targets_met,
                totals.targets);
    ledge_draw_rectangle(list, (LedgeRectangle){corner.x, corner.y + 2 * LINE_HEIGHT + 1, WIDTH, 1},
                         LEDGE_RGB(SLATE));
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    menu_draw_background(game, list, fraction);
    int32_t rows = ledge_min(level_count(game), VISIBLE_ROWS);
    LedgeRectangle panel = {.width = WIDTH + 2 * PANEL_MARGIN,
                            .height = HEADING_HEIGHT + rows * ROW_HEIGHT + 2 * PANEL_MARGIN};
    panel.x = CENTRE - panel.width / 2;
    panel.y = (LEDGE_VIEW_HEIGHT - PROMPTS_HEIGHT - panel.height) / 2;
    menu_draw_panel(game, list, panel);
    draw_headings(game, list, (LedgePoint){panel.x + PANEL_MARGIN, panel.y + PANEL_MARGIN});

    LedgeRectangle row = {panel.x + PANEL_MARGIN, panel.y + PANEL_MARGIN + HEADING_HEIGHT, WIDTH, ROW_HEIGHT};
    menu_draw_scroll_bar(game, list, (LedgeRectangle){row.x + WIDTH, row.y, PANEL_MARGIN, rows * ROW_HEIGHT},
                         level_count(game), rows);
    for (int32_t level = game->current.scroll; level < game->current.scroll + rows;
         level++, row.y += ROW_HEIGHT) {
        menu_mark_row(game, list, row, level);
        draw_row(game, list, level, row);
    }
    menu_draw_prompts(game, list, "Play", "Map");
}

const Scene scene_checklist = {"checklist", enter, step, draw};
