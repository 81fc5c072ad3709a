#include "commands/command.h"
#include "commands/edit.h"
#include "commands/guard.h"
#include "commands/trace.h"
#include "game.h"
#include "ledge/file.h"
#include "os/process.h"

#include <stdlib.h>

/* When a window is destroyed or its server goes, Xlib calls exit, whose handlers take no argument. */
static Game *running_game;

static void settle_running_game(void) {
    if (running_game) {
        game_settle(running_game);
    }
}

/* A signal that comes before the window is there to catch it waits, so that a recording is still written. */
static Game *open_game(const GameRequest *request) {
    if (!request->record) {
        return game_open(request);
    }
    ledge_os_hold_signals();
    Game *game = game_open(request);
    ledge_os_release_signals();
    return game;
}

static void lend_to_editor(Game *game) {
    EditEnding ending = edit_run((EditorRequest){.load = game->request.load, .has_way_back = true},
                                 (EditorLoan){game->window, game->sprites, game->audio});
    game_return_from_editor(game);
    game->quitting = ending == EDIT_WINDOW_CLOSED;
    if (ending == EDIT_NOT_OPENED) {
        game_notify(game, "The editor could not be opened.");
    }
}

static void play(Game *game) {
    running_game = game;
    atexit(settle_running_game);
    LedgeLoop loop = game_loop(game);
    while (ledge_window_frame(game->window, &loop)) {
        if (game->wants_editor) {
            lend_to_editor(game);
        }
    }
    running_game = NULL;
}

/* A watched replay ends with the line that `sim` prints for it. */
static void print_result(Game *game) {
    const Playfield *playfield = game->visit.playfield;
    if (!playfield->tampered &&
        (playfield_script_has_ended(playfield) || playfield_outcome(playfield) != LEDGE_PLAYING)) {
        playback_verify(&playfield->playback, playfield->world, &game->messages);
    }
    LedgeText line = {0};
    trace_append_result(&line, playfield->world);
    fputs(ledge_text_string(&line), stdout);
    ledge_text_free(&line);
}

static CommandStatus run(const Invocation *invocation) {
    const ExportedGame *exported = &invocation->exported;
    GameRequest request = {.path = invocation->operand_count > 0 ? invocation->operands[0] : exported->path,
                           .load = invocation_load_options(invocation),
                           .hero = invocation->hero,
                           .abilities = invocation_option(invocation, "with"),
                           .record = invocation_option(invocation, "record"),
                           .replay = invocation_option(invocation, "replay"),
                           .debug = invocation_option(invocation, "debug") != NULL};
    request.offers_editor = !request.path;
    int64_t players = 0;
    if (!invocation_integer(invocation, "players", 1, LEDGE_PLAYER_LIMIT, &players)) {
        return COMMAND_MISUSED;
    }
    request.players = (int32_t)players;
    if (request.replay && (!request.path || pack_is_pack(request.path))) {
        return invocation_misuse(invocation, "--replay needs the one level that it was played on");
    }
    if (request.abilities && (request.replay || !request.path || pack_is_pack(request.path))) {
        return invocation_misuse(invocation,
                                 "--with is for playing one level; a pack or a replay brings its own");
    }
    Guard guard = {.invocation = invocation};
    guard_level(&guard, request.path);
    guard_input(&guard, request.replay);
    guard_output(&guard, OUTPUT_REPLAY, request.record);
    if (!guard_allows(&guard)) {
        return COMMAND_MISUSED;
    }
    char *own_folder = NULL;
    if (exported->path && ledge_path_is_same_file(request.path, exported->path)) {
        request.exported_name = exported->name;
        request.user_folder = own_folder = exported_game_user_folder(exported);
    }
    /* The game goes on when nobody reads its messages any more. */
    ledge_os_survive_broken_pipes();
    Game *game = open_game(&request);
    if (game) {
        play(game);
    }
    if (game && request.replay) {
        print_result(game);
    }
    bool succeeded = game && game_close(game);
    free(own_folder);
    return succeeded ? COMMAND_DONE : COMMAND_FAILED;
}

static const CommandOption options[] = {
    {"record", "FILE", "Save the last attempt, or the last win, as a replay"},
    {"replay", "FILE", "Watch a replay or a script, and then close"},
    {"with", "ABILITIES", "Start one level with these abilities, such as dash,wall_jump"},
    {"players", "N", "Start with 2 to 4 players, on pads or a divided keyboard"},
    {"debug", NULL, "Start with the debug tools showing, as F1 does"},
    {0},
};

const Command command_play = {
    .name = "play",
    .summary = "Play the game, or another level, pack or folder of levels",
    .usage = "[LEVEL | PACK | FOLDER]",
    .details = "Arrows or WASD move, Space or Z jumps, Shift or X runs, R restarts and Escape pauses.\n"
               "A level is reloaded whenever it is saved.",
    .maximum_operands = 1,
    .options = options,
    .loads_levels = true,
    .run = run,
};
