/* Entities that make others. */
#include "platformer/behaviour/interpreter.h"
#include "platformer/phases.h"
#include "platformer/vocabulary/words.h"

enum {
    MOST_AT_ONCE = 32,
    MOST_AWAKE = 256,
    RESERVE = 32, /* of the world's limit, so that a box still has room for its prize */
};

/* Of the player's shot. It starts low enough to meet a walker. */
#define THROW_SPEED LEDGE_FIXED(5)
#define THROW_HEIGHT LEDGE_FIXED(11)

typedef enum Aim {
    AIM_AHEAD,
    AIM_PLAYER
} Aim;

typedef struct Shoot {
    int32_t entity;
    int32_t aim; /* an Aim */
    LedgeFixed speed, angle, spread;
    int32_t count, limit;
    LedgeFixed y;
} Shoot;

static bool fits(const LedgeWorld *world, const LedgeKind *kind, LedgeBox box) {
    return kind->type->embedded || !ledge_world_is_solid(world, box);
}

/* What is made takes its maker's side, and is at rest. */
static LedgeEntity *make(LedgeWorld *world, const LedgeEntity *maker, int32_t kind, LedgeBox box,
                         int32_t facing) {
    if (world->entities.count + RESERVE >= world->entity_limit) {
        return NULL;
    }
    LedgeEntity *made =
        ledge_entity_spawn(world, kind, (LedgeVector){box.x + box.width / 2, ledge_box_bottom(box)}, facing);
    if (made && ledge_behaviour_of(ledge_entity_kind(world, made)->type)) {
        made->body.vx = 0;
        set_mark(made, MARK_FRIENDLY, is_marked(maker, MARK_FRIENDLY));
        ledge_behaviour_fit_state(world, made);
    } else if (made && ledge_entity_kind(world, made)->type->role == LEDGE_ROLE_SHOT &&
               !is_marked(maker, MARK_FRIENDLY)) {
        made->flags = (uint16_t)((made->flags & ~LEDGE_ENTITY_HITS_BLOCKS) | LEDGE_ENTITY_HOSTILE);
    }
    return made;
}

LedgeEntity *ledge_behaviour_spawn(LedgeWorld *world, const LedgeEntity *maker, int32_t kind_index,
                                   int32_t facing) {
    const LedgeKind *kind = &world->level->kinds[kind_index];
    LedgeBox from = maker->body.box;
    LedgeVector foot = {from.x + (from.width - LEDGE_TILE) / 2, ledge_box_bottom(from) - LEDGE_TILE};
    LedgeBox box = ledge_box_at_place(foot, kind->width, kind->height);
    bool has_room =
        fits(world, kind, box) || ledge_entity_find_room(world, (LedgePlace){world->state.area, foot}, &box);
    return has_room ? make(world, maker, kind_index, box, facing) : NULL;
}

void ledge_behaviour_throw(LedgeWorld *world, LedgeEntity *shot, const LedgeEntity *player) {
    LedgeFixed height = ledge_box_bottom(player->body.box) - ledge_box_centre(shot->body.box).y;
    set_mark(shot, MARK_FRIENDLY, true);
    ledge_behaviour_fit_state(world, shot);
    ledge_body_shift_y(
        world, &shot->body,
        ledge_clamp(height - THROW_HEIGHT, 0, ledge_max(0, height - shot->body.box.height / 2)));
    shot->body.vx = shot->facing * THROW_SPEED;
}

bool ledge_shot_is_hostile(const LedgeWorld *world, const LedgeEntity *shot) {
    return ledge_behaviour_of(ledge_entity_kind(world, shot)->type) ? !is_marked(shot, MARK_FRIENDLY)
                                                                    : shot->flags & LEDGE_ENTITY_HOSTILE;
}

LedgeVector ledge_behaviour_aim(const LedgeWorld *world, const LedgeEntity *self, LedgeFixed speed) {
    LedgeVector way = ledge_entity_to_player(world, self);
    LedgeFixed length = ledge_vector_length(way);
    return length == 0 ? (LedgeVector){self->facing * speed, 0}
                       : (LedgeVector){(LedgeFixed)((int64_t)way.x * speed / length),
                                       (LedgeFixed)((int64_t)way.y * speed / length)};
}

/* Turns a velocity upward, on whichever side it points to. */
static LedgeVector raised(LedgeVector velocity, LedgeFixed degrees, int32_t side) {
    LedgeFixed sine = side * ledge_fixed_sine(degrees);
    LedgeFixed cosine = ledge_fixed_cosine(degrees);
    return (LedgeVector){ledge_fixed_multiply(velocity.x, cosine) + ledge_fixed_multiply(velocity.y, sine),
                         ledge_fixed_multiply(velocity.y, cosine) - ledge_fixed_multiply(velocity.x, sine)};
}

