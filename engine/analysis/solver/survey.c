#include "analysis/solver/survey.h"

#include "analysis/solver/survey_parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    THRESHOLD_LIMIT = 1 << 20, /* of coins, or of what a counter counts */
    TRIAL_AMOUNT = 1000,       /* enough to see some taken */
    COUNTER_CAP = 64,          /* of keys or the like, though each lock asks for only one */
    CLOCK_TRIAL = 600,         /* the ticks over which a condition is watched */
};

static LedgePlace place_of(LedgeRoomCell place) {
    return (LedgePlace){place.area, {ledge_cell_edge(place.cell.column), ledge_cell_edge(place.cell.row)}};
}

/* Starts the scratch world afresh, with the player in a cell that is made this block. */
static LedgeFiring start_trial(const LedgeSurvey *survey, LedgeRoomCell place, int32_t block,
                               LedgeTrigger trigger) {
    LedgeWorld *world = survey->world;
    ledge_world_restore(world, survey->start);
    ledge_world_move_player(world, place_of(place));
    uint32_t index = ledge_area_index(&world->area, place.cell);
    ledge_world_set_tile(world, index, block);
    LedgeEntity *player = ledge_player_entity(world);
    player->body.flags &= (uint16_t)~LEDGE_BODY_TELEPORTED;
    return (LedgeFiring){world, player, trigger, place.area, place.cell, index, NULL};
}

static LedgeFiring start_trial_anywhere(const LedgeSurvey *survey, int32_t block, LedgeTrigger trigger) {
    return start_trial(survey, (LedgeRoomCell){0}, block, trigger);
}

static void run_actions(const LedgeFiring *firing, const LedgeRule *rule) {
    for (size_t index = 0; index < rule->action_count; index++) {
        rule->actions[index].action->run(firing, rule->actions[index].arguments);
    }
}

bool ledge_survey_is_won(const LedgeSurvey *survey, const LedgeWorld *world) {
    return ledge_player(world)->outcome == LEDGE_WON &&
           (!survey->aim.exit || strcmp(ledge_world_exit(world), survey->aim.exit) == 0);
}

bool ledge_survey_wins_at(const LedgeSurvey *survey, LedgeRoomCell place) {
    ledge_world_restore(survey->world, survey->start);
    ledge_world_move_player(survey->world, place_of(place));
    return ledge_world_step(survey->world, 0) == LEDGE_WON;
}

bool ledge_survey_destination(const LedgeSurvey *survey, LedgeRoomCell place, int32_t block,
                              const LedgeRule *rule, LedgeRoomCell *destination) {
    LedgeFiring firing = start_trial(survey, place, block, rule->trigger);
    run_actions(&firing, rule);
    int32_t next_area = ledge_player(firing.world)->next_area;
    if (firing.actor->machine.state == LEDGE_PLAYER_ENTER) {
        *destination = ledge_place_cell(ledge_player(firing.world)->warp.to);
        return true;
    }
    *destination = (LedgeRoomCell){next_area == LEDGE_NONE ? place.area : next_area,
                                   ledge_foot_cell(firing.actor->body.box)};
    return firing.actor->body.flags & LEDGE_BODY_TELEPORTED;
}

bool ledge_survey_is_on_plate(const LedgeSurvey *survey, const LedgeWorld *world, const LedgeBody *body) {
    const LedgeEntity *carrier = ledge_world_find(world, body->carrier);
    const LedgeArea *area = carrier ? ledge_entity_cells(world, carrier) : &world->area;
    LedgeVector corner =
        carrier ? (LedgeVector){carrier->body.box.x, carrier->body.box.y} : (LedgeVector){0, 0};
    LedgeCell cell =
        ledge_cell_at((LedgeVector){body->box.x - corner.x, ledge_box_bottom(body->box) - corner.y});
    for (; area && ledge_area_contains(area, cell) &&
           ledge_cell_edge(cell.column) < ledge_box_right(body->box) - corner.x;
         cell.column++) {
        uint32_t index = ledge_area_index(area, cell);
        if (survey->blocks[world->map->cells[index]].advances &&
            world->cells[index] != world->map->cells[index]) {
            return true;
        }
    }
    return false;
}

