/* Plays an input script with the extension linked in, so that there is no plugin to open:
 *
 *     build/linked melody.json melody.txt
 *
 * On every tick it moves the run to a fresh world through a snapshot. The hash is still that of `ledge sim`,
 * which is a good test that an extension keeps all of its state in the world. */
#include <ledge/load.h>
#include <ledge/plugin.h>
#include <ledge/replay.h>

#include <inttypes.h>
#include <stdlib.h>

/* Destroys `world`, and returns another in the same state; NULL if memory runs out. */
static LedgeWorld *move_to_fresh_world(LedgeWorld *world) {
    LedgeWorld *fresh = ledge_world_create(world->level, LEDGE_NEW_PROGRESS);
    void *snapshot = malloc(ledge_world_snapshot_size(world));
    bool moved =
        fresh && snapshot && ledge_world_save(world, snapshot) && ledge_world_restore(fresh, snapshot);
    free(snapshot);
    ledge_world_destroy(world);
    if (!moved) {
        ledge_world_destroy(fresh);
        return NULL;
    }
    return fresh;
}

static bool play(const LedgeLevel *level, const LedgeReplay *script) {
    LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    LedgeReplayCursor cursor = {0};
    LedgeOutcome outcome = LEDGE_PLAYING;
    while (world && outcome == LEDGE_PLAYING && world->state.tick < script->ticks) {
        outcome = ledge_world_step(world, ledge_replay_next(script, &cursor));
        world = move_to_fresh_world(world);
    }
    if (!world) {
        fputs("out of memory\n", stderr);
        return false;
    }
    printf("%s %016" PRIx64 "\n", outcome == LEDGE_WON ? "won" : "not won", ledge_world_hash(world));
    ledge_world_destroy(world);
    return true;
}

int main(int argument_count, char **arguments) {
    if (argument_count != 3) {
        fputs("usage: linked LEVEL SCRIPT\n", stderr);
        return 2;
    }
    LedgeDiagnostics diagnostics = {0};
    LedgeLoadOptions options = {.extensions = (const LedgeExtension *const[]){&ledge_plugin, NULL}};
    LedgeLevel *level = ledge_level_load(arguments[1], &options, &diagnostics);
    LedgeReplay script = LEDGE_EMPTY_SCRIPT;
    bool played = level && ledge_replay_read(&script, arguments[2], &diagnostics) && play(level, &script);
    ledge_diagnostics_print(&diagnostics, stderr, false);
    ledge_diagnostics_free(&diagnostics);
    ledge_replay_free(&script);
    ledge_level_destroy(level);
    return played ? 0 : 1;
}
