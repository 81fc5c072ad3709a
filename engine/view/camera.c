#include "view/camera.h"

#include "ledge/view.h"

#define PICTURE_WIDTH (LEDGE_VIEW_WIDTH * LEDGE_ONE)
#define PICTURE_HEIGHT (LEDGE_VIEW_HEIGHT * LEDGE_ONE)

#define SLACK LEDGE_FIXED(8)
#define LEAD_LIMIT LEDGE_FIXED(54)
#define LEAD_RATE LEDGE_FIXED(0.45)

/* Where the footing belongs, and the highest and lowest that the foot may be, from the picture's top. The
 * wake window moves a tile at a time; these keep clear of its edges, so that it never jerks the picture. */
#define FOOTING_LINE LEDGE_FIXED(180)
#define HIGHEST_FOOT LEDGE_FIXED(94)
#define LOWEST_FOOT LEDGE_FIXED(198)

/* Each tick closes this share of the distance along Y, and at least the least step, so that it arrives. */
#define EASING_TICKS 10
#define LEAST_STEP LEDGE_FIXED(0.5)

/* Along Y it gains no more speed than this in a tick. */
#define ACCELERATION LEDGE_FIXED(1)

/* A fall shows as much more below as it has lasted, up to this. */
#define FALL_LEAD_LIMIT LEDGE_FIXED(56)

/* A rise that is heading this far above the footing is a launch, not a jump. */
#define LAUNCH_HEIGHT LEDGE_FIXED(100)

/* A swimmer's foot bobs freely between these heights above the footing. */
#define SWIM_HIGH LEDGE_FIXED(60)
#define SWIM_LOW LEDGE_FIXED(8)

/* Between a party and the picture's sides, and its top and bottom. */
#define GROUP_SIDE_MARGIN LEDGE_FIXED(32)
#define GROUP_END_MARGIN LEDGE_FIXED(56)

/* A span that all but fits in the picture holds it still. */
static LedgeFixed keep_within(LedgeFixed corner, LedgeFixed start, LedgeFixed size, LedgeFixed picture) {
    LedgeFixed spare = size - picture;
    return start + (spare < LEDGE_TILE ? spare / 2 : ledge_clamp(corner - start, 0, spare));
}

/* The nearest corner that shows a span with a margin, or with as much of it as fits. */
static LedgeFixed show_span(LedgeFixed corner, LedgeFixed start, LedgeFixed size, LedgeFixed picture,
                            LedgeFixed margin) {
    margin = ledge_min(margin, (picture - size) / 2);
    return ledge_min(ledge_max(corner, start + size + margin - picture), start - margin);
}

static LedgeVector show_group(LedgeVector corner, LedgeBox group, LedgeVector margin) {
    return (LedgeVector){show_span(corner.x, group.x, group.width, PICTURE_WIDTH, margin.x),
                         show_span(corner.y, group.y, group.height, PICTURE_HEIGHT, margin.y)};
}

static LedgeVector confine(LedgeVector corner, const LedgeSubject *subject) {
    LedgeBox window = subject->window;
    if (ledge_box_has_area(subject->group)) {
        corner = show_group(corner, subject->group, (LedgeVector){GROUP_SIDE_MARGIN, GROUP_END_MARGIN});
    } else {
        corner.y = ledge_clamp(corner.y, subject->foot.y - LOWEST_FOOT, subject->foot.y - HIGHEST_FOOT);
    }
    corner.x = ledge_clamp(corner.x, window.x, ledge_box_right(window) - PICTURE_WIDTH);
    corner.y = ledge_clamp(corner.y, window.y, ledge_box_bottom(window) - PICTURE_HEIGHT);
    if (ledge_box_has_area(subject->group)) {
        /* The window is a tick late after a teleport. */
        corner = show_group(corner, subject->group, (LedgeVector){0, 0});
    }
    LedgeBox bounds = subject->bounds;
    if (bounds.width < subject->room.x) {
        corner.x = keep_within(corner.x, bounds.x, bounds.width, PICTURE_WIDTH);
    }
    if (bounds.height < subject->room.y) {
        corner.y = keep_within(corner.y, bounds.y, bounds.height, PICTURE_HEIGHT);
    }
    /* A narrow room is centred. A low one stands on the picture's bottom, under its open sky. */
    LedgeVector spare = {subject->room.x - PICTURE_WIDTH, subject->room.y - PICTURE_HEIGHT};
    return (LedgeVector){spare.x < 0 ? spare.x / 2 : ledge_clamp(corner.x, 0, spare.x),
                         spare.y < 0 ? spare.y : ledge_clamp(corner.y, 0, spare.y)};
}

/* A whole number of pixels from the focus, so that the subject and the picture round alike and never jitter
 * against each other. */
static LedgeFixed wanted_x(const LedgeCamera *camera) {
    return camera->focus + ledge_fixed_from_int(ledge_fixed_round(camera->lead)) - PICTURE_WIDTH / 2;
}

