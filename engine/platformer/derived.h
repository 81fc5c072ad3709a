/* The steps of ledge_level_finish that have files of their own. */
#ifndef LEDGE_PLATFORMER_DERIVED_H
#define LEDGE_PLATFORMER_DERIVED_H

#include "platformer/behaviour/behaviour.h"

/* usage.c: fills `block_is_used` and `kind_is_used`, and marks in `kind_is_made` the kinds that a rule or
 * another entity makes in play. False if memory runs out. */
bool ledge_level_find_usage(LedgeLevel *level, bool *kind_is_made);

/* level_hash.c */
uint64_t ledge_kind_hash(const LedgeLevel *level, const LedgeKind *kind);

/* `kind_hashes` holds that of each kind. False if memory runs out. */
bool ledge_level_set_hash(LedgeLevel *level, const uint64_t *kind_hashes, const bool *kind_is_made);

/* The name that an index stands for, in a field whose type is a block, entity, switch, counter or area. */
const char *ledge_level_name_of(const LedgeLevel *level, LedgeParameterType type, int32_t index);

#endif
