#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <stdint.h>

/* Since some moment in the past. It never goes back. */
int64_t ledge_os_nanoseconds(void);

#endif
