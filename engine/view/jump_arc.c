#include "view/jump_arc.h"

#include "ledge/party.h"

#include <stdlib.h>
#include <string.h>

/* The arc is cut short once it has cost this many entity updates, so a crowded level stays playable. */
#define WORK_LIMIT 30000

static bool copy_world(LedgeJumpArc *arc, const LedgeWorld *world) {
    arc->scratch = arc->scratch ? arc->scratch : ledge_world_create(world->level, LEDGE_NEW_PROGRESS);
    if (!arc->scratch || !LEDGE_LIST_RESERVE(arc->snapshot, ledge_world_snapshot_size(world))) {
        return false;
    }
    ledge_world_save(world, arc->snapshot.items);
    return ledge_world_restore(arc->scratch, arc->snapshot.items);
}

/* Whether an ability, such as an air jump, has a use for another press of jump. */
static bool can_jump_again(const LedgeWorld *world) {
    LedgeButtons moves[16];
    size_t count = ledge_player_moves(world, ledge_player_entity(world), moves, LEDGE_COUNT(moves));
    return memchr(moves, LEDGE_BUTTON_JUMP, count) != NULL;
}

void ledge_jump_arc_find(LedgeJumpArc *arc, const LedgeWorld *world) {
    if (arc->known) {
        return;
    }
    arc->known = true;
    arc->count = 0;
    arc->fatal = false;
    if (ledge_player(world)->outcome != LEDGE_PLAYING || ledge_party_presence(world, 0) != LEDGE_IN_PLAY ||
        !copy_world(arc, world)) {
        return;
    }
    LedgeButtons buttons = (LedgeButtons)ledge_player(world)->held;
    bool from_ground = ledge_body_is_standing(&ledge_player_entity(world)->body);
    if (from_ground) {
        ledge_player(arc->scratch)->held &= ~(uint32_t)LEDGE_BUTTON_JUMP;
        buttons = (LedgeButtons)((buttons | LEDGE_BUTTON_JUMP) & ~LEDGE_BUTTON_DOWN);
    }
    bool flying = true;
    while (flying && arc->count < LEDGE_JUMP_ARC_TICKS && arc->count * world->entities.count < WORK_LIMIT) {
        LedgeOutcome outcome = ledge_world_step(arc->scratch, buttons);
        const LedgeBody *body = &ledge_player_entity(arc->scratch)->body;
        if (arc->scratch->state.area != world->state.area) {
            return;
        }
        arc->feet[arc->count++] = (LedgeVector){ledge_box_centre(body->box).x, ledge_box_bottom(body->box)};
        arc->fatal = outcome == LEDGE_DIED;
        flying = outcome == LEDGE_PLAYING && !ledge_body_is_standing(body);
        if (from_ground && body->vy >= 0 && can_jump_again(arc->scratch)) {
            ledge_player(arc->scratch)->held &= ~(uint32_t)LEDGE_BUTTON_JUMP;
        }
    }
}

void ledge_jump_arc_free(LedgeJumpArc *arc) {
    ledge_world_destroy(arc->scratch);
    free(arc->snapshot.items);
    *arc = (LedgeJumpArc){0};
}
