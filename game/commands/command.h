/* The commands of the `ledge` program. Each is a const descriptor in a file of its own, and its table of
 * options drives parsing, help and suggestions. Results go to standard output, which is checked for write
 * errors once the command has returned, and messages go to standard error. */
#ifndef COMMANDS_COMMAND_H
#define COMMANDS_COMMAND_H

#include "export/exported.h"
#include "ledge/load.h"
#include "pack/pack.h"
#include "report.h"

#define COMMAND_OPTION_LIMIT 16
#define COMMAND_ANY_NUMBER SIZE_MAX

/* The program's exit status. */
typedef enum CommandStatus {
    COMMAND_DONE,
    COMMAND_FAILED, /* a file has errors, or the answer is no */
    COMMAND_MISUSED,
} CommandStatus;

/* A table of these ends with a zeroed entry: {"out", "FILE", "Write the replay to FILE"}. */
typedef struct CommandOption {
    const char *name;  /* without its dashes */
    const char *value; /* what help calls its value; NULL if it takes none, in [] if it need not */
    const char *help;
} CommandOption;

/* A command line that fits its command's descriptor. */
typedef struct Invocation {
    const struct Command *command;
    const char **operands;
    size_t operand_count;
    const char *values[COMMAND_OPTION_LIMIT]; /* in the table's order; see invocation_option */

    const char *physics;               /* from --physics, or NULL */
    const char *hero;                  /* from --hero, or NULL */
    const LedgeExtension **extensions; /* the cast, then each --plugin, then NULL */
    size_t extension_count;
    const char **plugin_paths; /* ending in NULL */
    ExportedGame exported;     /* this program's own game, if it has one */
} Invocation;

typedef struct Command {
    const char *name;
    const char *summary; /* one line, with no full stop */
    const char *usage;   /* the operands, such as "LEVEL OUT.png" */
    const char *details; /* further lines of help, or NULL */
    size_t minimum_operands, maximum_operands;
    const CommandOption *options; /* or NULL */
    bool loads_levels;            /* it also takes --physics, --plugin and --hero */
    CommandStatus (*run)(const Invocation *invocation);
} Command;

extern const Command command_play, command_edit, command_sim, command_check, command_solve, command_convert,
    command_render, command_new, command_blocks, command_schema, command_export;
extern const Command command_link;

/* An option's value: NULL if it was not given, and "" for one that was given none. */
const char *invocation_option(const Invocation *invocation, const char *name);

/* Reads a whole number, and leaves `result` alone if the option was not given. Returns false after saying
 * what is wrong: the command then returns COMMAND_MISUSED. */
bool invocation_integer(const Invocation *invocation, const char *name, int64_t minimum, int64_t maximum,
                        int64_t *result);

/* Says what is wrong with the command line and how to get help. Returns COMMAND_MISUSED. */
CommandStatus invocation_misuse(const Invocation *invocation, const char *format, ...) LEDGE_PRINTF(2, 3);

/* The cast, the plugins and --physics, for the functions of ledge/load.h. */
static inline LedgeLoadOptions invocation_load_options(const Invocation *invocation) {
    return (LedgeLoadOptions){.extensions = invocation->extensions, .physics = invocation->physics};
}

/* The index of the hero that --hero names, or else the first. LEDGE_NONE after an error at `path`. */
int32_t invocation_hero(const Invocation *invocation, const Identity *identity, const char *path,
                        LedgeDiagnostics *diagnostics);

/* Loads a level of any format with the cast, the plugins, --physics and --hero. NULL if it has errors. */
LedgeLevel *invocation_read_level(const Invocation *invocation, const char *path,
                                  LedgeDiagnostics *diagnostics);

/* The same, and prints the errors and warnings. */
LedgeLevel *invocation_load_level(const Invocation *invocation, const char *path);

/* As report_error, and returns COMMAND_FAILED. */
CommandStatus command_fail(const char *format, ...) LEDGE_PRINTF(1, 2);

/* Parses a whole command line and runs it. `commands` ends with NULL, and its first is the one that runs when
 * none is named. */
CommandStatus command_main(const Command *const *commands, int argument_count, char **arguments);

#endif
