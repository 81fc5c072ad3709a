/* Scenarios about one entity with states. */
#ifndef TESTS_CREATURE_H
#define TESTS_CREATURE_H

#include "ledge/behaviour.h"
#include "support/scenario.h"

/* Starts a level under `default` physics in which "c" is the kind "it", defined by `definition`, and "~" is
 * water. `kinds` are further definitions and `keys` further keys of the level; each may be NULL. */
Scenario *creature_start_with(const char *const *rows, const char *definition, const char *kinds,
                              const char *keys);

static inline Scenario *creature_start(const char *const *rows, const char *definition) {
    return creature_start_with(rows, definition, NULL, NULL);
}

/* The first awake entity of a kind, which must exist. */
LedgeEntity *creature_named(const Scenario *run, const char *kind);

static inline LedgeEntity *creature(const Scenario *run) {
    return creature_named(run, "it");
}

const char *creature_state(const Scenario *run, const char *kind);
int32_t creature_health(const Scenario *run, const char *kind);

/* Waits until it is in a state, and returns the ticks that took. Fails after a minute. */
int32_t creature_wait_for(Scenario *run, const char *kind, const char *state);

static inline int32_t coins_of(const Scenario *run) {
    return ledge_player(run->world)->progress.coins;
}

#endif
