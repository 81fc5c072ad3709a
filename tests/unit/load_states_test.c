/* Mistakes in the states of an entity, and whose names win. */
#include "ledge/behaviour.h"
#include "ledge/cast.h"
#include "support/loading.h"
#include "support/test.h"

#include <string.h>

/* The kind's keys start line 3, and a state's or a rule's line 4. */
#define KIND(keys) PLAIN_LEVEL "'entity_types': {'it': {\n" keys "}}}"
#define STATE(keys) KIND("'states': {'go': {\n" keys "}}")
#define RULE(rule) KIND("'states': {'go': {'rules': [\n" rule "]}}")

static void each_mistake_gets_one_placed_message(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {RULE("{'on': 'wall', 'do': [{'state': 'og'}]}"), "4:33: error: unknown state \"og\"; ...\"go\""},
        {RULE("{'on': 'wall', 'if': {'state': 'asleep'}, 'do': []}"),
         "4:32: error: unknown state \"asleep\"; its states are go"},
        {RULE("{'on': 'tick', 'do': [{'become': 'empty'}]}"), "4:24: error: \"become\" needs a cell"},
        {RULE("{'on': 'tick', 'do': [{'checkpoint': true}]}"), "4:24: error: \"checkpoint\" needs a cell"},
        {RULE("{'on': 'tick', 'if': {'by': 'enemy', 'charges': 1}, 'do': []}"),
         "4:23: error: \"by\" needs a cell\n4:38:...needs a cell"},
        {RULE("{'on': 'tick', 'do': [{'shot': 'bolt'}]}"),
         "4:24: error: unknown action \"shot\"; did you mean \"shoot\"?"},
        {RULE("{'on': 'tick', 'do': [{'walk': 2}]}"), "4:24: error: \"walk\" is a motion and no action"},
        {RULE("{'on': 'tick', 'do': [{'shoot': 'blot'}]}"), "4:33: error: unknown entity \"blot\""},
        {RULE("{'on': 'tick', 'do': [{'shoot': 'player'}]}"), "4:33:...only one"},
        {RULE("{'on': 'stomped', 'do': []}"), "4:8:...did you mean \"stomp\"?"},
        {RULE("{'on': 'tick', 'do': []}, {'on': 'tick', 'if': {'after': 9}, 'do': []}"),
         "4:34: warning: this rule never fires"},
        {RULE("{'on': 'stomp', 'if': {'blow': 'shot'}, 'do': []}"), "4:8:...\"blow\" holds only on \"hit\""},
        {RULE("{'on': 'touch', 'if': {'other': 'crate'}, 'do': []}"),
         "4:8:...\"other\" holds only on \"meet\""},
        {STATE("'walk': 1, 'fly': {}"), "4:12: error: a state has only one motion"},
        {STATE("'walk': 'fast'"), "4:9: error: \"walk\" must be a number"},
        {STATE("'wlak': 1"), "4:1:...did you mean \"walk\"?"},
        {STATE("'health': 2"), "4:1:...goes outside \"states\""},
        {STATE("'jump': -4"), "4:1:...it is an action"},
        {STATE("'on': 'tick'"), "4:1:...it goes in a rule"},
        {KIND("'states': {'a': {}, 'b': {}}"),
         "2:18: error: \"it\" has several states, so it needs \"start\""},
        {KIND("'strat': 'a', 'states': {'a': {}, 'b': {}}"), "3:1:...did you mean \"start\"?"},
        {KIND("'start': 'c', 'states': {'a': {}}"), "3:10: error: unknown state \"c\""},
        {KIND("'start': 'a', 'states': {'a': {}, 'b': {'rules': [{'on': 'tick', 'do': [{'state': 'b'}]}]}}"),
         "3:35: warning: nothing reaches the state \"b\""},
        {KIND("'states': {}"), "3:11: error: an entity needs at least one state"},
        {KIND("'states': []"), "3:11: error: \"states\" must be an object"},
        {KIND("'walk': 1, 'states': {'a': {}}"), "3:1:...it goes in one of the \"states\""},
        {KIND("'role': 'boss', 'states': {'a': {}}"), "3:9: error: ...\"boss\""},
        {KIND("'counters': ['a', 'b', 'c', 'd', 'e', 'f', 'g'], 'states': {'a': {}}"),
         "3:44:...at most 6 counters"},
        {KIND("'extends': 'walker', 'states': {'a': {}}"), "3:22:...states are built in"},
        {PLAIN_LEVEL "'entity_types': {'player': {'states': {'a': {}}}}}", "2:29:...states are built in"},
        {PLAIN_LEVEL "'blocks': {'a': {'rules': [{'on': 'bump', 'do': [\n{'turn': true}]}]}}}",
         "3:2: error: \"turn\" is about an entity"},
        {PLAIN_LEVEL "'entity_types': {'it': {'states': {'a': {'follow': 1}}}}, 'entities': [\n{'type': "
                     "'it', 'at': [3, 0]}]}",
         "3:...needs a \"path\""},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void the_review_knows_what_entities_do(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        /* A state that only a kind which extends it reaches. */
        {PLAIN_LEVEL "'entity_types': {'a': {'start': 'x', 'states': {'x': {}, 'y': {}}}, 'b': {'extends': "
                     "'a', 'start': 'y'}}}",
         ""},
        /* It is the goal, and it works a switch by a rule that it inherits. */
        {"{'tiles': ['P.b.G', '#####'], 'legend': {'b': 'b', 'G': 'gate'}, 'blocks': {'gate': {'while': "
         "{'open': 'empty'}}},"
         "'entity_types': {'a': {'states': {'x': {'rules': [{'on': 'beaten', 'do': [{'switch_on': 'open'}, "
         "{'win': true}]}]}}},"
         "'b': {'extends': 'a', 'role': 'item'}}}",
         ""},
        {"{'tiles': ['P.aF', '####'], 'legend': {'a': 'a'}, 'entity_types': {'a': {'states': {'x': {'rules': "
         "[\n"
         "{'on': 'tick', 'if': {'switch': 'red'}, 'do': [{'teleport': [9, 0]}]}]}}}}}",
         "2:33: warning: nothing in the level toggles the switch \"red\"\n2:61: error: this place is "
         "outside"},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static const LedgeEntityType *type_named(const LedgeLevel *level, const char *name) {
    return level->kinds[ledge_level_find_kind(level, name)].type;
}

static void a_levels_own_names_win_over_the_librarys(void **state) {
    (void)state;
    LedgeLevel *level = assert_load(
        PLAIN_LEVEL "'entity_types': {'charger': {'states': {'only': {}}}, 'bomb': {'extends': 'walker'},"
                    "'bolt': {'extends': 'pipe'}, 'blast': {'extends': 'player'}}}",
        NULL, "");
    assert_int_equal(type_named(level, "charger")->state_count, 2);
    assert_ptr_equal(type_named(level, "bomb"), type_named(level, "walker"));
    ledge_level_destroy(level);
}

static void run_nothing(const LedgeFiring *firing, const void *arguments) {
    (void)firing;
    (void)arguments;
}

static void a_plugins_names_win_and_leave_the_library_whole(void **state) {
    (void)state;
    static const LedgeAction jump = {.name = "jump", .run = run_nothing};
    static const LedgeAction heal = {.name = "heal", .run = run_nothing};
    static const LedgeState states[] = {{.name = "sit"}};
    static const LedgeEntityType hopper = {"hopper", .width = 8, .height = 8, LEDGE_STATES(states)};
    static const LedgeEntityType heart = {"heart", .width = 8, .height = 8, LEDGE_STATES(states)};
    const LedgeExtension plugin = {1, "old", .actions = (const LedgeAction *const[]){&jump, &heal, NULL},
                                   .entity_types = (const LedgeEntityType *const[]){&hopper, &heart, NULL}};
    LedgeLoadOptions options = {.extensions =
                                    (const LedgeExtension *const[]){&ledge_cast_extension, &plugin, NULL}};
    LedgeLevel *level = assert_load("{'tiles': ['P.h.F', '#####'], 'legend': {'h': 'heart'},"
                                    "'blocks': {'a': {'rules': [{'on': 'bump', 'do': [{'jump': true}]}]}}}",
                                    &options, "");
    assert_ptr_equal(type_named(level, "hopper"), &hopper);
    assert_ptr_equal(level->kinds[level->map.spawns[0].kind].type, &heart);
    assert_ptr_equal(level->blocks[ledge_level_find_block(level, "a")].rules->actions->action, &jump);
    size_t count;
    const LedgeRule *rules = ledge_kind_rules(&level->kinds[ledge_level_find_kind(level, "charger")], &count);
    size_t jumps = 0;
    for (size_t index = 0; index < count; index++) {
        for (size_t step = 0; step < rules[index].action_count; step++) {
            const LedgeAction *action = rules[index].actions[step].action;
            jumps += action != &jump && strcmp(action->name, "jump") == 0;
        }
    }
    assert_int_equal(jumps, 2);
    ledge_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_gets_one_placed_message),
        cmocka_unit_test(the_review_knows_what_entities_do),
        cmocka_unit_test(a_levels_own_names_win_over_the_librarys),
        cmocka_unit_test(a_plugins_names_win_and_leave_the_library_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