/* ---- What conditions read ---- */

static bool holds(const LedgeFiring *firing, const LedgeRuleCondition *test) {
    /* The same luck each time, so that only what was varied can change the answer. */
    firing->world->state.random = 0;
    return test->condition->holds(firing, test->arguments);
}

/* The least value at which a condition answers otherwise than at 0, or 0 if none is found. */
static int32_t threshold(const LedgeFiring *firing, const LedgeRuleCondition *test, int32_t *value) {
    *value = 0;
    bool at_zero = holds(firing, test);
    int32_t low = 0;
    int32_t high = 1;
    for (*value = high; high <= THRESHOLD_LIMIT && holds(firing, test) == at_zero; *value = high) {
        low = high;
        high += high < 64 ? 1 : high;
    }
    while (high <= THRESHOLD_LIMIT && high - low > 1) {
        *value = low + (high - low) / 2;
        if (holds(firing, test) == at_zero) {
            low = *value;
        } else {
            high = *value;
        }
    }
    *value = 0;
    return high <= THRESHOLD_LIMIT ? high : 0;
}

static void study_condition(LedgeSurvey *survey, const LedgeFiring *firing, const LedgeRuleCondition *test,
                            LedgeBlockFacts *facts) {
    LedgeWorld *world = firing->world;
    LedgePlayer *player = ledge_player(world);
    int32_t price = threshold(firing, test, &player->progress.coins);
    facts->has_price |= price > 0;
    survey->coins_wanted = ledge_min(survey->coins_wanted + price, THRESHOLD_LIMIT);
    for (LedgeReferences walk = ledge_references(test->condition->parameters, test->arguments);
         ledge_next_reference(&walk);) {
        if (walk.type == LEDGE_COUNTER) {
            int32_t wanted =
                ledge_max(COUNTER_CAP, threshold(firing, test, ledge_world_counter(world, walk.index)));
            survey->counts_wanted[walk.index] = ledge_max(survey->counts_wanted[walk.index], wanted);
            facts->has_price = true;
        }
    }
    bool usually = holds(firing, test);
    facts->random |= world->state.random != 0 ? 1U << firing->trigger : 0;
    for (uint32_t button = 1; button <= LEDGE_BUTTON_ACTION; button <<= 1) {
        player->held = player->pressed = button;
        survey->buttons_read |= holds(firing, test) != usually ? button : 0;
    }
    player->held = player->pressed = 0;
    for (world->state.tick = CLOCK_TRIAL; world->state.tick > 0; world->state.tick--) {
        survey->reads_clock |= holds(firing, test) != usually;
    }
}

void ledge_survey_condition(LedgeSurvey *survey, const LedgeRuleCondition *test) {
    LedgeFiring firing = start_trial_anywhere(survey, 0, LEDGE_ON_TIMER);
    study_condition(survey, &firing, test, &(LedgeBlockFacts){0});
}

static void study_conditions(LedgeSurvey *survey, int32_t block) {
    const LedgeBlock *type = &survey->level->blocks[block];
    for (size_t number = 0; number < type->rule_count; number++) {
        const LedgeRule *rule = &type->rules[number];
        for (size_t index = 0; index < rule->condition_count; index++) {
            LedgeFiring firing = start_trial_anywhere(survey, block, rule->trigger);
            study_condition(survey, &firing, &rule->conditions[index], &survey->blocks[block]);
        }
    }
}

/* ---- What actions do ---- */

static bool spawns_role(const LedgeLevel *level, const LedgeRule *rule, LedgeRole role) {
    for (size_t index = 0; index < rule->action_count; index++) {
        const LedgeRuleAction *step = &rule->actions[index];
        for (LedgeReferences walk = ledge_references(step->action->parameters, step->arguments);
             ledge_next_reference(&walk);) {
            if (walk.type == LEDGE_ENTITY && level->kinds[walk.index].type->role == role) {
                return true;
            }
        }
    }
    return false;
}

