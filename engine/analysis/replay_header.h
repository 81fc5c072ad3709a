/* The fields of a replay's header, for the code that reads, writes and applies them. */
#ifndef LEDGE_ANALYSIS_REPLAY_HEADER_H
#define LEDGE_ANALYSIS_REPLAY_HEADER_H

#include "ledge/replay.h"

/* The fields of LedgeProgress that a `start` line may give. */
extern const LedgeParameter ledge_replay_start_parameters[];

/* Every field of a header's structs is 32 bits wide. */
static inline int32_t *ledge_replay_field(void *structure, const LedgeParameter *parameter) {
    return (int32_t *)(void *)((char *)structure + parameter->offset);
}

#endif
