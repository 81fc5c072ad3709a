#include "support/block_scenario.h"

Scenario *block_scenario_start(const char *const *rows, const char *keys_format, ...) {
    LedgeText keys = {0};
    ledge_text_append(&keys, "'physics': 'default', ");
    va_list arguments;
    va_start(arguments, keys_format);
    ledge_text_format_list(&keys, keys_format, arguments);
    va_end(arguments);
    Scenario *run = scenario_start(rows, ledge_text_string(&keys));
    ledge_text_free(&keys);
    return run;
}

const LedgeProgress *block_scenario_progress(const Scenario *run) {
    return &ledge_player(run->world)->progress;
}

int32_t block_scenario_counter(const Scenario *run, const char *name) {
    int32_t counter = ledge_level_find_counter(run->level, name);
    assert_int_not_equal(counter, LEDGE_NONE);
    return *ledge_world_counter(run->world, counter);
}

int32_t block_scenario_firings(const Scenario *run, const char *trigger) {
    return scenario_count_events(run, LEDGE_EVENT_RULE, trigger);
}

LedgeFixed block_scenario_entity_rise(Scenario *run, const char *kind, int32_t ticks) {
    LedgeFixed start = scenario_entity(run, kind)->body.box.y;
    LedgeFixed highest = start;
    for (int32_t tick = 0; tick < ticks; tick++) {
        scenario_step(run, 0);
        highest = ledge_min(highest, scenario_entity(run, kind)->body.box.y);
    }
    return start - highest;
}
