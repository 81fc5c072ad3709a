/* Reasons about walls, gaps, heights and warps, and which reason to give. */
#include "analysis/proof/reason.h"

#include <stdlib.h>
#include <string.h>

static void append_range(LedgeText *text, const char *noun, int32_t first, int32_t last) {
    if (first == last) {
        ledge_text_format(text, "%s %d", noun, first);
    } else {
        ledge_text_format(text, "%ss %d to %d", noun, first, last);
    }
}

static void append_room(Reason *reason, int32_t area) {
    const LedgeMap *map = &reason->prover->level->map;
    if (map->area_count > 1) {
        ledge_text_format(&reason->text, " of the room \"%s\"", map->areas[area].name);
    }
}

void ledge_reason_append_place(Reason *reason, int32_t area, LedgeSpan span) {
    append_range(&reason->text, "column", span.left, span.right);
    append_range(&reason->text, ", row", span.top, span.bottom);
    append_room(reason, area);
}

static LedgeSpan blame_span(Reason *reason, LedgeObstacle obstacle, int32_t area, LedgeSpan span) {
    const LedgeArea *room = &reason->prover->level->map.areas[area];
    span.top = ledge_clamp(span.top, 0, room->height - 1);
    span.bottom = ledge_clamp(span.bottom, 0, room->height - 1);
    *reason->proof = (LedgeProof){.obstacle = obstacle,
                                  .area = area,
                                  .first = {span.left, span.top},
                                  .last = {span.right, span.bottom}};
    return span;
}

static int32_t area_of(const LedgeProver *prover, uint32_t spot) {
    return (int32_t)(ledge_spots_room(prover, spot) - prover->rooms);
}

static LedgeCell cell_of(const LedgeProver *prover, uint32_t spot) {
    return room_cell(ledge_spots_room(prover, spot), spot);
}

const char *ledge_reason_block_name(const LedgeProver *prover, uint32_t spot) {
    uint32_t index;
    ledge_blocks_deed(prover, spot, &index);
    return prover->level->blocks[prover->world->cells[index]].name;
}

/* A plain wall counts for as long as it has a face. */
static bool is_alike(const LedgeProver *prover, uint32_t first, uint32_t spot, uint32_t across) {
    const Spot *at = &prover->spots[spot];
    if (at->traits & (SPOT_BORDER | SPOT_PIT) ||
        (at->traits ^ prover->spots[first].traits) & (SPOT_LIVE | SPOT_OPEN)) {
        return false;
    }
    if (at->traits & SPOT_LIVE) {
        return ledge_reason_block_name(prover, spot) == ledge_reason_block_name(prover, first);
    }
    return !(at->traits & SPOT_OPEN) && (((at - across)->traits | at[across].traits) & SPOT_OPEN);
}

LedgeSpan ledge_reason_blame(Reason *reason, LedgeObstacle obstacle, uint32_t spot, bool is_upright) {
    const LedgeProver *prover = reason->prover;
    uint32_t stride = (uint32_t)ledge_spots_room(prover, spot)->stride;
    uint32_t along = is_upright ? stride : 1;
    uint32_t across = is_upright ? 1 : stride;
    uint32_t first = spot;
    uint32_t last = spot;
    while (is_alike(prover, spot, first - along, across)) {
        first -= along;
    }
    while (is_alike(prover, spot, last + along, across)) {
        last += along;
    }
    LedgeCell from = cell_of(prover, first);
    LedgeCell to = cell_of(prover, last);
    return blame_span(reason, obstacle, area_of(prover, spot),
                      (LedgeSpan){from.column, from.row, to.column, to.row});
}

static bool is_upright(const SpotList *route, uint32_t index) {
    uint32_t before = route->items[index > 0 ? index - 1 : 0];
    return before + 1 == route->items[index] || before - 1 == route->items[index];
}

static void tell_wall(Reason *reason, const SpotList *route, uint32_t index) {
    uint32_t spot = route->items[index];
    uint32_t traits = reason->prover->spots[spot].traits;
    bool is_above = index > 0 && spot < route->items[index - 1];
    LedgeSpan span = ledge_reason_blame(reason, LEDGE_OBSTACLE_WALL, spot, is_upright(route, index));
    const char *name = traits & SPOT_OPEN         ? "opening"
                       : traits & SPOT_LIVE       ? ledge_reason_block_name(reason->prover, spot)
                       : is_upright(route, index) ? "wall"
                       : is_above                 ? "ceiling"
                                                  : "floor";
    ledge_text_format(&reason->text, "the %s at ", name);
    ledge_reason_append_place(reason, reason->proof->area, span);
    ledge_text_append(&reason->text, traits & SPOT_OPEN   ? " is too small for the player"
                                     : traits & SPOT_LIVE ? " is in the way, and nothing can open it"
                                                          : " has no way through or round it");
}

