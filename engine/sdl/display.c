#include "sdl/display.h"

#include <stdlib.h>
#include <string.h>

/* A whole scale is kept, for its even pixels, while it gives this percentage of the largest size. */
#define WHOLE_SCALE_SHARE 90

/* Not every system tells when a window's contents, or the window itself, have been lost. */
#define REFRESH_FRAMES 30

/* A window that is twice this size or more gets larger points, even if the system does not call it dense. */
#define ROOMY_WINDOW ((LedgePoint){1200, 720})

/* What a window manager adds above a window, at most. */
#define TITLE_BAR 40

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

static void stop_video(void) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    if (SDL_WasInit(0) == 0) {
        SDL_Quit();
    }
}

/* With no display, SDL starts on an invisible driver and calls that success. */
static bool start_video(bool hidden) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (hidden) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    }
    /* Merely trying Wayland would print an error of its own. */
    if (strcmp(SDL_GetPlatform(), "Linux") == 0 && !is_set("XDG_RUNTIME_DIR") && !is_set("WAYLAND_DISPLAY")) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm");
    }
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    if (strcmp(driver, "dummy") != 0 && strcmp(driver, "offscreen") != 0 && strcmp(driver, "evdev") != 0) {
        return true;
    }
    if (!hidden && !is_set("SDL_VIDEODRIVER")) {
        stop_video();
        return false;
    }
    /* An invisible window never has the focus. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return true;
}

/* The largest whole scale that leaves some of the desktop in view, and never more than all of it. */
static LedgePoint starting_size(LedgePoint picture) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) {
        return (LedgePoint){2 * picture.x, 2 * picture.y};
    }
    int32_t scale = ledge_min(desktop.w * 85 / 100 / picture.x, desktop.h * 85 / 100 / picture.y);
    return scale > 0
               ? (LedgePoint){scale * picture.x, scale * picture.y}
               : (LedgePoint){ledge_min(picture.x, desktop.w), ledge_min(picture.y, desktop.h - TITLE_BAR)};
}

/* Where there is no graphics card, Mesa imitates one, several times more slowly than SDL draws by itself. */
static bool is_imitated(SDL_Renderer *renderer) {
    const unsigned name_of_renderer = 0x1F01; /* GL_RENDERER */
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || strncmp(info.name, "opengl", strlen("opengl")) != 0) {
        return false;
    }
    const char *(*get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy((void *)&get_string, (const void *)&address, sizeof get_string);
    const char *name = get_string ? get_string(name_of_renderer) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

static SDL_Renderer *create_renderer(SDL_Window *window, bool hidden) {
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, hidden ? 0 : SDL_RENDERER_PRESENTVSYNC);
    if (!renderer || SDL_GetHint(SDL_HINT_RENDER_DRIVER) || strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 ||
        !is_imitated(renderer)) {
        return renderer;
    }
    SDL_DestroyRenderer(renderer);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    return renderer ? renderer : SDL_CreateRenderer(window, -1, 0);
}

static void create_picture(LedgeDisplay *display) {
    display->picture =
        SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_STREAMING,
                          display->shown.width, display->shown.height);
    if (display->picture) {
        SDL_SetTextureScaleMode(display->picture, SDL_ScaleModeNearest);
    }
}

static void drop_texture(SDL_Texture **texture) {
    if (*texture) {
        SDL_DestroyTexture(*texture);
        *texture = NULL;
    }
}

static void drop_textures(LedgeDisplay *display) {
    drop_texture(&display->picture);
    drop_texture(&display->enlarged);
    display->enlargement = 0;
    display->frames_to_refresh = 0;
}

/* Makes room for an image of this size. */
static bool resize(LedgeDisplay *display, int32_t width, int32_t height) {
    if (!display->shown.pixels || display->shown.width != width || display->shown.height != height) {
        drop_textures(display);
        ledge_image_free(&display->shown);
        display->shown =
            (LedgeImage){width, height, calloc((size_t)width * (size_t)height, sizeof(LedgeColor))};
    }
    return display->shown.pixels != NULL;
}

