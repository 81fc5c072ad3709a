#include "cast/motion.h"

/* A player who is this far above or below is on another floor. */
#define NEAR_HEIGHT (8 * LEDGE_TILE)

bool motion_player_is_near(const LedgeWorld *world, const LedgeEntity *entity, LedgeFixed distance) {
    LedgeVector centre = ledge_entity_centre(entity);
    LEDGE_EACH_PLAYER(player, world) {
        LedgeVector other = ledge_entity_centre(player);
        LedgeFixed touching = (entity->body.box.width + player->body.box.width) / 2;
        if (distance > 0 && ledge_abs(other.x - centre.x) - touching < distance &&
            ledge_abs(other.y - centre.y) < NEAR_HEIGHT) {
            return true;
        }
    }
    return false;
}

void motion_take_off(LedgeEntity *entity, LedgeFixed height, LedgeFixed gravity) {
    /* The first tick moves by the whole speed, so the rise is v * v / 2g + v / 2. */
    uint64_t square = (uint64_t)gravity * (uint64_t)(2 * height + gravity / 4);
    LedgeFixed speed = (LedgeFixed)ledge_square_root(square) - gravity / 2;
    ledge_body_leave_ground(&entity->body, -ledge_min(ledge_min(speed, height), LEDGE_SPEED_LIMIT));
}

void motion_hop(const LedgeWorld *world, LedgeEntity *entity, LedgeFixed speed, LedgeFixed height,
                LedgeFixed gravity) {
    LedgeBody *body = &entity->body;
    LedgeFixed vy = body->vy + gravity;
    ledge_entity_walk(world, entity, speed);
    if (!ledge_body_is_standing(body)) {
        /* On the way down, the top speed and water still hold it back. */
        body->vy = vy < 0 ? vy : ledge_min(vy, ledge_max(body->vy, 0));
    } else if (height > 0) {
        motion_take_off(entity, height, gravity);
    }
}

void motion_turn_at_ledge(const LedgeWorld *world, LedgeEntity *entity) {
    const LedgeBody *body = &entity->body;
    if (!ledge_body_is_standing(body)) {
        return;
    }
    /* It leans out by a quarter of its width, so that a single block gives it room to pace. */
    LedgeBody foot = *body;
    foot.box.x -= entity->facing * (body->box.width / 4);
    if (!ledge_body_has_floor_ahead(world, &foot, entity->facing, LEDGE_SAFE_STEP) &&
        ledge_body_has_floor_ahead(world, body, -entity->facing, LEDGE_SAFE_STEP)) {
        ledge_entity_turn(entity);
    }
}

void motion_start_free(LedgeWorld *world, LedgeEntity *entity) {
    (void)world;
    entity->body.flags |= LEDGE_BODY_FREE;
    ledge_body_leave_ground(&entity->body, 0);
}

void motion_fly_straight(LedgeWorld *world, LedgeEntity *entity, LedgeFixed speed) {
    LedgeBox box = entity->body.box;
    entity->body.vx = entity->facing * speed;
    if (ledge_box_right(box) <= 0 || box.x >= ledge_cell_edge(world->area.width)) {
        ledge_world_remove(world, entity);
    }
}

bool motion_shoot(LedgeWorld *world, const LedgeEntity *shooter, int32_t kind, LedgeFixed y) {
    if (kind == LEDGE_NONE) {
        return false;
    }
    const LedgeKind *shot = &world->level->kinds[kind];
    LedgeBox from = shooter->body.box;
    LedgeFixed bottom = ledge_min(y + shot->height / 2, ledge_box_bottom(from));
    LedgeBox box = {shooter->facing > 0 ? ledge_box_right(from) : from.x - shot->width, bottom - shot->height,
                    shot->width, shot->height};
    return !ledge_world_is_solid(world, box) &&
           ledge_entity_spawn(world, kind, (LedgeVector){ledge_box_centre(box).x, bottom}, shooter->facing);
}
