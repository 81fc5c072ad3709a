/* The bubble that shows a page of speech: what is in it, and where it goes. */
#include "view/view_state.h"

#include <string.h>

#define PADDING 9
#define LEADING 3
#define PORTRAIT_GAP 7
#define LARGEST_PORTRAIT 48
#define WIDEST_NAME 216

/* What it leaves free: at the picture's edges, for the HUD, round the hero, and for the pointer. */
#define MARGIN 4
#define HUD_HEIGHT 40
#define HERO_GAP 4
#define POINTER_GAP 10

/* Once the hero has come in its way, it would rather go above a whole jump. */
#define JUMP_HEIGHT 72

/* These and the styles' colours are the menus', so a game that swaps those swaps these too. */
#define FLAT_FILL LEDGE_RGB(0x1a1428)
#define FLAT_EDGE LEDGE_RGB(0x7f82a6)
#define FLAT_TEXT LEDGE_RGB(0xfffaf0)

static const LedgeTextStyle name_style = {
    .color = LEDGE_RGB(0xffc94a), .wrap_width = WIDEST_NAME, .line_limit = 1};
static const LedgeTextStyle footer_style = {.color = LEDGE_RGB(0xaab2cc), .alignment = LEDGE_ALIGN_RIGHT};

typedef struct Bubble {
    LedgePage page;
    const LedgeSprite *portrait; /* or NULL */
    LedgePoint portrait_size;
    char footer[LEDGE_BUTTON_LABEL_SIZE + 32]; /* empty for a speech of one page */
    int32_t pitch;
    LedgeRectangle area;
} Bubble;

/* ---- What is in it ---- */

static LedgePoint fit_portrait(const LedgeDrawList *list, const LedgeSprite *portrait) {
    LedgePoint size = ledge_sprite_size(list->sprites, portrait);
    int32_t side = ledge_max(ledge_max(size.x, size.y), LARGEST_PORTRAIT);
    return (LedgePoint){size.x * LARGEST_PORTRAIT / side, size.y * LARGEST_PORTRAIT / side};
}

static Bubble fill(LedgeDialogue *dialogue, const LedgeDrawList *list, const char *theme) {
    Bubble bubble = {.page = ledge_dialogue_page(dialogue, list->sprites)};
    const LedgeRemark *remark = bubble.page.remark;
    bubble.pitch = ledge_draw_measure_text(list, (LedgeTextStyle){0}, "").y + LEADING;
    int32_t width = ledge_draw_measure_text(list, (LedgeTextStyle){0}, bubble.page.lines).x;
    int32_t rows = 1;
    for (const char *letter = bubble.page.lines; *letter; letter++) {
        rows += *letter == '\n';
    }
    if (remark->speaker) {
        width = ledge_max(width, ledge_draw_measure_text(list, name_style, remark->speaker).x);
        rows++;
    }
    if (bubble.page.count > 1) {
        (void)snprintf(bubble.footer, sizeof bubble.footer, "[%s] %d/%d",
                       ledge_dialogue_label(dialogue, LEDGE_BUTTON_UP), bubble.page.number + 1,
                       bubble.page.count);
        width = ledge_max(width, ledge_draw_measure_text(list, footer_style, bubble.footer).x);
        rows++;
    }
    if (remark->portrait) {
        bubble.portrait = ledge_sprites_get(list->sprites, theme, remark->portrait);
        bubble.portrait_size = fit_portrait(list, bubble.portrait);
        width += bubble.portrait_size.x + PORTRAIT_GAP;
    }
    bubble.area.width = width + 2 * PADDING;
    bubble.area.height = ledge_max(rows * bubble.pitch - LEADING - 1, bubble.portrait_size.y) + 2 * PADDING;
    return bubble;
}

