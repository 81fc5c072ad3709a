#include "scenes/showcase.h"

#include "scenes/widgets.h"

#define FADE_TICKS 20
#define BACKDROP_PERIOD (1 << 24)

static void begin(Showcase *showcase) {
    ledge_world_destroy(showcase->world);
    showcase->world = ledge_replay_create_world(&showcase->playback.replay, showcase->playback.level);
    showcase->cursor = (LedgeReplayCursor){0};
    if (showcase->world) {
        ledge_view_start(showcase->view, showcase->world);
    }
}

void showcase_show(Showcase *showcase, const char *theme, const char *level_path, const char *replay_path,
                   LedgeLoadOptions options, LedgeSprites *sprites, LedgeDiagnostics *diagnostics) {
    showcase_free(showcase);
    showcase->theme = theme;
    if (level_path && playback_load(&showcase->playback, level_path, replay_path, options, diagnostics)) {
        showcase->view = ledge_view_create(sprites);
    }
    if (showcase->view) {
        begin(showcase);
    }
}

void showcase_step(Showcase *showcase) {
    showcase->ticks = (showcase->ticks + 1) % BACKDROP_PERIOD;
    LedgeWorld *world = showcase->world;
    const LedgeReplay *replay = &showcase->playback.replay;
    if (!world) {
        return;
    }
    if (replay->ticks > 0) {
        LedgePartyInput input = ledge_replay_next_party(replay, &showcase->cursor);
        ledge_party_step(world, &input);
    }
    ledge_view_update(showcase->view, world);
    bool over = ledge_player(world)->outcome == LEDGE_PLAYING ? world->state.tick > replay->ticks
                                                              : ledge_view_is_finished(showcase->view);
    showcase->darkness = ledge_approach(showcase->darkness, over ? FADE_TICKS : 0, 1);
    if (showcase->darkness == FADE_TICKS) {
        begin(showcase);
    }
}

void showcase_draw(Showcase *showcase, LedgeDrawList *list, LedgeViewOptions options, LedgeFixed fraction) {
    if (!showcase->world) {
        ledge_themes_draw_backdrop(showcase->themes, showcase->theme ? showcase->theme : "outdoors", list,
                                   showcase->ticks, showcase->ticks);
        return;
    }
    ledge_view_set_options(showcase->view, options);
    ledge_view_draw(showcase->view, showcase->world, list, fraction);
    if (showcase->darkness > 0) {
        ledge_draw_cover(list, LEDGE_RGBA(INK, 255 * showcase->darkness / FADE_TICKS));
    }
}

void showcase_free(Showcase *showcase) {
    ledge_view_destroy(showcase->view);
    ledge_world_destroy(showcase->world);
    playback_free(&showcase->playback);
    *showcase = (Showcase){0};
}
