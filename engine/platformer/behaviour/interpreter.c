/* Running a behaviour: entering states, and finding which triggers a move has set off. */
#include "platformer/behaviour/interpreter.h"

#include "platformer/phases.h"
#include "sim/contacts.h"

/* States that set each other off on entering take this many steps at a time, and go on in the next tick. */
enum {
    MOST_STEPS = 8
};

/* The top is open, so what is sent up without gravity is given up this far above it. */
#define LOST_HEIGHT (-LEDGE_WINDOW_ROWS * LEDGE_TILE)

static bool fire_first(const OwnedFiring *owned, LedgeRuleList rules) {
    for (size_t index = 0; index < rules.count; index++) {
        const LedgeRule *rule = &rules.items[index];
        if ((LedgeEntityTrigger)rule->trigger == owned->cause.trigger &&
            ledge_rule_holds(rule, &owned->firing)) {
            for (size_t step = 0; step < rule->action_count; step++) {
                rule->actions[step].action->run(&owned->firing, rule->actions[step].arguments);
            }
            if (ledge_is_party(owned->firing.world)) {
                ledge_party_share_gift(owned->firing.world, rule);
            }
            return true;
        }
    }
    return false;
}

bool ledge_behaviour_fire(LedgeWorld *world, LedgeEntity *self, Cause cause) {
    const LedgeBehaviourState *state = state_of(world, self);
    if (!has_trigger(state, cause.trigger) || (self->flags & LEDGE_ENTITY_GONE)) {
        return false;
    }
    LedgeCell cell = ledge_cell_at(ledge_entity_centre(self));
    cell.column = ledge_clamp(cell.column, 0, world->area.width - 1);
    cell.row = ledge_clamp(cell.row, 0, world->area.height - 1);
    LedgeEntity *before = ledge_act_begin(world, self);
    const OwnedFiring owned = {{world, ledge_acting_player(world), LEDGE_ON_TIMER, world->state.area, cell,
                                ledge_area_index(&world->area, cell), self},
                               cause};
    bool fired = fire_first(&owned, state->rules) || fire_first(&owned, behaviour_of(world, self)->own_rules);
    ledge_act_end(world, before);
    return fired;
}

void ledge_behaviour_catch_up(LedgeWorld *world, LedgeEntity *self, int32_t direction) {
    for (int32_t step = 0; step < MOST_STEPS && !(self->flags & LEDGE_ENTITY_GONE); step++) {
        if (health_of(world, self) == 0 && !(self->flags & LEDGE_ENTITY_BEATEN)) {
            ledge_behaviour_defeat(world, self, direction);
        } else if (is_marked(self, MARK_ENTERED)) {
            set_mark(self, MARK_ENTERED, false);
            ledge_behaviour_fire(world, self, cause_of(LEDGE_ENTITY_ON_ENTER));
        } else {
            return;
        }
    }
}

static bool react(LedgeWorld *world, LedgeEntity *self, LedgeEntityTrigger trigger) {
    bool fired = ledge_behaviour_fire(world, self, cause_of(trigger));
    if (fired) {
        ledge_behaviour_catch_up(world, self, -self->facing);
    }
    return fired;
}

/* ---- States ---- */

static uint16_t with_flags(uint16_t flags, uint32_t changed, uint32_t on) {
    return (uint16_t)((flags & ~changed) | on);
}

void ledge_behaviour_fit_state(const LedgeWorld *world, LedgeEntity *self) {
    static const uint32_t carries[] = {
        [LEDGE_COLLISION_SOLID] = LEDGE_BODY_SOLID, [LEDGE_COLLISION_ONE_WAY] = LEDGE_BODY_ONE_WAY};
    const LedgeBehaviourState *state = state_of(world, self);
    bool strikes = ledge_behaviour_harms(world, self) & LEDGE_HARMS_ENEMIES;
    if (self->flags & LEDGE_ENTITY_CARRIED) {
        return;
    }
    self->flags = with_flags(
        self->flags, LEDGE_ENTITY_INTANGIBLE | LEDGE_ENTITY_HITS_BLOCKS | LEDGE_ENTITY_PORTABLE,
        (state->intangible ? LEDGE_ENTITY_INTANGIBLE : 0) | (strikes ? LEDGE_ENTITY_HITS_BLOCKS : 0) |
            (state->portable ? LEDGE_ENTITY_PORTABLE : 0));
    self->body.flags = with_flags(self->body.flags, LEDGE_BODY_FREE | LEDGE_BODY_CARRIER,
                                  (state->through_walls ? LEDGE_BODY_FREE : 0) | carries[state->collision]);
    if (state->through_walls) {
        ledge_body_leave_ground(&self->body, self->body.vy);
    }
}

void ledge_behaviour_enter(void *world, void *self) {
    const LedgeBehaviourState *state = state_of(world, self);
    ledge_behaviour_fit_state(world, self);
    set_mark(self, MARK_ENTERED, has_trigger(state, LEDGE_ENTITY_ON_ENTER));
    set_mark(self, MARK_AT_LEDGE | MARK_GRIPS, false);
}

