/* The ending: the heroes walk home under the pack's last words and the player's totals. */
#include "pictures.h"
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

#define DEFAULT_WORDS "Every level is behind you. Thank you for playing!"
#define LEAVE_AFTER_TICKS 120
#define GROUND_TOP 234
#define PANEL_WIDTH 380
#define WORDS_HEIGHT 72
#define SCROLL_AFTER_TICKS 240
#define SCROLL_TICKS_PER_PIXEL 8
#define FACT_PITCH 12
#define HERO_ROOM ((LedgePoint){64, 56})
#define HERO_PITCH 32

void ending_enter(Game *game) {
    visit_leave(game);
    const char *tune = game->pack.identity.ending.backing.music;
    game_music(game, tune ? tune : "ending");
}

static void step(Game *game, const LedgeControls *controls) {
    if (game->current.ticks > LEAVE_AFTER_TICKS &&
        (menu_confirms(game, controls) || menu_escapes(game, controls))) {
        game_fade_to(game, game->pack.identity.credits.count > 0 ? &scene_credits : &scene_title);
    }
}

const PackLevel *ending_level(const Game *game) {
    COURSE_EACH_ROUTE(route, &game->pack.course) {
        if (route->to == ROUTE_END) {
            return &game->pack.levels.items[route->from];
        }
    }
    return &game->pack.levels.items[game->pack.levels.count - 1];
}

static void draw_floor(const Game *game, LedgeDrawList *list, const char *name, const char *theme) {
    if (!name) {
        ledge_draw_rectangle(list, (LedgeRectangle){0, GROUND_TOP, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT},
                             LEDGE_RGB(INK));
        return;
    }
    const LedgeSprite *tile = ledge_themes_get_sprite(ending_level(game)->themes, theme, list->sprites, name);
    LedgePoint size = ledge_sprite_size(list->sprites, tile);
    LedgeRectangle part = ledge_view_floor_tile(list->sprites, tile);
    for (int32_t x = -(game->current.ticks % size.x); x < LEDGE_VIEW_WIDTH; x += size.x) {
        ledge_draw_sprite_stretched(list, tile, part, (LedgeRectangle){x, GROUND_TOP, size.x, size.y},
                                    (LedgeSpriteStyle){0});
    }
}

/* A picture is the whole scene, unless it is given a floor. */
static void draw_walk(const Game *game, LedgeDrawList *list) {
    const Identity *identity = &game->pack.identity;
    const Ending *ending = &identity->ending;
    const char *theme = ending->backing.theme ? ending->backing.theme : ending_level(game)->theme;
    menu_draw_backing(game, list, ending->backing, ending_level(game));
    if (ending->backing.picture && !ending->floor) {
        return;
    }
    draw_floor(game, list, ending->floor, theme);
    LedgePoint foot = {ledge_min(game->current.ticks - 20, CENTRE + 16), GROUND_TOP};
    for (uint32_t place = 0; place < identity->heroes.count; place++) {
        const Hero *hero = &identity->heroes.items[((uint32_t)game->hero + place) % identity->heroes.count];
        HeroPose pose = {.form = LEDGE_FORM_BIG, .name = "walk", .room = HERO_ROOM};
        foot.x -= ledge_max(widget_hero(list, hero->sprite, pose, foot, game->ticks + place * 7), HERO_PITCH);
    }
}

/* Words that do not fit scroll by. */
static void draw_words(const Game *game, LedgeDrawList *list, LedgeRectangle area, LedgeTextStyle style,
                       const char *words) {
    int32_t hidden = ledge_draw_measure_text(list, style, words).y - area.height;
    int32_t scroll =
        ledge_clamp((game->current.ticks - SCROLL_AFTER_TICKS) / SCROLL_TICKS_PER_PIXEL, 0, hidden);
    ledge_draw_clip(list, area);
    ledge_draw_text(list, CENTRE, area.y - scroll, style, words);
    ledge_draw_unclip(list);
}

/* The next of the places for totals, which go two to a line. */
static LedgeRectangle next_place(LedgeRectangle area, int32_t *count) {
    int32_t width = area.width / 2 - 3 * PANEL_MARGIN;
    int32_t place = (*count)++;
    return (LedgeRectangle){area.x + (place % 2 ? area.width - PANEL_MARGIN - width : PANEL_MARGIN),
                            area.y + place / 2 * FACT_PITCH, width, FACT_PITCH};
}

static void draw_totals(const Game *game, LedgeDrawList *list, LedgeRectangle area) {
    const Identity *identity = &game->pack.identity;
    SaveTotals totals = save_totals(&game->save, &game->pack);
    int32_t count = 0;
    if (identity_keeps_score(identity)) {
        widget_fact(list, next_place(area, &count), "Score", GOLD, "%" PRId32,
                    game->save.journey.progress.score);
    }
    if (identity_shows_result(identity, RESULT_BEST)) {
        widget_fact(list, next_place(area, &count), "Best times", PAPER, "%s",
                    widget_time(totals.best_ticks).text);
    }
    if (identity_keeps_score(identity)) {
        widget_fact(list, next_place(area, &count), "High score", PAPER, "%" PRId32, game->save.high_score);
    }
    if (totals.gems > 0) {
        widget_fact(list, next_place(area, &count), "Gems", totals.gems_found == totals.gems ? GOLD : PAPER,
                    "%" PRId32 "/%" PRId32, totals.gems_found, totals.gems);
    }
    if (identity_counts_deaths(identity)) {
        widget_fact(list, next_place(area, &count), "Deaths", PAPER, "%" PRId32, game->playthrough.deaths);
    }
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    (void)fraction;
    pointer_mark_all(&game->pointer, list, CONTROL_CONFIRM);
    draw_walk(game, list);
    const Identity *identity = &game->pack.identity;
    const char *words = identity->ending.text ? identity->ending.text : DEFAULT_WORDS;
    int32_t fact_lines = 1 + identity_keeps_score(identity) + identity_counts_deaths(identity);
    LedgeTextStyle style = text_style(PAPER, LEDGE_ALIGN_CENTRE);
    style.wrap_width = PANEL_WIDTH;
    int32_t words_height = ledge_min(ledge_draw_measure_text(list, style, words).y, WORDS_HEIGHT);

    ledge_draw_origin(list, 0, -28);
    LedgeRectangle inside =
        menu_draw_dialog(game, list, PANEL_WIDTH, words_height + (fact_lines + 1) * FACT_PITCH, "The end");
    draw_words(game, list, (LedgeRectangle){inside.x, inside.y, inside.width, words_height}, style, words);
    inside.y += words_height + FACT_PITCH;
    draw_totals(game, list, inside);
    ledge_draw_origin(list, 0, 0);
    if (game->current.ticks > LEAVE_AFTER_TICKS) {
        menu_draw_prompts(game, list, identity->credits.count > 0 ? "Credits" : "Title", NULL);
    }
}

const Scene scene_ending = {"ending", ending_enter, step, draw};
