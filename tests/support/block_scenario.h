/* What the scenarios of blocks share. They all use the `default` physics. */
#ifndef TESTS_BLOCK_SCENARIO_H
#define TESTS_BLOCK_SCENARIO_H

#include "support/scenario.h"

#define BIG_PLAYER "'entity_types': {'player': {'form': 'big'}}"
#define FIRE_PLAYER "'entity_types': {'player': {'form': 'fire'}}"

/* A jump that bumps a block three rows up, and the fall back. */
#define BUMP "12 jump, 28"

#define assert_block(run, column, row, name) assert_string_equal(scenario_block(run, column, row), name)

/* Starts a scenario whose further keys are formatted as by printf. */
Scenario *block_scenario_start(const char *const *rows, const char *keys_format, ...) LEDGE_PRINTF(2, 3);

const LedgeProgress *block_scenario_progress(const Scenario *run);
int32_t block_scenario_counter(const Scenario *run, const char *name);
int32_t block_scenario_firings(const Scenario *run, const char *trigger);

/* Plays so many ticks with no buttons, and returns how far the first entity of a kind rose in them. */
LedgeFixed block_scenario_entity_rise(Scenario *run, const char *kind, int32_t ticks);

#endif
