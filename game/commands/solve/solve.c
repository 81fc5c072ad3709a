#include "commands/solve/solve.h"

#include "commands/guard.h"
#include "ledge/file.h"
#include "os/threads.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SPELL(number) SPELL_TOKEN(number)
#define SPELL_TOKEN(token) #token

enum {
    EXIT_NAME_LIMIT = 40, /* in a file's name */
    JOB_LIMIT = 256,
    USUAL_JOB_LIMIT = 3, /* so that the searches together stay well under 2 GiB */
};

typedef struct Levels {
    LEDGE_LIST(SolveTask) tasks;
    SolveGame *games; /* one for each operand */
    bool has_errors;
} Levels;

static const struct {
    const char *option, *extension, *example_folder;
} outputs[SOLVE_OUTPUT_COUNT] = {
    [SOLVE_REPLAY] = {"out", ".replay", "replays"},
    [SOLVE_MAP] = {"map", ".png", "maps"},
};

static void append_exit(LedgeText *path, const char *exit) {
    if (exit && strcmp(exit, LEDGE_PLAIN_EXIT) != 0) {
        ledge_text_append(path, "-");
        for (size_t index = 0; exit[index] && index < EXIT_NAME_LIMIT; index++) {
            ledge_text_append_bytes(path, isalnum((unsigned char)exit[index]) ? &exit[index] : "_", 1);
        }
    }
}

/* FOLDER/NAME.EXTENSION for a level, and NAME-EXIT for a named exit. The second and later of one name get
 * NAME-2 and so on. */
static char *path_in_folder(const SolveRequest *request, size_t index, const char *folder,
                            SolveOutput output) {
    const char *name = ledge_path_name(request->tasks[index].path);
    const char *dot = strrchr(name, '.');
    int length = (int)(dot && dot != name ? (size_t)(dot - name) : strlen(name));
    const char *separator = *ledge_path_name(folder) ? "/" : "";
    LedgeText path = {0};
    bool taken = true;
    for (size_t number = 1; taken && !path.failed; number++) {
        ledge_text_clear(&path);
        ledge_text_format(&path, "%s%s%.*s", folder, separator, length, name);
        append_exit(&path, request->tasks[index].exit);
        if (number > 1) {
            ledge_text_format(&path, "-%zu", number);
        }
        ledge_text_append(&path, outputs[output].extension);
        taken = false;
        for (const SolveTask *other = request->tasks; other < request->tasks + index; other++) {
            taken |= strcmp(other->outputs[output], ledge_text_string(&path)) == 0;
        }
    }
    return ledge_text_take(&path);
}

static CommandStatus check_file_name(const SolveRequest *request, const char *given, SolveOutput output) {
    const Invocation *invocation = request->invocation;
    if (request->task_count > 1) {
        return invocation_misuse(invocation, "with several levels, --%s takes a folder, such as %s/",
                                 outputs[output].option, outputs[output].example_folder);
    }
    if (output == SOLVE_MAP && !ledge_path_has_extension(given, ".png")) {
        return invocation_misuse(invocation, "the map's name must end in .png");
    }
    return COMMAND_DONE;
}

/* Gives each task its path for --out or --map. */
static CommandStatus name_outputs(const SolveRequest *request, SolveOutput output) {
    const char *given = invocation_option(request->invocation, outputs[output].option);
    if (!given) {
        return COMMAND_DONE;
    }

    bool is_folder = ledge_path_is_folder(given) || !*ledge_path_name(given) ||
                     (request->task_count > 1 && !strchr(ledge_path_name(given), '.'));
    LedgeDiagnostics diagnostics = {0};
    CommandStatus status = COMMAND_DONE;
    if (!is_folder) {
        status = check_file_name(request, given, output);
    } else if (!ledge_folder_create(given, &diagnostics)) {
        status = COMMAND_FAILED;
    }
    report_messages(&diagnostics);
    for (size_t index = 0; status == COMMAND_DONE && index < request->task_count; index++) {
        char *path = is_folder ? path_in_folder(request, index, given, output) : strdup(given);
        request->tasks[index].outputs[output] = path;
        status = path ? COMMAND_DONE : command_fail("out of memory");
    }
    return status;
}

