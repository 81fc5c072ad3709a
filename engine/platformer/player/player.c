/* The player apart from the states: buttons, size and form, health and harm, and the end of a run. */
#include "base/out_of_line.h"
#include "platformer/behaviour/behaviour.h"
#include "platformer/framing/framing.h"
#include "platformer/phases.h"
#include "platformer/player/states.h"
#include "sim/sweep.h"

#undef ledge_button_names
const char *const ledge_button_names[] = {"left", "right", "up", "down", "jump", "run", NULL};
const char *const ledge_all_button_names[] = {"left", "right", "up", "down", "jump", "run", "action", NULL};
const char *const ledge_form_names[] = {"small", "big", "fire", NULL};

typedef struct Settings {
    int32_t form, invulnerable_ticks;
    int32_t shot, shots, shot_ticks;
    int32_t health;
    const LedgeAbilitySetup *abilities;
} Settings;

static const LedgeParameter parameters[] = {
    {LEDGE_PARAMETER(Settings, form, LEDGE_CHOICE), .choices = ledge_form_names,
     .description = "The form to start in."},
    {LEDGE_PARAMETER(Settings, invulnerable_ticks, LEDGE_INTEGER), .maximum = 3600, .initial = 120,
     .description = "How long nothing hurts after a hit."},
    {LEDGE_PARAMETER(Settings, shot, LEDGE_ENTITY),
     .description = "What the fire form throws on a press of the run button."},
    {LEDGE_PARAMETER(Settings, shots, LEDGE_INTEGER), .maximum = 100, .initial = 2,
     .description = "How many shots may be out at once."},
    {LEDGE_PARAMETER(Settings, shot_ticks, LEDGE_INTEGER), .minimum = 1, .maximum = 3600, .initial = 10,
     .description = "The least time between two shots."},
    {LEDGE_PARAMETER(Settings, health, LEDGE_INTEGER), .maximum = 100,
     .description = "The hits that it takes to die, whatever the form. With 0, a hit shrinks or kills."},
    {LEDGE_PARAMETER(Settings, abilities, LEDGE_ABILITIES),
     .description = "Further moves, each with its settings, such as {\"air_jump\": {}}."},
    {0},
};

static const Settings *settings_of(const LedgeWorld *world, const LedgeEntity *self) {
    return ledge_entity_settings(world, self);
}

/* A plugin's player may have settings of its own. */
static const Settings *standard_settings(const LedgeKind *kind) {
    return kind->type->parameters == parameters ? kind->settings : NULL;
}

const LedgeAbilitySetup *ledge_kind_abilities(const LedgeLevel *level, const LedgeKind *kind) {
    const Settings *settings = standard_settings(kind);
    return settings && settings->abilities ? settings->abilities : level->abilities;
}

const LedgeAbilitySetup *ledge_player_abilities(const LedgeWorld *world, const LedgeEntity *self) {
    return ledge_kind_abilities(world->level, ledge_entity_kind(world, self));
}

int32_t ledge_kind_player_health(const LedgeKind *kind) {
    const Settings *settings = standard_settings(kind);
    return settings ? settings->health : 0;
}

static void start(LedgeWorld *world, LedgeEntity *self) {
    LedgeProgress *progress = &ledge_player_of(world, self)->progress;
    if (progress->form < LEDGE_FORM_SMALL || progress->form > LEDGE_FORM_FIRE) {
        progress->form = settings_of(world, self)->form;
    }
}

static void look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look) {
    ledge_player_warp_look(world, self, look);
    if (ledge_player_has_abilities(world, self)) {
        ledge_abilities_look(world, self, look);
    }
}

const LedgeEntityType ledge_player_type = {
    .name = "player",
    .description =
        "The hero. A level has exactly one. Its size is the small form's; the others are twice as tall.",
    .role = LEDGE_ROLE_PLAYER,
    .width = 12,
    .height = 15,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_STATES(ledge_player_states),
    .start = start,
    .look = look,
};

