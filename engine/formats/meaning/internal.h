/* What the parts of the module share, and importers do not need. */
#ifndef FORMATS_MEANING_INTERNAL_H
#define FORMATS_MEANING_INTERNAL_H

#include "formats/meaning/meaning.h"

#define MEANS_KEY "means"

/* ---- words.c ---- */

#define PHRASE_SIZE 96
#define PHRASE_WORD_LIMIT 16

/* A name as small, singular words with nothing between them: "OneWay_Tiles2" is one, way, tile and 2. */
typedef struct Phrase {
    char text[PHRASE_SIZE];
    uint8_t starts[PHRASE_WORD_LIMIT + 1]; /* the last is the end of the text */
    uint8_t count;
    bool is_cut; /* the name was too long */
} Phrase;

Phrase ledge_phrase_of(const char *name);

/* Without its numbers, and without the words of `filler` if that is not NULL. */
Phrase ledge_phrase_trim(const Phrase *phrase, const LedgeJson *filler);

/* Copies some words, from `first`, into a string of PHRASE_SIZE bytes. */
void ledge_phrase_part(const Phrase *phrase, size_t first, size_t count, char *part);

/* Whether a JSON list has a name that is spelt like `text`, which is a phrase's. */
bool ledge_phrase_is_listed(const char *text, const LedgeJson *list);

/* ---- meaning.c ---- */

/* A part of the table. */
const LedgeJson *ledge_meanings_table(const Meanings *meanings, const char *key);

/* ---- names.c ---- */

/* A meaning from a table or from "means": a name, or an entity with a "type". */
Meaning ledge_meaning_from_model(const Meanings *meanings, const LedgeJson *model, Subject subject);

/* Gives the level the table's definition of a name, if it needs that. */
void ledge_meanings_define(Meanings *meanings, const char *name);

/* Defines a block that extends another. Returns the definition to add to, or NULL if the name is taken. */
LedgeJson *ledge_meanings_extend(Meanings *meanings, const char *name, const char *base, Role role);

void ledge_meanings_suggest(const Meanings *meanings, LedgeSuggestion *suggestion);

/* ---- lookup.c and decide.c ---- */

#define MEANING_SPAWN "spawn"
#define MEANING_SHAPE_CLUE "tiles with a collision shape"

/* What goes into the rank of a start or a goal, beside its place in the table. */
enum {
    RANK_NAMED = 1,
    RANK_GUESSED = 100,
    RANK_INHERITED = 1000,
    RANK_DOUBTFUL = 100000,
};

/* A name without its numbers and filler words. */
Phrase ledge_meanings_gist(const Meanings *meanings, const char *name);

/* By the table alone: all of a name, a part of it, and the value of a naming property. */
Meaning ledge_meaning_of_whole(const Meanings *meanings, const char *name);
Meaning ledge_meaning_of_part(const Meanings *meanings, const char *name);
Meaning ledge_meaning_of_value(const Meanings *meanings, const char *value);

/* By the level's names, and then by the table. `name` may be NULL. */
Meaning ledge_meaning_of_name(const Meanings *meanings, const Clues *clues, const char *name, bool is_class);

const LedgeJson *ledge_clues_property(const Clues *clues, const char *key);

/* Whether a guess could come from a property of this name, so that it is no foreign one. */
bool ledge_meanings_reads_property(const Meanings *meanings, const char *key);

/* ---- said.c ---- */

void ledge_meanings_read_said(Meanings *meanings);

/* What "means" says of a name; unknown if nothing. */
Meaning ledge_meaning_said(Meanings *meanings, const char *name, Subject subject);

/* If "means" gave a kind of entity the setting that the loader refuses, reports that there and returns true.
 */
bool ledge_meanings_blame_said(const Meanings *meanings, const char *kind, const char *key,
                               const char *error);

void ledge_meanings_warn_of_unused(const Meanings *meanings);

/* ---- report.c ---- */

/* Appends how to get a member such as `"goal": [3, 4]` to take effect. */
void ledge_meanings_append_advice(const Meanings *meanings, LedgeText *text, const char *member);

void ledge_meanings_keep_guess(Meanings *meanings, Meaning meaning);
void ledge_meanings_report(const Meanings *meanings);

/* ---- entities.c ---- */

/* An entity that may be the start or a goal, or may be too near the start. */
typedef struct End {
    LedgeJson *entity, *room;
    const struct Grid *grid;
    Meaning meaning;
} End;

/* It stays in the tree until the level is finished, since the importer may still point at it. */
void ledge_entity_leave_out(LedgeJson *entity);

/* Gives a short sprite to each goal that was fitted to its object. Call it once entities have their pictures,
 * which an importer gives only to those with no sprite. */
void ledge_meanings_shorten_goals(const Meanings *meanings);

Point ledge_entity_place(const LedgeJson *entity);
void ledge_entity_move(LedgeJson *entity, Point place);

/* The nearest place, at most a few cells up, at which a body one cell in size is clear of solid blocks. */
bool ledge_grid_find_room(const Meanings *meanings, const struct Grid *grid, Point *place);

/* ---- floors.c: each returns whether there is one ---- */

bool ledge_grid_nearest_floor(const Meanings *meanings, const struct Grid *grid, Point *place);

/* The floor on which a level most likely begins, away from the room's entities. */
bool ledge_grid_first_floor(const Meanings *meanings, const struct Grid *grid, const LedgeJson *room,
                            Point *place);

/* ---- overlay.c ---- */

/* A new tree: `level` less what is left out, with the overlay's keys if there is one. What comes from the map
 * keeps its place if `keep_places`, and then what comes from the overlay has none. Otherwise it has the place
 * that it will have once the overlay has annexed the map. */
LedgeJson *ledge_meanings_compose(const Meanings *meanings, const LedgeJson *level, bool keep_places);

void ledge_meanings_check_overlay(const Meanings *meanings);

/* The path of the level that is being loaded. */
const char *ledge_meanings_home(const Meanings *meanings);

#endif
