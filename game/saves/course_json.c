/* course.json: the exits that have been found, the abilities that stay, and what each level was like, by
 * which its records follow it when its file is renamed.
 *
 *     {"abilities": [NAME, ...], "damage": N, "levels": {KEY: {"name": HASH, "content": HASH, "exits": [NAME,
 * ...]}}} */
#include "saves/save_files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static uint64_t hash_in(const LedgeJson *object, const char *key) {
    const char *digits = ledge_json_string(ledge_json_get(object, key));
    return digits ? strtoull(digits, NULL, 16) : 0;
}

static Likeness likeness_in(const LedgeJson *member) {
    return (Likeness){hash_in(member, "name"), hash_in(member, "content")};
}

/* ---- Following renamed levels ---- */

/* What a stored level and one of the pack have in common, as bits. */
typedef enum Common {
    SAME_KEY = 1 << 0,
    SAME_NAME = 1 << 1,
    SAME_CONTENT = 1 << 2,
} Common;

typedef struct Matching {
    Save *save;
    const LedgeJson *levels;
    int32_t *matches; /* for each stored level, the pack's, or LEDGE_NONE */
    bool *is_matched; /* for each of the pack's */
} Matching;

static bool have_in_common(const LevelRecord *record, const char *key, Likeness likeness, uint32_t common) {
    return (!(common & SAME_NAME) || (likeness.name && likeness.name == record->likeness.name)) &&
           (!(common & SAME_CONTENT) || (likeness.content && likeness.content == record->likeness.content)) &&
           (!(common & SAME_KEY) || strcmp(key, record->key) == 0);
}

static void match_by(const Matching *matching, uint32_t common) {
    const Save *save = matching->save;
    int32_t *match = matching->matches;
    LEDGE_JSON_EACH(member, matching->levels) {
        Likeness likeness = likeness_in(member);
        for (int32_t level = 0; *match == LEDGE_NONE && level < (int32_t)save->pack->levels.count; level++) {
            if (!matching->is_matched[level] &&
                have_in_common(&save->records.items[level], ledge_json_key(member), likeness, common)) {
                *match = level;
                matching->is_matched[level] = true;
            }
        }
        match++;
    }
}

/* A level that has gone keeps its records in case it returns, under a new key if another level has taken its
 * own. False if memory runs out. */
static bool note_renaming(Save *save, const LedgeJson *member, int32_t level) {
    const char *key = ledge_json_key(member);
    if (level == LEDGE_NONE ? (uint32_t)save_find_record(save, key) >= save->pack->levels.count
                            : strcmp(key, save->records.items[level].key) == 0) {
        return true;
    }
    char spare[40];
    Likeness likeness = likeness_in(member);
    (void)snprintf(spare, sizeof spare, "/%016" PRIx64, likeness.content ^ likeness.name);
    Renaming renaming = {ledge_arena_copy_text(&save->names, key),
                         level == LEDGE_NONE ? ledge_arena_copy_text(&save->names, spare)
                                             : save->records.items[level].key};
    return renaming.from && renaming.to && LEDGE_LIST_APPEND(save->renamings, renaming);
}

static bool find_renamings(Save *save, const LedgeJson *levels) {
    /* The surest signs first: the file's name is the weakest, as levels are often numbered anew. */
    static const uint32_t signs[] = {SAME_CONTENT | SAME_NAME | SAME_KEY,
                                     SAME_CONTENT | SAME_NAME,
                                     SAME_CONTENT | SAME_KEY,
                                     SAME_CONTENT,
                                     SAME_NAME | SAME_KEY,
                                     SAME_NAME,
                                     SAME_KEY};
    size_t count = ledge_json_count(levels);
    Matching matching = {save, levels, calloc(count + 1, sizeof(int32_t)),
                         calloc(save->pack->levels.count, sizeof(bool))};
    bool fits = matching.matches && matching.is_matched;
    for (size_t index = 0; fits && index < count; index++) {
        matching.matches[index] = LEDGE_NONE;
    }
    for (size_t index = 0; fits && index < LEDGE_COUNT(signs); index++) {
        match_by(&matching, signs[index]);
    }
    const LedgeJson *member = ledge_json_first(levels);
    for (size_t index = 0; fits && index < count; index++, member = ledge_json_next(member)) {
        fits = note_renaming(save, member, matching.matches[index]);
    }
    free(matching.matches);
    free(matching.is_matched);
    return fits;
}

/* ---- Reading and writing ---- */

static void merge_names(Save *save, Names *names, const LedgeDocument *document, const LedgeJson *list) {
    LEDGE_JSON_EACH(item, ledge_json_expect(document, list, LEDGE_JSON_ARRAY) ? list : NULL) {
        const char *name;
        if (ledge_json_read_string(document, item, &name) && !names_add(names, name, &save->names)) {
            ledge_json_error(document, item, "out of memory");
        }
    }
}

static void merge_level(Save *save, const LedgeDocument *document, const LedgeJson *member) {
    if (!ledge_json_expect(document, member, LEDGE_JSON_OBJECT)) {
        return;
    }
    ledge_json_check_keys(document, member, NULL, (const char *const[]){"name", "content", "exits", NULL});
    LevelRecord *record = save_record_for(save, document, member);
    if (record) {
        merge_names(save, &record->exits, document, ledge_json_get(member, "exits"));
        record->likeness = record->likeness.content ? record->likeness : likeness_in(member);
    }
}

static void read_course(void *target, const LedgeDocument *document) {
    SaveMerge *merge = target;
    Save *save = merge->save;
    const LedgeJson *root = document->root;
    ledge_json_check_keys(document, root, NULL, (const char *const[]){"abilities", "damage", "levels", NULL});
    const LedgeJson *levels = save_levels_of(document);
    save->renamings.count = 0;
    if (!find_renamings(save, levels)) {
        ledge_json_error(document, root, "out of memory");
    }
    LEDGE_JSON_EACH(member, levels) {
        merge_level(save, document, member);
    }
    if (!save->has_restarted) {
        merge_names(save, &save->abilities, document, ledge_json_get(root, "abilities"));
    }
    ledge_json_read_integer(document, ledge_json_get(root, "damage"), 0, INT32_MAX, &merge->stored.damage);
}

static void write_names(LedgeJson *object, const char *key, Names names) {
    LedgeJson *list = names.count > 0 ? ledge_json_add_array(object, key) : NULL;
    for (int32_t index = 0; index < names.count; index++) {
        ledge_json_add_string(list, NULL, names.items[index]);
    }
}

static void write_hash(LedgeJson *object, const char *key, uint64_t hash) {
    char digits[20];
    (void)snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    ledge_json_add_string(object, key, digits);
}

static void write_course(void *target, LedgeJson *root, bool merging) {
    const SaveMerge *merge = target;
    const Save *save = merge->save;
    write_names(root, "abilities", save->abilities);
    ledge_json_add_number(root, "damage", save_journey_to_write(merge, merging)->damage);
    LedgeJson *levels = ledge_json_add_object(root, "levels");
    for (uint32_t index = 0; index < save->records.count; index++) {
        const LevelRecord *record = &save->records.items[index];
        bool has_records = record->exits.count > 0 || record->cleared || record->gems > 0;
        if (index < save->pack->levels.count || (has_records && record->likeness.content)) {
            LedgeJson *level = ledge_json_add_object(levels, record->key);
            write_hash(level, "name", record->likeness.name);
            write_hash(level, "content", record->likeness.content);
            write_names(level, "exits", record->exits);
        }
    }
}

const StoredFormat save_course_format = {"course.json", read_course, write_course, NULL};
