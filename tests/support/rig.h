/* The whole game in a hidden window, worked through SDL's own events a tick at a time. Its saves go in the
 * folder "user", so use it in a SCRATCH_TEST. */
#ifndef TESTS_RIG_H
#define TESTS_RIG_H

#include "game.h"
#include "support/scratch_folder.h"

#define assert_scene(game, expected) assert_string_equal((game)->current.scene->name, expected)

/* With the cast. */
extern const LedgeLoadOptions rig_load_options;

Game *rig_open(GameRequest request);
void rig_close(Game *game);

/* Writes a file of JSON with ' for ". */
void rig_write(const char *path, const char *json);

void rig_ticks(Game *game, int32_t ticks);

/* Keys go by their names in ledge/input.h. */
void rig_key(const char *name, bool down);
void rig_hold(Game *game, const char *name, int32_t ticks);

/* Taps each of the keys, which spaces separate. */
void rig_tap(Game *game, const char *names);

/* Lets time pass until the scene has just been entered. Fails after a minute of ticks. */
void rig_wait_for(Game *game, const char *scene);

/* Presses the default keys for a replay's buttons, tick by tick. */
void rig_play(Game *game, const LedgeReplay *replay);

/* Paints the picture, and returns a hash of its pixels. */
uint64_t rig_picture(Game *game);

/* Looks for small ASCII text on one line of the picture, and gives the middle of its first letter. */
bool rig_find(Game *game, const char *words, LedgePoint *place);

static inline bool rig_shows(Game *game, const char *words) {
    return rig_find(game, words, &(LedgePoint){0});
}

static inline LedgeWorld *rig_world(const Game *game) {
    return game->visit.playfield->world;
}

static inline LedgeBox rig_player_box(const Game *game) {
    return ledge_player_entity(rig_world(game))->body.box;
}

#endif
