/* The command line, and playing with or without a window. */
#include "breakout.h"

#include <getopt.h>
#include <ledge/audio.h>
#include <ledge/file.h>
#include <ledge/window.h>
#include <stdlib.h>

#ifndef DATA_FOLDER
#define DATA_FOLDER "."
#endif

static const char USAGE[] = "usage: breakout [OPTION]...\n"
                            "  --autoplay       let the computer play\n"
                            "  --headless       no window: play to the end, or for an hour of game time\n"
                            "  --log            print a line of JSON for each bounce and miss\n"
                            "  --settings FILE  speeds, lives and bricks, as in settings.json\n";

enum {
    HEADLESS_TICKS = 60 * 60 * LEDGE_TICKS_PER_SECOND,
    EXIT_USAGE = 2,
};

enum {
    LEFT = 1 << 0,
    RIGHT = 1 << 1,
    SERVE = 1 << 2,
    QUIT = 1 << 3,
};

static const LedgeBinding BINDINGS[] = {
    {LEFT, .keys = {"Left", "A"}, .buttons = {"dpleft", "stickleft"}},
    {RIGHT, .keys = {"Right", "D"}, .buttons = {"dpright", "stickright"}},
    {SERVE, .keys = {"Space", "Return"}, .buttons = {"a", "start"}},
    {QUIT, .keys = {"Escape"}, .buttons = {"back"}},
    {0},
};

typedef struct Options {
    int autoplay, headless, log, help;
    const char *settings;
} Options;

typedef struct Program {
    Options options;
    Game before, game;
    LedgeAudio *audio;
    int32_t mouse_x;
    bool follows_mouse; /* from when it moves until a key is used */
} Program;

static bool read_options(Options *options, int count, char **arguments) {
    const struct option table[] = {
        {"autoplay", no_argument, &options->autoplay, true},
        {"headless", no_argument, &options->headless, true},
        {"log", no_argument, &options->log, true},
        {"help", no_argument, &options->help, true},
        {"settings", required_argument, NULL, 's'},
        {0},
    };
    for (int option; (option = getopt_long(count, arguments, "", table, NULL)) != -1;) {
        if (option == 's') {
            options->settings = optarg;
        } else if (option != 0) {
            return false;
        }
    }
    return optind == count;
}

static Intent read_intent(Program *program, const LedgeControls *controls) {
    int32_t way = !!(controls->held & RIGHT) - !!(controls->held & LEFT);
    bool mouse_moved =
        controls->mouse_inside && controls->mouse.x != program->mouse_x && program->game.tick > 0;
    program->follows_mouse = way == 0 && (program->follows_mouse || mouse_moved);
    program->mouse_x = controls->mouse.x;
    LedgeFixed by_keys = ledge_box_centre(program->game.paddle).x + way * WIDTH * LEDGE_ONE;
    return (Intent){program->follows_mouse ? ledge_fixed_from_int(controls->mouse.x) : by_keys,
                    .serve = (controls->pressed & SERVE) || controls->clicked};
}

static bool step(void *context, const LedgeControls *controls) {
    Program *program = context;
    Game *game = &program->game;
    Intent intent = read_intent(program, controls);
    if (game->result != PLAYING && intent.serve) {
        *game = game_start(game->settings, game->grid, game->log);
        intent.serve = false;
    }
    program->before = *game;
    game_step(game, program->options.autoplay ? pilot_choose(game) : intent);
    ledge_audio_begin_tick(program->audio);
    if (game->sound) {
        ledge_audio_play_effect(program->audio, game->sound);
    }
    return !(controls->pressed & QUIT);
}

static void draw(void *context, LedgeDrawList *list, LedgeFixed fraction) {
    const Program *program = context;
    view_draw(list, &program->before, &program->game, fraction);
}

static bool play(Program *program, LedgeDiagnostics *diagnostics) {
    if (program->options.headless) {
        while (program->game.result == PLAYING && program->game.tick < HEADLESS_TICKS) {
            step(program, &(LedgeControls){0});
        }
        return true;
    }
    char *assets = ledge_data_path("assets");
    program->audio = assets ? ledge_audio_open(assets) : NULL;
    LedgeWindowSettings window = {
        .title = "Breakout", .width = WIDTH, .height = HEIGHT, .bindings = BINDINGS};
    bool ran = ledge_window_run(&window, &(LedgeLoop){program, step, draw}, diagnostics);
    ledge_audio_close(program->audio);
    free(assets);
    return ran;
}

static bool run(Options options, LedgeDiagnostics *diagnostics) {
    Settings settings;
    if (!settings_load(&settings, options.settings, diagnostics)) {
        return false;
    }
    LedgeGrid *grid = ledge_grid_create();
    Program program = {.options = options};
    program.before = program.game = game_start(&settings, grid, options.log ? stdout : NULL);
    bool ran = false;
    if (!grid || !ledge_grid_build(grid, LEDGE_BOXES(settings.bricks, box, settings.brick_count))) {
        ledge_report_file(diagnostics, LEDGE_ERROR, options.settings, "out of memory");
    } else if (play(&program, diagnostics)) {
        const char *const results[] = {[PLAYING] = "stopped", [WON] = "won", [LOST] = "lost"};
        printf("{\"result\": \"%s\", \"score\": %d, \"lives\": %d, \"ticks\": %d}\n",
               results[program.game.result], program.game.score, program.game.lives, program.game.tick);
        ran = true;
    }
    ledge_grid_destroy(grid);
    return ran;
}

int main(int count, char **arguments) {
    Options options = {.settings = DATA_FOLDER "/settings.json"};
    if (!read_options(&options, count, arguments) || options.help) {
        fputs(USAGE, options.help ? stdout : stderr);
        return options.help ? EXIT_SUCCESS : EXIT_USAGE;
    }
    LedgeDiagnostics diagnostics = {0};
    bool ran = run(options, &diagnostics);
    ledge_diagnostics_print(&diagnostics, stderr, ledge_stream_has_colour(stderr));
    ledge_diagnostics_free(&diagnostics);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
