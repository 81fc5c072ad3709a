/* The short cuts that keep crowds linear give the answers of the plain ways, and hoppers mind every ledge. */
#include "sim/internals.h"
#include "support/block_scenario.h"
#include "support/random_play.h"

#include <stdio.h>
#include <string.h>

enum {
    WIDTH = 60,
    HEIGHT = 20,
    CELLS = WIDTH * HEIGHT,
};

static Scenario *start_empty(const char *entities) {
    char row[WIDTH + 1] = {0};
    memset(row, '.', WIDTH);
    const char *rows[HEIGHT + 1] = {"P", "#"};
    for (size_t index = 2; index < HEIGHT; index++) {
        rows[index] = row;
    }
    return block_scenario_start(rows, "'awake': true, 'entities': [%s]", entities);
}

static void long_lists_of_edits_and_timers_match_plain_arrays(void **state) {
    (void)state;
    Scenario *run = start_empty("");
    LedgeWorld *world = run->world;
    int32_t wall = ledge_level_find_block(run->level, "wall");
    int32_t due[CELLS] = {0};
    bool walled[CELLS] = {0};
    LedgeRandom random = 1;
    for (int32_t tick = 1; tick <= 60; tick++) {
        ledge_world_step_moves(world, 0);
        for (int32_t change = 0; change < 400; change++) {
            uint32_t cell = (uint32_t)ledge_random_between(&random, 2 * WIDTH, CELLS - 1);
            int32_t choice = ledge_random_between(&random, 0, 9);
            if (choice < 4) {
                ledge_world_set_tile(world, cell, choice < 2 ? wall : 0);
                walled[cell] = choice < 2;
                due[cell] = 0;
            } else {
                ledge_world_start_timer(world, cell, choice);
                due[cell] = due[cell] > tick ? due[cell] : tick + choice;
            }
        }
        ledge_world_step_contacts(world);
        uint32_t edits = 0;
        uint32_t timers = 0;
        for (uint32_t cell = 0; cell < CELLS; cell++) {
            if (walled[cell]) {
                assert_int_equal(world->edits.items[edits++].cell, cell);
            }
            if (due[cell] > tick) {
                assert_int_equal(world->timers.items[timers].cell, cell);
                assert_int_equal(world->timers.items[timers++].due, due[cell]);
            }
        }
        assert_int_equal(world->edits.count, edits);
        assert_int_equal(world->timers.count, timers);
    }
    assert_true(world->edits.count > 256 && world->timers.count > 256);
    scenario_end(run);
}

static bool is_listed(const LedgeWorld *world, const LedgeNearby *nearby, const LedgeEntity *entity) {
    for (uint32_t position = 0; position < nearby->count; position++) {
        if (ledge_nearby_entity(world, nearby, position) == entity) {
            return true;
        }
    }
    return false;
}

static void nearby_answers_miss_nothing_and_are_short(void **state) {
    (void)state;
    LedgeRandom random = 2;
    LedgeText entities = {0};
    for (int32_t index = 0; index < 100; index++) {
        int32_t column = ledge_random_between(&random, 8, WIDTH - 8);
        int32_t row = ledge_random_between(&random, 4, HEIGHT - 4);
        ledge_text_format(&entities,
                          "{'type': 'platform', 'at': [%d, %d], 'width': 2, 'path': [[%d, %d]], 'speed': %d},"
                          "{'type': 'ledge_shellback', 'at': [%d, %d]},",
                          column, row, column + 4, row - 2, 1 + index % 4, column, row - 1);
    }
    Scenario *run = start_empty(ledge_text_string(&entities));
    const LedgeWorld *world = run->world;
    for (int32_t tick = 0; tick < 100; tick++) {
        ledge_world_step_moves(run->world, 0);
        LedgeBox box = {ledge_random_between(&random, 0, TILES(WIDTH)),
                        ledge_random_between(&random, 0, TILES(HEIGHT)), TILES(2), TILES(2)};
        LedgeNearby carriers;
        LedgeNearby all;
        ledge_nearby_carriers(world, box, &carriers);
        ledge_nearby_entities(world, box, &all);
        assert_true(carriers.count < 20 && all.count < 40);
        for (uint32_t index = 0; index < world->entities.count; index++) {
            const LedgeEntity *entity = &world->entities.items[index];
            if (ledge_box_overlaps(entity->body.box, box)) {
                assert_true(is_listed(world, &all, entity));
                assert_true(!(entity->body.flags & LEDGE_BODY_CARRIER) ||
                            is_listed(world, &carriers, entity));
            }
        }
        ledge_world_step_contacts(run->world);
    }
    scenario_end(run);
    ledge_text_free(&entities);
}

static void hoppers_that_mind_ledges_keep_to_any_island(void **state) {
    (void)state;
    static const char *const tops[] = {"######", "<####>", "##..##", "#.#.##", "<#>...", "==.===", "#>.<##"};
    static const char *const walls[] = {"......", "#.....", ".....#", "......"};
    static const char *const roofs[] = {"......", "..##..", "######", "#....."};
    for (LedgeRandom seed = 0; seed < 300; seed++) {
        LedgeRandom random = seed;
        char rows[3][24];
        const char *top = tops[seed % LEDGE_COUNT(tops)];
        snprintf(rows[0], sizeof rows[0], "......%s", roofs[ledge_random_next(&random) % 4]);
        snprintf(rows[1], sizeof rows[1], "......%s", walls[ledge_random_next(&random) % 4]);
        snprintf(rows[2], sizeof rows[2], "#.....%s......", top);
        Scenario *run = block_scenario_start(
            ROWS("", "", rows[0], "", "P", rows[1], rows[2], "", ""),
            "'entities': [{'type': 'winged_ledge_shellback', 'at': [%d.%d, 5], 'speed': 0.%d, 'facing': "
            "'%s'}, %s]",
            strchr(top + 1, '#') ? (int)(strchr(top + 1, '#') - top) + 6 : 7, (int)(seed % 3),
            ledge_random_between(&random, 3, 9), seed & 1 ? "left" : "right",
            top[4] == '#' && top[1] == '#' ? "{'type': 'winged_ledge_shellback', 'at': [10, 5]}" : "");
        if (entity_inside_solid(run->world)) {
            scenario_end(run);
            continue;
        }
        int32_t count = scenario_count_entities(run, "winged_ledge_shellback");
        scenario_play(run, "1500");
        if (scenario_count_entities(run, "winged_ledge_shellback") != count) {
            fail_msg("one fell with the seed %u", seed);
        }
        scenario_end(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_lists_of_edits_and_timers_match_plain_arrays),
        cmocka_unit_test(nearby_answers_miss_nothing_and_are_short),
        cmocka_unit_test(hoppers_that_mind_ledges_keep_to_any_island),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
