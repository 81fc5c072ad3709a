/* The text of --help, made from the commands' descriptors. */
#ifndef COMMANDS_HELP_H
#define COMMANDS_HELP_H

#include "commands/command.h"

/* The options that commands share. The first three are only for those that load levels. */
typedef enum SharedOption {
    SHARED_PHYSICS,
    SHARED_PLUGIN,
    SHARED_HERO,
    SHARED_HELP,
    SHARED_VERSION,
    SHARED_OPTION_COUNT,
} SharedOption;

extern const CommandOption shared_options[SHARED_OPTION_COUNT];

static inline SharedOption first_shared_option(const Command *command) {
    return command->loads_levels ? SHARED_PHYSICS : SHARED_HELP;
}

/* `game` is the name of an exported program's game, or NULL. */
void help_print_overview(const Command *const *commands, const char *game);
void help_print_command(const Command *command);
void help_print_usage(const Command *command, FILE *stream);
void help_print_version(void);

#endif
