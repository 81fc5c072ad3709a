/* The grid of spots, and what is known of each. */
#include "analysis/proof/prover.h"
#include "platformer/fixtures/mechanisms.h"
#include "platformer/profile.h"

#include <stdlib.h>
#include <string.h>

enum {
    SPOT_LIMIT = 1 << 22,
    MOST_SKY_ROWS = 24,
    SPARE_SKY_ROWS = 4, /* for an air jump, or an enemy to bounce on */
};

static int32_t sky_rows(const LedgeProver *prover) {
    const LedgePhysics *physics = &prover->level->physics;
    LedgeFixed speed =
        ledge_max(physics->jump_speed + physics->fast_jump_bonus, prover->extremes.launch_up[0]);
    int64_t rows = gait_rise(speed, ledge_min(physics->jump_gravity, physics->gravity)) / LEDGE_TILE + 2 +
                   SPARE_SKY_ROWS;
    return rows < MOST_SKY_ROWS ? (int32_t)rows : MOST_SKY_ROWS;
}

bool ledge_spots_prepare(LedgeProver *prover) {
    const LedgeLevel *level = prover->level;
    prover->room_count = level->map.area_count + (level->mechanisms ? level->mechanisms->deck_count : 0);
    prover->rooms = ledge_arena_allocate(&prover->arena, prover->room_count, sizeof *prover->rooms);
    int64_t count = 0;
    int32_t widest = 0;
    for (uint32_t index = 0; prover->rooms && index < prover->room_count; index++) {
        const LedgeArea *area = &level->map.areas[index];
        bool is_room = index < level->map.area_count;
        /* A body lives until its top has left the room. */
        int32_t pit = is_room ? cells_for(prover->extremes.tallest) + 1 : 0;
        Room *room = &prover->rooms[index];
        *room = (Room){.first = (uint32_t)count,
                       .stride = area->width + 2,
                       .span = {0, is_room ? -sky_rows(prover) : 0, area->width - 1, area->height + pit - 1}};
        room->origin = room->first + (uint32_t)((1 - room->span.top) * room->stride + 1);
        count += (int64_t)room->stride * (room->span.bottom - room->span.top + 3);
        room->end = (uint32_t)count;
        widest = ledge_max(widest, room->stride);
    }
    prover->spot_count = count <= SPOT_LIMIT ? (uint32_t)count : 0;
    prover->spots = malloc((prover->spot_count + 1) * sizeof *prover->spots);
    prover->sweep = ledge_arena_allocate(&prover->arena, (size_t)widest, 1);
    return prover->rooms && prover->spots && prover->sweep;
}

/* A cell's traits before anything has happened. One that follows a switch gets the rest when it is reviewed.
 */
static uint32_t first_traits(LedgeProver *prover, uint32_t index) {
    const LedgeWorld *world = prover->world;
    const LedgeMap *map = world->map;
    uint16_t block = world->cells[index];
    uint32_t traits = prover->blocks[world->shown[block]].traits |
                      (prover->blocks[block].traits & (SPOT_LIVE | SPOT_CLOSED));
    traits |= prover->blocks[block].deadly;
    traits |= prover->blocks[block].is_tall ? SPOT_TALL : 0;
    if (block != map->cells[index]) {
        traits |= SPOT_CLOSED | (prover->blocks[map->cells[index]].is_tall ? SPOT_TALL : 0);
    }
    uint16_t surrounding = map->surroundings ? map->surroundings[index] : 0;
    if (surrounding) {
        bool may_be_anything = prover->level->blocks[surrounding].while_count > 0;
        traits |=
            (may_be_anything ? UINT32_MAX : prover->blocks[surrounding].traits) & (SPOT_WATER | SPOT_LADDER);
    }
    return traits;
}

