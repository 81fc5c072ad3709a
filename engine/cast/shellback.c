#include "cast/gait.h"
#include "cast/types.h"

/* After a stomp or a kick the player still overlaps the shell, which must not count as another. */
#define GRACE_TICKS 12

/* It peeps for this long before it comes out. */
#define WAKING_TICKS 60

typedef struct Settings {
    GaitSettings gait;
    LedgeFixed shell_speed;
    int32_t shell_ticks, score;
} Settings;

enum {
    SHELL = GAIT_FIRST_FREE_STATE,
    WAKING,
    SLIDING
};
enum {
    CHAIN = GAIT_FIRST_FREE_WORD
};

static void withdraw(void *world, void *self) {
    (void)world;
    ((LedgeEntity *)self)->body.vx = 0;
}

static void rest(void *world, void *self) {
    LedgeEntity *entity = self;
    const Settings *settings = ledge_entity_settings(world, entity);
    ledge_entity_walk(world, entity, 0);
    if (entity->machine.ticks >= settings->shell_ticks) {
        ledge_entity_change(world, entity, WAKING);
    }
}

static void wake(void *world, void *self) {
    LedgeEntity *entity = self;
    ledge_entity_walk(world, entity, 0);
    if (entity->machine.ticks >= WAKING_TICKS) {
        ledge_entity_face_player(world, entity);
        ledge_entity_change(world, entity, GAIT_WALK);
    }
}

static void start_sliding(void *world, void *self) {
    (void)world;
    LedgeEntity *entity = self;
    entity->flags |= LEDGE_ENTITY_HITS_BLOCKS;
    entity->data[CHAIN] = 0;
}

static void slide(void *world, void *self) {
    LedgeEntity *entity = self;
    const Settings *settings = ledge_entity_settings(world, entity);
    if (entity->body.contacts & LEDGE_CONTACT_WALL) {
        ledge_world_sound(world, "bump", ledge_entity_centre(entity));
    }
    ledge_entity_walk(world, entity, settings->shell_speed);
}

static void stop_sliding(void *world, void *self) {
    (void)world;
    ((LedgeEntity *)self)->flags &= (uint16_t)~LEDGE_ENTITY_HITS_BLOCKS;
}

bool shellback_is_resting(const LedgeWorld *world, const LedgeEntity *entity) {
    return ledge_entity_kind(world, entity)->type == &shellback_type &&
           (entity->machine.state == SHELL || entity->machine.state == WAKING);
}

void shellback_send_sliding(LedgeWorld *world, LedgeEntity *shell) {
    ledge_entity_change(world, shell, SLIDING);
}

static LedgeMeeting kick(LedgeWorld *world, LedgeEntity *self, bool from_above) {
    LedgeFixed to_player = ledge_entity_to_player(world, self).x;
    self->facing = (int8_t)(to_player ? -ledge_sign(to_player) : ledge_acting_player(world)->facing);
    ledge_player_own(world, ledge_acting_player(world), self);
    ledge_entity_change(world, self, SLIDING);
    if (from_above) {
        return LEDGE_MEETING_STOMPED;
    }
    const Settings *settings = ledge_entity_settings(world, self);
    ledge_world_sound(world, "kick", ledge_entity_centre(self));
    ledge_player_add_score(world, settings->score, ledge_entity_centre(self));
    return LEDGE_MEETING_HARMLESS;
}

/* One who chases a kicked shell may catch it up, and even pass it. Only a shell that arrives hurts. */
static bool runs_into_player(const LedgeWorld *world, const LedgeEntity *self) {
    LedgeBox player = ledge_body_previous_box(&ledge_acting_player(world)->body);
    LedgeBox shell = ledge_body_previous_box(&self->body);
    bool was_ahead =
        self->facing > 0 ? shell.x >= ledge_box_right(player) : ledge_box_right(shell) <= player.x;
    return !was_ahead && !ledge_box_overlaps(shell, player);
}

static LedgeMeeting meet_player(LedgeWorld *world, LedgeEntity *self, bool from_above) {
    uint16_t state = self->machine.state;
    if ((state == SHELL || state == SLIDING) && self->machine.ticks < GRACE_TICKS) {
        return LEDGE_MEETING_HARMLESS;
    }
    if (state == SHELL || state == WAKING) {
        return kick(world, self, from_above);
    }
    if (!from_above) {
        return state == SLIDING && !runs_into_player(world, self) ? LEDGE_MEETING_HARMLESS
                                                                  : LEDGE_MEETING_HURTS;
    }
    if (!gait_clip_wings(world, self)) {
        ledge_entity_change(world, self, SHELL);
    }
    return LEDGE_MEETING_STOMPED;
}

static void meet(LedgeWorld *world, LedgeEntity *self, LedgeEntity *other) {
    if (self->machine.state != SLIDING) {
        gait_meet(world, self, other);
        return;
    }
    const LedgeEntityType *type = ledge_entity_kind(world, other)->type;
    bool both_slide = type == &shellback_type && other->machine.state == SLIDING;
    if (type->role == LEDGE_ROLE_ENEMY && ledge_entity_strike(world, other, LEDGE_BLOW_SHELL, self->facing)) {
        ledge_player_score_chain(world, &self->data[CHAIN], ledge_entity_centre(other));
    }
    if (both_slide && gait_strike(world, self, LEDGE_BLOW_SHELL, other->facing)) {
        ledge_player_score_chain(world, &other->data[CHAIN], ledge_entity_centre(self));
    }
}

static void look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look) {
    gait_look(world, self, look);
    if (self->machine.state == GAIT_KNOCKED_OUT) {
        look->pose = "shell";
    }
}

static const LedgeParameter parameters[] = {
    GAIT_PARAMETERS,
    SPEED_PARAMETER(Settings, shell_speed, "Pixels a tick of the kicked shell."),
    TICKS_PARAMETER(Settings, shell_ticks, "Ticks that it rests in its shell. It then peeps for a second."),
    SCORE_PARAMETER(Settings, "Points for a kick from the side."),
    {0},
};

static const LedgeState states[] = {
    GAIT_STATES,
    [SHELL] = {.name = "shell", .enter = withdraw, .update = rest},
    [WAKING] = {.name = "waking", .update = wake},
    [SLIDING] = {.name = "sliding", .enter = start_sliding, .update = slide, .exit = stop_sliding},
};

const LedgeEntityType shellback_type = {
    .name = "shellback",
    .description = "A stomp leaves its shell, which can be kicked at enemies and blocks.",
    .role = LEDGE_ROLE_ENEMY,
    .width = 14,
    .height = 14,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_STATES(states),
    .meet_player = meet_player,
    .meet = meet,
    .strike = gait_strike,
    .look = look,
    .validate = gait_validate,
};
