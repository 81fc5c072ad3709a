/* The player's states on the way through a pipe or a door. The hitbox never goes into the pipe. */
#include "platformer/player/states.h"

static const char *warp_sound(int32_t direction) {
    return direction == LEDGE_IN_PLACE ? "door" : "pipe";
}

void ledge_player_start_warp(LedgeWorld *world, LedgeEntity *self, LedgeWarp warp) {
    if (ledge_player_is_present(world, self)) {
        ledge_player_of(world, self)->warp = warp;
        ledge_entity_change(world, self, LEDGE_PLAYER_ENTER);
        ledge_world_sound(world, warp_sound(warp.enter), ledge_player_feet(self));
        ledge_party_gather(world, self);
    }
}

void ledge_player_warp(LedgeWorld *world, LedgeWarp warp) {
    ledge_player_start_warp(world, ledge_acting_player(world), warp);
}

void ledge_player_vanish(void *world, void *owner) {
    (void)world;
    LedgeEntity *self = owner;
    self->flags |= LEDGE_ENTITY_INTANGIBLE;
    self->body.flags |= LEDGE_BODY_FREE;
    self->body.vx = self->body.vy = 0;
}

void ledge_player_reappear(void *world, void *owner) {
    (void)world;
    LedgeEntity *self = owner;
    self->flags &= (uint16_t)~LEDGE_ENTITY_INTANGIBLE;
    self->body.flags &= (uint16_t)~LEDGE_BODY_FREE;
}

void ledge_player_enter(void *context, void *owner) {
    LedgeWorld *world = context;
    LedgeEntity *self = owner;
    LedgeWarp warp = ledge_player_of(world, self)->warp;
    if (self->machine.ticks < LEDGE_WARP_TICKS) {
        return;
    }
    ledge_entity_change(world, self, LEDGE_PLAYER_LEAVE);
    ledge_player_teleport(world, self, warp.to);
    if (warp.exit == LEDGE_LEFTWARD || warp.exit == LEDGE_RIGHTWARD) {
        self->facing = warp.exit == LEDGE_LEFTWARD ? -1 : 1;
    }
    if (warp.exit != LEDGE_IN_PLACE) {
        ledge_world_sound(world, warp_sound(warp.exit), ledge_player_feet(self));
    }
}

void ledge_player_leave(void *context, void *owner) {
    LedgeWorld *world = context;
    LedgeEntity *self = owner;
    LedgePlayer *player = ledge_player_of(world, self);
    if (self->machine.ticks < LEDGE_WARP_TICKS) {
        return;
    }
    player->warp = (LedgeWarp){0};
    player->stale = player->held & (LEDGE_BUTTON_UP | LEDGE_BUTTON_DOWN);
    ledge_arrival_begin(world, self);
    ledge_layout_arrival(world, self)->stale = player->held & (LEDGE_BUTTON_LEFT | LEDGE_BUTTON_RIGHT);
    ledge_entity_change(world, self, LEDGE_PLAYER_FALL);
    ledge_player_arrive(world, self);
}

void ledge_player_warp_look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look) {
    static const LedgeVector ways[] = {[LEDGE_UPWARD] = {0, -1},
                                       [LEDGE_DOWNWARD] = {0, 1},
                                       [LEDGE_LEFTWARD] = {-1, 0},
                                       [LEDGE_RIGHTWARD] = {1, 0}};
    if (self->machine.state != LEDGE_PLAYER_ENTER && self->machine.state != LEDGE_PLAYER_LEAVE) {
        return;
    }
    const LedgeWarp *warp = &ledge_player_of(world, self)->warp;
    bool entering = self->machine.state == LEDGE_PLAYER_ENTER;
    int32_t direction = entering ? warp->enter : warp->exit;
    int32_t progress = entering ? self->machine.ticks : self->machine.ticks - LEDGE_WARP_TICKS;
    /* A quarter of a tile more than the hitbox hides a picture that is larger than it. */
    LedgeFixed depth_x = (self->body.box.width + LEDGE_TILE / 4) * progress / LEDGE_WARP_TICKS;
    LedgeFixed depth_y = (self->body.box.height + LEDGE_TILE / 4) * progress / LEDGE_WARP_TICKS;
    look->offset = (LedgeVector){ways[direction].x * depth_x, ways[direction].y * depth_y};
    look->behind = direction != LEDGE_IN_PLACE;
}

void ledge_player_carried_look(const LedgeWorld *world, const LedgeEntity *self, const LedgeEntity *carried,
                               LedgeLook *look) {
    if (!self || !ledge_player_is_in_play(world, self)) {
        look->hidden = true;
    } else if (self->flags & LEDGE_ENTITY_INTANGIBLE) {
        ledge_player_warp_look(world, self, look);
        look->offset.x += ledge_box_centre(self->body.box).x - ledge_box_centre(carried->body.box).x;
        look->hidden = !look->behind;
    }
}
