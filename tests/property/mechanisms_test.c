/* Seeded random play among crates and plates, and in a cage of blocks that moves. */
#include "sim/carrier_cells.h"
#include "support/random_play.h"
#include "support/scenario.h"

#include <string.h>

enum {
    SEEDS = 150,
    TICKS = 600,
    WIDTH = 12,
    HEIGHT = 8,
    CRATES = 4,
};

typedef char Rows[HEIGHT][WIDTH + 1];

/* Walled all round, with the player at [1, 1] and the crates to the right of that. */
static void fill(Rows rows, LedgeRandom *random, const char *symbols) {
    for (int32_t row = 0; row < HEIGHT; row++) {
        for (int32_t column = 0; column < WIDTH; column++) {
            bool is_wall = row == 0 || row == HEIGHT - 1 || column == 0 || column == WIDTH - 1;
            bool is_filled = row > 2 && ledge_random_between(random, 0, 9) < row - 2;
            char symbol = symbols[ledge_random_between(random, 0, (int32_t)strlen(symbols) - 1)];
            rows[row][column] = (char)(is_wall ? '#' : is_filled ? symbol : '.');
        }
        rows[row][WIDTH] = '\0';
    }
}

static void add_cast(LedgeText *keys, int32_t offset) {
    ledge_text_append(
        keys, "'physics': 'default', 'legend': {'s': 'spring', 'r': 'conveyor_right', 'l': 'conveyor_left',"
              "'i': 'ice', 'p': 'plate', 'h': 'ladder'}, 'entities': [");
    for (int32_t index = 0; index <= CRATES; index++) {
        ledge_text_format(keys, "{'type': '%s', 'at': [%d, %d]},", index == 0 ? "player" : "crate",
                          offset + 1 + 2 * index, offset + 1);
    }
}

static LedgeLevel *room(uint32_t seed) {
    Rows rows;
    fill(rows, &(LedgeRandom){seed}, "##=<>srlipp");
    LedgeText keys = {0};
    add_cast(&keys, 0);
    ledge_text_append(&keys, "]");
    LedgeLevel *level = scenario_level(
        ROWS(rows[0], rows[1], rows[2], rows[3], rows[4], rows[5], rows[6], rows[7]), keys.data);
    ledge_text_free(&keys);
    return level;
}

static LedgeLevel *cage(uint32_t seed) {
    LedgeRandom random = seed;
    Rows rows;
    fill(rows, &random, "##=hsrlipp");
    LedgeText keys = {0};
    add_cast(&keys, 10);
    ledge_text_append(&keys, "{'type': 'platform', 'at': [10, 10], 'tiles': [");
    for (int32_t row = 0; row < HEIGHT; row++) {
        ledge_text_format(&keys, "'%s',", rows[row]);
    }
    ledge_text_format(&keys, "], 'path': [[%d, %d], [0, 10]], 'speed': %d.3}]", (int)(seed % 21),
                      (int)(seed % 16), (int)(seed % 3 * 2));
    const char *sky[26] = {"................................"};
    for (size_t row = 1; row + 1 < LEDGE_COUNT(sky); row++) {
        sky[row] = "";
    }
    LedgeLevel *level = scenario_level(sky, keys.data);
    ledge_text_free(&keys);
    return level;
}

static bool stands_on_plate(const LedgeWorld *world, const LedgeBody *body) {
    LedgeContacts contacts;
    ledge_contacts_list(world, body, LEDGE_TOUCH_FEET, UINT32_MAX, &contacts);
    ledge_contacts_add_carried(world, body, LEDGE_TOUCH_FEET, UINT32_MAX, &contacts);
    bool found = false;
    for (const LedgeTouchedCell *touched = contacts.items; touched < contacts.items + contacts.count;
         touched++) {
        uint16_t block = world->map->cells[ledge_contacts_index(world, touched->carrier, touched->cell)];
        found |= strcmp(world->level->blocks[block].name, "plate") == 0;
    }
    return found;
}

/* Returns whether the switch is right. A body that hangs level with a plate may or may not hold it. */
static bool check_bodies(const LedgeWorld *world, uint32_t seed) {
    bool touched = false;
    bool weighed = false;
    for (uint32_t index = 0; index < world->entities.count; index++) {
        LedgeEntity *entity = &world->entities.items[index];
        if (ledge_entity_cells(world, entity)) {
            continue;
        }
        uint16_t flags = entity->body.flags;
        entity->body.flags &= (uint16_t)~LEDGE_BODY_SOLID;
        if ((flags & LEDGE_BODY_FREE) || ledge_world_is_solid(world, entity->body.box)) {
            fail_msg("seed %u, tick %d: entity %u is gone, or inside a solid", seed, world->state.tick,
                     index);
        }
        entity->body.flags = flags;
        touched |= stands_on_plate(world, &entity->body);
        weighed |= stands_on_plate(world, &entity->body) && ledge_body_is_standing(&entity->body);
    }
    return ledge_world_switch(world, ledge_level_find_switch(world->level, "plate")) ? touched : !weighed;
}

static void play(LedgeLevel *level, uint32_t seed) {
    LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    RandomHands hands = {.random = seed};
    int32_t ticks_wrong = 0;
    ledge_player_set_form(world, (LedgeForm)(seed % 2));
    for (int32_t tick = 0; tick < TICKS; tick++) {
        LedgeOutcome outcome = ledge_world_step(world, random_buttons(&hands));
        ticks_wrong = check_bodies(world, seed) ? 0 : ticks_wrong + 1;
        if (outcome != LEDGE_PLAYING || ticks_wrong > 2) {
            fail_msg("seed %u, tick %d: the player was crushed, or the switch is wrong", seed,
                     world->state.tick);
        }
    }
    ledge_world_destroy(world);
    ledge_level_destroy(level);
}

static void among_crates_nothing_is_crushed_or_buried_and_the_plates_are_right(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        play(room(seed), seed);
    }
}

static void the_same_holds_in_a_cage_that_moves(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        play(cage(seed), seed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(among_crates_nothing_is_crushed_or_buried_and_the_plates_are_right),
        cmocka_unit_test(the_same_holds_in_a_cage_that_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
