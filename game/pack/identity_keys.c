/* The keys of a pack's identity. */
#include "ledge/pack.h"
#include "pack/keys.h"
#include "pictures.h"

#include <stdlib.h>
#include <string.h>

#define HERO_LIMIT 16
#define HUD_ITEM_LIMIT 32

/* clang-format off */
#define BACKING_KEYS(structure, about_picture) \
    {"picture", PACK_PICTURE, offsetof(structure, backing.picture), .description = (about_picture)}, \
    {"theme", PACK_THEME, offsetof(structure, backing.theme), .description = "The theme whose backdrop is behind it."}, \
    {"music", PACK_TUNE, offsetof(structure, backing.music), .description = "A tune's name or file, or false for silence."}
/* clang-format on */

#define OBJECTS(structure, ...)                           \
    .size = sizeof(structure), .item = &(const PackKey) { \
        .type = PACK_OBJECT, __VA_ARGS__                  \
    }

/* ---- The title and the menus ---- */

static const PackKey title_keys[] = {
    BACKING_KEYS(Title, "A picture that fills the screen."),
    {PACK_KEY(Title, level, PACK_OPTIONAL_PATH), .description = "A level to show behind the title."},
    {PACK_KEY(Title, replay, PACK_OPTIONAL_PATH), .description = "A script or replay to run on that level."},
    {PACK_KEY(Title, tagline, PACK_TEXT), .description = "A line under the logo."},
    {0},
};

static void finish_title(const LedgeDocument *document, const LedgeJson *object, void *structure) {
    const Title *title = structure;
    if (title->replay && !ledge_json_get(object, "level")) {
        ledge_json_error(document, ledge_json_get(object, "replay"),
                         "a replay needs the \"level\" to run on");
    }
    if (title->level && title->backing.picture) {
        ledge_json_warning(document, ledge_json_get(object, "picture"),
                           "the picture hides the title's level; give one or the other");
    }
}

static const PackKey title_replay_keys[] = {
    {PACK_KEY(Title, level, PACK_PATH), .required = true, .description = "The level."},
    {PACK_KEY(Title, replay, PACK_PATH), .required = true, .description = "The script or replay."},
    {0},
};

#define COLOR_KEY(key, role, about) \
    { key, PACK_COLOR, offsetof(MenuLook, colors[role]), .description = (about) }

static const PackKey menu_keys[] = {
    COLOR_KEY("background", MENU_BACKGROUND, "Panels, shadows and fades."),
    COLOR_KEY("text", MENU_TEXT, "Most words."),
    COLOR_KEY("accent", MENU_ACCENT, "Headings, and the words of the chosen row."),
    COLOR_KEY("highlight", MENU_HIGHLIGHT, "The bar behind the chosen row."),
    COLOR_KEY("muted", MENU_MUTED, "Labels and notes."),
    COLOR_KEY("dim", MENU_DIM, "What is locked or off."),
    COLOR_KEY("good", MENU_GOOD, "Sliders, and what is on."),
    COLOR_KEY("warning", MENU_WARNING, "The end of a game, and errors."),
    {PACK_KEY(MenuLook, panel, PACK_CHOICE), .choices = (const char *const[]){"sprite", "flat", NULL},
     .description = "Draw panels with the sprite \"panel\", or flat in these colours."},
    {0},
};

/* ---- Heroes ---- */

static const PackKey hero_keys[] = {
    {PACK_KEY(Hero, name, PACK_TEXT), .required = true, .description = "As the player sees it."},
    {PACK_KEY(Hero, sprite, PACK_FIGURE), .required = true,
     .description = "The start of the names of its poses, as \"knight\" is of \"knight.walk\"."},
    {PACK_KEY(Hero, portrait, PACK_PICTURE), .description = "Its picture where the player chooses."},
    {PACK_KEY(Hero, description, PACK_TEXT), .description = "A line to choose by."},
    {PACK_KEY(Hero, kind, PACK_PLAYER), .description = "An entity type that takes the place of \"player\"."},
    {0},
};

/* A shipped hero stands in for one whose pictures are missing. */
static void finish_hero(const LedgeDocument *document, const LedgeJson *object, void *structure) {
    (void)document;
    (void)object;
    Hero *hero = structure;
    hero->sprite = hero->sprite ? hero->sprite : LEDGE_DEFAULT_HERO;
}

