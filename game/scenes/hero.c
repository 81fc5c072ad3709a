/* The choice of hero, which changes only the looks. */
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#define CARD_WIDTH 130
#define CARD_HEIGHT 118

static const char *const display_names[HERO_COUNT] = {"Pip", "Wren"};

static void enter(Game *game) {
    game->current.cursor = game->settings.hero;
}

static void step(Game *game, const LedgeControls *controls) {
    menu_step_background(game);
    if (controls->pressed & (CONTROL_MENU_LEFT | CONTROL_MENU_RIGHT)) {
        game->current.cursor =
            (game->current.cursor + HERO_COUNT + menu_sideways(game, controls)) % HERO_COUNT;
        game_sound(game, "menu_move");
    }
    if (menu_confirms(game, controls)) {
        game->settings.hero = game->current.cursor;
        game_change_settings(game);
        game_pop(game);
    } else if (menu_goes_back(game, controls)) {
        game_pop(game);
    }
}

static void draw_card(Game *game, LedgeDrawList *list, int32_t hero, LedgeRectangle card) {
    bool chosen = hero == game->current.cursor;
    int32_t middle = card.x + card.width / 2;
    menu_mark_row(game, list, card, hero);
    if (chosen) {
        ledge_draw_rectangle(list, card, LEDGE_RGB(SLATE));
        ledge_draw_rectangle_outline(list, card, LEDGE_RGB(GOLD));
    }
    LedgeSpriteStyle style = {.tint = chosen ? 0 : LEDGE_RGB(DIM)};
    widget_hero(list, hero_names[hero], "portrait", (LedgePoint){middle, card.y + 54}, 0, style);
    widget_heading(list, middle, card.y + 58, card.width, chosen ? GOLD : DIM, display_names[hero]);
    const char *const poses[] = {chosen ? "small.run" : "small.stand", chosen ? "big.run" : "big.stand",
                                 chosen ? "fire.run" : "fire.stand"};
    for (int32_t form = 0; form < (int32_t)LEDGE_COUNT(poses); form++) {
        widget_hero(list, hero_names[hero], poses[form],
                    (LedgePoint){middle + (form - 1) * 32, card.y + card.height - 5}, game->ticks, style);
    }
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    menu_draw_background(game, list, fraction);
    LedgeRectangle inside =
        widget_dialog(list, HERO_COUNT * CARD_WIDTH, CARD_HEIGHT + ROW_HEIGHT + 3, "Who goes?");
    for (int32_t hero = 0; hero < HERO_COUNT; hero++) {
        draw_card(game, list, hero,
                  (LedgeRectangle){inside.x + hero * CARD_WIDTH + 4, inside.y, CARD_WIDTH - 8, CARD_HEIGHT});
    }
    ledge_draw_text(list, CENTRE, inside.y + CARD_HEIGHT + 8, text_style(MUTED, LEDGE_ALIGN_CENTRE),
                    "They run and jump alike.");
    menu_draw_prompts(game, list, "Choose", "Back");
}

const Scene scene_hero = {"hero", enter, step, draw};
