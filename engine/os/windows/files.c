#include "os/files.h"

#include "os/paths.h"
#include "os/windows/win32.h"

#include <ctype.h>
#include <errno.h>
#include <wchar.h>

#define TICKS_PER_SECOND 10000000
#define NANOSECONDS_PER_TICK 100
#define LONGEST_PATH 32768

size_t ledge_os_root_length(const char *path) {
    size_t length = 0;
    if (isalpha((unsigned char)path[0]) && path[1] == ':') {
        length = 2;
    } else if (ledge_os_is_separator(path[0]) && ledge_os_is_separator(path[1])) {
        length = 2 + strcspn(path + 2, OS_SEPARATORS);
        length += path[length] ? 1 + strcspn(path + length + 1, OS_SEPARATORS) : 0;
    }
    return length + ledge_os_is_separator(path[length]);
}

/* The standard streams go by the names that they have on other systems. */
static FILE *named_stream(const char *path) {
    return strcmp(path, "/dev/stdin") == 0    ? stdin
           : strcmp(path, "/dev/stdout") == 0 ? stdout
           : strcmp(path, "/dev/stderr") == 0 ? stderr
                                              : NULL;
}

static HANDLE open_existing(const char *path, DWORD access) {
    FILE *stream = named_stream(path);
    if (!stream) {
        /* The flag lets a folder be opened. */
        return ledge_win32_open(path, access, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    }
    HANDLE copy;
    HANDLE self = GetCurrentProcess();
    if (!DuplicateHandle(self, ledge_win32_handle(stream), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS)) {
        errno = EBADF;
        return INVALID_HANDLE_VALUE;
    }
    return copy;
}

static OsFileStatus describe(HANDLE handle) {
    DWORD kind = GetFileType(handle);
    if (kind != FILE_TYPE_DISK) {
        return (OsFileStatus){.type = kind == FILE_TYPE_PIPE ? OS_PIPE : OS_DEVICE};
    }
    BY_HANDLE_FILE_INFORMATION file;
    if (!GetFileInformationByHandle(handle, &file)) {
        return (OsFileStatus){.error = ledge_win32_error()};
    }
    int64_t ticks = (int64_t)file.ftLastWriteTime.dwHighDateTime << 32 | file.ftLastWriteTime.dwLowDateTime;
    return (OsFileStatus){
        .type = file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? OS_FOLDER : OS_ORDINARY_FILE,
        .size = (uint64_t)file.nFileSizeHigh << 32 | file.nFileSizeLow,
        .volume = file.dwVolumeSerialNumber,
        .number = (uint64_t)file.nFileIndexHigh << 32 | file.nFileIndexLow,
        .changed_seconds = ticks / TICKS_PER_SECOND,
        .changed_nanoseconds = ticks % TICKS_PER_SECOND * NANOSECONDS_PER_TICK,
    };
}

/* CON, NUL, COM1 and the like are in every folder, and merely opening one can have an effect. */
static bool is_device(const char *path) {
    static const wchar_t mark[] = L"\\\\.\\";
    wchar_t *wide = ledge_win32_path(path);
    bool found = wide && wcsncmp(wide, mark, wcslen(mark)) == 0;
    free(wide);
    return found;
}

OsFileStatus ledge_os_status(const char *path) {
    if (is_device(path)) {
        return (OsFileStatus){.type = OS_DEVICE};
    }
    HANDLE handle = open_existing(path, FILE_READ_ATTRIBUTES);
    if (handle == INVALID_HANDLE_VALUE) {
        return (OsFileStatus){.error = errno};
    }
    OsFileStatus status = describe(handle);
    CloseHandle(handle);
    return status;
}

char *ledge_os_real_path(const char *path) {
    errno = EINVAL;
    HANDLE handle = is_device(path) ? INVALID_HANDLE_VALUE : open_existing(path, FILE_READ_ATTRIBUTES);
    if (handle == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    DWORD count = GetFinalPathNameByHandleW(handle, NULL, 0, 0);
    /* Some virtual drives cannot tell, and have no links either. */
    wchar_t *real = count ? calloc(count + 1, sizeof *real) : ledge_win32_path(path);
    if (real && count) {
        GetFinalPathNameByHandleW(handle, real, count + 1, 0);
    }
    CloseHandle(handle);
    return real ? ledge_win32_take_path(real) : NULL;
}

char *ledge_os_read_link(const char *path) {
    HANDLE handle = ledge_win32_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
    if (handle == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    FILE_ATTRIBUTE_TAG_INFO file;
    bool is_link = GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &file, sizeof file) &&
                   file.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
                   file.ReparseTag == IO_REPARSE_TAG_SYMLINK;
    CloseHandle(handle);
    errno = EINVAL;
    return is_link ? ledge_os_real_path(path) : NULL;
}

char *ledge_os_program_path(void) {
    wchar_t *path = calloc(LONGEST_PATH, sizeof *path);
    if (!path || GetModuleFileNameW(NULL, path, LONGEST_PATH) == 0) {
        free(path);
        return NULL;
    }
    return ledge_win32_take_path(path);
}

int ledge_os_create_folder(const char *path) {
    wchar_t *wide = ledge_win32_path(path);
    int cause = !wide ? errno : CreateDirectoryW(wide, NULL) ? 0 : ledge_win32_error();
    free(wide);
    return cause;
}

int ledge_os_list_folder(const char *path, void (*visit)(void *context, const char *name), void *context) {
    size_t size = strlen(path) + sizeof "/*";
    char *pattern = malloc(size);
    if (!pattern) {
        return ENOMEM;
    }
    (void)snprintf(pattern, size, "%s%s*", path, path[ledge_os_root_length(path)] ? "/" : "");
    wchar_t *wide = ledge_win32_path(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE listing = wide ? FindFirstFileW(wide, &entry) : INVALID_HANDLE_VALUE;
    int cause = listing != INVALID_HANDLE_VALUE ? 0 : wide ? ledge_win32_error() : errno;
    free(wide);
    free(pattern);
    for (bool more = !cause; more; more = FindNextFileW(listing, &entry)) {
        char *name = ledge_win32_narrow(entry.cFileName);
        if (name) {
            visit(context, name);
        } else {
            cause = ENOMEM;
        }
        free(name);
    }
    if (listing != INVALID_HANDLE_VALUE) {
        FindClose(listing);
    }
    return cause;
}

/* A console that would show colours' codes as they are does not count. */
bool ledge_os_is_terminal(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(ledge_win32_handle(stream), &mode) &&
           ((stream != stdout && stream != stderr) || mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

FILE *ledge_os_open_to_read(const char *path, OsFileStatus *status) {
    HANDLE handle = open_existing(path, GENERIC_READ);
    if (handle != INVALID_HANDLE_VALUE) {
        *status = describe(handle);
    }
    return ledge_win32_stream(handle, "rb");
}

bool ledge_os_is_stream(const char *path) {
    return named_stream(path) || is_device(path);
}

FILE *ledge_os_open_stream(const char *path) {
    (void)fflush(stdout);
    return ledge_win32_stream(open_existing(path, GENERIC_WRITE), "wb");
}