static void draw_contents(LedgeDialogue *dialogue, LedgeDrawList *list, const Bubble *bubble, int32_t ticks) {
    LedgeRectangle area = bubble->area;
    LedgePoint at = {area.x + PADDING, area.y + PADDING};
    LedgeTextStyle style = {.color = dialogue->flat ? FLAT_TEXT : 0};
    if (dialogue->flat) {
        ledge_draw_rectangle(list, area, FLAT_FILL);
        ledge_draw_rectangle_outline(
            list, (LedgeRectangle){area.x + 2, area.y + 2, area.width - 4, area.height - 4}, FLAT_EDGE);
    } else {
        ledge_draw_panel(list, area, 0);
    }
    if (bubble->portrait) {
        const LedgeSprite *portrait = bubble->portrait;
        ledge_draw_sprite_stretched(
            list, portrait, (LedgeRectangle){0, 0, portrait->width, portrait->height},
            (LedgeRectangle){at.x, at.y, bubble->portrait_size.x, bubble->portrait_size.y},
            (LedgeSpriteStyle){.frame = ledge_sprite_frame(portrait, ticks)});
        at.x += bubble->portrait_size.x + PORTRAIT_GAP;
    }
    if (bubble->page.remark->speaker) {
        ledge_draw_text(list, at.x, at.y, name_style, bubble->page.remark->speaker);
        at.y += bubble->pitch;
    }
    for (const char *line = bubble->page.lines; *line; at.y += bubble->pitch) {
        size_t length = strcspn(line, "\n");
        ledge_text_clear(&dialogue->spelt);
        ledge_text_append_bytes(&dialogue->spelt, line, length);
        ledge_draw_text(list, at.x, at.y, style, ledge_text_string(&dialogue->spelt));
        line += length + (line[length] == '\n');
    }
    ledge_draw_text(list, area.x + area.width - PADDING,
                    area.y + area.height - PADDING - bubble->pitch + LEADING + 1, footer_style,
                    bubble->footer);
}

/* ---- Where it goes ---- */

