/* What can be learnt of a plugin from its file alone. The system's loader cannot open a plugin that needs
 * functions of another version, and crashes on one that is cut short. */
#ifndef LOAD_PLUGINS_PLUGIN_FILE_H
#define LOAD_PLUGINS_PLUGIN_FILE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define LEDGE_PLUGIN_SYMBOL "ledge_plugin"

/* Whatever could not be learnt is zero, and is left to the system's loader. */
typedef struct LedgePluginFile {
    bool cut_short;
    bool has_symbol;
    uint64_t symbol_size;
    bool is_function;
    int32_t api_version;
} LedgePluginFile;

LedgePluginFile ledge_plugin_file_inspect(FILE *file, uint64_t size);

#endif
