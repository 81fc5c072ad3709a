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

static LedgeVector confine(LedgeVector corner, const LedgeSubject *subject) {
    LedgeBox window = subject->window;
    corner.y = ledge_clamp(corner.y, subject->foot.y - LOWEST_FOOT, subject->foot.y - HIGHEST_FOOT);
    corner.x = ledge_clamp(corner.x, window.x, ledge_box_right(window) - PICTURE_WIDTH);
    corner.y = ledge_clamp(corner.y, window.y, ledge_box_bottom(window) - PICTURE_HEIGHT);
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
    *camera = (LedgeCamera){
        .focus = subject->foot.x, .lead = subject->facing * LEAD_LIMIT, .footing = subject->foot.y};
    camera->corner = confine((LedgeVector){wanted_x(camera), camera->footing - FOOTING_LINE}, subject);
    camera->previous_corner = camera->corner;
}

static LedgeFixed wanted_y(LedgeCamera *camera, const LedgeSubject *subject) {
    LedgeFixed ahead = 0;
    if (subject->supported || subject->foot.y > camera->footing) {
        camera->footing = subject->foot.y;
        /* In a fall, aiming this far ahead just makes up for the easing's lag, so it never overshoots. */
        ahead = subject->supported ? 0 : ledge_max(subject->vy, 0) * (EASING_TICKS - 1);
    }
    /* A launch that has dragged the picture up leaves it there for the way down. */
    camera->footing = ledge_min(camera->footing, subject->foot.y + FOOTING_LINE - HIGHEST_FOOT);
    LedgeFixed distance = camera->footing + ahead - FOOTING_LINE - camera->corner.y;
    return ledge_approach(camera->corner.y, camera->corner.y + distance,
                          ledge_max(ledge_abs(distance) / EASING_TICKS, LEAST_STEP));
}

void ledge_camera_follow(LedgeCamera *camera, const LedgeSubject *subject) {
    LedgeFixed focus = ledge_clamp(camera->focus, subject->foot.x - SLACK, subject->foot.x + SLACK);
    LedgeFixed gained = ledge_fixed_multiply(focus - camera->focus, LEAD_RATE);
    camera->lead = ledge_clamp(camera->lead + gained, -LEAD_LIMIT, LEAD_LIMIT);
    camera->focus = focus;
    camera->previous_corner = camera->corner;
    camera->corner = confine((LedgeVector){wanted_x(camera), wanted_y(camera, subject)}, subject);
}
