/* Warning of the characters that no font has. */
#include "content/letters.h"
#include "content/sprites.h"
#include "ledge/pack.h"

#include <string.h>

enum {
    MOST_LISTED = 8
};

/* The small fonts decide, since the large ones fall back on them. */
static bool is_held(LedgeSprites *sprites, uint32_t character) {
    static const char *const names[] = {"font", "font.latin"};
    bool held = character < 0x80;
    for (size_t index = 0; !held && index < LEDGE_COUNT(names); index++) {
        const LedgeSprite *font = ledge_sprites_find(sprites, NULL, names[index]);
        const LedgeGlyphTable *table = font ? ledge_sprites_glyphs(sprites, font) : NULL;
        held = table && ledge_glyph_table_find(table, character);
    }
    return held;
}

/* The letter's character or one of its marks, if no spelling of it can be drawn whole; or 0. */
static uint32_t find_lacking(LedgeSprites *sprites, LedgeLetter letter) {
    uint32_t lacking = 0;
    do {
        uint32_t found = is_held(sprites, letter.character) ? 0 : letter.character;
        for (size_t index = 0; !found && index < letter.mark_count; index++) {
            found = is_held(sprites, letter.marks[index]) ? 0 : letter.marks[index];
        }
        if (!found) {
            return 0;
        }
        lacking = lacking ? lacking : found;
    } while (ledge_letter_simplify(&letter));
    return lacking;
}

void ledge_pack_check_text(LedgeSprites *sprites, const LedgeDocument *document, const LedgeJson *value) {
    const char *text = ledge_json_string(value);
    LedgeText listing = {0};
    size_t first = 0;
    size_t count = 0;
    for (const char *rest = text; sprites && rest && *rest && count <= MOST_LISTED;) {
        size_t index = (size_t)(rest - text);
        LedgeLetter letter = ledge_letter_next(&rest);
        uint32_t lacking = ledge_character_is_control(letter.character) ? 0 : find_lacking(sprites, letter);
        char bytes[LEDGE_CHARACTER_SIZE];
        ledge_utf8_encode(lacking, bytes);
        if (lacking && !strstr(ledge_text_string(&listing), bytes)) {
            first = count++ == 0 ? index : first;
            ledge_text_format(&listing, count > MOST_LISTED ? " and more" : "%s\"%s\"", count > 1 ? ", " : "",
                              bytes);
        }
    }
    if (count > 0) {
        ledge_report(document->diagnostics, LEDGE_WARNING, &document->source,
                     ledge_json_character_offset(document, value, first),
                     "no font has %s; a game's own \"font\" can bring any character",
                     ledge_text_string(&listing));
    }
    ledge_text_free(&listing);
}
