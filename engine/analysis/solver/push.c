/* Pushes. A crate must be pushed for a long time before anything comes of it, which short macro actions find
 * only slowly. A push walks up to one and keeps on, and offers each tile of the way. */
#include "analysis/solver/rollout.h"

enum {
    RANGE = 3 * LEDGE_TILE,
    OFFER_EVERY = 12, /* ticks, as are the rest */
    LONGEST_APPROACH = 60,
    LONGEST_PUSH = 2400,
    KNOWN_LIMIT = 3, /* offers in a row that are not new: this push has been made before */
};

static void push(LedgeRollout rollout, uint32_t id, int32_t direction) {
    const LedgeWorld *world = rollout.search->simulator.world;
    int32_t step = ledge_search_on_grid(rollout.search, OFFER_EVERY);
    ledge_rollout_hold(&rollout, direction > 0 ? LEDGE_BUTTON_RIGHT : LEDGE_BUTTON_LEFT, 0);
    int32_t idle = 0;
    int32_t known = 0;
    for (int32_t ticks = 0; ticks < LONGEST_PUSH && idle < LONGEST_APPROACH && known < KNOWN_LIMIT;
         ticks += step) {
        LedgeFixed before = ledge_world_find(world, id)->body.box.x;
        if (!ledge_rollout_play(&rollout, step) || !ledge_world_find(world, id)) {
            return;
        }
        if (ledge_world_find(world, id)->body.box.x == before) {
            idle += step;
        } else {
            idle = 0;
            known = ledge_rollout_offer(&rollout, false) ? 0 : known + 1;
        }
    }
}

/* The id of the nearest crate that the player would walk into, or 0. */
static uint32_t crate_ahead(const LedgeWorld *world, int32_t direction) {
    LedgeBox player = ledge_player_entity(world)->body.box;
    LedgeBox ahead = {direction > 0 ? ledge_box_right(player) : player.x - RANGE, player.y, RANGE,
                      player.height};
    const LedgeEntity *nearest = NULL;
    for (uint32_t index = 1; index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (ledge_is_pushable(world, entity) && ledge_box_overlaps(entity->body.box, ahead) &&
            (!nearest || ledge_sign(nearest->body.box.x - entity->body.box.x) == direction)) {
            nearest = entity;
        }
    }
    return nearest ? nearest->id : 0;
}

void ledge_rollout_pushes(LedgeRollout start) {
    const LedgeWorld *world = start.search->simulator.world;
    const uint32_t crates[] = {crate_ahead(world, -1), crate_ahead(world, 1)};
    for (int32_t side = 0; side < 2; side++) {
        if (crates[side] && ledge_search_return_to(start.search, start.parent)) {
            push(start, crates[side], 2 * side - 1);
        }
    }
}
