/* What the frozen plugin shows the frozen client. */
#ifndef TESTS_RELEASE_PLUGIN_H
#define TESTS_RELEASE_PLUGIN_H

#include <ledge/parameter.h>

/* The extension's state: what the action has added up, and how often each callback of a crab has run. */
typedef struct Ledger {
    int32_t total;
    int32_t starts, enters, exits, watches, meetings, strikes;
} Ledger;

/* The arguments of the action `tally`: one of each type. */
typedef struct Tally {
    int32_t amount;
    bool twice;
    LedgeFixed lift;
    int32_t mood;
    const char *label;
    LedgeNumbers weights;
    LedgeVector place;
    LedgePath route;
    const char *sound, *sprite;
    int32_t block, entity, lamp, counter, room;
} Tally;

#endif
