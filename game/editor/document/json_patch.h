/* Changes to parsed JSON, as splices of its text. New text is laid out as the rest of the file is, and no
 * comment goes unless it is inside a value that does. One patch may not both add to a container and remove
 * from it. */
#ifndef GAME_EDITOR_DOCUMENT_JSON_PATCH_H
#define GAME_EDITOR_DOCUMENT_JSON_PATCH_H

#include "editor/document/splice.h"
#include "ledge/outline.h"

/* How a file is laid out. Each pair is for arrays and then objects. */
typedef struct Layout {
    const char *line_ending;
    char indent[16];
    char colon[4], comma[3];
    bool is_one_line;
    bool pads[2];    /* [ 1, 2 ] */
    bool expands[2]; /* even a short one has a line for each item */
    bool has_trailing_commas;
    bool is_ascii; /* it escapes all other characters */
} Layout;

typedef struct JsonPatch {
    const LedgeDocument *json;
    const Layout *layout;
    Patch patch;
} JsonPatch;

/* ---- layout.c ---- */

Layout layout_of(const LedgeDocument *json);

/* Appends a value, with its key unless that is NULL, as it should be written on a line that starts with
 * `indent`. With a NULL indent it stays on that line. */
void layout_write(const Layout *layout, const char *key, const LedgeJson *value, const char *indent,
                  LedgeText *text);

/* Appends a string's content, escaped. */
void layout_write_characters(const Layout *layout, const char *characters, LedgeText *text);

/* ---- json_spans.c ---- */

/* An object's member by its key, or an array's item by its index in digits. */
LedgeJson *json_child(const LedgeJson *container, const char *name);
LedgeJson *json_item(const LedgeJson *array, int32_t index);

bool json_contains(const LedgeDocument *json, const LedgeJson *value, size_t offset);

/* The item of a container that an offset lies in, or NULL. */
LedgeJson *json_child_at(const LedgeDocument *json, const LedgeJson *container, size_t offset);

/* ---- json_patch.c ---- */

/* Only what differs is rewritten. */
void json_replace(JsonPatch *edit, const LedgeJson *value, const LedgeJson *replacement);
void json_replace_number(JsonPatch *edit, const LedgeJson *value, double number);
void json_replace_string(JsonPatch *edit, const LedgeJson *value, const char *string);
void json_replace_key(JsonPatch *edit, const LedgeJson *member, const char *key);

/* Adds the items or members of `additions` after one of a container's, or with NULL at its start. */
void json_insert(JsonPatch *edit, const LedgeJson *container, const LedgeJson *after,
                 const LedgeJson *additions);
void json_append(JsonPatch *edit, const LedgeJson *container, const LedgeJson *additions);

/* Adds a member, or replaces its value. */
void json_set(JsonPatch *edit, const LedgeJson *object, const char *key, const LedgeJson *value);

/* ---- json_remove.c ---- */

/* Items that are to be removed. Zeroed, it is empty; free its `items`. */
typedef LEDGE_LIST(const LedgeJson *) JsonItems;

/* Without memory, the patch fails. */
void json_pick(JsonPatch *edit, JsonItems *picked, const LedgeJson *item);

/* Removes some of a container's items, which are listed in order. */
void json_remove(JsonPatch *edit, const LedgeJson *container, const LedgeJson *const *items, size_t count);

/* The same, but a container that would be left with no item and no comment is itself removed from `parent`.
 */
void json_remove_and_tidy(JsonPatch *edit, const LedgeJson *parent, const LedgeJson *container,
                          const LedgeJson *const *items, size_t count);

/* Moves an array's item to another index. A comment at the end of its line goes with it. */
void json_move(JsonPatch *edit, const LedgeJson *array, int32_t from, int32_t to);

#endif
