/* The small values of a map, and its custom properties. */
#include "formats/tiled/reader.h"
#include "load/keys.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#define PROPERTY_LIMIT 256

/* Finding a place inside a string takes a scan of it, so a longer one has all its messages at its start. */
#define LONGEST_PLACED_TEXT 20000

bool ledge_tiled_has_memory(const TiledMap *map, bool enough) {
    return ledge_meanings_have_memory(&map->meanings, enough);
}

void *ledge_tiled_allocate(TiledMap *map, size_t count, size_t item_size) {
    void *memory = ledge_arena_allocate(&map->arena, count, item_size);
    ledge_tiled_has_memory(map, memory != NULL);
    return memory;
}

const char *ledge_tiled_text(const LedgeDocument *document, const LedgeJson *object, const char *key) {
    const char *text = "";
    ledge_json_read_string(document, ledge_json_get(object, key), &text);
    return *text ? text : NULL;
}

const char *ledge_tiled_class(const LedgeDocument *document, const LedgeJson *object) {
    const char *type = ledge_tiled_text(document, object, "type");
    return type ? type : ledge_tiled_text(document, object, "class");
}

static void read_length(const LedgeDocument *document, const LedgeJson *value, int32_t tile, double *cells) {
    if (!ledge_json_expect(document, value, LEDGE_JSON_NUMBER)) {
        return;
    }
    if (fabs(ledge_json_number(value)) > TILED_COORDINATE_LIMIT) {
        ledge_json_mismatch(document, value, "within 100 million pixels");
    } else {
        *cells = ledge_json_number(value) / tile;
    }
}

void ledge_tiled_read_point(const TiledMap *map, const LedgeDocument *document, const LedgeJson *object,
                            const char *across, const char *down, Point *point) {
    read_length(document, ledge_json_get(object, across), map->tile_width, &point->column);
    read_length(document, ledge_json_get(object, down), map->tile_height, &point->row);
}

const LedgeJson *ledge_tiled_list(const LedgeDocument *document, const LedgeJson *object, const char *key) {
    const LedgeJson *list = ledge_json_get(object, key);
    return ledge_json_expect(document, list, LEDGE_JSON_ARRAY) ? list : NULL;
}

void ledge_tiled_extend(Extent *extent, Point first, Point end) {
    if (extent->exists) {
        first = (Point){fmin(first.column, extent->first.column), fmin(first.row, extent->first.row)};
        end = (Point){fmax(end.column, extent->end.column), fmax(end.row, extent->end.row)};
    }
    *extent = (Extent){first, end, true};
}

bool ledge_tiled_count_copies(TiledMap *map, const LedgeJson *value) {
    const char *text = ledge_json_string(value);
    const char *key = ledge_json_key(value);
    map->values_copied += 1 + ((text ? strlen(text) : 0) + (key ? strlen(key) : 0)) / 64;
    LEDGE_JSON_EACH(child, map->values_copied <= LEDGE_JSON_VALUE_LIMIT ? value : NULL) {
        ledge_tiled_count_copies(map, child);
    }
    return map->values_copied <= LEDGE_JSON_VALUE_LIMIT;
}

LedgeJson *ledge_tiled_set_member(LedgeJson *object, const LedgeJson *member) {
    LedgeJson *old = ledge_json_get(object, ledge_json_key(member));
    if (old) {
        ledge_json_remove(object, old);
    }
    return ledge_json_add_copy(object, ledge_json_key(member), member);
}

/* Moves the places of a tree that was parsed from a string to where that string spells them. */
static void place_inside(const LedgeDocument *document, const LedgeJson *string, LedgeJson *copy,
                         const LedgeJson *original) {
    ledge_json_place(copy, ledge_json_character_offset(document, string, ledge_json_offset(original)));
    LedgeJson *child = ledge_json_first(copy);
    LEDGE_JSON_EACH(item, original) {
        place_inside(document, string, child, item);
        child = ledge_json_next(child);
    }
}

/* Whether a text that does not parse was meant to: "{\"a\" 1}" was, and "[Space] to jump" was not. */
static bool is_broken_json(const char *name, const char *text) {
    text += strspn(text, " \t\r\n");
    const char *inside = text + 1 + strspn(text + 1, " \t\r\n");
    return *text != '"' && *inside && strchr("\"{", *inside) && ledge_keys_have(&ledge_level_keys, name);
}

