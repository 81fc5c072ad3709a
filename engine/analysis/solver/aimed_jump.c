/* Aimed jumps. Landing on a small moving platform, or catching an item, takes several right choices in a row,
 * which short macro actions find only slowly. This one steers for its target all the way, and offers where it
 * lands. */
#include "analysis/solver/rollout.h"
#include "platformer/player/momentum.h"

enum {
    RANGE = 11 * LEDGE_TILE,
    TARGET_LIMIT = 2,
    STEER_EVERY = 4, /* ticks, as are the rest */
    SHORTEST_HOLD = 4,
    LONGEST_HOLD = 60,
    LONGEST_JUMP = 120,
};

/* The direction that brings the player over the target soonest, at the target's own speed. */
static LedgeButtons steer(const LedgeWorld *world, const LedgeBody *target) {
    const LedgePhysics *physics = &world->level->physics;
    const LedgeBody *body = &ledge_player_entity(world)->body;
    LedgeFixed offset = ledge_box_centre(target->box).x - ledge_box_centre(body->box).x;
    LedgeFixed slack = ledge_max(LEDGE_TILE / 8, (target->box.width - LEDGE_TILE) / 2);
    LedgeFixed distance = ledge_max(0, ledge_abs(offset) - slack);
    /* Somewhat under the speed from which it could just brake in that distance. */
    LedgeFixed closing =
        (LedgeFixed)ledge_square_root((uint64_t)distance * (uint64_t)physics->run_accel * 3 / 2);
    LedgeFixed wanted = ledge_sign(offset) * closing + (ledge_body_is_standing(body) ? 0 : target->vx);
    wanted -= ledge_momentum_air_drift(world, ledge_player_entity(world));
    LedgeFixed tolerance = physics->run_accel * STEER_EVERY;
    if (ledge_abs(wanted - body->vx) <= tolerance) {
        return LEDGE_BUTTON_RUN;
    }
    return LEDGE_BUTTON_RUN | (wanted > body->vx ? LEDGE_BUTTON_RIGHT : LEDGE_BUTTON_LEFT);
}

static void jump_at(LedgeRollout rollout, uint32_t id) {
    LedgeSearch *search = rollout.search;
    const LedgeWorld *world = search->simulator.world;
    int32_t step = ledge_search_on_grid(search, STEER_EVERY);
    int32_t hold = ledge_random_between(&search->random, SHORTEST_HOLD, LONGEST_HOLD);
    const LedgeEntity *target = ledge_world_find(world, id);
    for (int32_t flown = 0; target && flown < LONGEST_JUMP; flown += step) {
        LedgeButtons jump = flown < hold ? LEDGE_BUTTON_JUMP : 0;
        ledge_rollout_hold(&rollout, steer(world, &target->body) | jump,
                           flown == 0 && ledge_player_can_take_off(world) ? jump : 0);
        if (!ledge_rollout_play(&rollout, step)) {
            return;
        }
        const LedgeMachine *machine = &ledge_player_entity(world)->machine;
        bool bounced = machine->state == LEDGE_PLAYER_JUMP && machine->ticks < step && flown > 0;
        target = ledge_player_is_airborne(world) && !bounced ? ledge_world_find(world, id) : NULL;
    }
    if (ledge_rollout_offer(&rollout, false) && ledge_player_entity(world)->body.carrier == id) {
        ledge_rollout_wait(&rollout, false);
    }
}

static bool is_jump_target(const LedgeWorld *world, const LedgeEntity *entity, bool at_enemies) {
    LedgeRole role = ledge_entity_kind(world, entity)->type->role;
    const LedgeBody *player = &ledge_player_entity(world)->body;
    LedgeBox box = entity->body.box;
    LedgeBox around = {player->box.x - RANGE, player->box.y - RANGE / 2, 2 * RANGE, 3 * RANGE / 2};
    return ledge_box_overlaps(box, around) && entity->id != player->carrier &&
           ((entity->body.flags & LEDGE_BODY_ONE_WAY) ||
            ((entity->body.flags & LEDGE_BODY_SOLID) && (entity->body.vx != 0 || entity->body.vy != 0)) ||
            role == LEDGE_ROLE_ITEM ||
            (at_enemies && role == LEDGE_ROLE_ENEMY && !(entity->flags & LEDGE_ENTITY_INTANGIBLE)));
}

void ledge_rollout_aimed_jumps(LedgeRollout start, bool at_enemies) {
    LedgeSearch *search = start.search;
    const LedgeWorld *world = search->simulator.world;
    uint32_t targets[TARGET_LIMIT];
    int32_t count = 0;
    /* Of more than there is room for, each has the same chance. */
    for (uint32_t index = 1; index < world->entities.count; index++) {
        if (is_jump_target(world, &world->entities.items[index], at_enemies)) {
            int32_t slot = count < TARGET_LIMIT ? count : ledge_random_between(&search->random, 0, count);
            count++;
            if (slot < TARGET_LIMIT) {
                targets[slot] = world->entities.items[index].id;
            }
        }
    }
    for (int32_t slot = 0;
         slot < ledge_min(count, TARGET_LIMIT) && ledge_search_return_to(search, start.parent); slot++) {
        jump_at(start, targets[slot]);
    }
}
