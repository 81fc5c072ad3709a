/* Picking things up and throwing them: crates, resting shells, and any entity that has the flag
 * LEDGE_ENTITY_PORTABLE. A shell cannot have that, since its flags are in the hashes of stored runs. */
#include "cast/abilities/abilities.h"
#include "cast/types.h"
#include "platformer/fixtures/crate.h"
#include "platformer/phases.h"
#include "sim/contacts.h"
#include "sim/internals.h"
#include "sim/lifetime.h"
#include "sim/sweep.h"

#define REACH LEDGE_FIXED(4) /* ahead of the player, in which a thing is picked up */
#define GRIP LEDGE_FIXED(2)  /* by which it overlaps them when it is held */
#define LIFT LEDGE_FIXED(2)  /* above their feet */

enum {
    SAFE_TICKS = 20, /* in which what was let go cannot hurt the player */
    LONGEST_FLIGHT = 180,
    HELD_FLAGS = LEDGE_BODY_FREE | LEDGE_BODY_CARRIER, /* of a body, which holding it changes */
};

typedef struct Settings {
    LedgeFixed speed, lift;
} Settings;

enum {
    HELD,       /* an entity's id */
    BODY_FLAGS, /* that it had */
    THROWN,     /* likewise an id, while either timer runs */
    SAFE,
    FLIGHT,
    CHAIN
};

static const LedgeAbilityVariable variables[] = {[HELD] = {.name = "held"},
                                                 [BODY_FLAGS] = {.name = "body_flags"},
                                                 [THROWN] = {.name = "thrown"},
                                                 [SAFE] = {.name = "safe", .is_timer = true},
                                                 [FLIGHT] = {.name = "flight", .is_timer = true},
                                                 [CHAIN] = {.name = "chain"}};

static LedgeEntity *find(const LedgeAbilityUse *use, int variable) {
    return use->variables[variable] ? ledge_world_find(use->world, (uint32_t)use->variables[variable]) : NULL;
}

/* ---- Holding ---- */

/* Puts a box where it is clear of walls and shares as much as it can with the player. */
static bool fit_round(const LedgeWorld *world, LedgeBox player, LedgeBox *box) {
    LedgeFixed bottom = ledge_box_bottom(player);
    const LedgeFixed lefts[] = {player.x + (player.width - box->width) / 2, player.x,
                                ledge_box_right(player) - box->width,
                                ledge_cell_edge(ledge_cell_of(player.x))};
    const LedgeFixed tops[] = {bottom - box->height, player.y, bottom - box->height - LEDGE_TILE / 4,
                               ledge_cell_edge(ledge_cell_of(player.y))};
    for (size_t index = 0; index < LEDGE_COUNT(lefts) * LEDGE_COUNT(tops); index++) {
        box->x = lefts[index % LEDGE_COUNT(lefts)];
        box->y = tops[index / LEDGE_COUNT(lefts)];
        if (!ledge_world_is_solid(world, *box)) {
            return true;
        }
    }
    return false;
}

/* Moves it from the player out to their hands, as far as walls allow. False if it has no room at all. */
static bool bring_along(const LedgeAbilityUse *use, LedgeEntity *thing) {
    const LedgeEntity *self = use->self;
    LedgeBox player = self->body.box;
    LedgeBody held = {.box = thing->body.box};
    if (!fit_round(use->world, player, &held.box)) {
        return false;
    }
    held.box.y -=
        ledge_sweep_lift(use->world, held.box, ledge_max(LIFT, (player.height - held.box.height) / 3));
    LedgeFixed left = self->facing > 0 ? ledge_box_right(player) - GRIP : player.x + GRIP - held.box.width;
    ledge_body_shift_x(use->world, &held, left - held.box.x);
    if (self->body.flags & LEDGE_BODY_TELEPORTED) {
        ledge_body_teleport(&thing->body, held.box);
    }
    thing->body.box = held.box;
    thing->facing = self->facing;
    ledge_nearby_forget(use->world);
    return true;
}

static bool can_pick_up(const LedgeAbilityUse *use, const LedgeEntity *thing) {
    bool portable = (thing->flags & LEDGE_ENTITY_PORTABLE) || shellback_is_resting(use->world, thing) ||
                    ledge_entity_is_crate(use->world, thing);
    /* One who has just stomped it is still on their way up. */
    return portable && ledge_entity_is_tangible(thing) && thing->id != use->self->body.carrier &&
           use->player->grace == 0;
}

static bool has_free_hands(const LedgeAbilityUse *use) {
    return !use->variables[HELD] && ability_holds(use, LEDGE_BUTTON_RUN) &&
           ledge_entity_is_tangible(use->self);
}

