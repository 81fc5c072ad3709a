#include "saves/save.h"

#include "ledge/file.h"
#include "ledge/hash.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define STEM_LIMIT 40

static const LedgeParameter progress_parameters[] = {
    {LEDGE_PARAMETER(LedgeProgress, form, LEDGE_CHOICE), .choices = ledge_form_names},
    {LEDGE_PARAMETER(LedgeProgress, lives, LEDGE_INTEGER), .minimum = 1, .maximum = LIVES_LIMIT},
    {LEDGE_PARAMETER(LedgeProgress, coins, LEDGE_INTEGER), .maximum = INT32_MAX},
    {LEDGE_PARAMETER(LedgeProgress, coins_collected, LEDGE_INTEGER), .maximum = INT32_MAX},
    {LEDGE_PARAMETER(LedgeProgress, score, LEDGE_INTEGER), .maximum = INT32_MAX},
    {0},
};

static const LedgeParameter record_parameters[] = {
    {LEDGE_PARAMETER(LevelRecord, cleared, LEDGE_BOOLEAN)},
    {LEDGE_PARAMETER(LevelRecord, best_ticks, LEDGE_INTEGER), .maximum = INT32_MAX},
    {LEDGE_PARAMETER(LevelRecord, gems, LEDGE_INTEGER), .maximum = UINT16_MAX},
    {0},
};

typedef struct Reading {
    Save *save;
    uint32_t level_count;
} Reading;

LedgeProgress save_new_progress(void) {
    return (LedgeProgress){.form = LEDGE_FORM_SMALL, .lives = STARTING_LIVES, .checkpoint = LEDGE_NONE};
}

/* Appends a file name that a person can recognise, and that no other path has. */
static void append_name_for(LedgeText *name, const char *path) {
    const char *stem = ledge_path_name(path);
    for (size_t index = 0; index < STEM_LIMIT && stem[index] && stem[index] != '.'; index++) {
        ledge_text_append_bytes(name, isalnum((unsigned char)stem[index]) ? &stem[index] : "-", 1);
    }
    ledge_text_format(name, "-%08" PRIx32, (uint32_t)ledge_hash_text(LEDGE_HASH_START, path));
}

static int32_t find_level(const Reading *reading, const char *name) {
    for (uint32_t index = 0; index < reading->level_count; index++) {
        if (strcmp(reading->save->records.items[index].name, name) == 0) {
            return (int32_t)index;
        }
    }
    return LEDGE_NONE;
}

static void read_record(const Reading *reading, const LedgeDocument *document, const LedgeJson *member) {
    Save *save = reading->save;
    LevelRecord record = {.name = ledge_arena_copy_text(&save->names, ledge_json_key(member))};
    if (record.name &&
        ledge_json_read_struct(document, member, record_parameters, NULL, &record, &save->names)) {
        int32_t index = find_level(reading, record.name);
        if (index != LEDGE_NONE) {
            save->records.items[index] = record;
        } else if (!LEDGE_LIST_APPEND(save->records, record)) {
            ledge_json_error(document, member, "out of memory");
        }
    }
}

static void read_save(void *target, const LedgeDocument *document) {
    static const char *const keys[] = {"level", "progress", "high_score", "levels", NULL};
    const Reading *reading = target;
    Save *save = reading->save;
    const LedgeJson *root = document->root;
    ledge_json_check_keys(document, root, NULL, keys);
    const char *level;
    if (ledge_json_read_string(document, ledge_json_get(root, "level"), &level)) {
        save->journey.level = ledge_max(find_level(reading, level), 0);
    }
    ledge_json_read_struct(document, ledge_json_get(root, "progress"), progress_parameters, NULL,
                           &save->journey.progress, &save->names);
    ledge_json_read_integer(document, ledge_json_get(root, "high_score"), 0, INT32_MAX, &save->high_score);
    if (ledge_json_expect(document, ledge_json_get(root, "levels"), LEDGE_JSON_OBJECT)) {
        LEDGE_JSON_EACH(member, ledge_json_get(root, "levels")) {
            read_record(reading, document, member);
        }
    }
}

