/* What a replay holds for further players: how they start, and their input. */
#include "analysis/replay_header.h"

#include <inttypes.h>
#include <string.h>

/* ---- Those who are there from the start ---- */

static const LedgeReplayEntrant *find_entrant(const LedgeReplay *replay, int32_t number) {
    bool may_play = replay->extras && number > 0 && number < LEDGE_PLAYER_LIMIT;
    return may_play && replay->extras->entrants[number].plays ? &replay->extras->entrants[number] : NULL;
}

static bool keep_name(LedgeReplayExtras *extras, const char **name) {
    return !*name || (*name = ledge_arena_copy_text(&extras->carry.names, *name)) != NULL;
}

static bool put_entrant(LedgeReplay *replay, int32_t number, const char *kind, LedgeProgress progress) {
    LedgeReplayExtras *extras = ledge_replay_extras(replay);
    if (!extras || !keep_name(extras, &kind)) {
        return false;
    }
    progress.checkpoint = LEDGE_NONE;
    extras->entrants[number] = (LedgeReplayEntrant){true, kind, progress};
    return true;
}

static void forget_entrant(LedgeReplayExtras *extras, int32_t number) {
    uint32_t kept = 0;
    for (uint32_t index = 0; index < extras->carry.list.count; index++) {
        if (extras->carry.list.items[index].player != number) {
            extras->carry.list.items[kept++] = extras->carry.list.items[index];
        }
    }
    extras->carry.list.count = kept;
    extras->entrants[number] = (LedgeReplayEntrant){0};
}

bool ledge_replay_set_entrant(LedgeReplay *replay, const LedgeLevel *level, int32_t number,
                              const LedgeEntrant *entrant) {
    if (number < 1 || number >= LEDGE_PLAYER_LIMIT) {
        return false;
    }
    if (replay->extras) {
        forget_entrant(replay->extras, number);
    }
    return !entrant || (put_entrant(replay, number, entrant->kind, entrant->progress) &&
                        ledge_carry_add_arrival(&replay->extras->carry, level, number, entrant->abilities,
                                                entrant->damage));
}

bool ledge_replay_set_entrant_kind(LedgeReplay *replay, int32_t number, const char *kind) {
    return put_entrant(replay, number, kind, replay->extras->entrants[number].progress);
}

LedgeProgress *ledge_replay_entrant_progress(LedgeReplay *replay, int32_t number) {
    if (number == 0) {
        return &replay->start;
    }
    return find_entrant(replay, number) ? &replay->extras->entrants[number].progress : NULL;
}

int32_t ledge_replay_player_count(const LedgeReplay *replay) {
    int32_t count = 1;
    for (int32_t number = 1; number < LEDGE_PLAYER_LIMIT; number++) {
        count += find_entrant(replay, number) != NULL;
    }
    return count;
}

bool ledge_replay_copy_entrants(LedgeReplay *replay, const LedgeReplay *model) {
    bool copied = true;
    for (int32_t number = 1; copied && number < LEDGE_PLAYER_LIMIT; number++) {
        const LedgeReplayEntrant *entrant = find_entrant(model, number);
        copied = !entrant || put_entrant(replay, number, entrant->kind, entrant->progress);
    }
    return copied;
}

/* The first player starts with all that has been won, so nothing is lost with one who leaves. */
bool ledge_replay_resume_entrants(LedgeReplay *replay, const LedgeWorld *world) {
    bool added = true;
    for (int32_t number = 1; added && number < LEDGE_PLAYER_LIMIT; number++) {
        const LedgeEntity *self = ledge_party_entity(world, number);
        LedgeProgress progress = LEDGE_NEW_PROGRESS;
        if (self && ledge_party_presence(world, number) != LEDGE_DEAD) {
            progress.form = ledge_party_player(world, number)->progress.form;
        }
        added = !self || put_entrant(replay, number, ledge_entity_kind(world, self)->name, progress);
    }
    return added;
}

bool ledge_replay_add_entrants(const LedgeReplay *replay, LedgeWorld *world) {
    bool added = true;
    for (int32_t number = 1; added && number < LEDGE_PLAYER_LIMIT; number++) {
        const LedgeReplayEntrant *entrant = find_entrant(replay, number);
        added = !entrant || ledge_party_add_carrying(world, number, entrant->kind, entrant->progress,
                                                     &replay->extras->carry);
    }
    return added;
}

