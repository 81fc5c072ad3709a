#include "support/creature.h"

#include <string.h>

Scenario *creature_start_with(const char *const *rows, const char *definition, const char *kinds,
                              const char *keys) {
    LedgeText text = {0};
    ledge_text_format(
        &text,
        "'physics': 'default', 'legend': {'c': 'it', '~': 'water', 'L': 'lava', 's': 'spring'}, "
        "'entity_types': {'it': {%s}%s%s}%s%s",
        definition, kinds ? ", " : "", kinds ? kinds : "", keys ? ", " : "", keys ? keys : "");
    Scenario *run = scenario_start(rows, ledge_text_string(&text));
    ledge_text_free(&text);
    return run;
}

LedgeEntity *creature_named(const Scenario *run, const char *kind) {
    LedgeEntity *entity = scenario_entity(run, kind);
    assert_non_null(entity);
    return entity;
}

const char *creature_state(const Scenario *run, const char *kind) {
    return ledge_entity_state_name(run->world, creature_named(run, kind));
}

int32_t creature_health(const Scenario *run, const char *kind) {
    LedgeHealth health = {0};
    assert_true(ledge_entity_health(run->world, creature_named(run, kind), &health));
    return health.left;
}

int32_t creature_wait_for(Scenario *run, const char *kind, const char *state) {
    int32_t ticks = 0;
    for (; strcmp(creature_state(run, kind), state) != 0; ticks++) {
        assert_true(ticks < 60 * LEDGE_TICKS_PER_SECOND && scenario_now(run)->outcome == LEDGE_PLAYING);
        scenario_step(run, 0);
    }
    return ticks;
}
