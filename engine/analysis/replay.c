/* Recording and playing replays. Their files are read in replay_read.c and written in replay_write.c. */
#include "analysis/replay_header.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(offsetof(LedgeReplay, physics_chosen) - offsetof(LedgeReplay, physics_name) == 64,
               "compiled programs depend on the layout of LedgeReplay");

LedgeReplayExtras *ledge_replay_extras(LedgeReplay *replay) {
    if (!replay->extras) {
        replay->extras = calloc(1, sizeof *replay->extras);
    }
    return replay->extras;
}

const char *ledge_replay_physics_name(const LedgeReplay *replay) {
    return replay->extras && replay->extras->long_physics_name ? replay->extras->long_physics_name
                                                               : replay->physics_name;
}

/* With a `level`, only what fits it is copied. */
static bool copy_carry(LedgeReplay *replay, const LedgeReplay *model, const LedgeLevel *level) {
    for (uint32_t index = 0; model->extras && index < model->extras->carry.list.count; index++) {
        const LedgeCarried *carried = &model->extras->carry.list.items[index];
        if ((!level || ledge_carried_misfit(carried, level) == LEDGE_FITS) &&
            !(ledge_replay_extras(replay) && ledge_carry_add(&replay->extras->carry, *carried))) {
            return false;
        }
    }
    return ledge_replay_copy_entrants(replay, model);
}

bool ledge_replay_set_physics_name(LedgeReplay *replay, const char *name) {
    (void)snprintf(replay->physics_name, sizeof replay->physics_name, "%s", name);
    if (strlen(name) < sizeof replay->physics_name) {
        return true;
    }
    LedgeReplayExtras *extras = ledge_replay_extras(replay);
    if (extras) {
        extras->long_physics_name = ledge_arena_copy_text(&extras->carry.names, name);
    }
    return extras && extras->long_physics_name;
}

const char *ledge_replay_player(const LedgeReplay *replay) {
    if (replay->extras && replay->extras->player) {
        return replay->extras->player;
    }
    return replay->has_level_hash ? "player" : NULL;
}

bool ledge_replay_set_player(LedgeReplay *replay, const char *player) {
    LedgeReplayExtras *extras = player ? ledge_replay_extras(replay) : NULL;
    if (extras) {
        extras->player = ledge_arena_copy_text(&extras->carry.names, player);
    }
    return !player || (extras && extras->player);
}

static LedgeProfile unset_tuning(void) {
    LedgeProfile tuning = {0};
    for (const LedgeParameter *field = ledge_profile_parameters; field->name; field++) {
        *ledge_replay_field(&tuning, field) = LEDGE_UNSET;
    }
    return tuning;
}

LedgeProfile ledge_replay_tuning(const LedgeReplay *replay) {
    LedgeProfile tuning = unset_tuning();
    if (replay->has_physics) {
        tuning.physics = replay->physics;
    }
    if (replay->has_physics && replay->extras && replay->extras->has_handling) {
        tuning.handling = replay->extras->handling;
    }
    return tuning;
}

bool ledge_replay_set_tuning(LedgeReplay *replay, LedgeProfile tuning) {
    LedgeHandling unset = unset_tuning().handling;
    bool needs_extras = memcmp(&tuning.handling, &unset, sizeof unset) != 0;
    replay->has_physics = !needs_extras || ledge_replay_extras(replay);
    replay->physics = tuning.physics;
    if (replay->extras) {
        replay->extras->has_handling = true;
        replay->extras->handling = tuning.handling;
    }
    return replay->has_physics;
}

static bool is_handling(const LedgeParameter *field) {
    return field->offset >= offsetof(LedgeProfile, handling);
}

/* Keys that are off are left out, so a version that does not know them can play the replay. */
static LedgeProfile tuning_of(const LedgeLevel *level) {
    LedgeProfile tuning = ledge_level_profile(level);
    for (const LedgeParameter *field = ledge_profile_parameters; field->name; field++) {
        if (is_handling(field) && *ledge_replay_field(&tuning, field) == 0) {
            *ledge_replay_field(&tuning, field) = LEDGE_UNSET;
        }
    }
    return tuning;
}

/* Ends the making of a replay, which is freed unless that succeeded. */
static bool keep_if(LedgeReplay *replay, bool succeeded) {
    if (!succeeded) {
        ledge_replay_free(replay);
    }
    return succeeded;
}

