#include "game.h"
#include "scenes/scenes.h"

_Static_assert(LEDGE_SEAT_LIMIT >= LEDGE_PLAYER_LIMIT, "each player needs a seat");

static LedgeInput *input_of(const Game *game) {
    return ledge_window_input(game->window);
}

int32_t seats_count(const Seats *seats) {
    int32_t count = 0;
    for (int32_t seat = 0; seat < LEDGE_PLAYER_LIMIT; seat++) {
        count += seats->items[seat].is_taken;
    }
    return count;
}

int32_t seats_free(const Seats *seats) {
    for (int32_t seat = 0; seat < LEDGE_PLAYER_LIMIT; seat++) {
        if (!seats->items[seat].is_taken) {
            return seat;
        }
    }
    return LEDGE_NONE;
}

int32_t seats_lost(const Game *game) {
    for (int32_t seat = 0; seats_count(&game->seats) > 1 && seat < LEDGE_PLAYER_LIMIT; seat++) {
        int32_t pad = game->seats.items[seat].pad;
        if (pad != LEDGE_NO_PAD && !ledge_input_has_pad(input_of(game), pad)) {
            return seat;
        }
    }
    return LEDGE_NONE;
}

int32_t seats_hero(const Game *game, int32_t seat) {
    /* The pack may have been saved with fewer since. */
    return seat == 0 ? game->hero : game->seats.items[seat].hero % (int32_t)game->pack.identity.heroes.count;
}

/* Heroes go round, so that two are alike only when they must be. */
static void take(Game *game, int32_t seat, int32_t pad) {
    game->seats.items[seat] = (Seat){.is_taken = true,
                                     .uses_keys = seat == 0 || pad == LEDGE_NO_PAD,
                                     .pad = pad,
                                     .hero = game->hero + seat,
                                     .form = LEDGE_FORM_SMALL};
}

void seats_start(Game *game, int32_t count) {
    for (int32_t seat = 0; seat < count; seat++) {
        take(game, seat, LEDGE_NO_PAD);
        game->seats.items[seat].awaits_pad = seat > 0;
    }
}

void seats_join(Game *game, int32_t seat, int32_t pad) {
    take(game, seat, pad);
    seats_apply(game);
}

void seats_leave(Game *game, int32_t seat) {
    if (seats_count(&game->seats) > 1) {
        game->seats.items[seat] = (Seat){0};
        seats_apply(game);
    }
}

void seats_move_up(Game *game) {
    Seat *seats = game->seats.items;
    for (int32_t seat = 1; seats_count(&game->seats) == 1 && seat < LEDGE_PLAYER_LIMIT; seat++) {
        if (seats[seat].is_taken) {
            game_choose_hero(game, seats_hero(game, seat));
            game->save.journey.progress.form = seats[seat].form;
            if (seats[seat].uses_keys) {
                game_notify(game, "You are player 1 now: [%s] jumps, [%s] runs.",
                            menu_label(game, LEDGE_BUTTON_JUMP), menu_label(game, LEDGE_BUTTON_RUN));
            }
            take(game, 0, seats[seat].pad);
            seats[seat] = (Seat){0};
            seats_apply(game);
        }
    }
}

/* Whoever has lost a pad, then whoever waits for one, and last the first player. */
static int32_t find_padless(const Game *game, bool welcomes) {
    const Seat *seats = game->seats.items;
    int32_t found = seats_lost(game);
    for (int32_t seat = 0; found == LEDGE_NONE && !welcomes && seat < LEDGE_PLAYER_LIMIT; seat++) {
        found = seats[seat].awaits_pad ? seat : LEDGE_NONE;
    }
    return found == LEDGE_NONE && !welcomes && seats[0].is_taken && seats[0].pad == LEDGE_NO_PAD ? 0 : found;
}

int32_t seats_follow_pads(Game *game, bool welcomes) {
    Seat *seats = game->seats.items;
    int32_t pad = ledge_input_pressed_pad(input_of(game));
    /* One who is alone keeps what they used last, for when a friend comes. */
    if (seats_count(&game->seats) == 1 && seats[0].is_taken && !welcomes) {
        seats[0].pad = game->device == LEDGE_DEVICE_KEYBOARD ? LEDGE_NO_PAD : pad ? pad : seats[0].pad;
        return LEDGE_NO_PAD;
    }
    for (int32_t seat = 0; seat < LEDGE_PLAYER_LIMIT; seat++) {
        pad = seats[seat].pad == pad ? LEDGE_NO_PAD : pad;
    }
    int32_t seat = pad == LEDGE_NO_PAD ? LEDGE_NONE : find_padless(game, welcomes);
    if (seat == LEDGE_NONE) {
        return pad;
    }
    seats[seat].pad = pad;
    seats[seat].uses_keys = seat == 0;
    seats[seat].awaits_pad = false;
    seats_apply(game);
    return LEDGE_NO_PAD;
}

/* ---- Bindings ---- */

Bindings *seats_bindings(Game *game, int32_t seat) {
    return seat == 0 ? &game->settings.bindings : &game->seats.friends.items[seat - 1];
}

Bindings seats_bindings_in_effect(const Game *game, int32_t seat) {
    const Seats *seats = &game->seats;
    Bindings bindings = seat == 0 ? game->settings.bindings : seats->friends.items[seat - 1];
    for (int32_t later = seat + 1; later < LEDGE_PLAYER_LIMIT; later++) {
        if (seats->items[later].uses_keys) {
            bindings_yield_keys(&bindings, &seats->friends.items[later - 1]);
        }
    }
    for (size_t row = 0; !seats->items[seat].uses_keys && row < REBINDABLE_COUNT; row++) {
        bindings.rows[row].keys[0] = NULL;
    }
    return bindings;
}

void seats_apply(Game *game) {
    for (int32_t seat = 0; seat < LEDGE_PLAYER_LIMIT; seat++) {
        Bindings bindings = seats_bindings_in_effect(game, seat);
        ledge_input_bind_seat(input_of(game), (size_t)seat, bindings.rows, game->seats.items[seat].pad);
    }
}

/* ---- Input ---- */

LedgePartyInput seats_input(Game *game) {
    const LedgeWorld *world = game->visit.playfield->world;
    uint32_t shared = seats_count(&game->seats) == 1 ? game->held : 0;
    LedgePartyInput input = {0};
    for (int32_t seat = 0; seat < LEDGE_PLAYER_LIMIT; seat++) {
        const LedgePlayer *player = ledge_party_player(world, seat);
        bool is_taken = game->seats.items[seat].is_taken;
        /* What the level last saw held is no fresh press, and so carries on through any menu. */
        game->withheld &= player ? ~player->held : UINT32_MAX;
        uint32_t held = shared | ledge_input_seat_held(input_of(game), (size_t)seat);
        input.buttons[seat] = is_taken ? (LedgeButtons)(held & CONTROL_BUTTONS & ~game->withheld) : 0;
        input.leaves[seat] = player && !is_taken;
        input.joins[seat] = !player && is_taken;
        input.kinds[seat] = input.joins[seat] ? visit_kind_for(game, seat) : NULL;
    }
    return input;
}
