/* Plays a level many times on seeded buttons, and prints one hash of every state that the runs went through.
 */
#include "ledge/cast.h"
#include "ledge/hash.h"
#include "ledge/load.h"
#include "ledge/party.h"

#include <inttypes.h>
#include <string.h>

enum {
    RUNS = 40,
    TICKS = 1200,
};

static uint64_t add_run(uint64_t hash, const LedgeLevel *level, LedgeRandom seed) {
    LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    /* Each run starts somewhere else, so that together they meet everything. */
    int32_t column = ledge_random_between(&seed, 0, level->map.areas[0].width - 1);
    ledge_world_move_player(world, (LedgePlace){0, {ledge_cell_edge(column), 0}});
    /* One more button would change the runs of the levels that have no use for it. */
    bool dashes =
        ledge_player_has_ability(world, ledge_player_entity(world), ledge_level_find_ability(level, "dash"));
    int32_t last_button = dashes ? LEDGE_BUTTON_ACTION : LEDGE_BUTTON_RUN;
    LedgeButtons buttons = 0;
    for (int32_t tick = 0; tick < TICKS && ledge_world_step(world, buttons) == LEDGE_PLAYING; tick++) {
        if (ledge_random_between(&seed, 0, 11) == 0) {
            buttons = (LedgeButtons)ledge_random_between(&seed, 0, 2 * last_button - 1);
        }
        hash = ledge_hash_add(hash, (int64_t)ledge_world_hash(world));
    }
    ledge_world_destroy(world);
    return hash;
}

/* The same for two to four players, who now and then join or leave. */
static uint64_t add_party_run(uint64_t hash, const LedgeLevel *level, LedgeRandom seed) {
    LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    for (int32_t number = ledge_random_between(&seed, 1, LEDGE_PLAYER_LIMIT - 1); number > 0; number--) {
        ledge_party_add(world, number, number % 2 ? "flier" : NULL, LEDGE_NEW_PROGRESS);
    }
    int32_t column = ledge_random_between(&seed, 0, level->map.areas[0].width - 1);
    ledge_world_move_player(world, (LedgePlace){0, {ledge_cell_edge(column), 0}});
    LedgePartyInput input = {0};
    for (int32_t tick = 0; tick < TICKS && ledge_party_step(world, &input) == LEDGE_PLAYING; tick++) {
        for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
            int32_t chance = ledge_random_between(&seed, 0, 999);
            input.joins[number] = chance == 0;
            input.leaves[number] = chance == 1;
            if (chance % 24 == 2) {
                input.buttons[number] =
                    (LedgeButtons)ledge_random_between(&seed, 0, 2 * LEDGE_BUTTON_ACTION - 1);
            }
        }
        hash = ledge_hash_add(hash, (int64_t)ledge_world_hash(world));
    }
    ledge_world_destroy(world);
    return hash;
}

int main(int count, char **arguments) {
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level =
        count == 2
            ? ledge_level_load(arguments[1], &(LedgeLoadOptions){.extensions = extensions}, &diagnostics)
            : NULL;
    ledge_diagnostics_print(&diagnostics, stderr, false);
    ledge_diagnostics_free(&diagnostics);
    if (!level) {
        return 1;
    }
    uint64_t hash = LEDGE_HASH_START;
    for (LedgeRandom seed = 0; seed < RUNS; seed++) {
        hash =
            strcmp(level->name, "Party") == 0 ? add_party_run(hash, level, seed) : add_run(hash, level, seed);
    }
    printf("level %016" PRIx64 " runs %016" PRIx64 "\n", level->hash, hash);
    ledge_level_destroy(level);
    return 0;
}
