#include "os/user_files.h"

#include "os/files.h"
#include "os/paths.h"
#include "os/windows/win32.h"

#include <errno.h>
#include <inttypes.h>
#include <shlobj.h>

enum {
    LOCK_MILLISECONDS = 5000,
    LOCK_NAME_SIZE = 64,
};

struct OsFolderLock {
    HANDLE mutex;
};

char *ledge_os_data_folder(void) {
    const char *chosen = getenv("APPDATA");
    if (chosen && ledge_os_root_length(chosen) > 2) {
        return strdup(chosen);
    }
    wchar_t folder[MAX_PATH];
    return SHGetFolderPathW(NULL, CSIDL_APPDATA, NULL, SHGFP_TYPE_CURRENT, folder) == S_OK
               ? ledge_win32_narrow(folder)
               : NULL;
}

static int create_one(const char *path) {
    int cause = ledge_os_create_folder(path);
    return ledge_os_status(path).type == OS_FOLDER ? 0 : cause;
}

/* A new folder is as private as the user's own, which it lies in. */
int ledge_os_create_private_folder(const char *path) {
    char *part = strdup(path);
    if (!part) {
        return ENOMEM;
    }
    for (size_t end = ledge_os_root_length(path); path[end]; end++) {
        if (ledge_os_is_separator(path[end])) {
            part[end] = '\0';
            (void)ledge_os_create_folder(part);
            part[end] = path[end];
        }
    }
    free(part);
    return create_one(path);
}

/* A folder cannot be locked, so a mutex is named after it. */
OsFolderLock *ledge_os_lock_folder(const char *path) {
    OsFileStatus folder = ledge_os_status(path);
    char name[LOCK_NAME_SIZE];
    (void)snprintf(name, sizeof name, "Local\\ledge-%" PRIx64 "-%" PRIx64, folder.volume, folder.number);
    OsFolderLock *lock = folder.type == OS_FOLDER ? malloc(sizeof *lock) : NULL;
    HANDLE mutex = lock ? CreateMutexA(NULL, FALSE, name) : NULL;
    DWORD result = mutex ? WaitForSingleObject(mutex, LOCK_MILLISECONDS) : WAIT_FAILED;
    if (lock && (result == WAIT_OBJECT_0 || result == WAIT_ABANDONED)) {
        lock->mutex = mutex;
        return lock;
    }
    if (mutex) {
        CloseHandle(mutex);
    }
    free(lock);
    return NULL;
}

void ledge_os_unlock_folder(OsFolderLock *lock) {
    if (lock) {
        ReleaseMutex(lock->mutex);
        CloseHandle(lock->mutex);
        free(lock);
    }
}
