#include "support/scenario.h"

#include "ledge/cast.h"
#include "ledge/load.h"

#include <stdlib.h>
#include <string.h>

static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
static const LedgeLoadOptions options = {.extensions = extensions};

/* cmocka's failure never returns either, but the analyser cannot tell. */
static _Noreturn void give_up(const LedgeDiagnostics *diagnostics, const char *reason) {
    if (diagnostics) {
        ledge_diagnostics_print(diagnostics, stderr, false);
    }
    fail_msg("%s", reason);
    abort();
}

static LedgeLevel *checked(LedgeLevel *level, LedgeDiagnostics *diagnostics) {
    if (!level) {
        give_up(diagnostics, "the level does not load");
    }
    ledge_diagnostics_free(diagnostics);
    return level;
}

LedgeLevel *scenario_level(const char *const *rows, const char *keys) {
    LedgeText text = {0};
    ledge_text_append(&text, "{\"tiles\": [\n");
    for (; *rows; rows++) {
        ledge_text_append_quoted(&text, *rows);
        ledge_text_append(&text, ",\n");
    }
    ledge_text_append(&text, keys && strstr(keys, "'physics'") ? "],\n" : "], \"physics\": \"classic\",\n");
    for (; keys && *keys; keys++) {
        ledge_text_append_bytes(&text, *keys == '\'' ? "\"" : keys, 1);
    }
    ledge_text_append(&text, "\n}");
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level =
        ledge_level_load_string("scenario.json", ledge_text_string(&text), &options, &diagnostics);
    ledge_text_free(&text);
    return checked(level, &diagnostics);
}

LedgeLevel *scenario_level_file(const char *name) {
    LedgeText path = {0};
    ledge_text_format(&path, "%s/%s", SOURCE_ROOT, name);
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level = ledge_level_load(ledge_text_string(&path), &options, &diagnostics);
    ledge_text_free(&path);
    return checked(level, &diagnostics);
}

static void record(Scenario *run) {
    const LedgeEntity *player = ledge_player_entity(run->world);
    const LedgeBody *body = &player->body;
    Frame frame = {.box = body->box,
                   .bottom = ledge_box_bottom(body->box),
                   .vx = body->vx,
                   .vy = body->vy,
                   .state = (LedgePlayerState)player->machine.state,
                   .standing = ledge_body_is_standing(body),
                   .outcome = (LedgeOutcome)ledge_player(run->world)->outcome};
    assert_true(LEDGE_LIST_APPEND(run->frames, frame));
    for (uint32_t index = 0; index < run->world->events.count; index++) {
        assert_true(LEDGE_LIST_APPEND(run->events, run->world->events.items[index]));
    }
}

Scenario *scenario_start_level(LedgeLevel *level, LedgeProgress progress) {
    Scenario *run = calloc(1, sizeof *run);
    LedgeWorld *world = ledge_world_create(level, progress);
    if (!run || !world) {
        give_up(NULL, "out of memory");
    }
    run->level = level;
    run->world = world;
    record(run);
    return run;
}

Scenario *scenario_start(const char *const *rows, const char *keys) {
    return scenario_start_level(scenario_level(rows, keys), LEDGE_NEW_PROGRESS);
}

void scenario_resume(Scenario *run) {
    LedgeReplay replay;
    LedgeText text = {0};
    LedgeSource source;
    LedgeDiagnostics diagnostics = {0};
    assert_true(ledge_replay_resume(&replay, run->world));
    ledge_replay_format(&replay, &text);
    ledge_replay_free(&replay);
    assert_true(ledge_source_from_bytes(&source, "run", text.data, text.length, NULL));
    ledge_replay_parse(&replay, &source, &diagnostics);
    assert_true(ledge_replay_prepare(&replay, "run", run->level, false, &diagnostics));
    assert_int_equal(diagnostics.count, 0);
    ledge_world_destroy(run->world);
    run->world = ledge_replay_create_world(&replay, run->level);
    ledge_replay_free(&replay);
    ledge_source_free(&source);
    ledge_text_free(&text);
    ledge_diagnostics_free(&diagnostics);
}

void scenario_end(Scenario *run) {
    ledge_world_destroy(run->world);
    ledge_level_destroy(run->level);
    free(run->frames.items);
    free(run->events.items);
    free(run);
}

