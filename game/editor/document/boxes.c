/* Copying, pasting, clearing and moving boxes of cells. clip.c describes the text that a copy is. */
#include "editor/document/places.h"
#include "editor/document/state.h"

#include <stdlib.h>
#include <string.h>

static CellBox clip_to(CellBox box, CellBox bounds) {
    int32_t column = ledge_max(box.column, 0);
    int32_t row = ledge_max(box.row, 0);
    return (CellBox){column, row, ledge_max(ledge_min(box.column + box.width, bounds.width) - column, 0),
                     ledge_max(ledge_min(box.row + box.height, bounds.height) - row, 0)};
}

static bool is_in_box(const Placed *entity, const void *box) {
    return cell_box_contains(*(const CellBox *)box, ledge_cell_nearest((LedgePlace){.at = entity->at}));
}

static LedgeVector pixels_to(int32_t column, int32_t row) {
    return (LedgeVector){ledge_cell_edge(column), ledge_cell_edge(row)};
}

static bool is_parameter(const LedgeKind *kind, const char *key, LedgeParameterType type) {
    for (const LedgeParameter *parameter = kind ? kind->type->parameters : NULL; parameter && parameter->name;
         parameter++) {
        if (strcmp(parameter->name, key) == 0) {
            return parameter->type == type;
        }
    }
    return false;
}

static void add_shifted(LedgeJson *parent, const char *key, const LedgeJson *pair, LedgeVector by) {
    LedgeVector at = place_read(pair);
    place_add(parent, key, (LedgeVector){at.x + by.x, at.y + by.y});
}

static const LedgeKind *kind_of_entry(const LedgeLevel *level, const LedgeJson *entity) {
    const char *type = ledge_json_string(ledge_json_get(entity, "type"));
    int32_t kind = type ? ledge_level_find_kind(level, type) : LEDGE_NONE;
    return kind == LEDGE_NONE ? NULL : &level->kinds[kind];
}

/* Whether a member of an entity is a place in a box of the entity's own room. */
static bool leads_into(const LedgeKind *kind, const LedgeJson *entity, const LedgeJson *member, CellBox box) {
    bool is_place = is_parameter(kind, ledge_json_key(member), LEDGE_PLACE);
    LEDGE_JSON_EACH(other, is_place ? entity : NULL) {
        is_place &= !is_parameter(kind, ledge_json_key(other), LEDGE_AREA);
    }
    return is_place && cell_box_contains(box, ledge_cell_nearest((LedgePlace){.at = place_read(member)}));
}

/* A destination stays where it is, unless it is in `source`, the box that the entity was copied from. */
static void add_moved_entity(const LedgeLevel *level, LedgeJson *list, const LedgeJson *entity,
                             LedgeVector by, CellBox source) {
    const LedgeKind *kind = kind_of_entry(level, entity);
    LedgeVector corner = pixels_to(source.column, source.row);
    LedgeJson *copy = ledge_json_add_object(list, NULL);
    LEDGE_JSON_EACH(member, ledge_json_type(entity) == LEDGE_JSON_OBJECT ? entity : NULL) {
        const char *key = ledge_json_key(member);
        if (strcmp(key, "at") == 0) {
            add_shifted(copy, key, member, by);
        } else if (is_parameter(kind, key, LEDGE_PATH)) {
            LedgeJson *path = ledge_json_add_array(copy, key);
            LEDGE_JSON_EACH(pair, member) {
                add_shifted(path, NULL, pair, by);
            }
        } else if (leads_into(kind, entity, member, source)) {
            add_shifted(copy, key, member, (LedgeVector){by.x - corner.x, by.y - corner.y});
        } else {
            ledge_json_add_copy(copy, key, member);
        }
    }
}

/* ---- Copying ---- */

static void describe_symbol(Document *document, const Meaning *meaning, LedgeJson *legend) {
    const char *key = meaning->entry->symbol.character;
    if (meaning->entry->is_shipped || ledge_json_get(legend, key)) {
        return;
    }
    LedgeJson *given = *meaning->thing == '{' ? parse_given(document, meaning->thing) : NULL;
    if (given) {
        ledge_json_add_copy(legend, key, ledge_json_first(given));
    } else {
        ledge_json_add_string(legend, key, meaning->thing);
    }
    ledge_json_free(given);
}

/* A platform's own rows have symbols too, wherever in a copy they are. */
static void describe_platforms(Document *document, const SheetView *view, const LedgeJson *value,
                               LedgeJson *legend) {
    LEDGE_JSON_EACH(row, ledge_json_get(value, "tiles")) {
        for (const char *text = ledge_json_string(row); text && *text;) {
            const Meaning *meaning = sheet_meaning(view, ledge_utf8_next(&text));
            if (meaning && *meaning->thing) {
                describe_symbol(document, meaning, legend);
            }
        }
    }
    LEDGE_JSON_EACH(item, value) {
        describe_platforms(document, view, item, legend);
    }
}

