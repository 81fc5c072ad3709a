#include "link/link.h"

#include <stdlib.h>
#include <string.h>

#define LOCAL_PAGE "http://localhost:8000/editor/"

bool link_page_is_local(void) {
    const char *page = getenv("LEDGE_PAGE");
    return !page || !*page;
}

const char *link_page(void) {
    return link_page_is_local() ? LOCAL_PAGE : getenv("LEDGE_PAGE");
}

static bool stands_alone(const char *text, const LedgeLevel *level) {
    LedgeDiagnostics ignored = {0};
    LedgeLevel *alone = link_load_alone(text, &ignored);
    bool same = alone && alone->hash == level->hash;
    ledge_level_destroy(alone);
    ledge_diagnostics_free(&ignored);
    return same;
}

static char *encode(const char *page, const char *path, const char *text, LedgeDiagnostics *diagnostics) {
    LedgeText link = {0};
    ledge_text_append_bytes(&link, page, strcspn(page, "#"));
    const char *problem = link_encode(&link, text);
    if (problem) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "%s", problem);
        ledge_text_free(&link);
        return NULL;
    }
    return ledge_text_take(&link);
}

char *link_text_alone(const char *path, const char *text, const LedgeLoadOptions *options,
                      LedgeDiagnostics *diagnostics) {
    LedgeDiagnostics found = {0};
    LedgeDocument document;
    bool read = text ? ledge_document_from_string(&document, path, text, &found)
                     : ledge_level_read_document(&document, path, options, &found);
    LedgeLevel *level = read ? ledge_level_from_document(&document, options) : NULL;
    char *alone = NULL;
    if (!level) {
        ledge_diagnostics_merge(diagnostics, &found);
    } else if (stands_alone(document.source.text, level)) {
        alone = strdup(document.source.text);
    } else {
        alone = link_make_alone(&document, level, diagnostics);
    }
    ledge_level_destroy(level);
    ledge_document_free(&document);
    ledge_diagnostics_free(&found);
    return alone;
}

char *link_make(const char *page, const char *path, const char *text, const LedgeLoadOptions *options,
                LedgeDiagnostics *diagnostics) {
    char *alone = link_text_alone(path, text, options, diagnostics);
    char *link = alone ? encode(page, path, alone, diagnostics) : NULL;
    free(alone);
    return link;
}

char *link_open(const char *link, LedgeDiagnostics *diagnostics) {
    LedgeText text = {0};
    const char *problem = link_decode(&text, link);
    if (problem) {
        ledge_report_program(diagnostics, LEDGE_ERROR, "ledge", "%s", problem);
    }
    LedgeLevel *level = problem ? NULL : link_load_alone(ledge_text_string(&text), diagnostics);
    char *result = level ? ledge_text_take(&text) : NULL;
    ledge_level_destroy(level);
    ledge_text_free(&text);
    return result;
}
