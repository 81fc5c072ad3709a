/* Finding and reading a runtime: the program, built for another system by runtime/build.py. */
#include "export/export.h"

#include "export/exported.h"
#include "ledge/file.h"
#include "ledge/version.h"

#include <stdlib.h>
#include <string.h>

#define DESCRIPTION "runtime.json"

enum {
    RUNTIME_FORMAT = 1,
    DEPTH_LIMIT = 8,
};

const char *const target_names[TARGET_COUNT] = {"web", "windows", "linux"};

const char *runtime_program_name(ExportTarget target) {
    static const char *const names[TARGET_COUNT] = {"ledge.wasm", "ledge.exe", "ledge"};
    return names[target];
}

static bool is_runtime(Bundle *runtime, const char *folder) {
    return ledge_file_exists(bundle_format(runtime, "%s/" DESCRIPTION, folder));
}

static const char *find_folder(Bundle *runtime, const char *target, const char *chosen) {
    const char *places[2];
    if (chosen) {
        places[0] = chosen;
        places[1] = bundle_keep(runtime, ledge_path_join(chosen, target));
    } else {
        /* The program is in build/game. */
        char *own = program_folder();
        const char *build = bundle_keep(runtime, ledge_path_folder(own ? own : "/"));
        free(own);
        places[0] = bundle_format(runtime, "%s/runtimes/%s", build, target);
        places[1] =
            bundle_format(runtime, "%s/%s", bundle_keep(runtime, ledge_data_path("runtimes")), target);
    }
    return is_runtime(runtime, places[0]) ? places[0] : is_runtime(runtime, places[1]) ? places[1] : NULL;
}

/* It is to be typed, so whatever it holds must stay one word to a shell. */
static const char *quote(Bundle *runtime, const char *word) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    if (!word[strspn(word, plain)]) {
        return word;
    }
    LedgeText text = {0};
    for (; *word; word++) {
        ledge_text_append(&text, *word == '\'' ? "'\\''" : (char[]){*word, '\0'});
    }
    return bundle_format(runtime, "'%s'", bundle_keep(runtime, ledge_text_take(&text)));
}

static const char *text_at(const LedgeDocument *document, const char *key) {
    const char *text = ledge_json_string(ledge_json_get(document->root, key));
    return text ? text : "";
}

/* NULL, or why it will not do. */
static const char *find_fault(Bundle *runtime, const char *folder, ExportTarget target) {
    LedgeDiagnostics ignored = {0};
    LedgeDocument document;
    ledge_document_read(&document, bundle_format(runtime, "%s/" DESCRIPTION, folder), &ignored);
    const char *fault = NULL;
    if (!ledge_document_is_sound(&document) || !*text_at(&document, "target")) {
        fault = "has a damaged " DESCRIPTION;
    } else if (strcmp(text_at(&document, "target"), target_names[target]) != 0) {
        fault =
            bundle_format(runtime, "is for %s, not %s", text_at(&document, "target"), target_names[target]);
    } else if (strcmp(text_at(&document, "version"), ledge_version()) != 0) {
        fault = bundle_format(runtime, "is from Ledge %s, and this is %s", text_at(&document, "version"),
                              ledge_version());
    } else if (ledge_json_number(ledge_json_get(document.root, "format")) != RUNTIME_FORMAT) {
        fault = "has a format that this Ledge does not read";
    }
    const char *const needed[] = {runtime_program_name(target), "licences/ledge.txt", "index.html",
                                  "ledge.js"};
    for (size_t index = 0; !fault && index < (target == TARGET_WEB ? LEDGE_COUNT(needed) : 2); index++) {
        if (!ledge_file_exists(bundle_format(runtime, "%s/%s", folder, needed[index]))) {
            fault = bundle_format(runtime, "lacks %s", needed[index]);
        }
    }
    ledge_document_free(&document);
    ledge_diagnostics_free(&ignored);
    return fault;
}

static void add_folder(Bundle *runtime, const char *folder, const char *prefix, int32_t depth) {
    char **names = ledge_folder_list(folder, "");
    for (size_t index = 0; names && names[index]; index++) {
        const char *path = bundle_keep(runtime, ledge_path_join(folder, names[index]));
        const char *name = bundle_format(runtime, "%s%s", prefix, names[index]);
        if (ledge_path_is_folder(path) && depth < DEPTH_LIMIT) {
            add_folder(runtime, path, bundle_format(runtime, "%s/", name), depth + 1);
        } else if (strcmp(name, DESCRIPTION) != 0) {
            bundle_add_copy(runtime, name, path);
        }
    }
    if (!names) {
        ledge_report_file(runtime->diagnostics, LEDGE_ERROR, folder, "cannot list this folder");
    }
    free(names);
}

bool runtime_gather(Bundle *runtime, ExportTarget target, const char *chosen, const char *game) {
    const char *name = target_names[target];
    const char *folder = find_folder(runtime, name, chosen);
    const char *fault = folder ? find_fault(runtime, folder, target) : NULL;
    if (folder && !fault) {
        add_folder(runtime, folder, "", 0);
        return bundle_is_sound(runtime);
    }
    const char *problem = fault    ? bundle_format(runtime, "the runtime in \"%s\" %s", folder, fault)
                          : chosen ? bundle_format(runtime, "\"%s\" holds no %s runtime", chosen, name)
                                   : bundle_format(runtime, "there is no %s runtime yet", name);
    ledge_report_program(runtime->diagnostics, LEDGE_ERROR, "ledge",
                         "%s. The script `run` in Ledge's source folder builds one, once, and then exports: "
                         "./run export %s --%s",
                         problem, quote(runtime, game), name);
    return false;
}
