/* Reading save.json and gems.json, which merges them into the records, and writing them. */
#include "ledge/file.h"
#include "ledge/load.h"
#include "saves/level_key.h"
#include "saves/save_files.h"

#include <stdlib.h>
#include <string.h>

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

/* ---- Finding a level's record ---- */

int32_t save_find_record(const Save *save, const char *key) {
    for (uint32_t index = 0; index < save->records.count; index++) {
        if (strcmp(save->records.items[index].key, key) == 0) {
            return (int32_t)index;
        }
    }
    return LEDGE_NONE;
}

static bool has_ghost(const Save *save, uint32_t index) {
    char *path = save_ghost_path(save, index);
    bool exists = path && ledge_file_exists(path);
    free(path);
    return exists;
}

/* The level that release 1.0 meant by a key. Where several had the same, it wrote the cleared ones in the
 * pack's order: so it is one that no earlier key has claimed, and one with a ghost was surely cleared. */
static int32_t find_old_record(const Save *save, const char *key) {
    int32_t best = LEDGE_NONE;
    int32_t best_rank = -1;
    for (uint32_t index = 0; index < save->pack->levels.count; index++) {
        if (level_key_was(key, save->pack->levels.items[index].file)) {
            int32_t rank = 2 * has_ghost(save, index) + !save->records.items[index].claimed;
            best = rank > best_rank ? (int32_t)index : best;
            best_rank = ledge_max(rank, best_rank);
        }
    }
    return best;
}

/* What a key of the files is called now. A hero's times follow their level. */
static const char *present_key(Save *save, const char *key) {
    for (uint32_t index = 0; index < save->renamings.count; index++) {
        Renaming renaming = save->renamings.items[index];
        size_t length = strlen(renaming.from);
        if (strncmp(key, renaming.from, length) == 0 &&
            (!key[length] || strncmp(key + length, KEY_AS, strlen(KEY_AS)) == 0)) {
            LedgeText text = {0};
            ledge_text_format(&text, "%s%s", renaming.to, key + length);
            const char *renamed = text.failed ? NULL : ledge_arena_copy_text(&save->names, text.data);
            ledge_text_free(&text);
            return renamed ? renamed : key;
        }
    }
    return key;
}

static int32_t find_level(const Save *save, const char *key) {
    int32_t index = save_find_record(save, key);
    return index != LEDGE_NONE ? index : find_old_record(save, key);
}

LevelRecord *save_record_for(Save *save, const LedgeDocument *document, const LedgeJson *member) {
    char *key = strdup(ledge_json_key(member));
    int32_t index = LEDGE_NONE;
    if (key) {
        level_key_unmark(key);
        index = find_level(save, present_key(save, key));
    }
    if (key && index == LEDGE_NONE) {
        LevelRecord record = {.key = ledge_arena_copy_text(&save->names, present_key(save, key))};
        index = record.key && LEDGE_LIST_APPEND(save->records, record) ? (int32_t)save->records.count - 1
                                                                       : LEDGE_NONE;
    }
    free(key);
    if (index == LEDGE_NONE) {
        ledge_json_error(document, member, "out of memory");
        return NULL;
    }
    return &save->records.items[index];
}

const LedgeJson *save_levels_of(const LedgeDocument *document) {
    const LedgeJson *levels = ledge_json_get(document->root, "levels");
    return ledge_json_expect(document, levels, LEDGE_JSON_OBJECT) ? levels : NULL;
}

/* ---- save.json ---- */

static void merge_record(Save *save, const LedgeDocument *document, const LedgeJson *member) {
    LevelRecord stored = {0};
    LevelRecord *record =
        ledge_json_read_struct(document, member, record_parameters, NULL, &stored, &save->names)
            ? save_record_for(save, document, member)
            : NULL;
    if (record) {
        record->claimed = true;
        record->cleared |= stored.cleared;
        record->gems = ledge_max(record->gems, stored.gems);
        if (stored.best_ticks > 0 && (record->best_ticks == 0 || stored.best_ticks < record->best_ticks)) {
            record->best_ticks = stored.best_ticks;
        }
    }
}

static void read_save(void *target, const LedgeDocument *document) {
    static const char *const keys[] = {"level", "progress", "high_score", "levels", NULL};
    SaveMerge *merge = target;
    Save *save = merge->save;
    const LedgeJson *root = document->root;
    ledge_json_check_keys(document, root, NULL, keys);
    for (uint32_t index = 0; index < save->records.count; index++) {
        save->records.items[index].claimed = false;
    }
    LEDGE_JSON_EACH(member, save_levels_of(document)) {
        merge_record(save, document, member);
    }
    const char *level;
    if (ledge_json_read_string(document, ledge_json_get(root, "level"), &level)) {
        int32_t index = find_level(save, present_key(save, level));
        merge->stored.level = (uint32_t)index < save->pack->levels.count ? index : 0;
    }
    ledge_json_read_struct(document, ledge_json_get(root, "progress"), progress_parameters, NULL,
                           &merge->stored.progress, &save->names);
    int32_t high_score = 0;
    ledge_json_read_integer(document, ledge_json_get(root, "high_score"), 0, INT32_MAX, &high_score);
    save->high_score = ledge_max(save->high_score, high_score);
}

