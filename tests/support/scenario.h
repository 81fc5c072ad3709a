/* A scenario is a few rows of tiles, a script and an expectation:
 *
 *     Scenario *run = scenario_start(ROWS(".P..w.", "######"), "'time': 30");
 *     scenario_play(run, "5, 20 right jump, 60");
 *     assert_int_equal(scenario_now(run)->outcome, LEDGE_PLAYING);
 *     scenario_end(run);
 *
 * The extra keys are JSON with ' for ". The physics is `classic` unless they give another. */
#ifndef TESTS_SCENARIO_H
#define TESTS_SCENARIO_H

#include "ledge/replay.h"
#include "support/test.h"

#define ROWS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Pixels, or tiles, as a LedgeFixed. */
#define PIXELS(count) LEDGE_FIXED(count)
#define TILES(count) LEDGE_FIXED((count)*LEDGE_TILE_PIXELS)

#define assert_near(value, expected, within) \
    scenario_assert_between((value), (expected) - (within), (expected) + (within), __FILE__, __LINE__)
#define assert_between(value, lowest, highest) \
    scenario_assert_between((value), (lowest), (highest), __FILE__, __LINE__)

/* The player as a tick ended. */
typedef struct Frame {
    LedgeBox box;
    LedgeFixed bottom, vx, vy;
    LedgePlayerState state;
    bool standing;
    LedgeOutcome outcome;
} Frame;

typedef struct Scenario {
    LedgeLevel *level;
    LedgeWorld *world;
    LEDGE_LIST(Frame) frames;      /* by tick: the first is before any */
    LEDGE_LIST(LedgeEvent) events; /* of all ticks */
} Scenario;

/* Loads a level with the game's cast. A level that has errors fails the test. `keys` may be NULL. */
LedgeLevel *scenario_level(const char *const *rows, const char *keys);

/* The same for a file, named from the project's root. */
LedgeLevel *scenario_level_file(const char *name);

Scenario *scenario_start(const char *const *rows, const char *keys);

/* Takes over a level, which scenario_end destroys. */
Scenario *scenario_start_level(LedgeLevel *level, LedgeProgress progress);

void scenario_end(Scenario *run);

/* Goes on in a new world from the last checkpoint, with the level as it is now, by way of a replay's text. */
void scenario_resume(Scenario *run);

/* Plays a script whose lines are joined by commas, or as much of it as comes before the run's end. */
void scenario_play(Scenario *run, const char *script);
void scenario_step(Scenario *run, LedgeButtons buttons);

/* Holds the buttons until the player is in a state, and returns the ticks that took. Fails after a minute. */
int32_t scenario_play_until(Scenario *run, LedgeButtons buttons, LedgePlayerState state);

const Frame *scenario_now(const Scenario *run);

/* How far the player's feet have been above where they started. */
LedgeFixed scenario_rise(const Scenario *run);

/* The ticks that have ended in a state. */
int32_t scenario_ticks_in(const Scenario *run, LedgePlayerState state);

/* The first awake entity of a kind, or NULL; and how many there are. */
LedgeEntity *scenario_entity(const Scenario *run, const char *kind);
int32_t scenario_count_entities(const Scenario *run, const char *kind);

/* The name of the block that a cell acts as. */
const char *scenario_block(const Scenario *run, int32_t column, int32_t row);

/* How many events so far have had this type and name; for a rule, the name is its trigger. */
int32_t scenario_count_events(const Scenario *run, LedgeEventType type, const char *name);

void scenario_assert_between(int64_t value, int64_t lowest, int64_t highest, const char *file, int line);

#endif
