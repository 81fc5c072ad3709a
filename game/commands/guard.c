#include "commands/guard.h"

#include "ledge/file.h"
#include "ledge/replay.h"
#include "os/files.h"
#include "pack/pack.h"

#include <stdlib.h>
#include <string.h>

/* ---- What a file is ---- */

enum {
    START_SIZE = 40000
}; /* two rows of the widest level */

/* The start of a file's text, with what is not ASCII left out, so that the encoding does not matter. */
static bool read_start(const char *path, char start[START_SIZE]) {
    FILE *stream = fopen(path, "rb");
    size_t length = 0;
    for (int count = 0, byte; stream && count < 2 * START_SIZE && length + 1 < START_SIZE; count++) {
        if ((byte = getc(stream)) > 0 && byte <= '~') {
            start[length++] = (char)byte;
        }
    }
    start[length] = '\0';
    return stream && fclose(stream) == 0;
}

/* JSON with a key, or XML: a level, a pack, definitions or a tileset, however damaged. */
static bool is_markup(const char *text) {
    text += strspn(text, " \t\r\n");
    return *text == '<' || strstr(text, "\"tiles\"") || strstr(text, "\"levels\"") ||
           (*text && strchr("{[/", *text) && strpbrk(text, "\"':"));
}

/* A text level, though it may have mistakes. */
static bool is_rows(const char *text) {
    text += strspn(text, "\r\n");
    size_t width = strcspn(text, "\r\n");
    const char *next = text + width + strspn(text + width, "\r\n");
    return width > 0 && strcspn(next, "\r\n") == width && (strstr(text, "--") || strstr(text, "##"));
}

static bool loads(const Guard *guard, const char *path) {
    LedgeDiagnostics ignored = {0};
    LedgeLoadOptions options = {.extensions = guard->invocation->extensions};
    LedgeLevel *level = ledge_level_load(path, &options, &ignored);
    bool loaded = level != NULL;
    ledge_level_destroy(level);
    ledge_diagnostics_free(&ignored);
    return loaded;
}

/* Reading it is not enough, since rows of "#" are a script of comments. */
static bool is_replay(const Guard *guard, const char *path) {
    (void)guard;
    LedgeReplay replay;
    bool found = ledge_replay_read(&replay, path, NULL) && (replay.has_level_hash || replay.ticks > 0);
    ledge_replay_free(&replay);
    return found;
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
    return ledge_json_get(document->root, "properties") && !ledge_json_get(document->root, "layers") &&
           (ledge_json_get(document->root, "$schema") || ledge_json_get(document->root, "definitions"));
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
    return passed || loads(guard, document->source.path);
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

/* What an output of a kind may renew, though it would else be spared. */
static bool (*const is_own_kind[])(const Guard *guard, const char *path) = {
    [OUTPUT_REPLAY] = is_replay,
    [OUTPUT_SCHEMA] = is_schema,
    [OUTPUT_LEVEL] = is_level,
    [OUTPUT_TILED_MAP] = is_map,
};

/* What to call a file that may be somebody's work; NULL for any other. */
static const char *name_work(const Guard *guard, const char *path) {
    char start[START_SIZE];
    if (!read_start(path, start)) {
        return "the unreadable file";
    }
    /* A picture's bytes could pass for anything. */
    if (strncmp(start, "PNG\r\n", strlen("PNG\r\n")) == 0 || strncmp(start, "GIF8", strlen("GIF8")) == 0) {
        return NULL;
    }
    if (loads(guard, path)) {
        return "the level";
    }
    if (is_markup(start)) {
        return "what may be a level, a pack or definitions, in";
    }
    if (is_replay(guard, path)) {
        return "the script or replay";
    }
    return is_rows(start) ? "what may be a level, in" : NULL;
}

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
    guard_input(guard, pack.identity.title.replay);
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
    for (const char *const *plugin = guard->invocation->plugin_paths; *plugin; plugin++) {
        if (ledge_path_is_same_file(*plugin, path)) {
            return true;
        }
    }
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
    bool renews = is_own_kind[output.kind] && is_own_kind[output.kind](guard, output.path);
    const char *work = status.size == 0 || renews ? NULL : name_work(guard, output.path);
    if (work) {
        invocation_misuse(guard->invocation,
                          "this would overwrite %s \"%s\"; name another file, or remove it first", work,
                          output.path);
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
