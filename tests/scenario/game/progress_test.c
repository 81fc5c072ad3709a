/* What deaths, retries and reloads do to the player's progress, through the real scenes. */
#include "support/rig.h"

#include "scenes/scenes.h"

#define LEGEND "'legend': {'c': 'checkpoint', 'k': 'key', 'D': 'locked_door', 'l': 'life'}"
#define LEVEL(keys, row, ground) "{" keys LEGEND ", 'tiles': ['" row "', '" ground "']}"

/* A coin, a life and a key; the checkpoint; a door, a coin and a life; and a pit. */
#define VAULT_ROW ".Polk.c..Dol......F."
#define VAULT_GROUND "#############....###"
#define VAULT LEVEL("", VAULT_ROW, VAULT_GROUND)

static Game *open_level(const char *json) {
    rig_write("level.json", json);
    return rig_open((GameRequest){.path = "level.json", .record = "run.replay", .debug = true});
}

static Game *open_pack(const char *json) {
    rig_write("pack/level.json", json);
    Game *game = rig_open((GameRequest){.path = "pack"});
    rig_tap(game, "Return");
    rig_wait_for(game, "play");
    return game;
}

static void walk_to(Game *game, int32_t column) {
    bool right = ledge_cell_of(rig_player_box(game).x) < column;
    rig_key(right ? "Right" : "Left", true);
    for (int tick = 0; ledge_cell_of(rig_player_box(game).x) != column; tick++) {
        assert_true(tick < 600);
        rig_ticks(game, 1);
    }
    rig_key(right ? "Right" : "Left", false);
}

static void walk_until(Game *game, const char *scene) {
    rig_key("Right", true);
    rig_wait_for(game, scene);
    rig_key("Right", false);
}

static LedgeProgress progress_of(const Game *game) {
    return ledge_player(rig_world(game))->progress;
}

static int32_t counter(const Game *game, const char *name) {
    const LedgeWorld *world = rig_world(game);
    return *ledge_world_counter(world, ledge_level_find_counter(world->level, name));
}

static const char *block(const Game *game, int32_t column) {
    return ledge_block_at(rig_world(game), (LedgeCell){column, 0})->name;
}

static void assert_at_the_vaults_checkpoint(const Game *game) {
    assert_int_equal(ledge_cell_of(rig_player_box(game).x), 6);
    assert_int_equal(counter(game, "keys"), 1);
    assert_int_equal(progress_of(game).coins, 1);
    assert_string_equal(block(game, 2), "empty");
    assert_string_equal(block(game, 9), "locked_door");
    assert_string_equal(block(game, 10), "coin");
}

/* Closes the game, and plays what it recorded as `sim` would. */
static void close_and_check_recording(Game *game) {
    uint64_t hash = ledge_world_hash(rig_world(game));
    rig_close(game);
    LedgeDiagnostics diagnostics = {0};
    Playback playback;
    assert_true(playback_load(&playback, "level.json", "run.replay", rig_load_options, &diagnostics));
    assert_true(playback.faithful);
    ledge_diagnostics_free(&diagnostics);
    LedgeWorld *world = ledge_replay_create_world(&playback.replay, playback.level);
    ledge_replay_run(&playback.replay, world);
    assert_int_equal(ledge_world_hash(world), hash);
    ledge_world_destroy(world);
    playback_free(&playback);
}

static void deaths_neither_lose_nor_double_anything(void **state) {
    (void)state;
    Game *game = open_pack(VAULT);
    for (int32_t deaths = 1; deaths <= 3; deaths++) {
        walk_until(game, "card");
        rig_wait_for(game, "play");
        assert_at_the_vaults_checkpoint(game);
        assert_int_equal(progress_of(game).lives, STARTING_LIVES + 1 - deaths);
    }
    assert_int_equal(game->save.journey.progress.coins, 0);
    rig_tap(game, "Escape Down Down Return");
    rig_ticks(game, 20);
    assert_int_equal(ledge_cell_of(rig_player_box(game).x), 1);
    assert_int_equal(counter(game, "keys") + progress_of(game).coins + progress_of(game).score, 0);
    assert_int_equal(progress_of(game).lives, STARTING_LIVES - 3);
    assert_string_equal(block(game, 2), "coin");
    rig_close(game);
}

