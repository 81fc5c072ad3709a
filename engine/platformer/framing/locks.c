/* Locks in play. Whatever becomes of a lock's foes, it opens in the end. */
#include "platformer/behaviour/behaviour.h"
#include "platformer/framing/framing.h"
#include "platformer/player/player.h"
#include "sim/contacts.h"
#include "sim/lifetime.h"
#include "sim/sorted.h"

/* How far in the player must be for it to close. */
#define DEPTH (2 * LEDGE_TILE)

/* A lock opens so many ticks after its last foe has gone for good, or has merely been out of reach. */
enum {
    GONE_TICKS = 30,
    AWAY_TICKS = 600,
};

typedef enum Presence {
    FOES_GONE,
    FOES_AWAY, /* outside it, or acting out an end that may yet turn on the switch */
    FOES_INSIDE,
} Presence;

static bool is_foe(const LedgeWorld *world, const LedgeLock *lock, const LedgeEntity *entity) {
    if (!lock->kind_is_foe[entity->kind] || (entity->flags & LEDGE_ENTITY_GONE)) {
        return false;
    }
    if (ledge_behaviour_of(ledge_entity_kind(world, entity)->type)
            ? entity->machine.state == LEDGE_BEHAVIOUR_KNOCKED_OUT
            : entity->flags & (LEDGE_ENTITY_BEATEN | LEDGE_ENTITY_HITS_BLOCKS)) {
        return false; /* a shell that has been kicked counts as beaten */
    }
    uint32_t position;
    return entity->spawn == LEDGE_NONE ? ledge_box_overlaps(entity->body.box, lock->box)
                                       : ledge_sorted_find(lock->foes, lock->foe_count, sizeof *lock->foes,
                                                           (uint32_t)entity->spawn, &position);
}

bool ledge_lock_awaits(const LedgeWorld *world, const LedgeLock *lock, const LedgeEntity *entity) {
    return is_foe(world, lock, entity) && !(entity->flags & LEDGE_ENTITY_BEATEN) &&
           ledge_box_overlaps(entity->body.box, lock->box);
}

static bool is_asleep(const LedgeWorld *world, uint32_t spawn) {
    uint32_t position;
    return !LEDGE_SORTED_FIND(world->taken, spawn, &position);
}

void ledge_locks_rouse(LedgeWorld *world) {
    const LedgeLock *lock = ledge_closed_lock(world);
    for (uint32_t index = 0; lock && index < lock->foe_count; index++) {
        const LedgeSpawn *spawn = &world->map->spawns[lock->foes[index]];
        if (ledge_box_overlaps(spawn->alarm, ledge_world_window(world)) &&
            !ledge_player_overlapping(
                world, ledge_box_grown(ledge_cell_box(ledge_cell_nearest(spawn->place)), DEPTH))) {
            ledge_world_wake_spawn(world, lock->foes[index]);
        }
    }
}

/* To a foe the sides are walls from the start, or it would walk out to meet the player. */
static void pen(const LedgeWorld *world, const LedgeLock *lock, LedgeEntity *foe) {
    LedgeBody *body = &foe->body;
    if ((body->flags & (LEDGE_BODY_FREE | LEDGE_BODY_CARRIER | LEDGE_BODY_TELEPORTED)) ||
        (foe->flags & (LEDGE_ENTITY_ANCHORED | LEDGE_ENTITY_CARRIED))) {
        return;
    }
    /* One that is partly outside already only goes no further. */
    LedgeFixed left = ledge_min(lock->box.x, body->previous_x);
    LedgeFixed right = ledge_max(ledge_box_right(lock->box), body->previous_x + body->box.width);
    int32_t inward = (body->box.x < left) - (ledge_box_right(body->box) > right);
    if (inward != 0) {
        body->impact.x = body->vx;
        ledge_edge_hold_x(world, body, inward > 0 ? left : right, inward, 0);
        body->contacts |= inward > 0 ? LEDGE_CONTACT_LEFT : LEDGE_CONTACT_RIGHT;
        body->wall_y = body->box.y;
    }
}

static Presence herd_foes(LedgeWorld *world, const LedgeLock *lock) {
    bool inside = false;
    bool away = false;
    for (uint32_t index = 1; index < world->entities.count; index++) {
        LedgeEntity *entity = &world->entities.items[index];
        if (is_foe(world, lock, entity)) {
            pen(world, lock, entity);
            inside |= ledge_lock_awaits(world, lock, entity);
            away = true;
        }
    }
    for (uint32_t index = 0; !inside && index < lock->foe_count; index++) {
        inside = is_asleep(world, lock->foes[index]);
    }
    return inside ? FOES_INSIDE : away ? FOES_AWAY : FOES_GONE;
}

/* A lock that reaches the room's top is open above, as the room is. */
static LedgeBox interior(const LedgeLock *lock) {
    LedgeFixed top = lock->box.y > 0 ? lock->box.y : LEDGE_SKY_LIMIT;
    return (LedgeBox){lock->box.x, top, lock->box.width, ledge_box_bottom(lock->box) - top};
}

