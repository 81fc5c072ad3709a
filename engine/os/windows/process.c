/* Windows has no signals. It tells of Ctrl-C, or of a console that closes, on a thread of its own. */
#include "os/process.h"

#include "os/endings.h"
#include "os/windows/win32.h"

#include <stdatomic.h>

static void (*last_words)(void);
static SRWLOCK held = SRWLOCK_INIT;
static atomic_int catchers;
static atomic_bool asked_to_end, deferring, interrupted;

/* False lets the program end. */
static BOOL WINAPI handle(DWORD event) {
    AcquireSRWLockShared(&held);
    ReleaseSRWLockShared(&held);
    if (catchers > 0) {
        asked_to_end = true;
        if (event == CTRL_CLOSE_EVENT) {
            /* To return would end the program at once. Windows gives it some seconds to end by itself. */
            Sleep(INFINITE);
        }
        return TRUE;
    }
    if (event == CTRL_C_EVENT && deferring && !atomic_exchange(&interrupted, true)) {
        return TRUE;
    }
    if (last_words) {
        last_words();
    }
    return FALSE;
}

static void start_handling(void) {
    static bool started;
    started = started || SetConsoleCtrlHandler(handle, TRUE);
}

void ledge_os_prepare_process(void (*before_ending)(void)) {
    last_words = before_ending;
    start_handling();
}

void ledge_os_survive_broken_pipes(void) {
}

void ledge_os_hold_signals(void) {
    AcquireSRWLockExclusive(&held);
}

void ledge_os_release_signals(void) {
    ReleaseSRWLockExclusive(&held);
}

void ledge_os_defer_interrupt(void) {
    deferring = true;
}

void ledge_os_honour_interrupt(void) {
    deferring = false;
    if (interrupted) {
        exit((int)STATUS_CONTROL_C_EXIT);
    }
}

bool ledge_os_is_interrupted(void) {
    return interrupted;
}

void ledge_os_catch_endings(void) {
    asked_to_end = false;
    catchers++;
    start_handling();
}

void ledge_os_release_endings(void) {
    catchers--;
}

bool ledge_os_is_asked_to_end(void) {
    return asked_to_end;
}
