/* Writing an export as a folder. Its manifest lists what was written, with hashes, so that the next export
 * replaces only that: a user may keep files of their own there, such as .git. */
#include "export/export.h"

#include "ledge/file.h"
#include "os/files.h"
#include "os/process.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    DRAFT_NAMES = 1000,
};

static const char *hash_text(Bundle *bundle, const BundleFile *file) {
    return bundle_format(bundle, "%016" PRIx64, bundle_file_hash(file));
}

static const char *join(Bundle *bundle, const char *folder, const char *name) {
    return bundle_keep(bundle, ledge_path_join(folder, name));
}

/* What an earlier export wrote there, or NULL. The caller frees the document. */
static const LedgeJson *read_manifest(Bundle *bundle, const char *folder, LedgeDocument *manifest) {
    const char *path = join(bundle, folder, EXPORT_MANIFEST);
    LedgeDiagnostics ignored = {0};
    *manifest = (LedgeDocument){0};
    if (ledge_file_stamp(path)) {
        ledge_document_read(manifest, path, &ignored);
    }
    ledge_diagnostics_free(&ignored);
    const LedgeJson *files = ledge_json_get(manifest->root, "exported_by_ledge");
    return ledge_json_type(files) == LEDGE_JSON_OBJECT ? files : NULL;
}

static void add_manifest(Bundle *bundle) {
    LedgeJson *root = ledge_json_new_object();
    ledge_json_add_number(root, "format", EXPORT_FORMAT);
    LedgeJson *files = ledge_json_add_object(root, "exported_by_ledge");
    for (uint32_t index = 0; index < bundle->files.count; index++) {
        const BundleFile *file = &bundle->files.items[index];
        ledge_json_add_string(files, file->name, hash_text(bundle, file));
    }
    LedgeText text = {.failed = !ledge_json_is_complete(root)};
    ledge_json_format(root, &text);
    bundle_add_text(bundle, EXPORT_MANIFEST, &text);
    ledge_json_free(root);
}

static bool has_hash(Bundle *bundle, const char *path, const char *hash) {
    size_t size = 0;
    char *bytes = hash && ledge_file_stamp(path) ? ledge_file_read(path, &size, NULL) : NULL;
    bool same = bytes && strcmp(hash_text(bundle, &(BundleFile){.bytes = bytes, .size = size}), hash) == 0;
    free(bytes);
    return same;
}

static void check_file(Bundle *bundle, const char *folder, const BundleFile *file, const LedgeJson *earlier) {
    const char *path = join(bundle, folder, file->name);
    const char *problem = NULL;
    char *inside = ledge_path_inside(folder, file->name, &problem);
    OsFileStatus status = ledge_os_status(path);
    const char *hash = ledge_json_string(ledge_json_get(earlier, file->name));
    if (!inside || status.error == ENOTDIR) {
        ledge_report_file(bundle->diagnostics, LEDGE_ERROR, path, "the export needs this place, but it %s",
                          inside ? "has a file where a folder should be" : problem);
    } else if (status.type != OS_MISSING && !has_hash(bundle, path, hash) &&
               !has_hash(bundle, path, hash_text(bundle, file))) {
        ledge_report_file(bundle->diagnostics, LEDGE_ERROR, path,
                          "this was %s since the last export, and would be overwritten; move it away, or "
                          "name another folder",
                          hash ? "changed" : "added");
    }
    free(inside);
}

bool may_write_folder(Bundle *bundle, const char *path) {
    OsFileType type = ledge_os_status(path).type;
    if (type == OS_MISSING) {
        return true;
    }
    LedgeDocument manifest;
    const LedgeJson *earlier = read_manifest(bundle, path, &manifest);
    char **names = ledge_folder_list(path, "");
    if (type != OS_FOLDER) {
        ledge_report_file(bundle->diagnostics, LEDGE_ERROR, path,
                          "this is a file, and a page needs a folder; name another");
    } else if (!earlier && (!names || names[0])) {
        ledge_report_file(
            bundle->diagnostics, LEDGE_ERROR, path,
            "`ledge export` did not make this folder, so it leaves it alone; name a new or an empty one");
    }
    for (uint32_t index = 0; earlier && index < bundle->files.count; index++) {
        check_file(bundle, path, &bundle->files.items[index], earlier);
    }
    free(names);
    ledge_document_free(&manifest);
    return bundle_is_sound(bundle);
}

/* Only an empty one goes. */
static void remove_folder(const char *path) {
    char *link = ledge_os_read_link(path);
    if (!link && ledge_path_is_folder(path)) {
        (void)remove(path);
    }
    free(link);
}