static void check_heroes(const LedgeDocument *document, const LedgeJson *heroes) {
    LedgeJsonType type = ledge_json_type(heroes);
    if (type == LEDGE_JSON_BOOLEAN || (type == LEDGE_JSON_ARRAY && ledge_json_count(heroes) == 0)) {
        ledge_json_error(document, heroes, "a game needs at least one hero");
    }
    LEDGE_JSON_EACH(hero, ledge_json_count(heroes) <= HERO_LIMIT ? heroes : NULL) {
        const char *name = ledge_json_string(ledge_json_get(hero, "name"));
        for (const LedgeJson *other = ledge_json_first(heroes); name && other != hero;
             other = ledge_json_next(other)) {
            const char *other_name = ledge_json_string(ledge_json_get(other, "name"));
            if (other_name && strcmp(name, other_name) == 0) {
                ledge_json_error(document, ledge_json_get(hero, "name"), "there are two heroes called \"%s\"",
                                 name);
                break;
            }
        }
    }
}

/* ---- The HUD and the results ---- */

static const PackKey hud_item_keys[] = {
    {PACK_KEY(HudItem, show, PACK_CHOICE), .choices = hud_subject_names, .stands_alone = true,
     .description = "What it shows, unless that is one \"counter\"."},
    {PACK_KEY(HudItem, counter, PACK_COUNTER), .description = "A counter to show, even at zero."},
    {PACK_KEY(HudItem, icon, PACK_PICTURE), .description = "A picture in place of its usual one."},
    {PACK_KEY(HudItem, at, PACK_CHOICE), .choices = hud_corner_names, .description = "Where it goes."},
    {0},
};

static void finish_hud_item(const LedgeDocument *document, const LedgeJson *object, void *structure) {
    HudItem *item = structure;
    bool has_subject = ledge_json_string(object) || ledge_json_get(object, "show");
    if (has_subject == (item->counter != NULL)) {
        ledge_json_error(document, object, "an item of the HUD needs \"show\" or \"counter\"%s",
                         has_subject ? ", but not both" : "");
    }
    item->show = item->counter ? HUD_COUNTER : item->show;
    item->at = ledge_json_get(object, "at") ? item->at : (int32_t)hud_usual_corner((HudSubject)item->show);
}

static const char *const result_names[] = {"time", "best", "deaths", "coins", "gems", "bonus", "score", NULL};

/* The lines that suit what the game counts. */
static void choose_results(const KeyReader *from, Identity *identity) {
    bool scores = hud_shows(identity->hud, HUD_SCORE);
    const bool wanted[RESULT_LINE_COUNT] = {
        [RESULT_TIME] = true,   [RESULT_BEST] = true,    [RESULT_DEATHS] = identity->lives == 0,
        [RESULT_GEMS] = true,   [RESULT_BONUS] = scores, [RESULT_COINS] = hud_shows(identity->hud, HUD_COINS),
        [RESULT_SCORE] = scores};
    int32_t *lines = ledge_arena_allocate(&from->reader->pack->arena, RESULT_LINE_COUNT, sizeof *lines);
    identity->results.items = lines;
    identity->results.count = 0;
    for (int32_t line = 0; lines && line < RESULT_LINE_COUNT; line++) {
        if (wanted[line]) {
            lines[identity->results.count++] = line;
        }
    }
}

/* ---- The story, the ending and the credits ---- */

static const PackKey page_keys[] = {
    {PACK_KEY(Page, text, PACK_TEXT), .stands_alone = true, .description = "Its words, of any length."},
    BACKING_KEYS(Page, "A picture above the words, or behind them if it is as large as the screen."),
    {0},
};

#define PAGES(at) .type = PACK_ARRAY, .offset = (at), OBJECTS(Page, .keys = page_keys)

static const PackKey chapter_key = {PAGES(offsetof(Chapter, pages))};

static const PackKey story_keys[] = {
    {"opening", PAGES(offsetof(Story, opening.pages)), .description = "The pages that start a game."},
    {PACK_KEY(Story, before, PACK_BY_LEVEL), .item = &chapter_key, .size = sizeof(Chapter),
     .description = "The pages before each level, by its file."},
    {PACK_KEY(Story, after, PACK_BY_LEVEL), .item = &chapter_key, .size = sizeof(Chapter),
     .description = "The pages after each level is won, by its file."},
    {"ending", PAGES(offsetof(Story, ending.pages)), .description = "The pages before the ending."},
    {0},
};

static const PackKey ending_keys[] = {
    {PACK_KEY(Ending, text, PACK_TEXT), .stands_alone = true, .description = "Its words."},
    BACKING_KEYS(Ending, "A picture that fills the screen."),
    {PACK_KEY(Ending, floor, PACK_PICTURE), .description = "A tile that the heroes walk home on."},
    {0},
};

static const PackKey credit_keys[] = {
    {PACK_KEY(Credit, names, PACK_ARRAY), .stands_alone = true, .size = sizeof(char *),
     .item = &(const PackKey){.type = PACK_TEXT}, .description = "Its lines."},
    {PACK_KEY(Credit, heading, PACK_TEXT), .description = "A line above them, such as \"Music\"."},
    {PACK_KEY(Credit, picture, PACK_PICTURE), .description = "A picture above that."},
    {0},
};

