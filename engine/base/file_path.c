#include "ledge/file.h"

#include "ledge/hash.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

bool ledge_file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

bool ledge_path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

uint64_t ledge_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return 0;
    }
    uint64_t stamp = ledge_hash_add(LEDGE_HASH_START, (int64_t)status.st_ino);
    stamp = ledge_hash_add(stamp, status.st_size);
    stamp = ledge_hash_add(stamp, status.st_ctim.tv_sec);
    return ledge_hash_add(stamp, status.st_ctim.tv_nsec) | 1;
}

bool ledge_path_is_same_file(const char *first, const char *second) {
    struct stat one;
    struct stat other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

char *ledge_path_join(const char *folder, const char *name) {
    if (name[0] == '/' || !*folder || strcmp(folder, ".") == 0) {
        return strdup(name);
    }
    LedgeText path = {0};
    ledge_text_format(&path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
    return ledge_text_take(&path);
}

const char *ledge_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *ledge_path_folder(const char *path) {
    size_t length = (size_t)(ledge_path_name(path) - path);
    while (length > 1 && path[length - 1] == '/') {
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
    if (cause || mkdir(path, 0777) == 0) {
        return cause;
    }
    cause = errno;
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
    DIR *listing = opendir(folder);
    if (!listing) {
        return NULL;
    }
    LedgeText names = {0};
    size_t count = 0;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (entry->d_name[0] != '.' && ledge_path_has_extension(entry->d_name, suffix)) {
            ledge_text_append_bytes(&names, entry->d_name, strlen(entry->d_name) + 1);
            count++;
        }
    }
    closedir(listing);
    char **list = index_names(&names, count);
    ledge_text_free(&names);
    return list;
}

static bool climbs_out(const char *name) {
    int depth = 0;
    while (*name && depth >= 0) {
        size_t length = strcspn(name, "/");
        if (length == 2 && strncmp(name, "..", 2) == 0) {
            depth--;
        } else if (length > 1 || (length == 1 && name[0] != '.')) {
            depth++;
        }
        name += length + (name[length] == '/');
    }
    return depth < 0;
}

static bool really_lies_in(const char *folder, const char *path) {
    char *real_folder = realpath(*folder ? folder : ".", NULL);
    char *real_path = realpath(path, NULL);
    size_t length = real_folder ? strlen(real_folder) : 0;
    bool inside = real_folder && real_path && strncmp(real_path, real_folder, length) == 0 &&
                  (length == 1 || real_path[length] == '/' || !real_path[length]);
    free(real_folder);
    free(real_path);
    return inside;
}

static const char *find_fault(const char *folder, const char *name, const char *path) {
    if (!*name) {
        return "is not a file's name";
    }
    if (name[0] == '/' || climbs_out(name)) {
        return "is outside this file's folder; only that folder and those below it can be read";
    }
    struct stat status;
    if (stat(path, &status) != 0) {
        return NULL;
    }
    if (!really_lies_in(folder, path)) {
        return "is a link that leads outside this file's folder";
    }
    if (S_ISDIR(status.st_mode)) {
        return "is a folder";
    }
    return S_ISREG(status.st_mode) ? NULL : "is not an ordinary file";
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
