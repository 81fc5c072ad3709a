/* Opening documents that a test writes in place, with apostrophes for JSON's quotes. */
#ifndef TESTS_EDITING_H
#define TESTS_EDITING_H

#include "editor/document/edits.h"
#include "editor/document/levels.h"
#include "support/loading.h"
#include "support/scratch_folder.h"

#define MAIN_SHEET ((Sheet){0, LEDGE_NONE})
#define CELLS(column, row) ((LedgeVector){(LedgeFixed)((column)*LEDGE_TILE), (LedgeFixed)((row)*LEDGE_TILE)})

/* With the game's cast, and with unsaved work kept in "unsaved". */
Document *editing_open(const char *path);

/* Writes "a.json" and opens it. */
Document *editing_start(const char *json);

bool editing_paint(Document *document, int32_t column, int32_t row, const char *thing);

/* Lets enough time pass for a change on the disk to be taken in, and for unsaved work to be kept. */
void editing_wait(Document *document);

/* Each asserts a text, again with apostrophes. */
#define assert_document(document, json) \
    editing_assert_text(ledge_text_string(document_text(document)), json, __FILE__, __LINE__)
#define assert_file(path, json) editing_assert_file(path, json, __FILE__, __LINE__)

/* That there is a new notice, which holds these words. */
#define assert_notice(document, words) editing_assert_notice(document, words, __FILE__, __LINE__)

void editing_assert_text(const char *text, const char *json, const char *file, int line);
void editing_assert_file(const char *path, const char *json, const char *file, int line);
void editing_assert_notice(Document *document, const char *words, const char *file, int line);

#endif
