/* A walk over the references of ledge/references.h.
 *
 *     LedgeReferences walk = ledge_references(action->parameters, arguments);
 *     while (ledge_next_reference(&walk)) {
 *         if (walk.type == LEDGE_SWITCH) puts(level->switch_names[walk.index]);
 *     } */
#ifndef BASE_REFERENCES_H
#define BASE_REFERENCES_H

#include "ledge/references.h"

typedef struct LedgeReferences {
    const LedgeParameter *rest;
    const void *structure;

    /* The one that it is at. The index is never LEDGE_NONE. */
    LedgeParameterType type;
    int32_t index;
} LedgeReferences;

/* Before the first. `parameters` may be NULL. */
static inline LedgeReferences ledge_references(const LedgeParameter *parameters, const void *structure) {
    return (LedgeReferences){parameters, structure, LEDGE_BLOCK, LEDGE_NONE};
}

/* False after the last. */
static inline bool ledge_next_reference(LedgeReferences *walk) {
    while (walk->rest && walk->rest->name) {
        const LedgeParameter *parameter = walk->rest++;
        if (parameter->type >= LEDGE_BLOCK && parameter->type <= LEDGE_ABILITY) {
            walk->type = parameter->type;
            walk->index = *(const int32_t *)ledge_parameter_field(parameter, walk->structure);
            if (walk->index != LEDGE_NONE) {
                return true;
            }
        }
    }
    return false;
}

#endif
