/* The game: a window, a pack, what the player has saved, and the scene that is showing. A scene is a const
 * descriptor in scenes/, and they all work on this one struct. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "ledge/audio.h"
#include "ledge/window.h"
#include "play/recorder.h"
#include "play/seats.h"
#include "play/tools.h"
#include "play/visit.h"
#include "saves/playthrough.h"
#include "saves/save.h"
#include "saves/settings.h"
#include "scenes/map/traveller.h"
#include "scenes/pointer.h"
#include "scenes/showcase.h"

#define GAME_SCENE_DEPTH 4

/* Its strings and extensions must outlive the game. */
typedef struct GameRequest {
    const char *path; /* a level, a pack or a folder; NULL for the campaign */
    LedgeLoadOptions load;
    const char *abilities;       /* that a single level starts with, between commas; or NULL */
    const char *record, *replay; /* or NULL */
    const char *hero;            /* a name, or NULL for the one that was chosen last */
    const char *user_folder;     /* NULL for the user's own */
    const char *exported_name;   /* of an exported program's own game; NULL for any other */
    int32_t players;             /* who are there from the start; 0 for one */
    bool debug;
    bool offers_editor; /* its host runs the editor when the game `wants_editor` */
    bool hidden;        /* see LedgeWindowSettings */
} GameRequest;

typedef struct Game Game;

typedef struct Scene {
    const char *name;
    void (*enter)(Game *game); /* or NULL */
    void (*step)(Game *game, const LedgeControls *controls);
    void (*draw)(Game *game, LedgeDrawList *list, LedgeFixed fraction);
} Scene;

/* The state of a scene that is showing, or waiting under another. */
typedef struct SceneState {
    const Scene *scene;
    int32_t ticks;
    int32_t cursor, column;
    int32_t previous; /* the cursor, when the scene last looked */
    int32_t scroll;   /* the first row that a long list shows */
    int32_t timer;    /* the scene's own */
} SceneState;

typedef enum Moment {
    MOMENT_OPENING,
    MOMENT_BEFORE,
    MOMENT_AFTER,
    MOMENT_ENDING,
} Moment;

/* The chapter of the story that is being told, and the scene that follows it. */
typedef struct Telling {
    Moment moment;
    int32_t level;
    const Scene *next;
} Telling;

struct Game {
    GameRequest request;
    LedgeWindow *window;
    LedgeSprites *sprites;
    LedgeAudio *audio;
    Pack pack;
    char *folder; /* whose pictures and sounds lie over the shipped ones, or NULL */
    Settings settings;
    Save save;
    Playthrough playthrough;
    int32_t hero; /* the first player's, among the pack's */
    Seats seats;
    int32_t new_pad; /* one that is nobody's, and was pressed on this tick; or LEDGE_NO_PAD */

    SceneState current;
    SceneState waiting[GAME_SCENE_DEPTH];
    size_t waiting_count;
    const Scene *next; /* the one that a fade leads to, or NULL */
    int32_t darkness;  /* how far the fade has gone */
    uint32_t ticks;
    LedgeDevice device; /* the one that prompts name */
    uint32_t held;      /* the controls, on this tick */
    uint32_t stale;     /* those that have been held since the scene changed */
    uint32_t withheld;  /* buttons whose press was not meant for the level, until they are let go */
    Pointer pointer;

    Showcase showcase;
    Telling telling;
    Traveller traveller;
    Visit visit;
    Recorder recorder;
    Tools tools;

    LedgeDiagnostics messages; /* printed after each tick */
    char notice[1024];
    int32_t notice_ticks;
    bool still; /* the world did not go on in this tick, so there is nothing to interpolate */
    bool was_full_screen;
    bool unattended; /* the focus or a pad was lost, and nothing has been pressed since */
    bool wants_editor;
    bool quitting, failed;
};

/* Returns NULL after printing why. */
Game *game_open(const GameRequest *request);

/* For ledge_window_frame, with the game's window. */
LedgeLoop game_loop(Game *game);

/* Leaves the level, saves and writes the recording, all without the window. Returns whether all went well. */
bool game_settle(Game *game);

/* Takes back the window, the sprites and the audio that were lent to the editor. */
void game_return_from_editor(Game *game);

/* Settles, and closes the window. */
bool game_close(Game *game);

/* ---- For scenes ---- */

/* Fades out, and then in on a scene that replaces all the others. */
void game_fade_to(Game *game, const Scene *scene);

/* The same at once. */
void game_cut_to(Game *game, const Scene *scene);

/* Shows a scene until game_pop, when the present one goes on where it was. */
void game_push(Game *game, const Scene *scene);
void game_pop(Game *game);

/* Keeps the keys that have just pressed a menu's `control` from acting in the level too. */
void game_consume(Game *game, const LedgeControls *controls, uint32_t control);

/* Shows a line at the foot of the picture for a few seconds. */
void game_notify(Game *game, const char *format, ...) LEDGE_PRINTF(2, 3);

void game_sound(Game *game, const char *sound);

/* NULL or an empty name is silence. */
void game_music(Game *game, const char *tune);

/* Puts the settings into effect, and writes them. */
void game_change_settings(Game *game);

void game_write_save(Game *game);

/* Reads the settings and the pack's save, in place of any that were read before. False if memory runs out. */
bool game_load_user_files(Game *game);

/* Ends the game with an error. */
void game_run_out_of_memory(Game *game);

/* ---- game_identity.c ---- */

/* Takes up the hero whom the request names, or else the one who was chosen last. */
void game_recall_hero(Game *game);

/* Outside a level. The choice is remembered. */
void game_choose_hero(Game *game, int32_t hero);

/* The chosen one; or in a watched replay, the one who played it. */
const Hero *game_hero(const Game *game);

static inline const char *game_title(const Game *game) {
    return game->pack.file               ? game->pack.identity.name
           : game->request.exported_name ? game->request.exported_name
                                         : "Ledge";
}

/* A sprite's name, or NULL. */
const char *game_icon(const Pack *pack, LedgeSprites *sprites);

/* Gives the window the pack's name and icon. */
void game_dress_window(Game *game);

static inline LedgeViewOptions game_view_options(const Game *game) {
    return (LedgeViewOptions){.hero = game_hero(game)->sprite, .calm = !game->settings.shake_and_flash};
}

#endif
