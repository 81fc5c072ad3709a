/* Actions on the entity whose rule it is. */
#include "platformer/behaviour/interpreter.h"
#include "platformer/phases.h"
#include "platformer/vocabulary/words.h"
#include "sim/contacts.h"
#include "sim/sweep.h"

#define OFFSET_RANGE .minimum = -LEDGE_SIZE_LIMIT, .maximum = LEDGE_SIZE_LIMIT
#define ON_ITSELF (LEDGE_NEEDS_OWNER | LEDGE_CHANGES_OWNER)

const LedgeParameter ledge_state_name_parameters[] = {
    {.name = "name", .type = LEDGE_TEXT, .required = true, .description = "One of its states."},
    {0},
};

static void run_state(const LedgeFiring *firing, const void *arguments) {
    int32_t state = ledge_behaviour_find_state(behaviour_of(firing->world, firing->owner),
                                               *(const char *const *)arguments);
    if (state != LEDGE_NONE && firing->owner->machine.state != LEDGE_BEHAVIOUR_KNOCKED_OUT) {
        ledge_entity_change(firing->world, firing->owner, (uint16_t)state);
    }
}

const LedgeAction ledge_action_state = {
    .name = "state",
    .description = "Changes the entity's state. Naming the one that it is in starts that again.",
    LEDGE_TAKES(const char *, ledge_state_name_parameters),
    .run = run_state,
    .effects = ON_ITSELF,
};

static void run_turn(const LedgeFiring *firing, const void *arguments) {
    if (ledge_word_flag(arguments)) {
        ledge_entity_turn(firing->owner);
    }
}

const LedgeAction ledge_action_turn = {
    .name = "turn",
    .description = "Turns the entity round.",
    LEDGE_TAKES_FLAG(LEDGE_ACTION_FLAG_TEXT),
    .run = run_turn,
    .effects = ON_ITSELF,
};

static void run_face_player(const LedgeFiring *firing, const void *arguments) {
    if (ledge_word_flag(arguments)) {
        ledge_entity_face_player(firing->world, firing->owner);
    }
}

const LedgeAction ledge_action_face_player = {
    .name = "face_player",
    .description = "Turns the entity to the player.",
    LEDGE_TAKES_FLAG(LEDGE_ACTION_FLAG_TEXT),
    .run = run_face_player,
    .effects = ON_ITSELF,
};

static void run_jump(const LedgeFiring *firing, const void *arguments) {
    LedgeVector velocity = *(const LedgeVector *)arguments;
    LedgeEntity *self = firing->owner;
    int8_t facing = self->facing;
    velocity.x = velocity.x == LEDGE_UNSET ? LEDGE_UNSET : facing * velocity.x;
    ledge_entity_launch(firing->world, self, velocity);
    self->facing = facing;
}

static const LedgeParameter jump_parameters[] = {
    {LEDGE_PARAMETER(LedgeVector, y, LEDGE_NUMBER), LEDGE_SPEED_RANGE, .initial = LEDGE_UNSET,
     .description = "Pixels a tick down, so negative is up."},
    {LEDGE_PARAMETER(LedgeVector, x, LEDGE_NUMBER), LEDGE_SPEED_RANGE, .initial = LEDGE_UNSET,
     .description = "Pixels a tick ahead."},
    {0},
};

const LedgeAction ledge_action_jump = {
    .name = "jump",
    .description = "Sets the named parts of the entity's velocity.",
    LEDGE_TAKES(LedgeVector, jump_parameters),
    .run = run_jump,
    .effects = ON_ITSELF,
};

static void run_lunge(const LedgeFiring *firing, const void *arguments) {
    LedgeEntity *self = firing->owner;
    LedgeVector aim = ledge_behaviour_aim(firing->world, self, *(const LedgeFixed *)arguments);
    ledge_entity_face_player(firing->world, self);
    self->body.vx = aim.x;
    ledge_body_leave_ground(&self->body, aim.y);
}

const LedgeAction ledge_action_lunge = {
    .name = "lunge",
    .description = "Sends the entity straight at the player. It goes on so in a state with no motion and "
                   "\"gravity\": 0.",
    LEDGE_TAKES_ONE(LedgeFixed, .name = "speed", .type = LEDGE_NUMBER, LEDGE_SPEED_RANGE, .required = true,
                    .description = "Pixels a tick; negative is away."),
    .run = run_lunge,
    .effects = ON_ITSELF,
};

typedef enum Origin {
    FROM_ITSELF,
    FROM_HOME,
    FROM_PLAYER
} Origin;