/* And then the folders that this leaves empty, up to `top`. */
static void remove_file(Bundle *bundle, const char *top, const char *name) {
    (void)remove(join(bundle, top, name));
    while (strchr(name, '/')) {
        name = bundle_keep(bundle, ledge_path_folder(name));
        remove_folder(join(bundle, top, name));
    }
}

static bool succeeded(Bundle *bundle, const char *path, int error) {
    if (error) {
        ledge_report_file(bundle->diagnostics, LEDGE_ERROR, path, "cannot write the export: %s",
                          strerror(error));
    }
    return !error;
}

static bool make_room(Bundle *bundle, const char *file) {
    return ledge_folder_create(bundle_keep(bundle, ledge_path_folder(file)), bundle->diagnostics);
}

static int write_file(const char *path, const BundleFile *file) {
    FILE *stream = fopen(path, "wb");
    if (!stream) {
        return errno;
    }
    bool written = fwrite(file->bytes, 1, file->size, stream) == file->size && fflush(stream) == 0;
    int error = written ? ledge_os_store(stream) : errno;
    return fclose(stream) == 0 || error ? error : errno;
}

/* A new hidden folder in `parent`, or NULL. */
static const char *start_draft(Bundle *bundle, const char *parent, const char *path) {
    const char *draft = NULL;
    int error = EEXIST;
    for (int attempt = 0; error == EEXIST && attempt < DRAFT_NAMES; attempt++) {
        draft = join(bundle, parent, bundle_format(bundle, ".ledge-%d.part", attempt));
        error = ledge_os_create_folder(draft);
    }
    return succeeded(bundle, path, error) ? draft : NULL;
}

static void move_file(Bundle *bundle, const char *draft, const char *folder, const char *name) {
    const char *path = join(bundle, folder, name);
    if (bundle_is_sound(bundle) && make_room(bundle, path)) {
        succeeded(bundle, path, ledge_os_keep_temporary(join(bundle, draft, name), path));
    }
}

/* The manifest goes last. If the power fails before that, each file is the old one or the new, and exporting
 * again accepts either. */
static void renew(Bundle *bundle, const char *draft, const char *folder) {
    LedgeDocument manifest;
    const LedgeJson *earlier = read_manifest(bundle, folder, &manifest);
    for (uint32_t index = 0; index < bundle->files.count; index++) {
        if (strcmp(bundle->files.items[index].name, EXPORT_MANIFEST) != 0) {
            move_file(bundle, draft, folder, bundle->files.items[index].name);
        }
    }
    LEDGE_JSON_EACH(entry, bundle_is_sound(bundle) ? earlier : NULL) {
        const char *name = ledge_json_key(entry);
        char *path =
            bundle_find(bundle, name) ? NULL : ledge_path_inside(folder, name, &(const char *){NULL});
        if (path && has_hash(bundle, path, ledge_json_string(entry))) {
            remove_file(bundle, folder, name);
        }
        free(path);
    }
    move_file(bundle, draft, folder, EXPORT_MANIFEST);
    ledge_document_free(&manifest);
}

const char *nearest_folder(Bundle *bundle, const char *path) {
    while (bundle_is_sound(bundle) && ledge_os_status(path).type == OS_MISSING && strcmp(path, ".") != 0) {
        path = bundle_keep(bundle, ledge_path_folder(path));
    }
    return path;
}

bool write_folder(Bundle *bundle, const char *path) {
    add_manifest(bundle);
    bool exists = ledge_path_is_folder(path);
    /* The draft must be on the same disk as the folder. */
    const char *parent = nearest_folder(bundle, path);
    /* What is left takes a moment, and either ends or is undone. */
    ledge_os_hold_signals();
    const char *draft = bundle_is_sound(bundle) ? start_draft(bundle, parent, path) : NULL;
    for (uint32_t index = 0; draft && bundle_is_sound(bundle) && index < bundle->files.count; index++) {
        const BundleFile *file = &bundle->files.items[index];
        const char *place = join(bundle, draft, file->name);
        if (make_room(bundle, place)) {
            succeeded(bundle, path, write_file(place, file));
        }
    }
    bool moved = false;
    if (bundle_is_sound(bundle) && exists) {
        renew(bundle, draft, path);
    } else if (bundle_is_sound(bundle) && make_room(bundle, path)) {
        moved = succeeded(bundle, path, ledge_os_keep_temporary(draft, path));
    }
    if (draft && !moved) {
        for (uint32_t index = 0; index < bundle->files.count; index++) {
            remove_file(bundle, draft, bundle->files.items[index].name);
        }
        remove_folder(draft);
    }
    ledge_os_release_signals();
    return bundle_is_sound(bundle);
}
