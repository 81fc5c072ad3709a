/* Letters: characters together with their accents, however the text spells them. */
#ifndef CONTENT_LETTERS_H
#define CONTENT_LETTERS_H

#include "ledge/text.h"

#define LEDGE_MARK_LIMIT 4

typedef struct LedgeLetter {
    uint32_t character;
    uint32_t marks[LEDGE_MARK_LIMIT]; /* combining characters, the innermost first */
    size_t mark_count;
} LedgeLetter;

/* Reads a character and the marks that follow it, and makes one character of as many as it can. */
LedgeLetter ledge_letter_next(const char **text);

/* For a font that lacks the character: turns an accent of it into a mark, or else it into one that looks the
 * same. False if neither can be done. */
bool ledge_letter_simplify(LedgeLetter *letter);

/* Whether a character takes no room and has no picture, as a soft hyphen does. */
bool ledge_character_is_unseen(uint32_t character);

/* Whether a line may end between two characters though neither is a space, as in Chinese and Japanese. */
bool ledge_characters_may_part(uint32_t before, uint32_t after);

#endif
