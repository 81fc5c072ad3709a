#include "ledge/clock.h"

int32_t ledge_clock_advance(LedgeClock *clock, int64_t nanoseconds) {
    if (nanoseconds <= 0) {
        return 0;
    }
    int64_t passed =
        nanoseconds > LEDGE_CLOCK_STALL ? LEDGE_NANOSECONDS_PER_SECOND : nanoseconds * LEDGE_TICKS_PER_SECOND;
    clock->saved += passed * (clock->speed > 0 ? clock->speed : LEDGE_ONE) / LEDGE_ONE;
    int64_t ticks = clock->saved / LEDGE_NANOSECONDS_PER_SECOND;
    clock->saved %= LEDGE_NANOSECONDS_PER_SECOND;
    return (int32_t)ticks;
}

LedgeFixed ledge_clock_fraction(const LedgeClock *clock) {
    return (LedgeFixed)(clock->saved * LEDGE_ONE / LEDGE_NANOSECONDS_PER_SECOND);
}
