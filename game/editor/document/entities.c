/* Finding the entities of a room in its text. */
#include "editor/document/places.h"
#include "editor/document/state.h"

static const LedgeKind *kind_named(const LedgeLevel *level, const char *name) {
    int32_t kind = name ? ledge_level_find_kind(level, name) : LEDGE_NONE;
    return kind == LEDGE_NONE ? NULL : &level->kinds[kind];
}

const LedgeKind *kind_of_thing(const LedgeLevel *level, const char *thing) {
    if (*thing != '{') {
        return ledge_level_find_block(level, thing) == LEDGE_NONE ? kind_named(level, thing) : NULL;
    }
    LedgeDiagnostics ignored = {0};
    LedgeDocument json;
    ledge_document_from_string(&json, "thing", thing, &ignored);
    const LedgeKind *kind = kind_named(level, ledge_json_string(ledge_json_get(json.root, "type")));
    ledge_document_free(&json);
    ledge_diagnostics_free(&ignored);
    return kind;
}

bool thing_is_player(const LedgeLevel *level, const char *thing) {
    const LedgeKind *kind = thing ? kind_of_thing(level, thing) : NULL;
    return kind && kind->type->role == LEDGE_ROLE_PLAYER;
}

int32_t room_named_by(const LedgeKind *kind, int32_t otherwise) {
    for (const LedgeParameter *parameter = kind ? kind->type->parameters : NULL; parameter && parameter->name;
         parameter++) {
        const int32_t *room = ledge_parameter_field(parameter, kind->settings);
        if (parameter->type == LEDGE_AREA && *room != LEDGE_NONE) {
            return *room;
        }
    }
    return otherwise;
}

/* As far as the text tells, until its spawn is found. */
static Placed read_listed(const LedgeLevel *level, const LedgeJson *object, Subject subject) {
    const LedgeJson *at = ledge_json_get(object, "at");
    return (Placed){subject, place_read(at), .facing = -1,
                    .kind = kind_named(level, ledge_json_string(ledge_json_get(object, "type")))};
}

static size_t find_listed(const RoomEntities *room, const LedgeJson *object) {
    size_t low = 0;
    for (size_t high = room->listed_count; low < high;) {
        size_t middle = (low + high) / 2;
        if (ledge_json_offset(room->objects[middle]) < ledge_json_offset(object)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < room->listed_count && room->objects[low] == object ? low : SIZE_MAX;
}

static void add_spawn(Reading *reading, RoomEntities *room, const LedgeSpawn *spawn) {
    const LedgeJson *origin = reading->outline.origins.items[spawn->origin].value;
    Placed placed = {.at = spawn->place.at,
                     .facing = spawn->facing,
                     .kind = &reading->level->kinds[spawn->kind],
                     .is_drawn = true};
    size_t index = find_listed(room, origin);
    const SheetView *view = reading_sheet(reading, (Sheet){spawn->place.area, LEDGE_NONE});
    if (index != SIZE_MAX) {
        placed.subject = room->items[index].subject;
        room->items[index] = placed;
    } else if (view && ledge_json_string(origin)) {
        placed.subject = (Subject){SUBJECT_SYMBOL, spawn->place.area, LEDGE_NONE, ledge_cell_at(placed.at)};
        const Meaning *meaning = sheet_meaning(view, sheet_character(view, placed.subject.cell));
        room->objects[room->count] = meaning ? meaning->entry->value : NULL;
        room->items[room->count++] = placed;
    }
}

const RoomEntities *reading_entities(Reading *reading, int32_t room) {
    static const RoomEntities none = {0};
    const LedgeJson *object = reading_room(reading, room);
    if (!object) {
        return &none;
    }
    const LedgeLevel *level = reading->level;
    if (!reading->entities) {
        reading->entities =
            ledge_arena_allocate(&reading->arena, level->map.area_count, sizeof(RoomEntities));
    }
    RoomEntities *found = reading->entities ? &reading->entities[room] : NULL;
    if (!found || found->items) {
        return found ? found : &none;
    }
    const LedgeArea *area = &level->map.areas[room];
    const LedgeJson *list = ledge_json_get(object, "entities");
    size_t most = ledge_json_count(list) + area->end_spawn - area->first_spawn + 1;
    found->objects = ledge_arena_allocate(&reading->arena, most, sizeof(const LedgeJson *));
    found->items = found->objects ? ledge_arena_allocate(&reading->arena, most, sizeof(Placed)) : NULL;
    if (!found->items) {
        return &none;
    }
    LEDGE_JSON_EACH(item, ledge_json_type(list) == LEDGE_JSON_ARRAY ? list : NULL) {
        found->objects[found->count] = item;
        found->items[found->count] =
            read_listed(level, item, (Subject){SUBJECT_ENTITY, room, .index = (int32_t)found->count});
        found->listed_count = ++found->count;
    }
    if (reading->outline.has_start && level->start.place.area == room) {
        add_spawn(reading, found, &level->start);
    }
    for (uint32_t spawn = area->first_spawn; spawn < area->end_spawn; spawn++) {
        add_spawn(reading, found, &level->map.spawns[spawn]);
    }
    return found;
}

const Placed *document_entities(Document *document, int32_t room, size_t *count) {
    const RoomEntities *entities = reading_entities(document->shown, room);
    *count = entities->count;
    return entities->items;
}

const Placed *document_entity(Document *document, Subject subject) {
    const RoomEntities *entities = reading_entities(document->shown, subject.room);
    if (subject.type == SUBJECT_ENTITY) {
        return (size_t)subject.index < entities->listed_count ? &entities->items[subject.index] : NULL;
    }
    for (size_t index = entities->listed_count; subject.type == SUBJECT_SYMBOL && index < entities->count;
         index++) {
        LedgeCell cell = entities->items[index].subject.cell;
        if (cell.column == subject.cell.column && cell.row == subject.cell.row) {
            return &entities->items[index];
        }
    }
    return NULL;
}
