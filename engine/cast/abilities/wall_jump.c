#include "cast/abilities/abilities.h"

/* A wall this near can be jumped off without touching it. */
#define REACH LEDGE_FIXED(3)

/* How quickly a wall slows a fall. */
#define GRIP LEDGE_FIXED(1)

enum {
    COYOTE_TICKS = 8, /* so that pressing away from the wall first, and then jump, works */
    DUST_TICKS = 8,
};

typedef struct Settings {
    LedgeFixed slide_speed, push, strength;
    int32_t push_ticks;
} Settings;

enum {
    SIDE, /* of the last wall, while either timer runs */
    COYOTE,
    PUSHED
};

static const LedgeAbilityVariable variables[] = {[SIDE] = {.name = "side"},
                                                 [COYOTE] = {.name = "coyote", .is_timer = true},
                                                 [PUSHED] = {.name = "pushed", .is_timer = true}};

/* The sides of a room stop a body too, but there is nothing there to see or to hold. */
static bool has_wall(const LedgeAbilityUse *use, int32_t side, LedgeFixed reach) {
    LedgeBody body = use->self->body;
    return side != 0 && !ledge_body_shift_x(use->world, &body, side * reach) && body.box.x > 0 &&
           ledge_box_right(body.box) < ledge_cell_edge(use->world->area.width);
}

/* The side of the wall that a jump would leave, or 0. */
static int32_t wall_to_leave(const LedgeAbilityUse *use) {
    int32_t ahead = use->self->facing < 0 ? -1 : 1;
    if (has_wall(use, ahead, REACH)) {
        return ahead;
    }
    if (has_wall(use, -ahead, REACH)) {
        return -ahead;
    }
    return use->variables[COYOTE] > 0 ? use->variables[SIDE] : 0;
}

static bool is_ready(const LedgeAbilityUse *use) {
    return ability_is_airborne(use) && wall_to_leave(use) != 0;
}

static void jump_off(const LedgeAbilityUse *use, int32_t side) {
    const Settings *settings = use->settings;
    ability_jump(use, settings->strength, "wall_jump");
    use->self->body.vx = -side * settings->push;
    use->self->facing = (int8_t)-side;
    use->variables[SIDE] = side;
    use->variables[COYOTE] = 0;
    use->variables[PUSHED] = settings->push_ticks;
}

static void decide(const LedgeAbilityUse *use) {
    int32_t side = ability_has_spare_jump(use) ? wall_to_leave(use) : 0;
    if (side != 0) {
        jump_off(use, side);
        return;
    }
    side = ability_direction(use);
    bool clings = ability_is_airborne(use) && has_wall(use, side, 1);
    if (clings) {
        use->variables[SIDE] = side;
        use->variables[COYOTE] = COYOTE_TICKS + 1;
        use->variables[PUSHED] = 0;
    }
    if (!clings) {
        ledge_ability_leave(use);
    } else if (use->self->machine.state == LEDGE_PLAYER_FALL && use->self->body.vy >= 0) {
        ledge_ability_enter(use, 0);
    }
}

static void slide(const LedgeAbilityUse *use) {
    const Settings *settings = use->settings;
    LedgeEntity *self = use->self;
    self->facing = (int8_t)use->variables[SIDE];
    self->body.vx = self->facing * LEDGE_ONE;
    self->body.vy =
        ledge_approach(self->body.vy, settings->slide_speed,
                       self->body.vy > settings->slide_speed ? GRIP : use->world->level->physics.gravity);
    if (self->machine.ticks % DUST_TICKS == 0) {
        LedgeVector foot = ability_feet(use);
        foot.x += self->facing * self->body.box.width / 2;
        ledge_world_effect(use->world, "dust", foot);
    }
}

/* The button that held the wall is usually still down, and must not undo the jump. */
static void before_move(const LedgeAbilityUse *use) {
    const Settings *settings = use->settings;
    int32_t away = -use->variables[SIDE];
    if (use->variables[PUSHED] > 0 && use->self->machine.state != LEDGE_PLAYER_ABILITY) {
        use->self->body.vx = away * ledge_max(away * use->self->body.vx, settings->push);
        use->self->facing = (int8_t)away;
    }
}

static void after_move(const LedgeAbilityUse *use) {
    const LedgeEntity *self = use->self;
    if (ledge_body_is_standing(&self->body)) {
        ledge_ability_leave(use);
    }
    if (ability_is_refreshed(use) || (self->body.flags & LEDGE_BODY_TELEPORTED)) {
        use->variables[COYOTE] = use->variables[PUSHED] = 0;
    }
    /* Another wall, another ability or a launch has taken over. */
    if (self->body.vx * use->variables[SIDE] >= 0 || self->machine.state == LEDGE_PLAYER_ABILITY) {
        use->variables[PUSHED] = 0;
    }
    if (use->variables[COYOTE] == 0 && use->variables[PUSHED] == 0) {
        use->variables[SIDE] = 0;
    }
}

static const LedgeParameter parameters[] = {
    ABILITY_SPEED(slide_speed, 1.25, "Pixels a tick down a wall."),
    ABILITY_STRENGTH(0.9),
    ABILITY_SPEED(push, 2.25, "Pixels a tick away from the wall."),
    ABILITY_TICKS(push_ticks, 0, 10,
                  "How long steering cannot turn the jump back. Less lets one wall be climbed."),
    {0},
};

static const LedgeAbilityState states[] = {{.name = "wall_slide", .update = slide, .yields = true}};

const LedgeAbility wall_jump_ability = {
    .name = "wall_jump",
    .description = "Slides down a wall that is pushed against, and jumps off one that is near.",
    .effects = LEDGE_MOVES_ACTOR,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_VARIABLES(variables),
    LEDGE_STATES(states),
    .decide = decide,
    .before_move = before_move,
    .after_move = after_move,
    .moves = (const LedgeButtons[]){LEDGE_BUTTON_JUMP, 0},
    .is_ready = is_ready,
};
