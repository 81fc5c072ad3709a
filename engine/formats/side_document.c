#include "formats/side_document.h"

#include "base/reach.h"
#include "formats/tiled/tiled_map.h"
#include "formats/tiled/xml.h"

bool ledge_side_document_read(LedgeDocument *document, const char *path,
                              bool (*is_wanted)(const LedgeJson *root), LedgeDiagnostics *diagnostics) {
    LedgeDiagnostics found = {0};
    ledge_document_start(document, &found);
    if (!ledge_file_is_blank(path) && ledge_source_read(&document->source, path, &found)) {
        (ledge_tiled_is_xml(document->source.text) ? ledge_tiled_parse_xml : ledge_document_parse)(document);
    }
    document->diagnostics = diagnostics;
    document->errors_before = ledge_diagnostics_error_mark(diagnostics);
    bool wanted = is_wanted(document->root);
    if (wanted) {
        ledge_diagnostics_merge(diagnostics, &found);
    }
    ledge_diagnostics_free(&found);
    return wanted;
}
