/* A splice replaces a run of bytes in a text. A patch is a set of them, all measured in the same text. */
#ifndef GAME_EDITOR_DOCUMENT_SPLICE_H
#define GAME_EDITOR_DOCUMENT_SPLICE_H

#include "ledge/list.h"
#include "ledge/text.h"

typedef struct Splice {
    uint32_t start, end;  /* of what goes */
    uint32_t from, count; /* of what comes, in the patch's bytes */
} Splice;

/* Zeroed, it changes nothing. */
typedef struct Patch {
    LEDGE_LIST(Splice) splices;
    LedgeText bytes; /* `failed` stands for the whole patch */
} Patch;

/* Splices may be added in any order. Those at one place keep theirs, and removals may overlap. */
void patch_add(Patch *patch, size_t start, size_t end, const char *bytes, size_t count);

/* Puts the splices in order, and trims each to what it changes in `text`. */
void patch_settle(Patch *patch, const LedgeText *text);

/* Appends the text that a patch makes, whose splices are in order. */
void patch_apply(const Patch *patch, const LedgeText *text, LedgeText *result);

void patch_free(Patch *patch);

bool texts_are_equal(const LedgeText *one, const LedgeText *other);
void text_assign(LedgeText *text, const LedgeText *other);

/* ---- difference.c and merge.c ---- */

/* The patch that turns one text into another, by cells of rows and otherwise by whole words. It is in order.
 */
void patch_between(const LedgeText *from, const LedgeText *to, Patch *patch);

/* Appends `base` with the changes of both. False if they overlap. */
bool texts_merge(const LedgeText *base, const LedgeText *mine, const LedgeText *theirs, LedgeText *merged);

#endif
