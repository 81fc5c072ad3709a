#include "cast/gait.h"

/* One that is hemmed in on both sides would otherwise turn on every tick. */
#define TURN_REST_TICKS 12

/* A patrol with no range goes this far up from its place. */
#define PATROL_HEIGHT (3 * LEDGE_TILE)

/* A flier gathers speed for so many ticks, and slows over its last so many steps. */
#define EASE_TICKS 16

const char *const gait_wing_names[] = {"none", "hop", "patrol", NULL};

static bool has_wings(const LedgeEntity *self) {
    return self->machine.state == GAIT_HOP || self->machine.state == GAIT_FLY;
}

/* The place that would put it where it is. */
static LedgeVector place_of(const LedgeEntity *self) {
    return (LedgeVector){motion_centre(self).x - LEDGE_TILE / 2,
                         ledge_box_bottom(self->body.box) - LEDGE_TILE};
}

static LedgeVector way_to_end(const GaitSettings *settings, const LedgeEntity *self, int32_t end) {
    LedgeVector from = place_of(self);
    LedgeVector to = {self->data[GAIT_HOME_X], self->data[GAIT_HOME_Y] - end * PATROL_HEIGHT};
    if (settings->range.count == 2) {
        to = settings->range.points[end];
    }
    return (LedgeVector){to.x - from.x, to.y - from.y};
}

/* It sets out for the end that it faces, or else for the farther one. */
static void start_patrol(const GaitSettings *settings, LedgeEntity *self) {
    self->data[GAIT_HOME_X] = place_of(self).x;
    self->data[GAIT_HOME_Y] = place_of(self).y;
    LedgeVector first = way_to_end(settings, self, 0);
    LedgeVector second = way_to_end(settings, self, 1);
    self->data[GAIT_BOUND_FOR] = first.x == second.x ? ledge_abs(second.y) > ledge_abs(first.y)
                                                     : ledge_sign(second.x - first.x) == self->facing;
}

void gait_spread_wings(void *world, void *self) {
    LedgeEntity *entity = self;
    const GaitSettings *settings = ledge_entity_settings(world, entity);
    if (settings->wings == GAIT_NO_WINGS || entity->data[GAIT_CLIPPED]) {
        return;
    }
    if (settings->wings == GAIT_PATROLLING_WINGS) {
        start_patrol(settings, entity);
    }
    ledge_entity_change(world, entity, settings->wings == GAIT_HOPPING_WINGS ? GAIT_HOP : GAIT_FLY);
}

/* Turns it at the ends of its range, and returns the speed to go at. */
static LedgeFixed keep_to_range(const GaitSettings *settings, LedgeEntity *self) {
    const LedgeVector *ends = settings->range.points;
    return settings->range.count == 2 ? motion_keep_between(self, ends[0], ends[1], settings->speed)
                                      : settings->speed;
}

static void walk_with_care(const LedgeWorld *world, LedgeEntity *self, const GaitSettings *settings) {
    LedgeFixed speed = keep_to_range(settings, self);
    if (settings->turns_at_ledges) {
        motion_turn_at_ledge(world, self);
    }
    ledge_entity_walk(world, self, speed);
}

void gait_walk(void *world, void *self) {
    const GaitSettings *settings = ledge_entity_settings(world, self);
    if (settings->turns_at_ledges || settings->range.count) {
        walk_with_care(world, self, settings);
    } else {
        ledge_entity_walk(world, self, settings->speed);
    }
}

/* Whether the next hop would come down on something as high as the present floor. */
static bool can_land(const LedgeWorld *world, const LedgeEntity *self, const GaitSettings *settings) {
    LedgeFixed gravity = world->level->physics.jump_gravity;
    LedgeEntity hopper = *self;
    motion_take_off(&hopper, settings->hop_height, gravity);
    int64_t length = (int64_t)settings->speed * (2 * -hopper.body.vy / gravity + 1);
    LedgeFixed step = (LedgeFixed)(length < LEDGE_SIZE_LIMIT ? length : LEDGE_SIZE_LIMIT);
    hopper.body = self->body;
    /* A wall that cuts the hop short stands on a floor that it can come down on. */
    ledge_body_shift_x(world, &hopper.body, self->facing * step);
    return ledge_body_probe(world, &hopper.body);
}

