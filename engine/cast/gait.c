#include "cast/gait.h"

#include "base/out_of_line.h"
#include "sim/contacts.h"

/* One that is hemmed in on both sides would otherwise turn on every tick. */
#define TURN_REST_TICKS 12

/* A patrol with no range goes this far up from its place. */
#define PATROL_HEIGHT (3 * LEDGE_TILE)

/* A flier gathers speed for so many ticks, and slows over its last so many steps. */
#define EASE_TICKS 16

/* A hop that would last longer is not risked. */
#define LONGEST_HOP_TICKS 600

const char *const gait_wing_names[] = {"none", "hop", "patrol", NULL};

static bool has_wings(const LedgeEntity *self) {
    return self->machine.state == GAIT_HOP || self->machine.state == GAIT_FLY;
}

/* The place that would put it where it is. */
static LedgeVector place_of(const LedgeEntity *self) {
    return (LedgeVector){ledge_entity_centre(self).x - LEDGE_TILE / 2,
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
    self->body.flags |= LEDGE_BODY_AIRBORNE_BY_CHOICE;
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
    return settings->range.count == 2 ? ledge_entity_keep_between(self, ends[0], ends[1], settings->speed)
                                      : settings->speed;
}

LEDGE_OUT_OF_LINE static void walk_with_care(const LedgeWorld *world, LedgeEntity *self,
                                             const GaitSettings *settings) {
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

/* Whether there is a floor as high as the present one, a hop's length ahead. */
static bool has_floor_a_hop_ahead(const LedgeWorld *world, const LedgeEntity *self,
                                  const GaitSettings *settings) {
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

/* Plays out a hop, or the rest of one, on a copy: walls, ceilings, slopes and its range all bend it. The
 * floor slips away under it by `drift` each tick. Returns whether it lands, no lower than a slope would take
 * it. */
static bool lands_safely(const LedgeWorld *world, LedgeEntity hopper, LedgeFixed drift) {
    const GaitSettings *settings = ledge_entity_settings(world, &hopper);
    LedgeBody *body = &hopper.body;
    LedgeBox start = body->box;
    LedgeFixed speed = settings->speed;
    LedgeFixed rise_made = ledge_body_is_standing(body) ? 0 : settings->hop_height;
    for (int32_t tick = 0; tick < LONGEST_HOP_TICKS; tick++) {
        motion_hop(world, &hopper, speed, settings->hop_height, world->level->physics.jump_gravity);
        body->previous_x = body->box.x;
        body->previous_bottom = ledge_box_bottom(body->box);
        body->flags &= (uint16_t)~LEDGE_BODY_PASSING_FLAGS;
        ledge_body_move(world, body, drift, 0);
        LedgeFixed drop = body->box.y - start.y - rise_made;
        if (drop > ledge_abs(body->box.x - start.x) + LEDGE_TILE / 4) {
            return false;
        }
        if (ledge_body_is_standing(body)) {
            return true;
        }
        hopper.machine.ticks++;
        speed = keep_to_range(settings, &hopper);
    }
    return false;
}

static bool dares_to_hop(const LedgeWorld *world, const LedgeEntity *self, const GaitSettings *settings) {
    const LedgeEntity *carrier = self->body.carrier ? ledge_world_find(world, self->body.carrier) : NULL;
    /* A platform may turn back while it is in the air. */
    LedgeFixed drift = carrier ? carrier->body.vx : 0;
    return has_floor_a_hop_ahead(world, self, settings) && lands_safely(world, *self, drift) &&
           (drift == 0 || lands_safely(world, *self, -drift));
}

void gait_hop(void *world, void *self) {
    LedgeEntity *entity = self;
    const GaitSettings *settings = ledge_entity_settings(world, entity);
    LedgeFixed speed = keep_to_range(settings, entity);
    LedgeFixed height = settings->hop_height;
    /* One that minds ledges walks the last stretch before a drop. */
    if (settings->turns_at_ledges && ledge_body_is_standing(&entity->body)) {
        motion_turn_at_ledge(world, entity);
        height = dares_to_hop(world, entity, settings) ? height : 0;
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
    LedgeVector velocity = ledge_velocity_along(way, speed);
    entity->body.vx = velocity.x;
    ledge_body_leave_ground(&entity->body, velocity.y);
    if (ledge_sign(velocity.x) == -entity->facing) {
        ledge_entity_turn(entity);
    }
}

bool gait_clip_wings(LedgeWorld *world, LedgeEntity *self) {
    if (!has_wings(self)) {
        return false;
    }
    self->data[GAIT_CLIPPED] = true;
    self->body.vx = 0;
    self->body.vy = ledge_max(self->body.vy, 0);
    ledge_world_effect(world, "puff", ledge_entity_centre(self));
    ledge_entity_change(world, self, GAIT_WALK);
    return true;
}

/* In the air, a turn might take one that minds ledges over the edge. */
static bool dares_to_turn(const LedgeWorld *world, const LedgeEntity *self) {
    const GaitSettings *settings = ledge_entity_settings(world, self);
    if (!settings->turns_at_ledges || self->machine.state != GAIT_HOP ||
        ledge_body_is_standing(&self->body)) {
        return true;
    }
    LedgeEntity turned = *self;
    ledge_entity_turn(&turned);
    return lands_safely(world, turned, 0) || !lands_safely(world, *self, 0);
}

void gait_meet(LedgeWorld *world, LedgeEntity *self, LedgeEntity *other) {
    LedgeFixed apart = ledge_entity_centre(other).x - ledge_entity_centre(self).x;
    /* Two that are fast may have passed each other's centres as they met. */
    LedgeBox was = ledge_body_previous_box(&self->body);
    LedgeBox other_was = ledge_body_previous_box(&other->body);
    if (was.x >= ledge_box_right(other_was) || other_was.x >= ledge_box_right(was)) {
        apart = other_was.x - was.x;
    }
    /* Two in the very same spot must not make the same choice. */
    bool is_to_the_right = apart ? apart > 0 : other->id > self->id;
    if (is_to_the_right != (self->facing > 0) || world->state.tick < self->data[GAIT_NEXT_TURN] ||
        self->machine.state > GAIT_HOP) {
        return;
    }
    /* Enemies that take no notice of others, such as plants and cannonballs, are walked past. */
    const LedgeEntityType *type = ledge_entity_kind(world, other)->type;
    if (type->role == LEDGE_ROLE_ENEMY && type->meet && dares_to_turn(world, self)) {
        ledge_entity_turn(self);
        self->data[GAIT_NEXT_TURN] = world->state.tick + TURN_REST_TICKS;
    }
}

bool gait_strike(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction) {
    const GaitSettings *settings = ledge_entity_settings(world, self);
    if (!enemy_yields_to(self, blow, settings->fireproof)) {
        return false;
    }
    ledge_enemy_knock_out(world, self, GAIT_KNOCKED_OUT, direction);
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
    return ledge_range_check(((const GaitSettings *)kind->settings)->range);
}
