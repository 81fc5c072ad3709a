/* Maps and worlds from the Tiled editor, whether Ledge exported them or not. */
#ifndef FORMATS_TILED_TILED_MAP_H
#define FORMATS_TILED_TILED_MAP_H

#include "ledge/load.h"

/* Whether it is a map, or another of Tiled's files that was given in place of one. */
bool ledge_is_tiled_file(const LedgeJson *root);

bool ledge_is_tiled_map(const LedgeJson *root);
bool ledge_is_tiled_world(const LedgeJson *root);

/* Replaces the root of a parsed document with the tree of a Ledge level. Returns whether there is one. With
 * an overlay (formats/meaning/overlay.h), the tree's places are in that, once it has annexed the document. */
bool ledge_import_tiled_map(LedgeDocument *document, const LedgeDocument *overlay,
                            const LedgeLoadOptions *options);

#endif
