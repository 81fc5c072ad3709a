#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

/* Someone who is still pressing jump should not choose by accident. */
#define MENU_AFTER_TICKS 45

static const Menu menu = {{{"Try again", menu_play_next},
                           {"Levels", menu_open_levels},
                           {"Options", menu_open_options},
                           {"Title", menu_open_title}},
                          4};

static void enter(Game *game) {
    game_music(game, NULL);
    game_sound(game, "game_over");
}

static void step(Game *game, const LedgeControls *controls) {
    if (game->current.ticks > MENU_AFTER_TICKS) {
        menu_step(game, &menu, controls);
    }
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    (void)fraction;
    const PackLevel *entry = &game->pack.levels.items[game->visit.level];
    ledge_themes_draw_backdrop(entry->themes, entry->theme, list, 0, game->current.ticks);
    ledge_draw_cover(list, LEDGE_RGBA(INK, 215));
    LedgeTextStyle style = text_style(RED, LEDGE_ALIGN_CENTRE);
    style.large = true;
    style.scale = 2;
    ledge_draw_text(list, CENTRE, 32, style, "Game over");
    HeroPose pose = {
        .form = LEDGE_FORM_SMALL, .name = "die", .room = {LEDGE_VIEW_WIDTH, 52}, .enlarged = true};
    widget_hero(list, game_hero(game)->sprite, pose, (LedgePoint){CENTRE, 118}, game->ticks);
    if (identity_keeps_score(&game->pack.identity)) {
        ledge_draw_format(list, CENTRE, 128, text_style(PAPER, LEDGE_ALIGN_CENTRE),
                          "Score %" PRId32 "    High score %" PRId32, game->visit.progress.score,
                          game->save.high_score);
    }
    ledge_draw_text(list, CENTRE, 142, text_style(MUTED, LEDGE_ALIGN_CENTRE),
                    "The levels that you cleared stay open.");
    if (game->current.ticks > MENU_AFTER_TICKS) {
        menu_draw(game, &menu, list, 170);
        menu_draw_prompts(game, list, "Choose", NULL);
    }
}

const Scene scene_game_over = {"game_over", enter, step, draw};
