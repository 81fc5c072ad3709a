/* Text in a fixed-cell ASCII font. */
#include "ledge/draw.h"

#include <string.h>

#define FIRST_ACCENTED 0xC0
#define LINE_CAPACITY 512
#define LINE_GAP 1

/* The base letter of each character from U+00C0 to U+017F. */
static const char base_letters[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
                                   "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                                   "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

static const struct {
    uint32_t first, last;
    const char *spelling;
} spellings[] = {
    {'\t', '\t', " "},      {0, 0x1F, ""},          {0x7F, 0x9F, ""},      {0xA0, 0xA0, " "},
    {0xA1, 0xA1, "!"},      {0xA9, 0xA9, "(c)"},    {0xAB, 0xAB, "<<"},    {0xAD, 0xAD, ""},
    {0xB0, 0xB0, "o"},      {0xB7, 0xB7, "-"},      {0xBB, 0xBB, ">>"},    {0xC6, 0xC6, "AE"},
    {0xDF, 0xDF, "ss"},     {0xE6, 0xE6, "ae"},     {0x152, 0x152, "OE"},  {0x153, 0x153, "oe"},
    {0x218, 0x218, "S"},    {0x219, 0x219, "s"},    {0x21A, 0x21A, "T"},   {0x21B, 0x21B, "t"},
    {0x300, 0x36F, ""},     {0x2000, 0x200A, " "},  {0x200B, 0x200F, ""},  {0x2010, 0x2015, "-"},
    {0x2018, 0x201B, "'"},  {0x201C, 0x201F, "\""}, {0x2022, 0x2022, "*"}, {0x2026, 0x2026, "..."},
    {0x2190, 0x2190, "<-"}, {0x2192, 0x2192, "->"}, {0x2212, 0x2212, "-"}, {0x2605, 0x2606, "*"},
    {0xFE00, 0xFEFF, ""},
};

typedef struct Line {
    char letters[LINE_CAPACITY + 4];
    int32_t length;
} Line;

static void append_character(Line *line, uint32_t character) {
    if (character >= ' ' && character <= '~') {
        line->letters[line->length++] = (char)character;
        return;
    }
    for (size_t index = 0; index < LEDGE_COUNT(spellings); index++) {
        if (character >= spellings[index].first && character <= spellings[index].last) {
            for (const char *letter = spellings[index].spelling; *letter; letter++) {
                line->letters[line->length++] = *letter;
            }
            return;
        }
    }
    char letter = '?';
    if (character >= FIRST_ACCENTED && character < FIRST_ACCENTED + sizeof base_letters - 1) {
        letter = base_letters[character - FIRST_ACCENTED];
    }
    line->letters[line->length++] = letter;
}

/* Spells out one line of at most `columns` letters. Returns where the next begins, or NULL after the last. A
 * line that no other will follow is filled, and not broken at a space. */
static const char *read_line(const char *text, int32_t columns, bool is_last, Line *line) {
    const char *after_space = NULL;
    int32_t length_at_space = 0;
    line->length = 0;
    while (*text && *text != '\n') {
        const char *start = text;
        int32_t length = line->length;
        uint32_t character = ledge_utf8_next(&text);
        if (character == ' ' && length > 0 && (!is_last || length == columns)) {
            after_space = text;
            length_at_space = length;
        }
        append_character(line, character);
        if (line->length > columns && length > 0) {
            line->length = after_space ? length_at_space : length;
            const char *next = after_space ? after_space + strspn(after_space, " ") : start;
            return *next ? next : NULL;
        }
    }
    return *text && text[1] ? text + 1 : NULL;
}

static void end_with_dots(Line *line, int32_t columns) {
    line->length = ledge_clamp(columns - 3, 0, line->length);
    append_character(line, 0x2026);
}

static void draw_letters(LedgeDrawList *list, const LedgeSprite *font, const Line *line, LedgePoint place,
                         LedgeSpriteStyle style) {
    for (int32_t index = 0; index < line->length; index++) {
        style.frame = line->letters[index] - ' ';
        if (style.frame > 0) {
            ledge_draw_sprite(list, font, place.x + index * font->width * style.scale, place.y, style);
        }
    }
}

static void draw_line(LedgeDrawList *list, const LedgeSprite *font, const Line *line, LedgePoint place,
                      LedgeTextStyle style) {
    int32_t width = line->length * font->width * style.scale;
    if (style.alignment != LEDGE_ALIGN_LEFT) {
        place.x -= style.alignment == LEDGE_ALIGN_CENTRE ? width / 2 : width;
    }
    if (style.shadow) {
        draw_letters(list, font, line, (LedgePoint){place.x + style.scale, place.y + style.scale},
                     (LedgeSpriteStyle){.tint = style.shadow, .scale = style.scale});
    }
    draw_letters(list, font, line, place, (LedgeSpriteStyle){.tint = style.color, .scale = style.scale});
}

/* Measures the text, and draws it too unless `list` is NULL. */
static LedgePoint lay_out(LedgeDrawList *list, LedgeSprites *sprites, LedgePoint place, LedgeTextStyle style,
                          const char *text) {
    const LedgeSprite *font = ledge_sprites_get(sprites, NULL, style.large ? "font.large" : "font");
    style.scale = ledge_max(style.scale, 1);
    int32_t advance = font->width * style.scale;
    int32_t columns =
        style.wrap_width > 0 ? ledge_clamp(style.wrap_width / advance, 1, LINE_CAPACITY) : LINE_CAPACITY;
    LedgePoint size = {0, 0};
    for (int32_t number = 1; text; number++) {
        Line line;
        text = read_line(text, columns, number == style.line_limit, &line);
        if (text && number == style.line_limit) {
            end_with_dots(&line, columns);
            text = NULL;
        }
        size.y += number > 1 ? LINE_GAP * style.scale : 0;
        if (list) {
            draw_line(list, font, &line, (LedgePoint){place.x, place.y + size.y}, style);
        }
        size.x = ledge_max(size.x, line.length * advance);
        size.y += font->height * style.scale;
    }
    return size;
}

LedgePoint ledge_draw_text(LedgeDrawList *list, int32_t x, int32_t y, LedgeTextStyle style,
                           const char *text) {
    return lay_out(list, list->sprites, (LedgePoint){x, y}, style, text);
}

LedgePoint ledge_draw_measure_text(const LedgeDrawList *list, LedgeTextStyle style, const char *text) {
    return lay_out(NULL, list->sprites, (LedgePoint){0, 0}, style, text);
}

LedgePoint ledge_draw_format(LedgeDrawList *list, int32_t x, int32_t y, LedgeTextStyle style,
                             const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return ledge_draw_text(list, x, y, style, length < 0 ? "" : text);
}
