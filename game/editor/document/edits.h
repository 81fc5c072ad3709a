/* Reading and changing the level that a document has in hand.
 *
 * A room is an index of the level's areas, which are in order of name after the first. A *thing* is what a
 * cell holds, as a legend writes it: a block's or an entity's name, or an entity with settings as a JSON
 * object. An edit may leave the level a draft, but is refused if it would leave nothing to draw. */
#ifndef GAME_EDITOR_DOCUMENT_EDITS_H
#define GAME_EDITOR_DOCUMENT_EDITS_H

#include "editor/document/document.h"

#define THING_EMPTY "empty"

/* ---- Cells ---- */

/* The rows of a room, or of one of its layers. */
typedef struct Sheet {
    int32_t room;
    int32_t layer; /* LEDGE_NONE for the room's own */
} Sheet;

typedef struct CellBox {
    int32_t column, row, width, height;
} CellBox;

static inline bool cell_box_contains(CellBox box, LedgeCell cell) {
    return cell.column >= box.column && cell.column < box.column + box.width && cell.row >= box.row &&
           cell.row < box.row + box.height;
}

typedef struct Dab {
    LedgeCell cell;
    const char *thing;
} Dab;

/* The room's cells, and any more that a layer has. A layer with no rows reads as empty, and refuses paint. */
CellBox document_bounds(Document *document, Sheet sheet);

/* False for a layer that is a picture or tile art. */
bool document_can_paint(Document *document, Sheet sheet);

/* NULL outside the bounds. Equal things of one sheet have equal pointers. */
const char *document_cell(Document *document, Sheet sheet, LedgeCell cell);

/* Sets cells, and passes over those out of bounds. A thing that the legend lacks gets a symbol, and a player
 * takes the place of the one that there was. One call with many cells costs no more than a call with one. */
bool document_paint(Document *document, Sheet sheet, const Dab *dabs, size_t count);

/* ---- Subjects: whatever has keys ---- */

typedef enum SubjectType {
    SUBJECT_NONE,
    SUBJECT_LEVEL,
    SUBJECT_ROOM,
    SUBJECT_LAYER,
    SUBJECT_ENTITY, /* an entry of a room's "entities" */
    SUBJECT_SYMBOL, /* an entity that is a character of a room's rows */
} SubjectType;

typedef struct Subject {
    SubjectType type;
    int32_t room;
    int32_t index;  /* of a layer or an entity */
    LedgeCell cell; /* of a symbol */
} Subject;

/* Its object in the text, or NULL. A symbol's is its legend's entry, if that has settings. */
const LedgeJson *document_object(Document *document, Subject subject);

/* The value that the text gives a key, or NULL. A key may lead further in: "scroll/x" or "path/2". */
const LedgeJson *document_get(Document *document, Subject subject, const char *key);

/* Gives a key a value, written as JSON, or with NULL removes it. The key "path/-" adds to a list's end. A
 * value that is itself in error is refused. A symbol moves to "entities" first, and `subject` follows it. */
bool document_set(Document *document, Subject *subject, const char *key, const char *json);

/* The same for a place, given in pixels as a LedgePlace's is. */
bool document_set_place(Document *document, Subject *subject, const char *key, LedgeVector at);

/* ---- Entities ---- */

typedef struct Placed {
    Subject subject;
    LedgeVector at;
    int32_t facing;
    const LedgeKind *kind; /* with its own settings, or its type's if those are in error; NULL if unknown */
    bool is_drawn;         /* the level has it, which it has not if it is in error */
} Placed;

/* All of a room's, the player included: the listed ones in order, then the symbols. */
const Placed *document_entities(Document *document, int32_t room, size_t *count);

/* NULL unless the subject is an entity that is there. */
const Placed *document_entity(Document *document, Subject subject);

/* Lists a thing in "entities". What its type requires gets a first value, such as a pipe's "to". A player
 * takes the place of the one that there was. `added` may be NULL. */
bool document_add_entity(Document *document, LedgePlace place, const char *thing, Subject *added);

/* Its path goes along. A symbol stays one if it can. `subject` follows it. */
bool document_move_entity(Document *document, Subject *subject, LedgeVector at);

bool document_remove_entity(Document *document, Subject subject);

/* ---- Boxes of cells, with the entities that are listed in them ---- */

/* Appends rows of text. If those need a legend or have entities, a blank line and a JSON object follow. */
void document_copy(Document *document, Sheet sheet, CellBox box, LedgeText *text);

bool document_clear(Document *document, Sheet sheet, CellBox box);

/* Empty cells leave what is under them. Whatever leads into the box still does. */
bool document_move(Document *document, Sheet sheet, CellBox box, LedgeCell to);

/* Text from the clipboard, understood: what document_copy wrote, or rows as a level's file has them. */
typedef struct Clip {
    int32_t width, height;
    const char **things; /* row by row */
    LedgeJson *extra;    /* private */
    LedgeArena arena;
} Clip;

/* False if the text is not rows. Free the clip either way. */
bool document_read_clip(Document *document, Sheet sheet, const char *text, Clip *clip);
void clip_free(Clip *clip);

/* Empty cells leave what is under them, and so does a thing whose definition the level cannot take. */
bool document_paste(Document *document, Sheet sheet, const Clip *clip, LedgeCell at);

/* ---- Rooms and layers ---- */

/* Cells to add on each side, or if negative to take away. */
typedef struct Margins {
    int32_t left, top, right, bottom;
} Margins;

/* Every place in the file that refers to one of the room's cells moves along, and so do its layers. */
bool document_resize(Document *document, int32_t room, Margins margins);

/* These two return the room's index, or LEDGE_NONE. What leads to a room follows its name. */
int32_t document_add_room(Document *document, const char *name);
int32_t document_rename_room(Document *document, int32_t room, const char *name);

/* The pipes and doors that lead to it go too. */
bool document_remove_room(Document *document, int32_t room);

int32_t document_layer_count(Document *document, int32_t room);

/* Returns its index, or LEDGE_NONE. */
int32_t document_add_layer(Document *document, int32_t room, bool is_front);
bool document_move_layer(Document *document, Sheet sheet, int32_t to);
bool document_remove_layer(Document *document, Sheet sheet);

/* ---- Messages ---- */

/* The cell that one of document_messages is about. False if it is about none. */
bool document_locate(Document *document, const LedgeDiagnostic *message, Sheet *sheet, LedgeCell *cell);

#endif
