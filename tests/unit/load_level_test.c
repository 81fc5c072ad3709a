/* Rooms, tiles, entities and physics, with their errors and warnings. */
#include "support/loading.h"
#include "support/messages.h"
#include "support/test.h"

#include <pthread.h>
#include <string.h>

static const char *block_at(const LedgeLevel *level, int32_t area, int32_t column, int32_t row) {
    uint32_t index = ledge_area_index(&level->map.areas[area], (LedgeCell){column, row});
    return level->blocks[level->map.cells[index]].name;
}

static void rows_become_cells_and_spawns(void **state) {
    (void)state;
    LedgeLevel *level = assert_load("{'tiles': ['', ' 砖?', 'P.→.F', '#####'], 'time': 30, 'awake': true,"
                                    " 'legend': {'砖': 'brick', '→': {'type': 'walker', 'facing': 'right'}}}",
                                    NULL, "");
    assert_string_equal(level->name, "a");
    assert_true(level->time == 30 && level->map.awake);
    assert_true(level->map.areas[0].width == 5 && level->map.areas[0].height == 4);
    assert_string_equal(block_at(level, 0, 1, 1), "brick");
    assert_string_equal(block_at(level, 0, 2, 1), "coin_box");
    assert_string_equal(block_at(level, 0, 4, 1), "empty");
    assert_string_equal(block_at(level, 0, 2, 2), "empty");
    assert_true(level->start.facing == 1 && level->start.place.at.y == 2 * LEDGE_TILE);
    assert_int_equal(level->map.spawn_count, 2);
    assert_int_equal(level->map.spawns[0].kind, ledge_level_find_kind(level, "walker"));
    assert_int_equal(level->map.spawns[0].facing, 1);
    ledge_level_destroy(level);
}

static void an_entity_with_settings_gets_a_kind_of_its_own(void **state) {
    (void)state;
    LedgeLevel *level =
        assert_load(PLAIN_LEVEL "'entities': [{'type': 'walker', 'at': [2.5, 0], 'size': [20, 9]},"
                                "{'type': 'walker', 'at': [5, -0.25]}]}",
                    NULL, "");
    const LedgeSpawn *spawns = level->map.spawns;
    assert_int_equal(spawns[0].place.at.x, LEDGE_FIXED(40));
    assert_int_equal(spawns[0].kind, level->named_kind_count);
    assert_string_equal(level->kinds[spawns[0].kind].name, "walker");
    assert_int_equal(level->kinds[spawns[0].kind].width, LEDGE_FIXED(20));
    assert_int_equal(spawns[1].place.at.y, LEDGE_FIXED(-4));
    assert_int_equal(spawns[1].facing, -1);
    assert_int_equal(level->kinds[spawns[1].kind].width, LEDGE_FIXED(14));
    ledge_level_destroy(level);
}

static void rooms_have_their_own_legends_and_looks(void **state) {
    (void)state;
    LedgeLevel *level =
        assert_load("{'tiles': ['xF'], 'legend': {'x': 'ice'}, 'theme': 'sky', 'music': 'boss', 'areas': {"
                    "'hall': {'tiles': ['P', 'x']},"
                    "'cave': {'tiles': ['x'], 'legend': {'x': 'mud'}, 'theme': 'underground'}}}",
                    NULL, "warning...\"main\"\nwarning...\"cave\"");
    int32_t cave = ledge_level_find_area(level, "cave");
    int32_t hall = ledge_level_find_area(level, "hall");
    assert_string_equal(level->map.areas[0].name, "main");
    assert_string_equal(block_at(level, cave, 0, 0), "mud");
    assert_string_equal(block_at(level, hall, 0, 1), "ice");
    assert_int_equal(level->start.place.area, hall);
    assert_string_equal(level->map.areas[hall].theme, "sky");
    assert_string_equal(level->map.areas[hall].music, "boss");
    assert_null(level->map.areas[cave].music);
    ledge_level_destroy(level);
}

