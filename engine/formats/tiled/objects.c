/* Object layers: what each object is, and where. */
#include "formats/tiled/layer_data.h"
#include "formats/tiled/reader.h"

#include <math.h>
#include <string.h>

/* Each entity may bring a line and a destination with it. */
#define THING_LIMIT (3 * LEDGE_LEVEL_ENTITY_LIMIT)

bool ledge_tiled_thing_cells(const TiledMap *map, const Thing *thing, Extent *cells) {
    if (!thing->is_object || ledge_tiled_sort_of(map, thing->name) != SORT_BLOCK) {
        return false;
    }
    /* A point fills the cell that it is in, and anything else the cells nearest to its edges. */
    double (*snap)(double) = thing->size.column > 0 ? round : floor;
    Point first = {snap(thing->corner.column), snap(thing->corner.row)};
    *cells = (Extent){first,
                      {fmax(first.column + 1, round(thing->corner.column + thing->size.column)),
                       fmax(first.row + 1, round(thing->corner.row + thing->size.row))},
                      true};
    return true;
}

bool ledge_tiled_add_thing(TiledMap *map, Thing thing) {
    if (map->things.count >= THING_LIMIT) {
        ledge_json_error(map->document, map->document->root,
                         "the map has more than the limit of 200,000 entities");
        return false;
    }
    Extent cells;
    if (ledge_tiled_thing_cells(map, &thing, &cells)) {
        ledge_tiled_extend(&thing.room->painted, cells.first, cells.end);
    } else if (thing.name) {
        ledge_tiled_extend(
            &thing.room->occupied, thing.corner,
            (Point){thing.corner.column + thing.size.column, thing.corner.row + thing.size.row});
    }
    return ledge_tiled_has_memory(map, LEDGE_LIST_APPEND(map->things, thing));
}

/* An object's fields, of which its template gives those that it lacks. */
typedef struct Fields {
    const char *class_name, *name;
    const MapTile *tile;
    uint32_t id; /* of its tile, with the flags; or 0 */
    Point size, anchor;
} Fields;

static void read_fields(TiledMap *map, const SideFile *template_file, const LedgeJson *object,
                        Fields *fields) {
    const LedgeDocument *document = template_file ? &template_file->document : map->document;
    const char *class_name = ledge_tiled_class(document, object);
    const char *name = ledge_tiled_text(document, object, "name");
    fields->class_name = class_name ? class_name : fields->class_name;
    fields->name = name ? name : fields->name;
    ledge_tiled_read_point(map, document, object, "width", "height", &fields->size);
    const LedgeJson *id = ledge_json_get(object, "gid");
    if (!id || !ledge_tiled_read_id(document, id, &fields->id)) {
        return;
    }
    Tileset own = {0};
    const Tileset *tileset = ledge_tiled_find_tileset(map, fields->id & TILED_ID_MASK);
    if (template_file) {
        const LedgeJson *entry = ledge_json_get(document->root, "tileset");
        own = ledge_json_get(entry, "source")
                  ? ledge_tiled_read_tileset(map, document, template_file->folder, entry)
                  : own;
        tileset = own.first_id ? &own : NULL;
    }
    fields->tile = ledge_tiled_find_tile(tileset, fields->id & TILED_ID_MASK);
    fields->anchor = tileset ? tileset->anchor : (Point){0, 1};
}

/* A class that is not known is kept, so that the loader can say what was probably meant. */
static const char *choose_name(TiledMap *map, const Fields *fields, LayerContext context) {
    if (fields->class_name) {
        const char *known = ledge_tiled_recognise(map, fields->class_name);
        return known ? known : fields->class_name;
    }
    const char *known = ledge_tiled_recognise(map, fields->name);
    context.name = known ? known : context.name;
    return ledge_tiled_name_tile(map, fields->tile, context);
}

static bool gather_object(TiledMap *map, const LedgeJson *object, LayerContext context) {
    const LedgeDocument *document = map->document;
    Thing thing = {.value = object, .room = context.room, .is_object = true};
    Fields fields = {0};
    thing.template_file = ledge_tiled_side_file(map, document, ".", ledge_json_get(object, "template"));
    if (thing.template_file) {
        read_fields(map, thing.template_file, ledge_json_get(thing.template_file->document.root, "object"),
                    &fields);
    }
    read_fields(map, NULL, object, &fields);
    ledge_json_read_integer(document, ledge_json_get(object, "id"), 0, INT32_MAX, &thing.id);
    ledge_tiled_read_point(map, document, object, "x", "y", &thing.corner);
    thing.size = fields.id && fields.size.column <= 0
                     ? (Point){1, 1}
                     : (Point){fmax(fields.size.column, 0), fmax(fields.size.row, 0)};
    thing.corner.column += context.shift.column - thing.size.column * fields.anchor.column;
    thing.corner.row += context.shift.row - thing.size.row * fields.anchor.row;
    if (fields.class_name && strcmp(fields.class_name, TILED_BOUNDS_CLASS) == 0) {
        ledge_tiled_extend(&context.room->outline,
                           (Point){round(thing.corner.column), round(thing.corner.row)},
                           (Point){round(thing.corner.column + thing.size.column),
                                   round(thing.corner.row + thing.size.row)});
        return true;
    }
    /* A line with no class is there for another object to refer to, whatever its layer is called. */
    if (ledge_json_get(object, "polyline") || ledge_json_get(object, "polygon")) {
        context.name = NULL;
    }
    thing.name = choose_name(map, &fields, context);
    thing.tile = fields.tile;
    thing.flipped = (fields.id & TILED_FLIPPED_ACROSS) != 0;
    if (ledge_json_number(ledge_json_get(object, "rotation")) != 0) {
        ledge_json_warning(document, object, "this object's rotation is left out");
    }
    return ledge_tiled_add_thing(map, thing);
}

void ledge_tiled_gather_objects(TiledMap *map, const LedgeJson *layer, LayerContext context) {
    LEDGE_JSON_EACH(object, ledge_tiled_list(map->document, layer, "objects")) {
        /* A text object is its author's note. */
        if (ledge_json_expect(map->document, object, LEDGE_JSON_OBJECT) && !ledge_json_get(object, "text") &&
            !gather_object(map, object, context)) {
            return;
        }
    }
}
