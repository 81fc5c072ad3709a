/* The player's gait: from the states in platformer/player/, and the abilities in cast/abilities/. */
#include "analysis/proof/gait.h"
#include "ledge/cast.h"
#include "platformer/framing/framing.h"
#include "platformer/layout.h"

#include <string.h>

/* What dash.c, wall_jump.c and scroll.c fix. */
#define SCROLL_MERCY LEDGE_FIXED(4)
#define DASH_NUDGE LEDGE_FIXED(4)
#define WALL_COYOTE_TICKS 9

/* A late jump that may be further than this from its cause counts as one in the air, which is less work. */
#define LATE_JUMP_RANGE (8 * LEDGE_TILE)

static LedgeFixed distance(LedgeFixed speed, int32_t ticks) {
    int64_t pixels = (int64_t)speed * ticks;
    return pixels < INT32_MAX / 4 ? (LedgeFixed)pixels : INT32_MAX / 4;
}

static LedgeFixed own_speed(const LedgeLevel *level, const Extremes *extremes) {
    const LedgePhysics *physics = &level->physics;
    uint32_t traits = level->map.traits;
    LedgeFixed speed = gait_scale(ledge_max(physics->run_speed, physics->walk_speed), extremes->footing);
    speed = traits & LEDGE_SLOPE ? gait_scale(speed, LEDGE_ONE + level->handling->slope_speed) : speed;
    speed = ledge_max(speed, traits & LEDGE_CLIMB ? physics->climb_speed : 0);
    speed = ledge_max(
        speed, traits & LEDGE_SWIM ? ledge_max(physics->swim_speed, level->handling->swim_run_speed) : 0);
    speed = ledge_max(speed, gait_scale(extremes->crate_speed, extremes->footing));
    /* Nothing brakes a launch in the air, nor one who jumps again on landing. */
    return ledge_max(speed, extremes->launch_across[0]);
}

static bool is_of_cast(const LedgeAbility *ability) {
    const LedgeAbility *const *listed = ledge_cast_extension.abilities;
    while (*listed && *listed != ability) {
        listed++;
    }
    return *listed != NULL;
}

static int32_t setting(const LedgeAbilitySetup *setup, const char *name) {
    return ledge_proof_number(setup->ability->parameters, setup->settings, name);
}

static void add_air_jumps(Gait *gait, int32_t count, LedgeFixed speed) {
    gait->air_jumps += count;
    gait->air_jump = ledge_max(gait->air_jump, speed);
}

static void add_late_jump(Gait *gait, LateJump *own, LateJump jump) {
    if (ledge_max(jump.across, ledge_max(jump.up, jump.down)) > LATE_JUMP_RANGE) {
        add_air_jumps(gait, 1, jump.speed);
    } else {
        *own = jump;
    }
}

/* What abilities give that goes into a gait only once its speeds are known. */
typedef struct Moves {
    LedgeFixed dash_speed;
    int32_t dash_ticks;
    LedgeFixed wall_jump, drop; /* speeds, up and down */
} Moves;

static void add_ability(const LedgeLevel *level, const LedgeAbilitySetup *setup, Gait *gait, Moves *moves) {
    const char *name = setup->ability->name;
    if (strcmp(name, "air_jump") == 0) {
        add_air_jumps(gait, setting(setup, "count"),
                      gait_scale(level->physics.jump_speed, setting(setup, "strength")));
    } else if (strcmp(name, "wall_jump") == 0) {
        moves->wall_jump = gait_scale(level->physics.jump_speed, setting(setup, "strength"));
        moves->drop = ledge_max(moves->drop, setting(setup, "slide_speed"));
        add_air_jumps(gait, 0, moves->wall_jump);
        gait->speed = ledge_max(gait->speed, ledge_max(setting(setup, "push"), LEDGE_ONE));
        gait->flags |= GAIT_WALL_JUMPS;
    } else if (strcmp(name, "dash") == 0) {
        moves->dash_speed = setting(setup, "speed");
        moves->dash_ticks = setting(setup, "ticks") + 1;
        gait->step += DASH_NUDGE;
    } else if (strcmp(name, "ground_pound") == 0) {
        gait->flags |= GAIT_POUNDS;
        moves->drop = ledge_max(moves->drop, setting(setup, "speed"));
    } else if (strcmp(name, "slope_slide") == 0 && (level->map.traits & LEDGE_SLOPE)) {
        gait->speed = ledge_max(gait->speed, setting(setup, "speed"));
    }
}

static void add_water(const LedgeLevel *level, Gait *gait) {
    LedgeFixed stroke = ledge_max(level->physics.swim_stroke, level->handling->swim_vertical_speed);
    int64_t leap = gait_rise(stroke, level->physics.gravity) + 2 * (int64_t)stroke;
    gait->leap = distance(1, (int32_t)(leap < INT32_MAX ? leap : INT32_MAX));
    gait->launch = ledge_max(gait->launch, stroke);
}

