#include "commands/command.h"
#include "commands/guard.h"
#include "commands/trace.h"
#include "film.h"
#include "ledge/pack.h"
#include "playback.h"

#include <stdlib.h>

#include <string.h>

/* How long a run with no script and no --ticks lasts: enough to see everything settle. */
#define IDLE_TICKS LEDGE_TICKS_PER_SECOND

/* Prints the text and empties it. False if that fails, when there is no point in running on. */
static bool print(LedgeText *text) {
    bool printed = !text->failed && fwrite(text->data, 1, text->length, stdout) == text->length;
    ledge_text_clear(text);
    return printed;
}

static bool simulate(LedgeWorld *world, const LedgeReplay *replay, int64_t ticks, bool trace, Film *film) {
    LedgeText line = {0};
    LedgeReplayCursor cursor = {0};
    LedgeOutcome outcome = LEDGE_PLAYING;
    bool succeeded = true;
    for (int64_t tick = 0; tick < ticks && outcome == LEDGE_PLAYING && succeeded; tick++) {
        LedgePartyInput input = ledge_replay_next_party(replay, &cursor);
        outcome = ledge_party_step(world, &input);
        film_follow(film, world);
        succeeded = !world->out_of_memory;
        if (trace && succeeded) {
            trace_append_tick(&line, world);
            succeeded = print(&line);
        }
    }
    if (succeeded) {
        trace_append_result(&line, world);
        succeeded = print(&line);
    }
    if (!succeeded && !ferror(stdout)) {
        command_fail("out of memory");
    }
    ledge_text_free(&line);
    return succeeded;
}

static bool run_playback(const Invocation *invocation, const Playback *playback, FilmLook look, int64_t ticks,
                         LedgeDiagnostics *diagnostics) {
    LedgeWorld *world = ledge_replay_create_world(&playback->replay, playback->level);
    if (!world) {
        command_fail("out of memory");
        return false;
    }
    const char *screenshot = invocation_option(invocation, "screenshot");
    const char *gif = invocation_option(invocation, "gif");
    Film *film = screenshot || gif ? film_begin(world, look, screenshot, gif, diagnostics) : NULL;
    bool done =
        (film || !(screenshot || gif)) &&
        simulate(world, &playback->replay, ticks, invocation_option(invocation, "trace") != NULL, film);
    if (done && ticks == playback->replay.ticks) {
        playback_verify(playback, world, diagnostics);
    }
    done = film_finish(film, world) && done;
    ledge_world_destroy(world);
    return done;
}

static bool may_write(const Invocation *invocation, const char *input) {
    Guard guard = {.invocation = invocation};
    guard_level(&guard, invocation->operands[0]);
    guard_input(&guard, input);
    guard_output(&guard, OUTPUT_PNG, invocation_option(invocation, "screenshot"));
    guard_output(&guard, OUTPUT_GIF, invocation_option(invocation, "gif"));
    return guard_allows(&guard);
}

static CommandStatus run(const Invocation *invocation) {
    const char *input = invocation_option(invocation, "input");
    if (input && strcmp(input, "-") == 0) {
        input = "/dev/stdin";
    }
    int64_t ticks = input ? LEDGE_NONE : IDLE_TICKS;
    int64_t players = 0;
    if (!invocation_integer(invocation, "ticks", 0, LEDGE_REPLAY_TICK_LIMIT, &ticks) ||
        !invocation_integer(invocation, "players", 1, LEDGE_PLAYER_LIMIT, &players) ||
        !may_write(invocation, input)) {
        return COMMAND_MISUSED;
    }
    LedgeDiagnostics diagnostics = {0};
    const char *path = invocation->operands[0];
    Pack pack = {.identity = identity_default()};
    if (invocation->hero || players > 1 || invocation_option(invocation, "screenshot") ||
        invocation_option(invocation, "gif")) {
        pack_load_around(&pack, path, &diagnostics);
    }
    int32_t hero = invocation_hero(invocation, &pack.identity, path, &diagnostics);
    Playback playback = {.replay = LEDGE_EMPTY_SCRIPT};
    const char *kinds[LEDGE_PLAYER_LIMIT] = {0};
    /* The players take the game's heroes in turn, from the chosen one. */
    for (uint32_t number = invocation->hero ? 0 : 1; hero != LEDGE_NONE && number < LEDGE_PLAYER_LIMIT;
         number++) {
        kinds[number] =
            hero_player(&pack.identity.heroes.items[((uint32_t)hero + number) % pack.identity.heroes.count]);
    }
    bool done = hero != LEDGE_NONE && playback_load_party(&playback, path, input, (int32_t)players, kinds,
                                                          invocation_load_options(invocation), &diagnostics);
    report_messages(&diagnostics);
    if (done) {
        char *folder = ledge_pack_find(path);
        FilmLook look = {folder, &pack.identity, identity_hero_in(&pack.identity, hero, playback.level)};
        done = run_playback(invocation, &playback, look, ticks == LEDGE_NONE ? playback.replay.ticks : ticks,
                            &diagnostics);
        free(folder);
    }
    pack_free(&pack);
    report_messages(&diagnostics);
    playback_free(&playback);
    return done ? COMMAND_DONE : COMMAND_FAILED;
}

static const CommandOption options[] = {
    {"input", "FILE", "Hold the buttons of a script or a replay; - is standard input"},
    {"ticks", "N", "Run for N ticks; no button is held after the script's end"},
    {"players", "N", "Run with N players, from 1 to 4"},
    {"trace", NULL, "Print a line of JSON after each tick"},
    {"screenshot", "FILE.png", "Save the last tick as the player would see it"},
    {"gif", "FILE.gif", "Save the run as an animation"},
    {0},
};

const Command command_sim = {
    .name = "sim",
    .summary = "Run a level with no window, as fast as possible",
    .usage = "LEVEL",
    .details =
        "Each line of a script is a number of ticks, then the buttons held:\n"
        "left right up down jump run action. With several players, | parts their buttons:\n"
        "40 right | left jump\n"
        "The run ends with a win, a death, --ticks or the script; with neither, after 60 ticks.\n"
        "The last line printed is {\"result\": \"won\" | \"died\" | \"stopped\", \"ticks\": N, \"hash\": "
        "HEX}.",
    .minimum_operands = 1,
    .maximum_operands = 1,
    .options = options,
    .loads_levels = true,
    .run = run,
};
