/* Which of a level's entities may wake, and what goals, warps, platforms and cannons then do. */
#include "analysis/proof/prover.h"
#include "platformer/fixtures/fixtures.h"
#include "platformer/fixtures/mechanisms.h"
#include "platformer/framing/framing.h"
#include "platformer/profile.h"
#include "sim/contacts.h"

#include <string.h>

enum {
    FRAME_COLUMNS = LEDGE_FRAME_WIDTH / LEDGE_TILE, /* by which the window's middle may miss the player's */
};

static const LedgeKind *kind_of(const LedgeProver *prover, const LedgeSpawn *spawn) {
    return &prover->level->kinds[spawn->kind];
}

static LedgeBox finish_line(const LedgeProver *prover, const LedgeSpawn *spawn) {
    const LedgeKind *kind = kind_of(prover, spawn);
    LedgeBox pole = ledge_box_at_place(spawn->place.at, kind->width, kind->height);
    LedgeBox room = ledge_spots_whole_room(prover, spawn->place.area).box;
    int64_t height = (int64_t)ledge_proof_setting(kind, "height") * LEDGE_TILE_PIXELS;
    LedgeFixed foot = ledge_box_bottom(pole);
    LedgeFixed top = height > 0 && foot - height > room.y ? (LedgeFixed)(foot - height) : room.y;
    bool any_height = *(const bool *)ledge_proof_field(kind->type->parameters, kind->settings, "any_height");
    return (LedgeBox){pole.x, top, pole.width,
                      ledge_max(any_height ? ledge_box_bottom(room) : foot, top + 1) - top};
}

Site ledge_spawns_range(const LedgeProver *prover, const LedgeSpawn *spawn) {
    const LedgeKind *kind = kind_of(prover, spawn);
    KindPart part = prover->kinds[spawn->kind].part;
    LedgeBox box = part == KIND_GOAL       ? finish_line(prover, spawn)
                   : part == KIND_PLATFORM ? kind->type->reach(kind, spawn->place)
                                           : ledge_box_at_place(spawn->place.at, kind->width, kind->height);
    LedgeFixed bottom = ledge_box_bottom(ledge_spots_whole_room(prover, spawn->place.area).box);
    box.height = ledge_clamp(bottom - box.y, 1, box.height);
    return (Site){spawn->place.area, box};
}

static const char *exit_of(const LedgeKind *goal) {
    return *(const char *const *)ledge_proof_field(goal->type->parameters, goal->settings, "exit");
}

bool ledge_spawns_is_goal(const LedgeProver *prover, int32_t kind) {
    return prover->kinds[kind].part == KIND_GOAL &&
           ledge_words_is_exit(exit_of(&prover->level->kinds[kind]), prover->exit);
}

void ledge_spawns_warp_to(LedgeProver *prover, LedgePlace to) {
    const LedgeKind *hero = &prover->level->kinds[prover->level->start.kind];
    LedgeBox box = ledge_box_at_place(to.at, hero->width, hero->height);
    /* It arrives even if there is no room. */
    ledge_spots_add_traits_in(prover, (Site){to.area, box}, SPOT_OPEN);
    ledge_teleports_arrive(prover, prover->floods, to, true);
}

static void add_platform(LedgeProver *prover, const LedgeKind *kind, Site range, bool moves) {
    const LedgeDeck *deck = kind->settings;
    bool has_cells = deck->tiles.width > 0;
    if (has_cells) {
        /* One may climb or leap out of its top. */
        LedgeFixed above = ledge_max(prover->floods->gait.leap, prover->level->physics.climb_speed);
        above = prover->level->map.traits & (LEDGE_SWIM | LEDGE_CLIMB)
                    ? ledge_min(above, LEDGE_SIZE_LIMIT * 64)
                    : 0;
        range.box.y -= above;
        range.box.height += above;
        /* Or sink out of its bottom. */
        Site feet = range;
        feet.box.height += prover->extremes.tallest;
        ledge_spots_offer_late(prover, feet, prover->floods->gait.from_water);
    }
    ledge_spots_add_carrier(prover, range,
                            (Carrier){.is_solid = deck->solid || has_cells,
                                      .moves = moves || has_cells,
                                      .lift = ledge_proof_platform_speed(kind)});
}

static void fire_cannon(LedgeProver *prover, int32_t kind, Site body, bool is_thrown) {
    int32_t shot = prover->kinds[kind].shot;
    ledge_spots_add_carrier(prover, body, (Carrier){.is_solid = true});
    if (shot == LEDGE_NONE) {
        return;
    }
    LedgeFixed width = prover->level->kinds[shot].width;
    if (prover->kinds[shot].part == KIND_BODY && !is_thrown) {
        LedgeFixed half = body.box.height / 2 - 1;
        ledge_bodies_make(prover, shot,
                          (Site){body.area,
                                 {body.box.x - width, body.box.y + half, body.box.width + 2 * width,
                                  body.box.height - half}},
                          false);
    } else {
        ledge_spawns_make(prover, shot, body, true);
    }
}

