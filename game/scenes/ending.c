/* The ending: the heroes walk home under the pack's last words and the player's totals. */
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

static void enter(Game *game) {
    visit_leave(game);
    game_music(game, "ending");
}

static void step(Game *game, const LedgeControls *controls) {
    if (game->current.ticks > LEAVE_AFTER_TICKS &&
        (menu_confirms(game, controls) || menu_escapes(game, controls))) {
        menu_open_title(game);
    }
}

static void draw_walk(const Game *game, LedgeDrawList *list) {
    int32_t ticks = game->current.ticks;
    ledge_view_draw_backdrop(list, "sky", ticks / 2, ticks);
    const LedgeSprite *bridge = ledge_sprites_get(list->sprites, "sky", "bridge");
    for (int32_t x = -(ticks % bridge->width); x < LEDGE_VIEW_WIDTH; x += bridge->width) {
        ledge_draw_sprite(list, bridge, x, GROUND_TOP, (LedgeSpriteStyle){0});
    }
    for (int32_t place = 0; place < HERO_COUNT; place++) {
        widget_hero(list, hero_names[(game->settings.hero + place) % HERO_COUNT], "big.walk",
                    (LedgePoint){ledge_min(ticks - 20, CENTRE + 16) - place * 32, GROUND_TOP},
                    game->ticks + (uint32_t)place * 7, (LedgeSpriteStyle){0});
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

static void draw_totals(const Game *game, LedgeDrawList *list, LedgeRectangle area) {
    SaveTotals totals = save_totals(&game->save, &game->pack);
    int32_t width = area.width / 2 - 3 * PANEL_MARGIN;
    LedgeRectangle left = {area.x + PANEL_MARGIN, area.y, width, FACT_PITCH};
    LedgeRectangle right = {area.x + area.width - PANEL_MARGIN - width, area.y, width, FACT_PITCH};
    widget_fact(list, left, "Score", GOLD, "%" PRId32, game->save.journey.progress.score);
    widget_fact(list, right, "Best times", PAPER, "%s", widget_time(totals.best_ticks).text);
    left.y = right.y += FACT_PITCH;
    widget_fact(list, left, "High score", PAPER, "%" PRId32, game->save.high_score);
    if (totals.gems > 0) {
        widget_fact(list, right, "Gems", totals.gems_found == totals.gems ? GOLD : PAPER,
                    "%" PRId32 "/%" PRId32, totals.gems_found, totals.gems);
    }
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    (void)fraction;
    pointer_mark_all(&game->pointer, list, CONTROL_CONFIRM);
    draw_walk(game, list);
    const char *words = game->pack.ending ? game->pack.ending : DEFAULT_WORDS;
    LedgeTextStyle style = text_style(PAPER, LEDGE_ALIGN_CENTRE);
    style.wrap_width = PANEL_WIDTH;
    int32_t words_height = ledge_min(ledge_draw_measure_text(list, style, words).y, WORDS_HEIGHT);

    ledge_draw_origin(list, 0, -28);
    LedgeRectangle inside = widget_dialog(list, PANEL_WIDTH, words_height + 3 * FACT_PITCH, "The end");
    draw_words(game, list, (LedgeRectangle){inside.x, inside.y, inside.width, words_height}, style, words);
    inside.y += words_height + FACT_PITCH;
    draw_totals(game, list, inside);
    ledge_draw_origin(list, 0, 0);
    if (game->current.ticks > LEAVE_AFTER_TICKS) {
        menu_draw_prompts(game, list, "Title", NULL);
    }
}

const Scene scene_ending = {"ending", enter, step, draw};
