/* What a word's arguments or a kind's settings refer to: the blocks, entities, switches, counters, rooms and
 * abilities that they name. */
#ifndef LEDGE_REFERENCES_H
#define LEDGE_REFERENCES_H

#include "ledge/parameter.h"

LEDGE_BEGIN_API

/* Whether a structure names this thing of a type; or with an index of LEDGE_NONE, any of that type.
 * `parameters` may be NULL. */
bool ledge_refers_to(const LedgeParameter *parameters, const void *structure, LedgeParameterType type,
                     int32_t index);

LEDGE_END_API

#endif
