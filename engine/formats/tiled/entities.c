/* From objects to the entities of a level. */
#include "formats/tiled/reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Placer {
    TiledMap *map;
    Thing **by_id;
} Placer;

static int compare_ids(const void *first, const void *second) {
    return (*(Thing *const *)first)->id - (*(Thing *const *)second)->id;
}

static Thing *find_target(const Placer *placer, const LedgeJson *reference) {
    double id = ledge_json_number(ledge_json_get(reference, "$object"));
    const Thing *wanted = &(Thing){.id = id >= 1 && id <= INT32_MAX ? (int32_t)id : 0};
    Thing **found =
        wanted->id ? bsearch(&wanted, placer->by_id, placer->map->things.count, sizeof(Thing *), compare_ids)
                   : NULL;
    return found ? *found : NULL;
}

/* Many objects can share one tile, template or line, so a small file could make a huge level. Returns whether
 * the count is still within the limit. */
static bool count_copied_values(TiledMap *map, const LedgeJson *value) {
    const char *text = ledge_json_string(value);
    const char *key = ledge_json_key(value);
    map->values_copied += 1 + ((text ? strlen(text) : 0) + (key ? strlen(key) : 0)) / 64;
    LEDGE_JSON_EACH(child, map->values_copied <= LEDGE_JSON_VALUE_LIMIT ? value : NULL) {
        count_copied_values(map, child);
    }
    return map->values_copied <= LEDGE_JSON_VALUE_LIMIT;
}

static const LedgeJson *own_line(const LedgeJson *object) {
    const LedgeJson *line = ledge_json_get(object, "polyline");
    return line ? line : ledge_json_get(object, "polygon");
}

/* Its points, or NULL; and the file that they are in. */
static const LedgeJson *line_of(const TiledMap *map, const Thing *thing, const LedgeDocument **document) {
    const LedgeJson *line = thing->is_object ? own_line(thing->value) : NULL;
    *document = line || !thing->template_file ? map->document : &thing->template_file->document;
    return line || !thing->template_file ? line : own_line(ledge_json_get((*document)->root, "object"));
}

static Point in_room(const Thing *thing, Point point) {
    return (Point){point.column - thing->room->corner.column, point.row - thing->room->corner.row};
}

static const char *stretched_key(const TiledMap *map, const Thing *thing) {
    return ledge_tiled_stretched_parameter(&map->table, thing->name);
}

/* An entity stands on the middle of its object's foot. A line's points are the top left corners of cells. */
static Point place_of(const TiledMap *map, const Thing *thing) {
    const LedgeDocument *document = NULL;
    const LedgeJson *line = line_of(map, thing, &document);
    Point offset = {0};
    if (line) {
        ledge_tiled_read_point(map, document, ledge_json_first(line), "x", "y", &offset);
    } else if (!stretched_key(map, thing)) {
        offset = (Point){(thing->size.column - 1) / 2, thing->size.row - 1};
    }
    return in_room(thing, (Point){thing->corner.column + offset.column, thing->corner.row + offset.row});
}

/* A route's first point is left out if it is where the entity starts. */
static void add_line(TiledMap *map, LedgeJson *entity, const char *key, const Thing *holder, Point start) {
    const LedgeDocument *document = NULL;
    const LedgeJson *line = line_of(map, holder, &document);
    LedgeJson *places = ledge_json_place(ledge_json_add_array(entity, key), ledge_json_offset(holder->value));
    bool is_route = strcmp(key, TILED_ROUTE_KEY) == 0;
    LEDGE_JSON_EACH(item, count_copied_values(map, line) ? line : NULL) {
        Point point = {0};
        ledge_tiled_read_point(map, document, item, "x", "y", &point);
        point =
            in_room(holder, (Point){holder->corner.column + point.column, holder->corner.row + point.row});
        double distance = fabs(point.column - start.column) + fabs(point.row - start.row);
        if (!is_route || item != ledge_json_first(line) || distance * LEDGE_TILE_PIXELS > 0.5) {
            ledge_tiled_add_place(places, NULL, point.column, point.row);
        }
    }
}

static void add_reference(const Placer *placer, LedgeJson *entity, const Thing *thing,
                          const LedgeJson *settings, const LedgeJson *reference) {
    TiledMap *map = placer->map;
    const char *key = ledge_json_key(reference);
    const LedgeDocument *document = NULL;
    Thing *target = find_target(placer, reference);
    if (!target) {
        ledge_json_error(map->document, reference,
                         "the property \"%s\" refers to an object that the map does not have", key);
        return;
    }
    target->referred_to = true;
    if (line_of(map, target, &document)) {
        add_line(map, entity, key, target, place_of(map, thing));
        return;
    }
    Point place = place_of(map, target);
    ledge_json_place(ledge_tiled_add_place(entity, key, place.column, place.row),
                     ledge_json_offset(target->value));
    if (target->room != thing->room && !ledge_json_get(settings, "area") && !ledge_json_get(entity, "area")) {
        ledge_json_add_string(entity, "area", target->room->name);
    }
}

