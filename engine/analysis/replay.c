/* Recording and playing replays. Their files are read in replay_read.c and written in replay_write.c. */
#include "analysis/replay_header.h"

#include <stdlib.h>
#include <string.h>

void ledge_replay_start(LedgeReplay *replay, const LedgeLevel *level, LedgeProgress progress) {
    *replay = (LedgeReplay){.start = progress,
                            .has_level_hash = true,
                            .level_hash = level->hash,
                            .has_physics = true,
                            .physics = level->physics};
    /* The numbers are what counts, so a name that does not fit is left out. */
    if (level->physics_name && strlen(level->physics_name) < sizeof replay->physics_name) {
        memcpy(replay->physics_name, level->physics_name, strlen(level->physics_name));
    }
}

bool ledge_replay_append(LedgeReplay *replay, LedgeButtons buttons, int32_t ticks) {
    if (ticks <= 0 || ticks > LEDGE_REPLAY_TICK_LIMIT - replay->ticks) {
        return ticks == 0;
    }
    uint32_t count = replay->stretches.count;
    if (count > 0 && replay->stretches.items[count - 1].buttons == buttons) {
        replay->stretches.items[count - 1].ticks += ticks;
    } else if (!LEDGE_LIST_APPEND(replay->stretches, (LedgeStretch){ticks, buttons})) {
        return false;
    }
    replay->ticks += ticks;
    return true;
}

void ledge_replay_truncate(LedgeReplay *replay, int32_t ticks) {
    while (replay->ticks > ticks && replay->stretches.count > 0) {
        LedgeStretch *last = &replay->stretches.items[replay->stretches.count - 1];
        int32_t cut = ledge_min(last->ticks, replay->ticks - ticks);
        last->ticks -= cut;
        replay->ticks -= cut;
        replay->stretches.count -= last->ticks == 0;
        replay->has_final_hash = false;
    }
}

void ledge_replay_finish(LedgeReplay *replay, const LedgeWorld *world) {
    replay->has_final_hash = true;
    replay->final_hash = ledge_world_hash(world);
}

bool ledge_replay_copy(LedgeReplay *copy, const LedgeReplay *replay) {
    *copy = *replay;
    memset(&copy->stretches, 0, sizeof copy->stretches);
    for (uint32_t index = 0; index < replay->stretches.count; index++) {
        if (!LEDGE_LIST_APPEND(copy->stretches, replay->stretches.items[index])) {
            ledge_replay_free(copy);
            return false;
        }
    }
    return true;
}

void ledge_replay_free(LedgeReplay *replay) {
    free(replay->stretches.items);
    *replay = LEDGE_EMPTY_SCRIPT;
}

/* The recorded numbers. One that the file leaves out is the level's own. */
static LedgePhysics recorded_physics(const LedgeReplay *replay, const LedgeLevel *level) {
    if (!replay->has_physics) {
        return level->physics;
    }
    LedgePhysics physics = level->physics;
    LedgePhysics recorded = replay->physics;
    for (const LedgeParameter *field = ledge_physics_parameters; field->name; field++) {
        if (*ledge_replay_field(&recorded, field) != LEDGE_UNSET) {
            *ledge_replay_field(&physics, field) = *ledge_replay_field(&recorded, field);
        }
    }
    return physics;
}

bool ledge_replay_prepare(const LedgeReplay *replay, const char *path, LedgeLevel *level, bool keep_physics,
                          LedgeDiagnostics *diagnostics) {
    LedgePhysics own = level->physics;
    LedgePhysics recorded = recorded_physics(replay, level);
    bool same_physics = memcmp(&own, &recorded, sizeof own) == 0;

    /* The hash covers the physics, so only under the recorded ones does it tell about the rest. */
    if (!same_physics) {
        ledge_level_set_physics(level, recorded);
    }
    bool same_level = !replay->has_level_hash || replay->level_hash == level->hash;
    if (!same_level) {
        ledge_report_file(diagnostics, LEDGE_WARNING, path,
                          "the level or its definitions have changed since this replay was recorded, so the "
                          "run may go differently");
    }
    if (same_physics) {
        return same_level;
    }
    if (keep_physics) {
        ledge_level_set_physics(level, own);
        ledge_report_file(diagnostics, LEDGE_WARNING, path,
                          "this replay was recorded with other physics, so the run may go differently");
        return false;
    }
    if (!replay->physics_chosen) {
        ledge_report_file(diagnostics, LEDGE_WARNING, path,
                          "the level's physics have changed since this replay was recorded; playing with the "
                          "recorded ones");
    }
    level->physics_name = ledge_arena_copy_text(&level->arena, replay->physics_name);
    return same_level;
}

LedgeReplayCursor ledge_replay_seek(const LedgeReplay *replay, int32_t ticks) {
    LedgeReplayCursor cursor = {0, ticks};
    while (cursor.stretch < replay->stretches.count &&
           cursor.ticks >= replay->stretches.items[cursor.stretch].ticks) {
        cursor.ticks -= replay->stretches.items[cursor.stretch++].ticks;
    }
    return cursor;
}

LedgeOutcome ledge_replay_run(const LedgeReplay *replay, LedgeWorld *world) {
    LedgeOutcome outcome = LEDGE_PLAYING;
    LedgeReplayCursor cursor = {0};
    for (int32_t tick = 0; tick < replay->ticks && outcome == LEDGE_PLAYING; tick++) {
        outcome = ledge_world_step(world, ledge_replay_next(replay, &cursor));
    }
    return outcome;
}
