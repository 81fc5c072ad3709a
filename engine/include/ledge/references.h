/* What a word's arguments or a kind's settings refer to: the blocks, entities, switches, counters, rooms and
 * abilities that they name.
 *
 *     LedgeReferences walk = ledge_references(action->parameters, arguments);
 *     while (ledge_next_reference(&walk)) {
 *         if (walk.type == LEDGE_SWITCH) puts(level->switch_names[walk.index]);
 *     } */
#ifndef LEDGE_REFERENCES_H
#define LEDGE_REFERENCES_H

#include "ledge/parameter.h"

LEDGE_BEGIN_API

typedef struct LedgeReferences {
    const LedgeParameter *rest;
    const void *structure;

    /* The one that it is at. The index is never LEDGE_NONE. */
    LedgeParameterType type;
    int32_t index;
} LedgeReferences;

/* Before the first. `parameters` may be NULL. */
static inline LedgeReferences ledge_references(const LedgeParameter *parameters, const void *structure) {
    return LEDGE_LITERAL(LedgeReferences, parameters, structure, LEDGE_BLOCK, LEDGE_NONE);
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

/* Whether a structure names this thing of a type; or with an index of LEDGE_NONE, any of that type. */
static inline bool ledge_refers_to(const LedgeParameter *parameters, const void *structure,
                                   LedgeParameterType type, int32_t index) {
    for (LedgeReferences walk = ledge_references(parameters, structure); ledge_next_reference(&walk);) {
        if (walk.type == type && (index == LEDGE_NONE || walk.index == index)) {
            return true;
        }
    }
    return false;
}

LEDGE_END_API

#endif