bool ledge_display_open(LedgeDisplay *display, const LedgeWindowSettings *settings,
                        LedgeDiagnostics *diagnostics) {
    *display =
        (LedgeDisplay){.started = start_video(settings->hidden), .size = {settings->width, settings->height}};
    if (!display->started) {
        const char *advice = settings->no_display_advice;
        ledge_report_program(diagnostics, LEDGE_ERROR, ledge_window_program(settings),
                             "there is no display to open a window on%s%s", advice ? "; " : "",
                             advice ? advice : "");
        return false;
    }
    LedgePoint size = settings->hidden ? display->size : starting_size(display->size);
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    display->window = SDL_CreateWindow(settings->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       size.x, size.y, flags);
    if (display->window) {
        display->renderer = create_renderer(display->window, settings->hidden);
    }
    if (display->renderer && resize(display, settings->width, settings->height)) {
        create_picture(display);
    }
    if (!display->picture) {
        ledge_report_program(diagnostics, LEDGE_ERROR, ledge_window_program(settings),
                             "the window cannot be opened: %s", SDL_GetError());
        return false;
    }
    /* Shown only now, as creating a renderer may replace the system's window. */
    SDL_ShowWindow(display->window);
    /* Otherwise an input method would swallow held keys. */
    SDL_StopTextInput();
    return true;
}

void ledge_display_close(LedgeDisplay *display) {
    if (display->renderer) {
        SDL_DestroyRenderer(display->renderer);
    }
    if (display->window) {
        SDL_DestroyWindow(display->window);
    }
    if (display->started) {
        stop_video();
    }
    ledge_image_free(&display->shown);
    *display = (LedgeDisplay){0};
}

void ledge_display_handle(LedgeDisplay *display, const SDL_Event *event) {
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        drop_textures(display);
    }
    if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_WINDOWEVENT) {
        display->frames_to_refresh = 0;
    }
}

bool ledge_display_take_event(LedgeDisplay *display, SDL_Event *event) {
    if (!SDL_PollEvent(event)) {
        return false;
    }
    if (event->type == SDL_MOUSEMOTION) {
        SDL_ShowCursor(SDL_ENABLE);
    }
    ledge_display_handle(display, event);
    return true;
}

void ledge_display_set_title(LedgeDisplay *display, const char *title) {
    SDL_SetWindowTitle(display->window, title);
}

