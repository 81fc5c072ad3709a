/* ledge export: a game as a web page, or as a program for a machine that has no Ledge. */
#include "commands/command.h"

#include "export/export.h"
#include "ledge/file.h"
#include "os/files.h"

#include <string.h>

static const CommandOption options[] = {
    {"web", "[FOLDER]", "Write a page, for any static host or itch.io"},
    {"windows", "[FILE.zip]", "Write a program for Windows"},
    {"linux", "[FILE.tar.gz]", "Write a program for Linux"},
    {"editor", NULL, "Add the level editor to the page"},
    {"runtime", "FOLDER", "Take the runtime from this folder"},
    {"plugin", "LIBRARY", "Take this plugin along, for Linux only; may be repeated"},
    {0},
};

typedef struct Job {
    const char *path; /* NULL for a target that was not asked for */
    Bundle runtime, result;
} Job;

static const char *choose_path(Bundle *bundle, ExportTarget target, const char *given, const char *title) {
    static const char *const endings[TARGET_COUNT] = {"-web", "-windows.zip", "-linux.tar.gz"};
    if (!*given) {
        return bundle_format(bundle, "%s%s", name_for_file(bundle, title), endings[target]);
    }
    size_t length = strlen(given);
    while (target == TARGET_WEB && length > 1 && given[length - 1] == '/') {
        length--;
    }
    return bundle_format(bundle, "%.*s", (int)length, given);
}

static bool prepare(Job *job, const Invocation *invocation, const Contents *contents, ExportTarget target) {
    names_check(&contents->bundle, target);
    if (!runtime_gather(&job->runtime, target, invocation_option(invocation, "runtime"),
                        invocation->operands[0])) {
        return false;
    }
    job->path = choose_path(&job->result, target, job->path, contents->title);
    if (target == TARGET_WEB) {
        bool with_editor = invocation_option(invocation, "editor") ||
                           (contents->is_campaign && page_runtime_has_editor(&job->runtime));
        page_assemble(&job->result, contents, &job->runtime, with_editor);
        return may_write_folder(&job->result, job->path);
    }
    program_assemble(&job->result, contents, &job->runtime, target);
    return may_write_archive(&job->result, job->path);
}

static void print_result(const Job *job, ExportTarget target, const char *name) {
    LedgeText line = {0};
    ledge_text_append_printable(&line, job->path);
    if (target == TARGET_WEB) {
        ledge_text_append(&line, ": put this folder on a web server, or zip it for itch.io");
    } else {
        ledge_text_format(&line, ": unpack it, and run %s/%s%s", name, name,
                          target == TARGET_WINDOWS ? ".exe" : "");
    }
    fprintf(ledge_os_is_stream(job->path) ? stderr : stdout, "Wrote %s\n", ledge_text_string(&line));
    ledge_text_free(&line);
}

static bool write_job(Job *job, const Contents *contents, ExportTarget target) {
    const char *name = name_for_file(&job->result, contents->title);
    bool written = target == TARGET_WEB ? write_folder(&job->result, job->path)
                                        : write_archive(&job->result, job->path, name, target);
    if (written) {
        print_result(job, target, name);
    }
    return written;
}

static CommandStatus run(const Invocation *invocation) {
    LedgeDiagnostics diagnostics = {0};
    Job jobs[TARGET_COUNT];
    bool has_target = false;
    for (ExportTarget target = 0; target < TARGET_COUNT; target++) {
        const char *path = invocation_option(invocation, target_names[target]);
        jobs[target] = (Job){path, {.diagnostics = &diagnostics}, {.diagnostics = &diagnostics}};
        has_target |= path != NULL;
        for (ExportTarget other = 0; path && *path && other < target; other++) {
            if (jobs[other].path && strcmp(jobs[other].path, path) == 0) {
                return invocation_misuse(invocation, "two outputs name the same file, \"%s\"", path);
            }
        }
    }
    if (!has_target) {
        return invocation_misuse(invocation, "`export` needs --web, --windows or --linux");
    }
    if (invocation_option(invocation, "editor") && !jobs[TARGET_WEB].path) {
        return invocation_misuse(invocation, "--editor is for --web");
    }
    bool takes_plugins = !jobs[TARGET_WEB].path && !jobs[TARGET_WINDOWS].path;
    if (!takes_plugins && invocation->plugin_paths[0]) {
        return command_fail("%s", EXPORT_NO_PLUGINS);
    }
    LedgeLoadOptions load = invocation_load_options(invocation);
    Contents contents;
    bool sound = contents_gather(&contents, invocation->operands[0], &load,
                                 takes_plugins ? invocation->plugin_paths : NULL, &diagnostics);
    for (ExportTarget target = 0; sound && target < TARGET_COUNT; target++) {
        sound = !jobs[target].path || prepare(&jobs[target], invocation, &contents, target);
    }
    report_messages(&diagnostics);
    if (!sound) {
        fputs("Nothing was exported.\n", stderr);
    }
    for (uint32_t index = 0; sound && index < contents.outside.count; index++) {
        report_outside_file(contents.outside.items[index], "taken into", "the export");
    }
    for (ExportTarget target = 0; target < TARGET_COUNT; target++) {
        sound = sound && (!jobs[target].path || write_job(&jobs[target], &contents, target));
        bundle_free(&jobs[target].result);
        bundle_free(&jobs[target].runtime);
    }
    report_messages(&diagnostics);
    contents_free(&contents);
    return sound ? COMMAND_DONE : COMMAND_FAILED;
}

const Command command_export = {
    .name = "export",
    .summary = "Make a game into a web page, or a program for Windows or Linux",
    .usage = "GAME",
    .details =
        "GAME is a level, a pack or a folder. It is checked first, and the export holds only what it uses.\n"
        "An output that is not named is called after the game, in the current folder. Each target needs\n"
        "its runtime, which `./run export` builds once.",
    .minimum_operands = 1,
    .maximum_operands = 1,
    .options = options,
    .run = run,
};
