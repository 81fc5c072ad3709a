/* What stands for xml.c in a build without expat. */
#include "formats/tiled/xml.h"

bool ledge_tiled_parse_xml(LedgeDocument *document) {
    ledge_report_file(
        document->diagnostics, LEDGE_ERROR, document->source.path,
        "this build of Ledge has no expat, and so reads no XML; in Tiled, save the file as JSON");
    return false;
}
