/* A level's results: the lines appear in turn, and then the bonus is counted into the score. */
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

#define DIALOG_WIDTH 200
#define LINE_PITCH 13
#define LINE_TICKS 10
#define TALLY_TICKS 45
#define TALLY_SOUND_TICKS 4

/* The lines that a level's results show: those of the pack, but for gems that it has none of. */
typedef struct Lines {
    ResultLine items[RESULT_LINE_COUNT];
    int32_t count;
} Lines;

static Lines choose_lines(const Game *game) {
    const Identity *identity = &game->pack.identity;
    Lines lines = {0};
    for (uint32_t index = 0; index < identity->results.count; index++) {
        if (identity->results.items[index] != RESULT_GEMS ||
            game->pack.levels.items[game->visit.level].gems > 0) {
            lines.items[lines.count++] = (ResultLine)identity->results.items[index];
        }
    }
    return lines;
}

static int32_t tally_start(const Game *game) {
    return ((int32_t)game->pack.identity.results.count + 1) * LINE_TICKS;
}

static int32_t tally_end(const Game *game) {
    return tally_start(game) +
           (identity_shows_result(&game->pack.identity, RESULT_SCORE) ? TALLY_TICKS : LINE_TICKS);
}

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
    int32_t next = visit_next_level(game);
    if (visit_ends_game(game)) {
        menu_add(&menu, "Go on", open_ending);
    } else if (!game->pack.map && next != LEDGE_NONE && save_is_open(&game->save, next)) {
        menu_add(&menu, "Next level", menu_play_next);
    } else if (!game->pack.course.is_list) {
        menu_add(&menu, "Go on", menu_open_levels);
    }
    menu_add(&menu, "Play again", play_again);
    if (menu.items[0].choose != menu_open_levels) {
        menu_add(&menu, levels_label(game), menu_open_levels);
    }
    return menu;
}

static void step(Game *game, const LedgeControls *controls) {
    SceneState *state = &game->current;
    playfield_step(game->visit.playfield, (LedgePartyInput){0});
    if (state->ticks > tally_end(game)) {
        Menu menu = build_menu(game);
        menu_step(game, &menu, controls);
        if (controls->pressed & CONTROL_RESTART && !game->next) {
            play_again(game);
        }
        return;
    }
    if (controls->pressed & (CONTROL_CONFIRM | CONTROL_RESTART | CONTROL_PAUSE)) {
        state->ticks = tally_end(game);
    }
    if (state->ticks == tally_end(game)) {
        game_sound(game, game->visit.results.is_best ? "gem" : "coin");
    } else if (state->ticks < tally_start(game) && state->ticks % LINE_TICKS == 0) {
        game_sound(game, "menu_move");
    } else if (state->ticks >= tally_start(game) && state->ticks % TALLY_SOUND_TICKS == 0 &&
               game->visit.results.bonus > 0 && identity_shows_result(&game->pack.identity, RESULT_SCORE)) {
        game_sound(game, "tally");
    }
}

static void draw_best(const Game *game, LedgeDrawList *list, LedgeRectangle area) {
    const Results *results = &game->visit.results;
    if (results->is_best) {
        widget_fact(list, area, "Best", GOLD, "New record!");
    } else {
        widget_fact(list, area, "Best", PAPER, "%s",
                    widget_time(save_best_ticks(&game->save, game->visit.level)).text);
    }
}

