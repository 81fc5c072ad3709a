/* The second shipped game, played through the real scenes with its stored replays. */
#include "support/rig.h"

#include <string.h>

#define TITTLE SOURCE_ROOT "/levels/games/tittle"

enum {
    READING_TICKS = 45,
    MOST_PAGES = 40
};

static bool is_in(const Game *game, const char *scene) {
    return strcmp(game->current.scene->name, scene) == 0;
}

/* Confirms each screen on the way, and returns how often it did so in the story. */
static int32_t confirm_until(Game *game, const char *scene) {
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

static void come_to_rest(Game *game) {
    for (int32_t tick = 0; game->traveller.discovery.under_way || !traveller_has_arrived(&game->traveller);
         tick++) {
        assert_true(tick < 600);
        rig_ticks(game, 1);
    }
}

static void win_with(Game *game, const char *name) {
    char path[512];
    snprintf(path, sizeof path, TITTLE "/replays/%s.replay", name);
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

static void it_plays_from_the_title_to_the_credits(void **state) {
    (void)state;
    /* The secret way, on which the dash must be kept from the level that gives it. */
    static const struct {
        const char *name;
        const char *replay;
        bool has_story;
        const char *turning; /* The key to take at a fork on the map. */
    } route[] = {
        {"Margins", "margins", false, NULL},   {"Pencilled In", "pencilled-in-secret", false, NULL},
        {"Footnote", "footnote", false, NULL}, {"Em Dash", "em-dash", true, NULL},
        {"Ellipsis", "ellipsis", false, NULL}, {"Either/Or", "either-or", true, NULL},
        {"Deadline", "deadline", false, NULL}, {"Erratum", "erratum", true, "Right"},
    };
    const size_t count = sizeof route / sizeof *route;
    Game *game = rig_open((GameRequest){.path = TITTLE});
    assert_scene(game, "title");
    assert_true(confirm_until(game, "map") >= 3);
    for (size_t step = 0; step < count; step++) {
        confirm_until(game, "map");
        come_to_rest(game);
        if (route[step].turning) {
            rig_tap(game, route[step].turning);
            come_to_rest(game);
        }
        assert_int_equal(confirm_until(game, "play") > 0, route[step].has_story);
        assert_string_equal(rig_world(game)->level->name, route[step].name);
        win_with(game, route[step].replay);
    }
    assert_true(confirm_until(game, "ending") > 0);
    confirm_until(game, "credits");
    assert_int_equal(save_totals(&game->save, &game->pack).cleared, count);
    rig_wait_for(game, "title");
    rig_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(it_plays_from_the_title_to_the_credits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
