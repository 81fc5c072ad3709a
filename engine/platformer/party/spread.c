/* Keeping a party in one picture: how far apart they may be, and who is brought to whom. */
#include "platformer/framing/framing.h"
#include "platformer/party/party.h"
#include "sim/contacts.h"

/* The most that they may span. What is left of the picture lets the one in front see ahead. */
#define WIDEST (22 * LEDGE_TILE)
#define TALLEST (13 * LEDGE_TILE)

/* Each tick the focus closes this share of its distance from the party's middle, within these speeds. */
#define EASING_TICKS 24
#define LEAST_STEP LEDGE_FIXED(0.25)
#define LONGEST_STEP LEDGE_FIXED(2)

/* A picture shows the sky above a room and the pit below it as it does for one player. */
static LedgeBox within_room(const LedgeWorld *world, LedgeBox box) {
    box.y = ledge_max(0, ledge_min(box.y, ledge_cell_edge(world->area.height) - box.height));
    return box;
}

static bool find_extent(const LedgeWorld *world, bool previous, LedgeBox *extent) {
    bool found = false;
    LEDGE_EACH_PLAYER(player, world) {
        LedgeBox box =
            within_room(world, previous ? ledge_body_previous_box(&player->body) : player->body.box);
        *extent = found ? ledge_box_union(*extent, box) : box;
        found = true;
    }
    return found;
}

bool ledge_party_extent(const LedgeWorld *world, LedgeBox *extent) {
    return find_extent(world, false, extent);
}

/* Along an axis on which the picture shows all that they can reach, there is no limit. */
static bool are_too_far_apart(const LedgeWorld *world, LedgeBox first, LedgeBox second) {
    LedgeBox bounds = ledge_framing_bounds(world, ledge_area_box(&world->area));
    LedgeBox both = ledge_box_union(within_room(world, first), within_room(world, second));
    return both.width > (bounds.width > LEDGE_FRAME_WIDTH ? WIDEST : LEDGE_FRAME_WIDTH) ||
           both.height > (bounds.height >= LEDGE_FRAME_HEIGHT + LEDGE_TILE / 2
                              ? TALLEST
                              : LEDGE_FRAME_HEIGHT + LEDGE_TILE);
}

bool ledge_party_has_room_for(const LedgeWorld *world, LedgeBox box) {
    LEDGE_EACH_PLAYER(player, world) {
        if (are_too_far_apart(world, player->body.box, box)) {
            return false;
        }
    }
    return true;
}

/* ---- Who leads ---- */

/* From the weakest claim to the strongest. */
typedef enum Claim {
    CLAIM_DOOMED, /* they are falling into a pit */
    CLAIM_IDLE,
    CLAIM_FALLING_BACK, /* as from a climb */
    CLAIM_STAYING,
    CLAIM_GOING, /* away from the other */
    CLAIM_TELEPORTED,
} Claim;

static int64_t distance(LedgeVector from, LedgeVector to) {
    return (int64_t)ledge_abs(to.x - from.x) + ledge_abs(to.y - from.y);
}

static bool is_over_pit(const LedgeWorld *world, LedgeBody body) {
    while (body.box.y < ledge_cell_edge(world->area.height)) {
        body.previous_bottom = ledge_box_bottom(body.box);
        if (!ledge_body_shift_y(world, &body, LEDGE_TILE)) {
            return false;
        }
    }
    return true;
}

static Claim claim_of(const LedgeWorld *world, const LedgeEntity *self, const LedgeEntity *other) {
    const LedgeBody *body = &self->body;
    LedgeVector here = ledge_box_centre(body->box);
    LedgeVector before = ledge_box_centre(ledge_body_previous_box(body));
    LedgeVector there = ledge_box_centre(other->body.box);
    bool drops_away =
        self->machine.state == LEDGE_PLAYER_FALL && body->vy > 0 && here.y - there.y > TALLEST / 2;
    if (body->flags & LEDGE_BODY_TELEPORTED) {
        return CLAIM_TELEPORTED;
    }
    if (drops_away && is_over_pit(world, *body)) {
        return CLAIM_DOOMED;
    }
    if (ledge_member_of(world, self)->idle == LEDGE_IDLE_TICKS) {
        return CLAIM_IDLE;
    }
    if (drops_away && there.y < ledge_party(world)->entry.y - TALLEST / 2) {
        return CLAIM_FALLING_BACK;
    }
    bool across = ledge_abs(here.x - there.x) > WIDEST - 4 * LEDGE_TILE;
    bool parts = across ? ledge_abs(here.x - there.x) > ledge_abs(before.x - there.x)
                        : ledge_abs(here.y - there.y) > ledge_abs(before.y - there.y);
    return parts ? CLAIM_GOING : CLAIM_STAYING;
}

/* Between equal claims, the one who has come further from the entry leads. */
static bool leads(const LedgeWorld *world, const LedgeEntity *self, const LedgeEntity *other) {
    Claim own = claim_of(world, self, other);
    Claim theirs = claim_of(world, other, self);
    LedgeVector entry = ledge_party(world)->entry;
    return own != theirs ? own > theirs
                         : distance(entry, ledge_box_centre(self->body.box)) >=
                               distance(entry, ledge_box_centre(other->body.box));
}

static void tow_stragglers(LedgeWorld *world) {
    LEDGE_EACH_PLAYER(first, world) {
        LEDGE_EACH_PLAYER(second, world) {
            if (ledge_entity_number(first) < ledge_entity_number(second) &&
                ledge_player_is_in_play(world, first) &&
                are_too_far_apart(world, first->body.box, second->body.box)) {
                bool first_leads = leads(world, first, second);
                ledge_party_tow_to(world, first_leads ? second : first, first_leads ? first : second);
            }
        }
    }
}

/* ---- The focus ---- */

/* `offset` is the focus's from the middle. It leaves nobody further from it than half of `reach`. */
static LedgeFixed ease(LedgeFixed offset, LedgeFixed size, LedgeFixed reach) {
    LedgeFixed slack = ledge_max(0, reach - size) / 2;
    LedgeFixed step = ledge_clamp(ledge_abs(offset) / EASING_TICKS, LEAST_STEP, LONGEST_STEP);
    return ledge_abs(offset) > reach ? 0 : ledge_clamp(ledge_approach(offset, 0, step), -slack, slack);
}

/* The focus moves with the party's middle, and glides after it when that jumps, as at a death. */
void ledge_party_keep_together(LedgeWorld *world) {
    LedgeVector *focus = &ledge_party(world)->focus;
    LedgeBox now;
    LedgeBox before;
    tow_stragglers(world);
    if (find_extent(world, false, &now) && find_extent(world, true, &before)) {
        LedgeVector middle = ledge_box_centre(now);
        LedgeVector last = ledge_box_centre(before);
        *focus = (LedgeVector){middle.x + ease(focus->x - last.x, now.width, WIDEST),
                               middle.y + ease(focus->y - last.y, now.height, TALLEST)};
    }
}