static void physics_is_named_changed_or_overridden(void **state) {
    (void)state;
    static const char moon[] = PLAIN_LEVEL
        "'profiles': {'moon': {'extends': 'classic', 'gravity': 0.125}, 'quick': {'run_speed': 9}},"
        "'physics': {'extends': 'moon', 'coyote_ticks': 9}}";
    LedgeLevel *level = assert_load(moon, NULL, "");
    assert_string_equal(level->physics_name, "moon");
    assert_true(level->physics.gravity == LEDGE_FIXED(0.125) && level->physics.coyote_ticks == 9);
    assert_int_equal(level->physics.walk_speed, LEDGE_FIXED(2.2326));
    ledge_level_destroy(level);

    level = assert_load(moon, &(LedgeLoadOptions){.physics = "quick"}, "");
    assert_true(level->physics.run_speed == LEDGE_FIXED(9) && level->physics.coyote_ticks == 6);
    ledge_level_destroy(level);
    assert_load(moon, &(LedgeLoadOptions){.physics = "clasic"},
                "1:1: error: unknown physics profile \"clasic\"; did you mean \"classic\"?");
}

static void the_order_of_keys_changes_nothing(void **state) {
    (void)state;
    LedgeLevel *first = assert_load(
        "{'tiles': ['PabF', '####'], 'legend': {'a': 'a', 'b': 'b'}, 'areas': {'x': {'tiles': ['.']}, 'y': "
        "{'tiles': ['#']}},"
        "'blocks': {'a': {'rules': [{'on': 'overlap', 'if': {'switch': 's', 'switch_off': 't'}, 'do': []}]},"
        "'b': {'rules': [{'on': 'overlap', 'do': [{'toggle': 't'}, {'toggle': 's'}]}]}}}",
        NULL, "warning...\"x\"\nwarning...\"y\"");
    LedgeLevel *second = assert_load(
        "{'blocks': {'b': {'rules': [{'do': [{'toggle': 't'}, {'toggle': 's'}], 'on': 'overlap'}]},"
        "'a': {'rules': [{'do': [], 'if': {'switch_off': 't', 'switch': 's'}, 'on': 'overlap'}]}},"
        "'areas': {'y': {'tiles': ['#']}, 'x': {'tiles': ['.']}}, 'legend': {'b': 'b', 'a': 'a'}, 'tiles': "
        "['PabF', '####']}",
        NULL, "warning...\"y\"\nwarning...\"x\"");
    assert_true(first->hash == second->hash);
    assert_memory_equal(first->map.cells, second->map.cells, first->map.cell_count * sizeof(uint16_t));
    assert_int_equal(ledge_level_find_switch(first, "s"), ledge_level_find_switch(second, "s"));
    ledge_level_destroy(first);
    ledge_level_destroy(second);
}

