/* The decoder and JSON reader that all files share. With no level to build, it runs far faster than the rest.
 */
#include "fuzz.h"

#include <string.h>

static void check_round_trip(const LedgeJson *root) {
    LedgeText first = {0};
    LedgeText second = {0};
    LedgeDiagnostics diagnostics = {0};
    LedgeDocument copy;
    ledge_json_format(root, &first);
    ledge_document_from_string(&copy, "copy", ledge_text_string(&first), &diagnostics);
    fuzz_require(ledge_document_is_sound(&copy), "written JSON can be read");
    ledge_json_format(copy.root, &second);
    fuzz_require(strcmp(ledge_text_string(&first), ledge_text_string(&second)) == 0,
                 "written JSON reads back the same");
    ledge_document_free(&copy);
    ledge_diagnostics_free(&diagnostics);
    ledge_text_free(&second);
    ledge_text_free(&first);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    LedgeDiagnostics diagnostics = {0};
    LedgeDocument document;
    ledge_document_start(&document, &diagnostics);
    bool sound = ledge_source_from_bytes(&document.source, "input", bytes, length, &diagnostics) &&
                 ledge_document_parse(&document) && ledge_document_is_sound(&document);
    if (sound) {
        check_round_trip(document.root);
    }
    ledge_document_free(&document);
    fuzz_check_messages(&diagnostics, sound);
    return 0;
}
