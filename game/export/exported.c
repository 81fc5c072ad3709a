#include "export/exported.h"

#include "export/bundle.h"
#include "ledge/file.h"
#include "ledge/json.h"
#include "ledge/window.h"
#include "os/libraries.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>

char *program_folder(void) {
    static const char anchor[] = "any address in the program";
    char *program = ledge_os_library_path(anchor);
    char *folder = program ? ledge_path_folder(program) : NULL;
    free(program);
    return folder;
}

static void read_manifest(ExportedGame *game, const LedgeDocument *manifest, const char *folder) {
    const LedgeJson *play = ledge_json_require(manifest, manifest->root, "play");
    const LedgeJson *id = ledge_json_require(manifest, manifest->root, "id");
    const char *text = NULL;
    if (ledge_json_read_string(manifest, play, &text)) {
        game->path = ledge_path_join(folder, text);
    }
    if (ledge_json_read_string(manifest, ledge_json_require(manifest, manifest->root, "name"), &text)) {
        game->name = strdup(text);
    }
    if (ledge_json_read_string(manifest, id, &text)) {
        game->id = strdup(text);
        if (!*text || text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-")]) {
            ledge_json_error(manifest, id,
                             "this names a folder, so it may have only a to z, digits and hyphens");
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
        sound = ledge_document_is_sound(&manifest) && game->path && game->name && game->id;
        ledge_document_free(&manifest);
        report_messages(&diagnostics);
    }
    free(path);
    free(folder);
    return sound;
}

void exported_game_free(ExportedGame *game) {
    free(game->path);
    free(game->name);
    free(game->id);
}

char *exported_game_user_folder(const ExportedGame *game) {
    char *name = ledge_path_join("ledge/games", game->id);
    char *folder = name ? ledge_user_folder(name) : NULL;
    free(name);
    return folder;
}
