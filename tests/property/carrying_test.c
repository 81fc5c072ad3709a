/* Seeded random play by a player with every ability, among things to carry and doors to carry them through.
 */
#include "sim/cells.h"
#include "support/random_play.h"
#include "support/scenario.h"

enum {
    SEEDS = 150,
    TICKS = 1500,
    WIDTH = 20,
    HEIGHT = 9,
};

static void add_room(LedgeText *keys, LedgeRandom *random, const char *name, const char *other) {
    static const char things[] = "#####B?=<>ccckrR~ls";
    ledge_text_format(keys, "'%s': {'tiles': [", name);
    for (int32_t row = 0; row < HEIGHT; row++) {
        char cells[WIDTH + 1] = {0};
        for (int32_t column = 0; column < WIDTH; column++) {
            bool filled = column != 2 && ledge_random_between(random, 0, 99) < row * 6;
            const char *symbol = filled ? &things[ledge_random_between(random, 0, sizeof things - 2)] : ".";
            cells[column] = *(row == HEIGHT - 1 ? "#" : symbol);
        }
        ledge_text_format(keys, "'%s',", cells);
    }
    ledge_text_append(keys, "], 'entities': [");
    for (int32_t column = 2; column < WIDTH; column += 4) {
        ledge_text_format(keys, "{'type': 'door', 'at': [%d, %d], 'to': [2, 3], 'area': '%s'},", column,
                          HEIGHT - 2, other);
    }
    ledge_text_append(keys, "]},");
}

static LedgeLevel *cluttered_level(uint32_t seed) {
    static const char *const profiles[] = {"default", "classic", "agile"};
    LedgeRandom random = seed;
    LedgeText keys = {0};
    ledge_text_format(
        &keys,
        "'physics': '%s', 'legend': {'c': 'crate', 'r': 'rock', 'R': 'boulder', '~': 'water', 'l': 'ladder', "
        "'s': 'spring'},"
        "'entity_types': {'rock': {'role': 'item', 'size': [6, 6], 'states': {'rest': {'portable': true}}},"
        "'boulder': {'extends': 'rock', 'size': [15, 16]},"
        "'player': {'health': 100, 'form': '%s', 'abilities': {'air_jump': {}, 'wall_jump': {}, 'dash': {},"
        "'ground_pound': {}, 'carry': {}, 'slope_slide': {}}}}, 'areas': {",
        profiles[seed % 3], seed % 2 ? "big" : "small");
    add_room(&keys, &random, "attic", "cellar");
    add_room(&keys, &random, "cellar", "attic");
    ledge_text_append(&keys, "}");
    LedgeLevel *level = scenario_level(ROWS("P", "#"), ledge_text_string(&keys));
    ledge_text_free(&keys);
    return level;
}

/* The one entity that is carried, or NULL. */
static const LedgeEntity *check_entities(const LedgeWorld *world, uint32_t seed) {
    const LedgeEntity *carried = NULL;
    for (uint32_t index = 0; index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        bool is_carried = entity->flags & LEDGE_ENTITY_CARRIED;
        if ((is_carried || !(entity->body.flags & LEDGE_BODY_FREE)) &&
            ledge_cells_are_solid(&world->area, world->cells, world->tiles, entity->body.box)) {
            fail_msg("seed %u, tick %d: a %s is inside a wall", seed, world->state.tick,
                     ledge_entity_kind(world, entity)->name);
        }
        assert_false(is_carried && carried);
        carried = is_carried ? entity : carried;
    }
    return carried;
}

static void what_is_carried_keeps_by_the_player_and_out_of_walls(void **state) {
    (void)state;
    int32_t trips = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        LedgeLevel *level = cluttered_level(seed);
        LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
        RandomHands hands = {.random = seed};
        ledge_world_move_player(world, (LedgePlace){1, {TILES(2), TILES(3)}});
        for (int32_t tick = 0; tick < TICKS; tick++) {
            int32_t area = world->state.area;
            ledge_world_step(
                world, (LedgeButtons)(random_buttons(&hands) | (tick / 100 % 3 ? LEDGE_BUTTON_RUN : 0)));
            const LedgeEntity *carried = check_entities(world, seed);
            if (carried) {
                LedgeBox player = ledge_player_entity(world)->body.box;
                assert_near(carried->body.box.x, player.x, TILES(1));
                assert_near(ledge_box_bottom(carried->body.box), ledge_box_bottom(player), TILES(2));
                trips += world->state.area != area;
            }
        }
        ledge_world_destroy(world);
        ledge_level_destroy(level);
    }
    assert_true(trips > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_carried_keeps_by_the_player_and_out_of_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
