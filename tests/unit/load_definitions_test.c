/* Definitions of blocks and entities, the files that they come from, and the extensions that they rest on. */
#include "ledge/cast.h"
#include "ledge/image.h"
#include "support/loading.h"
#include "support/messages.h"
#include "support/scratch_folder.h"

#include <string.h>
#include <unistd.h>

#define BLOCKS(definitions) PLAIN_LEVEL "'blocks': {" definitions "}}"
#define RULE(rule) PLAIN_LEVEL "'blocks': {'a': {'rules': [\n" rule "]}}}"
#define ACTION(action) RULE("{'on': 'land', 'do': [\n" action "]}")
#define KINDS(definitions) PLAIN_LEVEL "'entity_types': {" definitions "}}"
#define HURT(shape) KINDS("'walker': {'hurt':\n" shape "}")

static const LedgeBlock *block_named(const LedgeLevel *level, const char *name) {
    int32_t index = ledge_level_find_block(level, name);
    assert_int_not_equal(index, LEDGE_NONE);
    return &level->blocks[index];
}

static const LedgeKind *kind_named(const LedgeLevel *level, const char *name) {
    int32_t index = ledge_level_find_kind(level, name);
    assert_int_not_equal(index, LEDGE_NONE);
    return &level->kinds[index];
}

static void write_picture(const char *path, int32_t width) {
    LedgeColor pixels[64] = {0};
    assert_true(ledge_image_save(&(LedgeImage){.width = width, .height = 1, .pixels = pixels}, path, NULL));
}

static bool was_read(const LedgeLoadRecord *record, const char *path) {
    for (uint32_t index = 0; index < record->files.count; index++) {
        if (strcmp(record->files.items[index], path) == 0) {
            return true;
        }
    }
    return false;
}

static void a_block_inherits_all_that_it_does_not_give(void **state) {
    (void)state;
    LedgeLevel *level =
        assert_load(BLOCKS("'a': {'extends': 'z', 'rules': [], 'sprite': 'ice'},"
                           "'z': {'extends': 'hidden_box', 'friction': 0.5, 'sides': ['top', 'right']}"),
                    NULL, "");
    const LedgeBlock *child = block_named(level, "a");
    const LedgeBlock *parent = block_named(level, "z");
    assert_true(parent->rule_count > 0 && child->rule_count == 0);
    assert_true(!parent->visible && child->visible);
    assert_int_equal(child->friction, LEDGE_FIXED(0.5));
    assert_int_equal(child->sides, LEDGE_SOLID_TOP | LEDGE_SOLID_RIGHT);
    assert_int_equal(child->spent, ledge_level_find_block(level, "used"));
    ledge_level_destroy(level);
}

static void an_override_leaves_shipped_children_alone(void **state) {
    (void)state;
    LedgeLevel *level =
        assert_load(BLOCKS("'ground': {'extends': 'stair', 'conveyor': 1}, 'mine': {'extends': 'ground'},"
                           "'used': {'extends': 'used', 'friction': 2}"),
                    NULL, "");
    assert_int_equal(block_named(level, "mine")->conveyor, LEDGE_ONE);
    assert_int_equal(block_named(level, "stair")->conveyor, 0);
    const LedgeBlock *spent = &level->blocks[block_named(level, "coin_box")->spent];
    assert_true(spent->friction == LEDGE_FIXED(2) && spent->collision == LEDGE_COLLISION_SOLID);
    ledge_level_destroy(level);
}

static void a_levels_names_hide_shipped_ones(void **state) {
    (void)state;
    LedgeLevel *level = assert_load(
        "{'tiles': ['PwsF', 'b###'], 'legend': {'b': 'walker', 's': 'spring'},"
        "'blocks': {'walker': {'extends': 'ground'}}, 'entity_types': {'spring': {'extends': 'star'}}}",
        NULL, "");
    assert_int_equal(level->map.cells[4], ledge_level_find_block(level, "walker"));
    assert_int_equal(level->map.spawn_count, 3);
    ledge_level_destroy(level);
}

