/* Scenarios with several players, who have numbers from 0. */
#ifndef TESTS_PARTY_H
#define TESTS_PARTY_H

#include "support/scenario.h"

#define TEN "##########"
#define TWENTY "####################"
#define THIRTY "##############################"
#define GAP ".........."
#define LONG_FLOOR TEN TEN TEN TEN TEN TEN TEN TEN

#define assert_presence(run, number, presence) \
    assert_int_equal(ledge_party_presence((run)->world, number), presence)

static inline Scenario *party_start(int32_t count, const char *const *rows, const char *keys) {
    Scenario *run = scenario_start(rows, keys);
    for (int32_t number = 1; number < count; number++) {
        assert_true(ledge_party_add(run->world, number, NULL, LEDGE_NEW_PROGRESS));
    }
    return run;
}

static inline LedgeBody *body_of(const Scenario *run, int32_t number) {
    return &ledge_party_entity(run->world, number)->body;
}

static inline LedgePlayer *state_of(const Scenario *run, int32_t number) {
    return ledge_party_player(run->world, number);
}

/* Stands a player in a cell, as if they had walked there. */
static inline void party_put(const Scenario *run, int32_t number, int32_t column, int32_t row) {
    LedgeBody *body = body_of(run, number);
    LedgeVector corner = {ledge_cell_edge(column), ledge_cell_edge(row)};
    ledge_body_teleport(body, ledge_box_at_place(corner, body->box.width, body->box.height));
    ledge_body_probe(run->world, body);
}

/* Repeats a script's line until a player has a presence, and returns how often. Fails after a minute. */
static inline int32_t party_play_until(Scenario *run, const char *line, int32_t number,
                                       LedgePresence presence) {
    int32_t count = 0;
    for (; ledge_party_presence(run->world, number) != presence; count++) {
        assert_true(count < 60 * LEDGE_TICKS_PER_SECOND);
        scenario_play(run, line);
    }
    return count;
}

#endif
