/* Tiled's XML files (maps, tilesets and templates), read into the tree that their JSON forms have. */
#ifndef FORMATS_TILED_XML_H
#define FORMATS_TILED_XML_H

#include "ledge/json.h"

bool ledge_tiled_is_xml(const char *text);

/* As ledge_document_parse. A layer's CSV stays a string, under the encoding "csv". */
bool ledge_tiled_parse_xml(LedgeDocument *document);

#endif