static bool pick_up(const LedgeAbilityUse *use, LedgeEntity *thing) {
    uint16_t flags = thing->body.flags;
    thing->body.flags = (uint16_t)((flags & ~HELD_FLAGS) | LEDGE_BODY_FREE);
    if (!bring_along(use, thing)) {
        thing->body.flags = flags;
        return false;
    }
    ledge_player_own(use->world, use->self, thing);
    use->variables[HELD] = (int32_t)thing->id;
    use->variables[BODY_FLAGS] = flags & HELD_FLAGS;
    /* Its place in the level must not put it to sleep while it is held. */
    thing->flags =
        (uint16_t)((thing->flags & ~LEDGE_ENTITY_ANCHORED) | LEDGE_ENTITY_CARRIED | LEDGE_ENTITY_INTANGIBLE);
    thing->body.vx = 0;
    thing->body.contacts = 0;
    ledge_body_leave_ground(&thing->body, 0);
    ledge_world_sound(use->world, "pick_up", ledge_box_centre(thing->body.box));
    return true;
}

static void reach_out(const LedgeAbilityUse *use) {
    LedgeBox hands = use->self->body.box;
    hands.x += use->self->facing * REACH;
    for (uint32_t index = 1; index < use->world->entities.count; index++) {
        LedgeEntity *thing = &use->world->entities.items[index];
        if (ledge_box_overlaps(hands, thing->body.box) && can_pick_up(use, thing) && pick_up(use, thing)) {
            return;
        }
    }
}

/* ---- Letting go ---- */

static void release(const LedgeAbilityUse *use, LedgeEntity *thing) {
    thing->flags &= (uint16_t)~LEDGE_ENTITY_CARRIED;
    /* One that was beaten in the player's hands has flags of its own now. */
    if (!(thing->flags & LEDGE_ENTITY_BEATEN)) {
        thing->flags &= (uint16_t)~LEDGE_ENTITY_INTANGIBLE;
        thing->body.flags = (uint16_t)((thing->body.flags & ~HELD_FLAGS) | use->variables[BODY_FLAGS]);
        thing->body.previous_bottom = ledge_box_bottom(thing->body.box);
    }
    const LedgeEntityType *type = ledge_entity_kind(use->world, thing)->type;
    if ((type->reach || type->carrier) && ledge_entity_is_in_own_room(use->world, thing)) {
        thing->flags |= LEDGE_ENTITY_ANCHORED;
    }
    use->variables[HELD] = use->variables[BODY_FLAGS] = use->variables[FLIGHT] = use->variables[CHAIN] = 0;
    use->variables[THROWN] = (int32_t)thing->id;
    use->variables[SAFE] = SAFE_TICKS;
    ledge_nearby_forget(use->world);
}

/* A solid thing cannot share the player's space: it goes on, or at a wall the player steps back. It waits
 * for a friend to get out of the way. */
static bool make_room(const LedgeAbilityUse *use, LedgeEntity *thing) {
    LedgeBody player = use->self->body;
    LedgeBody held = {.box = thing->body.box};
    int32_t ahead = use->self->facing < 0 ? -1 : 1;
    LedgeFixed left = ahead > 0 ? ledge_box_right(player.box) : player.box.x - held.box.width;
    if (!(use->variables[BODY_FLAGS] & LEDGE_BODY_SOLID)) {
        return true;
    }
    ledge_body_shift_x(use->world, &held, left - held.box.x);
    if (!ledge_body_shift_x(use->world, &player, held.box.x - left)) {
        return false;
    }
    LEDGE_EACH_PLAYER(friend, use->world) {
        if (friend != use->self && ledge_box_overlaps(held.box, friend->body.box)) {
            return false;
        }
    }
    use->self->body = player;
    thing->body.box = held.box;
    return true;
}

static void let_go(const LedgeAbilityUse *use, LedgeEntity *thing) {
    const Settings *settings = use->settings;
    const LedgeEntity *self = use->self;
    if (!make_room(use, thing)) {
        return;
    }
    release(use, thing);
    if (ability_holds(use, LEDGE_BUTTON_DOWN)) {
        return;
    }
    ledge_world_sound(use->world, "throw", ledge_box_centre(thing->body.box));
    if (shellback_is_resting(use->world, thing)) {
        shellback_send_sliding(use->world, thing);
        return;
    }
    LedgeFixed speed = settings->speed + ledge_max(0, self->facing * self->body.vx) / 2;
    ledge_entity_launch(use->world, thing, (LedgeVector){self->facing * speed, -settings->lift});
    /* A crate strikes what comes in its way by itself, but not what it overlaps already. */
    use->variables[FLIGHT] = ledge_entity_is_crate(use->world, thing) ? 1 : LONGEST_FLIGHT;
}

