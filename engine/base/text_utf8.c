#include "base/utf8.h"

typedef struct CharacterRange {
    uint32_t first, last;
} CharacterRange;

static const CharacterRange controls[] = {
    {0x0000, 0x001F}, {0x007F, 0x009F}, {0x00AD, 0x00AD}, {0x061C, 0x061C}, {0x200B, 0x200F},
    {0x2028, 0x202E}, {0x2060, 0x206F}, {0xFEFF, 0xFEFF}, {0xFFF9, 0xFFFB}, {0xE0000, 0xE007F},
};

/* wcwidth would depend on the locale, and the library sets none. These cover the common scripts and emoji. */
static const CharacterRange combining[] = {
    {0x0300, 0x036F}, {0x0483, 0x0489}, {0x0591, 0x05BD}, {0x064B, 0x065F}, {0x1AB0, 0x1AFF},
    {0x1DC0, 0x1DFF}, {0x20D0, 0x20FF}, {0x3099, 0x309A}, {0xFE00, 0xFE0F}, {0xFE20, 0xFE2F},
};

static const CharacterRange wide[] = {
    {0x1100, 0x115F},   {0x2B1B, 0x2B1C},   {0x2B50, 0x2B50},   {0x2E80, 0x303E},   {0x3041, 0xA4CF},
    {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},   {0xFF00, 0xFF60},   {0xFFE0, 0xFFE6},
    {0x1F300, 0x1F64F}, {0x1F680, 0x1F6FF}, {0x1F7E0, 0x1F7EB}, {0x1F900, 0x1FAFF}, {0x20000, 0x3FFFD},
};

static bool is_among(uint32_t character, const CharacterRange *ranges, size_t count) {
    for (size_t index = 0; index < count && character >= ranges[index].first; index++) {
        if (character <= ranges[index].last) {
            return true;
        }
    }
    return false;
}

bool ledge_character_is_control(uint32_t character) {
    return is_among(character, controls, LEDGE_COUNT(controls));
}

int ledge_character_width(uint32_t character) {
    if (is_among(character, combining, LEDGE_COUNT(combining))) {
        return 0;
    }
    return is_among(character, wide, LEDGE_COUNT(wide)) ? 2 : 1;
}

size_t ledge_utf8_decode(const char *text, size_t length, uint32_t *character) {
    static const uint32_t smallest_of_size[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (length == 0) {
        return 0;
    }
    if (bytes[0] < 0x80) {
        *character = bytes[0];
        return 1;
    }
    size_t size = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || size > length) {
        return 0;
    }
    uint32_t value = bytes[0] & (0x7FU >> size);
    for (size_t index = 1; index < size; index++) {
        if (!continues_character(text[index])) {
            return 0;
        }
        value = value << 6 | (bytes[index] & 0x3FU);
    }
    if (value < smallest_of_size[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) {
        return 0;
    }
    *character = value;
    return size;
}

uint32_t ledge_utf8_next(const char **text) {
    if (**text == '\0') {
        return 0;
    }
    /* Decoding stops at the NUL, which continues no character. */
    uint32_t character = LEDGE_REPLACEMENT_CHARACTER;
    size_t size = ledge_utf8_decode(*text, LEDGE_CHARACTER_SIZE - 1, &character);
    *text += size ? size : 1;
    return character;
}

size_t ledge_utf8_encode(uint32_t character, char bytes[LEDGE_CHARACTER_SIZE]) {
    static const uint32_t lead_of_size[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    bytes[size] = '\0';
    for (size_t index = size - 1; index > 0; index--) {
        bytes[index] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)(lead_of_size[size] | character);
    return size;
}

size_t ledge_utf8_count(const char *text, size_t length) {
    size_t count = 0;
    for (size_t index = 0; index < length; index++) {
        count += !continues_character(text[index]);
    }
    return count;
}
