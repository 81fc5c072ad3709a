/* The hero: the player as drawn. It remembers what the simulation has no need to, such as the stride, and
 * goes on moving after the run has ended. */
#ifndef LEDGE_VIEW_HERO_H
#define LEDGE_VIEW_HERO_H

#include "view/stage.h"

/* Zeroed, it takes the first player as it finds them. */
typedef struct LedgeHero {
    int32_t number; /* of the player */
    int32_t kind;
    LedgeColor tint; /* that tells them from a friend, or 0 */
    bool present, in_tow;
    int32_t area;
    bool faces_left;
    LedgeVector foot, previous_foot;
    const char *pose;
    char move[48]; /* the pose that an ability asks for, or empty; a copy, since a plugin can be unloaded */
    int32_t move_ticks;
    LedgeFixed body_vy; /* as last seen */
    int64_t phase;      /* fixed-point ticks into the move or else the pose, which pass faster in a run */
    int32_t form, old_form, changing_ticks;
    int32_t throw_ticks, reloading;
    bool star, invulnerable;
    bool behind; /* the cells hide it */
    int32_t alpha;

    LedgeOutcome outcome;
    int32_t ending_ticks;
    LedgeFixed vy, floor; /* of the ending */
    bool cheering;        /* a winner has come down to the floor, and hops on it */
} LedgeHero;

/* `stepped` says that the world is exactly one tick on, so the move between can be interpolated. */
void ledge_hero_follow(LedgeHero *hero, const LedgeWorld *world, bool stepped);

/* The height of the first floor within `reach` straight below a player, or `otherwise`. */
LedgeFixed ledge_hero_find_floor(const LedgeWorld *world, const LedgeEntity *player, LedgeFixed reach,
                                 LedgeFixed otherwise);

static inline bool ledge_hero_has_lost(const LedgeHero *hero) {
    return hero->outcome != LEDGE_PLAYING && hero->outcome != LEDGE_WON;
}

bool ledge_hero_is_finished(const LedgeHero *hero);

/* What a hero's sprites' names start with: a level may give a kind its own, in place of the chosen `name`. */
const char *ledge_hero_name(const LedgeHero *hero, const LedgeStage *stage, const char *name);

/* `name` starts its sprites' names. */
void ledge_hero_draw(const LedgeHero *hero, const LedgeStage *stage, LedgeDrawList *list, const char *name,
                     LedgeFixed fraction, bool ghost);

#endif
