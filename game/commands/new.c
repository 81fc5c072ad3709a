#include "commands/command.h"
#include "ledge/file.h"
#include "os/files.h"
#include "os/process.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define SCHEMA_NAME "level.schema.json"

/* Copies `*rest` up to the string `old`, and puts the string `replacement` in its place. */
static void substitute(LedgeText *text, const char **rest, const char *old, const char *replacement) {
    const char *found = strstr(*rest, old);
    if (found && replacement) {
        ledge_text_append_bytes(text, *rest, (size_t)(found - *rest));
        ledge_text_append_quoted(text, replacement);
        *rest = found + strlen(old);
    }
}

/* "first-steps.json" is called "First steps". */
static char *name_for(const char *path) {
    const char *file = ledge_path_name(path);
    LedgeText name = {0};
    for (uint32_t character; (character = ledge_utf8_next(&file)) != 0 && character != '.';) {
        bool is_gap = character == '-' || character == '_' || ledge_character_is_control(character);
        if (name.length == 0 && character < 128) {
            character = (uint32_t)toupper((int)character);
        }
        ledge_text_append_character(&name, is_gap ? ' ' : character);
    }
    if (name.length == 0) {
        ledge_text_append(&name, "My level");
    }
    return ledge_text_take(&name);
}

static bool compose(LedgeText *text, const char *path, LedgeDiagnostics *diagnostics) {
    char *starter_path = ledge_data_path("assets/starter_level.json");
    char *starter = starter_path ? ledge_file_read(starter_path, NULL, diagnostics) : NULL;
    char *schema = ledge_data_path("assets/" SCHEMA_NAME);
    char *absolute_schema = schema ? ledge_os_real_path(schema) : NULL;
    char *name = name_for(path);
    if (starter) {
        const char *rest = starter;
        substitute(text, &rest, "\"" SCHEMA_NAME "\"", absolute_schema);
        substitute(text, &rest, "\"My level\"", name);
        ledge_text_append(text, rest);
    }
    if (!starter_path || text->failed) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
    }
    free(starter_path);
    free(starter);
    free(schema);
    free(absolute_schema);
    free(name);
    return diagnostics->errors == 0;
}

/* Claims the name first, so that not even a file that appears meanwhile is lost. */
static bool create(const char *path, const LedgeText *text, LedgeDiagnostics *diagnostics) {
    FILE *claim = fopen(path, "wx");
    if (!claim) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "cannot create it: %s",
                          errno == EEXIST ? "it exists already, and `new` never overwrites"
                                          : strerror(errno));
        return false;
    }
    fclose(claim);
    bool written = ledge_file_write(path, text->data, text->length, diagnostics);
    if (!written) {
        remove(path);
    }
    return written;
}

static CommandStatus run(const Invocation *invocation) {
    const char *path = invocation->operands[0];
    if (ledge_path_has_extension(path, ".tmj") || ledge_path_has_extension(path, ".tmx")) {
        return invocation_misuse(invocation,
                                 "`new` writes a .json level; `ledge convert` makes a Tiled map of it");
    }
    LedgeDiagnostics diagnostics = {0};
    LedgeText text = {0};
    /* Ctrl-C must not leave the empty file that claims the name. */
    ledge_os_hold_signals();
    bool created = compose(&text, path, &diagnostics) && create(path, &text, &diagnostics);
    ledge_os_release_signals();
    report_messages(&diagnostics);
    if (created) {
        ledge_text_clear(&text);
        ledge_text_append_printable(&text, path);
        printf("Wrote %s. Play it with `ledge play`, and edit it as you play.\n", ledge_text_string(&text));
    }
    ledge_text_free(&text);
    return created ? COMMAND_DONE : COMMAND_FAILED;
}

const Command command_new = {
    .name = "new",
    .summary = "Write a small, beatable level to start from",
    .usage = "OUT.json",
    .details = "Its comments explain it, and it names the schema, so editors complete its keys.\n"
               "An existing file is never overwritten.",
    .minimum_operands = 1,
    .maximum_operands = 1,
    .run = run,
};
