#include "cast/motion.h"

/* A player who is this far above or below is on another floor. */
#define NEAR_HEIGHT (8 * LEDGE_TILE)

/* A step down of more than this is a drop. */
#define SAFE_STEP LEDGE_FIXED(4)

/* One that is well outside its range turns toward it only so often, or it would shiver against any wall or
 * ledge that is in the way. */
#define RANGE_SLACK LEDGE_FIXED(2)
#define STRAY_TICKS 60

LedgeVector motion_to_player(const LedgeWorld *world, const LedgeEntity *entity) {
    LedgeVector player = motion_centre(ledge_player_entity(world));
    LedgeVector centre = motion_centre(entity);
    return (LedgeVector){player.x - centre.x, player.y - centre.y};
}

void motion_face_player(const LedgeWorld *world, LedgeEntity *entity) {
    if (ledge_sign(motion_to_player(world, entity).x) == -entity->facing) {
        motion_turn(entity);
    }
}

bool motion_player_is_near(const LedgeWorld *world, const LedgeEntity *entity, LedgeFixed distance) {
    LedgeVector way = motion_to_player(world, entity);
    LedgeFixed touching = (entity->body.box.width + ledge_player_entity(world)->body.box.width) / 2;
    return distance > 0 && ledge_abs(way.x) - touching < distance && ledge_abs(way.y) < NEAR_HEIGHT;
}

LedgeVector motion_along(LedgeVector way, LedgeFixed speed) {
    LedgeFixed length = ledge_vector_length(way);
    if (length <= speed) {
        return way;
    }
    return (LedgeVector){(LedgeFixed)((int64_t)way.x * speed / length),
                         (LedgeFixed)((int64_t)way.y * speed / length)};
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

LedgeFixed motion_keep_between(LedgeEntity *entity, LedgeVector first, LedgeVector second, LedgeFixed speed) {
    LedgeFixed x = motion_centre(entity).x - LEDGE_TILE / 2;
    if (first.x == second.x && ledge_abs(x - first.x) <= speed) {
        entity->body.vx = 0;
        return 0;
    }
    LedgeFixed beyond =
        entity->facing > 0 ? x - ledge_max(first.x, second.x) : ledge_min(first.x, second.x) - x;
    if (beyond >= 0 && (beyond <= speed + RANGE_SLACK || entity->machine.ticks % STRAY_TICKS == 1)) {
        motion_turn(entity);
    }
    return speed;
}

void motion_turn_at_ledge(const LedgeWorld *world, LedgeEntity *entity) {
    const LedgeBody *body = &entity->body;
    if (!ledge_body_is_standing(body)) {
        return;
    }
    /* It leans out by a quarter of its width, so that a single block gives it room to pace. */
    LedgeBody foot = *body;
    foot.box.x -= entity->facing * (body->box.width / 4);
    if (!ledge_body_has_floor_ahead(world, &foot, entity->facing, SAFE_STEP) &&
        ledge_body_has_floor_ahead(world, body, -entity->facing, SAFE_STEP)) {
        motion_turn(entity);
    }
}

const char *motion_check_range(LedgePath range) {
    return range.count == 0 || range.count == 2 ? NULL
                                                : "\"range\" takes two places, such as [[4, 9], [12, 9]]";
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

void motion_vanish(LedgeWorld *world, LedgeEntity *entity) {
    ledge_world_effect(world, "puff", motion_centre(entity));
    entity->flags |= LEDGE_ENTITY_INTANGIBLE;
    ledge_world_remove(world, entity);
}