void ledge_player_start(LedgeWorld *world, LedgeEntity *self) {
    ledge_abilities_count(world, self);
    ledge_entity_start(world, self);
    /* A plugin's player may have no `start` to choose one. */
    LedgeProgress *progress = &ledge_player_of(world, self)->progress;
    progress->form = ledge_max(progress->form, LEDGE_FORM_SMALL);
}

static void count_down(int32_t *ticks) {
    *ticks -= *ticks > 0;
}

void ledge_player_read_buttons(LedgeWorld *world, LedgeEntity *self, LedgeButtons buttons) {
    LedgePlayer *player = ledge_player_of(world, self);
    player->pressed = buttons & ~player->held;
    player->held = buttons;
    player->stale &= buttons;
    if (ledge_layout_arrival(world, self)->shelter | (int32_t)ledge_layout_arrival(world, self)->stale) {
        ledge_arrival_update(world, self);
    }
    count_down(&player->coyote);
    count_down(&player->buffer);
    count_down(&player->invulnerable);
    count_down(&player->star);
    count_down(&player->grace);
    count_down(&player->throwing);
    if (player->pressed & LEDGE_BUTTON_JUMP) {
        player->buffer = world->level->physics.buffer_ticks + 1;
    }
}

void ledge_player_fit(LedgeWorld *world, LedgeEntity *self) {
    LedgePlayer *player = ledge_player_of(world, self);
    LedgeBox *box = &self->body.box;
    LedgeFixed small = ledge_entity_kind(world, self)->height;
    bool big = player->progress.form != LEDGE_FORM_SMALL;
    bool ducks = ledge_player_holds(world, self, LEDGE_BUTTON_DOWN) &&
                 self->machine.state != LEDGE_PLAYER_CLIMB &&
                 (ledge_body_is_standing(&self->body) || player->crouching);
    LedgeFixed growth = (big && !ducks ? 2 * small : small) - box->height;
    /* The feet stay where they are, so growing never moves the player; without room it just waits. */
    if (growth < 0 || (growth > 0 && !ledge_world_is_solid(
                                         world, (LedgeBox){box->x, box->y - growth, box->width, growth}))) {
        box->y -= growth;
        box->height += growth;
    }
    player->crouching = big && box->height == small;
}

LEDGE_OUT_OF_LINE static void throw_shot(LedgeWorld *world, LedgeEntity *self) {
    const Settings *settings = settings_of(world, self);
    int32_t out = 0;
    for (uint32_t index = 1; index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        out += entity->kind == settings->shot && !ledge_shot_is_hostile(world, entity) &&
               ledge_entity_number(entity) == ledge_entity_number(self);
    }
    if (settings->shot == LEDGE_NONE || out >= settings->shots) {
        return;
    }
    /* From inside the hitbox, so that a shot never starts in a wall. */
    const LedgeKind *shot = &world->level->kinds[settings->shot];
    LedgeBox box = self->body.box;
    LedgeVector hand = ledge_box_centre(box);
    hand.x += self->facing * ledge_max(0, box.width - shot->width) / 2;
    hand.y = ledge_min(ledge_max(hand.y, box.y + shot->height), ledge_box_bottom(box));
    /* One that is larger than the player still might. */
    LedgeBox space = {hand.x - shot->width / 2, hand.y - shot->height, shot->width, shot->height};
    bool sticks_out = shot->width > box.width || shot->height > box.height;
    if (sticks_out && !shot->type->embedded && ledge_world_is_solid(world, space)) {
        return;
    }
    LedgeEntity *thrown = ledge_entity_spawn(world, settings->shot, hand, self->facing);
    if (thrown) {
        ledge_player_own(world, self, thrown);
        if (ledge_behaviour_of(shot->type)) {
            ledge_behaviour_throw(world, thrown, self);
        }
        ledge_player_of(world, self)->throwing = settings->shot_ticks;
        ledge_world_sound(world, "fireball", hand);
    }
}

