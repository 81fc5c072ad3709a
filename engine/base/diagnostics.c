#include "ledge/diagnostics.h"

#include "base/annex.h"
#include "base/take_note.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum {
    EXCERPT_BEFORE = 70, /* characters */
    EXCERPT_TOTAL = 100,
    TAB_WIDTH = 4,
    MESSAGE_HALF = 240, /* bytes kept from each end of an overlong message */
};

static bool ends_line(char byte) {
    return byte == '\n' || byte == '\r' || byte == '\0';
}

static void append_shown(LedgeText *excerpt, uint32_t character) {
    if (character == '\t') {
        ledge_text_append_repeated(excerpt, ' ', TAB_WIDTH);
        return;
    }
    char bytes[LEDGE_CHARACTER_SIZE];
    ledge_utf8_encode(character, bytes);
    ledge_text_append_printable(excerpt, bytes);
}

static size_t width_of(const char *text) {
    size_t width = 0;
    while (*text) {
        width += (size_t)ledge_character_width(ledge_utf8_next(&text));
    }
    return width;
}

static const char *excerpt_start(const char *text, const char *place) {
    for (int count = 0; place > text && !ends_line(place[-1]) && count < EXCERPT_BEFORE;) {
        place--;
        count += !continues_character(*place) || place == text || (unsigned char)place[-1] < 0x80;
    }
    return place;
}

static void cut_excerpt(LedgeDiagnostic *diagnostic, const LedgeSource *source, size_t offset) {
    const char *place = source->text + (offset < source->length ? offset : source->length);
    const char *cursor = excerpt_start(source->text, place);
    LedgeText excerpt = {0};
    if (cursor > source->text && !ends_line(cursor[-1])) {
        ledge_text_append(&excerpt, "…");
    }
    int count = 0;
    for (; cursor < place && count < EXCERPT_TOTAL; count++) {
        append_shown(&excerpt, ledge_utf8_next(&cursor));
    }
    diagnostic->caret = width_of(ledge_text_string(&excerpt));
    for (; !ends_line(*cursor) && count < EXCERPT_TOTAL; count++) {
        append_shown(&excerpt, ledge_utf8_next(&cursor));
    }
    if (!ends_line(*cursor)) {
        ledge_text_append(&excerpt, "…");
    }
    diagnostic->excerpt = excerpt.length ? ledge_text_take(&excerpt) : NULL;
    ledge_text_free(&excerpt);
}

static char *printable_copy(const char *string) {
    LedgeText text = {0};
    ledge_text_append_printable(&text, string);
    return ledge_text_take(&text);
}

/* A name quoted from a file can be of any length. The cause and the hint are at the message's two ends. */
static char *compose(const char *format, va_list arguments) {
    LedgeText whole = {0};
    ledge_text_format_list(&whole, format, arguments);
    LedgeText shown = {0};
    const char *rest = ledge_text_string(&whole);
    if (whole.data && whole.length > 3 * MESSAGE_HALF) {
        size_t head = MESSAGE_HALF;
        while (head > 0 && continues_character(whole.data[head])) {
            head--;
        }
        whole.data[head] = '\0';
        ledge_text_append_printable(&shown, whole.data);
        ledge_text_append(&shown, "…");
        rest += whole.length - MESSAGE_HALF;
        while (continues_character(*rest)) {
            rest++;
        }
    }
    ledge_text_append_printable(&shown, rest);
    ledge_text_free(&whole);
    return ledge_text_take(&shown);
}

static void release(LedgeDiagnostic *diagnostic) {
    free(diagnostic->path);
    free(diagnostic->text);
    free(diagnostic->excerpt);
}

static size_t *tally_of(LedgeDiagnostics *diagnostics, LedgeSeverity severity) {
    size_t *tallies[] = {&diagnostics->errors, &diagnostics->warnings, &diagnostics->notes};
    return tallies[severity];
}

bool ledge_diagnostics_are_full(const LedgeDiagnostics *diagnostics, LedgeSeverity severity) {
    if (!diagnostics) {
        return true;
    }
    size_t tallies[] = {diagnostics->errors, diagnostics->warnings, diagnostics->notes};
    return tallies[severity] >= LEDGE_DIAGNOSTICS_LIMIT;
}

static void omit(LedgeDiagnostics *diagnostics, LedgeSeverity severity, size_t count) {
    *tally_of(diagnostics, severity) += count;
    diagnostics->omitted += count;
}

/* Whether a new message is to be kept. One that is not is counted. */
static bool admit(LedgeDiagnostics *diagnostics, LedgeSeverity severity) {
    bool full = ledge_diagnostics_are_full(diagnostics, severity);
    if (full && diagnostics) {
        omit(diagnostics, severity, 1);
    }
    return !full;
}