static void draw_line(const Game *game, LedgeDrawList *list, ResultLine line, LedgeRectangle area) {
    const Results *results = &game->visit.results;
    int32_t gems = game->pack.levels.items[game->visit.level].gems;
    int64_t tallied = (int64_t)results->bonus *
                      ledge_clamp(game->current.ticks - tally_start(game), 0, TALLY_TICKS) / TALLY_TICKS;
    switch (line) {
    case RESULT_TIME:
        widget_fact(list, area, results->counts ? "Time" : "Time (not counted)", PAPER, "%s",
                    widget_time(results->ticks).text);
        break;
    case RESULT_BEST:
        draw_best(game, list, area);
        break;
    case RESULT_DEATHS:
        widget_fact(list, area, "Deaths", game->visit.deaths == 0 ? GOLD : PAPER, "%" PRId32,
                    game->visit.deaths);
        break;
    case RESULT_COINS:
        widget_fact(list, area, "Coins", PAPER, "%" PRId32, results->coins);
        break;
    case RESULT_GEMS:
        widget_fact(list, area, "Gems", results->gems == gems ? GOLD : PAPER, "%" PRId32 "/%" PRId32,
                    results->gems, gems);
        widget_gems(list, area.x + area.width - 4 * LETTER_WIDTH, area.y, results->gems,
                    gems <= GEM_ICON_LIMIT ? gems : 0);
        break;
    case RESULT_BONUS:
        widget_fact(list, area, game->visit.flawless ? "Bonus (flawless)" : "Bonus", TEAL, "+%" PRId32,
                    results->bonus);
        break;
    default:
        widget_fact(list, area, "Score", GOLD, "%" PRId64, results->score + tallied);
    }
}

/* Every pack's results end with these, where they apply: the target time, the exit that was taken, and an
 * ability that stays.
 */
static int32_t finds_height(const Game *game) {
    const PackLevel *entry = &game->pack.levels.items[game->visit.level];
    return ((entry->target_ticks > 0) + (entry->exits.count > 1) + (game->visit.results.ability != NULL)) *
           LINE_PITCH;
}

static void draw_finds(const Game *game, LedgeDrawList *list, LedgeRectangle area) {
    const Results *results = &game->visit.results;
    Names exits = game->pack.levels.items[game->visit.level].exits;
    int32_t target = game->pack.levels.items[game->visit.level].target_ticks;
    if (target > 0) {
        bool is_met = save_meets_target(&game->save, game->visit.level);
        widget_fact(list, area, is_met ? "Target (beaten)" : "Target", is_met ? GOLD : PAPER, "%s",
                    widget_time(target).text);
        area.y += LINE_PITCH;
    }
    if (exits.count > 1) {
        widget_fact(list, area, results->is_new_exit ? "New exit" : "Exit",
                    results->is_new_exit ? GOLD : PAPER, "%s %" PRId32 "/%" PRId32,
                    levels_name_for(exits.items[results->exit]).text,
                    save_exits_found(&game->save, game->visit.level), exits.count);
        area.y += LINE_PITCH;
    }
    if (results->ability) {
        widget_fact(list, area, "Yours to keep", GOLD, "%s", levels_name_for(results->ability).text);
    }
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    menu_draw_background(game, list, fraction);
    const PackLevel *entry = &game->pack.levels.items[game->visit.level];
    Menu menu = build_menu(game);
    Lines lines = choose_lines(game);
    int32_t lines_height = lines.count * LINE_PITCH + finds_height(game);
    LedgeRectangle inside =
        menu_draw_dialog(game, list, widget_width_for(list, DIALOG_WIDTH, entry->name),
                         lines_height + (menu.count + 1) * ROW_HEIGHT + 6, "Level clear!");
    ledge_draw_text(list, CENTRE, inside.y - 3, text_style_within(PAPER, LEDGE_ALIGN_CENTRE, inside.width),
                    entry->name);

    LedgeRectangle area = {CENTRE - DIALOG_WIDTH / 2 + 8, inside.y + ROW_HEIGHT, DIALOG_WIDTH - 16,
                           LINE_PITCH};
    for (int32_t index = 0; index < lines.count && game->current.ticks >= (index + 1) * LINE_TICKS; index++) {
        draw_line(game, list, lines.items[index], area);
        area.y += LINE_PITCH;
    }
    if (game->current.ticks > tally_end(game)) {
        draw_finds(game, list, area);
        menu_draw(game, &menu, list, area.y + finds_height(game) + 6);
    } else {
        pointer_mark_all(&game->pointer, list, CONTROL_CONFIRM);
    }
    menu_draw_prompts(game, list, game->current.ticks > tally_end(game) ? "Choose" : "Skip", NULL);
}

const Scene scene_results = {"results", NULL, step, draw};
