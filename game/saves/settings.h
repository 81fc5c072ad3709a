/* The player's options and bindings, kept in settings.json. */
#ifndef GAME_SAVES_SETTINGS_H
#define GAME_SAVES_SETTINGS_H

#include "controls.h"
#include "ledge/arena.h"
#include "saves/stored_file.h"

#define SLOWEST_SPEED 50
#define FULL_SPEED 100

/* The shipped heroes' sprites, which `hero` chooses from. It ends with NULL. */
extern const char *const hero_names[];

typedef struct Settings {
    int32_t hero;
    int32_t music_volume, effects_volume;
    bool full_screen;
    bool shake_and_flash;
    bool ghost;
    bool keep_power_ups;
    int32_t speed; /* in percent */
    bool endless_lives;
    Bindings bindings;

    StoredFile file;
    struct Settings *unchanged; /* as they were last read or written; NULL counts as all changed */
    LedgeArena names;           /* of the bindings that were read */
} Settings;

/* Never fails: the defaults stand in for what cannot be read. `folder` may be NULL. */
void settings_load(Settings *settings, const char *folder, LedgeDiagnostics *diagnostics);

/* Writes those that have changed, and keeps what another game has made of the rest. */
void settings_write(Settings *settings, LedgeDiagnostics *diagnostics);
void settings_free(Settings *settings);

#endif
