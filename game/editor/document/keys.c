/* Reading and setting any key of a level, a room, a layer or an entity. */
#include "editor/document/places.h"
#include "editor/document/state.h"

#include <stdio.h>
#include <string.h>

enum {
    KEY_SIZE = 256,
    MOST_STEPS = 8,
};

/* A key such as "locks/0/from", in its parts. */
typedef struct KeyPath {
    char text[KEY_SIZE];
    const char *steps[MOST_STEPS];
    int32_t count;
} KeyPath;

static void split_key(const char *key, KeyPath *path) {
    (void)snprintf(path->text, sizeof path->text, "%s", key);
    path->count = 0;
    for (char *step = path->text; step && path->count < MOST_STEPS;) {
        path->steps[path->count++] = step;
        step = strchr(step, '/');
        if (step) {
            *step++ = '\0';
        }
    }
}

const LedgeJson *document_object(Document *document, Subject subject) {
    Reading *reading = document->shown;
    const Placed *entity = document_entity(document, subject);
    if (entity) {
        const RoomEntities *entities = reading_entities(reading, subject.room);
        const LedgeJson *object = entities->objects[entity - entities->items];
        return ledge_json_type(object) == LEDGE_JSON_OBJECT ? object : NULL;
    }
    return subject.type == SUBJECT_LEVEL   ? reading_room(reading, 0)
           : subject.type == SUBJECT_ROOM  ? reading_room(reading, subject.room)
           : subject.type == SUBJECT_LAYER ? reading_layer(reading, (Sheet){subject.room, subject.index})
                                           : NULL;
}

const LedgeJson *document_get(Document *document, Subject subject, const char *key) {
    KeyPath path;
    split_key(key, &path);
    const LedgeJson *value = document_object(document, subject);
    for (int32_t step = 0; step < path.count; step++) {
        value = json_child(value, path.steps[step]);
    }
    return value;
}

/* Adds the containers for the steps from `first` on, with the value in the innermost. */
static void nest(LedgeJson *parent, const KeyPath *path, int32_t first, const LedgeJson *value) {
    for (int32_t step = first; step < path->count; step++) {
        const char *key = ledge_json_type(parent) == LEDGE_JSON_ARRAY ? NULL : path->steps[step];
        if (step + 1 == path->count) {
            ledge_json_add_copy(parent, key, value);
        } else {
            bool is_list = strcmp(path->steps[step + 1], "-") == 0;
            parent = is_list ? ledge_json_add_array(parent, key) : ledge_json_add_object(parent, key);
        }
    }
}

/* Cuts the path after the first step that was not there. */
static bool write_value(Document *document, const LedgeJson *object, KeyPath *path, const LedgeJson *value) {
    int32_t step = 0;
    for (; step < path->count && json_child(object, path->steps[step]); step++) {
        object = json_child(object, path->steps[step]);
    }
    JsonPatch edit = patch_of(document->reading);
    bool is_list = ledge_json_type(object) == LEDGE_JSON_ARRAY;
    if (step == path->count) {
        json_replace(&edit, object, value);
        return commit(document, &edit);
    }
    if (is_list ? strcmp(path->steps[step], "-") != 0 : ledge_json_type(object) != LEDGE_JSON_OBJECT) {
        return notify(document, "There is no place for \"%s\" there.", path->steps[step]);
    }
    LedgeJson *additions = is_list ? ledge_json_new_array() : ledge_json_new_object();
    nest(additions, path, step, value);
    path->count = step + 1;
    if (is_list) {
        json_append(&edit, object, additions);
    } else {
        json_set(&edit, object, path->steps[step], ledge_json_first(additions));
    }
    ledge_json_free(additions);
    return commit(document, &edit);
}

/* The value that a key was just given. */
static const LedgeJson *written(Document *document, Subject subject, const KeyPath *path) {
    const LedgeJson *value = document_object(document, subject);
    for (int32_t step = 0; step < path->count; step++) {
        bool is_last = ledge_json_type(value) == LEDGE_JSON_ARRAY && strcmp(path->steps[step], "-") == 0;
        value = is_last ? json_item(value, (int32_t)ledge_json_count(value) - 1)
                        : json_child(value, path->steps[step]);
    }
    return value;
}

/* A list that is left empty goes too; an empty object may still mean something. */
static bool remove_value(Document *document, Subject subject, const KeyPath *path) {
    const LedgeJson *outer = NULL;
    const LedgeJson *parent = NULL;
    const LedgeJson *value = document_object(document, subject);
    for (int32_t step = 0; step < path->count; step++) {
        outer = parent;
        parent = value;
        value = json_child(value, path->steps[step]);
    }
    if (!value) {
        return true;
    }
    size_t errors = document_messages(document)->errors;
    JsonPatch edit = patch_of(document->reading);
    if (ledge_json_type(parent) == LEDGE_JSON_ARRAY && ledge_json_key(parent)) {
        json_remove_and_tidy(&edit, outer, parent, &value, 1);
    } else {
        json_remove(&edit, parent, &value, 1);
    }
    if (!commit(document, &edit) || !loaded_reading(document)) {
        return false;
    }
    const Placed *entity = document_entity(document, subject);
    bool was_needed = entity && !entity->is_drawn && document_messages(document)->errors > errors;
    return !was_needed || has_no_error_in(document, document_object(document, subject));
}

static bool set_value(Document *document, Subject *subject, const char *key, const LedgeJson *value) {
    KeyPath path;
    split_key(key, &path);
    if (subject->type == SUBJECT_SYMBOL) {
        if (!value && !document_get(document, *subject, key)) {
            return true;
        }
        if (!list_symbol(document, subject) || !loaded_reading(document)) {
            return false;
        }
    }
    const LedgeJson *object = document_object(document, *subject);
    if (!object) {
        return notify(document, "That is no longer there.");
    }
    if (!value) {
        return remove_value(document, *subject, &path);
    }
    return write_value(document, object, &path, value) && loaded_reading(document) &&
           (document_state(document) == DOCUMENT_BROKEN ||
            has_no_error_in(document, written(document, *subject, &path)));
}

static bool set(Document *document, Subject *subject, const char *key, const LedgeJson *value) {
    Edit edit;
    Subject changed = *subject;
    bool done = edit_begin(&edit, document, value ? "Change a setting" : "Reset a setting") &&
                edit_end(&edit, set_value(document, &changed, key, value));
    *subject = done ? changed : *subject;
    return done;
}

bool document_set(Document *document, Subject *subject, const char *key, const char *json) {
    LedgeJson *given = json ? parse_given(document, json) : NULL;
    bool done = (!json || given) && set(document, subject, key, ledge_json_first(given));
    ledge_json_free(given);
    return done;
}

bool document_set_place(Document *document, Subject *subject, const char *key, LedgeVector at) {
    LedgeJson *given = ledge_json_new_array();
    place_add(given, NULL, at);
    bool done = ledge_json_first(given) && set(document, subject, key, ledge_json_first(given));
    ledge_json_free(given);
    return done;
}
