#include "ledge/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40,
    MOST_TEMPORARY_NAMES = 1000,
};

/* realpath will not do, because the file at the end of the links need not exist yet. */
static char *follow_links(const char *path) {
    char *current = strdup(path);
    for (int links = 0; current && links < MOST_LINKS; links++) {
        char destination[PATH_MAX];
        ssize_t length = readlink(current, destination, sizeof destination - 1);
        if (length < 0) {
            return current;
        }
        destination[length] = '\0';
        char *folder = ledge_path_folder(current);
        free(current);
        current = folder ? ledge_path_join(folder, destination) : NULL;
        free(folder);
    }
    int cause = current ? ELOOP : ENOMEM;
    free(current);
    errno = cause;
    return NULL;
}

/* The descriptor that a path such as /dev/stdout names, or -1. It may lead to an ordinary file, which must
 * then be continued and not replaced. */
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

/* mkstemp will not do, because a new file should have the permissions that the umask gives. */
static int create_temporary(LedgeOutput *output) {
    char *folder = ledge_path_folder(output->target);
    int descriptor = -1;
    int cause = folder ? EEXIST : ENOMEM;
    for (int attempt = 0; cause == EEXIST && attempt < MOST_TEMPORARY_NAMES; attempt++) {
        char name[64];
        (void)snprintf(name, sizeof name, ".ledge-%ld-%d.part", (long)getpid(), attempt);
        char *path = ledge_path_join(folder, name);
        descriptor = path ? open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666) : -1;
        cause = descriptor < 0 ? errno : 0;
        if (descriptor < 0) {
            free(path);
        } else {
            output->temporary = path;
        }
    }
    free(folder);
    errno = cause;
    return descriptor;
}

/* Returns -1, with errno set, on failure. */
static int open_descriptor(LedgeOutput *output) {
    int inherited = named_descriptor(output->path);
    if (inherited >= 0) {
        (void)fflush(stdout);
        return fcntl(inherited, F_DUPFD_CLOEXEC, 0);
    }
    struct stat status;
    bool exists = stat(output->path, &status) == 0;
    if (!*output->path || (exists && !S_ISREG(status.st_mode))) {
        return open(output->path, O_WRONLY | O_CLOEXEC);
    }
    if (exists && access(output->path, W_OK) != 0) {
        return -1;
    }
    output->target = follow_links(output->path);
    int descriptor = output->target ? create_temporary(output) : -1;
    if (descriptor >= 0 && exists) {
        /* Some file systems have no permissions to keep. */
        (void)fchmod(descriptor, status.st_mode & 0777);
    }
    return descriptor;
}

static void report_failure(LedgeDiagnostics *diagnostics, const char *path, int cause) {
    const char *words = cause == ENOENT ? "its folder does not exist" : strerror(cause);
    ledge_report_file(diagnostics, LEDGE_ERROR, path, "cannot write the file: %s", words);
}

bool ledge_output_open(LedgeOutput *output, const char *path, LedgeDiagnostics *diagnostics) {
    *output = (LedgeOutput){.path = strdup(path)};
    int descriptor = output->path ? open_descriptor(output) : -1;
    output->stream = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    if (output->stream) {
        return true;
    }
    report_failure(diagnostics, path, errno);
    if (descriptor >= 0) {
        close(descriptor);
    }
    ledge_output_discard(output);
    return false;
}

/* Returns 0, or the error's number. */
static int close_stream(LedgeOutput *output) {
    FILE *stream = output->stream;
    output->stream = NULL;
    bool flushed = fflush(stream) == 0 && !ferror(stream);
    /* EINVAL is from a file system that cannot be synchronised. */
    bool stored = flushed && (!output->temporary || fsync(fileno(stream)) == 0 || errno == EINVAL);
    int cause = errno ? errno : EIO;
    if (fclose(stream) != 0 && stored) {
        return errno;
    }
    return stored ? 0 : cause;
}

bool ledge_output_commit(LedgeOutput *output, LedgeDiagnostics *diagnostics) {
    int cause = close_stream(output);
    if (!cause && output->temporary && rename(output->temporary, output->target) != 0) {
        cause = errno;
    }
    if (cause) {
        report_failure(diagnostics, output->path, cause);
    } else {
        free(output->temporary);
        output->temporary = NULL;
    }
    ledge_output_discard(output);
    return !cause;
}

void ledge_output_discard(LedgeOutput *output) {
    if (output->stream) {
        (void)fclose(output->stream);
    }
    if (output->temporary) {
        unlink(output->temporary);
    }
    free(output->path);
    free(output->target);
    free(output->temporary);
    *output = (LedgeOutput){0};
}

bool ledge_file_write(const char *path, const void *bytes, size_t length, LedgeDiagnostics *diagnostics) {
    LedgeOutput output;
    if (!ledge_output_open(&output, path, diagnostics)) {
        return false;
    }
    if (length) {
        /* A failure stays on the stream, for the commit to find. */
        (void)fwrite(bytes, 1, length, output.stream);
    }
    return ledge_output_commit(&output, diagnostics);
}
