/* Parameter tables: how C code says what it accepts from a JSON file, without seeing any JSON.
 *
 * A table describes the fields of a plain struct. The loader checks a file against it and fills the struct;
 * the schema, `ledge blocks` and the Tiled export read the same table. A table ends with a zeroed entry:
 *
 *     typedef struct { LedgeFixed speed; } Settings;
 *     static const LedgeParameter parameters[] = {
 *         {LEDGE_PARAMETER(Settings, speed, LEDGE_NUMBER), .maximum = LEDGE_FIXED(8),
 *          .initial = LEDGE_FIXED(0.5), .description = "Pixels per tick."},
 *         {0},
 *     }; */
#ifndef LEDGE_PARAMETER_H
#define LEDGE_PARAMETER_H

#include "ledge/fixed.h"

LEDGE_BEGIN_API

/* Each type, with what the file holds and then the type of the field. */
typedef enum LedgeParameterType {
    LEDGE_BOOLEAN, /* true or false: bool */
    LEDGE_INTEGER, /* a whole number: int32_t */
    LEDGE_NUMBER,  /* any number: LedgeFixed */
    LEDGE_CHOICE,  /* one of `choices`: its index as an int32_t */
    LEDGE_TEXT,    /* a string: const char *, or NULL */
    LEDGE_NUMBERS, /* a list of numbers: LedgeNumbers */
    /* The rest have a meaning only in a level. */
    LEDGE_PLACE,     /* [column, row], perhaps fractional: the cell's top left in pixels, as a LedgeVector */
    LEDGE_PATH,      /* a list of places: LedgePath */
    LEDGE_SOUND,     /* a shipped sound's name, or a file beside the level: const char *, or NULL */
    LEDGE_SPRITE,    /* a shipped sprite's name, or an image beside the level: const char *, or NULL */
    LEDGE_BLOCK,     /* a block's name: its index as an int32_t, or LEDGE_NONE */
    LEDGE_ENTITY,    /* an entity's name: its kind's index as an int32_t, or LEDGE_NONE */
    LEDGE_SWITCH,    /* any name: the switch's index as an int32_t, or LEDGE_NONE */
    LEDGE_COUNTER,   /* any name: the counter's index as an int32_t, or LEDGE_NONE */
    LEDGE_AREA,      /* a room's name: its index as an int32_t, or LEDGE_NONE */
    LEDGE_ABILITY,   /* an ability's name: its index as an int32_t, or LEDGE_NONE */
    LEDGE_ABILITIES, /* {NAME: SETTINGS, ...}: const LedgeAbilitySetup *, or NULL for the level's own list */
    LEDGE_TILES,     /* rows of the legend's symbols, or of blocks' names: LedgeTiles */
    LEDGE_CAPTION,   /* words for the player, which are in no hash: const char *, or NULL */
} LedgeParameterType;

/* An index that refers to nothing. */
#define LEDGE_NONE (-1)

/* An `initial` value, and both parts of a place that was left out: no file can give it. */
#define LEDGE_UNSET INT32_MIN

typedef struct LedgeNumbers {
    const LedgeFixed *values;
    size_t count;
} LedgeNumbers;

typedef struct LedgePath {
    const LedgeVector *points;
    size_t count;
} LedgePath;

typedef struct LedgeTiles {
    const uint16_t *blocks; /* row by row */
    int32_t width, height;  /* both 0 if it was left out */
} LedgeTiles;

typedef struct LedgeParameter {
    const char *name;
    LedgeParameterType type;
    size_t offset;
    const char *description;
    bool required;
    int32_t minimum, maximum; /* of integers and numbers, both allowed, in the field's own units */
    int32_t initial;          /* of a boolean, integer, number or choice that is left out */
    /* Ends with NULL. A list of numbers or places may name its items here, such as "x" and "y": the schema
     * then asks for just those or none, or for whole sets of them if the last name is "...". */
    const char *const *choices;
} LedgeParameter;

/* The field of `structure` that a parameter describes. */
static inline const void *ledge_parameter_field(const LedgeParameter *parameter, const void *structure) {
    return (const char *)structure + parameter->offset;
}

/* Starts a table's entry for a field that has the same name in the file. */
#define LEDGE_PARAMETER(structure, field, parameter_type) \
    .name = #field, .type = (parameter_type), .offset = offsetof(structure, field)

LEDGE_END_API

#endif
