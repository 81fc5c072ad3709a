/* The heroes of all players, and what the camera makes of several. */
#ifndef LEDGE_VIEW_HEROES_H
#define LEDGE_VIEW_HEROES_H

#include "view/camera.h"
#include "view/hero.h"

typedef struct LedgeHeroes {
    LedgeHero each[LEDGE_PLAYER_LIMIT];
    const char *names[LEDGE_PLAYER_LIMIT]; /* as chosen, or NULL */
    LedgeFixed
        footings[LEDGE_PLAYER_LIMIT]; /* the height of each one's last floor, which a jump leaves alone */
    int32_t lead; /* the one whom warps and endings go by: one who is in play, or else the last to die */
} LedgeHeroes;

/* Forgets all but the names, and takes the players as it finds them. */
void ledge_heroes_start(LedgeHeroes *heroes, const LedgeWorld *world);

void ledge_heroes_follow(LedgeHeroes *heroes, const LedgeWorld *world, bool stepped);

static inline const LedgeHero *ledge_heroes_lead(const LedgeHeroes *heroes) {
    return &heroes->each[heroes->lead];
}

const LedgeEntity *ledge_heroes_lead_entity(const LedgeHeroes *heroes, const LedgeWorld *world);

/* Widens the lead's subject to the whole of a party. */
void ledge_heroes_frame(const LedgeHeroes *heroes, const LedgeWorld *world, LedgeSubject *subject);

/* Draws those whom the cells hide, or the rest. `name` is for those who have chosen none. */
void ledge_heroes_draw(const LedgeHeroes *heroes, const LedgeStage *stage, LedgeDrawList *list,
                       const char *name, LedgeFixed fraction, bool behind);

#endif
