/* The enemies of assets/library.json and of the menagerie do what their descriptions say. */
#include "support/creature.h"

#define HARDY "'player': {'health': 50, 'abilities': {'carry': {}}}"

static Scenario *start(const char *const *rows, const char *kind) {
    char definition[64];
    (void)snprintf(definition, sizeof definition, "'extends': '%s'", kind);
    return creature_start_with(rows, definition, HARDY, NULL);
}

static int32_t wounds(const Scenario *run) {
    return 50 - ledge_player_health(run->world, ledge_player_entity(run->world));
}

static void the_charger_warns_charges_and_is_dazed_by_a_wall(void **state) {
    (void)state;
    Scenario *run = start(ROWS("#..P.......c...#", "################"), "charger");
    creature_wait_for(run, "it", "alert");
    assert_int_equal(creature_wait_for(run, "it", "charge"), 24);
    creature_wait_for(run, "it", "dazed");
    assert_int_equal(wounds(run), 1);
    assert_int_equal(creature_wait_for(run, "it", "patrol"), 90);
    assert_int_equal(creature(run)->facing, 1);
    scenario_end(run);
}

static void the_charger_never_runs_off_a_ledge(void **state) {
    (void)state;
    Scenario *run = start(ROWS("P......c..", "##..######"), "charger");
    scenario_play(run, "1200");
    assert_true(scenario_count_events(run, LEDGE_EVENT_SOUND, "alert") > 2 &&
                ledge_body_is_standing(&creature(run)->body));
    scenario_end(run);
}

static void the_turret_turns_and_shoots_only_what_it_sees(void **state) {
    (void)state;
    Scenario *run = start(ROWS("c.......", "........", "......P.", "########"), "turret");
    scenario_play(run, "170");
    assert_true(wounds(run) == 1 && creature(run)->body.box.y == PIXELS(2));
    scenario_end(run);
    run = start(ROWS("c..#....", "...#....", "...#..P.", "########"), "turret");
    scenario_play(run, "400");
    assert_int_equal(scenario_count_events(run, LEDGE_EVENT_SOUND, "shoot"), 0);
    scenario_end(run);
}

static void the_hopper_leaps_three_tiles_toward_the_player(void **state) {
    (void)state;
    Scenario *run = start(ROWS("..........", "..........", "c........P", "##########"), "hopper");
    creature_wait_for(run, "it", "leap");
    creature_wait_for(run, "it", "sit");
    assert_near(creature(run)->body.box.x, TILES(3), PIXELS(4));
    scenario_end(run);
}

static void the_thrower_keeps_its_place_and_reaches_a_player_seven_tiles_off(void **state) {
    (void)state;
    Scenario *run = start(ROWS(".........", "P......c.", "#########"), "thrower");
    scenario_play(run, "1000");
    assert_true(wounds(run) >= 3);
    assert_near(creature(run)->body.box.x, TILES(7), TILES(1));
    scenario_end(run);
}

static void the_drop_trap_warns_drops_and_rises_again(void **state) {
    (void)state;
    Scenario *run =
        start(ROWS("#########", "......c..", ".........", ".........", ".........", ".P.......", "#########"),
              "drop_trap");
    LedgeBox home = creature(run)->body.box;
    assert_int_equal(home.y, TILES(1));
    scenario_play(run, "60");
    assert_string_equal(creature_state(run, "it"), "hang");
    scenario_play(run, "45 right");
    creature_wait_for(run, "it", "rest");
    assert_true(wounds(run) == 1 && !ledge_entity_strike(run->world, creature(run), LEDGE_BLOW_SHELL, 1));
    scenario_play(run, "60 left");
    creature_wait_for(run, "it", "hang");
    scenario_play(run, "30");
    assert_memory_equal(&creature(run)->body.box, &home, sizeof home);
    assert_true(ledge_entity_strike(run->world, creature(run), LEDGE_BLOW_STAR, 1));
    scenario_end(run);
}

static void the_bomb_breaks_bricks_and_beats_enemies(void **state) {
    (void)state;
    Scenario *run =
        creature_start_with(ROWS("P.#...c....#", "###BBBBBBBB#", "############"), "'extends': 'bomb'", HARDY,
                            "'entities': [{'type': 'walker', 'at': [7, 0], 'speed': 0}]");
    ledge_entity_strike(run->world, creature(run), LEDGE_BLOW_FIRE, 1);
    scenario_play(run, "149");
    assert_string_equal(scenario_block(run, 6, 1), "brick");
    scenario_play(run, "3");
    assert_true(!scenario_entity(run, "it") && (creature_named(run, "walker")->flags & LEDGE_ENTITY_BEATEN));
    assert_string_equal(scenario_block(run, 5, 1), "empty");
    assert_string_equal(scenario_block(run, 7, 1), "empty");
    assert_string_equal(scenario_block(run, 8, 1), "brick");
    scenario_end(run);
}

