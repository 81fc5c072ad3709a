/* The text levels of the VGLC and the Mario AI Framework, in which a character is a tile. */
#ifndef LOAD_IMPORT_TEXT_LEVEL_H
#define LOAD_IMPORT_TEXT_LEVEL_H

#include "ledge/load.h"

/* As ledge_import_document, for a source that is neither JSON nor XML. */
bool ledge_import_text_level(LedgeDocument *document, const LedgeLoadOptions *options);

#endif
