/* The small values of a map, and its custom properties. */
#include "formats/tiled/reader.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#define PROPERTY_LIMIT 256

/* Finding a place inside a string takes a scan of it, so a longer one has all its messages at its start. */
#define LONGEST_PLACED_TEXT 20000

bool ledge_tiled_has_memory(const TiledMap *map, bool enough) {
    if (!enough) {
        ledge_report_file(map->document->diagnostics, LEDGE_ERROR, map->document->source.path,
                          "out of memory");
    }
    return enough;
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

static void add_parsed(const LedgeDocument *document, LedgeJson *properties, const char *name,
                       const LedgeJson *string) {
    LedgeDiagnostics inner = {0};
    LedgeDocument parsed;
    ledge_document_from_string(&parsed, name, ledge_json_string(string), &inner);
    for (const LedgeDiagnostic *item = inner.items; item && item < inner.items + inner.count; item++) {
        ledge_report(document->diagnostics, item->severity, &document->source, ledge_json_offset(string),
                     "in the property \"%s\", at line %" PRIu32 ", column %" PRIu32 ": %s", name, item->line,
                     item->column, item->text);
    }
    if (ledge_document_is_sound(&parsed)) {
        LedgeJson *copy =
            ledge_json_place(ledge_json_add_copy(properties, name, parsed.root), ledge_json_offset(string));
        if (parsed.source.length <= LONGEST_PLACED_TEXT) {
            place_inside(document, string, copy, parsed.root);
        }
    }
    ledge_document_free(&parsed);
    ledge_diagnostics_free(&inner);
}

/* An empty string and a reference to no object are how Tiled shows a property that has no value. */
static void add_property(const LedgeDocument *document, LedgeJson *properties, const char *name,
                         const char *type, const LedgeJson *value) {
    const char *text = ledge_json_string(value);
    if (!name || !value || (text && !*text)) {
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
    } else if (text && ledge_tiled_holds_json(name, text)) {
        add_parsed(document, properties, name, value);
    } else {
        ledge_json_add_copy(properties, name, value);
    }
}

LedgeJson *ledge_tiled_read_properties(TiledMap *map, const LedgeDocument *document, const LedgeJson *owner) {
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
            add_property(document, properties, ledge_json_key(item), NULL, item);
        } else if (ledge_json_expect(document, item, LEDGE_JSON_OBJECT) &&
                   ledge_json_require(document, item, "name")) {
            add_property(document, properties, ledge_tiled_text(document, item, "name"),
                         ledge_tiled_text(document, item, "type"),
                         ledge_json_require(document, item, "value"));
        }
    }
    return properties;
}
