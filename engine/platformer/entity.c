/* Making entities, and the things that can be asked of any of them. */
#include "platformer/fixtures/crate.h"
#include "platformer/phases.h"
#include "sim/lifetime.h"
#include "sim/sweep.h"

enum {
    EMERGING_TICKS = 32
};

static const LedgeEntityType *type_of(const LedgeWorld *world, const LedgeEntity *entity) {
    return ledge_entity_kind(world, entity)->type;
}

static void give_body(LedgeWorld *world, LedgeEntity *entity, LedgeVector foot) {
    const LedgeKind *kind = ledge_entity_kind(world, entity);
    LedgeBox box = {foot.x - kind->width / 2, foot.y - kind->height, kind->width, kind->height};
    ledge_body_teleport(&entity->body, box);
}

void ledge_entity_start(LedgeWorld *world, LedgeEntity *entity) {
    const LedgeEntityType *type = type_of(world, entity);
    if (type->watch) {
        entity->flags |= LEDGE_ENTITY_WATCHES;
    }
    if ((type->reach || type->carrier) && entity->spawn != LEDGE_NONE) {
        entity->flags |= LEDGE_ENTITY_ANCHORED;
    }
    if (type->start) {
        type->start(world, entity);
    }
    ledge_machine_start(&entity->machine, type->states, entity->machine.state, world, entity);
    entity->body.previous_x = entity->body.box.x;
    entity->body.previous_bottom = ledge_box_bottom(entity->body.box);
    ledge_world_note_carrier(world, entity);
}

void ledge_entity_settle(LedgeWorld *world, LedgeEntity *entity) {
    LedgeBody *body = &entity->body;
    if (!(body->flags & (LEDGE_BODY_FREE | LEDGE_BODY_CARRIER))) {
        ledge_slope_settle(world, body);
        if (body->vy >= 0 && ledge_body_probe(world, body)) {
            body->vy = 0;
            body->flags |= LEDGE_BODY_WAS_STANDING;
        }
        body->previous_bottom = ledge_box_bottom(body->box);
    }
}

void ledge_entities_start(LedgeWorld *world, uint32_t first) {
    uint32_t end = world->entities.count;
    for (uint32_t index = first; index < end; index++) {
        LedgeEntity *entity = &world->entities.items[index];
        LedgeVector home = ledge_entity_home(world, entity);
        give_body(world, entity, (LedgeVector){home.x + LEDGE_TILE / 2, home.y + LEDGE_TILE});
        ledge_entity_start(world, entity);
    }
    /* Only now are the platforms among them in place. */
    if (world->level->mechanisms) {
        ledge_crates_appear(world, first, end);
    }
    for (uint32_t index = first; index < end; index++) {
        ledge_entity_settle(world, &world->entities.items[index]);
    }
    ledge_riders_board(world, first, end);
}

static LedgeEntity *add(LedgeWorld *world, int32_t kind, LedgeVector foot, int32_t facing) {
    bool can_be_made = kind != LEDGE_NONE && world->level->kinds[kind].type->role != LEDGE_ROLE_PLAYER;
    LedgeEntity *entity = can_be_made ? ledge_world_add(world, kind, facing) : NULL;
    if (entity) {
        give_body(world, entity, foot);
    }
    return entity;
}

LedgeEntity *ledge_entity_spawn(LedgeWorld *world, int32_t kind, LedgeVector foot, int32_t facing) {
    LedgeEntity *entity = add(world, kind, foot, facing);
    if (entity) {
        ledge_entity_start(world, entity);
        ledge_entity_settle(world, entity);
    }
    return entity;
}

