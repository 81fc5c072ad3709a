#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

#define LOGO_TOP 22
#define LOGO_DROP_TICKS 24
#define MENU_TOP 116
#define MENU_WIDTH 132

static bool has_begun(const Game *game) {
    return save_totals(&game->save, &game->pack).cleared > 0 || new_game_would_lose_a_run(game);
}

static void open_hero(Game *game) {
    game_push(game, &scene_hero);
}

static Menu build_menu(const Game *game) {
    Menu menu = {0};
    if (has_begun(game)) {
        menu_add(&menu, "Continue", menu_play_next);
    }
    menu_add(&menu, has_begun(game) ? "New game" : "Play", new_game_offer);
    menu_add(&menu, "Levels", menu_open_levels);
    menu_add(&menu, "Hero", open_hero);
    menu_add(&menu, "Options", menu_open_options);
    menu_add(&menu, "Quit", menu_quit);
    return menu;
}

static void enter(Game *game) {
    visit_leave(game);
    const Pack *pack = &game->pack;
    showcase_show(&game->showcase, pack->levels.items[0].theme, pack->title_level, pack->title_replay,
                  game->request.load, game->sprites, &game->messages);
    game_music(game, "title");
}

static void step(Game *game, const LedgeControls *controls) {
    menu_step_background(game);
    Menu menu = build_menu(game);
    if (menu_goes_back(game, controls)) {
        game->current.cursor = menu.count - 1;
    } else {
        menu_step(game, &menu, controls);
    }
}

static void draw_logo(const Game *game, LedgeDrawList *list) {
    const LedgeSprite *logo = ledge_sprites_get(list->sprites, NULL, "logo");
    int32_t remaining = ledge_max(LOGO_DROP_TICKS - game->current.ticks, 0);
    ledge_draw_sprite(list, logo, CENTRE - logo->width / 2, LOGO_TOP - remaining * remaining / 6,
                      (LedgeSpriteStyle){0});
    if (game->pack.is_campaign) {
        return;
    }
    LedgeTextStyle style = text_style_within(PAPER, LEDGE_ALIGN_CENTRE, WIDEST_DIALOG);
    int32_t width = ledge_draw_measure_text(list, style, game->pack.name).x + 2 * PANEL_MARGIN;
    int32_t top = LOGO_TOP + logo->height + 5;
    ledge_draw_rectangle(list, (LedgeRectangle){CENTRE - width / 2, top, width, ROW_HEIGHT},
                         LEDGE_RGBA(INK, 200));
    ledge_draw_text(list, CENTRE, top + ROW_TEXT_DROP, style, game->pack.name);
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    showcase_draw(&game->showcase, list, game_view_options(game), fraction);
    draw_logo(game, list);
    /* To one side, because the camera keeps the hero in the middle. */
    Menu menu = build_menu(game);
    ledge_draw_origin(list, game->showcase.world ? CENTRE - MENU_WIDTH / 2 - PANEL_MARGIN : 0, 0);
    ledge_draw_panel(list,
                     (LedgeRectangle){CENTRE - MENU_WIDTH / 2, MENU_TOP, MENU_WIDTH,
                                      menu.count * ROW_HEIGHT + 2 * PANEL_MARGIN},
                     0);
    menu_draw(game, &menu, list, MENU_TOP + PANEL_MARGIN);
    ledge_draw_origin(list, 0, 0);
    menu_draw_prompts(game, list, "Choose", NULL);
    if (game->save.high_score > 0) {
        ledge_draw_format(list, 6, LEDGE_VIEW_HEIGHT - PROMPTS_HEIGHT + 4, text_style(GOLD, LEDGE_ALIGN_LEFT),
                          "High score %" PRId32, game->save.high_score);
    }
}

const Scene scene_title = {"title", enter, step, draw};
