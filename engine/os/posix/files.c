#include "os/files.h"

#include "os/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

size_t ledge_os_root_length(const char *path) {
    return path[0] == '/';
}

static OsFileStatus describe(const struct stat *status) {
    mode_t mode = status->st_mode;
    return (OsFileStatus){
        .type = S_ISREG(mode)                    ? OS_ORDINARY_FILE
                : S_ISDIR(mode)                  ? OS_FOLDER
                : S_ISCHR(mode) || S_ISBLK(mode) ? OS_DEVICE
                                                 : OS_PIPE,
        .size = (uint64_t)status->st_size,
        .volume = status->st_dev,
        .number = status->st_ino,
        .changed_seconds = status->st_ctim.tv_sec,
        .changed_nanoseconds = status->st_ctim.tv_nsec,
    };
}

OsFileStatus ledge_os_status(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? describe(&status) : (OsFileStatus){.error = errno};
}

char *ledge_os_real_path(const char *path) {
    return realpath(path, NULL);
}

char *ledge_os_read_link(const char *path) {
    char destination[PATH_MAX];
    ssize_t length = readlink(path, destination, sizeof destination);
    return length < 0 ? NULL : strndup(destination, (size_t)length);
}

char *ledge_os_program_path(void) {
    return realpath("/proc/self/exe", NULL);
}

int ledge_os_create_folder(const char *path) {
    return mkdir(path, 0777) == 0 ? 0 : errno;
}

int ledge_os_list_folder(const char *path, void (*visit)(void *context, const char *name), void *context) {
    DIR *listing = opendir(path);
    if (!listing) {
        return errno;
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        visit(context, entry->d_name);
    }
    closedir(listing);
    return 0;
}

bool ledge_os_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

/* Closes the descriptor if it fails, or if it is not `ready`. */
static FILE *stream_of(int descriptor, bool ready, const char *mode) {
    FILE *stream = descriptor >= 0 && ready ? fdopen(descriptor, mode) : NULL;
    if (!stream && descriptor >= 0) {
        int cause = errno;
        close(descriptor);
        errno = cause;
    }
    return stream;
}

FILE *ledge_os_open_to_read(const char *path, OsFileStatus *status) {
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat found;
    bool ready = descriptor >= 0 && fstat(descriptor, &found) == 0 && fcntl(descriptor, F_SETFL, 0) == 0;
    if (ready) {
        *status = describe(&found);
    }
    return stream_of(descriptor, ready, "rb");
}

/* The descriptor that a path such as /dev/stdout names, or -1. */
static int named_descriptor(const char *path) {
    static const char numbered[] = "/dev/fd/";
    if (strcmp(path, "/dev/stdout") == 0) {
        return STDOUT_FILENO;
    }
    if (strcmp(path, "/dev/stderr") == 0) {
        return STDERR_FILENO;
    }
    if (strncmp(path, numbered, strlen(numbered)) != 0) {
        return -1;
    }
    const char *digits = path + strlen(numbered);
    char *end = NULL;
    long number = strtol(digits, &end, 10);
    return end > digits && !*end && number >= 0 && number <= INT_MAX ? (int)number : -1;
}

bool ledge_os_is_stream(const char *path) {
    OsFileType type = ledge_os_status(path).type;
    return named_descriptor(path) >= 0 || type == OS_DEVICE || type == OS_PIPE;
}

FILE *ledge_os_open_stream(const char *path) {
    int inherited = named_descriptor(path);
    if (inherited >= 0) {
        (void)fflush(stdout);
    }
    return stream_of(inherited >= 0 ? fcntl(inherited, F_DUPFD_CLOEXEC, 0) : open(path, O_WRONLY | O_CLOEXEC),
                     true, "wb");
}

int ledge_os_store(FILE *stream) {
    /* EINVAL is from a file system that cannot be synchronised. */
    return fsync(fileno(stream)) == 0 || errno == EINVAL ? 0 : errno;
}
