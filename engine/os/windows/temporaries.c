/* A temporary file is marked for deletion until it is stored, so it goes however the program ends. */
#include "os/files.h"

#include "os/paths.h"
#include "os/windows/win32.h"

#include <errno.h>
#include <stdatomic.h>

enum {
    MOST_NAMES = 1000,
    NAME_SIZE = 64,
};

static atomic_bool abandoned;
static atomic_uint names_used;

static bool mark_for_deletion(HANDLE handle, bool wanted) {
    FILE_DISPOSITION_INFO disposition = {wanted};
    return SetFileInformationByHandle(handle, FileDispositionInfo, &disposition, sizeof disposition);
}

static bool is_read_only(const char *path) {
    wchar_t *wide = ledge_win32_path(path);
    DWORD attributes = wide ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    free(wide);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_READONLY;
}

FILE *ledge_os_create_temporary(const char *target, char **path) {
    size_t folder_length = strlen(target);
    while (folder_length > ledge_os_root_length(target) &&
           !ledge_os_is_separator(target[folder_length - 1])) {
        folder_length--;
    }
    size_t size = folder_length + NAME_SIZE;
    *path = malloc(size);
    HANDLE handle = INVALID_HANDLE_VALUE;
    int cause = abandoned ? ECANCELED : is_read_only(target) ? EACCES : *path ? EEXIST : ENOMEM;
    for (int attempt = 0; cause == EEXIST && attempt < MOST_NAMES; attempt++) {
        /* No name is used twice: one that is marked would be refused as if the folder were read-only. */
        (void)snprintf(*path, size, "%.*s.ledge-%lu-%u.part", (int)folder_length, target,
                       GetCurrentProcessId(), names_used++);
        handle = ledge_win32_open(*path, GENERIC_WRITE | DELETE, CREATE_NEW, 0);
        cause = handle == INVALID_HANDLE_VALUE ? errno : 0;
    }
    if (!cause) {
        mark_for_deletion(handle, true);
    }
    FILE *stream = ledge_win32_stream(handle, "wb");
    if (!stream) {
        free(*path);
        *path = NULL;
        errno = cause ? cause : EMFILE;
    }
    return stream;
}

int ledge_os_store(FILE *stream) {
    HANDLE handle = ledge_win32_handle(stream);
    if (!FlushFileBuffers(handle)) {
        return ledge_win32_error();
    }
    /* Where this cannot be done, the mark was never made. */
    mark_for_deletion(handle, false);
    return 0;
}

int ledge_os_keep_temporary(const char *path, const char *target) {
    return abandoned ? ECANCELED : rename(path, target) == 0 ? 0 : errno;
}

void ledge_os_remove_temporary(const char *path) {
    (void)remove(path);
}

void ledge_os_abandon_temporaries(void) {
    abandoned = true;
}
