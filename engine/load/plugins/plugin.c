#include "ledge/plugin.h"

#include "load/plugins/plugin_file.h"
#include "os/files.h"
#include "os/libraries.h"
#include "platformer/versions.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct LedgePlugin {
    OsLibrary *library;
    const LedgeExtension *extension;
};

static bool refuse(const char *path, LedgeDiagnostics *diagnostics, const char *cause) {
    ledge_report_file(diagnostics, LEDGE_ERROR, path, "cannot load the plugin: %s", cause);
    return false;
}

/* Refuses what it can before any of the plugin's code has run. */
static bool check_file(const char *path, LedgeDiagnostics *diagnostics) {
    if (!ledge_os_has_libraries()) {
        return refuse(path, diagnostics, "this build of Ledge has no plugins");
    }
    OsFileStatus status = ledge_os_status(path);
    if (status.type == OS_MISSING) {
        return refuse(path, diagnostics, strerror(status.error));
    }
    if (status.type != OS_ORDINARY_FILE) {
        return refuse(path, diagnostics, "it is not a file; give the path of a shared library");
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return refuse(path, diagnostics, strerror(errno));
    }
    LedgePluginFile found = ledge_plugin_file_inspect(file, status.size);
    fclose(file);
    if (found.cut_short) {
        return refuse(path, diagnostics, "the file is cut short; build it again");
    }
    if (!found.has_symbol) {
        return true;
    }
    if (!found.is_function && !ledge_api_version_is_known(found.api_version)) {
        return ledge_extension_check(&(LedgeExtension){.api_version = found.api_version}, path, diagnostics);
    }
    size_t size = found.api_version == 1 ? LEDGE_FIRST_EXTENSION_SIZE : sizeof(LedgeExtension);
    if (found.is_function || found.symbol_size < size) {
        return refuse(path, diagnostics, "its `" LEDGE_PLUGIN_SYMBOL "` is not a LedgeExtension");
    }
    return true;
}

static OsLibrary *open_library(const char *path, LedgeDiagnostics *diagnostics) {
    const char *cause = NULL;
    OsLibrary *library = ledge_os_open_library(path, &cause);
    if (!library) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path,
                          "cannot load the plugin: it is not a shared library that this Ledge can open (%s)",
                          cause);
    }
    return library;
}

LedgePlugin *ledge_plugin_open(const char *path, LedgeDiagnostics *diagnostics) {
    OsLibrary *library = check_file(path, diagnostics) ? open_library(path, diagnostics) : NULL;
    if (!library) {
        return NULL;
    }
    const LedgeExtension *extension = ledge_os_find_symbol(library, LEDGE_PLUGIN_SYMBOL);
    if (!extension) {
        refuse(path, diagnostics, "it does not define `const LedgeExtension " LEDGE_PLUGIN_SYMBOL "`");
    } else if (ledge_extension_check(extension, path, diagnostics)) {
        LedgePlugin *plugin = malloc(sizeof *plugin);
        if (plugin) {
            *plugin = (LedgePlugin){library, extension};
            return plugin;
        }
        refuse(path, diagnostics, "out of memory");
    }
    ledge_os_close_library(library);
    return NULL;
}

const LedgeExtension *ledge_plugin_extension(const LedgePlugin *plugin) {
    return plugin->extension;
}

void ledge_plugin_close(LedgePlugin *plugin) {
    if (plugin) {
        ledge_os_close_library(plugin->library);
        free(plugin);
    }
}
