/* A document and its files: saving, changes from outside, crashes, other formats and packs. */
#include "support/editing.h"

#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LEVEL(name, first, second) \
    "{\n  'name': '" name "',\n  'tiles': [\n    '" first "',\n    '" second "'\n  ]\n}\n"
#define PLAIN LEVEL("A", "P...F", "#####")

static void saving_keeps_the_link_and_the_permissions(void **state) {
    (void)state;
    loading_write("real/b.json", PLAIN);
    assert_true(chmod("real/b.json", 0640) == 0 && symlink("real/b.json", "a.json") == 0);
    Document *document = editing_open("a.json");
    uint64_t stamp = ledge_file_stamp("a.json");
    assert_true(document_save(document));
    assert_true(ledge_file_stamp("a.json") == stamp);
    editing_paint(document, 1, 0, "coin");
    assert_true(document_is_modified(document) && document_save(document) && !document_is_modified(document));
    assert_file("real/b.json", LEVEL("A", "Po..F", "#####"));
    struct stat status;
    assert_true(lstat("a.json", &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat("a.json", &status) == 0 && (status.st_mode & 0777) == 0640);
    document_close(document, false);
}

static void a_new_file_is_a_sound_level_and_is_written_only_by_saving(void **state) {
    (void)state;
    Document *document = editing_open("new/ice-cave.json");
    assert_int_equal(document_messages(document)->count, 0);
    assert_string_equal(document_level(document)->name, "Ice cave");
    assert_false(document_is_modified(document) || ledge_file_exists("new/ice-cave.json"));
    assert_true(document_save(document) && ledge_file_exists("new/ice-cave.json"));
    document_close(document, false);
}

static void a_file_with_errors_is_not_touched(void **state) {
    (void)state;
    static const char *const faulty[] = {"{'tiles': ['P.Z']}", "{'tiles': ['P.' '##']}", "{'tiles': [", "",
                                         "{'name': '\xE9'}"};
    for (size_t index = 0; index < LEDGE_COUNT(faulty); index++) {
        Document *document = editing_start(faulty[index]);
        assert_true(document_messages(document)->errors > 0);
        assert_false(editing_paint(document, 1, 0, "coin"));
        assert_true(document_save(document));
        assert_file("a.json", faulty[index]);
        loading_write("a.json", PLAIN);
        editing_wait(document);
        assert_true(editing_paint(document, 1, 0, "coin"));
        document_close(document, false);
    }
    Document *document = editing_start(faulty[0]);
    document_unlock(document);
    assert_true(editing_paint(document, 2, 0, THING_EMPTY));
    assert_int_equal(document_state(document), DOCUMENT_SOUND);
    document_close(document, false);
}

static void changes_that_do_not_overlap_are_merged(void **state) {
    (void)state;
    Document *document = editing_start(PLAIN);
    editing_paint(document, 1, 0, "coin");
    loading_write("a.json", "// New\n" LEVEL("Better", "P..BF", "##.##"));
    editing_wait(document);
    assert_notice(document, "both");
    assert_document(document, "// New\n" LEVEL("Better", "Po.BF", "##.##"));
    assert_true(document_undo(document));
    assert_document(document, LEVEL("A", "Po..F", "#####"));
    assert_true(document_redo(document));

    /* A save looks at the disk first. */
    loading_write("a.json", "// Newer\n" LEVEL("Better", "P..BF", "##.##"));
    assert_true(document_save(document));
    assert_file("a.json", "// Newer\n" LEVEL("Better", "Po.BF", "##.##"));
    document_close(document, false);
}

static void two_changes_to_one_number_or_key_are_never_merged(void **state) {
    (void)state;
    Document *document = editing_start("{\n'time': 100,\n'tiles': ['P']\n}");
    Subject level = {.type = SUBJECT_LEVEL};
    document_set(document, &level, "time", "200");
    loading_write("a.json", "{\n'time': 105,\n'tiles': ['P']\n}");
    editing_wait(document);
    assert_int_equal(document_question(document, NULL), DOCUMENT_ASKS_TO_KEEP_MINE);
    document_close(document, false);

    document = editing_start("{\n'format': 1,\n'tiles': ['P']\n}");
    document_set(document, &level, "time", "200");
    loading_write("a.json", "{\n'time': 9,\n'format': 1,\n'tiles': ['P']\n}");
    editing_wait(document);
    assert_int_equal(document_question(document, NULL), DOCUMENT_ASKS_TO_KEEP_MINE);
    document_close(document, false);
}

static void a_conflict_keeps_both_versions(void **state) {
    (void)state;
    for (int keeps_mine = 0; keeps_mine < 2; keeps_mine++) {
        Document *document = editing_start(PLAIN);
        editing_paint(document, 1, 0, "coin");
        loading_write("a.json", LEVEL("A", "PB..F", "#####"));
        assert_false(document_save(document));
        assert_file("a.json", LEVEL("A", "PB..F", "#####"));
        document_answer(document, keeps_mine);
        assert_true(document_save(document));
        assert_file(keeps_mine ? "a.json" : "a.json.mine", LEVEL("A", "Po..F", "#####"));
        assert_file(keeps_mine ? "a.json.theirs" : "a.json", LEVEL("A", "PB..F", "#####"));
        document_close(document, false);
    }
}

static void a_file_that_vanishes_counts_as_unsaved(void **state) {
    (void)state;
    Document *document = editing_start(PLAIN);
    assert_int_equal(remove("a.json"), 0);
    editing_wait(document);
    assert_true(document_is_modified(document) && document_save(document));
    assert_file("a.json", PLAIN);
    document_close(document, false);
}

static void an_included_file_is_watched(void **state) {
    (void)state;
    loading_write("b.json", "{'legend': {'x': 'coin'}}");
    Document *document = editing_start("{'include': 'b.json', 'tiles': ['Px']}");
    loading_write("b.json", "{'legend': {'x': 'brick'}}");
    editing_wait(document);
    assert_string_equal(document_cell(document, MAIN_SHEET, (LedgeCell){1, 0}), "brick");
    document_close(document, false);
}

static void unsaved_work_is_offered_after_a_crash(void **state) {
    (void)state;
    Document *crashed = editing_start(PLAIN);
    editing_paint(crashed, 1, 0, "coin");
    editing_wait(crashed);
    loading_write("a.json", LEVEL("Since", "P...F", "#####"));
    Document *document = editing_open("./a.json");
    assert_int_equal(document_question(document, NULL), DOCUMENT_ASKS_TO_RECOVER);
    document_close(document, false);

    document = editing_open("a.json");
    document_answer(document, true);
    assert_document(document, LEVEL("Since", "Po..F", "#####"));
    assert_true(document_save(document));
    document_close(document, true);
    document = editing_open("a.json");
    assert_int_equal(document_question(document, NULL), DOCUMENT_ASKS_NOTHING);
    document_close(document, false);
    document_close(crashed, false);
}

static void another_format_is_edited_as_a_copy(void **state) {
    (void)state;
    static const char original[] = "--------\n--?-E---\nXXXXXXXX\n";
    scratch_folder_write("one.txt", original);
    scratch_folder_write("one.json", "taken");
    Document *document = editing_open("one.txt");
    uint64_t hash = document_level(document)->hash;
    const char *name = NULL;
    assert_int_equal(document_question(document, &name), DOCUMENT_ASKS_TO_CONVERT);
    assert_string_equal(name, "one-2.json");
    document_answer(document, false);
    assert_false(editing_paint(document, 5, 0, "coin"));
    document_answer(document, true);
    assert_true(document_level(document)->hash == hash);
    assert_true(editing_paint(document, 5, 0, "coin") && document_save(document) &&
                ledge_file_exists("one-2.json"));
    assert_file("one.txt", original);
    assert_file("one.json", "taken");
    document_close(document, false);
}

#define PACK(first, short_name, entries)                                                                     \
    "{'title': {'level': '" first "'}, 'story': {'before': {'" short_name "': 'a'}},\n'levels': [\n" entries \
    "]}"
#define OLD_PACK          \
    PACK("l/a.json", "a", \
         "  'l/a.json', // first\n  {'file': 'l/b.json', 'exits': {'goal': ['a', {'to': 'l/a.json'}]}}\n")
#define NEW_PACK                                                                                   \
    PACK("l/the-start.json", "the-start",                                                          \
         "  {'file': 'l/b.json', 'exits': {'goal': ['the-start', {'to': 'l/the-start.json'}]}},\n" \
         "  'l/the-start.json', // first\n  'l/ice-cave.json'\n")

static Document *edit_pack(void) {
    loading_write("g/pack.json", OLD_PACK);
    loading_write("g/l/a.json", PLAIN);
    loading_write("g/l/b.json", PLAIN);
    Document *document = editing_open("g");
    assert_true(editing_paint(document, 1, 0, "coin"));
    assert_false(document_rename_level(document, 0, "b") || document_rename_level(document, 0, "?") ||
                 document_add_level(document, "End"));
    assert_true(document_rename_level(document, 0, "The start"));
    assert_true(document_move_level(document, 0, 1));
    assert_true(document_add_level(document, "../Ice cave"));
    assert_int_equal(document_current_level(document), 2);
    return document;
}

static void assert_pack_is_saved(void) {
    assert_file("g/pack.json", NEW_PACK);
    assert_file("g/l/the-start.json", LEVEL("A", "Po..F", "#####"));
    assert_true(ledge_file_exists("g/l/ice-cave.json") && !ledge_file_exists("g/l/a.json"));
}

static void a_packs_references_follow_its_levels(void **state) {
    (void)state;
    Document *document = edit_pack();
    assert_file("g/pack.json", OLD_PACK);
    assert_true(document_save(document));
    assert_pack_is_saved();
    while (document_undo(document)) {
    }
    assert_string_equal(document_path(document), "g/l/a.json");
    assert_true(document_save(document));
    assert_file("g/pack.json", OLD_PACK);
    assert_file("g/l/a.json", PLAIN);
    while (document_redo(document)) {
    }
    assert_true(document_save(document));
    assert_pack_is_saved();
    document_close(document, false);
}

static void a_level_leaves_a_pack_only_if_nothing_names_it(void **state) {
    (void)state;
    Document *document = edit_pack();
    assert_false(document_remove_level(document, 1));
    assert_notice(document, "still names the-start.json");
    assert_true(document_remove_level(document, 2) && document_remove_level(document, 0) &&
                document_save(document));
    assert_file("g/pack.json", PACK("l/the-start.json", "the-start", "  'l/the-start.json' // first\n"));
    assert_true(ledge_file_exists("g/l/b.json") && !ledge_file_exists("g/l/ice-cave.json"));
    document_close(document, false);
}

static void a_packs_unsaved_work_is_recovered_whole(void **state) {
    (void)state;
    document_close(edit_pack(), true);
    Document *document = editing_open("g/pack.json");
    document_answer(document, true);
    assert_int_equal(document_question(document, NULL), DOCUMENT_ASKS_NOTHING);
    assert_true(document_save(document));
    assert_pack_is_saved();
    document_close(document, false);
}

static void a_folder_is_a_pack_without_a_file(void **state) {
    (void)state;
    loading_write("f/1.json", PLAIN);
    Document *document = editing_open("f");
    assert_true(document_add_level(document, "2") && document_is_modified(document));
    assert_false(document_move_level(document, 0, 1));
    assert_true(document_save(document) && ledge_file_exists("f/2.json") &&
                !ledge_file_exists("f/pack.json"));
    document_close(document, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(saving_keeps_the_link_and_the_permissions),
        SCRATCH_TEST(a_new_file_is_a_sound_level_and_is_written_only_by_saving),
        SCRATCH_TEST(a_file_with_errors_is_not_touched),
        SCRATCH_TEST(changes_that_do_not_overlap_are_merged),
        SCRATCH_TEST(two_changes_to_one_number_or_key_are_never_merged),
        SCRATCH_TEST(a_conflict_keeps_both_versions),
        SCRATCH_TEST(a_file_that_vanishes_counts_as_unsaved),
        SCRATCH_TEST(an_included_file_is_watched),
        SCRATCH_TEST(unsaved_work_is_offered_after_a_crash),
        SCRATCH_TEST(another_format_is_edited_as_a_copy),
        SCRATCH_TEST(a_packs_references_follow_its_levels),
        SCRATCH_TEST(a_level_leaves_a_pack_only_if_nothing_names_it),
        SCRATCH_TEST(a_packs_unsaved_work_is_recovered_whole),
        SCRATCH_TEST(a_folder_is_a_pack_without_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
