#include "os/threads.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define NANOSECONDS 1000000000

struct OsThread {
    pthread_t handle;
    void (*work)(void *context);
    void *context;
};

struct OsMonitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

bool ledge_os_has_threads(void) {
    return true;
}

static void *run(void *argument) {
    const OsThread *thread = argument;
    thread->work(thread->context);
    return NULL;
}

OsThread *ledge_os_start_thread(void (*work)(void *context), void *context) {
    OsThread *thread = malloc(sizeof *thread);
    if (thread) {
        *thread = (OsThread){.work = work, .context = context};
        if (pthread_create(&thread->handle, NULL, run, thread) == 0) {
            return thread;
        }
    }
    free(thread);
    return NULL;
}

void ledge_os_join_thread(OsThread *thread) {
    pthread_join(thread->handle, NULL);
    free(thread);
}

int32_t ledge_os_processor_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : (int32_t)count;
}

OsMonitor *ledge_os_create_monitor(void) {
    OsMonitor *monitor = malloc(sizeof *monitor);
    if (monitor) {
        *monitor = (OsMonitor){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    }
    return monitor;
}

void ledge_os_destroy_monitor(OsMonitor *monitor) {
    if (monitor) {
        pthread_cond_destroy(&monitor->condition);
        pthread_mutex_destroy(&monitor->mutex);
        free(monitor);
    }
}

void ledge_os_lock(OsMonitor *monitor) {
    pthread_mutex_lock(&monitor->mutex);
}

void ledge_os_unlock(OsMonitor *monitor) {
    pthread_mutex_unlock(&monitor->mutex);
}

void ledge_os_wait(OsMonitor *monitor, int32_t milliseconds) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    int64_t nanoseconds = until.tv_nsec + (int64_t)milliseconds * (NANOSECONDS / 1000);
    until.tv_sec += nanoseconds / NANOSECONDS;
    until.tv_nsec = nanoseconds % NANOSECONDS;
    pthread_cond_timedwait(&monitor->condition, &monitor->mutex, &until);
}

void ledge_os_notify(OsMonitor *monitor) {
    pthread_cond_broadcast(&monitor->condition);
}

OsMonitor *ledge_os_global_monitor(void) {
    static OsMonitor monitor = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    return &monitor;
}
