#include "scenes/widgets.h"

#include "pictures.h"

#include <inttypes.h>

#define ICON_PITCH 11
#define KEY_PADDING 3
#define PROMPT_GAP 12

void widget_heading(LedgeDrawList *list, int32_t x, int32_t y, int32_t width, uint32_t rgb,
                    const char *text) {
    LedgeTextStyle style = text_style(rgb, LEDGE_ALIGN_CENTRE);
    style.large = true;
    if (ledge_draw_measure_text(list, style, text).x > width) {
        style.large = false;
        y += 5;
    }
    style.wrap_width = width;
    style.line_limit = 1;
    ledge_draw_text(list, x, y, style, text);
}

int32_t widget_width_for(const LedgeDrawList *list, int32_t width, const char *text) {
    return ledge_clamp(ledge_draw_measure_text(list, (LedgeTextStyle){0}, text).x, width, WIDEST_DIALOG);
}

void widget_icon(LedgeDrawList *list, const char *name, int32_t x, int32_t y, uint32_t ticks) {
    const LedgeSprite *sprite = ledge_sprites_get(list->sprites, NULL, name);
    ledge_draw_sprite(list, sprite, x, y, (LedgeSpriteStyle){.frame = ledge_sprite_frame(sprite, ticks)});
}

void widget_highlight(LedgeDrawList *list, LedgeRectangle row, uint32_t ticks) {
    ledge_draw_rectangle(list, (LedgeRectangle){row.x, row.y, row.width, row.height - 1}, LEDGE_RGB(SLATE));
    widget_icon(list, "cursor", row.x + 4, row.y + ROW_TEXT_DROP, ticks);
}

int32_t widget_hero(LedgeDrawList *list, const char *figure, HeroPose pose, LedgePoint foot, uint32_t ticks) {
    const LedgeSprite *sprite = figure_pose(list->sprites, figure, ledge_form_names[pose.form], pose.name);
    if (!sprite) {
        return 0;
    }
    LedgePoint size = ledge_sprite_size(list->sprites, sprite);
    int32_t scale = pose.enlarged && 2 * size.y <= pose.room.y ? 2 : 1;
    size = picture_size_within(list->sprites, sprite, pose.room);
    LedgeRectangle area = {foot.x - size.x * scale / 2, foot.y - size.y * scale, size.x * scale,
                           size.y * scale};
    picture_draw(list, sprite, area, ticks, pose.tint);
    return area.width;
}

void widget_gems(LedgeDrawList *list, int32_t right, int32_t y, int32_t found, int32_t total) {
    const LedgeSprite *gem = ledge_sprites_get(list->sprites, NULL, "hud.gem");
    if (total > GEM_ICON_LIMIT) {
        right -= ledge_draw_format(list, right, y, text_style(PAPER, LEDGE_ALIGN_RIGHT),
                                   "%" PRId32 "/%" PRId32, ledge_min(found, total), total)
                     .x;
        total = 1;
    }
    for (int32_t index = 0; index < total; index++) {
        ledge_draw_sprite(list, gem, right - (total - index) * ICON_PITCH, y - 1,
                          (LedgeSpriteStyle){.tint = index < found ? 0 : LEDGE_RGBA(DIM, 110)});
    }
}

