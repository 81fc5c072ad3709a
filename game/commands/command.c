/* Finds the command that a command line names, parses its options and runs it. */
#include "commands/help.h"
#include "ledge/cast.h"
#include "ledge/file.h"
#include "ledge/plugin.h"
#include "os/process.h"

#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* What getopt_long returns: an operand, or an option's index above all characters. */
enum {
    CODE_OPERAND = 1,
    CODE_SHARED = 256,
    CODE_OWN = CODE_SHARED + SHARED_OPTION_COUNT,
};

typedef struct CommandLine {
    const Command *const *commands; /* all that the program has */
    int count;
    char **arguments;
    int name_index; /* of the argument that names the command, or 0 */
} CommandLine;

typedef struct Parse {
    Invocation invocation;
    struct option table[COMMAND_OPTION_LIMIT + SHARED_OPTION_COUNT + 1];
    LedgePlugin **plugins;
    size_t plugin_count;
    bool wants_help, wants_version;
} Parse;

static struct option describe(const CommandOption *option, int code) {
    int takes = !option->value            ? no_argument
                : option->value[0] == '[' ? optional_argument
                                          : required_argument;
    return (struct option){option->name, takes, NULL, code};
}

static void fill_table(Parse *parse) {
    const Command *command = parse->invocation.command;
    int count = 0;
    for (; command->options && command->options[count].name; count++) {
        assert(count < COMMAND_OPTION_LIMIT);
        /* A command may take plugins and none of the other shared options. */
        bool is_plugin = strcmp(command->options[count].name, shared_options[SHARED_PLUGIN].name) == 0;
        parse->table[count] =
            describe(&command->options[count], is_plugin ? CODE_SHARED + SHARED_PLUGIN : CODE_OWN + count);
    }
    for (SharedOption shared = first_shared_option(command); shared < SHARED_OPTION_COUNT; shared++) {
        parse->table[count++] = describe(&shared_options[shared], CODE_SHARED + (int)shared);
    }
}

static CommandStatus refuse_option(const Parse *parse, const char *argument) {
    char name[64];
    const char *bare = argument + strspn(argument, "-");
    snprintf(name, sizeof name, "%.*s", (int)strcspn(bare, "="), bare);
    LedgeSuggestion suggestion = {.given = name};
    const char *completion = NULL;
    for (const struct option *option = parse->table; option->name; option++) {
        if (option->val == optopt) {
            return invocation_misuse(&parse->invocation, "--%s %s", option->name,
                                     option->has_arg ? "needs a value" : "takes no value");
        }
        if (!completion && strncmp(option->name, name, strlen(name)) == 0) {
            completion = option->name;
        }
        ledge_suggestion_offer(&suggestion, option->name);
    }
    const char *meant = completion ? completion : suggestion.best;
    return meant ? invocation_misuse(&parse->invocation, "unknown option %s; did you mean --%s?", argument,
                                     meant)
                 : invocation_misuse(&parse->invocation, "unknown option %s", argument);
}

static void take_option(Parse *parse, int code, const char *value) {
    Invocation *invocation = &parse->invocation;
    if (code == CODE_OPERAND) {
        invocation->operands[invocation->operand_count++] = value;
    } else if (code >= CODE_OWN) {
        invocation->values[code - CODE_OWN] = value ? value : "";
    } else if (code == CODE_SHARED + SHARED_PHYSICS) {
        invocation->physics = value;
    } else if (code == CODE_SHARED + SHARED_PLUGIN) {
        parse->invocation.plugin_paths[parse->plugin_count++] = value;
    } else if (code == CODE_SHARED + SHARED_HERO) {
        invocation->hero = value;
    } else if (code == CODE_SHARED + SHARED_VERSION) {
        parse->wants_version = true;
    } else {
        parse->wants_help = true;
    }
}

