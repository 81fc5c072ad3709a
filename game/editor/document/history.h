/* The history of some texts: each patch that was applied, with the bytes that it took out. */
#ifndef GAME_EDITOR_DOCUMENT_HISTORY_H
#define GAME_EDITOR_DOCUMENT_HISTORY_H

#include "editor/document/splice.h"

typedef struct PastSplice {
    uint32_t start, removed, inserted;
} PastSplice;

typedef struct Change {
    const char *label; /* of the step that it starts; NULL if it goes on with one */
    uint32_t target;   /* the caller's number for the text */
    uint32_t first_splice, splice_count;
    size_t first_byte;
} Change;

/* Zeroed, it is empty. */
typedef struct History {
    LEDGE_LIST(Change) changes;
    LEDGE_LIST(PastSplice) splices;
    LedgeText bytes; /* what each splice removed, and then what it inserted */
    uint32_t done;   /* the changes from here on have been undone */
} History;

/* Forgets what has been undone, and notes a settled patch of `text` as undone, for history_redo to apply. */
bool history_record(History *history, const char *label, uint32_t target, const LedgeText *text,
                    const Patch *patch);

/* Each takes the text that its change is of. False if memory runs out. */
bool history_redo(History *history, LedgeText *text);
bool history_undo(History *history, LedgeText *text);

void history_forget_undone(History *history);
size_t history_size(const History *history);
void history_free(History *history);

#endif