static void a_life_won_since_the_checkpoint_staves_off_the_end(void **state) {
    (void)state;
    Game *game = open_pack(LEVEL("", ".Pol......F.", "#####....###"));
    for (int32_t deaths = 1; deaths <= STARTING_LIVES; deaths++) {
        walk_until(game, "card");
        rig_wait_for(game, "play");
        assert_int_equal(progress_of(game).lives, ledge_max(STARTING_LIVES - deaths, 1));
        assert_int_equal(progress_of(game).coins, 0);
    }
    rig_close(game);
}

static void a_run_from_a_checkpoint_replays_in_sim_and_in_the_window(void **state) {
    (void)state;
    Game *game = open_level(VAULT);
    walk_to(game, 10);
    rig_tap(game, "R");
    assert_at_the_vaults_checkpoint(game);
    walk_to(game, 11);
    uint64_t hash = ledge_world_hash(rig_world(game));
    close_and_check_recording(game);

    game = rig_open((GameRequest){.path = "level.json", .replay = "run.replay", .debug = true});
    rig_ticks(game, 200);
    assert_int_equal(ledge_world_hash(rig_world(game)), hash);
    rig_close(game);
}

static void touching_a_checkpoint_again_keeps_what_was_found_since(void **state) {
    (void)state;
    Game *game = open_level(LEVEL("", ".P.c...c..k...F.", "################"));
    walk_to(game, 10);
    walk_to(game, 2);
    rig_tap(game, "R");
    assert_int_equal(ledge_cell_of(rig_player_box(game).x), 3);
    assert_int_equal(counter(game, "keys"), 1);
    assert_string_equal(block(game, 10), "empty");
    rig_close(game);
}

static void retries_do_not_wear_a_timer_down(void **state) {
    (void)state;
    Game *game = open_level(LEVEL("", ".P.c....F.", "##########"));
    ledge_world_start_timer(rig_world(game), 0, 500);
    walk_to(game, 5);
    rig_tap(game, "R");
    int32_t due = rig_world(game)->timers.items[0].due;
    assert_in_range(due, 450, 499);
    rig_ticks(game, 20);
    rig_tap(game, "R R");
    assert_int_equal(rig_world(game)->timers.items[0].due, due);
    rig_close(game);
}

static void a_rewind_takes_back_a_checkpoint(void **state) {
    (void)state;
    Game *game = open_level(LEVEL("", ".P.c...k..c...F.", "################"));
    walk_to(game, 5);
    int32_t tick = rig_world(game)->state.tick;
    walk_to(game, 11);
    rig_hold(game, "F4", rig_world(game)->state.tick - tick);
    rig_tap(game, "R");
    assert_int_equal(ledge_cell_of(rig_player_box(game).x), 3);
    assert_int_equal(counter(game, "keys"), 0);
    assert_string_equal(block(game, 7), "key");
    close_and_check_recording(game);
}

static void a_checkpoint_outlasts_new_looks_and_starts_afresh_in_a_new_level(void **state) {
    (void)state;
    Game *game = open_level(VAULT);
    walk_to(game, 8);
    rig_tap(game, "R");
    rig_write("level.json", LEVEL("'theme': 'underground', ", VAULT_ROW, VAULT_GROUND));
    rig_ticks(game, 30);
    assert_string_equal(rig_world(game)->area.theme, "underground");
    assert_at_the_vaults_checkpoint(game);
    rig_tap(game, "R");
    assert_at_the_vaults_checkpoint(game);

    rig_write("level.json", LEVEL("", ".P#k..c..Dol......F..", VAULT_GROUND "#"));
    rig_ticks(game, 30);
    rig_tap(game, "R");
    assert_int_equal(ledge_cell_of(rig_player_box(game).x), 6);
    assert_int_equal(counter(game, "keys"), 0);
    assert_string_equal(block(game, 2), "ground");
    assert_string_equal(block(game, 3), "key");
    close_and_check_recording(game);
}

/* A hash of the picture, a few ticks into a visit. */
static uint64_t first_picture(Game *game, uint64_t *world_hash) {
    rig_ticks(game, 5);
    *world_hash = ledge_world_hash(rig_world(game));
    return rig_picture(game);
}

