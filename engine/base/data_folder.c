#include "ledge/file.h"

#include "build_configuration.h"
#include "os/files.h"
#include "os/libraries.h"

#include <stdlib.h>
#include <string.h>

static const char assets_name[] = "assets";

static bool holds_data(const char *folder) {
    char *path = ledge_path_join(folder, assets_name);
    bool found = path && ledge_path_is_folder(path);
    free(path);
    return found;
}

static char *folder_installed_with_library(void) {
    /* The address of any of the library's constants leads to its file. */
    char *file = ledge_os_library_path(assets_name);
    char *folder = file ? ledge_path_folder(file) : NULL;
    char *path = folder ? ledge_path_join(folder, LEDGE_DATA_FROM_LIBRARY) : NULL;
    char *data = path && holds_data(path) ? ledge_os_real_path(path) : NULL;
    free(file);
    free(folder);
    free(path);
    return data;
}

/* An exported game carries its data beside the program. If that is missing, messages must still name it. */
static char *folder_of_runtime(void) {
    char *file = ledge_os_program_path();
    char *folder = file ? ledge_path_folder(file) : NULL;
    free(file);
    return folder;
}

static char *find_data_folder(void) {
    const char *chosen = getenv("LEDGE_DATA");
    if (chosen && *chosen) {
        return strdup(chosen);
    }
    char *found = LEDGE_IS_RUNTIME ? folder_of_runtime() : folder_installed_with_library();
    if (found) {
        return found;
    }
    return strdup(holds_data(LEDGE_DATA_IN_SOURCE) ? LEDGE_DATA_IN_SOURCE : LEDGE_DATA_INSTALLED);
}

char *ledge_data_path(const char *name) {
    char *folder = find_data_folder();
    char *path = folder ? ledge_path_join(folder, name) : NULL;
    free(folder);
    return path;
}