void ledge_spawns_make(LedgeProver *prover, int32_t kind_index, Site site, bool is_thrown) {
    const LedgeKind *kind = &prover->level->kinds[kind_index];
    KindPart part = prover->kinds[kind_index].part;
    Site everywhere = ledge_spots_whole_room(prover, site.area);
    if (part == KIND_BODY) {
        /* In the cell, or on any side of it. */
        LedgeFixed across = ledge_max(kind->width, LEDGE_TILE);
        LedgeBox feet = {site.box.x - across, site.box.y - 1, site.box.width + 2 * across,
                         site.box.height + 1 + ledge_max(kind->height, LEDGE_TILE)};
        ledge_bodies_make(prover, kind_index, (Site){site.area, feet}, is_thrown);
    } else if (ledge_spawns_is_goal(prover, kind_index)) {
        prover_note_win(prover);
    } else if (part == KIND_WARP) {
        ledge_spawns_warp_to(prover, kind->type->destination(kind, (LedgePlace){.area = site.area}));
    } else if (part == KIND_PLATFORM) {
        add_platform(prover, kind, everywhere, true);
    } else if (part == KIND_CANNON && !prover->making[kind_index]) {
        prover->making[kind_index] = true;
        fire_cannon(prover, kind_index, everywhere, true);
        prover->making[kind_index] = false;
    } else if (part == KIND_UNKNOWN) {
        prover_give_up(prover);
    }
}

static SpawnStage review_platform(LedgeProver *prover, const LedgeSpawn *spawn, SpawnStage stage) {
    const LedgeKind *kind = kind_of(prover, spawn);
    Site range = ledge_spawns_range(prover, spawn);
    int32_t awaited = ledge_deck_switch(kind);
    bool is_parked = awaited != LEDGE_NONE && !(prover->switches[awaited] & MAY_BE_ON) &&
                     kind->type == &ledge_platform_type && ledge_proof_setting(kind, "phase") == 0 &&
                     ledge_mechanisms_clock(prover->world, awaited) == 0;
    range.box = is_parked ? ledge_deck_box(kind, spawn->place.at) : range.box;
    if (stage != (is_parked ? SPAWN_PARKED : SPAWN_WAITING)) {
        add_platform(prover, kind, range, !is_parked);
    }
    int32_t area = ledge_decks_area_of(prover->level, (int32_t)(spawn - prover->level->map.spawns));
    range.box = ledge_box_grown(range.box, ledge_cell_edge(1 + prover->level->most_cells_above));
    bool is_touched = area != LEDGE_NONE && ledge_spots_have_presence(prover, range, UINT32_MAX);
    for (uint32_t spot = is_touched ? prover->rooms[area].first : 0;
         is_touched && spot < prover->rooms[area].end; spot++) {
        ledge_blocks_fire(prover, spot,
                          (fired_by(LEDGE_ON_TIMER, 1) - 1) | fired_by(LEDGE_ON_JOLT, LEDGE_BY_ANY));
    }
    return is_parked ? SPAWN_PARKED : area == LEDGE_NONE || is_touched ? SPAWN_DONE : SPAWN_WAITING;
}

/* A goal is crossed by the straight line of a tick's move, which may cut a corner. */
static bool may_cross(LedgeProver *prover, Site line) {
    const Gait *hero = &prover->floods->gait;
    LedgeFixed up = gait_speed((int64_t)hero->launch + prover->extremes.platform +
                               (prover->level->map.traits & LEDGE_SLOPE ? hero->speed : 0));
    LedgeFixed down =
        gait_speed((int64_t)ledge_max(prover->level->physics.max_fall, prover->extremes.launch_down) + up -
                   hero->launch);
    line.box.y -= down;
    line.box.height += down + up;
    return ledge_spots_have_presence(prover, line, prover->floods->bit);
}

static SpawnStage review(LedgeProver *prover, const LedgeSpawn *spawn, SpawnStage stage) {
    const LedgeKind *kind = kind_of(prover, spawn);
    KindPart part = prover->kinds[spawn->kind].part;
    if (part == KIND_PLATFORM) {
        return review_platform(prover, spawn, stage);
    }
    if (ledge_spawns_is_goal(prover, spawn->kind)) {
        if (!may_cross(prover, ledge_spawns_range(prover, spawn))) {
            return SPAWN_WAITING;
        }
        prover_note_win(prover);
    } else if (part == KIND_WARP) {
        if (!ledge_spots_have_presence(prover, ledge_spawns_range(prover, spawn), prover->floods->bit)) {
            return SPAWN_WAITING;
        }
        ledge_spawns_warp_to(prover, kind->type->destination(kind, spawn->place));
    } else if (part == KIND_CANNON) {
        fire_cannon(prover, spawn->kind, ledge_spawns_range(prover, spawn), false);
    } else if (part == KIND_BODY) {
        ledge_bodies_wake(prover, spawn);
    } else if (part == KIND_UNKNOWN) {
        prover_give_up(prover);
    }
    return SPAWN_DONE;
}

