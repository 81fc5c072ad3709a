/* The story: a chapter's pages, one screen at a time. It steps in between two other scenes, and then goes on
 * to the second. The scene's cursor is the page, its column the screen of that page, and its timer the ticks
 * that this screen has shown. */
#include "pictures.h"
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <string.h>

#define TEXT_WIDTH 400
#define LINES_UNDER_PICTURE 4
#define LINES_ALONE 12
#define GAP 8

/* Someone who is still pressing jump should not turn a page unread. */
#define TURN_AFTER_TICKS 12
#define FADE_TICKS 10

/* ---- Which chapter is due ---- */

static const Chapter *chapter_of(const Story *story, Moment moment, const char *level) {
    if (moment == MOMENT_OPENING || moment == MOMENT_ENDING) {
        return moment == MOMENT_OPENING ? &story->opening : &story->ending;
    }
    const Chapter *chapters = moment == MOMENT_BEFORE ? story->before.items : story->after.items;
    uint32_t count = moment == MOMENT_BEFORE ? story->before.count : story->after.count;
    for (uint32_t index = 0; index < count; index++) {
        if (strcmp(chapters[index].level, level) == 0) {
            return &chapters[index];
        }
    }
    return NULL;
}

static const Chapter *present_chapter(const Game *game) {
    const Telling *telling = &game->telling;
    return chapter_of(&game->pack.identity.story, telling->moment,
                      game->pack.levels.items[telling->level].file);
}

/* Such as "before levels/2.json". */
static LedgeText present_name(const Game *game) {
    static const char *const moment_names[] = {"opening", "before", "after", "ending"};
    const Telling *telling = &game->telling;
    LedgeText name = {0};
    ledge_text_append(&name, moment_names[telling->moment]);
    if (telling->moment == MOMENT_BEFORE || telling->moment == MOMENT_AFTER) {
        ledge_text_format(&name, " %s", game->save.records.items[telling->level].key);
    }
    return name;
}

static bool is_due(Game *game, Moment moment, int32_t level) {
    game->telling.moment = moment;
    game->telling.level = level;
    const Chapter *chapter = present_chapter(game);
    LedgeText name = present_name(game);
    bool due = chapter && chapter->pages.count > 0 &&
               !playthrough_was_told(&game->playthrough, ledge_text_string(&name));
    ledge_text_free(&name);
    return due;
}

/* The player may have quit between a win and its chapter. */
static bool is_owed(Game *game) {
    const char *key = game->playthrough.last_won;
    for (uint32_t level = 0; key && level < game->pack.levels.count; level++) {
        if (strcmp(game->save.records.items[level].key, key) == 0) {
            return is_due(game, MOMENT_AFTER, (int32_t)level);
        }
    }
    return false;
}

const Scene *story_intercept(Game *game, const Scene *next) {
    const Scene *from = game->current.scene;
    if (game->pack.kind == PACK_SINGLE || next == &scene_credits) {
        return next;
    }
    bool sets_out = (from == &scene_title || from == &scene_new_game) && next != &scene_title;
    bool due = (sets_out && (is_due(game, MOMENT_OPENING, 0) || is_owed(game))) ||
               (from == &scene_results && is_due(game, MOMENT_AFTER, game->visit.level)) ||
               (next == &scene_card && !game->visit.retrying &&
                is_due(game, MOMENT_BEFORE, game->save.journey.level)) ||
               (next == &scene_ending && is_due(game, MOMENT_ENDING, 0));
    game->telling.next = next;
    return due ? &scene_story : next;
}

/* ---- The scene ---- */

/* A page keeps the picture, theme and tune of the one before, unless it gives its own. */
static Page present_page(const Game *game) {
    const Chapter *chapter = present_chapter(game);
    Page page = {0};
    for (uint32_t index = 0;
         chapter && index < chapter->pages.count && (int32_t)index <= game->current.cursor; index++) {
        const Page *own = &chapter->pages.items[index];
        page.text = own->text;
        page.backing.theme = own->backing.theme ? own->backing.theme : page.backing.theme;
        page.backing.music = own->backing.music ? own->backing.music : page.backing.music;
        if (own->backing.picture || own->backing.theme) {
            page.backing.picture = own->backing.picture;
        }
    }
    page.text = page.text ? page.text : "";
    return page;
}

static LedgeTextStyle page_style(const Page *page) {
    LedgeTextStyle style = text_style(PAPER, LEDGE_ALIGN_CENTRE);
    style.wrap_width = TEXT_WIDTH;
    style.line_limit = page->backing.picture ? LINES_UNDER_PICTURE : LINES_ALONE;
    return style;
}

static const char *label_of(const void *game, uint32_t button) {
    return menu_label(game, button);
}

