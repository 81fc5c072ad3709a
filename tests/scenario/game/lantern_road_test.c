/* The campaign, played through the real scenes with its stored replays. */
#include "support/playthrough.h"

#include <string.h>

#define CAMPAIGN SOURCE_ROOT "/levels/campaign"
#define RELEASED_LEVELS 12
#define LAST_OF_THE_STORY 20
#define DEAREST_LOCK 23

static void win_level(Game *game, int32_t level, const char *exit) {
    const char *file = game->pack.levels.items[level].file;
    char name[128];
    snprintf(name, sizeof name, "%.*s%s", (int)strcspn(file, "."), file, exit);
    confirm_until(game, "play");
    assert_int_equal(game->visit.level, level);
    win_with(game, CAMPAIGN, name);
}

/* By the page of what is left, which reaches any open level. */
static void choose(Game *game, int32_t level) {
    confirm_until(game, "map");
    come_to_rest(game);
    rig_tap(game, "R");
    assert_scene(game, "checklist");
    while (game->current.cursor != level) {
        rig_tap(game, game->current.cursor < level ? "Down" : "Up");
    }
}

static void it_plays_from_the_title_to_the_credits(void **state) {
    (void)state;
    Game *game = rig_open((GameRequest){0});
    assert_non_null(game->showcase.world);
    game->settings.keep_power_ups = false; /* the replays start small */
    assert_true(confirm_until(game, "map") >= 3);
    for (int32_t level = 0; level <= LAST_OF_THE_STORY; level++) {
        choose(game, level);
        win_level(game, level, "");
        assert_true(save_meets_target(&game->save, level));
    }
    assert_true(confirm_until(game, "ending") > 0);
    confirm_until(game, "credits");
    assert_int_equal(save_totals(&game->save, &game->pack).cleared, LAST_OF_THE_STORY + 1);
    rig_wait_for(game, "title");
    for (int32_t level = LAST_OF_THE_STORY + 1; level < (int32_t)game->pack.levels.count; level++) {
        assert_true(save_has_reached(&game->save, level));
    }
    assert_false(save_is_open(&game->save, DEAREST_LOCK));
    rig_close(game);
}

/* As release 1.0 left it after its ending. */
static Game *open_finished_save(const char *hero) {
    Game *game = rig_open((GameRequest){0});
    LedgeText save = {0};
    ledge_text_append(&save,
                      "{'format': 1, 'level': '01-lantern-meadow.json', 'high_score': 900, 'levels': {");
    for (int32_t level = 0; level < RELEASED_LEVELS; level++) {
        ledge_text_format(&save, "'%s': {'cleared': true, 'best_ticks': 5000, 'gems': 2},",
                          game->pack.levels.items[level].file);
    }
    ledge_text_append(&save, "}}");
    char path[512];
    snprintf(path, sizeof path, "%s", game->save.file.path);
    rig_close(game);
    rig_write(path, ledge_text_string(&save));
    ledge_text_free(&save);
    return rig_open((GameRequest){.hero = hero});
}

static void a_finished_save_opens_the_new_road_and_a_secret_exit_is_remembered(void **state) {
    (void)state;
    Game *game = open_finished_save(NULL);
    game->settings.keep_power_ups = false;
    assert_true(save_is_open(&game->save, RELEASED_LEVELS));
    assert_false(save_is_open(&game->save, RELEASED_LEVELS + 1));
    choose(game, RELEASED_LEVELS);
    assert_true(rig_shows(game, "24/75") && rig_shows(game, "Gull Cliffs") && rig_shows(game, "? ? ?"));
    win_level(game, RELEASED_LEVELS, "-secret");
    rig_close(game);

    game = rig_open((GameRequest){0});
    assert_false(save_is_open(&game->save, RELEASED_LEVELS + 1));
    assert_true(save_is_open(&game->save, RELEASED_LEVELS + 2));
    rig_close(game);
}

static void wren_differs_only_on_the_new_road_and_keeps_the_old_times(void **state) {
    (void)state;
    Game *game = open_finished_save("Wren");
    assert_int_equal(save_best_ticks(&game->save, 0), 5000);
    choose(game, 0);
    confirm_until(game, "play");
    assert_null(rig_world(game)->level->player);
    assert_string_equal(game_hero(game)->name, "Wren");
    rig_close(game);

    game = rig_open((GameRequest){.hero = "Wren"});
    choose(game, RELEASED_LEVELS);
    confirm_until(game, "play");
    assert_int_equal(ledge_player_health(rig_world(game), ledge_player_entity(rig_world(game))), 2);
    rig_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(it_plays_from_the_title_to_the_credits),
        SCRATCH_TEST(a_finished_save_opens_the_new_road_and_a_secret_exit_is_remembered),
        SCRATCH_TEST(wren_differs_only_on_the_new_road_and_keeps_the_old_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
