#include "support/editing.h"

#include "ledge/cast.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

Document *editing_open(const char *path) {
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
    LedgeDiagnostics diagnostics = {0};
    Document *document =
        document_open(path, &(DocumentOptions){{.extensions = extensions}, "unsaved"}, &diagnostics);
    ledge_diagnostics_print(&diagnostics, stderr, false);
    ledge_diagnostics_free(&diagnostics);
    assert_non_null(document);
    return document;
}

Document *editing_start(const char *json) {
    loading_write("a.json", json);
    return editing_open("a.json");
}

bool editing_paint(Document *document, int32_t column, int32_t row, const char *thing) {
    return document_paint(document, MAIN_SHEET, &(Dab){{column, row}, thing}, 1);
}

void editing_wait(Document *document) {
    static int64_t now;
    for (int poll = 0; poll < 2; poll++) {
        document_poll(document, now += 2000);
    }
}

void editing_assert_text(const char *text, const char *json, const char *file, int line) {
    char *shown = strdup(text);
    for (char *quote = shown; (quote = strchr(quote, '"')) != NULL;) {
        *quote = '\'';
    }
    _assert_string_equal(shown, json, file, line);
    free(shown);
}

void editing_assert_file(const char *path, const char *json, const char *file, int line) {
    char *text = ledge_file_read(path, NULL, NULL);
    editing_assert_text(text ? text : "(no file)", json, file, line);
    free(text);
}

void editing_assert_notice(Document *document, const char *words, const char *file, int line) {
    const char *notice = document_take_notice(document);
    if (!notice || !strstr(notice, words)) {
        _assert_string_equal(notice ? notice : "(no notice)", words, file, line);
    }
}
