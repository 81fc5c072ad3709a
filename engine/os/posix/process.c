#include "os/process.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>
#include <unistd.h>

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU, 0};

static void (*last_words)(void);
static sigset_t mask_before_holding;
static struct sigaction interrupt_before_deferring;
static atomic_bool interrupted;

static void end_by(int number) {
    if (last_words) {
        last_words();
    }
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

static void note_interrupt(int number) {
    if (atomic_exchange(&interrupted, true)) {
        end_by(number);
    }
}

static void handle(int number, void (*handler)(int), struct sigaction *before) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, before);
}

/* The next file or connection to open would get a closed stream's number, and then its messages. Each is
 * opened the wrong way round, so that using it still fails. */
static void occupy_closed_streams(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (fcntl(descriptor, F_GETFD) < 0) {
            (void)open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

void ledge_os_prepare_process(void (*before_ending)(void)) {
    occupy_closed_streams();
    (void)signal(SIGXFSZ, SIG_IGN);
    last_words = before_ending;
    for (const int *number = ending_signals; *number; number++) {
        /* One that is ignored, as nohup arranges, stays so. */
        struct sigaction present;
        if (sigaction(*number, NULL, &present) == 0 && present.sa_handler == SIG_DFL) {
            handle(*number, end_by, NULL);
        }
    }
}

void ledge_os_survive_broken_pipes(void) {
    (void)signal(SIGPIPE, SIG_IGN);
}

void ledge_os_hold_signals(void) {
    sigset_t held;
    sigemptyset(&held);
    for (const int *number = ending_signals; *number; number++) {
        sigaddset(&held, *number);
    }
    pthread_sigmask(SIG_BLOCK, &held, &mask_before_holding);
}

void ledge_os_release_signals(void) {
    pthread_sigmask(SIG_SETMASK, &mask_before_holding, NULL);
}

void ledge_os_defer_interrupt(void) {
    handle(SIGINT, note_interrupt, &interrupt_before_deferring);
}

void ledge_os_honour_interrupt(void) {
    sigaction(SIGINT, &interrupt_before_deferring, NULL);
    if (interrupted) {
        (void)raise(SIGINT);
    }
}

bool ledge_os_is_interrupted(void) {
    return interrupted;
}