void ledge_camera_cut(LedgeCamera *camera, const LedgeSubject *subject) {
    *camera = (LedgeCamera){.focus = subject->foot.x,
                            .lead = subject->facing * LEAD_LIMIT,
                            .footing = subject->foot.y,
                            .frame = subject->frame};
    camera->goal = confine((LedgeVector){wanted_x(camera), camera->footing - FOOTING_LINE}, subject);
    camera->previous_corner = camera->corner = camera->goal;
}

/* Moves the footing, and returns the height that belongs on the footing line. */
static LedgeFixed aim(LedgeCamera *camera, const LedgeSubject *subject) {
    LedgeFixed foot = subject->foot.y;
    if (subject->swimming || subject->supported) {
        camera->footing =
            subject->swimming ? ledge_clamp(camera->footing, foot + SWIM_LOW, foot + SWIM_HIGH) : foot;
        camera->fallen = 0;
        camera->launched = false;
        return camera->footing;
    }
    /* Aiming this far ahead just makes up for the easing's lag. */
    LedgeFixed heading = foot + subject->vy * (EASING_TICKS - 1);
    LedgeFixed lowest = foot + FOOTING_LINE - HIGHEST_FOOT;
    camera->launched |= camera->footing > lowest;
    bool falling = foot > camera->footing || (camera->launched && subject->vy > 0);
    camera->footing = ledge_clamp(camera->footing, foot, lowest);
    camera->fallen = falling ? ledge_clamp(camera->fallen + subject->vy, 0, FALL_LEAD_LIMIT) : 0;
    return falling ? ledge_max(camera->footing, ledge_min(heading + camera->fallen, subject->floor))
                   : ledge_min(camera->footing, heading + LAUNCH_HEIGHT);
}

static LedgeFixed wanted_y(LedgeCamera *camera, const LedgeSubject *subject) {
    LedgeFixed distance = aim(camera, subject) - FOOTING_LINE - camera->goal.y;
    LedgeFixed step = ledge_approach(0, distance, ledge_max(ledge_abs(distance) / EASING_TICKS, LEAST_STEP));
    LedgeFixed last = camera->speed;
    return camera->goal.y +
           ledge_clamp(step, ledge_min(last, 0) - ACCELERATION, ledge_max(last, 0) + ACCELERATION);
}

LedgeFixed ledge_camera_slid(const LedgeCamera *camera) {
    if (camera->slide.ticks >= camera->slide.length) {
        return LEDGE_ONE;
    }
    LedgeFixed time = camera->slide.ticks * LEDGE_ONE / camera->slide.length;
    return ledge_fixed_multiply(ledge_fixed_multiply(time, time), 3 * LEDGE_ONE - 2 * time);
}

static bool is_same_box(LedgeBox first, LedgeBox second) {
    return first.x == second.x && first.y == second.y && first.width == second.width &&
           first.height == second.height;
}

void ledge_camera_follow(LedgeCamera *camera, const LedgeSubject *subject) {
    LedgeFixed focus = ledge_clamp(camera->focus, subject->foot.x - SLACK, subject->foot.x + SLACK);
    LedgeFixed gained = ledge_fixed_multiply(focus - camera->focus, LEAD_RATE);
    camera->lead = ledge_clamp(camera->lead + gained, -LEAD_LIMIT, LEAD_LIMIT);
    camera->focus = focus;
    if (ledge_box_has_area(subject->group)) {
        /* It gives up the lead that would lose somebody, and so does not leap ahead when they are gone. */
        LedgeFixed wanted = wanted_x(camera);
        camera->lead +=
            show_span(wanted, subject->group.x, subject->group.width, PICTURE_WIDTH, GROUP_SIDE_MARGIN) -
            wanted;
    }
    LedgeVector goal = confine((LedgeVector){wanted_x(camera), wanted_y(camera, subject)}, subject);
    camera->speed = goal.y - camera->goal.y;
    camera->goal = goal;
    camera->previous_corner = camera->corner;
    bool reframed = !is_same_box(camera->frame, subject->frame);
    if (reframed) {
        camera->frame = subject->frame;
        camera->speed = 0;
        camera->slide = (LedgeSlide){.offset = {camera->corner.x - goal.x, camera->corner.y - goal.y},
                                     .length = subject->slide};
    }
    camera->slide.ticks += camera->slide.ticks < camera->slide.length;
    LedgeFixed left = LEDGE_ONE - ledge_camera_slid(camera);
    camera->corner = (LedgeVector){goal.x + ledge_fixed_multiply(camera->slide.offset.x, left),
                                   goal.y + ledge_fixed_multiply(camera->slide.offset.y, left)};
    if (left > 0 && ledge_box_has_area(subject->group)) {
        camera->corner = show_group(camera->corner, subject->group, (LedgeVector){0, 0});
    }
    if (reframed && subject->slide == 0) {
        camera->previous_corner = camera->corner;
    }
}