static void a_lit_bomb_can_be_carried_and_its_fuse_burns_on(void **state) {
    (void)state;
    Scenario *run = start(
        ROWS("...........................", "P...c......................", "###########################"),
        "bomb");
    creature_wait_for(run, "it", "fuse");
    scenario_play(run, "30 right run, 60 run");
    assert_true(creature(run)->flags & LEDGE_ENTITY_CARRIED);
    scenario_play(run, "65 run");
    assert_true(!scenario_entity(run, "it") && wounds(run) == 1);
    scenario_end(run);
}

static void the_fish_darts_at_a_swimmer_and_flops_on_land(void **state) {
    (void)state;
    Scenario *run = start(ROWS("#~~~~~~~~~#", "#~~~~~~c~~#", "#~~P~~~~~~#", "###########"), "fish");
    creature_wait_for(run, "it", "dart");
    scenario_play(run, "60");
    assert_int_equal(wounds(run), 1);
    scenario_end(run);
    run = start(ROWS("P.#.....c#", "###~~~####", "###~~~####", "##########"), "fish");
    creature_wait_for(run, "it", "flop");
    creature_wait_for(run, "it", "swim");
    scenario_play(run, "300");
    assert_true(creature(run)->body.box.y >= TILES(1));
    scenario_end(run);
}

static void the_swooper_dives_at_the_player_and_flies_back(void **state) {
    (void)state;
    Scenario *run = start(ROWS("..c.....", "........", "........", "......P.", "########"), "swooper");
    LedgeBox home = creature(run)->body.box;
    creature_wait_for(run, "it", "rise");
    assert_int_equal(wounds(run), 1);
    creature_wait_for(run, "it", "hover");
    assert_memory_equal(&creature(run)->body.box, &home, sizeof home);
    scenario_end(run);
}

/* Takes one health, as soon as that can be done. */
static void wound(Scenario *run) {
    for (int32_t health = creature_health(run, "it"); creature_health(run, "it") == health;
         scenario_step(run, 0)) {
        assert_true(run->world->state.tick < 10000);
        ledge_entity_strike(run->world, creature(run), LEDGE_BLOW_FIRE, 1);
    }
}

static void the_warden_has_three_phases(void **state) {
    (void)state;
    Scenario *run = start(ROWS("#..................#", "#..................#", "#..................#",
                               "#..................#", "#.P............c...#", "####################"),
                          "warden");
    creature_wait_for(run, "it", "leap");
    creature_wait_for(run, "it", "dazed");
    assert_int_equal(scenario_count_entities(run, "shockwave"), 0);
    wound(run);
    wound(run);
    creature_wait_for(run, "it", "roar");
    creature_wait_for(run, "it", "volley");
    assert_int_equal(scenario_count_entities(run, "shockwave"), 2);
    creature_wait_for(run, "it", "dazed");
    assert_int_equal(scenario_count_entities(run, "bolt"), 3);
    wound(run);
    wound(run);
    creature_wait_for(run, "it", "rage");
    creature_wait_for(run, "it", "dazed");
    wound(run);
    wound(run);
    assert_string_equal(creature_state(run, "it"), "knocked_out");
    assert_true(ledge_player(run->world)->progress.score >= 5000);
    scenario_end(run);
}

/* ---- levels/examples/menagerie.json ---- */

/* Stands the player in a column of its floor, for long enough that what is near has woken. */
static Scenario *visit(int32_t column) {
    Scenario *run =
        scenario_start_level(scenario_level_file("levels/examples/menagerie.json"), LEDGE_NEW_PROGRESS);
    LedgeBody *body = &ledge_player_entity(run->world)->body;
    ledge_body_teleport(body, (LedgeBox){TILES(column), body->box.y, body->box.width, body->box.height});
    ledge_player(run->world)->invulnerable = 3600;
    scenario_play(run, "2");
    return run;
}

/* The box that the top left corners of a kind's entities keep to, over some ticks. */
static LedgeBox roams(Scenario *run, const char *kind, int32_t ticks) {
    LedgeVector least = {INT32_MAX, INT32_MAX};
    LedgeVector most = {0};
    for (; ticks > 0; ticks--) {
        scenario_step(run, 0);
        const LedgeEntity *entity = scenario_entity(run, kind);
        if (entity) {
            least =
                (LedgeVector){ledge_min(least.x, entity->body.box.x), ledge_min(least.y, entity->body.box.y)};
            most =
                (LedgeVector){ledge_max(most.x, entity->body.box.x), ledge_max(most.y, entity->body.box.y)};
        }
    }
    return (LedgeBox){least.x, least.y, most.x - least.x, most.y - least.y};
}

static bool shoot_at(Scenario *run, const char *kind) {
    return ledge_entity_strike(run->world, creature_named(run, kind), LEDGE_BLOW_FIRE, 1);
}

