/* Exits, locks, what stays from level to level, and the world map, played through the real scenes. */
#include "support/rig.h"

#include "scenes/scenes.h"

#include <SDL.h>

/* Longer than the window takes to settle under the mouse, and than a double click. */
#define MOMENT 25

#define DEFINITIONS                                                                                     \
    "{'legend': {'x': 'hatch', 'g': 'gem', 'a': 'orb', 't': 'thorn'}, 'entity_types': {'player': "      \
    "{'health': 3}}, "                                                                                  \
    "'blocks': {'hatch': {'extends': 'sign_arrow', 'rules': [{'on': 'overlap', 'do': [{'exit': "        \
    "'secret'}]}]}, "                                                                                   \
    "'thorn': {'extends': 'sign_arrow', 'rules': [{'on': 'overlap', 'do': [{'hurt': true}, {'become': " \
    "'empty'}]}]}, "                                                                                    \
    "'orb': {'extends': 'sign_arrow', 'rules': [{'on': 'overlap', 'do': [{'grant': 'air_jump'}]}]}}}"

/* To the right lie an ability and the goal, and to the left a gem and the secret exit. */
#define MEADOW "{'name': 'Meadow', 'tiles': ['x.g.P.a.t.F.', '############']}"
#define WOOD "{'name': 'Wood', 'tiles': ['.P....F.', '########']}"
#define COVE "{'name': 'Cove', 'tiles': ['.P.g...F.', '#########']}"
#define KEEP "{'name': 'Keep', 'tiles': ['..P.....F.', '.#########']}"

#define LEVELS                                                                                             \
    "'levels': [{'file': 'meadow.json', 'exits': {'secret': 'cove'}}, 'wood.json', "                       \
    "{'file': 'keep.json', 'gems': 2, 'exits': {'goal': 'end'}}, {'file': 'cove.json', 'exits': {'goal': " \
    "null}}]"

enum {
    IN_MEADOW,
    IN_WOOD,
    IN_KEEP,
    IN_COVE,
};

static void write_keys(const char *keys) {
    char pack[1024];
    snprintf(pack, sizeof pack, "{'include': ['game.json'], %s}", keys);
    rig_write("pack/pack.json", pack);
}

static Game *open_again(void) {
    Game *game = rig_open((GameRequest){.path = "pack"});
    rig_ticks(game, MOMENT);
    return game;
}

static Game *open_pack(const char *keys) {
    rig_write("pack/game.json", DEFINITIONS);
    rig_write("pack/meadow.json", MEADOW);
    rig_write("pack/wood.json", WOOD);
    rig_write("pack/cove.json", COVE);
    rig_write("pack/keep.json", KEEP);
    write_keys(keys);
    return open_again();
}

static void walk_to_results(Game *game, const char *key) {
    rig_key(key, true);
    rig_wait_for(game, "results");
    rig_key(key, false);
    rig_tap(game, "Return");
}

static void start(Game *game, int32_t level) {
    game->save.journey.level = level;
    game_cut_to(game, &scene_card);
    rig_wait_for(game, "play");
}

static void win(Game *game, int32_t level, const char *key) {
    start(game, level);
    walk_to_results(game, key);
}

static void go_on(Game *game, const char *scene) {
    rig_tap(game, "Return");
    rig_wait_for(game, scene);
}

static void come_to_rest(Game *game) {
    for (int32_t tick = 0; game->traveller.discovery.under_way || !traveller_has_arrived(&game->traveller);
         tick++) {
        assert_true(tick < 600);
        rig_ticks(game, 1);
    }
}

static void walk(Game *game, const char *key, int32_t level) {
    rig_tap(game, key);
    come_to_rest(game);
    assert_int_equal(game->traveller.level, level);
}

static bool has_air_jump(const LedgeWorld *world) {
    return ledge_player_has_ability(world, ledge_player_entity(world),
                                    ledge_level_find_ability(world->level, "air_jump"));
}

static int32_t health_in(const Game *game) {
    return ledge_player_health(rig_world(game), ledge_player_entity(rig_world(game)));
}

