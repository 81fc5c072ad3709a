/* ledge convert: writes the tree that a level was loaded from, so the result plays as its source does. */
#include "commands/command.h"
#include "commands/convert_pictures.h"
#include "commands/convert_tileset.h"
#include "commands/guard.h"

#include "ledge/file.h"
#include "ledge/pack.h"
#include "ledge/tiled.h"
#include "os/files.h"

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
    ConvertedPictures pictures;
    char *game;               /* the folder of the one that it is in, or NULL */
    uint32_t import_count;    /* of the record's files, those that the source's own format led to */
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
    conversion->import_count = conversion->record.files.count;
    /* This puts the shipped files and the game's in the record, ahead of the level's own. */
    LedgeLoadOptions shipped = {.extensions = options.extensions, .record = options.record};
    conversion->game = ledge_pack_find(conversion->in);
    char *pack = conversion->game ? ledge_path_join(conversion->game, LEDGE_PACK_FILE) : NULL;
    ledge_level_destroy(ledge_definitions_load(pack, &shipped, &conversion->diagnostics));
    free(pack);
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

static bool has_content(const char *path, const char *bytes, size_t length) {
    size_t found_length = 0;
    char *found = ledge_file_read(path, &found_length, NULL);
    bool same = found && found_length == length && memcmp(found, bytes, length) == 0;
    free(found);
    return same;
}

