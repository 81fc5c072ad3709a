/* What a body whose feet are in a spot fits into, stands on and touches. */
#include "analysis/proof/prover.h"
#include "sim/contacts.h"

static bool column_fits(const LedgeProver *prover, const Flood *flood, const Room *room, uint32_t spot) {
    const Spot *at = &prover->spots[spot];
    for (int32_t row = 1; row < flood->gait.rows && (at->traits & (SPOT_OPEN | SPOT_SPACE)) == SPOT_OPEN;
         row++) {
        at -= room->stride;
    }
    return at->traits & SPOT_OPEN;
}

bool ledge_flood_fits(const LedgeProver *prover, const Flood *flood, const Room *room, uint32_t spot) {
    int32_t columns = column_fits(prover, flood, room, spot);
    for (uint32_t left = spot - 1;
         columns > 0 && columns < flood->gait.columns && column_fits(prover, flood, room, left); left--) {
        columns++;
    }
    for (uint32_t right = spot + 1;
         columns > 0 && columns < flood->gait.columns && column_fits(prover, flood, room, right); right++) {
        columns++;
    }
    return columns == flood->gait.columns;
}

static void consider(Takeoff *best, int64_t rise, uint32_t flags) {
    best->rise = ledge_max(best->rise, (int32_t)(rise < FAR ? rise : FAR));
    best->flags |= flags;
}

/* Water and ladders go by a body's middle, which may be some rows above its feet. */
static void consider_medium(const LedgeProver *prover, const Flood *flood, const Room *room, const Spot *at,
                            Takeoff *best) {
    const Gait *gait = &flood->gait;
    const LedgeLevel *level = prover->level;
    for (int32_t row = 0; row <= cells_for(gait->height / 2) && !(at->traits & SPOT_BORDER);
         row++, at -= room->stride) {
        if ((at->traits & SPOT_WATER) && (gait->flags & GAIT_SWIMS)) {
            LedgeFixed feet =
                row == 0 && flood == prover->floods ? level->kinds[level->start.kind].height / 2 : 0;
            consider(best,
                     (int64_t)flood->jump + eighths(ledge_max(0, LEDGE_TILE - feet)) + eighths(gait->leap),
                     LABEL_FIRM);
        }
        if (at->traits & SPOT_WATER) {
            consider(best, CELL - 1, 0);
        }
        if ((at->traits & SPOT_LADDER) && (gait->flags & GAIT_CLIMBS)) {
            consider(best, (int64_t)flood->jump + CELL + eighths(level->physics.climb_speed), LABEL_FIRM);
        }
    }
}

static bool is_beside(const Flood *flood, const Room *room, const Spot *at, uint32_t traits) {
    for (int32_t row = 0; row <= flood->body_rows && (at->traits & SPOT_OPEN); row++, at -= room->stride) {
        if ((at[-1].traits | at[1].traits | at->traits) & traits) {
            return true;
        }
    }
    return false;
}

/* A crate glides over the heads of those who stand. */
static bool is_at_head_height(const LedgeProver *prover, const Room *room, const Spot *at) {
    for (int32_t row = 0; row <= cells_for(prover->extremes.tallest) && (at->traits & SPOT_OPEN); row++) {
        at += room->stride;
        if ((row > 0 && (at->traits & SPOT_FLOOR)) || (at->traits & SPOT_SLOPE) ||
            at->footholds[FOR_OTHERS].height) {
            return true;
        }
    }
    return false;
}