static void a_game_is_walked_from_its_title_to_its_ending(void **state) {
    (void)state;
    Game *game = open_pack("'map': {}, " LEVELS);
    go_on(game, "map");
    assert_true(rig_shows(game, "Meadow"));
    walk(game, "Right", IN_MEADOW);
    go_on(game, "play");
    walk_to_results(game, "Right");
    assert_true(rig_shows(game, "Air jump"));
    go_on(game, "map");
    come_to_rest(game);
    assert_int_equal(game->traveller.level, IN_WOOD);
    go_on(game, "play");
    walk_to_results(game, "Right");
    go_on(game, "map");
    come_to_rest(game);
    assert_true(rig_shows(game, "Opens with 2 gems"));
    rig_tap(game, "Return");
    assert_string_equal(game->notice, "Find 2 more gems to open this one.");

    walk(game, "Left Left", IN_MEADOW);
    walk(game, "Up", IN_MEADOW);
    go_on(game, "play");
    walk_to_results(game, "Left");
    assert_true(rig_shows(game, "Secret 2/2"));
    go_on(game, "map");
    come_to_rest(game);
    assert_int_equal(game->traveller.level, IN_COVE);
    go_on(game, "play");
    walk_to_results(game, "Right");
    go_on(game, "map");
    walk(game, "Down Right Right", IN_KEEP);
    go_on(game, "play");
    walk_to_results(game, "Right");
    go_on(game, "ending");
    rig_close(game);
}

static void click(Game *game, int32_t level) {
    LedgePoint place = game->pack.levels.items[level].place;
    SDL_MouseButtonEvent button = {.type = SDL_MOUSEBUTTONDOWN,
                                   .button = SDL_BUTTON_LEFT,
                                   .x = place.x - game->traveller.camera.x,
                                   .y = place.y - game->traveller.camera.y};
    rig_picture(game);
    SDL_PushEvent(&(SDL_Event){.button = button});
    rig_ticks(game, 1);
    button.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&(SDL_Event){.button = button});
    rig_ticks(game, 1);
    come_to_rest(game);
}

static void a_click_walks_to_a_place_and_another_plays_it(void **state) {
    (void)state;
    Game *game = open_pack("'map': {}, " LEVELS);
    win(game, IN_MEADOW, "Left");
    go_on(game, "map");
    come_to_rest(game);
    click(game, IN_WOOD);
    assert_int_equal(game->traveller.level, IN_COVE);
    click(game, IN_MEADOW);
    rig_ticks(game, MOMENT);
    assert_scene(game, "map");
    assert_int_equal(game->traveller.level, IN_MEADOW);
    click(game, IN_MEADOW);
    rig_wait_for(game, "play");
    assert_string_equal(rig_world(game)->level->name, "Meadow");
    rig_close(game);
}

static void a_large_map_scrolls_with_the_hero(void **state) {
    (void)state;
    Game *game = open_pack("'map': {'tiles': ['.#T^*h.']}, 'levels': [{'file': 'wood.json', 'at': [1, 0]}, "
                           "{'file': 'cove.json', 'at': [60, 30]}]");
    win(game, 0, "Right");
    go_on(game, "map");
    rig_ticks(game, 1500);
    LedgePoint at = game->traveller.at;
    assert_true(at.x == 60 * 16 + 8 && at.y == 30 * 16 + 8);
    assert_in_range(at.x - game->traveller.camera.x, 16, LEDGE_VIEW_WIDTH - 16);
    assert_in_range(at.y - game->traveller.camera.y, 48, LEDGE_VIEW_HEIGHT - 32);
    rig_close(game);
}

static void without_a_map_an_exit_leads_straight_on(void **state) {
    (void)state;
    Game *game = open_pack(LEVELS);
    win(game, IN_MEADOW, "Left");
    assert_false(save_is_open(&game->save, IN_WOOD));
    go_on(game, "play");
    assert_string_equal(rig_world(game)->level->name, "Cove");
    walk_to_results(game, "Right");
    go_on(game, "levels");
    rig_tap(game, "Up Up Return");
    assert_string_equal(game->notice, "Clear level 1 another way to open this one.");
    rig_close(game);
}

static void a_lock_stops_the_next_level_and_continue(void **state) {
    (void)state;
    Game *game = open_pack(LEVELS);
    win(game, IN_MEADOW, "Right");
    win(game, IN_WOOD, "Right");
    go_on(game, "levels");
    rig_tap(game, "Down Return");
    assert_string_equal(game->notice, "Find 2 more gems to open this one.");
    rig_tap(game, "Escape");
    rig_wait_for(game, "title");
    game->save.journey.level = IN_KEEP;
    go_on(game, "levels");
    rig_close(game);
}

static void an_ability_stays_in_the_save_the_recording_and_the_ghost(void **state) {
    (void)state;
    Game *game = open_pack(LEVELS);
    start(game, IN_MEADOW);
    rig_hold(game, "Right", 35);
    assert_true(has_air_jump(rig_world(game)));
    start(game, IN_WOOD);
    assert_false(has_air_jump(rig_world(game)));
    win(game, IN_MEADOW, "Right");
    rig_close(game);

    game = open_again();
    start(game, IN_WOOD);
    assert_int_equal(health_in(game), 3);
    rig_tap(game, "Space Space");
    walk_to_results(game, "Right");
    const LedgeLevel *level = rig_world(game)->level;
    LedgeReplay ghost;
    assert_true(save_read_ghost(&game->save, IN_WOOD, level, &ghost));
    LedgeWorld *world = ledge_replay_create_world(&ghost, level);
    assert_true(has_air_jump(world));
    assert_int_equal(ledge_replay_run(&ghost, world), LEDGE_WON);
    assert_true(ledge_world_hash(world) == ledge_world_hash(rig_world(game)));
    assert_string_equal(ledge_world_exit(world), LEDGE_PLAIN_EXIT);
    ledge_world_destroy(world);
    ledge_replay_free(&ghost);
    rig_close(game);
}