static LedgeRectangle grown(LedgeRectangle area, int32_t by) {
    return (LedgeRectangle){area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

static LedgeRectangle enclosing(LedgeRectangle first, LedgeRectangle second) {
    int32_t x = ledge_min(first.x, second.x);
    int32_t y = ledge_min(first.y, second.y);
    return (LedgeRectangle){x, y, ledge_max(first.x + first.width, second.x + second.width) - x,
                            ledge_max(first.y + first.height, second.y + second.height) - y};
}

/* With the middle of its bottom edge at `foot`, or as near as the picture allows. */
static LedgeRectangle stand_at(const LedgeDrawList *list, LedgeRectangle area, LedgePoint foot) {
    area.x = ledge_max(ledge_min(foot.x - area.width / 2, list->width - MARGIN - area.width), MARGIN);
    area.y = ledge_min(ledge_max(foot.y - area.height, HUD_HEIGHT), list->height - MARGIN - area.height);
    return area;
}

/* The first place that hides neither, or failing that, not the hero. False if there is none. */
static bool find_place(const LedgeDrawList *list, LedgeRectangle area, LedgeRectangle source,
                       LedgeRectangle hero, int32_t lift, LedgePoint *foot) {
    int32_t middle = source.x + source.width / 2;
    int32_t above = ledge_min(source.y - POINTER_GAP, hero.y);
    int32_t below = ledge_max(source.y + source.height + POINTER_GAP, hero.y + hero.height) + area.height;
    bool is_near = hero.y > source.y - JUMP_HEIGHT;
    const LedgePoint places[] = {
        {middle, (is_near ? ledge_min(above, source.y - POINTER_GAP - lift) : source.y - POINTER_GAP)},
        {middle, above},
        {middle, below},
        {middle, hero.y},
        {middle, hero.y + hero.height + area.height},
        {hero.x - (area.width + 1) / 2, above},
        {hero.x + hero.width + area.width / 2, above},
    };
    for (size_t index = 0; index < 2 * LEDGE_COUNT(places); index++) {
        *foot = places[index % LEDGE_COUNT(places)];
        area = stand_at(list, area, *foot);
        if (!ledge_rectangle_overlaps(area, hero) &&
            (index >= LEDGE_COUNT(places) || !ledge_rectangle_overlaps(area, source))) {
            return true;
        }
    }
    return false;
}

/* In a conversation, whoever speaks first is taken to be the one whose rule it is. */
static bool is_sources_own(const LedgeSpeech *speech, const LedgeRemark *remark) {
    const char *first = speech->remarks[0].speaker;
    return !remark->speaker || (first && strcmp(first, remark->speaker) == 0);
}

/* The pointer lies between the bubble and a speaker who is straight above or below it. */
static void draw_pointer(LedgeDrawList *list, LedgeRectangle area, LedgeRectangle source, LedgeRectangle hero,
                         bool flat) {
    const LedgeSprite *pointer = ledge_sprites_find(list->sprites, NULL, "panel.pointer");
    if (!pointer) {
        return;
    }
    LedgePoint size = ledge_sprite_size(list->sprites, pointer);
    bool upward = source.y + source.height <= area.y;
    LedgeRectangle place = {source.x + (source.width - size.x) / 2,
                            upward ? area.y - size.y + 1 : area.y + area.height - 1, size.x, size.y};
    if ((!upward && source.y < area.y + area.height) || place.x < area.x + MARGIN ||
        place.x + size.x > area.x + area.width - MARGIN || ledge_rectangle_overlaps(place, hero)) {
        return;
    }
    if (!flat) {
        ledge_draw_sprite(list, pointer, place.x, place.y, (LedgeSpriteStyle){.flip_y = upward});
    }
    for (int32_t row = 0; flat && 2 * row < size.x; row++) {
        int32_t y = upward ? area.y - 1 - row : area.y + area.height + row;
        ledge_draw_rectangle(list, (LedgeRectangle){place.x + row, y, size.x - 2 * row, 1}, FLAT_FILL);
    }
}

/* A hero's picture may be of any size, so it is drawn, measured and taken back. Blinking, it has only a body.
 */
static LedgeRectangle measure_hero(const LedgeView *view, const LedgeWorld *world, LedgeDrawList *list,
                                   LedgeFixed fraction, LedgePoint corner) {
    LedgeRectangle area = ledge_rectangle_from_box(ledge_heroes_lead_entity(&view->heroes, world)->body.box);
    area.x -= corner.x;
    area.y -= corner.y;
    uint32_t count = list->commands.count;
    ledge_draw_origin(list, -corner.x, -corner.y);
    ledge_heroes_draw(&view->heroes, &view->stage, list, view->options.hero, fraction, false);
    ledge_heroes_draw(&view->heroes, &view->stage, list, view->options.hero, fraction, true);
    ledge_draw_origin(list, 0, 0);
    while (list->commands.count > count) {
        LedgeRectangle part = list->commands.items[--list->commands.count].target;
        area = part.width > 0 ? enclosing(area, part) : area;
    }
    return area;
}

void ledge_view_flatten_speech(LedgeView *view, bool flat) {
    view->dialogue.flat = flat;
}

void ledge_view_draw_speech(LedgeView *view, const LedgeWorld *world, LedgeDrawList *list,
                            LedgeFixed fraction) {
    LedgeDialogue *dialogue = &view->dialogue;
    if (dialogue->count == 0) {
        return;
    }
    LedgePoint corner = ledge_view_corner(view, fraction);
    LedgeRectangle hero = measure_hero(view, world, list, fraction, corner);
    Bubble bubble = fill(dialogue, list, world->area.theme);
    LedgeRectangle source = dialogue->speeches->source;
    source.x -= corner.x;
    source.y -= corner.y;
    if (dialogue->speeches->area != world->state.area ||
        !ledge_rectangle_overlaps(source, ledge_draw_visible(list))) {
        /* Words from out of view go at the top, once it is known that they are not sustained. */
        if (!dialogue->speeches->heard) {
            return;
        }
        source = (LedgeRectangle){list->width / 2, -list->height, 0, 0};
    }
    /* It stays where it is by the speaker until the hero needs the room. */
    LedgeRectangle kept_free = grown(hero, HERO_GAP);
    LedgePoint top = {source.x + source.width / 2, source.y};
    LedgePoint foot = {top.x + dialogue->foot.x, top.y + dialogue->foot.y};
    if (!dialogue->placed || ledge_rectangle_overlaps(stand_at(list, bubble.area, foot), hero)) {
        dialogue->placed =
            find_place(list, bubble.area, source, kept_free, dialogue->placed ? JUMP_HEIGHT : 0, &foot);
        dialogue->foot = (LedgePoint){foot.x - top.x, foot.y - top.y};
    }
    if (dialogue->placed && bubble.page.count > 0) {
        bubble.area = stand_at(list, bubble.area, foot);
        draw_contents(dialogue, list, &bubble, dialogue->page_ticks);
        if (source.width > 0 && is_sources_own(dialogue->speeches, bubble.page.remark)) {
            draw_pointer(list, bubble.area, source, hero, dialogue->flat);
        }
    }
}
