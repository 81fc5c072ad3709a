/* What the programs of the two pages share. */
#ifndef GAME_EXPORT_PAGE_PAGE_H
#define GAME_EXPORT_PAGE_PAGE_H

#include "ledge/load.h"

/* Marks a function that the page calls, which emscripten then exports. */
#define PAGE_CALLS __attribute__((used))

/* What a frame tells the page, as bits. */
enum {
    PAGE_RUNNING = 1 << 0,
    PAGE_IN_LEVEL = 1 << 1,
    PAGE_USES_ACTION = 1 << 2,
    PAGE_USES_PAD = 1 << 3,
    PAGE_AT_TITLE = 1 << 4,
    PAGE_WANTS_EDITOR = 1 << 5,
    PAGE_EDITING = 1 << 6,
};

extern const LedgeLoadOptions page_load_options;

#endif