static bool read_numbers(SolveRequest *request) {
    const Invocation *invocation = request->invocation;
    int64_t jobs = ledge_min(ledge_os_processor_count(), USUAL_JOB_LIMIT);
    int64_t reaction = 1;
    bool valid = invocation_integer(invocation, "budget", 1, INT64_MAX / 2, &request->options.budget) &&
                 invocation_integer(invocation, "jobs", 1, JOB_LIMIT, &jobs) &&
                 invocation_integer(invocation, "reaction", 1, LEDGE_SOLVE_REACTION_LIMIT, &reaction);
    request->jobs = (size_t)jobs;
    if (jobs > 1 && !ledge_os_has_threads()) {
        fputs("ledge: note: this build has no threads, so it solves one level at a time\n", stderr);
    }
    request->options.reaction = (int32_t)reaction;
    return valid;
}

/* False if memory runs out. */
static bool read_given(const Invocation *invocation, SolveGame *game) {
    bool fits = names_add_all(&game->abilities, invocation_option(invocation, "with"), &game->pack.arena);
    game->given = ability_bit(ledge_min(game->abilities.count, ABILITY_LIMIT - 1)) - 1;
    return fits;
}

/* A task for each exit. A level that has only the plain one is reported without it. */
static bool add_exits(const SolveRequest *request, const SolveGame *game, int32_t index, Levels *levels) {
    const PackLevel *level = &game->pack.levels.items[index];
    SolveTask task = {level->path,
                      game,
                      index,
                      .prizes = request->options.prizes,
                      .is_first = true,
                      .has = game->sure ? game->sure[index] : game->given,
                      .could_have = solve_grants(game, LEDGE_NONE)};
    bool fits = true;
    for (int32_t exit = 0; fits && exit < (level->is_broken ? 1 : level->exits.count); exit++) {
        const char *name = level->exits.items[exit];
        if (!request->exit || strcmp(request->exit, name) == 0) {
            task.exit = level->exits.count > 1 || strcmp(name, LEDGE_PLAIN_EXIT) != 0 ? name : NULL;
            fits = LEDGE_LIST_APPEND(levels->tasks, task);
            task.prizes = task.is_first = false;
        }
    }
    return fits;
}

/* A pack or a folder stands for each exit of its levels. False if memory runs out. */
static bool add_operand(const SolveRequest *request, const char *path, SolveGame *game, Levels *levels) {
    if (!pack_is_pack(path)) {
        return read_given(request->invocation, game) &&
               LEDGE_LIST_APPEND(levels->tasks, (SolveTask){path, game, .exit = request->exit,
                                                            .prizes = request->options.prizes,
                                                            .is_first = true, .has = game->given});
    }
    LedgeLoadOptions load_options = invocation_load_options(request->invocation);
    LedgeDiagnostics diagnostics = {0};
    bool loaded = pack_load(&game->pack, path, &load_options, &diagnostics);
    /* A folder's broken level is only left out, with a warning. */
    levels->has_errors |= !loaded || (game->pack.kind == PACK_FOLDER && diagnostics.warnings > 0);
    report_messages(&diagnostics);
    bool fits = !loaded || (read_given(request->invocation, game) && solve_follow_abilities(request, game));
    uint32_t before = levels->tasks.count;
    for (int32_t index = 0; loaded && fits && index < (int32_t)game->pack.levels.count; index++) {
        fits = add_exits(request, game, index, levels);
    }
    if (loaded && fits && levels->tasks.count == before) {
        ledge_report_file(&diagnostics, LEDGE_ERROR, path, "no level here has an exit \"%s\"", request->exit);
        report_messages(&diagnostics);
        levels->has_errors = true;
    }
    return fits;
}

static bool may_write(const SolveRequest *request) {
    Guard guard = {.invocation = request->invocation};
    for (const SolveTask *task = request->tasks; task < request->tasks + request->task_count; task++) {
        guard_level(&guard, task->path);
        guard_output(&guard, OUTPUT_REPLAY, task->outputs[SOLVE_REPLAY]);
        guard_output(&guard, OUTPUT_PNG, task->outputs[SOLVE_MAP]);
    }
    return guard_allows(&guard);
}