bool ledge_replay_check_parts(const LedgeReplay *replay, LedgeDiagnostics *diagnostics) {
    const LedgeReplayExtras *extras = replay->extras;
    int32_t count = ledge_replay_player_count(replay);
    for (int32_t number = 1; extras && number < LEDGE_PLAYER_LIMIT; number++) {
        if (extras->parts[number].used && !find_entrant(replay, number)) {
            ledge_report(diagnostics, LEDGE_ERROR, &extras->source, extras->parts[number].offset,
                         "this starts the buttons of player %" PRId32 ", but the run has %" PRId32
                         " player%s; give --players %" PRId32 ", or have them \"join\"",
                         number + 1, count, count == 1 ? "" : "s", number + 1);
            return false;
        }
    }
    return true;
}

/* ---- Input ---- */

LedgePartyInput ledge_replay_input(const LedgeReplay *replay, uint32_t stretch) {
    if (replay->extras && stretch < replay->extras->inputs.count) {
        return replay->extras->inputs.items[stretch];
    }
    return (LedgePartyInput){.buttons = {replay->stretches.items[stretch].buttons}};
}

static bool is_same_input(const LedgePartyInput *first, const LedgePartyInput *second) {
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        const char *kinds[] = {first->kinds[number], second->kinds[number]};
        bool same_kind = kinds[0] && kinds[1] ? strcmp(kinds[0], kinds[1]) == 0 : kinds[0] == kinds[1];
        if (first->buttons[number] != second->buttons[number] ||
            first->joins[number] != second->joins[number] ||
            first->leaves[number] != second->leaves[number] || (first->joins[number] && !same_kind)) {
            return false;
        }
    }
    return true;
}

static bool is_first_alone(const LedgePartyInput *input) {
    return is_same_input(input, &(LedgePartyInput){.buttons = {input->buttons[0]}});
}

/* Keeps the input of the stretch that is about to be added. */
static bool keep_input(LedgeReplay *replay, LedgePartyInput input) {
    LedgeReplayExtras *extras = ledge_replay_extras(replay);
    bool kept = extras && LEDGE_LIST_RESERVE(extras->inputs, replay->stretches.count + 1) &&
                LEDGE_LIST_RESERVE(replay->stretches, replay->stretches.count + 1);
    for (int32_t number = 0; kept && number < LEDGE_PLAYER_LIMIT; number++) {
        input.kinds[number] = input.joins[number] ? input.kinds[number] : NULL;
        kept = keep_name(extras, &input.kinds[number]);
    }
    while (kept && extras->inputs.count <= replay->stretches.count) {
        uint32_t next = extras->inputs.count;
        extras->inputs.items[next] =
            next < replay->stretches.count ? ledge_replay_input(replay, next) : input;
        extras->inputs.count++;
    }
    return kept;
}

bool ledge_replay_append_party(LedgeReplay *replay, const LedgePartyInput *input, int32_t ticks) {
    if (ticks <= 0 || ticks > LEDGE_REPLAY_TICK_LIMIT - replay->ticks) {
        return ticks == 0;
    }
    uint32_t count = replay->stretches.count;
    LedgePartyInput last = count > 0 ? ledge_replay_input(replay, count - 1) : *input;
    if (count > 0 && is_same_input(&last, input)) {
        replay->stretches.items[count - 1].ticks += ticks;
    } else if ((!is_first_alone(input) && !keep_input(replay, *input)) ||
               !LEDGE_LIST_APPEND(replay->stretches, (LedgeStretch){ticks, input->buttons[0]})) {
        return false;
    }
    replay->ticks += ticks;
    return true;
}

LedgePartyInput ledge_replay_next_party(const LedgeReplay *replay, LedgeReplayCursor *cursor) {
    LedgePartyInput input = {0};
    if (cursor->stretch < replay->stretches.count) {
        input = ledge_replay_input(replay, cursor->stretch);
        ledge_replay_next(replay, cursor);
    }
    return input;
}

bool ledge_replay_has_party(const LedgeReplay *replay) {
    bool found = ledge_replay_player_count(replay) > 1;
    for (uint32_t index = 0; replay->extras && !found && index < replay->extras->inputs.count; index++) {
        for (int32_t number = 1; number < LEDGE_PLAYER_LIMIT; number++) {
            found |= replay->extras->inputs.items[index].joins[number];
        }
    }
    return found;
}