/* A late jump counts as one from the ledge, unless the player may have dropped clear below it by then. */
static void add_coyote_time(const LedgeLevel *level, const Extremes *extremes, Gait *gait, LedgeFixed speed) {
    const LedgePhysics *physics = &level->physics;
    int64_t ticks = physics->coyote_ticks;
    LedgeFixed sinking = ledge_max(ledge_max(physics->swim_max_fall, level->handling->swim_vertical_speed),
                                   physics->bump_speed);
    LedgeFixed height = level->kinds[level->start.kind].height;
    int64_t drop = physics->gravity * ticks * (ticks - 1) / 2 + (gait->dash ? DASH_NUDGE : 0);
    gait->coyote = distance(speed, physics->coyote_ticks);
    if (ticks > 0 && drop + extremes->launch_down_in_air * ticks >= height) {
        add_air_jumps(gait, 1, gait->jump);
    } else if (ticks > 0 && (level->map.traits & LEDGE_SWIM) && drop + sinking * ticks >= height) {
        /* Only one who has just been in water drops so fast. */
        LedgeFixed down =
            distance(gait_speed((int64_t)sinking + physics->gravity * ticks), (int32_t)ticks + 1);
        add_late_jump(gait, &gait->from_water,
                      (LateJump){gait->jump, gait->coyote + speed + gait->width + gait->lead, 0, down});
    }
}

/* A wall can still be jumped off for a few ticks after it was last held. */
static void add_wall_coyote_time(const LedgeWorld *world, const Extremes *extremes, Moves moves, Gait *gait,
                                 LedgeFixed speed) {
    const LedgePhysics *physics = &world->level->physics;
    LedgeFixed fall = ledge_max(ledge_max(physics->max_fall, extremes->launch_down),
                                ledge_max(moves.drop, ledge_player_entity(world)->body.vy));
    fall = ledge_max(fall, ledge_max(physics->swim_max_fall, world->level->handling->swim_vertical_speed));
    LateJump jump = {.speed = moves.wall_jump,
                     .across = distance(speed, WALL_COYOTE_TICKS) + gait->width + gait->lead,
                     .up = distance(gait->launch, WALL_COYOTE_TICKS) + gait->step,
                     .down = distance(gait_speed((int64_t)fall + physics->gravity), WALL_COYOTE_TICKS) +
                             gait->step};
    jump.across += distance(gait->nudge, ledge_min(cells_for(jump.up) + 1, WALL_COYOTE_TICKS));
    /* Its time stands still while the ability is lost. */
    jump.across = extremes->revokes ? INT32_MAX : jump.across;
    add_late_jump(gait, &gait->from_wall, jump);
}

/* The edge of a scrolling picture pushes, and that of one which sinks holds the player up. Returns whether
 * any pushes. */
static bool add_scrolling(const LedgeLevel *level, Gait *gait) {
    bool pushes = false;
    for (int32_t area = 0; level->framing && area < (int32_t)level->map.area_count; area++) {
        LedgeVector speed = ledge_scroll_speed(level, area);
        gait->speed = ledge_max(gait->speed, ledge_abs(speed.x));
        pushes |= speed.x != 0;
        gait->flags |= speed.y > 0 ? GAIT_FLIES : 0;
    }
    gait->lead += pushes ? SCROLL_MERCY : 0;
    return pushes;
}

