#include "sim/contacts.h"

#include "sim/carrier_cells.h"
#include "sim/nearby.h"
#include "sim/sweep.h"

static LedgeFixed overlap_with(int32_t cell, LedgeFixed start, LedgeFixed length) {
    return ledge_min(start + length, ledge_cell_edge(cell + 1)) - ledge_max(start, ledge_cell_edge(cell));
}

static bool outranks(const LedgeTouchedCell *first, const LedgeTouchedCell *second) {
    return first->overlap != second->overlap ? first->overlap > second->overlap
                                             : first->group > second->group;
}

/* Cells arrive from the left or from the top, and equals keep that order. */
static void insert(LedgeContacts *contacts, LedgeTouchedCell touched) {
    if (contacts->count == LEDGE_COUNT(contacts->items)) {
        return;
    }
    size_t position = contacts->count++;
    for (; position > 0 && outranks(&touched, &contacts->items[position - 1]); position--) {
        contacts->items[position] = contacts->items[position - 1];
    }
    contacts->items[position] = touched;
}

static void add(const LedgeWorld *world, LedgeContacts *contacts, LedgeCell cell, LedgeFixed overlap) {
    insert(contacts, (LedgeTouchedCell){cell, overlap, ledge_cells_tile(world, cell)->group, NULL});
}

static bool stood_on(const LedgeWorld *world, const LedgeBody *body, LedgeCell cell) {
    return (body->flags & LEDGE_BODY_WAS_STANDING) &&
           overlap_with(cell.column, body->previous_x, body->box.width) > 0 &&
           ledge_tile_surface(ledge_cells_tile(world, cell), cell, body->previous_x,
                              body->previous_x + body->box.width) == body->previous_bottom;
}

static bool was_pressing(const LedgeBody *body, LedgeCell cell) {
    return (body->flags & LEDGE_BODY_STILL_AT_CEILING) && ledge_body_previous_box(body).y == body->box.y &&
           overlap_with(cell.column, body->previous_x, body->box.width) > 0;
}

static bool touches(const LedgeWorld *world, const LedgeBody *body, LedgeTouch touch, LedgeCell cell) {
    if (touch == LEDGE_TOUCH_HEAD) {
        return (ledge_cells_tile(world, cell)->traits & LEDGE_SOLID_BOTTOM) &&
               ledge_cell_edge(cell.row + 1) == body->box.y && !was_pressing(body, cell);
    }
    return ledge_floor_of_cell(world, body, cell) == ledge_box_bottom(body->box) &&
           !(touch == LEDGE_TOUCH_NEW_FEET && stood_on(world, body, cell));
}

static void list_row(const LedgeWorld *world, const LedgeBody *body, LedgeTouch touch, uint32_t traits,
                     LedgeContacts *contacts) {
    LedgeBox box = body->box;
    LedgeSpan span = ledge_span_of(box);
    int32_t row = ledge_cell_of(touch == LEDGE_TOUCH_HEAD ? box.y - 1 : ledge_box_bottom(box));
    for (int32_t column = span.left; column <= span.right; column++) {
        LedgeCell cell = {column, row};
        if ((ledge_world_traits(world, cell) & traits) && touches(world, body, touch, cell)) {
            add(world, contacts, cell, overlap_with(column, box.x, box.width));
        }
    }
}

/* The body has moved along Y since it met the wall, so this goes back to where it was then. */
static void list_wall(const LedgeWorld *world, const LedgeBody *body, uint32_t traits,
                      LedgeContacts *contacts) {
    LedgeBox box = {body->box.x, body->wall_y, body->box.width, body->box.height};
    int32_t direction = body->contacts & LEDGE_CONTACT_RIGHT ? 1 : -1;
    LedgeFixed edge = direction > 0 ? ledge_box_right(box) : box.x;
    if (edge % LEDGE_TILE != 0) {
        return;
    }
    LedgeSpan span = ledge_span_of(box);
    for (int32_t row = span.top; row <= span.bottom; row++) {
        LedgeCell cell = {ledge_cell_of(direction > 0 ? edge : edge - 1), row};
        if ((ledge_world_traits(world, cell) & traits) && ledge_cell_is_wall(world, box, cell, direction)) {
            add(world, contacts, cell, overlap_with(row, box.y, box.height));
        }
    }
}

void ledge_contacts_list(const LedgeWorld *world, const LedgeBody *body, LedgeTouch touch, uint32_t traits,
                         LedgeContacts *contacts) {
    contacts->count = 0;
    if (touch == LEDGE_TOUCH_WALL) {
        list_wall(world, body, traits, contacts);
    } else {
        list_row(world, body, touch, traits, contacts);
    }
}

void ledge_contacts_add_carried(const LedgeWorld *world, const LedgeBody *body, LedgeTouch touch,
                                uint32_t traits, LedgeContacts *contacts) {
    LedgeBox near = ledge_box_grown(ledge_box_union(body->box, ledge_body_previous_box(body)), 1);
    LedgeNearby nearby;
    ledge_nearby_carriers(world, near, &nearby);
    for (uint32_t position = 0; position < nearby.count; position++) {
        const LedgeEntity *carrier = ledge_nearby_entity(world, &nearby, position);
        if (ledge_body_has_cells(&carrier->body) && ledge_box_overlaps(carrier->body.box, near)) {
            LedgeWorld frame = ledge_carrier_frame(world, carrier);
            LedgeBody local = ledge_carrier_local_body(carrier, body);
            LedgeContacts own;
            ledge_contacts_list(&frame, &local, touch, traits, &own);
            for (size_t index = 0; index < own.count; index++) {
                own.items[index].carrier = carrier;
                insert(contacts, own.items[index]);
            }
        }
    }
}

uint32_t ledge_contacts_index(const LedgeWorld *world, const LedgeEntity *carrier, LedgeCell cell) {
    return ledge_area_index(carrier ? ledge_carrier_area(world, carrier) : &world->area, cell);
}

bool ledge_body_passed(const LedgeBody *body, LedgeBox box) {
    LedgeBox passage = ledge_body_passage(body);
    LedgeBox along_x = {passage.x, body->previous_bottom - body->box.height, passage.width, body->box.height};
    LedgeBox along_y = {body->box.x, passage.y, body->box.width, passage.height};
    return ledge_box_overlaps(along_y, box) ||
           (passage.width > body->box.width && ledge_box_overlaps(along_x, box) &&
            ledge_box_overlaps(passage, box));
}