void ledge_display_set_full_screen(LedgeDisplay *display, bool full_screen) {
    SDL_SetWindowFullscreen(display->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_ShowCursor(full_screen ? SDL_DISABLE : SDL_ENABLE);
}

bool ledge_display_is_full_screen(const LedgeDisplay *display) {
    return (SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void ledge_display_set_icon(LedgeDisplay *display, const LedgeImage *icon) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(icon->pixels, icon->width, icon->height, 32,
                                           icon->width * (int)sizeof(LedgeColor), SDL_PIXELFORMAT_RGBA8888);
    SDL_SetWindowIcon(display->window, surface);
    SDL_FreeSurface(surface);
}

LedgeRectangle ledge_display_fit(LedgePoint picture, LedgePoint screen) {
    int32_t width = ledge_max(ledge_min(screen.x, screen.y * picture.x / picture.y), 1);
    int32_t whole = width / picture.x * picture.x;
    width = whole * 100 >= width * WHOLE_SCALE_SHARE ? whole : width;
    int32_t height = ledge_max((width * picture.y + picture.x / 2) / picture.x, 1);
    return (LedgeRectangle){(screen.x - width) / 2, (screen.y - height) / 2, width, height};
}

static LedgePoint screen_size(const LedgeDisplay *display) {
    LedgePoint size = display->size;
    SDL_GetRendererOutputSize(display->renderer, &size.x, &size.y);
    return size;
}

void ledge_display_fill_window(LedgeDisplay *display) {
    LedgePoint screen = screen_size(display);
    LedgePoint window = screen;
    SDL_GetWindowSize(display->window, &window.x, &window.y);
    int32_t by_system = (screen.x + window.x / 2) / ledge_max(window.x, 1);
    int32_t by_size = ledge_min(screen.x / ROOMY_WINDOW.x, screen.y / ROOMY_WINDOW.y);
    int32_t density = ledge_clamp(ledge_max(by_system, by_size), 1, LEDGE_SHARPNESS_LIMIT);
    if (display->density == 0) {
        SDL_ShowCursor(SDL_ENABLE);
    }
    display->density = density;
    display->size = (LedgePoint){ledge_max((screen.x + density - 1) / density, 1),
                                 ledge_max((screen.y + density - 1) / density, 1)};
}

static LedgeRectangle picture_place(const LedgeDisplay *display) {
    int32_t density = display->density;
    return density > 0 ? (LedgeRectangle){0, 0, display->size.x * density, display->size.y * density}
                       : ledge_display_fit(display->size, screen_size(display));
}

int32_t ledge_display_scale(const LedgeDisplay *display) {
    return ledge_max(picture_place(display).width / display->size.x, 1);
}

/* Enlarging by a whole number and then smoothing down to size keeps pixels both sharp and even. */
static SDL_Texture *enlarge(LedgeDisplay *display, int32_t enlargement) {
    SDL_RendererInfo renderer;
    if (SDL_GetRendererInfo(display->renderer, &renderer) != 0 || renderer.flags & SDL_RENDERER_SOFTWARE) {
        return display->picture;
    }
    if (display->enlargement != enlargement) {
        drop_texture(&display->enlarged);
        display->enlargement = enlargement;
        display->enlarged =
            SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET,
                              display->shown.width * enlargement, display->shown.height * enlargement);
    }
    if (!display->enlarged || SDL_SetRenderTarget(display->renderer, display->enlarged) != 0) {
        return display->picture;
    }
    SDL_RenderCopy(display->renderer, display->picture, NULL, NULL);
    SDL_SetRenderTarget(display->renderer, NULL);
    SDL_SetTextureScaleMode(display->enlarged, SDL_ScaleModeLinear);
    return display->enlarged;
}

bool ledge_display_begin_frame(LedgeDisplay *display) {
    display->frames_to_refresh = ledge_max(display->frames_to_refresh - 1, 0);
    return display->frames_to_refresh == 0 || !(SDL_GetWindowFlags(display->window) & SDL_WINDOW_MINIMIZED);
}

/* Copies an image in the layout that screens have, which SDL is slow to convert to. Returns whether that
 * changed anything. */
static bool take_pixels(LedgeImage *shown, const LedgeImage *image) {
    typedef uint32_t Pixels __attribute__((vector_size(16)));
    size_t count = (size_t)image->width * (size_t)image->height;
    Pixels changes = {0};
    size_t index = 0;
    for (; index + 4 <= count; index += 4) {
        Pixels before;
        Pixels after;
        memcpy(&before, shown->pixels + index, sizeof before);
        memcpy(&after, image->pixels + index, sizeof after);
        after >>= 8;
        changes |= before ^ after;
        memcpy(shown->pixels + index, &after, sizeof after);
    }
    for (; index < count; index++) {
        changes[0] |= shown->pixels[index] ^ image->pixels[index] >> 8;
        shown->pixels[index] = image->pixels[index] >> 8;
    }
    return (changes[0] | changes[1] | changes[2] | changes[3]) != 0;
}

bool ledge_display_show(LedgeDisplay *display, const LedgeImage *image) {
    if (!resize(display, image->width, image->height) ||
        (!take_pixels(&display->shown, image) && display->frames_to_refresh > 0)) {
        return false;
    }
    /* A device that has been reset may take some frames to come back. */
    if (!display->picture) {
        create_picture(display);
    }
    if (!display->picture) {
        display->frames_to_refresh = 0;
        return false;
    }
    display->frames_to_refresh = REFRESH_FRAMES;
    SDL_UpdateTexture(display->picture, NULL, display->shown.pixels, image->width * (int)sizeof(LedgeColor));
    LedgeRectangle fit = picture_place(display);
    bool whole = fit.width % image->width == 0;
    SDL_Texture *texture = whole ? display->picture : enlarge(display, fit.width / image->width + 1);
    SDL_SetRenderDrawColor(display->renderer, 0, 0, 0, 255);
    SDL_RenderClear(display->renderer);
    SDL_RenderCopy(display->renderer, texture, NULL, &(SDL_Rect){fit.x, fit.y, fit.width, fit.height});
    SDL_RenderPresent(display->renderer);
    return true;
}

/* Just outside the picture is -1, where division would round it to 0. */
static int32_t locate(int32_t place, int32_t shown_length, int32_t picture_length) {
    return place < 0 ? place * picture_length / shown_length - 1 : place * picture_length / shown_length;
}

LedgePoint ledge_display_locate(const LedgeDisplay *display, LedgePoint place) {
    LedgePoint screen = screen_size(display);
    LedgePoint window = screen; /* smaller, on a dense display */
    SDL_GetWindowSize(display->window, &window.x, &window.y);
    LedgeRectangle fit = picture_place(display);
    return (LedgePoint){
        locate(place.x * screen.x / ledge_max(window.x, 1) - fit.x, fit.width, display->size.x),
        locate(place.y * screen.y / ledge_max(window.y, 1) - fit.y, fit.height, display->size.y)};
}

int32_t ledge_display_rate(const LedgeDisplay *display) {
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode) == 0;
    return known && mode.refresh_rate >= 24 ? mode.refresh_rate : LEDGE_TICKS_PER_SECOND;
}