/* ---- Gaps and heights ---- */

/* The footing that lies below a spot, or UINT32_MAX. */
static uint32_t footing_below(const LedgeProver *prover, uint32_t spot) {
    const Room *room = ledge_spots_room(prover, spot);
    for (; prover->spots[spot].traits & SPOT_OPEN; spot += (uint32_t)room->stride) {
        if (ledge_route_is_footing(prover, spot)) {
            return spot;
        }
    }
    return UINT32_MAX;
}

/* Blocks that a switch would make solid may be what was meant to bridge it. */
static bool tell_missing_bridge(Reason *reason, int32_t area, LedgeSpan span) {
    const LedgeProver *prover = reason->prover;
    FOR_CELLS(cell, span) {
        uint32_t spot = room_spot(&prover->rooms[area], cell);
        if ((prover->spots[spot].traits & (SPOT_WAITING | SPOT_OPEN | SPOT_FLOOR)) ==
                (SPOT_WAITING | SPOT_OPEN) &&
            ledge_route_may_be(reason->prover, spot, SPOT_FLOOR) &&
            ledge_reason_tell_demand(reason, spot, false)) {
            return true;
        }
    }
    return false;
}

static void tell_height(Reason *reason, uint32_t to, int32_t height, int32_t highest) {
    const LedgeProver *prover = reason->prover;
    int32_t area = area_of(prover, to);
    LedgeCell top = cell_of(prover, to);
    uint32_t below = prover->spots[to + (uint32_t)prover->rooms[area].stride].traits;
    LedgeSpan span = blame_span(reason, LEDGE_OBSTACLE_HEIGHT, area,
                                (LedgeSpan){top.column, top.row + 1, top.column, top.row + height});
    /* One that goes up to the top of the room can be got over, but is no ledge to its author. */
    bool is_wall = top.row < 0 && (below & SPOT_WALL);
    span.bottom = is_wall ? span.bottom : span.top;
    ledge_text_format(&reason->text, "the %s at ", is_wall ? "wall" : below & SPOT_FLOOR ? "ledge" : "place");
    ledge_reason_append_place(reason, area, span);
    ledge_text_format(&reason->text, " is %d tiles %s, and the highest jump is %d", height,
                      is_wall ? "high" : "up", highest);
}

static void tell_leap(Reason *reason, uint32_t from, uint32_t to) {
    const LedgeProver *prover = reason->prover;
    LedgeText *text = &reason->text;
    int32_t area = area_of(prover, to);
    LedgeCell near = cell_of(prover, from);
    LedgeCell far = cell_of(prover, to);
    LedgeSpan between = {ledge_min(near.column, far.column), ledge_min(near.row, far.row),
                         ledge_max(near.column, far.column), ledge_max(near.row, far.row) + 1};
    if (tell_missing_bridge(reason, area, between)) {
        return;
    }
    JumpSize jump = ledge_proof_measure_jump(prover->world, prover->abilities);
    int32_t width = between.right - between.left - 1;
    int32_t height = near.row - far.row;
    if (height > jump.highest && width <= jump.longest) {
        tell_height(reason, to, height, jump.highest);
    } else if (width > jump.longest || (width > jump.longest / 2 && height > 0)) {
        LedgeSpan gap =
            blame_span(reason, LEDGE_OBSTACLE_GAP, area,
                       (LedgeSpan){between.left + 1, between.top + 1, between.right - 1, between.bottom});
        append_range(text, "the gap at column", gap.left, gap.right);
        append_room(reason, area);
        ledge_text_format(text, " is %d tiles", width);
        if (width <= jump.longest) {
            ledge_text_format(text, " across and %d up", height);
        }
        ledge_text_format(text, ", and the longest jump is %d%s", jump.longest,
                          width <= jump.longest ? " on the level" : "");
    } else {
        ledge_text_append(text, "no jump or fall leads to ");
        ledge_reason_append_place(reason, area,
                                  blame_span(reason, height > 0 ? LEDGE_OBSTACLE_HEIGHT : LEDGE_OBSTACLE_GAP,
                                             area, (LedgeSpan){far.column, far.row, far.column, far.row}));
    }
}

static bool is_reached(const LedgeProver *prover, uint32_t spot) {
    return prover->floods->labels[spot].flags & LABEL_REACHED;
}

