/* The actions, conditions and entity types that C code has registered. */
#ifndef LOAD_DEFINITIONS_EXTENSIONS_H
#define LOAD_DEFINITIONS_EXTENSIONS_H

#include "load/files.h"

/* Ends the message about an unknown name that none is near. */
#define LOADER_PLUGIN_HINT "; `ledge blocks` lists them, and a plugin's need --plugin"

void ledge_loader_register_extensions(Loader *loader);

#endif
