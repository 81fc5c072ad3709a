#include "cast/enemy.h"

bool enemy_yields_to(const LedgeEntity *self, LedgeBlow blow, bool fireproof) {
    if (self->flags & LEDGE_ENTITY_INTANGIBLE) {
        return false;
    }
    if (blow == LEDGE_BLOW_FIRE) {
        return !fireproof;
    }
    return blow == LEDGE_BLOW_SHELL || blow == LEDGE_BLOW_STAR || !(self->body.flags & LEDGE_BODY_FREE);
}

LedgeMeeting enemy_hurt_player(LedgeWorld *world, LedgeEntity *self, bool from_above) {
    (void)world;
    (void)self;
    (void)from_above;
    return LEDGE_MEETING_HURTS;
}