static CommandStatus solve_levels(SolveRequest *request) {
    CommandStatus status = name_outputs(request, SOLVE_REPLAY);
    status = status == COMMAND_DONE ? name_outputs(request, SOLVE_MAP) : status;
    if (status == COMMAND_DONE) {
        status = may_write(request) ? solve_run_jobs(request) : COMMAND_MISUSED;
    }
    for (size_t index = 0; index < request->task_count; index++) {
        free(request->tasks[index].outputs[SOLVE_REPLAY]);
        free(request->tasks[index].outputs[SOLVE_MAP]);
        ledge_text_free(&request->tasks[index].report);
        ledge_diagnostics_free(&request->tasks[index].diagnostics);
    }
    return status;
}

static CommandStatus run(const Invocation *invocation) {
    SolveRequest request = {
        .invocation = invocation,
        .options = {.prizes = invocation_option(invocation, "coins") != NULL},
        .json = invocation_option(invocation, "json") != NULL,
        .stuck = invocation_option(invocation, "stuck") != NULL,
        .difficulty = invocation_option(invocation, "difficulty") != NULL,
        .exit = invocation_option(invocation, "exit"),
    };
    if (!read_numbers(&request)) {
        return COMMAND_MISUSED;
    }
    Levels levels = {.games = calloc(invocation->operand_count, sizeof *levels.games)};
    bool fits = levels.games != NULL;
    for (size_t index = 0; fits && index < invocation->operand_count; index++) {
        fits = add_operand(&request, invocation->operands[index], &levels.games[index], &levels);
    }
    request.tasks = levels.tasks.items;
    request.task_count = levels.tasks.count;
    CommandStatus status = !fits                     ? command_fail("out of memory")
                           : request.task_count == 0 ? COMMAND_FAILED
                                                     : solve_levels(&request);
    for (size_t index = 0; levels.games && index < invocation->operand_count; index++) {
        LedgeDiagnostics diagnostics = {0};
        levels.has_errors |= !solve_check_order(&request, &levels.games[index], &diagnostics);
        report_messages(&diagnostics);
        pack_free(&levels.games[index].pack);
    }
    free(levels.games);
    free(levels.tasks.items);
    return status == COMMAND_DONE && levels.has_errors ? COMMAND_FAILED : status;
}

static const CommandOption options[] = {
    {"out", "FILE", "Write the winning replay to FILE; with several levels, name a folder"},
    {"exit", "NAME", "Win only by this exit; that of a plain win is `goal`"},
    {"with", "ABILITIES", "Start with these abilities, such as dash,wall_jump"},
    {"coins", NULL, "Also search for every coin and box, and list those that no run reached"},
    {"stuck", NULL, "Also look for places where a player stays alive and can no longer win"},
    {"difficulty", NULL, "Also rate how often a person would die for each win, and where"},
    {"map", "FILE.png", "Draw the route, the region reached and what is amiss; or name a folder"},
    {"reaction", "TICKS", "Change the buttons only every TICKS ticks, as a person might"},
    {"budget", "TICKS", "Simulate at most TICKS ticks a level (default " SPELL(LEDGE_SOLVE_BUDGET) ")"},
    {"jobs", "N", "Solve N levels at once; the results are the same"},
    {"json", NULL, "Print a line of JSON for each level"},
    {0},
};

const Command command_solve = {
    .name = "solve",
    .summary = "Search for a replay that wins each level",
    .usage = "LEVEL...",
    .details =
        "A pack or a folder stands for each exit of its levels.\n"
        "The search plays the real game, so `solved` is a proof.\n"
        "`not_found` is one only where it says that the level cannot be won, and why.\n"
        "Each job holds at most " SPELL(LEDGE_SOLVE_MEMORY) " MiB, and 16 bytes for each cell of its level.",
    .minimum_operands = 1,
    .maximum_operands = COMMAND_ANY_NUMBER,
    .options = options,
    .loads_levels = true,
    .run = run,
};
