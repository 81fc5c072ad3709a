#include "cast/abilities/abilities.h"
#include "platformer/phases.h"
#include "sim/contacts.h"

enum {
    RECOVERY_TICKS = 8
};

typedef struct Settings {
    LedgeFixed speed;
    int32_t pause_ticks;
} Settings;

enum {
    PAUSE,
    DROP,
    RECOVER
};

static bool is_ready(const LedgeAbilityUse *use) {
    return ability_is_airborne(use) && !ability_is_active(use);
}

static void decide(const LedgeAbilityUse *use) {
    const Settings *settings = use->settings;
    int32_t state = ledge_ability_state(use);
    if ((use->player->pressed & LEDGE_BUTTON_DOWN) && is_ready(use)) {
        use->player->coyote = use->player->buffer = 0;
        state = PAUSE;
        ledge_ability_enter(use, state);
    }
    if (state == PAUSE && use->self->machine.ticks >= settings->pause_ticks) {
        ledge_ability_enter(use, DROP);
    } else if (state == RECOVER) {
        ability_leave_to_jump(use);
        if (use->self->machine.ticks >= RECOVERY_TICKS || !ledge_body_is_standing(&use->self->body)) {
            ledge_ability_leave(use);
        }
    }
}

static void keep_still(const LedgeAbilityUse *use) {
    use->self->body.vx = use->self->body.vy = 0;
}

static void drop(const LedgeAbilityUse *use) {
    const Settings *settings = use->settings;
    use->self->body.vx = 0;
    use->self->body.vy = settings->speed;
}

/* Every block underfoot, or the player would be left on the corner of the next. A box or a brick that no
 * shell could open is bumped instead. */
static void strike_floor(const LedgeAbilityUse *use) {
    LedgeContacts floor;
    ledge_contacts_list(use->world, &use->self->body, LEDGE_TOUCH_FEET, UINT32_MAX, &floor);
    ledge_contacts_add_carried(use->world, &use->self->body, LEDGE_TOUCH_FEET, UINT32_MAX, &floor);
    for (size_t index = 0; index < floor.count && ability_is_active(use); index++) {
        const LedgeTouchedCell *touched = &floor.items[index];
        uint32_t cell = ledge_contacts_index(use->world, touched->carrier, touched->cell);
        if (!ledge_rules_fire_cell(use->world, use->self, LEDGE_ON_HIT, cell) &&
            touched->group != LEDGE_GROUP_GROUND) {
            ledge_rules_fire_cell(use->world, use->self, LEDGE_ON_BUMP, cell);
        }
    }
}

static void after_move(const LedgeAbilityUse *use) {
    if (ledge_ability_state(use) != DROP || !ledge_body_is_standing(&use->self->body)) {
        return;
    }
    strike_floor(use);
    if (ability_is_active(use) && ledge_body_probe(use->world, &use->self->body)) {
        ledge_ability_enter(use, RECOVER);
        ledge_world_sound(use->world, "pound", ability_feet(use));
        ledge_world_effect(use->world, "dust", ability_feet(use));
        ledge_world_effect(use->world, "shake", ability_feet(use));
    }
}

static const LedgeParameter parameters[] = {
    ABILITY_SPEED(speed, 7, "Pixels a tick downward."),
    ABILITY_TICKS(pause_ticks, 0, 8, "How long the player hangs in the air first."),
    {0},
};

static const LedgeAbilityState states[] = {
    [PAUSE] = {.name = "pound", .update = keep_still, .yields = true},
    [DROP] = {.name = "pound", .update = drop, .yields = true},
    [RECOVER] = {.name = "pound", .update = keep_still, .yields = true},
};

const LedgeAbility ground_pound_ability = {
    .name = "ground_pound",
    .description = "Down in the air drops straight down, and hits the blocks below as a shell would.",
    .effects = LEDGE_CHANGES_CELLS,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_STATES(states),
    .decide = decide,
    .after_move = after_move,
    .moves = (const LedgeButtons[]){LEDGE_BUTTON_DOWN, 0},
    .is_ready = is_ready,
};
