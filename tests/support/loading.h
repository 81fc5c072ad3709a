/* Loading levels that a test writes in place, with apostrophes for JSON's quotes. */
#ifndef TESTS_LOADING_H
#define TESTS_LOADING_H

#include "ledge/load.h"

/* Loads "a.json" with the game's cast, and asserts its messages as assert_messages does. `options` may be
 * NULL. Returns the level, which must exist unless an error was reported. */
#define assert_load(json, options, messages) loading_assert(json, options, messages, __FILE__, __LINE__)

LedgeLevel *loading_assert(const char *json, const LedgeLoadOptions *options, const char *messages,
                           const char *file, int line);

/* A level, and the messages that it should get. */
typedef struct LoadCase {
    const char *json, *messages;
} LoadCase;

void loading_assert_cases(const LoadCase *cases, size_t count);

/* Writes a file in the same notation. */
void loading_write(const char *path, const char *json);

/* The start of a level that has no fault, for a test to add keys and a closing brace to, on line 2. */
#define PLAIN_LEVEL "{'tiles': ['P......F', '########'],\n"

#endif
