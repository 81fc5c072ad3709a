#include "report.h"

void report_messages(LedgeDiagnostics *diagnostics) {
    ledge_diagnostics_print(diagnostics, stderr, ledge_stream_has_colour(stderr));
    ledge_diagnostics_free(diagnostics);
}

void report_outside_file(const char *path, const char *fate, const char *place) {
    LedgeDiagnostics note = {0};
    ledge_report_file(&note, LEDGE_NOTE, path, "this is outside the level's folder, and is %s %s", fate,
                      place);
    report_messages(&note);
}

void report_error_list(const char *format, va_list arguments) {
    LedgeText message = {0};
    LedgeText printable = {0};
    ledge_text_format_list(&message, format, arguments);
    ledge_text_append_printable(&printable, ledge_text_string(&message));
    fprintf(stderr, "ledge: %s %s\n", ledge_stream_has_colour(stderr) ? "\033[1;31merror:\033[0m" : "error:",
            printable.failed || message.failed ? "out of memory" : ledge_text_string(&printable));
    ledge_text_free(&message);
    ledge_text_free(&printable);
}

void report_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_error_list(format, arguments);
    va_end(arguments);
}
