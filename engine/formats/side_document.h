/* A file that a map or a level names, and that may turn out to be something else altogether. The parser's
 * messages quote a file, so they wait until it is known to be of the sort that was asked for. */
#ifndef FORMATS_SIDE_DOCUMENT_H
#define FORMATS_SIDE_DOCUMENT_H

#include "ledge/json.h"

/* Reads JSON or Tiled's XML. Returns whether `is_wanted` accepts its root, which may be NULL; only then are
 * its faults reported, so ask ledge_document_is_sound too. Free the document whatever the result. */
bool ledge_side_document_read(LedgeDocument *document, const char *path,
                              bool (*is_wanted)(const LedgeJson *root), LedgeDiagnostics *diagnostics);

#endif
