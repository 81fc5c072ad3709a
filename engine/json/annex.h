/* Values from several files in one document (base/annex.h). */
#ifndef JSON_ANNEX_H
#define JSON_ANNEX_H

#include "ledge/json.h"

/* Moves the places of a value, and of all inside it, on by some bytes. */
void ledge_json_shift(LedgeJson *value, size_t distance);

/* Takes over the source of `other`, which keeps its tree. Messages about that tree's values then go through
 * `document`. False after an error at `name`, as when the files together are too large. */
bool ledge_document_annex(LedgeDocument *document, LedgeDocument *other, const LedgeJson *name);

#endif
