/* ledge convert: writes the tree that a level was loaded from, so the result plays as its source does. */
#include "commands/command.h"
#include "commands/convert_tileset.h"

#include "ledge/file.h"
#include "ledge/tiled.h"

#include <stdlib.h>
#include <string.h>

#define PICTURE_SUFFIX ".tiles.png"

typedef struct Conversion {
    const Invocation *invocation;
    const char *in, *out;
    LedgeDiagnostics diagnostics;
    LedgeDocument document;
    LedgeLevel *level;
    LedgeLoadRecord record;
    uint32_t first_companion; /* the record's files from here on are those that the level names */
} Conversion;

/* What a reader only notes does no harm while the source is still the level, but a conversion loses it. */
static void warn_of_notes(LedgeDiagnostics *diagnostics) {
    for (size_t index = 0; index < diagnostics->count; index++) {
        if (diagnostics->items[index].severity == LEDGE_NOTE) {
            diagnostics->items[index].severity = LEDGE_WARNING;
            diagnostics->notes--;
            diagnostics->warnings++;
        }
    }
}

static bool load(Conversion *conversion) {
    LedgeLoadOptions options = invocation_load_options(conversion->invocation);
    options.record = &conversion->record;
    if (!ledge_level_read_document(&conversion->document, conversion->in, &options,
                                   &conversion->diagnostics)) {
        return false;
    }
    warn_of_notes(&conversion->diagnostics);
    /* This puts the shipped files in the record, ahead of the level's own. */
    LedgeLoadOptions shipped = {.extensions = options.extensions, .record = options.record};
    ledge_level_destroy(ledge_definitions_load(NULL, &shipped, &conversion->diagnostics));
    conversion->first_companion = conversion->record.files.count;
    conversion->level = ledge_level_from_document(&conversion->document, &options);
    return conversion->level != NULL;
}

/* In sound JSON, a slash outside a string starts a comment. */
static void warn_of_comments(Conversion *conversion) {
    const LedgeSource *source = &conversion->document.source;
    if (!strchr("{/", source->text[strspn(source->text, " \t\r\n")])) {
        return;
    }
    bool quoted = false;
    for (size_t offset = 0; offset < source->length; offset++) {
        char character = source->text[offset];
        if (character == '/' && !quoted) {
            ledge_report(&conversion->diagnostics, LEDGE_WARNING, source, offset,
                         "this comment and any later ones are not carried over");
            return;
        }
        quoted ^= character == '"';
        offset += character == '\\';
    }
}

/* Puts the format first, and the physics in force before the tiles. */
static bool settle_tree(Conversion *conversion) {
    const LedgeJson *old = conversion->document.root;
    const char *chosen = conversion->invocation->physics;
    LedgeJson *root = ledge_json_new_object();
    ledge_json_add_copy(root, "$schema", ledge_json_get(old, "$schema"));
    ledge_json_add_number(root, "format", LEDGE_LEVEL_FORMAT);
    LEDGE_JSON_EACH(member, old) {
        const char *key = ledge_json_key(member);
        if (strcmp(key, "tiles") == 0 && (chosen || !ledge_json_get(old, "physics"))) {
            ledge_json_add_string(root, "physics", chosen ? chosen : conversion->level->physics_name);
        }
        if (!ledge_json_get(root, key) && !(chosen && strcmp(key, "physics") == 0)) {
            ledge_json_add_copy(root, key, member);
        }
    }
    ledge_json_free(conversion->document.root);
    conversion->document.root = root;
    return root != NULL;
}

static bool spares_sources(Conversion *conversion, const char *path) {
    for (uint32_t index = 0; index < conversion->record.files.count; index++) {
        if (ledge_path_is_same_file(conversion->record.files.items[index], path)) {
            ledge_report_file(&conversion->diagnostics, LEDGE_ERROR, path,
                              "the level is read from this file, so it is not written over");
            return false;
        }
    }
    return true;
}

static bool has_content(const char *path, const char *bytes, size_t length) {
    size_t found_length = 0;
    char *found = ledge_file_read(path, &found_length, NULL);
    bool same = found && found_length == length && memcmp(found, bytes, length) == 0;
    free(found);
    return same;
}

/* A level finds files only in its own folder, so they are copied there; but never over another. */
static bool bring_companion(Conversion *conversion, const char *source, const char *target) {
    size_t length = 0;
    char *bytes = ledge_file_read(source, &length, &conversion->diagnostics);
    char *folder = ledge_path_folder(target);
    bool brought = bytes && folder;
    if (brought && !ledge_file_exists(target)) {
        brought = ledge_folder_create(folder, &conversion->diagnostics) &&
                  ledge_file_write(target, bytes, length, &conversion->diagnostics);
        if (brought) {
            ledge_report_file(&conversion->diagnostics, LEDGE_NOTE, target,
                              "copied from %s, because the level needs it", source);
        }
    } else if (brought && !has_content(target, bytes, length)) {
        ledge_report_file(&conversion->diagnostics, LEDGE_WARNING, target,
                          "the converted level will use this file, which differs from %s", source);
    }
    free(folder);
    free(bytes);
    return brought;
}

