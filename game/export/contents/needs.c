#include "export/contents/needs.h"

#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

static void add_word(Needs *needs, Words *words, const char *word, size_t length) {
    const char *copy = bundle_keep(needs->bundle, strndup(word, length));
    bundle_has_memory(needs->bundle, LEDGE_LIST_APPEND(*words, copy));
    needs->is_sorted = false;
}

static void note_tune(Needs *needs, const char *tune) {
    if (tune) {
        add_word(needs, &needs->tunes, ledge_path_name(tune), SIZE_MAX);
    }
}

/* "castle/map.tree" also tells of the theme "castle", and of the sprites "map.*". */
static void note_word(Needs *needs, const char *word) {
    if (!word) {
        return;
    }
    const char *name = ledge_path_name(word);
    add_word(needs, &needs->words, name, SIZE_MAX);
    if (name != word) {
        add_word(needs, &needs->words, word, strcspn(word, "/"));
    }
    if (strchr(name, '.')) {
        add_word(needs, &needs->words, name, strcspn(name, "."));
    }
}

void needs_note_tree(Needs *needs, const LedgeJson *value) {
    const char *key = ledge_json_key(value);
    note_word(needs, key);
    note_word(needs, ledge_json_string(value));
    if (key && strcmp(key, "music") == 0) {
        note_tune(needs, ledge_json_string(value));
    }
    LEDGE_JSON_EACH(item, value) {
        needs_note_tree(needs, item);
    }
}

void needs_note_level(Needs *needs, const LedgeLevel *level) {
    note_word(needs, level->physics_name);
    note_word(needs, level->time > 0 ? "hurry" : NULL);
    for (uint32_t index = 0; index < level->map.area_count; index++) {
        const LedgeArea *area = &level->map.areas[index];
        note_word(needs, area->theme);
        note_tune(needs, area->music ? area->music : area->theme);
    }
    for (uint32_t index = 0; index < level->block_count; index++) {
        note_word(needs, level->block_is_used[index] ? level->blocks[index].name : NULL);
    }
    for (uint32_t index = 0; index < level->kind_count; index++) {
        if (level->kind_is_used[index]) {
            note_word(needs, level->kinds[index].name);
            note_word(needs, level->kinds[index].type->name);
        }
    }
}

void needs_note_pack(Needs *needs, const Pack *pack) {
    note_word(needs, "outdoors");
    if (pack->kind != PACK_SINGLE) {
        note_word(needs, pack->identity.lives > 0 ? "game_over" : NULL);
        note_tune(needs, pack->identity.title.backing.music ? NULL : "title");
        note_tune(needs, pack->identity.ending.backing.music ? NULL : "ending");
    }
    if (pack->map) {
        note_word(needs, "map");
        note_tune(needs, pack->map->music ? NULL : "map");
    }
}