static bool start_afresh(Save *save, const Pack *pack) {
    save->journey = (Journey){.progress = save_new_progress()};
    save->high_score = 0;
    save->records.count = 0;
    for (uint32_t index = 0; index < pack->levels.count; index++) {
        if (!LEDGE_LIST_APPEND(save->records, (LevelRecord){.name = pack->levels.items[index].file})) {
            return false;
        }
    }
    return true;
}

bool save_load(Save *save, const char *user_folder, const Pack *pack, LedgeDiagnostics *diagnostics) {
    *save = (Save){0};
    LedgeText name = {0};
    ledge_text_append(&name, "saves/");
    if (pack->is_campaign) {
        ledge_text_append(&name, "campaign");
    } else {
        append_name_for(&name, pack->real_path);
    }
    ledge_text_append(&name, "/save.json");
    Reading reading = {save, pack->levels.count};
    bool loaded = !name.failed && start_afresh(save, pack) &&
                  (stored_file_open(&save->file, user_folder, name.data, read_save, &reading, diagnostics) ||
                   start_afresh(save, pack));
    ledge_text_free(&name);
    return loaded;
}

void save_write(Save *save, LedgeDiagnostics *diagnostics) {
    LedgeJson *root = stored_file_new_root();
    ledge_json_add_string(root, "level", save->records.items[save->journey.level].name);
    ledge_json_add_struct(ledge_json_add_object(root, "progress"), progress_parameters,
                          &save->journey.progress);
    ledge_json_add_number(root, "high_score", save->high_score);
    LedgeJson *levels = ledge_json_add_object(root, "levels");
    for (uint32_t index = 0; index < save->records.count; index++) {
        const LevelRecord *record = &save->records.items[index];
        if (record->cleared) {
            ledge_json_add_struct(ledge_json_add_object(levels, record->name), record_parameters, record);
        }
    }
    stored_file_write(&save->file, root, diagnostics);
}

SaveTotals save_totals(const Save *save, const Pack *pack) {
    SaveTotals totals = {0};
    bool all_timed = true;
    for (uint32_t index = 0; index < pack->levels.count; index++) {
        const LevelRecord *record = &save->records.items[index];
        int32_t gems = ledge_min(pack->levels.items[index].gems, UINT16_MAX);
        totals.cleared += record->cleared;
        totals.gems += gems;
        totals.gems_found += ledge_min(record->gems, gems);
        totals.best_ticks += record->best_ticks;
        all_timed &= record->best_ticks > 0;
    }
    totals.best_ticks = all_timed ? totals.best_ticks : 0;
    return totals;
}

static char *ghost_path(const Save *save, int32_t index) {
    if (!save->file.path) {
        return NULL;
    }
    LedgeText path = {0};
    ledge_text_append_bytes(&path, save->file.path,
                            (size_t)(ledge_path_name(save->file.path) - save->file.path));
    append_name_for(&path, save->records.items[index].name);
    ledge_text_append(&path, ".replay");
    return ledge_text_take(&path);
}

bool save_read_ghost(const Save *save, int32_t index, const LedgeLevel *level, LedgeReplay *ghost) {
    *ghost = LEDGE_EMPTY_SCRIPT;
    char *path = ghost_path(save, index);
    bool fits = path && ledge_replay_read(ghost, path, NULL) && ghost->has_level_hash &&
                ghost->level_hash == level->hash;
    if (!fits) {
        ledge_replay_free(ghost);
    }
    free(path);
    return fits;
}

void save_write_ghost(const Save *save, int32_t index, const LedgeReplay *ghost) {
    char *path = ghost_path(save, index);
    if (path) {
        ledge_replay_write(ghost, path, NULL);
    }
    free(path);
}

void save_free(Save *save) {
    stored_file_free(&save->file);
    free(save->records.items);
    ledge_arena_free(&save->names);
}