/* What comes from another file has no place in this one, and takes the object's. */
static void inherit(TiledMap *map, LedgeJson *settings, const LedgeJson *from, const Thing *thing) {
    LEDGE_JSON_EACH(member, count_copied_values(map, from) ? from : NULL) {
        ledge_json_place(ledge_tiled_set_member(settings, member), ledge_json_offset(thing->value));
    }
}

/* Its size, then its tile's properties, its flip, its template's properties and its own. */
static LedgeJson *gather_settings(TiledMap *map, const Thing *thing) {
    LedgeJson *settings = ledge_json_place(ledge_json_new_object(), ledge_json_offset(thing->value));
    inherit(map, settings, thing->tile ? thing->tile->settings : NULL, thing);
    LedgeJson *shown = ledge_json_new_object();
    if (stretched_key(map, thing) && thing->size.column > 0) {
        ledge_json_add_number(shown, stretched_key(map, thing), fmax(round(thing->size.column), 1));
    }
    if (thing->flipped && thing->tile && thing->tile->facing) {
        ledge_json_add_string(shown, "facing", strcmp(thing->tile->facing, "left") == 0 ? "right" : "left");
    }
    inherit(map, settings, shown, thing);
    ledge_tiled_has_memory(map, ledge_json_is_complete(shown));
    ledge_json_free(shown);
    if (thing->template_file) {
        const LedgeDocument *document = &thing->template_file->document;
        inherit(map, settings,
                ledge_tiled_read_properties(map, document, ledge_json_get(document->root, "object")), thing);
    }
    LEDGE_JSON_EACH(member,
                    thing->is_object ? ledge_tiled_read_properties(map, map->document, thing->value) : NULL) {
        ledge_tiled_set_member(settings, member);
    }
    return settings;
}

/* An entity that is drawn as a line follows it, and one drawn as a polygon goes round it. */
static void add_own_line(TiledMap *map, LedgeJson *entity, const Thing *thing) {
    const LedgeDocument *document = NULL;
    const LedgeJson *line = line_of(map, thing, &document);
    if (line && !ledge_json_get(entity, TILED_ROUTE_KEY)) {
        add_line(map, entity, TILED_ROUTE_KEY, thing, place_of(map, thing));
        if (strcmp(ledge_json_key(line), "polygon") == 0 && !ledge_json_get(entity, "mode")) {
            ledge_json_add_string(entity, "mode", "loop");
        }
    }
}

static void add_entity(const Placer *placer, Thing *thing) {
    TiledMap *map = placer->map;
    LedgeJson *entity = ledge_json_add_object(ledge_json_ensure_array(thing->room->tree, "entities"), NULL);
    Point place = place_of(map, thing);
    thing->entity = ledge_json_place(entity, ledge_json_offset(thing->value));
    count_copied_values(map, ledge_json_add_string(entity, "type", thing->name));
    ledge_tiled_add_place(entity, "at", place.column, place.row);
    LedgeJson *settings = gather_settings(map, thing);
    LEDGE_JSON_EACH(member, settings) {
        if (ledge_json_get(entity, ledge_json_key(member))) {
            ledge_json_warning(map->document, member,
                               "the property \"%s\" is left out: the object itself gives that",
                               ledge_json_key(member));
        } else if (ledge_json_get(member, "$object")) {
            add_reference(placer, entity, thing, settings, member);
        } else {
            ledge_json_add_copy(entity, ledge_json_key(member), member);
        }
    }
    add_own_line(map, entity, thing);
    ledge_tiled_has_memory(map, ledge_json_is_complete(settings));
    ledge_json_free(settings);
}

void ledge_tiled_add_entities(TiledMap *map) {
    Placer placer = {map, ledge_tiled_allocate(map, map->things.count, sizeof(Thing *))};
    if (!placer.by_id) {
        return;
    }
    for (uint32_t index = 0; index < map->things.count; index++) {
        placer.by_id[index] = &map->things.items[index];
    }
    qsort(placer.by_id, map->things.count, sizeof(Thing *), compare_ids);
    for (uint32_t index = 0; index < map->things.count; index++) {
        Thing *thing = &map->things.items[index];
        if (thing->name && ledge_tiled_sort_of(map, thing->name) != SORT_BLOCK) {
            add_entity(&placer, thing);
        }
        if (map->values_copied > LEDGE_JSON_VALUE_LIMIT) {
            ledge_json_error(map->document, thing->value,
                             "the objects up to this one have more than the limit of 4 million values");
            return;
        }
    }
    for (uint32_t index = 0; index < map->things.count; index++) {
        const Thing *thing = &map->things.items[index];
        if (!thing->name && !thing->referred_to) {
            ledge_json_warning(
                map->document, thing->value,
                "this object is left out: it has no class, and no other object's property refers to it. "
                "A plugin's names need --plugin");
        }
    }
}
