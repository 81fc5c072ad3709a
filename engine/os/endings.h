/* While a window is open, a request to end the program, such as Ctrl-C, is only noted, so that the game can
 * save. These are for the main thread, and the pair may be nested. */
#ifndef OS_ENDINGS_H
#define OS_ENDINGS_H

#include <stdbool.h>

void ledge_os_catch_endings(void);
void ledge_os_release_endings(void);

bool ledge_os_is_asked_to_end(void);

#endif