/* Starts it one step back from where it will stand, so that it arrives exactly. */
static LedgeEntity *spawn_emerging(LedgeWorld *world, int32_t kind, LedgeVector foot, LedgeCell way,
                                   int32_t facing) {
    const LedgeFixed speed = LEDGE_TILE / EMERGING_TICKS;
    LedgeVector inside = {foot.x - way.column * LEDGE_TILE, foot.y - way.row * LEDGE_TILE};
    LedgeEntity *entity = add(world, kind, inside, facing);
    if (entity) {
        entity->emerging = EMERGING_TICKS;
        entity->flags |= LEDGE_ENTITY_INTANGIBLE;
        entity->body.flags |= LEDGE_BODY_FREE | LEDGE_BODY_MOVED;
        entity->body.vx = way.column * speed;
        entity->body.vy = way.row * speed;
    }
    return entity;
}

void ledge_entity_finish_emerging(LedgeWorld *world, LedgeEntity *entity) {
    entity->flags &= (uint16_t)~LEDGE_ENTITY_INTANGIBLE;
    entity->body.flags &= (uint16_t)~LEDGE_BODY_FREE;
    entity->body.vx = entity->body.vy = 0;
    ledge_entity_start(world, entity);
    ledge_entity_settle(world, entity);
}

/* A cell that something comes out of. */
typedef struct Source {
    LedgeBox box;
    bool solid, moves;
} Source;

static LedgeEntity *spawn_from(LedgeWorld *world, int32_t kind_index, Source source, int32_t facing) {
    if (kind_index == LEDGE_NONE) {
        return NULL;
    }
    const LedgeKind *kind = &world->level->kinds[kind_index];
    int32_t ahead = facing < 0 ? -1 : 1;
    /* In the cell itself if it is open; else above it, below it, or beside it. */
    const LedgeCell ways[] = {{0, 0}, {0, -1}, {0, 1}, {ahead, 0}, {-ahead, 0}};
    for (size_t index = source.solid ? 1 : 0; index < LEDGE_COUNT(ways); index++) {
        LedgeCell way = ways[index];
        LedgeBox box =
            ledge_box_at_place((LedgeVector){source.box.x, source.box.y}, kind->width, kind->height);
        box.x += way.column * (LEDGE_TILE + ledge_max(0, kind->width - LEDGE_TILE) / 2);
        box.y += way.row > 0 ? ledge_max(kind->height, LEDGE_TILE) : way.row * LEDGE_TILE;
        if (!kind->type->embedded && ledge_world_is_solid(world, box)) {
            continue;
        }
        LedgeVector foot = {box.x + box.width / 2, ledge_box_bottom(box)};
        return source.solid && !source.moves && kind->type->role == LEDGE_ROLE_ITEM
                   ? spawn_emerging(world, kind_index, foot, way, facing)
                   : ledge_entity_spawn(world, kind_index, foot, facing);
    }
    return NULL;
}

LedgeEntity *ledge_entity_spawn_from_cell(LedgeWorld *world, int32_t kind, LedgeCell cell, int32_t facing) {
    Source source = {ledge_cell_box(cell), .solid = ledge_world_traits(world, cell) & LEDGE_SOLID};
    return spawn_from(world, kind, source, facing);
}

LedgeEntity *ledge_entity_spawn_from_platform(LedgeWorld *world, int32_t kind, uint32_t index,
                                              int32_t facing) {
    Source source = {.solid = world->tiles[world->cells[index]].traits & LEDGE_SOLID, .moves = true};
    return ledge_cells_box(world, index, &source.box) ? spawn_from(world, kind, source, facing) : NULL;
}

void ledge_entity_change(LedgeWorld *world, LedgeEntity *entity, uint16_t state) {
    ledge_machine_change(&entity->machine, type_of(world, entity)->states, state, world, entity);
}

const char *ledge_entity_state_name(const LedgeWorld *world, const LedgeEntity *entity) {
    static const char *const out_of_play[] = {
        [LEDGE_ABSENT] = "absent", [LEDGE_IN_TOW] = "tow", [LEDGE_DEAD] = "dead"};
    bool is_player = ledge_entity_is_player(world, entity);
    if (is_player && !ledge_player_is_in_play(world, entity)) {
        return out_of_play[ledge_member_of(world, entity)->presence];
    }
    const LedgeAbilityState *own = is_player ? ledge_abilities_state(world, entity) : NULL;
    if (own) {
        return own->name;
    }
    return entity->emerging ? "rise" : type_of(world, entity)->states[entity->machine.state].name;
}

