/* SDL's events as those of ledge/desktop.h, waiting to be taken. */
#ifndef LEDGE_SDL_DESKTOP_EVENTS_H
#define LEDGE_SDL_DESKTOP_EVENTS_H

#include "ledge/desktop.h"
#include "sdl/display.h"

/* Zeroed, it is empty. */
typedef struct LedgeDesktopQueue {
    LEDGE_LIST(LedgeDesktopEvent) events;
    uint32_t taken;
    uint32_t modifiers; /* as of the last event, where SDL knows only those of the moment */
} LedgeDesktopQueue;

void ledge_desktop_queue_add(LedgeDesktopQueue *queue, const LedgeDisplay *display, const SDL_Event *event);
bool ledge_desktop_queue_take(LedgeDesktopQueue *queue, LedgeDesktopEvent *event);
void ledge_desktop_queue_free(LedgeDesktopQueue *queue);

#endif
