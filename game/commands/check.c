/* ledge check: reports every error and warning. */
#include "commands/command.h"

#include "ledge/file.h"
#include "ledge/pack.h"
#include "pack/pack.h"

#include <stdlib.h>

static const CommandOption options[] = {
    {"json", NULL, "Print the messages on standard output, one JSON object a line"},
    {"strict", NULL, "Fail on a warning too"},
    {"definitions", NULL, "Take the files as definitions, such as a level includes"},
    {0},
};

/* Returns whether it loads. */
static bool read_level(const Invocation *invocation, const char *path, LedgeDiagnostics *diagnostics) {
    LedgeLevel *level = invocation_read_level(invocation, path, diagnostics);
    bool loaded = level != NULL;
    ledge_level_destroy(level);
    return loaded;
}

static void read_levels(const Invocation *invocation, const Pack *pack, bool broken,
                        LedgeDiagnostics *diagnostics) {
    for (uint32_t index = 0; index < pack->levels.count; index++) {
        if (pack->levels.items[index].is_broken == broken) {
            read_level(invocation, pack->levels.items[index].path, diagnostics);
        }
    }
}

/* Loading a pack keeps quiet about its levels' warnings, and of a folder's broken level it only warns that it
 * is left out. So each level is read again, to hear all there is to say. A broken one goes first, since what
 * the pack says of it only follows from its errors. */
static void read_pack(const Invocation *invocation, const char *path, LedgeDiagnostics *diagnostics) {
    LedgeLoadOptions load_options = invocation_load_options(invocation);
    LedgeDiagnostics messages = {0};
    Pack pack;
    pack_load(&pack, path, &load_options, &messages);
    bool explained = false;
    for (size_t index = 0; pack.kind == PACK_FOLDER && index < messages.count; index++) {
        if (messages.items[index].severity == LEDGE_WARNING) {
            explained |= !read_level(invocation, messages.items[index].path, diagnostics);
        }
    }
    read_levels(invocation, &pack, true, diagnostics);
    if (!explained) {
        ledge_diagnostics_merge(diagnostics, &messages);
    }
    read_levels(invocation, &pack, false, diagnostics);
    ledge_diagnostics_free(&messages);
    pack_free(&pack);
}

static void read_file(const Invocation *invocation, const char *path, LedgeDiagnostics *diagnostics) {
    if (invocation_option(invocation, "definitions")) {
        LedgeLoadOptions load_options = invocation_load_options(invocation);
        ledge_level_destroy(ledge_definitions_load(path, &load_options, diagnostics));
    } else if (!read_level(invocation, path, diagnostics) && pack_is_pack(path)) {
        ledge_diagnostics_free(diagnostics);
        read_pack(invocation, path, diagnostics);
    }
}

static void append_tally(LedgeText *line, size_t count, const char *noun) {
    ledge_text_format(line, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

static void print_verdict(const char *path, size_t errors, size_t warnings) {
    LedgeText line = {0};
    ledge_text_append_printable(&line, path);
    ledge_text_append(&line, errors ? ": " : ": ok");
    if (errors) {
        append_tally(&line, errors, "error");
    }
    if (warnings) {
        ledge_text_append(&line, ", ");
        append_tally(&line, warnings, "warning");
    }
    puts(ledge_text_string(&line));
    /* Keeps it beside its messages when both streams go to one file. */
    (void)fflush(stdout);
    ledge_text_free(&line);
}

static bool check_file(const Invocation *invocation, const char *path) {
    LedgeDiagnostics diagnostics = {0};
    read_file(invocation, path, &diagnostics);
    char *game = ledge_file_exists(path) ? ledge_pack_find(path) : NULL;
    ledge_pack_check_assets(game, &diagnostics);
    free(game);
    size_t errors = diagnostics.errors;
    size_t warnings = diagnostics.warnings;
    if (invocation_option(invocation, "json")) {
        ledge_diagnostics_print_json(&diagnostics, stdout);
        ledge_diagnostics_free(&diagnostics);
    } else {
        report_messages(&diagnostics);
        print_verdict(path, errors, warnings);
    }
    return errors == 0 && (warnings == 0 || !invocation_option(invocation, "strict"));
}

static CommandStatus run(const Invocation *invocation) {
    bool passed = true;
    for (size_t index = 0; index < invocation->operand_count; index++) {
        passed &= check_file(invocation, invocation->operands[index]);
    }
    return passed ? COMMAND_DONE : COMMAND_FAILED;
}

const Command command_check = {
    .name = "check",
    .summary = "Report every error and warning",
    .usage = "LEVEL...",
    .details =
        "Each message is FILE:LINE:COLUMN: error: TEXT, or warning: or note:. The exit status is 1 if\n"
        "any file has an error.",
    .minimum_operands = 1,
    .maximum_operands = COMMAND_ANY_NUMBER,
    .options = options,
    .loads_levels = true,
    .run = run,
};
