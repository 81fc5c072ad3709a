#include "formats/meaning/overlay.h"

#include "base/annex.h"
#include "formats/meaning/entities.h"
#include "formats/meaning/internal.h"
#include "ledge/file.h"
#include "load/keys.h"
#include "json/annex.h"

#include <stdlib.h>
#include <string.h>

/* The overlay's keys that are for the reader of the map. */
static const char *const own_keys[] = {OVERLAY_MAP_KEY, MEANS_KEY, "start", "goal", NULL};

/* Where both have one of these, the overlay's items join the map's. Any other key replaces the map's. */
static const char *const joined_keys[] = {"entities",     "layers",   "include", "legend", "blocks",
                                          "entity_types", "profiles", "themes",  "areas",  NULL};

static const char *const prose_keys[] = {"tiles", "name", "description", "text", "say", "speaker", NULL};
static const char *const file_extensions[] = {".png",      ".gif", ".jpg", ".jpeg", ".ase",
                                              ".aseprite", ".ogg", ".wav", ".json", NULL};

bool ledge_is_overlay(const LedgeJson *root) {
    return ledge_json_string(ledge_json_get(root, OVERLAY_MAP_KEY)) && !ledge_json_get(root, "tiles");
}

/* The loader does not know the overlay's own keys, so it could not suggest them. */
void ledge_meanings_check_overlay(const Meanings *meanings) {
    LEDGE_JSON_EACH(member, meanings->overlay ? meanings->overlay->root : NULL) {
        LedgeSuggestion suggestion = {.given = ledge_json_key(member)};
        ledge_suggestion_offer_all(&suggestion, own_keys);
        const char *meant =
            strncmp(suggestion.given, "mean", strlen("mean")) == 0 ? MEANS_KEY : suggestion.best;
        if (meant && strcmp(meant, suggestion.given) != 0 &&
            !ledge_keys_have(&ledge_level_keys, suggestion.given)) {
            ledge_json_key_error(meanings->overlay, member, "unknown key \"%s\"; did you mean \"%s\"?",
                                 suggestion.given, meant);
        }
    }
}

const char *ledge_meanings_home(const Meanings *meanings) {
    return (meanings->overlay ? meanings->overlay : meanings->document)->source.path;
}

static bool names_file(const char *text) {
    for (const char *const *extension = file_extensions; text && *extension; extension++) {
        if (ledge_path_has_extension(text, *extension)) {
            return true;
        }
    }
    return false;
}

LedgeJson *ledge_meanings_copy_from_folder(LedgeJson *parent, const LedgeJson *value, const char *folder) {
    const char *key = ledge_json_key(value);
    LedgeJsonType type = ledge_json_type(value);
    /* A room's "tiles" are rows, and a tileset's have pictures. */
    bool is_prose = key && ledge_name_is_listed(key, prose_keys) &&
                    ledge_json_type(ledge_json_first(value)) != LEDGE_JSON_OBJECT;
    LedgeJson *copy = NULL;
    if (folder && !is_prose && names_file(ledge_json_string(value))) {
        char *path = ledge_path_join(folder, ledge_json_string(value));
        copy = ledge_json_place(ledge_json_add_string(parent, key, path), ledge_json_offset(value));
        free(path);
    } else if (is_prose || (type != LEDGE_JSON_OBJECT && type != LEDGE_JSON_ARRAY)) {
        copy = ledge_json_add_copy(parent, key, value);
    } else if (!ledge_entity_is_left_out(value)) {
        copy = type == LEDGE_JSON_OBJECT ? ledge_json_add_object(parent, key)
                                         : ledge_json_add_array(parent, key);
        ledge_json_place(copy, ledge_json_offset(value));
        LEDGE_JSON_EACH(child, value) {
            ledge_meanings_copy_from_folder(copy, child, folder);
        }
    }
    return copy;
}

static void replace(LedgeJson *parent, const LedgeJson *value, bool keep_place) {
    const char *key = ledge_json_key(value);
    if (key && ledge_json_get(parent, key)) {
        ledge_json_remove(parent, ledge_json_get(parent, key));
    }
    LedgeJson *copy = ledge_json_add_copy(parent, key, value);
    if (!keep_place) {
        ledge_json_place(copy, 0);
    }
}

static void add_overlay(LedgeJson *level, const LedgeJson *overlay, bool keep_places) {
    LEDGE_JSON_EACH(member, overlay) {
        const char *key = ledge_json_key(member);
        LedgeJson *old = ledge_json_get(level, key);
        if (ledge_json_first(old) && ledge_json_type(old) == ledge_json_type(member) &&
            ledge_name_is_listed(key, joined_keys)) {
            LEDGE_JSON_EACH(item, member) {
                replace(old, item, keep_places);
            }
        } else if (!ledge_name_is_listed(key, own_keys)) {
            replace(level, member, keep_places);
        }
    }
}

LedgeJson *ledge_meanings_compose(const Meanings *meanings, const LedgeJson *level, bool keep_places) {
    const LedgeJson *overlay = meanings->overlay ? meanings->overlay->root : NULL;
    const LedgeJson *name = ledge_json_get(overlay, OVERLAY_MAP_KEY);
    char *folder = name ? ledge_path_folder(ledge_json_string(name)) : NULL;
    LedgeJson *composed = ledge_json_new_object();
    const char *way = folder && strcmp(folder, ".") != 0 ? folder : NULL;
    const LedgeJson *areas = ledge_json_get(level, "areas");
    LEDGE_JSON_EACH(member, level) {
        if (member != areas) {
            ledge_meanings_copy_from_folder(composed, member, way);
        }
    }
    if (areas) {
        ledge_meanings_copy_from_folder(composed, areas, way);
    }
    free(folder);
    if (!keep_places) {
        ledge_json_shift(composed, ledge_source_end(&meanings->overlay->source));
    }
    add_overlay(composed, overlay, !keep_places);
    return composed;
}
