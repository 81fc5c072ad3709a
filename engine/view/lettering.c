/* Text: breaking it into lines and pages, and drawing those. */
#include "view/font.h"

#include <string.h>

#define LINE_GAP 1
#define WIDEST_LINE (1 << 20)

typedef struct Line {
    const char *start, *end;
    int32_t width, overhang;
} Line;

static int32_t wrap_width_of(LedgeTextStyle style) {
    return style.wrap_width > 0 ? ledge_min(style.wrap_width, WIDEST_LINE) : WIDEST_LINE;
}

/* Adds the letter at the line's end to it, and returns that letter's character. */
static uint32_t extend(const LedgeFont *font, Line *line) {
    LedgeLetter letter = ledge_letter_next(&line->end);
    LedgeSetLetter set = ledge_font_set(font, letter);
    line->width += set.width;
    line->overhang = ledge_max(line->overhang, set.overhang);
    return letter.character;
}

/* Takes one line of at most `width` pixels, or of one letter. Returns where the next begins, or NULL after
 * the last. With `fills`, it does not mind breaking a word. */
static const char *read_line(const LedgeFont *font, const char *text, int32_t width, bool fills, Line *line) {
    Line at_break = {0};
    uint32_t previous = 0;
    *line = (Line){text, text, 0, 0};
    while (*line->end && *line->end != '\n') {
        Line longer = *line;
        uint32_t character = extend(font, &longer);
        bool may_break = character == ' ' || ledge_characters_may_part(previous, character);
        if (may_break && line->width > 0 && !fills) {
            at_break = *line;
        }
        if (longer.width > width && line->width > 0) {
            *line = at_break.start ? at_break : *line;
            const char *next = line->end + strspn(line->end, " ");
            next += *next == '\n';
            return *next ? next : NULL;
        }
        *line = longer;
        previous = character;
    }
    return *line->end && line->end[1] ? line->end + 1 : NULL;
}

/* Shortens a line to leave `width` pixels at most. */
static void cut_line(const LedgeFont *font, Line *line, int32_t width) {
    Line kept = {line->start, line->start, 0, 0};
    for (Line longer = kept; kept.end < line->end; kept = longer) {
        extend(font, &longer);
        if (longer.width > width) {
            break;
        }
    }
    *line = kept;
}

static void draw_letters(LedgeDrawList *list, const LedgeFont *font, Line line, LedgePoint place,
                         LedgeColor color) {
    while (line.start < line.end) {
        LedgeSetLetter set = ledge_font_set(font, ledge_letter_next(&line.start));
        ledge_font_draw(font, list, &set, place, color);
        place.x += set.width;
    }
}

static void draw_line(LedgeDrawList *list, const LedgeFont *font, Line line, LedgePoint place,
                      LedgeTextStyle style) {
    if (style.shadow) {
        draw_letters(list, font, line, (LedgePoint){place.x + style.scale, place.y + style.scale},
                     style.shadow);
    }
    draw_letters(list, font, line, place, style.color);
}

/* Measures the text, and draws it too unless `list` is NULL. */
static LedgePoint lay_out(LedgeDrawList *list, LedgeFont font, LedgePoint place, LedgeTextStyle style,
                          const char *text) {
    style.scale = ledge_max(style.scale, 1);
    LedgePoint size = {0, 0};
    for (int32_t number = 1; text; number++) {
        Line line;
        Line dots = {0};
        text = read_line(&font, text, wrap_width_of(style), number == style.line_limit, &line);
        if (text && number == style.line_limit) {
            text = read_line(&font, "...", WIDEST_LINE, true, &dots);
            cut_line(&font, &line, wrap_width_of(style) - dots.width);
        }
        int32_t width = line.width + dots.width;
        size.y += number > 1 ? ledge_max(LINE_GAP * style.scale, line.overhang) : 0;
        if (list) {
            LedgePoint at = {place.x, place.y + size.y};
            at.x -= style.alignment == LEDGE_ALIGN_CENTRE  ? width / 2
                    : style.alignment == LEDGE_ALIGN_RIGHT ? width
                                                           : 0;
            draw_line(list, &font, line, at, style);
            draw_line(list, &font, dots, (LedgePoint){at.x + line.width, at.y}, style);
        }
        size.x = ledge_max(size.x, width);
        size.y += font.height;
    }
    return size;
}

int32_t ledge_text_page(LedgeSprites *sprites, LedgeTextStyle style, const char *text, int32_t number,
                        LedgeText *page) {
    LedgeFont font = ledge_font_get(sprites, style);
    int32_t count = 0;
    int32_t lines = 0; /* on the page that is being filled */
    ledge_text_clear(page);
    while (text) {
        Line line;
        text = read_line(&font, text, wrap_width_of(style), false, &line);
        if (line.start + strspn(line.start, " \t\r") >= line.end) {
            lines = 0;
            continue;
        }
        lines = lines == style.line_limit ? 0 : lines;
        count += lines++ == 0;
        if (count == number + 1) {
            ledge_text_append(page, lines > 1 ? "\n" : "");
            ledge_text_append_bytes(page, line.start, (size_t)(line.end - line.start));
        }
    }
    return count;
}

LedgePoint ledge_draw_text(LedgeDrawList *list, int32_t x, int32_t y, LedgeTextStyle style,
                           const char *text) {
    return lay_out(list, ledge_font_get(list->sprites, style), (LedgePoint){x, y}, style, text);
}

LedgePoint ledge_draw_measure_text(const LedgeDrawList *list, LedgeTextStyle style, const char *text) {
    return lay_out(NULL, ledge_font_get(list->sprites, style), (LedgePoint){0, 0}, style, text);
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

LedgePoint ledge_typeface_draw(LedgeTypeface typeface, LedgeDrawList *list, LedgePoint place,
                               LedgeTextStyle style, const char *text) {
    style.scale = 1;
    return lay_out(list, ledge_font_of_typeface(list->sprites, typeface), place, style, text);
}

LedgePoint ledge_typeface_measure(LedgeTypeface typeface, LedgeSprites *sprites, LedgeTextStyle style,
                                  const char *text) {
    style.scale = 1;
    return lay_out(NULL, ledge_font_of_typeface(sprites, typeface), (LedgePoint){0, 0}, style, text);
}
