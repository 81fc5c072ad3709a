/* Adding, moving and removing entities. */
#include "editor/document/places.h"
#include "editor/document/state.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_PATH_COLUMNS = 4
};

bool list_entities(Document *document, int32_t room, const LedgeJson *objects) {
    const Reading *reading = loaded_reading(document);
    const LedgeJson *object = reading_room(reading, room);
    if (!object || !ledge_json_first(objects)) {
        return object != NULL;
    }
    const LedgeJson *list = ledge_json_get(object, "entities");
    JsonPatch edit = patch_of(reading);
    if (ledge_json_type(list) == LEDGE_JSON_ARRAY) {
        json_append(&edit, list, objects);
    } else {
        json_set(&edit, object, "entities", objects);
    }
    return commit(document, &edit);
}

bool remove_entities(Document *document, int32_t room, EntityTest *goes, const void *context) {
    Reading *reading = loaded_reading(document);
    if (!reading) {
        return false;
    }
    const RoomEntities *entities = reading_entities(reading, room);
    JsonPatch edit = patch_of(reading);
    JsonItems objects = {0};
    for (size_t index = 0; index < entities->listed_count; index++) {
        if (goes(&entities->items[index], context)) {
            json_pick(&edit, &objects, entities->objects[index]);
        }
    }
    const LedgeJson *object = reading_room(reading, room);
    json_remove_and_tidy(&edit, object, ledge_json_get(object, "entities"), objects.items, objects.count);
    free(objects.items);
    return commit(document, &edit);
}

static bool has_index(const Placed *entity, const void *index) {
    return entity->subject.index == *(const int32_t *)index;
}

/* What it stood in, such as water, takes its place. */
static bool erase_symbol(Document *document, Subject subject) {
    const LedgeLevel *level = document_level(document);
    const uint16_t *surroundings = level->map.surroundings;
    uint16_t block =
        surroundings ? surroundings[ledge_area_index(&level->map.areas[subject.room], subject.cell)] : 0;
    Dab dab = {subject.cell, block ? level->blocks[block].name : THING_EMPTY};
    return document_paint(document, (Sheet){subject.room, LEDGE_NONE}, &dab, 1);
}

static bool is_there(Document *document, Subject subject) {
    return document_entity(document, subject) || notify(document, "That entity is no longer there.");
}

bool document_remove_entity(Document *document, Subject subject) {
    Edit edit;
    return edit_begin(&edit, document, "Remove") &&
           edit_end(&edit, is_there(document, subject) &&
                               (subject.type == SUBJECT_SYMBOL
                                    ? erase_symbol(document, subject)
                                    : remove_entities(document, subject.room, has_index, &subject.index)));
}

bool remove_start(Document *document) {
    LedgePlace start;
    size_t count = 0;
    const Placed *entities =
        document_start(document, &start) ? document_entities(document, start.area, &count) : NULL;
    for (size_t index = 0; index < count; index++) {
        if (entities[index].is_drawn && entities[index].kind->type->role == LEDGE_ROLE_PLAYER) {
            return document_remove_entity(document, entities[index].subject);
        }
    }
    return true;
}

/* ---- Adding ---- */

/* The nearest cell at or above a place in which the player fits, for a warp to lead to at first. */
static LedgeVector open_place(const LedgeLevel *level, LedgePlace place) {
    const LedgeKind *player = &level->kinds[level->start.kind];
    LedgeCell cell = ledge_cell_nearest(place);
    for (LedgeVector at = {ledge_cell_edge(cell.column), ledge_cell_edge(cell.row)}; at.y >= 0;
         at.y -= LEDGE_TILE) {
        if (!ledge_map_is_solid(&level->map, place.area,
                                ledge_box_at_place(at, player->width, player->height))) {
            return at;
        }
    }
    return place.at;
}

/* Gives a required parameter a value, unless the kind has one. */
static void add_first_value(const LedgeLevel *level, const LedgeKind *kind, const LedgeParameter *parameter,
                            LedgePlace place, LedgeJson *object) {
    const void *field = ledge_parameter_field(parameter, kind->settings);
    const int32_t *number = field;
    const char *key = parameter->name;
    switch (parameter->type) {
    case LEDGE_BOOLEAN:
        ledge_json_add_boolean(object, key, *(const bool *)field);
        break;
    case LEDGE_INTEGER:
    case LEDGE_NUMBER: {
        int32_t value = ledge_max(*number == LEDGE_UNSET ? 0 : *number, parameter->minimum);
        ledge_json_add_number(object, key,
                              parameter->type == LEDGE_INTEGER ? value : (double)value / LEDGE_ONE);
        break;
    }
    case LEDGE_CHOICE:
        ledge_json_add_string(object, key, parameter->choices[ledge_max(*number, 0)]);
        break;
    case LEDGE_PLACE:
        if (*number == LEDGE_UNSET) {
            place_add(object, key, open_place(level, place));
        }
        break;
    case LEDGE_PATH:
        if (((const LedgePath *)field)->count == 0) {
            place.at.x += ledge_cell_edge(FIRST_PATH_COLUMNS);
            place_add(ledge_json_add_array(object, key), NULL, place.at);
        }
        break;
    case LEDGE_TEXT:
    case LEDGE_CAPTION:
        if (!*(const char *const *)field) {
            ledge_json_add_string(object, key, key);
        }
        break;
    case LEDGE_AREA:
    case LEDGE_BLOCK:
    case LEDGE_SWITCH:
    case LEDGE_COUNTER:
        if (*number == LEDGE_NONE) {
            const char *room = level->map.areas[place.area].name;
            ledge_json_add_string(object, key,
                                  parameter->type == LEDGE_AREA    ? room
                                  : parameter->type == LEDGE_BLOCK ? "ground"
                                                                   : kind->name);
        }
        break;
    default: /* the inspector shows that it is wanted */
        break;
    }
}