const Journey *save_journey_to_write(const SaveMerge *merge, bool merging) {
    const Save *save = merge->save;
    bool unchanged = memcmp(&save->journey, &save->unchanged, sizeof save->journey) == 0;
    return merging && unchanged ? &merge->stored : &save->journey;
}

static void write_save(void *target, LedgeJson *root, bool merging) {
    const SaveMerge *merge = target;
    const Save *save = merge->save;
    const Journey *journey = save_journey_to_write(merge, merging);
    ledge_json_add_string(root, "level", save->records.items[journey->level].key);
    ledge_json_add_struct(ledge_json_add_object(root, "progress"), progress_parameters, &journey->progress);
    ledge_json_add_number(root, "high_score", save->high_score);
    LedgeJson *levels = ledge_json_add_object(root, "levels");
    for (uint32_t index = 0; index < save->records.count; index++) {
        const LevelRecord *record = &save->records.items[index];
        if (record->cleared || record->gems > 0) {
            ledge_json_add_struct(ledge_json_add_object(levels, record->key), record_parameters, record);
        }
    }
}

const StoredFormat save_format = {"save.json", read_save, write_save, level_key_mark_old};

/* ---- gems.json: {"levels": {KEY: {ROOM: [[COLUMN, ROW], ...]}}} ---- */

static bool read_cell(const LedgeDocument *document, const LedgeJson *pair, LedgeCell *cell) {
    if (ledge_json_type(pair) != LEDGE_JSON_ARRAY || ledge_json_count(pair) != 2) {
        ledge_json_mismatch(document, pair, "a column and a row");
        return false;
    }
    const LedgeJson *column = ledge_json_first(pair);
    return ledge_json_read_integer(document, column, 0, LEDGE_LEVEL_SIDE_LIMIT, &cell->column) &&
           ledge_json_read_integer(document, ledge_json_next(column), 0, LEDGE_LEVEL_SIDE_LIMIT, &cell->row);
}

static void merge_room(Save *save, LevelRecord *record, const LedgeDocument *document,
                       const LedgeJson *room) {
    LEDGE_JSON_EACH(pair, ledge_json_expect(document, room, LEDGE_JSON_ARRAY) ? room : NULL) {
        Gem gem = {.room = ledge_json_key(room)};
        if (!read_cell(document, pair, &gem.cell) || gems_find(&record->found, gem)) {
            continue;
        }
        gem.room = ledge_arena_copy_text(&save->names, gem.room);
        if (!gem.room || !gems_add(&record->found, gem)) {
            ledge_json_error(document, pair, "out of memory");
        }
    }
}

static void read_gems(void *target, const LedgeDocument *document) {
    Save *save = target;
    ledge_json_check_keys(document, document->root, NULL, (const char *const[]){"levels", NULL});
    LEDGE_JSON_EACH(member, save_levels_of(document)) {
        LevelRecord *record = ledge_json_expect(document, member, LEDGE_JSON_OBJECT)
                                  ? save_record_for(save, document, member)
                                  : NULL;
        LEDGE_JSON_EACH(room, record ? member : NULL) {
            merge_room(save, record, document, room);
        }
    }
}

static void write_gem_set(LedgeJson *rooms, const GemSet *gems) {
    LedgeJson *cells = NULL;
    for (uint32_t index = 0; index < gems->count; index++) {
        const Gem *gem = &gems->items[index];
        if (index == 0 || strcmp(gem->room, gem[-1].room) != 0) {
            cells = ledge_json_add_array(rooms, gem->room);
        }
        LedgeJson *pair = ledge_json_add_array(cells, NULL);
        ledge_json_add_number(pair, NULL, gem->cell.column);
        ledge_json_add_number(pair, NULL, gem->cell.row);
    }
}

static void write_gems(void *target, LedgeJson *root, bool merging) {
    (void)merging;
    const Save *save = target;
    LedgeJson *levels = ledge_json_add_object(root, "levels");
    for (uint32_t index = 0; index < save->records.count; index++) {
        const LevelRecord *record = &save->records.items[index];
        if (record->found.count > 0) {
            write_gem_set(ledge_json_add_object(levels, record->key), &record->found);
        }
    }
}

const StoredFormat save_gem_format = {"gems.json", read_gems, write_gems, NULL};
