/* From objects to the entities of a level. */
#include "formats/tiled/reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Placer {
    TiledMap *map;
    Thing **by_id;
    uint32_t count;
} Placer;

/* Each of a world's maps has its own ids. */
static int compare_ids(const void *first, const void *second) {
    const Thing *one = *(Thing *const *)first;
    const Thing *other = *(Thing *const *)second;
    return one->room->file != other->room->file ? (int)(one->room->file - other->room->file)
                                                : one->id - other->id;
}

static Thing *find_target(const Placer *placer, const Thing *owner, const LedgeJson *reference) {
    double id = ledge_json_number(ledge_json_get(reference, "$object"));
    const Thing *wanted = &(Thing){.room = owner->room, .id = id >= 1 && id <= INT32_MAX ? (int32_t)id : 0};
    Thing **found =
        wanted->id ? bsearch(&wanted, placer->by_id, placer->count, sizeof(Thing *), compare_ids) : NULL;
    return found ? *found : NULL;
}

static bool index_things(Placer *placer, Thing *things, uint32_t count) {
    placer->count = count;
    placer->by_id = ledge_tiled_allocate(placer->map, count, sizeof(Thing *));
    for (uint32_t index = 0; placer->by_id && index < count; index++) {
        placer->by_id[index] = &things[index];
    }
    if (placer->by_id) {
        qsort(placer->by_id, count, sizeof(Thing *), compare_ids);
    }
    return placer->by_id != NULL;
}

void ledge_tiled_find_references(TiledMap *map) {
    Placer placer = {.map = map};
    bool indexed = index_things(&placer, map->objects.items, map->objects.count);
    for (uint32_t index = 0; indexed && index < placer.count; index++) {
        const Thing *object = &map->objects.items[index];
        const LedgeJson *sources[] = {object->properties,
                                      object->template_file ? object->template_file->properties : NULL,
                                      object->tile ? object->tile->settings : NULL};
        for (size_t source = 0; source < LEDGE_COUNT(sources); source++) {
            LEDGE_JSON_EACH(member, sources[source]) {
                Thing *target = find_target(&placer, object, member);
                if (target) {
                    target->referred_to = true;
                }
            }
        }
    }
}

static Point in_room(const Thing *thing, Point point) {
    return (Point){point.column - thing->room->corner.column, point.row - thing->room->corner.row};
}

static const char *stretched_key(const TiledMap *map, const Thing *thing) {
    return ledge_tiled_stretched_parameter(&map->table, thing->meaning.name);
}

Figure ledge_tiled_figure(const Thing *thing) {
    Extent box = thing->bounds;
    return (Figure){.corner = in_room(thing, box.first),
                    .size = {box.end.column - box.first.column, box.end.row - box.first.row},
                    .has_picture = thing->gid != 0,
                    .offset = ledge_json_offset(thing->value)};
}

/* A line's points are the top left corners of cells. */
static Point point_of_line(const TiledMap *map, const Thing *thing, const LedgeJson *item) {
    Point point = {0};
    ledge_tiled_read_point(map, thing->shape_document, item, "x", "y", &point);
    point = (Point){thing->corner.column + point.column, thing->corner.row + point.row};
    return in_room(thing, ledge_tiled_rotate(map, point, thing->pivot, thing->rotation));
}

/* An entity stands on the middle of its object's foot, and a platform starts at its top left. */
static Point place_of(const TiledMap *map, const Thing *thing) {
    Figure figure = ledge_tiled_figure(thing);
    if (ledge_tiled_points(thing->shape)) {
        return point_of_line(map, thing, ledge_json_first(ledge_tiled_points(thing->shape)));
    }
    return stretched_key(map, thing) ? figure.corner
                                     : (Point){figure.corner.column + (figure.size.column - 1) / 2,
                                               figure.corner.row + figure.size.row - 1};
}

/* A route's first point is left out if it is where the entity starts. */
static void add_line(TiledMap *map, LedgeJson *entity, const char *key, const Thing *holder, Point start) {
    const LedgeJson *line = ledge_tiled_points(holder->shape);
    LedgeJson *places = ledge_json_place(ledge_json_add_array(entity, key), ledge_json_offset(holder->value));
    bool is_route = strcmp(key, TILED_ROUTE_KEY) == 0;
    LEDGE_JSON_EACH(item, ledge_tiled_count_copies(map, line) ? line : NULL) {
        Point point = point_of_line(map, holder, item);
        double distance = fabs(point.column - start.column) + fabs(point.row - start.row);
        if (!is_route || item != ledge_json_first(line) || distance * LEDGE_TILE_PIXELS > 0.5) {
            ledge_places_add(places, NULL, point.column, point.row);
        }
    }
}

static void add_reference(const Placer *placer, LedgeJson *entity, const Thing *thing,
                          const LedgeJson *settings, const LedgeJson *reference) {
    TiledMap *map = placer->map;
    const char *key = ledge_json_key(reference);
    const Thing *target = find_target(placer, thing, reference);
    if (!target) {
        ledge_report(map->document->diagnostics,
                     map->meanings.written_for_ledge ? LEDGE_ERROR : LEDGE_WARNING, &map->document->source,
                     ledge_json_offset(reference),
                     "the property \"%s\" refers to an object that the map does not have", key);
        return;
    }
    if (ledge_tiled_points(target->shape)) {
        add_line(map, entity, key, target, place_of(map, thing));
        return;
    }
    Point place = place_of(map, target);
    ledge_json_place(ledge_places_add(entity, key, place.column, place.row),
                     ledge_json_offset(target->value));
    if (target->room != thing->room && !ledge_json_get(settings, "area") && !ledge_json_get(entity, "area")) {
        ledge_json_add_string(entity, "area", target->room->name);
    }
}