static bool add_entity(Document *document, LedgePlace place, const char *thing, bool completes,
                       Subject *added) {
    const LedgeLevel *level = document_level(document);
    const LedgeKind *kind = kind_of_thing(level, thing);
    if (!kind && *thing != '{') {
        int32_t index = ledge_level_find_kind(level, thing); /* a block may have the same name */
        kind = index == LEDGE_NONE ? NULL : &level->kinds[index];
    }
    if (!kind || !reading_room(document->shown, place.area)) {
        return notify(document, "There is no entity %s.", thing);
    }
    LedgeJson *given = *thing == '{' ? parse_given(document, thing) : NULL;
    const char *type = ledge_json_string(ledge_json_get(ledge_json_first(given), "type"));
    LedgeJson *objects = ledge_json_new_array();
    LedgeJson *object = ledge_json_add_object(objects, NULL);
    ledge_json_add_string(object, "type", type ? type : thing);
    place_add(object, "at", place.at);
    LEDGE_JSON_EACH(member, ledge_json_first(given)) {
        if (!ledge_json_get(object, ledge_json_key(member))) {
            ledge_json_add_copy(object, ledge_json_key(member), member);
        }
    }
    for (const LedgeParameter *parameter = kind->type->parameters; completes && parameter && parameter->name;
         parameter++) {
        if (parameter->required && !ledge_json_get(object, parameter->name)) {
            add_first_value(level, kind, parameter, place, object);
        }
    }
    bool listed = (kind->type->role != LEDGE_ROLE_PLAYER || remove_start(document)) &&
                  list_entities(document, place.area, objects);
    ledge_json_free(objects);
    ledge_json_free(given);
    if (listed && added) {
        size_t count = reading_entities(loaded_reading(document), place.area)->listed_count;
        *added = (Subject){SUBJECT_ENTITY, place.area, .index = (int32_t)count - 1};
    }
    return listed;
}

bool document_add_entity(Document *document, LedgePlace place, const char *thing, Subject *added) {
    Edit edit;
    return edit_begin(&edit, document, "Add") &&
           edit_end(&edit, add_entity(document, place, thing, true, added));
}

bool list_symbol(Document *document, Subject *subject) {
    DocumentHold *hold = document_hold(document);
    const char *thing = document_cell(document, (Sheet){subject->room, LEDGE_NONE}, subject->cell);
    LedgePlace place = {subject->room,
                        {ledge_cell_edge(subject->cell.column), ledge_cell_edge(subject->cell.row)}};
    bool listed = is_there(document, *subject) && erase_symbol(document, *subject) &&
                  add_entity(document, place, thing, false, subject);
    document_release(hold);
    return listed;
}

/* ---- Moving ---- */

typedef struct Carrying {
    JsonPatch edit;
    const Placed *entity;
    LedgeVector by;
} Carrying;

static void carry_path(void *context, PlaceUse use) {
    Carrying *carrying = context;
    if (use.entity == carrying->entity && use.mention->type == LEDGE_PATH) {
        place_shift(&carrying->edit, use.pair, carrying->by);
    }
}

static bool move_listed(Document *document, Subject subject, LedgeVector at) {
    Reading *reading = loaded_reading(document);
    const Placed *entity = document_entity(document, subject);
    const LedgeJson *pair = document_get(document, subject, "at");
    if (!entity || ledge_json_count(pair) != 2) {
        return document_set_place(document, &subject, "at", at);
    }
    Carrying carrying = {patch_of(reading), entity, {at.x - entity->at.x, at.y - entity->at.y}};
    place_shift(&carrying.edit, pair, carrying.by);
    visit_places(reading, subject.room, carry_path, &carrying);
    return commit(document, &carrying.edit);
}

static bool move_symbol(Document *document, Subject *subject, LedgeVector at) {
    Sheet sheet = {subject->room, LEDGE_NONE};
    Dab dab = {ledge_cell_at(at), document_cell(document, sheet, subject->cell)};
    const char *there = document_cell(document, sheet, dab.cell);
    bool is_whole = at.x % LEDGE_TILE == 0 && at.y % LEDGE_TILE == 0;
    if (is_whole && dab.cell.column == subject->cell.column && dab.cell.row == subject->cell.row) {
        return true;
    }
    if (!is_whole || !there || strcmp(there, THING_EMPTY) != 0) {
        return list_symbol(document, subject) && move_listed(document, *subject, at);
    }
    bool moved = erase_symbol(document, *subject) && document_paint(document, sheet, &dab, 1);
    subject->cell = dab.cell;
    return moved;
}

bool document_move_entity(Document *document, Subject *subject, LedgeVector at) {
    Edit edit;
    Subject moved = *subject;
    bool done = edit_begin(&edit, document, "Move") &&
                edit_end(&edit, is_there(document, moved) &&
                                    (moved.type == SUBJECT_SYMBOL ? move_symbol(document, &moved, at)
                                                                  : move_listed(document, moved, at)));
    *subject = done ? moved : *subject;
    return done;
}
