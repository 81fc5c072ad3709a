/* ledge new: writes a level or a whole game to start from, out of the templates in assets/. */
#include "commands/command.h"
#include "commands/new_folder.h"
#include "ledge/file.h"
#include "ledge/pack.h"
#include "os/files.h"
#include "os/process.h"
#include "pack/keys.h"
#include "pack/schema.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SCHEMA_NAME "level.schema.json"
#define GAME_NAME "My game"

static const CommandOption options[] = {
    {"game", NULL, "Write a whole game into a folder, with pictures to paint over"},
    {0},
};

/* Copies `*rest` up to the string `old`, and puts the string `replacement` in its place. */
static void substitute(LedgeText *text, const char **rest, const char *old, const char *replacement) {
    const char *found = strstr(*rest, old);
    if (found && replacement) {
        ledge_text_append_bytes(text, *rest, (size_t)(found - *rest));
        ledge_text_append_quoted(text, replacement);
        *rest = found + strlen(old);
    }
}

/* "first-steps" is called "First steps". The name stops at the character `end`. */
static char *name_for(const char *path, uint32_t end, const char *fallback) {
    const char *file = ledge_path_name(path);
    LedgeText name = {0};
    for (uint32_t character; (character = ledge_utf8_next(&file)) != 0 && character != end;) {
        bool is_gap = character == '-' || character == '_' || ledge_character_is_control(character);
        if (name.length == 0 && character < 128) {
            character = (uint32_t)toupper((int)character);
        }
        ledge_text_append_character(&name, is_gap ? ' ' : character);
    }
    if (strspn(ledge_text_string(&name), " ") == name.length) {
        ledge_text_clear(&name);
        ledge_text_append(&name, fallback);
    }
    return ledge_text_take(&name);
}

static bool compose(LedgeText *text, const char *path, LedgeDiagnostics *diagnostics) {
    char *starter_path = ledge_data_path("assets/starter_level.json");
    char *starter = starter_path ? ledge_file_read(starter_path, NULL, diagnostics) : NULL;
    char *schema = ledge_data_path("assets/" SCHEMA_NAME);
    char *absolute_schema = schema ? ledge_os_real_path(schema) : NULL;
    char *name = name_for(path, '.', "My level");
    if (starter) {
        const char *rest = starter;
        substitute(text, &rest, "\"" SCHEMA_NAME "\"", absolute_schema);
        substitute(text, &rest, "\"My level\"", name);
        ledge_text_append(text, rest);
    }
    if (!starter_path || text->failed) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
    }
    free(starter_path);
    free(starter);
    free(schema);
    free(absolute_schema);
    free(name);
    return diagnostics->errors == 0;
}

static bool write_level(const char *path, LedgeDiagnostics *diagnostics) {
    LedgeText text = {0};
    bool written = compose(&text, path, diagnostics) && new_file(path, text.data, text.length, diagnostics);
    ledge_text_free(&text);
    return written;
}

/* The schemas travel with the game, so its links to them hold on any machine. */
static bool write_schemas(NewFolder *folder, const LedgeLoadOptions *load_options) {
    static const char *const names[] = {".schemas/pack.schema.json", (".schemas/" SCHEMA_NAME),
                                        ".schemas/definitions.schema.json"};
    LedgeJson *schemas[] = {pack_schema(folder->diagnostics),
                            ledge_level_schema(load_options, folder->diagnostics),
                            ledge_definitions_schema(load_options, folder->diagnostics)};
    bool written = true;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *path = written && schemas[i] ? new_folder_claim(folder, names[i]) : NULL;
        written = path && ledge_json_write(schemas[i], path, folder->diagnostics);
        ledge_json_free(schemas[i]);
    }
    return written;
}

