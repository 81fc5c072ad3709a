/* The whole of a small game's program, but for its rules and its picture.
 *
 * A game is one struct that starts with a LedgeArcade, and three callbacks. The arcade reads the command
 * line, finds the game's files, opens the window and the sound, draws the score and the lives, offers another
 * game, and writes the result as a line of JSON. Every such program takes these options:
 *
 *     --autoplay      the game's own pilot plays
 *     --headless      no window: it plays to the end
 *     --keys LETTERS  one key a tick (u, l, d, r, a for action, or . for none), then it stops
 *     --log           the game writes what happens */
#ifndef LEDGE_ARCADE_H
#define LEDGE_ARCADE_H

#include "ledge/arena.h"
#include "ledge/board.h"
#include "ledge/input.h"

LEDGE_BEGIN_API

/* The pixels at the top of the picture in which the score and the lives are drawn. */
#define LEDGE_ARCADE_HEADER 16

#define LEDGE_ARCADE_FILE_LIMIT 4

/* The controls: arrows or WASD, and Space or Return; or a gamepad. A way's bit is 1 << its LedgeWay. */
typedef enum LedgeArcadeControl {
    LEDGE_ARCADE_UP = 1 << LEDGE_WAY_UP,
    LEDGE_ARCADE_LEFT = 1 << LEDGE_WAY_LEFT,
    LEDGE_ARCADE_DOWN = 1 << LEDGE_WAY_DOWN,
    LEDGE_ARCADE_RIGHT = 1 << LEDGE_WAY_RIGHT,
    LEDGE_ARCADE_ACTION = 1 << LEDGE_WAY_NONE,
} LedgeArcadeControl;

typedef enum LedgeArcadeResult {
    LEDGE_ARCADE_PLAYING,
    LEDGE_ARCADE_WON,
    LEDGE_ARCADE_LOST,
} LedgeArcadeResult;

/* The first member of a game's struct. */
typedef struct LedgeArcade {
    /* The arcade sets these. */
    bool autoplay;
    FILE *log;    /* NULL without --log */
    int32_t tick; /* from 1, in `step` */

    /* The game sets these. */
    int32_t width, height; /* of the picture, in `start` */
    int32_t score, lives;
    LedgeArcadeResult result;
    const char *sound;  /* a shipped sound to play on this tick */
    int32_t pause;      /* ticks for which a window holds the game still */
    const char *prompt; /* words that a window shows, holding the game until the player presses a key */
} LedgeArcade;

/* A file that the game reads. The option --`option` FILE gives another in its place. */
typedef struct LedgeArcadeFile {
    const char *option, *name;
} LedgeArcadeFile;

typedef struct LedgeArcadeGame {
    const char *name;
    size_t
        size; /* of the game's struct, which starts zeroed. It is copied, so it must not point into itself */
    int32_t headless_seconds; /* of game time, after which --headless stops */

    /* Files are sought in `folder`, beside the program, in the folder above it, and in the current one. */
    const char *folder;
    LedgeArcadeFile files[LEDGE_ARCADE_FILE_LIMIT];

    /* Reads the files, whose `paths` are in the order above. Returns false after reporting why it cannot.
     * It runs once: another game starts from a copy. `arena` lasts as long as the program. */
    bool (*start)(void *game, const char *const *paths, LedgeArena *arena, LedgeDiagnostics *diagnostics);

    /* Plays a tick of a game that has not ended. */
    void (*step)(void *game, const LedgeControls *controls);

    /* Draws the moment that is `fraction` of the way from the tick `before` to this one. */
    void (*draw)(const void *before, const void *game, LedgeDrawList *list, LedgeFixed fraction);

    /* Frees what `start` made, even if that failed. It may be NULL. */
    void (*finish)(void *game);
} LedgeArcadeGame;

/* Runs the program with main's arguments. Help, the log and the result go to `output`, and messages to
 * `errors`. Returns the exit status: 0 done, 1 a bad file or no display, 2 wrong usage. */
int ledge_arcade_run(const LedgeArcadeGame *game, int count, char **arguments, FILE *output, FILE *errors);

/* The first way among some controls, or LEDGE_WAY_NONE. */
LedgeWay ledge_arcade_way(uint32_t controls);

/* Takes a life, with its sound. The last one loses the game. */
void ledge_arcade_lose_life(LedgeArcade *arcade);

LEDGE_END_API

#endif
