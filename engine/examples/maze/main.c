/* The command line, the log, and playing with or without a window. */
#include "maze.h"

#include <getopt.h>
#include <ledge/arena.h>
#include <ledge/audio.h>
#include <ledge/file.h>
#include <ledge/window.h>
#include <stdlib.h>
#include <string.h>

#ifndef DATA_FOLDER
#define DATA_FOLDER "."
#endif

static const char USAGE[] =
    "usage: maze [OPTION]...\n"
    "  --autoplay       let the computer play\n"
    "  --headless       no window: play to the end, or for ten minutes of game time\n"
    "  --keys LETTERS   play one letter a tick, then stop: u, l, d, r, or . for no key\n"
    "  --log            print a line of JSON a tick, with each ghost's mode and place\n"
    "  --map FILE       the maze, as in garden.txt\n"
    "  --settings FILE  speeds, schedule and scores, as in settings.json\n";

/* In the order of Direction. */
static const char KEY_LETTERS[] = "uldr.";

enum {
    HEADLESS_TICKS = 10 * 60 * LEDGE_TICKS_PER_SECOND,
    PAUSE_TICKS = LEDGE_TICKS_PER_SECOND,
    EXIT_USAGE = 2,
    AGAIN = 1 << NOWHERE,
    QUIT = AGAIN << 1,
};

static const LedgeBinding BINDINGS[] = {
    {1 << UP, .keys = {"Up", "W"}, .buttons = {"dpup", "stickup"}},
    {1 << LEFT, .keys = {"Left", "A"}, .buttons = {"dpleft", "stickleft"}},
    {1 << DOWN, .keys = {"Down", "S"}, .buttons = {"dpdown", "stickdown"}},
    {1 << RIGHT, .keys = {"Right", "D"}, .buttons = {"dpright", "stickright"}},
    {AGAIN, .keys = {"Space", "Return"}, .buttons = {"a", "start"}},
    {QUIT, .keys = {"Escape"}, .buttons = {"back"}},
    {0},
};

typedef struct Options {
    int autoplay, headless, log, help;
    const char *keys, *map, *settings;
} Options;

typedef struct Program {
    Options options;
    Settings settings;
    Map map;
    Game before, game;
    LedgeAudio *audio;
    int32_t pause; /* ticks for which the window shows the player being caught */
    bool waiting;  /* for the first key of a life */
} Program;

static bool read_options(Options *options, int count, char **arguments) {
    const struct option table[] = {
        {"autoplay", no_argument, &options->autoplay, true},
        {"headless", no_argument, &options->headless, true},
        {"log", no_argument, &options->log, true},
        {"help", no_argument, &options->help, true},
        {"keys", required_argument, NULL, 'k'},
        {"map", required_argument, NULL, 'm'},
        {"settings", required_argument, NULL, 's'},
        {0},
    };
    for (int option; (option = getopt_long(count, arguments, "", table, NULL)) != -1;) {
        if (option == 'k' && optarg[strspn(optarg, KEY_LETTERS)] == '\0') {
            options->keys = optarg;
        } else if (option == 'm') {
            options->map = optarg;
        } else if (option == 's') {
            options->settings = optarg;
        } else if (option != 0) {
            return false;
        }
    }
    return optind == count;
}

static void log_walker(Walker walker) {
    const char *const names[] = {"up", "left", "down", "right", "nowhere"};
    LedgeVector place = walker_place(walker);
    printf("\"x\": %s, \"y\": %s, \"cell\": [%d, %d], \"heading\": \"%s\"", ledge_fixed_print(place.x).text,
           ledge_fixed_print(place.y).text, walker.cell.column, walker.cell.row, names[walker.direction]);
}

static void log_tick(const Game *game) {
    printf("{\"tick\": %d, \"score\": %d, \"lives\": %d, \"player\": {", game->tick, game->score,
           game->lives);
    log_walker(game->player);
    printf("}, \"ghosts\": [");
    for (int32_t index = 0; index < game->map.ghost_count; index++) {
        const Ghost *ghost = &game->ghosts[index];
        printf("%s{\"mode\": \"%s\", ", index > 0 ? ", " : "", ghost_mode_name(ghost));
        log_walker(ghost->walker);
        printf(", \"target\": [%d, %d], \"rest\": %d}", ghost->target.column, ghost->target.row, ghost->rest);
    }
    printf("]}\n");
}

