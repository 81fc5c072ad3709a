/* Links that hold a level, so that sharing one needs no server:
 *
 *     https://example.org/game/editor/#level=1.eNqrVirJzEktVrJSiFYK0HNT0lFQUlZWVoqtBQBdKAZx
 *
 * After "level=" come the format's number, a dot, and the level's UTF-8 text as one zlib stream in base64url.
 * Format 1 must open for ever. The level stands alone: it is Ledge's own JSON, and names no file. */
#ifndef GAME_LINK_LINK_H
#define GAME_LINK_LINK_H

#include "ledge/load.h"

#define LINK_FORMAT 1

/* In bytes: of the level's text, and of the part of a link that holds it. Neither may ever shrink. */
#define LINK_TEXT_LIMIT ((size_t)2 << 20)
#define LINK_LENGTH_LIMIT ((size_t)256 << 10)

/* What messages call the level in a link. */
#define LINK_NAME "link"

/* ---- coding.c ---- */

/* Appends "#level=...". Returns NULL, or a sentence that says why it cannot. */
const char *link_encode(LedgeText *link, const char *text);

/* Appends the text that a link holds, unchecked. Returns NULL, or a sentence that says what is wrong. */
const char *link_decode(LedgeText *text, const char *link);

/* Whether some words are meant as a link to a level, sound or not. */
bool link_is_link(const char *words);

/* ---- link.c ---- */

/* The editor's address, where no page is at hand to ask: $LEDGE_PAGE, or else where `./run web` serves it. */
const char *link_page(void);

/* Whether that address works only on this machine. */
bool link_page_is_local(void);

/* Returns the text that a link to a level would hold, for the caller to free; or NULL after an error. `text`
 * is what `path` now holds, or NULL to read the file. */
char *link_text_alone(const char *path, const char *text, const LedgeLoadOptions *options,
                      LedgeDiagnostics *diagnostics);

/* The same for the link itself. `page` is the editor's address, or empty for the fragment alone. */
char *link_make(const char *page, const char *path, const char *text, const LedgeLoadOptions *options,
                LedgeDiagnostics *diagnostics);

/* Returns the text of a link's level, which loads and names no file; or NULL after an error. */
char *link_open(const char *link, LedgeDiagnostics *diagnostics);

/* ---- definitions.c ---- */

/* An object, for the caller to free, with a level's "blocks" and "entity_types" and any other table that its
 * includes add to. The shipped definitions are not in it. */
LedgeJson *link_gather_definitions(const LedgeDocument *document);

/* ---- alone.c ---- */

/* Loads a text with the standard cast, where it can reach no file but the shipped ones. */
LedgeLevel *link_load_alone(const char *text, LedgeDiagnostics *diagnostics);

/* Returns the text of a level that stands alone and plays as `level` does, which was loaded from `document`.
 * What it includes is written into it, and looks that need a file are left out, with a warning. NULL after an
 * error. */
char *link_make_alone(const LedgeDocument *document, const LedgeLevel *level, LedgeDiagnostics *diagnostics);

#endif
