#include "editor/ui/layout.h"

#include <ctype.h>
#include <string.h>

/* The art comes in densities of 1 to this. */
#define DENSEST 3

/* The sprite "editor.corners" has a small disc in its top left, and a large one beyond that. */
#define SMALL_DISC 8
#define LARGE_DISC 12

/* The rows from a line's top to the middle of its capitals. */
#define LINE_MIDDLE 8

static int32_t art_density(int32_t density) {
    return density <= DENSEST ? density : density % 2 ? DENSEST : 2;
}

LedgeTypeface ui_find_typeface(LedgeSprites *sprites, int32_t density) {
    int32_t own = art_density(density);
    return (LedgeTypeface){ledge_sprites_get(sprites, NULL, ui_print("editor.font.%d", own).text), own};
}

/* `part` is in points. */
static void draw_art(Ui *ui, const LedgeSprite *sprite, LedgeRectangle part, LedgeRectangle area,
                     LedgeColor color) {
    int32_t density = art_density(ui->density);
    int32_t left = UI_ICON_SIZE * density * (density - 1) / 2;
    ledge_draw_sprite_stretched(ui->list, sprite,
                                (LedgeRectangle){left + part.x * density, part.y * density,
                                                 part.width * density, part.height * density},
                                area, (LedgeSpriteStyle){.tint = color});
}

static const LedgeSprite *find_corners(const Ui *ui) {
    return ledge_sprites_get(ui->list->sprites, NULL, "editor.corners");
}

void ui_box(Ui *ui, LedgeRectangle area, LedgeColor color) {
    int32_t side = ledge_min(area.width, area.height);
    if (!ui->is_drawing || side < SMALL_DISC) {
        ledge_draw_rectangle(ui->list, area, color);
        return;
    }
    bool is_large = side >= 2 * LARGE_DISC;
    int32_t radius = (is_large ? LARGE_DISC : SMALL_DISC) / 2;
    int32_t start = is_large ? SMALL_DISC : 0;
    const LedgeSprite *corners = find_corners(ui);
    for (int32_t corner = 0; corner < 4; corner++) {
        int32_t right = corner % 2;
        int32_t low = corner / 2;
        draw_art(ui, corners, (LedgeRectangle){start + right * radius, start + low * radius, radius, radius},
                 (LedgeRectangle){area.x + right * (area.width - radius),
                                  area.y + low * (area.height - radius), radius, radius},
                 color);
    }
    ledge_draw_rectangle(ui->list, ui_inset(ui_cut_top(&area, radius), radius, 0), color);
    ledge_draw_rectangle(ui->list, ui_inset(ui_cut_bottom(&area, radius), radius, 0), color);
    ledge_draw_rectangle(ui->list, area, color);
}

void ui_outline(Ui *ui, LedgeRectangle area, LedgeColor color) {
    ledge_draw_rectangle_outline(ui->list, area, color);
    ledge_draw_rectangle_outline(ui->list, ui_inset(area, 1, 1), color);
}

void ui_dot(Ui *ui, LedgePoint centre, int32_t size, LedgeColor color) {
    LedgeRectangle disc = size <= SMALL_DISC
                              ? (LedgeRectangle){0, 0, SMALL_DISC, SMALL_DISC}
                              : (LedgeRectangle){SMALL_DISC, SMALL_DISC, LARGE_DISC, LARGE_DISC};
    if (ui->is_drawing) {
        draw_art(ui, find_corners(ui), disc, ui_around(centre, size, size), color);
    }
}

void ui_icon(Ui *ui, LedgeRectangle area, const char *name, LedgeColor color) {
    if (ui->is_drawing) {
        draw_art(ui, ledge_sprites_get(ui->list->sprites, NULL, ui_print("editor.%s", name).text),
                 (LedgeRectangle){0, 0, UI_ICON_SIZE, UI_ICON_SIZE},
                 ui_around(ui_centre(area), UI_ICON_SIZE, UI_ICON_SIZE), color);
    }
}

void ui_text(Ui *ui, LedgeRectangle area, LedgeAlignment alignment, LedgeColor color, const char *text) {
    if (!ui->is_drawing || area.width <= 0 || !ledge_rectangle_overlaps(area, ui->clip)) {
        return;
    }
    LedgePoint place = {alignment == LEDGE_ALIGN_CENTRE  ? ui_centre(area).x
                        : alignment == LEDGE_ALIGN_RIGHT ? area.x + area.width
                                                         : area.x,
                        ui_centre(area).y - LINE_MIDDLE};
    LedgeTextStyle style = {
        .color = color, .alignment = alignment, .wrap_width = area.width, .line_limit = 1};
    ledge_typeface_draw(ui->typeface, ui->list, place, style, text);
}

int32_t ui_text_width(const Ui *ui, const char *text) {
    return ui_wrapped_size(ui, 0, text).x;
}

void ui_wrapped_text(Ui *ui, LedgeRectangle area, LedgeColor color, const char *text) {
    if (ui->is_drawing && ledge_rectangle_overlaps(area, ui->clip)) {
        ledge_typeface_draw(ui->typeface, ui->list, (LedgePoint){area.x, area.y},
                            (LedgeTextStyle){.color = color, .wrap_width = area.width}, text);
    }
}

LedgePoint ui_wrapped_size(const Ui *ui, int32_t width, const char *text) {
    return ledge_typeface_measure(ui->typeface, ui->list->sprites, (LedgeTextStyle){.wrap_width = width},
                                  text);
}

void ui_tag(Ui *ui, LedgePoint centre, LedgeColor color, const char *text) {
    if (ui->is_drawing) {
        LedgeRectangle area = ui_around(centre, ui_text_width(ui, text) + 2 * UI_GAP + 2, UI_LINE_HEIGHT + 3);
        ui_box(ui, area, ui_faded(UI_INK, 215));
        ui_text(ui, area, LEDGE_ALIGN_CENTRE, color, text);
    }
}

UiString ui_print(const char *format, ...) {
    UiString string = {{0}};
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(string.text, sizeof string.text, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof string.text) {
        size_t end = sizeof string.text - 2;
        while (end > 0 && (string.text[end] & 0xc0) == 0x80) {
            end--;
        }
        string.text[end] = '\0';
    }
    return string;
}

UiString ui_title(const char *name) {
    UiString title = ui_print("%s", name);
    for (char *gap = strchr(title.text, '_'); gap; gap = strchr(gap, '_')) {
        *gap = ' ';
    }
    title.text[0] = (char)toupper((unsigned char)title.text[0]);
    return title;
}
