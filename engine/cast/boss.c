/* The boss keeps a rhythm that can be learnt: he paces, breathes fire, paces and jumps. He stands still
 * before each attack, and jumps straight up, high enough to be run under. */
#include "cast/enemy.h"
#include "cast/types.h"

/* With no range, he paces this far to each side of his place. */
#define PACE_REACH (2 * LEDGE_TILE)

/* A fall this long is a pit, however far below the room ends. */
#define PIT_DEPTH (10 * LEDGE_TILE)

/* He flashes for this long after a hit, so a shell that passes through him counts once. */
#define FLASH_TICKS 24

typedef struct Settings {
    LedgeFixed speed, jump_height;
    LedgePath range;
    int32_t pace_ticks, warning_ticks, hits, shot, score, victory_switch;
} Settings;

enum {
    PACE,
    BREATHE,
    CROUCH,
    JUMP,
    KNOCKED_OUT
};
enum {
    HEADING,    /* the way that he paces, which need not be the way that he faces */
    HOME,       /* the x of his place */
    FOOTING,    /* the y at which he last stood */
    JUMPS_NEXT, /* else he breathes fire next */
    HITS_TAKEN,
    FLASH_END, /* a tick */
};

static void start(LedgeWorld *world, LedgeEntity *self) {
    self->data[HEADING] = (int32_t)self->facing;
    self->data[HOME] = ledge_entity_home(world, self).x;
    self->data[FOOTING] = ledge_box_bottom(self->body.box);
}

static void lose(LedgeWorld *world, LedgeEntity *self, int32_t direction) {
    const Settings *settings = ledge_entity_settings(world, self);
    ledge_player_add_score(world, settings->score, ledge_entity_centre(self));
    ledge_world_sound(world, "boss_fall", ledge_entity_centre(self));
    ledge_world_effect(world, "shake", ledge_entity_centre(self));
    if (settings->victory_switch != LEDGE_NONE) {
        ledge_world_set_switch(world, settings->victory_switch, true);
    }
    ledge_enemy_knock_out(world, self, KNOCKED_OUT, direction);
}

/* Every living state moves by this. Returns whether he stands. */
static bool move(LedgeWorld *world, LedgeEntity *self, LedgeFixed speed) {
    LedgeFixed bottom = ledge_box_bottom(self->body.box);
    motion_hop(world, self, speed, 0, world->level->physics.jump_gravity);
    if (ledge_body_is_standing(&self->body)) {
        self->data[FOOTING] = bottom;
        return true;
    }
    /* He must be beaten before his next move takes him out of the room. */
    if (bottom - self->data[FOOTING] > PIT_DEPTH ||
        bottom + self->body.vy > ledge_cell_edge(world->area.height) + LEDGE_TILE / 2) {
        lose(world, self, 0);
    }
    return false;
}

static LedgeFixed keep_to_range(LedgeEntity *self, const Settings *settings) {
    const LedgeVector around_home[] = {{self->data[HOME] - PACE_REACH, 0},
                                       {self->data[HOME] + PACE_REACH, 0}};
    const LedgeVector *ends = settings->range.count == 2 ? settings->range.points : around_home;
    return ledge_entity_keep_between(self, ends[0], ends[1], settings->speed);
}

static void pace(void *world, void *self) {
    LedgeEntity *entity = self;
    const Settings *settings = ledge_entity_settings(world, entity);
    entity->facing = (int8_t)entity->data[HEADING];
    LedgeFixed speed = keep_to_range(entity, settings);
    motion_turn_at_ledge(world, entity);
    bool stands = move(world, entity, ledge_body_is_standing(&entity->body) ? speed : 0);
    entity->data[HEADING] = (int32_t)entity->facing;
    ledge_entity_face_player(world, entity);
    if (stands && entity->machine.ticks >= settings->pace_ticks) {
        entity->body.vx = 0;
        ledge_entity_change(world, entity, entity->data[JUMPS_NEXT] ? CROUCH : BREATHE);
        entity->data[JUMPS_NEXT] ^= 1;
    }
}

static void breathe(void *world, void *self) {
    LedgeEntity *entity = self;
    const Settings *settings = ledge_entity_settings(world, entity);
    if (move(world, entity, 0) && entity->machine.ticks >= settings->warning_ticks) {
        if (motion_shoot(world, entity, settings->shot, ledge_entity_centre(entity).y)) {
            ledge_world_sound(world, "boss_fire", ledge_entity_centre(entity));
        }
        ledge_entity_change(world, entity, PACE);
    }
}

