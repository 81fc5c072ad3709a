#include "load/import/import.h"

#include "load/import/python/python_level.h"
#include "load/import/text_level.h"
#include "load/tiled/tiled_map.h"
#include "load/tiled/xml.h"

#include <string.h>

static const char *skip_space(const char *text) {
    return text + strspn(text, " \t\r\n");
}

/* Damaged JSON counts too, so that the JSON reader can say what is wrong with it. A text level may start
 * with a pipe, "[]", but has no quotes, braces or commas unless by a slip. */
static bool is_json(const char *text) {
    const char *start = skip_space(text);
    if (*start == '\0' || strchr("{\"/", *start) || strstr(start, "\":")) {
        return true;
    }
    return *start == '[' && !strpbrk(start, "-X%");
}

bool ledge_import_document(LedgeDocument *document, const LedgeLoadOptions *options) {
    if (ledge_tiled_is_xml(document->source.text)) {
        return ledge_tiled_parse_xml(document) && ledge_import_tiled_map(document, options);
    }
    if (!is_json(document->source.text)) {
        return ledge_import_text_level(document, options);
    }
    if (!ledge_document_parse(document)) {
        return false;
    }
    if (ledge_is_tiled_file(document->root)) {
        return ledge_import_tiled_map(document, options);
    }
    return !ledge_is_python_level(document->root) || ledge_import_python_level(document, options);
}
