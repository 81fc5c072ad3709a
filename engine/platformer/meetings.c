/* Entities that overlap. The grid finds the pairs first, and the responses come after. */
#include "base/out_of_line.h"
#include "ledge/grid.h"
#include "platformer/behaviour/behaviour.h"
#include "platformer/phases.h"
#include "sim/contacts.h"
#include "sim/internals.h"

/* Feet that were this far below an enemy's top, or less, still stomp it. */
#define STOMP_LENIENCE LEDGE_FIXED(7)

/* Above a friend's head, for a bounce. */
#define HEADROOM (LEDGE_TILE / 2)

/* Long enough for the bounce to take the player clear of a second enemy. */
enum {
    STOMP_GRACE_TICKS = 8
};

/* What a player's meetings in one tick add up to. Zeroed, it is nothing. */
typedef struct Verdict {
    bool stomped, hurt;
    LedgeFixed highest_top; /* of those stomped */
    LedgeFixed bounce;      /* the player's velocity down after a stomp, if a rule has set one */
} Verdict;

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

static LedgeEntity as_it_was(const LedgeEntity *entity) {
    LedgeEntity before = *entity;
    before.body.box = ledge_body_previous_box(&entity->body);
    return before;
}

bool ledge_entities_had_met(const LedgeWorld *world, const LedgeEntity *first, const LedgeEntity *second) {
    const LedgeEntity before[] = {as_it_was(first), as_it_was(second)};
    return !((first->body.flags | second->body.flags) & LEDGE_BODY_TELEPORTED) &&
           ledge_box_overlaps(before[0].body.box, before[1].body.box) &&
           shapes_overlap(world, &before[0], &before[1]);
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
    if (second_kind->type->meet && ledge_entity_is_tangible(first) && ledge_entity_is_tangible(second)) {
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

/* Whether the player touches an entity, or skipped through it. If so, `target` is the part that they met. */
static bool player_touches(const LedgeWorld *world, const LedgeEntity *self, const LedgeEntity *other,
                           LedgeBox *target) {
    LedgeShape shape = ledge_entity_shape(world, self, ledge_body_passage(&self->body));
    return piece_overlaps(world, other, &shape, target) && ledge_body_passed(&self->body, *target);
}

static void note_stomp(Verdict *verdict, LedgeFixed top) {
    verdict->highest_top = verdict->stomped ? ledge_min(verdict->highest_top, top) : top;
    verdict->stomped = true;
}

static void meet_player(LedgeWorld *world, LedgeEntity *self, LedgeEntity *other, Verdict *verdict) {
    LedgePlayer *player = ledge_player_of(world, self);
    const LedgeEntityType *type = ledge_entity_kind(world, other)->type;
    LedgeBox target;
    if (!player_touches(world, self, other, &target) ||
        (ledge_player_has_abilities(world, self) && ledge_abilities_meet(world, self, other))) {
        return;
    }
    if (ledge_entity_kind(world, self)->type->meet) {
        ledge_entity_kind(world, self)->type->meet(world, self, other);
        if (!ledge_entity_is_tangible(other)) {
            return;
        }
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
    const LedgeBody before = self->body;
    if (type->meet_player) {
        meeting = type->meet_player(world, other, came_from_above(&self->body, &other->body, target));
    }
    if (meeting == LEDGE_MEETING_STOMPED || meeting == LEDGE_MEETING_BOUNCED) {
        /* The bounce must not undo a rule's `launch` or `teleport`. */
        bool has_rules = ledge_behaviour_of(type) != NULL;
        bool was_sent = has_rules && (self->body.box.x != before.box.x ||
                                      ledge_box_bottom(self->body.box) != ledge_box_bottom(before.box));
        note_stomp(verdict, was_sent ? ledge_box_bottom(self->body.box) : target.y);
        verdict->bounce =
            has_rules && self->body.vy < ledge_min(before.vy, 0) ? self->body.vy : verdict->bounce;
    }
    if (meeting == LEDGE_MEETING_STOMPED) {
        ledge_player_score_chain(world, &player->chain, centre);
    }
    verdict->hurt |= meeting == LEDGE_MEETING_HURTS;
}

/* Players pass through each other, so none can trap another. One who comes down on a head bounces, unless
 * they hold down or have no room above. */
static void meet_friend(const LedgeWorld *world, const LedgeEntity *self, const LedgeEntity *friend,
                        Verdict *verdict) {
    const LedgeBody *body = &self->body;
    LedgeBox target;
    LedgeBox above = {body->box.x, friend->body.box.y - body->box.height - HEADROOM, body->box.width,
                      body->box.height + HEADROOM};
    if (!ledge_body_is_standing(body) && body->vy > 0 &&
        !(ledge_player_of(world, self)->held & LEDGE_BUTTON_DOWN) &&
        self->machine.state == LEDGE_PLAYER_FALL && player_touches(world, self, friend, &target) &&
        came_from_above(body, &friend->body, target) && !ledge_world_is_solid(world, above)) {
        note_stomp(verdict, target.y);
    }
}

static void bounce(LedgeWorld *world, LedgeEntity *self, const Verdict *verdict) {
    LedgeFixed vy = verdict->bounce ? verdict->bounce : -world->level->physics.stomp_speed;
    ledge_body_shift_y(world, &self->body,
                       ledge_min(0, verdict->highest_top - ledge_box_bottom(self->body.box)));
    ledge_entity_launch(world, self, (LedgeVector){LEDGE_UNSET, vy});
    ledge_player_of(world, self)->grace = STOMP_GRACE_TICKS;
    LedgeVector feet = {ledge_box_centre(self->body.box).x, verdict->highest_top};
    ledge_world_sound(world, "stomp", feet);
    ledge_world_effect(world, "dust", feet);
}

static inline LedgePairs find_pairs(LedgeWorld *world) {
    LedgePairs pairs = {0};
    if (!ledge_grid_build(world->grid, LEDGE_BOXES(world->entities.items, body.box, world->entities.count)) ||
        !ledge_grid_pairs(world->grid, &pairs)) {
        world->out_of_memory = true;
    }
    return pairs;
}

/* Tests each player with all the space that they passed, so that no fall is too fast to stomp. For one who is
 * not fast, that is only their box. */
static LedgePairs find_swept_pairs(LedgeWorld *world) {
    LedgeBox boxes[LEDGE_PLAYER_LIMIT];
    LEDGE_EACH_PLAYER(player, world) {
        boxes[ledge_entity_number(player)] = player->body.box;
        player->body.box = ledge_body_passage(&player->body);
    }
    LedgePairs pairs = find_pairs(world);
    LEDGE_EACH_PLAYER(player, world) {
        player->body.box = boxes[ledge_entity_number(player)];
    }
    return pairs;
}

/* Of two that meet: a player, or else one that a player owns, comes first. */
static int32_t precedence(const LedgeWorld *world, const LedgeEntity *entity) {
    return ledge_entity_is_player(world, entity) ? 2 : (entity->flags & LEDGE_ENTITY_OWNED) != 0;
}

LEDGE_OUT_OF_LINE static void meet_in_party(LedgeWorld *world, LedgeEntity *first, LedgeEntity *second,
                                            Verdict *verdicts) {
    LedgeEntity *self = precedence(world, second) > precedence(world, first) ? second : first;
    LedgeEntity *other = self == first ? second : first;
    LedgeEntity *before = ledge_act_begin(world, self);
    if (!ledge_entity_is_player(world, self)) {
        meet_each_other(world, first, second);
    } else if (ledge_player_is_present(world, self) && ledge_entity_is_player(world, other)) {
        meet_friend(world, self, other, &verdicts[ledge_entity_number(self)]);
        meet_friend(world, other, self, &verdicts[ledge_entity_number(other)]);
    } else if (ledge_player_is_present(world, self)) {
        meet_player(world, self, other, &verdicts[ledge_entity_number(self)]);
    }
    ledge_act_end(world, before);
}

/* `verdicts` goes by the players' numbers. */
static inline void meet(LedgeWorld *world, LedgeEntity *first, LedgeEntity *second, Verdict *verdicts) {
    if (!ledge_entity_is_tangible(first) || !ledge_entity_is_tangible(second)) {
        return;
    }
    if (ledge_is_party(world)) {
        meet_in_party(world, first, second, verdicts);
    } else if (first != ledge_player_entity(world)) {
        meet_each_other(world, first, second);
    } else if (ledge_player_is_present(world, first)) {
        meet_player(world, first, second, verdicts);
    }
}

static bool can_cross(const LedgeWorld *world, const LedgeEntity *first, const LedgeEntity *second) {
    return ledge_entity_is_tangible(first) && ledge_entity_is_tangible(second) &&
           shapes_overlap(world, first, second);
}

/* One that the meeting turned stays where it happened, or it would turn on the wrong side of the other. */
static void go_on(const LedgeWorld *world, LedgeEntity *entity, const LedgeEntity *before, LedgeBox met_at) {
    LedgeBox *box = &entity->body.box;
    if (box->x != met_at.x || ledge_box_bottom(*box) != ledge_box_bottom(met_at)) {
        return; /* it has been sent somewhere */
    }
    box->x = before->body.box.x;
    box->y = ledge_box_bottom(before->body.box) - box->height;
    if (entity->facing != before->facing && !(entity->body.flags & LEDGE_BODY_CARRIER)) {
        ledge_body_shift_x(world, &entity->body, met_at.x - box->x);
    }
}

/* Those that went through each other meet where they first touched. */
LEDGE_OUT_OF_LINE static void meet_crossings(LedgeWorld *world, Verdict *verdicts) {
    ledge_crossings_find(world, can_cross);
    for (uint32_t index = 0; index < world->internals->crossings.count; index++) {
        LedgeCrossing crossing = world->internals->crossings.items[index];
        LedgeEntity *first = &world->entities.items[crossing.first];
        LedgeEntity *second = &world->entities.items[crossing.second];
        LedgeBox target;
        if ((ledge_entity_is_player(world, first) && player_touches(world, first, second, &target)) ||
            (ledge_entity_is_player(world, second) && player_touches(world, second, first, &target))) {
            continue;
        }
        const LedgeEntity before[] = {*first, *second};
        const LedgeBox met_at[] = {ledge_body_box_at(&first->body, crossing.time),
                                   ledge_body_box_at(&second->body, crossing.time)};
        first->body.box = met_at[0];
        second->body.box = met_at[1];
        meet(world, first, second, verdicts);
        go_on(world, first, &before[0], met_at[0]);
        go_on(world, second, &before[1], met_at[1]);
    }
}

static bool any_is_fast(const LedgeWorld *world) {
    const LedgeEntity *end = world->entities.items + world->entities.count;
    for (const LedgeEntity *entity = world->entities.items + 1; entity < end; entity++) {
        if (!ledge_body_is_slow(&entity->body) && ledge_body_is_fast(&entity->body) &&
            ledge_entity_is_tangible(entity)) {
            return true;
        }
    }
    return ledge_body_is_fast(&ledge_player_entity(world)->body);
}

void ledge_entities_meet(LedgeWorld *world) {
    Verdict verdicts[LEDGE_PLAYER_LIMIT] = {0};
    bool has_crossings = any_is_fast(world);
    if (has_crossings) {
        meet_crossings(world, verdicts);
    }
    LedgePairs pairs = has_crossings || ledge_is_party(world) ? find_swept_pairs(world) : find_pairs(world);
    if (pairs.count == 0 && !has_crossings) {
        return;
    }
    for (size_t index = 0; index < pairs.count; index++) {
        meet(world, &world->entities.items[pairs.items[index].first],
             &world->entities.items[pairs.items[index].second], verdicts);
    }
    LEDGE_EACH_PLAYER(player, world) {
        const Verdict *verdict = &verdicts[ledge_entity_number(player)];
        if (verdict->stomped) {
            bounce(world, player, verdict);
        } else if (verdict->hurt && ledge_player_of(world, player)->grace == 0) {
            ledge_player_take_hit(world, player, true);
        }
    }
}
