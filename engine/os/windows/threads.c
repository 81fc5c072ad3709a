#include "os/threads.h"

#include "os/windows/win32.h"

#include <process.h>

struct OsThread {
    HANDLE handle;
    void (*work)(void *context);
    void *context;
};

struct OsMonitor {
    SRWLOCK mutex;
    CONDITION_VARIABLE condition;
};

bool ledge_os_has_threads(void) {
    return true;
}

static unsigned WINAPI run(void *argument) {
    const OsThread *thread = argument;
    thread->work(thread->context);
    return 0;
}

OsThread *ledge_os_start_thread(void (*work)(void *context), void *context) {
    OsThread *thread = malloc(sizeof *thread);
    if (thread) {
        *thread = (OsThread){.work = work, .context = context};
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        thread->handle = (HANDLE)_beginthreadex(NULL, 0, run, thread, 0, NULL);
        if (thread->handle) {
            return thread;
        }
    }
    free(thread);
    return NULL;
}

void ledge_os_join_thread(OsThread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

int32_t ledge_os_processor_count(void) {
    SYSTEM_INFO machine;
    GetSystemInfo(&machine);
    return (int32_t)machine.dwNumberOfProcessors;
}

OsMonitor *ledge_os_create_monitor(void) {
    OsMonitor *monitor = malloc(sizeof *monitor);
    if (monitor) {
        *monitor = (OsMonitor){SRWLOCK_INIT, CONDITION_VARIABLE_INIT};
    }
    return monitor;
}

void ledge_os_destroy_monitor(OsMonitor *monitor) {
    free(monitor);
}

void ledge_os_lock(OsMonitor *monitor) {
    AcquireSRWLockExclusive(&monitor->mutex);
}

void ledge_os_unlock(OsMonitor *monitor) {
    ReleaseSRWLockExclusive(&monitor->mutex);
}

void ledge_os_wait(OsMonitor *monitor, int32_t milliseconds) {
    SleepConditionVariableSRW(&monitor->condition, &monitor->mutex, (DWORD)milliseconds, 0);
}

void ledge_os_notify(OsMonitor *monitor) {
    WakeAllConditionVariable(&monitor->condition);
}

OsMonitor *ledge_os_global_monitor(void) {
    static OsMonitor monitor = {SRWLOCK_INIT, CONDITION_VARIABLE_INIT};
    return &monitor;
}
