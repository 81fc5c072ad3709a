/* Who the player is, and what the window says that it is. */
#include "game.h"
#include "pictures.h"

#include <string.h>

static void take_hero(Game *game, int32_t hero) {
    const char *kind = game->pack.identity.heroes.items[hero].kind;
    game->hero = hero;
    game->save.player = kind && strcmp(kind, "player") != 0 ? kind : NULL;
}

void game_recall_hero(Game *game) {
    const Identity *identity = &game->pack.identity;
    int32_t hero = identity_find_hero(identity, game->request.hero);
    if (hero == LEDGE_NONE) {
        hero = identity_has_shipped_heroes(identity) ? game->settings.hero
                                                     : identity_find_hero(identity, game->playthrough.hero);
    }
    take_hero(game, ledge_max(hero, 0));
}

void game_choose_hero(Game *game, int32_t hero) {
    take_hero(game, hero);
    game->request.hero = NULL;
    if (identity_has_shipped_heroes(&game->pack.identity)) {
        game->settings.hero = hero;
        game_change_settings(game);
    } else {
        game->playthrough.hero = game->pack.identity.heroes.items[hero].name;
        playthrough_write(&game->playthrough, &game->messages);
    }
}

const Hero *game_hero(const Game *game) {
    const Playfield *playfield = game->visit.playfield;
    return playfield ? identity_hero_in(&game->pack.identity, game->hero, playfield->playback.level)
                     : &game->pack.identity.heroes.items[game->hero];
}

/* With no icon of its own, a game goes by its first hero. */
const char *game_icon(const Pack *pack, LedgeSprites *sprites) {
    const Identity *identity = &pack->identity;
    const Hero *hero = &identity->heroes.items[0];
    if (identity->icon) {
        return identity->icon;
    }
    if (!pack->file || picture_is_own(sprites, "window_icon")) {
        return "window_icon";
    }
    const LedgeSprite *icon = figure_icon(sprites, hero->sprite);
    return hero->portrait || !icon ? hero->portrait : icon->name;
}

void game_dress_window(Game *game) {
    const char *icon = game_icon(&game->pack, game->sprites);
    ledge_window_set_title(game->window, game_title(game));
    if (icon) {
        ledge_window_set_icon(game->window, icon);
    }
}