/* In `--out --json`, the value was forgotten: nobody means a file of that name. */
static bool is_forgotten(const char *value) {
    return value && (value[0] == '\0' || strncmp(value, "--", 2) == 0);
}

static CommandStatus parse_options(Parse *parse, CommandLine line) {
    fill_table(parse);
    opterr = 0;
    optind = 0;
    for (int current = 1;; current = optind) {
        int index = 0;
        int code = getopt_long(line.count, line.arguments, "-h", parse->table, &index);
        if (code == -1) {
            break;
        }
        if (code == '?') {
            return refuse_option(parse, line.arguments[current]);
        }
        /* getopt takes an optional value only after "=". */
        if (code >= CODE_OWN && parse->table[index].has_arg == optional_argument && !optarg &&
            optind < line.count && optind != line.name_index && line.arguments[optind][0] != '-') {
            optarg = line.arguments[optind++];
        }
        if (code >= CODE_SHARED && is_forgotten(optarg)) {
            return invocation_misuse(&parse->invocation, "--%s needs a value", parse->table[index].name);
        }
        if (current != line.name_index) {
            take_option(parse, code, optarg);
        }
    }
    for (; optind < line.count; optind++) {
        take_option(parse, CODE_OPERAND, line.arguments[optind]);
    }
    return COMMAND_DONE;
}

/* An exported program brings its own. */
static void add_exported_plugins(Parse *parse) {
    const Invocation *invocation = &parse->invocation;
    for (uint32_t index = 0; invocation->command->loads_levels && index < invocation->exported.plugins.count;
         index++) {
        invocation->plugin_paths[parse->plugin_count++] = invocation->exported.plugins.items[index];
    }
}

static bool load_plugins(Parse *parse) {
    Invocation *invocation = &parse->invocation;
    add_exported_plugins(parse);
    invocation->extensions[invocation->extension_count++] = &ledge_cast_extension;
    LedgeDiagnostics diagnostics = {0};
    bool loaded = true;
    for (size_t index = 0; index < parse->plugin_count && loaded; index++) {
        parse->plugins[index] = ledge_plugin_open(parse->invocation.plugin_paths[index], &diagnostics);
        loaded = parse->plugins[index] != NULL;
        if (loaded) {
            invocation->extensions[invocation->extension_count++] =
                ledge_plugin_extension(parse->plugins[index]);
        }
    }
    report_messages(&diagnostics);
    return loaded;
}

static CommandStatus run_parsed(Parse *parse) {
    const Invocation *invocation = &parse->invocation;
    const Command *command = invocation->command;
    if (invocation->operand_count < command->minimum_operands) {
        return invocation_misuse(invocation, "`%s` needs %s", command->name, command->usage);
    }
    if (invocation->operand_count > command->maximum_operands) {
        return invocation_misuse(invocation, "unexpected argument \"%s\"",
                                 invocation->operands[command->maximum_operands]);
    }
    return load_plugins(parse) ? command->run(invocation) : COMMAND_FAILED;
}

static CommandStatus parse_and_run(Parse *parse, CommandLine line) {
    CommandStatus status = parse_options(parse, line);
    if (status != COMMAND_DONE) {
        return status;
    }
    if (parse->wants_help && line.name_index == 0) {
        help_print_overview(line.commands, parse->invocation.exported.name);
    } else if (parse->wants_help) {
        help_print_command(parse->invocation.command);
    } else if (parse->wants_version) {
        help_print_version();
    } else {
        status = run_parsed(parse);
    }
    return status;
}

