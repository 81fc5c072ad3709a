#include "platformer/knock_out.h"

#include "platformer/steering.h"

/* The fall is only for show, so it is the same under any physics, and long enough to leave the picture. */
#define TUMBLE_SPEED LEDGE_FIXED(0.75)
#define TUMBLE_RISE LEDGE_FIXED(3)
#define TUMBLE_GRAVITY LEDGE_FIXED(0.25)
#define TUMBLE_MAX_FALL LEDGE_FIXED(6)
#define TUMBLE_TICKS 120

void ledge_enemy_tumble(void *world, void *self) {
    LedgeEntity *entity = self;
    entity->body.vy = ledge_approach(entity->body.vy, TUMBLE_MAX_FALL, TUMBLE_GRAVITY);
    if (entity->machine.ticks >= TUMBLE_TICKS) {
        ledge_world_remove(world, entity);
    }
}

void ledge_enemy_retire(LedgeEntity *self) {
    self->flags |= LEDGE_ENTITY_INTANGIBLE | LEDGE_ENTITY_BEATEN;
}

void ledge_enemy_knock_out(LedgeWorld *world, LedgeEntity *self, uint16_t state, int32_t direction) {
    ledge_enemy_retire(self);
    self->body.flags |= LEDGE_BODY_FREE;
    self->body.vx = ledge_sign(direction) * TUMBLE_SPEED;
    ledge_body_leave_ground(&self->body, -TUMBLE_RISE);
    ledge_world_sound(world, "kick", ledge_entity_centre(self));
    ledge_entity_change(world, self, state);
}