/* Gives the words of the present screen, and returns how many screens the page has. */
static int32_t present_words(const Game *game, const Page *page, LedgeText *words) {
    LedgeText spelt = {0};
    ledge_text_spell_buttons(page->text, label_of, game, &spelt);
    int32_t screens = ledge_text_page(game->sprites, page_style(page), ledge_text_string(&spelt),
                                      game->current.column, words);
    ledge_text_free(&spelt);
    return screens;
}

/* With no tune of its own, the one that is playing goes on. */
static void begin_screen(Game *game) {
    const char *tune = present_page(game).backing.music;
    game->current.timer = 0;
    if (tune) {
        game_music(game, tune);
    }
}

static void finish(Game *game) {
    LedgeText name = present_name(game);
    if (name.failed || !playthrough_note_told(&game->playthrough, name.data)) {
        game_run_out_of_memory(game);
    }
    ledge_text_free(&name);
    playthrough_write(&game->playthrough, &game->messages);
    game_fade_to(game, game->telling.next);
}

static void turn(Game *game) {
    SceneState *state = &game->current;
    const Chapter *chapter = present_chapter(game);
    Page page = present_page(game);
    LedgeText words = {0};
    int32_t screens = present_words(game, &page, &words);
    ledge_text_free(&words);
    if (state->column + 1 < screens) {
        state->column++;
    } else if (chapter && state->cursor + 1 < (int32_t)chapter->pages.count) {
        state->cursor++;
        state->column = 0;
    } else {
        finish(game);
        return;
    }
    begin_screen(game);
}

static void step(Game *game, const LedgeControls *controls) {
    SceneState *state = &game->current;
    state->timer = ledge_min(state->timer + 1, TURN_AFTER_TICKS);
    if (state->timer == TURN_AFTER_TICKS && menu_confirms(game, controls)) {
        turn(game);
    } else if (controls->pressed & CONTROL_PAUSE) {
        game_consume(game, controls, CONTROL_PAUSE);
        finish(game);
    }
}

/* Draws a picture that is smaller than the screen, and returns where the words go below it. */
static int32_t draw_picture(const Game *game, LedgeDrawList *list, const char *name, int32_t words_height) {
    int32_t room = LEDGE_VIEW_HEIGHT - PROMPTS_HEIGHT;
    LedgeSprite picture = picture_whole(list->sprites, name);
    if (ledge_sprite_size(list->sprites, &picture).x >= LEDGE_VIEW_WIDTH) {
        picture_cover(list, name, game->ticks);
        return room - words_height - GAP;
    }
    /* The picture keeps its place from screen to screen, however many lines each has. */
    int32_t reserved =
        words_height > 0 ? ledge_max(words_height, LINES_UNDER_PICTURE * LINE_HEIGHT + 2 * PANEL_MARGIN) + GAP
                         : 0;
    LedgePoint size = picture_size_within(
        list->sprites, &picture, (LedgePoint){LEDGE_VIEW_WIDTH, ledge_max(room - reserved - 2 * GAP, 1)});
    int32_t top = (room - reserved - size.y) / 2;
    picture_draw(list, &picture, (LedgeRectangle){CENTRE - size.x / 2, top, size.x, size.y}, game->ticks, 0);
    return top + size.y + GAP;
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    (void)fraction;
    pointer_mark_all(&game->pointer, list, CONTROL_CONFIRM);
    Page page = present_page(game);
    menu_draw_backing(game, list, (Backing){.theme = page.backing.theme}, NULL);

    LedgeTextStyle style = page_style(&page);
    LedgeText words = {0};
    present_words(game, &page, &words);
    LedgeRectangle panel = {.x = CENTRE - TEXT_WIDTH / 2 - PANEL_MARGIN,
                            .width = TEXT_WIDTH + 2 * PANEL_MARGIN};
    panel.height = words.length ? ledge_draw_measure_text(list, style, words.data).y + 2 * PANEL_MARGIN : 0;
    panel.y = page.backing.picture ? draw_picture(game, list, page.backing.picture, panel.height)
                                   : (LEDGE_VIEW_HEIGHT - PROMPTS_HEIGHT - panel.height) / 2;
    if (words.length) {
        menu_draw_panel(game, list, panel);
        int32_t alpha = 255 * ledge_min(game->current.timer, FADE_TICKS) / FADE_TICKS;
        style.color = LEDGE_RGBA(PAPER, alpha);
        style.shadow = LEDGE_RGBA(INK, alpha);
        ledge_draw_text(list, CENTRE, panel.y + PANEL_MARGIN, style, words.data);
    }
    ledge_text_free(&words);
    const Prompt prompts[] = {
        {menu_label(game, CONTROL_CONFIRM), "Next"}, {menu_label(game, CONTROL_PAUSE), "Skip"}, {0}};
    widget_prompts(list, &game->pointer, prompts, (const uint32_t[]){CONTROL_CONFIRM, CONTROL_PAUSE});
}

const Scene scene_story = {"story", begin_screen, step, draw};
