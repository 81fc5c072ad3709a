/* A map's tileset is among the files to watch, so that saving it reloads the level. */
#include "support/loading.h"
#include "support/scratch_folder.h"

#include <string.h>

#define MAP                                                                       \
    "{'type': 'map', 'width': 2, 'height': 2, 'tilewidth': 16, 'tileheight': 16," \
    " 'tilesets': [{'firstgid': 1, 'source': 'set.tsj'}],"                        \
    " 'layers': [{'type': 'tilelayer', 'width': 2, 'height': 2, 'data': [2, 3, 1, 1]}]}"

static void assert_tileset_is_recorded(const char *messages) {
    LedgeLoadRecord record = {0};
    ledge_level_destroy(assert_load(MAP, &(LedgeLoadOptions){.record = &record}, messages));
    int found = 0;
    for (uint32_t index = 0; index < record.files.count; index++) {
        found += strcmp(record.files.items[index], "set.tsj") == 0;
    }
    assert_int_equal(found, 1);
    ledge_load_record_free(&record);
}

static void a_tileset_is_watched_whether_missing_broken_or_sound(void **state) {
    (void)state;
    assert_tileset_is_recorded("there is no file \"set.tsj\"");
    loading_write("set.tsj", "[]");
    assert_tileset_is_recorded("\"set.tsj\" is not a tileset");
    loading_write("set.tsj", "{'tiles': [{'id': 0, 'type': 'ground'}, {'id': 1, 'type': 'player'},"
                             " {'id': 2, 'type': 'goal'}]}");
    assert_tileset_is_recorded("");
}

static void a_level_that_names_a_map_watches_that_too(void **state) {
    (void)state;
    LedgeLoadRecord record = {0};
    ledge_level_destroy(assert_load("{'map': 'a.tmj'}", &(LedgeLoadOptions){.record = &record},
                                    "there is no file \"a.tmj\""));
    assert_string_equal(record.files.items[record.files.count - 1], "a.tmj");
    ledge_load_record_free(&record);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(a_tileset_is_watched_whether_missing_broken_or_sound),
                                       SCRATCH_TEST(a_level_that_names_a_map_watches_that_too)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
