#include "ledge/file.h"

#include "ledge/hash.h"
#include "os/files.h"
#include "os/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool ledge_file_exists(const char *path) {
    return ledge_os_status(path).type != OS_MISSING;
}

bool ledge_path_is_folder(const char *path) {
    return ledge_os_status(path).type == OS_FOLDER;
}

uint64_t ledge_file_stamp(const char *path) {
    OsFileStatus status = ledge_os_status(path);
    if (status.type != OS_ORDINARY_FILE) {
        return 0;
    }
    uint64_t stamp = ledge_hash_add(LEDGE_HASH_START, (int64_t)status.number);
    stamp = ledge_hash_add(stamp, (int64_t)status.size);
    stamp = ledge_hash_add(stamp, status.changed_seconds);
    return ledge_hash_add(stamp, status.changed_nanoseconds) | 1;
}

bool ledge_path_is_same_file(const char *first, const char *second) {
    OsFileStatus one = ledge_os_status(first);
    OsFileStatus other = ledge_os_status(second);
    return one.type != OS_MISSING && other.type != OS_MISSING && one.volume == other.volume &&
           one.number == other.number;
}

char *ledge_path_join(const char *folder, const char *name) {
    if (ledge_os_root_length(name) > 0 || !*folder || strcmp(folder, ".") == 0) {
        return strdup(name);
    }
    LedgeText path = {0};
    char last = folder[strlen(folder) - 1];
    bool separated = ledge_os_is_separator(last) || strchr(OS_RESERVED_IN_NAMES, last);
    ledge_text_format(&path, "%s%s%s", folder, separated ? "" : "/", name);
    return ledge_text_take(&path);
}

const char *ledge_path_name(const char *path) {
    const char *first = path + ledge_os_root_length(path);
    const char *name = first + strlen(first);
    while (name > first && !ledge_os_is_separator(name[-1])) {
        name--;
    }
    return name;
}

char *ledge_path_folder(const char *path) {
    size_t length = (size_t)(ledge_path_name(path) - path);
    while (length > ledge_os_root_length(path) && ledge_os_is_separator(path[length - 1])) {
        length--;
    }
    return length ? strndup(path, length) : strdup(".");
}

bool ledge_path_has_extension(const char *path, const char *extension) {
    size_t length = strlen(path);
    size_t wanted = strlen(extension);
    return length >= wanted && strcasecmp(path + length - wanted, extension) == 0;
}

/* Returns 0, or the error's number. */
static int create_folders(const char *path) {
    if (ledge_path_is_folder(path)) {
        return 0;
    }
    char *parent = ledge_path_folder(path);
    if (!parent) {
        return ENOMEM;
    }
    int cause = strlen(parent) < strlen(path) ? create_folders(parent) : 0;
    free(parent);
    cause = cause ? cause : ledge_os_create_folder(path);
    return ledge_path_is_folder(path) ? 0 : cause;
}

bool ledge_folder_create(const char *path, LedgeDiagnostics *diagnostics) {
    int cause = create_folders(path);
    if (cause) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "cannot make the folder: %s", strerror(cause));
    }
    return !cause;
}

static int compare_names(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

typedef struct Listing {
    const char *suffix;
    LedgeText names; /* each with its NUL */
    size_t count;
} Listing;

static void add_name(void *context, const char *name) {
    Listing *listing = context;
    if (name[0] != '.' && ledge_path_has_extension(name, listing->suffix)) {
        ledge_text_append_bytes(&listing->names, name, strlen(name) + 1);
        listing->count++;
    }
}

/* Makes one block of a list of pointers and, after it, the names that they point to. */
static char **index_names(const LedgeText *names, size_t count) {
    char **list = names->failed ? NULL : malloc((count + 1) * sizeof *list + names->length);
    if (!list) {
        return NULL;
    }
    char *name = memcpy(list + count + 1, ledge_text_string(names), names->length);
    for (size_t index = 0; index < count; index++) {
        list[index] = name;
        name += strlen(name) + 1;
    }
    list[count] = NULL;
    qsort(list, count, sizeof *list, compare_names);
    return list;
}

char **ledge_folder_list(const char *folder, const char *suffix) {
    Listing listing = {.suffix = suffix};
    bool listed = ledge_os_list_folder(folder, add_name, &listing) == 0;
    char **list = listed ? index_names(&listing.names, listing.count) : NULL;
    ledge_text_free(&listing.names);
    return list;
}

static bool climbs_out(const char *name) {
    int depth = 0;
    while (*name && depth >= 0) {
        size_t length = strcspn(name, OS_SEPARATORS);
        if (length == 2 && strncmp(name, "..", 2) == 0) {
            depth--;
        } else if (length > 1 || (length == 1 && name[0] != '.')) {
            depth++;
        }
        name += length + (name[length] != '\0');
    }
    return depth < 0;
}

static bool really_lies_in(const char *folder, const char *path) {
    char *real_folder = ledge_os_real_path(*folder ? folder : ".");
    char *real_path = ledge_os_real_path(path);
    size_t length = real_folder ? strlen(real_folder) : 0;
    bool inside = real_folder && real_path && strncmp(real_path, real_folder, length) == 0 &&
                  (real_folder[length - 1] == '/' || real_path[length] == '/' || !real_path[length]);
    free(real_folder);
    free(real_path);
    return inside;
}

static const char *find_fault(const char *folder, const char *name, const char *path) {
    if (ledge_os_root_length(name) > 0 || climbs_out(name)) {
        return "is outside this file's folder; only that folder and those below it can be read";
    }
    if (!*name || strpbrk(name, OS_RESERVED_IN_NAMES)) {
        return "is not a file's name";
    }
    OsFileType type = ledge_os_status(path).type;
    if (type == OS_MISSING) {
        return NULL;
    }
    /* Windows has devices, such as NUL, in every folder. */
    if (type != OS_DEVICE && !really_lies_in(folder, path)) {
        return "is a link that leads outside this file's folder";
    }
    if (type == OS_FOLDER) {
        return "is a folder";
    }
    return type == OS_ORDINARY_FILE ? NULL : "is not an ordinary file";
}

char *ledge_path_inside(const char *folder, const char *name, const char **problem) {
    char *path = ledge_path_join(folder, name);
    *problem = path ? find_fault(folder, name, path) : "cannot be found: out of memory";
    if (*problem) {
        free(path);
        return NULL;
    }
    return path;
}
