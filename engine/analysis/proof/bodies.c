/* Enemies, items, shots and crates: the floods that they share, and where each starts. */
#include "analysis/proof/prover.h"
#include "platformer/fixtures/crate.h"
#include "sim/contacts.h"

#include <string.h>

/* One that no rule notices, and that bears nobody, needs no flood. */
static bool matters(const LedgeProver *prover, const KindFacts *facts) {
    bool found = facts->has_deeds || (facts->is_portable && prover->carries);
    for (const Gait *gait = facts->gaits; gait < facts->gaits + facts->gait_count; gait++) {
        found |= gait->bounce || (gait->flags & GAIT_CARRIES) || (gait->actor & prover->extremes.responds) ||
                 (gait->hitter & prover->extremes.responds_to_hit) ||
                 ((gait->flags & GAIT_STRIKES) && prover->has_deeds);
    }
    return found;
}

static bool has_same_deeds(const LedgeProver *prover, const Flood *flood, int32_t kind, int32_t area) {
    const KindFacts *facts = &prover->kinds[kind];
    if (flood->kind == LEDGE_NONE || !facts->has_deeds) {
        return flood->kind == LEDGE_NONE && !facts->has_deeds;
    }
    const KindFacts *own = &prover->kinds[flood->kind];
    return flood->area == area && prover->level->kinds[flood->kind].type == prover->level->kinds[kind].type &&
           own->shot == facts->shot && own->victory_switch == facts->victory_switch;
}

static Flood *flood_for(LedgeProver *prover, int32_t kind, int32_t area, Gait gait, Flood *parent) {
    if (prover->is_rough) {
        gait = (Gait){.flags = (gait.flags & (GAIT_GHOST | GAIT_CARRIES | GAIT_SOLID)) | GAIT_FLIES,
                      .actor = gait.actor,
                      .hitter = gait.hitter,
                      .width = gait.width,
                      .height = gait.height,
                      .columns = 1,
                      .rows = 1,
                      .rise_gravity = 1,
                      .gravity = 1,
                      .blast = gait.blast};
    }
    for (Flood *flood = prover->floods + 1; flood < prover->floods + prover->flood_count; flood++) {
        if (flood->ground == flood && flood->parent == parent &&
            memcmp(&flood->first_gait, &gait, sizeof gait) == 0 &&
            has_same_deeds(prover, flood, kind, area)) {
            return flood;
        }
    }
    Flood *flood = ledge_flood_add(prover, gait, parent);
    if (flood && prover->kinds[kind].has_deeds) {
        const LedgeBehaviour *behaviour = ledge_behaviour_of(prover->level->kinds[kind].type);
        flood->kind = kind;
        flood->area = area;
        flood->states[behaviour ? behaviour->start : 0] = true;
    }
    return flood;
}

void ledge_bodies_follow_hero(LedgeProver *prover, int32_t kind) {
    const KindFacts *facts = &prover->kinds[kind];
    /* Its deeds could be done in any room. */
    if (facts->part != KIND_BODY || facts->has_deeds) {
        for (int32_t area = 0; area < (int32_t)prover->level->map.area_count; area++) {
            ledge_spawns_make(prover, kind, ledge_spots_whole_room(prover, area), true);
        }
    } else if (matters(prover, facts)) {
        Gait gait = facts->gaits[facts->gait_count - 1];
        gait.flags |= GAIT_FLIES;
        for (Flood *hero = prover->floods;
             hero < prover->floods + prover->flood_count && hero->ground == prover->floods; hero++) {
            flood_for(prover, kind, LEDGE_NONE, gait, hero);
        }
        ledge_words_give_form(prover, facts->gives);
    }
}

/* The flood of a kind's first gait, with more flags; NULL if it needs none. */
static Flood *start(LedgeProver *prover, int32_t kind, int32_t area, uint32_t flags) {
    const KindFacts *facts = &prover->kinds[kind];
    ledge_words_give_form(prover, facts->gives);
    if (!matters(prover, facts)) {
        return NULL;
    }
    Gait gait = facts->gaits[0];
    gait.flags |= flags;
    Flood *flood = flood_for(prover, kind, area, gait, NULL);
    if (flood && facts->gait_count > 1) {
        gait = facts->gaits[1];
        gait.flags |= flags;
        flood_for(prover, kind, area, gait, flood);
    }
    /* It goes wherever the player does, who may throw it and bounce off it in the air. */
    if (facts->is_portable && prover->carries && !prover->making[kind]) {
        prover->making[kind] = true;
        ledge_flood_let_fly(prover, prover->floods);
        ledge_bodies_follow_hero(prover, kind);
    }
    return flood;
}