/* From its middle, moved along a shot's way until the two just touch. */
static LedgeBox muzzle(LedgeBox middle, LedgeBox shooter, LedgeVector velocity) {
    int64_t across = (shooter.width + middle.width) / 2;
    int64_t upright = (shooter.height + middle.height) / 2;
    bool by_side = ledge_abs(velocity.x) * upright >= ledge_abs(velocity.y) * across;
    int64_t reach = by_side ? across : upright;
    int64_t pace = ledge_max(1, ledge_abs(by_side ? velocity.x : velocity.y));
    middle.x += (LedgeFixed)(velocity.x * reach / pace);
    middle.y += (LedgeFixed)(velocity.y * reach / pace);
    return middle;
}

static void shoot_one(LedgeWorld *world, const LedgeEntity *self, const Shoot *shoot, LedgeVector velocity) {
    const LedgeKind *kind = &world->level->kinds[shoot->entity];
    LedgeVector centre = ledge_entity_centre(self);
    LedgeBox middle = {centre.x - kind->width / 2, centre.y - kind->height / 2 + shoot->y, kind->width,
                       kind->height};
    middle.y = ledge_min(middle.y, ledge_box_bottom(self->body.box) - kind->height);
    LedgeBox box = muzzle(middle, self->body.box, velocity);
    box = fits(world, kind, box) ? box : middle; /* against a wall, it starts inside the shooter */
    int32_t facing = velocity.x ? ledge_sign(velocity.x) : self->facing;
    LedgeEntity *shot = fits(world, kind, box) ? make(world, self, shoot->entity, box, facing) : NULL;
    if (shot) {
        shot->body.vx = velocity.x;
        ledge_body_leave_ground(&shot->body, velocity.y);
    }
}

/* From the newest, so that the count stops early where many shooters share a limit. */
static int32_t room_under_limit(const LedgeWorld *world, int32_t kind, int32_t limit) {
    for (uint32_t index = world->entities.count - 1; index > 0 && limit > 0; index--) {
        const LedgeEntity *entity = &world->entities.items[index];
        limit -= entity->kind == kind && !(entity->flags & LEDGE_ENTITY_BEATEN);
    }
    return limit;
}

static void run_shoot(const LedgeFiring *firing, const void *arguments) {
    const Shoot *shoot = arguments;
    LedgeWorld *world = firing->world;
    const LedgeEntity *self = firing->owner;
    LedgeVector aim = shoot->aim == AIM_PLAYER ? ledge_behaviour_aim(world, self, shoot->speed)
                                               : (LedgeVector){self->facing * shoot->speed, 0};
    int32_t side = aim.x ? ledge_sign(aim.x) : self->facing;
    int32_t count = shoot->count;
    if (shoot->limit != LEDGE_UNSET && world->entities.count + RESERVE < world->entity_limit) {
        count = ledge_min(count, room_under_limit(world, shoot->entity, shoot->limit));
    }
    for (int32_t index = 0; index < count; index++) {
        LedgeFixed angle = shoot->angle + shoot->spread * (2 * index - (shoot->count - 1)) / 2;
        shoot_one(world, self, shoot, raised(aim, angle, side));
    }
}

static const LedgeParameter shoot_parameters[] = {
    {LEDGE_PARAMETER(Shoot, entity, LEDGE_ENTITY), .required = true, .description = "What comes out."},
    {LEDGE_PARAMETER(Shoot, aim, LEDGE_CHOICE), .choices = (const char *const[]){"ahead", "player", NULL},
     .description = "Where it goes."},
    {LEDGE_PARAMETER(Shoot, speed, LEDGE_NUMBER), .maximum = LEDGE_SPEED_LIMIT, .initial = SHOT_SPEED,
     .description = "Pixels a tick, unless it has a motion of its own."},
    {LEDGE_PARAMETER(Shoot, angle, LEDGE_NUMBER), .minimum = -LEDGE_FIXED(360), .maximum = LEDGE_FIXED(360),
     .description = "Degrees above the aim: from `ahead`, 90 is up and 180 behind."},
    {LEDGE_PARAMETER(Shoot, count, LEDGE_INTEGER), .minimum = 1, .maximum = MOST_AT_ONCE, .initial = 1,
     .description = "How many, in a fan."},
    {LEDGE_PARAMETER(Shoot, spread, LEDGE_NUMBER), .maximum = LEDGE_FIXED(360), .initial = LEDGE_FIXED(20),
     .description = "Degrees between them."},
    {LEDGE_PARAMETER(Shoot, y, LEDGE_NUMBER), .minimum = -LEDGE_SIZE_LIMIT, .maximum = LEDGE_SIZE_LIMIT,
     .description = "Pixels below the shooter's middle that it starts, at lowest level with its feet."},
    {LEDGE_PARAMETER(Shoot, limit, LEDGE_INTEGER), .minimum = 1, .maximum = MOST_AWAKE,
     .initial = LEDGE_UNSET, .description = "None comes out while this many of the kind are awake."},
    {0},
};

const LedgeAction ledge_action_shoot = {
    .name = "shoot",
    .description = "Makes another entity at the entity's edge, and sends it off.",
    LEDGE_TAKES(Shoot, shoot_parameters),
    .run = run_shoot,
    .effects = LEDGE_NEEDS_OWNER | LEDGE_SPAWNS,
};
