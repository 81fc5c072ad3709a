#include "ledge/file.h"

#include "support/messages.h"
#include "support/scratch_folder.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_owned_string(char *found, const char *expected) {
    bool same = found && strcmp(found, expected) == 0;
    if (!same) {
        print_error("\"%s\" is not \"%s\"\n", found ? found : "NULL", expected);
    }
    free(found);
    assert_true(same);
}

static void assert_content(const char *path, const char *expected) {
    assert_owned_string(ledge_file_read(path, NULL, NULL), expected);
}

/* Removing a folder fails if anything, such as a temporary file, is left in it. */
static void assert_only_file(const char *folder, const char *path) {
    assert_int_equal(remove(path), 0);
    assert_int_equal(remove(folder), 0);
}

static void what_cannot_be_read_is_explained(void **state) {
    (void)state;
    scratch_folder_write("folder/huge", "");
    assert_int_equal(truncate("folder/huge", (off_t)LEDGE_FILE_SIZE_LIMIT + 1), 0);
    LedgeDiagnostics diagnostics = {0};
    const char *const paths[] = {"missing", "folder", "folder/huge", "/dev/zero"};
    for (size_t index = 0; index < LEDGE_COUNT(paths); index++) {
        assert_null(ledge_file_read(paths[index], NULL, &diagnostics));
    }
    assert_messages(&diagnostics, "missing:1:1: error: cannot read the file: No such file\n"
                                  "folder:1:1: error: ...it is a folder\n"
                                  "folder/huge:1:1: error: ...64 MiB\n"
                                  "/dev/zero:1:1: error: ...it is a device");
}

static void a_pipe_with_no_writer_reads_as_empty(void **state) {
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_content("pipe", "");
    assert_content("/dev/null", "");
}