void widget_fact(LedgeDrawList *list, LedgeRectangle line, const char *label, uint32_t rgb,
                 const char *format, ...) {
    char value[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    ledge_draw_text(list, line.x, line.y, text_style(MUTED, LEDGE_ALIGN_LEFT), label);
    ledge_draw_text(list, line.x + line.width, line.y, text_style(rgb, LEDGE_ALIGN_RIGHT), value);
}

static int32_t key_width(const LedgeDrawList *list, const Prompt *prompt) {
    return widget_width_for(list, 0, prompt->key) + 2 * KEY_PADDING - 1;
}

static int32_t prompt_width(const LedgeDrawList *list, const Prompt *prompt) {
    return key_width(list, prompt) + 4 + widget_width_for(list, 0, prompt->action) + PROMPT_GAP;
}

static int32_t prompts_width(const LedgeDrawList *list, const Prompt *prompts) {
    int32_t width = -PROMPT_GAP;
    for (; prompts->key; prompts++) {
        width += prompt_width(list, prompts);
    }
    return width;
}

static void draw_prompts(LedgeDrawList *list, const Prompt *prompts, LedgeRectangle strip) {
    ledge_draw_rectangle(list, strip, LEDGE_RGBA(INK, 220));
    int32_t y = strip.y + 4;
    for (int32_t x = strip.x + (strip.width - prompts_width(list, prompts)) / 2; prompts->key;
         x += prompt_width(list, prompts++)) {
        ledge_draw_rectangle(list, (LedgeRectangle){x, y - 1, key_width(list, prompts), LINE_HEIGHT},
                             LEDGE_RGB(MUTED));
        ledge_draw_text(list, x + KEY_PADDING, y, (LedgeTextStyle){.color = LEDGE_RGB(INK)}, prompts->key);
        ledge_draw_text(list, x + key_width(list, prompts) + 4, y, text_style(PAPER, LEDGE_ALIGN_LEFT),
                        prompts->action);
    }
}

void widget_prompts(LedgeDrawList *list, Pointer *pointer, const Prompt *prompts, const uint32_t *controls) {
    LedgeRectangle area = {0, LEDGE_VIEW_HEIGHT - PROMPTS_HEIGHT, LEDGE_VIEW_WIDTH, PROMPTS_HEIGHT};
    draw_prompts(list, prompts, area);
    area.x = CENTRE - (prompts_width(list, prompts) + PROMPT_GAP) / 2;
    for (size_t index = 0; prompts[index].key; index++, area.x += area.width) {
        area.width = prompt_width(list, &prompts[index]);
        pointer_mark(pointer, list, (Target){.area = area, .control = controls[index]});
    }
}

void widget_hints(LedgeDrawList *list, const Prompt *prompts, LedgeAlignment alignment) {
    int32_t width = prompts_width(list, prompts) + 2 * KEY_PADDING;
    int32_t x = alignment == LEDGE_ALIGN_RIGHT ? LEDGE_VIEW_WIDTH - width - 4 : CENTRE - width / 2;
    draw_prompts(list, prompts, (LedgeRectangle){x, HINTS_TOP, width, PROMPTS_HEIGHT});
}

void widget_notice(LedgeDrawList *list, const char *text) {
    LedgeTextStyle style = text_style(PAPER, LEDGE_ALIGN_CENTRE);
    style.wrap_width = LEDGE_VIEW_WIDTH - 4 * PANEL_MARGIN;
    style.line_limit = 4;
    LedgePoint size = ledge_draw_measure_text(list, style, text);
    LedgeRectangle area = {.width = size.x + 16, .height = size.y + 8};
    area.x = CENTRE - area.width / 2;
    area.y = LEDGE_VIEW_HEIGHT - PROMPTS_HEIGHT - area.height - 3;
    ledge_draw_rectangle(list, area, LEDGE_RGBA(INK, 240));
    ledge_draw_rectangle_outline(list, area, LEDGE_RGB(TEAL));
    ledge_draw_text(list, CENTRE, area.y + 4, style, text);
}

TimeText widget_time(int64_t ticks) {
    TimeText time = {"-:--.--"};
    if (ticks > 0) {
        int64_t seconds = ticks / LEDGE_TICKS_PER_SECOND;
        snprintf(time.text, sizeof time.text, "%d:%02d.%02d", (int)(seconds / 60), (int)(seconds % 60),
                 (int)(ticks % LEDGE_TICKS_PER_SECOND * 100 / LEDGE_TICKS_PER_SECOND));
    }
    return time;
}
