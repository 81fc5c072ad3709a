#include "saves/save.h"

#include "ledge/file.h"
#include "ledge/hash.h"
#include "saves/level_key.h"
#include "saves/save_files.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define STEM_LIMIT 40
#define AS " as "

LedgeProgress save_new_progress(const Save *save) {
    /* A game without lives keeps one, which is never lost. */
    return (LedgeProgress){.form = LEDGE_FORM_SMALL,
                           .lives = ledge_max(save->pack->identity.lives, 1),
                           .checkpoint = LEDGE_NONE};
}

void save_append_name_for(LedgeText *name, const char *path) {
    const char *stem = ledge_path_name(path);
    for (size_t index = 0; index < STEM_LIMIT && stem[index] && stem[index] != '.'; index++) {
        ledge_text_append_bytes(name, isalnum((unsigned char)stem[index]) ? &stem[index] : "-", 1);
    }
    ledge_text_format(name, "-%08" PRIx32, (uint32_t)ledge_hash_text(LEDGE_HASH_START, path));
}

static void forget_records(Save *save) {
    for (; save->records.count > 0; save->records.count--) {
        free(save->records.items[save->records.count - 1].found.items);
    }
}

static bool start_afresh(Save *save) {
    save->journey = (Journey){.progress = save_new_progress(save)};
    save->high_score = 0;
    forget_records(save);
    for (uint32_t index = 0; index < save->pack->levels.count; index++) {
        LevelRecord record = {.key = level_key(save->pack->levels.items[index].file, &save->names)};
        if (!record.key || !LEDGE_LIST_APPEND(save->records, record)) {
            return false;
        }
    }
    return true;
}

static char *pack_folder(const char *user_folder, const Pack *pack) {
    LedgeText name = {0};
    ledge_text_append(&name, "saves/");
    if (pack->is_campaign) {
        ledge_text_append(&name, "campaign");
    } else {
        save_append_name_for(&name, pack->real_path);
    }
    char *folder = user_folder && !name.failed ? ledge_path_join(user_folder, name.data) : NULL;
    ledge_text_free(&name);
    return folder;
}

bool save_load(Save *save, const char *user_folder, const Pack *pack, LedgeDiagnostics *diagnostics) {
    *save = (Save){.pack = pack};
    char *folder = pack_folder(user_folder, pack);
    bool loaded = start_afresh(save);
    SaveMerge merge = {save, save->journey};
    if (loaded && stored_file_open(&save->file, &save_format, folder, &merge, diagnostics)) {
        save->journey = merge.stored;
    } else {
        loaded = loaded && start_afresh(save);
    }
    save->unchanged = save->journey;
    if (loaded) {
        /* The gems that a damaged file still names are kept. */
        stored_file_open(&save->gem_file, &save_gem_format, folder, save, diagnostics);
        save->has_new_gems = save->gem_file.status == STORED_SET_ASIDE;
    }
    free(folder);
    return loaded;
}

void save_write(Save *save, LedgeDiagnostics *diagnostics) {
    if (save->has_new_gems) {
        save->has_new_gems = !stored_file_update(&save->gem_file, save, diagnostics);
    }
    for (uint32_t index = 0; index < save->pack->levels.count; index++) {
        LevelRecord *record = &save->records.items[index];
        record->gems = ledge_max(record->gems, ledge_min(save_gems_found(save, (int32_t)index), UINT16_MAX));
    }
    SaveMerge merge = {save, {.progress = save_new_progress(save)}};
    if (stored_file_update(&save->file, &merge, diagnostics)) {
        save->unchanged = save->journey;
    }
}

/* The times of a hero who plays differently are records of their own, with keys such as "1.json as ninja". */
static LevelRecord *timed_record(const Save *save, int32_t index) {
    const char *level = save->records.items[index].key;
    size_t length = strlen(level);
    for (uint32_t other = save->pack->levels.count; save->player && other < save->records.count; other++) {
        const char *key = save->records.items[other].key;
        if (strncmp(key, level, length) == 0 && strncmp(key + length, AS, strlen(AS)) == 0 &&
            strcmp(key + length + strlen(AS), save->player) == 0) {
            return &save->records.items[other];
        }
    }
    return save->player ? NULL : &save->records.items[index];
}

int32_t save_best_ticks(const Save *save, int32_t index) {
    const LevelRecord *record = timed_record(save, index);
    return record ? record->best_ticks : 0;
}

bool save_offer_time(Save *save, int32_t index, int32_t ticks) {
    if (!timed_record(save, index)) {
        LedgeText key = {0};
        ledge_text_format(&key, "%s" AS "%s", save->records.items[index].key, save->player);
        LevelRecord record = {.key = key.failed ? NULL : ledge_arena_copy_text(&save->names, key.data),
                              .cleared = true};
        ledge_text_free(&key);
        if (!record.key || !LEDGE_LIST_APPEND(save->records, record)) {
            return false;
        }
    }
    LevelRecord *record = timed_record(save, index);
    bool is_best = record->best_ticks == 0 || ticks < record->best_ticks;
    record->best_ticks = is_best ? ticks : record->best_ticks;
    return is_best;
}

bool save_add_gems(Save *save, int32_t index, const GemSet *gems) {
    GemSet *found = &save->records.items[index].found;
    uint32_t before = found->count;
    bool added = true;
    for (uint32_t gem = 0; added && gem < gems->count; gem++) {
        added = gems_add(found, gems->items[gem]);
    }
    save->has_new_gems |= found->count > before;
    return added;
}

int32_t save_gems_found(const Save *save, int32_t index) {
    const LevelRecord *record = &save->records.items[index];
    const PackLevel *entry = &save->pack->levels.items[index];
    return ledge_max(ledge_min(record->gems, entry->gems), gems_in_common(&record->found, &entry->gem_set));
}

bool save_has_gem(const Save *save, int32_t index, Gem gem) {
    const LevelRecord *record = &save->records.items[index];
    bool only_counted = (uint32_t)record->gems > record->found.count;
    return (only_counted && record->gems >= save->pack->levels.items[index].gems) ||
           gems_find(&record->found, gem);
}

SaveTotals save_totals(const Save *save, const Pack *pack) {
    SaveTotals totals = {0};
    bool all_timed = true;
    for (uint32_t index = 0; index < pack->levels.count; index++) {
        const LevelRecord *record = &save->records.items[index];
        int32_t gems = ledge_min(pack->levels.items[index].gems, UINT16_MAX);
        totals.cleared += record->cleared;
        totals.gems += gems;
        totals.gems_found += ledge_min(save_gems_found(save, (int32_t)index), gems);
        totals.best_ticks += save_best_ticks(save, (int32_t)index);
        all_timed &= save_best_ticks(save, (int32_t)index) > 0;
    }
    totals.best_ticks = all_timed ? totals.best_ticks : 0;
    return totals;
}

void save_free(Save *save) {
    stored_file_free(&save->file);
    stored_file_free(&save->gem_file);
    forget_records(save);
    free(save->records.items);
    ledge_arena_free(&save->names);
}
