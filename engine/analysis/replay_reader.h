/* What the files that read a script or a replay share: a place in its text, and taking words from it. */
#ifndef LEDGE_ANALYSIS_REPLAY_READER_H
#define LEDGE_ANALYSIS_REPLAY_READER_H

#include "analysis/replay_header.h"

#define DIGITS "0123456789"
#define PART_MARK '|' /* between two players' buttons */

typedef struct Word {
    char text[64]; /* empty at the line's end; a longer word is cut */
    size_t offset;
} Word;

typedef struct Reader {
    LedgeReplay *replay;
    const LedgeSource *source;
    LedgeDiagnostics *diagnostics;
    size_t offset, line_end;
    uint32_t keywords_seen;
    int32_t member; /* the further player whose line of the header it is, or 0 */
    bool joined[LEDGE_PLAYER_LIMIT];
    bool failed, stopped;
} Reader;

/* Reports a mistake, and ends its line. */
void ledge_script_refuse(Reader *reader, size_t offset, const char *format, ...) LEDGE_PRINTF(3, 4);

void ledge_script_run_out_of_memory(Reader *reader, size_t offset);

Reader *ledge_script_skip_gaps(Reader *reader);

bool ledge_script_is_in_word(const Reader *reader);

Word ledge_script_next_word(Reader *reader);

int32_t ledge_script_find_name(const char *const *names, const char *name);

/* The value of the digits at `*text`, which it passes. It stops growing once it is beyond any limit. */
int64_t ledge_script_take_digits(const char **text);

bool ledge_script_parse_whole(const char *text, int64_t *value);

/* A name of any length, with its escapes undone. It is kept in `buffer`. */
bool ledge_script_read_name(Reader *reader, const char *what, LedgeText *buffer, const char **name);

/* Some mistakes show only once the level and the players are known, so the text is kept to place them. */
LedgeReplayExtras *ledge_script_keep_source(const Reader *reader);

/* replay_read_input.c: the rest of a line that starts with a number of ticks. */
void ledge_script_read_stretch(Reader *reader, const Word *first);

#endif
