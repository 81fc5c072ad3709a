#include "export/exported.h"

#include "export/bundle.h"
#include "ledge/file.h"
#include "ledge/json.h"
#include "ledge/window.h"
#include "os/files.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>

char *program_folder(void) {
    char *program = ledge_os_program_path();
    char *folder = program ? ledge_path_folder(program) : NULL;
    free(program);
    return folder;
}

/* From `folder`, unless that is NULL. NULL after an error. */
static const char *read_text(ExportedGame *game, const LedgeDocument *manifest, const LedgeJson *value,
                             const char *folder) {
    const char *text = NULL;
    if (!ledge_json_read_string(manifest, value, &text)) {
        return NULL;
    }
    char *whole = ledge_path_join(folder ? folder : ".", text);
    text = whole ? ledge_arena_copy_text(&game->arena, whole) : NULL;
    free(whole);
    if (!text) {
        ledge_json_error(manifest, value, "out of memory");
    }
    return text;
}

static void read_manifest(ExportedGame *game, const LedgeDocument *manifest, const char *folder) {
    const LedgeJson *root = manifest->root;
    const LedgeJson *id = ledge_json_require(manifest, root, "id");
    game->path = read_text(game, manifest, ledge_json_require(manifest, root, "play"), folder);
    game->name = read_text(game, manifest, ledge_json_require(manifest, root, "name"), NULL);
    game->id = read_text(game, manifest, id, NULL);
    if (game->id && (!*game->id || game->id[strspn(game->id, "abcdefghijklmnopqrstuvwxyz0123456789-")])) {
        ledge_json_error(manifest, id, "this names a folder, so it may have only a to z, digits and hyphens");
    }
    LEDGE_JSON_EACH(plugin, ledge_json_get(root, "plugins")) {
        if (!LEDGE_LIST_APPEND(game->plugins, read_text(game, manifest, plugin, folder))) {
            ledge_json_error(manifest, plugin, "out of memory");
        }
    }
}

bool exported_game_find(ExportedGame *game) {
    *game = (ExportedGame){0};
    char *folder = program_folder();
    char *path = folder ? ledge_path_join(folder, EXPORT_MANIFEST) : NULL;
    bool sound = true;
    if (path && ledge_file_exists(path)) {
        LedgeDiagnostics diagnostics = {0};
        LedgeDocument manifest;
        if (ledge_document_read(&manifest, path, &diagnostics) &&
            ledge_document_check_format(&manifest, EXPORT_FORMAT) == LEDGE_FORMAT_READABLE) {
            read_manifest(game, &manifest, folder);
        }
        sound = ledge_document_is_sound(&manifest);
        ledge_document_free(&manifest);
        report_messages(&diagnostics);
    }
    free(path);
    free(folder);
    return sound;
}

void exported_game_free(ExportedGame *game) {
    free(game->plugins.items);
    ledge_arena_free(&game->arena);
}

char *exported_game_user_folder(const ExportedGame *game) {
    char *name = ledge_path_join("ledge/games", game->id);
    char *folder = name ? ledge_user_folder(name) : NULL;
    free(name);
    return folder;
}
