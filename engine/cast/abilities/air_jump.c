#include "cast/abilities/abilities.h"

enum {
    SOMERSAULT_TICKS = 16
};

typedef struct Settings {
    int32_t count;
    LedgeFixed strength;
} Settings;

enum {
    JUMPS,
    SOMERSAULT
};

static const LedgeAbilityVariable variables[] = {
    [JUMPS] = {.name = "jumps"}, [SOMERSAULT] = {.name = "somersault", .is_timer = true}};

static bool is_ready(const LedgeAbilityUse *use) {
    const Settings *settings = use->settings;
    /* One who is rising faster already, off a spring, would only be slowed. */
    return use->variables[JUMPS] < settings->count && ability_is_airborne(use) &&
           use->self->body.vy > -ability_jump_speed(use, settings->strength);
}

static void decide(const LedgeAbilityUse *use) {
    const Settings *settings = use->settings;
    if (!is_ready(use) || !ability_has_spare_jump(use)) {
        return;
    }
    use->variables[JUMPS]++;
    use->variables[SOMERSAULT] = SOMERSAULT_TICKS;
    ability_jump(use, settings->strength, "air_jump");
    /* A second jump is a second chance, so it can turn back at once. */
    if (ability_direction(use) * use->self->body.vx < 0) {
        use->self->body.vx = 0;
    }
}

static void after_move(const LedgeAbilityUse *use) {
    if (ability_is_refreshed(use)) {
        use->variables[JUMPS] = use->variables[SOMERSAULT] = 0;
    }
}

static void look(const LedgeAbilityUse *use, LedgeLook *look) {
    if (use->variables[SOMERSAULT] > 0 && use->self->machine.state != LEDGE_PLAYER_ABILITY) {
        look->pose = "air_jump";
    }
}

static const LedgeParameter parameters[] = {
    {LEDGE_PARAMETER(Settings, count, LEDGE_INTEGER), .minimum = 1, .maximum = 1000, .initial = 1,
     .description = "How many, between one landing or bounce and the next."},
    ABILITY_STRENGTH(0.9),
    {0},
};

const LedgeAbility air_jump_ability = {
    .name = "air_jump",
    .description = "A press of jump in the air jumps again.",
    .effects = LEDGE_MOVES_ACTOR,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_VARIABLES(variables),
    .decide = decide,
    .after_move = after_move,
    .look = look,
    .moves = (const LedgeButtons[]){LEDGE_BUTTON_JUMP, 0},
    .is_ready = is_ready,
};
