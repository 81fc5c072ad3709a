/* The system's window, and a picture scaled to fit it: display.c, or display_web.c in a browser. */
#ifndef LEDGE_SDL_DISPLAY_H
#define LEDGE_SDL_DISPLAY_H

#include "ledge/image.h"
#include "ledge/window.h"
#include "view/fine.h"

#include <SDL.h>

typedef struct LedgeDisplay {
    bool started;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *picture;
    SDL_Texture *enlarged; /* the picture at `enlargement` times its size, for a scale that is not whole */
    int32_t enlargement;
    LedgePoint size;  /* of the picture */
    int32_t density;  /* if the picture fills the window, the screen's pixels to one of its own; or 0 */
    LedgeImage shown; /* what `picture` holds, as XRGB: the picture's size, or a multiple for sharp art */
    int32_t frames_to_refresh; /* until they are shown even if they are the same */
} LedgeDisplay;

/* The name that a window's messages start with. */
static inline const char *ledge_window_program(const LedgeWindowSettings *settings) {
    const char *name = settings->program ? settings->program : settings->title;
    return name ? name : "window";
}

/* Close it whatever the result. */
bool ledge_display_open(LedgeDisplay *display, const LedgeWindowSettings *settings,
                        LedgeDiagnostics *diagnostics);
void ledge_display_close(LedgeDisplay *display);

/* Follows an event after which the picture, or the textures that show it, may have been lost. */
void ledge_display_handle(LedgeDisplay *display, const SDL_Event *event);

/* The next event of any device, which the display has already followed. False if there is none. */
bool ledge_display_take_event(LedgeDisplay *display, SDL_Event *event);

void ledge_display_set_title(LedgeDisplay *display, const char *title);
void ledge_display_set_icon(LedgeDisplay *display, const LedgeImage *icon);

void ledge_display_set_full_screen(LedgeDisplay *display, bool full_screen);
bool ledge_display_is_full_screen(const LedgeDisplay *display);

/* Returns whether the frame is worth drawing, as most are not while the window is minimised. */
bool ledge_display_begin_frame(LedgeDisplay *display);

/* Scaling costs far more than painting where there is no graphics card, so a picture that has not changed is
 * left standing. Returns whether it was shown. */
bool ledge_display_show(LedgeDisplay *display, const LedgeImage *image);

/* The sharpness at which to paint art that needs `wanted`, for a window that shows the picture `scale` times
 * its size, rounded down. */
static inline int32_t ledge_display_sharpness(int32_t wanted, int32_t scale) {
    /* Rather than stretch the image by a half, and with it the lettering, paint it at the window's size. */
    return scale % wanted != 0 && scale <= LEDGE_SHARPNESS_LIMIT ? scale : wanted;
}

int32_t ledge_display_scale(const LedgeDisplay *display);

/* Sets `size` and `density` so that the picture covers the window as it is now. */
void ledge_display_fill_window(LedgeDisplay *display);

/* Where a picture goes on a screen. */
LedgeRectangle ledge_display_fit(LedgePoint picture, LedgePoint screen);

/* The picture's pixel under a place in the window. */
LedgePoint ledge_display_locate(const LedgeDisplay *display, LedgePoint place);

/* Frames a second. */
int32_t ledge_display_rate(const LedgeDisplay *display);

#endif
