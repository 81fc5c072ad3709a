#include "ledge/diagnostics.h"

#include "os/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct Palette {
    const char *bold, *caret, *plain;
    const char *severities[LEDGE_NOTE + 1];
} Palette;

static const Palette coloured = {"\033[1m", "\033[1;32m", "\033[0m", {"\033[31m", "\033[35m", "\033[36m"}};
static const Palette uncoloured = {"", "", "", {"", "", ""}};

const char *ledge_severity_name(LedgeSeverity severity) {
    static const char *const names[] = {"error", "warning", "note"};
    return names[severity];
}

static void format_message(const LedgeDiagnostic *item, LedgeText *text, const Palette *palette) {
    ledge_text_format(text, "%s%s", palette->bold, item->path);
    if (item->line > 0) {
        ledge_text_format(text, ":%" PRIu32 ":%" PRIu32, item->line, item->column);
    }
    ledge_text_format(text, ": %s%s:%s %s\n", palette->severities[item->severity],
                      ledge_severity_name(item->severity), palette->plain, item->text);
    if (item->excerpt) {
        ledge_text_format(text, "    %s\n    %*s%s^%s\n", item->excerpt, (int)item->caret, "", palette->caret,
                          palette->plain);
    }
}

/* The messages that were only counted are summed up in a note after the last. */
static void visit_messages(const LedgeDiagnostics *diagnostics, LedgeText *text, const Palette *palette,
                           void (*format)(const LedgeDiagnostic *, LedgeText *, const Palette *)) {
    for (size_t index = 0; index < diagnostics->count; index++) {
        format(&diagnostics->items[index], text, palette);
    }
    if (diagnostics->omitted && diagnostics->count) {
        char summary[64];
        (void)snprintf(summary, sizeof summary, "%zu more %s not shown", diagnostics->omitted,
                       diagnostics->omitted == 1 ? "message is" : "messages are");
        LedgeDiagnostic note = diagnostics->items[diagnostics->count - 1];
        note.severity = LEDGE_NOTE;
        note.text = summary;
        note.excerpt = NULL;
        format(&note, text, palette);
    }
}

void ledge_diagnostics_format(const LedgeDiagnostics *diagnostics, LedgeText *text, bool colour) {
    visit_messages(diagnostics, text, colour ? &coloured : &uncoloured, format_message);
}

/* One write keeps a file's messages together when several threads print. */
static void write_and_free(LedgeText *text, FILE *stream) {
    (void)fputs(ledge_text_string(text), stream);
    ledge_text_free(text);
}

void ledge_diagnostics_print(const LedgeDiagnostics *diagnostics, FILE *stream, bool colour) {
    LedgeText text = {0};
    ledge_diagnostics_format(diagnostics, &text, colour);
    write_and_free(&text, stream);
}

static void format_json_message(const LedgeDiagnostic *item, LedgeText *text, const Palette *palette) {
    (void)palette;
    ledge_text_append(text, "{\"file\": ");
    ledge_text_append_quoted(text, item->path);
    ledge_text_format(text,
                      ", \"line\": %" PRIu32 ", \"column\": %" PRIu32 ", \"severity\": \"%s\", \"message\": ",
                      item->line, item->column, ledge_severity_name(item->severity));
    ledge_text_append_quoted(text, item->text);
    ledge_text_append(text, "}\n");
}

void ledge_diagnostics_print_json(const LedgeDiagnostics *diagnostics, FILE *stream) {
    LedgeText text = {0};
    visit_messages(diagnostics, &text, &uncoloured, format_json_message);
    write_and_free(&text, stream);
}

bool ledge_stream_has_colour(FILE *stream) {
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return ledge_os_is_terminal(stream) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}
