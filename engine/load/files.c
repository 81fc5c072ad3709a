#include "load/files.h"

#include "content/faults.h"
#include "content/pack.h"
#include "content/sprites.h"
#include "ledge/file.h"
#include "load/game.h"

#include <stdlib.h>
#include <string.h>

/* The files that are being read, innermost first. */
typedef struct IncludeChain {
    const LevelFile *file;
    const struct IncludeChain *outer;
} IncludeChain;

static void read_includes(LevelFile *file, const IncludeChain *outer);

static LevelFile *new_file(Loader *loader, const LedgeDocument *document) {
    LevelFile *file = ledge_arena_allocate(&loader->scratch, 1, sizeof *file);
    if (!file) {
        ledge_loader_has_memory(loader, false);
        return NULL;
    }
    file->loader = loader;
    file->document = document ? document : &file->own_document;
    file->folder = ".";
    file->fields = (LedgeFieldReader){file->document, &loader->level->arena, ledge_loader_read_field, file};
    return file;
}

static void add_file(LevelFile *file) {
    file->art_tile =
        ledge_sprite_read_art_tile(file->document, ledge_json_get(file->document->root, "art_tile"), 0);
    file->loader->files[file->loader->file_count++] = file;
}

/* A file that cannot be read is left with no root, and is still added, so that it is tried only once. */
static void read_definition_file(LevelFile *file, const char *path) {
    LedgeDocument *document = &file->own_document;
    if (ledge_document_read(document, path, file->loader->diagnostics) &&
        ledge_document_check_format(document, LEDGE_LEVEL_FORMAT) == LEDGE_FORMAT_READABLE) {
        size_t mark = ledge_diagnostics_error_mark(document->diagnostics);
        ledge_keys_check(document, document->root, &ledge_definition_file_keys, NULL);
        file->loader->lacks_definitions |= ledge_diagnostics_error_mark(document->diagnostics) != mark;
        return;
    }
    ledge_json_free(document->root);
    document->root = NULL;
    file->loader->lacks_definitions = true;
}

void ledge_loader_read_shipped(Loader *loader) {
    static const char *const names[LOADER_SHIPPED_FILES] = {"physics.json", "blocks.json", "entities.json",
                                                            "library.json"};
    for (size_t index = 0; index < LEDGE_COUNT(names); index++) {
        const char *path = ledge_loader_adopt(loader, ledge_path_join(loader->assets, names[index]));
        ledge_load_record_file(loader->options.record, path);
        /* A game of its own needs only the first two. */
        bool optional = index >= 2;
        LevelFile *file = optional && !ledge_file_exists(path) ? NULL : new_file(loader, NULL);
        if (file) {
            file->shipped = true;
            file->yields = index + 1 == LEDGE_COUNT(names);
            read_definition_file(file, path);
            add_file(file);
        }
    }
}

static void report_missing(const LevelFile *file, const LedgeJson *string, const char *path) {
    const char *name = ledge_json_string(string);
    LedgeSuggestion suggestion = {0};
    if (!ledge_loader_errors_are_full(file->loader)) {
        suggestion = ledge_path_suggest(path, ledge_path_name(file->document->source.path));
    }
    ledge_json_error(file->document, string, "there is no file \"%s\" beside this one%s", name,
                     strchr(name, '\\') ? "; separate folders with /" : suggestion.hint);
}

const char *ledge_loader_game(const Loader *loader) {
    return loader->main ? loader->main->pack_folder : NULL;
}

/* The path of `name` as seen from `folder`; or NULL, and why. */
static const char *resolve(const LevelFile *file, const char *folder, const char *name,
                           const char **problem) {
    Loader *loader = file->loader;
    const char *root = file->shipped ? loader->assets : loader->folder;
    const char *relative = ledge_loader_adopt(loader, ledge_path_join(folder, name));
    char *found = ledge_path_inside(root, relative, problem);
    const char *path = found ? ledge_loader_adopt(loader, found) : NULL;
    if (path && !ledge_loader_errors_are_full(loader)) {
        ledge_load_record_file(loader->options.record, path);
    }
    return path;
}

/* A game's file is looked for beside the one that names it, and then at the top of the game. */
static const char *search_folder(const LevelFile *file, const char *name) {
    const char *problem = NULL;
    if (file->shipped || !file->loader->main->pack_folder) {
        return file->folder;
    }
    const char *beside = resolve(file, file->folder, name, &problem);
    const char *on_top = beside && !ledge_file_exists(beside) ? resolve(file, ".", name, &problem) : NULL;
    return on_top && ledge_file_exists(on_top) ? "." : file->folder;
}

