/* What comes of meeting an entity that has a behaviour, unless a rule says otherwise. */
#include "platformer/behaviour/interpreter.h"
#include "platformer/knock_out.h"
#include "platformer/phases.h"
#include "platformer/player/player.h"
#include "sim/contacts.h"

static bool is_beaten(const LedgeEntity *self) {
    return self->flags & LEDGE_ENTITY_BEATEN;
}

uint32_t ledge_behaviour_harms(const LedgeWorld *world, const LedgeEntity *self) {
    int32_t harms = state_of(world, self)->harms;
    LedgeRole role = role_of(world, self);
    if (harms != LEDGE_HARMS_BY_ROLE) {
        return (uint32_t)harms;
    }
    if (is_beaten(self) || (role != LEDGE_ROLE_ENEMY && role != LEDGE_ROLE_SHOT)) {
        return LEDGE_HARMS_NOBODY;
    }
    return is_marked(self, MARK_FRIENDLY) ? LEDGE_HARMS_ENEMIES : LEDGE_HARMS_PLAYER;
}

static bool hurts_at_a_touch(const LedgeLevel *level, LedgeRuleList rules) {
    for (const LedgeRule *rule = rules.items; rule && rule < rules.items + rules.count; rule++) {
        if ((LedgeEntityTrigger)rule->trigger == LEDGE_ENTITY_ON_TOUCH &&
            ledge_rules_may(level, (LedgeRuleList){rule, 1}, LEDGE_HARMS)) {
            return true;
        }
    }
    return false;
}

bool ledge_behaviour_may_hurt(const LedgeWorld *world, const LedgeEntity *self) {
    return (ledge_behaviour_harms(world, self) & LEDGE_HARMS_PLAYER) ||
           hurts_at_a_touch(world->level, state_of(world, self)->rules) ||
           hurts_at_a_touch(world->level,
                            ledge_behaviour_of(ledge_entity_kind(world, self)->type)->own_rules);
}

static void make_safe(const LedgeWorld *world, LedgeEntity *self, bool wounded) {
    set_slot(self, SLOT_SAFETY, settings_of(world, self)->safe_ticks);
    set_mark(self, MARK_WOUNDED, wounded);
}

void ledge_behaviour_damage(LedgeWorld *world, LedgeEntity *self, int32_t amount) {
    int32_t before = health_of(world, self);
    set_slot(self, SLOT_DAMAGE,
             ledge_clamp(slot(self, SLOT_DAMAGE) + amount, 0, settings_of(world, self)->health));
    int32_t left = health_of(world, self);
    if (left > before) {
        self->flags &= (uint16_t)~LEDGE_ENTITY_BEATEN;
    } else if (left < before) {
        make_safe(world, self, true);
        if (left > 0) {
            ledge_world_sound(world, "hit", ledge_entity_centre(self));
        }
    }
}

/* A `beaten` rule that changes its state keeps it in play, to act out an end of its own or to get up again.
 */
void ledge_behaviour_defeat(LedgeWorld *world, LedgeEntity *self, int32_t direction) {
    int32_t victory_switch = settings_of(world, self)->victory_switch;
    uint16_t state = self->machine.state;
    self->flags |= LEDGE_ENTITY_BEATEN;
    if (victory_switch != LEDGE_NONE) {
        ledge_world_set_switch(world, victory_switch, true);
    }
    ledge_behaviour_fire(world, self, cause_of(LEDGE_ENTITY_ON_BEATEN));
    if (self->machine.state != state || !is_beaten(self) || (self->flags & LEDGE_ENTITY_GONE)) {
        return;
    }
    set_mark(self, MARK_ENTERED | MARK_GRIPS, false);
    if (role_of(world, self) == LEDGE_ROLE_ENEMY) {
        self->body.flags &= (uint16_t)~LEDGE_BODY_CARRIER;
        self->flags &= (uint16_t)~LEDGE_ENTITY_HITS_BLOCKS;
        ledge_enemy_knock_out(world, self, LEDGE_BEHAVIOUR_KNOCKED_OUT, direction);
    } else {
        ledge_entity_vanish(world, self);
    }
}

/* Fires a stomp or a hit, which takes one health if no rule matches and it is `vulnerable`. */
static void take_blow(LedgeWorld *world, LedgeEntity *self, Cause cause, bool vulnerable) {
    if (!ledge_behaviour_fire(world, self, cause) && vulnerable) {
        ledge_behaviour_damage(world, self, 1);
    }
    ledge_behaviour_catch_up(world, self, cause.direction);
}

bool ledge_behaviour_strike(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction) {
    bool from_block = blow == LEDGE_BLOW_BUMP || blow == LEDGE_BLOW_HAZARD || blow == LEDGE_BLOW_FATAL;
    bool was_beaten = is_beaten(self);
    if ((self->flags & LEDGE_ENTITY_INTANGIBLE) || (from_block && (self->body.flags & LEDGE_BODY_FREE))) {
        return false;
    }
    if (blow == LEDGE_BLOW_FATAL) {
        set_slot(self, SLOT_DAMAGE, settings_of(world, self)->health);
        ledge_behaviour_catch_up(world, self, direction);
    } else if (slot(self, SLOT_SAFETY) == 0) {
        /* Safe even if a rule turns the blow aside, or it would count on each tick of its way through. */
        make_safe(world, self, false);
        take_blow(world, self, (Cause){LEDGE_ENTITY_ON_HIT, (int32_t)blow, direction, NULL},
                  role_of(world, self) == LEDGE_ROLE_ENEMY || blow == LEDGE_BLOW_HAZARD);
    } else if (blow == LEDGE_BLOW_SHELL) {
        /* A shell counts once, however long it takes to pass through. */
        set_slot(self, SLOT_SAFETY, ledge_max(slot(self, SLOT_SAFETY), 2));
    }
    return is_beaten(self) && !was_beaten;
}