static void add_parsed(const LedgeDocument *document, LedgeJson *properties, const char *name,
                       const LedgeJson *string) {
    static const char *const prose_keys[] = {"text", "speaker", "health_bar", NULL};
    LedgeDiagnostics inner = {0};
    LedgeDocument parsed;
    ledge_document_from_string(&parsed, name, ledge_json_string(string), &inner);
    bool is_prose = ledge_document_is_sound(&parsed)
                        ? ledge_name_is_listed(name, prose_keys) && !ledge_json_string(parsed.root)
                        : !is_broken_json(name, ledge_json_string(string));
    for (size_t index = 0; !is_prose && index < inner.count; index++) {
        const LedgeDiagnostic *item = &inner.items[index];
        ledge_report(document->diagnostics, item->severity, &document->source, ledge_json_offset(string),
                     "in the property \"%s\", at line %" PRIu32 ", column %" PRIu32 ": %s", name, item->line,
                     item->column, item->text);
    }
    if (is_prose) {
        ledge_json_add_copy(properties, name, string);
    } else if (ledge_document_is_sound(&parsed)) {
        LedgeJson *copy =
            ledge_json_place(ledge_json_add_copy(properties, name, parsed.root), ledge_json_offset(string));
        if (parsed.source.length <= LONGEST_PLACED_TEXT) {
            place_inside(document, string, copy, parsed.root);
        }
    }
    ledge_document_free(&parsed);
    ledge_diagnostics_free(&inner);
}

/* Each item of a list has a type beside its value, as a property has. */
static void add_list(LedgeJson *parent, const char *name, const LedgeJson *items) {
    LedgeJson *list = ledge_json_place(ledge_json_add_array(parent, name), ledge_json_offset(items));
    LEDGE_JSON_EACH(item, items) {
        const LedgeJson *value = ledge_json_get(item, "value");
        if (ledge_json_type(value) == LEDGE_JSON_ARRAY) {
            add_list(list, NULL, value);
        } else {
            ledge_json_add_copy(list, NULL, value ? value : item);
        }
    }
}

/* An empty string and a reference to no object are how Tiled shows a property that has no value. */
static void add_property(const LedgeDocument *document, LedgeJson *properties, const char *name,
                         const char *type, const LedgeJson *value, bool keep_empty) {
    const char *text = ledge_json_string(value);
    if (!name || !value || (text && !*text && !keep_empty)) {
        return;
    }
    if (ledge_json_get(properties, name)) {
        ledge_json_error(document, value, "the property \"%s\" is given twice", name);
    } else if (type && strcmp(type, "object") == 0) {
        if (ledge_json_expect(document, value, LEDGE_JSON_NUMBER) && ledge_json_number(value) != 0) {
            LedgeJson *reference =
                ledge_json_place(ledge_json_add_object(properties, name), ledge_json_offset(value));
            ledge_json_add_number(reference, "$object", ledge_json_number(value));
        }
    } else if (type && strcmp(type, "list") == 0) {
        add_list(properties, name, value);
    } else if (text && ledge_tiled_holds_json(name, text)) {
        add_parsed(document, properties, name, value);
    } else {
        ledge_json_add_copy(properties, name, value);
    }
}

static LedgeJson *read_properties(TiledMap *map, const LedgeDocument *document, const LedgeJson *owner,
                                  bool keep_empty) {
    const LedgeJson *list = ledge_json_get(owner, "properties");
    if (!list) {
        return NULL;
    }
    if (ledge_json_count(list) > PROPERTY_LIMIT) {
        ledge_json_error(document, list, "this has more than the limit of %d properties", PROPERTY_LIMIT);
        return NULL;
    }
    /* Before Tiled 1.2 they were the members of an object. */
    bool keyed = ledge_json_type(list) == LEDGE_JSON_OBJECT;
    LedgeJson *properties = ledge_json_add_object(map->scratch, NULL);
    LEDGE_JSON_EACH(item, keyed ? list : ledge_tiled_list(document, owner, "properties")) {
        if (keyed) {
            add_property(document, properties, ledge_json_key(item), NULL, item, keep_empty);
        } else if (ledge_json_expect(document, item, LEDGE_JSON_OBJECT) &&
                   ledge_json_require(document, item, "name")) {
            add_property(document, properties, ledge_tiled_text(document, item, "name"),
                         ledge_tiled_text(document, item, "type"), ledge_json_get(item, "value"), keep_empty);
        }
    }
    return properties;
}

LedgeJson *ledge_tiled_read_properties(TiledMap *map, const LedgeDocument *document, const LedgeJson *owner) {
    return read_properties(map, document, owner, false);
}

LedgeJson *ledge_tiled_read_flags(TiledMap *map, const LedgeJson *layer) {
    return read_properties(map, map->document, layer, true);
}

LedgeJson *ledge_tiled_read_settings(TiledMap *map, const MapFile *file, const LedgeJson *owner) {
    LedgeJson *properties = read_properties(map, map->document, owner, false);
    return properties && strcmp(file->folder, ".") != 0
               ? ledge_meanings_copy_from_folder(map->scratch, properties, file->folder)
               : properties;
}

bool ledge_tiled_has_type(const LedgeJson *object, const char *type) {
    const char *own = ledge_json_string(ledge_json_get(object, "type"));
    return own && strcmp(own, type) == 0;
}
