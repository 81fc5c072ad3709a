/* Checks a game by loading all of it, and gathers the files that this read. */
#include "export/export.h"

#include "export/icon.h"
#include "export/needs.h"
#include "ledge/file.h"
#include "ledge/pack.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct Survey {
    Bundle *bundle;
    LedgeLoadOptions options;
    LedgeLoadRecord record;
    Needs needs;
    Pack pack;
    LedgeSprites *sprites;
    char *game;         /* its folder, if it is a whole game or in one */
    const char *root;   /* the folder that holds all its files */
    const char *prefix; /* what that becomes in the bundle */
    const char *way; /* from there down to the root, with a "/" before each name: "" unless a map leads up */
    Contents *contents;
} Survey;

static const char *join(Survey *survey, const char *folder, const char *name) {
    return bundle_keep(survey->bundle, ledge_path_join(folder, name));
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Whatever is wrong with it has been said, or does not matter. Free the document. */
static const LedgeJson *peek(LedgeDocument *document, const char *path) {
    LedgeDiagnostics ignored = {0};
    *document = (LedgeDocument){0};
    if (ledge_file_stamp(path)) {
        ledge_document_read(document, path, &ignored);
    }
    ledge_diagnostics_free(&ignored);
    return document->root;
}

/* ---- Checking ---- */

/* It comes first, as the loader would tell the author to allow them. */
static void refuse_plugins(Survey *survey, const char *path) {
    LedgeDocument pack;
    const LedgeJson *plugin = ledge_json_first(ledge_json_get(peek(&pack, path), "plugins"));
    if (plugin && ledge_json_get(pack.root, "levels")) {
        const char *name = ledge_json_string(ledge_json_get(plugin, "name"));
        pack.diagnostics = survey->bundle->diagnostics;
        ledge_json_error(&pack, plugin, "this game needs the plugin \"%s\", but %s", name ? name : "",
                         EXPORT_NO_PLUGINS);
    }
    ledge_document_free(&pack);
}

static void load_level(Survey *survey, const char *path, const char **title) {
    LedgeDiagnostics found = {0};
    LedgeLevel *level = ledge_level_load(path, &survey->options, &found);
    ledge_diagnostics_merge(survey->bundle->diagnostics, &found);
    if (level) {
        needs_note_level(&survey->needs, level);
        LedgeDocument tree;
        ledge_level_read_document(&tree, path, &survey->options, &found);
        needs_note_tree(&survey->needs, tree.root);
        ledge_document_free(&tree);
    }
    if (level && title && level->name) {
        *title = bundle_format(survey->bundle, "%s", level->name);
    }
    const Identity *identity = &survey->pack.identity;
    for (uint32_t hero = 1; level && hero < identity->heroes.count; hero++) {
        LedgeLevel *other =
            ledge_level_load_as(path, hero_player(&identity->heroes.items[hero]), &survey->options, &found);
        if (other) {
            needs_note_level(&survey->needs, other);
        }
        ledge_level_destroy(other);
    }
    ledge_level_destroy(level);
    ledge_diagnostics_free(&found);
}

static bool has_extension_of(const char *path, const char *const *extensions) {
    while (*extensions && !ledge_path_has_extension(path, *extensions)) {
        extensions++;
    }
    return *extensions != NULL;
}

/* As against the notes and the data of other programs that a folder may hold. */
static bool resembles_level(const char *path) {
    char *text = ledge_file_read(path, NULL, NULL);
    bool resembles = !text || strstr(text, "\"tiles\"") ||
                     has_extension_of(path, (const char *const[]){".tmj", ".tmx", ".world", ".ldtk", NULL});
    if (!resembles && ledge_path_has_extension(path, ".txt")) {
        size_t width = strcspn(text, "\n");
        resembles = text[width] && width > 1 && strcspn(text + width + 1, "\n") == width &&
                    strcspn(text, " \n") == width;
    }
    free(text);
    return resembles;
}

/* Returns the game's name. */
static const char *load_all(Survey *survey, const char *path) {
    Pack *pack = &survey->pack;
    LedgeDiagnostics messages = {0};
    pack_load(pack, path, &survey->options, &messages);
    /* Playing a folder leaves out a broken level with a warning. An export must not. */
    for (size_t index = 0; pack->kind == PACK_FOLDER && index < messages.count; index++) {
        if (messages.items[index].severity == LEDGE_WARNING && resembles_level(messages.items[index].path)) {
            load_level(survey, messages.items[index].path, NULL);
        }
    }
    if (bundle_is_sound(survey->bundle)) {
        ledge_diagnostics_merge(survey->bundle->diagnostics, &messages);
    }
    ledge_diagnostics_free(&messages);
    const char *title = pack->identity.name;
    for (uint32_t index = 0; index < pack->levels.count; index++) {
        load_level(survey, pack->levels.items[index].path, pack->kind == PACK_SINGLE ? &title : NULL);
    }
    if (pack->identity.title.level && bundle_is_sound(survey->bundle)) {
        load_level(survey, pack->identity.title.level, NULL);
    }
    ledge_load_record_file(pack->file ? &survey->record : NULL, pack->file);
    ledge_pack_check_assets(survey->game, survey->bundle->diagnostics);
    needs_note_pack(&survey->needs, pack);
    return title;
}

/* ---- Names in the bundle ---- */

/* Follows "." and "..". False if that leads above the start. */
static bool append_path(LedgeText *name, const char *path) {
    for (size_t length = 0; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        if (length == 2 && starts_with(path, "..")) {
            if (name->length == 0) {
                return false;
            }
            name->length = (size_t)(strrchr(name->data, '/') - name->data);
            name->data[name->length] = '\0';
        } else if (length > 1 || (length == 1 && *path != '.')) {
            ledge_text_format(name, "/%.*s", (int)length, path);
        }
    }
    return true;
}

/* NULL if it is outside the root. Links count only until the path is in the root: from there the game asks
 * for a file by the name that it has, wherever that leads. */
static const char *name_of(Survey *survey, const char *path) {
    const char *found = NULL;
    size_t root_length = strcmp(survey->root, "/") == 0 ? 0 : strlen(survey->root);
    for (size_t end = path[0] == '/'; !found && end <= strlen(path); end++) {
        if (end > 0 && path[end] && path[end - 1] != '/') {
            continue;
        }
        char *real = ledge_os_real_path(end ? bundle_format(survey->bundle, "%.*s", (int)end, path) : ".");
        LedgeText name = {0};
        ledge_text_append(&name, survey->way);
        if (real && strncmp(real, survey->root, root_length) == 0 &&
            (!real[root_length] || real[root_length] == '/') && append_path(&name, real + root_length) &&
            append_path(&name, path + end)) {
            found = bundle_format(survey->bundle, "%s%s", survey->prefix, ledge_text_string(&name));
        }
        bundle_has_memory(survey->bundle, !name.failed);
        ledge_text_free(&name);
        free(real);
    }
    return found;
}

static void choose_root(Survey *survey, const char *path) {
    Bundle *bundle = survey->bundle;
    const char *folder = survey->game                 ? survey->game
                         : ledge_path_is_folder(path) ? path
                                                      : bundle_keep(bundle, ledge_path_folder(path));
    survey->root = bundle_keep(bundle, ledge_os_real_path(folder));
    /* A game that takes its name from its folder keeps that folder. */
    LedgeDocument file = {0};
    bool is_named = survey->pack.file ? ledge_json_get(peek(&file, survey->pack.file), "name") != NULL
                                      : survey->pack.kind == PACK_SINGLE;
    survey->prefix =
        is_named ? "game"
                 : bundle_format(bundle, "game/%s", name_for_file(bundle, ledge_path_name(survey->root)));
    survey->way = "";
    ledge_document_free(&file);
}

/* A map may reach its tilesets and pictures by "../", so the bundle keeps as many of the folders above the
 * root as that takes. */
static void make_room_for(Survey *survey, const char *path) {
    const char *prefix = survey->prefix;
    const char *way = survey->way;
    for (size_t start = strlen(survey->root) - strlen(way); !name_of(survey, path);) {
        if (start == 0) {
            survey->prefix = prefix;
            survey->way = way;
            return;
        }
        while (start > 0 && survey->root[--start] != '/') {
        }
        survey->prefix = "game";
        survey->way = survey->root + start;
    }
}

/* ---- The game's own files ---- */

static void add_file(Survey *survey, const char *path, bool is_tune) {
    const char *name = name_of(survey, path);
    if (!name) {
        ledge_report_file(survey->bundle->diagnostics, LEDGE_ERROR, path,
                          "the game uses this, but it is outside \"%s\"", survey->root);
        return;
    }
    if (!starts_with(name, bundle_format(survey->bundle, "%s%s/", survey->prefix, survey->way)) &&
        !bundle_find(survey->bundle, name)) {
        bundle_has_memory(survey->bundle, LEDGE_LIST_APPEND(survey->contents->outside,
                                                            bundle_format(survey->bundle, "%s", path)));
    }
    bundle_add_copy(survey->bundle, name, path);
    BundleFile *file = bundle_find(survey->bundle, name);
    if (file) {
        file->is_tune = is_tune;
    }
}

static bool is_aseprite(const LedgeJson *root) {
    return ledge_json_get(root, "frames") && ledge_json_get(root, "meta");
}

static void record_if_there(Survey *survey, const char *folder, const char *name) {
    char *path = ledge_path_inside(survey->game, join(survey, folder, name), &(const char *){NULL});
    ledge_load_record_file(path ? &survey->record : NULL, path);
    free(path);
}

/* What says which sprites the game has. Their pictures are the library's sheets. */
static void record_indexes(Survey *survey, const char *folder, bool with_themes) {
    char **names = ledge_folder_list(join(survey, survey->game, folder), "");
    for (size_t index = 0; names && names[index]; index++) {
        const char *name = join(survey, folder, names[index]);
        const char *path = join(survey, survey->game, name);
        LedgeDocument document = {0};
        const LedgeJson *root = ledge_path_has_extension(name, ".json") ? peek(&document, path) : NULL;
        bool is_index = strcmp(name, "sprites/sprites.json") == 0;
        if (is_index || is_aseprite(root)) {
            record_if_there(survey, ".", name);
        } else if (with_themes && ledge_path_is_folder(path)) {
            record_indexes(survey, name, false);
        }
        LEDGE_JSON_EACH(sprite, is_index ? ledge_json_get(root, "sprites") : NULL) {
            const char *sheet = ledge_json_string(ledge_json_get(sprite, "sheet"));
            if (sheet) {
                record_if_there(survey, folder, sheet);
            }
        }
        ledge_document_free(&document);
    }
    free(names);
}

static bool is_picture(const char *path) {
    return has_extension_of(path, (const char *const[]){".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp",
                                                        ".svg", ".ase", ".aseprite", NULL});
}

static bool is_audio(const char *path) {
    return has_extension_of(path, (const char *const[]){".wav", ".ogg", NULL});
}

static void note_words(Survey *survey, const char *path) {
    LedgeDocument document = {0};
    const LedgeJson *root = is_picture(path) || is_audio(path) ? NULL : peek(&document, path);
    if (is_aseprite(root)) {
        (void)ledge_sprites_find(survey->sprites, NULL, path);
    } else if (!ledge_json_get(root, "tilewidth")) {
        needs_note_tree(&survey->needs, root);
    }
    ledge_document_free(&document);
}

static void add_recorded(Survey *survey) {
    const char *assets = bundle_keep(survey->bundle, ledge_data_path("assets/"));
    Words own = {0};
    for (uint32_t index = 0; index < survey->record.files.count; index++) {
        const char *path = survey->record.files.items[index];
        if (ledge_file_exists(path) &&
            (!starts_with(path, assets) || starts_with(survey->pack.real_path, assets)) &&
            bundle_has_memory(survey->bundle, LEDGE_LIST_APPEND(own, path))) {
            note_words(survey, path);
        }
    }
    uint32_t count = 0;
    for (uint32_t index = 0; index < own.count; index++) {
        const char *name = ledge_path_name(own.items[index]);
        /* A picture that nothing names is that of a tile which no map uses. */
        if (!is_picture(name) || needs_names_file(&survey->needs, name)) {
            make_room_for(survey, own.items[index]);
            own.items[count++] = own.items[index];
        }
    }
    for (uint32_t index = 0; index < count; index++) {
        const char *name = ledge_path_name(own.items[index]);
        add_file(survey, own.items[index], is_audio(name) && needs_tune(&survey->needs, name));
    }
    free(own.items);
    const LedgeSheet *sheet = NULL;
    for (int32_t index = 0; (sheet = ledge_sprites_sheet(survey->sprites, index)); index++) {
        if (!starts_with(sheet->path, assets) && ledge_file_exists(sheet->path)) {
            add_file(survey, sheet->path, false);
        }
    }
}

static void mark_levels(Survey *survey) {
    for (uint32_t index = 0; index < survey->pack.levels.count; index++) {
        const char *name = name_of(survey, survey->pack.levels.items[index].path);
        BundleFile *file = name ? bundle_find(survey->bundle, name) : NULL;
        if (file) {
            file->is_level = true;
        }
    }
}

/* Adds the game's own sound or tune of a name such as "sounds/jump", if it has one. */
static bool add_own_audio(void *context, const char *name) {
    static const char *const extensions[] = {"ogg", "wav", "OGG", "WAV"};
    Survey *survey = context;
    bool found = false;
    for (size_t index = 0; survey->game && !found && index < LEDGE_COUNT(extensions); index++) {
        const char *file = bundle_format(survey->bundle, "%s.%s", name, extensions[index]);
        char *path = ledge_path_inside(survey->game, file, &(const char *){NULL});
        found = path && ledge_file_exists(path);
        if (found) {
            add_file(survey, path, starts_with(name, "music/"));
        }
        free(path);
    }
    return found;
}

/* Those under new names. */
static void add_named_audio(Survey *survey, const char *folder,
                            bool (*is_needed)(Needs *needs, const char *name)) {
    char **names = ledge_folder_list(join(survey, survey->game, folder), "");
    for (size_t index = 0; names && names[index]; index++) {
        if (is_audio(names[index])) {
            *strrchr(names[index], '.') = '\0';
            if (is_needed(&survey->needs, names[index])) {
                add_own_audio(survey, join(survey, folder, names[index]));
            }
        }
    }
    free(names);
}

static void add_licences(Survey *survey, const char *folder) {
    char **names = ledge_folder_list(join(survey, survey->root, folder), "");
    bool at_top = strcmp(folder, ".") == 0;
    for (size_t index = 0; names && names[index]; index++) {
        const char *name = join(survey, folder, names[index]);
        if (at_top && strncasecmp(name, "licen", strlen("licen")) != 0 && !starts_with(name, "COPYING")) {
            continue;
        }
        char *path = ledge_path_inside(survey->root, name, &(const char *){NULL});
        if (path && ledge_file_exists(path)) {
            bundle_add_copy(survey->bundle, join(survey, "licences/game", names[index]), path);
        } else if (at_top) {
            add_licences(survey, name);
        }
        free(path);
    }
    free(names);
}

static void gather(Survey *survey, Contents *contents, const char *path) {
    choose_root(survey, path);
    const Pack *pack = &survey->pack;
    contents->is_campaign = pack->is_campaign;
    survey->sprites = ledge_sprites_load(NULL, survey->bundle->diagnostics);
    if (!survey->sprites) {
        return;
    }
    if (survey->game) {
        ledge_sprites_set_pack(survey->sprites, survey->game, NULL);
        record_indexes(survey, "sprites", true);
    }
    add_recorded(survey);
    contents->play = name_of(survey, pack->kind == PACK_FILE && pack->file ? pack->file : path);
    bundle_has_memory(survey->bundle, contents->play != NULL);
    mark_levels(survey);
    needs_add_shipped(&survey->needs, add_own_audio, survey);
    if (survey->game) {
        add_named_audio(survey, "sounds", needs_word);
        add_named_audio(survey, "music", needs_tune);
    }
    if (survey->game || pack->kind != PACK_SINGLE) {
        add_licences(survey, ".");
    }
    bundle_has_memory(survey->bundle, icon_paint(&contents->icon, survey->sprites, pack));
}

/* A file's name, which may stand in for it, need not be UTF-8. */
static const char *clean_title(Bundle *bundle, const char *title) {
    if (!title[strspn(title, " \t\r\n")]) {
        return "Untitled";
    }
    LedgeText text = {0};
    for (uint32_t character; (character = ledge_utf8_next(&title));) {
        ledge_text_append_character(&text, character < ' ' ? ' ' : character);
    }
    return bundle_keep(bundle, ledge_text_take(&text));
}

static void add_plugins(Contents *contents, const char *const *paths) {
    Bundle *bundle = &contents->bundle;
    for (size_t index = 0; paths && paths[index]; index++) {
        const char *name = bundle_format(bundle, "plugins/%zu-%s", index + 1, ledge_path_name(paths[index]));
        bundle_add_copy(bundle, name, paths[index]);
        bundle_has_memory(bundle, LEDGE_LIST_APPEND(contents->plugins, name));
    }
}

bool contents_gather(Contents *contents, const char *path, const LedgeLoadOptions *options,
                     const char *const *plugins, LedgeDiagnostics *diagnostics) {
    *contents = (Contents){.bundle.diagnostics = diagnostics};
    Bundle *bundle = &contents->bundle;
    if (ledge_os_is_stream(path)) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "only a file or a folder can be exported");
        return false;
    }
    Survey survey = {bundle, *options, .needs.bundle = bundle, .game = ledge_pack_find(path),
                     .contents = contents};
    survey.options.record = &survey.record;
    survey.needs.wants_all = plugins && plugins[0];
    if (!plugins) {
        refuse_plugins(&survey, survey.game ? join(&survey, survey.game, LEDGE_PACK_FILE) : path);
    }
    const char *title = bundle_is_sound(bundle) ? load_all(&survey, path) : NULL;
    contents->title = clean_title(bundle, title ? title : "");
    if (bundle_is_sound(bundle)) {
        gather(&survey, contents, path);
        add_plugins(contents, plugins);
    }
    ledge_sprites_destroy(survey.sprites);
    pack_free(&survey.pack);
    needs_free(&survey.needs);
    ledge_load_record_free(&survey.record);
    free(survey.game);
    return bundle_is_sound(bundle);
}

void contents_free(Contents *contents) {
    bundle_free(&contents->bundle);
    free(contents->plugins.items);
    free(contents->outside.items);
    free(contents->icon.pixels);
}
