/* What keeps the simulation a pure function of its level and buttons. */
#include "support/random_play.h"
#include "support/scenario.h"

#include <stdlib.h>
#include <string.h>

enum {
    TICKS = 600,
    SNAPSHOT_ROOM = 1 << 17
};

static LedgeWorld *new_world(const LedgeLevel *level) {
    LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    assert_non_null(world);
    return world;
}

static size_t save(const LedgeWorld *world, void *snapshot) {
    assert_true(ledge_world_snapshot_size(world) <= SNAPSHOT_ROOM);
    size_t size = ledge_world_save(world, snapshot);
    assert_int_equal(size, ledge_world_snapshot_size(world));
    return size;
}

static void assert_same_state(const LedgeWorld *first, const LedgeWorld *second) {
    static char snapshots[2][SNAPSHOT_ROOM];
    size_t size = save(first, snapshots[0]);
    assert_int_equal(save(second, snapshots[1]), size);
    assert_int_equal(memcmp(snapshots[0], snapshots[1], size), 0);
    assert_int_equal(ledge_world_hash(first), ledge_world_hash(second));
}

static void restoring_into_a_fresh_world_every_tick_changes_nothing(void **state) {
    (void)state;
    static char snapshot[SNAPSHOT_ROOM];
    for (uint32_t seed = 0; seed < 15; seed++) {
        LedgeLevel *level = random_level(seed, true);
        LedgeWorld *steady = new_world(level);
        RandomHands hands = {.random = seed};
        save(steady, snapshot);
        for (int32_t tick = 0; tick < TICKS; tick++) {
            LedgeWorld *fresh = new_world(level);
            assert_true(ledge_world_restore(fresh, snapshot));
            LedgeButtons buttons = random_buttons(&hands);
            ledge_world_step(steady, buttons);
            ledge_world_step(fresh, buttons);
            assert_same_state(steady, fresh);
            assert_int_equal(fresh->events.count, steady->events.count);
            save(fresh, snapshot);
            ledge_world_destroy(fresh);
        }
        ledge_world_destroy(steady);
        ledge_level_destroy(level);
    }
}

static void a_world_that_has_been_elsewhere_restores_exactly(void **state) {
    (void)state;
    static char snapshot[SNAPSHOT_ROOM];
    for (uint32_t seed = 0; seed < 20; seed++) {
        LedgeLevel *level = random_level(seed, true);
        LedgeWorld *steady = new_world(level);
        LedgeWorld *wanderer = new_world(level);
        RandomHands hands = {.random = seed};
        RandomHands other_hands = {.random = ~seed};
        for (int32_t tick = 0; tick < TICKS; tick++) {
            if (tick % 50 == 0) {
                save(wanderer, snapshot);
                for (int32_t detour = 0; detour < 100; detour++) {
                    ledge_world_step(wanderer, random_buttons(&other_hands));
                }
                assert_true(ledge_world_restore(wanderer, snapshot));
            }
            LedgeButtons buttons = random_buttons(&hands);
            ledge_world_step(steady, buttons);
            ledge_world_step(wanderer, buttons);
        }
        assert_same_state(steady, wanderer);
        ledge_world_destroy(steady);
        ledge_world_destroy(wanderer);
        ledge_level_destroy(level);
    }
}

static void worlds_stepped_in_turn_do_not_affect_each_other(void **state) {
    (void)state;
    LedgeLevel *level = random_level(1, true);
    LedgeWorld *worlds[] = {new_world(level), new_world(level), new_world(level)};
    RandomHands hands[] = {{.random = 1}, {.random = 1}, {.random = 2}};
    for (int32_t tick = 0; tick < TICKS; tick++) {
        ledge_world_step(worlds[0], random_buttons(&hands[0]));
    }
    for (int32_t tick = 0; tick < TICKS; tick++) {
        ledge_world_step(worlds[1], random_buttons(&hands[1]));
        ledge_world_step(worlds[2], random_buttons(&hands[2]));
    }
    assert_same_state(worlds[0], worlds[1]);
    assert_int_not_equal(ledge_world_hash(worlds[1]), ledge_world_hash(worlds[2]));
    for (size_t index = 0; index < LEDGE_COUNT(worlds); index++) {
        ledge_world_destroy(worlds[index]);
    }
    ledge_level_destroy(level);
}

