#include "os/user_files.h"

#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    LOCK_PAUSE_NANOSECONDS = 1000000,
    LOCK_TRIES = 5000,
};

struct OsFolderLock {
    int descriptor;
};

/* The XDG Base Directory Specification has a relative path ignored: it would depend on the working folder. */
char *ledge_os_data_folder(void) {
    static const char below_home[] = "/.local/share";
    const char *chosen = getenv("XDG_DATA_HOME");
    if (chosen && chosen[0] == '/') {
        return strdup(chosen);
    }
    const char *home = getenv("HOME");
    size_t size = home && *home ? strlen(home) + sizeof below_home : 0;
    char *folder = size ? malloc(size) : NULL;
    if (folder) {
        (void)snprintf(folder, size, "%s%s", home, below_home);
    }
    return folder;
}

static int create_one(const char *path) {
    int cause = mkdir(path, S_IRWXU) == 0 ? 0 : errno;
    return ledge_os_status(path).type == OS_FOLDER ? 0 : cause;
}

int ledge_os_create_private_folder(const char *path) {
    char *part = strdup(path);
    int cause = part ? 0 : ENOMEM;
    for (size_t end = 1; !cause && end < strlen(path); end++) {
        if (path[end] == '/') {
            part[end] = '\0';
            cause = create_one(part);
            part[end] = '/';
        }
    }
    free(part);
    return cause ? cause : create_one(path);
}

static bool wait_for_lock(int descriptor) {
    for (int tries = 0; flock(descriptor, LOCK_EX | LOCK_NB) != 0; tries++) {
        if ((errno != EWOULDBLOCK && errno != EINTR) || tries == LOCK_TRIES) {
            return false;
        }
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NANOSECONDS}, NULL);
    }
    return true;
}

OsFolderLock *ledge_os_lock_folder(const char *path) {
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    OsFolderLock *lock = descriptor >= 0 && wait_for_lock(descriptor) ? malloc(sizeof *lock) : NULL;
    if (lock) {
        lock->descriptor = descriptor;
    } else if (descriptor >= 0) {
        close(descriptor);
    }
    return lock;
}

void ledge_os_unlock_folder(OsFolderLock *lock) {
    if (lock) {
        close(lock->descriptor);
        free(lock);
    }
}
