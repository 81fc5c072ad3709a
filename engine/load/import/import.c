#include "load/import/import.h"

bool ledge_import_document(LedgeDocument *document, const LedgeLoadOptions *options) {
    (void)options;
    return ledge_document_parse(document);
}