static bool is_well_inside(const LedgeLock *lock, const LedgeBody *body) {
    LedgeBox box = interior(lock);
    LedgeFixed sides = ledge_clamp((box.width - body->box.width) / 4, 0, DEPTH);
    /* One who jumps up into it may yet fall back. */
    LedgeFixed below = ledge_body_is_standing(body) ? 0 : DEPTH;
    return body->box.x >= box.x + sides && ledge_box_right(body->box) <= ledge_box_right(box) - sides &&
           body->box.y >= box.y && ledge_box_bottom(body->box) <= ledge_box_bottom(box) - below;
}

/* Friends who are outside are brought in. */
static void close_lock(LedgeWorld *world, const LedgeLock *lock, uint32_t index, const LedgeEntity *player) {
    LedgeVector at = ledge_box_centre(player->body.box);
    LEDGE_EACH_PLAYER(friend, world) {
        if (!ledge_box_has_point(interior(lock), ledge_box_centre(friend->body.box))) {
            ledge_party_rescue(world, friend);
        }
    }
    ledge_framing_state(world)->closed = (int32_t)index + 1;
    ledge_world_sound(world, "thud", at);
    ledge_world_effect(world, "shake", at);
}

static void let_go(LedgeWorld *world) {
    LedgeFramingState *state = ledge_framing_state(world);
    state->closed = state->patience = 0;
    ledge_scroll_centre(world, world->state.area);
}

/* What follows `until` must not wait for ever either, for a boss who has fallen out of the room. */
static void open_lock(LedgeWorld *world, const LedgeLock *lock) {
    ledge_world_set_switch(world, lock->own_switch, true);
    if (lock->until != LEDGE_NONE) {
        ledge_world_set_switch(world, lock->until, true);
    }
}

/* Whether the closed lock has waited long enough for foes that are not in it. */
static bool loses_patience(LedgeFramingState *state, Presence presence) {
    if (presence == FOES_INSIDE) {
        state->patience = AWAY_TICKS;
    } else if (state->patience > 0) {
        state->patience = ledge_min(state->patience, presence == FOES_GONE ? GONE_TICKS : AWAY_TICKS) - 1;
        return state->patience == 0;
    }
    return false;
}

static void update_lock(LedgeWorld *world, const LedgeLock *lock, uint32_t index) {
    LedgeFramingState *state = ledge_framing_state(world);
    Presence presence = herd_foes(world, lock);
    bool has_foes = lock->foe_count > 0;
    LEDGE_EACH_PLAYER(player, world) {
        if (!state->closed && (presence == FOES_INSIDE || !has_foes) &&
            ledge_player_is_present(world, player) && is_well_inside(lock, &player->body)) {
            close_lock(world, lock, index, player);
        }
    }
    if (lock == ledge_closed_lock(world) ? loses_patience(state, presence)
                                         : has_foes && presence == FOES_GONE) {
        open_lock(world, lock);
    }
}

/* It never crushes, and has no floor of its own: a player who is forced out or drops out is let go, or
 * brought back to a friend. */
static void hold_player(LedgeWorld *world, LedgeEntity *self) {
    const LedgeLock *lock = ledge_closed_lock(world);
    if (!lock || !ledge_player_is_present(world, self)) {
        return;
    }
    LedgeBody *body = &self->body;
    LedgeBox box = interior(lock);
    ledge_edge_hold_x(world, body, box.x, 1, 0);
    ledge_edge_hold_x(world, body, ledge_box_right(box), -1, 0);
    ledge_edge_hold_y(world, body, box.y, 1, 0);
    if (!ledge_box_overlaps(body->box, box) && body->box.y < ledge_cell_edge(world->area.height) &&
        !ledge_party_rescue(world, self)) {
        let_go(world);
    }
}

void ledge_locks_update(LedgeWorld *world) {
    const LedgeRoomFraming *room = ledge_room_framing(world->level, world->state.area);
    LedgeBox near = ledge_box_grown(ledge_world_window(world), ledge_cell_edge(LEDGE_WINDOW_MARGIN));
    for (uint32_t index = 0; index < room->lock_count; index++) {
        const LedgeLock *lock = &room->locks[index];
        if (!lock->can_open || ledge_world_switch(world, lock->own_switch)) {
            continue;
        }
        if (lock->until != LEDGE_NONE && ledge_world_switch(world, lock->until)) {
            open_lock(world, lock);
        } else if (world->map->awake || ledge_box_overlaps(lock->box, near)) {
            update_lock(world, lock, index);
        }
    }
    const LedgeLock *closed = ledge_closed_lock(world);
    if (closed && ledge_world_switch(world, closed->own_switch)) {
        ledge_world_sound(world, "unlock", ledge_players_centre(world));
        let_go(world);
    } else if (closed) {
        ledge_players_run(world, hold_player);
    }
}

bool ledge_locks_forbid(const LedgeWorld *world, LedgePlace to) {
    const LedgeLock *lock = ledge_closed_lock(world);
    return lock && (to.area != world->state.area ||
                    !ledge_box_overlaps(ledge_cell_box(ledge_cell_nearest(to)), lock->box));
}
