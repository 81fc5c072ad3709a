/* The view's insides, which its effects and the debug overlay share. */
#ifndef LEDGE_VIEW_VIEW_STATE_H
#define LEDGE_VIEW_VIEW_STATE_H

#include "ledge/grid.h"
#include "ledge/view.h"
#include "view/camera.h"
#include "view/framing.h"
#include "view/heroes.h"
#include "view/jump_arc.h"
#include "view/layers.h"
#include "view/particles.h"
#include "view/speech.h"

struct LedgeView {
    LedgeViewOptions options;
    uint32_t hidden_gains;
    LedgeStage stage;
    LedgeCamera camera;
    LedgeFramer framer;
    LedgeHeroes heroes;
    LedgeHero ghost;
    LedgeVector focus; /* of the players, as it was last seen */
    LedgeParticles particles;
    LedgeFades fades;
    LedgeDialogue dialogue;
    int32_t tick, ghost_tick; /* of the worlds, as they were last seen */
    bool stepped;             /* the last update was exactly one tick on */
    int32_t shake_ticks;

    LedgeJumpArc arc;
    LedgeGrid *grid;
    int64_t average_times[3];
};

static inline const LedgeHero *ledge_view_lead(const LedgeView *view) {
    return ledge_heroes_lead(&view->heroes);
}

/* From where an entity is to where it was `fraction` of the way through the last update. */
LedgeVector ledge_view_lag(const LedgeView *view, const LedgeEntity *entity, LedgeFixed fraction);

/* ---- effects.c ---- */

void ledge_view_clear_effects(LedgeView *view);
void ledge_view_age_effects(LedgeView *view);

/* Call it once the hero and the camera have followed a tick; `before` is the outcome on the last one. */
void ledge_view_start_effects(LedgeView *view, const LedgeWorld *world, LedgeOutcome before);

/* ---- speech.c and bubble.c ---- */

/* Call it once the hero and the camera have followed a tick. `skipped` says that the world is neither one
 * tick on nor as it was. */
void ledge_view_follow_speech(LedgeView *view, const LedgeWorld *world, bool skipped);

/* Draws in the picture's own pixels. */
void ledge_view_draw_speech(LedgeView *view, const LedgeWorld *world, LedgeDrawList *list,
                            LedgeFixed fraction);

#endif
