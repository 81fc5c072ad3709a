/* The card before a level, and again after a life is lost. */
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

#define CARD_TICKS 130
#define RETRY_TICKS 70
#define SKIP_AFTER_TICKS 10
#define BAND_TOP 68
#define BAND_HEIGHT 126
#define SLIDE_TICKS 16
#define HERO_ROOM ((LedgePoint){36, 40})

static void enter(Game *game) {
    int32_t level = game->save.journey.level;
    game_music(game, NULL);
    game->current.timer = game->visit.retrying ? RETRY_TICKS : CARD_TICKS;
    if (!game->visit.retrying && !visit_start(game, level)) {
        game_notify(game, "\"%s\" no longer loads. The terminal says why.",
                    game->pack.levels.items[level].name);
        game_cut_to(game, &scene_levels);
    } else if (!game->pack.identity.card) {
        game_cut_to(game, &scene_play);
    }
}

static void step(Game *game, const LedgeControls *controls) {
    if (game->current.ticks >= game->current.timer ||
        (game->current.ticks > SKIP_AFTER_TICKS && controls->pressed & CONTROL_CONFIRM)) {
        game_fade_to(game, &scene_play);
    } else if (menu_escapes(game, controls)) {
        menu_open_levels(game);
    }
}

static void draw_hero(const Game *game, LedgeDrawList *list, int32_t foot) {
    const LedgeProgress *progress = &game->visit.progress;
    HeroPose pose = {
        .form = (LedgeForm)ledge_max(progress->form, LEDGE_FORM_SMALL), .name = "walk", .room = HERO_ROOM};
    widget_hero(list, game_hero(game)->sprite, pose,
                (LedgePoint){CENTRE - (visit_counts_lives(game) ? 20 : 0), foot}, game->ticks);
    if (visit_counts_lives(game)) {
        LedgeTextStyle style = text_style(PAPER, LEDGE_ALIGN_LEFT);
        ledge_draw_text(list, CENTRE, foot - 12, style, "x");
        style.large = true;
        ledge_draw_format(list, CENTRE + 10, foot - 17, style, "%" PRId32, progress->lives);
    }
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    (void)fraction;
    pointer_mark_all(&game->pointer, list, CONTROL_CONFIRM);
    const Visit *visit = &game->visit;
    const PackLevel *entry = &game->pack.levels.items[visit->level];
    int32_t best_ticks = save_best_ticks(&game->save, visit->level);
    ledge_themes_draw_backdrop(entry->themes, entry->theme, list, game->current.ticks, game->current.ticks);
    ledge_draw_rectangle(list, (LedgeRectangle){0, BAND_TOP - 2, LEDGE_VIEW_WIDTH, BAND_HEIGHT + 4},
                         LEDGE_RGB(GOLD));
    ledge_draw_rectangle(list, (LedgeRectangle){0, BAND_TOP, LEDGE_VIEW_WIDTH, BAND_HEIGHT}, LEDGE_RGB(INK));

    int32_t remaining = ledge_max(SLIDE_TICKS - game->current.ticks, 0);
    /* On a map, a side level's place in the list says nothing of how far the player has come. */
    if (!game->pack.map) {
        ledge_draw_format(list, CENTRE - remaining * remaining, BAND_TOP + 14,
                          text_style(TEAL, LEDGE_ALIGN_CENTRE), "Level %" PRId32 " of %" PRIu32,
                          visit->level + 1, game->pack.levels.count);
    }
    widget_heading(list, CENTRE + remaining * remaining, BAND_TOP + 29, LEDGE_VIEW_WIDTH - 2 * PANEL_MARGIN,
                   GOLD, entry->name);
    draw_hero(game, list, BAND_TOP + 90);

    LedgeTextStyle note = text_style(MUTED, LEDGE_ALIGN_CENTRE);
    if (visit->progress.checkpoint != LEDGE_NONE) {
        ledge_draw_text(list, CENTRE, BAND_TOP + 104, note, "From the checkpoint");
    } else if (best_ticks > 0) {
        ledge_draw_format(list, CENTRE, BAND_TOP + 104, note, "Best time %s", widget_time(best_ticks).text);
    } else if (entry->gems > 0) {
        ledge_draw_format(list, CENTRE, BAND_TOP + 104, note, "%" PRId32 " hidden %s", entry->gems,
                          entry->gems == 1 ? "gem" : "gems");
    }
}

const Scene scene_card = {"card", enter, step, draw};
