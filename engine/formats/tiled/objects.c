/* Object layers: where each object is, and what it means. */
#include "formats/tiled/layer_data.h"
#include "formats/tiled/reader.h"

#include <math.h>
#include <string.h>

/* Each entity may bring a line and a destination with it. */
#define THING_LIMIT (3 * LEDGE_LEVEL_ENTITY_LIMIT)

static bool has_room_for_thing(const TiledMap *map, uint32_t count) {
    if (count >= THING_LIMIT) {
        ledge_json_error(map->document, map->document->root,
                         "the map has more than the limit of 200,000 entities");
    }
    return count < THING_LIMIT;
}

bool ledge_tiled_add_thing(TiledMap *map, Thing thing) {
    if (ledge_role_is_block(thing.meaning.role)) {
        Extent cells = ledge_tiled_thing_cells(map, &thing);
        ledge_tiled_extend(&thing.room->painted, cells.first, cells.end);
    } else if (thing.meaning.role || (thing.gid && !map->meanings.written_for_ledge)) {
        ledge_tiled_extend(
            &thing.room->occupied, thing.corner,
            (Point){thing.corner.column + thing.size.column, thing.corner.row + thing.size.row});
    }
    if (thing.meaning.role == ROLE_START && !thing.room->start.exists) {
        thing.room->start = thing.bounds;
    }
    return has_room_for_thing(map, map->things.count) &&
           ledge_tiled_has_memory(map, LEDGE_LIST_APPEND(map->things, thing));
}

/* A template has a tileset of its own. */
static const Tileset *read_template_tileset(TiledMap *map, SideFile *file) {
    const LedgeJson *entry = ledge_json_get(file->document.root, "tileset");
    if (!file->tileset && ledge_json_get(entry, "source")) {
        Tileset tileset = ledge_tiled_read_tileset(map, &file->document, file->folder, entry);
        file->tileset = ledge_arena_copy(&map->arena, &tileset, sizeof tileset);
    }
    return file->tileset;
}

/* Reads an object's template, and then the object itself over that. */
static void read_fields(TiledMap *map, SideFile *template_file, const LedgeJson *object, Thing *thing) {
    const LedgeDocument *document = template_file ? &template_file->document : map->document;
    const char *class_name = ledge_tiled_class(document, object);
    const char *name = ledge_tiled_text(document, object, "name");
    const LedgeJson *rotation = ledge_json_get(object, "rotation");
    thing->class_name = class_name ? class_name : thing->class_name;
    thing->own_name = name ? name : thing->own_name;
    thing->rotation = rotation ? ledge_json_number(rotation) : thing->rotation;
    thing->is_note |= ledge_json_get(object, "text") != NULL;
    ledge_tiled_read_point(map, document, object, "width", "height", &thing->size);
    if (ledge_tiled_points(object) || ledge_tiled_is_round(object)) {
        thing->shape = object;
        thing->shape_document = document;
    }
    const LedgeJson *id = ledge_json_get(object, "gid");
    if (id && ledge_tiled_read_id(document, id, &thing->gid)) {
        thing->tileset = template_file
                             ? read_template_tileset(map, template_file)
                             : ledge_tiled_find_tileset(map, thing->room->file, thing->gid & TILED_ID_MASK);
        thing->tile = ledge_tiled_find_tile(thing->tileset, thing->gid & TILED_ID_MASK);
    }
}

/* A tile object with no size has its tile's, and its tileset's offset grows with it. */
static void place_object(TiledMap *map, Thing *thing) {
    ledge_tiled_read_point(map, map->document, thing->value, "x", "y", &thing->pivot);
    thing->pivot =
        (Point){thing->pivot.column + thing->layer->shift.column, thing->pivot.row + thing->layer->shift.row};
    thing->size = (Point){fmax(thing->size.column, 0), fmax(thing->size.row, 0)};
    thing->corner = thing->pivot;
    if (thing->gid) {
        Point natural = ledge_tiled_tile_size(map, thing->tileset, thing->tile);
        Point anchor = thing->tileset ? thing->tileset->anchor : (Point){0, 1};
        Point offset = thing->tileset ? thing->tileset->offset : (Point){0};
        thing->size = thing->size.column > 0 ? thing->size : natural;
        thing->corner.column += thing->size.column * (offset.column / natural.column - anchor.column);
        thing->corner.row += thing->size.row * (offset.row / natural.row - anchor.row);
    }
    thing->bounds = (Extent){thing->corner,
                             {thing->corner.column + thing->size.column, thing->corner.row + thing->size.row},
                             true};
    if (thing->rotation != 0 || ledge_tiled_points(thing->shape)) {
        Outline outline = ledge_tiled_own_outline(map, thing, (Point){0});
        thing->bounds.exists = false;
        for (size_t index = 0; index < outline.count; index++) {
            ledge_tiled_extend(&thing->bounds, outline.points[index], outline.points[index]);
        }
    }
}

