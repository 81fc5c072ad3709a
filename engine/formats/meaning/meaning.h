/* What the tiles and objects of someone else's map mean, whatever its format. An importer:
 *
 *   1. starts a Meanings, gives the level its own settings, and has the names learnt;
 *   2. asks what each layer, tile and object means, from the clues that it has;
 *   3. paints each room's Grid (cells.h), writes the rooms, and adds the entities (entities.h);
 *   4. has the start and goal chosen and what is foreign left out, and then finishes.
 *
 * The words are in assets/import/meanings.json. A user says otherwise in "means", in the game's pack.json or
 * in a level that names the map (overlay.h). */
#ifndef FORMATS_MEANING_MEANING_H
#define FORMATS_MEANING_MEANING_H

#include "base/names.h"
#include "ledge/load.h"
#include "json/build.h"

/* In cells, and not always whole ones. */
typedef struct Point {
    double column, row;
} Point;

/* What a block or an entity is for. Of two blocks in one cell, the later here stays. */
typedef enum Role {
    ROLE_NONE, /* it is only drawn */
    ROLE_SCENERY,
    ROLE_WATER,
    ROLE_LADDER,
    ROLE_PRIZE, /* it does something harmless when touched */
    ROLE_HAZARD,
    ROLE_LEDGE,
    ROLE_SLOPE,
    ROLE_SOLID,
    ROLE_ERASER, /* the empty block */
    ROLE_FIXTURE,
    ROLE_CREATURE,
    ROLE_START,
    ROLE_GOAL,
} Role;

typedef enum Certainty {
    MEANING_UNKNOWN,
    MEANING_HINTED,  /* by a part of a name */
    MEANING_GUESSED, /* by a whole name, a property or a shape */
    MEANING_NAMED,   /* by one of the level's own names */
    MEANING_SAID,    /* in "means" */
} Certainty;

/* Zeroed, it is unknown. Its strings last as long as the Meanings and the clues. */
typedef struct Meaning {
    Certainty certainty;
    Role role;
    const char *name;       /* of the block or entity; NULL with ROLE_NONE */
    const LedgeJson *model; /* an entity's "type" and settings, or NULL */
    const char *word;       /* its key in the table, or NULL */
    const char *clue;       /* the map's own word for it */
    int32_t rank;           /* among starts, or among goals: the least is the likeliest */
    bool inherited;         /* from its layer or group */
    bool moves;             /* its name or its layer's says so */
    bool follows_track;     /* see ledge_meanings_track */
} Meaning;

typedef enum Subject {
    SUBJECT_TILE, /* or a value of a grid of numbers */
    SUBJECT_OBJECT,
    SUBJECT_TILE_LAYER,
    SUBJECT_OBJECT_LAYER, /* or a group */
} Subject;

/* All that a map says about one thing. Any of it may be left out. */
typedef struct Clues {
    Subject subject;
    const char *class_name, *tile_class, *name;
    const char *picture;            /* its path */
    uint32_t number;                /* of its tile, for "tile 37" in "means" */
    const LedgeJson *properties[3]; /* objects; an earlier one overrides a later */
    bool has_shape;                 /* its tile has a collision shape */
    bool is_line;                   /* or a polygon */
    bool others_are_marked;         /* a property calls some things on its layer solid */
    Meaning layer;                  /* or its group's */
} Clues;

typedef struct MapSymbol {
    const char *name;
    Role role;
    bool covers; /* it replaces what is under it, as the author of a map for Ledge expects */
    bool is_liquid;
    bool needs_legend; /* an entry that it has not got yet */
    char character[LEDGE_CHARACTER_SIZE];
    size_t offset; /* of its first use */
} MapSymbol;

/* Words as they are compared, each with a value. */
typedef struct Glossary {
    NameTable indices;
    LEDGE_LIST(const void *) values;
} Glossary;

typedef struct Meanings {
    const LedgeDocument *document; /* the map */
    const LedgeDocument *overlay;  /* the level that names it, or NULL */
    const LedgeLoadOptions *options;
    LedgeJson *level; /* the tree in the making */

    /* The importer sets these before it asks for a meaning. */
    bool written_for_ledge;      /* Ledge's names come before any guess, and a higher layer covers a lower */
    bool strict;                 /* its mistakes are errors: it was exported, or has definitions */
    bool has_ground;             /* so that "Platforms" are one-way */
    const LedgeJson *characters; /* those that blocks had when it was exported, by name; or NULL */

    /* The rest is the module's own. */
    LedgeArena arena;
    LedgeDocument table, pack;
    LedgeLevel *standard; /* the shipped definitions and the game's */
    LedgeLoadRecord standard_record;
    NameTable traits; /* by the name of a block or an entity */
    Glossary exact_names, names, whole_words, part_words, value_words, exact_said, said, variants;
    NameTable ranks, heard, warned, symbol_indices;
    LEDGE_LIST(MapSymbol) symbols; /* the first is the empty block */
    LEDGE_LIST(struct End) ends;
    LedgeJson *guesses;
    size_t cells_filled;
} Meanings;

/* Free it whatever the result. `overlay` may be NULL. */
bool ledge_meanings_start(Meanings *meanings, const LedgeDocument *document, const LedgeDocument *overlay,
                          const LedgeLoadOptions *options);

