#include "load/game.h"

#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

/* ---- Plugins ---- */

typedef struct NeededPlugin {
    const char *name, *file;
} NeededPlugin;

static const LedgeParameter plugin_parameters[] = {
    {LEDGE_PARAMETER(NeededPlugin, name, LEDGE_TEXT), .required = true},
    {LEDGE_PARAMETER(NeededPlugin, file, LEDGE_TEXT), .required = true},
    {0},
};

static bool has_extension(const LedgeLoadOptions *options, const char *name) {
    for (size_t index = 0; options && options->extensions && options->extensions[index]; index++) {
        if (options->extensions[index]->name && strcmp(options->extensions[index]->name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* The player is told to type it, so whatever it holds must stay one word to a shell. */
static void append_argument(LedgeText *text, const char *path) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    const char *quote = path[strspn(path, plain)] ? "'" : "";
    ledge_text_format(text, " --plugin %s%s", quote, path[0] == '-' ? "./" : "");
    for (; *path; path++) {
        ledge_text_append(text, *path == '\'' ? "'\\''" : (char[]){*path, '\0'});
    }
    ledge_text_append(text, quote);
}

/* Adds a plugin that is not loaded to the message's two lists. */
static void note_missing(const LedgeDocument *pack, const LedgeJson *entry, NeededPlugin plugin,
                         LedgeText *names, LedgeText *arguments) {
    const char *problem = "cannot be found: out of memory";
    char *folder = ledge_path_folder(pack->source.path);
    char *path = folder ? ledge_path_inside(folder, plugin.file, &problem) : NULL;
    if (path) {
        ledge_text_format(names, "%s\"%s\"%s", names->length ? " and " : "", plugin.name,
                          ledge_file_exists(path) ? ""
                                                  : " (whose file is missing, and may have to be built)");
        append_argument(arguments, path);
    } else {
        ledge_json_error(pack, ledge_json_get(entry, "file"), "\"%s\" %s", plugin.file, problem);
    }
    free(path);
    free(folder);
}

bool ledge_pack_check_plugins(const LedgeDocument *pack, const LedgeLoadOptions *options) {
    size_t mark = ledge_diagnostics_error_mark(pack->diagnostics);
    const LedgeJson *plugins = ledge_json_get(pack->root, "plugins");
    LedgeArena arena = {0};
    LedgeText names = {0};
    LedgeText arguments = {0};
    LEDGE_JSON_EACH(entry, ledge_json_expect(pack, plugins, LEDGE_JSON_ARRAY) ? plugins : NULL) {
        NeededPlugin plugin = {0};
        if (ledge_json_read_struct(pack, entry, plugin_parameters, NULL, &plugin, &arena) &&
            !has_extension(options, plugin.name)) {
            note_missing(pack, entry, plugin, &names, &arguments);
        }
    }
    if (names.length > 0 || names.failed) {
        ledge_json_error(
            pack, plugins,
            "this game needs the plugin %s. A plugin is a program: it can do all that you can, such "
            "as read or delete your files. If you trust whoever made it, add this to the command:%s",
            ledge_text_string(&names), ledge_text_string(&arguments));
    }
    ledge_text_free(&names);
    ledge_text_free(&arguments);
    ledge_arena_free(&arena);
    return ledge_diagnostics_error_mark(pack->diagnostics) == mark;
}

/* ---- Heroes ---- */

/* The mistakes of "heroes" are for the reader of the whole pack to report. */
void ledge_loader_read_game(Loader *loader, const LedgeDocument *pack) {
    loader->lacks_plugin = !ledge_pack_check_plugins(pack, &loader->options);
    const LedgeJson *heroes = ledge_json_get(pack->root, "heroes");
    const LedgeJson *first = ledge_json_type(heroes) == LEDGE_JSON_ARRAY ? ledge_json_first(heroes) : heroes;
    const char *kind = ledge_json_string(ledge_json_get(first, "kind"));
    const char *sprite = ledge_json_string(ledge_json_get(first, "sprite"));
    LEDGE_JSON_EACH(hero, loader->player ? heroes : NULL) {
        const char *own = ledge_json_string(ledge_json_get(hero, "kind"));
        loader->player_is_hero |= own && strcmp(own, loader->player) == 0;
    }
    loader->first_hero = kind ? ledge_loader_keep(loader, kind) : NULL;
    if (sprite && (ledge_path_has_extension(sprite, ".png") || ledge_path_has_extension(sprite, ".json"))) {
        char *path = ledge_path_inside(loader->folder, sprite, &(const char *){NULL});
        sprite = path ? ledge_loader_adopt(loader, path) : NULL;
    }
    loader->level->hero = sprite ? ledge_loader_keep(loader, sprite) : NULL;
}

static bool is_player(const Definition *definition) {
    return definition && definition->type && definition->type->role == LEDGE_ROLE_PLAYER;
}

bool ledge_loader_choose_player(Loader *loader) {
    const char *name = loader->player ? loader->player : loader->first_hero;
    if (!name || strcmp(name, LOADER_PLAYER) == 0) {
        return true;
    }
    if (is_player(ledge_catalogue_find(&loader->kinds, name))) {
        loader->level->player = ledge_loader_keep(loader, name);
    } else if (loader->player && !loader->player_is_hero && !loader->lacks_definitions) {
        LedgeSuggestion suggestion = {.given = name};
        ledge_catalogue_suggest(loader, &loader->kinds, &suggestion);
        ledge_report_file(loader->diagnostics, LEDGE_ERROR, loader->path,
                          "this level has no kind of player \"%s\" to be played as%s", name, suggestion.hint);
        return false;
    }
    return true;
}
