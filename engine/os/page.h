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
    /* The key at the place that SDL calls `name` is `down`: 0, 1, or 2 as it repeats. x has OsPageModifier
     * bits, and y is the ASCII character on its cap, or 0. */
    OS_PAGE_KEY,
    OS_PAGE_POINTER, /* it is at x, y in the picture */
    OS_PAGE_BUTTON,  /* its button `name`, "left", "middle" or "right", is `down` or not, at x, y */
    OS_PAGE_WHEEL,   /* by x notches to the right, and y towards the end of a list */
    OS_PAGE_TOUCH,   /* fingers hold the controls whose bits are x */
    OS_PAGE_LEFT,    /* the player has turned to something else */
    OS_PAGE_TEXT,    /* `name` was typed */
    OS_PAGE_OUT,     /* the pointer has left the picture */
    OS_PAGE_CHANGED, /* the picture must be drawn again */
} OsPageEventType;

typedef enum OsPageModifier {
    OS_PAGE_ALT = 1 << 0,
    OS_PAGE_SHIFT = 1 << 1,
    OS_PAGE_CONTROL = 1 << 2,
} OsPageModifier;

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

/* Only the editor's page has these. The first makes the picture cover its place, as ledge/desktop.h says. The
 * clipboard's text is the caller's to free. */
typedef struct OsPageRoom {
    int32_t width, height, density;
} OsPageRoom;

void ledge_page_fill(OsPageRoom *room);
void ledge_page_want_text(bool wanted);
char *ledge_page_read_clipboard(void);
void ledge_page_write_clipboard(const char *text);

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