void gait_hop(void *world, void *self) {
    LedgeEntity *entity = self;
    const GaitSettings *settings = ledge_entity_settings(world, entity);
    LedgeFixed speed = keep_to_range(settings, entity);
    LedgeFixed height = settings->hop_height;
    /* One that minds ledges walks the last stretch before a drop. */
    if (settings->turns_at_ledges && ledge_body_is_standing(&entity->body)) {
        motion_turn_at_ledge(world, entity);
        height = can_land(world, entity, settings) ? height : 0;
    }
    motion_hop(world, entity, speed, height, ((LedgeWorld *)world)->level->physics.jump_gravity);
}

void gait_fly(void *world, void *self) {
    LedgeEntity *entity = self;
    const GaitSettings *settings = ledge_entity_settings(world, entity);
    LedgeVector way = way_to_end(settings, entity, entity->data[GAIT_BOUND_FOR]);
    LedgeFixed distance = ledge_vector_length(way);
    if (distance == 0 || (entity->body.contacts && entity->machine.ticks > TURN_REST_TICKS)) {
        entity->data[GAIT_BOUND_FOR] ^= 1;
        entity->body.vx = entity->body.vy = 0;
        ledge_entity_change(world, entity, GAIT_FLY);
        return;
    }
    LedgeFixed speed = settings->fly_speed * ledge_min(entity->machine.ticks, EASE_TICKS) / EASE_TICKS;
    speed = ledge_min(speed, distance / EASE_TICKS + settings->fly_speed / 4);
    LedgeVector velocity = motion_along(way, speed);
    entity->body.vx = velocity.x;
    ledge_body_leave_ground(&entity->body, velocity.y);
    if (ledge_sign(velocity.x) == -entity->facing) {
        motion_turn(entity);
    }
}

bool gait_clip_wings(LedgeWorld *world, LedgeEntity *self) {
    if (!has_wings(self)) {
        return false;
    }
    self->data[GAIT_CLIPPED] = true;
    self->body.vx = 0;
    self->body.vy = ledge_max(self->body.vy, 0);
    ledge_world_effect(world, "puff", motion_centre(self));
    ledge_entity_change(world, self, GAIT_WALK);
    return true;
}

void gait_meet(LedgeWorld *world, LedgeEntity *self, LedgeEntity *other) {
    LedgeFixed apart = motion_centre(other).x - motion_centre(self).x;
    /* Two in the very same spot must not make the same choice. */
    bool is_to_the_right = apart ? apart > 0 : other->id > self->id;
    if (is_to_the_right != (self->facing > 0) || world->state.tick < self->data[GAIT_NEXT_TURN] ||
        self->machine.state > GAIT_HOP) {
        return;
    }
    /* Enemies that take no notice of others, such as plants and cannonballs, are walked past. */
    const LedgeEntityType *type = ledge_entity_kind(world, other)->type;
    if (type->role == LEDGE_ROLE_ENEMY && type->meet) {
        motion_turn(self);
        self->data[GAIT_NEXT_TURN] = world->state.tick + TURN_REST_TICKS;
    }
}

bool gait_strike(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction) {
    const GaitSettings *settings = ledge_entity_settings(world, self);
    if (!enemy_yields_to(self, blow, settings->fireproof)) {
        return false;
    }
    enemy_knock_out(world, self, GAIT_KNOCKED_OUT, direction);
    return true;
}

void gait_look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look) {
    (void)world;
    look->upside_down = self->machine.state == GAIT_KNOCKED_OUT;
    if (has_wings(self)) {
        look->pose = "walk";
        look->overlay = "wings";
        look->overlay_offset = (LedgeVector){-self->body.box.width / 3, -self->body.box.height / 2};
    }
}

const char *gait_validate(const LedgeLevel *level, const LedgeKind *kind, LedgePlace place) {
    (void)level;
    (void)place;
    return motion_check_range(((const GaitSettings *)kind->settings)->range);
}
