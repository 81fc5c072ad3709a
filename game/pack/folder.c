/* A folder with no pack file, as a pack of the levels that are in it. */
#include "ledge/file.h"
#include "pack/reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Numbers go by their value, so "level-9" comes before "level-10". */
static int compare_naturally(const void *first_name, const void *second_name) {
    const char *first = *(const char *const *)first_name;
    const char *second = *(const char *const *)second_name;
    int order = 0;
    while (order == 0 && (*first || *second)) {
        if (isdigit((unsigned char)*first) && isdigit((unsigned char)*second)) {
            char *first_end;
            char *second_end;
            unsigned long long first_number = strtoull(first, &first_end, 10);
            unsigned long long second_number = strtoull(second, &second_end, 10);
            order = (first_number > second_number) - (first_number < second_number);
            first = first_end;
            second = second_end;
        } else {
            order = tolower((unsigned char)*first++) - tolower((unsigned char)*second++);
        }
    }
    return order ? order : strcmp(*(const char *const *)first_name, *(const char *const *)second_name);
}

static bool may_be_level(const char *name) {
    static const char *const extensions[] = {".json", ".jsonc", ".txt", ".tmj", ".tmx", ".world", ".ldtk"};
    bool found = false;
    for (size_t index = 0; index < LEDGE_COUNT(extensions); index++) {
        found |= ledge_path_has_extension(name, extensions[index]);
    }
    return found;
}

/* Whether a level uses the file, as it does its definitions. */
static bool is_included(const LedgeLoadRecord *used, const char *path) {
    for (uint32_t index = 0; index < used->files.count; index++) {
        if (ledge_path_is_same_file(used->files.items[index], path)) {
            return true;
        }
    }
    return false;
}

/* A folder holds other things too, so a file that is no level is only left out. */
static void try_level(PackReader *reader, const char *name, LedgeLoadRecord *used,
                      LedgeDiagnostics *refusals) {
    const char *path = pack_keep(reader->pack, ledge_path_join(reader->folder, name));
    LedgeLoadRecord record = {0};
    LedgeDiagnostics errors = {0};
    reader->options.record = &record;
    if (path && pack_add_level(reader, name, path, &errors)) {
        for (uint32_t index = 0; index < record.files.count; index++) {
            bool is_own = strcmp(record.files.items[index], path) == 0;
            ledge_load_record_file(is_own ? NULL : used, record.files.items[index]);
        }
    }
    reader->options.record = NULL;
    for (size_t index = 0; index < errors.count; index++) {
        if (errors.items[index].severity == LEDGE_ERROR) {
            ledge_report_file(refusals, LEDGE_WARNING, path, "left out, as it does not load as a level: %s",
                              errors.items[index].text);
            break;
        }
    }
    ledge_diagnostics_free(&errors);
    ledge_load_record_free(&record);
}

/* A map that a world or an overlay names is played as a part of that. */
static void drop_included(Pack *pack, const LedgeLoadRecord *used) {
    uint32_t kept = 0;
    for (uint32_t index = 0; index < pack->levels.count; index++) {
        if (!is_included(used, pack->levels.items[index].path)) {
            pack->levels.items[kept++] = pack->levels.items[index];
        }
    }
    pack->levels.count = kept;
}

bool pack_read_folder(PackReader *reader) {
    reader->pack->kind = PACK_FOLDER;
    char **names = ledge_folder_list(reader->folder, "");
    size_t count = 0;
    while (names && names[count]) {
        count++;
    }
    if (names) {
        qsort(names, count, sizeof *names, compare_naturally);
    }
    LedgeLoadRecord used = {0};
    LedgeDiagnostics refusals = {0};
    for (size_t index = 0; index < count; index++) {
        if (may_be_level(names[index])) {
            try_level(reader, names[index], &used, &refusals);
        }
    }
    drop_included(reader->pack, &used);
    for (size_t index = 0; index < refusals.count; index++) {
        const LedgeDiagnostic *refusal = &refusals.items[index];
        if (!is_included(&used, refusal->path)) {
            ledge_report_file(reader->diagnostics, LEDGE_WARNING, refusal->path, "%s", refusal->text);
        }
    }
    if (reader->pack->levels.count == 0) {
        ledge_report_file(reader->diagnostics, LEDGE_ERROR, reader->folder,
                          "this folder has no " PACK_FILE_NAME " and no level that loads");
    }
    ledge_diagnostics_free(&refusals);
    ledge_load_record_free(&used);
    free(names);
    return reader->pack->levels.count > 0 && pack_lay_usual_course(reader);
}
