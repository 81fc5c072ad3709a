/* A platform keeps its phase while it sleeps, so it may be anywhere on its path when an entity that was
 * placed on it wakes. That entity then wakes on the platform, and not in the air where the platform once was.
 */
#include "ledge/grid.h"
#include "platformer/fixtures/crate.h"
#include "platformer/fixtures/fixtures.h"
#include "platformer/phases.h"
#include "sim/contacts.h"
#include "sim/internals.h"
#include "sim/sweep.h"

/* A rider may have been placed up to this far above its platform. */
#define DROP LEDGE_TILE

/* An author may go by where the level puts a platform, or by where its phase has it as the level starts. */
enum {
    BERTHS = 2
};

static bool needs_floor(const LedgeWorld *world, const LedgeEntity *entity) {
    const uint32_t at_rest = LEDGE_BODY_STANDING | LEDGE_BODY_FREE | LEDGE_BODY_AIRBORNE_BY_CHOICE;
    const LedgeEntityType *type = ledge_entity_kind(world, entity)->type;
    return !(entity->body.flags & at_rest) && entity->spawn != LEDGE_NONE &&
           !((entity->body.flags & LEDGE_BODY_CARRIER) && ledge_type_is_driven(type)) &&
           ledge_sweep_down(world, &entity->body, DROP).y == LEDGE_NO_FLOOR;
}

/* Puts the top edge of each carrier's berths in the world's grid; or if it is made of cells, the whole. */
static bool index_berths(LedgeWorld *world) {
    LedgeWorldInternals *internals = world->internals;
    uint32_t count = world->carriers.count * BERTHS;
    if (!LEDGE_LIST_RESERVE(internals->boxes, count)) {
        return false;
    }
    for (uint32_t index = 0; index < count; index++) {
        const LedgeEntity *carrier = &world->entities.items[world->carriers.items[index / BERTHS]];
        LedgeBox berth = ledge_deck_berth(world, carrier, index % BERTHS == 0);
        berth.height = ledge_body_has_cells(&carrier->body) ? berth.height : carrier->spawn != LEDGE_NONE;
        internals->boxes.items[index] = berth;
    }
    return ledge_grid_build(world->grid, (LedgeBoxes){internals->boxes.items, sizeof(LedgeBox), count});
}

static const LedgeEntity *carrier_of(const LedgeWorld *world, uint32_t berth) {
    return &world->entities.items[world->carriers.items[berth / BERTHS]];
}

/* The first, unless a crate is in between. */
static uint32_t choose_berth(const LedgeWorld *world, LedgeIndices berths) {
    for (size_t index = 0; index < berths.count; index++) {
        if (ledge_entity_is_crate(world, carrier_of(world, berths.items[index]))) {
            return berths.items[index];
        }
    }
    return berths.items[0];
}

static void board(LedgeWorld *world, LedgeEntity *rider) {
    LedgeBox box = rider->body.box;
    LedgeIndices found;
    if (!ledge_grid_query(world->grid, (LedgeBox){box.x, ledge_box_bottom(box), box.width, DROP + 1},
                          &found) ||
        found.count == 0) {
        return;
    }
    uint32_t chosen = choose_berth(world, found);
    LedgeBox berth = world->internals->boxes.items[chosen];
    const LedgeBody *deck = &carrier_of(world, chosen)->body;
    box.x += deck->box.x - berth.x;
    box.y = ledge_body_has_cells(deck) ? box.y + deck->box.y - berth.y : deck->box.y - box.height;
    if (ledge_world_is_solid(world, box)) {
        return;
    }
    ledge_body_teleport(&rider->body, box);
    ledge_entity_settle(world, rider);
    /* The platform may have come all the way to the player. */
    if (world->state.tick > 0) {
        ledge_world_effect(world, "puff", ledge_box_centre(box));
    }
    LEDGE_EACH_PLAYER(player, world) {
        if (ledge_box_overlaps(ledge_box_grown(box, LEDGE_TILE), player->body.box)) {
            ledge_arrival_begin(world, player);
        }
    }
}

void ledge_riders_board(LedgeWorld *world, uint32_t first, uint32_t end) {
    bool indexed = false;
    for (uint32_t index = first; index < end && world->carriers.count > 0; index++) {
        LedgeEntity *entity = &world->entities.items[index];
        if (needs_floor(world, entity)) {
            world->out_of_memory |= !indexed && !index_berths(world);
            indexed = true;
            board(world, entity);
        }
    }
}