/* Says where the box was, if a destination in it is to go along. */
static void describe_source(const LedgeLevel *level, CellBox box, LedgeJson *extra) {
    LEDGE_JSON_EACH(entity, ledge_json_get(extra, "entities")) {
        LEDGE_JSON_EACH(member, entity) {
            if (leads_into(kind_of_entry(level, entity), entity, member, box)) {
                place_add(extra, "from", pixels_to(box.column, box.row));
                return;
            }
        }
    }
}

void document_copy(Document *document, Sheet sheet, CellBox box, LedgeText *text) {
    const SheetView *view = reading_sheet(document->shown, sheet);
    if (!view) {
        return;
    }
    box = clip_to(box, view->bounds);
    LedgeJson *extra = ledge_json_new_object();
    LedgeJson *legend = ledge_json_add_object(extra, "legend");
    LedgeJson *list = ledge_json_add_array(extra, "entities");
    const Meaning *empty = sheet_meaning(view, '.');
    empty = empty && empty->entry->symbol.block == 0 ? empty
                                                     : sheet_meaning(view, sheet_symbol(view, THING_EMPTY));
    for (LedgeCell cell = {0, box.row}; cell.row < box.row + box.height; cell.row++) {
        for (cell.column = box.column; cell.column < box.column + box.width; cell.column++) {
            const Meaning *meaning = sheet_meaning(view, sheet_character(view, cell));
            meaning = meaning && *meaning->thing && meaning->entry->symbol.block != 0 ? meaning : empty;
            ledge_text_append_character(text, meaning ? meaning->character : '.');
            if (meaning) {
                describe_symbol(document, meaning, legend);
            }
        }
        ledge_text_append(text, "\n");
    }
    const RoomEntities *entities = reading_entities(document->shown, sheet.room);
    for (size_t index = 0; sheet.layer == LEDGE_NONE && index < entities->listed_count; index++) {
        if (is_in_box(&entities->items[index], &box)) {
            add_moved_entity(document_level(document), list, entities->objects[index],
                             pixels_to(-box.column, -box.row), (CellBox){0});
        }
    }
    describe_source(document_level(document), box, extra);
    /* A kind may have rows, whose blocks have definitions in turn. */
    carry_definitions(document->shown, extra);
    describe_platforms(document, view, extra, legend);
    carry_definitions(document->shown, extra);
    LedgeJson *parts[] = {legend, list};
    for (size_t index = 0; index < LEDGE_COUNT(parts); index++) {
        if (parts[index] && !ledge_json_first(parts[index])) {
            ledge_json_remove(extra, parts[index]);
        }
    }
    if (ledge_json_first(extra)) {
        ledge_text_append(text, "\n");
        ledge_json_format(extra, text);
    }
    ledge_json_free(extra);
}

/* ---- Pasting ---- */

/* A copy of the player is left out, unless the level has none. So is any entity in a layer. */
static bool is_wanted(Document *document, Sheet sheet, const char *thing) {
    const LedgeLevel *level = document_level(document);
    if (!thing_is_known(level, thing)) {
        return false;
    }
    if (sheet.layer != LEDGE_NONE) {
        return !kind_of_thing(level, thing);
    }
    return !thing_is_player(level, thing) || !document_start(document, &(LedgePlace){0});
}

static bool paste_cells(Document *document, Sheet sheet, const Clip *clip, LedgeCell at) {
    LEDGE_LIST(Dab) dabs = {0};
    bool done = true;
    const char *last = NULL;
    bool wanted = false;
    for (int32_t index = 0; done && index < clip->width * clip->height; index++) {
        Dab dab = {{at.column + index % clip->width, at.row + index / clip->width}, clip->things[index]};
        if (dab.thing != last) {
            wanted = strcmp(dab.thing, THING_EMPTY) != 0 && is_wanted(document, sheet, dab.thing);
            last = dab.thing;
        }
        done = !wanted || LEDGE_LIST_APPEND(dabs, dab);
    }
    done = done && document_paint(document, sheet, dabs.items, dabs.count);
    free(dabs.items);
    return done;
}

