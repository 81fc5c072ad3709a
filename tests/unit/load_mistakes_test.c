/* The mistakes that people make, and that each gets its cause and its cure with no message that follows from
 * it. */
#include "ledge/file.h"
#include "support/loading.h"
#include "support/messages.h"
#include "support/scratch_folder.h"

#define ENTITY(text) PLAIN_LEVEL "'entities': [\n" text "]}"
#define BLOCK(text) "{'tiles': ['P.F', '#b#'], 'legend': {'b': 'mine'}, 'blocks': {'mine':\n" text "}}"
#define RULES(text) BLOCK("{'extends': 'ground', 'rules': [\n" text "]}")
#define ABOVE(name) "{'tiles': ['PF', 'x#'], 'legend': {'x': '" name "'}"

static void another_word_or_a_misplaced_key_is_explained(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {PLAIN_LEVEL "'title': 'x'}", "2:1:...did you mean \"name\"?"},
        {PLAIN_LEVEL "'rooms': {}}", "2:1:...did you mean \"areas\"?"},
        {PLAIN_LEVEL "'width': 8}", "2:1:...give the size"},
        {PLAIN_LEVEL "'gravity': 1}", "2:1:...inside \"physics\""},
        {PLAIN_LEVEL "'areas': {'b': {'tiles': ['.'],\n'time': 5}}}",
         "2:11: warning\n3:1:...outside \"areas\""},
        {"{'map': ['PF', '##']}", "1:2:...did you mean \"tiles\"?"},
        {"{'blocks': {}}", "1:1:...ledge check --definitions"},
        {ENTITY("{'type': 'walker', 'pos': [3, 0]}"), "3:20:...\"at\": [column, row]"},
        {ENTITY("{'type': 'walker', 'at': [3, 0], 'direction': 'left'}"), "3:34:...\"facing\"?"},
        {ENTITY("{'type': 'zeppelin', 'at': [3, 0], 'lift': 1}"), "3:10:...need --plugin"},
        {BLOCK("{'solid': true}"), "2:2:...\"collision\": \"solid\""},
        {BLOCK("{'on': 'land'}"), "2:2:...it goes in a rule"},
        {RULES("{'on': 'land', 'by': 'enemy', 'do': []}"), "3:16:...inside \"if\""},
        {"{'tiles': ['PsF', '###'], 'legend': {'s':\n{'extends': 'ground'}}}",
         "2:1:...cannot define a block"},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void one_mistake_gets_one_message(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {"{'tiles': ['pF', '##']}", "1:13:...did you mean \"P\"?"},
        {"{'tiles': ['PsF', '###'],\n'legends': {'s': 'spring'}}", "2:1:...did you mean \"legend\"?"},
        {"{'tiles': ['PsF', '###'], 'legend': {\n'spring': 's'}}", "2:1:...the character comes first"},
        {"{'tiles': ['PsF', '###'], 'legend':\n[{'s': 'spring'}]}", "2:1:...must be an object"},
        {"{'tiles': ['PsF', '###'], 'legend': {'s': 'jam'},\n'block': {'jam': {}}}", "2:1:...\"blocks\"?"},
        {"{'tiles': ['..', '##'],\n'entites': [{'type': 'player', 'at': [0, 0]}]}", "2:1:...\"entities\"?"},
        {"{'tiles': ['PF', 'X#']}", "1:19:...unknown symbol"},
        {BLOCK("{'extends': 'grond', 'sides': ['top']}"), "2:13:...did you mean \"ground\"?"},
        {BLOCK("{'extend': 'ground', 'rules': [{'on': 'land', 'do': []}]}"), "2:2:...\"extends\"?"},
        {ENTITY("{'type': 'walker', 'at': [3, 0]\n{'type': 'walker', 'at': [4, 0]}"), "4:1:...needs its '}'"},
        {ENTITY("{'type': 'platfrom', 'at': [3, 0], 'width': 2}"), "3:10:...\"platform\"?"},
        {ENTITY("{'type': 'dor', 'at': [3, 0]}"), "3:10:...\"door\"?"},
        {RULES("{'on': 'land', 'do': [{'timer': 9,\n'become': 'used'}]}"), "4:1:...an object of its own"},
        {"{'tiles': [\n.P.F\n####\n]}", "2:1:...double quotes\n3:1:...double quotes"},
        {"{'tiles': ['PF',\n'#\\'\n]}", "2:1:...to end it with a backslash"},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void mistakes_that_are_apart_come_in_one_run(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {PLAIN_LEVEL "'physics': {'gravity': 0,5,\n'brake': -1},\n'time': 1:30}",
         "2:25:...takes a point\n3:10:...above 0\n4:10:...as one number"},
        {ENTITY("{'type': 'platfrom', 'at': [3, 0],\n'widht': 2,\n'speed': 999}"),
         "3:10:...\"platform\"?\n4:1:...\"width\"?\n5:10:...128"},
        {"{'tiles': ['PF', '##',\n'nmae': 'x'}", "2:1:...needs its ']'\n2:1:...\"name\"?"},
        {"{'tiles': ['P.', '.#'],\n'legend': {'z': 'ice'},\n'theme': 'cave'}",
         "1:2: warning...no goal\n1:13: warning...pit\n2:12: warning...unused\n3:10: error...\"theme\""},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void a_place_outside_is_given_its_likely_cause(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {ENTITY("{'type': 'walker', 'at': [0, 5]}"), "3:1: warning...the column comes first"},
        {ENTITY("{'type': 'walker', 'at': [64, 16]}"), "3:1: warning...cells, not pixels"},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void a_pit_is_whatever_cannot_stop_a_fall(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {ABOVE("hidden_box") "}", "1:13: warning...pit"},
        {ABOVE("lava") "}", "1:13: warning...pit"},
        {ABOVE("empty") ", 'entities': [{'type': 'door', 'at': [0, 1], 'to': [1, 0]}]}",
         "1:13: warning...pit"},
        {ABOVE("ladder") "}", ""},
        {ABOVE("slope_up") "}", ""},
        {ABOVE("cannon") "}", ""},
        {ABOVE("fan") ", 'blocks': {'fan': {'rules': [{'on': 'overlap', 'do': [{'launch': -6}]}]}}}", ""},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void a_rule_that_cannot_fire_gets_a_warning(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {BLOCK("{'rules': [{'on': 'land', 'do': []}]}"), "2:19: warning...bodies pass through it"},
        {RULES("{'on': 'overlap', 'do': []}"), "3:8: warning...cannot overlap a solid"},
        {RULES("{'on': 'land', 'do': []},\n{'on': 'land', 'do': []}"), "4:8: warning...an earlier one"},
        {RULES("{'on': 'land', 'if': {'coins': 1}, 'do': []}, {'on': 'land', 'do': []}"), ""},
        {RULES("{'on': 'land', 'do': []}, {'on': 'land', 'if': {'by': 'any'}, 'do': []}"), ""},
        {RULES("{'on': 'overlap', 'if': {'by': 'enemy'}, 'do': []}"), ""},
        {BLOCK("{'extends': 'brick', 'collision': 'none'}"), ""},
        {PLAIN_LEVEL "'blocks': {'parent': {'rules': [{'on': 'land', 'do': []}]}}}", ""},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

#define ROOM(name, entities) "\n'" name "': {'tiles': ['...', '###'], 'entities': [" entities "]},"
#define DOOR(area) "{'type': 'door', 'at': [1, 0], 'to': [0, 0], 'area': '" area "'}"
#define TELEPORT(arguments)                                                                                 \
    "{'tiles': ['P.F', '#b#'], 'legend': {'b': 'mine'}, 'blocks': {'mine': {'extends': 'ground', 'rules': " \
    "[\n"                                                                                                   \
    "{'on': 'land', 'do': [{'teleport': " arguments "}]}]}}"

static void a_way_that_leads_nowhere_gets_a_warning(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {PLAIN_LEVEL "'areas': {" ROOM("a", DOOR("main")) "}}", "3:1: warning...leads to the room \"a\""},
        {PLAIN_LEVEL "'areas': {" ROOM("a", DOOR("b")) ROOM("b", DOOR("a")) "}}",
         "3:1: warning...\"a\"\n4:1: warning...\"b\""},
        {PLAIN_LEVEL "'entities': [" DOOR("b") "], 'areas': {" ROOM("a", "") ROOM("b", DOOR("a")) "}}", ""},
        {PLAIN_LEVEL "'entities': [" DOOR("cavr") "], 'areas': {" ROOM("cave", "") "}}", "...\"cave\"?"},
        {"{'tiles': ['.F', '##'], 'areas': {'a': {'tiles': ['P', '#']}}}", "1:2: warning...\"main\""},
        {TELEPORT("{'to': [0, 0], 'area': 'a'}") ", 'areas': {" ROOM("a", "") "}}", ""},
        {TELEPORT("[0, 1]") "}", "2:36: warning...inside a solid"},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void inherited_rules_count_towards_a_limit(void **state) {
    (void)state;
    LedgeText text = {0};
    ledge_text_append(&text, PLAIN_LEVEL "'blocks': {'a': {'rules': [");
    for (int rule = 0; rule < 1000; rule++) {
        ledge_text_append(&text, "{'on': 'timer', 'do': [{'score': 1}]},");
    }
    ledge_text_append(&text, "]},");
    for (int block = 0; block < 2000; block++) {
        ledge_text_format(&text, "'a%d': {'extends': 'a'},", block);
    }
    ledge_text_append(&text, "}}");
    assert_load(text.data, NULL, "error: with what they inherit...4 million");
    ledge_text_free(&text);
}

static void a_missing_file_is_matched_with_its_neighbours(void **state) {
    (void)state;
    loading_write("winds.json", "{'name': 'x'}");
    assert_load(PLAIN_LEVEL "'include': ['winds']}", NULL, "2:13:...did you mean \"winds.json\"?");
    assert_load(PLAIN_LEVEL "'include': ['winds.json']}", NULL, "winds.json:1:2:...it goes in a level");
    LedgeDiagnostics diagnostics = {0};
    assert_null(ledge_file_read("winds.jsn", NULL, &diagnostics));
    assert_messages(&diagnostics, "cannot read the file...did you mean \"winds.json\"?");
}

static void a_misspelt_key_is_not_also_missing(void **state) {
    (void)state;
    static const char *const keys[] = {"levels", "name", NULL};
    LedgeDiagnostics diagnostics = {0};
    LedgeDocument document;
    assert_true(ledge_document_from_string(&document, "pack.json", "{\"level\": []}", &diagnostics));
    ledge_json_check_keys(&document, document.root, NULL, keys);
    assert_null(ledge_json_require(&document, document.root, "levels"));
    assert_null(ledge_json_require(&document, document.root, "name"));
    assert_messages(&diagnostics, "1:1:...\"name\" is missing\n1:2:...did you mean \"levels\"?");
    ledge_document_free(&document);
}

static void a_name_that_may_be_a_plugins_says_so(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {ENTITY("{'type': 'talker', 'at': [3, 0]}"), "3:10:...\"walker\"?...--plugin"},
        {ABOVE("gremlin") "}", "--plugin"},
        {ABOVE("talker") "}", "\"walker\"?...--plugin"},
        {"{'tiles': ['PxF', '###'], 'legend': {'x':\n{'type': 'gremlin'}}}", "2:10:...--plugin"},
        {PLAIN_LEVEL "'entity_types': {'gremlin': {'rest': 30}}}", "2:18:...--plugin"},
        {PLAIN_LEVEL "'entity_types': {'imp': {'extends': 'gremlin'}}}", "2:37:...--plugin"},
        {ENTITY("{'type': 'cannon', 'at': [3, 0], 'shot': 'gremlin'}"), "3:42:...--plugin"},
        {RULES("{'on': 'bump', 'do': [{'spawn': 'gremlin'}]}"), "3:33:...--plugin"},
        {RULES("{'on': 'bump', 'do': [{'round': 1}]}"), "3:24:...\"sound\"?...--plugin"},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void one_row_that_is_one_character_out_gets_a_note(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {"{'tiles': ['....', 'P..F',\n'###']}", "2:5: note: this row is one character shorter"},
        {"{'tiles': ['....', 'P..F',\n'#####']}", "2:7: note: this row is one character longer"},
        {"{'tiles': ['....', 'P..F', '\u00e9###'], 'legend': {'\u00e9': 'ground'}}", ""},
        {"{'tiles': ['..', 'P..F', '####']}", ""},
        {"{'tiles': ['...', '...', 'P..F', '####']}", ""},
        {"{'tiles': ['', '....', 'P..F', '###']}", ""},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

#define CHECKPOINT(rows) "{'legend': {'C': 'checkpoint'}, 'tiles': [" rows "]}"
#define SAVER(block, rows) "{'legend': {'C': 'saver'}, 'blocks': {'saver': " block "}, 'tiles': [" rows "]}"
#define SAVES(trigger) "'rules': [{'on': '" trigger "', 'do': [{'checkpoint': true}]}]"
#define STOREYS "'P..........F', '############',\n'.....C......', '############'"

static void a_checkpoint_over_a_pit_gets_a_warning(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {CHECKPOINT("\n'PC.C.F', '##...#'"), "2:5: warning: this checkpoint is over a pit"},
        {CHECKPOINT("'P..C.F', '#....#', '######'"), ""},
        {"{'legend': {'C': 'checkpoint', 'l': 'lava'}, 'tiles': [\n'P.C.F', '#lll#', '#####']}",
         "2:4: warning: this checkpoint is over a pit"},
        {"{'legend': {'C': 'checkpoint', 'l': 'lava'}, 'tiles': ['P.C.F', '#####', '#lll#']}", ""},
        {SAVER("{" SAVES("overlap") "}", "\n'P.C.F', '#...#'"), "2:4: warning: this saver is over a pit"},
        {SAVER("{'extends': 'ground', " SAVES("land") "}", "'P...F', '#.C.#'"), ""},
        {SAVER("{'rules': [{'on': 'overlap', 'do': [{'checkpoint': false}]}]}", "'P.C.F', '#...#'"), ""},
        {"{'legend': {'C': 'checkpoint'}, 'tiles': ['P.C.F', '#...#'],"
         " 'entities': [{'type': 'platform', 'at': [2, 1]}]}",
         ""},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void a_checkpoint_that_reaches_through_a_floor_gets_a_warning(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {CHECKPOINT(STOREYS), "2:7: warning: this checkpoint reaches through the floor...[5, 0]"},
        {SAVER("{'cells_above': 2, " SAVES("overlap") "}", STOREYS), "2:7: warning: this saver reaches"},
        {SAVER("{'cells_above': 1, " SAVES("overlap") "}", STOREYS), ""},
        {CHECKPOINT("'.......', '..###..',\n'P.#C#.F', '#######'"), "2:5:...reaches through the floor"},
        /* A ledge that one can walk round, and a ceiling with nothing above. */
        {CHECKPOINT("'.......', '.#####.', 'P..C..F', '#######'"), ""},
        {CHECKPOINT("'#######', 'P..C..F', '#######'"), ""},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_word_or_a_misplaced_key_is_explained),
        cmocka_unit_test(one_mistake_gets_one_message),
        cmocka_unit_test(mistakes_that_are_apart_come_in_one_run),
        cmocka_unit_test(a_place_outside_is_given_its_likely_cause),
        cmocka_unit_test(a_pit_is_whatever_cannot_stop_a_fall),
        cmocka_unit_test(a_rule_that_cannot_fire_gets_a_warning),
        cmocka_unit_test(a_way_that_leads_nowhere_gets_a_warning),
        cmocka_unit_test(inherited_rules_count_towards_a_limit),
        SCRATCH_TEST(a_missing_file_is_matched_with_its_neighbours),
        cmocka_unit_test(a_misspelt_key_is_not_also_missing),
        cmocka_unit_test(a_name_that_may_be_a_plugins_says_so),
        cmocka_unit_test(one_row_that_is_one_character_out_gets_a_note),
        cmocka_unit_test(a_checkpoint_over_a_pit_gets_a_warning),
        cmocka_unit_test(a_checkpoint_that_reaches_through_a_floor_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
