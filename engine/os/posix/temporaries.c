/* The temporary files that exist are kept in a list, so that a signal's handler can remove them. */
#include "os/files.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_NAMES = 1000,
    NAME_SIZE = 64,
};

typedef struct Temporary {
    struct Temporary *next;
    char path[];
} Temporary;

static atomic_flag busy = ATOMIC_FLAG_INIT; /* guards what follows */
static Temporary *temporaries;
static bool abandoned;

/* A handler may not take a mutex. It may spin, because the holder takes no signal and so is another thread.
 */
static sigset_t lock(void) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    while (atomic_flag_test_and_set(&busy)) {
    }
    return before;
}

static void unlock(sigset_t before) {
    atomic_flag_clear(&busy);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

/* Lists the file if it can be made. mkstemp will not do: a new file gets the permissions of the umask. */
static int create(Temporary *temporary, FILE **stream) {
    sigset_t before = lock();
    errno = ECANCELED;
    *stream = abandoned ? NULL : fopen(temporary->path, "wbxe");
    int cause = *stream ? 0 : errno;
    if (*stream) {
        temporary->next = temporaries;
        temporaries = temporary;
    }
    unlock(before);
    return cause;
}

static void forget(const char *path) {
    sigset_t before = lock();
    Temporary **link = &temporaries;
    while (*link && strcmp((*link)->path, path) != 0) {
        link = &(*link)->next;
    }
    Temporary *found = *link;
    if (found) {
        *link = found->next;
    }
    unlock(before);
    free(found);
}

FILE *ledge_os_create_temporary(const char *target, char **path) {
    struct stat old;
    bool replaces = stat(target, &old) == 0;
    if (replaces && access(target, W_OK) != 0) {
        return NULL;
    }
    const char *slash = strrchr(target, '/');
    int folder_length = slash ? (int)(slash + 1 - target) : 0;
    size_t size = (size_t)folder_length + NAME_SIZE;
    Temporary *temporary = malloc(sizeof *temporary + size);
    *path = malloc(size);
    FILE *stream = NULL;
    int cause = temporary && *path ? EEXIST : ENOMEM;
    for (int attempt = 0; cause == EEXIST && attempt < MOST_NAMES; attempt++) {
        (void)snprintf(*path, size, "%.*s.ledge-%ld-%d.part", folder_length, target, (long)getpid(), attempt);
        memcpy(temporary->path, *path, size);
        cause = create(temporary, &stream);
    }
    if (!stream) {
        free(temporary);
        free(*path);
        *path = NULL;
        errno = cause;
    } else if (replaces) {
        /* Some file systems have no permissions to keep. */
        (void)fchmod(fileno(stream), old.st_mode & 0777);
    }
    return stream;
}

int ledge_os_keep_temporary(const char *path, const char *target) {
    if (rename(path, target) != 0) {
        return errno;
    }
    forget(path);
    return 0;
}

void ledge_os_remove_temporary(const char *path) {
    unlink(path);
    forget(path);
}

void ledge_os_abandon_temporaries(void) {
    sigset_t before = lock();
    abandoned = true;
    for (const Temporary *temporary = temporaries; temporary; temporary = temporary->next) {
        unlink(temporary->path);
    }
    unlock(before);
}
