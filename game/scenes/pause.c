#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

#define PAUSE_WIDTH 170

static void retry(Game *game) {
    visit_settle(game);
    game_fade_to(game, &scene_play);
}

static void go_on_without(Game *game) {
    seats_leave(game, seats_lost(game));
    game_pop(game);
}

static Menu build_menu(const Game *game) {
    const Playfield *playfield = game->visit.playfield;
    Menu menu = {0};
    menu_add(&menu, "Resume", game_pop);
    if (seats_lost(game) != LEDGE_NONE) {
        menu_add(&menu, "Go on without them", go_on_without);
    }
    if (ledge_player(playfield->world)->progress.checkpoint != LEDGE_NONE &&
        !playfield_is_scripted(playfield)) {
        menu_add(&menu, "Back to checkpoint", retry);
    }
    menu_add(&menu, "Restart level", menu_play_over);
    menu_add(&menu, "Options", menu_open_options);
    if (!playfield_is_scripted(playfield)) {
        menu_add(&menu, "Players", menu_open_players);
    }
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
        game_consume(game, controls, CONTROL_BACK);
        game_sound(game, "menu_back");
        game_pop(game);
        return;
    }
    Menu menu = build_menu(game);
    menu_step(game, &menu, controls);
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    menu_draw_background(game, list, fraction);
    Menu menu = build_menu(game);
    const PackLevel *entry = &game->pack.levels.items[game->visit.level];
    int32_t header_height = (entry->gems > 0 ? 2 : 1) * ROW_HEIGHT;
    LedgeRectangle inside = menu_draw_dialog(game, list, widget_width_for(list, PAUSE_WIDTH, entry->name),
                                             header_height + menu.count * ROW_HEIGHT, "Paused");
    if (seats_lost(game) != LEDGE_NONE) {
        ledge_draw_format(list, CENTRE, inside.y - 3, text_style(RED, LEDGE_ALIGN_CENTRE),
                          "Player %" PRId32 "'s pad is unplugged", seats_lost(game) + 1);
    } else {
        ledge_draw_text(list, CENTRE, inside.y - 3,
                        text_style_within(MUTED, LEDGE_ALIGN_CENTRE, inside.width), entry->name);
    }
    if (entry->gems > 0) {
        ledge_draw_format(list, CENTRE, inside.y - 3 + LINE_HEIGHT, text_style(TEAL, LEDGE_ALIGN_CENTRE),
                          "Gems %" PRId32 "/%" PRId32, visit_gems_found(game), entry->gems);
    }
    menu_draw(game, &menu, list, inside.y + header_height);
    menu_draw_prompts(game, list, "Choose", "Resume");
}

const Scene scene_pause = {"pause", enter, step, draw};
