/* The motions that a state may have. Each sets the velocity for the tick's move. */
#include "platformer/behaviour/interpreter.h"
#include "platformer/rates.h"

#define SPEED(word, field, text)                                                               \
    {                                                                                          \
        .name = (word), .type = LEDGE_NUMBER, .offset = offsetof(LedgeMotionArguments, field), \
        .minimum = -LEDGE_SPEED_LIMIT, .maximum = LEDGE_SPEED_LIMIT, .description = (text)     \
    }
#define ACCEL                                                                                    \
    {                                                                                            \
        LEDGE_PARAMETER(LedgeMotionArguments, accel, LEDGE_NUMBER),                              \
            .maximum = LEDGE_SPEED_LIMIT,                                                        \
            .description = "How much its velocity may change in a tick; by default all at once." \
    }
#define AMPLITUDE(word, text)                                                                      \
    {                                                                                              \
        .name = (word), .type = LEDGE_NUMBER, .offset = offsetof(LedgeMotionArguments, amplitude), \
        .minimum = -LEDGE_SIZE_LIMIT, .maximum = LEDGE_SIZE_LIMIT, .description = (text)           \
    }
#define PERIOD(text)                                                                                        \
    {                                                                                                       \
        LEDGE_PARAMETER(LedgeMotionArguments, period, LEDGE_INTEGER), .minimum = 2, .maximum = 216000,      \
                                                                      .initial = 120, .description = (text) \
    }
#define WAVE AMPLITUDE("wave", "Pixels that it swings up and down."), PERIOD("The ticks of a whole wave.")
#define TAKES(...)             \
    (const LedgeParameter[]) { \
        __VA_ARGS__, {         \
            0                  \
        }                      \
    }

static LedgeFixed within_limit(LedgeFixed speed) {
    return ledge_clamp(speed, -LEDGE_SPEED_LIMIT, LEDGE_SPEED_LIMIT);
}

/* The speed ahead, after turning at the ends of its range. */
static LedgeFixed speed_in_range(const LedgeWorld *world, LedgeEntity *self, LedgeFixed speed) {
    LedgePath range = settings_of(world, self)->range;
    return range.count == 2 && speed > 0
               ? ledge_entity_keep_between(self, range.points[0], range.points[1], speed)
               : speed;
}

/* ---- Under gravity ---- */

static void pull_down(const LedgeWorld *world, LedgeEntity *self, LedgeFixed vy, LedgeFixed gravity) {
    LedgeFixed fastest = ledge_max(world->level->physics.max_fall, ledge_abs(vy));
    if (gravity < 0 || !ledge_body_is_standing(&self->body)) {
        self->body.vy = ledge_clamp(vy + gravity, -fastest, fastest);
    }
}

static void fall(const LedgeWorld *world, LedgeEntity *self, const LedgeBehaviourState *state) {
    bool is_shot = role_of(world, self) == LEDGE_ROLE_SHOT;
    if (state->gravity == 0 || (is_shot && state->gravity == LEDGE_UNSET)) {
        self->body.flags |= LEDGE_BODY_DROPPING;
        return;
    }
    if (ledge_body_is_standing(&self->body) && !is_shot) {
        self->body.vx = 0;
    }
    if (state->gravity == LEDGE_UNSET) {
        ledge_entity_fall(world, self);
    } else {
        pull_down(world, self, self->body.vy, state->gravity);
    }
}

const LedgeMotion ledge_motion_fall = {.steer = fall};

static void walk(const LedgeWorld *world, LedgeEntity *self, const LedgeBehaviourState *state) {
    LedgeBody *body = &self->body;
    LedgeFixed speed = speed_in_range(world, self, state->arguments.speed);
    LedgeVector before = {body->vx, body->vy};
    int8_t facing = self->facing;
    /* Whether to turn at a wall was settled after the last move. */
    body->contacts &= (uint16_t)~LEDGE_CONTACT_WALL;
    self->facing = (int8_t)(speed < 0 ? -facing : facing);
    ledge_entity_walk(world, self, ledge_abs(speed));
    self->facing = facing;
    if (state->arguments.accel > 0) {
        body->vx = ledge_approach(before.x, body->vx, state->arguments.accel);
    }
    if (state->gravity != LEDGE_UNSET) {
        pull_down(world, self, before.y, state->gravity);
    }
}

