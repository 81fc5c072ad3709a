/* The clock turns the time between frames into whole ticks at 60 Hz, whatever the display's rate. It only
 * does arithmetic on the times that it is given, so a test can drive it. */
#ifndef LEDGE_CLOCK_H
#define LEDGE_CLOCK_H

#include "ledge/fixed.h"

LEDGE_BEGIN_API

#define LEDGE_NANOSECONDS_PER_SECOND INT64_C(1000000000)

/* A longer frame is a stall: the game goes on from where it was, and does not race to catch up. */
#define LEDGE_CLOCK_STALL (LEDGE_NANOSECONDS_PER_SECOND / 8)

/* Zeroed, it is ready and runs at full speed. */
typedef struct LedgeClock {
    LedgeFixed speed; /* LEDGE_ONE / 2 is half speed; 0 means LEDGE_ONE */
    int64_t saved;    /* time not yet spent, in billionths of a tick */
} LedgeClock;

/* Lets `nanoseconds` pass, and returns how many ticks to step. */
int32_t ledge_clock_advance(LedgeClock *clock, int64_t nanoseconds);

/* How far the time is from the last tick to the next: from 0 up to, but not including, LEDGE_ONE. */
LedgeFixed ledge_clock_fraction(const LedgeClock *clock);

LEDGE_END_API

#endif
