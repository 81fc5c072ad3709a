#include "ledge/plugin.h"

#include "load/plugins/plugin_file.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct LedgePlugin {
    void *library;
    const LedgeExtension *extension;
};

static bool refuse(const char *path, LedgeDiagnostics *diagnostics, const char *cause) {
    ledge_report_file(diagnostics, LEDGE_ERROR, path, "cannot load the plugin: %s", cause);
    return false;
}

/* Refuses what it can before any of the plugin's code has run. */
static bool check_file(const char *path, LedgeDiagnostics *diagnostics) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return refuse(path, diagnostics, strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return refuse(path, diagnostics, "it is not a file; give the path of a shared library");
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return refuse(path, diagnostics, strerror(errno));
    }
    LedgePluginFile found = ledge_plugin_file_inspect(file, (uint64_t)status.st_size);
    fclose(file);
    if (found.cut_short) {
        return refuse(path, diagnostics, "the file is cut short; build it again");
    }
    if (!found.has_symbol) {
        return true;
    }
    if (!found.is_function && found.api_version != LEDGE_API_VERSION) {
        return ledge_extension_check(&(LedgeExtension){.api_version = found.api_version}, path, diagnostics);
    }
    if (found.is_function || found.symbol_size < sizeof(LedgeExtension)) {
        return refuse(path, diagnostics, "its `" LEDGE_PLUGIN_SYMBOL "` is not a LedgeExtension");
    }
    return true;
}

static void *open_library(const char *path, LedgeDiagnostics *diagnostics) {
    /* Given a name with no slash, dlopen would search the system's folders instead. */
    char local[PATH_MAX + 2];
    snprintf(local, sizeof local, "%s%s", strchr(path, '/') ? "" : "./", path);
    void *library = dlopen(local, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        const char *cause = dlerror();
        size_t length = strlen(local);
        if (strncmp(cause, local, length) == 0 && strncmp(cause + length, ": ", 2) == 0) {
            cause += length + 2;
        }
        ledge_report_file(diagnostics, LEDGE_ERROR, path,
                          "cannot load the plugin: it is not a shared library that this Ledge can open (%s)",
                          cause);
    }
    return library;
}

LedgePlugin *ledge_plugin_open(const char *path, LedgeDiagnostics *diagnostics) {
    void *library = check_file(path, diagnostics) ? open_library(path, diagnostics) : NULL;
    if (!library) {
        return NULL;
    }
    const LedgeExtension *extension = dlsym(library, LEDGE_PLUGIN_SYMBOL);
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
    dlclose(library);
    return NULL;
}

const LedgeExtension *ledge_plugin_extension(const LedgePlugin *plugin) {
    return plugin->extension;
}

void ledge_plugin_close(LedgePlugin *plugin) {
    if (plugin) {
        dlclose(plugin->library);
        free(plugin);
    }
}