static Site feet_of(int32_t area, LedgeBox box) {
    return (Site){area, {box.x, ledge_box_bottom(box) - 1, box.width, 1}};
}

/* A body is free to move out of the walls that it starts in. */
static void put(LedgeProver *prover, Flood *flood, int32_t area, LedgeBox box, LedgeFixed speed) {
    if (!(flood->gait.flags & GAIT_GHOST)) {
        ledge_spots_add_traits_in(prover, (Site){area, box}, SPOT_OPEN);
    }
    ledge_flood_seed_box(prover, flood, feet_of(area, box), speed, 0);
}

static LedgeBox lane_of(const LedgeProver *prover, Site feet) {
    return (LedgeBox){0, feet.box.y, ledge_spots_whole_room(prover, feet.area).box.width, feet.box.height};
}

/* Where the feet of one that hovers may be. */
static Site hover_range(const LedgeProver *prover, const LedgeSpawn *spawn) {
    const LedgeKind *kind = &prover->level->kinds[spawn->kind];
    const KindFacts *facts = &prover->kinds[spawn->kind];
    Site feet = feet_of(spawn->place.area, ledge_kind_box_at(&prover->level->map, kind, spawn->place));
    for (size_t index = 0; facts->hover == HOVER_ON_PATH && index < facts->path.count; index++) {
        feet.box = ledge_box_union(feet.box, ledge_box_at_place(facts->path.points[index], kind->width, 1));
    }
    feet.box = facts->hover == HOVER_IN_LANE ? lane_of(prover, feet) : feet.box;
    feet.box = (LedgeBox){feet.box.x - facts->besides, feet.box.y - facts->above,
                          feet.box.width + 2 * facts->besides, feet.box.height + facts->above + facts->below};
    return feet;
}

/* One that is placed on a carrier wakes on it, wherever that has got to. */
static void board(LedgeProver *prover, Flood *flood, const LedgeSpawn *spawn, LedgeBox box) {
    const LedgeLevel *level = prover->level;
    LedgeBox below = {box.x, ledge_box_bottom(box), box.width, LEDGE_TILE + 1};
    for (uint32_t index = 0; index < prover->carriers.count; index++) {
        const LedgeSpawn *carrier = &level->map.spawns[prover->carriers.items[index]];
        const LedgeKind *kind = &level->kinds[carrier->kind];
        bool is_platform = prover->kinds[carrier->kind].part == KIND_PLATFORM;
        Site range = ledge_spawns_range(prover, carrier);
        LedgeBox berth =
            is_platform ? range.box : ledge_box_at_place(carrier->place.at, kind->width, kind->height);
        if (carrier != spawn && carrier->place.area == spawn->place.area &&
            ledge_box_overlaps(below, berth)) {
            range.box = (LedgeBox){range.box.x - box.width, range.box.y - LEDGE_TILE - 1,
                                   range.box.width + 2 * box.width, range.box.height + LEDGE_TILE + 1};
            /* A crate on a crate is where that one's flood has it. */
            if (is_platform || !(flood->gait.flags & GAIT_CRATE) || kind->type != &ledge_crate_type ||
                memcmp(prover->kinds[carrier->kind].gaits, &flood->first_gait, sizeof(Gait)) != 0) {
                ledge_flood_seed_box(prover, flood,
                                     is_platform ? range : ledge_spots_whole_room(prover, range.area), 0, 0);
                if (flood->gait.flags & GAIT_HOVERS) {
                    ledge_flood_let_fly(prover, flood);
                }
            }
        }
    }
    prover_work(prover, prover->carriers.count / 8);
}

void ledge_bodies_wake(LedgeProver *prover, const LedgeSpawn *spawn) {
    const LedgeKind *kind = &prover->level->kinds[spawn->kind];
    int32_t area = spawn->place.area;
    Flood *flood = start(prover, spawn->kind, area, 0);
    if (!flood) {
        return;
    }
    LedgeBox box = ledge_kind_box_at(&prover->level->map, kind, spawn->place);
    put(prover, flood, area, box, 0);
    if (flood->gait.flags & GAIT_HOVERS) {
        ledge_flood_seed_box(prover, flood, hover_range(prover, spawn), 0, 0);
    }
    if (!(flood->gait.flags & GAIT_HOVERS) || (flood->gait.flags & GAIT_DROPS) ||
        prover->kinds[spawn->kind].besides > 0) {
        board(prover, flood, spawn, box);
    }
    if (kind->type == &ledge_crate_type) {
        bool is_in_room = ledge_crate_sleeping_box(
                              prover->world, (int32_t)(spawn - prover->level->map.spawns), &box) == area;
        ledge_flood_seed_box(prover, flood,
                             is_in_room ? feet_of(area, box) : ledge_spots_whole_room(prover, area), 0, 0);
    }
}

