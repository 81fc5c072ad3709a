/* ledge link: a level as a link, and a link as a level. */
#include "commands/command.h"

#include "ledge/file.h"
#include "link/link.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

static const CommandOption options[] = {
    {"page", "ADDRESS", "Link to the editor at this address, in place of $LEDGE_PAGE"},
    {"out", "FILE", "Write the result to a new file"},
    {0},
};

static char *make_link(const Invocation *invocation, LedgeDiagnostics *diagnostics) {
    const char *page = invocation_option(invocation, "page");
    LedgeLoadOptions load = invocation_load_options(invocation);
    char *link = link_make(page ? page : link_page(), invocation->operands[0], NULL, &load, diagnostics);
    if (!link) {
        return NULL;
    }
    if (!page && link_page_is_local()) {
        fputs("This link opens where `./run web` is running. For others, export the editor to a host of "
              "yours, and give its address with --page.\n",
              stderr);
    }
    LedgeText line = {0};
    ledge_text_format(&line, "%s\n", link);
    free(link);
    return ledge_text_take(&line);
}

static CommandStatus run(const Invocation *invocation) {
    const char *given = invocation->operands[0];
    const char *out = invocation_option(invocation, "out");
    if (out && ledge_file_exists(out) && !ledge_os_is_stream(out)) {
        return invocation_misuse(invocation, "\"%s\" exists already; give --out another name", out);
    }
    LedgeDiagnostics diagnostics = {0};
    bool is_link = !ledge_file_exists(given) && (link_is_link(given) || strstr(given, "://"));
    char *result = is_link ? link_open(given, &diagnostics) : make_link(invocation, &diagnostics);
    bool done = result && (out ? ledge_file_write(out, result, strlen(result), &diagnostics)
                               : fputs(result, stdout) >= 0);
    report_messages(&diagnostics);
    free(result);
    return done ? COMMAND_DONE : COMMAND_FAILED;
}

const Command command_link = {
    .name = "link",
    .summary = "Print a link that holds a level, or the level that a link holds",
    .usage = "LEVEL | LINK",
    .details = "A link opens in the editor of an exported page, straight into play, and needs no server of\n"
               "its own. What the level includes is written into it, and its own pictures and sounds are\n"
               "left out.",
    .minimum_operands = 1,
    .maximum_operands = 1,
    .options = options,
    .run = run,
};