void ledge_replay_start(LedgeReplay *replay, const LedgeLevel *level, LedgeProgress progress) {
    *replay = (LedgeReplay){.start = progress, .has_level_hash = true, .level_hash = level->hash};
    /* If memory runs out, the profile's name and the level's hash have to do. */
    (void)ledge_replay_set_tuning(replay, tuning_of(level));
    (void)ledge_replay_set_player(replay, level->player);
    /* The numbers are what counts, so a name that does not fit is left out. */
    if (level->physics_name && strlen(level->physics_name) < sizeof replay->physics_name) {
        memcpy(replay->physics_name, level->physics_name, strlen(level->physics_name));
    }
}

bool ledge_replay_start_with(LedgeReplay *replay, const LedgeLevel *level, LedgeProgress progress,
                             const char *const *abilities, int32_t damage) {
    ledge_replay_start(replay, level, progress);
    return keep_if(replay, ledge_replay_extras(replay) &&
                               ledge_carry_add_arrival(&replay->extras->carry, level, 0, abilities, damage));
}

bool ledge_replay_resume(LedgeReplay *replay, const LedgeWorld *world) {
    ledge_replay_start(replay, world->level, ledge_party_progress(world));
    return keep_if(replay, ledge_replay_extras(replay) &&
                               ledge_carry_add_world(&replay->extras->carry, world) &&
                               ledge_replay_resume_entrants(replay, world));
}

bool ledge_replay_start_like(LedgeReplay *replay, const LedgeLevel *level, const LedgeReplay *model) {
    ledge_replay_start(replay, level, model->start);
    return keep_if(replay, copy_carry(replay, model, level));
}

bool ledge_replay_append(LedgeReplay *replay, LedgeButtons buttons, int32_t ticks) {
    return ledge_replay_append_party(replay, &(LedgePartyInput){.buttons = {buttons}}, ticks);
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
    if (replay->extras && replay->extras->inputs.count > replay->stretches.count) {
        replay->extras->inputs.count = replay->stretches.count;
    }
}

void ledge_replay_finish(LedgeReplay *replay, const LedgeWorld *world) {
    replay->has_final_hash = true;
    replay->final_hash = ledge_world_hash(world);
}

bool ledge_replay_copy(LedgeReplay *copy, const LedgeReplay *replay) {
    *copy = *replay;
    memset(&copy->stretches, 0, sizeof copy->stretches);
    copy->extras = NULL;
    copy->ticks = 0;
    bool copied = copy_carry(copy, replay, NULL) &&
                  ledge_replay_set_player(copy, replay->extras ? replay->extras->player : NULL) &&
                  ledge_replay_set_physics_name(copy, ledge_replay_physics_name(replay)) &&
                  (!replay->has_physics || ledge_replay_set_tuning(copy, ledge_replay_tuning(replay)));
    for (uint32_t index = 0; copied && index < replay->stretches.count; index++) {
        LedgePartyInput input = ledge_replay_input(replay, index);
        copied = ledge_replay_append_party(copy, &input, replay->stretches.items[index].ticks);
    }
    return keep_if(copy, copied);
}

void ledge_replay_free(LedgeReplay *replay) {
    if (replay->extras) {
        ledge_carry_free(&replay->extras->carry);
        ledge_source_free(&replay->extras->source);
        free(replay->extras->inputs.items);
        free(replay->extras);
    }
    free(replay->stretches.items);
    *replay = LEDGE_EMPTY_SCRIPT;
}

/* The recorded numbers. One that the file leaves out is the level's own; but a file that gives all of
 * LedgePhysics is a whole profile, and what that leaves out was off. */
static LedgeProfile recorded_profile(const LedgeReplay *replay, const LedgeLevel *level) {
    LedgeProfile profile = ledge_level_profile(level);
    LedgeProfile tuning = ledge_replay_tuning(replay);
    bool whole = true;
    for (const LedgeParameter *field = ledge_profile_parameters; field->name; field++) {
        int32_t value = *ledge_replay_field(&tuning, field);
        whole &= value != LEDGE_UNSET || is_handling(field);
        if (value != LEDGE_UNSET || whole) {
            *ledge_replay_field(&profile, field) = value != LEDGE_UNSET ? value : 0;
        }
    }
    return profile;
}

static void explain_unknown_value(LedgeText *text, const LedgeCarried *carried, const LedgeLevel *level) {
    LedgeSuggestion suggestion = {.given = carried->name};
    const char *name;
    for (uint32_t number = 0; (name = ledge_carried_value_name(level, carried->kind, number)); number++) {
        ledge_suggestion_offer(&suggestion, name);
    }
    ledge_text_format(text, "the level has no %s \"%s\"%s", ledge_carried_kind_names[carried->kind],
                      carried->name, suggestion.hint);
}

