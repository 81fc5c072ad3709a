/* ledge schema: writes the JSON Schema that lets an editor complete and check a level. */
#include "commands/command.h"
#include "commands/guard.h"

#include "ledge/load.h"
#include "pack/schema.h"

static const CommandOption options[] = {
    {"definitions", NULL, "Describe a file of definitions instead, such as a level includes"},
    {"pack", NULL, "Describe a game's pack.json instead"},
    {0},
};

static LedgeJson *make_schema(const Invocation *invocation, LedgeDiagnostics *diagnostics) {
    LedgeLoadOptions load_options = invocation_load_options(invocation);
    if (invocation_option(invocation, "pack")) {
        return pack_schema(diagnostics);
    }
    return invocation_option(invocation, "definitions") ? ledge_definitions_schema(&load_options, diagnostics)
                                                        : ledge_level_schema(&load_options, diagnostics);
}

static CommandStatus run(const Invocation *invocation) {
    if (invocation_option(invocation, "pack") && invocation_option(invocation, "definitions")) {
        return invocation_misuse(invocation, "--pack and --definitions are different schemas; choose one");
    }
    const char *path = invocation->operand_count ? invocation->operands[0] : "/dev/stdout";
    Guard guard = {.invocation = invocation};
    guard_output(&guard, OUTPUT_SCHEMA, path);
    if (!guard_allows(&guard)) {
        return COMMAND_MISUSED;
    }
    LedgeDiagnostics diagnostics = {0};
    LedgeJson *schema = make_schema(invocation, &diagnostics);
    bool written = schema && ledge_json_write(schema, path, &diagnostics);
    ledge_json_free(schema);
    report_messages(&diagnostics);
    return written ? COMMAND_DONE : COMMAND_FAILED;
}

const Command command_schema = {
    .name = "schema",
    .summary = "Write the JSON Schema of a level, for editors",
    .usage = "[OUT.json]",
    .details =
        "Name the file in a level's \"$schema\" key, and an editor completes keys and names. With --plugin\n"
        "it covers that plugin's actions, conditions and entities too.",
    .maximum_operands = 1,
    .options = options,
    .loads_levels = true,
    .run = run,
};
