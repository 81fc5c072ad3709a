/* What the rest of the platformer asks of a party. With one player, each of these costs a test at most.
 *
 * The first player is the first entity, and further ones are residents anywhere among the rest. One who is
 * not in play keeps their entity, which is intangible and does not move by itself. */
#ifndef LEDGE_PLATFORMER_PARTY_PARTY_H
#define LEDGE_PLATFORMER_PARTY_PARTY_H

#include "ledge/party.h"
#include "platformer/layout.h"
#include "sim/lifetime.h"

/* An entity's flag, in a party only: a player threw, kicked or holds it, and its number is theirs. */
enum {
    LEDGE_ENTITY_OWNED = LEDGE_ENTITY_RESIDENT >> 1
};

typedef struct LedgeMember {
    uint32_t id;        /* of their entity, or 0 */
    int32_t presence;   /* a LedgePresence */
    int32_t wait;       /* the least ticks until they are in play again */
    int32_t idle;       /* ticks without a button, up to LEDGE_IDLE_TICKS */
    LedgeVector refuge; /* where their feet last were on firm ground or in water, in this room */
} LedgeMember;

typedef struct LedgeParty {
    LedgeMember members[LEDGE_PLAYER_LIMIT];
    LedgeVector focus; /* glides to the middle of those in play. The wake window and the camera follow it */
    LedgeVector entry; /* where they came into the room */
} LedgeParty;

/* A player who has touched no button for so long is never waited for. */
#define LEDGE_IDLE_TICKS (4 * LEDGE_TICKS_PER_SECOND)

/* Only in a party. */
static inline LedgeParty *ledge_party(const LedgeWorld *world) {
    return (LedgeParty *)(world->variables + world->map->variable_count);
}

/* Whether the run has had a second player. */
static inline bool ledge_is_party(const LedgeWorld *world) {
    return world->appended_count != 0;
}

static inline bool ledge_entity_is_player(const LedgeWorld *world, const LedgeEntity *entity) {
    return entity == ledge_player_entity(world) || (entity->flags & LEDGE_ENTITY_RESIDENT);
}

/* Only in a party. */
static inline LedgeMember *ledge_member_of(const LedgeWorld *world, const LedgeEntity *self) {
    return &ledge_party(world)->members[ledge_entity_number(self)];
}

/* A player who is alone is always in play, even once the run has ended. */
static inline bool ledge_player_is_in_play(const LedgeWorld *world, const LedgeEntity *self) {
    return !ledge_is_party(world) || ledge_member_of(world, self)->presence == LEDGE_IN_PLAY;
}

/* ---- players.c: going through the players who are in play, by number ---- */

/* The first in play from this number on, or NULL. */
LedgeEntity *ledge_party_next(const LedgeWorld *world, uint32_t number);

#define LEDGE_EACH_PLAYER(player, world)                                              \
    for (LedgeEntity * (player) = ledge_is_party(world) ? ledge_party_next(world, 0)  \
                                                        : ledge_player_entity(world); \
         (player);                                                                    \
         (player) = ledge_is_party(world) ? ledge_party_next(world, ledge_entity_number(player) + 1) : NULL)

typedef void LedgePlayerPhase(LedgeWorld *world, LedgeEntity *self);

void ledge_party_run(LedgeWorld *world, LedgePlayerPhase *phase);

/* Runs a phase for each, as the actor. */
static inline void ledge_players_run(LedgeWorld *world, LedgePlayerPhase *phase) {
    if (ledge_is_party(world)) {
        ledge_party_run(world, phase);
    } else {
        phase(world, ledge_player_entity(world));
    }
}

/* The one who is nearest to a point, or the first if none is in play. */
LedgeEntity *ledge_player_nearest_to(const LedgeWorld *world, LedgeVector point);

/* One who overlaps a box, or NULL. */
LedgeEntity *ledge_player_overlapping(const LedgeWorld *world, LedgeBox box);

/* The middle of the player, or the party's focus. */
static inline LedgeVector ledge_players_centre(const LedgeWorld *world) {
    return ledge_is_party(world) ? ledge_party(world)->focus
                                 : ledge_box_centre(ledge_player_entity(world)->body.box);
}

/* ---- players.c: who set something off ---- */

static inline LedgeEntity *ledge_acting_player(const LedgeWorld *world) {
    return world->acting ? world->acting : ledge_player_entity(world);
}