static bool bring_companions(Conversion *conversion) {
    char *from = ledge_path_folder(conversion->in);
    char *to = ledge_path_folder(conversion->out);
    bool brought = from && to;
    for (uint32_t index = conversion->first_companion; brought && index < conversion->record.files.count;
         index++) {
        const char *source = conversion->record.files.items[index];
        const char *name = source + (strcmp(from, ".") == 0 ? 0 : strlen(from));
        char *target = ledge_path_join(to, name + (*name == '/'));
        brought = target && bring_companion(conversion, source, target);
        free(target);
    }
    free(from);
    free(to);
    return brought;
}

static void verify(Conversion *conversion) {
    LedgeLoadOptions options = {.extensions = conversion->invocation->extensions};
    LedgeDiagnostics ignored = {0};
    LedgeLevel *copy = ledge_level_load(conversion->out, &options, &ignored);
    if (!copy || copy->hash != conversion->level->hash) {
        ledge_report_file(&conversion->diagnostics, LEDGE_WARNING, conversion->out,
                          copy ? "this does not play exactly as its source does"
                               : "this does not load; `ledge check` says why");
    }
    ledge_level_destroy(copy);
    ledge_diagnostics_free(&ignored);
}

static bool is_stream(const char *path) {
    return strncmp(path, "/dev/", strlen("/dev/")) == 0 && !strchr(ledge_path_name(path), '.');
}

static bool is_tiled(const char *path) {
    return ledge_path_has_extension(path, ".tmj");
}

/* A failure shows here, before any other file is touched. */
static bool stage_tree(Conversion *conversion, const LedgeJson *tree, LedgeOutput *output) {
    LedgeText text = {0};
    ledge_json_format(tree, &text);
    bool staged = false;
    if (text.failed || !ledge_json_is_complete(tree)) {
        ledge_report_file(&conversion->diagnostics, LEDGE_ERROR, conversion->out,
                          "cannot write the file: out of memory");
    } else if (ledge_output_open(output, conversion->out, &conversion->diagnostics)) {
        staged = fputs(text.data, output->stream) >= 0 && fflush(output->stream) == 0;
        if (!staged) {
            /* It reports the stream's failure, and leaves the old file. */
            ledge_output_commit(output, &conversion->diagnostics);
        }
    }
    ledge_text_free(&text);
    return staged;
}

/* OUT is put in place last, so that it is replaced only if all that it needs is there. `picture` is the path
 * of a Tiled map's tileset, or NULL. */
static bool write_files(Conversion *conversion, const LedgeJson *tree, const char *picture) {
    LedgeOutput output = {0};
    bool written = stage_tree(conversion, tree, &output) &&
                   (!picture || convert_save_tileset(conversion->level, picture, &conversion->diagnostics)) &&
                   (is_stream(conversion->out) || bring_companions(conversion)) &&
                   ledge_output_commit(&output, &conversion->diagnostics);
    ledge_output_discard(&output);
    return written;
}

static bool write_tiled(Conversion *conversion) {
    LedgeText picture = {0};
    ledge_text_append_bytes(&picture, conversion->out,
                            (size_t)(strrchr(conversion->out, '.') - conversion->out));
    ledge_text_append(&picture, PICTURE_SUFFIX);
    const char *path = ledge_text_string(&picture);
    LedgeJson *map =
        ledge_tiled_export(&conversion->document, conversion->level,
                           &(LedgeLoadOptions){.record = &conversion->record}, ledge_path_name(path));
    bool written =
        map && !picture.failed && spares_sources(conversion, path) && write_files(conversion, map, path);
    ledge_json_free(map);
    ledge_text_free(&picture);
    return written;
}

static bool convert(Conversion *conversion) {
    if (!load(conversion) || !spares_sources(conversion, conversion->out) || !settle_tree(conversion)) {
        return false;
    }
    warn_of_comments(conversion);
    bool written = is_tiled(conversion->out) ? write_tiled(conversion)
                                             : write_files(conversion, conversion->document.root, NULL);
    if (written && !is_stream(conversion->out)) {
        verify(conversion);
    }
    return written;
}

static CommandStatus run(const Invocation *invocation) {
    Conversion conversion = {
        .invocation = invocation, .in = invocation->operands[0], .out = invocation->operands[1]};
    if (!ledge_path_has_extension(conversion.out, ".json") && !is_tiled(conversion.out) &&
        !is_stream(conversion.out)) {
        return invocation_misuse(invocation,
                                 "OUT must end in .json, for a Ledge level, or in .tmj, for a Tiled map");
    }
    if (ledge_path_is_same_file(conversion.in, conversion.out)) {
        return invocation_misuse(invocation, "IN and OUT are the same file; give OUT another name");
    }
    bool converted = convert(&conversion);
    report_messages(&conversion.diagnostics);
    ledge_level_destroy(conversion.level);
    ledge_document_free(&conversion.document);
    ledge_load_record_free(&conversion.record);
    return converted ? COMMAND_DONE : COMMAND_FAILED;
}

const Command command_convert = {
    .name = "convert",
    .summary = "Write a level in another format",
    .usage = "IN OUT",
    .details =
        "IN is a Ledge level, a text level of the VGLC or the Mario AI Framework, a PythonSuperMario\n"
        "level or a Tiled map; its content tells which. OUT.json is a Ledge level. OUT.tmj is a Tiled\n"
        "map, and its tileset's picture is OUT" PICTURE_SUFFIX ". Files that the level names are copied\n"
        "beside OUT if they are not there.",
    .minimum_operands = 2,
    .maximum_operands = 2,
    .loads_levels = true,
    .run = run,
};