/* What comes from another file has no place in this one, and takes the object's. */
static void inherit(TiledMap *map, LedgeJson *settings, const LedgeJson *from, const Thing *thing) {
    LEDGE_JSON_EACH(member, ledge_tiled_count_copies(map, from) ? from : NULL) {
        ledge_json_place(ledge_tiled_set_member(settings, member), ledge_json_offset(thing->value));
    }
}

/* A flip turns it from the way that its picture faces, which unless the tile says is the way that it starts.
 */
static const char *flipped_facing(const Thing *thing) {
    Role role = thing->meaning.role;
    const char *shown = thing->tile && thing->tile->facing ? thing->tile->facing
                        : role == ROLE_START               ? "right"
                        : role == ROLE_CREATURE            ? "left"
                                                           : NULL;
    return !shown || !(thing->gid & TILED_FLIPPED_ACROSS) ? NULL
           : strcmp(shown, "left") == 0                   ? "right"
                                                          : "left";
}

/* Its tile's properties, then its size and flip, its template's properties and its own. Another game's
 * properties are in that game's units, so they count only where Ledge's name for the entity is used. */
static LedgeJson *gather_settings(TiledMap *map, const Thing *thing) {
    LedgeJson *settings = ledge_json_place(ledge_json_new_object(), ledge_json_offset(thing->value));
    LedgeJson *foreign = thing->meaning.certainty == MEANING_NAMED ? NULL : ledge_json_new_object();
    LedgeJson *given = foreign ? foreign : settings;
    inherit(map, given, thing->tile ? thing->tile->settings : NULL, thing);
    LedgeJson *shown = ledge_json_new_object();
    if (stretched_key(map, thing) && thing->size.column > 0 && !thing->meaning.follows_track) {
        ledge_json_add_number(shown, stretched_key(map, thing), fmax(round(thing->size.column), 1));
    }
    if (flipped_facing(thing)) {
        ledge_json_add_string(shown, "facing", flipped_facing(thing));
    }
    inherit(map, settings, shown, thing);
    inherit(map, given, thing->template_file ? thing->template_file->properties : NULL, thing);
    LEDGE_JSON_EACH(member, thing->properties) {
        ledge_tiled_set_member(given, member);
    }
    ledge_meanings_warn_of_properties(&map->meanings, thing->meaning.clue, foreign, thing->value);
    ledge_tiled_has_memory(map, ledge_json_is_complete(shown));
    ledge_json_free(shown);
    ledge_json_free(foreign);
    return settings;
}

/* An entity that is drawn as a line follows it, and one drawn as a polygon goes round it. */
static void add_own_line(TiledMap *map, LedgeJson *entity, const Thing *thing) {
    if (!ledge_json_get(entity, TILED_ROUTE_KEY)) {
        add_line(map, entity, TILED_ROUTE_KEY, thing, place_of(map, thing));
        if (!ledge_json_get(thing->shape, "polyline") && !ledge_json_get(entity, "mode")) {
            ledge_json_add_string(entity, "mode", "loop");
        }
    }
}

static void add_entity(const Placer *placer, Thing *thing) {
    TiledMap *map = placer->map;
    bool follows_line = ledge_tiled_points(thing->shape) && thing->meaning.role < ROLE_START;
    Point place = place_of(map, thing);
    LedgeJson *entity = ledge_meanings_add_entity(&map->meanings, thing->room->tree, &thing->room->grid,
                                                  thing->meaning, ledge_tiled_figure(thing),
                                                  follows_line || stretched_key(map, thing) ? &place : NULL);
    thing->entity = entity;
    ledge_tiled_count_copies(map, entity);
    LedgeJson *settings = gather_settings(map, thing);
    LEDGE_JSON_EACH(member, settings) {
        const char *key = ledge_json_key(member);
        if (strcmp(key, "type") == 0 || strcmp(key, "at") == 0) {
            if (ledge_meanings_is_news(&map->meanings, key, thing->meaning.name)) {
                ledge_json_warning(map->document, member,
                                   "the property \"%s\" is left out: the object itself gives that", key);
            }
        } else if (ledge_json_get(member, "$object") && !ledge_json_get(entity, key)) {
            add_reference(placer, entity, thing, settings, member);
        } else {
            ledge_tiled_set_member(entity, member);
        }
    }
    if (follows_line) {
        add_own_line(map, entity, thing);
    } else if (thing->rotation != 0 &&
               ledge_meanings_is_news(&map->meanings, "rotation", thing->meaning.name)) {
        ledge_json_warning(map->document, thing->value,
                           "this object's rotation only moves it: a \"%s\" stays upright",
                           thing->meaning.name);
    }
    ledge_tiled_has_memory(map, ledge_json_is_complete(settings));
    ledge_json_free(settings);
}

void ledge_tiled_add_entities(TiledMap *map) {
    Placer placer = {.map = map};
    if (!index_things(&placer, map->things.items, map->things.count)) {
        return;
    }
    for (uint32_t index = 0; index < map->things.count; index++) {
        Thing *thing = &map->things.items[index];
        if (ledge_role_is_entity(thing->meaning.role)) {
            add_entity(&placer, thing);
        }
        if (map->values_copied > LEDGE_JSON_VALUE_LIMIT) {
            ledge_json_error(map->document, thing->value,
                             "the objects up to this one have more than the limit of 4 million values");
            return;
        }
    }
    ledge_meanings_choose_ends(&map->meanings, map->main_room->tree, &map->main_room->grid);
    ledge_meanings_leave_out_foreign(&map->meanings);
    for (uint32_t index = 0; index < map->things.count; index++) {
        Thing *thing = &map->things.items[index];
        thing->entity = ledge_entity_is_left_out(thing->entity) ? NULL : thing->entity;
    }
}
