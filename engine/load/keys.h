/* The keys that each kind of object in a level may have. The loader checks files against these tables, and
 * the JSON Schema is produced from them. */
#ifndef LOAD_KEYS_H
#define LOAD_KEYS_H

#include "ledge/json.h"

/* A key whose value is more than a parameter can describe. A table of them ends with a zeroed one. */
typedef struct Keyword {
    const char *name;
    const char *form; /* the schema's name for what it holds */
    const char *description;
} Keyword;

typedef struct KeySet {
    const LedgeParameter *parameters;
    const Keyword *keywords[4]; /* ends with NULL */
} KeySet;

/* The parameters are fields of a LedgeLevel, LedgeProfile, LedgeBlock or LedgeKind, as the name suggests. */
extern const KeySet ledge_level_keys, ledge_area_keys, ledge_definition_file_keys;
extern const KeySet ledge_profile_keys, ledge_block_keys, ledge_rule_keys, ledge_shape_keys;

/* The "if" of a rule has the registered conditions as well. */
extern const KeySet ledge_condition_keys;

/* An entity has the parameters of its type as well. */
extern const KeySet ledge_kind_keys, ledge_behaviour_keys, ledge_legend_entity_keys, ledge_placed_entity_keys;

/* The words that files use for these. Each list ends with NULL. */
extern const char *const ledge_facing_names[]; /* left, then right */
extern const char *const ledge_side_names[];   /* in the order of the LEDGE_SOLID_ bits */
extern const char *const ledge_role_names[];   /* those that a definition may choose */
extern const char *const ledge_actor_names[];  /* in the order of the LedgeActor bits, and then "any" */

bool ledge_keys_have(const KeySet *keys, const char *key);

/* Whether an object lacks `key`, and has an unknown one that was probably meant for it. */
bool ledge_keys_have_slip(const KeySet *keys, const LedgeJson *object, const char *key);

/* A LedgeKeyAdviser whose context is a KeySet: for keys that are misplaced, or are another program's word. */
const char *ledge_keys_advise(const void *context, const char *key);

/* Reports each key that is neither in the set nor among `further`, which may be NULL. Returns whether the
 * value is an object at all. */
bool ledge_keys_check(const LedgeDocument *document, const LedgeJson *object, const KeySet *keys,
                      const LedgeParameter *further);

#endif