static void a_changed_kind_changes_those_that_extend_it(void **state) {
    (void)state;
    LedgeLevel *level = assert_load(
        KINDS("'walker': {'size': [30, 30]}, 'shellback': {'extends': 'winged_shellback', 'size': [9, 9]},"
              "'spiky': {'size': [8, 8]}"),
        NULL, "");
    assert_int_equal(kind_named(level, "winged_walker")->width, LEDGE_FIXED(30));
    assert_int_equal(kind_named(level, "shellback")->width, LEDGE_FIXED(9));
    assert_int_not_equal(kind_named(level, "winged_shellback")->width, LEDGE_FIXED(9));
    assert_null(kind_named(level, "winged_spiky")->hurt);
    ledge_level_destroy(level);
}

static void each_shape_is_read(void **state) {
    (void)state;
    LedgeLevel *level =
        assert_load(KINDS("'a': {'extends': 'walker', 'hurt': {'box': [1, 2, 3, 4]}},"
                          "'b': {'extends': 'a', 'hurt': {'circle': [7, 7, 7]}},"
                          "'c': {'extends': 'a', 'hurt': {'polygon': [[0, 14], [7, 0], [14, 14]]}},"
                          "'d': {'extends': 'a', 'hurt': {'mask': ['#', '.#.']}}"),
                    NULL, "");
    assert_int_equal(kind_named(level, "a")->hurt->box.height, LEDGE_FIXED(4));
    assert_int_equal(kind_named(level, "b")->hurt->circle.radius, LEDGE_FIXED(7));
    assert_int_equal(kind_named(level, "c")->hurt->polygon.points[1].x, LEDGE_FIXED(7));
    LedgeMask mask = kind_named(level, "d")->hurt->mask.pixels;
    assert_true(mask.width == 3 && ledge_mask_get(mask, 1, 1) && !ledge_mask_get(mask, 1, 0));
    ledge_level_destroy(level);
}

static void rules_keep_their_actors_and_their_order(void **state) {
    (void)state;
    LedgeLevel *level =
        assert_load(RULE("{'on': 'side', 'if': {'by': ['enemy', 'item'], 'entity': 'player'},"
                         " 'do': [{'score': 1}, {'coins': 2}, {'launch': {'y': -1}}]},"
                         "{'on': 'bump', 'do': []}, {'on': 'hit', 'if': {'by': 'any'}, 'do': []}"),
                    NULL, "");
    const LedgeRule *rules = block_named(level, "a")->rules;
    assert_true(rules[0].trigger == LEDGE_ON_SIDE && rules[0].by == (LEDGE_BY_ENEMY | LEDGE_BY_ITEM));
    assert_true(rules[0].condition_count == 1 && rules[0].action_count == 3);
    assert_string_equal(rules[0].actions[0].action->name, "score");
    assert_string_equal(rules[0].actions[1].action->name, "coins");
    assert_true(rules[1].by == LEDGE_BY_PLAYER && rules[2].by == LEDGE_BY_ANY);
    ledge_level_destroy(level);
}