static bool any_switch_is_on(const LedgeWorld *world) {
    for (int32_t index = 0; index < (int32_t)world->map->switch_count; index++) {
        if (ledge_world_switch(world, index)) {
            return true;
        }
    }
    return false;
}

/* Notes what a rule has done to a player who had TRIAL_AMOUNT of everything. Returns whether it gave
 * anything. */
static bool note_gains(const LedgeSurvey *survey, LedgeBlockFacts *facts) {
    const LedgePlayer *player = ledge_player(survey->world);
    bool switched = any_switch_is_on(survey->world);
    bool counted = false;
    for (int32_t counter = 0; counter < (int32_t)survey->level->counter_count; counter++) {
        int32_t value = *ledge_world_counter(survey->world, counter);
        counted |= value > TRIAL_AMOUNT;
        facts->advances |= value != TRIAL_AMOUNT && survey->counts_wanted[counter] > 0;
    }
    for (int32_t variable = survey->first_extension_variable; variable < survey->variable_count; variable++) {
        facts->advances |= ledge_survey_variables(survey->world)[variable] != 0;
    }
    const LedgeEntity *self = ledge_player_entity(survey->world);
    for (int32_t ability = 0; ability < (int32_t)survey->level->ability_count; ability++) {
        facts->advances |=
            ledge_player_has_ability(survey->world, self, ability) && !survey->starts_with[ability];
    }
    facts->gives_coins |= player->progress.coins > TRIAL_AMOUNT;
    facts->advances |= switched || player->progress.coins < TRIAL_AMOUNT;
    /* A counter that goes with a switch is part of a mechanism, and no prize. */
    return player->progress.coins > TRIAL_AMOUNT || (counted && !switched) || player->progress.lives > 0;
}

static bool grows_player(const LedgeSurvey *survey, int32_t block, const LedgeRule *rule) {
    LedgeFiring firing = start_trial_anywhere(survey, block, rule->trigger);
    ledge_player(firing.world)->progress.form = LEDGE_FORM_SMALL;
    run_actions(&firing, rule);
    return ledge_player(firing.world)->progress.form != LEDGE_FORM_SMALL;
}

static void study_rule(LedgeSurvey *survey, int32_t block, const LedgeRule *rule, bool certain) {
    const LedgeLevel *level = survey->level;
    LedgeBlockFacts *facts = &survey->blocks[block];
    uint32_t trigger = 1U << rule->trigger;
    bool makes_big = grows_player(survey, block, rule);
    LedgeFiring firing = start_trial_anywhere(survey, block, rule->trigger);
    LedgePlayer *player = ledge_player(firing.world);
    player->progress =
        (LedgeProgress){.form = LEDGE_FORM_BIG, .coins = TRIAL_AMOUNT, .checkpoint = LEDGE_NONE};
    for (int32_t counter = 0; counter < (int32_t)level->counter_count; counter++) {
        *ledge_world_counter(firing.world, counter) = TRIAL_AMOUNT;
    }
    run_actions(&firing, rule);

    bool gives_power = spawns_role(level, rule, LEDGE_ROLE_ITEM) || player->star > 0 || makes_big ||
                       player->progress.form > LEDGE_FORM_BIG;
    bool gives = note_gains(survey, facts) || gives_power;
    facts->gives_power |= gives_power;
    for (size_t index = 0; index < rule->action_count; index++) {
        facts->advances |=
            names_switch(rule->actions[index].action->parameters, rule->actions[index].arguments);
    }
    facts->gives |= gives ? trigger : 0;
    facts->gives_nothing |= gives ? 0 : trigger;
    facts->wins |=
        ledge_survey_is_won(survey, firing.world) || spawns_role(level, rule, LEDGE_ROLE_GOAL) ? trigger : 0;
    if (firing.world->cells[firing.index] != block) {
        facts->opens |= trigger;
    }
    if (!(rule->by & LEDGE_BY_PLAYER)) {
        /* A lever that takes a shell's blow is still the player's to work, by a pound or a throw. */
        facts->by_player |= rule->trigger == LEDGE_ON_HIT && facts->advances ? trigger : 0;
        return;
    }
    facts->by_player |= trigger;
    survey->reads_luck |=
        (facts->advances || facts->wins) && (facts->random & trigger) && rule->trigger != LEDGE_ON_TIMER;
    uint32_t gained =
        level->map.tiles[firing.world->cells[firing.index]].traits & ~level->map.tiles[block].traits;
    facts->builds |= (gained & (LEDGE_SOLID_TOP | LEDGE_ONE_WAY)) != 0;
    facts->kills |= certain && player->outcome == LEDGE_DIED ? trigger : 0;
    facts->hurts |= certain && player->invulnerable > 0 ? trigger : 0;
    facts->launch = ledge_max(facts->launch, -firing.actor->body.vy);
    if ((firing.actor->body.flags & LEDGE_BODY_TELEPORTED) ||
        firing.actor->machine.state == LEDGE_PLAYER_ENTER) {
        facts->teleports |= trigger;
    }
}

