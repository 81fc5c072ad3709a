/* One piece of work along a replay, for costs.py to count under callgrind or to time:
 *
 *     workload tick|snapshot|draw LEVEL REPLAY ROUNDS
 *
 * Only what lies between the two toggles is counted. It prints the ticks, and the best nanoseconds for one.
 */
#include "bench/stopwatch.h"
#include "hud.h"
#include "ledge/canvas.h"
#include "ledge/cast.h"
#include "ledge/load.h"
#include "ledge/replay.h"

#include <stdlib.h>
#include <string.h>

#if __has_include(<valgrind/callgrind.h>)
#include <valgrind/callgrind.h>
#else
#define CALLGRIND_TOGGLE_COLLECT
#endif

enum {
    SNAPSHOT_ROOM = 1 << 20,
    TICKS_A_DRAWN_FRAME = 20
};

typedef struct Work {
    const LedgeReplay *replay;
    LedgeWorld *world;
    char *snapshot;
    LedgeSprites *sprites;
    LedgeView *view;
    LedgeCanvas *canvas;
    LedgeDrawList list;
} Work;

static void tick(Work *work, LedgeButtons buttons) {
    ledge_world_step(work->world, buttons);
}

static void snapshot(Work *work, LedgeButtons buttons) {
    ledge_world_save(work->world, work->snapshot);
    ledge_world_restore(work->world, work->snapshot);
    ledge_world_step(work->world, buttons);
}

static void draw(Work *work, LedgeButtons buttons) {
    ledge_world_step(work->world, buttons);
    ledge_view_update(work->view, work->world);
    if (work->world->state.tick % TICKS_A_DRAWN_FRAME == 0) {
        ledge_draw_begin(&work->list, work->sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
        ledge_view_draw(work->view, work->world, &work->list, LEDGE_ONE);
        hud_draw(&work->list, work->world, hud_usual_layout, (HudFacts){.lives = HUD_NO_LIVES});
        ledge_canvas_paint(work->canvas, &work->list, NULL);
    }
}

static double run_round(Work *work, const LedgeLevel *level, void (*step)(Work *, LedgeButtons)) {
    work->world = ledge_world_create(level, work->replay->start);
    ledge_view_start(work->view, work->world);
    LedgeReplayCursor cursor = {0};
    double start = stopwatch_now();
    CALLGRIND_TOGGLE_COLLECT;
    for (int32_t index = 0; index < work->replay->ticks; index++) {
        step(work, ledge_replay_next(work->replay, &cursor));
    }
    CALLGRIND_TOGGLE_COLLECT;
    double elapsed = stopwatch_now() - start;
    bool won = ledge_player(work->world)->outcome == LEDGE_WON;
    ledge_world_destroy(work->world);
    return won ? elapsed : -1;
}

static int measure(const LedgeLevel *level, const LedgeReplay *replay, const char *name, long rounds) {
    void (*step)(Work *, LedgeButtons) = strcmp(name, "draw") == 0   ? draw
                                         : strcmp(name, "tick") == 0 ? tick
                                                                     : snapshot;
    Work work = {
        .replay = replay, .snapshot = malloc(SNAPSHOT_ROOM), .sprites = ledge_sprites_load(NULL, NULL)};
    work.view = ledge_view_create(work.sprites);
    work.canvas = ledge_canvas_create(LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT, false);
    double best = run_round(&work, level, step);
    for (long round = 1; round < rounds; round++) {
        double elapsed = run_round(&work, level, step);
        best = elapsed < best ? elapsed : best;
    }
    int32_t count = step == draw ? replay->ticks / TICKS_A_DRAWN_FRAME : replay->ticks;
    printf("%d %.0f\n", count, best / count);
    ledge_draw_free(&work.list);
    ledge_canvas_destroy(work.canvas);
    ledge_view_destroy(work.view);
    ledge_sprites_destroy(work.sprites);
    free(work.snapshot);
    return best < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

int main(int count, char **arguments) {
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
    if (count != 5) {
        return 2;
    }
    LedgeDiagnostics diagnostics = {0};
    LedgeReplay replay = LEDGE_EMPTY_SCRIPT;
    LedgeLevel *level =
        ledge_level_load(arguments[2], &(LedgeLoadOptions){.extensions = extensions}, &diagnostics);
    int status = EXIT_FAILURE;
    if (level && ledge_replay_read(&replay, arguments[3], &diagnostics)) {
        status = measure(level, &replay, arguments[1], strtol(arguments[4], NULL, 10));
    }
    ledge_diagnostics_print(&diagnostics, stderr, false);
    ledge_diagnostics_free(&diagnostics);
    ledge_replay_free(&replay);
    ledge_level_destroy(level);
    return status;
}
