/* Finding keys in JSON without parsing it, for a large file of which only the names are wanted. */
#ifndef JSON_SKIM_H
#define JSON_SKIM_H

#include <stdbool.h>

/* Gives `take` each key of the root's object `member`, and writes over `text`. It checks no value. Returns
 * false, perhaps after taking some, if the text needs a real parser: for a comment, an escape in a key, or
 * brackets or quotes that do not pair up. */
bool ledge_json_skim_keys(char *text, const char *member, void (*take)(void *context, const char *key),
                          void *context);

#endif