/* Says what was guessed, and returns the level's tree with the overlay's keys in it, for the caller to free.
 * NULL after an error. */
LedgeJson *ledge_meanings_finish(Meanings *meanings);

void ledge_meanings_free(Meanings *meanings);

/* A copy that lasts as long as the Meanings; an empty string without memory. */
const char *ledge_meanings_keep(Meanings *meanings, const char *text);

/* Reports that memory ran out unless `enough`, which it returns. */
bool ledge_meanings_have_memory(const Meanings *meanings, bool enough);

/* ---- words.c ---- */

/* Whether a name, which may be NULL, has one of the words of a JSON list. */
bool ledge_name_has_word(const char *name, const LedgeJson *list);

/* Adds a text as it is, or a name as a phrase. The first value that is given for either stays. */
void ledge_glossary_add_exact(Meanings *meanings, Glossary *glossary, const char *text, const void *value);
void ledge_glossary_add(Meanings *meanings, Glossary *glossary, const char *name, const void *value);

/* By a text as it is, or a phrase's. NULL if it is not there. */
const void *ledge_glossary_find(const Glossary *glossary, const char *text);

void ledge_glossary_free(Glossary *glossary);

/* ---- names.c ---- */

/* Learns the blocks and entities that are shipped, the game's, the overlay's and those in `level`, and then
 * reads "means". */
bool ledge_meanings_learn_names(Meanings *meanings);

/* Learns an object's keys as names that the loader will know, or will explain why it does not. */
void ledge_meanings_learn_keys(Meanings *meanings, const LedgeJson *object, Role role);

/* The role of a block or an entity. A name that is both is a block for a tile. */
Role ledge_meanings_role(const Meanings *meanings, const char *name, Subject subject);

/* The level's name that words such as "One-way" or "Coins" spell, or NULL. */
const char *ledge_meanings_known_name(const Meanings *meanings, const char *words);

static inline bool ledge_role_is_block(Role role) {
    return role > ROLE_NONE && role < ROLE_FIXTURE;
}

static inline bool ledge_role_is_entity(Role role) {
    return role >= ROLE_FIXTURE;
}

static inline bool ledge_role_is_terrain(Role role) {
    return role >= ROLE_LEDGE && role <= ROLE_SOLID;
}

/* ---- decide.c ---- */

Meaning ledge_meaning_of(Meanings *meanings, const Clues *clues);

/* Whether properties call a thing solid. */
bool ledge_meanings_marks_solid(const Meanings *meanings, const Clues *clues);

typedef enum Passable {
    PASSABLE_UNSAID,
    PASSABLE_AS_SAID,      /* "collides": false */
    PASSABLE_BY_EXCEPTION, /* "nocollide", which implies that the rest is solid */
} Passable;

Passable ledge_meanings_marks_passable(const Meanings *meanings, const Clues *clues);

/* ---- lookup.c ---- */

/* The keys of the table that importers have a use for. */
#define MEANING_SOLID "solid"
#define MEANING_ONE_WAY "one_way"
#define MEANING_SCENERY "scenery"
#define MEANING_COLLISION "collision"
#define MEANING_PLATFORMS "platforms"

/* A meaning of the table, as a guess about `clue`. */
Meaning ledge_meaning_from_table(const Meanings *meanings, const char *word, const char *clue);

bool ledge_meaning_is(Meaning meaning, const char *word);

/* Whether a name, which may be NULL, has a word of one of the table's lists. */
bool ledge_meanings_name_has(const Meanings *meanings, const char *name, const char *list);

/* ---- report.c ---- */

/* Call it for what the map really uses. It keeps a guess for the report, and warns once of each name that
 * means nothing or looks like a slip. `place` is in the map. */
void ledge_meanings_note(Meanings *meanings, const Clues *clues, Meaning meaning, const LedgeJson *place);

/* One warning for each name that is only drawn for a `reason`, with how to make it mean `word`. */
void ledge_meanings_warn_of_doubt(Meanings *meanings, const char *name, const char *reason, const char *word,
                                  const LedgeJson *place);

/* One warning for each layer that has objects with no name, class or picture to go by. */
void ledge_meanings_warn_of_nameless(Meanings *meanings, const char *layer, const LedgeJson *place);

/* One warning for each kind of thing, which lists the properties that are left out of the first. */
void ledge_meanings_warn_of_properties(Meanings *meanings, const char *kind, const LedgeJson *properties,
                                       const LedgeJson *place);

/* Whether this is the first time that a topic comes up for a kind of thing, so that it gets one warning. */
bool ledge_meanings_is_news(Meanings *meanings, const char *topic, const char *kind);

/* ---- overlay.c ---- */

/* Adds a copy, less the entities that are left out. The files that it names are in `folder`, unless that is
 * NULL. */
LedgeJson *ledge_meanings_copy_from_folder(LedgeJson *parent, const LedgeJson *value, const char *folder);

/* ---- foreign.c ---- */

/* Tries the level out, and with a warning leaves out each setting, property or entity that the loader would
 * refuse. Call it when the rooms are written and the ends are chosen. */
void ledge_meanings_leave_out_foreign(Meanings *meanings);

#endif