/* With no room for it here, it stays where it last had some. */
static void drop(const LedgeAbilityUse *use, LedgeEntity *thing) {
    bool is_stuck = ledge_world_is_solid(use->world, thing->body.box) ||
                    (use->self->body.flags & LEDGE_BODY_TELEPORTED) || !make_room(use, thing);
    release(use, thing);
    if (is_stuck) {
        ledge_world_put_to_sleep(use->world, thing);
        ledge_world_effect(use->world, "puff", ledge_box_centre(thing->body.box));
    }
}

/* A solid thing stops at an enemy without overlapping it, so a touch counts. */
static void strike_in_flight(const LedgeAbilityUse *use, LedgeEntity *thing) {
    LedgeBox space = ledge_box_grown(ledge_body_passage(&thing->body), LEDGE_ONE);
    for (uint32_t index = 1; index < use->world->entities.count; index++) {
        LedgeEntity *other = &use->world->entities.items[index];
        LedgeVector centre = ledge_box_centre(other->body.box);
        if (other != thing && ledge_box_overlaps(space, other->body.box) && ledge_entity_is_tangible(other) &&
            ledge_entity_kind(use->world, other)->type->role == LEDGE_ROLE_ENEMY) {
            if (ledge_entity_strike(use->world, other, LEDGE_BLOW_SHELL, thing->facing)) {
                ledge_player_score_chain(use->world, &use->variables[CHAIN], centre);
            } else {
                use->variables[FLIGHT] = 0; /* one blow a throw, for what withstands it */
            }
        }
    }
}

static void follow_thrown(const LedgeAbilityUse *use) {
    LedgeEntity *thing = find(use, THROWN);
    bool flies = thing && ledge_entity_is_tangible(thing) && use->variables[FLIGHT] > 0;
    if (flies) {
        strike_in_flight(use, thing);
    }
    if (!flies || ledge_body_is_standing(&thing->body)) {
        use->variables[FLIGHT] = use->variables[CHAIN] = 0;
    }
    if (use->variables[FLIGHT] == 0 && use->variables[SAFE] == 0) {
        use->variables[THROWN] = 0;
    }
}

/* ---- Hooks ---- */

static void after_move(const LedgeAbilityUse *use) {
    LedgeEntity *thing = find(use, HELD);
    if (!thing) {
        use->variables[HELD] = use->variables[BODY_FLAGS] = 0;
    } else if (thing->flags & (LEDGE_ENTITY_GONE | LEDGE_ENTITY_BEATEN)) {
        release(use, thing);
    } else if (!bring_along(use, thing)) {
        drop(use, thing);
    } else if (!ability_holds(use, LEDGE_BUTTON_RUN) && ledge_entity_is_tangible(use->self)) {
        let_go(use, thing);
    }
    if (!thing && has_free_hands(use)) {
        reach_out(use);
    }
    follow_thrown(use);
}

static bool meet(const LedgeAbilityUse *use, LedgeEntity *other) {
    if (has_free_hands(use) && can_pick_up(use, other) && pick_up(use, other)) {
        return true;
    }
    return (int32_t)other->id == use->variables[THROWN] && use->variables[SAFE] > 0;
}

static void lose(const LedgeAbilityUse *use) {
    LedgeEntity *thing = find(use, HELD);
    if (thing) {
        drop(use, thing);
    }
}

static void look(const LedgeAbilityUse *use, LedgeLook *look) {
    if (use->variables[HELD] && use->self->machine.state <= LEDGE_PLAYER_FALL) {
        look->pose = "carry";
    }
}

static bool is_ready(const LedgeAbilityUse *use) {
    return use->variables[HELD] != 0;
}

static const LedgeParameter parameters[] = {
    ABILITY_SPEED(
        speed, 3,
        "Pixels a tick ahead of a throw, to which half the player's own is added. A shell has its own."),
    ABILITY_SPEED(lift, 3, "Pixels a tick upward of a throw."),
    {0},
};

const LedgeAbility carry_ability = {
    .name = "carry",
    .description =
        "Holding run picks up a resting shell or a crate. Letting go throws it, or with down sets it down.",
    .effects = LEDGE_HARMS | LEDGE_REWARDS,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_VARIABLES(variables),
    .after_move = after_move,
    .meet = meet,
    .lose = lose,
    .look = look,
    .moves = (const LedgeButtons[]){LEDGE_BUTTON_RUN, LEDGE_BUTTON_DOWN, 0},
    .is_ready = is_ready,
};
