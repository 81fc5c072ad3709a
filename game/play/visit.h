/* A visit is the player's stay in one level of a pack, over however many attempts. These are the game's rules
 * for what an attempt starts with, and what a win or a death does to lives, score and records. */
#ifndef GAME_PLAY_VISIT_H
#define GAME_PLAY_VISIT_H

#include "pack/course.h"
#include "play/playfield.h"

struct Game;

/* What a win came to. */
typedef struct Results {
    int32_t ticks; /* since the level's start, deaths after a checkpoint included */
    int32_t coins;
    int32_t gems;  /* on any visit */
    int32_t score; /* before the bonus */
    int32_t bonus;
    bool counts; /* toward a best time */
    bool is_best;
    int32_t exit; /* one of the level's, as the pack has them */
    bool is_new_exit;
    const char *ability; /* the first that the player has not had before and will keep, or NULL */
} Results;

typedef struct Visit {
    Playfield *playfield; /* NULL between levels */
    int32_t level;
    LedgeProgress progress; /* what the next attempt starts with */
    int32_t first_coins;    /* how many had been collected on arrival */
    Names given;            /* the abilities that the request names */
    const char **abilities; /* those that the player arrived with, and then NULL */
    GemSet gems;            /* taken in any of the attempts; each earns its bonus once */
    bool spends_gems;       /* see gems_are_spent */
    int32_t deaths;
    int32_t earlier_ticks; /* of the attempts that led to the present checkpoint */
    bool tampered;         /* a tool had a hand in one of those */
    bool flawless;         /* no death, and no return to a checkpoint */
    bool has_used_action;  /* so its key need not be shown */
    bool under_way;        /* there is an attempt that has not been settled */
    bool retrying;         /* the last one cost a life, and there are more */
    Results results;
} Visit;

/* Leaves the present level and loads another. False after reporting why not. */
bool visit_start(struct Game *game, int32_t level);

/* Begins the next attempt. */
void visit_attempt(struct Game *game);

/* Ends the attempt, however it stands: records it, and saves a win or a death. Short of a win, the power-up
 * and all that was gained since the last checkpoint are given up. */
void visit_settle(struct Game *game);

/* Settles, and makes the next attempt begin at the level's start. */
void visit_start_over(struct Game *game);

/* Settles and unloads the level, if there is one. */
void visit_leave(struct Game *game);

/* On this visit and all earlier ones. */
int32_t visit_gems_found(const struct Game *game);

/* The least that the HUD shows: those found, unless it is those held that open a door. */
int32_t visit_gems_for_hud(const struct Game *game);

/* Call it after each step. */
void visit_collect_gems(struct Game *game);

/* Makes the gems that have been found look it. Call it whenever the playfield has a new world. */
void visit_show_gems(struct Game *game);

/* Of the routes that a win has just taken: the first level that is open, or else one that is locked, or else
 * LEDGE_NONE; and whether one ends the game. */
int32_t visit_next_level(const struct Game *game);
bool visit_ends_game(const struct Game *game);

/* The kind of player that a seat's hero is in this level. */
const char *visit_kind_for(const struct Game *game, int32_t seat);

/* Whether a death costs a life. */
bool visit_counts_lives(const struct Game *game);

#endif
