/* The camera. Along X it moves only when its subject does, and gains ground in the direction of travel. Along
 * Y it holds the level of the last footing, so a jump does not move it, and in a fall it goes ahead to
 * the next. */
#ifndef LEDGE_VIEW_CAMERA_H
#define LEDGE_VIEW_CAMERA_H

#include "ledge/world.h"

/* How far down a floor still matters. */
#define LEDGE_CAMERA_PROBE (7 * LEDGE_TILE)

typedef struct LedgeSubject {
    LedgeVector foot; /* the bottom centre */
    LedgeFixed vy;
    LedgeFixed floor; /* where a fall straight down would end, or LEDGE_CAMERA_PROBE below the foot */
    bool supported;   /* standing or climbing */
    bool swimming;
    int32_t facing;
    LedgeBox group;   /* round a party, which the picture must show; it has no area for one player */
    LedgeVector room; /* its size */
    LedgeBox window;  /* the picture stays inside this, where it is inside the room */
    LedgeBox bounds;  /* and inside this, which comes first */
    LedgeBox frame;   /* its screen or lock, if that has any area. The picture slides when this changes */
    int32_t slide;    /* for so many ticks */
} LedgeSubject;

typedef struct LedgeSlide {
    LedgeVector offset; /* of the picture from its goal, at first */
    int32_t ticks, length;
} LedgeSlide;

typedef struct LedgeCamera {
    LedgeVector corner, previous_corner; /* the picture's top left, after this tick and the one before */
    LedgeVector goal;                    /* where that would be with no slide */
    LedgeFixed speed;                    /* the goal's, along Y */
    LedgeBox frame;
    LedgeSlide slide;
    LedgeFixed focus; /* follows the subject's x, with a little slack */
    LedgeFixed lead;  /* how far ahead of the focus the picture's middle is */
    LedgeFixed footing;
    LedgeFixed fallen; /* how far this fall has gone, below the footing or after a launch */
    bool launched;     /* this flight has dragged the picture up */
} LedgeCamera;

void ledge_camera_cut(LedgeCamera *camera, const LedgeSubject *subject);
void ledge_camera_follow(LedgeCamera *camera, const LedgeSubject *subject);

/* How much of the last slide's way it has come, up to 1. */
LedgeFixed ledge_camera_slid(const LedgeCamera *camera);

#endif
