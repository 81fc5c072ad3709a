/* The actions, conditions and entity types that C code has registered. */
#ifndef LOAD_DEFINITIONS_EXTENSIONS_H
#define LOAD_DEFINITIONS_EXTENSIONS_H

#include "ledge/extension.h"
#include "load/files.h"

/* Ends the message about an unknown name that may be a plugin's, after the suggestion's hint. Even a name
 * that is near a known one may be. */
static inline const char *plugin_hint(const LedgeSuggestion *suggestion) {
    return suggestion->best ? " A plugin's names need --plugin"
                            : "; `ledge blocks` lists them, and a plugin's need --plugin";
}

void ledge_loader_register_extensions(Loader *loader);

/* What a word means in a file, or NULL. A later extension's replaces an earlier one's, but not in the
 * library, which a plugin's author may never have seen. */
const LedgeAction *ledge_loader_find_action(const LevelFile *file, const char *name);
const LedgeCondition *ledge_loader_find_condition(const LevelFile *file, const char *name);

#endif
