/* Several players in one world: a party. They share a room and a picture.
 *
 *     LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
 *     ledge_party_add(world, 1, NULL, LEDGE_NEW_PROGRESS);
 *     ... on each tick: ledge_party_step(world, &(LedgePartyInput){.buttons = {first, second}}) ...
 *
 * Players have numbers from 0, which they keep when others leave. Joining and leaving are input, as buttons
 * are, so snapshots and replays cover them. All of this also works on a world that has one player, whose run
 * it does not change.
 *
 * ledge_player_entity and ledge_player are always those of player 0. That one's `outcome` and `checkpoint`
 * are the whole run's. */
#ifndef LEDGE_PARTY_H
#define LEDGE_PARTY_H

#include "ledge/tick.h"

LEDGE_BEGIN_API

/* The whole input of a tick, by player. Zeroed, nobody does anything. */
typedef struct LedgePartyInput {
    LedgeButtons buttons[LEDGE_PLAYER_LIMIT];
    bool joins[LEDGE_PLAYER_LIMIT];        /* ignored for one who is there */
    bool leaves[LEDGE_PLAYER_LIMIT];       /* ignored for one who is not, and for the last */
    const char *kinds[LEDGE_PLAYER_LIMIT]; /* of those who join, as for ledge_party_add */
} LedgePartyInput;

typedef enum LedgePresence {
    LEDGE_ABSENT, /* they have not joined, or have left */
    LEDGE_IN_PLAY,
    LEDGE_IN_TOW, /* being brought to a friend: they touch nothing until there is a safe place */
    LEDGE_DEAD,   /* until they come back, or for good if the run is lost */
} LedgePresence;

/* Before the first step: adds a player, from 1, beside the first. `kind` is the `player` of
 * ledge_level_load_as, or NULL for the same as the first's. False if the number is wrong or taken, the run
 * has begun, or memory runs out. */
bool ledge_party_add(LedgeWorld *world, int32_t number, const char *kind, LedgeProgress progress);

/* ledge_world_step for all players. That one gives its buttons to player 0, and none to the rest. */
LedgeOutcome ledge_party_step(LedgeWorld *world, const LedgePartyInput *input);

/* Its first half, which ledge_world_step_contacts follows. */
void ledge_party_step_moves(LedgeWorld *world, const LedgePartyInput *input);

/* Whether the run has had a second player, even if they have left. */
bool ledge_world_has_party(const LedgeWorld *world);

LedgePresence ledge_party_presence(const LedgeWorld *world, int32_t number);

/* Each is NULL for a player who is absent. */
LedgeEntity *ledge_party_entity(const LedgeWorld *world, int32_t number);
LedgePlayer *ledge_party_player(const LedgeWorld *world, int32_t number);

/* The number of the player that an entity is, or LEDGE_NONE. Further players lie among the other entities. */
int32_t ledge_party_number(const LedgeWorld *world, const LedgeEntity *entity);

/* The player that an entity should go for: the nearest who is in play. Never NULL. */
LedgeEntity *ledge_party_nearest(const LedgeWorld *world, const LedgeEntity *entity);

/* The player who set off the rule, the meeting or the ability that is running, and otherwise player 0. The
 * functions of ledge/player.h that change a player and name none act on this one. */
LedgeEntity *ledge_party_actor(const LedgeWorld *world);

/* The progress of player 0, with everyone's coins, score and lives added up. */
LedgeProgress ledge_party_progress(const LedgeWorld *world);

LEDGE_END_API

#endif
