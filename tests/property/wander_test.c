/* Seeded random play through level files never leaves a body inside a solid. With no arguments it takes the
 * shipped levels; otherwise the files that are named, in any format. */
#include "ledge/cast.h"
#include "ledge/file.h"
#include "ledge/load.h"
#include "support/random_play.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    RUNS = 12,
    TICKS = 500,
};

/* Random buttons seldom get far, so each run but the first starts in a random open cell of any room. */
static void drop_in(LedgeWorld *world, LedgeRandom *random) {
    int32_t index = random_open_cell(world->map, random);
    if (index != LEDGE_NONE) {
        ledge_world_move_player(world, ledge_level_cell_place(world->level, (uint32_t)index));
    }
}

static void wander(const LedgeLevel *level, const char *path, uint32_t seed) {
    LedgeProgress progress = LEDGE_NEW_PROGRESS;
    progress.form = (int32_t)(seed % 3);
    LedgeWorld *world = ledge_world_create(level, progress);
    RandomHands hands = {.random = seed};
    if (seed > 0) {
        drop_in(world, &hands.random);
    }
    for (int32_t tick = 0; tick < TICKS && ledge_world_step(world, random_buttons(&hands)) == LEDGE_PLAYING;
         tick++) {
        const LedgeEntity *stuck = entity_inside_solid(world);
        if (stuck && !entity_was_closed_in(world, stuck)) {
            fail_msg("%s, seed %u, tick %d: a %s is inside a solid near [%d, %d]", path, seed,
                     world->state.tick, ledge_entity_kind(world, stuck)->name,
                     ledge_cell_of(stuck->body.box.x), ledge_cell_of(stuck->body.box.y));
        }
    }
    ledge_world_destroy(world);
}

static void wander_through(const char *path, uint32_t runs) {
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level = ledge_level_load(path, &(LedgeLoadOptions){.extensions = extensions}, &diagnostics);
    ledge_diagnostics_free(&diagnostics);
    assert_non_null(level);
    for (uint32_t seed = 0; seed < runs; seed++) {
        wander(level, path, seed);
    }
    ledge_level_destroy(level);
}

static void wander_through_folder(const char *folder) {
    char **names = ledge_folder_list(folder, ".json");
    assert_non_null(names[0]);
    for (char **name = names; *name; name++) {
        if (strcmp(*name, "pack.json") != 0) {
            char *path = ledge_path_join(folder, *name);
            wander_through(path, RUNS);
            free(path);
        }
    }
    free(names);
}

static void random_play_stays_out_of_solids(void **state) {
    char **paths = *state;
    if (!*paths) {
        wander_through_folder(SOURCE_ROOT "/levels/campaign");
        wander_through_folder(SOURCE_ROOT "/levels/examples");
    }
    for (; *paths; paths++) {
        wander_through(*paths, 10 * RUNS);
    }
}

int main(int count, char **arguments) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(random_play_stays_out_of_solids, arguments + (count > 0)),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
