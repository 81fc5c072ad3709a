/* Reading structs whose fields may name things in a level. */
#ifndef JSON_STRUCTURE_H
#define JSON_STRUCTURE_H

#include "ledge/arena.h"
#include "ledge/json.h"

typedef struct LedgeFieldReader {
    const LedgeDocument *document;
    LedgeArena *arena;
    /* Reads a type that has a meaning only in a level. NULL refuses them. */
    bool (*read_level_field)(void *context, const LedgeParameter *parameter, const LedgeJson *value,
                             void *field);
    void *context;
} LedgeFieldReader;

/* Reads one value into its field of `structure`. */
bool ledge_field_read(const LedgeFieldReader *reader, const LedgeParameter *parameter, const LedgeJson *value,
                      void *structure);

/* Reads the fields that an object gives, and leaves its other keys to the caller. */
bool ledge_fields_read(const LedgeFieldReader *reader, const LedgeJson *object,
                       const LedgeParameter *parameters, void *structure);

/* Reports each required parameter that an object lacks. */
bool ledge_fields_require(const LedgeDocument *document, const LedgeJson *object,
                          const LedgeParameter *parameters);

/* The end of the message about an unknown key, if there is more to say than the nearest name; else NULL. */
typedef const char *LedgeKeyAdviser(const void *context, const char *key);

/* As ledge_json_check_keys. `advise` may be NULL. */
bool ledge_json_check_keys_advised(const LedgeDocument *document, const LedgeJson *object,
                                   const LedgeParameter *parameters, const char *const *keys,
                                   LedgeKeyAdviser *advise, const void *context);

/* Adds a field that has a value to an object, unless its type has a meaning only in a level. */
void ledge_field_add(LedgeJson *object, const LedgeParameter *parameter, const void *field);

/* The parameter of that name, or NULL. The table may be NULL. */
const LedgeParameter *ledge_parameter_find(const LedgeParameter *parameters, const char *name);

/* The values that a parameter allows. One that states no range allows all but LEDGE_UNSET. */
int32_t ledge_parameter_minimum(const LedgeParameter *parameter);
int32_t ledge_parameter_maximum(const LedgeParameter *parameter);

#endif