/* From the last footing under the route that is reached, to the first that is not. */
static void tell_first_leap(Reason *reason, const SpotList *route, uint32_t end) {
    const LedgeProver *prover = reason->prover;
    uint32_t from = route->items[0];
    uint32_t to = from;
    for (uint32_t index = 1; index < end; index++) {
        uint32_t spot = route->items[index];
        uint32_t apart = spot > to ? spot - to : to - spot;
        bool is_warp = area_of(prover, spot) != area_of(prover, to) ||
                       (apart != 1 && apart != (uint32_t)ledge_spots_room(prover, spot)->stride);
        if (is_warp && !is_reached(prover, to)) {
            break;
        }
        uint32_t footing = footing_below(prover, spot);
        from = is_warp ? spot : from;
        to = spot;
        if (footing != UINT32_MAX && !is_reached(prover, footing)) {
            to = footing;
            break;
        }
        from = footing == UINT32_MAX ? from : footing;
    }
    tell_leap(reason, from, to);
}

/* ---- Choosing ---- */

static void tell_route(Reason *reason, const SpotList *route) {
    LedgeProver *prover = reason->prover;
    uint32_t door = route->count;
    for (uint32_t index = 0; index < route->count; index++) {
        uint32_t spot = route->items[index];
        uint32_t traits = prover->spots[spot].traits;
        if (ledge_flood_fits(prover, prover->floods, ledge_spots_room(prover, spot), spot)) {
            continue;
        }
        bool is_door = (traits & (SPOT_LIVE | SPOT_OPEN)) == SPOT_LIVE &&
                       (index == route->count - 1 || ledge_route_may_be(prover, spot, SPOT_OPEN));
        if (!is_door) {
            tell_wall(reason, route, index);
            return;
        }
        door = door < index ? door : index;
    }
    uint32_t last = door < route->count ? door : route->count - 1;
    uint32_t spot = route->items[last];
    bool is_touched =
        (prover->spots[spot].traits & SPOT_LIVE) &&
        (prover->spots[spot].fired || (last > 0 && prover->spots[route->items[last - 1]].presence & 1));
    if (!is_touched) {
        tell_first_leap(reason, route, door);
    } else if (!ledge_reason_tell_demand(reason, spot, is_upright(route, last))) {
        if (prover->spots[spot].traits & SPOT_OPEN || !ledge_route_may_be(prover, spot, SPOT_OPEN)) {
            ledge_text_format(&reason->text, "the %s at ", ledge_reason_block_name(prover, spot));
            ledge_reason_append_place(reason, area_of(prover, spot),
                                      ledge_reason_blame(reason, LEDGE_OBSTACLE_WALL, spot, true));
            ledge_text_append(&reason->text, " would win, but nothing can set its rule off");
        } else {
            tell_wall(reason, route, last);
        }
    }
}

static void tell_no_goal(Reason *reason) {
    LedgeProver *prover = reason->prover;
    const LedgeLevel *level = prover->level;
    bool may_be_made = false;
    for (int32_t kind = 0; kind < (int32_t)level->kind_count; kind++) {
        may_be_made |= level->kind_is_used[kind] && ledge_route_kind_wins(prover, kind);
    }
    for (int32_t block = 0; block < (int32_t)level->block_count; block++) {
        may_be_made |= level->block_is_used[block] && ledge_route_block_wins(prover, block);
    }
    if (may_be_made) {
        ledge_text_append(&reason->text,
                          "what wins the level is not in it, and nothing within reach can make it");
    } else if (prover->exit) {
        ledge_text_format(&reason->text, "the level has no exit called \"%s\"", prover->exit);
    } else {
        ledge_text_append(&reason->text, "the level has no goal, and no rule that wins");
    }
}

void ledge_prover_explain(LedgeProver *prover, LedgeProof *proof) {
    Reason reason = {.prover = prover, .proof = proof};
    SpotList route = {0};
    *proof = (LedgeProof){.obstacle = LEDGE_OBSTACLE_NO_GOAL};
    /* Gaps and heights are measured between floors, and not from a wall that could be jumped off. */
    prover->floods->gait.flags &= ~(uint32_t)GAIT_WALL_JUMPS;
    int32_t area = ledge_route_find(prover, &route);
    if (area == LEDGE_NONE) {
        tell_no_goal(&reason);
    } else if (route.count == 0) {
        const LedgeArea *room = &prover->level->map.areas[area];
        blame_span(&reason, LEDGE_OBSTACLE_WARP, area, (LedgeSpan){0, 0, room->width - 1, room->height - 1});
        ledge_text_format(&reason.text, "no warp leads to the room \"%s\", where the goal is", room->name);
    } else {
        tell_route(&reason, &route);
    }
    /* Names come from the level's file. */
    LedgeText printable = {0};
    ledge_text_append_printable(&printable, ledge_text_string(&reason.text));
    const char *words =
        printable.failed || reason.text.failed ? "the level cannot be won" : ledge_text_string(&printable);
    size_t length = 0;
    for (const char *next = words; ledge_utf8_next(&next) && next - words < LEDGE_REASON_SIZE;) {
        length = (size_t)(next - words);
    }
    memcpy(proof->reason, words, length);
    ledge_text_free(&printable);
    ledge_text_free(&reason.text);
    free(route.items);
}
