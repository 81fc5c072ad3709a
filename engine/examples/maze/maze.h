/* A firefly gathers the sparks in a hedge maze, and the garden's ghosts hunt it. */
#ifndef MAZE_H
#define MAZE_H

#include <ledge/arcade.h>
#include <ledge/machine.h>
#include <ledge/parameter.h>
#include <ledge/random.h>

#define MOST_GHOSTS 8

typedef struct Settings {
    int32_t player_speed, ghost_speed, frightened_speed; /* pixels a second */
    LedgeNumbers schedule;                               /* seconds of scatter and of chase in turn */
    LedgeFixed frightened_seconds, rest_seconds;
    int32_t dot_score, pellet_score, ghost_score, lives, seed;
} Settings;

typedef struct Ghost {
    LedgePawn pawn;
    LedgeMachine machine;
    size_t phase; /* in the schedule */
    LedgeCell target;
    int32_t rest; /* ticks for which it stays at home, harmless, after being caught */
} Ghost;

typedef struct Game {
    LedgeArcade arcade;
    Settings settings;
    LedgeBoard board;
    LedgeCell home, ghost_homes[MOST_GHOSTS];
    LedgePawn player;
    LedgeWay wish; /* the turn that the player will take as soon as it is possible */
    Ghost ghosts[MOST_GHOSTS];
    int32_t ghost_count;
    LedgeRandom random;
    bool caught; /* on this tick; the next sends everyone home */
} Game;

/* ghost.c */
extern const LedgeState MODES[];
void ghost_frighten(Game *game, Ghost *ghost);
int32_t ghost_fright_left(const Game *game, const Ghost *ghost); /* in ticks, or 0 */
void ghost_meet_player(Game *game, Ghost *ghost);

/* pilot.c: what the computer would wish now. */
LedgeWay pilot_choose(const Game *game);

/* view.c */
void view_draw(const void *earlier, const void *context, LedgeDrawList *list, LedgeFixed fraction);

#endif
