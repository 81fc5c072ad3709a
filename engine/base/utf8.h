/* What the base layer needs of UTF-8 beyond ledge/text.h. */
#ifndef LEDGE_BASE_UTF8_H
#define LEDGE_BASE_UTF8_H

#include "ledge/text.h"

/* Whether a byte is the second, third or fourth of a character. */
static inline bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* The columns that a character takes in a terminal: 0, 1 or 2. */
int ledge_character_width(uint32_t character);

#endif