/* It waits for its `enter` rule, which for a new entity fires after the tick's move. */
void ledge_behaviour_update(void *world, void *self) {
    if (!is_marked(self, MARK_ENTERED)) {
        const LedgeBehaviourState *state = state_of(world, self);
        state->motion->steer(world, self, state);
        if (settings_of(world, self)->tether > 0) {
            ledge_behaviour_hold_back(world, self);
        }
    }
}

void ledge_behaviour_start(LedgeWorld *world, LedgeEntity *self) {
    const LedgeBehaviour *behaviour = behaviour_of(world, self);
    const LedgeBehaviourState *state = &behaviour->states[behaviour->start];
    self->machine.state = behaviour->start;
    if (self->spawn == LEDGE_NONE) {
        LedgeCell home = ledge_cell_nearest((LedgePlace){.at = ledge_entity_home(world, self)});
        set_slot(self, SLOT_HOME_COLUMN, home.column);
        set_slot(self, SLOT_HOME_ROW, home.row);
        /* A cannon or a block leaves it to its shot to move. */
        if (behaviour->type.role == LEDGE_ROLE_SHOT && state->motion == &ledge_motion_fall) {
            self->body.vx = self->facing * SHOT_SPEED;
        }
    } else {
        self->body.box.y = ledge_behaviour_home(world, self).y;
    }
    if (state->motion->flies || state->gravity == 0 || behaviour->type.role == LEDGE_ROLE_SHOT) {
        self->body.flags |= LEDGE_BODY_AIRBORNE_BY_CHOICE;
    }
    /* The engine stands only what is no carrier on the floor that it starts on. */
    if (state->collision != LEDGE_COLLISION_NONE && !state->through_walls) {
        ledge_body_probe(world, &self->body);
    }
}

/* ---- After the move ---- */

/* A shot ends at whatever stops it, but for the floor under one that walks or crawls. */
static void watch_shot(LedgeWorld *world, LedgeEntity *self, const LedgeBody *moved) {
    const LedgeMotion *motion = state_of(world, self)->motion;
    bool flies = motion->flies || motion == &ledge_motion_fall;
    bool floor = (moved->contacts & LEDGE_CONTACT_FLOOR) || (moved->flags & LEDGE_BODY_LIFTED);
    bool stopped = moved->contacts & LEDGE_CONTACT_WALL;
    if (floor && (flies || !(moved->flags & LEDGE_BODY_WAS_STANDING))) {
        stopped |= !react(world, self, LEDGE_ENTITY_ON_LAND) && flies;
    }
    if (moved->contacts & LEDGE_CONTACT_CEILING) {
        stopped |= !react(world, self, LEDGE_ENTITY_ON_CEILING) && flies;
    }
    if (stopped && !react(world, self, LEDGE_ENTITY_ON_WALL) && !(self->flags & LEDGE_ENTITY_GONE)) {
        ledge_entity_vanish(world, self);
    }
}

static void watch_contacts(LedgeWorld *world, LedgeEntity *self, const LedgeBody *moved) {
    const LedgeBehaviourState *state = state_of(world, self);
    const LedgeMotion *motion = state->motion;
    int32_t wall = !!(moved->contacts & LEDGE_CONTACT_RIGHT) - !!(moved->contacts & LEDGE_CONTACT_LEFT);
    int32_t heading = self->facing * ledge_sign(state->arguments.speed);
    if (wall == 0 && motion->is_blocked && motion->is_blocked(world, self)) {
        wall = heading;
    } else if (wall == 0 && is_marked(self, MARK_TAUT)) {
        wall = self->body.box.x < ledge_behaviour_home(world, self).x ? -1 : 1;
    }
    if (wall != 0 && !react(world, self, LEDGE_ENTITY_ON_WALL) && wall == heading && motion->turns) {
        ledge_entity_turn(self);
    }
    if (moved->contacts & LEDGE_CONTACT_CEILING) {
        react(world, self, LEDGE_ENTITY_ON_CEILING);
    }
    /* A spring may have sent it up again already. */
    bool down = ledge_body_is_standing(moved) || (moved->contacts & LEDGE_CONTACT_FLOOR);
    if (down && !(moved->flags & LEDGE_BODY_WAS_STANDING)) {
        react(world, self, LEDGE_ENTITY_ON_LAND);
    }
}

/* Whether its next step would take the front of its body over a drop. */
static bool nears_ledge(const LedgeWorld *world, const LedgeEntity *self) {
    int32_t heading = ledge_sign(self->body.vx);
    LedgeBody next = self->body;
    next.box.x += next.vx - heading;
    if (!ledge_body_is_standing(&next) || heading == 0 ||
        ledge_body_has_floor_ahead(world, &next, heading, LEDGE_SAFE_STEP)) {
        return false;
    }
    /* There is nothing level ahead, but the step may follow a slope, or end at a wall. */
    next = self->body;
    next.vx -= heading;
    ledge_body_move(world, &next, 0, 0);
    return !(next.contacts & LEDGE_CONTACT_WALL) &&
           !(ledge_body_is_standing(&next) &&
             ledge_body_has_floor_ahead(world, &next, heading, LEDGE_SAFE_STEP));
}

