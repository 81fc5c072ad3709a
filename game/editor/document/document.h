/* A document is a level, or a pack with its levels, while it is being edited.
 *
 * The text is the document. An edit is a splice of it, undo is the opposite splice, and the level is loaded
 * again from the result, so whatever was not edited stays as its author wrote it. This header has the text,
 * its history and its files; edits.h changes a level and levels.h a pack.
 *
 * Every pointer that a document hands out lasts until its revision changes. A function that refuses leaves
 * all as it was, and says why in a notice. */
#ifndef GAME_EDITOR_DOCUMENT_DOCUMENT_H
#define GAME_EDITOR_DOCUMENT_DOCUMENT_H

#include "ledge/outline.h"

typedef struct Document Document;

typedef struct DocumentOptions {
    LedgeLoadOptions load;       /* its `record` is not used */
    const char *recovery_folder; /* where unsaved work is kept against a crash; NULL keeps none */
} DocumentOptions;

/* Opens a level, a pack file or a folder. A file that is not there starts as a blank level, and one that has
 * errors opens on its messages. NULL, with the reason in `diagnostics`, only if there is nothing to show. */
Document *document_open(const char *path, const DocumentOptions *options, LedgeDiagnostics *diagnostics);

/* Unsaved work is dropped, so ask first; with `keep_unsaved` it is offered at the next opening. */
void document_close(Document *document, bool keep_unsaved);

/* ---- The level in hand ---- */

const char *document_path(const Document *document);
const LedgeLoadOptions *document_load_options(const Document *document);

/* Goes up whenever the text or the level changes. */
uint32_t document_revision(const Document *document);

/* The text in UTF-8, and the bytes that saving would write. */
const LedgeText *document_text(const Document *document);
void document_append_bytes(const Document *document, LedgeText *bytes);

/* What `ledge check` would say of the text. */
const LedgeDiagnostics *document_messages(const Document *document);

typedef enum DocumentState {
    DOCUMENT_SOUND,  /* the level can be played */
    DOCUMENT_DRAFT,  /* it has errors, such as no start, but can be drawn and edited */
    DOCUMENT_LOCKED, /* it was opened with errors, or is in another format: it can only be drawn */
    DOCUMENT_BROKEN, /* no level can be made of the text, which only undo or new text can mend */
} DocumentState;

DocumentState document_state(const Document *document);

/* Lets a level that was opened with errors be edited. */
void document_unlock(Document *document);

/* The level to draw. A draft leaves out what is in error, and with no start has one far above the first room.
 * While the text is broken this is the last level that there was, or NULL. */
const LedgeLevel *document_level(const Document *document);

/* What else the load of that level found, such as the names of the physics profiles; or NULL. */
const LedgeLoadRecord *document_record(const Document *document);

/* And what the loader made of its text, such as every legend's entries; or NULL. */
const LedgeOutline *document_outline(const Document *document);

/* The schema of a level, with the words of the document's extensions. It lasts until the document closes. */
const LedgeJson *document_schema(Document *document);

/* False if the level has no start. */
bool document_start(const Document *document, LedgePlace *start);

/* The abilities that its game lets a player bring from the levels that lead to it: NULL, or names that end
 * with NULL. They last until the next call. */
const char *const *document_brought_abilities(Document *document);

/* Keeps document_level's result alive through later changes, until it is released. NULL if there is none. */
typedef struct Reading DocumentHold;
DocumentHold *document_hold(Document *document);
void document_release(DocumentHold *hold);

/* A sentence for the author about a refusal, a merge or the like; NULL if there is no new one. It lasts until
 * the next call of this. */
const char *document_take_notice(Document *document);

/* ---- History ---- */

/* Each edit is a step of its own, unless it is between these, which may be nested. `label` is a literal. */
void document_begin(Document *document, const char *label);
void document_end(Document *document);

/* Takes back all that the open step has done, and leaves it open: for a drag that is redrawn or given up. */
void document_revert(Document *document);

/* Each ends an open step first, and turns to the level that it changes. False if there is nothing to do. */
bool document_undo(Document *document);
bool document_redo(Document *document);

/* The label of the step that each would take, or NULL. */
const char *document_undo_label(const Document *document);
const char *document_redo_label(const Document *document);

/* The bytes that the history holds. */
size_t document_history_size(const Document *document);

/* Replaces the text, whatever its state and the new one's, by splices of just what differs. With `is_typing`
 * it joins the last step, if that was typing at the same place. */
bool document_replace_text(Document *document, const char *text, bool is_typing);

/* ---- Files ---- */

/* Whether any of its files differs from the disk's. A blank level that has not been edited does not. */
bool document_is_modified(const Document *document);

/* Writes each file that differs, all or nothing, after taking in any change on the disk. */
bool document_save(Document *document);

/* Call it every frame, with any clock. It takes in changes on the disk, and keeps unsaved work safe. */
void document_poll(Document *document, int64_t milliseconds);

typedef enum DocumentQuestion {
    DOCUMENT_ASKS_NOTHING,
    DOCUMENT_ASKS_TO_RECOVER,   /* yes takes up the unsaved work of an editor that did not close */
    DOCUMENT_ASKS_TO_CONVERT,   /* yes turns to a copy in Ledge's format */
    DOCUMENT_ASKS_TO_KEEP_MINE, /* a change on the disk overlaps one here; the loser is kept as a copy */
} DocumentQuestion;

/* What the author must be asked. `file`, which may be NULL, is set to the name of the file in question: for a
 * conversion, that of the copy. */
DocumentQuestion document_question(const Document *document, const char **file);
void document_answer(Document *document, bool yes);

#endif
