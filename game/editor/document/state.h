/* What the files of document/ share: the document's own state, and the frame that each edit is made in. */
#ifndef GAME_EDITOR_DOCUMENT_STATE_H
#define GAME_EDITOR_DOCUMENT_STATE_H

#include "editor/document/history.h"
#include "editor/document/reading.h"

typedef struct ListedLevel {
    const char *name; /* as the pack writes it */
    uint32_t file;
    int32_t position; /* in the pack's "levels" */
} ListedLevel;

typedef enum DocumentKind {
    DOCUMENT_LEVEL,
    DOCUMENT_PACK,   /* its first file is the pack's */
    DOCUMENT_FOLDER, /* likewise, but that is made up and never saved */
} DocumentKind;

typedef struct SavedGame SavedGame;

struct Document {
    DocumentKind kind;
    LedgeLoadOptions load;
    LedgeJson *schema; /* NULL until it is asked for */
    char *recovery_folder;
    LEDGE_LIST(TextFile *) files; /* none is ever removed, so that the history can name them */
    uint32_t current;
    uint32_t revision;

    Reading *reading; /* of the current file's text; NULL after a change, until it is needed */
    Reading *shown;   /* the last that had a level */
    Reading *pack;    /* of the pack's file, when it was last well formed */
    LEDGE_LIST(ListedLevel) levels;
    SavedGame *game; /* NULL until it is asked about */
    bool is_list_stale, is_pack_sound;

    History history;
    int32_t step_depth, edit_depth;
    uint32_t step_start; /* the history's `done` when the open step began */
    const char *step_label;

    LedgeText notice, taken_notice;
    LedgeText copy_path; /* of the converted copy that is on offer */
    bool declined_copy;
    int64_t next_watch, next_recovery;
};

static inline TextFile *current_file(const Document *document) {
    return document->files.items[document->current];
}

/* ---- document.c ---- */

/* Adds a file that is not yet read, and returns its index; or LEDGE_NONE. */
int32_t add_file(Document *document, const char *path);

/* Takes a file in hand. */
void turn_to_file(Document *document, uint32_t file);

/* Notes that a file's text, or what it means, has changed. */
void mark_changed(Document *document, uint32_t file);

/* The reading of the current text: parsed, or also loaded. NULL only if memory runs out. */
Reading *parsed_reading(Document *document);
Reading *loaded_reading(Document *document);

/* Adds a sentence to the notice. Returns false, for a refusal to return. */
bool notify(Document *document, const char *format, ...) LEDGE_PRINTF(2, 3);

/* The same with the first error of a list. */
bool notify_of_error(Document *document, const char *lead, const LedgeDiagnostics *diagnostics);

/* ---- steps.c ---- */

/* Each is for inside a step. The first frees the patch. */
bool apply_patch(Document *document, uint32_t file, Patch *patch);
bool apply_text(Document *document, uint32_t file, const LedgeText *text);
bool apply_path(Document *document, uint32_t file, const char *path);

/* One edit of the level. What the document handed out before it began lasts until it ends. */
typedef struct Edit {
    Document *document;
    Reading *reading; /* as it began */
    uint32_t mark;
} Edit;

/* False, with a notice, if the level cannot be edited. */
bool edit_begin(Edit *edit, Document *document, const char *label);

/* Takes all back unless it `succeeded` and there is a level to draw. Returns whether it stands. */
bool edit_end(Edit *edit, bool succeeded);

/* Starts a patch of a reading's text, which must be the current one, and applies it. */
JsonPatch patch_of(const Reading *reading);
bool commit(Document *document, JsonPatch *edit);

/* False, with the message as a notice, if the current text has an error inside a value. */
bool has_no_error_in(Document *document, const LedgeJson *value);

/* Parses JSON that a caller gave, as the one item of an array for the caller to free. NULL after a notice. */
LedgeJson *parse_given(Document *document, const char *json);

/* ---- legend.c ---- */

/* Finds a character for each thing in a sheet, and adds to `edit` the entries that the legend lacks. */
bool find_symbols(Document *document, const SheetView *view, const char *const *things, size_t count,
                  uint32_t *symbols, JsonPatch *edit);

/* False, with a notice, if one of the level's own entries for these is in error. */
bool symbols_are_sound(Document *document, const uint32_t *symbols, size_t count);

/* Removes the entries that were added and are no longer used. */
bool prune_legend(Document *document);

/* ---- brought.c ---- */

void saved_game_free(SavedGame *game);

/* ---- carried.c ---- */

/* Adds to a copy's object the definitions that its legend and entities need. */
void carry_definitions(const Reading *reading, LedgeJson *extra);

/* Whether the level has the block or the kind that a thing is of. */
bool thing_is_known(const LedgeLevel *level, const char *thing);

/* Gives the level those of a copy's definitions that it lacks. A notice tells of any that it cannot take. */
void adopt_definitions(Document *document, const LedgeJson *extra);

/* ---- entities.c and entity_edits.c ---- */

/* The kind that a thing is of, or NULL if it is no entity. */
const LedgeKind *kind_of_thing(const LedgeLevel *level, const char *thing);
bool thing_is_player(const LedgeLevel *level, const char *thing);

/* The value of the kind's LEDGE_AREA parameter, or `otherwise`. */
int32_t room_named_by(const LedgeKind *kind, int32_t otherwise);

/* Removes the player, wherever that is. */
bool remove_start(Document *document);

/* Removes those of a room's listed entities that `goes` picks. */
typedef bool EntityTest(const Placed *entity, const void *context);
bool remove_entities(Document *document, int32_t room, EntityTest *goes, const void *context);

/* Adds an array's objects to a room's "entities". */
bool list_entities(Document *document, int32_t room, const LedgeJson *objects);

/* Turns a symbol into an entry of "entities". */
bool list_symbol(Document *document, Subject *subject);

/* ---- levels.c and level_edits.c ---- */

/* The string that names the file of an entry of a pack's "levels". */
const LedgeJson *file_of_entry(const LedgeJson *entry);

/* For the caller to free; NULL if the name leads out of the pack's folder. */
char *path_in_pack(const Document *document, const char *name);

bool open_pack(Document *document, const char *path, LedgeDiagnostics *diagnostics);

/* Reads the list of levels again from the pack's text, and leaves one of them in hand. */
void refresh_levels(Document *document);

bool is_listed(const Document *document, uint32_t file);

/* Whether saving looks at a file: it is the pack's, one of its levels, or the only one. */
bool is_in_use(const Document *document, uint32_t file);

/* Makes the pack's entries and references name another path, in the same folder, in place of a file's. */
bool relist_level(Document *document, uint32_t file, const char *path);

/* ---- disk.c and recovery.c ---- */

/* The text with both changes, if they do not overlap and spoil nothing. */
bool merge_versions(const TextFile *file, const LedgeText *base, const LedgeText *mine,
                    const LedgeText *theirs, LedgeText *merged);

void find_recoveries(Document *document);
void answer_recovery(Document *document, bool yes);

/* Brings each file's copy up to date, or with `keeps` false removes them. */
void update_recoveries(Document *document, bool keeps);

#endif
