#include "pictures.h"
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

#define LOGO_TOP 22
#define LOGO_DROP_TICKS 24
#define LOGO_ROOM ((LedgePoint){WIDEST_DIALOG, 76})
#define LARGEST_NAME_SCALE 3
#define MENU_TOP 116
#define MENU_WIDTH 132

static bool has_begun(const Game *game) {
    return save_totals(&game->save, &game->pack).cleared > 0 || new_game_would_lose_a_run(game);
}

static void open_hero(Game *game) {
    game_push(game, &scene_hero);
}

static void open_editor(Game *game) {
    game->wants_editor = true;
}

static Menu build_menu(const Game *game) {
    Menu menu = {0};
    if (has_begun(game)) {
        menu_add(&menu, "Continue", levels_go_on);
    }
    menu_add(&menu, has_begun(game) ? "New game" : "Play", new_game_offer);
    if (!game->pack.map) {
        menu_add(&menu, "Levels", menu_open_levels);
    }
    if (game->pack.identity.heroes.count > 1) {
        menu_add(&menu, "Hero", open_hero);
    }
    menu_add(&menu, "Players", menu_open_players);
    if (game->request.offers_editor) {
        menu_add(&menu, "Make a level", open_editor);
    }
    menu_add(&menu, "Options", menu_open_options);
    if (game->pack.identity.credits.count > 0) {
        menu_add(&menu, "Credits", menu_open_credits);
    }
    menu_add(&menu, "Quit", menu_quit);
    return menu;
}

void title_play_music(Game *game) {
    const char *tune = game->pack.identity.title.backing.music;
    game_music(game, tune ? tune : "title");
}

static void enter(Game *game) {
    visit_leave(game);
    const Title *title = &game->pack.identity.title;
    showcase_show(&game->showcase,
                  title->backing.theme ? title->backing.theme : game->pack.levels.items[0].theme,
                  title->backing.picture ? NULL : title->level, title->backing.picture ? NULL : title->replay,
                  game->request.load, game->sprites, &game->messages);
    game->showcase.themes =
        title->backing.theme ? game->pack.identity.themes : game->pack.levels.items[0].themes;
    if (game->showcase.view) {
        ledge_view_hide_gains(game->showcase.view, identity_hidden_gains(&game->pack.identity));
    }
    title_play_music(game);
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

/* As large as fits on one line, or else on two. */
static int32_t draw_name(LedgeDrawList *list, const char *name, int32_t top) {
    LedgeTextStyle style = text_style(GOLD, LEDGE_ALIGN_CENTRE);
    style.large = true;
    style.scale = LARGEST_NAME_SCALE;
    while (style.scale > 1 && ledge_draw_measure_text(list, style, name).x > LOGO_ROOM.x) {
        style.scale--;
    }
    style.wrap_width = LOGO_ROOM.x;
    style.line_limit = 2;
    top += (LOGO_ROOM.y - ledge_draw_measure_text(list, style, name).y) / 2;
    /* An outline keeps it readable on any picture. */
    LedgeTextStyle outline = style;
    outline.color = LEDGE_RGB(INK);
    for (int32_t side = 0; side < 9; side++) {
        ledge_draw_text(list, CENTRE + (side % 3 - 1) * style.scale, top + (side / 3 - 1) * style.scale,
                        outline, name);
    }
    return top + ledge_draw_text(list, CENTRE, top, style, name).y;
}

int32_t title_draw_logo(const Game *game, LedgeDrawList *list, int32_t top) {
    const Identity *identity = &game->pack.identity;
    if (!identity->logo && !picture_is_own(list->sprites, "logo")) {
        return draw_name(list, identity->name, top);
    }
    LedgeSprite logo = picture_whole(list->sprites, identity->logo ? identity->logo : "logo");
    LedgePoint size = picture_size_within(list->sprites, &logo, LOGO_ROOM);
    picture_draw(list, &logo, (LedgeRectangle){CENTRE - size.x / 2, top, size.x, size.y}, game->ticks, 0);
    return top + size.y;
}

static void draw_tagline(LedgeDrawList *list, const char *tagline, int32_t top) {
    LedgeTextStyle style = text_style_within(PAPER, LEDGE_ALIGN_CENTRE, WIDEST_DIALOG);
    int32_t width = ledge_draw_measure_text(list, style, tagline).x + 2 * PANEL_MARGIN;
    ledge_draw_rectangle(list, (LedgeRectangle){CENTRE - width / 2, top, width, ROW_HEIGHT},
                         LEDGE_RGBA(INK, 200));
    ledge_draw_text(list, CENTRE, top + ROW_TEXT_DROP, style, tagline);
}

void title_draw_backing(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    const Identity *identity = &game->pack.identity;
    LedgeViewOptions options = game_view_options(game);
    if (game->showcase.world) {
        options.hero = identity_hero_in(identity, game->hero, game->showcase.world->level)->sprite;
    }
    showcase_draw(&game->showcase, list, options, fraction);
    if (identity->title.backing.picture) {
        picture_cover(list, identity->title.backing.picture, game->ticks);
    }
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    const Identity *identity = &game->pack.identity;
    Menu menu = build_menu(game);
    int32_t height = menu.count * ROW_HEIGHT + 2 * PANEL_MARGIN;
    int32_t top = ledge_min(MENU_TOP, LEDGE_VIEW_HEIGHT - PROMPTS_HEIGHT - height - 4);
    title_draw_backing(game, list, fraction);
    int32_t remaining = ledge_max(LOGO_DROP_TICKS - game->current.ticks, 0);
    int32_t drop = remaining * remaining / 6;
    int32_t bottom = title_draw_logo(game, list, LOGO_TOP - drop) + drop;
    if (identity->title.tagline) {
        draw_tagline(list, identity->title.tagline, ledge_min(bottom + 5, top - ROW_HEIGHT - 1));
    }
    /* To one side, because the camera keeps the hero in the middle. */
    ledge_draw_origin(list, game->showcase.world ? CENTRE - MENU_WIDTH / 2 - PANEL_MARGIN : 0, 0);
    menu_draw_panel(game, list, (LedgeRectangle){CENTRE - MENU_WIDTH / 2, top, MENU_WIDTH, height});
    menu_draw(game, &menu, list, top + PANEL_MARGIN);
    ledge_draw_origin(list, 0, 0);
    menu_draw_prompts(game, list, "Choose", NULL);
    if (game->save.high_score > 0 && identity_keeps_score(identity)) {
        ledge_draw_format(list, 6, LEDGE_VIEW_HEIGHT - PROMPTS_HEIGHT + 4, text_style(GOLD, LEDGE_ALIGN_LEFT),
                          "High score %" PRId32, game->save.high_score);
    }
}

const Scene scene_title = {"title", enter, step, draw};
