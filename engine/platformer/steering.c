#include "platformer/steering.h"

/* One that is well outside its range turns toward it only so often, or it would shiver against any wall or
 * ledge that is in the way. */
#define RANGE_SLACK LEDGE_FIXED(2)
#define STRAY_TICKS 60

LedgeVector ledge_entity_to_player(const LedgeWorld *world, const LedgeEntity *entity) {
    LedgeVector player = ledge_entity_centre(ledge_player_for(world, entity));
    LedgeVector centre = ledge_entity_centre(entity);
    return (LedgeVector){player.x - centre.x, player.y - centre.y};
}

void ledge_entity_face_player(const LedgeWorld *world, LedgeEntity *entity) {
    if (ledge_sign(ledge_entity_to_player(world, entity).x) == -entity->facing) {
        ledge_entity_turn(entity);
    }
}

LedgeVector ledge_velocity_along(LedgeVector way, LedgeFixed speed) {
    LedgeFixed length = ledge_vector_length(way);
    if (length <= speed) {
        return way;
    }
    return (LedgeVector){(LedgeFixed)((int64_t)way.x * speed / length),
                         (LedgeFixed)((int64_t)way.y * speed / length)};
}

LedgeFixed ledge_entity_keep_between(LedgeEntity *entity, LedgeVector first, LedgeVector second,
                                     LedgeFixed speed) {
    LedgeFixed x = ledge_entity_centre(entity).x - LEDGE_TILE / 2;
    if (first.x == second.x && ledge_abs(x - first.x) <= speed) {
        entity->body.vx = 0;
        return 0;
    }
    LedgeFixed beyond =
        entity->facing > 0 ? x - ledge_max(first.x, second.x) : ledge_min(first.x, second.x) - x;
    if (beyond >= 0 && (beyond <= speed + RANGE_SLACK || entity->machine.ticks % STRAY_TICKS == 1)) {
        ledge_entity_turn(entity);
    }
    return speed;
}

const char *ledge_range_check(LedgePath range) {
    return range.count == 0 || range.count == 2 ? NULL
                                                : "\"range\" takes two places, such as [[4, 9], [12, 9]]";
}

void ledge_entity_vanish(LedgeWorld *world, LedgeEntity *entity) {
    ledge_world_effect(world, "puff", ledge_entity_centre(entity));
    entity->flags |= LEDGE_ENTITY_INTANGIBLE;
    ledge_world_remove(world, entity);
}
