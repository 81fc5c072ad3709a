/* A fire bar's angle is a function of the tick, so it keeps its phase while it sleeps. Its kind's size is
 * that of one ball, and its body is the square that the balls sweep. */
#include "cast/enemy.h"
#include "cast/types.h"

typedef struct Settings {
    int32_t length, period;
    LedgeFixed phase;
    bool clockwise;
} Settings;

static LedgeBox swept_square(const LedgeKind *kind, LedgeVector pivot) {
    const Settings *settings = kind->settings;
    LedgeFixed radius = (settings->length - 1) * kind->width + ledge_max(kind->width, kind->height) / 2;
    return (LedgeBox){pivot.x - radius, pivot.y - radius, 2 * radius, 2 * radius};
}

static LedgeBox reach(const LedgeKind *kind, LedgePlace place) {
    return swept_square(kind, (LedgeVector){place.at.x + LEDGE_TILE / 2, place.at.y + LEDGE_TILE / 2});
}

static void start(LedgeWorld *world, LedgeEntity *self) {
    LedgeVector pivot = {ledge_entity_centre(self).x, ledge_box_bottom(self->body.box) - LEDGE_TILE / 2};
    motion_start_free(world, self);
    ledge_body_teleport(&self->body, swept_square(ledge_entity_kind(world, self), pivot));
}

static size_t pieces(const LedgeWorld *world, const LedgeEntity *self, LedgeBox *boxes) {
    const LedgeKind *kind = ledge_entity_kind(world, self);
    const Settings *settings = kind->settings;
    LedgeFixed angle = ledge_fixed_turn(world->state.tick, settings->period, settings->phase);
    LedgeFixed across = ledge_fixed_sine(angle) * (settings->clockwise ? 1 : -1);
    LedgeFixed upward = ledge_fixed_cosine(angle);
    LedgeVector pivot = ledge_entity_centre(self);
    for (int32_t ball = 0; ball < settings->length; ball++) {
        LedgeFixed distance = ball * kind->width;
        boxes[ball] = (LedgeBox){pivot.x + ledge_fixed_multiply(distance, across) - kind->width / 2,
                                 pivot.y - ledge_fixed_multiply(distance, upward) - kind->height / 2,
                                 kind->width, kind->height};
    }
    return (size_t)settings->length;
}

static const char *validate(const LedgeLevel *level, const LedgeKind *kind, LedgePlace place) {
    (void)level;
    return reach(kind, place).width > LEDGE_SIZE_LIMIT ? "a fire bar may sweep a circle of 1024 px at most"
                                                       : NULL;
}

static const LedgeParameter parameters[] = {
    {LEDGE_PARAMETER(Settings, length, LEDGE_INTEGER), .minimum = 1, .maximum = LEDGE_PIECE_LIMIT,
     .initial = 1, .description = "Balls, counting the one on the pivot."},
    TICKS_PARAMETER(Settings, period, "Ticks for a whole turn."),
    {LEDGE_PARAMETER(Settings, phase, LEDGE_NUMBER), .maximum = LEDGE_ONE,
     .description = "The share of a turn that it has made at the start, from straight up."},
    {LEDGE_PARAMETER(Settings, clockwise, LEDGE_BOOLEAN), .initial = true,
     .description = "The way that it turns."},
    {0},
};

static const LedgeState states[] = {{.name = "turn"}};

const LedgeEntityType fire_bar_type = {
    .name = "fire_bar",
    .description = "A row of fireballs that turns about the centre of its cell. Nothing beats it.",
    .role = LEDGE_ROLE_FIXTURE,
    .width = 8,
    .height = 8,
    .embedded = true,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_STATES(states),
    .start = start,
    .meet_player = enemy_hurt_player,
    .pieces = pieces,
    .reach = reach,
    .validate = validate,
};