const Frame *scenario_now(const Scenario *run) {
    return &run->frames.items[run->frames.count - 1];
}

static void step(Scenario *run, LedgePartyInput input) {
    if (scenario_now(run)->outcome == LEDGE_PLAYING) {
        ledge_party_step(run->world, &input);
        record(run);
    }
}

void scenario_step(Scenario *run, LedgeButtons buttons) {
    step(run, (LedgePartyInput){.buttons = {buttons}});
}

void scenario_play(Scenario *run, const char *script) {
    LedgeText lines = {0};
    for (; *script; script++) {
        ledge_text_append_bytes(&lines, *script == ',' ? "\n" : script, 1);
    }
    LedgeDiagnostics diagnostics = {0};
    LedgeSource source;
    LedgeReplay replay;
    if (!ledge_source_from_bytes(&source, "script", ledge_text_string(&lines), lines.length, &diagnostics) ||
        !ledge_replay_parse(&replay, &source, &diagnostics)) {
        give_up(&diagnostics, "the script does not parse");
    }
    LedgeReplayCursor cursor = {0};
    for (int32_t tick = 0; tick < replay.ticks; tick++) {
        step(run, ledge_replay_next_party(&replay, &cursor));
    }
    ledge_replay_free(&replay);
    ledge_source_free(&source);
    ledge_diagnostics_free(&diagnostics);
    ledge_text_free(&lines);
}

int32_t scenario_play_until(Scenario *run, LedgeButtons buttons, LedgePlayerState state) {
    for (int32_t ticks = 1; ticks <= 60 * LEDGE_TICKS_PER_SECOND; ticks++) {
        scenario_step(run, buttons);
        if (scenario_now(run)->state == state) {
            return ticks;
        }
    }
    give_up(NULL, "the player never reached the state");
}

LedgeFixed scenario_rise(const Scenario *run) {
    LedgeFixed highest = run->frames.items[0].bottom;
    for (uint32_t tick = 0; tick < run->frames.count; tick++) {
        highest = ledge_min(highest, run->frames.items[tick].bottom);
    }
    return run->frames.items[0].bottom - highest;
}

int32_t scenario_ticks_in(const Scenario *run, LedgePlayerState state) {
    int32_t count = 0;
    for (uint32_t tick = 1; tick < run->frames.count; tick++) {
        count += run->frames.items[tick].state == state;
    }
    return count;
}

static bool is_named(const Scenario *run, uint32_t index, const char *kind) {
    return strcmp(ledge_entity_kind(run->world, &run->world->entities.items[index])->name, kind) == 0;
}

LedgeEntity *scenario_entity(const Scenario *run, const char *kind) {
    for (uint32_t index = 0; index < run->world->entities.count; index++) {
        if (is_named(run, index, kind)) {
            return &run->world->entities.items[index];
        }
    }
    return NULL;
}

int32_t scenario_count_entities(const Scenario *run, const char *kind) {
    int32_t count = 0;
    for (uint32_t index = 0; index < run->world->entities.count; index++) {
        count += is_named(run, index, kind);
    }
    return count;
}

const char *scenario_block(const Scenario *run, int32_t column, int32_t row) {
    const LedgeBlock *block = ledge_block_at(run->world, (LedgeCell){column, row});
    return block ? block->name : "outside";
}

int32_t scenario_count_events(const Scenario *run, LedgeEventType type, const char *name) {
    int32_t count = 0;
    for (uint32_t index = 0; index < run->events.count; index++) {
        const LedgeEvent *event = &run->events.items[index];
        count += event->type == type &&
                 (event->name && name ? strcmp(event->name, name) == 0 : event->name == name);
    }
    return count;
}

void scenario_assert_between(int64_t value, int64_t lowest, int64_t highest, const char *file, int line) {
    if (value < lowest || value > highest) {
        print_error("%lld is not from %lld to %lld (as pixels: %.3f, from %.3f to %.3f)\n", (long long)value,
                    (long long)lowest, (long long)highest, (double)value / LEDGE_ONE,
                    (double)lowest / LEDGE_ONE, (double)highest / LEDGE_ONE);
        _fail(file, line);
    }
}