static void start(Program *program) {
    game_start(&program->game, &program->settings, &program->map);
    program->waiting = true;
    if (program->options.log) {
        log_tick(&program->game);
    }
}

static bool is_out_of_keys(const Program *program) {
    return program->options.keys && *program->options.keys == '\0';
}

/* Plays a tick. The computer's wish, or the next of --keys, takes the place of the player's. */
static void advance(Program *program, Direction wish) {
    Options *options = &program->options;
    if (options->keys) {
        wish = (Direction)strcspn(KEY_LETTERS, (char[]){*options->keys++, '\0'});
    }
    game_step(&program->game, options->autoplay ? pilot_choose(&program->game) : wish);
    if (options->log) {
        log_tick(&program->game);
    }
    ledge_audio_begin_tick(program->audio);
    if (program->game.sound) {
        ledge_audio_play_effect(program->audio, program->game.sound);
    }
}

static Direction direction_in(uint32_t controls) {
    Direction direction = UP;
    while (direction < NOWHERE && !(controls & 1U << direction)) {
        direction++;
    }
    return direction;
}

static bool step(void *context, const LedgeControls *controls) {
    Program *program = context;
    Game *game = &program->game;
    if (is_out_of_keys(program) || controls->pressed & QUIT) {
        return false;
    }
    program->before = *game;
    Direction wish = direction_in(program->waiting ? controls->held : controls->pressed);
    if (game->result != PLAYING) {
        if (controls->pressed & AGAIN) {
            start(program);
        }
    } else if (program->pause > 0) {
        program->pause--;
    } else if (!program->waiting || wish != NOWHERE || program->options.autoplay || program->options.keys) {
        program->waiting = game->caught;
        advance(program, wish);
        program->pause = game->caught && game->result == PLAYING ? PAUSE_TICKS : 0;
    }
    return true;
}

static void draw(void *context, LedgeDrawList *list, LedgeFixed fraction) {
    const Program *program = context;
    const char *const banners[] = {
        [PLAYING] = program->waiting ? "Gather every spark\nPress an arrow key to fly" : NULL,
        [WON] = "The garden is yours!\nSpace: play again",
        [LOST] = "Your light went out\nSpace: play again",
    };
    view_draw(list, &program->before, &program->game, fraction, banners[program->game.result]);
}

static bool play(Program *program, LedgeDiagnostics *diagnostics) {
    start(program);
    program->before = program->game;
    if (program->options.headless) {
        while (program->game.result == PLAYING && program->game.tick < HEADLESS_TICKS &&
               !is_out_of_keys(program)) {
            advance(program, NOWHERE);
        }
        return true;
    }
    char *assets = ledge_data_path("assets");
    program->audio = assets ? ledge_audio_open(assets) : NULL;
    LedgePoint size = view_size(&program->map);
    LedgeWindowSettings window = {.title = "Maze", .width = size.x, .height = size.y, .bindings = BINDINGS};
    bool ran = ledge_window_run(&window, &(LedgeLoop){program, step, draw}, diagnostics);
    ledge_audio_close(program->audio);
    free(assets);
    return ran;
}

int main(int count, char **arguments) {
    Program program = {
        .options = {.map = DATA_FOLDER "/garden.txt", .settings = DATA_FOLDER "/settings.json"}};
    Options *options = &program.options;
    if (!read_options(options, count, arguments) || options->help) {
        fputs(USAGE, options->help ? stdout : stderr);
        return options->help ? EXIT_SUCCESS : EXIT_USAGE;
    }
    LedgeDiagnostics diagnostics = {0};
    LedgeArena arena = {0};
    bool has_settings = settings_load(&program.settings, options->settings, &arena, &diagnostics);
    bool ran =
        map_load(&program.map, options->map, &diagnostics) && has_settings && play(&program, &diagnostics);
    if (ran) {
        const char *const results[] = {[PLAYING] = "stopped", [WON] = "won", [LOST] = "lost"};
        printf("{\"result\": \"%s\", \"score\": %d, \"lives\": %d, \"ticks\": %d}\n",
               results[program.game.result], program.game.score, program.game.lives, program.game.tick);
    }
    ledge_diagnostics_print(&diagnostics, stderr, ledge_stream_has_colour(stderr));
    ledge_diagnostics_free(&diagnostics);
    ledge_arena_free(&arena);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
