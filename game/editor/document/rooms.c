/* Adding, renaming and removing rooms and layers. */
#include "editor/document/state.h"

#include <stdlib.h>
#include <string.h>

enum {
    NEW_ROOM_COLUMNS = 30, /* one picture */
    NEW_ROOM_ROWS = 17,
    NEW_ROOM_FLOOR = 2,
};

/* Adds rows that are empty but for a floor. */
static void add_tiles(LedgeJson *object, const SheetView *view, CellBox size, int32_t floor) {
    LedgeJson *rows = ledge_json_add_array(object, "tiles");
    uint32_t empty = view ? sheet_symbol(view, THING_EMPTY) : 0;
    uint32_t ground = view ? sheet_symbol(view, "ground") : 0;
    LedgeText text = {0};
    for (int32_t row = 0; row < size.height; row++) {
        ledge_text_clear(&text);
        for (int32_t column = 0; column < size.width; column++) {
            ledge_text_append_character(&text, row >= size.height - floor ? (ground ? ground : '#')
                                               : empty                    ? empty
                                                                          : '.');
        }
        ledge_json_add_string(rows, NULL, ledge_text_string(&text));
    }
    ledge_text_free(&text);
}

/* Adds the items of `additions` to an object's member, or makes them that member. */
static bool add_to_member(Document *document, const LedgeJson *object, const char *key,
                          LedgeJson *additions) {
    JsonPatch edit = patch_of(document->reading);
    const LedgeJson *container = ledge_json_get(object, key);
    if (ledge_json_type(container) == ledge_json_type(additions)) {
        json_append(&edit, container, additions);
    } else {
        json_set(&edit, object, key, additions);
    }
    ledge_json_free(additions);
    return commit(document, &edit);
}

static bool remove_from_member(Document *document, const LedgeJson *object, const char *key,
                               const LedgeJson *item) {
    JsonPatch edit = patch_of(document->reading);
    json_remove_and_tidy(&edit, object, ledge_json_get(object, key), &item, 1);
    return commit(document, &edit);
}

/* ---- Rooms ---- */

static bool is_free_name(Document *document, const char *name) {
    if (!*name) {
        return notify(document, "A room needs a name.");
    }
    return ledge_level_find_area(document_level(document), name) == LEDGE_NONE ||
           notify(document, "There is a room called %s already.", name);
}

static bool is_further_room(Document *document, int32_t room) {
    return (room > 0 && reading_room(document->reading, room)) ||
           notify(document, "The first room is always there, and is always called main.");
}

static bool add_room(Document *document, const char *name) {
    LedgeJson *additions = ledge_json_new_object();
    add_tiles(ledge_json_add_object(additions, name),
              reading_sheet(document->reading, (Sheet){0, LEDGE_NONE}),
              (CellBox){0, 0, NEW_ROOM_COLUMNS, NEW_ROOM_ROWS}, NEW_ROOM_FLOOR);
    return add_to_member(document, document->reading->json.root, "areas", additions);
}

int32_t document_add_room(Document *document, const char *name) {
    Edit edit;
    bool added = edit_begin(&edit, document, "Add a room") &&
                 edit_end(&edit, is_free_name(document, name) && add_room(document, name));
    return added ? ledge_level_find_area(document_level(document), name) : LEDGE_NONE;
}

static bool names_room(const Reading *reading, const LedgeMention *mention, int32_t room) {
    const char *name = ledge_json_string(mention->value);
    return mention->type == LEDGE_AREA && name && strcmp(name, reading->level->map.areas[room].name) == 0;
}

/* False if an error has come of something that still names a room, as an included file may. */
static bool adds_no_error(Document *document, size_t errors, const char *lead) {
    const Reading *reading = loaded_reading(document);
    return reading &&
           (reading->messages.errors <= errors || notify_of_error(document, lead, &reading->messages));
}

static bool rename_room(Document *document, int32_t room, const char *name) {
    const Reading *reading = document->reading;
    size_t errors = reading->messages.errors;
    JsonPatch edit = patch_of(reading);
    json_replace_key(&edit, reading_room(reading, room), name);
    for (uint32_t index = 0; index < reading->outline.mentions.count; index++) {
        if (names_room(reading, &reading->outline.mentions.items[index], room)) {
            json_replace_string(&edit, reading->outline.mentions.items[index].value, name);
        }
    }
    return commit(document, &edit) && adds_no_error(document, errors, "Another file names the room");
}