static void study_actions(LedgeSurvey *survey, int32_t block) {
    const LedgeBlock *type = &survey->level->blocks[block];
    uint32_t earlier = 0;
    for (size_t number = 0; number < type->rule_count; number++) {
        const LedgeRule *rule = &type->rules[number];
        uint32_t trigger = 1U << rule->trigger;
        study_rule(survey, block, rule, rule->condition_count == 0 && !(earlier & trigger));
        earlier |= trigger;
    }
}

/* ---- What a block can turn into ---- */

/* Adds to a block's facts those of another that it can become. Returns whether they changed. */
static bool absorb(LedgeSurvey *survey, int32_t block, int32_t other) {
    LedgeBlockFacts *facts = &survey->blocks[block];
    const LedgeBlockFacts *later = &survey->blocks[other];
    bool changed = (later->ever & ~facts->ever) || (facts->always & ~later->always);
    /* A step toward a lever, or a win, is itself one. */
    if ((later->advances || later->wins) && !facts->advances && facts->by_player && block != other) {
        facts->advances = changed = true;
    }
    facts->ever |= later->ever;
    facts->always &= later->always;
    return changed;
}

static bool absorb_successors(LedgeSurvey *survey, int32_t block) {
    const LedgeBlock *type = &survey->level->blocks[block];
    bool changed = false;
    for (size_t index = 0; index < type->while_count; index++) {
        changed |= absorb(survey, block, type->whiles[index].block);
    }
    if (type->spent != LEDGE_NONE && type->rule_count > 0) {
        changed |= absorb(survey, block, type->spent);
    }
    bool names_block = type->spent != LEDGE_NONE;
    for (size_t number = 0; number < type->rule_count; number++) {
        const LedgeRule *rule = &type->rules[number];
        for (size_t index = 0; index < rule->action_count; index++) {
            const LedgeRuleAction *step = &rule->actions[index];
            for (LedgeReferences walk = ledge_references(step->action->parameters, step->arguments);
                 ledge_next_reference(&walk);) {
                if (walk.type == LEDGE_BLOCK) {
                    names_block = true;
                    changed |= absorb(survey, block, walk.index);
                }
            }
        }
    }
    /* One that changes, or counts down its charges, without naming a block becomes the empty one. */
    if (!names_block && (survey->blocks[block].opens || type->charges > 1)) {
        changed |= absorb(survey, block, 0);
    }
    return changed;
}

static void study_changes(LedgeSurvey *survey) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t block = 0; block < (int32_t)survey->level->block_count; block++) {
            changed |= survey->level->block_is_used[block] && absorb_successors(survey, block);
        }
    }
}

/* ---- What C code reads ---- */

