#include "support/playthrough.h"

#include <string.h>

enum {
    READING_TICKS = 45,
    MOST_PAGES = 40
};

static bool is_in(const Game *game, const char *scene) {
    return strcmp(game->current.scene->name, scene) == 0;
}

int32_t confirm_until(Game *game, const char *scene) {
    int32_t pages = 0;
    for (int32_t screen = 0; screen < MOST_PAGES && !is_in(game, scene); screen++) {
        pages += is_in(game, "story");
        if (!is_in(game, "card")) {
            rig_tap(game, "Return");
        }
        for (int32_t tick = 0; tick < READING_TICKS && !is_in(game, scene); tick++) {
            rig_ticks(game, 1);
        }
    }
    assert_scene(game, scene);
    return pages;
}

void come_to_rest(Game *game) {
    for (int32_t tick = 0; game->traveller.discovery.under_way || !traveller_has_arrived(&game->traveller);
         tick++) {
        assert_true(tick < 600);
        rig_ticks(game, 1);
    }
}

void win_with(Game *game, const char *folder, const char *name) {
    char path[512];
    snprintf(path, sizeof path, "%s/replays/%s.replay", folder, name);
    LedgeReplay replay;
    if (!ledge_replay_read(&replay, path, NULL)) {
        fail_msg("cannot read %s", path);
    }
    rig_play(game, &replay);
    ledge_replay_free(&replay);
    if (playfield_outcome(game->visit.playfield) != LEDGE_WON) {
        fail_msg("%s does not win", path);
    }
    rig_wait_for(game, "results");
}
