/* Plays a small game, with a window or without. */
#include "ledge/audio.h"
#include "ledge/file.h"
#include "ledge/window.h"
#include "sdl/arcade_options.h"

#include <stdlib.h>
#include <string.h>

enum {
    QUIT = LEDGE_ARCADE_ACTION << 1,
    EXIT_USAGE = 2,
    MARGIN = 8, /* pixels */
    LIFE_RADIUS = 3,
    LIFE_SPACING = 10,
    BANNER_ALPHA = 235,
    WARNING_TICKS = 10 * LEDGE_TICKS_PER_SECOND,
};

static const LedgeBinding bindings[] = {
    {LEDGE_ARCADE_UP, .keys = {"Up", "W"}, .buttons = {"dpup", "stickup"}},
    {LEDGE_ARCADE_LEFT, .keys = {"Left", "A"}, .buttons = {"dpleft", "stickleft"}},
    {LEDGE_ARCADE_DOWN, .keys = {"Down", "S"}, .buttons = {"dpdown", "stickdown"}},
    {LEDGE_ARCADE_RIGHT, .keys = {"Right", "D"}, .buttons = {"dpright", "stickright"}},
    {LEDGE_ARCADE_ACTION, .keys = {"Space", "Return"}, .buttons = {"a", "start"}},
    {QUIT, .keys = {"Escape"}, .buttons = {"back"}},
    {0},
};

typedef struct Program {
    const LedgeArcadeGame *game;
    LedgeArcadeOptions options;
    LedgeArcade *first, *before, *now; /* each is the start of a game's struct */
    LedgeArena arena;
    LedgeDiagnostics diagnostics;
    LedgeDiagnostics warnings; /* the window's, while they are shown */
    int32_t warning_ticks;
    uint32_t withheld; /* the control that asked for another game, until it is let go */
    LedgeAudio *audio;
    FILE *output;
} Program;

LedgeWay ledge_arcade_way(uint32_t controls) {
    LedgeWay way = LEDGE_WAY_UP;
    while (way < LEDGE_WAY_NONE && !(controls & 1U << way)) {
        way++;
    }
    return way;
}

void ledge_arcade_lose_life(LedgeArcade *arcade) {
    arcade->result = --arcade->lives > 0 ? arcade->result : LEDGE_ARCADE_LOST;
    arcade->sound = arcade->lives > 0 ? "shrink" : "game_over";
}

static bool is_out_of_keys(const Program *program) {
    return program->options.keys && *program->options.keys == '\0';
}

static bool is_prompting(const Program *program) {
    return program->now->prompt && !program->options.autoplay && !program->options.keys;
}

static void advance(Program *program, LedgeControls controls) {
    LedgeArcade *arcade = program->now;
    if (program->options.keys) {
        char letter[] = {*program->options.keys++, '\0'};
        uint32_t control = *letter == '.' ? 0 : 1U << strcspn(LEDGE_ARCADE_LETTERS, letter);
        controls = (LedgeControls){.held = control, .pressed = control};
    }
    arcade->tick++;
    arcade->sound = arcade->prompt = NULL;
    program->game->step(arcade, &controls);
    const char *sound = arcade->result == LEDGE_ARCADE_WON ? "goal" : arcade->sound;
    ledge_audio_begin_tick(program->audio);
    if (sound) {
        ledge_audio_play_effect(program->audio, sound);
    }
}

static void retire_warnings(Program *program) {
    ledge_diagnostics_merge(&program->diagnostics, &program->warnings);
    ledge_diagnostics_free(&program->warnings);
    program->warning_ticks = 0;
}

static bool step(void *context, const LedgeControls *given) {
    Program *program = context;
    LedgeArcade *arcade = program->now;
    LedgeControls controls = *given;
    if (is_out_of_keys(program) || controls.pressed & QUIT) {
        return false;
    }
    if (program->warnings.count > 0 && ++program->warning_ticks == WARNING_TICKS) {
        retire_warnings(program);
    }
    program->withheld &= controls.held;
    controls.held &= ~program->withheld;
    controls.repeated &= ~program->withheld;
    bool ended = arcade->result != LEDGE_ARCADE_PLAYING;
    if (ended && (controls.pressed & LEDGE_ARCADE_ACTION || controls.clicked)) {
        memcpy(arcade, program->first, program->game->size);
        program->withheld = controls.pressed & LEDGE_ARCADE_ACTION;
    }
    memcpy(program->before, arcade, program->game->size);
    if (arcade->pause > 0) {
        arcade->pause--;
    } else if (!ended && (!is_prompting(program) || controls.held)) {
        /* A key that went down while the game was held still is news to it. */
        controls.pressed |= arcade->prompt ? controls.held : 0;
        advance(program, controls);
    }
    return true;
}

