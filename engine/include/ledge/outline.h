/* An outline tells a program that edits a level's text what the loader made of it: which value each entity
 * came from, what each symbol means, and which values refer to cells and rooms. It comes with a draft of the
 * level, which is there even if the text has errors. */
#ifndef LEDGE_OUTLINE_H
#define LEDGE_OUTLINE_H

#include "ledge/load.h"

LEDGE_BEGIN_API

/* An entry of any legend. One that is in error is neither a block nor an entity. */
typedef struct LedgeLegendEntry {
    LedgeSymbol symbol;
    const LedgeJson *value; /* NULL if it is in another file */
    const char *settings;   /* its object as a line of JSON; NULL if it is a name */
    bool is_used, is_shipped;
} LedgeLegendEntry;

/* An entry of "entities", or the character that starts at byte `index` of a row. */
typedef struct LedgeOrigin {
    const LedgeJson *value;
    size_t index;
} LedgeOrigin;

/* A value that was read as a LEDGE_PLACE, a LEDGE_PATH or a LEDGE_AREA. */
typedef struct LedgeMention {
    LedgeParameterType type;
    const LedgeJson *value;
    bool stays_inside; /* it is an error for it to be outside its room */
} LedgeMention;

/* It points into the document. */
typedef struct LedgeOutline {
    LEDGE_LIST(LedgeLegendEntry) legend; /* a later entry overrides an earlier one where both apply */
    LEDGE_LIST(LedgeOrigin) origins;     /* by a spawn's `origin` */
    LEDGE_LIST(LedgeMention) mentions;   /* but for each entity's own "at" */
    const char *placing_file;            /* an included file that has places too, or NULL */
    bool has_start;
    LedgeArena arena;
} LedgeOutline;

/* As ledge_level_from_document, but it leaves out what is in error, and gives a level with no player one far
 * above the first room. Ask ledge_document_is_sound before playing it. NULL if the rows or the definitions
 * are in error. Free the outline either way. */
LedgeLevel *ledge_level_draft(const LedgeDocument *document, const LedgeLoadOptions *options,
                              LedgeOutline *outline);

void ledge_outline_free(LedgeOutline *outline);

/* The byte offset just after a value in the source. 0 for one that was not parsed from it, such as the root
 * of a level in another format. */
size_t ledge_json_end_offset(const LedgeDocument *document, const LedgeJson *value);

LEDGE_END_API

#endif