void ledge_bodies_make(LedgeProver *prover, int32_t kind, Site feet, bool is_thrown) {
    const KindFacts *facts = &prover->kinds[kind];
    bool hovers = facts->gaits[0].flags & GAIT_HOVERS;
    bool has_lane = hovers && facts->hover == HOVER_IN_LANE && facts->besides == 0;
    /* Nothing bounds how many crates are made. */
    bool flies = (hovers && !has_lane) || (facts->gaits[0].flags & GAIT_CRATE);
    Flood *flood = start(prover, kind, feet.area,
                         is_thrown ? GAIT_FLIES | GAIT_GHOST
                         : flies   ? GAIT_FLIES
                                   : 0);
    if (flood) {
        feet.box = is_thrown ? (LedgeBox){0, 0, 1, 1} : has_lane ? lane_of(prover, feet) : feet.box;
        ledge_flood_seed_box(prover, flood, feet, 0, 0);
    }
}

/* Whether an awake one is where, and as fast as, its gait allows for. */
static bool is_tame(const LedgeProver *prover, const LedgeEntity *entity, const Gait *gait) {
    const LedgeBody *body = &entity->body;
    if (!(gait->flags & GAIT_HOVERS)) {
        return ledge_abs(body->vx) <= gait->speed && -body->vy <= gait->launch;
    }
    const KindFacts *facts = &prover->kinds[entity->kind];
    if (facts->hover == HOVER_IN_LANE && facts->besides == 0) {
        return body->vy == 0;
    }
    if (entity->spawn == LEDGE_NONE) {
        return false;
    }
    LedgeBox range = hover_range(prover, &prover->level->map.spawns[entity->spawn]).box;
    range.height = gait->flags & GAIT_DROPS ? ledge_max(range.height, ledge_box_bottom(body->box) - range.y)
                                            : range.height;
    LedgeBox both = ledge_box_union(range, feet_of(0, body->box).box);
    bool drifts = facts->hover == HOVER_IN_PLACE && facts->besides + facts->below == 0 &&
                  (body->vx || (gait->flags & GAIT_DROPS ? false : body->vy));
    return memcmp(&both, &range, sizeof range) == 0 && !drifts;
}

void ledge_bodies_resume(LedgeProver *prover, const LedgeEntity *entity) {
    const KindFacts *facts = &prover->kinds[entity->kind];
    int32_t area = prover->world->state.area;
    if (entity->emerging) {
        ledge_spawns_make(prover, entity->kind, (Site){area, entity->body.box}, false);
        return;
    }
    bool is_clipped = facts->gait_count > 1 &&
                      strcmp(ledge_entity_state_name(prover->world, entity), facts->first_state) != 0;
    bool is_made_crate = entity->spawn == LEDGE_NONE && (facts->gaits[0].flags & GAIT_CRATE);
    bool tame = is_tame(prover, entity, &facts->gaits[is_clipped]) && !is_made_crate;
    Flood *flood = start(prover, entity->kind, area, tame ? 0 : GAIT_FLIES);
    if (flood && is_clipped) {
        Gait gait = facts->gaits[1];
        gait.flags |= tame ? 0 : GAIT_FLIES;
        flood = flood_for(prover, entity->kind, area, gait, flood);
    }
    if (!flood) {
        return;
    }
    put(prover, flood, area, entity->body.box, -entity->body.vy);
    if ((flood->gait.flags & GAIT_HOVERS) && facts->hover == HOVER_IN_LANE) {
        ledge_flood_seed_box(prover, flood, (Site){area, lane_of(prover, feet_of(area, entity->body.box))}, 0,
                             0);
    } else if ((flood->gait.flags & GAIT_HOVERS) && entity->spawn != LEDGE_NONE) {
        ledge_flood_seed_box(prover, flood, hover_range(prover, &prover->level->map.spawns[entity->spawn]), 0,
                             0);
    }
    flood->states[entity->machine.state] = true;
    flood->is_exposed |= (entity->flags & LEDGE_ENTITY_BEATEN) ||
                         (facts->has_deeds && !ledge_body_is_standing(&entity->body) &&
                          !ledge_behaviour_of(ledge_entity_kind(prover->world, entity)->type));
}