static void reset_row(LedgeProver *prover, const Room *room, int32_t row) {
    const LedgeArea *area = &prover->level->map.areas[room - prover->rooms];
    Spot *spots = &prover->spots[room_spot(room, (LedgeCell){0, row})];
    spots[-1].traits = spots[area->width].traits = SPOT_BORDER;
    if (row >= 0 && row < area->height) {
        uint32_t first = ledge_area_index(area, (LedgeCell){0, row});
        for (int32_t column = 0; column < area->width; column++) {
            spots[column].traits = first_traits(prover, first + (uint32_t)column);
            int32_t above = spots[column].traits & SPOT_TALL
                                ? ledge_min(prover->level->most_cells_above, row - room->span.top)
                                : 0;
            for (; above > 0; above--) {
                spots[column - above * room->stride].traits |= SPOT_OVER_TALL;
            }
        }
        return;
    }
    for (int32_t column = 0; column < area->width; column++) {
        /* Feet that are below the room belong to a body that is still beside its last row. */
        spots[column].traits = row < room->span.top || row > room->span.bottom ? SPOT_BORDER
                               : row == room->span.top                         ? SPOT_OPEN | SPOT_SPACE
                               : row < 0                                       ? SPOT_OPEN
                                         : SPOT_PIT | (spots[column - room->stride].traits & SPOT_OPEN);
    }
}

