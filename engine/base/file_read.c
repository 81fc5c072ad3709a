#include "ledge/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char too_large[] = "it is larger than the limit of 64 MiB";

/* Reads to the end, or until there are more than `limit` bytes. Returns NULL, or why it could not. */
static const char *read_bytes(int descriptor, size_t limit, LedgeText *content) {
    while (content->length <= limit && !content->failed) {
        char chunk[1 << 15];
        ssize_t count = read(descriptor, chunk, sizeof chunk);
        if (count == 0) {
            break;
        }
        if (count > 0) {
            ledge_text_append_bytes(content, chunk, (size_t)count);
        } else if (errno != EINTR) {
            return strerror(errno);
        }
    }
    return content->failed ? strerror(ENOMEM) : NULL;
}

static const char *read_content(int descriptor, LedgeText *content) {
    struct stat status;
    if (fstat(descriptor, &status) != 0 || fcntl(descriptor, F_SETFL, 0) != 0) {
        return strerror(errno);
    }
    if (S_ISDIR(status.st_mode)) {
        return "it is a folder";
    }
    if (S_ISREG(status.st_mode) && (uintmax_t)status.st_size > LEDGE_FILE_SIZE_LIMIT) {
        return too_large;
    }
    /* Of the devices, only a terminal and an empty one such as /dev/null can be meant. */
    bool device = (S_ISCHR(status.st_mode) || S_ISBLK(status.st_mode)) && !isatty(descriptor);
    size_t limit = device ? 0 : LEDGE_FILE_SIZE_LIMIT;
    const char *problem = read_bytes(descriptor, limit, content);
    if (content->length > limit) {
        return device ? "it is a device" : too_large;
    }
    return problem;
}

char *ledge_file_read(const char *path, size_t *length, LedgeDiagnostics *diagnostics) {
    LedgeText content = {0};
    /* Without O_NONBLOCK, opening a named pipe that has no writer would wait for ever. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    bool missing = descriptor < 0 && errno == ENOENT;
    const char *problem = descriptor < 0 ? strerror(errno) : read_content(descriptor, &content);
    if (descriptor >= 0) {
        close(descriptor);
    }
    if (length) {
        *length = problem ? 0 : content.length;
    }
    char *bytes = problem ? NULL : ledge_text_take(&content);
    if (!bytes) {
        LedgeSuggestion suggestion =
            missing && diagnostics ? ledge_path_suggest(path, NULL) : (LedgeSuggestion){0};
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "cannot read the file: %s%s",
                          problem ? problem : strerror(ENOMEM), suggestion.hint);
    }
    ledge_text_free(&content);
    return bytes;
}