/* Whether the shipped fonts have all the letters of a name. */
static bool can_be_drawn(const char *name) {
    LedgeText quoted = {0};
    ledge_text_append_quoted(&quoted, name);
    LedgeDiagnostics messages = {0};
    LedgeDocument document;
    LedgeSprites *sprites = pack_load_sprites(NULL);
    if (ledge_document_from_string(&document, "name", ledge_text_string(&quoted), &messages)) {
        ledge_pack_check_text(sprites, &document, document.root);
    }
    bool can = messages.warnings == 0;
    ledge_sprites_destroy(sprites);
    ledge_document_free(&document);
    ledge_diagnostics_free(&messages);
    ledge_text_free(&quoted);
    return can;
}

static bool write_pack(NewFolder *folder, const char *template) {
    char *source = ledge_path_join(template, "pack.json");
    char *pack = source ? ledge_file_read(source, NULL, folder->diagnostics) : NULL;
    char *real_path = ledge_os_real_path(folder->path); /* "." has a name too */
    char *name = name_for(real_path ? real_path : folder->path, 0, GAME_NAME);
    LedgeText text = {0};
    const char *rest = pack ? pack : "";
    substitute(&text, &rest, "\"" GAME_NAME "\"", name);
    /* The second is the line under the logo. */
    substitute(&text, &rest, "\"" GAME_NAME "\"", name && can_be_drawn(name) ? name : NULL);
    ledge_text_append(&text, rest);
    const char *path = pack && !text.failed ? new_folder_claim(folder, "pack.json") : NULL;
    bool written = path && ledge_file_write(path, text.data, text.length, folder->diagnostics);
    ledge_text_free(&text);
    free(name);
    free(real_path);
    free(pack);
    free(source);
    return written;
}

static bool write_game(const Invocation *invocation, const char *path, LedgeDiagnostics *diagnostics) {
    LedgeLoadOptions load_options = invocation_load_options(invocation);
    char *template = ledge_data_path("assets/starter_game");
    NewFolder folder = {.path = path, .diagnostics = diagnostics};
    /* pack.json comes last, so that not even a power cut leaves something that passes for the game. */
    bool written = template && new_folder_open(&folder) && new_folder_copy(&folder, template, "pack.json") &&
                   write_schemas(&folder, &load_options) && write_pack(&folder, template);
    if (!written && diagnostics->errors == 0) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
    }
    new_folder_close(&folder, written);
    free(template);
    return written;
}

static CommandStatus run(const Invocation *invocation) {
    const char *path = invocation->operands[0];
    bool is_game = invocation_option(invocation, "game");
    if (!is_game && (ledge_path_has_extension(path, ".tmj") || ledge_path_has_extension(path, ".tmx"))) {
        return invocation_misuse(invocation,
                                 "`new` writes a .json level; `ledge convert` makes a Tiled map of it");
    }
    if (!is_game && (ledge_path_is_folder(path) || (*path && !*ledge_path_name(path)))) {
        return invocation_misuse(
            invocation, "that is a folder; name a .json file for a level, or add --game for a whole game");
    }
    LedgeDiagnostics diagnostics = {0};
    /* Ctrl-C must not leave the empty file that claims a name, or half a game. */
    ledge_os_hold_signals();
    bool created = is_game ? write_game(invocation, path, &diagnostics) : write_level(path, &diagnostics);
    ledge_os_release_signals();
    report_messages(&diagnostics);
    if (created) {
        LedgeText text = {0};
        ledge_text_append_printable(&text, path);
        printf("Wrote %s. Play it with `ledge play`, and edit it as you play.\n", ledge_text_string(&text));
        if (is_game) {
            puts("Start with pack.json, whose comments say what to change, and paint over the pictures in "
                 "sprites/.");
        }
        ledge_text_free(&text);
    }
    return created ? COMMAND_DONE : COMMAND_FAILED;
}

const Command command_new = {
    .name = "new",
    .summary = "Write a small level, or a whole game, to start from",
    .usage = "OUT.json, or --game FOLDER",
    .details = "Its comments explain it, and it names the schema, so editors complete its keys.\n"
               "Nothing is ever overwritten. A game's folder must be new or empty, and gives it its name.",
    .minimum_operands = 1,
    .maximum_operands = 1,
    .options = options,
    .run = run,
};