void ledge_spots_reset(LedgeProver *prover) {
    memset(prover->spots, 0, prover->spot_count * sizeof *prover->spots);
    for (Room *room = prover->rooms; room < prover->rooms + prover->room_count; room++) {
        room->seen = (LedgeSpan){INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
        for (int32_t row = room->span.top - 1; row <= room->span.bottom + 1; row++) {
            reset_row(prover, room, row);
        }
    }
}

Room *ledge_spots_room(const LedgeProver *prover, uint32_t spot) {
    uint32_t low = 0;
    for (uint32_t high = prover->room_count - 1; low < high;) {
        uint32_t middle = (low + high) / 2;
        *(spot < prover->rooms[middle].end ? &high : &low) = middle + (spot >= prover->rooms[middle].end);
    }
    return &prover->rooms[low];
}

uint32_t ledge_spots_of_cell(const LedgeProver *prover, uint32_t index) {
    LedgeCell cell;
    int32_t area = ledge_map_locate(&prover->level->map, index, &cell);
    return room_spot(&prover->rooms[area], cell);
}

static int32_t cell_within(int64_t coordinate, int32_t first, int32_t last) {
    return ledge_clamp((int32_t)(coordinate >> LEDGE_TILE_SHIFT), first, last);
}

LedgeSpan ledge_spots_span(const LedgeProver *prover, Site site) {
    LedgeSpan all = prover->rooms[site.area].span;
    LedgeBox box = site.box;
    return (LedgeSpan){cell_within(box.x, all.left, all.right), cell_within(box.y, all.top, all.bottom),
                       cell_within((int64_t)box.x + box.width - 1, all.left, all.right),
                       cell_within((int64_t)box.y + box.height - 1, all.top, all.bottom)};
}

Site ledge_spots_whole_room(const LedgeProver *prover, int32_t area) {
    LedgeSpan all = prover->rooms[area].span;
    return (Site){area,
                  {0, ledge_cell_edge(all.top), ledge_cell_edge(all.right + 1),
                   ledge_cell_edge(all.bottom - all.top + 1)}};
}

bool ledge_spots_have_presence(LedgeProver *prover, Site site, uint32_t bits) {
    LedgeSpan span = ledge_spots_span(prover, site);
    uint32_t presence = 0;
    FOR_CELLS(cell, span) {
        presence |= prover->spots[room_spot(&prover->rooms[site.area], cell)].presence;
        prover_work(prover, 1);
    }
    return presence & bits;
}

static bool add_traits(LedgeProver *prover, uint32_t spot, uint32_t traits) {
    uint32_t fresh = traits & ~(uint32_t)prover->spots[spot].traits;
    if (fresh) {
        prover->spots[spot].traits |= fresh;
        ledge_floods_wake(prover, spot, fresh);
    }
    uint32_t stride = fresh & SPOT_OPEN ? (uint32_t)ledge_spots_room(prover, spot)->stride : 0;
    if (stride && (prover->spots[spot + stride].traits & SPOT_PIT)) {
        add_traits(prover, spot + stride, SPOT_OPEN);
    }
    return fresh;
}

static bool lets_out(const LedgeProver *prover, uint32_t from, uint32_t to) {
    return (prover->spots[from].traits & (SPOT_OPEN | SPOT_WALL)) == (SPOT_OPEN | SPOT_WALL) &&
           (prover->spots[to].traits & (SPOT_OPEN | SPOT_CLOSED)) == SPOT_CLOSED;
}

void ledge_spots_add_traits(LedgeProver *prover, uint32_t spot, uint32_t traits) {
    if (!add_traits(prover, spot, traits)) {
        return;
    }
    /* A body that a wall has closed round goes on sideways through the rest of it. */
    if (lets_out(prover, spot - 1, spot) || lets_out(prover, spot + 1, spot)) {
        add_traits(prover, spot, SPOT_OPEN);
    }
    for (uint32_t from = spot; lets_out(prover, from, from - 1); from--) {
        add_traits(prover, from - 1, SPOT_OPEN);
    }
    for (uint32_t from = spot; lets_out(prover, from, from + 1); from++) {
        add_traits(prover, from + 1, SPOT_OPEN);
    }
}

void ledge_spots_add_traits_in(LedgeProver *prover, Site site, uint32_t traits) {
    LedgeSpan span = ledge_spots_span(prover, site);
    FOR_CELLS(cell, span) {
        ledge_spots_add_traits(prover, room_spot(&prover->rooms[site.area], cell), traits);
        prover_work(prover, 1);
    }
}

void ledge_spots_offer(LedgeProver *prover, Site site, int32_t who, LedgeFixed speed, bool is_firm) {
    const Room *room = &prover->rooms[site.area];
    LedgeFixed top = site.box.y--;
    site.box.height++;
    LedgeSpan span = ledge_spots_span(prover, site);
    uint16_t packed = (uint16_t)ledge_min((speed + (1 << FOOTHOLD_SHIFT) - 1) >> FOOTHOLD_SHIFT, UINT16_MAX);
    FOR_CELLS(cell, span) {
        uint32_t spot = room_spot(room, cell);
        Foothold *hold = &prover->spots[spot].footholds[who];
        int32_t height = 1 + ledge_clamp(eighths((int64_t)ledge_cell_edge(cell.row + 1) - top), 0, CELL);
        if (packed > hold->speed || height > hold->height || is_firm > hold->is_firm) {
            *hold = (Foothold){(uint16_t)ledge_max(packed, hold->speed),
                               (uint8_t)ledge_max(height, hold->height), is_firm || hold->is_firm};
            ledge_floods_requeue(prover, spot, who);
            if (who == FOR_OTHERS && prover->extremes.crate_size > 0) {
                ledge_floods_wake(prover, spot, 0);
            }
        }
        prover_work(prover, 1);
    }
}

void ledge_spots_offer_late(LedgeProver *prover, Site feet, LateJump jump) {
    if (jump.speed > 0 && !(prover->floods->gait.flags & GAIT_FLIES)) {
        feet.box = (LedgeBox){feet.box.x - jump.across, feet.box.y - jump.up,
                              feet.box.width + 2 * jump.across, feet.box.height + jump.up + jump.down};
        ledge_spots_offer(prover, feet, FOR_HERO, jump.speed, false);
    }
}

void ledge_spots_add_carrier(LedgeProver *prover, Site site, Carrier carrier) {
    const Gait *hero = &prover->floods->gait;
    /* A solid one pushes, or is jumped off, by those whose feet are beside it or below it too. */
    if (carrier.is_solid && (carrier.moves || (hero->flags & GAIT_WALL_JUMPS))) {
        site.box.x -= LEDGE_TILE;
        site.box.width += 2 * LEDGE_TILE;
        site.box.height += prover->extremes.tallest;
        ledge_spots_offer_late(prover, site, hero->from_wall);
    }
    LedgeFixed kept = gait_scale(carrier.lift, prover->level->handling->platform_momentum) - 1;
    LedgeFixed jump = ledge_max(hero->jump + kept, hero->flags & GAIT_WALL_JUMPS ? hero->air_jump : 0);
    ledge_spots_offer(prover, site, FOR_HERO, jump, true);
    if (!carrier.is_crate) {
        ledge_spots_offer(prover, site, FOR_OTHERS, 0, true);
    }
    site.box.y--;
    site.box.height++;
    ledge_spots_add_traits_in(prover, site, carrier.is_crate ? SPOT_CRATE : carrier.moves ? SPOT_SHOVES : 0U);
}
