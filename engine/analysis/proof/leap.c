/* The rising half of a leap: all the cells within its height and its length that walls do not shut off. */
#include "analysis/proof/labels.h"

#include <string.h>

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
    if (leap->is_launched && (prover->spots[spot].traits & flood->lifting)) {
        ledge_flood_seed(prover, flood, spot, (Takeoff){plus(flood->launch, CELL), LABEL_LAUNCHED});
    }
}

/* `inside` has a flag for each column that it was in a row below, and gets those of this row. */
static bool sweep_row(LedgeProver *prover, Flood *flood, const Room *room, const Leap *leap,
                      uint8_t *inside) {
    const Spot *spots = &prover->spots[leap->start];
    const Label *labels = &flood->labels[leap->start];
    const uint32_t passable = flood->passable;
    const int32_t count = leap->count;
    /* Most cells have been passed before, and have nothing to gain. */
    const int32_t enough = leap->is_launched ? FAR + 1 : flood->most_slack;
    bool found = false;
    for (int32_t column = 0; column < count; column++) {
        int32_t first = column;
        uint8_t is_entered = false;
        for (; column < count && (spots[column].traits & passable) &&
               (!flood->is_large || ledge_flood_fits(prover, flood, room, leap->start + (uint32_t)column));
             column++) {
            is_entered |= inside[column];
        }
        inside[column] = false;
        if (is_entered) {
            memset(inside + first, true, (size_t)(column - first));
            for (int32_t each = first; each < column; each++) {
                if (labels[each].left < enough || labels[each].right < enough) {
                    pass(prover, flood, room, leap, each);
                }
            }
            found = true;
        }
    }
    prover_work(prover, count / 4 + 1);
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
    flood->was_launched |= leap.is_launched;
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
void ledge_flood_take_off(LedgeProver *prover, Flood *flood, const Room *room, uint32_t spot) {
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