/* ---- The whole ---- */

const PackKey identity_keys[] = {
    {PACK_KEY(Identity, name, PACK_TEXT), .description = "The game's name, and its window's title."},
    {PACK_KEY(Identity, logo, PACK_PICTURE), .description = "Shown on the title in place of the name."},
    {PACK_KEY(Identity, icon, PACK_PICTURE), .description = "The window's icon."},
    {PACK_KEY(Identity, title, PACK_OBJECT), .keys = title_keys, .finish = finish_title,
     .description = "The title screen."},
    {"title_replay", PACK_OBJECT, offsetof(Identity, title), .keys = title_replay_keys,
     .description = "The same as \"level\" and \"replay\" in \"title\"."},
    {PACK_KEY(Identity, menu, PACK_OBJECT), .keys = menu_keys, .description = "The colours of every menu."},
    {PACK_KEY(Identity, heroes, PACK_ARRAY), OBJECTS(Hero, .keys = hero_keys, .finish = finish_hero),
     .maximum = HERO_LIMIT, .description = "Who the player is. With several, the title offers a choice."},
    {PACK_KEY(Identity, lives, PACK_COUNT), .maximum = LIVES_LIMIT,
     .description = "How many a game starts with; or false, for instant retries and no end."},
    {PACK_KEY(Identity, hud, PACK_ARRAY), OBJECTS(HudItem, .keys = hud_item_keys, .finish = finish_hud_item),
     .maximum = HUD_ITEM_LIMIT, .description = "What is shown over a level, from left to right."},
    {PACK_KEY(Identity, card, PACK_BOOLEAN),
     .description = "Whether a card names each level before it starts."},
    {PACK_KEY(Identity, results, PACK_ARRAY), .size = sizeof(int32_t), .maximum = RESULT_LINE_COUNT,
     .item = &(const PackKey){.type = PACK_CHOICE, .choices = result_names},
     .description = "The lines that are shown after a win."},
    {PACK_KEY(Identity, story, PACK_OBJECT), .keys = story_keys,
     .description = "Pages of words and pictures between the levels."},
    {PACK_KEY(Identity, ending, PACK_OBJECT), .keys = ending_keys,
     .description = "The screen after the last level, or just its words."},
    {PACK_KEY(Identity, credits, PACK_ARRAY), OBJECTS(Credit, .keys = credit_keys),
     .description = "They scroll by after the ending, and from the title."},
    {0},
};

/* A game that has drawn its player anew, and lists no heroes, has that one alone. */
static void adopt_player(const KeyReader *from, const LedgeLevel *level, Identity *identity) {
    LedgeArena *arena = &from->reader->pack->arena;
    const char *sprite = level->kinds[level->start.kind].sprite;
    Hero *hero = sprite && from->sprites && figure_exists(from->sprites, sprite)
                     ? ledge_arena_allocate(arena, 1, sizeof *hero)
                     : NULL;
    if (hero) {
        *hero = (Hero){.name = "Hero", .sprite = ledge_arena_copy_text(arena, sprite)};
        identity->heroes.items = hero;
        identity->heroes.count = 1;
    }
}

/* Whoever draws them reports their mistakes. */
LedgeSprites *pack_load_sprites(const char *folder) {
    LedgeDiagnostics ignored = {0};
    LedgeSprites *sprites = ledge_sprites_load(NULL, &ignored);
    if (sprites) {
        ledge_sprites_set_pack(sprites, folder, &ignored);
    }
    ledge_diagnostics_free(&ignored);
    return sprites;
}

void pack_read_identity(const PackReader *reader, const LedgeDocument *document,
                        const char *const *other_keys) {
    char *folder = ledge_pack_find(reader->pack->file);
    KeyReader from = {reader, document, pack_load_sprites(folder)};
    const LedgeJson *root = document->root;
    Identity *identity = &reader->pack->identity;
    Identity usual = *identity;
    pack_read_keys(&from, root, identity_keys, other_keys, identity);
    check_heroes(document, ledge_json_get(root, "heroes"));
    if (identity->heroes.count == 0) {
        identity->heroes = usual.heroes;
    }
    LedgeLevel *probe = folder ? pack_probe(&from, "outdoors", NULL) : NULL;
    identity->themes = probe ? ledge_themes_keep(probe, &reader->pack->arena) : NULL;
    if (probe && !ledge_json_get(root, "heroes")) {
        adopt_player(&from, probe, identity);
    }
    ledge_level_destroy(probe);
    if (!ledge_json_get(root, "results")) {
        choose_results(&from, identity);
    }
    if (!identity->name) {
        identity->name = usual.name;
    }
    ledge_sprites_destroy(from.sprites);
    free(folder);
}
