#include "os/windows/libc.h"

#include "os/windows/win32.h"

#include <errno.h>

enum {
    RENAME_TRIES = 50,
    RENAME_PAUSE_MILLISECONDS = 20,
};

FILE *ledge_os_fopen(const char *path, const char *mode) {
    bool reads = mode[0] == 'r';
    bool both = strchr(mode, '+') != NULL;
    DWORD access = (reads || both ? GENERIC_READ : 0) | (!reads || both ? GENERIC_WRITE : 0);
    DWORD creation = reads               ? OPEN_EXISTING
                     : strchr(mode, 'x') ? CREATE_NEW
                     : mode[0] == 'a'    ? OPEN_ALWAYS
                                         : CREATE_ALWAYS;
    return ledge_win32_stream(ledge_win32_open(path, access, creation, 0),
                              (char[]){mode[0], 'b', both ? '+' : '\0', '\0'});
}

int ledge_os_remove(const char *path) {
    wchar_t *wide = ledge_win32_path(path);
    DWORD attributes = wide ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    bool removed = attributes != INVALID_FILE_ATTRIBUTES &&
                   (attributes & FILE_ATTRIBUTE_DIRECTORY ? RemoveDirectoryW(wide) : DeleteFileW(wide));
    if (wide && !removed) {
        ledge_win32_error();
    }
    free(wide);
    return removed ? 0 : -1;
}

/* A file that another program has open cannot be replaced, and virus scanners open each new one briefly. */
static bool move(const wchar_t *from, const wchar_t *to) {
    for (int tries = 1; !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH); tries++) {
        int cause = ledge_win32_error();
        if ((cause != EACCES && cause != EBUSY) || tries == RENAME_TRIES) {
            return false;
        }
        Sleep(RENAME_PAUSE_MILLISECONDS);
    }
    return true;
}

int ledge_os_rename(const char *from, const char *to) {
    wchar_t *wide_from = ledge_win32_path(from);
    wchar_t *wide_to = ledge_win32_path(to);
    bool moved = wide_from && wide_to && move(wide_from, wide_to);
    free(wide_from);
    free(wide_to);
    return moved ? 0 : -1;
}

/* Each value that has been handed out, since the caller may keep it. */
typedef struct Value {
    struct Value *next;
    char *text;
} Value;

static char *keep(char *text) {
    static SRWLOCK lock = SRWLOCK_INIT;
    static Value *values;
    AcquireSRWLockExclusive(&lock);
    Value *value = values;
    while (value && strcmp(value->text, text) != 0) {
        value = value->next;
    }
    if (!value && (value = malloc(sizeof *value))) {
        *value = (Value){values, text};
        values = value;
    } else {
        free(text);
    }
    ReleaseSRWLockExclusive(&lock);
    return value ? value->text : NULL;
}

char *ledge_os_getenv(const char *name) {
    wchar_t *wide_name = ledge_win32_widen(name);
    DWORD count = wide_name ? GetEnvironmentVariableW(wide_name, NULL, 0) : 0;
    wchar_t *wide = count ? calloc(count, sizeof *wide) : NULL;
    char *text =
        wide && GetEnvironmentVariableW(wide_name, wide, count) < count ? ledge_win32_narrow(wide) : NULL;
    free(wide_name);
    free(wide);
    return text ? keep(text) : NULL;
}

char *ledge_os_strndup(const char *text, size_t limit) {
    size_t length = 0;
    while (length < limit && text[length]) {
        length++;
    }
    char *copy = calloc(length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}
