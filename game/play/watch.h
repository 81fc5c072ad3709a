/* Notices when files are saved, whether in place or by renaming another over them. */
#ifndef GAME_PLAY_WATCH_H
#define GAME_PLAY_WATCH_H

#include "ledge/load.h"

/* Zeroed, it watches nothing. */
typedef struct Watch {
    LedgeLoadRecord record;
    uint64_t settled, latest; /* the state of the files when they were read, and at the last poll */
} Watch;

/* Takes over the record of a load, and watches its files in place of the old ones. */
void watch_replace(Watch *watch, LedgeLoadRecord record);

/* Whether the files have changed and then stayed as they are for one poll, so that no half of a save is read.
 */
bool watch_poll(Watch *watch);

void watch_free(Watch *watch);

#endif