static void a_new_game_finds_its_abilities_again(void **state) {
    (void)state;
    Game *game = open_pack("'map': {}, " LEVELS);
    win(game, IN_MEADOW, "Right");
    rig_close(game);

    game = open_again();
    rig_tap(game, "Down Return");
    assert_true(rig_shows(game, "Abilities must be found again."));
    rig_tap(game, "Down");
    go_on(game, "map");
    rig_close(game);

    game = open_again();
    assert_true(save_is_open(&game->save, IN_WOOD));
    start(game, IN_WOOD);
    assert_false(has_air_jump(rig_world(game)));
    win(game, IN_MEADOW, "Right");
    assert_true(rig_shows(game, "Air jump"));
    start(game, IN_WOOD);
    assert_true(has_air_jump(rig_world(game)));
    rig_close(game);
}

static void one_level_can_be_tried_with_an_ability(void **state) {
    (void)state;
    rig_write("wood.json", WOOD);
    Game *game = rig_open((GameRequest){.path = "wood.json", .abilities = "dash,air_jump"});
    assert_true(has_air_jump(rig_world(game)));
    walk_to_results(game, "Right");
    assert_false(game->visit.results.counts);
    rig_close(game);
}

static void the_map_follows_its_file(void **state) {
    (void)state;
    Game *game = open_pack("'map': {}, 'levels': ['wood.json']");
    go_on(game, "map");
    write_keys("'map': {}, 'levels': [{'file': 'wood.json', 'at': [20, 3]}]");
    rig_ticks(game, MOMENT);
    assert_scene(game, "map");
    assert_int_equal(game->traveller.at.x, 20 * 16 + 8);
    write_keys("'levels': ['wood.json']");
    rig_ticks(game, MOMENT);
    assert_scene(game, "levels");
    rig_close(game);
}

static void health_stays_until_a_death_if_the_pack_keeps_it(void **state) {
    (void)state;
    Game *game = open_pack("'keep': ['health'], " LEVELS);
    win(game, IN_MEADOW, "Right");
    rig_close(game);
    game = open_again();
    start(game, IN_KEEP);
    assert_int_equal(health_in(game), 2);
    assert_false(has_air_jump(rig_world(game)));
    rig_key("Left", true);
    rig_wait_for(game, "card");
    rig_key("Left", false);
    rig_wait_for(game, "play");
    assert_int_equal(health_in(game), 3);
    rig_close(game);
}

/* A second game on the same pack, without a window. */
static void load_save(Save *save, const Game *game) {
    assert_true(save_load(save, "user", &game->pack, NULL));
}

static void two_games_keep_each_others_exits_and_abilities(void **state) {
    (void)state;
    Game *game = open_pack(LEVELS);
    Save other;
    load_save(&other, game);
    win(game, IN_MEADOW, "Right");
    assert_true(save_add_exit(&other, IN_MEADOW, 1));
    other.records.items[IN_MEADOW].cleared = true;
    save_write(&other, NULL);
    assert_int_equal(save_exits_found(&other, IN_MEADOW), 2);
    assert_string_equal(other.abilities.items[0], "air_jump");
    game_write_save(game);
    assert_true(save_is_open(&game->save, IN_COVE));
    save_free(&other);
    rig_close(game);
}

static void a_level_cleared_before_it_had_exits_keeps_its_main_one(void **state) {
    (void)state;
    Game *game = open_pack(LEVELS);
    char path[512];
    snprintf(path, sizeof path, "%s", game->save.file.path);
    rig_close(game);
    rig_write(path, "{'format': 1, 'level': 'wood.json', 'levels': {'meadow.json': {'cleared': true}}}");
    game = open_again();
    assert_true(save_is_open(&game->save, IN_WOOD));
    assert_false(save_is_open(&game->save, IN_COVE));
    win(game, IN_MEADOW, "Left");
    assert_true(save_is_open(&game->save, IN_WOOD));
    assert_true(save_is_open(&game->save, IN_COVE));
    rig_close(game);
}

