/* The choice of hero: a row of cards, which scrolls if there are many. */
#include "pictures.h"
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <string.h>

#define CARD_WIDTH 130
#define CARD_HEIGHT 118
#define CARDS_SHOWN 3
#define PORTRAIT_BOTTOM 54
#define PORTRAIT_ROOM ((LedgePoint){CARD_WIDTH - 16, 50})
#define FORM_PITCH 32
#define FORM_ROOM ((LedgePoint){FORM_PITCH, 36})

static int32_t hero_count(const Game *game) {
    return (int32_t)game->pack.identity.heroes.count;
}

static void enter(Game *game) {
    game->current.cursor = game->hero;
    menu_centre_list(game, hero_count(game), CARDS_SHOWN);
}

static void step(Game *game, const LedgeControls *controls) {
    SceneState *state = &game->current;
    menu_step_background(game);
    if (controls->pressed & (CONTROL_MENU_LEFT | CONTROL_MENU_RIGHT)) {
        state->cursor = (state->cursor + hero_count(game) + menu_sideways(game, controls)) % hero_count(game);
        menu_centre_list(game, hero_count(game), CARDS_SHOWN);
        game_sound(game, "menu_move");
    }
    if (menu_confirms(game, controls)) {
        game_choose_hero(game, state->cursor);
        game_pop(game);
    } else if (menu_goes_back(game, controls)) {
        game_pop(game);
    }
}

static void draw_portrait(const Game *game, LedgeDrawList *list, const Hero *hero, LedgePoint foot,
                          LedgeColor tint) {
    const LedgeSprite *portrait = hero->portrait ? ledge_sprites_get(list->sprites, NULL, hero->portrait)
                                                 : figure_part(list->sprites, hero->sprite, "portrait");
    if (!portrait) {
        widget_hero(list, hero->sprite, (HeroPose){LEDGE_FORM_SMALL, "stand", PORTRAIT_ROOM, true, tint},
                    foot, 0);
        return;
    }
    LedgePoint size = picture_size_within(list->sprites, portrait, PORTRAIT_ROOM);
    picture_draw(list, portrait, (LedgeRectangle){foot.x - size.x / 2, foot.y - size.y, size.x, size.y},
                 game->ticks, tint);
}

/* Each form that has pictures of its own. */
static void draw_forms(const Game *game, LedgeDrawList *list, const Hero *hero, LedgePoint foot,
                       HeroPose pose) {
    LedgeForm forms[LEDGE_FORM_FIRE + 1];
    int32_t count = 0;
    const LedgeSprite *small = figure_pose(list->sprites, hero->sprite, "small", "stand");
    for (LedgeForm form = LEDGE_FORM_SMALL; form <= LEDGE_FORM_FIRE; form++) {
        if (count == 0 ||
            figure_pose(list->sprites, hero->sprite, ledge_form_names[form], "stand") != small) {
            forms[count++] = form;
        }
    }
    foot.x -= (count - 1) * FORM_PITCH / 2;
    for (int32_t index = 0; index < count; index++, foot.x += FORM_PITCH) {
        pose.form = forms[index];
        widget_hero(list, hero->sprite, pose, foot, game->ticks);
    }
}

static void draw_card(Game *game, LedgeDrawList *list, int32_t index, LedgeRectangle card) {
    const Hero *hero = &game->pack.identity.heroes.items[index];
    bool chosen = index == game->current.cursor;
    int32_t middle = card.x + card.width / 2;
    menu_mark_row(game, list, card, index);
    if (chosen) {
        ledge_draw_rectangle(list, card, LEDGE_RGB(SLATE));
        ledge_draw_rectangle_outline(list, card, LEDGE_RGB(GOLD));
    }
    LedgeColor tint = chosen ? 0 : LEDGE_RGB(DIM);
    draw_portrait(game, list, hero, (LedgePoint){middle, card.y + PORTRAIT_BOTTOM}, tint);
    widget_heading(list, middle, card.y + PORTRAIT_BOTTOM + 4, card.width, chosen ? GOLD : DIM, hero->name);
    draw_forms(game, list, hero, (LedgePoint){middle, card.y + card.height - 5},
               (HeroPose){.name = chosen ? "run" : "stand", .room = FORM_ROOM, .tint = tint});
}

static void draw_arrow(Game *game, LedgeDrawList *list, int32_t x, int32_t y, Control control) {
    pointer_mark(&game->pointer, list,
                 (Target){.area = {x, y, PANEL_MARGIN, CARD_HEIGHT}, .control = control});
    ledge_draw_text(list, x + PANEL_MARGIN / 2, y + CARD_HEIGHT / 2, text_style(PAPER, LEDGE_ALIGN_CENTRE),
                    control == CONTROL_MENU_LEFT ? "<" : ">");
}

static const char *describe(const Game *game) {
    const Hero *heroes = game->pack.identity.heroes.items;
    if (heroes[game->current.cursor].description) {
        return heroes[game->current.cursor].description;
    }
    for (int32_t index = 1; index < hero_count(game); index++) {
        if (heroes[index].description || strcmp(hero_player(&heroes[index]), hero_player(heroes)) != 0) {
            return "";
        }
    }
    return "They run and jump alike.";
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    menu_draw_background(game, list, fraction);
    int32_t shown = ledge_min(hero_count(game), CARDS_SHOWN);
    int32_t first = game->current.scroll;
    LedgeTextStyle style = text_style(MUTED, LEDGE_ALIGN_CENTRE);
    style.wrap_width = shown * CARD_WIDTH;
    style.line_limit = 3;
    int32_t words_height = LINE_HEIGHT;
    for (int32_t index = 0; index < hero_count(game); index++) {
        const char *words = game->pack.identity.heroes.items[index].description;
        words_height = ledge_max(words_height, words ? ledge_draw_measure_text(list, style, words).y : 0);
    }
    LedgeRectangle inside =
        menu_draw_dialog(game, list, shown * CARD_WIDTH, CARD_HEIGHT + words_height + 7, "Who goes?");
    for (int32_t place = 0; place < shown; place++) {
        draw_card(game, list, first + place,
                  (LedgeRectangle){inside.x + place * CARD_WIDTH + 4, inside.y, CARD_WIDTH - 8, CARD_HEIGHT});
    }
    if (first > 0) {
        draw_arrow(game, list, inside.x - PANEL_MARGIN + 3, inside.y, CONTROL_MENU_LEFT);
    }
    if (first + shown < hero_count(game)) {
        draw_arrow(game, list, inside.x + inside.width - 3, inside.y, CONTROL_MENU_RIGHT);
    }
    ledge_draw_text(list, CENTRE, inside.y + CARD_HEIGHT + 8, style, describe(game));
    menu_draw_prompts(game, list, "Choose", "Back");
}

const Scene scene_hero = {"hero", enter, step, draw};
