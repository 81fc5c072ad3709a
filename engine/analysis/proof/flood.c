/* The flood of one gait. From each footing a leap sweeps up through the cells within its height and its
 * length, and from each of those a fall spreads down in a cone. Walls stop both, and neither turns back, so a
 * body that has dropped under a wall does not rise behind it. */
#include "analysis/proof/labels.h"

#include <stdlib.h>
#include <string.h>

/* A fall is bounded by a straight line that touches its curve at this depth, or where it stops gaining speed.
 */
#define TANGENT_DEPTH (6 * LEDGE_TILE)

/* All floods together keep to this many labels. */
enum {
    LABEL_LIMIT = 12 << 20
};

enum {
    PATCH = 8 /* cells a side */
};

static void measure(const LedgeLevel *level, Flood *flood) {
    const Gait *gait = &flood->gait;
    int64_t tangent = ledge_square_root(2 * (uint64_t)gait->gravity * TANGENT_DEPTH);
    int64_t fall = tangent < level->physics.max_fall ? tangent : level->physics.max_fall;
    flood->jump = eighths(gait_rise(gait->jump, gait->rise_gravity));
    flood->launch = eighths(gait_rise(gait->launch, gait->rise_gravity));
    flood->per_row = distance_in(gait, (int64_t)LEDGE_TILE * LEDGE_ONE / fall + 1);
    /* A tick may pass at the apex, and one moves sideways before it moves down. */
    int32_t start = distance_in(gait, fall * LEDGE_ONE / (2 * (int64_t)gait->gravity) + LEDGE_FIXED(1.5) + 1);
    flood->dash = gait->dash ? plus(plus(eighths(gait->dash), start), flood->per_row) : 0;
    flood->hang = plus(start, flood->dash);
    flood->most_slack = plus(plus(eighths((int64_t)LEDGE_TILE + gait->width + gait->lead), flood->per_row),
                             plus(flood->hang, flood->dash));
    flood->passable = gait->flags & GAIT_GHOST ? SPOT_OPEN | SPOT_WALL | SPOT_PIT : SPOT_OPEN;
    flood->is_large = gait->columns * gait->rows > 1;
    /* One crate lifts another no further than its own flight and their stack, which the gait allows for. */
    flood->lifting = gait->flags & GAIT_CRATE ? SPOT_SHOVES : SPOT_SHOVES | SPOT_CRATE;
    flood->body_rows = cells_for(gait->height);
}

Flood *ledge_flood_add(LedgeProver *prover, Gait gait, Flood *parent) {
    uint32_t index = prover->flood_count;
    gait.flags |= prover->is_rough ? GAIT_FLIES : 0;
    Flood *flood = index < FLOOD_LIMIT && (index + 1) * prover->spot_count <= LABEL_LIMIT
                       ? &prover->floods[index]
                       : NULL;
    if (flood && !flood->labels) {
        flood->labels = calloc(prover->spot_count, sizeof *flood->labels);
    }
    if (!flood || !flood->labels) {
        prover->patience = -1; /* a rough run needs fewer */
        prover_give_up(prover);
        return NULL;
    }
    *flood = (Flood){.gait = gait,
                     .first_gait = gait,
                     .ground = flood,
                     .parent = parent,
                     .kind = LEDGE_NONE,
                     .area = LEDGE_NONE,
                     .bit = 1U << index,
                     .top_row = INT32_MAX,
                     .labels = flood->labels,
                     .queue = flood->queue,
                     .labelled = flood->labelled,
                     .stale = flood->stale,
                     .reached = flood->reached};
    prover->flood_count++;
    prover->has_news = true;
    measure(prover->level, flood);
    /* Each jump in the air starts a further flood from all of the last. */
    Flood *last = flood;
    for (int32_t jumps = gait.flags & GAIT_FLIES ? 0 : gait.air_jumps; last && jumps > 0; jumps--) {
        gait.air_jumps = 0;
        last = ledge_flood_add(prover, gait, last);
        if (last) {
            last->ground = flood;
            last->bit = flood->bit;
        }
    }
    return last ? flood : NULL;
}

void ledge_flood_clear(Flood *flood) {
    SpotList *const lists[] = {&flood->labelled, &flood->reached, &flood->stale};
    for (size_t each = 0; each < LEDGE_COUNT(lists); each++) {
        for (; lists[each]->count > 0; lists[each]->count--) {
            flood->labels[lists[each]->items[lists[each]->count - 1]] = (Label){0};
        }
    }
    flood->queue.count = 0;
}

