#include "commands/help.h"

#include "ledge/version.h"

#include <string.h>

#define HELP_COLUMN 24

const CommandOption shared_options[SHARED_OPTION_COUNT] = {
    [SHARED_PHYSICS] = {"physics", "NAME",
                        "Use this profile instead of the level's: default, agile, classic, ..."},
    [SHARED_PLUGIN] = {"plugin", "LIBRARY", "Load actions and entities from a library; may be repeated"},
    [SHARED_HERO] = {"hero", "NAME", "Be this one of a game's heroes, and not its first"},
    [SHARED_HELP] = {"help", NULL, "Show this help"},
    [SHARED_VERSION] = {"version", NULL, "Show the version"},
};

static void print_option(const CommandOption *option) {
    int width = printf("  --%s %s", option->name, option->value ? option->value : "");
    printf("%*s%s\n", ledge_max(HELP_COLUMN - width, 1), "", option->help);
}

void help_print_usage(const Command *command, FILE *stream) {
    bool has_operands = command->usage && command->usage[0];
    fprintf(stream, "Usage: ledge %s%s%s%s\n", command->name, has_operands ? " " : "",
            has_operands ? command->usage : "",
            command->options || command->loads_levels ? " [OPTIONS]" : "");
}

void help_print_command(const Command *command) {
    help_print_usage(command, stdout);
    printf("\n%s.\n", command->summary);
    if (command->details && command->details[0]) {
        printf("%s%s", command->details, command->details[strlen(command->details) - 1] == '\n' ? "" : "\n");
    }
    printf("\nOptions:\n");
    for (const CommandOption *option = command->options; option && option->name; option++) {
        print_option(option);
    }
    for (SharedOption shared = first_shared_option(command); shared <= SHARED_HELP; shared++) {
        print_option(&shared_options[shared]);
    }
}

void help_print_overview(const Command *const *commands, const char *game) {
    LedgeText name = {0};
    ledge_text_append_printable(&name, game ? game : "the campaign");
    printf("Ledge plays, edits, checks and shares platformer levels.\n\n"
           "Usage: ledge                 Play %s\n"
           "       ledge LEVEL           Play a level, a pack or a folder of levels\n"
           "       ledge COMMAND ...\n\n"
           "Commands:\n",
           ledge_text_string(&name));
    ledge_text_free(&name);
    for (; *commands; commands++) {
        printf("  %-9s %s\n", (*commands)->name, (*commands)->summary);
    }
    printf("\nOptions:\n");
    for (SharedOption shared = 0; shared < SHARED_OPTION_COUNT; shared++) {
        print_option(&shared_options[shared]);
    }
    printf("\n`ledge help COMMAND` tells more. The exit status is 0 when done, 1 if a file has errors or\n"
           "the answer is no, and 2 for wrong usage.\n");
}

void help_print_version(void) {
    printf("ledge %s\n", ledge_version());
}