const LedgeMotion ledge_motion_walk = {
    {"walk", "Goes the way that it faces, falls, and turns at a wall unless a `wall` rule fires.",
     TAKES(SPEED("speed", speed, "Pixels a tick; negative is backward."), ACCEL)},
    .steer = walk,
    .turns = true,
};

static void crawl(const LedgeWorld *world, LedgeEntity *self, const LedgeBehaviourState *state) {
    if (!ledge_behaviour_crawl(world, self, state->arguments.speed)) {
        pull_down(world, self, self->body.vy,
                  state->gravity == LEDGE_UNSET ? world->level->physics.gravity : state->gravity);
    }
}

static const LedgeMotion motion_crawl = {
    {"crawl", "Goes along floors, walls and ceilings, and round their corners. With nothing to hold, falls.",
     TAKES({LEDGE_PARAMETER(LedgeMotionArguments, speed, LEDGE_NUMBER), .maximum = LEDGE_TILE / 2,
            .description = "Pixels a tick."})},
    .steer = crawl,
};

/* ---- In the air ---- */

/* How far a swing goes in this tick. Its steps add up to nothing, so the entity does not drift. */
static LedgeFixed swing(const LedgeEntity *self, const LedgeMotionArguments *arguments,
                        LedgeFixed (*curve)(LedgeFixed degrees)) {
    if (arguments->amplitude == 0) {
        return 0;
    }
    int32_t ticks = self->machine.ticks;
    return ledge_fixed_multiply(arguments->amplitude, curve(ledge_fixed_turn(ticks, arguments->period, 0))) -
           ledge_fixed_multiply(arguments->amplitude,
                                curve(ledge_fixed_turn(ticks - 1, arguments->period, 0)));
}

/* One-way surfaces do not hold what flies. */
static void fly_at(LedgeEntity *self, LedgeVector wanted, LedgeFixed accel) {
    LedgeBody *body = &self->body;
    if (accel > 0) {
        LedgeVector change =
            ledge_velocity_along((LedgeVector){wanted.x - body->vx, wanted.y - body->vy}, accel);
        wanted = (LedgeVector){body->vx + change.x, body->vy + change.y};
    }
    body->vx = within_limit(wanted.x);
    body->flags |= LEDGE_BODY_DROPPING;
    ledge_body_leave_ground(body, within_limit(wanted.y));
}

static void fly(const LedgeWorld *world, LedgeEntity *self, const LedgeBehaviourState *state) {
    const LedgeMotionArguments *arguments = &state->arguments;
    LedgeFixed speed = speed_in_range(world, self, arguments->speed);
    fly_at(self,
           (LedgeVector){self->facing * speed, arguments->down - swing(self, arguments, ledge_fixed_sine)},
           arguments->accel);
}

static const LedgeMotion motion_fly = {
    {"fly", "Goes at a velocity, with no gravity, and turns at a wall unless a `wall` rule fires.",
     TAKES(SPEED("x", speed, "Pixels a tick ahead."), SPEED("y", down, "Pixels a tick down."), WAVE, ACCEL)},
    .steer = fly,
    .flies = true,
    .turns = true,
};

static LedgeVector toward_player(const LedgeWorld *world, LedgeEntity *self,
                                 const LedgeMotionArguments *arguments) {
    LedgeVector way = ledge_entity_to_player(world, self);
    way.y -= arguments->above;
    LedgeVector velocity = ledge_velocity_along(way, ledge_abs(arguments->speed));
    ledge_entity_face_player(world, self);
    return arguments->speed < 0 ? (LedgeVector){-velocity.x, -velocity.y} : velocity;
}

static void chase(const LedgeWorld *world, LedgeEntity *self, const LedgeBehaviourState *state) {
    LedgeVector velocity = toward_player(world, self, &state->arguments);
    velocity.y -= swing(self, &state->arguments, ledge_fixed_sine);
    fly_at(self, velocity, state->arguments.accel);
}

static const LedgeMotion motion_chase = {
    {"chase", "Flies at the player.",
     TAKES(SPEED("speed", speed, "Pixels a tick; negative flees."),
           {LEDGE_PARAMETER(LedgeMotionArguments, above, LEDGE_NUMBER), .minimum = -LEDGE_SIZE_LIMIT,
            .maximum = LEDGE_SIZE_LIMIT,
            .description = "It makes for a point this many pixels above the player."},
           WAVE, ACCEL)},
    .steer = chase,
    .flies = true,
};

