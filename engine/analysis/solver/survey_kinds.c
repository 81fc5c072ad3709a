/* The survey of kinds: which entities the player may have to beat, touch or wait for. */
#include "analysis/solver/survey_parts.h"
#include "ledge/behaviour.h"

#include <stdlib.h>

enum {
    KIND_TRIAL_LIMIT = 2000, /* rules, as each placed entity may have a kind of its own */
    SPAWN_DEPTH = 3,         /* makers of makers that count as helping */
};

/* Strikes one, and looks for a word that moves by one. */
static int32_t find_hit_word(const LedgeSurvey *survey, int32_t kind) {
    LedgeWorld *world = survey->world;
    ledge_world_restore(world, survey->start);
    /* A tick makes the room for new entities. */
    ledge_world_step(world, 0);
    LedgeEntity *entity = ledge_entity_spawn(world, kind, (LedgeVector){LEDGE_TILE, LEDGE_TILE}, 1);
    if (!entity) {
        return LEDGE_NONE;
    }
    LedgeEntity before = *entity;
    ledge_entity_strike(world, entity, LEDGE_BLOW_FIRE, 1);
    for (int32_t word = 0; word < LEDGE_ENTITY_DATA_WORDS; word++) {
        if (llabs((int64_t)entity->data[word] - before.data[word]) == 1) {
            return word;
        }
    }
    return LEDGE_NONE;
}

/* Those that need no owner can be tried as a block's are. */
static void study_kind_conditions(LedgeSurvey *survey, const LedgeRule *rule) {
    for (size_t index = 0; index < rule->condition_count; index++) {
        const LedgeRuleCondition *test = &rule->conditions[index];
        if (!(ledge_condition_effects(survey->level, test->condition) & LEDGE_NEEDS_OWNER)) {
            ledge_survey_condition(survey, test);
        }
    }
}

/* By its declared effects, since it cannot be tried without an owner. */
static void study_kind_action(const LedgeSurvey *survey, const LedgeRuleAction *step, LedgeKindFacts *facts) {
    const LedgeLevel *level = survey->level;
    uint32_t useful = LEDGE_WINS | LEDGE_SETS_SWITCHES | LEDGE_EMPOWERS | LEDGE_CHANGES_CELLS |
                      LEDGE_TELEPORTS_ACTOR | (survey->coins_wanted > 0 ? LEDGE_REWARDS : 0);
    facts->wins |= ledge_action_may(level, step->action, LEDGE_WINS);
    facts->advances |= ledge_action_may(level, step->action, useful);
    for (LedgeReferences walk = ledge_references(step->action->parameters, step->arguments);
         ledge_next_reference(&walk);) {
        if (walk.type == LEDGE_COUNTER) {
            facts->advances |= survey->counts_wanted[walk.index] > 0;
        } else if (walk.type == LEDGE_ENTITY) {
            LedgeRole role = level->kinds[walk.index].type->role;
            facts->wins |= survey->kinds[walk.index].wins || role == LEDGE_ROLE_GOAL;
            facts->advances |= survey->kinds[walk.index].advances || facts->wins || role == LEDGE_ROLE_ITEM;
        }
    }
}

/* `trials` counts the rules whose conditions have been tried. */
static void study_kind(LedgeSurvey *survey, uint32_t index, int32_t *trials) {
    const LedgeKind *kind = &survey->level->kinds[index];
    size_t count;
    const LedgeRule *rules = ledge_kind_rules(kind, &count);
    bool works_switch = kind->type->strike && names_switch(kind->type->parameters, kind->settings);
    if (!rules) {
        survey->kinds[index].hit_word = works_switch ? find_hit_word(survey, (int32_t)index) : LEDGE_NONE;
        return;
    }
    survey->kinds[index].advances = works_switch;
    for (size_t rule = 0; rule < count && *trials < KIND_TRIAL_LIMIT; rule++, ++*trials) {
        study_kind_conditions(survey, &rules[rule]);
    }
}

static void study_kind_actions(LedgeSurvey *survey, uint32_t index) {
    size_t count;
    const LedgeRule *rules = ledge_kind_rules(&survey->level->kinds[index], &count);
    for (size_t rule = 0; rule < count; rule++) {
        for (size_t step = 0; step < rules[rule].action_count; step++) {
            study_kind_action(survey, &rules[rule].actions[step], &survey->kinds[index]);
        }
    }
    survey->has_useful_spawns |= survey->kinds[index].advances;
}

void ledge_survey_kinds(LedgeSurvey *survey) {
    const LedgeLevel *level = survey->level;
    int32_t trials = 0;
    for (uint32_t kind = 0; kind < level->kind_count; kind++) {
        survey->kinds[kind].hit_word = LEDGE_NONE;
        if (level->kind_is_used[kind]) {
            study_kind(survey, kind, &trials);
        }
    }
    for (int32_t pass = 0; pass < SPAWN_DEPTH; pass++) {
        for (uint32_t kind = 0; kind < level->kind_count; kind++) {
            if (level->kind_is_used[kind]) {
                study_kind_actions(survey, kind);
            }
        }
    }
}
