#include "ledge/extension.h"

#include "platformer/behaviour/behaviour.h"
#include "platformer/fixtures/crate.h"
#include "platformer/fixtures/fixtures.h"
#include "platformer/layout.h"
#include "platformer/versions.h"
#include "platformer/vocabulary/vocabulary.h"

static const LedgeEntityType *const entity_types[] = {
    &ledge_player_type,
    &ledge_platform_type,
    &ledge_circling_platform_type,
    &ledge_falling_platform_type,
    &ledge_crate_type,
    &ledge_pipe_type,
    &ledge_door_type,
    NULL,
};

const LedgeExtension ledge_platformer_extension = {
    .api_version = LEDGE_API_VERSION,
    .name = "platformer",
    .actions = ledge_standard_actions,
    .conditions = ledge_standard_conditions,
    .entity_types = entity_types,
};

void *ledge_extension_state(const LedgeWorld *world, const LedgeExtension *extension) {
    const LedgeLevel *level = world->level;
    for (uint32_t index = 0; index < level->extension_count; index++) {
        if (level->extensions[index] == extension) {
            return world->variables + ledge_layout_extension_start(level, index);
        }
    }
    return NULL;
}

uint32_t ledge_action_effects(const LedgeLevel *level, const LedgeAction *action) {
    for (uint32_t index = 0; index < level->extension_count; index++) {
        const LedgeExtension *extension = level->extensions[index];
        for (const LedgeAction *const *listed = extension->actions; listed && *listed; listed++) {
            if (*listed == action && ledge_extension_has_effects(extension)) {
                return action->effects;
            }
        }
    }
    return LEDGE_EFFECTS_UNKNOWN;
}

uint32_t ledge_condition_effects(const LedgeLevel *level, const LedgeCondition *condition) {
    for (uint32_t index = 0; index < level->extension_count; index++) {
        const LedgeExtension *extension = level->extensions[index];
        for (const LedgeCondition *const *listed = extension->conditions; listed && *listed; listed++) {
            if (*listed == condition && ledge_extension_has_effects(extension)) {
                return condition->effects;
            }
        }
    }
    return LEDGE_EFFECTS_UNKNOWN;
}

bool ledge_action_may(const LedgeLevel *level, const LedgeAction *action, uint32_t effects) {
    uint32_t declared = ledge_action_effects(level, action);
    return declared == LEDGE_EFFECTS_UNKNOWN || (declared & effects);
}

bool ledge_rules_may(const LedgeLevel *level, LedgeRuleList rules, uint32_t effects) {
    for (size_t index = 0; index < rules.count; index++) {
        for (size_t step = 0; step < rules.items[index].action_count; step++) {
            if (ledge_action_may(level, rules.items[index].actions[step].action, effects)) {
                return true;
            }
        }
    }
    return false;
}
