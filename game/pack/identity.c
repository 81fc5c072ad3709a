#include "pack/identity.h"

#include <string.h>
#include <strings.h>

static const Hero shipped_heroes[] = {{.name = "Pip", .sprite = "pip"}, {.name = "Wren", .sprite = "wren"}};

static const int32_t usual_results[] = {RESULT_TIME, RESULT_BEST,  RESULT_COINS,
                                        RESULT_GEMS, RESULT_BONUS, RESULT_SCORE};

Identity identity_default(void) {
    return (Identity){.menu.panel = LEDGE_NONE,
                      .heroes = {shipped_heroes, LEDGE_COUNT(shipped_heroes)},
                      .lives = STARTING_LIVES,
                      .hud = hud_usual_layout,
                      .card = true,
                      .results = {usual_results, LEDGE_COUNT(usual_results)}};
}

bool identity_has_shipped_heroes(const Identity *identity) {
    bool same = identity->heroes.count == LEDGE_COUNT(shipped_heroes);
    for (uint32_t index = 0; same && index < identity->heroes.count; index++) {
        const Hero *hero = &identity->heroes.items[index];
        same = strcmp(hero->name, shipped_heroes[index].name) == 0 &&
               strcmp(hero->sprite, shipped_heroes[index].sprite) == 0;
    }
    return same;
}

int32_t identity_find_hero(const Identity *identity, const char *name) {
    int32_t found = LEDGE_NONE;
    for (int32_t index = 0; name && index < (int32_t)identity->heroes.count; index++) {
        const char *own = identity->heroes.items[index].name;
        if (strcmp(own, name) == 0 || (found == LEDGE_NONE && strcasecmp(own, name) == 0)) {
            found = index;
        }
    }
    return found;
}

int32_t identity_require_hero(const Identity *identity, const char *name, const char *path,
                              LedgeDiagnostics *diagnostics) {
    int32_t found = identity_find_hero(identity, name);
    if (found == LEDGE_NONE) {
        LedgeText names = {0};
        for (uint32_t index = 0; index < identity->heroes.count; index++) {
            ledge_text_format(&names, "%s\"%s\"", index ? ", " : "", identity->heroes.items[index].name);
        }
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "there is no hero \"%s\"; the game has %s", name,
                          ledge_text_string(&names));
        ledge_text_free(&names);
    }
    return found;
}

const Hero *identity_hero_of(const Identity *identity, int32_t chosen, const LedgeLevel *level,
                             const char *kind) {
    const Hero *usual = &identity->heroes.items[(uint32_t)chosen % identity->heroes.count];
    for (uint32_t offset = 0; offset < identity->heroes.count; offset++) {
        const Hero *hero = &identity->heroes.items[((uint32_t)chosen + offset) % identity->heroes.count];
        if (strcmp(hero_player_in(hero, level), kind) == 0) {
            return hero;
        }
    }
    return usual;
}

const Hero *identity_hero_in(const Identity *identity, int32_t chosen, const LedgeLevel *level) {
    return identity_hero_of(identity, chosen, level, level->player ? level->player : "player");
}

const char *hero_player_in(const Hero *hero, const LedgeLevel *level) {
    return ledge_level_find_kind(level, hero_player(hero)) == LEDGE_NONE ? "player" : hero_player(hero);
}

bool identity_shows_result(const Identity *identity, ResultLine line) {
    for (uint32_t index = 0; index < identity->results.count; index++) {
        if (identity->results.items[index] == (int32_t)line) {
            return true;
        }
    }
    return false;
}

bool identity_keeps_score(const Identity *identity) {
    return hud_shows(identity->hud, HUD_SCORE) || identity_shows_result(identity, RESULT_SCORE);
}

bool identity_counts_deaths(const Identity *identity) {
    return hud_shows(identity->hud, HUD_DEATHS) || identity_shows_result(identity, RESULT_DEATHS);
}

uint32_t identity_hidden_gains(const Identity *identity) {
    return (identity->lives > 0 ? 0 : (uint32_t)LEDGE_GAIN_LIVES) |
           (identity_keeps_score(identity) ? 0 : (uint32_t)LEDGE_GAIN_POINTS);
}
