#include "base/references.h"

bool ledge_refers_to(const LedgeParameter *parameters, const void *structure, LedgeParameterType type,
                     int32_t index) {
    for (LedgeReferences walk = ledge_references(parameters, structure); ledge_next_reference(&walk);) {
        if (walk.type == type && (index == LEDGE_NONE || walk.index == index)) {
            return true;
        }
    }
    return false;
}
