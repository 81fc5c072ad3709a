/* Going out of play, and coming back. One who is in tow has their hitbox inside a friend's, so it is never in
 * a wall or off the picture; only the view shows them flying. */
#include "platformer/framing/framing.h"
#include "platformer/party/party.h"
#include "platformer/phases.h"
#include "platformer/player/states.h"

enum {
    TOW_TICKS = 24,
    DEATH_TICKS = 2 * LEDGE_TICKS_PER_SECOND,
    SAFE_TICKS_AFTER_TOW = 45,
    SAFE_TICKS_AFTER_DEATH = 120,
};

/* ---- Going out of play ---- */

void ledge_party_withdraw(LedgeWorld *world, LedgeEntity *self, LedgePresence presence) {
    LedgePlayer *player = ledge_player_of(world, self);
    LedgeMember *member = ledge_member_of(world, self);
    ledge_entity_change(world, self, LEDGE_PLAYER_FALL);
    if (presence != LEDGE_IN_TOW) {
        ledge_abilities_reset(world, self);
        player->star = player->invulnerable = 0;
    }
    ledge_player_vanish(world, self);
    ledge_body_leave_ground(&self->body, 0);
    self->body.contacts = 0;
    self->body.flags |= LEDGE_BODY_MOVED;
    player->warp = (LedgeWarp){0};
    player->coyote = player->buffer = player->chain = player->skidding = 0;
    *ledge_layout_momentum(world, self) = (LedgeMomentum){0};
    member->presence = (int32_t)presence;
    member->wait = presence == LEDGE_DEAD ? DEATH_TICKS + 1 : TOW_TICKS;
}

bool ledge_party_rescue(LedgeWorld *world, LedgeEntity *self) {
    LEDGE_EACH_PLAYER(friend, world) {
        if (friend != self) {
            ledge_party_withdraw(world, self, LEDGE_IN_TOW);
            return true;
        }
    }
    return false;
}

void ledge_party_gather(LedgeWorld *world, const LedgeEntity *leader) {
    LEDGE_EACH_PLAYER(other, world) {
        if (other != leader) {
            ledge_party_withdraw(world, other, LEDGE_IN_TOW);
        }
    }
}

static void end_run(LedgeWorld *world, LedgeOutcome outcome) {
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        world->players[number]->outcome = (int32_t)outcome;
    }
}

static bool is_anyone(const LedgeWorld *world, LedgePresence presence) {
    bool found = false;
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        found |= ledge_party_presence(world, number) == presence;
    }
    return found;
}

void ledge_party_end(LedgeWorld *world, LedgeEntity *self, LedgeOutcome outcome) {
    if (outcome == LEDGE_DIED) {
        ledge_party_withdraw(world, self, LEDGE_DEAD);
    }
    if (outcome == LEDGE_WON || !(is_anyone(world, LEDGE_IN_PLAY) || is_anyone(world, LEDGE_IN_TOW))) {
        end_run(world, outcome);
    }
}

/* ---- Going along ---- */

/* Puts a player who is out of play, and what they hold, at a friend's feet. */
static void bring_to(LedgeWorld *world, LedgeEntity *self, LedgeVector feet) {
    ledge_body_teleport(&self->body, ledge_player_box_at(world, self, feet));
    ledge_player_of(world, self)->crouching = false;
    for (uint32_t index = 1; index < world->entities.count; index++) {
        LedgeEntity *thing = &world->entities.items[index];
        LedgeBox box = thing->body.box;
        if ((thing->flags & LEDGE_ENTITY_CARRIED) &&
            ledge_entity_number(thing) == ledge_entity_number(self)) {
            ledge_body_teleport(
                &thing->body, (LedgeBox){feet.x - box.width / 2, feet.y - box.height, box.width, box.height});
        }
    }
}

void ledge_party_tow_to(LedgeWorld *world, LedgeEntity *self, const LedgeEntity *friend) {
    ledge_party_withdraw(world, self, LEDGE_IN_TOW);
    bring_to(world, self, ledge_player_feet(friend));
}

/* The entity of a player who is out of play, or NULL. The first has one even when absent. */
static LedgeEntity *withdrawn(const LedgeWorld *world, int32_t number) {
    const LedgeMember *member = &ledge_party(world)->members[number];
    return member->id && member->presence != LEDGE_IN_PLAY ? ledge_world_find(world, member->id) : NULL;
}

void ledge_party_follow(LedgeWorld *world, const LedgeEntity *leader) {
    LedgeParty *party = ledge_party(world);
    ledge_party_gather(world, leader);
    party->focus = party->entry = ledge_box_centre(leader->body.box);
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        party->members[number].refuge = ledge_player_feet(leader);
        world->players[number]->next_area = ledge_player_of(world, leader)->next_area;
        if (withdrawn(world, number)) {
            bring_to(world, withdrawn(world, number), ledge_player_feet(leader));
        }
    }
}

/* ---- Coming back ---- */