static void draw_banner(LedgeDrawList *list, const char *words) {
    LedgeTextStyle style = {.alignment = LEDGE_ALIGN_CENTRE};
    LedgePoint size = ledge_draw_measure_text(list, style, words);
    LedgeRectangle area = {(list->width - size.x) / 2 - MARGIN, list->height / 4, size.x + 2 * MARGIN,
                           size.y + 2 * MARGIN};
    ledge_draw_rectangle(list, area, LEDGE_RGBA(LEDGE_SHADOW, BANNER_ALPHA));
    ledge_draw_rectangle_outline(list, area, LEDGE_WHITE);
    ledge_draw_text(list, list->width / 2, area.y + MARGIN, style, words);
}

static void draw(void *context, LedgeDrawList *list, LedgeFixed fraction) {
    const Program *program = context;
    const LedgeArcade *arcade = program->now;
    program->game->draw(program->before, arcade, list, fraction);
    ledge_draw_origin(list, 0, 0);
    ledge_draw_unclip(list);
    ledge_draw_format(list, MARGIN, MARGIN / 2, (LedgeTextStyle){0}, "Score %d", arcade->score);
    for (int32_t life = 1; life <= arcade->lives; life++) {
        LedgePoint centre = {list->width - life * LIFE_SPACING, LEDGE_ARCADE_HEADER / 2};
        ledge_draw_circle(list, centre, LIFE_RADIUS, LEDGE_WHITE);
    }
    if (arcade->result != LEDGE_ARCADE_PLAYING) {
        draw_banner(list, arcade->result == LEDGE_ARCADE_WON ? "You win!\nSpace: play again"
                                                             : "Game over\nSpace: play again");
    } else if (is_prompting(program)) {
        draw_banner(list, arcade->prompt);
    }
    if (program->warnings.count > 0) {
        LedgeTextStyle style = {.shadow = LEDGE_BLACK, .wrap_width = list->width - 2 * MARGIN};
        const char *text = program->warnings.items[0].text;
        ledge_draw_text(list, MARGIN, list->height - MARGIN - ledge_draw_measure_text(list, style, text).y,
                        style, text);
    }
}

static bool play_in_window(Program *program) {

    char *assets = ledge_data_path("assets");
    program->audio = assets ? ledge_audio_open(assets) : NULL;
    LedgeWindowSettings window = {.title = program->game->name,
                                  .width = program->now->width,
                                  .height = program->now->height,
                                  .bindings = bindings,
                                  .no_display_advice = "--headless plays without one"};
    bool ran = ledge_window_run(&window, &(LedgeLoop){program, step, draw}, &program->warnings);
    retire_warnings(program);
    ledge_audio_close(program->audio);
    free(assets);
    return ran;
}

static bool play(Program *program) {
    const LedgeArcade *arcade = program->now;
    memcpy(program->first, arcade, program->game->size);
    memcpy(program->before, arcade, program->game->size);
    if (!program->options.headless) {
        return play_in_window(program);
    }
    while (arcade->result == LEDGE_ARCADE_PLAYING && !is_out_of_keys(program) &&
           arcade->tick / LEDGE_TICKS_PER_SECOND < program->game->headless_seconds) {
        advance(program, (LedgeControls){0});
    }
    return true;
}

static bool write_result(const LedgeArcade *arcade, FILE *output) {
    static const char *const results[] = {"stopped", "won", "lost"};
    return fprintf(output, "{\"result\": \"%s\", \"score\": %d, \"lives\": %d, \"ticks\": %d}\n",
                   results[arcade->result], arcade->score, arcade->lives, arcade->tick) > 0;
}

static bool run(Program *program) {
    const LedgeArcadeGame *game = program->game;
    program->first = ledge_arena_allocate(&program->arena, 1, game->size);
    program->before = ledge_arena_allocate(&program->arena, 1, game->size);
    program->now = ledge_arena_allocate(&program->arena, 1, game->size);
    if (!program->first || !program->before || !program->now) {
        ledge_report_program(&program->diagnostics, LEDGE_ERROR, game->name, "out of memory");
        return false;
    }
    program->now->autoplay = program->options.autoplay;
    program->now->log = program->options.log ? program->output : NULL;
    bool ran = game->start(program->now, program->options.paths, &program->arena, &program->diagnostics) &&
               play(program) && write_result(program->now, program->output);
    if (game->finish) {
        game->finish(program->now);
    }
    return ran;
}

int ledge_arcade_run(const LedgeArcadeGame *game, int count, char **arguments, FILE *output, FILE *errors) {
    Program program = {.game = game, .output = output};
    if (!ledge_arcade_read_options(&program.options, game, count, arguments, errors)) {
        return EXIT_USAGE;
    }
    if (program.options.help) {
        ledge_arcade_write_usage(game, output);
        return EXIT_SUCCESS;
    }
    ledge_arcade_find_files(&program.options, game, arguments[0], &program.arena);
    bool ran = run(&program);
    ledge_diagnostics_print(&program.diagnostics, errors, ledge_stream_has_colour(errors));
    ledge_diagnostics_free(&program.diagnostics);
    ledge_arena_free(&program.arena);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