static void writing_keeps_permissions_and_links(void **state) {
    (void)state;
    scratch_folder_write("real/file", "old");
    assert_int_equal(
        chmod("real/file", 0640) | symlink("real/file", "link") | symlink("real/later", "dangling"), 0);
    assert_true(ledge_file_write("link", "new", 3, NULL));
    assert_true(ledge_file_write("dangling", "made", 4, NULL));
    struct stat status;
    assert_true(lstat("link", &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat("real/file", &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_content("real/file", "new");
    assert_content("real/later", "made");
}

static void a_failed_write_leaves_the_old_file(void **state) {
    (void)state;
    scratch_folder_write("folder/file", "old");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
    LedgeDiagnostics diagnostics = {0};
    bool written = ledge_file_write("folder/file", "too long", 8, &diagnostics);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_false(written);
    assert_messages(&diagnostics, "folder/file:1:1: error: cannot write the file: File too large");
    assert_content("folder/file", "old");
    assert_only_file("folder", "folder/file");
}

static void an_output_changes_nothing_until_it_is_committed(void **state) {
    (void)state;
    scratch_folder_write("folder/file", "old");
    LedgeOutput output;
    assert_true(ledge_output_open(&output, "folder/file", NULL));
    assert_true(fputs("new", output.stream) >= 0 && fflush(output.stream) == 0);
    assert_content("folder/file", "old");
    ledge_output_discard(&output);
    ledge_output_discard(&output);
    assert_content("folder/file", "old");
    assert_only_file("folder", "folder/file");
}

static void devices_and_descriptors_are_written_in_place(void **state) {
    (void)state;
    assert_true(ledge_file_write("/dev/null", "gone", 4, NULL));
    FILE *stream = fopen("log", "w");
    assert_true(stream && fputs("one ", stream) >= 0 && fflush(stream) == 0);
    char path[32];
    (void)snprintf(path, sizeof path, "/dev/fd/%d", fileno(stream));
    assert_true(ledge_file_write(path, "two", 3, NULL));
    assert_int_equal(fclose(stream), 0);
    assert_content("log", "one two");

    LedgeDiagnostics diagnostics = {0};
    assert_false(ledge_file_write("nowhere/file", "", 0, &diagnostics));
    assert_false(ledge_file_write(".", "", 0, &diagnostics));
    assert_messages(&diagnostics,
                    "nowhere/file:1:1: error: ...its folder does not exist\n.:1:1: error: cannot write");
}

static void paths_are_joined_and_split(void **state) {
    (void)state;
    assert_owned_string(ledge_path_join("a", "b"), "a/b");
    assert_owned_string(ledge_path_join("/", "b"), "/b");
    assert_owned_string(ledge_path_join(".", "b"), "b");
    assert_owned_string(ledge_path_join("a", "/b"), "/b");
    assert_owned_string(ledge_path_folder("a/b//c"), "a/b");
    assert_owned_string(ledge_path_folder("/c"), "/");
    assert_owned_string(ledge_path_folder("c"), ".");
    assert_string_equal(ledge_path_name("a/b.json"), "b.json");
    assert_true(ledge_path_has_extension("a.PNG", ".png"));
    assert_false(ledge_path_has_extension("png", ".png"));
}

static void a_folder_is_listed_in_order(void **state) {
    (void)state;
    const char *const paths[] = {"a/b/two.json", "a/b/one.json", "a/b/.hidden.json", "a/b/notes.txt"};
    for (size_t index = 0; index < LEDGE_COUNT(paths); index++) {
        scratch_folder_write(paths[index], "");
    }
    char **names = ledge_folder_list("a/b", ".json");
    assert_string_equal(names[0], "one.json");
    assert_string_equal(names[1], "two.json");
    assert_null(names[2]);
    free(names);
    assert_null(ledge_folder_list("missing", ""));
    assert_false(ledge_folder_create("a/b/one.json/c", NULL));
}

static void a_name_cannot_leave_its_folder(void **state) {
    (void)state;
    scratch_folder_write("level/art/a.png", "");
    scratch_folder_write("level2/other", "");
    assert_int_equal(
        symlink("../level2", "level/out") | symlink("art", "level/in") | mkfifo("level/pipe", 0600), 0);
    const char *problem = NULL;
    assert_owned_string(ledge_path_inside("level", "in/a.png", &problem), "level/in/a.png");
    assert_owned_string(ledge_path_inside("level", "art/../art/a.png", &problem), "level/art/../art/a.png");
    assert_owned_string(ledge_path_inside("level", "..later", &problem), "level/..later");
    const char *const refused[] = {
        "../level2/other", "art/../../level2/other", "./../x", "/x", "out/other", "art", "pipe", ""};
    for (size_t index = 0; index < LEDGE_COUNT(refused); index++) {
        assert_null(ledge_path_inside("level", refused[index], &problem));
        assert_non_null(problem);
    }
}

static void an_image_is_judged_by_its_header(void **state) {
    (void)state;
    int32_t width = 0;
    int32_t height = 0;
    scratch_folder_write_png_header("a.png", LEDGE_IMAGE_SIDE_LIMIT, 300);
    assert_null(ledge_png_measure("a.png", &width, &height));
    assert_true(width == LEDGE_IMAGE_SIDE_LIMIT && height == 300);
    scratch_folder_write_png_header("a.png", 16, LEDGE_IMAGE_SIDE_LIMIT + 1);
    assert_non_null(strstr(ledge_png_measure("a.png", &width, &height), "8192"));
    scratch_folder_write_png_header("a.png", 0, 16);
    assert_non_null(strstr(ledge_png_measure("a.png", &width, &height), "damaged"));
    scratch_folder_write("a.png", "\xFF\xD8\xFF");
    assert_non_null(strstr(ledge_png_measure("a.png", &width, &height), "JPEG"));
    assert_string_equal(ledge_png_measure("b.png", &width, &height), "does not exist");
}

static void a_stamp_changes_with_its_file(void **state) {
    (void)state;
    assert_true(ledge_file_stamp("a") == 0 && ledge_file_stamp(".") == 0);
    scratch_folder_write("a", "one");
    uint64_t stamp = ledge_file_stamp("a");
    assert_true(stamp != 0 && stamp == ledge_file_stamp("a"));
    assert_true(ledge_file_write("a", "two", 3, NULL));
    assert_true(stamp != ledge_file_stamp("a"));
}

static void the_data_folder_is_found_or_chosen(void **state) {
    (void)state;
    assert_int_equal(setenv("LEDGE_DATA", "elsewhere", 1), 0);
    assert_owned_string(ledge_data_path("assets"), "elsewhere/assets");
    assert_int_equal(unsetenv("LEDGE_DATA"), 0);
    assert_owned_string(ledge_data_path("assets"), SOURCE_ROOT "/assets");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(what_cannot_be_read_is_explained),
        SCRATCH_TEST(a_pipe_with_no_writer_reads_as_empty),
        SCRATCH_TEST(writing_keeps_permissions_and_links),
        SCRATCH_TEST(a_failed_write_leaves_the_old_file),
        SCRATCH_TEST(an_output_changes_nothing_until_it_is_committed),
        SCRATCH_TEST(devices_and_descriptors_are_written_in_place),
        SCRATCH_TEST(paths_are_joined_and_split),
        SCRATCH_TEST(a_folder_is_listed_in_order),
        SCRATCH_TEST(a_name_cannot_leave_its_folder),
        SCRATCH_TEST(an_image_is_judged_by_its_header),
        SCRATCH_TEST(a_stamp_changes_with_its_file),
        SCRATCH_TEST(the_data_folder_is_found_or_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
