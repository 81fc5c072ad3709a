/* The motion `crawl`: along floors, walls and ceilings, and round their corners.
 *
 * A crawler has a grip, which points at its surface, and a heading along that. The heading is told by the way
 * that it faces, so that `turn` works anywhere: on a wall, it climbs while it faces the wall. */
#include "platformer/behaviour/interpreter.h"

/* A new entity's `enter` rule takes up its first tick. */
enum {
    REACHING_TICKS = 2
};

/* One step along an axis: each part is -1, 0 or 1. */
typedef struct Direction {
    int32_t x, y;
} Direction;

static Direction opposite(Direction way) {
    return (Direction){-way.x, -way.y};
}

static Direction grip_of(const LedgeEntity *self) {
    return (Direction){is_marked(self, MARK_GRIPS_RIGHT) - is_marked(self, MARK_GRIPS_LEFT),
                       is_marked(self, MARK_GRIPS_FLOOR) - is_marked(self, MARK_GRIPS_CEILING)};
}

static Direction heading_of(const LedgeEntity *self) {
    Direction grip = grip_of(self);
    return grip.x == 0 ? (Direction){self->facing, 0} : (Direction){0, -grip.x * self->facing};
}

static void set_grip(LedgeEntity *self, Direction grip) {
    set_mark(self, MARK_GRIPS_LEFT, grip.x < 0);
    set_mark(self, MARK_GRIPS_RIGHT, grip.x > 0);
    set_mark(self, MARK_GRIPS_CEILING, grip.y < 0);
    set_mark(self, MARK_GRIPS_FLOOR, grip.y > 0);
}

static void set_course(LedgeEntity *self, Direction grip, Direction heading) {
    set_grip(self, grip);
    self->facing = (int8_t)(grip.x == 0 ? heading.x : -grip.x * heading.y);
}

/* Returns whether it went all the way. */
static bool shift(const LedgeWorld *world, LedgeBody *body, Direction way, LedgeFixed distance) {
    return way.x != 0 ? ledge_body_shift_x(world, body, way.x * distance)
                      : ledge_body_shift_y(world, body, way.y * distance);
}

/* The sides of a room stop a body too, but there is nothing there to hold. */
static bool is_at_side_of_room(const LedgeWorld *world, LedgeBox box, Direction way) {
    return way.x < 0 ? box.x <= 0 : way.x > 0 && ledge_box_right(box) >= ledge_cell_edge(world->area.width);
}

/* Moves a body up against a surface that is no further off than `reach`, if there is one. */
static bool close_in(const LedgeWorld *world, LedgeBody *body, Direction way, LedgeFixed reach) {
    LedgeBody moved = *body;
    if (shift(world, &moved, way, reach + 1) || is_at_side_of_room(world, moved.box, way)) {
        return false;
    }
    body->box = moved.box;
    return true;
}

/* As its state begins it reaches across its cell, so that one placed under a ceiling starts on it. */
static bool find_grip(const LedgeWorld *world, LedgeEntity *self) {
    LedgeBody *body = &self->body;
    if (is_marked(self, MARK_GRIPS) && close_in(world, body, grip_of(self), LEDGE_ONE)) {
        return true;
    }
    const Direction ways[] = {{0, 1}, {0, -1}, {self->facing, 0}, {-self->facing, 0}};
    LedgeFixed reach =
        self->machine.ticks <= REACHING_TICKS ? LEDGE_TILE - ledge_min(body->box.width, body->box.height) : 0;
    for (size_t index = 0; index < LEDGE_COUNT(ways); index++) {
        if (close_in(world, body, ways[index], ledge_max(reach, 0))) {
            set_grip(self, ways[index]);
            return true;
        }
    }
    set_mark(self, MARK_GRIPS, false);
    return false;
}

/* Takes a body that has passed the end of its surface back to the corner. False if that has no other side. */
static bool back_to_corner(const LedgeWorld *world, LedgeBody *body, Direction grip, Direction heading,
                           LedgeFixed step) {
    LedgeBody round = *body;
    ledge_body_leave_ground(&round, 0);
    if (!shift(world, &round, grip, 1) || !close_in(world, &round, opposite(heading), step)) {
        return false;
    }
    body->box = round.box;
    return true;
}

/* If a step would meet a corner, puts it there on its new course. Returns what is left of the step. */
static LedgeFixed turn_corner(const LedgeWorld *world, LedgeEntity *self, LedgeFixed step) {
    Direction grip = grip_of(self);
    Direction heading = heading_of(self);
    LedgeBody next = self->body;
    if (!shift(world, &next, heading, step)) {
        bool turns_back = is_at_side_of_room(world, next.box, heading);
        set_course(self, turns_back ? grip : heading, opposite(turns_back ? heading : grip));
    } else if (!close_in(world, &next, grip, LEDGE_ONE) &&
               back_to_corner(world, &next, grip, heading, step)) {
        set_course(self, opposite(heading), grip);
    } else {
        return step;
    }
    LedgeFixed gone = ledge_abs(next.box.x - self->body.box.x) + ledge_abs(next.box.y - self->body.box.y);
    self->body.box = next.box;
    return ledge_max(0, step - gone);
}

/* Only on a floor does it stand, and so follow slopes and ride what moves. */
static void fit_footing(const LedgeWorld *world, LedgeEntity *self) {
    if (is_marked(self, MARK_GRIPS_FLOOR)) {
        ledge_body_probe(world, &self->body);
    } else {
        ledge_body_leave_ground(&self->body, 0);
    }
}

bool ledge_behaviour_crawl(const LedgeWorld *world, LedgeEntity *self, LedgeFixed speed) {
    bool was_launched = is_marked(self, MARK_GRIPS_FLOOR) && self->body.vy < 0;
    if (was_launched) {
        set_mark(self, MARK_GRIPS, false);
    }
    if (was_launched || !find_grip(world, self)) {
        return false;
    }
    fit_footing(world, self);
    LedgeFixed step = turn_corner(world, self, speed);
    fit_footing(world, self);
    self->body.vx = heading_of(self).x * step;
    self->body.vy = heading_of(self).y * step;
    return true;
}