static inline LedgePlayer *ledge_acting_state(const LedgeWorld *world) {
    return ledge_player_of(world, ledge_acting_player(world));
}

/* The player that an entity has to do with: the actor if there is one, or else the nearest. */
static inline LedgeEntity *ledge_player_for(const LedgeWorld *world, const LedgeEntity *entity) {
    if (!ledge_is_party(world)) {
        return ledge_player_entity(world);
    }
    return world->acting ? world->acting : ledge_party_nearest(world, entity);
}

/* The same, but a player answers for themselves and for what they own. */
LedgeEntity *ledge_party_behind(const LedgeWorld *world, const LedgeEntity *entity);

/* Makes the player behind an entity the actor. Returns what to give ledge_act_end. */
static inline LedgeEntity *ledge_act_begin(LedgeWorld *world, const LedgeEntity *entity) {
    LedgeEntity *before = world->acting;
    if (ledge_is_party(world)) {
        world->acting = ledge_party_behind(world, entity);
    }
    return before;
}

static inline void ledge_act_end(LedgeWorld *world, LedgeEntity *before) {
    world->acting = before;
}

void ledge_player_own(const LedgeWorld *world, const LedgeEntity *self, LedgeEntity *thing);

/* ---- roster.c ---- */

/* How many variables a party appends. */
uint32_t ledge_party_word_count(const LedgeLevel *level);

/* For a new world: fills its `players` and `player_extras`. */
void ledge_players_locate(LedgeWorld *world);

/* As a tick begins: has players join and leave, and gives all their buttons. */
void ledge_party_take_input(LedgeWorld *world, const LedgePartyInput *input);

/* Only in a party, once a rule has run: what it has granted goes to everyone, if it may not fire again. */
void ledge_party_share_gift(LedgeWorld *world, const LedgeRule *rule);

/* ---- tow.c: going out of play, and coming back ---- */

/* Only ledge_party_rescue and ledge_party_gather may be called without a party, here and below. */

/* Takes a player out of play, as `presence`. */
void ledge_party_withdraw(LedgeWorld *world, LedgeEntity *self, LedgePresence presence);

/* Takes a player in tow if a friend is in play to be brought to, and returns whether one is. */
bool ledge_party_rescue(LedgeWorld *world, LedgeEntity *self);

/* Takes a player in tow of this friend, and not of the nearest. */
void ledge_party_tow_to(LedgeWorld *world, LedgeEntity *self, const LedgeEntity *friend);

/* Takes any others in tow. */
void ledge_party_gather(LedgeWorld *world, const LedgeEntity *leader);

/* A player has been put in another room, or far away in this one: everyone is there with them. */
void ledge_party_follow(LedgeWorld *world, const LedgeEntity *leader);

/* Takes a dead player in tow, in the form and the health that their kind starts with. */
void ledge_party_revive(LedgeWorld *world, LedgeEntity *self);

/* A player dies or wins. The run ends with a win, and with the last death. */
void ledge_party_end(LedgeWorld *world, LedgeEntity *self, LedgeOutcome outcome);

/* As a tick ends: keeps everyone in the picture, and brings back those who are out of play. */
void ledge_party_update(LedgeWorld *world);

/* ---- spread.c: keeping them in one picture ---- */

/* The box round all who are in play, as far as they are in the room. False if none is. */
bool ledge_party_extent(const LedgeWorld *world, LedgeBox *extent);

/* Whether a player with this box would be near enough to all who are in play. */
bool ledge_party_has_room_for(const LedgeWorld *world, LedgeBox box);

/* Takes in tow whoever has fallen behind, and moves the focus. */
void ledge_party_keep_together(LedgeWorld *world);

/* ---- landing.c ---- */

/* Finds a safe place for a player near a friend's feet, if possible on the side `side`. */
bool ledge_party_find_landing(const LedgeWorld *world, const LedgeEntity *self, LedgeVector feet,
                              int32_t side, LedgeBox *box);

/* A player's hitbox when small, standing at a point. */
static inline LedgeBox ledge_player_box_at(const LedgeWorld *world, const LedgeEntity *self,
                                           LedgeVector feet) {
    const LedgeKind *kind = ledge_entity_kind(world, self);
    return (LedgeBox){feet.x - kind->width / 2, feet.y - kind->height, kind->width, kind->height};
}

#endif
