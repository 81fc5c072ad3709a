/* Signals and the standard streams. They belong to the whole process, so these are for a program's main
 * thread, and not for the library. */
#ifndef OS_PROCESS_H
#define OS_PROCESS_H

#include <stdbool.h>

/* Call it first. A signal that ends the program, such as Ctrl-C's, then calls `before_ending` from its
 * handler. A limit on the size of files is reported as a full disk is, and a standard stream that is closed
 * stays so. */
void ledge_os_prepare_process(void (*before_ending)(void));

/* A write to a pipe that nobody reads then fails, and does not end the program. */
void ledge_os_survive_broken_pipes(void);

/* Between these, a signal to end the program waits. */
void ledge_os_hold_signals(void);
void ledge_os_release_signals(void);

/* Between these, the first Ctrl-C is only noted, and a second ends the program. So does the second function,
 * if there was one: ending by the signal lets a shell's loop stop too. */
void ledge_os_defer_interrupt(void);
void ledge_os_honour_interrupt(void);

/* Any thread may ask. */
bool ledge_os_is_interrupted(void);

#endif