void ledge_flood_seed(LedgeProver *prover, Flood *flood, uint32_t spot, Takeoff takeoff) {
    Label *label = &flood->labels[spot];
    if (takeoff.rise < label->seed && !(takeoff.flags & ~(uint32_t)label->flags)) {
        return;
    }
    if (label->seed == 0 && !LEDGE_LIST_APPEND(flood->labelled, spot)) {
        prover_give_up(prover);
        return;
    }
    label->seed = (uint16_t)ledge_max(label->seed, takeoff.rise + 1);
    label->flags |= (uint8_t)takeoff.flags;
    enqueue(prover, flood, spot);
}

void ledge_flood_seed_box(LedgeProver *prover, Flood *flood, Site feet, LedgeFixed speed, uint32_t flags) {
    const Room *room = &prover->rooms[feet.area];
    LedgeSpan span = ledge_spots_span(prover, feet);
    int32_t rise = eighths(gait_rise(speed, flood->gait.rise_gravity));
    FOR_CELLS(cell, span) {
        int64_t height = (int64_t)ledge_cell_edge(cell.row + 1) - 1 - feet.box.y;
        height = cell.row == room->span.top ? CELL : ledge_clamp(eighths(height), 0, CELL - (rise == 0));
        ledge_flood_seed(
            prover, flood, room_spot(room, cell),
            (Takeoff){plus(rise, (int32_t)height), flags | (rise > flood->jump ? LABEL_LAUNCHED : 0)});
        prover_work(prover, 1);
    }
}

void ledge_flood_let_fly(LedgeProver *prover, Flood *flood) {
    if (!(flood->gait.flags & GAIT_FLIES)) {
        flood->gait.flags |= GAIT_FLIES;
        prover->has_news = true;
        for (uint32_t index = 0; index < flood->reached.count; index++) {
            flood->labels[flood->reached.items[index]].flags |= LABEL_RETOUCH;
            enqueue(prover, flood, flood->reached.items[index]);
        }
    }
}

/* Queues a span's labelled cells again. Returns whether there were any. */
static bool requeue(LedgeProver *prover, Flood *flood, const Room *room, LedgeSpan span, bool leaps_only) {
    bool found = false;
    int32_t left = ledge_max(span.left, room->span.left);
    int32_t count = ledge_min(span.right, room->span.right) - left + 1;
    for (int32_t row = ledge_max(span.top, room->span.top); row <= ledge_min(span.bottom, room->span.bottom);
         row++) {
        uint32_t first = room_spot(room, (LedgeCell){left, row});
        for (uint32_t spot = first; spot < first + (uint32_t)count; spot++) {
            Label *label = &flood->labels[spot];
            if (leaps_only ? label->done : (label->flags & LABEL_REACHED) || label->seed) {
                label->done = leaps_only ? 0 : label->done;
                label->flags |= leaps_only ? 0 : LABEL_RETOUCH;
                enqueue(prover, flood, spot);
                found = true;
            }
        }
        prover_work(prover, count / 4 + 1);
    }
    return found;
}

void ledge_floods_wake(LedgeProver *prover, uint32_t spot, uint32_t traits) {
    const Room *room = ledge_spots_room(prover, spot);
    LedgeCell at = room_cell(room, spot);
    for (Flood *flood = prover->floods; flood < prover->floods + prover->flood_count; flood++) {
        int32_t across = flood->gait.columns;
        int32_t above = flood->gait.flags & GAIT_CRATE ? cells_for(prover->extremes.tallest) + 1 : 1;
        LedgeSpan near = {at.column - across, at.row - above, at.column + across,
                          at.row + flood->body_rows + 1};
        if (requeue(prover, flood, room, near, false) &&
            (traits & (SPOT_OPEN | (flood->was_launched ? flood->lifting : 0U)))) {
            /* Many cells open at once, and the same leaps pass them, so those are looked for a patch at a
             * time. */
            uint32_t corner = room_spot(
                room, (LedgeCell){at.column - at.column % PATCH, at.row - (at.row - room->span.top) % PATCH});
            if (!(flood->labels[corner].flags & LABEL_STALE) && LEDGE_LIST_APPEND(flood->stale, corner)) {
                flood->labels[corner].flags |= LABEL_STALE;
            } else if (!(flood->labels[corner].flags & LABEL_STALE)) {
                prover_give_up(prover);
            }
        }
    }
}

void ledge_floods_requeue(LedgeProver *prover, uint32_t spot, int32_t who) {
    for (Flood *flood = prover->floods; flood < prover->floods + prover->flood_count; flood++) {
        if ((flood->ground == prover->floods) == (who == FOR_HERO) &&
            (flood->labels[spot].flags & LABEL_REACHED)) {
            enqueue(prover, flood, spot);
        }
    }
}

