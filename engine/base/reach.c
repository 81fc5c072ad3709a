#include "base/reach.h"

#include "ledge/file.h"
#include "os/files.h"
#include "os/paths.h"

#include <stdlib.h>
#include <string.h>

char *ledge_path_tidy(const char *path) {
    char *tidy = malloc(strlen(path) + sizeof "/");
    if (!tidy) {
        return NULL;
    }
    size_t length = 0;
    size_t climbed = 0; /* the length of the "../" that it starts with */
    while (*path) {
        size_t part = strcspn(path, "/\\");
        bool is_up = part == 2 && strncmp(path, "..", 2) == 0;
        if (is_up && length > climbed) {
            do {
                length--;
            } while (length > climbed && tidy[length - 1] != '/');
        } else if (part > 1 || (part == 1 && *path != '.')) {
            memcpy(tidy + length, path, part);
            length += part;
            tidy[length++] = '/';
            climbed = is_up ? length : climbed;
        }
        path += part + (path[part] != '\0');
    }
    tidy[length ? length - 1 : 0] = '\0';
    return tidy;
}

bool ledge_path_is_absolute(const char *name) {
    return name[0] == '/' || name[0] == '\\' || (name[0] && name[1] == ':');
}

static const char *find_fault(const char *name, const char *path) {
    if (ledge_path_is_absolute(name)) {
        return "is an absolute path; give the way from this file's folder";
    }
    if (!*name || strpbrk(name, OS_RESERVED_IN_NAMES)) {
        return "is not a file's name";
    }
    OsFileType type = ledge_os_status(path).type;
    return type == OS_MISSING || type == OS_ORDINARY_FILE ? NULL
           : type == OS_FOLDER                            ? "is a folder"
                                                          : "is not an ordinary file";
}

char *ledge_path_reach(const char *folder, const char *name, const char **problem) {
    char *tidy = ledge_path_is_absolute(name) ? strdup(name) : ledge_path_tidy(name);
    char *path = tidy ? ledge_path_join(folder, tidy) : NULL;
    *problem = path ? find_fault(tidy, path) : "cannot be found: out of memory";
    free(tidy);
    if (*problem) {
        free(path);
        return NULL;
    }
    return path;
}

bool ledge_file_is_blank(const char *path) {
    OsFileStatus status = ledge_os_status(path);
    return status.type == OS_MISSING || status.size == 0;
}
