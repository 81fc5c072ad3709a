/* Entities that overlap. The grid finds the pairs first, and the responses come after. */
#include "ledge/grid.h"
#include "platformer/phases.h"
#include "sim/contacts.h"

/* Feet that were this far below an enemy's top, or less, still stomp it. */
#define STOMP_LENIENCE LEDGE_FIXED(7)

/* Long enough for the bounce to take the player clear of a second enemy. */
enum {
    STOMP_GRACE_TICKS = 8
};

/* What the player's meetings in one tick add up to. */
typedef struct Verdict {
    bool stomped, hurt;
    LedgeFixed highest_top; /* of those stomped */
} Verdict;

static bool is_tangible(const LedgeEntity *entity) {
    return !(entity->flags & (LEDGE_ENTITY_GONE | LEDGE_ENTITY_INTANGIBLE));
}

/* Whether any piece of an entity overlaps a shape. If so, `bounds` is set to that piece's. */
static bool piece_overlaps(const LedgeWorld *world, const LedgeEntity *entity, const LedgeShape *shape,
                           LedgeBox *bounds) {
    LedgeBox pieces[LEDGE_PIECE_LIMIT];
    size_t count = ledge_entity_pieces(world, entity, pieces);
    for (size_t index = 0; index < count; index++) {
        LedgeShape piece = ledge_entity_shape(world, entity, pieces[index]);
        if (ledge_shape_overlaps(&piece, shape)) {
            *bounds = ledge_shape_bounds(&piece);
            return true;
        }
    }
    return false;
}

static bool shapes_overlap(const LedgeWorld *world, const LedgeEntity *first, const LedgeEntity *second) {
    LedgeBox pieces[LEDGE_PIECE_LIMIT];
    size_t count = ledge_entity_pieces(world, first, pieces);
    for (size_t index = 0; index < count; index++) {
        LedgeShape piece = ledge_entity_shape(world, first, pieces[index]);
        LedgeBox bounds;
        if (piece_overlaps(world, second, &piece, &bounds)) {
            return true;
        }
    }
    return false;
}

static bool is_plain_box(const LedgeKind *kind) {
    return !kind->hurt && !kind->type->pieces;
}

static void meet_each_other(LedgeWorld *world, LedgeEntity *first, LedgeEntity *second) {
    const LedgeKind *first_kind = ledge_entity_kind(world, first);
    const LedgeKind *second_kind = ledge_entity_kind(world, second);
    if ((!first_kind->type->meet && !second_kind->type->meet) ||
        (!(is_plain_box(first_kind) && is_plain_box(second_kind)) && !shapes_overlap(world, first, second))) {
        return;
    }
    if (first_kind->type->meet) {
        first_kind->type->meet(world, first, second);
    }
    if (second_kind->type->meet && is_tangible(first) && is_tangible(second)) {
        second_kind->type->meet(world, second, first);
    }
}

static bool stands_on_cells(const LedgeBody *body) {
    return ledge_body_is_standing(body) && !body->carrier;
}

/* A stomp is told from a hit by where the player's bottom was on the previous tick. */
static bool came_from_above(const LedgeBody *player, const LedgeBody *other, LedgeBox target) {
    /* On a hill the player's feet may have been above it, though the two only walked into each other. */
    if ((player->flags & LEDGE_BODY_WAS_STANDING) && stands_on_cells(player) && stands_on_cells(other)) {
        return false;
    }
    LedgeFixed previous_top = target.y - (ledge_box_bottom(other->box) - other->previous_bottom);
    LedgeFixed lenience =
        player->flags & LEDGE_BODY_WAS_STANDING ? 0 : ledge_min(STOMP_LENIENCE, target.height / 2);
    return player->previous_bottom <= previous_top + lenience;
}

static void meet_player(LedgeWorld *world, LedgeEntity *other, Verdict *verdict) {
    LedgePlayer *player = ledge_player(world);
    const LedgeEntity *self = ledge_player_entity(world);
    const LedgeEntityType *type = ledge_entity_kind(world, other)->type;
    LedgeShape shape = ledge_entity_shape(world, self, ledge_body_passage(&self->body));
    LedgeBox target;
    if (!piece_overlaps(world, other, &shape, &target) || !ledge_body_passed(&self->body, target)) {
        return;
    }
    LedgeVector centre = ledge_box_centre(target);
    if (type->role == LEDGE_ROLE_ENEMY && player->star > 0) {
        int32_t away = centre.x < ledge_box_centre(self->body.box).x ? -1 : 1;
        if (ledge_entity_strike(world, other, LEDGE_BLOW_STAR, away)) {
            ledge_player_score_chain(world, &player->chain, centre);
        }
        return;
    }
    LedgeMeeting meeting = type->role == LEDGE_ROLE_ENEMY ? LEDGE_MEETING_HURTS : LEDGE_MEETING_HARMLESS;
    if (type->meet_player) {
        meeting = type->meet_player(world, other, came_from_above(&self->body, &other->body, target));
    }
    if (meeting == LEDGE_MEETING_STOMPED) {
        verdict->stomped = true;
        verdict->highest_top = ledge_min(verdict->highest_top, target.y);
        ledge_player_score_chain(world, &player->chain, centre);
    }
    verdict->hurt |= meeting == LEDGE_MEETING_HURTS;
}

static void bounce(LedgeWorld *world, LedgeFixed top) {
    LedgeEntity *self = ledge_player_entity(world);
    ledge_body_shift_y(world, &self->body, ledge_min(0, top - ledge_box_bottom(self->body.box)));
    ledge_entity_launch(world, self, (LedgeVector){LEDGE_UNSET, -world->level->physics.stomp_speed});
    ledge_player(world)->grace = STOMP_GRACE_TICKS;
    LedgeVector feet = {ledge_box_centre(self->body.box).x, top};
    ledge_world_sound(world, "stomp", feet);
    ledge_world_effect(world, "dust", feet);
}

/* The player is tested with all the space that they passed, so that no fall is too fast to stomp. */
static LedgePairs find_pairs(LedgeWorld *world) {
    LedgeBody *player = &ledge_player_entity(world)->body;
    LedgeBox box = player->box;
    player->box = ledge_body_passage(player);
    LedgePairs pairs = {0};
    if (!ledge_grid_build(world->grid, LEDGE_BOXES(world->entities.items, body.box, world->entities.count)) ||
        !ledge_grid_pairs(world->grid, &pairs)) {
        world->out_of_memory = true;
    }
    player->box = box;
    return pairs;
}

void ledge_entities_meet(LedgeWorld *world) {
    LedgePairs pairs = find_pairs(world);
    Verdict verdict = {.highest_top = INT32_MAX};
    for (size_t index = 0; index < pairs.count; index++) {
        LedgeEntity *first = &world->entities.items[pairs.items[index].first];
        LedgeEntity *second = &world->entities.items[pairs.items[index].second];
        if (!is_tangible(first) || !is_tangible(second)) {
            continue;
        }
        if (first != ledge_player_entity(world)) {
            meet_each_other(world, first, second);
        } else if (ledge_player_is_present(world)) {
            meet_player(world, second, &verdict);
        }
    }
    if (verdict.stomped) {
        bounce(world, verdict.highest_top);
    } else if (verdict.hurt && ledge_player(world)->grace == 0) {
        ledge_player_hurt(world);
    }
}
