#include "pack/pack.h"

#include "ledge/file.h"
#include "ledge/pack.h"
#include "os/files.h"
#include "pack/reader.h"

#include <stdlib.h>
#include <string.h>

#define CAMPAIGN "levels/campaign/" PACK_FILE_NAME

bool pack_is_pack(const char *path) {
    if (ledge_path_is_folder(path)) {
        return true;
    }
    if (!ledge_path_has_extension(path, ".json")) {
        return false;
    }
    LedgeDiagnostics ignored = {0};
    LedgeDocument document;
    ledge_document_read(&document, path, &ignored);
    bool is_pack =
        !ledge_json_get(document.root, "tiles") &&
        (ledge_json_get(document.root, "levels") || strcmp(ledge_path_name(path), PACK_FILE_NAME) == 0);
    ledge_document_free(&document);
    ledge_diagnostics_free(&ignored);
    return is_pack;
}

/* The pack file in a folder that has one; else the path itself. */
static const char *resolve(Pack *pack, const char *path) {
    const char *inside =
        ledge_path_is_folder(path) ? pack_keep(pack, ledge_path_join(path, PACK_FILE_NAME)) : NULL;
    return inside && ledge_file_exists(inside) ? inside : path;
}

static void read_around(Pack *pack, const char *level_path, LedgeLoadRecord *record,
                        LedgeDiagnostics *diagnostics) {
    const char *folder = pack_keep(pack, ledge_pack_find(level_path));
    const char *file = folder ? pack_keep(pack, ledge_path_join(folder, PACK_FILE_NAME)) : NULL;
    if (!file) {
        return;
    }
    const char *real_folder = pack_keep(pack, ledge_os_real_path(folder));
    pack->identity.name = ledge_path_name(real_folder ? real_folder : folder);
    LedgeDiagnostics mistakes = {0};
    if (!pack_read_identity_alone(
            &(PackReader){.pack = pack, .folder = folder, .options.record = record, .diagnostics = &mistakes},
            file)) {
        ledge_report_file(
            diagnostics, LEDGE_WARNING, file,
            "this has mistakes, so the game may not look as it should; `ledge check` on it lists them");
    }
    ledge_diagnostics_free(&mistakes);
}

void pack_load_around(Pack *pack, const char *level_path, LedgeDiagnostics *diagnostics) {
    *pack = (Pack){.kind = PACK_SINGLE, .identity = identity_default()};
    read_around(pack, level_path, NULL, diagnostics);
}

bool pack_load(Pack *pack, const char *path, const LedgeLoadOptions *options, LedgeDiagnostics *diagnostics) {
    *pack = (Pack){.identity = identity_default()};
    const char *campaign = pack_keep(pack, ledge_data_path(CAMPAIGN));
    path = path ? resolve(pack, path) : campaign;
    const char *folder =
        !path || ledge_path_is_folder(path) ? path : pack_keep(pack, ledge_path_folder(path));
    if (!campaign || !folder) {
        ledge_report_file(diagnostics, LEDGE_ERROR, CAMPAIGN, "out of memory");
        return false;
    }
    pack->is_campaign = ledge_path_is_same_file(path, campaign);
    const char *real_path = pack_keep(pack, ledge_os_real_path(path));
    const char *real_folder = pack_keep(pack, ledge_os_real_path(folder));
    pack->real_path = real_path ? real_path : path;
    pack->identity.name = ledge_path_name(real_folder ? real_folder : folder);

    if (pack_is_pack(path)) {
        PackReader reader = {pack, folder, *options, diagnostics};
        return folder == path ? pack_read_folder(&reader) : pack_read_file(&reader, path);
    }
    pack->kind = PACK_SINGLE;
    read_around(pack, path, options->record, diagnostics);
    const char *file = ledge_path_name(pack->real_path);
    return LEDGE_LIST_APPEND(pack->levels, (PackLevel){.file = file, .path = path, .name = file});
}

void pack_free(Pack *pack) {
    free(pack->levels.items);
    ledge_arena_free(&pack->arena);
}
