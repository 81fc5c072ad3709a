/* What Ledge does not use of SDL on any desktop. */
#define SDL_HAPTIC_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_HAVE_RLE 0
#define SDL_HAVE_YUV 0

/* The table through which another SDL could be swapped in would keep every function in the program. */
#define SDL_dynapi_h_
#define SDL_DYNAMIC_API 0
