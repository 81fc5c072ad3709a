/* The pieces of a JSON Schema (draft 7, which editors know best). Each function fills in `schema`, an object.
 */
#ifndef LOAD_SCHEMA_FORMS_H
#define LOAD_SCHEMA_FORMS_H

#include "load/keys.h"

/* It is as the entry `form` of the schema's "definitions". */
void ledge_schema_refer(LedgeJson *schema, const char *form);

void ledge_schema_type(LedgeJson *schema, const char *type);

/* `description` may be NULL. */
void ledge_schema_describe(LedgeJson *schema, const char *description);

/* One of `choices`, which ends with NULL. */
void ledge_schema_choice(LedgeJson *schema, const char *const *choices);

void ledge_schema_number(LedgeJson *schema, LedgeFixed minimum, LedgeFixed maximum);

/* A list of `fewest` to `most` items, where 0 sets no bound. Returns the schema of an item. */
LedgeJson *ledge_schema_list(LedgeJson *schema, size_t fewest, size_t most);

/* An object with keys of the author's choosing. Returns the schema of a member. */
LedgeJson *ledge_schema_dictionary(LedgeJson *schema);

/* The same, where each key is a name and so cannot be empty. */
LedgeJson *ledge_schema_named(LedgeJson *schema);

/* An object that has no keys but those described in the result. */
LedgeJson *ledge_schema_record(LedgeJson *schema);

/* Adds a key to those that an object needs. */
void ledge_schema_require(LedgeJson *schema, const char *key);

/* Adds one more way of being right, and returns its schema. */
LedgeJson *ledge_schema_alternative(LedgeJson *schema);

/* The values of one parameter. */
void ledge_schema_parameter(LedgeJson *schema, const LedgeParameter *parameter);

/* Each describes keys, in an object's "properties". */
void ledge_schema_add_parameters(LedgeJson *properties, const LedgeParameter *parameters);
void ledge_schema_add_keys(LedgeJson *properties, const KeySet *keys);

#endif
