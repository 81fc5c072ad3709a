/* Finding a safe place for a player beside a friend. It is one that the friend could walk or drop to, so
 * nobody is put behind a wall. */
#include "platformer/behaviour/behaviour.h"
#include "platformer/framing/framing.h"
#include "platformer/party/party.h"
#include "platformer/phases.h"
#include "platformer/rates.h"
#include "sim/carrier_cells.h"
#include "sim/contacts.h"
#include "sim/sweep.h"

#define STEP (5 * LEDGE_TILE / 4)     /* between the places that are tried */
#define DEEPEST_DROP (5 * LEDGE_TILE) /* so that a friend who keeps jumping still has a floor */
#define FOE_MARGIN (2 * LEDGE_TILE)
#define CELL_MARGIN LEDGE_FIXED(6)

/* Of safe places, the one with the least cost is taken. */
enum {
    COST_OF_A_ROW = 2, /* below or above the friend */
    COST_OF_SHARING = 3,
};

/* In steps toward the side that is wanted. */
static const int32_t PLACES[] = {1, -1, 2, -2, 0, 3, -3};

/* A friend's very place may be a tight one, and is taken on trust where a plugin's action does not say what
 * it does. Any other is held to be `strict`. */
static bool block_is_dangerous(const LedgeLevel *level, const LedgeBlock *block, bool strict) {
    for (size_t index = 0; index < block->rule_count; index++) {
        const LedgeRule *rule = &block->rules[index];
        for (size_t step = 0; (rule->by & LEDGE_BY_PLAYER) && step < rule->action_count; step++) {
            uint32_t effects = ledge_action_effects(level, rule->actions[step].action);
            if ((effects & (LEDGE_HARMS | LEDGE_TELEPORTS_ACTOR)) ||
                (strict && effects == LEDGE_EFFECTS_UNKNOWN)) {
                return true;
            }
        }
    }
    return false;
}

static bool has_dangerous_cell(const LedgeWorld *world, const LedgeArea *area, LedgeBox box, bool strict) {
    LedgeSpan span = ledge_span_inside(area, ledge_box_grown(box, strict ? CELL_MARGIN : 1));
    for (int32_t row = span.top; row <= span.bottom; row++) {
        for (int32_t column = span.left; column <= span.right; column++) {
            int32_t tile = ledge_world_tile_at(world, ledge_area_index(area, (LedgeCell){column, row}));
            if (block_is_dangerous(world->level, &world->level->blocks[tile], strict)) {
                return true;
            }
        }
    }
    return false;
}

/* There is no telling what a fixture in C does to one who meets it, so it is taken to hurt. */
static bool may_hurt(const LedgeWorld *world, const LedgeEntity *entity) {
    const LedgeEntityType *type = ledge_entity_kind(world, entity)->type;
    if (type->role == LEDGE_ROLE_ENEMY ||
        (type->role == LEDGE_ROLE_SHOT && ledge_shot_is_hostile(world, entity))) {
        return true;
    }
    return ledge_behaviour_of(type) ? ledge_behaviour_may_hurt(world, entity)
                                    : type->role == LEDGE_ROLE_FIXTURE && type->meet_player;
}

/* A chain's body is already all that it sweeps, so it needs no margin. */
static bool threatens(const LedgeWorld *world, const LedgeEntity *entity, LedgeBox box) {
    return ledge_entity_is_tangible(entity) && may_hurt(world, entity) &&
           (!ledge_entity_kind(world, entity)->type->pieces || ledge_box_overlaps(entity->body.box, box));
}

static bool is_dangerous(const LedgeWorld *world, const LedgeBody *body, bool strict) {
    LedgeBox surroundings = ledge_box_grown(body->box, FOE_MARGIN);
    for (uint32_t index = 1; index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (ledge_box_overlaps(entity->body.box, surroundings) &&
            (threatens(world, entity, body->box) ||
             (ledge_body_has_cells(&entity->body) &&
              has_dangerous_cell(world, ledge_carrier_area(world, entity),
                                 ledge_carrier_local_body(entity, body).box, strict)))) {
            return true;
        }
    }
    return has_dangerous_cell(world, &world->area, body->box, strict);
}

static bool is_in_picture(const LedgeWorld *world, LedgeBox box) {
    LedgeBox bounds = ledge_framing_bounds(world, box);
    return box.x >= bounds.x && ledge_box_right(box) <= ledge_box_right(bounds) &&
           (box.y >= bounds.y || bounds.y == 0) && ledge_box_bottom(box) <= ledge_box_bottom(bounds) &&
           ledge_party_has_room_for(world, box);
}

/* Lets a body down to a floor or into water. A foot on the very brink does not count. */
static bool comes_to_rest(const LedgeWorld *world, LedgeBody *body) {
    for (LedgeFixed fallen = 0; fallen <= DEEPEST_DROP; fallen += LEDGE_TILE / 2) {
        if (ledge_point_has(world, ledge_box_centre(body->box), LEDGE_SWIM)) {
            return ledge_box_bottom(body->box) < ledge_cell_edge(world->area.height - 2);
        }
        body->previous_bottom = ledge_box_bottom(body->box);
        if (!ledge_body_shift_y(world, body, LEDGE_TILE / 2)) {
            LedgeBody middle = {.box = {ledge_box_centre(body->box).x, body->box.y, 1, body->box.height},
                                .previous_bottom = ledge_box_bottom(body->box)};
            return !ledge_body_shift_y(world, &middle, LEDGE_TILE / 2);
        }
    }
    return false;
}

static bool is_safe(const LedgeWorld *world, LedgeBody *body, LedgeFixed shift) {
    return ledge_body_shift_x(world, body, shift) && comes_to_rest(world, body) &&
           !ledge_world_is_solid(world, body->box) && is_in_picture(world, body->box) &&
           !is_dangerous(world, body, shift != 0);
}

static bool is_taken(const LedgeWorld *world, const LedgeEntity *self, LedgeBox box) {
    LEDGE_EACH_PLAYER(other, world) {
        if (other != self && ledge_box_overlaps(other->body.box, box)) {
            return true;
        }
    }
    return false;
}

bool ledge_party_find_landing(const LedgeWorld *world, const LedgeEntity *self, LedgeVector feet,
                              int32_t side, LedgeBox *box) {
    LedgeBody start = {.box = ledge_player_box_at(world, self, feet), .previous_bottom = feet.y};
    /* They may be larger than the friend. */
    LedgePlace place = {world->state.area, {feet.x - LEDGE_TILE / 2, feet.y - LEDGE_TILE}};
    if (ledge_world_is_solid(world, start.box) && !ledge_entity_find_room(world, place, &start.box)) {
        return false;
    }
    int32_t least = INT32_MAX;
    for (size_t index = 0; index < LEDGE_COUNT(PLACES); index++) {
        LedgeBody body = start;
        if (!is_safe(world, &body, PLACES[index] * side * STEP)) {
            continue;
        }
        int32_t cost = COST_OF_A_ROW * (ledge_abs(ledge_box_bottom(body.box) - feet.y) / LEDGE_TILE) +
                       COST_OF_SHARING * is_taken(world, self, body.box);
        if (cost < least) {
            least = cost;
            *box = body.box;
        }
    }
    return least != INT32_MAX;
}
