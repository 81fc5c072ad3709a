/* The moving half of a tick, and the ways in which entities choose to move. */
#include "platformer/phases.h"
#include "platformer/rates.h"
#include "sim/contacts.h"
#include "sim/internals.h"
#include "sim/sweep.h"

/* How quickly the ground takes away the speed of a launch from something that walks. */
#define WALKER_BRAKE LEDGE_FIXED(0.15)

static inline void update_state(LedgeWorld *world, LedgeEntity *entity) {
    ledge_machine_update(&entity->machine, ledge_entity_kind(world, entity)->type->states, world, entity);
}

static LedgeFixed conveyor_under(const LedgeWorld *world, const LedgeBody *body) {
    const LedgeBlock *footing = ledge_unusual_footing(world, body);
    return footing ? footing->conveyor : 0;
}

void ledge_carriers_carry(LedgeWorld *world) {
    uint32_t count = world->carriers.count;
    for (uint32_t position = 0; position < count; position++) {
        LedgeEntity *carrier = &world->entities.items[world->carriers.items[position]];
        update_state(world, carrier);
        carrier->body.flags |= LEDGE_BODY_MOVED;
    }
    for (uint32_t position = 0; position < world->carriers.count; position++) {
        LedgeEntity *carrier = &world->entities.items[world->carriers.items[position]];
        if (ledge_type_is_driven(ledge_entity_kind(world, carrier)->type) ||
            (carrier->body.flags & LEDGE_BODY_FREE)) {
            carrier->body.flags |= LEDGE_BODY_DRIVEN;
        }
    }
    ledge_carriers_drive(world, count);
    for (uint32_t position = 0; position < count; position++) {
        LedgeEntity *carrier = &world->entities.items[world->carriers.items[position]];
        if (!(carrier->body.flags & LEDGE_BODY_DRIVEN)) {
            ledge_carrier_move(world, carrier, conveyor_under(world, &carrier->body));
        }
    }
}

static void emerge(LedgeEntity *entity) {
    entity->body.box.x += entity->body.vx;
    entity->body.box.y += entity->body.vy;
    entity->body.flags |= LEDGE_BODY_MOVED;
}

void ledge_entities_choose_velocities(LedgeWorld *world) {
    LedgeEntity *end = world->entities.items + world->entities.count;
    for (LedgeEntity *entity = world->entities.items; entity < end; entity++) {
        if (entity->emerging) {
            emerge(entity);
            if (--entity->emerging == 0) {
                ledge_entity_finish_emerging(world, entity);
            }
        } else if (!(entity->body.flags & LEDGE_BODY_MOVED)) {
            update_state(world, entity);
        }
    }
}

static inline void move(LedgeWorld *world, LedgeEntity *entity, LedgeFixed corner_nudge) {
    LedgeBody *body = &entity->body;
    if (body->flags & LEDGE_BODY_CRUSHED) {
        ledge_entity_strike(world, entity, LEDGE_BLOW_FATAL, entity->facing);
    } else if (!(body->flags & (LEDGE_BODY_MOVED | LEDGE_BODY_CARRIER))) {
        ledge_body_move(world, body, conveyor_under(world, body), corner_nudge);
    }
}

/* Only players are helped past corners. A further one must not move again among the other entities. */
static inline void move_player(LedgeWorld *world, LedgeEntity *self) {
    move(world, self, world->level->physics.corner_nudge);
    if (self != ledge_player_entity(world)) {
        self->body.flags |= LEDGE_BODY_MOVED;
    }
}

void ledge_entities_move(LedgeWorld *world) {
    LedgeEntity *end = world->entities.items + world->entities.count;
    ledge_players_run(world, move_player);
    for (LedgeEntity *entity = world->entities.items + 1; entity < end; entity++) {
        move(world, entity, 0);
    }
    world->internals->bodies.built = false;
}

void ledge_entity_fall(const LedgeWorld *world, LedgeEntity *entity) {
    LedgeBody *body = &entity->body;
    const LedgePhysics *physics = &world->level->physics;
    if (ledge_body_is_standing(body)) {
        return;
    }
    if (ledge_point_has(world, ledge_box_centre(body->box), LEDGE_SWIM) && body->vy >= 0) {
        body->vy = ledge_min(body->vy + physics->swim_gravity, physics->swim_max_fall);
    } else {
        body->vy = ledge_min(body->vy + physics->gravity, physics->max_fall);
    }
}

void ledge_entity_walk(const LedgeWorld *world, LedgeEntity *entity, LedgeFixed speed) {
    LedgeBody *body = &entity->body;
    if (body->contacts & LEDGE_CONTACT_WALL) {
        entity->facing = body->contacts & LEDGE_CONTACT_LEFT ? 1 : -1;
    }
    LedgeFixed top_speed = speed;
    LedgeFixed brake = 0;
    if (ledge_body_is_standing(body)) {
        const LedgeBlock *footing = ledge_unusual_footing(world, body);
        top_speed = footing ? ledge_scale_rate(speed, footing->top_speed) : speed;
        brake = footing ? ledge_scale_rate(WALKER_BRAKE, footing->friction) : WALKER_BRAKE;
    } else {
        ledge_entity_fall(world, entity);
    }
    /* Anything above its own pace came from a launch. */
    bool launched = ledge_abs(body->vx) > ledge_max(speed, top_speed);
    LedgeFixed wanted = entity->facing * top_speed;
    body->vx = launched ? ledge_approach(body->vx, wanted, brake) : wanted;
}

void ledge_entity_launch(LedgeWorld *world, LedgeEntity *entity, LedgeVector velocity) {
    LedgeBody *body = &entity->body;
    if (velocity.x != LEDGE_UNSET) {
        body->vx = ledge_clamp(velocity.x, -LEDGE_SPEED_LIMIT, LEDGE_SPEED_LIMIT);
        if (body->vx != 0) {
            entity->facing = (int8_t)ledge_sign(body->vx);
        }
    }
    if (velocity.y != LEDGE_UNSET && (velocity.y < 0 || !ledge_body_is_standing(body))) {
        ledge_body_leave_ground(body, ledge_clamp(velocity.y, -LEDGE_SPEED_LIMIT, LEDGE_SPEED_LIMIT));
    }
    if (ledge_entity_is_player(world, entity) && ledge_player_is_in_play(world, entity)) {
        ledge_player_launched(world, entity, velocity);
    }
}