/* Files stay in the order of their first message. Returns false if the list has the message already. */
static bool find_slot(const LedgeDiagnostics *diagnostics, const LedgeDiagnostic *added, size_t *slot) {
    *slot = diagnostics->count;
    for (size_t index = 0; index < diagnostics->count; index++) {
        const LedgeDiagnostic *item = &diagnostics->items[index];
        if (strcmp(item->path, added->path) != 0) {
            continue;
        }
        if (item->line > added->line || (item->line == added->line && item->column > added->column)) {
            *slot = index;
            break;
        }
        if (item->line == added->line && item->column == added->column && item->severity == added->severity &&
            strcmp(item->text, added->text) == 0) {
            return false;
        }
        *slot = index + 1;
    }
    return true;
}

/* Takes over the strings of `added`. Without memory an error is still counted, so it still fails a load. */
static void insert(LedgeDiagnostics *diagnostics, LedgeDiagnostic added) {
    size_t slot = 0;
    bool whole = added.path && added.text;
    if (whole && !find_slot(diagnostics, &added, &slot)) {
        diagnostics->repeated_errors += added.severity == LEDGE_ERROR;
        release(&added);
        return;
    }
    LedgeDiagnostic *items =
        whole ? realloc(diagnostics->items, (diagnostics->count + 1) * sizeof *items) : NULL;
    if (!items) {
        omit(diagnostics, added.severity, 1);
        release(&added);
        return;
    }
    memmove(items + slot + 1, items + slot, (diagnostics->count - slot) * sizeof *items);
    items[slot] = added;
    diagnostics->items = items;
    diagnostics->count++;
    ++*tally_of(diagnostics, added.severity);
}

void ledge_report_list(LedgeDiagnostics *diagnostics, LedgeSeverity severity, const LedgeSource *source,
                       size_t offset, const char *format, va_list arguments) {
    if (!admit(diagnostics, severity)) {
        return;
    }
    source = ledge_source_owner(source, &offset);
    LedgePosition position = ledge_source_position(source, offset);
    LedgeDiagnostic added = {.severity = severity, .line = position.line, .column = position.column};
    added.path = printable_copy(source->path);
    added.text = compose(format, arguments);
    cut_excerpt(&added, source, offset);
    insert(diagnostics, added);
}

void ledge_report(LedgeDiagnostics *diagnostics, LedgeSeverity severity, const LedgeSource *source,
                  size_t offset, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ledge_report_list(diagnostics, severity, source, offset, format, arguments);
    va_end(arguments);
}

/* Completes and adds a message that has a severity and a place, and no source to quote. */
static void report_unquoted(LedgeDiagnostics *diagnostics, LedgeDiagnostic added, const char *path,
                            const char *format, va_list arguments) {
    if (admit(diagnostics, added.severity)) {
        added.path = printable_copy(path);
        added.text = compose(format, arguments);
        insert(diagnostics, added);
    }
}

void ledge_report_file(LedgeDiagnostics *diagnostics, LedgeSeverity severity, const char *path,
                       const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_unquoted(diagnostics, (LedgeDiagnostic){.severity = severity, .line = 1, .column = 1}, path,
                    format, arguments);
    va_end(arguments);
}

void ledge_report_program(LedgeDiagnostics *diagnostics, LedgeSeverity severity, const char *program,
                          const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_unquoted(diagnostics, (LedgeDiagnostic){.severity = severity}, program, format, arguments);
    va_end(arguments);
}

void ledge_diagnostics_merge(LedgeDiagnostics *diagnostics, const LedgeDiagnostics *other) {
    if (!diagnostics) {
        return;
    }
    size_t unlisted[] = {other->errors, other->warnings, other->notes};
    for (size_t index = 0; index < other->count; index++) {
        LedgeDiagnostic copy = other->items[index];
        unlisted[copy.severity]--;
        if (admit(diagnostics, copy.severity)) {
            copy.path = strdup(copy.path);
            copy.text = strdup(copy.text);
            copy.excerpt = copy.excerpt ? strdup(copy.excerpt) : NULL;
            insert(diagnostics, copy);
        }
    }
    for (LedgeSeverity severity = LEDGE_ERROR; severity <= LEDGE_NOTE; severity++) {
        omit(diagnostics, severity, unlisted[severity]);
    }
}

char *ledge_diagnostics_take_note(LedgeDiagnostics *diagnostics, const char *opening) {
    for (size_t index = diagnostics ? diagnostics->count : 0; index-- > 0;) {
        LedgeDiagnostic *item = &diagnostics->items[index];
        if (item->severity == LEDGE_NOTE && strncmp(item->text, opening, strlen(opening)) == 0) {
            char *text = item->text;
            item->text = NULL;
            release(item);
            diagnostics->notes--;
            memmove(item, item + 1, (--diagnostics->count - index) * sizeof *item);
            return text;
        }
    }
    return NULL;
}

size_t ledge_diagnostics_error_mark(const LedgeDiagnostics *diagnostics) {
    return diagnostics->errors + diagnostics->repeated_errors;
}

void ledge_diagnostics_free(LedgeDiagnostics *diagnostics) {
    for (size_t index = 0; index < diagnostics->count; index++) {
        release(&diagnostics->items[index]);
    }
    free(diagnostics->items);
    *diagnostics = (LedgeDiagnostics){0};
}
