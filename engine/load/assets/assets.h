/* The pictures and sounds that a level names. Each reader stores a shipped name, or the path of a file that
 * can be opened. */
#ifndef LOAD_ASSETS_ASSETS_H
#define LOAD_ASSETS_ASSETS_H

#include "base/names.h"
#include "load/files.h"

/* The names of the shipped pictures or sounds of one sort, read when one is first asked for. */
typedef struct ShippedNames {
    bool read;
    NameTable table;
} ShippedNames;

bool ledge_loader_read_sprite(LevelFile *file, const LedgeJson *value, const char **sprite);
bool ledge_loader_read_sound(LevelFile *file, const LedgeJson *value, const char **sound);
bool ledge_loader_read_music(LevelFile *file, const LedgeJson *value, const char **music);
bool ledge_loader_read_theme(LevelFile *file, const LedgeJson *value, const char **theme);

/* Whether the shipped sprites make a theme of this name. */
bool ledge_loader_theme_is_shipped(Loader *loader, const char *name);

/* Whether the game's own music folder has a tune of this name. */
bool ledge_loader_game_has_tune(Loader *loader, const char *name);

/* Checks that a PNG divides into the frames that `object` gives it, or else into square ones. `body_width`
 * is that of the thing which it shows, in pixels. */
void ledge_loader_check_strip(const LevelFile *file, const LedgeJson *object, const char *sprite,
                              int32_t frames, int32_t body_width);

/* Warns of the player's pictures whose names are no pose's. */
void ledge_loader_check_poses(Loader *loader);

/* Reads the names of all that is shipped, as the schema needs. */
void ledge_loader_read_shipped_names(Loader *loader);

#endif
