/* Asks before a new game takes the place of the one under way. */
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

#define DIALOG_WIDTH 260
#define WORDS_HEIGHT (3 * LINE_HEIGHT + 6)

/* The second half of a double click is no answer. */
#define CLICK_AFTER_TICKS 20

bool new_game_would_lose_a_run(const Game *game) {
    const Journey *journey = &game->save.journey;
    const LedgeProgress *progress = &journey->progress;
    return journey->level > 0 || progress->lives != save_new_progress(&game->save).lives ||
           game->playthrough.deaths > 0 || progress->score > 0 || progress->coins_collected > 0 ||
           progress->form > LEDGE_FORM_SMALL || game->save.abilities.count > 0;
}

static void begin(Game *game) {
    save_restart(&game->save, &game->messages);
    playthrough_restart(&game->playthrough, &game->messages);
    levels_go_on(game);
}

void new_game_offer(Game *game) {
    if (new_game_would_lose_a_run(game)) {
        game_push(game, &scene_new_game);
    } else {
        begin(game);
    }
}

static const Menu menu = {{{"Keep this game", game_pop}, {"Start again", begin}}, 2};

static void step(Game *game, const LedgeControls *controls) {
    menu_step_background(game);
    if (menu_goes_back(game, controls)) {
        game_pop(game);
    } else if (!controls->clicked || game->current.ticks > CLICK_AFTER_TICKS) {
        menu_step(game, &menu, controls);
    } else {
        game->current.cursor = 0;
    }
}

static void draw_standing(const Game *game, LedgeDrawList *list, int32_t y) {
    const Journey *journey = &game->save.journey;
    const Identity *identity = &game->pack.identity;
    LedgeText text = {0};
    ledge_text_format(&text, "Level %" PRId32, journey->level + 1);
    if (identity->lives > 0) {
        ledge_text_format(&text, "   Lives %" PRId32, journey->progress.lives);
    }
    if (identity_counts_deaths(identity)) {
        ledge_text_format(&text, "   Deaths %" PRId32, game->playthrough.deaths);
    }
    if (identity_keeps_score(identity)) {
        ledge_text_format(&text, "   Score %" PRId32, journey->progress.score);
    }
    ledge_draw_text(list, CENTRE, y, text_style(TEAL, LEDGE_ALIGN_CENTRE), ledge_text_string(&text));
    ledge_text_free(&text);
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    menu_draw_background(game, list, fraction);
    LedgeRectangle inside =
        menu_draw_dialog(game, list, DIALOG_WIDTH, WORDS_HEIGHT + menu.count * ROW_HEIGHT, "New game?");
    draw_standing(game, list, inside.y - 3);
    ledge_draw_text(list, CENTRE, inside.y + LINE_HEIGHT, text_style(MUTED, LEDGE_ALIGN_CENTRE),
                    game->save.abilities.count > 0
                        ? "Abilities must be found again.\nCleared levels and records stay."
                        : "The game under way would be lost.\nCleared levels and records stay.");
    menu_draw(game, &menu, list, inside.y + WORDS_HEIGHT);
    menu_draw_prompts(game, list, "Choose", "Back");
}

const Scene scene_new_game = {"new_game", NULL, step, draw};
