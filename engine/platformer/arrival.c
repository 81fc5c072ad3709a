#include "platformer/arrival.h"

#include "platformer/layout.h"

#define NEAR (2 * LEDGE_TILE)

enum {
    SHELTER_TICKS = 30, /* about twice a person's reaction */
    ESCAPE_TICKS = 90,
};

void ledge_arrival_begin(LedgeWorld *world) {
    LedgeArrival *arrival = ledge_layout_arrival(world);
    arrival->x = ledge_player_entity(world)->body.box.x;
    arrival->shelter = SHELTER_TICKS;
}

void ledge_arrival_update(LedgeWorld *world) {
    LedgeArrival *arrival = ledge_layout_arrival(world);
    arrival->shelter -= arrival->shelter > 0;
    arrival->stale &= ledge_player(world)->held;
    if (ledge_abs(ledge_player_entity(world)->body.box.x - arrival->x) > NEAR ||
        !(arrival->shelter || arrival->stale)) {
        *arrival = (LedgeArrival){0};
    }
}

bool ledge_arrival_shelters(LedgeWorld *world) {
    LedgeArrival *arrival = ledge_layout_arrival(world);
    if (arrival->shelter == 0) {
        return false;
    }
    arrival->shelter = 0;
    ledge_player(world)->invulnerable = ESCAPE_TICKS;
    return true;
}
