/* The player: a world's first entity, and what has been won so far.
 *
 * The form, crouching and invulnerability are fields and not states, so they combine with any movement.
 * ledge/party.h tells what these functions do where there are several players. */
#ifndef LEDGE_PLAYER_H
#define LEDGE_PLAYER_H

#include "ledge/entity.h"

LEDGE_BEGIN_API

/* The whole input of a tick. */
typedef uint8_t LedgeButtons;

typedef enum LedgeButton {
    LEDGE_BUTTON_LEFT = 1 << 0,
    LEDGE_BUTTON_RIGHT = 1 << 1,
    LEDGE_BUTTON_UP = 1 << 2,
    LEDGE_BUTTON_DOWN = 1 << 3,
    LEDGE_BUTTON_JUMP = 1 << 4,
    LEDGE_BUTTON_RUN = 1 << 5,
    LEDGE_BUTTON_ACTION = 1 << 6, /* for abilities and block rules; the basic moves ignore it */
} LedgeButton;

typedef enum LedgeForm {
    LEDGE_FORM_SMALL,
    LEDGE_FORM_BIG,
    LEDGE_FORM_FIRE,
} LedgeForm;

typedef enum LedgePlayerState {
    LEDGE_PLAYER_STAND,
    LEDGE_PLAYER_WALK,
    LEDGE_PLAYER_JUMP,
    LEDGE_PLAYER_FALL,
    LEDGE_PLAYER_CLIMB,
    LEDGE_PLAYER_SWIM,
    LEDGE_PLAYER_ENTER,   /* going into a pipe or a door */
    LEDGE_PLAYER_LEAVE,   /* coming out of one */
    LEDGE_PLAYER_ABILITY, /* a state of one of their abilities: see ledge/ability.h */
} LedgePlayerState;

typedef enum LedgeOutcome {
    LEDGE_PLAYING,
    LEDGE_WON,
    LEDGE_DIED,
} LedgeOutcome;

typedef enum LedgeDirection {
    LEDGE_IN_PLACE, /* as through a door */
    LEDGE_UPWARD,
    LEDGE_DOWNWARD,
    LEDGE_LEFTWARD,
    LEDGE_RIGHTWARD,
} LedgeDirection;

/* How long `enter` and `leave` each last. */
#define LEDGE_WARP_TICKS 30

typedef struct LedgeWarp {
    LedgePlace to;       /* where the player stands afterwards */
    int32_t enter, exit; /* LedgeDirection values */
} LedgeWarp;

/* What the player brings into a level, and takes out of it. */
typedef struct LedgeProgress {
    int32_t form;            /* a LedgeForm; when starting, LEDGE_NONE for the level's own */
    int32_t coins, score;    /* neither goes below zero */
    int32_t lives;           /* the simulation only adds to them */
    int32_t coins_collected; /* spent ones included; each hundredth gives a life */
    int32_t checkpoint;      /* the index of the cell to start in, or LEDGE_NONE */
} LedgeProgress;

#define LEDGE_NEW_PROGRESS LEDGE_LITERAL(LedgeProgress, LEDGE_NONE, 0, 0, 0, 0, LEDGE_NONE)

/* Every field is 32 bits wide, so the struct has no padding. */
typedef struct LedgePlayer {
    LedgeProgress progress;
    int32_t outcome;        /* a LedgeOutcome */
    uint32_t held, pressed; /* buttons: those that are down, and those that went down this tick */
    uint32_t stale;         /* up or down, if held since the last warp: it cannot start another */
    int32_t running;        /* the run button, as it was at take-off */
    int32_t crouching, skidding;
    int32_t coyote, buffer; /* ticks left in which a late or an early jump counts */
    int32_t invulnerable;   /* ticks left after a hit */
    int32_t star;           /* ticks left of beating whatever it touches */
    int32_t grace;          /* ticks left after a stomp in which enemies do not hurt */
    int32_t throwing;       /* ticks left before the next shot */
    int32_t chain;          /* enemies beaten since it last stood without a star */
    int32_t next_area;      /* the room to enter as the tick ends, or LEDGE_NONE */
    LedgeWarp warp;         /* during `enter` and `leave` */
} LedgePlayer;

/* The words that files use, in the order of their enumerations or bits. Each list ends with NULL. */
extern const char *const ledge_button_names[];
extern const char *const ledge_form_names[];

/* A compiled program holds its own copy of a list, of the length that it was linked with. So the symbol above
 * keeps the first six buttons, and newly compiled code gets this one, which has room for every bit. */
extern const char *const ledge_all_button_names[9];
#define ledge_button_names ledge_all_button_names

extern const LedgeEntityType ledge_player_type;

static inline LedgeEntity *ledge_player_entity(const LedgeWorld *world) {
    return world->entities.items;
}

/* Its state lies in the world's variables, after the switches. */
static inline LedgePlayer *ledge_player(const LedgeWorld *world) {
    return (LedgePlayer *)(world->variables + world->map->switch_count);
}

/* A big player who has no room to stand up crouches until there is. */
void ledge_player_set_form(LedgeWorld *world, LedgeForm form);

/* Takes one health; or from a player who has none, shrinks a big one and kills a small one. A short
 * invulnerability follows. A star protects. */
void ledge_player_hurt(LedgeWorld *world);

/* The `health` of a player's kind, which is 0 if hits go by the form; and what is left of it, 0 at a death.
 */
int32_t ledge_player_full_health(const LedgeWorld *world, const LedgeEntity *self);
int32_t ledge_player_health(const LedgeWorld *world, const LedgeEntity *self);

/* Sets what is left, to at least 1 and at most the full health, without a sound. */
void ledge_player_set_health(LedgeWorld *world, const LedgeEntity *self, int32_t health);

/* Ends the run, unless it has ended. */
void ledge_player_kill(LedgeWorld *world);
void ledge_player_win(LedgeWorld *world);

/* Each may be negative. `at` is where to show it. */
void ledge_player_add_coins(LedgeWorld *world, int32_t coins, LedgeVector at);
void ledge_player_add_score(LedgeWorld *world, int32_t score, LedgeVector at);
void ledge_player_add_lives(LedgeWorld *world, int32_t lives, LedgeVector at);

/* Scores the next step of a chain of beaten enemies, counted in `chain`: more each time, and then lives. */
void ledge_player_score_chain(LedgeWorld *world, int32_t *chain, LedgeVector at);

/* Starts `enter`. Nothing touches the player until `leave` has ended. The hitbox waits outside the pipe all
 * the while: only the `offset` of the player's look goes in. */
void ledge_player_warp(LedgeWorld *world, LedgeWarp warp);

/* Ticks until the time limit kills, or LEDGE_NONE in a level that has none. */
int32_t ledge_player_ticks_left(const LedgeWorld *world);

LEDGE_END_API

#endif
