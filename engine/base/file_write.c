#include "ledge/file.h"

#include "os/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_LINKS = 40,
};

/* The real path will not do, because the file at the end of the links need not exist yet. */
static char *follow_links(const char *path) {
    char *current = strdup(path);
    for (int links = 0; current && links < MOST_LINKS; links++) {
        char *destination = ledge_os_read_link(current);
        if (!destination && errno != ENOMEM) {
            return current;
        }
        char *folder = ledge_path_folder(current);
        free(current);
        current = folder && destination ? ledge_path_join(folder, destination) : NULL;
        free(destination);
        free(folder);
    }
    int cause = current ? ELOOP : ENOMEM;
    free(current);
    errno = cause;
    return NULL;
}

/* Returns NULL, with errno set, on failure. */
static FILE *open_stream(LedgeOutput *output) {
    if (ledge_os_is_stream(output->path)) {
        return ledge_os_open_stream(output->path);
    }
    if (!*output->path || ledge_path_is_folder(output->path)) {
        errno = *output->path ? EISDIR : ENOENT;
        return NULL;
    }
    output->target = follow_links(output->path);
    char *temporary = NULL;
    FILE *stream = output->target ? ledge_os_create_temporary(output->target, &temporary) : NULL;
    output->temporary = temporary;
    return stream;
}

static void report_failure(LedgeDiagnostics *diagnostics, const char *path, int cause) {
    const char *words = cause == ENOENT ? "its folder does not exist" : strerror(cause);
    ledge_report_file(diagnostics, LEDGE_ERROR, path, "cannot write the file: %s", words);
}

bool ledge_output_open(LedgeOutput *output, const char *path, LedgeDiagnostics *diagnostics) {
    *output = (LedgeOutput){.path = strdup(path)};
    output->stream = output->path ? open_stream(output) : NULL;
    if (output->stream) {
        return true;
    }
    report_failure(diagnostics, path, errno);
    ledge_output_discard(output);
    return false;
}

/* Returns 0, or the error's number. */
static int close_stream(LedgeOutput *output) {
    FILE *stream = output->stream;
    output->stream = NULL;
    int cause = 0;
    if (fflush(stream) != 0 || ferror(stream)) {
        cause = errno ? errno : EIO;
    } else if (output->temporary) {
        cause = ledge_os_store(stream);
    }
    return fclose(stream) != 0 && !cause ? errno : cause;
}

bool ledge_output_commit(LedgeOutput *output, LedgeDiagnostics *diagnostics) {
    int cause = close_stream(output);
    if (!cause && output->temporary) {
        cause = ledge_os_keep_temporary(output->temporary, output->target);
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
        ledge_os_remove_temporary(output->temporary);
    }
    free(output->path);
    free(output->target);
    free(output->temporary);
    *output = (LedgeOutput){0};
}

void ledge_output_abandon_all(void) {
    ledge_os_abandon_temporaries();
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