static void random_play_never_leaves_a_body_inside_a_solid(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 250; seed++) {
        LedgeLevel *level = random_level(seed, false);
        LedgeWorld *world = new_world(level);
        RandomHands hands = {.random = seed};
        for (int32_t tick = 0; tick < 2 * TICKS; tick++) {
            ledge_world_step(world, random_buttons(&hands));
            const LedgeEntity *stuck = entity_inside_solid(world);
            if (stuck) {
                fail_msg("seed %u, tick %d: a %s is inside a solid at %.3f, %.3f", seed, world->state.tick,
                         ledge_entity_kind(world, stuck)->name, stuck->body.box.x / 4096.0,
                         stuck->body.box.y / 4096.0);
            }
        }
        ledge_world_destroy(world);
        ledge_level_destroy(level);
    }
}

static size_t snapshot_size_with_width(size_t width) {
    LedgeText top = {0};
    LedgeText floor = {0};
    ledge_text_append(&top, "P.ooo...w");
    while (top.length < width - 40) {
        ledge_text_append_repeated(&top, '.', 37);
        ledge_text_append(&top, "owB");
    }
    ledge_text_append_repeated(&floor, '#', width);
    Scenario *run = scenario_start(ROWS(ledge_text_string(&top), ledge_text_string(&floor)), NULL);
    scenario_play(run, "55 right");
    assert_int_equal(ledge_player(run->world)->progress.coins, 3);
    size_t size = ledge_world_snapshot_size(run->world);
    scenario_end(run);
    ledge_text_free(&top);
    ledge_text_free(&floor);
    return size;
}

static void a_snapshot_is_the_same_size_in_a_small_level_and_a_huge_one(void **state) {
    (void)state;
    assert_int_equal(snapshot_size_with_width(40), snapshot_size_with_width(16384));
}

static void no_edit_is_ever_dropped(void **state) {
    (void)state;
    LedgeText coins = {0};
    LedgeText floor = {0};
    ledge_text_append(&coins, "P");
    ledge_text_append_repeated(&coins, 'o', 16383);
    ledge_text_append_repeated(&floor, '#', 16384);
    Scenario *run = scenario_start(ROWS(ledge_text_string(&coins), ledge_text_string(&floor)),
                                   "'physics': {'extends': 'classic', 'run_speed': 128, 'run_accel': 128}");
    scenario_play(run, "2100 right run, 2100 left run");
    assert_int_equal(ledge_player(run->world)->progress.coins, 16383);
    assert_int_equal(ledge_player(run->world)->progress.lives, 163);
    scenario_end(run);
    ledge_text_free(&coins);
    ledge_text_free(&floor);
}

static uint64_t level_hash(const char *row, const char *keys) {
    LedgeLevel *level = scenario_level(ROWS(row, "#####"), keys);
    uint64_t hash = level->hash;
    ledge_level_destroy(level);
    return hash;
}

static void a_level_hash_follows_what_decides_a_run(void **state) {
    (void)state;
    uint64_t plain = level_hash("P.?.w", NULL);
    assert_int_equal(plain, level_hash("P.?", "'entities': [{'type': 'walker', 'at': [4, 0]}]"));
    assert_int_equal(plain,
                     level_hash("P.?.w", "'name': 'Other', 'theme': 'sky', 'blocks': {'a_spare': {}}"));
    assert_int_equal(plain,
                     level_hash("P.?.w", "'blocks': {'ground': {'extends': 'ground', 'sprite': 'ice'}}"));
    assert_int_not_equal(plain, level_hash("P.?w", NULL));
    assert_int_not_equal(plain, level_hash("P?..w", NULL));
    assert_int_not_equal(plain, level_hash("P.?.w", "'physics': 'default'"));
    assert_int_not_equal(plain,
                         level_hash("P.?.w", "'blocks': {'used': {'extends': 'used', 'friction': 2}}"));
    assert_int_not_equal(
        plain, level_hash("P.?.w", "'entity_types': {'walker': {'extends': 'walker', 'speed': 1}}"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(restoring_into_a_fresh_world_every_tick_changes_nothing),
        cmocka_unit_test(a_world_that_has_been_elsewhere_restores_exactly),
        cmocka_unit_test(worlds_stepped_in_turn_do_not_affect_each_other),
        cmocka_unit_test(random_play_never_leaves_a_body_inside_a_solid),
        cmocka_unit_test(a_snapshot_is_the_same_size_in_a_small_level_and_a_huge_one),
        cmocka_unit_test(no_edit_is_ever_dropped),
        cmocka_unit_test(a_level_hash_follows_what_decides_a_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