static int compare_words(const void *first, const void *second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static void sort(Words *words) {
    if (words->count > 0) {
        qsort(words->items, words->count, sizeof *words->items, compare_words);
    }
}

static bool has(Needs *needs, const Words *words, const char *word) {
    if (!needs->is_sorted) {
        sort(&needs->words);
        sort(&needs->tunes);
        needs->is_sorted = true;
    }
    return words->count > 0 &&
           bsearch(&word, words->items, words->count, sizeof *words->items, compare_words);
}

bool needs_names_file(Needs *needs, const char *name) {
    return has(needs, &needs->words, name);
}

bool needs_word(Needs *needs, const char *word) {
    return needs->wants_all || has(needs, &needs->words, word);
}

bool needs_tune(Needs *needs, const char *name) {
    return needs->wants_all_tunes || has(needs, &needs->tunes, name) ||
           (strcmp(name, "star") == 0 && needs_word(needs, "star"));
}

/* ---- The shipped files ---- */

static const char *shipped_path(Needs *needs, const char *name) {
    return bundle_keep(needs->bundle, ledge_data_path(name));
}

static void add_asset(Needs *needs, const char *folder, const char *file) {
    const char *name = bundle_format(needs->bundle, "%s/%s", folder, file);
    bundle_add_copy(needs->bundle, name, shipped_path(needs, name));
}

typedef LEDGE_LIST(const LedgeJson *) Definitions;

/* Notes the words of each shipped definition that the game names, and so on for those that these name. */
static void follow_definitions(Needs *needs) {
    static const char *const files[] = {"physics.json", "blocks.json", "entities.json", "library.json"};
    LedgeDocument documents[LEDGE_COUNT(files)];
    Definitions unused = {0};
    for (size_t index = 0; index < LEDGE_COUNT(files); index++) {
        add_asset(needs, "assets", files[index]);
        ledge_document_read(&documents[index],
                            shipped_path(needs, bundle_format(needs->bundle, "assets/%s", files[index])),
                            needs->bundle->diagnostics);
        LEDGE_JSON_EACH(table, documents[index].root) {
            LEDGE_JSON_EACH(definition, strcmp(ledge_json_key(table), "legend") == 0 ? NULL : table) {
                /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers. */
                bundle_has_memory(needs->bundle, LEDGE_LIST_APPEND(unused, definition));
            }
        }
    }
    for (uint32_t index = 0; index < unused.count;) {
        if (needs_word(needs, ledge_json_key(unused.items[index]))) {
            needs_note_tree(needs, unused.items[index]);
            unused.items[index] = unused.items[--unused.count];
            index = 0;
        } else {
            index++;
        }
    }
    free(unused.items);
    for (size_t index = 0; index < LEDGE_COUNT(files); index++) {
        ledge_document_free(&documents[index]);
    }
}

/* Any game may play a shipped sound that is not here. One that is plays only where a file has its name, or
 * that of the entity, ability or action that is its cause. */
static const struct {
    const char *sound, *cause;
} occasional_sounds[] = {
    {"air_jump", "air_jump"}, {"alert", "alert"},           {"blast", "blast"},
    {"boss_fall", "boss"},    {"boss_fire", "boss"},        {"boss_hit", "boss"},
    {"cannon", "cannon"},     {"checkpoint", "checkpoint"}, {"dash", "dash"},
    {"fuse", "fuse"},         {"game_over", "game_over"},   {"grant", "grant"},
    {"heal", "heal"},         {"hurry", "hurry"},           {"key", "key"},
    {"note", "note"},         {"pick_up", "carry"},         {"pound", "ground_pound"},
    {"slide", "slope_slide"}, {"spring", "spring"},         {"sprout", "sprout"},
    {"teleport", "teleport"}, {"throw", "carry"},           {"wall_jump", "wall_jump"},
};

static bool needs_shipped_sound(Needs *needs, const char *name) {
    for (size_t index = 0; index < LEDGE_COUNT(occasional_sounds); index++) {
        if (strcmp(occasional_sounds[index].sound, name) == 0) {
            return needs_word(needs, name) || needs_word(needs, occasional_sounds[index].cause);
        }
    }
    return true;
}

static bool needs_sprite(Needs *needs, const char *sprite) {
    const char *name = ledge_path_name(sprite);
    return (name == sprite ||
            needs_word(needs, bundle_keep(needs->bundle, strndup(sprite, strcspn(sprite, "/"))))) &&
           (strncmp(name, "map.", strlen("map.")) != 0 || needs_word(needs, "map"));
}

/* The index loses the sprites of the sheets that are left out. */
static void add_sheets(Needs *needs, LedgeJson *left_out) {
    static const char index_name[] = "assets/sprites/sprites.json";
    Bundle *bundle = needs->bundle;
    LedgeDocument index;
    ledge_document_read(&index, shipped_path(needs, index_name), bundle->diagnostics);
    LedgeJson *sprites = ledge_json_get(index.root, "sprites");
    LEDGE_JSON_EACH(sprite, sprites) {
        const char *sheet = ledge_json_string(ledge_json_get(sprite, "sheet"));
        if (sheet && needs_sprite(needs, ledge_json_key(sprite))) {
            add_asset(needs, "assets/sprites", sheet);
        }
    }
    LedgeJson *absent = ledge_json_add_array(left_out, "sprites");
    for (LedgeJson *sprite = ledge_json_first(sprites), *next; sprite; sprite = next) {
        next = ledge_json_next(sprite);
        const char *sheet = ledge_json_string(ledge_json_get(sprite, "sheet"));
        if (sheet && !bundle_find(bundle, bundle_format(bundle, "assets/sprites/%s", sheet))) {
            ledge_json_add_string(absent, NULL, ledge_json_key(sprite));
            ledge_json_remove(sprites, sprite);
        }
    }
    LedgeText text = {0};
    ledge_json_format(index.root, &text);
    bundle_add_text(bundle, index_name, &text);
    ledge_document_free(&index);
}

static void add_audio(Needs *needs, LedgeJson *left_out, const char *sort, const char *extension,
                      bool (*has_own)(void *context, const char *name), void *context) {
    Bundle *bundle = needs->bundle;
    bool is_music = strcmp(sort, "music") == 0;
    const char *folder = bundle_format(bundle, "assets/%s", sort);
    LedgeJson *absent = ledge_json_add_array(left_out, sort);
    char **files = ledge_folder_list(shipped_path(needs, folder), extension);
    for (size_t index = 0; files && files[index]; index++) {
        const char *name =
            bundle_keep(bundle, strndup(files[index], strlen(files[index]) - strlen(extension)));
        if ((is_music ? needs_tune : needs_shipped_sound)(needs, name) &&
            !(has_own && has_own(context, bundle_format(bundle, "%s/%s", sort, name)))) {
            add_asset(needs, folder, files[index]);
            BundleFile *added = bundle_find(bundle, bundle_format(bundle, "%s/%s", folder, files[index]));
            if (added) {
                added->is_tune = is_music;
            }
        } else {
            ledge_json_add_string(absent, NULL, name);
        }
    }
    free(files);
}

void needs_add_shipped(Needs *needs, bool (*has_own)(void *context, const char *name), void *context) {
    follow_definitions(needs);
    add_asset(needs, "assets", "starter_level.json");
    char **tables = ledge_folder_list(shipped_path(needs, "assets/import"), ".json");
    for (size_t index = 0; tables && tables[index]; index++) {
        add_asset(needs, "assets/import", tables[index]);
    }
    free(tables);
    /* The loader still knows these names, so that the program's commands take any level. */
    LedgeJson *left_out = ledge_json_new_object();
    add_sheets(needs, left_out);
    add_audio(needs, left_out, "sounds", ".wav", has_own, context);
    add_audio(needs, left_out, "music", ".ogg", has_own, context);
    LedgeText text = {.failed = !ledge_json_is_complete(left_out)};
    ledge_json_format(left_out, &text);
    bundle_add_text(needs->bundle, "assets/left_out.json", &text);
    ledge_json_free(left_out);
}

void needs_free(Needs *needs) {
    free(needs->words.items);
    free(needs->tunes.items);
}
