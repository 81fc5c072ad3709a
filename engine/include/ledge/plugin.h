/* A plugin is an extension (ledge/extension.h) in a shared library, which defines it as `ledge_plugin`.
 *
 * Opening one runs its code with the user's rights, so only a user names a plugin: a level never does. A
 * program that links the same code in needs none of these functions, and passes `&ledge_plugin` to the
 * loader. */
#ifndef LEDGE_PLUGIN_H
#define LEDGE_PLUGIN_H

#include "ledge/diagnostics.h"
#include "ledge/extension.h"

LEDGE_BEGIN_API

typedef struct LedgePlugin LedgePlugin;

/* What a plugin defines. The library itself has none. */
extern const LedgeExtension ledge_plugin;

/* Opens the library at `path`. A bare file name means the file in the current folder: no other is searched.
 * Returns NULL after reporting why. */
LedgePlugin *ledge_plugin_open(const char *path, LedgeDiagnostics *diagnostics);

/* The extension to give the loader. It lasts until the plugin is closed. */
const LedgeExtension *ledge_plugin_extension(const LedgePlugin *plugin);

/* Destroy the levels that were loaded with it first. `plugin` may be NULL. */
void ledge_plugin_close(LedgePlugin *plugin);

/* Whether an extension is of this API version and its descriptors are well formed; each fault is reported
 * against `path`. Opening a plugin does this. For linked code, it makes a good test. */
bool ledge_extension_check(const LedgeExtension *extension, const char *path, LedgeDiagnostics *diagnostics);

LEDGE_END_API

#endif