typedef struct Appear {
    int32_t origin;
    LedgeVector offset;
} Appear;

static void run_appear(const LedgeFiring *firing, const void *arguments) {
    const Appear *appear = arguments;
    LedgeWorld *world = firing->world;
    LedgeEntity *self = firing->owner;
    const LedgeEntity *guide = appear->origin == FROM_PLAYER ? firing->actor : self;
    LedgeBox from = appear->origin == FROM_HOME ? ledge_behaviour_home(world, self) : guide->body.box;
    LedgeBox box = self->body.box;
    box.x = from.x + (from.width - box.width) / 2 + guide->facing * appear->offset.x;
    box.y = ledge_max(ledge_box_bottom(from) - box.height + appear->offset.y, LEDGE_SKY_LIMIT);
    bool in_room = box.x >= 0 && ledge_box_right(box) <= ledge_cell_edge(world->area.width) &&
                   box.y < ledge_cell_edge(world->area.height);
    /* It must not stand in its own way. */
    uint16_t carries = self->body.flags & LEDGE_BODY_CARRIER;
    self->body.flags &= (uint16_t)~carries;
    if (in_room && ((self->body.flags & LEDGE_BODY_FREE) || !ledge_world_is_solid(world, box))) {
        self->body.vx = self->body.vy = 0;
        ledge_body_teleport(&self->body, box);
        ledge_entity_settle(world, self);
    }
    self->body.flags |= carries;
}

static const LedgeParameter appear_parameters[] = {
    {.name = "at",
     .type = LEDGE_CHOICE,
     .offset = offsetof(Appear, origin),
     .choices = (const char *const[]){"itself", "home", "player", NULL},
     .description = "What the place is measured from."},
    {.name = "x",
     .type = LEDGE_NUMBER,
     .offset = offsetof(Appear, offset.x),
     OFFSET_RANGE,
     .description = "Pixels ahead of that."},
    {.name = "y",
     .type = LEDGE_NUMBER,
     .offset = offsetof(Appear, offset.y),
     OFFSET_RANGE,
     .description = "Pixels below it."},
    {0},
};

const LedgeAction ledge_action_appear = {
    .name = "appear",
    .description = "Puts the entity somewhere else, at rest, if it fits there.",
    LEDGE_TAKES(Appear, appear_parameters),
    .run = run_appear,
    .effects = ON_ITSELF,
};

static void run_hit_blocks(const LedgeFiring *firing, const void *arguments) {
    LedgeBox reach = ledge_box_grown(firing->owner->body.box, *(const LedgeFixed *)arguments);
    LedgeSpan span = ledge_span_inside(&firing->world->area, reach);
    for (int32_t row = span.top; row <= span.bottom; row++) {
        for (int32_t column = span.left; column <= span.right; column++) {
            ledge_block_fire(firing->world, firing->owner, LEDGE_ON_HIT, (LedgeCell){column, row});
        }
    }
}

const LedgeAction ledge_action_hit_blocks = {
    .name = "hit_blocks",
    .description =
        "Fires `hit` at the blocks round the entity, as a shell would: bricks break, and boxes open.",
    LEDGE_TAKES_ONE(LedgeFixed, .name = "within", .type = LEDGE_NUMBER, .maximum = 8 * LEDGE_TILE,
                    .required = true, .description = "Pixels from its body."),
    .run = run_hit_blocks,
    .effects = LEDGE_NEEDS_OWNER | LEDGE_CHANGES_CELLS,
};

static void run_damage(const LedgeFiring *firing, const void *arguments) {
    ledge_behaviour_damage(firing->world, firing->owner, ledge_word_amount(arguments));
}

const LedgeAction ledge_action_damage = {
    .name = "damage",
    .description = "Takes health from the entity. With none left, it is beaten.",
    LEDGE_TAKES_AMOUNT("amount", -LEDGE_AMOUNT_LIMIT, "How much; negative gives it back."),
    .run = run_damage,
    .effects = ON_ITSELF,
};

static void run_remove(const LedgeFiring *firing, const void *arguments) {
    if (ledge_word_flag(arguments)) {
        ledge_world_remove(firing->world, firing->owner);
    }
}

const LedgeAction ledge_action_remove = {
    .name = "remove",
    .description = "Takes the entity away for good, without its being beaten.",
    LEDGE_TAKES_FLAG(LEDGE_ACTION_FLAG_TEXT),
    .run = run_remove,
    .effects = ON_ITSELF,
};
