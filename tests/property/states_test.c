/* Kinds that are put together at random from every motion and word never hang, leave nothing in a wall, and
 * run the same from a snapshot. */
#include "support/creature.h"
#include "support/random_play.h"

#include <stdlib.h>

enum {
    SEEDS = 300,
    TICKS = 240,
    KINDS = 3,
    STATES = 3,
};

static const char *const motions[] = {"'gravity': 0",
                                      "'gravity': -0.2",
                                      "'shakes': true",
                                      "'walk': 1",
                                      "'walk': -40",
                                      "'walk': {'speed': 3, 'accel': 0.1}",
                                      "'fly': {'x': 2, 'y': 1}",
                                      "'fly': {'x': 128, 'wave': 1024, 'period': 3}",
                                      "'chase': 2",
                                      "'chase': {'speed': -3, 'accel': 1}",
                                      "'swim': {'speed': 2, 'wave': 9}",
                                      "'swim': {'speed': 9, 'chase': true}",
                                      "'follow': 3",
                                      "'return': 5",
                                      "'circle': {'radius': 40, 'period': 30}"};
static const char *const traits[] = {"'flashes': true",        "'behind': true",      "'harms': 'all'",
                                     "'harms': 'nobody'",      "'intangible': true",  "'portable': true",
                                     "'collision': 'one_way'", "'collision': 'solid'"};
static const char *const conditions[] = {"",
                                         "",
                                         "'after': 9",
                                         "'chance': 0.1",
                                         "'sees_player': 200",
                                         "'near_player': 40",
                                         "'over_player': 30",
                                         "'health': 1",
                                         "'grounded': true",
                                         "'watched': true",
                                         "'counter': 'n'",
                                         "'every': 7"};
static const char *const actions[] = {
    "'state': 's0'",
    "'state': 's1'",
    "'state': 's2'",
    "'turn': true",
    "'face_player': true",
    "'jump': {'x': 3, 'y': -6}",
    "'jump': {'x': -128, 'y': 128}",
    "'lunge': 20",
    "'appear': {'at': 'player', 'x': 20}",
    "'appear': 'home'",
    "'damage': 1",
    "'damage': -1",
    "'shoot': {'entity': 'k0', 'aim': 'player', 'limit': 6}",
    "'shoot': {'entity': 'k1', 'count': 3, 'angle': -90, 'speed': 30, 'limit': 6}",
    "'shoot': {'entity': 'walker', 'limit': 3}",
    "'hit_blocks': 20",
    "'count': 'n'",
    "'launch': -5",
    "'push': 9",
    "'teleport': [3, 1]",
    "'toggle': 'red'",
    "'hurt': true",
    "'remove': true"};
static const char *const roles[] = {"enemy", "enemy", "item", "shot", "fixture"};
static const char *const sizes[] = {"14, 14", "4, 4", "30, 20", "9, 30"};

#define PICK(list) (list)[ledge_random_next(random) % LEDGE_COUNT(list)]

static void write_rules(LedgeText *text, LedgeRandom *random) {
    ledge_text_append(text, "'rules': [");
    for (int rule = 0; rule < 4; rule++) {
        int32_t trigger =
            rule == 0 ? LEDGE_ENTITY_ON_TICK : ledge_random_between(random, 0, LEDGE_ENTITY_ON_BEATEN);
        ledge_text_format(text, "{'on': '%s', 'if': {%s}, ", ledge_entity_trigger_term((size_t)trigger)->name,
                          PICK(conditions));
        ledge_text_format(text, "'do': [{%s}, ", PICK(actions));
        ledge_text_format(text, "{%s}]},", PICK(actions));
    }
    ledge_text_append(text, "]");
}

static LedgeLevel *make_level(LedgeRandom *random) {
    LedgeText text = {0};
    ledge_text_append(&text, "'legend': {'0': 'k0', '1': 'k1', '2': 'k2', '~': 'water', 's': 'spring'}, "
                             "'entity_types': {'player': {'health': 99, 'abilities': {'carry': {}}},");
    for (int kind = 0; kind < KINDS; kind++) {
        ledge_text_format(&text, "'k%d': {'role': '%s', ", kind, PICK(roles));
        ledge_text_format(&text,
                          "'size': [%s], 'health': 3, 'counters': ['n'], 'path': [[2, 2], [20, 6]], 'start': "
                          "'s0', 'states': {",
                          PICK(sizes));
        for (int state = 0; state < STATES; state++) {
            ledge_text_format(&text, "'s%d': {%s, ", state, PICK(motions));
            ledge_text_format(&text, "%s, ", PICK(traits));
            write_rules(&text, random);
            ledge_text_append(&text, "},");
        }
        ledge_text_append(&text, "}},");
    }
    ledge_text_append(&text, "}");
    LedgeLevel *level = scenario_level(ROWS("#......................#", "#......................#",
                                            "#...........2....B?B...#", "#....===...............#",
                                            "#......................#", "#.P....0...<##>..1..w..#",
                                            "#####s############~~~###", "########################"),
                                       ledge_text_string(&text));
    ledge_text_free(&text);
    return level;
}

static void random_kinds_keep_the_engines_promises(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        RandomHands hands = {.random = seed};
        LedgeLevel *level = make_level(&hands.random);
        LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
        LedgeWorld *copy = ledge_world_create(level, LEDGE_NEW_PROGRESS);
        for (int tick = 0; tick < TICKS && ledge_player(world)->outcome == LEDGE_PLAYING; tick++) {
            void *snapshot = malloc(ledge_world_snapshot_size(world));
            ledge_world_save(world, snapshot);
            assert_true(ledge_world_restore(copy, snapshot));
            free(snapshot);
            LedgeButtons buttons = random_buttons(&hands);
            ledge_world_step(world, buttons);
            ledge_world_step(copy, buttons);
            const LedgeEntity *stuck = entity_inside_solid(world);
            if (ledge_world_hash(world) != ledge_world_hash(copy) || stuck) {
                fail_msg("seed %u, tick %d: %s", seed, tick,
                         stuck ? ledge_entity_kind(world, stuck)->name : "the copy differs");
            }
        }
        ledge_world_destroy(copy);
        ledge_world_destroy(world);
        ledge_level_destroy(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_kinds_keep_the_engines_promises),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