static bool gather_object(TiledMap *map, const LedgeJson *object, const MapLayer *layer) {
    const LedgeDocument *document = map->document;
    Thing thing = {.value = object, .layer = layer, .room = layer->room, .is_object = true};
    SideFile *file =
        ledge_tiled_side_file(map, document, layer->room->file->folder, ledge_json_get(object, "template"));
    if (file) {
        const LedgeJson *model = ledge_json_get(file->document.root, "object");
        file->properties =
            file->properties ? file->properties : ledge_tiled_read_properties(map, &file->document, model);
        read_fields(map, file, model, &thing);
    }
    read_fields(map, NULL, object, &thing);
    if (thing.is_note) {
        return true;
    }
    thing.template_file = file;
    thing.properties = ledge_tiled_read_settings(map, layer->room->file, object);
    ledge_json_read_integer(document, ledge_json_get(object, "id"), 0, INT32_MAX, &thing.id);
    place_object(map, &thing);
    if (thing.class_name && strcmp(thing.class_name, TILED_BOUNDS_CLASS) == 0) {
        ledge_tiled_extend(&layer->room->outline,
                           (Point){round(thing.corner.column), round(thing.corner.row)},
                           (Point){round(thing.corner.column + thing.size.column),
                                   round(thing.corner.row + thing.size.row)});
        return true;
    }
    return has_room_for_thing(map, map->objects.count) &&
           ledge_tiled_has_memory(map, LEDGE_LIST_APPEND(map->objects, thing));
}

void ledge_tiled_gather_objects(TiledMap *map, MapLayer *layer) {
    layer->first_object = map->objects.count;
    LEDGE_JSON_EACH(object, ledge_tiled_list(map->document, layer->value, "objects")) {
        if (ledge_json_expect(map->document, object, LEDGE_JSON_OBJECT) &&
            !gather_object(map, object, layer)) {
            break;
        }
    }
    layer->end_object = map->objects.count;
}

/* A tileset that is one row or one column holds the frames of one thing, and is named after it. So is a
 * template. */
static const char *file_named_after(const Thing *object) {
    const LedgeJson *sheet = object->tileset && !object->tileset->exported ? object->tileset->value : NULL;
    double columns = ledge_json_number(ledge_json_get(sheet, "columns"));
    bool is_strip =
        columns == 1 || (columns > 1 && columns == ledge_json_number(ledge_json_get(sheet, "tilecount")));
    /* A "lava_wall" is a wall. */
    return ledge_role_is_terrain(object->layer->meaning.role) ? NULL
           : is_strip              ? ledge_json_string(ledge_json_get(sheet, "image"))
           : object->template_file ? object->template_file->path
                                   : NULL;
}

Clues ledge_tiled_object_clues(const Thing *object) {
    Clues clues = ledge_tiled_tile_clues(
        object->layer, &(TileKind){.id = object->template_file ? 0 : object->gid, .tile = object->tile});
    clues.subject = SUBJECT_OBJECT;
    clues.class_name = object->class_name;
    clues.name = object->own_name;
    clues.picture = clues.picture ? clues.picture : file_named_after(object);
    clues.properties[0] = object->properties;
    clues.properties[1] = object->template_file ? object->template_file->properties : NULL;
    clues.is_line = ledge_tiled_points(object->shape) != NULL;
    return clues;
}

Meaning ledge_tiled_object_meaning(TiledMap *map, const Thing *object) {
    Clues clues = ledge_tiled_object_clues(object);
    Meaning meaning = ledge_meaning_of(&map->meanings, &clues);
    bool is_certain = meaning.certainty >= MEANING_NAMED && !meaning.inherited;
    bool is_point = object->size.column <= 0 && object->size.row <= 0 && !clues.is_line;
    bool for_ledge = map->meanings.written_for_ledge;
    /* A line is there for something else to follow, whatever its layer is called; and a point only marks a
     * place. */
    bool is_marker =
        clues.is_line
            ? (object->referred_to || (ledge_role_is_entity(meaning.role) && meaning.role != ROLE_GOAL &&
                                       (for_ledge || meaning.role != ROLE_FIXTURE)))
        : meaning.certainty == MEANING_NAMED && for_ledge
            ? false
            : (is_point && ledge_role_is_terrain(meaning.role)) || (for_ledge && object->referred_to);
    return is_marker && !is_certain ? ledge_meaning_from_table(&map->meanings, MEANING_SCENERY, NULL)
                                    : meaning;
}

void ledge_tiled_interpret_objects(TiledMap *map, const MapLayer *layer) {
    for (uint32_t index = layer->first_object; index < layer->end_object; index++) {
        Thing thing = map->objects.items[index];
        Clues clues = ledge_tiled_object_clues(&thing);
        Figure figure = ledge_tiled_figure(&thing);
        thing.meaning = ledge_tiled_object_meaning(map, &thing);
        if (thing.meaning.role || !thing.referred_to) {
            Meaning mover = ledge_meanings_track(&map->meanings, thing.meaning, figure);
            thing.meaning = mover.role && !clues.is_line ? mover : thing.meaning;
            ledge_meanings_note(&map->meanings, &clues, thing.meaning, thing.value);
        }
        bool is_bare = !thing.gid && !clues.class_name && !clues.name && !thing.referred_to;
        if (is_bare && !thing.meaning.role && (layer->meaning.role || !layer->meaning.certainty)) {
            ledge_meanings_warn_of_nameless(&map->meanings, layer->clues.name, thing.value);
        }
        if (!ledge_tiled_add_thing(map, thing)) {
            return;
        }
    }
}
