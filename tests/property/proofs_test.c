/* No proof is false: wherever real play gets to from a state, the prover allows for, and what it calls
 * impossible is never won. `proofs_test FIRST COUNT` tries other seeds, and more of them. */
#include "ledge/proof.h"
#include "ledge/tick.h"
#include "sim/cells.h"
#include "support/obstacle_course.h"
#include "support/random_play.h"
#include "support/scenario.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SLOTS = 1 << 13, /* kinds of state that a search tells apart */
    FIRST_TICKS = 16000,
    LATER_TICKS = 2000,
    LATER_STARTS = 4,
    RUN_TICKS = 70,
};

static uint32_t first_seed = 0;
static uint32_t seed_count = 100;

/* Plays on from states that are unlike any so far, and mostly from the newest, so it finds the edge of the
 * possible. It owes nothing to the solver, which itself asks the prover. */
typedef struct Search {
    LedgeWorld *world;
    LedgeProver *prover;
    LedgeRandom random;
    LEDGE_LIST(void *) states;
    bool is_known[SLOTS];
    bool *reach;
    bool is_impossible, is_secret_impossible, has_won;
    uint32_t seed;
    const char *json;
} Search;

static void keep_if_new(Search *search) {
    const LedgeWorld *world = search->world;
    const LedgeBody *body = &ledge_player_entity(world)->body;
    LedgeRandom key = 0;
    const int32_t parts[] = {world->state.area,
                             body->box.x / (LEDGE_TILE / (ledge_body_is_standing(body) ? 2 : 1)),
                             ledge_cell_of(body->box.y),
                             body->vx / (2 * LEDGE_ONE),
                             body->vy < 0,
                             ledge_min((int32_t)world->edits.count, 3)};
    for (size_t index = 0; index < LEDGE_COUNT(parts); index++) {
        key += (uint32_t)parts[index];
        key = ledge_random_next(&key);
    }
    if (!search->is_known[key % SLOTS]) {
        void *state = malloc(ledge_world_snapshot_size(world));
        assert_true(state && LEDGE_LIST_APPEND(search->states, state));
        ledge_world_save(world, state);
        search->is_known[key % SLOTS] = true;
    }
}

static void check_state(Search *search, int32_t start_tick) {
    const LedgeWorld *world = search->world;
    LedgeSpan span = ledge_span_inside(&world->area, ledge_player_entity(world)->body.box);
    for (int32_t row = span.top; row <= span.bottom; row++) {
        for (int32_t column = span.left; column <= span.right; column++) {
            if (!search->reach[ledge_area_index(&world->area, (LedgeCell){column, row})]) {
                fprintf(stderr, "%s\n", search->json);
                fail_msg("seed %u, from tick %d: at tick %d the player is in room %d at [%d, %d]",
                         search->seed, start_tick, world->state.tick, world->state.area, column, row);
            }
        }
    }
    const char *exit = ledge_world_exit(world);
    search->has_won |= exit != NULL;
    if (exit && (search->is_impossible || (search->is_secret_impossible && strcmp(exit, "secret") == 0))) {
        fprintf(stderr, "%s\n", search->json);
        fail_msg("seed %u, from tick %d: won in spite of a proof", search->seed, start_tick);
    }
}

/* Long, fast leaps are likelier than in random_buttons. */
static int32_t play(Search *search, int32_t start_tick) {
    LedgeRandom *random = &search->random;
    LedgeButtons way = ledge_random_between(random, 0, 3) ? LEDGE_BUTTON_RIGHT : LEDGE_BUTTON_LEFT;
    RandomHands hands = {ledge_random_next(random), (LedgeButtons)(way | LEDGE_BUTTON_JUMP)};
    bool leaps = ledge_random_between(random, 0, 2) > 0;
    int32_t press = ledge_random_between(random, 0, 10);
    int32_t dash = ledge_random_between(random, 0, RUN_TICKS);
    int32_t ticks = 0;
    for (LedgeOutcome outcome = LEDGE_PLAYING; outcome == LEDGE_PLAYING && ticks < RUN_TICKS; ticks++) {
        LedgeButtons leap = (LedgeButtons)(way | LEDGE_BUTTON_RUN | (ticks == press ? 0 : LEDGE_BUTTON_JUMP) |
                                           (ticks == dash ? LEDGE_BUTTON_ACTION : 0));
        outcome = ledge_world_step(search->world, leaps ? leap : random_buttons(&hands));
        check_state(search, start_tick);
        if (outcome == LEDGE_PLAYING) {
            keep_if_new(search);
        }
    }
    return ticks;
}

