/* A room's "scroll", "locks" and "screens". */
#ifndef LOAD_LEVEL_FRAMING_H
#define LOAD_LEVEL_FRAMING_H

#include "load/files.h"
#include "load/keys.h"

extern const KeySet ledge_scroll_keys, ledge_lock_keys, ledge_screens_keys, ledge_screen_keys;

/* For a room that has been measured. */
void ledge_loader_read_framing(Loader *loader, int32_t area);

#endif