static void fall_from(LedgeProver *prover, Flood *flood, const Room *room, uint32_t spot) {
    int32_t left = flood->labels[spot].left;
    int32_t right = flood->labels[spot].right;
    int32_t step = flood->most_slack == FAR ? 0 : CELL;
    if (step == 0) {
        left = right = FAR;
    }
    if (right > CELL && fits(prover, flood, room, spot + 1)) {
        fall_in(prover, flood, spot + 1, left + step, right - step);
    }
    if (left > CELL && fits(prover, flood, room, spot - 1)) {
        fall_in(prover, flood, spot - 1, left - step, right + step);
    }
    if (fits(prover, flood, room, spot + (uint32_t)room->stride)) {
        fall_in(prover, flood, spot + (uint32_t)room->stride, left + flood->per_row, right + flood->per_row);
    }
}

static void visit(LedgeProver *prover, Flood *flood, Room *room, uint32_t spot) {
    Label *label = &flood->labels[spot];
    reach(prover, flood, spot);
    label->flags &= (uint8_t)~LABEL_QUEUED;
    if (label->flags & LABEL_RETOUCH) {
        label->flags &= (uint8_t)~LABEL_RETOUCH;
        ledge_flood_touch(prover, flood->ground, room, spot);
    }
    if (flood->gait.flags & GAIT_FLIES) {
        const uint32_t next[] = {spot - 1, spot + 1, spot - (uint32_t)room->stride,
                                 spot + (uint32_t)room->stride};
        for (size_t index = 0; index < LEDGE_COUNT(next); index++) {
            if (fits(prover, flood, room, next[index])) {
                reach(prover, flood, next[index]);
            }
        }
    } else if (flood->gait.flags & GAIT_HOVERS) {
        if ((flood->gait.flags & GAIT_DROPS) && fits(prover, flood, room, spot + (uint32_t)room->stride)) {
            reach(prover, flood, spot + (uint32_t)room->stride);
        }
    } else {
        if (flood->ground != flood &&
            ledge_flood_footing(prover, flood->ground, room, spot).rise != LEDGE_NONE) {
            ledge_flood_seed(prover, flood->ground, spot, (Takeoff){0, 0});
        }
        ledge_flood_take_off(prover, flood, room, spot);
        if (label->left | label->right) {
            fall_from(prover, flood, room, spot);
        }
    }
}

/* It starts afresh from wherever its parent has come to. */
static void adopt(LedgeProver *prover, Flood *flood) {
    int32_t rise =
        eighths(gait_rise(flood->ground == flood ? 0 : flood->gait.air_jump, flood->gait.rise_gravity));
    Takeoff takeoff = {plus(rise, CELL - (rise == 0)), rise > flood->jump ? LABEL_LAUNCHED : 0};
    for (; flood->adopted < flood->parent->reached.count; flood->adopted++) {
        ledge_flood_seed(prover, flood, flood->parent->reached.items[flood->adopted], takeoff);
    }
}

/* Follows again the leaps that may pass through the patches that have changed. */
static void refresh(LedgeProver *prover, Flood *flood) {
    for (; flood->stale.count > 0; flood->stale.count--) {
        uint32_t corner = flood->stale.items[flood->stale.count - 1];
        const Room *room = ledge_spots_room(prover, corner);
        LedgeCell at = room_cell(room, corner);
        int32_t across = flood->gait.columns + flood->widest;
        flood->labels[corner].flags &= (uint8_t)~LABEL_STALE;
        requeue(prover, flood, room,
                (LedgeSpan){at.column - across, at.row - 1, at.column + PATCH + across,
                            at.row + PATCH + flood->body_rows + flood->highest},
                true);
    }
}

bool ledge_flood_run(LedgeProver *prover, Flood *flood) {
    if (flood_adopts(prover, flood)) {
        adopt(prover, flood);
    }
    refresh(prover, flood);
    bool had_work = flood->queue.count > 0;
    Room *room = prover->rooms;
    /* First in, first out, so that a fall's cone is not widened again and again. */
    uint32_t next = 0;
    for (; next < flood->queue.count && prover->verdict != VERDICT_UNKNOWN; next++) {
        uint32_t spot = flood->queue.items[next];
        room = spot >= room->first && spot < room->end ? room : ledge_spots_room(prover, spot);
        if (fits(prover, flood, room, spot)) {
            visit(prover, flood, room, spot);
        } else {
            flood->labels[spot].flags &= (uint8_t)~LABEL_QUEUED;
        }
        prover_work(prover, 1);
        if (next > flood->queue.count / 2 && next > prover->spot_count) {
            flood->queue.count -= next;
            memmove(flood->queue.items, flood->queue.items + next,
                    flood->queue.count * sizeof *flood->queue.items);
            next = 0;
        }
    }
    flood->queue.count = 0;
    return had_work;
}