static void the_creeper_goes_round_its_rock_and_the_blob_splits(void **state) {
    (void)state;
    Scenario *run = visit(18);
    LedgeBox lap = roams(run, "creeper", 400);
    assert_near(lap.width, TILES(3) + PIXELS(14), PIXELS(0.01));
    assert_near(lap.height, TILES(2) + PIXELS(14), PIXELS(0.01));
    assert_true(shoot_at(run, "blob"));
    creature_wait_for(run, "droplet", "run");
    assert_true(!scenario_entity(run, "blob") && scenario_count_entities(run, "droplet") == 2);
    scenario_end(run);
}

static void the_hermit_can_be_beaten_only_while_it_peeks(void **state) {
    (void)state;
    Scenario *run = visit(35);
    assert_false(shoot_at(run, "hermit"));
    creature_wait_for(run, "hermit", "gape");
    assert_int_equal(scenario_count_entities(run, "bolt"), 3);
    assert_true(shoot_at(run, "hermit"));
    scenario_end(run);
}

static void the_boomerang_comes_back(void **state) {
    (void)state;
    Scenario *run = visit(48);
    assert_between(roams(run, "boomerang", 230).width, TILES(5), TILES(7));
    assert_string_equal(creature_state(run, "boomerang"), "back");
    scenario_play(run, "50");
    assert_null(scenario_entity(run, "boomerang"));
    scenario_end(run);
}

static void the_ember_leaps_from_its_lava_and_the_mastiff_to_the_end_of_its_chain(void **state) {
    (void)state;
    Scenario *run = visit(75);
    LedgeBox leaps = roams(run, "ember", 450);
    assert_true(leaps.width == 0 && leaps.y + leaps.height < TILES(10));
    assert_between(leaps.height, TILES(5), TILES(6));
    assert_near(roams(run, "mastiff", 400).x, TILES(80) - PIXELS(48), PIXELS(0.01));
    scenario_end(run);
}

static void the_conjurer_appears_beside_the_player(void **state) {
    (void)state;
    Scenario *run = visit(92);
    creature_wait_for(run, "conjurer", "rest");
    LedgeFixed x = ledge_box_centre(creature_named(run, "conjurer")->body.box).x;
    assert_int_equal(ledge_abs(x - ledge_box_centre(scenario_now(run)->box).x), PIXELS(80));
    assert_int_equal(scenario_count_entities(run, "bolt"), 1);
    scenario_end(run);
}

static void the_wisp_comes_only_while_the_player_looks_away(void **state) {
    (void)state;
    Scenario *run = visit(88);
    assert_int_equal(roams(run, "wisp", 60).width, 0);
    scenario_play(run, "1 left");
    assert_true(roams(run, "wisp", 60).width > TILES(1));
    scenario_end(run);
}

static void the_sower_keeps_overhead_and_sows_three_burrs(void **state) {
    (void)state;
    Scenario *run = visit(118);
    LedgeBox flight = roams(run, "sower", 760);
    assert_true(flight.x < TILES(118) && flight.x > TILES(112) && flight.y + flight.height < TILES(4));
    assert_int_equal(scenario_count_entities(run, "burr"), 3);
    assert_string_equal(creature_state(run, "burr"), "walk");
    scenario_end(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_charger_warns_charges_and_is_dazed_by_a_wall),
        cmocka_unit_test(the_charger_never_runs_off_a_ledge),
        cmocka_unit_test(the_turret_turns_and_shoots_only_what_it_sees),
        cmocka_unit_test(the_hopper_leaps_three_tiles_toward_the_player),
        cmocka_unit_test(the_thrower_keeps_its_place_and_reaches_a_player_seven_tiles_off),
        cmocka_unit_test(the_drop_trap_warns_drops_and_rises_again),
        cmocka_unit_test(the_bomb_breaks_bricks_and_beats_enemies),
        cmocka_unit_test(a_lit_bomb_can_be_carried_and_its_fuse_burns_on),
        cmocka_unit_test(the_fish_darts_at_a_swimmer_and_flops_on_land),
        cmocka_unit_test(the_swooper_dives_at_the_player_and_flies_back),
        cmocka_unit_test(the_warden_has_three_phases),
        cmocka_unit_test(the_creeper_goes_round_its_rock_and_the_blob_splits),
        cmocka_unit_test(the_hermit_can_be_beaten_only_while_it_peeks),
        cmocka_unit_test(the_boomerang_comes_back),
        cmocka_unit_test(the_ember_leaps_from_its_lava_and_the_mastiff_to_the_end_of_its_chain),
        cmocka_unit_test(the_conjurer_appears_beside_the_player),
        cmocka_unit_test(the_wisp_comes_only_while_the_player_looks_away),
        cmocka_unit_test(the_sower_keeps_overhead_and_sows_three_burrs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
