#include "os/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <wchar.h>

/* The longest plain path of a folder leaves room for a short name. */
#define PLAIN_PATH_LIMIT (MAX_PATH - 12)

static const wchar_t long_mark[] = L"\\\\?\\";
static const wchar_t long_share_mark[] = L"\\\\?\\UNC\\";

int ledge_win32_error(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_NOT_READY:
        return errno = ENOENT;
    case ERROR_ACCESS_DENIED:
        return errno = EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return errno = EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return errno = EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return errno = ENOSPC;
    case ERROR_WRITE_PROTECT:
        return errno = EROFS;
    case ERROR_DIRECTORY:
        return errno = ENOTDIR;
    case ERROR_DIR_NOT_EMPTY:
        return errno = ENOTEMPTY;
    case ERROR_FILENAME_EXCED_RANGE:
        return errno = ENAMETOOLONG;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
        return errno = EINVAL;
    case ERROR_NO_UNICODE_TRANSLATION:
        return errno = EILSEQ;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return errno = ENOMEM;
    default:
        return errno = EIO;
    }
}

wchar_t *ledge_win32_widen(const char *text) {
    int count = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0);
    if (count == 0) {
        ledge_win32_error();
        return NULL;
    }
    wchar_t *wide = calloc((size_t)count, sizeof *wide);
    if (wide) {
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    }
    return wide;
}

char *ledge_win32_narrow(const wchar_t *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = calloc((size_t)size + 1, 1);
    if (narrow) {
        WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    }
    return narrow;
}

static bool starts_with(const wchar_t *text, const wchar_t *start) {
    return wcsncmp(text, start, wcslen(start)) == 0;
}

static wchar_t *full_path(const char *path) {
    wchar_t *given = ledge_win32_widen(path);
    DWORD count = given ? GetFullPathNameW(given, 0, NULL, NULL) : 0;
    wchar_t *full = count ? calloc(count, sizeof *full) : NULL;
    if (full) {
        GetFullPathNameW(given, count, full, NULL);
    } else if (given && !count) {
        errno = ENOENT;
    }
    free(given);
    return full;
}

wchar_t *ledge_win32_path(const char *path) {
    wchar_t *full = full_path(strcmp(path, "/dev/null") == 0 ? "NUL" : path);
    if (!full || wcslen(full) < PLAIN_PATH_LIMIT || starts_with(full, long_mark)) {
        return full;
    }
    bool is_share = starts_with(full, L"\\\\");
    wchar_t *marked = calloc(wcslen(long_share_mark) + wcslen(full) + 1, sizeof *marked);
    if (marked) {
        wcscat(wcscpy(marked, is_share ? long_share_mark : long_mark), is_share ? full + 2 : full);
    }
    free(full);
    return marked;
}

char *ledge_win32_take_path(wchar_t *path) {
    wchar_t *start = path;
    if (starts_with(path, long_share_mark)) {
        start += wcslen(long_share_mark) - 2;
        start[0] = L'\\';
    } else if (starts_with(path, long_mark)) {
        start += wcslen(long_mark);
    }
    for (wchar_t *place = start; (place = wcschr(place, L'\\'));) {
        *place = L'/';
    }
    char *narrow = ledge_win32_narrow(start);
    free(path);
    return narrow;
}

HANDLE ledge_win32_open(const char *path, DWORD access, DWORD creation, DWORD flags) {
    wchar_t *wide = ledge_win32_path(path);
    if (!wide) {
        return INVALID_HANDLE_VALUE;
    }
    HANDLE handle = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                                creation, flags, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        ledge_win32_error();
    }
    free(wide);
    return handle;
}

FILE *ledge_win32_stream(HANDLE handle, const char *mode) {
    if (handle == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    int descriptor = _open_osfhandle((intptr_t)handle, _O_BINARY | (mode[0] == 'a' ? _O_APPEND : 0));
    FILE *stream = descriptor >= 0 ? _fdopen(descriptor, mode) : NULL;
    if (!stream) {
        (void)(descriptor >= 0 ? _close(descriptor) : CloseHandle(handle));
        errno = EMFILE;
    }
    return stream;
}

HANDLE ledge_win32_handle(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream)); /* NOLINT(performance-no-int-to-ptr) */
}
