/* An input script or a replay: read, written back, and played with the physics and start that it gives. */
#include "fuzz.h"

#include "ledge/replay.h"

#include <string.h>

static const char level_text[] = "{\"legend\": {\"c\": \"checkpoint\"}, \"tiles\": ["
                                 "\"?BM.....==..\","
                                 "\"............\","
                                 "\".Poc<#>w...F\","
                                 "\"#########.##\"]}";

static bool parse(LedgeReplay *replay, const void *bytes, size_t length) {
    LedgeDiagnostics diagnostics = {0};
    LedgeSource source;
    *replay = LEDGE_EMPTY_SCRIPT;
    bool parsed = ledge_source_from_bytes(&source, "input", bytes, length, &diagnostics) &&
                  ledge_replay_parse(replay, &source, &diagnostics);
    fuzz_check_messages(&diagnostics, parsed);
    ledge_source_free(&source);
    return parsed;
}

static void check_round_trip(const LedgeReplay *replay) {
    LedgeText first = {0};
    LedgeText second = {0};
    LedgeReplay copy;
    ledge_replay_format(replay, &first);
    fuzz_require(parse(&copy, ledge_text_string(&first), first.length), "a written replay can be read");
    ledge_replay_format(&copy, &second);
    fuzz_require(copy.ticks == replay->ticks &&
                     strcmp(ledge_text_string(&first), ledge_text_string(&second)) == 0,
                 "a written replay reads back the same");
    ledge_replay_free(&copy);
    ledge_text_free(&second);
    ledge_text_free(&first);
}

/* Only a header or a further player can change how the level plays, and loading it costs far more than
 * reading a script. */
static void play(const LedgeReplay *replay, const uint8_t *bytes, size_t length) {
    const LedgeProgress fresh = LEDGE_NEW_PROGRESS;
    if (!replay->has_physics && !replay->extras && memcmp(&replay->start, &fresh, sizeof fresh) == 0) {
        return;
    }
    LedgeLoadOptions options = fuzz_load_options();
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level = ledge_level_load_string("level.json", level_text, &options, &diagnostics);
    fuzz_require(level != NULL, "the target's own level loads");
    ledge_replay_prepare(replay, "input", level, false, &diagnostics);
    fuzz_check_messages(&diagnostics, diagnostics.errors == 0);
    LedgeWorld *world = ledge_replay_create_world(replay, level);
    LedgeReplayCursor cursor = {0};
    for (int tick = 0; world && tick < LEDGE_TICKS_PER_SECOND; tick++) {
        LedgePartyInput input = ledge_replay_next_party(replay, &cursor);
        input.buttons[0] |= LEDGE_BUTTON_RIGHT;
        ledge_party_step(world, &input);
    }
    ledge_world_destroy(world);
    fuzz_play(level, replay->start, bytes, length);
    ledge_level_destroy(level);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    LedgeReplay replay;
    if (parse(&replay, bytes, length)) {
        check_round_trip(&replay);
        play(&replay, bytes, length);
    }
    ledge_replay_free(&replay);
    return 0;
}
