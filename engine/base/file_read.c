#include "ledge/file.h"

#include "os/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char too_large[] = "it is larger than the limit of 64 MiB";

/* Reads to the end, or until there are more than `limit` bytes. Returns NULL, or why it could not. */
static const char *read_bytes(FILE *stream, size_t limit, LedgeText *content) {
    while (content->length <= limit && !content->failed && !feof(stream)) {
        char chunk[1 << 15];
        size_t count = fread(chunk, 1, sizeof chunk, stream);
        if (ferror(stream)) {
            if (errno != EINTR) {
                return strerror(errno);
            }
            clearerr(stream);
        }
        ledge_text_append_bytes(content, chunk, count);
    }
    return content->failed ? strerror(ENOMEM) : NULL;
}

static const char *read_content(FILE *stream, OsFileStatus status, LedgeText *content) {
    if (status.type == OS_FOLDER) {
        return "it is a folder";
    }
    if (status.type == OS_ORDINARY_FILE && status.size > LEDGE_FILE_SIZE_LIMIT) {
        return too_large;
    }
    /* Of the devices, only a terminal and an empty one such as /dev/null can be meant. */
    bool device = status.type == OS_DEVICE && !ledge_os_is_terminal(stream);
    size_t limit = device ? 0 : LEDGE_FILE_SIZE_LIMIT;
    const char *problem = read_bytes(stream, limit, content);
    if (content->length > limit) {
        return device ? "it is a device" : too_large;
    }
    return problem;
}

char *ledge_file_read(const char *path, size_t *length, LedgeDiagnostics *diagnostics) {
    LedgeText content = {0};
    OsFileStatus status;
    FILE *stream = ledge_os_open_to_read(path, &status);
    bool missing = !stream && errno == ENOENT;
    const char *problem = stream ? read_content(stream, status, &content) : strerror(errno);
    if (stream) {
        (void)fclose(stream);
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