void ledge_player_prepare(LedgeWorld *world, LedgeEntity *self) {
    LedgePlayer *player = ledge_player_of(world, self);
    if (!ledge_player_is_present(world, self)) {
        return;
    }
    if (world->traits & (LEDGE_CLIMB | LEDGE_SWIM)) {
        ledge_player_start_climb_or_swim(world, self);
    }
    if (ledge_momentum_is_tracked(world->level->handling)) {
        ledge_momentum_update(world, self);
    }
    if (ledge_body_is_standing(&self->body)) {
        player->running = ledge_player_holds(world, self, LEDGE_BUTTON_RUN);
        player->chain = player->star > 0 ? player->chain : 0;
    }
    if (player->progress.form == LEDGE_FORM_SMALL) {
        return;
    }
    ledge_player_fit(world, self);
    if (player->progress.form == LEDGE_FORM_FIRE && (player->pressed & LEDGE_BUTTON_RUN) &&
        player->throwing == 0) {
        throw_shot(world, self);
    }
}

void ledge_player_arrive(LedgeWorld *world, LedgeEntity *self) {
    LedgePlayerState state = (LedgePlayerState)self->machine.state;
    ledge_slope_settle(world, &self->body);
    bool may_stand = state < LEDGE_PLAYER_ENTER || ledge_player_is_in_ability(world, self);
    bool standing = may_stand && self->body.vy >= 0 && ledge_body_probe(world, &self->body);
    self->body.previous_bottom = ledge_box_bottom(self->body.box);
    ledge_player_fit(world, self);
    if (standing) {
        self->body.vy = 0;
        ledge_entity_change(world, self, self->body.vx == 0 ? LEDGE_PLAYER_STAND : LEDGE_PLAYER_WALK);
    } else if (state == LEDGE_PLAYER_STAND || state == LEDGE_PLAYER_WALK) {
        ledge_entity_change(world, self, LEDGE_PLAYER_FALL);
    }
}

void ledge_player_teleport(LedgeWorld *world, LedgeEntity *self, LedgePlace place) {
    const LedgeKind *kind = ledge_entity_kind(world, self);
    /* Friends go along to another room, also when a second teleport calls that off, and through any warp. */
    bool takes_all = place.area != world->state.area ||
                     ledge_player_of(world, self)->next_area != LEDGE_NONE ||
                     self->machine.state == LEDGE_PLAYER_LEAVE;
    /* Small at first, to grow again only if there is room. */
    LedgeBox box = {.width = kind->width, .height = kind->height};
    ledge_entity_find_room(world, place, &box);
    ledge_body_teleport(&self->body, box);
    ledge_arrival_begin(world, self);
    ledge_layout_momentum(world, self)->drift = 0;
    ledge_player_of(world, self)->next_area = place.area == world->state.area ? LEDGE_NONE : place.area;
    if (place.area == world->state.area) {
        ledge_player_arrive(world, self);
        if (world->level->framing) {
            ledge_framing_follow_teleport(world, self);
        }
    }
    if (ledge_is_party(world) && takes_all) {
        ledge_party_follow(world, self);
    }
}

void ledge_player_change_form(LedgeWorld *world, LedgeEntity *self, LedgeForm form) {
    LedgePlayer *player = ledge_player_of(world, self);
    if ((int32_t)form != player->progress.form) {
        ledge_world_sound(world, (int32_t)form > player->progress.form ? "power_up" : "shrink",
                          ledge_player_feet(self));
        player->progress.form = (int32_t)form;
    }
    if (player->next_area == LEDGE_NONE) {
        ledge_player_fit(world, self);
    }
}

int32_t ledge_player_full_health(const LedgeWorld *world, const LedgeEntity *self) {
    return ledge_kind_player_health(ledge_entity_kind(world, self));
}