static CommandStatus run_command(const Command *command, CommandLine line) {
    ExportedGame exported;
    if (!exported_game_find(&exported)) {
        exported_game_free(&exported);
        return COMMAND_FAILED;
    }
    size_t room = (size_t)line.count + exported.plugins.count + 2;
    Parse parse = {.invocation = {.command = command,
                                  .exported = exported,
                                  .plugin_paths = calloc(room, sizeof(char *)),
                                  .operands = calloc(room, sizeof(char *)),
                                  .extensions = calloc(room, sizeof(LedgeExtension *))},
                   .plugins = calloc(room, sizeof(LedgePlugin *))};
    bool has_room = parse.invocation.operands && parse.invocation.extensions &&
                    parse.invocation.plugin_paths && parse.plugins;
    CommandStatus status = has_room ? parse_and_run(&parse, line) : command_fail("out of memory");
    for (size_t index = 0; index < parse.plugin_count; index++) {
        ledge_plugin_close(parse.plugins[index]);
    }
    free(parse.invocation.operands);
    free(parse.invocation.extensions);
    free(parse.invocation.plugin_paths);
    free(parse.plugins);
    exported_game_free(&exported);
    return status;
}

static const Command *find_command(const Command *const *commands, const char *name) {
    while (*commands && strcmp((*commands)->name, name) != 0) {
        commands++;
    }
    return *commands;
}

static CommandStatus refuse_command(const Command *const *commands, const char *name) {
    LedgeSuggestion suggestion = {.given = name};
    ledge_suggestion_offer(&suggestion, "help");
    for (; *commands; commands++) {
        ledge_suggestion_offer(&suggestion, (*commands)->name);
    }
    command_fail("unknown command \"%s\"%s", name, suggestion.hint);
    fprintf(stderr, "`ledge --help` lists the commands.\n");
    return COMMAND_MISUSED;
}

static CommandStatus run_help(const Command *const *commands, const char *name) {
    const Command *command = name ? find_command(commands, name) : NULL;
    if (command) {
        help_print_command(command);
    } else if (!name || name[0] == '-' || strcmp(name, "help") == 0) {
        ExportedGame exported;
        help_print_overview(commands, exported_game_find(&exported) ? exported.name : NULL);
        exported_game_free(&exported);
    } else {
        return refuse_command(commands, name);
    }
    return COMMAND_DONE;
}

/* Whether any command has this option, with a value that is the next argument. */
static bool takes_value(const Command *const *commands, const char *argument) {
    const char *name = argument + strspn(argument, "-");
    bool found = false;
    for (SharedOption shared = 0; shared < SHARED_OPTION_COUNT; shared++) {
        found |= shared_options[shared].value && strcmp(name, shared_options[shared].name) == 0;
    }
    for (; *commands; commands++) {
        for (const CommandOption *option = (*commands)->options; option && option->name; option++) {
            found |= option->value && strcmp(name, option->name) == 0;
        }
    }
    return found;
}

/* The index of the first argument that is no option and no option's value, or 0. */
static int first_word(const Command *const *commands, int count, char **arguments) {
    for (int index = 1; index < count && strcmp(arguments[index], "--") != 0; index++) {
        if (arguments[index][0] != '-') {
            return index;
        }
        index += takes_value(commands, arguments[index]);
    }
    return 0;
}

static CommandStatus dispatch(const Command *const *commands, int count, char **arguments) {
    int index = first_word(commands, count, arguments);
    if (index > 0) {
        const char *word = arguments[index];
        const Command *command = find_command(commands, word);
        if (command) {
            return run_command(command, (CommandLine){commands, count, arguments, index});
        }
        if (strcmp(word, "help") == 0) {
            return run_help(commands, arguments[index + 1]);
        }
        if (!strpbrk(word, "./") && !ledge_file_exists(word) && !ledge_path_is_folder(word)) {
            return refuse_command(commands, word);
        }
    }
    return run_command(commands[0], (CommandLine){commands, count, arguments, 0});
}

CommandStatus command_main(const Command *const *commands, int argument_count, char **arguments) {
    ledge_os_prepare_process(ledge_output_abandon_all);
    CommandStatus status = dispatch(commands, argument_count, arguments);
    errno = 0;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return command_fail("cannot write to standard output%s%s", errno ? ": " : "",
                            errno ? strerror(errno) : "");
    }
    return status;
}
