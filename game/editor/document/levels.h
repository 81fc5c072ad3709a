/* The levels of a document that is a pack. Changes to the list are splices of pack.json, in the same history
 * as all others, and no file is made or renamed until the document is saved. */
#ifndef GAME_EDITOR_DOCUMENT_LEVELS_H
#define GAME_EDITOR_DOCUMENT_LEVELS_H

#include "editor/document/document.h"

/* 0 for a level that was opened alone. */
int32_t document_level_count(const Document *document);

/* As the pack writes it, such as "levels/hills.json". */
const char *document_level_file(const Document *document, int32_t index);

bool document_level_is_modified(const Document *document, int32_t index);

/* The index of the level in hand, or LEDGE_NONE. */
int32_t document_current_level(const Document *document);

/* Takes another level in hand. The unsaved changes of the last one stay in the document. */
bool document_choose_level(Document *document, int32_t index);

/* Adds a blank level after the one in hand, and takes it in hand. "Ice cave" is kept in ice-cave.json. */
bool document_add_level(Document *document, const char *name);

/* Renames a level's file. The exits, story pages and title that name it follow. */
bool document_rename_level(Document *document, int32_t index, const char *name);

bool document_move_level(Document *document, int32_t index, int32_t to);

/* Takes a level out of the list, unless it is the last or something still names it. Its file stays. */
bool document_remove_level(Document *document, int32_t index);

#endif
