#include "view/particles.h"

#include "view/fine.h"

#include <stdlib.h>
#include <string.h>

#define SCORE_TICKS 44
#define FADE_TICKS 12

/* A score joins an equal one that is this young and this near, so that a row of coins shows one total. */
#define TALLY_TICKS 24
#define TALLY_REACH LEDGE_FIXED(48)

#define POINTS_COLOR 0xffffff
#define GIFT_COLOR 0x9cf070
#define LOSS_COLOR 0xff8070

#define TEXT_WIDTH LEDGE_FIXED(24)
#define TEXT_HEIGHT LEDGE_FIXED(12)

/* Pieces after the first go the other way, and from the third on they fly lower. */
typedef struct Motion {
    const char *name;
    int32_t pieces, lifetime;
    LedgeVector velocity;
    LedgeFixed gravity, scatter;
} Motion;

static const Motion motions[] = {
    {"debris", 4, 70, {LEDGE_FIXED(1.1), LEDGE_FIXED(-4.6)}, LEDGE_FIXED(0.28), LEDGE_FIXED(0.35)},
    {"coin_pop", 1, 26, {0, LEDGE_FIXED(-4.8)}, LEDGE_FIXED(0.28), 0},
    {"dust", 2, 0, {LEDGE_FIXED(0.4), LEDGE_FIXED(-0.25)}, 0, LEDGE_FIXED(0.12)},
    {"bubble", 1, 40, {0, LEDGE_FIXED(-0.45)}, 0, LEDGE_FIXED(0.15)},
};

static LedgeParticle *add(LedgeParticles *particles, LedgeParticle particle) {
    LedgeParticle *slot = &particles->items[particles->next];
    particles->next = (particles->next + 1) % LEDGE_PARTICLE_LIMIT;
    *slot = particle;
    return slot;
}

void ledge_particles_add_effect(LedgeParticles *particles, const LedgeSprite *sprite, const char *name,
                                LedgeVector place) {
    Motion motion = {.pieces = 1};
    for (size_t index = 0; index < LEDGE_COUNT(motions); index++) {
        motion = strcmp(motions[index].name, name) == 0 ? motions[index] : motion;
    }
    for (int32_t piece = 0; piece < motion.pieces; piece++) {
        LedgeVector velocity = {piece % 2 ? -motion.velocity.x : motion.velocity.x,
                                piece < 2 ? motion.velocity.y : motion.velocity.y * 3 / 5};
        velocity.x += ledge_random_between(&particles->random, -motion.scatter, motion.scatter);
        velocity.y += ledge_random_between(&particles->random, -motion.scatter, motion.scatter);
        add(particles,
            (LedgeParticle){.sprite = sprite,
                            .place = place,
                            .velocity = velocity,
                            .gravity = motion.gravity,
                            .lifetime = motion.lifetime ? motion.lifetime : sprite->frames * sprite->ticks});
    }
}

/* A number starts above its place, or a line or two lower if another is still there. */
static LedgeVector find_room_for_text(const LedgeParticles *particles, LedgeVector place) {
    LedgeBox room = {place.x, place.y - LEDGE_FIXED(14), TEXT_WIDTH, TEXT_HEIGHT};
    for (size_t index = 0; index < LEDGE_PARTICLE_LIMIT && room.y < place.y; index++) {
        const LedgeParticle *other = &particles->items[(particles->next + index) % LEDGE_PARTICLE_LIMIT];
        if (!other->sprite && other->ticks < other->lifetime &&
            ledge_box_overlaps(room, (LedgeBox){other->place.x, other->place.y, TEXT_WIDTH, TEXT_HEIGHT})) {
            room.y = other->place.y + TEXT_HEIGHT;
        }
    }
    return (LedgeVector){room.x, room.y};
}

/* Removes the number that `value` adds to, and returns its total; or 0. */
static int32_t take_tally(LedgeParticles *particles, int32_t value, LedgeVector place) {
    for (size_t index = 0; index < LEDGE_PARTICLE_LIMIT; index++) {
        LedgeParticle *other = &particles->items[index];
        if (other->unit == value && other->ticks < ledge_min(other->lifetime, TALLY_TICKS) &&
            llabs((int64_t)other->total + value) <= INT32_MAX &&
            ledge_abs(other->place.x - place.x) < TALLY_REACH &&
            ledge_abs(other->place.y - place.y) < TALLY_REACH) {
            other->lifetime = 0;
            return other->total;
        }
    }
    return 0;
}

void ledge_particles_add_score(LedgeParticles *particles, int32_t value, const char *name,
                               LedgeVector place) {
    int32_t total = value + (name ? 0 : take_tally(particles, value, place));
    LedgeColor gain_color = name ? GIFT_COLOR : POINTS_COLOR;
    LedgeParticle *particle = add(particles, (LedgeParticle){.color = value < 0 ? LOSS_COLOR : gain_color,
                                                             .unit = name ? 0 : value,
                                                             .total = total,
                                                             .place = find_room_for_text(particles, place),
                                                             .velocity = {0, LEDGE_FIXED(-1.1)},
                                                             .gravity = LEDGE_FIXED(0.024),
                                                             .lifetime = SCORE_TICKS});
    if (name) {
        size_t length = (size_t)snprintf(particle->text, sizeof particle->text, "%+d ", value);
        while (*name && length + LEDGE_CHARACTER_SIZE <= sizeof particle->text) {
            length += ledge_utf8_encode(ledge_utf8_next(&name), particle->text + length);
        }
    } else {
        (void)snprintf(particle->text, sizeof particle->text, "%d", total);
    }
}

void ledge_particles_step(LedgeParticles *particles) {
    for (size_t index = 0; index < LEDGE_PARTICLE_LIMIT; index++) {
        LedgeParticle *particle = &particles->items[index];
        if (particle->ticks < particle->lifetime) {
            particle->ticks++;
            particle->place.x += particle->velocity.x;
            particle->place.y += particle->velocity.y;
            particle->velocity.y += particle->gravity;
        }
    }
}

void ledge_particles_draw(const LedgeParticles *particles, LedgeDrawList *list, LedgeFixed fraction) {
    for (size_t index = 0; index < LEDGE_PARTICLE_LIMIT; index++) {
        const LedgeParticle *particle = &particles->items[(particles->next + index) % LEDGE_PARTICLE_LIMIT];
        if (particle->ticks >= particle->lifetime) {
            continue;
        }
        LedgeVector next = {particle->place.x + particle->velocity.x,
                            particle->place.y + particle->velocity.y};
        LedgePoint place = ledge_point_between(particle->place, next, fraction);
        const LedgeSprite *sprite = particle->sprite;
        if (sprite) {
            LedgePoint size = ledge_sprite_size(list->sprites, sprite);
            LedgeVector remainder =
                ledge_vector_remainder(ledge_vector_between(particle->place, next, fraction));
            ledge_draw_nudge(list, remainder);
            ledge_draw_sprite(list, sprite, place.x - size.x / 2, place.y - size.y / 2,
                              (LedgeSpriteStyle){.frame = ledge_sprite_frame(sprite, particle->ticks)});
            ledge_draw_unnudge(list, remainder);
            continue;
        }
        int32_t alpha = ledge_min(particle->lifetime - particle->ticks, FADE_TICKS) * 255 / FADE_TICKS;
        LedgeTextStyle style = {.color = LEDGE_RGBA(particle->color, alpha),
                                .shadow = LEDGE_RGBA(LEDGE_SHADOW, alpha),
                                .alignment = LEDGE_ALIGN_CENTRE};
        ledge_draw_text(list, place.x, place.y, style, particle->text);
    }
}
