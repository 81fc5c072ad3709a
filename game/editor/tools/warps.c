#include "editor/tools/warps.h"

#include "editor/document/places.h"
#include "editor/tools/pieces.h"

#include <stdlib.h>
#include <string.h>

bool warp_is_at(Document *document, LedgePlace place) {
    size_t count = 0;
    const Placed *entities = document_entities(document, place.area, &count);
    LedgeCell wanted = ledge_cell_nearest(place);
    for (size_t index = 0; index < count; index++) {
        LedgeCell cell = ledge_cell_nearest((LedgePlace){place.area, entities[index].at});
        if (entities[index].kind && entities[index].kind->type->destination && cell.column == wanted.column &&
            cell.row == wanted.row) {
            return true;
        }
    }
    return false;
}

static const char *opposite_of(const char *direction) {
    static const char *const pairs[] = {"up", "down", "left", "right"};
    for (size_t index = 0; direction && index < LEDGE_COUNT(pairs); index++) {
        if (strcmp(pairs[index], direction) == 0) {
            return pairs[index ^ 1];
        }
    }
    return NULL;
}

/* A pipe is entered against the way that the other is left, and the reverse. */
static void add_reversed(LedgeJson *back, const char *key, const LedgeJson *other) {
    const char *direction = opposite_of(ledge_json_string(other));
    if (direction) {
        ledge_json_add_string(back, key, direction);
    }
}

static void describe_way_back(Document *document, const Placed *warp, int32_t room, LedgeText *thing) {
    LedgeJson *back = ledge_json_new_object();
    ledge_json_add_string(back, "type", warp->kind->name);
    for (const LedgeParameter *parameter = warp->kind->type->parameters; parameter && parameter->name;
         parameter++) {
        if (parameter->type == LEDGE_PLACE) {
            place_add(back, parameter->name, warp->at);
        } else if (parameter->type == LEDGE_AREA && room != warp->subject.room) {
            ledge_json_add_string(back, parameter->name,
                                  document_level(document)->map.areas[warp->subject.room].name);
        }
    }
    add_reversed(back, "enter", document_get(document, warp->subject, "exit"));
    add_reversed(back, "exit", document_get(document, warp->subject, "enter"));
    ledge_json_format_line(back, thing);
    ledge_json_free(back);
}

static bool holds(Document *document, Sheet sheet, LedgeCell cell, const char *part) {
    const char *thing = document_cell(document, sheet, cell);
    return thing && strncmp(thing, part, strlen(part)) == 0;
}

/* Stands a pipe at a place, unless it is on one or there is no space. Returns the place of its mouth. */
static LedgeVector stand_pipe(Document *document, LedgePlace place) {
    Sheet sheet = {place.area, LEDGE_NONE};
    LedgeCell top = ledge_cell_nearest(place);
    const Piece *piece = piece_find("plain pipe");
    Dabs dabs = {0};
    Mouth mouth = piece->lay(piece, (Drag){document, sheet, top, top}, &dabs);
    LedgeCell over = ledge_cell_at(mouth.at);
    bool fits = !holds(document, sheet, (LedgeCell){top.column, top.row + 1}, "pipe_") &&
                strcmp(mouth.direction, "down") == 0 && holds(document, sheet, over, THING_EMPTY) &&
                holds(document, sheet, (LedgeCell){over.column + 1, over.row}, THING_EMPTY);
    for (uint32_t index = 0; index < dabs.count; index++) {
        fits &= holds(document, sheet, dabs.items[index].cell, THING_EMPTY);
    }
    fits = fits && document_paint(document, sheet, dabs.items, dabs.count);
    free(dabs.items);
    return fits ? mouth.at : place.at;
}

void warp_add_way_back(Document *document, const Placed *warp, LedgePlace to) {
    Subject subject = warp->subject;
    LedgeText thing = {0};
    describe_way_back(document, warp, to.area, &thing);
    document_begin(document, "Add the way back");
    if (strcmp(warp->kind->type->name, "pipe") == 0 && !document_get(document, subject, "exit")) {
        LedgeVector mouth = stand_pipe(document, to);
        if (mouth.y != to.at.y && document_set_place(document, &subject, "to", mouth)) {
            to.at = mouth;
        }
    }
    document_add_entity(document, to, ledge_text_string(&thing), NULL);
    document_end(document);
    ledge_text_free(&thing);
}
