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

static bool list_records(Save *save) {
    for (uint32_t index = 0; index < save->pack->levels.count; index++) {
        LevelRecord record = {.key = level_key(save->pack->levels.items[index].file, &save->names)};
        if (!record.key || !LEDGE_LIST_APPEND(save->records, record)) {
            return false;
        }
    }
    return true;
}

/* Forgets all that save.json holds. */
static void start_afresh(Save *save) {
    save->journey = (Journey){.progress = save_new_progress(save)};
    save->high_score = 0;
    for (uint32_t index = 0; index < save->records.count; index++) {
        LevelRecord *record = &save->records.items[index];
        record->cleared = false;
        record->best_ticks = record->gems = 0;
    }
}

static void note_likenesses(Save *save) {
    for (uint32_t index = 0; index < save->pack->levels.count; index++) {
        const PackLevel *level = &save->pack->levels.items[index];
        if (!level->is_broken) {
            save->records.items[index].likeness =
                (Likeness){ledge_hash_text(LEDGE_HASH_START, level->name), level->content_hash};
        }
    }
}

static char *pack_folder(const char *user_folder, const Pack *pack) {
    LedgeText name = {0};
    ledge_text_append(&name, "saves/");
    if (pack->is_campaign || pack->is_exported) {
        ledge_text_append(&name, pack->is_campaign ? "campaign" : "game");
    } else {
        save_append_name_for(&name, pack->real_path);
    }
    char *folder = user_folder && !name.failed ? ledge_path_join(user_folder, name.data) : NULL;
    ledge_text_free(&name);
    return folder;
}

bool save_load(Save *save, const char *user_folder, const Pack *pack, LedgeDiagnostics *diagnostics) {
    *save = (Save){.pack = pack};
    if (!list_records(save)) {
        return false;
    }
    char *folder = pack_folder(user_folder, pack);
    start_afresh(save);
    SaveMerge merge = {save, save->journey};
    /* What a damaged file of gems or exits still names is kept. */
    if (pack->kind != PACK_SINGLE) {
        note_likenesses(save);
        stored_file_open(&save->course_file, &save_course_format, folder, &merge, diagnostics);
    }
    if (stored_file_open(&save->file, &save_format, folder, &merge, diagnostics)) {
        save->journey = merge.stored;
    } else {
        start_afresh(save);
    }
    save->unchanged = save->journey;
    stored_file_open(&save->gem_file, &save_gem_format, folder, save, diagnostics);
    save->has_new_gems = save->gem_file.status == STORED_SET_ASIDE;
    if (save->renamings.count > 0) {
        save_write(save, diagnostics);
    }
    free(folder);
    return true;
}

/* It goes first, since it tells which keys the other files have. Returns whether they may be written. */
static bool write_course(Save *save, LedgeDiagnostics *diagnostics) {
    if (!save->course_file.path || !save->file.path) {
        return save->renamings.count == 0;
    }
    note_likenesses(save);
    SaveMerge merge = {.save = save};
    LedgeDiagnostics problems = {0};
    bool written = stored_file_update(&save->course_file, &merge, &problems);
    save->has_restarted &= !written;
    /* A folder that cannot be written is reported once, for save.json. */
    if (save->course_file.status != STORED_UNWRITABLE || save->renamings.count > 0) {
        ledge_diagnostics_merge(diagnostics, &problems);
    }
    ledge_diagnostics_free(&problems);
    if (written && save->renamings.count > 0) {
        save_move_ghosts(save);
        save->has_new_gems |= save->gem_file.path && !stored_file_is_absent(save->gem_file.path);
    }
    return written || save->renamings.count == 0;
}

void save_write(Save *save, LedgeDiagnostics *diagnostics) {
    if (!write_course(save, diagnostics)) {
        return;
    }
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
    save->renamings.count = 0;
}

void save_restart(Save *save, LedgeDiagnostics *diagnostics) {
    save->journey = (Journey){.progress = save_new_progress(save)};
    if (save->abilities.count > 0) {
        save->abilities = (Names){0};
        save->has_restarted = true;
        save_write(save, diagnostics);
    }
}

const char *save_player_in(const Save *save, int32_t index) {
    return save->player && names_find(save->pack->levels.items[index].players, save->player) != LEDGE_NONE
               ? save->player
               : NULL;
}

/* The times of a hero who plays differently are records of their own, with keys such as "1.json as ninja". */
static LevelRecord *timed_record(const Save *save, int32_t index) {
    const char *level = save->records.items[index].key;
    const char *player = save_player_in(save, index);
    size_t length = strlen(level);
    for (uint32_t other = save->pack->levels.count; player && other < save->records.count; other++) {
        const char *key = save->records.items[other].key;
        if (strncmp(key, level, length) == 0 && strncmp(key + length, KEY_AS, strlen(KEY_AS)) == 0 &&
            strcmp(key + length + strlen(KEY_AS), player) == 0) {
            return &save->records.items[other];
        }
    }
    return player ? NULL : &save->records.items[index];
}

int32_t save_best_ticks(const Save *save, int32_t index) {
    const LevelRecord *record = timed_record(save, index);
    return record ? record->best_ticks : 0;
}

bool save_meets_target(const Save *save, int32_t index) {
    int32_t best_ticks = save_best_ticks(save, index);
    return best_ticks > 0 && best_ticks <= save->pack->levels.items[index].target_ticks;
}

bool save_offer_time(Save *save, int32_t index, int32_t ticks) {
    if (!timed_record(save, index)) {
        LedgeText key = {0};
        ledge_text_format(&key, "%s" KEY_AS "%s", save->records.items[index].key, save->player);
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
        all_timed &= !record->cleared || save_best_ticks(save, (int32_t)index) > 0;
        totals.exits += pack->levels.items[index].exits.count;
        totals.exits_found += save_exits_found(save, (int32_t)index);
        totals.targets += pack->levels.items[index].target_ticks > 0;
        totals.targets_met += save_meets_target(save, (int32_t)index);
    }
    totals.best_ticks = all_timed ? totals.best_ticks : 0;
    return totals;
}

void save_free(Save *save) {
    stored_file_free(&save->file);
    stored_file_free(&save->gem_file);
    stored_file_free(&save->course_file);
    for (uint32_t index = 0; index < save->records.count; index++) {
        free(save->records.items[index].found.items);
    }
    free(save->records.items);
    free(save->renamings.items);
    ledge_arena_free(&save->names);
}