static void each_bad_definition_gets_one_placed_error(void **state) {
    (void)state;
    static const LoadCase cases[] = {
        {BLOCKS("'a': 'ground'"), "2:17: error: \"a\" must be an object"},
        {BLOCKS("'': {}"), "2:12: error: a name cannot be empty"},
        {BLOCKS("'a': {'extends': 'gruond'}, 'b': {'extends': 'a'}"), "2:29:...did you mean \"ground\"?"},
        {BLOCKS("'a': {'extends': 'a'}"), "2:29:...extends itself"},
        {BLOCKS("'a': {'extends': 'b'}, 'b': {'extends': 'c'}, 'c': {'extends': 'b'}"),
         "2:52:...a cycle: b -> c -> b"},
        {BLOCKS("'a': {'colision': 'solid', 'group': 'bricks'}"),
         "2:18:...\"collision\"?\n2:48:...\"brick\"?"},
        {BLOCKS("'a': {'spent': 'walker'}"), "2:27:...\"walker\" is an entity"},
        {BLOCKS("'a': {'while': {'s': 'nothing'}}"), "2:33: error: unknown block \"nothing\""},
        {BLOCKS("'a': {'hitbox': [8, 0, 9, 4]}, 'b': {'hitbox': [1]}"),
         "2:28:...inside the cell\n2:59:...[x, y, width, height]"},
        {BLOCKS("'a': {'sprite': 'sprng'}"),
         "2:28: error: unknown sprite \"sprng\"; did you mean \"spring\"?"},
        {RULE("{'on': 'bmup', 'do': []}"), "3:8:...did you mean \"bump\"?"},
        {RULE("{'do': []}"), "3:1: error: \"on\" is missing"},
        {RULE("{'on': 'bump', 'od': []}"), "3:16:...did you mean \"do\"?"},
        {RULE("{'on': 'bump', 'do': {'coins': 1}}"), "3:22:...a list of actions"},
        {RULE("{'on': 'bump', 'if': {'by': 'enemies', 'from': 'big'}, 'do': []}"),
         "3:29:...\"by\" must be\n3:40:...condition \"from\"; did you mean \"form\"?"},
        {ACTION("{'lanch': {}}"), "4:2: error: unknown action \"lanch\"; did you mean \"launch\"?"},
        {ACTION("'hurt'"), "4:1: error: this must be an action"},
        {ACTION("{'launch': {'z': 1, 'y': -999}}"),
         "4:13: error: unknown key \"z\"\n4:26:...from -128 to 128"},
        {ACTION("{'become': 'nothing'}"), "4:12: error: unknown block \"nothing\""},
        {ACTION("{'become': null}"), "4:12: error: \"become\" must be a string, not null"},
        {ACTION("{'teleport': {}}"), "4:14: error: \"to\" is missing"},
        {ACTION("{'sound': 'con'}"), "4:11:...did you mean \"coin\"?"},
        {ACTION("{'spawn': 'player'}, {'spawn': 'door'}"), "4:11:...only one\n4:32:...needs \"to\""},
        {"{'tiles': ['PF', 'a#'], 'legend': {'a': 'a'}, 'blocks': {'a': {'rules': [{'on': 'start', 'do': "
         "[\n{'teleport': [2, 0]}]}]}}}",
         "2:14: error: this place is outside the room \"main\""},
        {KINDS("'wakler': {'speed': 1}"),
         "2:18:...needs \"states\"...\"extends\"...did you mean \"walker\"?"},
        {KINDS("'a': {'extends': 'dragon'}, 'b': {'extends': 'a'}"),
         "2:35: error: unknown entity \"dragon\""},
        {KINDS("'walker': {'size': [0, 2000]}"), "2:38:...from 1 to 1024\n2:41:...from 1 to 1024"},
        {KINDS("'a': {'extends': 'walker'}}, 'blocks': {'a': {}"), "2:58:...both a block and an entity"},
        {HURT("{'circle': [7, 7, 8]}"), "3:1:...inside the entity's size, which is 14 by 14"},
        {HURT("{'polygon': [[0, 0], [9, 0], [2, 2], [0, 9]]}"), "3:13:...must be convex"},
        {HURT("{'mask': ['#x']}"), "3:13:...a mask's pixels"},
        {HURT("{}"), "3:1:...just one of"},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

static void a_long_chain_of_extends_needs_no_stack(void **state) {
    (void)state;
    LedgeText json = {0};
    ledge_text_append(&json, PLAIN_LEVEL "'blocks': {'b50000': {'extends': 'ground'}");
    for (int index = 0; index < 50000; index++) {
        ledge_text_format(&json, ", 'b%d': {'extends': 'b%d'}", index, index + 1);
    }
    ledge_text_append(&json, "}}");
    LedgeLevel *level = assert_load(json.data, NULL, "");
    assert_int_equal(block_named(level, "b0")->collision, LEDGE_COLLISION_SOLID);
    ledge_level_destroy(level);
    ledge_text_free(&json);
}

static void included_files_override_in_order_and_are_recorded(void **state) {
    (void)state;
    loading_write(
        "kit/base.json",
        "{'blocks': {'a': {'friction': 2, 'sprite': 'a.png'}, 'b': {'friction': 2}}, 'legend': {'a': 'a'}}");
    loading_write("kit/more.json",
                  "{'include': ['base.json'], 'blocks': {'a': {'extends': 'a', 'friction': 3}}}");
    write_picture("kit/a.png", 32);
    LedgeLoadRecord record = {0};
    LedgeLevel *level =
        assert_load(PLAIN_LEVEL "'include': ['kit/more.json', 'kit/base.json'], 'blocks': {'b': {}}}",
                    &(LedgeLoadOptions){.record = &record}, "");
    assert_int_equal(block_named(level, "a")->friction, LEDGE_FIXED(3));
    assert_string_equal(block_named(level, "a")->sprite, "kit/a.png");
    assert_int_equal(block_named(level, "b")->friction, LEDGE_ONE);
    assert_true(was_read(&record, "kit/base.json") && was_read(&record, "kit/more.json") &&
                was_read(&record, "kit/a.png"));
    assert_string_equal(record.symbols.items[0].character, " ");
    assert_int_equal(record.symbols.items[0].block, 0);
    ledge_level_destroy(level);

    assert_load(BLOCKS("'a': {'sprite': 'later.png'}"), &(LedgeLoadOptions){.record = &record},
                "there is no file \"later.png\"");
    assert_true(was_read(&record, "later.png"));
    ledge_load_record_free(&record);
}

static void each_bad_file_gets_one_placed_message(void **state) {
    (void)state;
    loading_write("level/ring.json", "{'include': 'ring.json'}");
    loading_write("level/broken.json", "{'blocks': {'a': {\n");
    loading_write("level/faulty.json", "{'blocks': {'a': {'friction': -1}}, 'tiles': []}");
    loading_write("level/text.png", "words");
    loading_write("level/text.wav", "words");
    loading_write("outside.json", "{}");
    scratch_folder_write_png_header("level/huge.png", 65535, 65535);
    write_picture("level/strip.png", 50);
    write_picture("level/cut.png", 50);
    assert_int_equal(truncate("level/cut.png", 50), 0);
    assert_int_equal(chdir("level") | symlink("../outside.json", "link.json"), 0);
    static const LoadCase cases[] = {
        {PLAIN_LEVEL "'include': ['ring.json']}", "ring.json:1:13: warning: \"ring.json\" includes itself"},
        {PLAIN_LEVEL "'include': ['rnig.json'], 'legend': {'x': 'theirs'}}",
         "a.json:2:13:...did you mean \"ring.json\"?"},
        {"{'tiles': ['Px'], 'include': ['broken.json']}",
         "broken.json:1:18: error: this '{' is never closed"},
        {PLAIN_LEVEL "'include': ['faulty.json']}",
         "faulty.json:1:31:...\"friction\"\nfaulty.json:1:37:...unknown key \"tiles\""},
        {PLAIN_LEVEL "'include': ['../outside.json', 'link.json', '.', 5]}",
         "2:13:...is outside\n2:32:...leads outside\n2:45:...is a folder\n2:50:...must be a string"},
        {BLOCKS("'a': {'sprite': 'huge.png'}"), "2:28:...8192 pixels"},
        {BLOCKS("'a': {'sprite': 'cut.png'}"), "2:28:...damaged or unfinished"},
        {BLOCKS("'a': {'sprite': 'text.png'}"), "2:28:...not a PNG"},
        {BLOCKS("'a': {'sprite': '../a.png'}"), "2:28:...is outside"},
        {BLOCKS("'a': {'sprite': 'strip.png', 'frames': 3}"), "2:51:...does not divide into 3 frames"},
        {ACTION("{'sound': 'text.wav'}"), "4:11:...neither a WAV nor an OGG"},
    };
    loading_assert_cases(cases, LEDGE_COUNT(cases));
}

/* A load takes the shipped files' sprites and sounds on trust. Read as anyone else's, they are checked. */
static void the_shipped_definitions_pass_as_anyones_would(void **state) {
    (void)state;
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
    const char *const paths[] = {SOURCE_ROOT "/assets/physics.json", SOURCE_ROOT "/assets/blocks.json",
                                 SOURCE_ROOT "/assets/entities.json"};
    for (size_t index = 0; index < LEDGE_COUNT(paths); index++) {
        LedgeDiagnostics diagnostics = {0};
        ledge_level_destroy(ledge_definitions_load(
            paths[index], &(LedgeLoadOptions){.extensions = extensions}, &diagnostics));
        assert_messages(&diagnostics, "");
    }
}

static void without_the_cast_its_definitions_are_left_out(void **state) {
    (void)state;
    static const LedgeExtension *const none[] = {NULL};
    const LedgeLoadOptions options = {.extensions = none};
    LedgeLevel *level = assert_load("{'tiles': ['P', 'M']}", &options, "warning: the level has no goal");
    assert_int_equal(ledge_level_find_kind(level, "walker"), LEDGE_NONE);
    ledge_level_destroy(level);
    assert_load("{'tiles': ['Pw'], 'entities': [{'type': 'winged_walker', 'at': [0, 0]}]}", &options,
                "1:14: error: unknown symbol \"w\"\n1:41:...needs an extension that is not loaded");
}

static void a_later_extension_replaces_a_word_and_a_foreign_one_is_refused(void **state) {
    (void)state;
    static const LedgeAction action = {.name = "teleport_to_next", .description = "Takes nothing."};
    static const LedgeAction *const actions[] = {&action, NULL};
    static const LedgeExtension mine = {.api_version = LEDGE_API_VERSION, .name = "mine", .actions = actions};
    static const LedgeExtension foreign = {.api_version = LEDGE_API_VERSION + 1};
    static const LedgeExtension *const fitting[] = {&ledge_cast_extension, &mine, &mine, NULL};
    static const LedgeExtension *const unfitting[] = {&ledge_cast_extension, &foreign, NULL};
    LedgeLevel *level =
        assert_load(ACTION("{'teleport_to_next': true}"), &(LedgeLoadOptions){.extensions = fitting}, "");
    assert_ptr_equal(block_named(level, "a")->rules[0].actions[0].action, &action);
    assert_int_equal(level->extension_count, 3);
    ledge_level_destroy(level);
    assert_load(BLOCKS(""), &(LedgeLoadOptions){.extensions = unfitting},
                "error: an extension was built for API version");
}

static void a_game_may_bring_its_own_assets(void **state) {
    (void)state;
    assert_int_equal(symlink(SOURCE_ROOT "/assets/physics.json", "physics.json"), 0);
    loading_write("blocks.json", "{'legend': {'.': 'air', 'X': 'rock', '@': 'player'},"
                                 "'blocks': {'air': {}, 'rock': {'collision': 'solid'}}}");
    LedgeLevel *level =
        assert_load("{'tiles': ['@', 'X'], 'theme': 'moon'}", &(LedgeLoadOptions){.assets = "."}, "no goal");
    assert_int_equal(level->block_count, 2);
    assert_string_equal(level->blocks[0].name, "air");
    ledge_level_destroy(level);
    assert_load(BLOCKS(""), &(LedgeLoadOptions){.assets = "gone"},
                "gone/physics.json:1:1: error\ngone/blocks.json:1:1: error");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_block_inherits_all_that_it_does_not_give),
        SCRATCH_TEST(an_override_leaves_shipped_children_alone),
        SCRATCH_TEST(a_levels_names_hide_shipped_ones),
        SCRATCH_TEST(a_changed_kind_changes_those_that_extend_it),
        SCRATCH_TEST(each_shape_is_read),
        SCRATCH_TEST(rules_keep_their_actors_and_their_order),
        SCRATCH_TEST(each_bad_definition_gets_one_placed_error),
        SCRATCH_TEST(a_long_chain_of_extends_needs_no_stack),
        SCRATCH_TEST(included_files_override_in_order_and_are_recorded),
        SCRATCH_TEST(each_bad_file_gets_one_placed_message),
        SCRATCH_TEST(the_shipped_definitions_pass_as_anyones_would),
        SCRATCH_TEST(without_the_cast_its_definitions_are_left_out),
        SCRATCH_TEST(a_later_extension_replaces_a_word_and_a_foreign_one_is_refused),
        SCRATCH_TEST(a_game_may_bring_its_own_assets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
