/* The flood of one gait. From each footing a leap sweeps up through the cells within its height and its
 * length, and from each of those a fall spreads down in a cone. Walls stop both, and neither turns back, so a
 * body that has dropped under a wall does not rise behind it. */
#include "analysis/proof/prover.h"

#include <stdlib.h>
#include <string.h>

/* A fall is bounded by a straight line that touches its curve at this depth, or where it stops gaining speed.
 */
#define TANGENT_DEPTH (6 * LEDGE_TILE)

/* All floods together keep to this many labels. */
enum {
    LABEL_LIMIT = 12 << 20
};

static int32_t plus(int32_t first, int32_t second) {
    return ledge_min(first + second, FAR);
}

/* The sideways distance in a time that is in fixed point. */
static int32_t distance_in(const Gait *gait, int64_t ticks) {
    return gait->speed >= GAIT_ANY_SPEED ? FAR : eighths(gait->speed * ticks / LEDGE_ONE + 1);
}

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
    flood->body_rows = cells_for(gait->height);
}

Flood *ledge_flood_add(LedgeProver *prover, Gait gait, Flood *parent) {
    uint32_t index = prover->flood_count;
    Flood *flood = index < FLOOD_LIMIT && (index + 1) * prover->spot_count <= LABEL_LIMIT
                       ? &prover->floods[index]
                       : NULL;
    if (flood && !flood->labels) {
        flood->labels = calloc(prover->spot_count, sizeof *flood->labels);
    }
    if (!flood || !flood->labels) {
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
    for (uint32_t index = 0; index < flood->labelled.count; index++) {
        flood->labels[flood->labelled.items[index]] = (Label){0};
    }
    for (uint32_t index = 0; index < flood->reached.count; index++) {
        flood->labels[flood->reached.items[index]] = (Label){0};
    }
    flood->queue.count = flood->labelled.count = flood->reached.count = 0;
}

static inline void enqueue(LedgeProver *prover, Flood *flood, uint32_t spot) {
    if (!(flood->labels[spot].flags & LABEL_QUEUED)) {
        flood->labels[spot].flags |= LABEL_QUEUED;
        prover_append(prover, &flood->queue, spot);
    }
}

static inline bool fits(const LedgeProver *prover, const Flood *flood, const Room *room, uint32_t spot) {
    uint32_t traits = prover->spots[spot].traits;
    return flood->gait.flags & GAIT_GHOST
               ? !(traits & SPOT_BORDER)
               : (traits & SPOT_OPEN) && (flood->gait.columns * flood->gait.rows == 1 ||
                                          ledge_flood_fits(prover, flood, room, spot));
}

static inline void reach(LedgeProver *prover, Flood *flood, uint32_t spot) {
    Label *label = &flood->labels[spot];
    if (!(label->flags & LABEL_REACHED) && LEDGE_LIST_APPEND(flood->reached, spot)) {
        label->flags |= LABEL_REACHED | LABEL_RETOUCH;
        enqueue(prover, flood, spot);
    } else if (!(label->flags & LABEL_REACHED)) {
        prover_give_up(prover);
    }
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

void ledge_flood_revisit(LedgeProver *prover, Flood *flood) {
    for (uint32_t index = 0; index < flood->reached.count; index++) {
        flood->labels[flood->reached.items[index]].flags |= LABEL_RETOUCH;
        enqueue(prover, flood, flood->reached.items[index]);
    }
}

void ledge_flood_let_fly(LedgeProver *prover, Flood *flood) {
    if (!(flood->gait.flags & GAIT_FLIES)) {
        flood->gait.flags |= GAIT_FLIES;
        prover->has_news = true;
        ledge_flood_revisit(prover, flood);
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

void ledge_floods_wake(LedgeProver *prover, uint32_t spot, bool has_opened) {
    const Room *room = ledge_spots_room(prover, spot);
    LedgeCell at = room_cell(room, spot);
    for (Flood *flood = prover->floods; flood < prover->floods + prover->flood_count; flood++) {
        int32_t across = flood->gait.columns;
        LedgeSpan near = {at.column - across, at.row - 1, at.column + across, at.row + flood->body_rows + 1};
        if (requeue(prover, flood, room, near, false) && has_opened) {
            LedgeSpan far = {near.left - flood->widest, near.top, near.right + flood->widest,
                             near.bottom + flood->highest};
            requeue(prover, flood, room, far, true);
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

/* ---- Falling ---- */

static inline void fall_in(LedgeProver *prover, Flood *flood, uint32_t spot, int32_t left, int32_t right) {
    Label *label = &flood->labels[spot];
    left = ledge_min(left, flood->most_slack);
    right = ledge_min(right, flood->most_slack);
    if (left > label->left || right > label->right) {
        reach(prover, flood, spot);
        if (label->flags & LABEL_REACHED) {
            label->left = (uint16_t)ledge_max(left, label->left);
            label->right = (uint16_t)ledge_max(right, label->right);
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

/* ---- Rising ---- */

/* A leap from a run of cells, as it comes to a row. Columns count from the first that it may get to. */
typedef struct Leap {
    uint32_t start;      /* the spot of that column */
    int32_t count;       /* of columns */
    int32_t first, last; /* of the run */
    int32_t length;      /* by which it may overshoot the run as it rises */
    int32_t rise;        /* above the row's bottom */
    int32_t hang;
    bool is_launched;
} Leap;

/* How far past the cell that it leaves a body's leading edge may get until it stops rising. */
static int32_t length_of(const Flood *flood, Takeoff takeoff) {
    const Gait *gait = &flood->gait;
    uint64_t rise = (uint64_t)takeoff.rise << EIGHTH_SHIFT;
    /* The root of 2h / g, in sixteenths of a tick. */
    int64_t ticks =
        (int64_t)(ledge_square_root(2 * rise * 256 / (uint64_t)gait->rise_gravity) + 1) * (LEDGE_ONE / 16);
    int32_t flight = distance_in(gait, LEDGE_ONE + (takeoff.rise > 0 ? ticks + LEDGE_ONE / 2 : 0));
    int64_t besides = (int64_t)gait->width + gait->lead + (takeoff.flags & LABEL_FIRM ? gait->coyote : 0) +
                      (int64_t)gait->nudge * (takeoff.rise / CELL + 1);
    return takeoff.rise == FAR ? FAR : plus(flight, eighths(besides));
}

static void pass(LedgeProver *prover, Flood *flood, const Room *room, const Leap *leap, int32_t column) {
    uint32_t spot = leap->start + (uint32_t)column;
    int32_t height = ledge_min(leap->rise, CELL);
    int32_t slack = leap->length + leap->hang + (flood->per_row * height + CELL - 1) / CELL;
    int32_t left = (column - leap->first + 1) * CELL + slack;
    int32_t right = (leap->last - column + 1) * CELL + slack;
    if (leap->length == FAR) {
        left = right = FAR;
    }
    reach(prover, flood, spot);
    /* One that only walks off a ledge is below it at once. */
    if (height > 0 || flood->dash > 0) {
        fall_in(prover, flood, spot, left, right);
    } else if (fits(prover, flood, room, spot + (uint32_t)room->stride)) {
        fall_in(prover, flood, spot + (uint32_t)room->stride, left + flood->per_row, right + flood->per_row);
    }
    if (leap->is_launched && (prover->spots[spot].traits & SPOT_SHOVES)) {
        ledge_flood_seed(prover, flood, spot, (Takeoff){plus(flood->launch, CELL), LABEL_LAUNCHED});
    }
}

/* `inside` has a flag for each column that it was in a row below, and gets those of this row. */
static bool sweep_row(LedgeProver *prover, Flood *flood, const Room *room, const Leap *leap,
                      uint8_t *inside) {
    bool found = false;
    for (int32_t column = 0; column < leap->count; column++) {
        int32_t first = column;
        bool is_entered = false;
        for (; column < leap->count && fits(prover, flood, room, leap->start + (uint32_t)column); column++) {
            is_entered |= inside[column];
        }
        for (int32_t each = first; is_entered && each < column; each++) {
            inside[each] = true;
            pass(prover, flood, room, leap, each);
        }
        inside[column] = false;
        found |= is_entered;
    }
    prover_work(prover, leap->count);
    return found;
}

static void leap_from(LedgeProver *prover, Flood *flood, const Room *room, uint32_t first, uint32_t last,
                      Takeoff takeoff) {
    int32_t length = length_of(flood, takeoff);
    int32_t columns = length == FAR ? room->stride : (length + CELL - 1) / CELL;
    int32_t column = room_cell(room, first).column;
    int32_t before = ledge_min(columns, column);
    int32_t run = (int32_t)(last - first);
    Leap leap = {.start = first - (uint32_t)before,
                 .count = before + run + 1 + ledge_min(columns, room->span.right - column - run),
                 .first = before,
                 .last = before + run,
                 .length = length,
                 .rise = takeoff.rise,
                 /* A dash may start on the ground, and another follow it. */
                 .hang = flood->hang + ledge_max(0, flood->dash - length + eighths(flood->gait.width)),
                 .is_launched = takeoff.flags & LABEL_LAUNCHED};
    memset(prover->sweep, false, (size_t)leap.count);
    memset(prover->sweep + before, true, (size_t)run + 1);
    flood->widest = ledge_max(flood->widest, columns);
    flood->highest = ledge_max(flood->highest, takeoff.rise == FAR ? room->span.bottom - room->span.top
                                                                   : takeoff.rise / CELL);
    while (sweep_row(prover, flood, room, &leap, prover->sweep) && leap.rise >= CELL) {
        if (prover->spots[leap.start].traits & SPOT_SPACE) {
            /* Nothing is known of its height from here on, so it may come down anywhere. */
            for (int32_t each = 0; each <= room->span.right; each++) {
                ledge_flood_seed(prover, flood, room_spot(room, (LedgeCell){each, room->span.top}),
                                 (Takeoff){CELL, 0});
            }
            prover_work(prover, room->span.right);
            return;
        }
        leap.start -= (uint32_t)room->stride;
        leap.rise -= leap.rise == FAR ? 0 : CELL;
    }
}

/* What it may take off with from a spot, unless that has been followed already. */
static Takeoff fresh_takeoff(const LedgeProver *prover, const Flood *flood, const Room *room, uint32_t spot) {
    const Label *label = &flood->labels[spot];
    Takeoff takeoff =
        flood->ground == flood ? ledge_flood_footing(prover, flood, room, spot) : (Takeoff){LEDGE_NONE, 0};
    takeoff.rise = ledge_max(takeoff.rise, label->seed - 1);
    takeoff.rise = takeoff.rise == LEDGE_NONE ? LEDGE_NONE : plus(takeoff.rise, eighths(flood->gait.step));
    takeoff.flags |= label->flags & (uint32_t)(LABEL_FIRM | LABEL_LAUNCHED);
    bool is_done = takeoff.rise < label->done && !((takeoff.flags << DONE_SHIFT) & ~(uint32_t)label->flags);
    return is_done ? (Takeoff){LEDGE_NONE, 0} : takeoff;
}

static bool claim(LedgeProver *prover, Flood *flood, const Room *room, uint32_t spot, Takeoff takeoff) {
    Takeoff own =
        fits(prover, flood, room, spot) ? fresh_takeoff(prover, flood, room, spot) : (Takeoff){LEDGE_NONE, 0};
    if (own.rise != takeoff.rise || own.flags != takeoff.flags) {
        return false;
    }
    reach(prover, flood, spot);
    if (flood->labels[spot].flags & LABEL_REACHED) {
        flood->labels[spot].done = (uint16_t)(takeoff.rise + 1);
        flood->labels[spot].flags |= (uint8_t)(takeoff.flags << DONE_SHIFT);
    }
    return true;
}

/* One leap serves a whole run of cells that are alike. */
static void take_off(LedgeProver *prover, Flood *flood, const Room *room, uint32_t spot) {
    Takeoff takeoff = fresh_takeoff(prover, flood, room, spot);
    if (takeoff.rise != LEDGE_NONE && claim(prover, flood, room, spot, takeoff)) {
        uint32_t first = spot;
        uint32_t last = spot;
        while (claim(prover, flood, room, first - 1, takeoff)) {
            first--;
        }
        while (claim(prover, flood, room, last + 1, takeoff)) {
            last++;
        }
        leap_from(prover, flood, room, first, last, takeoff);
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
    } else if (!(flood->gait.flags & GAIT_HOVERS)) {
        if (flood->ground != flood &&
            ledge_flood_footing(prover, flood->ground, room, spot).rise != LEDGE_NONE) {
            ledge_flood_seed(prover, flood->ground, spot, (Takeoff){0, 0});
        }
        take_off(prover, flood, room, spot);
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

bool ledge_flood_run(LedgeProver *prover, Flood *flood) {
    if (flood->parent) {
        adopt(prover, flood);
    }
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
