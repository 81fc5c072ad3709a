/* Threads, and waiting for them. */
#ifndef OS_THREADS_H
#define OS_THREADS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct OsThread OsThread;

/* Whether this build has any. */
bool ledge_os_has_threads(void);

/* NULL if no thread can be started: the caller then does the work itself. */
OsThread *ledge_os_start_thread(void (*work)(void *context), void *context);

/* Waits for its end, and frees it. */
void ledge_os_join_thread(OsThread *thread);

/* At least 1. */
int32_t ledge_os_processor_count(void);

/* A mutex with a condition variable. */
typedef struct OsMonitor OsMonitor;

/* NULL without memory, which may be destroyed too. */
OsMonitor *ledge_os_create_monitor(void);
void ledge_os_destroy_monitor(OsMonitor *monitor);

void ledge_os_lock(OsMonitor *monitor);
void ledge_os_unlock(OsMonitor *monitor);

/* Unlocks until another thread notifies, or the time is up. */
void ledge_os_wait(OsMonitor *monitor, int32_t milliseconds);
void ledge_os_notify(OsMonitor *monitor);

/* One that is always there, to guard another library's globals. */
OsMonitor *ledge_os_global_monitor(void);

#endif