/* From the world as it is. It leaves the states that it found after those that there were. */
static void explore(Search *search, int32_t ticks) {
    LedgeProof proof;
    int32_t first = (int32_t)search->states.count;
    int32_t start_tick = search->world->state.tick;
    ledge_prover_find_reach(search->prover, search->world, search->reach);
    search->is_secret_impossible = ledge_prove_impossible(search->prover, search->world, "secret", NULL);
    search->is_impossible = ledge_prove_impossible(search->prover, search->world, NULL, &proof);
    if (search->is_impossible) {
        const LedgeArea *room = &search->world->map->areas[proof.area];
        assert_true(*proof.reason && ledge_area_contains(room, proof.first) &&
                    ledge_area_contains(room, proof.last));
    }
    memset(search->is_known, false, sizeof search->is_known);
    keep_if_new(search);
    while (ticks > 0) {
        int32_t last = (int32_t)search->states.count - 1;
        int32_t chosen =
            ledge_random_between(&search->random, ledge_random_between(&search->random, first, last), last);
        assert_true(ledge_world_restore(search->world, search->states.items[chosen]));
        ticks -= play(search, start_tick);
    }
}

typedef struct Tally {
    uint32_t levels, proved, won;
} Tally;

static void try_level(LedgeLevel *level, uint32_t seed, const char *json, Tally *tally) {
    Search search = {.world = ledge_world_create(level, LEDGE_NEW_PROGRESS),
                     .prover = ledge_prover_create(level),
                     .random = seed,
                     .reach = malloc(level->map.cell_count),
                     .seed = seed,
                     .json = json};
    assert_true(search.world && search.prover && search.reach);
    explore(&search, *json ? FIRST_TICKS : LATER_TICKS);
    *tally = (Tally){tally->levels + 1, tally->proved + search.is_impossible, tally->won + search.has_won};
    for (int32_t start = 0; start < LATER_STARTS; start++) {
        int32_t chosen = ledge_random_between(&search.random, 0, (int32_t)search.states.count - 1);
        assert_true(ledge_world_restore(search.world, search.states.items[chosen]));
        explore(&search, LATER_TICKS);
    }
    for (uint32_t index = 0; index < search.states.count; index++) {
        free(search.states.items[index]);
    }
    free(search.states.items);
    free(search.reach);
    ledge_prover_destroy(search.prover);
    ledge_world_destroy(search.world);
    ledge_level_destroy(level);
}

static void play_stays_within_the_proof_near_the_limit(void **state) {
    (void)state;
    LedgeText json = {0};
    Tally tally = {0};
    for (uint32_t seed = first_seed; seed < first_seed + seed_count; seed++) {
        LedgeLevel *level = obstacle_course(seed, &json);
        if (level) {
            try_level(level, seed, ledge_text_string(&json), &tally);
        }
    }
    ledge_text_free(&json);
    print_message("%u levels: %u proved impossible, %u won\n", tally.levels, tally.proved, tally.won);
    /* Or it would show nothing. */
    assert_true(seed_count < 100 || (tally.levels > seed_count / 2 && tally.proved > tally.levels / 8 &&
                                     tally.won > tally.levels / 8));
}

static void play_stays_within_the_proof_in_a_jumble(void **state) {
    (void)state;
    for (uint32_t seed = first_seed; seed < first_seed + seed_count / 30; seed++) {
        try_level(random_level(seed, seed % 2), seed, "", &(Tally){0});
    }
}

static void play_stays_within_the_proof_in_the_examples(void **state) {
    (void)state;
    static const char *const names[] = {"levels/examples/mechanisms.json", "levels/examples/library.json",
                                        "levels/examples/blocks.json", "levels/examples/rooms.json"};
    for (size_t index = 0; index < LEDGE_COUNT(names); index++) {
        Tally tally = {0};
        try_level(scenario_level_file(names[index]), first_seed, "", &tally);
        assert_int_equal(tally.proved, 0);
    }
}

int main(int count, char **arguments) {
    if (count == 3) {
        first_seed = (uint32_t)strtoul(arguments[1], NULL, 10);
        seed_count = (uint32_t)strtoul(arguments[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_stays_within_the_proof_near_the_limit),
        cmocka_unit_test(play_stays_within_the_proof_in_a_jumble),
        cmocka_unit_test(play_stays_within_the_proof_in_the_examples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