int32_t ledge_player_health(const LedgeWorld *world, const LedgeEntity *self) {
    int32_t full = ledge_player_full_health(world, self);
    /* A replay's header may give any damage. */
    int32_t damage = ledge_clamp(*ledge_player_damage(world, self), 0, ledge_max(full - 1, 0));
    return ledge_player_is_dead(world, self) ? 0 : full - damage;
}

void ledge_player_set_health(LedgeWorld *world, const LedgeEntity *self, int32_t health) {
    int32_t full = ledge_player_full_health(world, self);
    *ledge_player_damage(world, self) = full - ledge_min(ledge_max(health, 1), full);
}

void ledge_player_take_hit(LedgeWorld *world, LedgeEntity *self, bool may_be_sheltered) {
    LedgePlayer *player = ledge_player_of(world, self);
    if (!ledge_player_is_present(world, self) || player->invulnerable > 0 || player->star > 0 ||
        (may_be_sheltered && ledge_arrival_shelters(world, self)) ||
        (ledge_player_has_abilities(world, self) && ledge_abilities_hit(world, self))) {
        return;
    }
    int32_t health = ledge_player_health(world, self);
    if (health > 0 ? health == 1 : player->progress.form == LEDGE_FORM_SMALL) {
        ledge_player_end_run(world, self, LEDGE_DIED);
        return;
    }
    if (health > 0) {
        ledge_player_set_health(world, self, health - 1);
        ledge_world_sound(world, "hurt", ledge_player_feet(self));
    } else {
        ledge_player_change_form(world, self, LEDGE_FORM_SMALL);
    }
    player->invulnerable = settings_of(world, self)->invulnerable_ticks;
    ledge_world_effect(world, "shake", ledge_player_feet(self));
}

void ledge_player_end_run(LedgeWorld *world, LedgeEntity *self, LedgeOutcome outcome) {
    LedgePlayer *player = ledge_player_of(world, self);
    bool is_gone =
        ledge_player_is_dead(world, self) || !ledge_party_player(world, (int32_t)ledge_entity_number(self));
    if (player->outcome != LEDGE_PLAYING || (outcome == LEDGE_DIED && is_gone)) {
        return;
    }
    ledge_world_sound(world, outcome == LEDGE_WON ? "goal" : "die", ledge_player_feet(self));
    if (ledge_is_party(world)) {
        ledge_party_end(world, self, outcome);
    } else {
        player->outcome = (int32_t)outcome;
    }
}

int32_t ledge_player_ticks_left(const LedgeWorld *world) {
    if (world->level->time == 0) {
        return LEDGE_NONE;
    }
    int64_t left = (int64_t)world->level->time * LEDGE_TICKS_PER_SECOND - world->state.tick;
    return left < 0 ? 0 : left > INT32_MAX ? INT32_MAX : (int32_t)left;
}

bool ledge_run_is_over(const LedgeWorld *world) {
    /* The tick count itself runs out after a year of play. */
    return ledge_player_ticks_left(world) == 0 || world->state.tick == INT32_MAX || world->out_of_memory;
}

void ledge_player_check_survival(LedgeWorld *world, LedgeEntity *self) {
    if (self->body.box.y >= ledge_cell_edge(world->area.height) || ledge_run_is_over(world)) {
        ledge_player_end_run(world, self, LEDGE_DIED);
    }
}

/* ---- The public functions that name no player mean the actor. ---- */

void ledge_player_set_form(LedgeWorld *world, LedgeForm form) {
    ledge_player_change_form(world, ledge_acting_player(world), form);
}

void ledge_player_hurt(LedgeWorld *world) {
    ledge_player_take_hit(world, ledge_acting_player(world), true);
}

void ledge_player_kill(LedgeWorld *world) {
    ledge_player_end_run(world, ledge_acting_player(world), LEDGE_DIED);
}

void ledge_player_win(LedgeWorld *world) {
    ledge_player_end_run(world, ledge_acting_player(world), LEDGE_WON);
}
