#include "os/clock.h"

#include "os/windows/win32.h"

#define NANOSECONDS 1000000000

int64_t ledge_os_nanoseconds(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return count.QuadPart / frequency.QuadPart * NANOSECONDS +
           count.QuadPart % frequency.QuadPart * NANOSECONDS / frequency.QuadPart;
}