Takeoff ledge_flood_footing(const LedgeProver *prover, const Flood *flood, const Room *room, uint32_t spot) {
    const Gait *gait = &flood->gait;
    const Spot *at = &prover->spots[spot];
    bool is_hero = flood == prover->floods;
    Takeoff best = {LEDGE_NONE, 0};
    bool kills = (at->traits & SPOT_KILLS) || (at[room->stride].traits & SPOT_KILLS_ABOVE);
    if ((at[room->stride].traits & SPOT_FLOOR) && !(kills && (gait->flags & GAIT_MORTAL))) {
        consider(&best, flood->jump, LABEL_FIRM);
    }
    if ((at->traits & SPOT_SLOPE) || ((at->traits & SPOT_CRATE) && !is_hero && !(gait->flags & GAIT_CRATE))) {
        consider(&best, flood->jump + CELL, LABEL_FIRM);
    }
    if ((gait->flags & GAIT_CRATE) && is_at_head_height(prover, room, at)) {
        consider(&best, CELL - 1, 0);
    }
    Foothold hold = at->footholds[is_hero ? FOR_HERO : FOR_OTHERS];
    if (hold.height) {
        LedgeFixed speed = hold.speed << FOOTHOLD_SHIFT;
        int32_t rise = hold.speed == UINT16_MAX ? FAR : eighths(gait_rise(speed, gait->rise_gravity));
        consider(&best, ledge_max(rise, hold.is_firm ? flood->jump : 0) + hold.height - 1,
                 (hold.is_firm ? LABEL_FIRM : 0U) |
                     (speed > gait->jump + (1 << FOOTHOLD_SHIFT) ? LABEL_LAUNCHED : 0U));
    }
    if (prover->level->map.traits & (LEDGE_SWIM | LEDGE_CLIMB)) {
        consider_medium(prover, flood, room, at, &best);
    }
    if ((gait->flags & GAIT_WALL_JUMPS) && is_beside(flood, room, at, SPOT_SIDE)) {
        consider(&best, eighths(gait_rise(gait->air_jump, gait->rise_gravity)) + CELL, LABEL_FIRM);
    }
    return best;
}

static inline void fire(LedgeProver *prover, Flood *flood, uint32_t spot, uint64_t fired) {
    flood->is_exposed |= ledge_blocks_fire(prover, spot, fired);
}

/* The space that a move is taken to pass may cut through the corner of a wall. */
static inline void fire_beside(LedgeProver *prover, Flood *flood, uint32_t spot, uint64_t fired) {
    uint32_t traits = prover->spots[spot].traits;
    if (traits & SPOT_LIVE) {
        fire(prover, flood, spot,
             fired | fired_by(LEDGE_ON_OVERLAP, traits & SPOT_OPEN ? 0 : flood->gait.actor));
    }
}

static void fire_round(LedgeProver *prover, Flood *flood, const Room *room, uint32_t spot) {
    const Gait *gait = &flood->gait;
    uint32_t stride = (uint32_t)room->stride;
    uint64_t side = fired_by(LEDGE_ON_SIDE, gait->actor) | fired_by(LEDGE_ON_HIT, gait->hitter);
    uint64_t floor = fired_by(LEDGE_ON_LAND, gait->actor) | fired_by(LEDGE_ON_STAND, gait->actor);
    if (gait->flags & GAIT_POUNDS) {
        floor |= fired_by(LEDGE_ON_HIT, LEDGE_BY_PLAYER | LEDGE_BY_ENEMY) |
                 fired_by(LEDGE_ON_BUMP, LEDGE_BY_PLAYER);
    }
    fire_beside(prover, flood, spot + stride, floor);
    if (prover->spots[spot].traits & SPOT_SLOPE) {
        fire(prover, flood, spot, floor);
    }
    uint32_t at = spot;
    for (int32_t row = 0; row <= flood->body_rows && !(prover->spots[at].traits & SPOT_BORDER);
         row++, at -= stride) {
        Spot *body = &prover->spots[at];
        bool is_open = (body->traits & SPOT_OPEN) || (gait->flags & GAIT_GHOST);
        fire(prover, flood, at,
             fired_by(LEDGE_ON_BUMP, row > 0 ? gait->actor : 0) | fired_by(LEDGE_ON_OVERLAP, gait->actor));
        if (!is_open) {
            break;
        }
        fire_beside(prover, flood, at - 1, side);
        fire_beside(prover, flood, at + 1, side);
        flood->met |= body->presence;
        body->presence |= flood->bit;
    }
    at = spot + stride;
    int32_t rows_below = prover->spots[spot].traits & SPOT_OVER_TALL ? prover->level->most_cells_above : 0;
    for (int32_t row = 0; row < rows_below && !(prover->spots[at].traits & SPOT_BORDER);
         row++, at += stride) {
        if (prover->spots[at].traits & SPOT_TALL) {
            fire(prover, flood, at, fired_by(LEDGE_ON_OVERLAP, gait->actor));
        }
    }
}

