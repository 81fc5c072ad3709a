/* The web page that the program runs in, which web/page.js leads to. Other systems have only `OS_IS_PAGE`
 * and the two questions, whose answer there is no. */
#ifndef OS_PAGE_H
#define OS_PAGE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __EMSCRIPTEN__
#define OS_IS_PAGE true
#else
#define OS_IS_PAGE false
#endif

typedef enum OsPageEventType {
    OS_PAGE_KEY,     /* `name`, as SDL calls it, is `down` or not; x is whether Alt is held */
    OS_PAGE_POINTER, /* it is at x, y in the picture */
    OS_PAGE_BUTTON,  /* its button `name`, "left" or "right", is `down` or not, at x, y */
    OS_PAGE_WHEEL,   /* by y notches, towards the end of a list */
    OS_PAGE_TOUCH,   /* fingers hold the controls whose bits are x */
    OS_PAGE_LEFT,    /* the player has turned to something else */
} OsPageEventType;

typedef struct OsPageEvent {
    int32_t type, down, x, y;
    char name[32];
} OsPageEvent;

bool ledge_page_take_event(OsPageEvent *event);

/* Pixels are 0xRRGGBBAA, and are a whole multiple of the picture's size, for sharp art. */
void ledge_page_open(int32_t width, int32_t height);
void ledge_page_show(const uint32_t *pixels, int32_t width, int32_t height);
void ledge_page_set_icon(const uint32_t *pixels, int32_t width, int32_t height);

/* How many of the screen's pixels one of the picture's covers, rounded up: the page smooths down. */
int32_t ledge_page_scale(void);

/* It takes effect a little later, and not before the player's first press. */
void ledge_page_set_full_screen(bool full_screen);
bool ledge_page_is_full_screen(void);

bool ledge_page_awaits(const char *path);
bool ledge_page_is_touched(void);

/* Whether a file is still on its way. Asking makes it the next to be fetched. */
static inline bool ledge_os_is_awaited(const char *path) {
    return OS_IS_PAGE && ledge_page_awaits(path);
}

/* Whether the player is using the touch controls. */
static inline bool ledge_os_is_touched(void) {
    return OS_IS_PAGE && ledge_page_is_touched();
}

#endif
