#ifndef TESTS_BENCH_STOPWATCH_H
#define TESTS_BENCH_STOPWATCH_H

#include <time.h>

#ifdef __EMSCRIPTEN__
#define STOPWATCH_CLOCK CLOCK_MONOTONIC /* it has no clock of processor time */
#else
#define STOPWATCH_CLOCK CLOCK_THREAD_CPUTIME_ID
#endif

/* Nanoseconds of processor time, which other programs disturb less than they do the wall clock. */
static inline double stopwatch_now(void) {
    struct timespec now;
    clock_gettime(STOPWATCH_CLOCK, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

#endif
