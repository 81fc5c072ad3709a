/* SDL in a page gives sound, gamepads, surfaces and the queue of events. The page itself is the display. */
#include "SDL_config_emscripten.h"

#undef SDL_AUDIO_DRIVER_DISK
#undef SDL_AUDIO_DRIVER_DUMMY
#undef SDL_LOADSO_DLOPEN
#undef SDL_SENSOR_DUMMY
#undef SDL_VIDEO_DRIVER_EMSCRIPTEN
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef HAVE_ICONV

#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_VIDEO_DISABLED 1
#define SDL_HAVE_BLIT_AUTO 0
#define SDL_HAVE_RLE 0
#define SDL_HAVE_YUV 0
