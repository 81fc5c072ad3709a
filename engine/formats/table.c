#include "formats/table.h"

#include "ledge/file.h"

#include <stdlib.h>

bool ledge_import_read_table(LedgeDocument *table, const char *name, const LedgeLoadOptions *options,
                             LedgeDiagnostics *diagnostics) {
    LedgeText path = {0};
    if (options && options->assets) {
        ledge_text_format(&path, "%s/import/%s", options->assets, name);
    }
    if (!ledge_file_exists(ledge_text_string(&path))) {
        char *shipped = ledge_data_path("assets/import");
        ledge_text_clear(&path);
        ledge_text_format(&path, "%s/%s", shipped ? shipped : ".", name);
        free(shipped);
    }
    bool read = ledge_document_read(table, ledge_text_string(&path), diagnostics) &&
                ledge_document_check_format(table, 1) == LEDGE_FORMAT_READABLE;
    ledge_text_free(&path);
    return read;
}
