/* The file's lists, checked and read into entries. */
#include "base/names.h"
#include "formats/python/reader.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#define PIXEL_LIMIT 700000 /* a little under the widest level */
#define ENTRY_LIMIT LEDGE_LEVEL_ENTITY_LIMIT

typedef struct Field {
    const char *name;
    size_t offset;
    int32_t minimum, maximum;
} Field;

#define FIELD(name, minimum, maximum) \
    { #name, offsetof(Entry, name), minimum, maximum }
#define POSITION(name) FIELD(name, -PIXEL_LIMIT, PIXEL_LIMIT)

static const Field fields[] = {
    POSITION(x),
    POSITION(y),
    POSITION(range_start),
    POSITION(range_end),
    POSITION(player_x),
    POSITION(player_y),
    FIELD(start_x, 0, PIXEL_LIMIT),
    FIELD(end_x, 0, PIXEL_LIMIT),
    FIELD(width, 1, PIXEL_LIMIT),
    FIELD(height, 1, PIXEL_LIMIT),
    FIELD(type, 0, 99),
    FIELD(color, 0, 99),
    FIELD(direction, 0, 1),
    FIELD(num, 1, 32),
    FIELD(brick_num, 1, LEDGE_LEVEL_SIDE_LIMIT),
    FIELD(velocity, -100, 100),
    FIELD(range, 0, 1),
    FIELD(is_vertical, 0, 1),
    FIELD(enemy_groupid, 0, ENTRY_LIMIT),
    FIELD(map_index, 0, ENTRY_LIMIT),
};

typedef struct ListShape {
    const char *key;
    size_t offset;
    size_t required;      /* the first so many of `keys` */
    const char *keys[11]; /* ends with NULL */
    int32_t type_count;   /* or 0 if the table lists the types */
} ListShape;

#define LIST(key, member) key, offsetof(PythonLevel, member)

static const ListShape shapes[] = {
    {LIST("maps", maps), 4, {"start_x", "end_x", "player_x", "player_y"}, 1},
    {LIST("ground", grounds), 4, {"x", "y", "width", "height"}, 1},
    {LIST("step", steps), 4, {"x", "y", "width", "height"}, 1},
    {LIST("pipe", pipes), 3, {"x", "y", "height", "width", "type"}, PIPE_FROM_LEFT + 1},
    {LIST("brick", bricks), 3, {"x", "y", "type", "color", "brick_num", "direction"}, 0},
    {LIST("box", boxes), 3, {"x", "y", "type"}, 0},
    {LIST("coin", coins), 2, {"x", "y"}, 1},
    {LIST("slider", sliders), 6, {"x", "y", "num", "direction", "range_start", "range_end", "velocity"}, 1},
    {LIST("checkpoint", triggers),
     5,
     {"x", "y", "width", "height", "type", "enemy_groupid", "map_index"},
     TRIGGER_END_FIGHT + 1},
    {LIST("enemy", enemies),
     3,
     {"x", "y", "type", "direction", "color", "range", "range_start", "range_end", "is_vertical", "num"},
     0},
};

static const char *const picture_keys[] = {"image_name", "flagpole", NULL};

/* The source ignores a key that it does not know, so that is no error here. */
static void warn_unknown(const LedgeDocument *document, const LedgeJson *member, const char *const *keys) {
    LedgeSuggestion suggestion = {.given = ledge_json_key(member)};
    ledge_suggestion_offer_all(&suggestion, keys);
    ledge_report(document->diagnostics, LEDGE_WARNING, &document->source,
                 ledge_json_key_offset(document, member), "the unknown key \"%s\" is left out%s",
                 suggestion.given, suggestion.hint);
}

static void read_field(const LedgeDocument *document, const LedgeJson *member, Entry *entry) {
    for (const Field *field = fields; field < fields + LEDGE_COUNT(fields); field++) {
        if (strcmp(field->name, ledge_json_key(member)) != 0) {
            continue;
        }
        int32_t *result = (int32_t *)((char *)entry + field->offset);
        double number = ledge_json_number(member);
        if (field->maximum == 1 && ledge_json_type(member) == LEDGE_JSON_BOOLEAN) {
            *result = ledge_json_is_true(member);
        } else if (field->maximum == PIXEL_LIMIT && number > field->minimum && number < field->maximum &&
                   ledge_json_type(member) == LEDGE_JSON_NUMBER) {
            *result = (int32_t)lround(number);
        } else {
            ledge_json_read_integer(document, member, field->minimum, field->maximum, result);
        }
    }
}

const LedgeJson *ledge_python_meaning(const PythonLevel *level, const char *list, int32_t type) {
    char key[16];
    (void)snprintf(key, sizeof key, "%" PRId32, type);
    return ledge_json_get(ledge_json_get(level->sketch.table.root, list), key);
}

static void check_type(const PythonLevel *level, const ListShape *shape, const Entry *entry) {
    const LedgeJson *type = ledge_json_get(entry->value, "type");
    if (ledge_json_type(type) != LEDGE_JSON_NUMBER || entry->type < shape->type_count ||
        (shape->type_count == 0 && ledge_python_meaning(level, shape->key, entry->type))) {
        return;
    }
    LedgeText known = {0};
    for (int32_t number = 0; number < 10; number++) {
        if (number < shape->type_count || ledge_python_meaning(level, shape->key, number)) {
            ledge_text_format(&known, "%s%" PRId32, known.length ? ", " : "", number);
        }
    }
    ledge_json_error(level->document, type, "unknown %s type; the types are %s", shape->key,
                     ledge_text_string(&known));
    ledge_text_free(&known);
}

static void check_order(const LedgeDocument *document, const Entry *entry, const char *low,
                        const char *high) {
    const LedgeJson *first = ledge_json_require(document, entry->value, low);
    const LedgeJson *second = ledge_json_require(document, entry->value, high);
    if (first && ledge_json_type(second) == LEDGE_JSON_NUMBER &&
        ledge_json_number(second) < ledge_json_number(first)) {
        ledge_json_error(document, second, "\"%s\" is less than \"%s\"", high, low);
    }
}

static void read_entry(PythonLevel *level, const ListShape *shape, const LedgeJson *object, Entries *list) {
    const LedgeDocument *document = level->document;
    if (!ledge_json_expect(document, object, LEDGE_JSON_OBJECT)) {
        return;
    }
    Entry *entry = &list->items[list->count++];
    *entry = (Entry){.value = object, .velocity = 1, .brick_num = 1};
    for (size_t index = 0; index < shape->required; index++) {
        ledge_json_require(document, object, shape->keys[index]);
    }
    LEDGE_JSON_EACH(member, object) {
        if (ledge_name_is_listed(ledge_json_key(member), shape->keys)) {
            read_field(document, member, entry);
        } else {
            warn_unknown(document, member, shape->keys);
        }
    }
    check_type(level, shape, entry);
    if (entry->range || list == &level->sliders) {
        check_order(document, entry, "range_start", "range_end");
    }
    if (list == &level->maps) {
        check_order(document, entry, "start_x", "end_x");
    }
    if (list == &level->enemies && entry->type == ENEMY_TURNING) {
        ledge_json_require(document, object, "num");
    }
}

/* The enemies come in groups: [{"0": [...]}, {"1": [...]}]. */
static size_t count_grouped(const LedgeJson *groups) {
    size_t count = 0;
    LEDGE_JSON_EACH(group, groups) {
        LEDGE_JSON_EACH(members, group) {
            count += ledge_json_count(members);
        }
    }
    return count;
}

static void read_group(PythonLevel *level, const ListShape *shape, const LedgeJson *group) {
    if (ledge_json_type(group) != LEDGE_JSON_OBJECT || ledge_json_get(group, "type")) {
        ledge_json_mismatch(level->document, group, "a group of enemies, such as {\"0\": [...]}");
        return;
    }
    LEDGE_JSON_EACH(members, group) {
        LEDGE_JSON_EACH(object,
                        ledge_json_expect(level->document, members, LEDGE_JSON_ARRAY) ? members : NULL) {
            read_entry(level, shape, object, &level->enemies);
        }
    }
}

static void read_list(PythonLevel *level, const ListShape *shape) {
    const LedgeJson *array = ledge_json_get(level->document->root, shape->key);
    Entries *list = (Entries *)((char *)level + shape->offset);
    if (!ledge_json_expect(level->document, array, LEDGE_JSON_ARRAY)) {
        return;
    }
    size_t count = list == &level->enemies ? count_grouped(array) : ledge_json_count(array);
    if (count > ENTRY_LIMIT) {
        ledge_json_error(level->document, array, "\"%s\" has more than the limit of 200,000 entries",
                         shape->key);
        return;
    }
    list->items = ledge_sketch_allocate(&level->sketch, count, sizeof(Entry));
    LEDGE_JSON_EACH(item, list->items ? array : NULL) {
        if (list == &level->enemies) {
            read_group(level, shape, item);
        } else {
            read_entry(level, shape, item, list);
        }
    }
}

static void check_rooms_named(const PythonLevel *level) {
    EACH_ENTRY(trigger, level->triggers) {
        bool warps = trigger->type == TRIGGER_COME_UP || trigger->type == TRIGGER_GO_TO;
        if (warps && (size_t)trigger->map_index >= level->maps.count) {
            const LedgeJson *index = ledge_json_get(trigger->value, "map_index");
            ledge_json_error(level->document, index ? index : trigger->value,
                             "this leads to map %" PRId32 ", counting from 0, but \"maps\" has %zu",
                             trigger->map_index, level->maps.count);
        }
    }
}

bool ledge_python_read_entries(PythonLevel *level) {
    const char *keys[LEDGE_COUNT(shapes) + 1] = {0};
    for (size_t index = 0; index < LEDGE_COUNT(shapes); index++) {
        keys[index] = shapes[index].key;
        read_list(level, &shapes[index]);
    }
    LEDGE_JSON_EACH(member, level->document->root) {
        if (!ledge_name_is_listed(ledge_json_key(member), keys) &&
            !ledge_name_is_listed(ledge_json_key(member), picture_keys)) {
            warn_unknown(level->document, member, keys);
        }
    }
    check_rooms_named(level);
    return ledge_document_is_sound(level->document);
}