void ledge_party_revive(LedgeWorld *world, LedgeEntity *self) {
    ledge_member_of(world, self)->presence = LEDGE_IN_TOW;
    ledge_player_of(world, self)->progress.form = LEDGE_NONE;
    ledge_player_of(world, self)->invulnerable = SAFE_TICKS_AFTER_DEATH;
    *ledge_player_damage(world, self) = 0;
    ledge_player_start(world, self);
}

static void land(LedgeWorld *world, LedgeEntity *self, LedgeBox box) {
    LedgePlayer *player = ledge_player_of(world, self);
    LedgeMember *member = ledge_member_of(world, self);
    if (member->presence == LEDGE_DEAD) {
        ledge_party_revive(world, self);
    }
    bring_to(world, self, (LedgeVector){box.x + box.width / 2, ledge_box_bottom(box)});
    member->presence = LEDGE_IN_PLAY;
    member->wait = 0;
    member->refuge = ledge_player_feet(self);
    ledge_player_reappear(world, self);
    player->invulnerable = ledge_max(player->invulnerable, SAFE_TICKS_AFTER_TOW);
    /* A button that is still held starts no trip back. */
    player->stale = player->held & (LEDGE_BUTTON_UP | LEDGE_BUTTON_DOWN);
    *ledge_layout_arrival(world, self) =
        (LedgeArrival){.x = box.x, .stale = player->held & (LEDGE_BUTTON_LEFT | LEDGE_BUTTON_RIGHT)};
    ledge_player_arrive(world, self);
    ledge_world_effect(world, "puff", ledge_box_centre(self->body.box));
}

static bool land_near(LedgeWorld *world, LedgeEntity *self, LedgeVector feet, int32_t side) {
    LedgeBox box;
    bool found = ledge_party_find_landing(world, self, feet, side, &box);
    if (found) {
        land(world, self, box);
    }
    return found;
}

/* With no friend left to go to, one who is in tow goes back to where somebody last stood. */
static void set_down(LedgeWorld *world, LedgeEntity *self) {
    const LedgeMember *members = ledge_party(world)->members;
    for (uint32_t turn = 0; turn < LEDGE_PLAYER_LIMIT; turn++) {
        const LedgeMember *member = &members[(ledge_entity_number(self) + turn) % LEDGE_PLAYER_LIMIT];
        if (member->id && land_near(world, self, member->refuge, -self->facing)) {
            return;
        }
    }
    /* Even a place that is not safe gives them a chance. */
    LedgeBox box = ledge_player_box_at(world, self, ledge_member_of(world, self)->refuge);
    if (ledge_box_overlaps(box, ledge_framing_bounds(world, box)) && !ledge_world_is_solid(world, box)) {
        land(world, self, box);
    } else {
        ledge_player_end_run(world, self, LEDGE_DIED);
    }
}

static void come_back(LedgeWorld *world, LedgeEntity *self) {
    LedgeMember *member = ledge_member_of(world, self);
    const LedgeEntity *nearest = ledge_party_nearest(world, self);
    member->wait -= member->wait > 0;
    /* The dead lie where they fell, until the picture moves on. */
    if (member->presence != LEDGE_DEAD || !ledge_party_has_room_for(world, self->body.box)) {
        bring_to(world, self, ledge_player_feet(nearest));
    }
    if (member->wait > 0 || member->presence == LEDGE_ABSENT ||
        (ledge_player_is_present(world, nearest) &&
         land_near(world, self, ledge_player_feet(nearest), -nearest->facing))) {
        return;
    }
    LEDGE_EACH_PLAYER(friend, world) {
        if (friend != nearest && ledge_player_is_present(world, friend) &&
            land_near(world, self, ledge_player_feet(friend), -friend->facing)) {
            return;
        }
    }
}

/* ---- Each tick ---- */

/* A friend's switch or crate may have closed round them. */
static void look_after(LedgeWorld *world, LedgeEntity *self) {
    LedgeMember *member = ledge_member_of(world, self);
    member->idle = ledge_player_of(world, self)->held ? 0 : ledge_min(member->idle + 1, LEDGE_IDLE_TICKS);
    if (!ledge_player_is_present(world, self) ||
        (ledge_world_is_solid(world, self->body.box) && ledge_party_rescue(world, self))) {
        return;
    }
    if ((ledge_body_is_standing(&self->body) && !self->body.carrier) ||
        self->machine.state == LEDGE_PLAYER_SWIM) {
        member->refuge = ledge_player_feet(self);
    }
}

static bool goes_on(const LedgeWorld *world) {
    return ledge_player(world)->outcome == LEDGE_PLAYING;
}

void ledge_party_update(LedgeWorld *world) {
    ledge_party_run(world, look_after);
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT && goes_on(world); number++) {
        if (ledge_party_presence(world, number) == LEDGE_IN_TOW && ledge_run_is_over(world)) {
            ledge_player_end_run(world, ledge_party_entity(world, number), LEDGE_DIED);
        } else if (ledge_party_presence(world, number) == LEDGE_IN_TOW && !ledge_party_next(world, 0)) {
            set_down(world, ledge_party_entity(world, number));
        }
    }
    ledge_party_keep_together(world);
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT && ledge_party_next(world, 0); number++) {
        if (withdrawn(world, number)) {
            come_back(world, withdrawn(world, number));
        }
    }
}
