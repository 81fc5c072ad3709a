/* Who is playing, and on what. Each player has a seat, whose number is theirs in the level too. One who is
 * alone is driven by every device; with company each has their own keys or pad, and any of them works the
 * menus. */
#ifndef GAME_PLAY_SEATS_H
#define GAME_PLAY_SEATS_H

#include "ledge/party.h"
#include "saves/friend_bindings.h"

struct Game;

typedef struct Seat {
    bool is_taken;
    bool uses_keys;
    bool awaits_pad; /* it uses keys only until a pad is free for it */
    int32_t pad;     /* or LEDGE_NO_PAD */
    int32_t hero;    /* among the pack's. The first seat's is the game's */
    int32_t form;    /* that they bring from the last level. The first seat's is in the save */
} Seat;

typedef struct Seats {
    Seat items[LEDGE_PLAYER_LIMIT];
    FriendBindings friends;
    int32_t rebound; /* the seat whose bindings the scene of that name shows */
} Seats;

/* Seats so many, from 1, before any pad is known. */
void seats_start(struct Game *game, int32_t count);

int32_t seats_count(const Seats *seats);

/* The first that is empty, and the first whose pad has been unplugged; or LEDGE_NONE. */
int32_t seats_free(const Seats *seats);
int32_t seats_lost(const struct Game *game);

/* Seats a player in a free one, on a pad or with LEDGE_NO_PAD on the keyboard. */
void seats_join(struct Game *game, int32_t seat, int32_t pad);

/* The last player cannot. */
void seats_leave(struct Game *game, int32_t seat);

/* Call it before a level is loaded. One who has been left alone takes the first seat, with their hero, since
 * only that player's runs can set a time. With company, nobody's number or keys ever change. */
void seats_move_up(struct Game *game);

/* Call it on each tick. A pad that is nobody's and has just been pressed goes to whoever lacks one. If nobody
 * does, or if `welcomes` and nobody has lost one, it is returned. Otherwise the result is LEDGE_NO_PAD. */
int32_t seats_follow_pads(struct Game *game, bool welcomes);

int32_t seats_hero(const struct Game *game, int32_t seat);

/* A seat's own bindings, to be changed; and those that are in effect, without the keys that others have. */
Bindings *seats_bindings(struct Game *game, int32_t seat);
Bindings seats_bindings_in_effect(const struct Game *game, int32_t seat);

/* Tells the window. Call it after any change to bindings. */
void seats_apply(struct Game *game);

/* For the level's next tick: the buttons, and whoever must join or leave for it to match the seats. */
LedgePartyInput seats_input(struct Game *game);

#endif