static void circle(const LedgeWorld *world, LedgeEntity *self, const LedgeBehaviourState *state) {
    (void)world;
    fly_at(self,
           (LedgeVector){self->facing * swing(self, &state->arguments, ledge_fixed_sine),
                         swing(self, &state->arguments, ledge_fixed_cosine)},
           0);
}

static const LedgeMotion motion_circle = {
    {"circle", "Flies round a point above where the state began, setting off the way that it faces.",
     TAKES(AMPLITUDE("radius", "In pixels; negative puts the point below."),
           PERIOD("The ticks of a whole turn."))},
    .steer = circle,
    .flies = true,
};

/* ---- To a place ---- */

LedgeBox ledge_kind_box_at(const LedgeMap *map, const LedgeKind *kind, LedgePlace place) {
    LedgeBox box = ledge_box_at_place(place.at, kind->width, kind->height);
    LedgeBox hanging = {box.x, place.at.y, box.width, box.height};
    bool hangs = box.height > LEDGE_TILE && ledge_behaviour_of(kind->type) && !kind->type->embedded &&
                 ledge_map_is_solid(map, place.area, box) && !ledge_map_is_solid(map, place.area, hanging);
    return hangs ? hanging : box;
}

LedgeBox ledge_behaviour_home(const LedgeWorld *world, const LedgeEntity *self) {
    LedgeVector made_at = {ledge_cell_edge((int16_t)slot(self, SLOT_HOME_COLUMN)),
                           ledge_cell_edge((int16_t)slot(self, SLOT_HOME_ROW))};
    LedgePlace place = {world->state.area,
                        self->spawn == LEDGE_NONE ? made_at : ledge_entity_home(world, self)};
    return ledge_kind_box_at(world->map, ledge_entity_kind(world, self), place);
}

static LedgeVector way_to(const LedgeEntity *self, LedgeBox target) {
    return (LedgeVector){target.x - self->body.box.x, target.y - self->body.box.y};
}

static bool is_at(const LedgeEntity *self, LedgeBox target) {
    return self->body.box.x == target.x && self->body.box.y == target.y;
}

void ledge_behaviour_hold_back(const LedgeWorld *world, LedgeEntity *self) {
    LedgeBody *body = &self->body;
    LedgeVector back = way_to(self, ledge_behaviour_home(world, self));
    LedgeVector wanted = {body->vx - back.x, body->vy - back.y};
    LedgeVector allowed = ledge_velocity_along(wanted, settings_of(world, self)->tether);
    bool taut = allowed.x != wanted.x || allowed.y != wanted.y;
    set_mark(self, MARK_TAUT, taut);
    body->vx = within_limit(allowed.x + back.x);
    /* It is not lifted off a floor that is lower than its place. */
    if (body->vy != 0 || !ledge_body_is_standing(body)) {
        body->vy = within_limit(allowed.y + back.y);
    }
}

static void fly_to(LedgeEntity *self, LedgeBox target, LedgeFixed speed) {
    fly_at(self, ledge_velocity_along(way_to(self, target), ledge_abs(speed)), 0);
    if (ledge_sign(self->body.vx) == -self->facing) {
        ledge_entity_turn(self);
    }
}

static void go_home(const LedgeWorld *world, LedgeEntity *self, const LedgeBehaviourState *state) {
    fly_to(self, ledge_behaviour_home(world, self), state->arguments.speed);
}

static bool is_home(const LedgeWorld *world, LedgeEntity *self) {
    return is_at(self, ledge_behaviour_home(world, self));
}

static const LedgeMotion motion_return = {
    {"return", "Flies back to where it was placed or made. There, `arrive` fires on each tick.",
     TAKES(SPEED("speed", speed, "Pixels a tick."))},
    .steer = go_home,
    .flies = true,
    .arrives = is_home,
};

/* A round goes from its place along the path, and then straight back if it loops, or else back along the
 * path. */
static int32_t legs_of_round(const LedgeBehaviourSettings *settings) {
    int32_t points = (int32_t)settings->path.count;
    return settings->loop || points == 0 ? points + 1 : 2 * points;
}