/* Returns whether the player is to be hurt. */
static bool touch(LedgeWorld *world, LedgeEntity *self) {
    if (ledge_behaviour_fire(world, self, cause_of(LEDGE_ENTITY_ON_TOUCH))) {
        ledge_behaviour_catch_up(world, self, -ledge_sign(ledge_entity_to_player(world, self).x));
        return false;
    }
    return ledge_behaviour_harms(world, self) & LEDGE_HARMS_PLAYER;
}

/* Only a stomp that takes health scores, or one could bounce up any number of lives. */
static LedgeMeeting stomp_enemy(LedgeWorld *world, LedgeEntity *self) {
    int32_t health = health_of(world, self);
    if (slot(self, SLOT_SAFETY) == 0 || !is_marked(self, MARK_WOUNDED)) {
        take_blow(world, self, cause_of(LEDGE_ENTITY_ON_STOMP), true);
    }
    bool lost = health_of(world, self) < health || (self->flags & LEDGE_ENTITY_GONE);
    return lost ? LEDGE_MEETING_STOMPED : LEDGE_MEETING_BOUNCED;
}

LedgeMeeting ledge_behaviour_meet_player(LedgeWorld *world, LedgeEntity *self, bool from_above) {
    LedgeRole role = role_of(world, self);
    if (from_above && role == LEDGE_ROLE_ENEMY && !is_beaten(self)) {
        return stomp_enemy(world, self);
    }
    if (from_above && ledge_behaviour_fire(world, self, cause_of(LEDGE_ENTITY_ON_STOMP))) {
        ledge_behaviour_catch_up(world, self, 0);
        return LEDGE_MEETING_BOUNCED;
    }
    if (!touch(world, self)) {
        return LEDGE_MEETING_HARMLESS;
    }
    if (role == LEDGE_ROLE_SHOT) {
        ledge_entity_vanish(world, self);
    }
    return LEDGE_MEETING_HURTS;
}

/* The player never overlaps what they stand on or what is solid, so lying against it counts as touching. */
static void press_actor(LedgeWorld *world, LedgeEntity *self) {
    const LedgeBody *player = &ledge_acting_player(world)->body;
    bool rides = player->carrier == self->id;
    bool against = (self->body.flags & LEDGE_BODY_SOLID) &&
                   ledge_box_overlaps(player->box, ledge_box_grown(self->body.box, 1)) &&
                   ledge_box_bottom(player->box) > self->body.box.y;
    if (!ledge_player_is_present(world, ledge_acting_player(world)) ||
        (self->flags & LEDGE_ENTITY_INTANGIBLE) || ledge_box_overlaps(player->box, self->body.box)) {
        return;
    }
    if ((rides || against) && touch(world, self) && !rides) {
        ledge_player_hurt(world);
    }
}

void ledge_behaviour_press_player(LedgeWorld *world, LedgeEntity *self) {
    LEDGE_EACH_PLAYER(player, world) {
        LedgeEntity *before = ledge_act_begin(world, player);
        press_actor(world, self);
        ledge_act_end(world, before);
    }
}

static LedgeBlow blow_of(const LedgeWorld *world, const LedgeEntity *striker) {
    return role_of(world, striker) == LEDGE_ROLE_SHOT ? LEDGE_BLOW_FIRE : LEDGE_BLOW_SHELL;
}

static void strike_enemy(LedgeWorld *world, LedgeEntity *self, LedgeEntity *enemy) {
    int32_t direction = ledge_entity_centre(enemy).x < ledge_entity_centre(self).x ? -1 : 1;
    int32_t chain = 0;
    if (ledge_entity_strike(world, enemy, blow_of(world, self), direction)) {
        ledge_player_score_chain(world, &chain, ledge_entity_centre(enemy));
    }
}

void ledge_behaviour_meet(LedgeWorld *world, LedgeEntity *self, LedgeEntity *other) {
    bool is_new = !ledge_entities_had_met(world, self, other);
    bool strikes = (ledge_behaviour_harms(world, self) & LEDGE_HARMS_ENEMIES) &&
                   role_of(world, other) == LEDGE_ROLE_ENEMY;
    if (strikes) {
        strike_enemy(world, self, other);
    }
    /* Shells and shots go only for enemies, so anything else must notice them itself. */
    if (role_of(world, self) != LEDGE_ROLE_ENEMY && (other->flags & LEDGE_ENTITY_HITS_BLOCKS) &&
        has_trigger(state_of(world, self), LEDGE_ENTITY_ON_HIT)) {
        ledge_entity_strike(world, self, blow_of(world, other), other->facing);
    }
    bool fired =
        is_new && ledge_behaviour_fire(world, self, (Cause){LEDGE_ENTITY_ON_MEET, LEDGE_NONE, 0, other});
    if (fired) {
        ledge_behaviour_catch_up(world, self, -self->facing);
    } else if (strikes && is_new && role_of(world, self) == LEDGE_ROLE_SHOT) {
        ledge_entity_vanish(world, self);
    }
}

bool ledge_entity_health(const LedgeWorld *world, const LedgeEntity *entity, LedgeHealth *health) {
    if (!ledge_behaviour_of(ledge_entity_kind(world, entity)->type)) {
        return false;
    }
    const LedgeBehaviourSettings *settings = settings_of(world, entity);
    *health = (LedgeHealth){health_of(world, entity), settings->health, settings->health_bar};
    return true;
}
