/* What extensions of each API version have. An older one's descriptors end before the newer fields. */
#ifndef LEDGE_PLATFORMER_VERSIONS_H
#define LEDGE_PLATFORMER_VERSIONS_H

#include "ledge/extension.h"

/* The size of the first version's LedgeExtension. */
#define LEDGE_FIRST_EXTENSION_SIZE (offsetof(LedgeExtension, state_size) + sizeof(size_t))

static inline bool ledge_api_version_is_known(int32_t version) {
    return version >= 1 && version <= LEDGE_API_VERSION;
}

static inline bool ledge_extension_has_effects(const LedgeExtension *extension) {
    return extension->api_version >= 2;
}

/* A program of the first version holds its own copy of the engine's extension, which ends early whatever
 * version it states. */
static inline const LedgeAbility *const *ledge_extension_abilities(const LedgeExtension *extension) {
    return extension != &ledge_platformer_extension && extension->api_version >= 2 ? extension->abilities
                                                                                   : NULL;
}

#endif