/* All that the wake window may cover along one axis, for a player between two cells. */
static void window_along(int32_t first, int32_t last, int32_t size, int32_t room, LedgeFixed *start,
                         LedgeFixed *length) {
    int32_t from = ledge_clamp(first - size / 2, 0, ledge_max(room - size, 0));
    int32_t to = ledge_clamp(last + 1 - size / 2, 0, ledge_max(room - size, 0)) + size;
    *start = ledge_cell_edge(from);
    *length = ledge_cell_edge(to - from);
}

static LedgeBox wake_range(const LedgeProver *prover, int32_t index) {
    const LedgeArea *area = &prover->level->map.areas[index];
    LedgeSpan seen = prover->rooms[index].seen;
    int32_t slack = 1 + prover->floods->body_rows + (prover->level->framing ? FRAME_COLUMNS : 0);
    LedgeBox box;
    window_along(seen.left - slack, seen.right + slack, LEDGE_WINDOW_COLUMNS, area->width, &box.x,
                 &box.width);
    window_along(seen.top - slack, seen.bottom + slack, LEDGE_WINDOW_ROWS, area->height, &box.y, &box.height);
    return box;
}

/* A lock gives way in the end, and then turns its switches on. */
static void enter(LedgeProver *prover, int32_t area) {
    const LedgeRoomFraming *framing = ledge_room_framing(prover->level, area);
    for (uint32_t index = 0; framing && index < framing->lock_count; index++) {
        ledge_words_set_switch(prover, framing->locks[index].own_switch, MAY_BE_ON);
        ledge_words_set_switch(prover, framing->locks[index].until,
                               framing->locks[index].can_open ? MAY_BE_ON : 0);
    }
}

void ledge_spawns_review(LedgeProver *prover) {
    const LedgeMap *map = &prover->level->map;
    for (int32_t area = 0; area < (int32_t)map->area_count; area++) {
        if (prover->rooms[area].seen.left > prover->rooms[area].seen.right) {
            continue;
        }
        enter(prover, area);
        LedgeBox window = wake_range(prover, area);
        for (uint32_t index = map->areas[area].first_spawn;
             index < map->areas[area].end_spawn && prover_is_busy(prover); index++) {
            SpawnStage stage = (SpawnStage)prover->stages[index];
            if (stage == SPAWN_ASLEEP ? map->awake || ledge_box_overlaps(map->spawns[index].alarm, window)
                                      : stage != SPAWN_DONE) {
                prover->stages[index] = (uint8_t)review(prover, &map->spawns[index], stage);
            }
        }
        prover_work(prover, (map->areas[area].end_spawn - map->areas[area].first_spawn) / 8);
    }
}

bool ledge_spawns_find_win(LedgeProver *prover) {
    const LedgeMap *map = &prover->level->map;
    for (uint32_t index = 0; index < prover->goals.count; index++) {
        const LedgeSpawn *spawn = &map->spawns[prover->goals.items[index]];
        if (ledge_spawns_is_goal(prover, spawn->kind) &&
            may_cross(prover, ledge_spawns_range(prover, spawn))) {
            return true;
        }
    }
    return false;
}

static bool is_out_of_play(const LedgeWorld *world, const LedgeEntity *entity) {
    return ledge_behaviour_of(ledge_entity_kind(world, entity)->type)
               ? entity->machine.state == LEDGE_BEHAVIOUR_KNOCKED_OUT && !entity->emerging
               : entity->flags & LEDGE_ENTITY_BEATEN;
}

void ledge_spawns_start(LedgeProver *prover) {
    const LedgeWorld *world = prover->world;
    const LedgeMap *map = world->map;
    /* One that is taken and not awake never comes back. */
    memset(prover->stages, SPAWN_ASLEEP, map->spawn_count);
    for (uint32_t index = 0; index < world->taken.count; index++) {
        prover->stages[world->taken.items[index]] = SPAWN_DONE;
    }
    for (const LedgeEntity *entity = world->entities.items + 1;
         entity < world->entities.items + world->entities.count; entity++) {
        if (is_out_of_play(world, entity)) {
            continue;
        }
        if (prover->kinds[entity->kind].part == KIND_BODY) {
            ledge_bodies_resume(prover, entity);
        } else if (entity->spawn == LEDGE_NONE) {
            ledge_spawns_make(prover, entity->kind, (Site){.area = world->state.area}, true);
        }
        if (entity->spawn != LEDGE_NONE) {
            prover->stages[entity->spawn] =
                (uint8_t)review(prover, &map->spawns[entity->spawn], SPAWN_ASLEEP);
        }
    }
    /* A crate presses its plate from another room. */
    for (uint32_t index = 0; world->level->mechanisms && index < world->level->mechanisms->crate_count;
         index++) {
        ledge_bodies_wake(prover, &map->spawns[world->level->mechanisms->memories[index].owner]);
    }
}