static void explain_misfit(LedgeText *text, LedgeMisfit misfit, const LedgeCarried *carried,
                           const LedgeLevel *level) {
    switch (misfit) {
    case LEDGE_MISFIT_NAME:
        explain_unknown_value(text, carried, level);
        break;
    case LEDGE_MISFIT_INDEX:
        ledge_text_format(text, "the index %" PRId32 " is too high for \"%s\"", carried->index,
                          carried->name);
        break;
    case LEDGE_MISFIT_ROOM:
        ledge_text_format(text, "the level has no room \"%s\"", carried->room);
        break;
    case LEDGE_MISFIT_CELL:
        ledge_text_format(text, "column %" PRId32 ", row %" PRId32 " is outside the room \"%s\"",
                          carried->cell.column, carried->cell.row, carried->room);
        break;
    case LEDGE_MISFIT_ENTITY:
        ledge_text_format(text, "the level places no \"%s\" in that cell", carried->name);
        break;
    default:
        ledge_text_format(text, "the level has no block \"%s\"",
                          misfit == LEDGE_MISFIT_BLOCK ? carried->name : carried->covered);
    }
}

/* Reports what the replay starts with and the level lacks. Returns whether all is there. */
static bool check_carry(const LedgeReplayExtras *extras, const char *path, const LedgeLevel *level,
                        LedgeSeverity severity, LedgeDiagnostics *diagnostics) {
    bool fits = true;
    LedgeText problem = {0};
    for (uint32_t index = 0; extras && index < extras->carry.list.count; index++) {
        const LedgeCarried *carried = &extras->carry.list.items[index];
        LedgeMisfit misfit = ledge_carried_misfit(carried, level);
        if (misfit == LEDGE_FITS) {
            continue;
        }
        ledge_text_clear(&problem);
        explain_misfit(&problem, misfit, carried, level);
        fits = false;
        if (extras->source.text) {
            ledge_report(diagnostics, severity, &extras->source, carried->offset, "%s",
                         ledge_text_string(&problem));
        } else {
            ledge_report_file(diagnostics, severity, path, "%s", ledge_text_string(&problem));
        }
    }
    ledge_text_free(&problem);
    return fits;
}

bool ledge_replay_prepare(const LedgeReplay *replay, const char *path, LedgeLevel *level, bool keep_physics,
                          LedgeDiagnostics *diagnostics) {
    LedgeProfile own = ledge_level_profile(level);
    LedgeProfile recorded = recorded_profile(replay, level);
    bool same_physics = memcmp(&own, &recorded, sizeof own) == 0;

    /* The hash covers the physics, so only under the recorded ones does it tell about the rest. */
    if (!same_physics) {
        ledge_level_set_profile(level, recorded);
    }
    bool same_level = !replay->has_level_hash || replay->level_hash == level->hash;
    if (!same_level) {
        ledge_report_file(diagnostics, LEDGE_WARNING, path,
                          "the level or its definitions have changed since this replay was recorded, so the "
                          "run may go differently");
    }
    same_level &=
        check_carry(replay->extras, path, level, same_level ? LEDGE_ERROR : LEDGE_WARNING, diagnostics);
    same_level &= ledge_replay_check_parts(replay, diagnostics);
    if (same_physics) {
        return same_level;
    }
    if (keep_physics) {
        ledge_level_set_profile(level, own);
        ledge_report_file(diagnostics, LEDGE_WARNING, path,
                          "this replay was recorded with other physics, so the run may go differently");
        return false;
    }
    if (!replay->physics_chosen) {
        ledge_report_file(diagnostics, LEDGE_WARNING, path,
                          "the level's physics have changed since this replay was recorded; playing with the "
                          "recorded ones");
    }
    level->physics_name = ledge_arena_copy_text(&level->arena, ledge_replay_physics_name(replay));
    return same_level;
}

LedgeWorld *ledge_replay_create_world(const LedgeReplay *replay, const LedgeLevel *level) {
    LedgeWorld *world =
        ledge_world_create_carrying(level, replay->start, replay->extras ? &replay->extras->carry : NULL);
    if (world && !ledge_replay_add_entrants(replay, world)) {
        ledge_world_destroy(world);
        return NULL;
    }
    return world;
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
        LedgePartyInput input = ledge_replay_next_party(replay, &cursor);
        outcome = ledge_party_step(world, &input);
    }
    return outcome;
}
