/* With one thread there is nobody to keep out, and nobody to wait for. */
#include "os/threads.h"

#include <stddef.h>

struct OsMonitor {
    char unused;
};

bool ledge_os_has_threads(void) {
    return false;
}

OsThread *ledge_os_start_thread(void (*work)(void *context), void *context) {
    (void)work, (void)context;
    return NULL;
}

void ledge_os_join_thread(OsThread *thread) {
    (void)thread;
}

int32_t ledge_os_processor_count(void) {
    return 1;
}

OsMonitor *ledge_os_create_monitor(void) {
    return ledge_os_global_monitor();
}

void ledge_os_destroy_monitor(OsMonitor *monitor) {
    (void)monitor;
}

void ledge_os_lock(OsMonitor *monitor) {
    (void)monitor;
}

void ledge_os_unlock(OsMonitor *monitor) {
    (void)monitor;
}

void ledge_os_wait(OsMonitor *monitor, int32_t milliseconds) {
    (void)monitor, (void)milliseconds;
}

void ledge_os_notify(OsMonitor *monitor) {
    (void)monitor;
}

OsMonitor *ledge_os_global_monitor(void) {
    static OsMonitor monitor;
    return &monitor;
}
