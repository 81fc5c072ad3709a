/* Conditions on whoever set the rule off. */
#include "platformer/vocabulary/words.h"

#include <string.h>

/* By name, because an entity with settings of its own has a kind of its own. */
static bool holds_entity(const LedgeFiring *firing, const void *arguments) {
    const char *wanted = firing->world->level->kinds[ledge_word_index(arguments)].name;
    return strcmp(ledge_entity_kind(firing->world, firing->actor)->name, wanted) == 0;
}

const LedgeCondition ledge_condition_entity = {
    .name = "entity",
    .description = "The actor is this entity. `by` must allow it too.",
    LEDGE_TAKES_NAME("name", LEDGE_ENTITY, "Which entity."),
    .holds = holds_entity,
    .effects = LEDGE_NO_EFFECT,
};

typedef enum Side {
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_TOP,
    SIDE_BOTTOM
} Side;

static const char *const side_names[] = {"left", "right", "top", "bottom", NULL};

static Side side_touched(const LedgeFiring *firing) {
    if (firing->trigger == LEDGE_ON_LAND || firing->trigger == LEDGE_ON_STAND) {
        return SIDE_TOP;
    }
    if (firing->trigger == LEDGE_ON_BUMP || firing->trigger == LEDGE_ON_JOLT) {
        return SIDE_BOTTOM;
    }
    if (firing->trigger != LEDGE_ON_SIDE && firing->trigger != LEDGE_ON_HIT) {
        LedgeBox before = ledge_body_previous_box(&firing->actor->body);
        LedgeBox cell = ledge_firing_box(firing);
        if (ledge_box_bottom(before) <= cell.y) {
            return SIDE_TOP;
        }
        if (before.y >= ledge_box_bottom(cell)) {
            return SIDE_BOTTOM;
        }
        return ledge_box_centre(before).x > ledge_box_centre(cell).x ? SIDE_RIGHT : SIDE_LEFT;
    }
    return ledge_firing_actor_side(firing) > 0 ? SIDE_RIGHT : SIDE_LEFT;
}

static bool holds_side(const LedgeFiring *firing, const void *arguments) {
    return ledge_firing_is_here(firing) && side_touched(firing) == (Side)ledge_word_index(arguments);
}

const LedgeCondition ledge_condition_side = {
    .name = "side",
    .description = "The actor touches the block on this side, or comes from it.",
    LEDGE_TAKES_CHOICE("name", side_names, "A side of the block."),
    .holds = holds_side,
    .effects = LEDGE_NEEDS_CELL,
};

static const char *const facing_names[] = {"left", "right", NULL};

static bool holds_facing(const LedgeFiring *firing, const void *arguments) {
    return (firing->actor->facing > 0) == (ledge_word_index(arguments) == SIDE_RIGHT);
}

const LedgeCondition ledge_condition_facing = {
    .name = "facing",
    .description = "The actor faces this way.",
    LEDGE_TAKES_CHOICE("direction", facing_names, "Which way."),
    .holds = holds_facing,
    .effects = LEDGE_NO_EFFECT,
};

/* `before` is in the frame of the world's cells. */
static bool overlaps_block(const LedgeWorld *world, LedgeBox before, int32_t tile) {
    const LedgeBlock *block = &world->level->blocks[tile];
    LedgeCell last = {ledge_cell_of(ledge_box_right(before) - 1),
                      ledge_cell_of(ledge_box_bottom(before) - 1)};
    for (int32_t row = ledge_cell_of(before.y); row <= last.row + block->cells_above; row++) {
        for (int32_t column = ledge_cell_of(before.x); column <= last.column; column++) {
            LedgeCell cell = {column, row};
            if (ledge_world_tile(world, cell) == tile &&
                ledge_box_overlaps(before, ledge_block_hitbox(block, cell))) {
                return true;
            }
        }
    }
    return false;
}

static bool was_in_block(const LedgeFiring *firing) {
    const LedgeWorld *world = firing->world;
    int32_t tile = ledge_world_tile_at(world, firing->index);
    LedgeCell cell;
    const LedgeEntity *platform =
        ledge_firing_is_on_platform(firing)
            ? ledge_carrier_of_area(world, ledge_map_locate(world->map, firing->index, &cell))
            : NULL;
    if (!platform) {
        return overlaps_block(world, ledge_body_previous_box(&firing->actor->body), tile);
    }
    LedgeWorld frame = ledge_carrier_frame(world, platform);
    LedgeBody local = ledge_carrier_local_body(platform, &firing->actor->body);
    return overlaps_block(&frame, ledge_body_previous_box(&local), tile);
}

static bool holds_entering(const LedgeFiring *firing, const void *arguments) {
    return (ledge_firing_is_here(firing) && !was_in_block(firing)) == ledge_word_flag(arguments);
}

const LedgeCondition ledge_condition_entering = {
    .name = "entering",
    .description =
        "A tick ago the actor overlapped no cell of this block. Arriving by teleport is not entering.",
    LEDGE_TAKES_FLAG(LEDGE_CONDITION_FLAG_TEXT),
    .holds = holds_entering,
    .effects = LEDGE_NEEDS_CELL,
};

static bool holds_inside(const LedgeFiring *firing, const void *arguments) {
    LedgeVector centre = ledge_box_centre(firing->actor->body.box);
    bool inside = ledge_firing_is_here(firing) &&
                  ledge_box_overlaps(ledge_firing_box(firing), (LedgeBox){centre.x, centre.y, 1, 1});
    return inside == ledge_word_flag(arguments);
}

const LedgeCondition ledge_condition_inside = {
    .name = "inside",
    .description = "The actor's centre is in the cell, which is true of one cell at a time.",
    LEDGE_TAKES_FLAG(LEDGE_CONDITION_FLAG_TEXT),
    .holds = holds_inside,
    .effects = LEDGE_NEEDS_CELL,
};

typedef struct Speed {
    LedgeFixed at_least;
} Speed;

static const LedgeParameter speed_parameters[] = {
    {LEDGE_PARAMETER(Speed, at_least, LEDGE_NUMBER), .required = true, .maximum = LEDGE_SPEED_LIMIT,
     .description = "Pixels per tick."},
    {0},
};

static bool holds_falling(const LedgeFiring *firing, const void *arguments) {
    const LedgeBody *body = &firing->actor->body;
    return (body->impact.y ? body->impact.y : body->vy) >= ((const Speed *)arguments)->at_least;
}

const LedgeCondition ledge_condition_falling = {
    .name = "falling",
    .description = "The actor is falling, or has just landed, at least this fast.",
    LEDGE_TAKES(Speed, speed_parameters),
    .holds = holds_falling,
    .effects = LEDGE_NO_EFFECT,
};

static bool holds_speed(const LedgeFiring *firing, const void *arguments) {
    const LedgeBody *body = &firing->actor->body;
    return ledge_abs(body->impact.x ? body->impact.x : body->vx) >= ((const Speed *)arguments)->at_least;
}

const LedgeCondition ledge_condition_speed = {
    .name = "speed",
    .description = "The actor is moving sideways, or has just met a wall, at least this fast.",
    LEDGE_TAKES(Speed, speed_parameters),
    .holds = holds_speed,
    .effects = LEDGE_NO_EFFECT,
};
