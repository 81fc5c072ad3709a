#include "commands/guard.h"

#include "ledge/file.h"
#include "ledge/replay.h"
#include "os/files.h"
#include "pack.h"

#include <stdlib.h>
#include <string.h>

/* ---- What a file is ---- */

static bool starts_with(const char *path, const char *signature) {
    char start[32];
    size_t length = strlen(signature);
    FILE *stream = fopen(path, "rb");
    bool found = stream && fread(start, 1, length, stream) == length && memcmp(start, signature, length) == 0;
    if (stream) {
        (void)fclose(stream);
    }
    return found;
}

static bool is_png(const Guard *guard, const char *path) {
    (void)guard;
    return starts_with(path, "\x89PNG\r\n\x1A\n");
}

static bool is_gif(const Guard *guard, const char *path) {
    (void)guard;
    return starts_with(path, "GIF87a") || starts_with(path, "GIF89a");
}

/* Reading it is not enough, since rows of "#" are a script of comments. */
static bool is_replay(const Guard *guard, const char *path) {
    (void)guard;
    LedgeReplay replay;
    bool found = ledge_replay_read(&replay, path, NULL) && (replay.has_level_hash || replay.ticks > 0);
    ledge_replay_free(&replay);
    return found || starts_with(path, "# A Ledge replay.");
}

typedef bool DocumentTest(const Guard *guard, const LedgeDocument *document);

static bool is_json(const Guard *guard, const char *path, DocumentTest *test) {
    LedgeDiagnostics ignored = {0};
    LedgeDocument document;
    ledge_document_read(&document, path, &ignored);
    bool passed = ledge_document_is_sound(&document) && test(guard, &document);
    ledge_document_free(&document);
    ledge_diagnostics_free(&ignored);
    return passed;
}

static bool holds_schema(const Guard *guard, const LedgeDocument *document) {
    (void)guard;
    const char *title = ledge_json_string(ledge_json_get(document->root, "title"));
    return title && strncmp(title, "Ledge ", strlen("Ledge ")) == 0 &&
           ledge_json_get(document->root, "definitions") && ledge_json_get(document->root, "properties");
}

static bool is_schema(const Guard *guard, const char *path) {
    return is_json(guard, path, holds_schema);
}

/* One with errors is work in progress, unless its layout shows an earlier output, which may lack a file. */
static bool loads_or_was_written(const Guard *guard, const LedgeDocument *document, const char *usual_key) {
    LedgeText text = {0};
    ledge_json_format(document->root, &text);
    bool passed = ledge_json_get(document->root, usual_key) &&
                  strcmp(ledge_text_string(&text), document->source.text) == 0;
    ledge_text_free(&text);
    LedgeLoadOptions options = {.extensions = guard->invocation->extensions};
    LedgeLevel *level =
        passed ? NULL : ledge_level_load(document->source.path, &options, document->diagnostics);
    passed |= level != NULL;
    ledge_level_destroy(level);
    return passed;
}

static bool holds_level(const Guard *guard, const LedgeDocument *document) {
    return ledge_json_get(document->root, "tiles") && loads_or_was_written(guard, document, "physics");
}

static bool is_level(const Guard *guard, const char *path) {
    return is_json(guard, path, holds_level);
}

static bool holds_map(const Guard *guard, const LedgeDocument *document) {
    return ledge_json_get(document->root, "layers") && loads_or_was_written(guard, document, "tilesets");
}

static bool is_map(const Guard *guard, const char *path) {
    return is_json(guard, path, holds_map);
}

static const struct {
    const char *noun;
    bool (*is)(const Guard *guard, const char *path);
} kinds[] = {
    [OUTPUT_PNG] = {"a PNG image", is_png},
    [OUTPUT_GIF] = {"a GIF image", is_gif},
    [OUTPUT_REPLAY] = {"a replay", is_replay},
    [OUTPUT_SCHEMA] = {"a Ledge schema", is_schema},
    [OUTPUT_LEVEL] = {"a Ledge level that loads", is_level},
    [OUTPUT_TILED_MAP] = {"a Tiled map that loads", is_map},
};

/* ---- What is read ---- */

void guard_input(Guard *guard, const char *path) {
    if (path) {
        ledge_load_record_file(&guard->inputs, path);
    }
}