static void blast(LedgeProver *prover, Flood *flood, const Room *room, Site body) {
    body.box = ledge_box_grown(body.box, flood->gait.blast);
    LedgeSpan span = ledge_spots_span(prover, body);
    FOR_CELLS(cell, span) {
        fire(prover, flood, room_spot(room, cell), fired_by(LEDGE_ON_HIT, flood->gait.hitter));
        prover_work(prover, 1);
    }
}

/* What others may stand on, bounce off or be pushed by. */
static void support(LedgeProver *prover, const Flood *flood, Site body) {
    const Gait *gait = &flood->gait;
    Site below = body;
    below.box = (LedgeBox){body.box.x - LEDGE_TILE, body.box.y, body.box.width + 2 * LEDGE_TILE,
                           body.box.height + prover->floods->gait.height};
    if (gait->bounce) {
        /* Only a stomp needs the player to be on top. */
        ledge_spots_offer(prover, gait->flags & GAIT_LAUNCHES ? below : body, FOR_HERO, gait->bounce, false);
    }
    if (gait->flags & GAIT_CARRIES) {
        bool is_still = (gait->flags & (GAIT_HOVERS | GAIT_FLIES | GAIT_SHOVES)) == GAIT_HOVERS;
        LedgeFixed lift = gait->flags & GAIT_CRATE ? ledge_max(gait->launch, prover->extremes.platform) : 0;
        ledge_spots_add_carrier(prover, body,
                                (Carrier){.is_solid = gait->flags & GAIT_SOLID,
                                          .moves = !is_still,
                                          .is_crate = gait->flags & GAIT_CRATE,
                                          .lift = lift});
    }
}

static void offer_late_jumps(LedgeProver *prover, const Room *room, uint32_t spot) {
    const Flood *hero = prover->floods;
    const Spot *at = &prover->spots[spot];
    Site feet = {(int32_t)(room - prover->rooms), ledge_cell_box(room_cell(room, spot))};
    if (is_beside(hero, room, at, SPOT_SIDE | SPOT_SLOPE)) {
        ledge_spots_offer_late(prover, feet, hero->gait.from_wall);
    }
    bool is_wet = false;
    for (int32_t row = 0; row <= hero->body_rows && !(at->traits & SPOT_BORDER); row++, at -= room->stride) {
        is_wet |= (at->traits & SPOT_WATER) != 0;
    }
    if (is_wet) {
        ledge_spots_offer_late(prover, feet, hero->gait.from_water);
    }
}

void ledge_flood_touch(LedgeProver *prover, Flood *flood, Room *room, uint32_t spot) {
    const Gait *gait = &flood->gait;
    uint32_t traits = prover->spots[spot].traits;
    LedgeCell cell = room_cell(room, spot);
    fire_round(prover, flood, room, spot);
    if (flood == prover->floods) {
        room->seen =
            (LedgeSpan){ledge_min(room->seen.left, cell.column), ledge_min(room->seen.top, cell.row),
                        ledge_max(room->seen.right, cell.column), ledge_max(room->seen.bottom, cell.row)};
        if (gait->from_wall.speed > 0 || gait->from_water.speed > 0) {
            offer_late_jumps(prover, room, spot);
        }
        return;
    }
    flood->top_row = ledge_min(flood->top_row, cell.row);
    flood->bottom_row = ledge_max(flood->bottom_row, cell.row);
    flood->is_exposed |= (traits & (SPOT_PIT | SPOT_SHOVES | SPOT_CRATE)) != 0;
    bool is_pushed = (traits & (SPOT_SHOVES | SPOT_CRATE)) ||
                     (prover->spots[spot + (uint32_t)room->stride].traits & SPOT_BELT);
    if ((gait->flags & GAIT_HOVERS) &&
        ((traits & SPOT_THROWS) || (is_pushed && !(gait->flags & GAIT_PURE_GHOST)))) {
        ledge_flood_let_fly(prover, flood);
    }
    Site body = {(int32_t)(room - prover->rooms), ledge_cell_box(cell)};
    body.box.y -= gait->height;
    body.box.height += gait->height;
    if (gait->blast) {
        blast(prover, flood, room, body);
    }
    support(prover, flood, body);
}