static void crouch(void *world, void *self) {
    LedgeEntity *entity = self;
    const Settings *settings = ledge_entity_settings(world, entity);
    if (move(world, entity, 0) && entity->machine.ticks >= settings->warning_ticks) {
        motion_take_off(entity, settings->jump_height, ((LedgeWorld *)world)->level->physics.jump_gravity);
        ledge_entity_change(world, entity, JUMP);
    }
}

static void jump(void *world, void *self) {
    if (move(world, self, 0)) {
        ledge_world_sound(world, "bump", ledge_entity_centre(self));
        ledge_world_effect(world, "shake", ledge_entity_centre(self));
        ledge_entity_change(world, self, PACE);
    }
}

static bool is_flashing(const LedgeWorld *world, const LedgeEntity *self) {
    return world->state.tick < self->data[FLASH_END];
}

static bool strike(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction) {
    const Settings *settings = ledge_entity_settings(world, self);
    if (self->machine.state == KNOCKED_OUT || blow == LEDGE_BLOW_BUMP ||
        (blow == LEDGE_BLOW_SHELL && is_flashing(world, self))) {
        return false;
    }
    if ((blow == LEDGE_BLOW_FIRE || blow == LEDGE_BLOW_SHELL) && ++self->data[HITS_TAKEN] < settings->hits) {
        self->data[FLASH_END] = world->state.tick + FLASH_TICKS;
        ledge_world_sound(world, "boss_hit", ledge_entity_centre(self));
        return false;
    }
    lose(world, self, direction);
    return true;
}

static void look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look) {
    look->flashing = is_flashing(world, self);
    look->upside_down = self->machine.state == KNOCKED_OUT;
    if (look->upside_down || (look->flashing && self->machine.state == PACE)) {
        look->pose = "hurt";
    } else if (self->machine.state == CROUCH) {
        look->pose = "jump";
        look->offset.x = self->machine.ticks / 2 % 2 ? LEDGE_ONE : -LEDGE_ONE;
    }
}

static const char *validate(const LedgeLevel *level, const LedgeKind *kind, LedgePlace place) {
    (void)level;
    (void)place;
    return ledge_range_check(((const Settings *)kind->settings)->range);
}

static const LedgeParameter parameters[] = {
    SPEED_PARAMETER(Settings, speed, "Pixels a tick as he paces."),
    LEDGE_RANGE_PARAMETER(Settings),
    PIXELS_PARAMETER(Settings, jump_height, "Pixels that his jump rises."),
    TICKS_PARAMETER(Settings, pace_ticks, "Ticks that he paces between attacks."),
    TICKS_PARAMETER(Settings, warning_ticks, "Ticks that he stands still before each."),
    {LEDGE_PARAMETER(Settings, hits, LEDGE_INTEGER), .minimum = 1, .maximum = 1000, .initial = 1,
     .description = "The fireballs or shells that it takes to beat him."},
    {LEDGE_PARAMETER(Settings, shot, LEDGE_ENTITY), .description = "What he breathes."},
    SCORE_PARAMETER(Settings, "Points for beating him."),
    {.name = "switch",
     .type = LEDGE_SWITCH,
     .offset = offsetof(Settings, victory_switch),
     .description = "A switch to turn on when he is beaten."},
    {0},
};

static const LedgeState states[] = {
    [PACE] = {.name = "pace", .update = pace},       [BREATHE] = {.name = "breathe", .update = breathe},
    [CROUCH] = {.name = "crouch", .update = crouch}, [JUMP] = {.name = "jump", .update = jump},
    [KNOCKED_OUT] = LEDGE_ENEMY_KNOCKED_OUT_STATE,
};

const LedgeEntityType boss_type = {
    .name = "boss",
    .description =
        "Paces, jumps and breathes fire. Fireballs beat him, and so does a fall into lava or a pit.",
    .role = LEDGE_ROLE_ENEMY,
    .width = 28,
    .height = 30,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_STATES(states),
    .start = start,
    .meet_player = enemy_hurt_player,
    .strike = strike,
    .look = look,
    .validate = validate,
};