static void a_gem_on_a_platform_is_remembered_wherever_it_was_taken(void **state) {
    (void)state;
    const char *level =
        "{'legend': {'g': 'gem'}, 'tiles': ['P..........F', '############'], 'entities': ["
        "{'type': 'platform', 'at': [9, 0], 'path': [[0, 0]], 'speed': 2.1, 'tiles': ['g']}]}";
    Game *game = open_pack(level);
    rig_ticks(game, 80);
    rig_close(game);

    game = open_pack(level);
    assert_int_equal(visit_gems_for_hud(game), 1);
    rig_close(game);
}

static void gems_add_up_over_visits_and_every_screen_agrees(void **state) {
    (void)state;
    const char *level = "{'legend': {'g': 'gem'}, 'tiles': ['.g..P..g..F.g', '#############']}";
    Game *game = open_pack(level);
    walk_to(game, 1);
    rig_close(game);

    game = open_pack(level);
    assert_int_equal(visit_gems_for_hud(game), 1);
    walk_to(game, 1);
    assert_int_equal(visit_gems_for_hud(game), 1);
    rig_close(game);

    game = open_pack(level);
    walk_to(game, 8);
    assert_int_equal(visit_gems_for_hud(game), 2);
    rig_tap(game, "Escape");
    assert_true(rig_shows(game, "Gems 2/3"));
    rig_tap(game, "Escape");
    walk_until(game, "results");
    rig_ticks(game, 300);
    assert_true(rig_shows(game, "2/3"));
    assert_int_equal(game->visit.results.bonus, 1000 + 2000);
    game_cut_to(game, &scene_levels);
    assert_true(rig_shows(game, "Gems 2/3"));
    rig_close(game);
}

/* Here the HUD shows only the gems that are held, so nothing but the gem can change the picture. */
static void a_gem_that_was_had_looks_it_and_still_opens_a_door(void **state) {
    (void)state;
    const char *level =
        "{'blocks': {'gate': {'extends': 'ground', 'rules': [{'on': 'side', 'if': {'counter': 'gems'}, 'do': "
        "[{'become': 'empty'}]}]}},"
        "'legend': {'g': 'gem', 'G': 'gate'}, 'tiles': ['.P..g..G..F.g', '#############']}";
    uint64_t hashes[2];
    uint64_t pictures[2];
    for (int visit = 0; visit < 2; visit++) {
        rig_write("level.json", level);
        Game *game = rig_open((GameRequest){.path = "level.json"});
        pictures[visit] = first_picture(game, &hashes[visit]);
        assert_int_equal(visit_gems_found(game), visit);
        assert_int_equal(visit_gems_for_hud(game), 0);
        walk_to(game, 8);
        rig_close(game);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_not_equal(pictures[0], pictures[1]);

    /* A watched replay counts only its own. */
    scratch_folder_write("walk.replay", "200 right\n");
    Game *game = rig_open((GameRequest){.path = "level.json", .replay = "walk.replay"});
    assert_int_equal(visit_gems_found(game), 0);
    assert_true(save_has_gem(&game->save, 0, (Gem){"main", {4, 0}}));
    assert_false(save_has_gem(&game->save, 0, (Gem){"main", {12, 0}}));
    rig_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(deaths_neither_lose_nor_double_anything),
        SCRATCH_TEST(a_life_won_since_the_checkpoint_staves_off_the_end),
        SCRATCH_TEST(a_run_from_a_checkpoint_replays_in_sim_and_in_the_window),
        SCRATCH_TEST(touching_a_checkpoint_again_keeps_what_was_found_since),
        SCRATCH_TEST(retries_do_not_wear_a_timer_down),
        SCRATCH_TEST(a_rewind_takes_back_a_checkpoint),
        SCRATCH_TEST(a_checkpoint_outlasts_new_looks_and_starts_afresh_in_a_new_level),
        SCRATCH_TEST(gems_add_up_over_visits_and_every_screen_agrees),
        SCRATCH_TEST(a_gem_on_a_platform_is_remembered_wherever_it_was_taken),
        SCRATCH_TEST(a_gem_that_was_had_looks_it_and_still_opens_a_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
