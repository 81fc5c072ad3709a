/* A hero's pictures, "HERO.POSE" and "HERO.FORM.POSE": what people call each pose, and what stands in for one
 * that is missing. */
#ifndef CONTENT_POSES_H
#define CONTENT_POSES_H

#include "ledge/sprites.h"

typedef struct LedgePoseRequest {
    /* Gives "HERO.PART", or with a NULL part "HERO"; or NULL. */
    const LedgeSprite *(*find)(const void *context, const char *part);
    const void *context;
    int32_t form;     /* as the player's */
    const char *move; /* an ability's, or NULL */
    const char *pose;
} LedgePoseRequest;

typedef struct LedgePosed {
    const LedgeSprite *sprite; /* NULL if the hero has no picture at all */
    int32_t form;              /* that it was drawn for */
    bool is_pose;              /* it is not another pose's */
} LedgePosed;

LedgePosed ledge_pose_find(LedgePoseRequest request);

/* Moves past a leading "FORM.", and returns that form, or else the first. */
int32_t ledge_pose_take_form(const char **part);

/* Puts a tag such as "Wall Slide" into the spelling of poses and states. */
void ledge_pose_simplify(char *part);

/* How ill a part's name suits the picture of the whole: 0 for "stand", and at worst LEDGE_POSE_RESTLESS. */
int32_t ledge_pose_restlessness(const char *part);
#define LEDGE_POSE_RESTLESS 100

/* Reports a hero's own pictures that no pose asks for. */
void ledge_sprites_check_poses(LedgeSprites *sprites, const char *hero, LedgeDiagnostics *diagnostics);

#endif