static void records_follow_levels_that_are_numbered_anew(void **state) {
    (void)state;
    rig_write("pack/1.json", COVE);
    rig_write("pack/2.json", WOOD);
    rig_write("pack/3.json", KEEP);
    Game *game = open_pack("'map': {}, 'levels': ['1.json', '2.json', '3.json']");
    win(game, 0, "Right");
    int32_t best = save_best_ticks(&game->save, 0);
    win(game, 1, "Right");
    rig_close(game);

    /* Two come in front, one moves, and one moves and is edited. */
    rig_write("pack/1.json", "{'name': 'New', 'tiles': ['.P.g.F.', '#######']}");
    rig_write("pack/2.json", KEEP);
    rig_write("pack/3.json", COVE);
    rig_write("pack/4.json", "{'name': 'Wood', 'tiles': ['.P.o..F.', '########']}");
    write_keys("'map': {}, 'levels': ['1.json', '2.json', '3.json', '4.json']");
    for (int32_t opening = 0; opening < 2; opening++) {
        game = open_again();
        const LevelRecord *records = game->save.records.items;
        assert_true(!records[0].cleared && !records[1].cleared && records[2].cleared && records[3].cleared);
        assert_int_equal(save_gems_found(&game->save, 0), 0);
        assert_int_equal(records[2].found.count, 1);
        assert_int_equal(save_best_ticks(&game->save, 2), best);
        go_on(game, "map");
        assert_int_equal(game->traveller.level, 3);
        walk(game, "Left Left", 0);
        start(game, 2);
        assert_non_null(game->visit.playfield->ghost);
        rig_close(game);
    }
}

static void a_level_that_does_not_load_lets_the_player_past(void **state) {
    (void)state;
    Game *game = open_pack("'map': {}, 'levels': ['lost.json', 'wood.json']");
    go_on(game, "map");
    rig_tap(game, "Return");
    rig_ticks(game, MOMENT);
    assert_scene(game, "map");
    walk(game, "Right", 1);
    go_on(game, "play");
    walk_to_results(game, "Right");
    go_on(game, "ending");
    rig_close(game);
}

static void a_faulty_course_can_still_be_finished(void **state) {
    (void)state;
    Game *game = open_pack("'levels': [{'file': 'cove.json', 'exits': {'goal': null}}, "
                           "{'file': 'wood.json', 'gems': 9, 'exits': {'goal': 'cove'}}]");
    win(game, 0, "Right");
    go_on(game, "play");
    assert_string_equal(rig_world(game)->level->name, "Wood");
    walk_to_results(game, "Right");
    go_on(game, "ending");
    rig_close(game);
}

static void a_target_time_is_shown_and_beaten(void **state) {
    (void)state;
    Game *game = open_pack(
        "'map': {}, 'levels': [{'file': 'wood.json', 'target': 2}, {'file': 'cove.json', 'target': 2}]");
    start(game, 0);
    rig_ticks(game, 2 * LEDGE_TICKS_PER_SECOND);
    walk_to_results(game, "Right");
    assert_true(rig_shows(game, "0:02.00") && !rig_shows(game, "beaten"));
    win(game, 0, "Right");
    assert_true(rig_shows(game, "Target (beaten)"));

    game_cut_to(game, &scene_levels);
    rig_tap(game, "R");
    assert_scene(game, "checklist");
    assert_true(rig_shows(game, "40% done")); /* an exit and a target, of two each and a gem */
    rig_tap(game, "Escape");
    assert_scene(game, "map");
    rig_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_game_is_walked_from_its_title_to_its_ending),
        SCRATCH_TEST(a_click_walks_to_a_place_and_another_plays_it),
        SCRATCH_TEST(a_large_map_scrolls_with_the_hero),
        SCRATCH_TEST(without_a_map_an_exit_leads_straight_on),
        SCRATCH_TEST(a_lock_stops_the_next_level_and_continue),
        SCRATCH_TEST(an_ability_stays_in_the_save_the_recording_and_the_ghost),
        SCRATCH_TEST(a_new_game_finds_its_abilities_again),
        SCRATCH_TEST(one_level_can_be_tried_with_an_ability),
        SCRATCH_TEST(the_map_follows_its_file),
        SCRATCH_TEST(health_stays_until_a_death_if_the_pack_keeps_it),
        SCRATCH_TEST(two_games_keep_each_others_exits_and_abilities),
        SCRATCH_TEST(a_level_cleared_before_it_had_exits_keeps_its_main_one),
        SCRATCH_TEST(records_follow_levels_that_are_numbered_anew),
        SCRATCH_TEST(a_level_that_does_not_load_lets_the_player_past),
        SCRATCH_TEST(a_faulty_course_can_still_be_finished),
        SCRATCH_TEST(a_target_time_is_shown_and_beaten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
