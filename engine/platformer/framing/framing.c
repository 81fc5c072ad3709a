/* Scrolling and locks together. A closed lock takes the picture over, and the scroll waits for it. */
#include "platformer/framing/framing.h"

#include "ledge/hash.h"
#include "platformer/layout.h"
#include "platformer/player/player.h"

bool ledge_framing_finish(LedgeLevel *level) {
    LedgeMap *map = &level->map;
    level->framing->first_word = map->variable_count - ledge_layout_words(sizeof(LedgePlayerExtras));
    map->variable_count += ledge_layout_words(sizeof(LedgeFramingState));
    for (int32_t area = 0; area < (int32_t)map->area_count; area++) {
        const LedgeRoomFraming *room = ledge_room_framing(level, area);
        for (uint32_t index = 0; index < room->lock_count; index++) {
            if (!ledge_lock_find_openers(level, area, &room->locks[index])) {
                return false;
            }
        }
    }
    return true;
}

static uint64_t hash_words(const char *name, const int32_t *words, size_t count) {
    uint64_t hash = ledge_hash_text(LEDGE_HASH_START, name);
    for (size_t index = 0; index < count; index++) {
        hash = ledge_hash_add(hash, words[index]);
    }
    return hash;
}

static uint64_t add_switch(uint64_t hash, const LedgeLevel *level, int32_t index) {
    return ledge_hash_text(hash, index == LEDGE_NONE ? "" : level->switch_names[index]);
}

uint64_t ledge_framing_hash(const LedgeLevel *level) {
    uint64_t sum = 0;
    for (int32_t area = 0; area < (int32_t)level->map.area_count; area++) {
        const LedgeRoomFraming *room = ledge_room_framing(level, area);
        const LedgeScroll *scroll = &room->scroll;
        if (scroll->x != 0 || scroll->y != 0) {
            const int32_t words[] = {area, scroll->x, scroll->y, scroll->delay};
            sum +=
                add_switch(hash_words("scroll", words, LEDGE_COUNT(words)), level, scroll->followed_switch);
        }
        for (int32_t index = 0; index < (int32_t)room->lock_count; index++) {
            const LedgeLock *lock = &room->locks[index];
            const int32_t words[] = {area,        index,           lock->box.x,
                                     lock->box.y, lock->box.width, lock->box.height};
            uint64_t hash = hash_words("lock", words, LEDGE_COUNT(words));
            sum += add_switch(add_switch(hash, level, lock->until), level, lock->own_switch);
        }
    }
    return sum;
}

uint64_t ledge_framing_state_hash(const LedgeWorld *world) {
    const int32_t *words = (const int32_t *)ledge_framing_state(world);
    uint32_t count = ledge_layout_words(sizeof(LedgeFramingState));
    while (count > 0 && words[count - 1] == 0) {
        count--;
    }
    return count > 0 ? hash_words("framing", words, count) : 0;
}

const LedgeLock *ledge_closed_lock(const LedgeWorld *world) {
    int32_t closed = world->level->framing ? ledge_framing_state(world)->closed : 0;
    return closed ? &ledge_room_framing(world->level, world->state.area)->locks[closed - 1] : NULL;
}

const char *ledge_world_lock_music(const LedgeWorld *world) {
    const LedgeLock *lock = ledge_closed_lock(world);
    return lock ? lock->music : NULL;
}

static LedgeBox bounds_in(const LedgeWorld *world, int32_t area, LedgeBox box) {
    const LedgeLock *lock = ledge_closed_lock(world);
    return lock ? lock->box : ledge_scroll_narrow(world, area, box);
}

LedgeBox ledge_framing_bounds(const LedgeWorld *world, LedgeBox box) {
    return world->level->framing ? bounds_in(world, world->state.area, box) : box;
}

/* The middle of a picture that is as near to `focus` as a span allows. */
static LedgeFixed middle_within(LedgeFixed focus, LedgeFixed start, LedgeFixed size, LedgeFixed picture) {
    LedgeFixed half = ledge_min(size, picture) / 2;
    return ledge_clamp(focus, start + half, start + size - half);
}

LedgeVector ledge_framing_focus(const LedgeWorld *world, int32_t area) {
    LedgeBox bounds = bounds_in(world, area, ledge_area_box(&world->map->areas[area]));
    LedgeVector player = ledge_players_centre(world);
    return (LedgeVector){middle_within(player.x, bounds.x, bounds.width, LEDGE_FRAME_WIDTH),
                         middle_within(player.y, bounds.y, bounds.height, LEDGE_FRAME_HEIGHT)};
}

void ledge_framing_enter(LedgeWorld *world, int32_t area) {
    *ledge_framing_state(world) = (LedgeFramingState){0};
    ledge_scroll_centre(world, area);
}

void ledge_framing_follow_teleport(LedgeWorld *world, const LedgeEntity *self) {
    LedgeBox player = self->body.box;
    LedgeBox bounds = ledge_framing_bounds(world, player);
    if (!ledge_box_has_point(bounds, ledge_box_centre(player))) {
        if (ledge_is_party(world)) {
            ledge_party_follow(world, self);
        }
        ledge_framing_enter(world, world->state.area);
    }
}

void ledge_framing_update(LedgeWorld *world) {
    /* Nobody can dodge in a pipe, so the picture waits for them. */
    bool is_present = false;
    LEDGE_EACH_PLAYER(player, world) {
        is_present |= ledge_player_is_present(world, player);
    }
    if (is_present && !ledge_closed_lock(world)) {
        ledge_scroll_update(world);
    }
    ledge_locks_update(world);
}

/* How far a span is beyond an edge. */
static LedgeFixed overrun(LedgeFixed start, LedgeFixed size, LedgeFixed edge, int32_t inward) {
    return ledge_max(0, inward > 0 ? edge - start : start + size - edge);
}

/* An edge that comes toward a body shoves it, and gives it no speed. */
static LedgeFixed slowed(LedgeFixed velocity, int32_t inward, LedgeFixed speed) {
    return inward * ledge_max(inward * velocity, ledge_min(inward * speed, 0));
}

LedgeFixed ledge_edge_hold_x(const LedgeWorld *world, LedgeBody *body, LedgeFixed edge, int32_t inward,
                             LedgeFixed speed) {
    LedgeFixed beyond = overrun(body->box.x, body->box.width, edge, inward);
    if (beyond > 0) {
        ledge_body_shift_x(world, body, inward * beyond);
        body->vx = slowed(body->vx, inward, speed);
        body->contacts &= (uint16_t)~LEDGE_CONTACT_WALL;
    }
    return overrun(body->box.x, body->box.width, edge, inward);
}

LedgeFixed ledge_edge_hold_y(const LedgeWorld *world, LedgeBody *body, LedgeFixed edge, int32_t inward,
                             LedgeFixed speed) {
    LedgeFixed beyond = overrun(body->box.y, body->box.height, edge, inward);
    if (beyond > 0) {
        ledge_body_shift_y(world, body, inward * beyond);
        body->vy = slowed(body->vy, inward, speed);
        /* What it met beyond the edge was out of its reach. */
        body->contacts &= (uint16_t) ~(inward > 0 ? LEDGE_CONTACT_CEILING : LEDGE_CONTACT_FLOOR);
        if (inward < 0) {
            ledge_body_leave_ground(body, body->vy);
        }
    }
    return overrun(body->box.y, body->box.height, edge, inward);
}