/* The rule fires once for a drop. */
static void watch_ledge(LedgeWorld *world, LedgeEntity *self) {
    int8_t facing = self->facing;
    if (!nears_ledge(world, self)) {
        set_mark(self, MARK_AT_LEDGE, false);
    } else if (!is_marked(self, MARK_AT_LEDGE)) {
        set_mark(self, MARK_AT_LEDGE, true);
        if (!react(world, self, LEDGE_ENTITY_ON_LEDGE) || self->facing != facing) {
            set_mark(self, MARK_AT_LEDGE, false);
        }
    }
}

/* Returns whether it has left the room, and so its run. */
static bool watch_bounds(LedgeWorld *world, LedgeEntity *self) {
    if (self->body.box.y >= ledge_cell_edge(world->area.height)) {
        set_slot(self, SLOT_DAMAGE, settings_of(world, self)->health);
        if (role_of(world, self) != LEDGE_ROLE_SHOT) {
            ledge_behaviour_catch_up(world, self, 0);
        }
    } else if (self->body.box.y >= LOST_HEIGHT || self->spawn != LEDGE_NONE) {
        return false;
    }
    ledge_world_remove(world, self);
    return true;
}

/* In the player's hands it does not move, but its time runs on, as a fuse does. Returns whether it is there.
 */
static bool watch_holder(LedgeWorld *world, LedgeEntity *self) {
    bool held = self->flags & LEDGE_ENTITY_CARRIED;
    set_mark(self, MARK_HELD, held);
    if (held) {
        self->machine.ticks += !!(self->body.flags & LEDGE_BODY_MOVED);
        react(world, self, LEDGE_ENTITY_ON_TICK);
    } else {
        ledge_behaviour_fit_state(world, self);
    }
    return held;
}

void ledge_behaviour_watch(LedgeWorld *world, LedgeEntity *self) {
    if (slot(self, SLOT_SAFETY) > 0) {
        set_slot(self, SLOT_SAFETY, slot(self, SLOT_SAFETY) - 1);
    }
    if (self->machine.state == LEDGE_BEHAVIOUR_KNOCKED_OUT || watch_bounds(world, self)) {
        return;
    }
    if (is_marked(self, MARK_ENTERED)) {
        ledge_behaviour_catch_up(world, self, 0);
    }
    if (((self->flags & LEDGE_ENTITY_CARRIED) || is_marked(self, MARK_HELD)) && watch_holder(world, self)) {
        return;
    }
    const LedgeBehaviourState *state = state_of(world, self);
    const uint32_t footing = LEDGE_BODY_STANDING | LEDGE_BODY_WAS_STANDING;
    if (self->body.contacts || (self->body.flags & (footing | LEDGE_BODY_LIFTED)) != footing ||
        state->motion->is_blocked || is_marked(self, MARK_TAUT)) {
        const LedgeBody moved = self->body;
        if (role_of(world, self) == LEDGE_ROLE_SHOT) {
            watch_shot(world, self, &moved);
        } else {
            watch_contacts(world, self, &moved);
        }
        state = state_of(world, self);
    }
    if (has_trigger(state, LEDGE_ENTITY_ON_LEDGE)) {
        watch_ledge(world, self);
        state = state_of(world, self);
    }
    if (state->motion->arrives && state->motion->arrives(world, self)) {
        react(world, self, LEDGE_ENTITY_ON_ARRIVE);
    }
    if (self->body.flags & LEDGE_BODY_CARRIER) {
        ledge_behaviour_press_player(world, self);
    }
    if (has_trigger(state_of(world, self), LEDGE_ENTITY_ON_TICK)) {
        react(world, self, LEDGE_ENTITY_ON_TICK);
    }
}

/* ---- Counters ---- */

/* The slot of a counter that is the owner's own, or 0. */
static uint32_t counter_slot(const LedgeFiring *firing, int32_t counter) {
    const LedgeBehaviour *behaviour = firing->owner ? behaviour_of(firing->world, firing->owner) : NULL;
    for (uint32_t index = 0; behaviour && index < behaviour->counter_count; index++) {
        if (behaviour->counters[index] == counter) {
            return SLOT_FIRST_COUNTER + index;
        }
    }
    return 0;
}

int32_t ledge_firing_counter(const LedgeFiring *firing, int32_t counter) {
    uint32_t own = counter_slot(firing, counter);
    return own ? slot(firing->owner, own) : *ledge_world_counter(firing->world, counter);
}

void ledge_firing_set_counter(const LedgeFiring *firing, int32_t counter, int32_t value) {
    uint32_t own = counter_slot(firing, counter);
    if (own) {
        set_slot(firing->owner, own, ledge_min(value, LEDGE_BEHAVIOUR_VALUE_LIMIT));
    } else {
        *ledge_world_counter(firing->world, counter) = value;
    }
}
