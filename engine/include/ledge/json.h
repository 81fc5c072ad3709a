/* JSON as people save it, read with messages that point at the mistake, and written tidily.
 *
 * The reader accepts comments and trailing commas. It reports a slip such as a missing comma and reads on,
 * so a document can have a root and errors too: the caller checks the values as usual, and then asks
 * ledge_document_is_sound. Each value remembers its place in the source.
 *
 * A NULL value stands for one that was left out. Every function accepts it, and the `read` functions then
 * return false, report nothing and leave the result alone, so a default can be stored beforehand. */
#ifndef LEDGE_JSON_H
#define LEDGE_JSON_H

#include "ledge/diagnostics.h"
#include "ledge/parameter.h"

LEDGE_BEGIN_API

#define LEDGE_JSON_VALUE_LIMIT 4000000
#define LEDGE_JSON_DEPTH_LIMIT 64

struct LedgeArena;

typedef struct LedgeJson LedgeJson;

typedef enum LedgeJsonType {
    LEDGE_JSON_MISSING, /* left out, or unreadable and already reported */
    LEDGE_JSON_NULL,
    LEDGE_JSON_BOOLEAN,
    LEDGE_JSON_NUMBER,
    LEDGE_JSON_STRING,
    LEDGE_JSON_ARRAY,
    LEDGE_JSON_OBJECT,
} LedgeJsonType;

/* A source, the tree that was made from it, and the list that its messages go to. It owns the first two. */
typedef struct LedgeDocument {
    LedgeSource source;
    LedgeJson *root;
    LedgeDiagnostics *diagnostics;
    size_t errors_before;          /* private */
    struct LedgeJsonPlace *places; /* private */
    size_t place_count;            /* private */
} LedgeDocument;

/* ---- Documents ---- */

/* Reads and parses a file. Returns whether there is a root. `diagnostics` must not be NULL. Free the
 * document whatever the result. */
bool ledge_document_read(LedgeDocument *document, const char *path, LedgeDiagnostics *diagnostics);

/* The same from a string. `path` names it in messages. */
bool ledge_document_from_string(LedgeDocument *document, const char *path, const char *text,
                                LedgeDiagnostics *diagnostics);

/* Starts an empty document. Fill its `source` with a function of ledge/source.h, and then parse it. */
void ledge_document_start(LedgeDocument *document, LedgeDiagnostics *diagnostics);

/* Parses a started document's source. Returns whether there is a root. */
bool ledge_document_parse(LedgeDocument *document);

/* Whether it has a root, and no error has been reported since it was started. */
bool ledge_document_is_sound(const LedgeDocument *document);

void ledge_document_free(LedgeDocument *document);

typedef enum LedgeFormatStatus {
    LEDGE_FORMAT_READABLE,
    LEDGE_FORMAT_NEWER, /* a later Ledge wrote it: do not overwrite it */
    LEDGE_FORMAT_DAMAGED,
} LedgeFormatStatus;

/* Checks that the root is an object whose "format" is from 1 to `latest`. A missing one means 1. */
LedgeFormatStatus ledge_document_check_format(const LedgeDocument *document, int32_t latest);

/* ---- Looking at values ---- */

LedgeJsonType ledge_json_type(const LedgeJson *value);

/* An object's member, by its exact key. */
LedgeJson *ledge_json_get(const LedgeJson *object, const char *key);

/* The items of an array, or the members of an object, in order. */
LedgeJson *ledge_json_first(const LedgeJson *container);
LedgeJson *ledge_json_next(const LedgeJson *item);
size_t ledge_json_count(const LedgeJson *container);

/* NOLINTBEGIN(bugprone-macro-parentheses): g++ warns of parentheses round a declared name. */
#define LEDGE_JSON_EACH(item, container) \
    for (LedgeJson *item = ledge_json_first(container); (item); (item) = ledge_json_next(item))
/* NOLINTEND(bugprone-macro-parentheses) */

/* A member's key; NULL for any other value. */
const char *ledge_json_key(const LedgeJson *member);

/* The content, or NULL, 0 and false for a value of another type. */
const char *ledge_json_string(const LedgeJson *value);
double ledge_json_number(const LedgeJson *value);
bool ledge_json_is_true(const LedgeJson *value);

/* ---- Places and messages ---- */

/* Byte offsets in the source, for ledge_report: of a value, of its key, and of the character that starts at
 * byte `index` of a string. */
size_t ledge_json_offset(const LedgeJson *value);
size_t ledge_json_key_offset(const LedgeDocument *document, const LedgeJson *member);
size_t ledge_json_character_offset(const LedgeDocument *document, const LedgeJson *string, size_t index);

/* Reports at a value, or at a member's key. */
void ledge_json_error(const LedgeDocument *document, const LedgeJson *value, const char *format, ...)
    LEDGE_PRINTF(3, 4);
void ledge_json_warning(const LedgeDocument *document, const LedgeJson *value, const char *format, ...)
    LEDGE_PRINTF(3, 4);
void ledge_json_key_error(const LedgeDocument *document, const LedgeJson *member, const char *format, ...)
    LEDGE_PRINTF(3, 4);

