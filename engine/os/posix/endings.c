#include "os/endings.h"

#include <signal.h>
#include <stddef.h>

static const int ending_signals[] = {SIGTERM, SIGINT, SIGHUP};
#define SIGNAL_COUNT (sizeof ending_signals / sizeof *ending_signals)

static struct sigaction old_handlers[SIGNAL_COUNT];
static int catchers;
static volatile sig_atomic_t signalled;

static void note_signal(int number) {
    (void)number;
    signalled = 1;
}

void ledge_os_catch_endings(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    signalled = 0;
    for (size_t index = 0; catchers == 0 && index < SIGNAL_COUNT; index++) {
        sigaction(ending_signals[index], &action, &old_handlers[index]);
    }
    catchers++;
}

void ledge_os_release_endings(void) {
    catchers--;
    for (size_t index = 0; catchers == 0 && index < SIGNAL_COUNT; index++) {
        sigaction(ending_signals[index], &old_handlers[index], NULL);
    }
}

bool ledge_os_is_asked_to_end(void) {
    return signalled != 0;
}
