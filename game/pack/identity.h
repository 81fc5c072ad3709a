/* What makes a pack a game of its own: its title, heroes, HUD, story and credits, as pack.json gives them.
 * Pictures and tunes are names or paths, and like all text they are NULL where the pack gives none. */
#ifndef GAME_PACK_IDENTITY_H
#define GAME_PACK_IDENTITY_H

#include "hud.h"

#define PACK_LIST(type)    \
    struct {               \
        const type *items; \
        uint32_t count;    \
    }

#define STARTING_LIVES 5
#define LIVES_LIMIT 99

/* What is seen and heard behind a screen. An empty tune is silence. */
typedef struct Backing {
    const char *picture, *theme, *music;
} Backing;

typedef struct Title {
    Backing backing;
    const char *level, *replay;
    const char *tagline;
} Title;

typedef struct Ending {
    const char *text;
    Backing backing;
    const char *floor; /* a sprite for the heroes to walk on */
} Ending;

typedef struct Hero {
    const char *name, *description;
    const char *sprite, *portrait;
    const char *kind; /* of entity, in place of "player" */
} Hero;

typedef struct Credit {
    const char *heading, *picture;
    PACK_LIST(char *) names;
} Credit;

typedef struct Page {
    const char *text;
    Backing backing;
} Page;

typedef struct Chapter {
    const char *level; /* the file of the one that it comes before or after, as the pack lists it */
    PACK_LIST(Page) pages;
} Chapter;

typedef struct Story {
    Chapter opening, ending;
    PACK_LIST(Chapter) before, after;
} Story;

typedef enum MenuColor {
    MENU_BACKGROUND,
    MENU_HIGHLIGHT,
    MENU_DIM,
    MENU_MUTED,
    MENU_TEXT,
    MENU_ACCENT,
    MENU_WARNING,
    MENU_GOOD,
    MENU_COLOR_COUNT,
} MenuColor;

typedef enum PanelStyle {
    PANEL_SPRITE,
    PANEL_FLAT,
} PanelStyle;

typedef struct MenuLook {
    LedgeColor colors[MENU_COLOR_COUNT]; /* 0 for the usual one */
    int32_t panel;                       /* a PanelStyle, or LEDGE_NONE for whichever suits the colours */
} MenuLook;

typedef enum ResultLine {
    RESULT_TIME,
    RESULT_BEST,
    RESULT_DEATHS,
    RESULT_COINS,
    RESULT_GEMS,
    RESULT_BONUS,
    RESULT_SCORE,
    RESULT_LINE_COUNT,
} ResultLine;

typedef struct Identity {
    const char *name;
    const char *logo, *icon;
    Title title;
    MenuLook menu;
    PACK_LIST(Hero) heroes; /* at least one */
    int32_t lives;          /* at the start; 0 in a game without them */
    HudLayout hud;
    bool card;
    PACK_LIST(int32_t) results; /* ResultLines */
    Story story;
    Ending ending;
    PACK_LIST(Credit) credits;
    const LedgeThemes *themes; /* those that it includes, or NULL */
} Identity;

/* That of a pack which says nothing. */
Identity identity_default(void);

/* Whether the heroes are the shipped ones, so that the choice among them holds in every such pack. */
bool identity_has_shipped_heroes(const Identity *identity);

/* A hero's index by name, in either case; or LEDGE_NONE. */
int32_t identity_find_hero(const Identity *identity, const char *name);

/* The same, with an error at `path` if there is none. */
int32_t identity_require_hero(const Identity *identity, const char *name, const char *path,
                              LedgeDiagnostics *diagnostics);

/* The hero whom a level was loaded for: `chosen`, unless another is of its player's kind and that one is not.
 */
const Hero *identity_hero_in(const Identity *identity, int32_t chosen, const LedgeLevel *level);

/* The same for a player of any kind. `chosen` may count round past the last. */
const Hero *identity_hero_of(const Identity *identity, int32_t chosen, const LedgeLevel *level,
                             const char *kind);

/* The kind that a hero is in a level: a plain player if it does not define theirs. */
const char *hero_player_in(const Hero *hero, const LedgeLevel *level);

/* For ledge_level_load_as. */
static inline const char *hero_player(const Hero *hero) {
    return hero->kind ? hero->kind : "player";
}

bool identity_shows_result(const Identity *identity, ResultLine line);

/* Whether the player is ever told a score, or a count of deaths. */
bool identity_keeps_score(const Identity *identity);
bool identity_counts_deaths(const Identity *identity);

/* The LedgeGain bits of what this game has no use for. */
uint32_t identity_hidden_gains(const Identity *identity);

#endif
