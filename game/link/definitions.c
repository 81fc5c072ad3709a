/* All the definitions that a level has from its game, its includes and its own text, as one tree. */
#include "link/link.h"

#include "ledge/file.h"
#include "ledge/pack.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

typedef struct Gathering {
    LedgeJson *tables; /* "blocks", "legend" and the like, with the definitions so far */
    char *game;        /* its folder, or NULL */
    char *base;        /* the real path of that, or else of the level's */
    LEDGE_LIST(char *) read;
} Gathering;

static void set_copy(LedgeJson *object, const LedgeJson *member) {
    ledge_json_remove(object, ledge_json_get(object, ledge_json_key(member)));
    ledge_json_add_copy(object, ledge_json_key(member), member);
}

/* Objects are merged key by key to a depth, and all else is replaced. */
static void merge(LedgeJson *object, const LedgeJson *member, int32_t depth) {
    LedgeJson *earlier = ledge_json_get(object, ledge_json_key(member));
    if (depth == 0 || ledge_json_type(earlier) != LEDGE_JSON_OBJECT ||
        ledge_json_type(member) != LEDGE_JSON_OBJECT) {
        set_copy(object, member);
        return;
    }
    LEDGE_JSON_EACH(inner, member) {
        merge(earlier, inner, depth - 1);
    }
}

/* A profile extends its own name without saying so, and so does a kind that has no states. */
static bool extends_own_name(const char *table, const LedgeJson *definition) {
    const char *parent = ledge_json_string(ledge_json_get(definition, "extends"));
    return parent ? strcmp(parent, ledge_json_key(definition)) == 0
                  : strcmp(table, "profiles") == 0 ||
                        (strcmp(table, "entity_types") == 0 && !ledge_json_get(definition, "states"));
}

/* A definition replaces an earlier one of its name, or adds to it if it extends that name. */
static void define(LedgeJson *table, const LedgeJson *definition) {
    LedgeJson *earlier = ledge_json_get(table, ledge_json_key(definition));
    if (!earlier || !extends_own_name(ledge_json_key(table), definition)) {
        set_copy(table, definition);
        return;
    }
    LEDGE_JSON_EACH(member, definition) {
        const char *key = ledge_json_key(member);
        bool is_by_entry = strcmp(key, "abilities") == 0 || strcmp(key, "states") == 0;
        if (strcmp(key, "extends") != 0) {
            merge(earlier, member, is_by_entry ? 2 : 0);
        }
    }
}

static void define_all(LedgeJson *tables, const LedgeJson *table) {
    LedgeJson *known = ledge_json_get(tables, ledge_json_key(table));
    known = known ? known : ledge_json_add_object(tables, ledge_json_key(table));
    LEDGE_JSON_EACH(definition, table) {
        define(known, definition);
    }
}

/* An included file names pictures and sounds from its own folder, which means nothing anywhere else. */
static void rebase_paths(const char *base, const char *folder, LedgeJson *value) {
    static const char *const keys[] = {"sprite", "sound"};
    LEDGE_JSON_EACH(item, value) {
        rebase_paths(base, folder, item);
    }
    for (size_t index = 0; index < LEDGE_COUNT(keys); index++) {
        LedgeJson *member = ledge_json_get(value, keys[index]);
        const char *name = ledge_json_string(member);
        char *path = name && strchr(name, '.') ? ledge_path_join(folder, name) : NULL;
        char *real = path && ledge_file_exists(path) ? ledge_os_real_path(path) : NULL;
        size_t length = strlen(base);
        if (real && strncmp(real, base, length) == 0 && real[length] == '/') {
            ledge_json_remove(value, member);
            ledge_json_add_string(value, keys[index], real + length + 1);
        }
        free(real);
        free(path);
    }
}

static void gather_includes(Gathering *gathering, const char *path, const LedgeJson *root);

/* Takes `path`. */
static void gather_file(Gathering *gathering, char *path, bool has_definitions) {
    bool is_new = path != NULL;
    for (uint32_t index = 0; is_new && index < gathering->read.count; index++) {
        is_new = !ledge_path_is_same_file(path, gathering->read.items[index]);
    }
    if (!is_new || !LEDGE_LIST_APPEND(gathering->read, path)) {
        free(path);
        return;
    }
    LedgeDiagnostics ignored = {0};
    LedgeDocument document;
    ledge_document_read(&document, path, &ignored);
    gather_includes(gathering, path, document.root);
    char *folder = ledge_path_folder(path);
    if (folder && gathering->base) {
        rebase_paths(gathering->base, folder, document.root);
    }
    free(folder);
    LEDGE_JSON_EACH(table, has_definitions ? document.root : NULL) {
        if (ledge_json_type(table) == LEDGE_JSON_OBJECT) {
            define_all(gathering->tables, table);
        }
    }
    ledge_document_free(&document);
    ledge_diagnostics_free(&ignored);
}

static void gather_named(Gathering *gathering, const char *folder, const char *name) {
    char *path = folder && name ? ledge_path_join(folder, name) : NULL;
    if (path && gathering->game && !ledge_file_exists(path)) {
        free(path);
        path = ledge_path_join(gathering->game, name);
    }
    gather_file(gathering, path, true);
}

static void gather_includes(Gathering *gathering, const char *path, const LedgeJson *root) {
    const LedgeJson *include = ledge_json_get(root, "include");
    char *folder = ledge_path_folder(path);
    gather_named(gathering, folder, ledge_json_string(include));
    LEDGE_JSON_EACH(item, include) {
        gather_named(gathering, folder, ledge_json_string(item));
    }
    free(folder);
}

LedgeJson *link_gather_definitions(const LedgeDocument *document) {
    Gathering gathering = {.tables = ledge_json_new_object(), .game = ledge_pack_find(document->source.path)};
    char *folder = ledge_path_folder(document->source.path);
    gathering.base = folder ? ledge_os_real_path(gathering.game ? gathering.game : folder) : NULL;
    free(folder);
    gather_file(&gathering, gathering.game ? ledge_path_join(gathering.game, LEDGE_PACK_FILE) : NULL, false);
    gather_includes(&gathering, document->source.path, document->root);
    LEDGE_JSON_EACH(member, document->root) {
        const char *key = ledge_json_key(member);
        if (ledge_json_get(gathering.tables, key) || strcmp(key, "blocks") == 0 ||
            strcmp(key, "entity_types") == 0) {
            define_all(gathering.tables, member);
        }
    }
    for (uint32_t index = 0; index < gathering.read.count; index++) {
        free(gathering.read.items[index]);
    }
    free(gathering.read.items);
    free(gathering.game);
    free(gathering.base);
    return gathering.tables;
}
