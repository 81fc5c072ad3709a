#include "scenes/scenes.h"
#include "scenes/widgets.h"

#define PAUSE_WIDTH 170

static void resume(Game *game) {
    game_pop(game);
}

static void retry(Game *game) {
    visit_settle(game);
    game_fade_to(game, &scene_play);
}

static Menu build_menu(const Game *game) {
    const Playfield *playfield = game->visit.playfield;
    Menu menu = {0};
    menu_add(&menu, "Resume", resume);
    if (ledge_player(playfield->world)->progress.checkpoint != LEDGE_NONE &&
        !playfield_is_scripted(playfield)) {
        menu_add(&menu, "Back to checkpoint", retry);
    }
    menu_add(&menu, "Restart level", menu_play_over);
    menu_add(&menu, "Options", menu_open_options);
    if (game->pack.kind != PACK_SINGLE) {
        menu_add(&menu, "Leave level", menu_open_levels);
    }
    menu_add(&menu, "Quit game", menu_quit);
    return menu;
}

static void enter(Game *game) {
    ledge_audio_pause_music(game->audio);
    game_sound(game, "pause");
}

static void step(Game *game, const LedgeControls *controls) {
    ledge_audio_pause_music(game->audio);
    /* The pause key closes the menu too, unless it has been bound to a key that works the menu. */
    uint32_t navigation =
        CONTROL_MENU_UP | CONTROL_MENU_DOWN | (game->device == LEDGE_DEVICE_PAD ? 0 : CONTROL_CONFIRM);
    if ((controls->pressed & CONTROL_PAUSE && !(controls->pressed & navigation)) ||
        controls->pressed & CONTROL_BACK) {
        game_sound(game, "menu_back");
        resume(game);
        return;
    }
    Menu menu = build_menu(game);
    menu_step(game, &menu, controls);
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    menu_draw_background(game, list, fraction);
    Menu menu = build_menu(game);
    LedgeRectangle inside = widget_dialog(list, PAUSE_WIDTH, (menu.count + 1) * ROW_HEIGHT, "Paused");
    ledge_draw_text(list, CENTRE, inside.y - 3, text_style_within(MUTED, LEDGE_ALIGN_CENTRE, inside.width),
                    game->pack.levels.items[game->visit.level].name);
    menu_draw(game, &menu, list, inside.y + ROW_HEIGHT);
    menu_draw_prompts(game, list, "Choose", "Resume");
}

const Scene scene_pause = {"pause", enter, step, draw};
