/* Particles: short-lived sprites and numbers, made from a tick's events. */
#ifndef LEDGE_VIEW_PARTICLES_H
#define LEDGE_VIEW_PARTICLES_H

#include "ledge/draw.h"
#include "ledge/random.h"

/* Beyond this many, each new one replaces the oldest. */
#define LEDGE_PARTICLE_LIMIT 256

typedef struct LedgeParticle {
    const LedgeSprite *sprite; /* NULL for text */
    char text[96];
    LedgeColor color;
    LedgeVector place, velocity;
    LedgeFixed gravity;
    int32_t ticks, lifetime;
    int32_t unit, total; /* of a score: what each prize added to it was worth, and their sum */
} LedgeParticle;

/* Zeroed, there are none. */
typedef struct LedgeParticles {
    LedgeParticle items[LEDGE_PARTICLE_LIMIT];
    uint32_t next;
    LedgeRandom random;
} LedgeParticles;

/* Starts the effect of this name. One with no motion of its own plays its sprite once, where it is. */
void ledge_particles_add_effect(LedgeParticles *particles, const LedgeSprite *sprite, const char *name,
                                LedgeVector place);

/* Starts a number that floats up: points, or if `name` is not NULL, that many of what it names. */
void ledge_particles_add_score(LedgeParticles *particles, int32_t value, const char *name, LedgeVector place);

void ledge_particles_step(LedgeParticles *particles);
void ledge_particles_draw(const LedgeParticles *particles, LedgeDrawList *list, LedgeFixed fraction);

#endif
