#include "pack/keys.h"

#include "ledge/pack.h"
#include "pictures.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define KEY_LIMIT 32

/* How every PACK_LIST is laid out. */
typedef PACK_LIST(void) AnyList;

static bool is_false(const LedgeJson *value) {
    return ledge_json_type(value) == LEDGE_JSON_BOOLEAN && !ledge_json_is_true(value);
}

static bool read_color(const LedgeDocument *document, const LedgeJson *value, LedgeColor *color) {
    const char *text = ledge_json_string(value);
    if (!text || text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6) {
        ledge_json_mismatch(document, value, "a colour such as \"#ffc94a\"");
        return false;
    }
    *color = LEDGE_RGB(strtoul(text + 1, NULL, 16));
    return true;
}

static bool read_object(const KeyReader *from, const LedgeJson *value, const PackKey *key, void *structure) {
    size_t mark = ledge_diagnostics_error_mark(from->document->diagnostics);
    bool has_short_form = key->keys[0].stands_alone;
    if (has_short_form && ledge_json_string(value)) {
        pack_read_value(from, value, key->keys, structure);
    } else if (has_short_form && ledge_json_type(value) != LEDGE_JSON_OBJECT) {
        ledge_json_mismatch(from->document, value, "a string or an object");
    } else if (ledge_json_expect(from->document, value, LEDGE_JSON_OBJECT)) {
        pack_read_keys(from, value, key->keys, NULL, structure);
    }
    bool sound = ledge_diagnostics_error_mark(from->document->diagnostics) == mark;
    if (sound && key->finish) {
        key->finish(from->document, value, structure);
    }
    return sound;
}

static bool read_list(const KeyReader *from, const LedgeJson *value, const PackKey *key, void *field) {
    bool by_level = key->type == PACK_BY_LEVEL;
    if (by_level && !ledge_json_expect(from->document, value, LEDGE_JSON_OBJECT)) {
        return false;
    }
    bool alone = !by_level && ledge_json_type(value) != LEDGE_JSON_ARRAY && !is_false(value);
    size_t room = alone ? 1 : ledge_json_count(value);
    if (key->maximum && room > (size_t)key->maximum) {
        ledge_json_error(from->document, value, "\"%s\" can have at most %" PRId32 " entries", key->name,
                         key->maximum);
        return false;
    }
    char *items = ledge_arena_allocate(&from->reader->pack->arena, room + 1, key->size);
    if (!items) {
        ledge_json_error(from->document, value, "out of memory");
        return false;
    }
    AnyList list = {items, 0};
    for (const LedgeJson *item = alone ? value : ledge_json_first(value); item;
         item = alone ? NULL : ledge_json_next(item)) {
        void *slot = memset(items + list.count * key->size, 0, key->size);
        const char *level = by_level ? pack_resolve_level(from, item) : NULL;
        if (level) {
            *(const char **)slot = level;
        }
        list.count += pack_read_value(from, item, key->item, slot) && (level || !by_level);
    }
    memcpy(field, &list, sizeof list);
    return true;
}

/* A logo leaves the name to the window's title. A pack that is only a list of levels can bring no font for
 * it. */
static bool is_name_without_font(const KeyReader *from, const LedgeJson *value) {
    if (value != ledge_json_get(from->document->root, "name")) {
        return false;
    }
    char *folder = ledge_pack_find(from->reader->pack->file);
    bool is_list = !folder;
    free(folder);
    return is_list || ledge_json_get(from->document->root, "logo") || picture_is_own(from->sprites, "logo");
}

static bool read_string(const KeyReader *from, const LedgeJson *value, PackType type, const char **field) {
    if (type == PACK_TUNE && is_false(value)) {
        *field = "";
        return true;
    }
    if (!ledge_json_expect(from->document, value, LEDGE_JSON_STRING)) {
        return false;
    }
    if (type == PACK_TEXT && !is_name_without_font(from, value)) {
        ledge_pack_check_text(from->sprites, from->document, value);
    }
    *field = pack_resolve_name(from, value, type);
    return *field != NULL;
}

bool pack_read_value(const KeyReader *from, const LedgeJson *value, const PackKey *key, void *structure) {
    void *field = (char *)structure + key->offset;
    if (ledge_json_type(value) == LEDGE_JSON_MISSING) {
        return false;
    }
    switch (key->type) {
    case PACK_BOOLEAN:
        return ledge_json_read_boolean(from->document, value, field);
    case PACK_COUNT:
        if (is_false(value)) {
            *(int32_t *)field = 0;
            return true;
        }
        return ledge_json_read_integer(from->document, value, 0, key->maximum, field);
    case PACK_CHOICE:
        return ledge_json_read_choice(from->document, value, key->choices, field);
    case PACK_COLOR:
        return read_color(from->document, value, field);
    case PACK_OBJECT:
        return read_object(from, value, key, field);
    case PACK_ARRAY:
    case PACK_BY_LEVEL:
        return read_list(from, value, key, field);
    default:
        return read_string(from, value, key->type, field);
    }
}

void pack_read_keys(const KeyReader *from, const LedgeJson *object, const PackKey *keys,
                    const char *const *other_keys, void *structure) {
    const char *names[KEY_LIMIT + 1] = {0};
    size_t count = 0;
    for (const PackKey *key = keys; key->name && count < KEY_LIMIT; key++) {
        names[count++] = key->name;
    }
    for (; other_keys && *other_keys && count < KEY_LIMIT; other_keys++) {
        names[count++] = *other_keys;
    }
    /* A misspelt key is not also a missing one. */
    bool all_known = ledge_json_check_keys(from->document, object, NULL, names);
    for (const PackKey *key = keys; key->name; key++) {
        pack_read_value(from,
                        key->required && all_known ? ledge_json_require(from->document, object, key->name)
                                                   : ledge_json_get(object, key->name),
                        key, structure);
    }
}
