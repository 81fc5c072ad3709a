/* Writing an export as a .zip or a .tar.gz, through libarchive. */
#include "export/export.h"

#include "export_configuration.h"

#if EXPORT_HAS_ARCHIVES

#include "ledge/file.h"
#include "os/files.h"
#include "os/process.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

/* Every file is from the start of 2000, so that the same game gives the same bytes. */
#define FILE_TIME 946684800

/* Whether it has nothing but what an export has: one folder, with a manifest, and no file of another date. */
static bool is_export(const char *path) {
    struct archive *reader = archive_read_new();
    if (!reader) {
        return false;
    }
    archive_read_support_format_zip(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_filter_gzip(reader);
    bool has_manifest = false;
    struct archive_entry *entry = NULL;
    int status = archive_read_open_filename(reader, path, 1 << 16);
    while (status == ARCHIVE_OK && (status = archive_read_next_header(reader, &entry)) == ARCHIVE_OK &&
           archive_entry_mtime(entry) == FILE_TIME) {
        const char *name = archive_entry_pathname(entry);
        const char *slash = name ? strchr(name, '/') : NULL;
        has_manifest |= slash && strcmp(slash + 1, EXPORT_MANIFEST) == 0;
    }
    archive_read_free(reader);
    return has_manifest && status == ARCHIVE_EOF;
}

/* libarchive takes names in the locale's encoding, and writes a zip's times in the local zone. */
static void forget_whereabouts(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8")) {
        (void)setlocale(LC_CTYPE, "en_US.UTF-8");
    }
    (void)setenv("TZ", "UTC0", true);
}

bool may_write_archive(Bundle *bundle, const char *path) {
    forget_whereabouts();
    OsFileStatus status = ledge_os_status(path);
    if (status.type == OS_FOLDER) {
        ledge_report_file(bundle->diagnostics, LEDGE_ERROR, path,
                          "this is a folder; name the archive's file");
    } else if (status.type == OS_ORDINARY_FILE && status.size > 0 && !ledge_os_is_stream(path) &&
               !is_export(path)) {
        ledge_report_file(bundle->diagnostics, LEDGE_ERROR, path,
                          "`ledge export` did not make this file, or it has been added to; name another, or "
                          "remove it first");
    }
    return bundle_is_sound(bundle);
}

/* A failed write is caught when the output is committed. */
static la_ssize_t write_bytes(struct archive *writer, void *stream, const void *bytes, size_t size) {
    (void)writer;
    (void)fwrite(bytes, 1, size, stream);
    return (la_ssize_t)size;
}

static bool write_entry(struct archive *writer, const char *name, const BundleFile *file) {
    struct archive_entry *entry = archive_entry_new();
    if (!entry) {
        return false;
    }
    archive_entry_set_pathname(entry, name);
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_perm(entry, file->is_program ? 0755 : 0644);
    archive_entry_set_size(entry, (la_int64_t)file->size);
    archive_entry_set_mtime(entry, FILE_TIME, 0);
    bool written =
        archive_write_header(writer, entry) == ARCHIVE_OK &&
        (file->size == 0 || archive_write_data(writer, file->bytes, file->size) == (la_ssize_t)file->size);
    archive_entry_free(entry);
    return written;
}

static bool choose_format(struct archive *writer, ExportTarget target) {
    archive_write_set_bytes_in_last_block(writer, 1);
    if (target == TARGET_WINDOWS) {
        return archive_write_set_format_zip(writer) == ARCHIVE_OK;
    }
    return archive_write_set_format_pax_restricted(writer) == ARCHIVE_OK &&
           archive_write_add_filter_gzip(writer) == ARCHIVE_OK &&
           archive_write_set_options(writer, "gzip:!timestamp") == ARCHIVE_OK;
}

static bool fill_archive(Bundle *bundle, const char *path, const char *top, ExportTarget target) {
    struct archive *writer = archive_write_new();
    LedgeOutput output = {0};
    if (!bundle_has_memory(bundle, writer != NULL) ||
        !ledge_output_open(&output, path, bundle->diagnostics)) {
        archive_write_free(writer);
        return false;
    }
    bool written = choose_format(writer, target) &&
                   archive_write_open(writer, output.stream, NULL, write_bytes, NULL) == ARCHIVE_OK;
    for (uint32_t index = 0; written && index < bundle->files.count; index++) {
        const BundleFile *file = &bundle->files.items[index];
        written = write_entry(writer, bundle_format(bundle, "%s/%s", top, file->name), file);
    }
    if (!written || archive_write_close(writer) != ARCHIVE_OK) {
        const char *cause = archive_error_string(writer);
        ledge_report_file(bundle->diagnostics, LEDGE_ERROR, path, "cannot write the archive: %s",
                          cause ? cause : "out of memory");
    }
    archive_write_free(writer);
    if (!bundle_is_sound(bundle)) {
        ledge_output_discard(&output);
        return false;
    }
    return ledge_output_commit(&output, bundle->diagnostics);
}

bool write_archive(Bundle *bundle, const char *path, const char *top, ExportTarget target) {
    forget_whereabouts();
    const char *folder = bundle_keep(bundle, ledge_path_folder(path));
    const char *old = nearest_folder(bundle, folder);
    /* An interruption removes a temporary file, but would leave the folders that were made for it. */
    if (old != folder) {
        ledge_os_hold_signals();
    }
    bool written =
        ledge_folder_create(folder, bundle->diagnostics) && fill_archive(bundle, path, top, target);
    for (const char *made = folder; !written && *made && strcmp(made, old) != 0;
         made = bundle_keep(bundle, ledge_path_folder(made))) {
        (void)remove(made);
    }
    if (old != folder) {
        ledge_os_release_signals();
    }
    return written;
}

#else

bool may_write_archive(Bundle *bundle, const char *path) {
    ledge_report_file(bundle->diagnostics, LEDGE_ERROR, path,
                      "this Ledge was built without libarchive, so it cannot write an archive; install "
                      "libarchive-dev, and build it again");
    return false;
}

bool write_archive(Bundle *bundle, const char *path, const char *top, ExportTarget target) {
    (void)top, (void)target;
    return may_write_archive(bundle, path);
}

#endif