static LedgeBox waypoint(const LedgeWorld *world, const LedgeEntity *self) {
    const LedgeBehaviourSettings *settings = settings_of(world, self);
    int32_t stop = slot(self, SLOT_WAYPOINT) + 1;
    stop = stop > (int32_t)settings->path.count ? legs_of_round(settings) - stop : stop;
    return stop == 0 ? ledge_behaviour_home(world, self)
                     : ledge_box_at_place(settings->path.points[stop - 1], self->body.box.width,
                                          self->body.box.height);
}

static void follow(const LedgeWorld *world, LedgeEntity *self, const LedgeBehaviourState *state) {
    fly_to(self, waypoint(world, self), state->arguments.speed);
}

static bool passes_waypoint(const LedgeWorld *world, LedgeEntity *self) {
    bool arrived = is_at(self, waypoint(world, self));
    set_slot(self, SLOT_WAYPOINT,
             (slot(self, SLOT_WAYPOINT) + arrived) % legs_of_round(settings_of(world, self)));
    return arrived;
}

const LedgeMotion ledge_motion_follow = {
    {"follow", "Flies along its `path`, and back. `arrive` fires at each place.",
     TAKES(SPEED("speed", speed, "Pixels a tick."))},
    .steer = follow,
    .flies = true,
    .arrives = passes_waypoint,
};

/* ---- In water ---- */

static bool is_water(const LedgeWorld *world, const LedgeEntity *self, LedgeFixed across, LedgeFixed down) {
    LedgeVector centre = ledge_entity_centre(self);
    return ledge_point_has(world, (LedgeVector){centre.x + across, centre.y + down}, LEDGE_SWIM);
}

static void swim(const LedgeWorld *world, LedgeEntity *self, const LedgeBehaviourState *state) {
    const LedgeMotionArguments *arguments = &state->arguments;
    LedgeBody *body = &self->body;
    if (!is_water(world, self, 0, 0)) {
        fall(world, self, state);
        return;
    }
    LedgeVector velocity = {speed_in_range(world, self, arguments->speed), 0};
    velocity.x *= self->facing;
    velocity = arguments->chases ? toward_player(world, self, arguments) : velocity;
    velocity.y -= swing(self, arguments, ledge_fixed_sine);
    fly_at(self, velocity, arguments->accel);
    /* Its back stays under the surface, and sinks to there after a leap. */
    if (!is_water(world, self, 0, ledge_min(body->vy, 0) - body->box.height / 2)) {
        body->vy = is_water(world, self, 0, -body->box.height / 2) ? 0 : ledge_max(body->vy, LEDGE_ONE / 2);
    }
    body->vx = is_water(world, self, body->vx, 0) ? body->vx : 0;
    body->vy = is_water(world, self, body->vx, body->vy) ? body->vy : 0;
}

static bool is_at_shore(const LedgeWorld *world, const LedgeEntity *self) {
    int32_t heading = self->facing * ledge_sign(state_of(world, self)->arguments.speed);
    LedgeFixed nose = ledge_max(self->body.box.width / 2, ledge_abs(state_of(world, self)->arguments.speed));
    return is_water(world, self, 0, 0) && !is_water(world, self, heading * nose, 0);
}

static const LedgeMotion motion_swim = {
    {"swim", "In water, goes the way that it faces, and takes the water's edge for a wall. Out of it, falls.",
     TAKES(SPEED("speed", speed, "Pixels a tick."),
           {.name = "chase",
            .type = LEDGE_BOOLEAN,
            .offset = offsetof(LedgeMotionArguments, chases),
            .description = "It swims at the player instead."},
           WAVE, ACCEL)},
    .steer = swim,
    .flies = true,
    .turns = true,
    .is_blocked = is_at_shore,
};

const LedgeMotion *ledge_motion_at(size_t index) {
    static const LedgeMotion *const motions[] = {&ledge_motion_walk, &motion_fly,          &motion_chase,
                                                 &motion_swim,       &ledge_motion_follow, &motion_return,
                                                 &motion_circle,     &motion_crawl};
    return index < LEDGE_COUNT(motions) ? motions[index] : NULL;
}

const LedgeTerm *ledge_motion_term(size_t index) {
    return ledge_motion_at(index) ? &ledge_motion_at(index)->term : NULL;
}
