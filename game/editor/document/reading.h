/* A reading is all that is made of one version of a level's text: its tree, its level, and views of its rows
 * and entities that are built when they are first asked for. */
#ifndef GAME_EDITOR_DOCUMENT_READING_H
#define GAME_EDITOR_DOCUMENT_READING_H

#include "editor/document/edits.h"
#include "editor/document/json_patch.h"
#include "editor/document/text_file.h"
#include "play/watch.h"

enum {
    ASCII_COUNT = 128,
    COVERED_ROWS = -2, /* as a sheet's layer: the room's "covered" */
};

typedef struct Row {
    const LedgeJson *value;
    const char *text;
    int32_t length;       /* in characters */
    uint32_t *characters; /* NULL if all are ASCII */
} Row;

typedef struct Meaning {
    uint32_t character;
    const char *thing; /* empty if the entry is in error */
    const LedgeLegendEntry *entry;
} Meaning;

/* A sheet's rows, with the legend that applies to them. */
typedef struct SheetView {
    Sheet sheet;
    const LedgeJson *list;
    Row *rows;
    int32_t row_count, longest;
    CellBox bounds;
    Meaning *meanings;
    uint32_t meaning_count;
    const Meaning *by_ascii[ASCII_COUNT];
    struct SheetView *next;
} SheetView;

typedef struct RoomEntities {
    Placed *items;             /* NULL until they are asked for */
    const LedgeJson **objects; /* of each: its entry of "entities" or of a legend */
    size_t count, listed_count;
} RoomEntities;

typedef struct Reading {
    int32_t holders;
    LedgeDiagnostics messages;
    LedgeDocument json;
    Layout layout;
    bool is_well_formed; /* the text is JSON, and can be spliced */
    bool is_loaded, is_foreign;
    LedgeLevel *level; /* a draft, or NULL */
    LedgeOutline outline;
    Watch watch; /* of the other files that the level needs */
    SheetView *sheets;
    RoomEntities *entities; /* for each room */
    LedgeArena arena;
} Reading;

/* Parses a file's text. NULL if memory runs out; else document_release frees it. */
Reading *reading_create(const TextFile *file);

void reading_load(Reading *reading, const TextFile *file, const LedgeLoadOptions *options);

/* NULL if there is no such room or layer. */
const LedgeJson *reading_room(const Reading *reading, int32_t room);
const LedgeJson *reading_layer(const Reading *reading, Sheet sheet);

/* ---- sheets.c ---- */

/* NULL if it has no rows. `reading` may be NULL. */
const SheetView *reading_sheet(Reading *reading, Sheet sheet);

/* 0 beyond the end of a row. */
uint32_t sheet_character(const SheetView *view, LedgeCell cell);

/* NULL for a character that the legend lacks. */
const Meaning *sheet_meaning(const SheetView *view, uint32_t character);

const char *sheet_thing(const SheetView *view, LedgeCell cell);

/* The character for a thing, and of several one that the rows use; or 0. */
uint32_t sheet_symbol(const SheetView *view, const char *thing);

/* The offset of the character that follows `count` others in a string's literal, from that of the first. */
size_t literal_advance(const char *text, size_t offset, int32_t count);

/* ---- entities.c ---- */

const RoomEntities *reading_entities(Reading *reading, int32_t room);

/* ---- locate.c ---- */

/* The offset in the reading's text that a message is about; SIZE_MAX if it is about another file. */
size_t reading_message_offset(const Reading *reading, const LedgeDiagnostic *message);

#endif
