/* A picture that moves by itself, and the edges that keep the player in it. */
#include "platformer/framing/framing.h"
#include "platformer/player/player.h"

/* The edge passes this far over a player whom a wall has stopped before it crushes them. */
#define MERCY LEDGE_FIXED(4)

/* The furthest that the picture's corner can be. */
static LedgeVector spare_of(const LedgeArea *area) {
    return (LedgeVector){ledge_max(0, ledge_cell_edge(area->width) - LEDGE_FRAME_WIDTH),
                         ledge_max(0, ledge_cell_edge(area->height) - LEDGE_FRAME_HEIGHT)};
}

LedgeVector ledge_scroll_speed(const LedgeLevel *level, int32_t area) {
    const LedgeScroll *scroll = &ledge_room_framing(level, area)->scroll;
    LedgeVector spare = spare_of(&level->map.areas[area]);
    return (LedgeVector){spare.x >= LEDGE_TILE ? scroll->x : 0, spare.y >= LEDGE_TILE ? scroll->y : 0};
}

void ledge_scroll_centre(LedgeWorld *world, int32_t area) {
    LedgeVector speed = ledge_scroll_speed(world->level, area);
    LedgeVector spare = spare_of(&world->map->areas[area]);
    LedgeVector player = ledge_players_centre(world);
    ledge_framing_state(world)->corner =
        (LedgeVector){speed.x ? ledge_clamp(player.x - LEDGE_FRAME_WIDTH / 2, 0, spare.x) : 0,
                      speed.y ? ledge_clamp(player.y - LEDGE_FRAME_HEIGHT / 2, 0, spare.y) : 0};
}

LedgeBox ledge_scroll_narrow(const LedgeWorld *world, int32_t area, LedgeBox box) {
    LedgeVector speed = ledge_scroll_speed(world->level, area);
    LedgeVector corner = ledge_framing_state(world)->corner;
    return (LedgeBox){speed.x ? corner.x : box.x, speed.y ? corner.y : box.y,
                      speed.x ? LEDGE_FRAME_WIDTH : box.width, speed.y ? LEDGE_FRAME_HEIGHT : box.height};
}

/* The picture's next move, once its delay is over. */
static LedgeVector next_step(const LedgeWorld *world, LedgeVector speed) {
    int32_t followed = ledge_room_framing(world->level, world->state.area)->scroll.followed_switch;
    if (followed != LEDGE_NONE && !ledge_world_switch(world, followed)) {
        return (LedgeVector){0, 0};
    }
    LedgeVector corner = ledge_framing_state(world)->corner;
    LedgeVector spare = spare_of(&world->area);
    return (LedgeVector){ledge_clamp(speed.x, -corner.x, spare.x - corner.x),
                         ledge_clamp(speed.y, -corner.y, spare.y - corner.y)};
}

static bool is_zero(LedgeVector vector) {
    return vector.x == 0 && vector.y == 0;
}

bool ledge_scroll_is_under_way(const LedgeWorld *world) {
    LedgeVector speed = ledge_scroll_speed(world->level, world->state.area);
    return !is_zero(speed) && !ledge_closed_lock(world) && !is_zero(next_step(world, speed));
}

/* Each returns whether the player is lost. Only the edge that comes toward them crushes. */
static bool hold_x(const LedgeWorld *world, LedgeBody *body, LedgeFixed left, LedgeFixed step) {
    LedgeFixed past_left = ledge_edge_hold_x(world, body, left, 1, step);
    LedgeFixed past_right = ledge_edge_hold_x(world, body, left + LEDGE_FRAME_WIDTH, -1, step);
    return (step > 0 && past_left > MERCY) || (step < 0 && past_right > MERCY);
}

static bool hold_y(const LedgeWorld *world, LedgeBody *body, LedgeFixed top, LedgeFixed step, bool sinks) {
    /* The room's own top is open. */
    LedgeFixed past_top = top > 0 ? ledge_edge_hold_y(world, body, top, 1, step) : 0;
    if (sinks) {
        ledge_edge_hold_y(world, body, top + LEDGE_FRAME_HEIGHT, -1, step);
    }
    return (step > 0 && past_top > MERCY) || body->box.y >= top + LEDGE_FRAME_HEIGHT;
}

void ledge_scroll_update(LedgeWorld *world) {
    LedgeVector speed = ledge_scroll_speed(world->level, world->state.area);
    if (is_zero(speed)) {
        return;
    }
    LedgeFramingState *state = ledge_framing_state(world);
    LedgeVector step = next_step(world, speed);
    bool sinks = step.y > 0;
    if (!is_zero(step) && state->waited < ledge_room_framing(world->level, world->state.area)->scroll.delay) {
        state->waited++;
        step = (LedgeVector){0, 0};
    }
    state->corner = (LedgeVector){state->corner.x + step.x, state->corner.y + step.y};
    LEDGE_EACH_PLAYER(self, world) {
        bool is_lost = (speed.x && hold_x(world, &self->body, state->corner.x, step.x)) ||
                       (speed.y && hold_y(world, &self->body, state->corner.y, step.y, sinks));
        bool fell_out = self->body.box.y >= ledge_cell_edge(world->area.height);
        if (is_lost && (fell_out || !ledge_party_rescue(world, self))) {
            ledge_player_end_run(world, self, LEDGE_DIED);
        }
    }
}
