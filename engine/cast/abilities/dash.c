#include "cast/abilities/abilities.h"

enum {
    BUFFER_TICKS = 6, /* for which an early press counts */
    NUDGE_PIXELS = 4, /* up or down, past a corner */
    TRAIL_TICKS = 3,
};

typedef struct Settings {
    LedgeFixed speed;
    int32_t ticks, cooldown;
    bool invulnerable;
} Settings;

enum {
    SPENT,
    COOLDOWN,
    BUFFER
};

static const LedgeAbilityVariable variables[] = {[SPENT] = {.name = "spent"},
                                                 [COOLDOWN] = {.name = "cooldown", .is_timer = true},
                                                 [BUFFER] = {.name = "buffer", .is_timer = true}};

static bool is_ready(const LedgeAbilityUse *use) {
    return !use->variables[SPENT] && use->variables[COOLDOWN] <= BUFFER_TICKS && !ability_is_active(use);
}

static void start(const LedgeAbilityUse *use) {
    LedgeEntity *self = use->self;
    int32_t direction = ability_direction(use);
    /* One who slides down a wall holds the button toward it. */
    if (self->machine.state == LEDGE_PLAYER_ABILITY && ability_is_airborne(use) &&
        (self->body.contacts & LEDGE_CONTACT_WALL)) {
        direction = self->body.contacts & LEDGE_CONTACT_LEFT ? 1 : -1;
    }
    ledge_ability_enter(use, 0);
    self->facing = (int8_t)(direction != 0 ? direction : self->facing);
    use->variables[SPENT] = 1;
    use->variables[BUFFER] = 0;
    ledge_world_sound(use->world, "dash", ability_feet(use));
}

static void decide(const LedgeAbilityUse *use) {
    const Settings *settings = use->settings;
    if (use->player->pressed & LEDGE_BUTTON_ACTION) {
        use->variables[BUFFER] = BUFFER_TICKS + 1;
    }
    if (ability_is_active(use)) {
        ability_leave_to_jump(use);
        if (use->self->machine.ticks >= settings->ticks || (use->self->body.contacts & LEDGE_CONTACT_WALL)) {
            ledge_ability_leave(use);
        }
    } else if (use->variables[BUFFER] > 0 && use->variables[COOLDOWN] == 0 && is_ready(use)) {
        start(use);
    }
}

/* Shifts a body by `rise`, if that lets it go all of `distance` along X. */
static bool clears(const LedgeWorld *world, LedgeBody *body, LedgeFixed rise, LedgeFixed distance) {
    LedgeBody shifted = *body;
    if (!ledge_body_shift_y(world, &shifted, -rise)) {
        return false;
    }
    LedgeBody ahead = shifted;
    if (!ledge_body_shift_x(world, &ahead, distance)) {
        return false;
    }
    *body = shifted;
    return true;
}

/* To the top of a ledge, or under a ceiling, that it would otherwise just catch. */
static void nudge_past_corner(const LedgeWorld *world, LedgeBody *body) {
    LedgeFixed up = ledge_box_bottom(body->box) & (LEDGE_TILE - 1);
    LedgeFixed down = -body->box.y & (LEDGE_TILE - 1);
    if (!clears(world, body, 0, body->vx) &&
        !(up <= NUDGE_PIXELS * LEDGE_ONE && clears(world, body, up, body->vx)) &&
        down <= NUDGE_PIXELS * LEDGE_ONE) {
        clears(world, body, -down, body->vx);
    }
}

static void dash(const LedgeAbilityUse *use) {
    const Settings *settings = use->settings;
    LedgeEntity *self = use->self;
    self->body.vx = self->facing * settings->speed;
    self->body.vy = 0;
    if (!ledge_body_is_standing(&self->body)) {
        nudge_past_corner(use->world, &self->body);
    }
    if (self->machine.ticks % TRAIL_TICKS == 1) {
        ledge_world_effect(use->world, "dust", ability_feet(use));
    }
}

static void stop(const LedgeAbilityUse *use) {
    const Settings *settings = use->settings;
    const LedgePhysics *physics = &use->world->level->physics;
    LedgeEntity *self = use->self;
    use->variables[COOLDOWN] = settings->cooldown;
    use->player->running = ability_holds(use, LEDGE_BUTTON_RUN);
    /* Any other speed is that of a launch, which has ended the dash. */
    if (self->body.vx == self->facing * settings->speed) {
        bool runs_on = use->player->running && ability_direction(use) == self->facing;
        LedgeFixed pace = runs_on ? physics->run_speed : ledge_min(physics->walk_speed, physics->run_speed);
        self->body.vx = self->facing * ledge_min(settings->speed, pace);
    }
}

static void after_move(const LedgeAbilityUse *use) {
    if (ability_is_refreshed(use)) {
        use->variables[SPENT] = 0;
    }
}

static bool hit(const LedgeAbilityUse *use) {
    const Settings *settings = use->settings;
    return settings->invulnerable && ability_is_active(use);
}

static const LedgeParameter parameters[] = {
    ABILITY_SPEED(speed, 6, "Pixels a tick."),
    ABILITY_TICKS(ticks, 1, 10, "How long it lasts."),
    ABILITY_TICKS(cooldown, 0, 15, "Ticks from the end of one to the start of the next."),
    {LEDGE_PARAMETER(Settings, invulnerable, LEDGE_BOOLEAN),
     .description = "Whether nothing hurts during it."},
    {0},
};

static const LedgeAbilityState states[] = {{.name = "dash", .update = dash, .exit = stop}};

const LedgeAbility dash_ability = {
    .name = "dash",
    .description = "The action button darts straight ahead; in the air, once.",
    .effects = LEDGE_MOVES_ACTOR,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_VARIABLES(variables),
    LEDGE_STATES(states),
    .decide = decide,
    .after_move = after_move,
    .hit = hit,
    .moves = (const LedgeButtons[]){LEDGE_BUTTON_ACTION, 0},
    .is_ready = is_ready,
};