static bool paste_entities(Document *document, Sheet sheet, const Clip *clip, LedgeCell at) {
    LedgeJson *list = ledge_json_new_array();
    LedgeVector by = pixels_to(at.column, at.row);
    const LedgeJson *from = ledge_json_get(clip->extra, "from");
    LedgeCell corner = ledge_cell_nearest((LedgePlace){.at = place_read(from)});
    CellBox source = from ? (CellBox){corner.column, corner.row, clip->width, clip->height} : (CellBox){0};
    LEDGE_JSON_EACH(entity, sheet.layer == LEDGE_NONE ? ledge_json_get(clip->extra, "entities") : NULL) {
        const char *type = ledge_json_string(ledge_json_get(entity, "type"));
        LedgeCell cell = ledge_cell_nearest((LedgePlace){.at = place_read(ledge_json_get(entity, "at"))});
        if (type && is_wanted(document, sheet, type) &&
            cell_box_contains(document_bounds(document, sheet),
                              (LedgeCell){cell.column + at.column, cell.row + at.row})) {
            add_moved_entity(document_level(document), list, entity, by, source);
        }
    }
    bool done = list_entities(document, sheet.room, list);
    ledge_json_free(list);
    return done;
}

bool document_paste(Document *document, Sheet sheet, const Clip *clip, LedgeCell at) {
    Edit edit;
    if (!edit_begin(&edit, document, "Paste")) {
        return false;
    }
    adopt_definitions(document, clip->extra);
    return edit_end(&edit,
                    paste_cells(document, sheet, clip, at) && paste_entities(document, sheet, clip, at));
}

/* ---- Clearing and moving ---- */

/* Empties a box, and unless `to` is NULL paints there what it held. */
static bool lift_cells(Document *document, Sheet sheet, CellBox box, const LedgeCell *to) {
    const SheetView *view = reading_sheet(loaded_reading(document), sheet);
    LEDGE_LIST(Dab) dabs = {0};
    bool done = view != NULL;
    for (int32_t pass = 0; done && pass < (to ? 2 : 1); pass++) {
        for (int32_t index = 0; done && index < box.width * box.height; index++) {
            LedgeCell step = {index % box.width, index / box.width};
            LedgeCell cell = {box.column + step.column, box.row + step.row};
            const char *thing = sheet_thing(view, cell);
            if (strcmp(thing, THING_EMPTY) != 0) {
                done = LEDGE_LIST_APPEND(
                    dabs, pass && to ? (Dab){{to->column + step.column, to->row + step.row}, thing}
                                     : (Dab){cell, THING_EMPTY});
            }
        }
    }
    done = done && document_paint(document, sheet, dabs.items, dabs.count);
    free(dabs.items);
    return done;
}

bool document_clear(Document *document, Sheet sheet, CellBox box) {
    Edit edit;
    box = clip_to(box, document_bounds(document, sheet));
    return edit_begin(&edit, document, "Clear") &&
           edit_end(&edit, lift_cells(document, sheet, box, NULL) &&
                               (sheet.layer != LEDGE_NONE ||
                                remove_entities(document, sheet.room, is_in_box, &box)));
}

typedef struct Moving {
    JsonPatch edit;
    CellBox box, bounds;
    LedgeVector by;
} Moving;

static void move_place(void *context, PlaceUse use) {
    Moving *moving = context;
    LedgeVector at = place_read(use.pair);
    LedgeVector to = {at.x + moving->by.x, at.y + moving->by.y};
    bool follows = use.mention->type == LEDGE_PATH
                       ? use.entity && is_in_box(use.entity, &moving->box)
                       : !use.is_shared && !use.mention->stays_inside &&
                             cell_box_contains(moving->box, ledge_cell_nearest((LedgePlace){.at = at})) &&
                             cell_box_contains(moving->bounds, ledge_cell_nearest((LedgePlace){.at = to}));
    if (follows) {
        place_shift(&moving->edit, use.pair, moving->by);
    }
}

/* The listed entities keep their entries, and so their order and their comments. */
static bool move_entities(Document *document, int32_t room, CellBox box, LedgeCell to) {
    Reading *reading = document->reading;
    Moving moving = {patch_of(reading), box, document_bounds(document, (Sheet){room, LEDGE_NONE}),
                     pixels_to(to.column - box.column, to.row - box.row)};
    const RoomEntities *entities = reading_entities(reading, room);
    for (size_t index = 0; index < entities->listed_count; index++) {
        if (is_in_box(&entities->items[index], &box)) {
            place_shift(&moving.edit, ledge_json_get(entities->objects[index], "at"), moving.by);
        }
    }
    visit_places(reading, room, move_place, &moving);
    return commit(document, &moving.edit);
}

bool document_move(Document *document, Sheet sheet, CellBox box, LedgeCell to) {
    Edit edit;
    CellBox inside = clip_to(box, document_bounds(document, sheet));
    to = (LedgeCell){to.column + inside.column - box.column, to.row + inside.row - box.row};
    return edit_begin(&edit, document, "Move") &&
           edit_end(&edit, (sheet.layer != LEDGE_NONE || move_entities(document, sheet.room, inside, to)) &&
                               lift_cells(document, sheet, inside, &to));
}
