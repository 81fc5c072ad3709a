/* A level's results: the lines appear in turn, and then the bonus is counted into the score. */
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

#define DIALOG_WIDTH 200
#define LINE_PITCH 13
#define LINE_TICKS 10
#define TALLY_TICKS 45
#define TALLY_SOUND_TICKS 4

typedef enum Line {
    LINE_TIME,
    LINE_BEST,
    LINE_COINS,
    LINE_GEMS,
    LINE_BONUS,
    LINE_SCORE,
    LINE_COUNT,
} Line;

#define TALLY_START ((LINE_COUNT + 1) * LINE_TICKS)
#define TALLY_END (TALLY_START + TALLY_TICKS)

static void open_ending(Game *game) {
    game_fade_to(game, &scene_ending);
}

static void play_again(Game *game) {
    game->save.journey.level = game->visit.level;
    menu_play_over(game);
}

static Menu build_menu(const Game *game) {
    Menu menu = {0};
    if (game->pack.kind == PACK_SINGLE) {
        menu_add(&menu, "Play again", play_again);
        menu_add(&menu, "Quit", menu_quit);
        return menu;
    }
    bool is_last = game->visit.level + 1 == (int32_t)game->pack.levels.count;
    if (!is_last) {
        menu_add(&menu, "Next level", menu_play_next);
    } else if (save_totals(&game->save, &game->pack).cleared == game->visit.level + 1) {
        menu_add(&menu, "Go on", open_ending);
    }
    menu_add(&menu, "Play again", play_again);
    menu_add(&menu, "Levels", menu_open_levels);
    return menu;
}

static void step(Game *game, const LedgeControls *controls) {
    SceneState *state = &game->current;
    playfield_step(game->visit.playfield, 0);
    if (state->ticks > TALLY_END) {
        Menu menu = build_menu(game);
        menu_step(game, &menu, controls);
        if (controls->pressed & CONTROL_RESTART && !game->next) {
            play_again(game);
        }
        return;
    }
    if (controls->pressed & (CONTROL_CONFIRM | CONTROL_RESTART | CONTROL_PAUSE)) {
        state->ticks = TALLY_END;
    }
    if (state->ticks == TALLY_END) {
        game_sound(game, game->visit.results.is_best ? "gem" : "coin");
    } else if (state->ticks < TALLY_START && state->ticks % LINE_TICKS == 0) {
        game_sound(game, "menu_move");
    } else if (state->ticks >= TALLY_START && state->ticks % TALLY_SOUND_TICKS == 0 &&
               game->visit.results.bonus > 0) {
        game_sound(game, "tally");
    }
}

static void draw_best(const Game *game, LedgeDrawList *list, LedgeRectangle area) {
    const Results *results = &game->visit.results;
    if (results->is_best) {
        widget_fact(list, area, "Best", GOLD, "New record!");
    } else {
        widget_fact(list, area, "Best", PAPER, "%s",
                    widget_time(game->save.records.items[game->visit.level].best_ticks).text);
    }
}

static void draw_line(const Game *game, LedgeDrawList *list, Line line, LedgeRectangle area) {
    const Results *results = &game->visit.results;
    int32_t gems = game->pack.levels.items[game->visit.level].gems;
    int64_t tallied = (int64_t)results->bonus *
                      ledge_clamp(game->current.ticks - TALLY_START, 0, TALLY_TICKS) / TALLY_TICKS;
    switch (line) {
    case LINE_TIME:
        widget_fact(list, area, results->counts ? "Time" : "Time (not counted)", PAPER, "%s",
                    widget_time(results->ticks).text);
        break;
    case LINE_BEST:
        draw_best(game, list, area);
        break;
    case LINE_COINS:
        widget_fact(list, area, "Coins", PAPER, "%" PRId32, results->coins);
        break;
    case LINE_GEMS:
        widget_fact(list, area, "Gems", results->gems == gems ? GOLD : PAPER, "%" PRId32 "/%" PRId32,
                    results->gems, gems);
        widget_gems(list, area.x + area.width - 4 * LETTER_WIDTH, area.y, results->gems,
                    gems <= GEM_ICON_LIMIT ? gems : 0);
        break;
    case LINE_BONUS:
        widget_fact(list, area, game->visit.flawless ? "Bonus (flawless)" : "Bonus", TEAL, "+%" PRId32,
                    results->bonus);
        break;
    default:
        widget_fact(list, area, "Score", GOLD, "%" PRId64, results->score + tallied);
    }
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    menu_draw_background(game, list, fraction);
    const PackLevel *entry = &game->pack.levels.items[game->visit.level];
    Menu menu = build_menu(game);
    int32_t lines_height = (LINE_COUNT - (entry->gems == 0)) * LINE_PITCH;
    LedgeRectangle inside = widget_dialog(list, widget_width_for(list, DIALOG_WIDTH, entry->name),
                                          lines_height + (menu.count + 1) * ROW_HEIGHT + 6, "Level clear!");
    ledge_draw_text(list, CENTRE, inside.y - 3, text_style_within(PAPER, LEDGE_ALIGN_CENTRE, inside.width),
                    entry->name);

    LedgeRectangle area = {CENTRE - DIALOG_WIDTH / 2 + 8, inside.y + ROW_HEIGHT, DIALOG_WIDTH - 16,
                           LINE_PITCH};
    for (Line line = 0; line < LINE_COUNT && game->current.ticks >= ((int32_t)line + 1) * LINE_TICKS;
         line++) {
        if (line != LINE_GEMS || entry->gems > 0) {
            draw_line(game, list, line, area);
            area.y += LINE_PITCH;
        }
    }
    if (game->current.ticks > TALLY_END) {
        menu_draw(game, &menu, list, area.y + 6);
    } else {
        pointer_mark_all(&game->pointer, list, CONTROL_CONFIRM);
    }
    menu_draw_prompts(game, list, game->current.ticks > TALLY_END ? "Choose" : "Skip", NULL);
}

const Scene scene_results = {"results", NULL, step, draw};
