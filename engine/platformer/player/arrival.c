#include "platformer/player/arrival.h"

#include "platformer/layout.h"

#define NEAR (2 * LEDGE_TILE)

enum {
    SHELTER_TICKS = 30, /* about twice a person's reaction */
    ESCAPE_TICKS = 90,
};

void ledge_arrival_begin(LedgeWorld *world, LedgeEntity *self) {
    LedgeArrival *arrival = ledge_layout_arrival(world, self);
    arrival->x = self->body.box.x;
    arrival->shelter = SHELTER_TICKS;
}

void ledge_arrival_update(LedgeWorld *world, LedgeEntity *self) {
    LedgeArrival *arrival = ledge_layout_arrival(world, self);
    arrival->shelter -= arrival->shelter > 0;
    arrival->stale &= ledge_player_of(world, self)->held;
    if (ledge_abs(self->body.box.x - arrival->x) > NEAR || !(arrival->shelter || arrival->stale)) {
        *arrival = (LedgeArrival){0};
    }
}

bool ledge_arrival_shelters(LedgeWorld *world, LedgeEntity *self) {
    LedgeArrival *arrival = ledge_layout_arrival(world, self);
    if (arrival->shelter == 0) {
        return false;
    }
    arrival->shelter = 0;
    ledge_player_of(world, self)->invulnerable = ESCAPE_TICKS;
    return true;
}