bool ledge_proof_hero_gait(const LedgeWorld *world, const Extremes *extremes, const bool *abilities,
                           Gait *gait, bool *carries) {
    const LedgeLevel *level = world->level;
    const LedgePhysics *physics = &level->physics;
    const LedgeEntity *self = ledge_player_entity(world);
    const LedgeKind *kind = ledge_entity_kind(world, self);
    bool is_big = extremes->may_grow || ledge_player(world)->progress.form != LEDGE_FORM_SMALL;
    *gait = (Gait){
        .flags = GAIT_SWIMS | GAIT_CLIMBS | GAIT_MORTAL,
        .actor = LEDGE_BY_PLAYER,
        .width = kind->width,
        .height = kind->height * (is_big ? 2 : 1),
        .columns = cells_for(kind->width),
        .rows = cells_for(kind->height), /* a big one can crouch */
        .speed = ledge_max(own_speed(level, extremes), ledge_abs(self->body.vx)),
        .jump = physics->jump_speed + physics->fast_jump_bonus,
        .launch = ledge_max(ledge_max(extremes->launch_up[0], physics->stomp_speed), -self->body.vy),
        .rise_gravity = ledge_min(physics->jump_gravity, physics->gravity),
        .gravity = physics->gravity,
        .lead = extremes->conveyor,
        .nudge = physics->corner_nudge,
    };
    for (uint32_t area = 0; area < level->map.area_count; area++) {
        gait->columns = ledge_min(gait->columns, level->map.areas[area].width);
    }
    Moves moves = {0};
    *carries = false;
    for (uint32_t index = 0; index < level->ability_count; index++) {
        const LedgeAbilitySetup *setup = &ledge_player_abilities(world, self)[index];
        if (abilities[index] && !is_of_cast(setup->ability)) {
            return false;
        }
        if (abilities[index]) {
            add_ability(level, setup, gait, &moves);
        }
        *carries |= abilities[index] && strcmp(setup->ability->name, "carry") == 0;
    }
    bool is_pushed = add_scrolling(level, gait) || extremes->push[0] > 0;
    if (level->map.traits & LEDGE_SWIM) {
        add_water(level, gait);
    }
    int64_t overlapped =
        (int64_t)(cells_for(gait->width) + 2) * (cells_for(gait->height) + 2 + level->most_cells_above);
    int64_t besides = extremes->momentum + (int64_t)ledge_abs(ledge_layout_momentum(world, self)->drift) +
                      extremes->push[0] * overlapped;
    gait->speed = gait_speed(gait->speed + besides);
    /* What pushes goes on doing so through a dash, and for as long as a pound hangs in the air. A pound that
     * is cut short has stopped the fall, and another may follow it. */
    bool glides = (is_pushed || extremes->interrupts) && (gait->flags & GAIT_POUNDS);
    gait->speed = glides ? GAIT_ANY_SPEED : gait->speed;
    gait->dash =
        distance(gait_speed((int64_t)moves.dash_speed + (is_pushed ? gait->speed : 0)), moves.dash_ticks);
    LedgeFixed fastest = ledge_max(gait->speed, gait_speed(moves.dash_speed + besides));
    add_coyote_time(level, extremes, gait, fastest);
    gait->launch = ledge_max(ledge_max(gait->launch, gait->air_jump), gait->jump);
    if (level->handling->platform_momentum) {
        LedgeFixed lift =
            ledge_max(extremes->platform, extremes->crate_size > 0 ? extremes->launch_up[1] : 0);
        gait->launch =
            ledge_max(gait->launch, gait_speed((int64_t)gait->jump + lift + ledge_proof_crate_hop(extremes)));
        gait->flags |= extremes->has_carriers ? GAIT_FLIES : 0;
    }
    if (gait->flags & GAIT_WALL_JUMPS) {
        add_wall_coyote_time(world, extremes, moves, gait,
                             is_pushed ? gait_speed((int64_t)fastest + gait->speed) : fastest);
    }
    bool is_tiny = ledge_min(kind->width, kind->height) <= DASH_NUDGE;
    gait->flags |= gait->air_jumps > GAIT_AIR_JUMP_LIMIT || is_tiny ? GAIT_FLIES : 0;
    return kind->type == &ledge_player_type;
}

static int64_t ticks_to_fall(const LedgePhysics *physics, int64_t depth) {
    int64_t ticks = 0;
    for (int64_t speed = 0; depth > 0 && ticks < UINT16_MAX; ticks++) {
        speed = speed + physics->gravity < physics->max_fall ? speed + physics->gravity : physics->max_fall;
        depth -= speed;
    }
    return ticks;
}

JumpSize ledge_proof_measure_jump(const LedgeWorld *world, const bool *abilities) {
    const LedgeLevel *level = world->level;
    const LedgePhysics *physics = &level->physics;
    const LedgeEntity *self = ledge_player_entity(world);
    Gait gait = {.jump = physics->jump_speed + physics->fast_jump_bonus};
    Moves moves = {0};
    for (uint32_t index = 0; index < level->ability_count; index++) {
        const LedgeAbilitySetup *setup = &ledge_player_abilities(world, self)[index];
        if (abilities[index] && strcmp(setup->ability->name, "wall_jump") != 0) {
            add_ability(level, setup, &gait, &moves);
        }
    }
    LedgeFixed gravity = ledge_min(physics->jump_gravity, physics->gravity);
    int64_t rise = gait_rise(gait.jump, gravity) + gait.air_jumps * gait_rise(gait.air_jump, gravity);
    /* Each jump in the air, and a dash, starts the fall again from rest. */
    int32_t falls = 1 + gait.air_jumps + (moves.dash_ticks > 0);
    int64_t ticks = (gait.jump + (int64_t)gait.air_jumps * gait.air_jump) / gravity + 1 +
                    falls * ticks_to_fall(physics, rise / falls) + physics->coyote_ticks;
    int64_t length = ticks * ledge_max(physics->run_speed, physics->walk_speed) +
                     (int64_t)moves.dash_speed * moves.dash_ticks + ledge_entity_kind(world, self)->width;
    return (JumpSize){(int32_t)(rise / LEDGE_TILE), (int32_t)(length / LEDGE_TILE)};
}
