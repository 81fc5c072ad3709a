/* A pack's identity, played through the real scenes: its title, heroes, HUD, lives, story and credits. */
#include "support/rig.h"

#include "ledge/file.h"
#include "pictures.h"

#include <stdlib.h>

#define FLAT "{'name': 'Flat', 'tiles': ['..........', '.P.o....F.', '##########']}"
#define PIT "{'name': 'Pit', 'legend': {'c': 'checkpoint'}, 'tiles': ['.P..c.......F.', '########.#####']}"
#define DEFINITIONS                                                                                         \
    "{'entity_types': {'tank': {'extends': 'player', 'health': 4, 'abilities': {'air_jump': {}}}},"         \
    " 'legend': {'b': 'berry'}, 'blocks': {'berry': {'extends': 'coin', 'rules': [{'on': 'overlap', 'do': " \
    "[{'count': {'name': 'berries', 'add': 7}}, {'lives': 1}, {'become': 'empty'}]}]}},"                    \
    " 'themes': {'night': {'backdrops': [{'sprite': 'coin'}]}}}"
#define HEROES \
    "'heroes': [{'name': 'Ann', 'sprite': 'walker'}, {'name': 'Bo', 'sprite': 'spiky', 'kind': 'tank'}]"

static void write_pack(const char *keys) {
    char text[2048];
    snprintf(text, sizeof text, "{'include': ['game.json'], 'levels': ['1.json', '2.json'], %s}", keys);
    rig_write("pack/pack.json", text);
}

static Game *open_pack(void) {
    return rig_open((GameRequest){.path = "pack"});
}

static Game *open_game(const char *first, const char *keys) {
    rig_write("pack/game.json", DEFINITIONS);
    rig_write("pack/1.json", first);
    rig_write("pack/2.json", FLAT);
    write_pack(keys);
    return open_pack();
}

static void walk_until(Game *game, const char *scene) {
    rig_key("Right", true);
    rig_wait_for(game, scene);
    rig_key("Right", false);
}

static void choose(Game *game, const char *scene) {
    rig_ticks(game, 15);
    rig_tap(game, "Return");
    rig_wait_for(game, scene);
    rig_ticks(game, 15);
}

/* Wins the level, and lets the results appear. */
static void win(Game *game) {
    walk_until(game, "results");
    rig_ticks(game, 130);
}