/* A level finds files only in its own folder, so they are copied there; but never over another. */
static bool bring_companion(Conversion *conversion, const char *source, const char *target, bool quietly) {
    size_t length = 0;
    char *bytes = ledge_file_read(source, &length, &conversion->diagnostics);
    char *folder = ledge_path_folder(target);
    bool brought = bytes && folder;
    if (brought && !ledge_file_exists(target)) {
        brought = ledge_folder_create(folder, &conversion->diagnostics) &&
                  ledge_file_write(target, bytes, length, &conversion->diagnostics);
        if (brought && ledge_path_is_same_file(target, conversion->out)) {
            ledge_report_file(&conversion->diagnostics, LEDGE_ERROR, target,
                              "the level needs a file of this name beside it; give OUT another");
            (void)remove(target);
            brought = false;
        } else if (brought && !quietly) {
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

/* The way down from a folder to an existing file in it; or NULL. */
static char *way_down(const char *folder, const char *path) {
    char *top = ledge_os_real_path(folder);
    char *file = ledge_os_real_path(path);
    size_t length = top ? strlen(top) : 0;
    char *way = top && file && strncmp(file, top, length) == 0 && file[length] == '/'
                    ? strdup(file + length + 1)
                    : NULL;
    free(top);
    free(file);
    return way;
}

/* What a level finds elsewhere in its game stays there. */
static bool bring_companions(Conversion *conversion) {
    char *from = ledge_path_folder(conversion->in);
    char *to = ledge_path_folder(conversion->out);
    bool brought = from && to;
    for (uint32_t index = 0; brought && index < conversion->pictures.count; index++) {
        const ConvertedPicture *picture = &conversion->pictures.items[index];
        brought = !picture->target ||
                  bring_companion(conversion, picture->source, picture->target, picture->is_outside);
    }
    for (uint32_t index = conversion->first_companion; brought && index < conversion->record.files.count;
         index++) {
        const char *source = conversion->record.files.items[index];
        char *way = conversion->game ? way_down(from, source) : NULL;
        const char *name = conversion->game ? way : convert_way_from(from, source);
        /* Only a tileset's picture can be missing or outside, and those have been seen to. */
        if (!name || strncmp(name, "../", strlen("../")) == 0 || !ledge_file_exists(source)) {
            free(way);
            continue;
        }
        char *target = ledge_path_join(to, name);
        brought = target && bring_companion(conversion, source, target, false);
        free(target);
        free(way);
    }
    free(from);
    free(to);
    return brought;
}

/* Whether the text would load from `path`. */
static bool verify(Conversion *conversion, const LedgeText *text, const char *path) {
    LedgeLoadOptions options = {.extensions = conversion->invocation->extensions};
    LedgeDiagnostics found = {0};
    LedgeLevel *copy = ledge_level_load_bytes(path, text->data, text->length, &options, &found);
    const LedgeDiagnostic *cause = found.items;
    while (cause && cause < found.items + found.count - 1 && cause->severity != LEDGE_ERROR) {
        cause++;
    }
    bool loads = copy != NULL;
    if (!loads) {
        ledge_report_file(&conversion->diagnostics, LEDGE_ERROR, conversion->out,
                          "this is not written, because it would not load: %s",
                          cause ? cause->text : "out of memory");
    } else if (copy->hash != conversion->level->hash) {
        ledge_report_file(&conversion->diagnostics, LEDGE_WARNING, conversion->out,
                          "this does not play exactly as its source does");
    }
    ledge_level_destroy(copy);
    ledge_diagnostics_free(&found);
    return loads;
}

/* Nothing tells an earlier output from one that has been edited since, so any level that is replaced is kept,
 * as OUT.~1~, OUT.~2~ and so on. */
static bool keep_old_level(Conversion *conversion, const LedgeText *text) {
    const char *out = conversion->out;
    if (ledge_os_status(out).size == 0 || has_content(out, text->data, text->length)) {
        return true;
    }
    size_t length = 0;
    char *old = ledge_file_read(out, &length, &conversion->diagnostics);
    LedgeText name = {0};
    bool taken = old != NULL;
    for (size_t number = 1; taken; number++) {
        ledge_text_clear(&name);
        ledge_text_format(&name, "%s.~%zu~", out, number);
        taken = !name.failed && ledge_file_exists(name.data) && !has_content(name.data, old, length);
    }
    bool kept = old && ledge_file_write(name.failed ? "" : name.data, old, length, &conversion->diagnostics);
    if (kept) {
        ledge_report_file(&conversion->diagnostics, LEDGE_NOTE, out, "what was here is kept as %s",
                          name.data);
    }
    ledge_text_free(&name);
    free(old);
    return kept;
}

static bool is_device_name(const char *path) {
    return strncmp(path, "/dev/", strlen("/dev/")) == 0 && !strchr(ledge_path_name(path), '.');
}

static bool is_tiled(const char *path) {
    return ledge_path_has_extension(path, ".tmj");
}

/* A failure shows here, before any other file is touched. */
static bool stage(Conversion *conversion, const LedgeText *text, LedgeOutput *output) {
    if (!ledge_output_open(output, conversion->out, &conversion->diagnostics)) {
        return false;
    }
    bool staged = fputs(text->data, output->stream) >= 0 && fflush(output->stream) == 0;
    if (!staged) {
        /* It reports the stream's failure, and leaves the old file. */
        ledge_output_commit(output, &conversion->diagnostics);
    }
    return staged;
}

static bool may_write(const Conversion *conversion, const char *picture) {
    Guard guard = {.invocation = conversion->invocation};
    for (uint32_t index = 0; index < conversion->record.files.count; index++) {
        /* The pictures that come before the level's own are a source map's tilesets, which may be renewed. */
        const char *path = conversion->record.files.items[index];
        bool is_tileset = index < conversion->first_companion && ledge_path_has_extension(path, ".png");
        guard_input(&guard, is_tileset ? NULL : path);
    }
    guard_output(&guard, picture ? OUTPUT_TILED_MAP : OUTPUT_LEVEL, conversion->out);
    guard_output(&guard, OUTPUT_PNG, picture);
    return guard_allows(&guard);
}

/* OUT is put in place last, so that it is replaced only if it loads, and all that it needs is there. */
static bool write_text(Conversion *conversion, const LedgeText *text, const char *picture) {
    LedgeOutput output = {0};
    LedgeDiagnostics *diagnostics = &conversion->diagnostics;
    bool ready = false;
    if (ledge_os_is_stream(conversion->out)) {
        /* What is printed cannot be taken back, and is judged as if it were beside its source. */
        ready = verify(conversion, text, conversion->in) && stage(conversion, text, &output) &&
                (is_device_name(conversion->out) || bring_companions(conversion));
    } else {
        ready = stage(conversion, text, &output) && bring_companions(conversion) &&
                verify(conversion, text, conversion->out);
    }
    bool written =
        ready &&
        (!picture || convert_save_tileset(conversion->level, conversion->game, picture, diagnostics)) &&
        (ledge_os_is_stream(conversion->out) || keep_old_level(conversion, text)) &&
        ledge_output_commit(&output, diagnostics);
    ledge_output_discard(&output);
    return written;
}

/* `picture` is the path of a Tiled map's tileset, or NULL. */
static bool write_files(Conversion *conversion, const LedgeJson *tree, const char *picture) {
    LedgeText text = {0};
    ledge_json_format(tree, &text);
    bool whole = !text.failed && ledge_json_is_complete(tree);
    if (!whole) {
        ledge_report_file(&conversion->diagnostics, LEDGE_ERROR, conversion->out,
                          "cannot write the file: out of memory");
    }
    bool written = whole && may_write(conversion, picture) && write_text(conversion, &text, picture);
    ledge_text_free(&text);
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
    bool written = map && !picture.failed && write_files(conversion, map, path);
    ledge_json_free(map);
    ledge_text_free(&picture);
    return written;
}

static bool is_picture(const char *path) {
    return ledge_path_has_extension(path, ".png") || ledge_path_has_extension(path, ".gif") ||
           ledge_path_has_extension(path, ".jpg") || ledge_path_has_extension(path, ".jpeg") ||
           ledge_path_has_extension(path, ".ase") || ledge_path_has_extension(path, ".aseprite");
}

/* The tilesets and templates that an importer has read come first. They are written into the result. */
static void list_outside_files(const Conversion *conversion) {
    char *from = ledge_path_folder(conversion->in);
    for (uint32_t index = 0; from && index < conversion->import_count; index++) {
        const char *path = conversion->record.files.items[index];
        const char *way = convert_way_from(from, path);
        if (way && strncmp(way, "../", strlen("../")) == 0 && !is_picture(path) && ledge_file_exists(path)) {
            report_outside_file(path, "written into", conversion->out);
        }
    }
    for (uint32_t index = 0; index < conversion->pictures.count; index++) {
        const ConvertedPicture *picture = &conversion->pictures.items[index];
        if (picture->is_outside) {
            report_outside_file(picture->source, picture->target ? "copied to" : "still needed by",
                                picture->target ? picture->target : conversion->out);
        }
    }
    free(from);
}

static bool convert(Conversion *conversion) {
    if (!load(conversion) || !settle_tree(conversion) ||
        !convert_plan_pictures(
            &conversion->pictures, conversion->level, conversion->document.root, conversion->in,
            ledge_os_is_stream(conversion->out) || is_device_name(conversion->out) ? NULL
                                                                                   : conversion->out)) {
        return false;
    }
    warn_of_comments(conversion);
    return is_tiled(conversion->out) ? write_tiled(conversion)
                                     : write_files(conversion, conversion->document.root, NULL);
}

static CommandStatus run(const Invocation *invocation) {
    Conversion conversion = {
        .invocation = invocation, .in = invocation->operands[0], .out = invocation->operands[1]};
    if (!ledge_path_has_extension(conversion.out, ".json") && !is_tiled(conversion.out) &&
        !is_device_name(conversion.out)) {
        return invocation_misuse(invocation,
                                 "OUT must end in .json, for a Ledge level, or in .tmj, for a Tiled map");
    }
    if (ledge_path_is_same_file(conversion.in, conversion.out)) {
        return invocation_misuse(invocation, "IN and OUT are the same file; give OUT another name");
    }
    bool converted = convert(&conversion);
    report_messages(&conversion.diagnostics);
    if (converted) {
        list_outside_files(&conversion);
    }
    convert_free_pictures(&conversion.pictures);
    ledge_level_destroy(conversion.level);
    ledge_document_free(&conversion.document);
    ledge_load_record_free(&conversion.record);
    free(conversion.game);
    return converted ? COMMAND_DONE : COMMAND_FAILED;
}

const Command command_convert = {
    .name = "convert",
    .summary = "Write a level in another format",
    .usage = "IN OUT",
    .details =
        "IN is a Ledge level, a text level of the VGLC or the Mario AI Framework, a PythonSuperMario\n"
        "level, a Tiled map or world, or an LDtk project; its content tells which. OUT.json is a Ledge\n"
        "level. OUT.tmj is a Tiled map, and its tileset's picture is OUT" PICTURE_SUFFIX ".\n"
        "Files that the level names are copied beside OUT if they are not there. Pictures from outside\n"
        "IN's folder are listed, and go to OUT" CONVERT_ART_SUFFIX ". A level that OUT replaces is kept as\n"
        "OUT.~1~, and so on.",
    .minimum_operands = 2,
    .maximum_operands = 2,
    .loads_levels = true,
    .run = run,
};
