#include "analysis/solver/inputs.h"

#include "platformer/profile.h"

#include <string.h>

enum {
    LEFT = LEDGE_BUTTON_LEFT,
    RIGHT = LEDGE_BUTTON_RIGHT,
    UP = LEDGE_BUTTON_UP,
    DOWN = LEDGE_BUTTON_DOWN,
    JUMP = LEDGE_BUTTON_JUMP,
    RUN = LEDGE_BUTTON_RUN,
    ACTION = LEDGE_BUTTON_ACTION,
};

static void add(LedgeInputs *inputs, uint32_t buttons) {
    inputs->buttons[inputs->count++] = (LedgeButtons)buttons;
}

/* Onward comes first, so that it and not a twitch stands for the states that they share. */
static void add_steered(LedgeInputs *inputs, const LedgeEntity *self, uint32_t buttons) {
    bool leftward = self->body.vx < 0;
    add(inputs, buttons | (leftward ? LEFT : RIGHT) | RUN);
    add(inputs, buttons);
    add(inputs, buttons | (leftward ? RIGHT : LEFT) | RUN);
}

/* Each move of an ability that is ready, unless the same buttons are there already. */
static void add_moves(LedgeInputs *inputs, const LedgeWorld *world, const LedgeEntity *self) {
    LedgeButtons moves[LEDGE_MOVE_LIMIT];
    size_t count = ledge_player_moves(world, self, moves, LEDGE_COUNT(moves));
    for (size_t index = 0; index < count; index++) {
        LedgeInputs steered = {.count = 0};
        add_steered(&steered, self, moves[index]);
        for (int32_t way = 0; way < steered.count; way++) {
            if (!memchr(inputs->buttons, steered.buttons[way], (size_t)inputs->count)) {
                add(inputs, steered.buttons[way]);
            }
        }
    }
}

static LedgeBox widened(LedgeBox box, LedgeFixed margin) {
    return (LedgeBox){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

/* Of all the cells of those that are near. */
static uint32_t traits_of_platforms(const LedgeWorld *world, LedgeBox around) {
    uint32_t traits = 0;
    for (uint32_t index = 1; world->level->mechanisms && index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        const LedgeArea *area =
            ledge_box_overlaps(entity->body.box, around) ? ledge_entity_cells(world, entity) : NULL;
        for (int32_t cell = 0; area && cell < area->width * area->height; cell++) {
            traits |= world->tiles[world->cells[area->first_cell + (uint32_t)cell]].traits;
        }
    }
    return traits;
}

static bool is_warp_near(const LedgeWorld *world, LedgeBox around) {
    for (uint32_t index = 1; index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (ledge_box_overlaps(entity->body.box, around) &&
            ledge_entity_kind(world, entity)->type->destination) {
            return true;
        }
    }
    return false;
}

LedgeInputs ledge_useful_inputs(const LedgeSurvey *survey, const LedgeWorld *world, bool thorough) {
    const LedgeEntity *self = ledge_player_entity(world);
    const LedgePlayer *player = ledge_player(world);
    LedgeBox around = widened(self->body.box, LEDGE_TILE / 2);
    uint32_t traits = ledge_world_traits_in(world, around) | traits_of_platforms(world, around);
    uint32_t read = survey->buttons_read;
    bool standing = ledge_body_is_standing(&self->body);
    bool falling = self->machine.state == LEDGE_PLAYER_FALL && !ledge_player_can_take_off(world);
    bool paddles = (traits & LEDGE_SWIM) && world->level->handling->swim_vertical_speed > 0;
    bool upright = (traits & LEDGE_CLIMB) || paddles || is_warp_near(world, around);
    bool big = player->progress.form != LEDGE_FORM_SMALL;

    LedgeInputs inputs = {.count = 0};
    if (!falling || thorough || (read & JUMP) || (traits & LEDGE_SWIM)) {
        add_steered(&inputs, self, JUMP);
    }
    if (upright || thorough || (read & UP)) {
        add(&inputs, self->machine.state == LEDGE_PLAYER_JUMP ? UP | JUMP : UP);
    }
    if (upright || thorough || (read & DOWN) || (big && standing)) {
        add(&inputs, DOWN);
    }
    if (standing && ((traits & (LEDGE_ONE_WAY | LEDGE_STACK_TOP)) || self->body.carrier)) {
        add(&inputs, DOWN | JUMP);
    }
    if (big && (player->crouching || (standing && thorough))) {
        add(&inputs, DOWN | JUMP | LEFT | RUN);
        add(&inputs, DOWN | JUMP | RIGHT | RUN);
    }
    if (thorough && standing) {
        add(&inputs, LEFT);
        add(&inputs, RIGHT);
    }
    if (player->progress.form == LEDGE_FORM_FIRE || (read & RUN)) {
        add(&inputs, RUN);
    }
    if (read & ACTION) {
        add_steered(&inputs, self, ACTION);
    }
    add_steered(&inputs, self, 0);
    add_moves(&inputs, world, self);
    return inputs;
}