int32_t document_rename_room(Document *document, int32_t room, const char *name) {
    const LedgeLevel *level = document_level(document);
    if (level && room != LEDGE_NONE && ledge_level_find_area(level, name) == room) {
        return room;
    }
    Edit edit;
    bool renamed = edit_begin(&edit, document, "Rename a room") &&
                   edit_end(&edit, is_further_room(document, room) && is_free_name(document, name) &&
                                       rename_room(document, room, name));
    return renamed ? ledge_level_find_area(document_level(document), name) : LEDGE_NONE;
}

static bool leads_to(const Placed *entity, const void *room) {
    return room_named_by(entity->kind, LEDGE_NONE) == *(const int32_t *)room;
}

static bool remove_room(Document *document, int32_t room) {
    LedgePlace start;
    if (document_start(document, &start) && start.area == room) {
        return notify(document, "The player starts in this room; put the start in another first.");
    }
    size_t errors = document_messages(document)->errors;
    bool done = true;
    for (int32_t other = 0; done && other < (int32_t)document_level(document)->map.area_count; other++) {
        done = remove_entities(document, other, leads_to, &room) && loaded_reading(document);
    }
    return done &&
           remove_from_member(document, document->reading->json.root, "areas",
                              reading_room(document->reading, room)) &&
           adds_no_error(document, errors, "A definition still leads to the room");
}

bool document_remove_room(Document *document, int32_t room) {
    Edit edit;
    return edit_begin(&edit, document, "Remove a room") &&
           edit_end(&edit, is_further_room(document, room) && remove_room(document, room));
}

/* ---- Layers ---- */

int32_t document_layer_count(Document *document, int32_t room) {
    const LedgeJson *list = ledge_json_get(reading_room(document->shown, room), "layers");
    return ledge_json_type(list) == LEDGE_JSON_ARRAY ? (int32_t)ledge_json_count(list) : 0;
}

static bool add_layer(Document *document, int32_t room, bool is_front) {
    const SheetView *view = reading_sheet(document->reading, (Sheet){room, LEDGE_NONE});
    if (!view) {
        return false;
    }
    size_t errors = document_messages(document)->errors;
    LedgeJson *additions = ledge_json_new_array();
    LedgeJson *layer = ledge_json_add_object(additions, NULL);
    if (is_front) {
        ledge_json_add_boolean(layer, "front", true);
    }
    add_tiles(layer, view, view->bounds, 0);
    return add_to_member(document, reading_room(document->reading, room), "layers", additions) &&
           adds_no_error(document, errors, "No layer was added");
}

int32_t document_add_layer(Document *document, int32_t room, bool is_front) {
    Edit edit;
    bool added =
        edit_begin(&edit, document, "Add a layer") && edit_end(&edit, add_layer(document, room, is_front));
    return added ? document_layer_count(document, room) - 1 : LEDGE_NONE;
}

static bool move_layer(Document *document, Sheet sheet, int32_t to) {
    const Reading *reading = document->reading;
    if (!reading_layer(reading, sheet) || !reading_layer(reading, (Sheet){sheet.room, to})) {
        return false;
    }
    JsonPatch edit = patch_of(reading);
    json_move(&edit, ledge_json_get(reading_room(reading, sheet.room), "layers"), sheet.layer, to);
    return commit(document, &edit);
}

bool document_move_layer(Document *document, Sheet sheet, int32_t to) {
    Edit edit;
    return edit_begin(&edit, document, "Move a layer") && edit_end(&edit, move_layer(document, sheet, to));
}

bool document_remove_layer(Document *document, Sheet sheet) {
    Edit edit;
    return edit_begin(&edit, document, "Remove a layer") &&
           edit_end(&edit, reading_layer(edit.reading, sheet) &&
                               remove_from_member(document, reading_room(edit.reading, sheet.room), "layers",
                                                  reading_layer(edit.reading, sheet)));
}