const char *ledge_loader_locate(LevelFile *file, const LedgeJson *string) {
    const char *name = ledge_json_string(string);
    const char *problem = NULL;
    const char *path = resolve(file, search_folder(file, name), name, &problem);
    if (!path) {
        ledge_json_error(file->document, string, "\"%s\" %s", name,
                         file->loader->main->pack_folder ? ledge_game_path_problem(problem) : problem);
        return NULL;
    }
    if (!ledge_file_exists(path)) {
        report_missing(file, string, path);
        return NULL;
    }
    return path;
}

static bool is_file_at(const LevelFile *file, const char *path) {
    return !file->shipped && file->document->source.path &&
           ledge_path_is_same_file(file->document->source.path, path);
}

/* A file counts once, where it is first included. */
static bool is_new(const IncludeChain *chain, const LedgeJson *string, const char *path) {
    const Loader *loader = chain->file->loader;
    for (const IncludeChain *link = chain; link; link = link->outer) {
        if (is_file_at(link->file, path)) {
            ledge_json_warning(chain->file->document, string,
                               "\"%s\" includes itself, so it is read only the first time",
                               ledge_json_string(string));
            return false;
        }
    }
    for (uint32_t index = 0; index < loader->file_count; index++) {
        if (is_file_at(loader->files[index], path)) {
            return false;
        }
    }
    return true;
}

/* Returns false if no more files may be included. */
static bool include(LevelFile *includer, const IncludeChain *chain, const LedgeJson *string) {
    Loader *loader = includer->loader;
    if (++loader->include_count > LOADER_INCLUDE_LIMIT || loader->included_bytes > LEDGE_FILE_SIZE_LIMIT) {
        ledge_json_error(includer->document, string, "a level can include at most %d files, of 64 MiB in all",
                         LOADER_INCLUDE_LIMIT);
        loader->lacks_definitions = true;
        return false;
    }
    const char *name = NULL;
    const char *path = ledge_json_read_string(includer->document, string, &name)
                           ? ledge_loader_locate(includer, string)
                           : NULL;
    loader->lacks_definitions |= !path;
    LevelFile *file = path && is_new(chain, string, path) ? new_file(loader, NULL) : NULL;
    if (file) {
        const char *relative =
            ledge_loader_adopt(loader, ledge_path_join(search_folder(includer, name), name));
        file->folder = ledge_loader_adopt(loader, ledge_path_folder(relative));
        read_definition_file(file, path);
        loader->included_bytes += file->document->source.length;
        read_includes(file, chain);
        add_file(file);
    }
    return true;
}

static void read_includes(LevelFile *file, const IncludeChain *outer) {
    const IncludeChain chain = {file, outer};
    const LedgeJson *list = ledge_json_get(file->document->root, "include");
    if (ledge_json_string(list)) {
        include(file, &chain, list);
    } else if (ledge_json_type(list) == LEDGE_JSON_ARRAY) {
        const LedgeJson *item = ledge_json_first(list);
        while (item && include(file, &chain, item)) {
            item = ledge_json_next(item);
        }
    } else if (list) {
        ledge_json_mismatch(file->document, list, "a list of files");
        file->loader->lacks_definitions = true;
    }
}

/* Of pack.json little is the loader's, so it is not one of the files that hold definitions. */
static void read_pack_includes(Loader *loader) {
    const char *path = ledge_loader_adopt(loader, ledge_path_join(loader->folder, LEDGE_PACK_FILE));
    LevelFile *pack = new_file(loader, NULL);
    if (pack) {
        ledge_load_record_file(loader->options.record, path);
        ledge_document_read(&pack->own_document, path, loader->diagnostics);
        loader->lacks_definitions |= !ledge_document_is_sound(pack->document);
        ledge_loader_read_game(loader, pack->document);
        read_includes(pack, NULL);
        ledge_document_free(&pack->own_document);
    }
}

/* Makes the game that the level is in, if any, the folder from which all its files are found. */
static void enter_game(Loader *loader) {
    char *top = ledge_pack_find(loader->path);
    if (top) {
        loader->main->folder = ledge_loader_adopt(loader, ledge_pack_way_down(top, loader->folder));
        loader->folder = loader->main->pack_folder = ledge_loader_keep(loader, top);
        read_pack_includes(loader);
    }
    free(top);
}

void ledge_loader_add_main(Loader *loader, const LedgeDocument *document) {
    loader->main = new_file(loader, document);
    if (!loader->main) {
        return;
    }
    enter_game(loader);
    /* A file of definitions may be one that its game includes. */
    for (uint32_t index = 0; !ledge_json_get(document->root, "tiles") && index < loader->file_count;
         index++) {
        if (is_file_at(loader->files[index], loader->path)) {
            loader->files[index]->pack_folder = loader->main->pack_folder;
            loader->main = loader->files[index];
            return;
        }
    }
    read_includes(loader->main, NULL);
    add_file(loader->main);
}
