/* PythonSuperMario's levels: rectangles in pixels, snapped to the grid that they were measured from. */
#ifndef FORMATS_PYTHON_PYTHON_LEVEL_H
#define FORMATS_PYTHON_PYTHON_LEVEL_H

#include "ledge/load.h"

bool ledge_is_python_level(const LedgeJson *root);

/* Replaces the root of a parsed document with the tree of a Ledge level. Returns whether there is one. */
bool ledge_import_python_level(LedgeDocument *document, const LedgeLoadOptions *options);

#endif