static LedgeDrawList draw(Game *game) {
    LedgeDrawList list = {0};
    ledge_draw_begin(&list, game->sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
    game_loop(game).draw(game, &list, LEDGE_ONE);
    return list;
}

/* Whether the picture has any part of a sprite, or with `whole_sheet`, of its sheet. */
static bool draws(Game *game, const char *name, bool whole_sheet) {
    const LedgeSprite *sprite = ledge_sprites_find(game->sprites, NULL, name);
    LedgeRectangle strip = {sprite->x, sprite->y, sprite->width * sprite->frames, sprite->height};
    LedgeDrawList list = draw(game);
    bool found = false;
    for (uint32_t index = 0; index < list.commands.count; index++) {
        const LedgeDrawCommand *command = &list.commands.items[index];
        found |= command->sheet == sprite->sheet &&
                 (whole_sheet || ledge_rectangle_overlaps(command->source, strip));
    }
    ledge_draw_free(&list);
    return found;
}

static bool draws_color(Game *game, uint32_t rgb) {
    LedgeDrawList list = draw(game);
    bool found = false;
    for (uint32_t index = 0; index < list.commands.count; index++) {
        found |= list.commands.items[index].color == LEDGE_RGB(rgb);
    }
    ledge_draw_free(&list);
    return found;
}

static void assert_own(Game *game, const char *scene) {
    rig_wait_for(game, scene);
    rig_ticks(game, 50);
    assert_scene(game, scene);
    assert_false(draws(game, "pip.small.stand", true));
    assert_false(draws(game, "logo", false));
    assert_false(draws(game, "panel", false));
    assert_false(draws_color(game, 0xffc94a));
}

static void nothing_of_the_campaign_shows_in_another_game(void **state) {
    (void)state;
    Game *game =
        open_game("{'time': 3, 'tiles': ['.P.....F.', '#########']}", HEROES
                  ", 'lives': 1, 'credits': ['Me'], 'menu': {'background': '#001020', 'accent': '#ff00a0'}");
    assert_own(game, "title");
    assert_true(draws_color(game, 0xff00a0));
    rig_tap(game, "Down Down Return");
    assert_own(game, "hero");
    rig_tap(game, "Escape Down Return");
    assert_own(game, "players");
    rig_tap(game, "Escape Down Return");
    assert_own(game, "options");
    rig_tap(game, "Up Return");
    assert_own(game, "bindings");
    rig_tap(game, "Escape Escape Up Up Up Return");
    assert_own(game, "levels");
    rig_tap(game, "Return");
    assert_own(game, "card");
    assert_own(game, "play");
    assert_true(draws(game, "walker", false));
    rig_tap(game, "Escape");
    assert_own(game, "pause");
    rig_tap(game, "Escape");
    assert_own(game, "time_up");
    assert_own(game, "game_over");
    for (int level = 0; level < 2; level++) {
        choose(game, "play");
        walk_until(game, "results");
        rig_ticks(game, 100);
        assert_own(game, "results");
    }
    rig_tap(game, "Return");
    assert_own(game, "ending");
    rig_ticks(game, 100);
    rig_tap(game, "Return");
    assert_own(game, "credits");
    rig_ticks(game, 300);
    assert_true(rig_shows(game, "Me"));
    rig_wait_for(game, "title");
    rig_close(game);
}

static void the_campaign_asks_for_its_logo_heroes_and_flag(void **state) {
    (void)state;
    Game *game = rig_open((GameRequest){0});
    rig_ticks(game, 40);
    assert_true(draws(game, "logo", false));
    assert_true(draws(game, "pip.small.stand", true));
    assert_true(picture_is_own(game->sprites, "goal.flag"));
    assert_string_equal(game_title(game), "Ledge");
    rig_close(game);
}

static void one_hero_is_no_choice(void **state) {
    (void)state;
    Game *game = open_game(FLAT, "'title': {'tagline': 'Far away', 'theme': 'night'}");
    rig_ticks(game, 40);
    assert_true(rig_shows(game, "Hero"));
    assert_true(rig_shows(game, "Far away"));
    assert_true(draws(game, "coin", false));
    assert_false(rig_shows(game, "Credits"));
    rig_close(game);

    rig_write("pack/game.json", "{'entity_types': {'player': {'sprite': 'spiky'}}}");
    write_pack("'name': 'Spiky'");
    game = open_pack();
    assert_false(rig_shows(game, "Hero"));
    choose(game, "card");
    assert_true(draws(game, "spiky", false));
    rig_close(game);
}

static void a_hero_of_another_kind_has_times_and_ghosts_apart(void **state) {
    (void)state;
    Game *game = open_game(FLAT, HEROES ", 'card': false");
    choose(game, "play");
    win(game);
    int32_t first = save_best_ticks(&game->save, 0);
    rig_close(game);

    game = open_pack();
    rig_tap(game, "Down Down Down Return Right Return");
    assert_int_equal(save_best_ticks(&game->save, 0), 0);
    rig_close(game);

    game = rig_open((GameRequest){.path = "pack", .record = "run.replay"});
    assert_string_equal(game_hero(game)->name, "Bo");
    assert_int_equal(game->settings.hero, 0);
    rig_tap(game, "Down");
    rig_tap(game, "Return Down");
    choose(game, "play");
    assert_null(game->visit.playfield->ghost);
    assert_true(draws(game, "hud.heart", false));
    rig_ticks(game, 100);
    win(game);
    assert_true(game->visit.results.is_best);
    rig_close(game);

    game = open_pack();
    assert_true(save_best_ticks(&game->save, 0) > first);
    game_choose_hero(game, 0);
    assert_int_equal(save_best_ticks(&game->save, 0), first);
    rig_close(game);

    game = rig_open((GameRequest){.path = "pack/1.json", .replay = "run.replay"});
    assert_string_equal(game_hero(game)->name, "Bo");
    assert_true(game->visit.playfield->playback.faithful);
    rig_close(game);
}

static void without_lives_a_death_is_over_at_once(void **state) {
    (void)state;
    Game *game = open_game(PIT, "'lives': false, 'hud': ['deaths', 'lives']");
    choose(game, "play");
    for (int32_t deaths = 1; deaths <= 2 * STARTING_LIVES; deaths++) {
        rig_key("Right", true);
        while (playfield_outcome(game->visit.playfield) == LEDGE_PLAYING) {
            rig_ticks(game, 1);
        }
        rig_key("Right", false);
        rig_ticks(game, 30);
        assert_scene(game, "play");
        assert_int_equal(playfield_outcome(game->visit.playfield), LEDGE_PLAYING);
        assert_int_not_equal(ledge_player(rig_world(game))->progress.checkpoint, LEDGE_NONE);
    }
    assert_false(draws(game, "pip.icon", false));
    rig_tap(game, "Escape Down Down Down Return");
    assert_true(rig_shows(game, "Controls"));
    assert_false(rig_shows(game, "Endless"));
    rig_close(game);
    game = open_pack();
    assert_int_equal(game->playthrough.deaths, 2 * STARTING_LIVES);
    rig_close(game);
}

static bool tells_of_a_life(const char *keys) {
    Game *game =
        open_game("{'tiles': ['..........', '..........', '..........', '.Pb.....F.', '##########']}", keys);
    choose(game, "play");
    rig_hold(game, "Right", 20);
    bool told = rig_shows(game, "life");
    rig_close(game);
    return told;
}

static void only_a_game_with_lives_tells_of_them(void **state) {
    (void)state;
    assert_true(tells_of_a_life("'lives': 3"));
    assert_false(tells_of_a_life("'lives': false"));
}

static void the_hud_and_the_results_show_what_is_listed(void **state) {
    (void)state;
    Game *game =
        open_game("{'name': 'Wood', 'tiles': ['..........', '.Pb.....F.', '##########']}",
                  "'hud': [{'show': 'level', 'at': 'bottom_right'}, {'counter': 'berries'}, 'counters'],"
                  "'results': ['deaths'], 'lives': 2");
    choose(game, "play");
    assert_int_equal(ledge_player(rig_world(game))->progress.lives, 2);
    LedgePoint place;
    assert_true(rig_find(game, "Wood", &place));
    assert_true(place.x > LEDGE_VIEW_WIDTH - 40 && place.y > LEDGE_VIEW_HEIGHT - 20);
    assert_true(rig_shows(game, "berries"));
    assert_false(rig_shows(game, "000000"));
    assert_false(draws(game, "hud.coin", false));
    win(game);
    assert_true(rig_shows(game, "Deaths"));
    assert_false(rig_shows(game, "Time") || rig_shows(game, "Score"));
    rig_close(game);
}

static void each_chapter_is_told_once_in_a_run(void **state) {
    (void)state;
    Game *game =
        open_game(FLAT, "'story': {'opening': ['Once.\\n\\nUpon.', {'text': 'Time.', 'picture': 'star'}],"
                        "'before': {'1.json': 'Early.', '2.json': ['Late.', 'Unread.']},"
                        "'after': {'1.json': 'Done.'}, 'ending': 'Over.'}");
    choose(game, "story");
    static const char *const screens[] = {"Once.", "Upon.", "Time.", "Early."};
    for (size_t index = 0; index < LEDGE_COUNT(screens); index++) {
        assert_true(rig_shows(game, screens[index]));
        assert_int_equal(draws(game, "star", false), index == 2);
        rig_tap(game, "Return");
        rig_ticks(game, 30);
    }
    rig_wait_for(game, "play");
    win(game);
    choose(game, "story");
    assert_true(rig_shows(game, "Done."));
    rig_tap(game, "Return");
    rig_ticks(game, 30);
    assert_true(rig_shows(game, "Late."));
    rig_tap(game, "Escape");
    rig_wait_for(game, "play");
    rig_close(game);

    game = open_pack();
    choose(game, "play");
    win(game);
    choose(game, "story");
    assert_true(rig_shows(game, "Over."));
    choose(game, "ending");
    rig_ticks(game, 130);
    choose(game, "title");
    rig_tap(game, "Down Return Down");
    choose(game, "story");
    assert_true(rig_shows(game, "Once."));
    rig_close(game);
}

static void the_story_goes_round_a_map(void **state) {
    (void)state;
    Game *game = open_game(FLAT, "'map': {}, 'story': {'opening': 'Once.', 'before': {'1.json': 'Early.'},"
                                 "'after': {'1.json': 'Done.'}}");
    choose(game, "story");
    assert_true(rig_shows(game, "Once."));
    choose(game, "map");
    choose(game, "story");
    assert_true(rig_shows(game, "Early."));
    choose(game, "play");
    win(game);
    choose(game, "story");
    assert_true(rig_shows(game, "Done."));
    choose(game, "map");
    rig_close(game);
}

static void a_chapter_waits_for_a_player_who_quit_at_the_results(void **state) {
    (void)state;
    Game *game = open_game(FLAT, "'map': {}, 'story': {'after': {'1.json': 'Press {jump}, not {{jump}}.'}}");
    choose(game, "map");
    choose(game, "card");
    assert_false(rig_shows(game, "Level 1 of 2"));
    rig_wait_for(game, "play");
    win(game);
    rig_close(game);

    game = open_pack();
    choose(game, "story");
    assert_true(rig_shows(game, "Press Space, not {jump}."));
    choose(game, "map");
    rig_close(game);

    game = open_pack();
    choose(game, "map");
    rig_close(game);
}

static void menus_show_a_theme_that_only_a_level_defines(void **state) {
    (void)state;
    Game *game = open_game("{'theme': 'own', 'themes': {'own': {'backdrops': [{'sprite': 'star'}]}},"
                           " 'tiles': ['.P..F', '#####']}",
                           "'name': 'Stars'");
    assert_true(draws(game, "star", false));
    choose(game, "card");
    assert_true(draws(game, "star", false));
    rig_close(game);
}

static void a_saved_pack_file_is_read_again(void **state) {
    (void)state;
    Game *game = open_game(FLAT, "'name': 'Old'");
    write_pack("'name': 'New', 'title': {'tagline': 'Fresh'}");
    rig_ticks(game, 40);
    assert_true(rig_shows(game, "Fresh"));
    choose(game, "play");
    rig_hold(game, "Right", 20);
    rig_ticks(game, 30);
    LedgeFixed x = rig_player_box(game).x;

    write_pack("'name': 'Broken', 'hud': ['levle']");
    rig_ticks(game, 40);
    assert_true(rig_shows(game, "pack.json:1:"));
    assert_string_equal(game_title(game), "New");
    write_pack("'hud': ['level'], 'heroes': {'name': 'Bo', 'sprite': 'spiky', 'kind': 'tank'}");
    rig_ticks(game, 40);
    assert_false(rig_shows(game, "pack.json:1:"));
    assert_true(rig_shows(game, "Flat"));
    assert_string_equal(rig_world(game)->level->player, "tank");
    assert_int_equal(rig_player_box(game).x, x);
    win(game);

    rig_write("pack/pack.json", "{'include': ['game.json'], 'levels': ['2.json', '1.json']}");
    rig_wait_for(game, "title");
    assert_false(game->save.records.items[0].cleared);
    assert_true(game->save.records.items[1].cleared);
    rig_write("pack/pack.json", "{");
    rig_ticks(game, 40);
    assert_true(rig_shows(game, "pack.json:1:"));
    rig_close(game);
}

static bool hints_at_running(const char *level) {
    Game *game = open_game(level, "'card': false");
    choose(game, "play");
    assert_true(rig_shows(game, "Jump"));
    bool shown = rig_shows(game, "Run");
    rig_close(game);
    return shown;
}

static void run_is_offered_only_where_it_is_faster(void **state) {
    (void)state;
    assert_true(hints_at_running(FLAT));
    assert_false(
        hints_at_running("{'physics': {'walk_speed': 2, 'run_speed': 2}, 'tiles': ['.P..F.', '######']}"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(nothing_of_the_campaign_shows_in_another_game),
        SCRATCH_TEST(the_campaign_asks_for_its_logo_heroes_and_flag),
        SCRATCH_TEST(one_hero_is_no_choice),
        SCRATCH_TEST(a_hero_of_another_kind_has_times_and_ghosts_apart),
        SCRATCH_TEST(without_lives_a_death_is_over_at_once),
        SCRATCH_TEST(only_a_game_with_lives_tells_of_them),
        SCRATCH_TEST(the_hud_and_the_results_show_what_is_listed),
        SCRATCH_TEST(each_chapter_is_told_once_in_a_run),
        SCRATCH_TEST(the_story_goes_round_a_map),
        SCRATCH_TEST(a_chapter_waits_for_a_player_who_quit_at_the_results),
        SCRATCH_TEST(menus_show_a_theme_that_only_a_level_defines),
        SCRATCH_TEST(a_saved_pack_file_is_read_again),
        SCRATCH_TEST(run_is_offered_only_where_it_is_faster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