/* Whether the first goal refuses a player who has only just started. */
static bool is_goal_shut(const LedgeSurvey *survey) {
    const LedgeLevel *level = survey->level;
    for (uint32_t index = 0; index < level->map.spawn_count; index++) {
        const LedgeSpawn *spawn = &level->map.spawns[index];
        if (level->kinds[spawn->kind].type->role == LEDGE_ROLE_GOAL) {
            return !ledge_survey_wins_at(survey, ledge_place_cell(spawn->place));
        }
    }
    return false;
}

/* C code may read what no condition shows: its own state, counters that a kind names, and in a goal that does
 * not simply win, anything. */
static void study_hidden_readers(LedgeSurvey *survey) {
    const LedgeLevel *level = survey->level;
    bool is_shut = is_goal_shut(survey);
    survey->coins_wanted = is_shut ? TRIAL_AMOUNT : 0;
    for (int32_t variable = is_shut ? 0 : (int32_t)level->counter_count; variable < survey->variable_count;
         variable++) {
        survey->counts_wanted[variable] = COUNTER_CAP;
    }
    for (uint32_t index = 0; index < level->kind_count; index++) {
        const LedgeKind *kind = &level->kinds[index];
        for (LedgeReferences walk = ledge_references(kind->type->parameters, kind->settings);
             ledge_next_reference(&walk);) {
            if (level->kind_is_used[index] && walk.type == LEDGE_COUNTER) {
                survey->counts_wanted[walk.index] = COUNTER_CAP;
            }
        }
    }
}

bool ledge_survey_make(LedgeSurvey *survey, const LedgeLevel *level, LedgeSolveAim aim) {
    *survey = (LedgeSurvey){.level = level, .aim = aim, .world = ledge_replay_create_world(aim.start, level)};
    if (!survey->world) {
        return false;
    }
    LedgeArena *arena = &survey->arena;
    survey->start = ledge_arena_allocate(arena, ledge_world_snapshot_size(survey->world), 1);
    survey->starts_with = ledge_arena_allocate(arena, level->ability_count, sizeof *survey->starts_with);
    survey->blocks = ledge_arena_allocate(arena, level->block_count, sizeof *survey->blocks);
    survey->kinds = ledge_arena_allocate(arena, level->kind_count, sizeof *survey->kinds);
    const int32_t *extensions = ledge_extension_state(survey->world, level->extensions[0]);
    survey->first_extension_variable = (int32_t)(extensions - ledge_world_counter(survey->world, 0));
    survey->variable_count = survey->first_extension_variable;
    for (uint32_t index = 0; index < level->extension_count; index++) {
        survey->variable_count += (int32_t)((level->extensions[index]->state_size + 3) / sizeof(int32_t));
    }
    survey->counts_wanted =
        ledge_arena_allocate(arena, (size_t)survey->variable_count, sizeof *survey->counts_wanted);
    if (!survey->start || !survey->starts_with || !survey->blocks || !survey->kinds ||
        !survey->counts_wanted) {
        return false;
    }
    ledge_world_save(survey->world, survey->start);
    for (int32_t ability = 0; ability < (int32_t)level->ability_count; ability++) {
        survey->starts_with[ability] =
            ledge_player_has_ability(survey->world, ledge_player_entity(survey->world), ability);
    }
    study_hidden_readers(survey);
    for (int32_t block = 0; block < (int32_t)level->block_count; block++) {
        survey->blocks[block].ever = survey->blocks[block].always = level->map.tiles[block].traits;
        if (level->block_is_used[block] && level->blocks[block].rule_count > 0) {
            study_conditions(survey, block);
        }
    }
    ledge_survey_kinds(survey);
    for (int32_t block = 0; block < (int32_t)level->block_count; block++) {
        if (level->block_is_used[block] && level->blocks[block].rule_count > 0) {
            study_actions(survey, block);
        }
    }
    study_changes(survey);
    return true;
}

void ledge_survey_free(LedgeSurvey *survey) {
    ledge_world_destroy(survey->world);
    ledge_arena_free(&survey->arena);
}
