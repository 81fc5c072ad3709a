/* The door by which other formats become Ledge levels. */
#ifndef LOAD_IMPORT_IMPORT_H
#define LOAD_IMPORT_IMPORT_H

#include "ledge/load.h"

/* Given a document that has a source and no root, tells its format from the content and leaves the tree of a
 * Ledge level as its root, with places in that source. Returns whether there is one. Any other file that it
 * reads goes in `options->record`. `options` is never NULL. */
bool ledge_import_document(LedgeDocument *document, const LedgeLoadOptions *options);

#endif
