/* The text levels of the VGLC and the Mario AI Framework, in which a character is a tile. */
#ifndef FORMATS_TEXT_TEXT_LEVEL_H
#define FORMATS_TEXT_TEXT_LEVEL_H

#include "ledge/load.h"

/* The importer for a source that is neither JSON nor XML. */
bool ledge_import_text_level(LedgeDocument *document, const LedgeLoadOptions *options);

#endif
