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
    for (const LedgeParameter *field = step->action->parameters; field && field->name; field++) {
        bool names = field->type == LEDGE_COUNTER || field->type == LEDGE_ENTITY;
        int32_t named = names ? named_index(field, step->arguments) : LEDGE_NONE;
        if (named != LEDGE_NONE && field->type == LEDGE_COUNTER) {
            facts->advances |= survey->counts_wanted[named] > 0;
        } else if (named != LEDGE_NONE) {
            LedgeRole role = level->kinds[named].type->role;
            facts->wins |= survey->kinds[named].wins || role == LEDGE_ROLE_GOAL;
            facts->advances |= survey->kinds[named].advances || facts->wins || role == LEDGE_ROLE_ITEM;
        }
    }
}

void ledge_survey_kinds(LedgeSurvey *survey) {
    const LedgeLevel *level = survey->level;
    int32_t trials = 0;
    for (uint32_t kind = 0; kind < level->kind_count; kind++) {
        const LedgeKind *definition = &level->kinds[kind];
        LedgeKindFacts *facts = &survey->kinds[kind];
        size_t count;
        const LedgeRule *rules = ledge_kind_rules(&level->kinds[kind], &count);
        bool works_switch = level->kind_is_used[kind] && definition->type->strike &&
                            names_switch(definition->type->parameters, definition->settings);
        facts->hit_word = works_switch && !rules ? find_hit_word(survey, (int32_t)kind) : LEDGE_NONE;
        facts->advances = works_switch && rules;
        for (size_t index = 0;
             rules && level->kind_is_used[kind] && index < count && trials < KIND_TRIAL_LIMIT;
             index++, trials++) {
            study_kind_conditions(survey, &rules[index]);
        }
    }
    for (int32_t pass = 0; pass < SPAWN_DEPTH; pass++) {
        for (uint32_t kind = 0; kind < level->kind_count; kind++) {
            size_t count;
            const LedgeRule *rules = ledge_kind_rules(&level->kinds[kind], &count);
            for (size_t index = 0; level->kind_is_used[kind] && index < count; index++) {
                for (size_t step = 0; step < rules[index].action_count; step++) {
                    study_kind_action(survey, &rules[index].actions[step], &survey->kinds[kind]);
                }
            }
            survey->has_useful_spawns |= survey->kinds[kind].advances;
        }
    }
}
