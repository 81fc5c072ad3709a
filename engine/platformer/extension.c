#include "ledge/extension.h"

#include "platformer/fixtures/fixtures.h"
#include "platformer/layout.h"
#include "platformer/vocabulary/vocabulary.h"

static const LedgeEntityType *const entity_types[] = {
    &ledge_player_type,
    &ledge_platform_type,
    &ledge_circling_platform_type,
    &ledge_falling_platform_type,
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
