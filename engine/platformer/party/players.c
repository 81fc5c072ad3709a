/* Finding players: by number, by nearness, and by what they have set off. */
#include "platformer/party/party.h"
#include "platformer/phases.h"

_Static_assert(LEDGE_ENTITY_HOSTILE < (int)LEDGE_ENTITY_OWNED &&
                   LEDGE_ENTITY_RESIDENT < 1 << LEDGE_NUMBER_SHIFT &&
                   (LEDGE_PLAYER_LIMIT - 1) << LEDGE_NUMBER_SHIFT <= UINT16_MAX,
               "an entity's flags must not collide");

bool ledge_world_has_party(const LedgeWorld *world) {
    return ledge_is_party(world);
}

LedgePresence ledge_party_presence(const LedgeWorld *world, int32_t number) {
    if (ledge_is_party(world) && number >= 0 && number < LEDGE_PLAYER_LIMIT) {
        return (LedgePresence)ledge_party(world)->members[number].presence;
    }
    if (number != 0) {
        return LEDGE_ABSENT;
    }
    return ledge_player(world)->outcome == LEDGE_DIED ? LEDGE_DEAD : LEDGE_IN_PLAY;
}

LedgeEntity *ledge_party_entity(const LedgeWorld *world, int32_t number) {
    if (ledge_party_presence(world, number) == LEDGE_ABSENT) {
        return NULL;
    }
    return number == 0 ? ledge_player_entity(world)
                       : ledge_world_find(world, ledge_party(world)->members[number].id);
}

LedgePlayer *ledge_party_player(const LedgeWorld *world, int32_t number) {
    return ledge_party_presence(world, number) == LEDGE_ABSENT ? NULL : world->players[number];
}

int32_t ledge_party_number(const LedgeWorld *world, const LedgeEntity *entity) {
    return ledge_entity_is_player(world, entity) ? (int32_t)ledge_entity_number(entity) : LEDGE_NONE;
}

LedgeEntity *ledge_party_next(const LedgeWorld *world, uint32_t number) {
    for (; number < LEDGE_PLAYER_LIMIT; number++) {
        if (ledge_party(world)->members[number].presence == LEDGE_IN_PLAY) {
            return ledge_party_entity(world, (int32_t)number);
        }
    }
    return NULL;
}

void ledge_party_run(LedgeWorld *world, LedgePlayerPhase *phase) {
    LedgeEntity *before = world->acting;
    LEDGE_EACH_PLAYER(player, world) {
        world->acting = player;
        phase(world, player);
    }
    world->acting = before;
}

LedgeEntity *ledge_player_nearest_to(const LedgeWorld *world, LedgeVector point) {
    LedgeEntity *nearest = ledge_player_entity(world);
    int64_t least = INT64_MAX;
    LEDGE_EACH_PLAYER(player, world) {
        LedgeVector centre = ledge_box_centre(player->body.box);
        int64_t across = (int64_t)centre.x - point.x;
        int64_t down = (int64_t)centre.y - point.y;
        if (across * across + down * down < least) {
            least = across * across + down * down;
            nearest = player;
        }
    }
    return nearest;
}

LedgeEntity *ledge_party_nearest(const LedgeWorld *world, const LedgeEntity *entity) {
    return ledge_player_nearest_to(world, ledge_box_centre(entity->body.box));
}

LedgeEntity *ledge_player_overlapping(const LedgeWorld *world, LedgeBox box) {
    LEDGE_EACH_PLAYER(player, world) {
        if (ledge_box_overlaps(box, player->body.box)) {
            return player;
        }
    }
    return NULL;
}

LedgeEntity *ledge_party_actor(const LedgeWorld *world) {
    return ledge_acting_player(world);
}

/* An enemy that was thrown and has got up again is nobody's. */
static bool is_owned(const LedgeWorld *world, const LedgeEntity *entity) {
    return (entity->flags & LEDGE_ENTITY_OWNED) &&
           (ledge_entity_kind(world, entity)->type->role != LEDGE_ROLE_ENEMY ||
            (entity->flags & (LEDGE_ENTITY_HITS_BLOCKS | LEDGE_ENTITY_CARRIED)));
}

LedgeEntity *ledge_party_behind(const LedgeWorld *world, const LedgeEntity *entity) {
    int32_t number = (int32_t)ledge_entity_number(entity);
    if (ledge_entity_is_player(world, entity)) {
        return &world->entities.items[entity - world->entities.items];
    }
    if (!world->acting && is_owned(world, entity) && ledge_party_presence(world, number) == LEDGE_IN_PLAY) {
        return ledge_party_entity(world, number);
    }
    return ledge_player_for(world, entity);
}

void ledge_player_own(const LedgeWorld *world, const LedgeEntity *self, LedgeEntity *thing) {
    if (ledge_is_party(world)) {
        uint32_t others = thing->flags & ((1U << LEDGE_NUMBER_SHIFT) - 1);
        thing->flags =
            (uint16_t)(others | LEDGE_ENTITY_OWNED | ledge_entity_number(self) << LEDGE_NUMBER_SHIFT);
    }
}
