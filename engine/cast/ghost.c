/* A ghost scatters and chases by a schedule. A star interrupts either mode, which afterwards goes on with
 * the time that it had left. */
#include "cast/enemy.h"
#include "cast/types.h"

/* It takes this long to reach its speed, so it swings wide and can be dodged. */
#define STEER_TICKS 24

/* A frightened one picks a new way this often. */
#define TURN_TICKS 30

/* It flashes when so little of the star is left. */
#define WARNING_TICKS 120

/* Scattered, it circles its corner. */
#define CIRCLE_RADIUS LEDGE_TILE
#define CIRCLE_DEGREES_A_TICK 1

typedef struct Settings {
    LedgeFixed speed, frightened_speed;
    LedgeNumbers schedule;
    LedgeVector corner;
} Settings;

enum {
    SCATTER,
    CHASE,
    FRIGHTENED,
    KNOCKED_OUT
};
enum {
    STEP,    /* of the schedule */
    HEADING, /* in whole degrees, while frightened */
    CORNER_X,
    CORNER_Y,
};

static void start(LedgeWorld *world, LedgeEntity *self) {
    const Settings *settings = ledge_entity_settings(world, self);
    LedgeVector corner =
        settings->corner.x == LEDGE_UNSET ? ledge_entity_home(world, self) : settings->corner;
    motion_start_free(world, self);
    self->data[CORNER_X] = corner.x + LEDGE_TILE / 2;
    self->data[CORNER_Y] = corner.y + LEDGE_TILE / 2;
}

static LedgeVector polar(int32_t degrees, LedgeFixed length) {
    LedgeFixed angle = ledge_fixed_from_int(degrees % 360);
    return (LedgeVector){ledge_fixed_multiply(ledge_fixed_cosine(angle), length),
                         ledge_fixed_multiply(ledge_fixed_sine(angle), length)};
}

/* Walls do not stop it, but it stays in the room. */
static void steer(const LedgeWorld *world, LedgeEntity *self, LedgeVector way, LedgeFixed speed) {
    LedgeBody *body = &self->body;
    LedgeVector wanted = ledge_velocity_along(way, speed);
    LedgeFixed step = speed / STEER_TICKS + 1;
    LedgeFixed to_right = ledge_cell_edge(world->area.width) - ledge_box_right(body->box);
    LedgeFixed to_bottom = ledge_cell_edge(world->area.height) - ledge_box_bottom(body->box);
    body->vx = ledge_clamp(ledge_approach(body->vx, wanted.x, step), ledge_min(-body->box.x, 0),
                           ledge_max(to_right, 0));
    body->vy = ledge_clamp(ledge_approach(body->vy, wanted.y, step), ledge_min(-body->box.y, 0),
                           ledge_max(to_bottom, 0));
    if (ledge_sign(body->vx) == -self->facing) {
        ledge_entity_turn(self);
    }
}

static void follow_schedule(LedgeWorld *world, LedgeEntity *self, LedgeVector way) {
    const Settings *settings = ledge_entity_settings(world, self);
    steer(world, self, way, settings->speed);
    size_t step = (size_t)self->data[STEP];
    if (step < settings->schedule.count &&
        self->machine.ticks >= ledge_fixed_round(settings->schedule.values[step] * LEDGE_TICKS_PER_SECOND)) {
        self->data[STEP] = (int32_t)((step + 1) % settings->schedule.count);
        ledge_entity_change(world, self, self->machine.state == SCATTER ? CHASE : SCATTER);
    }
}

static void scatter(void *world, void *self) {
    LedgeEntity *entity = self;
    LedgeVector around = polar(entity->machine.ticks * CIRCLE_DEGREES_A_TICK, CIRCLE_RADIUS);
    LedgeVector centre = ledge_entity_centre(entity);
    follow_schedule(world, entity,
                    (LedgeVector){entity->data[CORNER_X] - centre.x + around.x,
                                  entity->data[CORNER_Y] - centre.y + around.y});
}

static void chase(void *world, void *self) {
    follow_schedule(world, self, ledge_entity_to_player(world, self));
}

static void flee(void *world, void *self) {
    LedgeEntity *entity = self;
    const Settings *settings = ledge_entity_settings(world, entity);
    if (entity->machine.ticks % TURN_TICKS == 1) {
        entity->data[HEADING] = 45 * ledge_random_between(&((LedgeWorld *)world)->state.random, 0, 7);
    }
    steer(world, entity, polar(entity->data[HEADING], settings->frightened_speed),
          settings->frightened_speed);
}

static const LedgeState states[] = {
    [SCATTER] = {.name = "scatter", .update = scatter},
    [CHASE] = {.name = "chase", .update = chase},
    [FRIGHTENED] = {.name = "frightened", .update = flee},
    [KNOCKED_OUT] = LEDGE_ENEMY_KNOCKED_OUT_STATE,
};

static int32_t longest_star(const LedgeWorld *world) {
    int32_t ticks = 0;
    LEDGE_EACH_PLAYER(player, world) {
        ticks = ledge_max(ticks, ledge_player_of(world, player)->star);
    }
    return ticks;
}

static void watch(LedgeWorld *world, LedgeEntity *self) {
    bool starred = longest_star(world) > 0;
    if (starred && self->machine.state < FRIGHTENED) {
        ledge_machine_interrupt(&self->machine, states, FRIGHTENED, world, self);
    } else if (!starred && self->machine.state == FRIGHTENED) {
        ledge_machine_resume(&self->machine, states, world, self);
    }
}

static bool strike(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction) {
    if (blow != LEDGE_BLOW_STAR || self->machine.state == KNOCKED_OUT) {
        return false;
    }
    ledge_enemy_knock_out(world, self, KNOCKED_OUT, direction);
    return true;
}

static void look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look) {
    look->flashing = self->machine.state == FRIGHTENED && longest_star(world) < WARNING_TICKS;
    if (self->machine.state == KNOCKED_OUT) {
        look->pose = states[FRIGHTENED].name;
        look->upside_down = true;
    }
}

static const char *validate(const LedgeLevel *level, const LedgeKind *kind, LedgePlace place) {
    (void)level;
    (void)place;
    LedgeNumbers schedule = ((const Settings *)kind->settings)->schedule;
    return schedule.count % 2
               ? "\"schedule\" takes pairs of seconds, to scatter and then to chase, such as [7, 20]"
               : NULL;
}

static const LedgeParameter parameters[] = {
    SPEED_PARAMETER(Settings, speed, "Pixels a tick."),
    SPEED_PARAMETER(Settings, frightened_speed, "Pixels a tick while the player has a star."),
    {LEDGE_PARAMETER(Settings, schedule, LEDGE_NUMBERS), .maximum = LEDGE_FIXED(3600),
     .choices = (const char *const[]){"scatter", "chase", "...", NULL},
     .description = "Seconds of scattering and of chasing, in turn. It repeats."},
    {LEDGE_PARAMETER(Settings, corner, LEDGE_PLACE),
     .description = "Where it scatters to; its own place if left out."},
    {0},
};

const LedgeEntityType ghost_type = {
    .name = "ghost",
    .description =
        "Drifts through walls, and scatters and chases by turns. Only a star frightens and beats it.",
    .role = LEDGE_ROLE_ENEMY,
    .width = 14,
    .height = 14,
    .embedded = true,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_STATES(states),
    .start = start,
    .watch = watch,
    .meet_player = enemy_hurt_player,
    .strike = strike,
    .look = look,
    .validate = validate,
};
