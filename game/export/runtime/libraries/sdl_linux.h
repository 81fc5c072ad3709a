/* SDL on Linux. It opens each of the system's libraries by name when it runs, and does without those that are
 * missing. */

/* SDL has no ready configuration for Linux, but Emscripten's describes the same C library. */
#define SDL_config_h_
#include "SDL_config_emscripten.h"

#undef SDL_AUDIO_DRIVER_EMSCRIPTEN
#undef SDL_CPUINFO_DISABLED
#undef SDL_JOYSTICK_EMSCRIPTEN
#undef SDL_THREADS_DISABLED
#undef SDL_VIDEO_DRIVER_EMSCRIPTEN
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef HAVE_STRLCAT
#undef HAVE_STRLCPY
#undef SIZEOF_VOIDP

#define SIZEOF_VOIDP __SIZEOF_POINTER__
#define HAVE_DLOPEN 1
#define HAVE_INOTIFY 1
#define HAVE_INOTIFY_INIT1 1
#define HAVE_LINUX_INPUT_H 1
#define HAVE_O_CLOEXEC 1
#define HAVE_POLL 1
#define HAVE_SEM_TIMEDWAIT 1
#define SDL_LOADSO_DLOPEN 1
#define SDL_THREAD_PTHREAD 1
#define SDL_THREAD_PTHREAD_RECURSIVE_MUTEX 1

#define SDL_AUDIO_DRIVER_ALSA 1
#define SDL_AUDIO_DRIVER_ALSA_DYNAMIC "libasound.so.2"
#define SDL_AUDIO_DRIVER_PULSEAUDIO 1 /* PipeWire answers to it too */
#define SDL_AUDIO_DRIVER_PULSEAUDIO_DYNAMIC "libpulse-simple.so.0"

#define HAVE_LIBUDEV_H 1
#define SDL_INPUT_LINUXEV 1
#define SDL_JOYSTICK_LINUX 1
#define SDL_UDEV_DYNAMIC "libudev.so.1"

#define SDL_VIDEO_DRIVER_DUMMY 1
#define SDL_VIDEO_OPENGL 1
#define SDL_VIDEO_OPENGL_GLX 1
#define SDL_VIDEO_RENDER_OGL 1

#define SDL_VIDEO_DRIVER_X11 1
#define SDL_VIDEO_DRIVER_X11_DYNAMIC "libX11.so.6"
#define SDL_VIDEO_DRIVER_X11_DYNAMIC_XEXT "libXext.so.6"
#define SDL_VIDEO_DRIVER_X11_DYNAMIC_XRANDR "libXrandr.so.2"
#define SDL_VIDEO_DRIVER_X11_DYNAMIC_XSS "libXss.so.1"
#define SDL_VIDEO_DRIVER_X11_HAS_XKBKEYCODETOKEYSYM 1
#define SDL_VIDEO_DRIVER_X11_SUPPORTS_GENERIC_EVENTS 1
#define SDL_VIDEO_DRIVER_X11_XRANDR 1
#define SDL_VIDEO_DRIVER_X11_XSCRNSAVER 1

#define HAVE_LIBDECOR_H 1
#define SDL_VIDEO_DRIVER_WAYLAND 1
#define SDL_VIDEO_DRIVER_WAYLAND_DYNAMIC "libwayland-client.so.0"
#define SDL_VIDEO_DRIVER_WAYLAND_DYNAMIC_CURSOR "libwayland-cursor.so.0"
#define SDL_VIDEO_DRIVER_WAYLAND_DYNAMIC_EGL "libwayland-egl.so.1"
#define SDL_VIDEO_DRIVER_WAYLAND_DYNAMIC_LIBDECOR "libdecor-0.so.0"
#define SDL_VIDEO_DRIVER_WAYLAND_DYNAMIC_XKBCOMMON "libxkbcommon.so.0"

#include "sdl_desktop.h"
