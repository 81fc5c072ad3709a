/* One file of a document: its text as edited, and what the disk had when it was last read or written. */
#ifndef GAME_EDITOR_DOCUMENT_TEXT_FILE_H
#define GAME_EDITOR_DOCUMENT_TEXT_FILE_H

#include "editor/document/splice.h"
#include "ledge/diagnostics.h"

typedef enum Encoding {
    ENCODING_UTF_8,
    ENCODING_UTF_16_LITTLE,
    ENCODING_UTF_16_BIG,
} Encoding;

/* A file's content, decoded. */
typedef struct DiskText {
    LedgeText text;
    Encoding encoding;
    bool has_mark;           /* of byte order */
    uint64_t stamp;          /* 0 if there is no such file */
    LedgeDiagnostics faults; /* why it cannot be read */
} DiskText;

typedef struct TextFile {
    LedgeText text, path; /* the history changes both */
    LedgeText disk_path;  /* differs from `path` between a renaming and the next save */
    DiskText disk;        /* for a file that is new, the text that it started with */
    uint64_t seen_stamp;  /* at the last poll */
    bool is_read;         /* a pack's levels are read when they are first needed */
    bool is_locked, is_lost, has_conflict;
    LedgeText added_symbols; /* the legend's entries that the editor made, and so may remove */

    char *recovery_path;        /* of the copy of its unsaved work that there is, or NULL */
    uint32_t recovery_revision; /* of the document when that was last tried, or 0 */
    bool offers_recovery;
} TextFile;

/* A missing file is no fault. */
DiskText disk_text_read(const char *path);
void disk_text_free(DiskText *disk);

/* Reads the file, or starts it as a blank level with that title, or with NULL one from its name. */
void text_file_read(TextFile *file, const char *title);

/* Appends the text in the file's own encoding. */
void text_file_encode(const TextFile *file, LedgeText *bytes);

bool text_file_is_renamed(const TextFile *file);
bool text_file_is_modified(const TextFile *file);
bool text_file_write(TextFile *file, LedgeDiagnostics *diagnostics);
void text_file_free(TextFile *file);

/* Appends the first of STEM+ENDING, STEM-2+ENDING and so on that is no file's path. */
void append_unused_path(LedgeText *path, const char *stem, const char *ending);

#endif