void guard_level(Guard *guard, const char *path) {
    guard->out_of_memory |= !LEDGE_LIST_APPEND(guard->levels, path);
}

static void read_level(Guard *guard, const char *path) {
    /* A pipe can be read only once, and that is for the command to do. */
    if (path && ledge_os_is_stream(path)) {
        return;
    }
    LedgeLoadOptions options = invocation_load_options(guard->invocation);
    options.record = &guard->inputs;
    LedgeDiagnostics ignored = {0};
    Pack pack;
    pack_load(&pack, path, &options, &ignored);
    guard_input(guard, path);
    guard_input(guard, pack.title_replay);
    if (pack.kind == PACK_SINGLE) {
        ledge_level_destroy(ledge_level_load(path, &options, &ignored));
    }
    pack_free(&pack);
    ledge_diagnostics_free(&ignored);
}

static void add_shipped_sprites(Guard *guard) {
    char *folder = ledge_data_path("assets/sprites");
    char **names = folder ? ledge_folder_list(folder, ".png") : NULL;
    for (size_t index = 0; names && names[index]; index++) {
        char *path = ledge_path_join(folder, names[index]);
        guard_input(guard, path);
        free(path);
    }
    free(names);
    free(folder);
}

/* Most outputs are new, so the levels are read only when one is not. */
static bool is_input(Guard *guard, const char *path) {
    if (guard->levels.count > 0) {
        add_shipped_sprites(guard);
    }
    while (guard->levels.count > 0) {
        read_level(guard, guard->levels.items[--guard->levels.count]);
    }
    for (uint32_t index = 0; index < guard->inputs.files.count; index++) {
        if (ledge_path_is_same_file(guard->inputs.files.items[index], path)) {
            return true;
        }
    }
    return false;
}

/* ---- What is written ---- */

void guard_output(Guard *guard, OutputKind kind, const char *path) {
    if (path && !ledge_os_is_stream(path)) {
        guard->out_of_memory |= !LEDGE_LIST_APPEND(guard->outputs, (Output){kind, path});
    }
}

static bool spares_old_file(Guard *guard, Output output) {
    OsFileStatus status = ledge_os_status(output.path);
    if (status.type != OS_ORDINARY_FILE) {
        return true;
    }
    if (status.size > 0 && !kinds[output.kind].is(guard, output.path)) {
        bool level = is_level(guard, output.path) || is_map(guard, output.path);
        invocation_misuse(
            guard->invocation,
            "this would overwrite %s\"%s\", which is not %s; name another file, or remove it first",
            level ? "the level " : "", output.path, kinds[output.kind].noun);
        return false;
    }
    if (is_input(guard, output.path)) {
        invocation_misuse(guard->invocation,
                          "this would overwrite \"%s\", which it also reads; name another file", output.path);
        return false;
    }
    return true;
}

/* As ledge_path_is_same_file, for files that need not exist yet. */
static bool is_same_place(const char *first, const char *second) {
    if (strcmp(ledge_path_name(first), ledge_path_name(second)) != 0) {
        return false;
    }
    char *one = ledge_path_folder(first);
    char *other = ledge_path_folder(second);
    bool same = one && other && ledge_path_is_same_file(one, other);
    free(one);
    free(other);
    return same;
}

static bool spares_earlier_outputs(const Guard *guard, const Output *output) {
    bool exists = ledge_file_exists(output->path);
    for (const Output *other = guard->outputs.items; other < output; other++) {
        if (other->kind != output->kind && (exists ? ledge_path_is_same_file(other->path, output->path)
                                                   : is_same_place(other->path, output->path))) {
            invocation_misuse(guard->invocation, "two outputs name the same file, \"%s\"", output->path);
            return false;
        }
    }
    return true;
}

bool guard_allows(Guard *guard) {
    bool allowed = !guard->out_of_memory;
    if (!allowed) {
        report_error("out of memory");
    }
    for (uint32_t index = 0; allowed && index < guard->outputs.count; index++) {
        const Output *output = &guard->outputs.items[index];
        allowed = spares_earlier_outputs(guard, output) && spares_old_file(guard, *output);
    }
    free(guard->outputs.items);
    free(guard->levels.items);
    ledge_load_record_free(&guard->inputs);
    return allowed;
}