LedgeVector ledge_entity_home(const LedgeWorld *world, const LedgeEntity *entity) {
    if (entity->spawn != LEDGE_NONE) {
        return world->map->spawns[entity->spawn].place.at;
    }
    LedgeBox box = entity->body.box;
    return (LedgeVector){box.x + (box.width - LEDGE_TILE) / 2, ledge_box_bottom(box) - LEDGE_TILE};
}

static bool strike_player(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction) {
    const LedgeEntityType *type = type_of(world, self);
    if (!ledge_player_is_in_play(world, self)) {
        return false;
    }
    bool crushed = blow == LEDGE_BLOW_FATAL && (self->body.flags & LEDGE_BODY_CRUSHED);
    if (type->strike ? type->strike(world, self, blow, direction) || crushed : blow == LEDGE_BLOW_FATAL) {
        ledge_player_end_run(world, self, LEDGE_DIED);
    } else if (!type->strike && blow == LEDGE_BLOW_HAZARD) {
        /* A rule that teleports and then hurts means to hurt. */
        ledge_player_take_hit(world, self, !(self->body.flags & LEDGE_BODY_TELEPORTED));
    }
    return ledge_player_is_dead(world, self);
}

bool ledge_entity_strike(LedgeWorld *world, LedgeEntity *entity, LedgeBlow blow, int32_t direction) {
    if (ledge_entity_is_player(world, entity)) {
        return strike_player(world, entity, blow, direction);
    }
    if (entity->emerging || (entity->flags & LEDGE_ENTITY_GONE)) {
        return false;
    }
    const LedgeEntityType *type = type_of(world, entity);
    bool beaten = type->strike && type->strike(world, entity, blow, direction);
    /* Nothing outlasts being crushed, for it would be left inside a solid. */
    bool crushed = blow == LEDGE_BLOW_FATAL && (entity->body.flags & LEDGE_BODY_CRUSHED) &&
                   !(entity->body.flags & LEDGE_BODY_FREE);
    if (crushed || (!type->strike && blow >= LEDGE_BLOW_HAZARD)) {
        ledge_world_remove(world, entity);
        ledge_world_effect(world, "puff", ledge_box_centre(entity->body.box));
        beaten = true;
    }
    if (beaten) {
        entity->flags |= LEDGE_ENTITY_BEATEN;
    }
    return beaten;
}

size_t ledge_entity_pieces(const LedgeWorld *world, const LedgeEntity *entity,
                           LedgeBox boxes[LEDGE_PIECE_LIMIT]) {
    const LedgeEntityType *type = type_of(world, entity);
    if (type->pieces && !entity->emerging) {
        return type->pieces(world, entity, boxes);
    }
    boxes[0] = entity->body.box;
    return 1;
}

LedgeShape ledge_entity_shape(const LedgeWorld *world, const LedgeEntity *entity, LedgeBox piece) {
    const LedgeShape *hurt = ledge_entity_kind(world, entity)->hurt;
    return hurt ? ledge_shape_place(hurt, piece, entity->facing < 0)
                : (LedgeShape){.kind = LEDGE_SHAPE_BOX, .box = piece};
}

LedgeLook ledge_entity_look(const LedgeWorld *world, const LedgeEntity *entity) {
    const LedgeKind *kind = ledge_entity_kind(world, entity);
    LedgeLook look = {.sprite = kind->sprite,
                      .pose = ledge_entity_state_name(world, entity),
                      .behind = entity->emerging > 0};
    if (kind->type->look && !entity->emerging) {
        kind->type->look(world, entity, &look);
    }
    if (entity->flags & LEDGE_ENTITY_CARRIED) {
        ledge_player_carried_look(world, ledge_party_entity(world, (int32_t)ledge_entity_number(entity)),
                                  entity, &look);
    }
    return look;
}