/* Reports that a value is not what it should be. `wanted` is such as "a name or an object". */
void ledge_json_mismatch(const LedgeDocument *document, const LedgeJson *value, const char *wanted);

/* ---- Reading values, with an error for a wrong type or range ---- */

bool ledge_json_expect(const LedgeDocument *document, const LedgeJson *value, LedgeJsonType type);

/* As ledge_json_get, but a missing member is an error. */
LedgeJson *ledge_json_require(const LedgeDocument *document, const LedgeJson *object, const char *key);

bool ledge_json_read_boolean(const LedgeDocument *document, const LedgeJson *value, bool *result);
bool ledge_json_read_integer(const LedgeDocument *document, const LedgeJson *value, int32_t minimum,
                             int32_t maximum, int32_t *result);
bool ledge_json_read_fixed(const LedgeDocument *document, const LedgeJson *value, LedgeFixed minimum,
                           LedgeFixed maximum, LedgeFixed *result);

/* The string belongs to the document. */
bool ledge_json_read_string(const LedgeDocument *document, const LedgeJson *value, const char **result);

/* The index of a string in `choices`, which ends with NULL. */
bool ledge_json_read_choice(const LedgeDocument *document, const LedgeJson *value, const char *const *choices,
                            int32_t *result);

/* Reports each key that is neither in `parameters` nor in `keys`, which ends with NULL. Either may be NULL.
 * The root may also have "format" and "$schema". Returns whether it is an object with no other key. */
bool ledge_json_check_keys(const LedgeDocument *document, const LedgeJson *object,
                           const LedgeParameter *parameters, const char *const *keys);

/* ---- Reading structs by a parameter table ---- */

/* Gives each field the value that it has when it is left out. */
void ledge_parameters_initialise(const LedgeParameter *parameters, void *structure);

/* Checks an object's keys, and fills the fields that it gives; the others stay as they are. `other_keys`
 * are those that the caller reads itself, or NULL. Strings and lists go in `arena`. The types that have a
 * meaning only in a level are refused. Returns whether all was well. */
bool ledge_json_read_struct(const LedgeDocument *document, const LedgeJson *object,
                            const LedgeParameter *parameters, const char *const *other_keys, void *structure,
                            struct LedgeArena *arena);

/* Initialises a struct, and fills it from a file of format 1 that holds one object. */
bool ledge_json_load_struct(const char *path, const LedgeParameter *parameters, void *structure,
                            struct LedgeArena *arena, LedgeDiagnostics *diagnostics);

/* ---- Building ----
 *
 * An `add` function appends a new value to an array, with a NULL key, or to an object, and returns it. The
 * value has its parent's place until it is given another. Without memory it returns NULL, which is safe to
 * add to, and the tree is marked as incomplete. */

LedgeJson *ledge_json_new_object(void);
LedgeJson *ledge_json_new_array(void);
LedgeJson *ledge_json_add_object(LedgeJson *parent, const char *key);
LedgeJson *ledge_json_add_array(LedgeJson *parent, const char *key);
LedgeJson *ledge_json_add_string(LedgeJson *parent, const char *key, const char *string);
LedgeJson *ledge_json_add_number(LedgeJson *parent, const char *key, double number);
LedgeJson *ledge_json_add_boolean(LedgeJson *parent, const char *key, bool truth);

/* Adds the shortest decimal that reads back as `number`. */
LedgeJson *ledge_json_add_fixed(LedgeJson *parent, const char *key, LedgeFixed number);

/* Adds a deep copy, which keeps the places of the original. */
LedgeJson *ledge_json_add_copy(LedgeJson *parent, const char *key, const LedgeJson *original);

/* Adds a member for each field of a struct, as ledge_json_read_struct would read it. */
void ledge_json_add_struct(LedgeJson *object, const LedgeParameter *parameters, const void *structure);

/* Sets the offset at which messages about a value, and all inside it, are placed. Returns the value. */
LedgeJson *ledge_json_place(LedgeJson *value, size_t offset);

/* Places a string that stands for a line of the source, character for character, as a row of tiles does for
 * a line of a text level. A message about one of its characters then points at that character. */
LedgeJson *ledge_json_place_line(LedgeJson *string, size_t offset);

/* Takes an item or member out of its container and frees it. */
void ledge_json_remove(LedgeJson *container, LedgeJson *item);

/* Whether every addition to a tree succeeded. */
bool ledge_json_is_complete(const LedgeJson *root);

/* Frees a tree that no document or parent owns. */
void ledge_json_free(LedgeJson *root);

/* ---- Writing ---- */

/* Appends a tree as a person would lay it out: what is short on one line, and a row of tiles to a line. */
void ledge_json_format(const LedgeJson *root, LedgeText *text);

/* Appends it on one line, with no line ending. */
void ledge_json_format_line(const LedgeJson *root, LedgeText *text);

/* Lays it out and writes it to a file, all or nothing. */
bool ledge_json_write(const LedgeJson *root, const char *path, LedgeDiagnostics *diagnostics);

LEDGE_END_API

#endif
