/* The keys of a pack file, as tables from which they are read and their schema is written. */
#ifndef GAME_PACK_KEYS_H
#define GAME_PACK_KEYS_H

#include "pack/reader.h"

/* Each with what the file holds, and then the type of the field. */
typedef enum PackType {
    PACK_BOOLEAN,  /* bool */
    PACK_COUNT,    /* 0 to `maximum`, or false for 0: int32_t */
    PACK_CHOICE,   /* one of `choices`: its index as an int32_t */
    PACK_COLOR,    /* "#rrggbb": LedgeColor */
    PACK_OBJECT,   /* `keys`: a struct */
    PACK_ARRAY,    /* a list of `item`, one alone, or false for none: a PACK_LIST */
    PACK_BY_LEVEL, /* {LEVEL: `item`, ...}: a PACK_LIST of structs that start with the level's file */
    /* The rest are strings: const char *. */
    PACK_TEXT,
    PACK_PATH, /* a file that must be there */
    PACK_OPTIONAL_PATH,
    PACK_PICTURE, /* a sprite or a PNG */
    PACK_FIGURE,  /* the same, or the start of the names of a hero's poses */
    PACK_TUNE,    /* or false for silence */
    PACK_THEME,
    PACK_PLAYER, /* a kind of player */
    PACK_COUNTER,
} PackType;

/* A table of these ends with a zeroed entry. */
typedef struct PackKey {
    const char *name;
    PackType type;
    size_t offset;
    const char *description;
    bool required;
    bool stands_alone; /* of an object's first key: a string in place of the object is its value */
    int32_t maximum;   /* of a count, or of the items of a list if it has a limit */
    const char *const *choices;
    const struct PackKey *keys, *item;
    size_t size; /* of an item */
    /* Completes an object that has been read, and reports what is wrong with it as a whole; or NULL. */
    void (*finish)(const LedgeDocument *document, const LedgeJson *object, void *structure);
} PackKey;

/* Starts an entry for a field that has the same name in the file. */
#define PACK_KEY(structure, field, key_type) \
    .name = #field, .type = (key_type), .offset = offsetof(structure, field)

typedef struct KeyReader {
    const PackReader *reader;
    const LedgeDocument *document;
    LedgeSprites *sprites; /* the pack's, or NULL if they cannot be read */
} KeyReader;

/* ---- keys.c ---- */

/* Fills the fields that an object gives. `other_keys` are those that the caller reads itself, or NULL. */
void pack_read_keys(const KeyReader *from, const LedgeJson *object, const PackKey *keys,
                    const char *const *other_keys, void *structure);

/* Reads a value into its field of `structure`. False if it is unusable, which has been reported. */
bool pack_read_value(const KeyReader *from, const LedgeJson *value, const PackKey *key, void *structure);

/* ---- references.c ---- */

/* What to keep of a string of one of the types that name something. NULL after reporting that there is no
 * such thing, which is only a warning where the game has a stand-in. */
const char *pack_resolve_name(const KeyReader *from, const LedgeJson *string, PackType type);

/* An empty level with the definitions that the pack includes; or NULL. The caller destroys it. What is wrong
 * with the theme goes to `own_errors`, which may be NULL. */
LedgeLevel *pack_probe(const KeyReader *from, const char *theme, LedgeDiagnostics *own_errors);

/* The `file` of the listed level that a member's key names; or NULL, after a warning. */
const char *pack_resolve_level(const KeyReader *from, const LedgeJson *member);

/* ---- identity_keys.c ---- */

extern const PackKey identity_keys[];

/* For a KeyReader: the shipped sprites under those of a game's folder, which may be NULL. */
LedgeSprites *pack_load_sprites(const char *folder);

/* Reads the pack's identity from the root of its file, which may also have `other_keys`. What it names is
 * checked against the levels that have been listed. */
void pack_read_identity(const PackReader *reader, const LedgeDocument *document,
                        const char *const *other_keys);

#endif