static void each_mistake_gets_one_placed_error(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {"{'format': 2, 'cells': []}", "1:12: error: this file is in format 2"},
        {"{'name': 'x'}", "1:1: error: a level needs \"tiles\""},
        {"{'tiels': ['P']}", "1:2: error: unknown key \"tiels\"; did you mean \"tiles\"?"},
        {"{'tiles': 'P'}", "1:11: error: \"tiles\" must be a list of strings"},
        {"{'tiles': ['']}", "1:11: error: \"tiles\" has no cells"},
        {"{'tiles': [['P'], '#']}", "1:12: error: this must be a string with a character for each cell"},
        {"{'tiles': ['.F', '##']}", "1:2: error: the level has no player; put a \"P\""},
        {"{'tiles': ['P',\n'.P']}",
         "2:3: error: a level has only one player, and there is another on line 1"},
        {"{'tiles': ['P\\u002e§§W',\n'§\\t']}",
         "1:20:...symbol \"§\" (U+00A7)\n1:22:...did you mean \"w\"?\n2:2:...\"§\"\n2:3:...a tab"},
        {PLAIN_LEVEL "'time': -5}", "2:9: error: \"time\" must be a whole number from 1"},
        {PLAIN_LEVEL "'theme': 'cave'}", "2:10: error: \"theme\" must be \"castle\", \"forest\""},
        {PLAIN_LEVEL "'music': 'bos'}", "2:10: error: unknown tune \"bos\"; did you mean \"boss\"?"},
        {PLAIN_LEVEL "'physics': 'clasic'}", "2:12:...did you mean \"classic\"?"},
        {PLAIN_LEVEL "'physics': {'gravty': 1, 'brake': 0, 'run_speed': 129}}",
         "2:13:...\"gravity\"?\n2:35:...above 0\n2:51:...at most 128"},
        {PLAIN_LEVEL "'legend': {'ab': 'ice', 'ice': 'i', 'c': 'brik', 'd': 5}}",
         "2:12:...one character\n2:25:...write \"i\": \"ice\"\n2:42:...\"brick\"?\n2:55:...must be the name"},
        {PLAIN_LEVEL "'legend': {'p': 'pipe'}}", "2:17: error: the entity \"pipe\" needs \"to\""},
        {PLAIN_LEVEL "'entities': {}}", "2:13: error: \"entities\" must be a list"},
        {PLAIN_LEVEL "'entities': ['walker']}", "2:14: error: this must be an entity"},
        {PLAIN_LEVEL "'entities': [{'at': [1, 0]}]}", "2:14: error: an entity needs a \"type\""},
        {PLAIN_LEVEL "'entities': [{'typ': 'walker', 'at': [1, 0]}]}", "2:15:...did you mean \"type\"?"},
        {PLAIN_LEVEL "'entities': [{'type': 'walker'}]}", "2:14: error: an entity needs \"at\""},
        {PLAIN_LEVEL "'entities': [{'type': 'coin', 'at': [1]}]}",
         "2:23:...\"coin\" is a block\n2:37:...must be [column, row]"},
        {PLAIN_LEVEL "'entities': [{'type': 'walker', 'at': [1e9, 0], 'facing': 'up', 'sped': 1}]}",
         "2:40:...to 16384\n2:59:...\"left\" or \"right\"\n2:65:...\"speed\"?"},
        {PLAIN_LEVEL "'entities': [{'type': 'platform', 'at': [1, 0], 'path': [4, 0]}]}",
         "2:57:...a list of places"},
        {PLAIN_LEVEL "'entities': [{'type': 'door', 'at': [1, 0], 'to': [1, 0], 'area': 'cave'}]}",
         "2:67: error: unknown area \"cave\""},
        {PLAIN_LEVEL "'nmae': '', 'entities': [{'type': 'door', 'at': [1, 0], 'to': [99, 0]}]}",
         "2:1:...\"name\"?\n2:26:...leads nowhere"},
        {PLAIN_LEVEL "'areas': {'main': {'tiles': ['.']}, 'b': {}, 'c': {'tiles': ['.'], 'time': 1}}}",
         "2:11:...first room's name\n2:42:...needs \"tiles\"\n2:68:...unknown key \"time\""},
        {"{'tiles': ['F'], 'entities': [{'type': 'player', 'at': [1, 0]}]}",
         "1:31: error: this player is outside the level"},
        {"{'tiles': ['F'], 'entities': [{'type': 'playr', 'at': [0, 0]}]}",
         "1:40:...did you mean \"player\"?"},
        {"{'tiles': ['P§'\n'##'] 'nmae': 1}",
         "1:14:...unknown symbol\n1:16:...comma\n2:6:...comma\n2:7:...\"name\"?"},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void what_is_surely_wrong_gets_a_warning(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {"{'tiles': ['P', '#']}", "1:2: warning: the level has no goal"},
        {"{'tiles': ['.PF', '#.#']}", "1:14: warning: the player starts over a pit"},
        {"{'tiles': ['#F'], 'entities': [{'type': 'player', 'at': [0, 0]}]}",
         "1:32: warning: the player starts inside a wall"},
        {PLAIN_LEVEL "'entities': [{'type': 'walker', 'at': [2, 1]}]}",
         "2:14: warning: this walker is inside a solid"},
        {PLAIN_LEVEL "'entities': [{'type': 'walker', 'at': [8, 0]}]}",
         "2:14: warning: this walker is outside the level...[7, 1]"},
        {PLAIN_LEVEL "'entities': [{'type': 'walker', 'at': [2, 2]}]}",
         "2:14: warning: this walker is outside"},
        {PLAIN_LEVEL "'legend': {'i': 'ice'}}", "2:12: warning: the legend's \"i\" is unused"},
        {"{'tiles': ['PF', '#x'], 'legend': {'x': 'on_block'}}",
         "1:20: warning: nothing in the level toggles the switch"},
        {"{'tiles': ['PFt', '#g#'], 'legend': {'g': 'gate', 't': 'lever'}, 'blocks': {\n'gate': {'while': "
         "{'opne': 'ground'}},"
         "'lever': {'rules': [{'on': 'overlap', 'do': [{'toggle': 'open'}]}]}}}",
         "2:28: warning: nothing in the level toggles the switch \"opne\"; did you mean \"open\"?"},
        {PLAIN_LEVEL "'blocks': {'a': {'sides': ['top']}}}", "2:27: warning: \"sides\" does nothing"},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void what_is_merely_unusual_gets_none(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {"{'tiles': ['PF', '..', '=.']}", ""},
        {"{'tiles': ['.P.F', '#..#'], 'entities': [{'type': 'platform', 'at': [1, 1], 'width': 1}]}", ""},
        {"{'tiles': ['PF', '~#'], 'legend': {'~': 'water'}}", ""},
        {PLAIN_LEVEL "'entities': [{'type': 'walker', 'at': [2, -5]}]}", ""},
        {PLAIN_LEVEL "'entities': [{'type': 'platform', 'at': [2, 9], 'path': [[2, -3]], 'mode': 'wrap'}]}",
         ""},
        {"{'tiles': ['P*', '##'], 'legend': {'*': 'exit'}, 'blocks': {'exit': {'rules': [{'on': 'overlap', "
         "'do': [{'win': true}]}]}}}",
         ""},
        {"{'tiles': ['PF', 'sx'], 'legend': {'x': 'on_block', 's': 'switch'}}", ""},
        {PLAIN_LEVEL "'blocks': {'spare': {'while': {'never': 'ground'}}}}", ""},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

/* Below the player and the ground come `full_rows` rows of `fill`, and then empty ones. */
static void assert_size(size_t width, size_t height, char fill, size_t full_rows, const char *messages) {
    LedgeText json = {0};
    ledge_text_append(&json, "{'tiles': ['PF', '##',");
    for (size_t row = 2; row < height; row++) {
        ledge_text_append(&json, "'");
        ledge_text_append_repeated(&json, fill, row - 2 < full_rows ? width : 0);
        ledge_text_append(&json, "',");
    }
    ledge_text_append(&json, "]}");
    ledge_level_destroy(assert_load(json.data, NULL, messages));
    ledge_text_free(&json);
}

static void the_limits_are_exact(void **state) {
    (void)state;
    assert_size(LEDGE_LEVEL_SIDE_LIMIT, 3, '.', 1, "");
    assert_size(LEDGE_LEVEL_SIDE_LIMIT + 1, 3, '.', 1, "error: this row has 16385 tiles");
    assert_size(2, LEDGE_LEVEL_SIDE_LIMIT, '.', 1, "");
    assert_size(2, LEDGE_LEVEL_SIDE_LIMIT + 1, '.', 1, "error: there are 16385 rows");
    assert_size(4000, 4000, '.', 1, "");
    assert_size(4000, 4001, '.', 1, "error: ...16 million cells");
    /* With the goal, that is one too many. */
    assert_size(LEDGE_LEVEL_ENTITY_LIMIT / 20, 22, 'w', 20, "error: ...200,000 entities");
}

static void *load_repeatedly(void *hash) {
    for (int round = 0; round < 10; round++) {
        LedgeDiagnostics diagnostics = {0};
        LedgeLevel *level =
            ledge_level_load_string("a.json", "{\"tiles\": [\"P\", \"#\"]}", NULL, &diagnostics);
        *(uint64_t *)hash += level ? level->hash : 0;
        ledge_level_destroy(level);
        ledge_diagnostics_free(&diagnostics);
    }
    return NULL;
}

static void threads_load_at_once(void **state) {
    (void)state;
    uint64_t hashes[2] = {0};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, load_repeatedly, &hashes[0]), 0);
    load_repeatedly(&hashes[1]);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_true(hashes[0] != 0 && hashes[0] == hashes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_become_cells_and_spawns),
        cmocka_unit_test(an_entity_with_settings_gets_a_kind_of_its_own),
        cmocka_unit_test(rooms_have_their_own_legends_and_looks),
        cmocka_unit_test(physics_is_named_changed_or_overridden),
        cmocka_unit_test(the_order_of_keys_changes_nothing),
        cmocka_unit_test(each_mistake_gets_one_placed_error),
        cmocka_unit_test(what_is_surely_wrong_gets_a_warning),
        cmocka_unit_test(what_is_merely_unusual_gets_none),
        cmocka_unit_test(the_limits_are_exact),
        cmocka_unit_test(threads_load_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
