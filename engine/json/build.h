/* Building trees, beyond ledge/json.h. */
#ifndef JSON_BUILD_H
#define JSON_BUILD_H

#include "ledge/json.h"

/* An object's member, which is added first if it is not there. */
LedgeJson *ledge_json_ensure_array(LedgeJson *object, const char *key);
LedgeJson *ledge_json_ensure_object(LedgeJson *object, const char *key);

/* The offset after a value; 0 for one that was built and not parsed. */
size_t ledge_json_parsed_end(const LedgeDocument *document, const LedgeJson *value);

#endif
